//! Questions about a dealt round whose answers are the same for everyone: who plays each seat, and
//! whose move it is.

use super::{DealtTable, Tip};
use crate::app::documents::{Library, SavedGame, Speed};
use crate::bots::{Bot, BotProfile, Memory};
use crate::cards::DeckSide;
use crate::dealer::{Deal, Dealer, Next, View};
use crate::referee::{Ruling, Seat, Seats};
use enumset::EnumSet;

/// The seats that are played from other phones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Remote {
    /// Whether other phones can join at all.
    pub is_live: bool,
    /// Whether any of them is connected, with or without a seat.
    pub is_watching: bool,
    pub seats: Seats,
    /// Those of them that a bot plays for now.
    pub stood_in: Seats,
    /// Those of them whose phone is not connected.
    pub away: Seats,
}

/// All that a dealt round is told about the rest of the app.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    pub(super) remote: Remote,
    pub(super) speed: Speed,
    pub(super) always_wait: bool,
    pub(super) tips_seen: EnumSet<Tip>,
    /// A round that nobody watches stands still.
    pub(super) is_watched: bool,
    /// If not, a shared phone covers it.
    pub(super) may_show_a_hand: bool,
    /// `hard` waits while its weights are on their way.
    pub(super) expects_weights: bool,
}

impl Surroundings {
    pub fn new(library: &Library, remote: Remote, is_on_screen: bool) -> Self {
        Self {
            remote,
            speed: library.settings.speed,
            always_wait: library.settings.always_wait,
            tips_seen: EnumSet::<Tip>::all()
                .iter()
                .filter(|tip| library.has_seen(tip.id()))
                .collect(),
            is_watched: is_on_screen || remote.is_watching,
            may_show_a_hand: is_on_screen,
            expects_weights: false,
        }
    }

    /// The backs that a panel shows are those that the open hand's owner sees.
    pub fn showing_backs(self, shows_backs: bool) -> Self {
        Self { may_show_a_hand: self.may_show_a_hand || shows_backs, ..self }
    }

    pub fn expecting_weights(self, expects_weights: bool) -> Self {
        Self { expects_weights, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub table: &'a DealtTable,
    pub saved: &'a SavedGame,
    pub around: Surroundings,
}

impl<'a> Situation<'a> {
    pub fn cards(&self) -> Option<&'a Dealer> {
        self.saved.game.open().cards()
    }

    /// How the cards lie while a wild first card waits for its color. It is only to be looked at.
    pub fn cards_before_the_start(&self) -> Option<Dealer> {
        let referee = self.saved.referee();
        // A first wild moves no cards, so they lie the same whichever color is named.
        let [any_color, ..] = self.side().colors();
        let deal = Deal { color: Some(any_color), ..self.saved.pending_deal()?.clone() };
        let cards = Dealer::new(referee.rules(), referee.dealer(), &deal, &mut Ruling::new());
        Some(cards.ok()?.with_teams(referee.teams()))
    }

    pub fn view(&self, seat: Seat) -> Option<View<'a>> {
        Some(self.cards()?.view(seat))
    }

    pub fn bot_profile(&self, seat: Seat) -> Option<BotProfile> {
        let player = *self.saved.game.open().seats.get(seat.index())?;
        let stand_in = self
            .around
            .remote
            .stood_in
            .contains(seat)
            .then_some(BotProfile::STAND_IN);
        self.saved.bot(player).or(stand_in)
    }

    pub fn bot(&self, seat: Seat) -> Option<Bot> {
        self.bot_profile(seat).map(BotProfile::bot)
    }

    pub fn people(&self) -> Seats {
        self.saved
            .referee()
            .all_seats()
            .filter(|&seat| self.bot_profile(seat).is_none())
            .collect()
    }

    /// The people who play on this device.
    pub fn locals(&self) -> Seats {
        self.people()
            .iter()
            .filter(|&seat| !self.around.remote.seats.contains(seat))
            .collect()
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.around.remote.away.contains(seat)
    }

    /// Of this round, or of the whole game.
    pub fn are_all_people_out(&self) -> bool {
        self.saved.referee().knocked_out().contains_all(self.people())
            && self.around.remote.stood_in.is_empty()
    }

    pub fn asked(&self) -> Next {
        let after_claim = self.table.round.after_claim.as_ref();
        if let Some(next) = after_claim.and_then(|cards| cards.referee().turn()) {
            return Next::Turn(next);
        }
        match self.cards() {
            Some(cards) => self.table.round.arbiter.next(cards.referee(), self.people()),
            None => Next::Over,
        }
    }

    pub fn side(&self) -> DeckSide {
        let pending = self.saved.pending_deal().map(|deal| deal.side(self.saved.game.rules()));
        pending.unwrap_or(self.saved.referee().side())
    }

    /// The seat that has to name the color of a wild first card.
    pub fn first_namer(&self) -> Option<Seat> {
        let referee = self.saved.referee();
        self.saved.pending_deal().map(|_| referee.next(referee.dealer()))
    }

    /// The person who has yet to look at the hand that their challenge showed them.
    pub fn onlooker(&self) -> Option<Seat> {
        let cards = self.cards().filter(|_| !self.table.round.has_looked)?;
        self.people().iter().find(|&seat| cards.view(seat).shown.is_some())
    }

    pub fn awaited(&self) -> Seats {
        if self.table.round.timer.is_some() || !self.around.is_watched {
            return Seats::NONE;
        }
        if let Some(seat) = self.first_namer().or(self.onlooker()) {
            return Seats::only(seat);
        }
        match self.asked() {
            Next::Turn(seat) => Seats::only(seat),
            Next::Offer(_) => self.offered(),
            Next::Call(_) | Next::Stands | Next::Over => Seats::NONE,
        }
    }

    /// What the seat has gathered in this game. It is worked out from the log, so it outlasts a
    /// restart.
    pub fn memory(&self, seat: Seat) -> Memory {
        let game = &self.saved.game;
        let open = game.open();
        let mut memory = Memory::before_round(game, game.sheet().round_count());
        if let Some((dealt, _)) = &open.dealt {
            dealt.replay(game.rules(), open.referee.dealer(), |step| {
                memory.observe(&step.cards.view(seat), step.made, step.ruling);
            });
        }
        memory
    }
}
