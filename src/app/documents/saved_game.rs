//! A game, with what the app knows about it beyond its log.

use super::Draft;
use crate::ancestry::{Ancestry, Contents};
use crate::bots::{BotProfile, Character};
use crate::dealer::Deal;
use crate::game::{Game, Log};
use crate::referee::{Phase, Referee};
use crate::score::{PlayerId, Unit};
use crate::share::{self, SharedGame, Traits};
use crate::store::{Document, GAME, Migration};
use crate::words::Names;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;
use std::collections::BTreeMap;

/// In milliseconds.
pub const MINUTE: u64 = 60_000;

/// `remote` makes the derived functions plain ones, which the traits below then call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct SavedGame {
    /// The same on every device that the game is handed to.
    pub id: u64,
    /// Milliseconds since 1970.
    pub started: u64,
    pub played: u64,
    /// The date that someone gave it, in place of `started`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dated: Option<u64>,
    /// Highest for the game played last, even if the clock has since been set back.
    pub rank: u64,
    /// A deleted game stays, so that it can be restored.
    pub deleted: bool,
    /// Whether each new round offers to follow every turn.
    pub follows: bool,
    /// The open round's score, as far as it has been entered.
    #[serde(rename = "drafts", serialize_with = "as_list", deserialize_with = "open_rounds_draft")]
    pub(in crate::app) draft: Option<Draft>,
    /// None where the cards are real.
    pub dealing: Option<Dealing>,
    #[serde(deserialize_with = "checked_game")]
    pub game: Game,
    #[serde(default)]
    pub ancestry: Ancestry,
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// Version 1 has no ancestry.
impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut saved = Self::deserialize(deserializer)?;
        if !saved.ancestry.fits(&saved.game) {
            saved.ancestry = Ancestry::of_version_1(saved.contents(), saved.played);
        }
        Ok(saved)
    }
}

/// What all copies of one game have in common. The id alone will not do, since that of a record
/// comes from its text, and one text can begin many games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Identity {
    pub id: u64,
    pub started: u64,
}

impl Identity {
    /// Such an id is a checksum. Any other is drawn at random, from far more numbers.
    pub fn is_from_text(self) -> bool {
        self.id <= u64::from(u32::MAX)
    }
}

impl Document for SavedGame {
    const KIND: &str = GAME;
    const MIGRATIONS: &[Migration] = &[game_to_version_2];
}

/// Version 1 has the totals from paper as a first step like any other.
pub fn game_to_version_2(mut saved: Value) -> Option<Value> {
    let log = saved.get_mut("game")?;
    let begins_with_totals = log.pointer("/steps/0/0/changed/totals").is_some();
    if begins_with_totals && log.get("done")?.as_u64()? > 0 {
        log.as_object_mut()?.insert("set_up".into(), 1.into());
    }
    Some(saved)
}

/// What is saved of a dealt game beyond its log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dealing {
    /// For each player. None is a person.
    pub bots: Vec<Option<BotProfile>>,
    /// A deal whose wild first card waits for a person to name its color.
    pub pending: Option<Deal>,
    /// None for a game that was set up on the form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    /// The people at this device who have left their seat to a bot, and may take it back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub away: Vec<PlayerId>,
}

/// A game against bots that needs no setting up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    Quick,
    /// That character's table.
    Ladder(Character),
    /// Of this day, counted from the first of January 1970.
    Daily(i32),
}

fn as_list<S: Serializer>(draft: &Option<Draft>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(draft)
}

/// A save may also list corrections that were begun and abandoned. Those must not come back in
/// place of the saved round.
fn open_rounds_draft<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Draft>, D::Error> {
    let drafts = Vec::<Draft>::deserialize(deserializer)?;
    Ok(drafts.into_iter().find(|draft| draft.round.is_none()))
}

fn checked_game<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    Log::deserialize(deserializer)?
        .try_into()
        .map_err(|problem| D::Error::custom(format!("{problem:?}")))
}

impl From<SharedGame> for SavedGame {
    fn from(
        SharedGame { id, started, played, dated, bots, ancestry, game, .. }: SharedGame,
    ) -> Self {
        let bots = bots.or_else(|| game.open().dealt.is_some().then(Vec::new));
        let dealing = bots.map(|bots| Dealing { bots, ..Dealing::default() });
        Self {
            id,
            started,
            played,
            dated,
            rank: played,
            deleted: false,
            follows: false,
            draft: None,
            dealing,
            game,
            ancestry,
        }
    }
}

/// Which of the two can be done now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UndoRedo {
    pub can_undo: bool,
    pub can_redo: bool,
}

impl SavedGame {
    pub fn identity(&self) -> Identity {
        Identity { id: self.id, started: self.started }
    }

    pub fn contents(&self) -> Contents<'_> {
        Contents { game: &self.game, dated: self.dated }
    }

    /// In milliseconds since 1970.
    pub fn date(&self) -> u64 {
        self.dated.unwrap_or(self.started)
    }

    pub fn to_share(&self, traits: BTreeMap<usize, Traits>) -> SharedGame {
        let bots = self.dealing.as_ref().map(|dealing| dealing.bots.clone());
        SharedGame {
            id: self.id,
            started: self.started,
            played: self.played,
            dated: self.dated,
            bots,
            traits,
            ancestry: self.ancestry.clone(),
            game: self.game.clone(),
        }
    }

    pub fn bg_stats_link(&self) -> String {
        share::bg_stats_link(
            &self.game,
            self.id,
            self.date(),
            self.played.saturating_sub(self.started),
        )
    }

    /// Of the open round.
    pub fn referee(&self) -> &Referee {
        &self.game.open().referee
    }

    /// At the open round's seats.
    pub fn names(&self) -> Names {
        Names(self.game.names(&self.game.open().seats))
    }

    /// A draft that was made for other seats is of no use. Those who joined since are not in it.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft
            .as_ref()
            .filter(|draft| self.game.open().seats.starts_with(&draft.seats))
    }

    /// Whether the table follows every turn, and has yet to begin this round.
    pub fn awaits_first_card(&self) -> bool {
        self.follows && self.referee().phase() == Phase::Fresh
    }

    pub fn is_being_scored(&self) -> bool {
        self.draft().is_some_and(|draft| !draft.is_blank())
    }

    /// A round in which the table ended the game is given up.
    pub fn is_mid_round(&self) -> bool {
        let has_begun = self.is_being_scored() || !self.game.open().notes.is_empty();
        has_begun && !self.game.standings().is_ended()
    }

    /// In milliseconds. None unless the game is played against the clock.
    pub fn time_left(&self, now: u64) -> Option<u64> {
        let scoring = self.game.scoring();
        let length = u64::from(scoring.target) * MINUTE;
        (scoring.unit == Unit::Minutes)
            .then(|| length.saturating_sub(now.saturating_sub(self.started)))
    }

    /// Whether the table can call it a day: something has been scored, and nobody has won yet.
    pub fn can_be_ended(&self) -> bool {
        let has_scores =
            self.game.sheet().round_count() > 0 || !self.game.standings().leaders().is_empty();
        has_scores && !self.is_dealt() && !self.is_over()
    }

    pub fn is_dealt(&self) -> bool {
        self.dealing.is_some()
    }

    pub fn pending_deal(&self) -> Option<&Deal> {
        self.dealing.as_ref()?.pending.as_ref()
    }

    pub fn set_pending_deal(&mut self, deal: Option<Deal>) {
        if let Some(dealing) = &mut self.dealing {
            dealing.pending = deal;
        }
    }

    /// Whether it is a dealt game between two rounds.
    pub fn awaits_deal(&self) -> bool {
        self.is_dealt() && self.pending_deal().is_none() && self.game.open().dealt.is_none()
    }

    pub fn bot(&self, player: PlayerId) -> Option<BotProfile> {
        *self.dealing.as_ref()?.bots.get(player.0)?
    }

    pub fn set_bot(&mut self, player: PlayerId, bot: Option<BotProfile>) {
        if let Some(dealing) = &mut self.dealing
            && player.0 < self.game.players().len()
        {
            dealing.bots.resize(dealing.bots.len().max(player.0 + 1), None);
            dealing.bots[player.0] = bot;
        }
    }

    pub fn occasion(&self) -> Option<Occasion> {
        self.dealing.as_ref()?.occasion
    }

    pub fn set_occasion(&mut self, occasion: Option<Occasion>) {
        if let Some(dealing) = &mut self.dealing {
            dealing.occasion = occasion;
        }
    }

    pub fn away(&self) -> &[PlayerId] {
        self.dealing.as_ref().map_or(&[], |dealing| &dealing.away)
    }

    /// A bot plays for a person who is away.
    pub fn set_away(&mut self, player: PlayerId, is_away: bool) {
        self.set_bot(player, is_away.then_some(BotProfile::STAND_IN));
        if let Some(dealing) = &mut self.dealing {
            dealing.away.retain(|&other| other != player);
            dealing.away.extend(is_away.then_some(player));
        }
    }

    /// Of a dealt game in which all the others are bots, and always were.
    pub fn only_person(&self) -> Option<PlayerId> {
        let everyone = self.game.standings().everyone().iter().copied();
        let mut people = everyone.filter(|&player| self.bot(player).is_none());
        let is_alone = self.is_dealt() && self.away().is_empty();
        people.next().filter(|_| is_alone && people.next().is_none())
    }

    /// None with dealt cards, where undo would show hidden ones.
    pub fn undo_redo(&self) -> Option<UndoRedo> {
        let can_undo = self.game.last_step().is_some();
        let can_redo = self.game.next_step().is_some();
        (!self.is_dealt()).then_some(UndoRedo { can_undo, can_redo })
    }

    pub fn is_over(&self) -> bool {
        self.game.open().dealt.is_none() && !self.game.standings().winners().is_empty()
    }
}
