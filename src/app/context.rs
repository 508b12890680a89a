//! What every owner is handed with an intent: the time, chance, and ways to ask for things and to
//! say things.

use super::documents::Settings;
use super::{Intent, Notice, Request};
use crate::words::{self, Language, say};
use rand::rngs::StdRng;

/// It lasts for one intent.
pub struct Context {
    /// Milliseconds since 1970.
    pub now: u64,
    pub rng: StdRng,
    settings: Settings,
    /// This device's own, which its voice speaks also when a guest has tapped.
    language: Language,
    requests: Vec<Request>,
    notice: Option<Notice>,
    warnings: Vec<String>,
}

impl Context {
    pub fn new(now: u64, rng: StdRng, settings: Settings, language: Language) -> Self {
        Self {
            now,
            rng,
            settings,
            language,
            requests: Vec::new(),
            notice: None,
            warnings: Vec::new(),
        }
    }

    #[cfg(test)]
    pub fn for_test() -> Self {
        Self::new(1, rand::SeedableRng::seed_from_u64(0), Settings::default(), Language::English)
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn wait(&mut self, millis: u32, then: impl Into<Intent>) {
        self.request(Request::Wait { millis, then: then.into() });
    }

    pub fn buzz(&mut self) {
        if self.settings.haptics {
            self.request(Request::Buzz);
        }
    }

    pub fn speak(&mut self, sentence: impl FnOnce() -> Option<String>) {
        if self.settings.speech
            && let Some(text) = self.language.speaking(sentence)
        {
            self.request(Request::Speak(words::plain(&text)));
        }
    }

    /// To whoever tapped.
    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, action: None });
    }

    pub fn tell_with_button(&mut self, text: String, label: String, intent: impl Into<Intent>) {
        self.notice = Some(Notice { text, action: Some((label, intent.into())) });
    }

    pub fn tell_with_undo(&mut self, text: String, undo: impl Into<Intent>) {
        self.tell_with_button(text, say!("undo"), undo);
    }

    /// To this device's holder, about something that went wrong in the background.
    pub fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
