//! A table that this device hosts for other phones. While it does, guests see whichever game is open here.

mod address;
mod seats;
mod view;
mod visit;

pub use address::{Listening, Network, Serving};
pub use view::{Board, GuestScreen, GuestView, Lobby};
pub use visit::{GuestIntent, Moment, Visit};

use super::form::Form;
use super::{App, Effect, Kept, Screen};
use crate::game::Problem;
use crate::score::PlayerId;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::net::IpAddr;
use visit::Visitor;

/// A browser cannot listen. As a constant, this also keeps the hosting code out of the web app.
pub const CAN_HOST: bool = cfg!(not(target_arch = "wasm32"));

/// Saved, so that a restarted host has the same link and knows its guests again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub key: String,
    pub port: u16,
    /// The address that the host picked, of the several that this device has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chosen_ip: Option<IpAddr>,
    /// The game's document. None while guests gather for a dealt game.
    pub game: Option<String>,
    pub guests: Vec<Guest>,
    /// Whether guests at a real table may enter their cards, and challenge.
    pub may_enter: bool,
    /// The game that a host with no window was asked for.
    terms: Option<Form>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    token: String,
    pub name: String,
    /// None until they are dealt in.
    pub player: Option<PlayerId>,
    pub stand_in: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Hosting {
    /// None until the server first tries to listen. An error is why it cannot just now.
    pub server: Option<Result<Listening, String>>,
    /// The pages that are connected, by a number that the server gives each.
    visitors: BTreeMap<u64, Visitor>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveIntent {
    /// Hosts the open game, or gathers guests for the dealt game that is being set up.
    Open,
    /// Carries on the last table if its terms were the same, unless told to begin anew.
    OpenWithoutWindow {
        terms: Box<Form>,
        anew: bool,
    },
    Listening(Result<Listening, String>),
    UseAddress(IpAddr),
    Stop,
    Deal,
    MayEnter(bool),
    StandIn(String, bool),
    Remove(String),
}

impl App {
    /// The table, while it is being hosted.
    pub fn hosted(&self) -> Option<&Live> {
        self.live.as_ref().filter(|_| CAN_HOST && self.hosting.is_some())
    }

    /// Whether the open game is being played with guests.
    pub(super) fn is_live(&self) -> bool {
        self.hosted().is_some_and(|live| live.game.is_some() && live.game == self.current)
    }

    pub(super) fn was_hosted(&self, key: &str) -> bool {
        self.live.as_ref().is_some_and(|live| live.game.as_deref() == Some(key))
    }

    pub(super) fn has_no_window(&self) -> bool {
        self.hosted().is_some_and(|live| live.terms.is_some())
    }

    pub(super) fn host(&mut self, intent: LiveIntent) -> Result<(), Problem> {
        match intent {
            LiveIntent::Open => self.open_table(),
            LiveIntent::OpenWithoutWindow { terms, anew } => {
                let last = self.live.take().filter(|live| !anew && live.terms.as_ref() == Some(&terms));
                let is_on = |key: &String| self.games.get(key).is_some_and(|kept| !kept.deleted && !kept.is_over());
                self.live = last.filter(|live| live.game.as_ref().is_some_and(is_on));
                self.current = self.live.as_ref().and_then(|live| live.game.clone());
                self.listen().terms = Some(*terms);
            }
            LiveIntent::Listening(outcome) => self.note_listening(outcome),
            LiveIntent::UseAddress(ip) => self.use_address(ip),
            LiveIntent::Stop => {
                self.stop_hosting();
                self.live = None;
            }
            LiveIntent::Deal => return self.deal_in_lobby(),
            LiveIntent::MayEnter(on) => self.live.iter_mut().for_each(|live| live.may_enter = on),
            LiveIntent::StandIn(name, on) => self.set_stand_in(|guest| guest.name == name, on),
            LiveIntent::Remove(name) => return self.remove_guest(&name),
        }
        Ok(())
    }

    fn open_table(&mut self) {
        let gathers = self.screen() == Screen::PlaySetup;
        if let Some(error) = self.form().first_error().filter(|_| gathers) {
            return self.tell(error);
        }
        self.current.take_if(|_| gathers);
        if self.hosting.is_none() {
            self.live.take_if(|live| live.game != self.current || live.terms.is_some());
            self.listen();
        }
        self.show_guests_the_open_game();
        self.go(Screen::Host);
    }

    /// Asks for a server, for the last table or a new one.
    fn listen(&mut self) -> &mut Live {
        let key = self.secret();
        let live = self.live.get_or_insert_with(|| Live { key, ..Live::default() });
        self.hosting = Some(Hosting::default());
        self.effects.push(Effect::Host(Some(live.serving())));
        live
    }

    fn stop_hosting(&mut self) {
        self.hosting = None;
        self.play.interrupt();
        self.effects.push(Effect::Host(None));
        self.stack.retain(|&screen| screen != Screen::Host);
    }

    /// Hosting is taken up again with an unfinished game that was being hosted when the app closed.
    pub(super) fn show_guests_the_open_game(&mut self) {
        let is_on = self.kept().is_some_and(|kept| !kept.is_over());
        let was_hosted = |live: &Live| is_on && live.game == self.current && live.terms.is_none();
        if CAN_HOST && self.hosting.is_none() && self.live.as_ref().is_some_and(was_hosted) {
            self.listen();
        }
        let hosted = self.live.as_mut().filter(|live| self.hosting.is_some() && live.game != self.current);
        let Some(live) = hosted else { return };
        live.game.clone_from(&self.current);
        let kept = self.current.as_ref().and_then(|key| self.games.get(key));
        for guest in &mut live.guests {
            let is_theirs =
                |kept: &Kept, player| kept.game.standings().is_seated(player) && kept.robot(player).is_none();
            guest.player = kept.and_then(|kept| kept.game.find(&guest.name).filter(|&player| is_theirs(kept, player)));
        }
    }

    /// 128 bits, for a table's key or a seat's token.
    fn secret(&mut self) -> String {
        format!("{:032x}", self.rng().random::<u128>())
    }
}
