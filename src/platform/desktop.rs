//! A desktop: files go to the downloads folder, and the rest is asked of the page.

pub use super::page::{buzz, keep_awake, show_theme, speak};

use super::files::blame;
use crate::share::File;
use crate::words::say;
use std::io::{ErrorKind, Write};

/// Says where the file went. It never takes the place of another.
pub fn hand_out(file: &File) -> Result<Option<String>, String> {
    let folders = directories::UserDirs::new().ok_or_else(|| say!("store-no-folder"))?;
    let folder = folders
        .download_dir()
        .filter(|folder| folder.is_dir())
        .unwrap_or(folders.home_dir());
    let mut path = folder.join(&file.name);
    let mut number = 1;
    loop {
        match std::fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                path.set_file_name(file.name.replacen('.', &format!("-{number}."), 1));
            }
            created => {
                created
                    .and_then(|mut created| created.write_all(&file.bytes))
                    .map_err(blame(&path))?;
                return Ok(Some(path.display().to_string()));
            }
        }
    }
}
