//! Documents as JSON files in the user's data folder.

use crate::store::{self, Storage};
use crate::words::say;
use atomic_write_file::AtomicWriteFile;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub struct Files(Option<PathBuf>);

#[cfg(target_os = "android")]
use super::android::data_folder;

#[cfg(not(target_os = "android"))]
fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Facedown").map(|folders| folders.data_dir().to_owned())
}

pub(super) fn blame(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

impl Files {
    pub fn of_this_device() -> Self {
        let chosen = std::env::var_os("FACEDOWN_DATA_DIR").filter(|folder| !folder.is_empty());
        Self(chosen.map(PathBuf::from).or_else(data_folder))
    }

    #[cfg(test)]
    pub fn in_folder(folder: &Path) -> Self {
        Self(Some(folder.to_owned()))
    }

    fn folder(&self) -> Result<&Path, String> {
        self.0.as_deref().ok_or_else(|| say!("store-no-folder"))
    }

    fn path(&self, key: &str) -> Result<PathBuf, String> {
        Ok(self.folder()?.join(format!("{key}.json")))
    }
}

impl Storage for Files {
    async fn keys(&self) -> Result<Vec<String>, String> {
        let folder = self.folder()?;
        let entries = match folder.read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(blame(folder))?,
        };
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        Ok(names
            .filter_map(|name| name.strip_suffix(".json").map(str::to_owned))
            .collect())
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        read(&self.path(key)?)
    }

    async fn change(
        &self,
        keys: &[String],
        mut decide: impl FnMut(&[Option<Vec<u8>>]) -> Vec<store::Write>,
    ) -> Result<(), String> {
        let folder = self.folder()?;
        std::fs::create_dir_all(folder).map_err(blame(folder))?;
        let lock = std::fs::File::create(folder.join("facedown.lock")).map_err(blame(folder))?;
        // Where a file system has no locks, saving without one is better than not saving.
        _ = lock.lock();
        let found: Result<Vec<_>, String> = keys.iter().map(|key| read(&self.path(key)?)).collect();
        for (key, new) in decide(&found?) {
            let path = self.path(&key)?;
            match new {
                Some(bytes) => write_whole(&path, &bytes).map_err(blame(&path))?,
                None => std::fs::remove_file(&path).map_err(blame(&path))?,
            }
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, String> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(blame(path)),
    }
}

/// An older file by that name stays whole until the new one is.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
