//! What goes over a guest's socket. The host sends whole pages, and a guest only says which button
//! of which page was tapped. So no guest can ask for anything that was not offered to them.

use crate::app::host::{GameVersion, GuestIntent, GuestView, Hello, Visit};
use crate::ui;
use crate::words::Language;
use serde::Deserialize;
use std::collections::VecDeque;

pub const MOST_MESSAGE_BYTES: usize = 1024;
/// The last message from a host that stops on purpose.
pub const STOPPED: &str = r#"{"stopped":true}"#;
/// A tap can be on its way while others change the page.
const PAGES_REMEMBERED: usize = 64;

#[derive(Deserialize)]
struct FirstMessage {
    token: Option<String>,
    #[serde(default)]
    languages: Vec<String>,
    #[serde(default)]
    board: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GuestMessage {
    /// `count` goes up with each tap, so that one that is sent twice is known.
    Tap {
        page: u64,
        button: usize,
        count: u64,
    },
    Join(String),
}

struct SentPage {
    number: u64,
    version: GameVersion,
    buttons: Vec<GuestIntent>,
}

#[derive(Default)]
pub struct Conversation {
    shown: Option<GuestView>,
    pages: VecDeque<SentPage>,
    taps: u64,
}

impl Conversation {
    pub fn hello(text: &str) -> Option<Visit> {
        let FirstMessage { token, languages, board } = serde_json::from_str(text).ok()?;
        Some(Visit::Arrive(Hello {
            token,
            language: Language::best(languages),
            wants_board: board,
        }))
    }

    /// The message for this view, unless the guest has it already.
    pub fn show(&mut self, view: GuestView) -> Option<String> {
        if self.shown.as_ref() == Some(&view) {
            return None;
        }
        let (html, buttons) = ui::guest::page(&view);
        let number = self.pages.front().map_or(1, |last| last.number + 1);
        self.pages
            .push_front(SentPage { number, version: view.version.clone(), buttons });
        self.pages.truncate(PAGES_REMEMBERED);
        let message = serde_json::json!({ "page": number, "html": html, "token": view.token });
        self.shown = Some(view);
        Some(message.to_string())
    }

    /// None is a tap that is repeated, or long out of date.
    pub fn hear(&mut self, text: &str) -> Result<Option<Visit>, serde_json::Error> {
        Ok(match serde_json::from_str(text)? {
            GuestMessage::Join(name) => {
                Some(Visit::Tap(GuestIntent::Join(name), GameVersion::default()))
            }
            GuestMessage::Tap { count, .. } if count <= self.taps => None,
            GuestMessage::Tap { page, button, count } => {
                self.taps = count;
                let page = self.pages.iter().find(|known| known.number == page);
                page.and_then(|page| {
                    Some(Visit::Tap(page.buttons.get(button)?.clone(), page.version.clone()))
                })
            }
        })
    }
}
