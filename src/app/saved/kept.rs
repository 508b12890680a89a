//! A game, with what the app knows about it beyond its log.

use crate::app::Screen;
use crate::app::play::Dealing;
use crate::app::scoring::Draft;
use crate::game::{Game, Log};
use crate::share::Parcel;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// The same on every device that the game is handed to.
    pub id: u64,
    /// Milliseconds since 1970.
    pub started: u64,
    pub played: u64,
    /// Highest for the game played last, even if the clock has since been set back.
    pub rank: u64,
    /// A deleted game stays, so that it can be restored.
    pub deleted: bool,
    /// Whether each new round offers to follow every turn.
    pub follows: bool,
    pub drafts: Vec<Draft>,
    /// None where the cards are real.
    pub dealing: Option<Dealing>,
    #[serde(deserialize_with = "checked")]
    pub game: Game,
}

fn checked<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    Log::deserialize(deserializer)?.try_into().map_err(|problem| D::Error::custom(format!("{problem:?}")))
}

impl From<Parcel> for Kept {
    fn from(Parcel { id, started, played, bots, game }: Parcel) -> Self {
        let bots = bots.or_else(|| game.open().dealt.is_some().then(Vec::new));
        let dealing = bots.map(|bots| Dealing { bots, pending: None });
        Self { id, started, played, rank: played, deleted: false, follows: false, drafts: Vec::new(), dealing, game }
    }
}

impl Kept {
    pub fn parcel(&self) -> Parcel {
        let bots = self.dealing.as_ref().map(|dealing| dealing.bots.clone());
        Parcel { id: self.id, started: self.started, played: self.played, bots, game: self.game.clone() }
    }

    pub fn table(&self) -> Screen {
        if self.dealing.is_some() { Screen::Play } else { Screen::Table }
    }

    /// Undo would show hidden cards, and a dealt round's score is not the table's to correct.
    pub fn undo_redo(&self) -> Option<(bool, bool)> {
        self.dealing.is_none().then(|| (self.game.last_step().is_some(), self.game.next_step().is_some()))
    }

    pub fn is_over(&self) -> bool {
        self.game.open().dealt.is_none() && !self.game.standings().winners().is_empty()
    }
}
