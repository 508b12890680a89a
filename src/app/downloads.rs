//! What the web app fetches only when it is wanted, so that Home is painted sooner. A native app
//! has it all inside.

use super::{Context, Request};
use crate::ask::Model;
use crate::bots::hard::Weights;
use crate::words::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Download {
    Words(Language),
    /// What understands typed questions.
    Ask(Language),
    Bot(Weights),
}

impl Download {
    /// On the site. `platforms/web/build` puts it there.
    pub fn path(self) -> String {
        match self {
            Self::Words(language) => format!("words/{language}.ftl"),
            Self::Ask(language) => Model::path(language),
            Self::Bot(weights) => weights.path().into(),
        }
    }

    pub fn is_ready(self) -> bool {
        match self {
            Self::Words(language) => language.is_ready(),
            Self::Ask(language) => Model::of(language).is_some(),
            Self::Bot(weights) => weights.is_ready(),
        }
    }

    /// Says whether the bytes were what was asked for. Some hosts answer any address with their
    /// front page.
    pub fn install(self, bytes: &[u8]) -> bool {
        match self {
            Self::Words(language) => language.install(bytes),
            Self::Ask(language) => Model::install(language, bytes),
            Self::Bot(weights) => weights.install(bytes),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Downloads {
    under_way: Vec<Download>,
    /// Their failure has been told. They are tried again at each tap, in silence.
    failed: Vec<Download>,
}

impl Downloads {
    pub fn want(&mut self, download: Download, was_tapped: bool, cx: &mut Context) {
        let may_try = was_tapped || !self.failed.contains(&download);
        if may_try && !download.is_ready() && !self.under_way.contains(&download) {
            self.under_way.push(download);
            cx.request(Request::Download(download));
        }
    }

    /// Whether it is on its first try, and so worth waiting for.
    pub fn is_expected(&self, download: Download) -> bool {
        self.under_way.contains(&download) && !self.failed.contains(&download)
    }

    pub fn arrived(
        &mut self,
        download: Download,
        result: Result<Vec<u8>, String>,
        cx: &mut Context,
    ) {
        self.under_way.retain(|&other| other != download);
        let reason = match result {
            Ok(bytes) if download.install(&bytes) => return,
            Ok(_) => say!("download-wrong-file"),
            Err(reason) => reason,
        };
        if !self.failed.contains(&download) {
            self.failed.push(download);
            cx.warn(match download {
                Download::Words(_) => say!("download-no-words", reason = reason),
                Download::Ask(_) => say!("download-no-ask", reason = reason),
                Download::Bot(_) => say!("download-no-bots", reason = reason),
            });
        }
    }
}
