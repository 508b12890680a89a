//! The game with dealt cards, tap by tap.

mod leaving;
mod moments;
mod pace;
mod shared_phone;

use super::device::Phone;
use super::{any, each_seed, ways_on};
use crate::app::Intent;
use crate::app::documents::{Occasion, Settings};
use crate::app::play::{Fit, HandIntent, PlayIntent, PlayView};
use crate::app::screens::{Panel, Route};
use crate::bots::{BotProfile, Level};
use crate::dealer::Action;
use crate::referee::{Move, Phase, Seat};
use crate::score::PlayerId;
use crate::store::LIBRARY;
use crate::ui::tests::{offered, screen_as_html};
use crate::words::plain;
use rand::prelude::*;
use serde_json::{Value, json};

/// At the dealt game of this record, in which all but the first `people` are bots. Every tip has
/// been seen.
fn table(people: usize, record: &str) -> Phone {
    table_with_seed(people, record, 0)
}

fn table_with_seed(people: usize, record: &str, seed: u64) -> Phone {
    let storage = super::device::MemoryStorage::default();
    let mut first = Phone::open(storage.clone(), seed);
    first.import(record).unwrap();
    let players = first.app.game().unwrap().players().len();
    let bot = BotProfile { level: Level::Normal, ..BotProfile::STAND_IN };
    let bots: Vec<_> = (0..players).map(|place| (place >= people).then_some(bot)).collect();
    for (key, bytes) in storage.documents.borrow_mut().iter_mut() {
        let mut document: Value = serde_json::from_slice(bytes).unwrap();
        if key.starts_with("game") {
            document["data"]["dealing"]["bots"] = json!(bots);
            document["data"]["id"] = seed.into();
        } else if key == LIBRARY {
            document["data"]["tips_seen"] = json!(TIPS);
        }
        *bytes = document.to_string().into();
    }
    let mut phone = Phone::open(storage, seed);
    phone.resume();
    phone
}

const TIPS: [&str; 4] = ["tip-challenge", "tip-uno", "tip-liar-card", "tip-seven-zero"];

impl Phone {
    fn cards(&self) -> PlayView {
        self.app.play_view().unwrap()
    }

    fn hand(&self) -> Option<String> {
        let spelled: Vec<_> = self.cards().hand?.iter().map(|held| held.card.to_string()).collect();
        Some(spelled.join(" "))
    }

    fn caption(&self) -> String {
        plain(&self.cards().news)
    }

    fn answers(&self) -> Vec<String> {
        let prompt = self.cards().prompt;
        prompt
            .answers
            .into_iter()
            .chain(prompt.liar)
            .map(|answer| answer.label)
            .collect()
    }

    fn moves(&self) -> Vec<Move> {
        self.app.game().unwrap().open().moves()
    }

    fn phase(&self) -> Phase {
        self.app.game().unwrap().open().referee.phase()
    }

    fn tap_card(&mut self, card: &str) {
        self.tap(HandIntent::Card(card.parse().unwrap()));
    }

    /// The button of the prompt or the cover that begins so.
    fn press(&mut self, label: &str) {
        let PlayView { prompt, cover, .. } = self.cards();
        let choices = prompt
            .choices
            .into_iter()
            .flat_map(|shown| shown.buttons.into_iter().chain(shown.other));
        let on_cover = cover
            .into_iter()
            .flat_map(|cover| cover.lift.into_iter().chain(cover.other));
        let all: Vec<_> = choices
            .chain(prompt.answers)
            .chain(prompt.liar)
            .chain(on_cover)
            .collect();
        let found = all.iter().find(|control| control.label.starts_with(label));
        self.tap(
            found
                .and_then(|control| control.intent.clone())
                .unwrap_or_else(|| panic!("{all:?}")),
        );
    }

    fn claims(&self) -> Vec<String> {
        let claims = self.cards().prompt.choices.unwrap().claims;
        claims.iter().map(|claim| claim.card.to_string()).collect()
    }

    /// Lets the timer run out, and the time pass that it takes. Gives that time.
    fn let_time_pass(&mut self) -> Option<u32> {
        let millis = self.timer.as_ref()?.0;
        self.now += u64::from(millis);
        self.wait();
        Some(millis)
    }
}
