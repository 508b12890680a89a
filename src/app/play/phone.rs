//! A phone that several people share. A hand shows only once its own cover has been lifted, and is
//! covered again as soon as its owner has nothing more to do.

use super::hand::Asking;
use super::{HandIntent, Perspective, Situation, Update};
use crate::app::{Control, Look, Role, control};
use crate::dealer::Next;
use crate::referee::{Phase, Seat};
use crate::score::PlayerId;
use crate::words::{rich, say};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Phone {
    /// The cover is that of whoever the round waits for.
    #[default]
    Covered,
    /// Someone else wants a look at their hand, and the cover is theirs.
    AskedFor(Seat),
    Open(Seat),
}

/// What lies in the place of a hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    /// With bold marks.
    pub text: String,
    pub lift: Option<Control>,
    pub other: Option<Control>,
}

impl Situation<'_> {
    pub fn is_shared(&self) -> bool {
        self.locals().len() > 1
    }

    /// Someone who has left their seat, or is out of the game, may still be holding the phone. So
    /// the last person lifts a cover too, though not for each turn.
    pub fn has_covers(&self) -> bool {
        let standings = self.saved.game.standings();
        let is_out = |&player: &PlayerId| {
            self.saved.bot(player).is_none() && standings.is_knocked_out(player)
        };
        let is_someone_out = !self.around.remote.is_live && standings.everyone().iter().any(is_out);
        self.is_shared() || !self.saved.away().is_empty() || is_someone_out
    }

    /// Whether the round waits for something that this seat does with its hand in sight.
    pub fn awaits(&self, seat: Seat) -> bool {
        if let Some(first) = self.first_namer().or(self.onlooker()) {
            return first == seat;
        }
        match (self.asked(), self.saved.referee().phase()) {
            (Next::Turn(_), Phase::WildChallenge(wild)) if wild.awaits(seat) => true,
            (asked, _) => asked == Next::Turn(seat),
        }
    }

    /// Whose cover can be lifted now.
    pub fn covered(&self) -> Option<Seat> {
        let locals = self.locals();
        match self.table.round.phone {
            _ if self.table.round.showdown.is_some() => None,
            Phone::Open(seat) if locals.contains(seat) => None,
            Phone::AskedFor(seat) if self.is_shared() && locals.contains(seat) => Some(seat),
            _ if self.is_shared() => locals.iter().find(|&seat| self.awaits(seat)),
            _ => locals.iter().next().filter(|_| self.has_covers()),
        }
    }

    /// The round stands still for someone who is getting the phone, or looking out of turn.
    pub fn is_held_for_a_look(&self) -> bool {
        let referee = self.saved.referee();
        match self.table.round.phone {
            _ if !self.is_shared() => self.covered().is_some(),
            Phone::Covered => false,
            Phone::AskedFor(seat) => self.covered() == Some(seat),
            Phone::Open(seat) => {
                let has_the_turn = referee.turn() == Some(seat)
                    && matches!(referee.phase(), Phase::Open | Phase::Owed(_));
                self.locals().contains(seat) && !self.awaits(seat) && !has_the_turn
            }
        }
    }

    /// Someone has to be left to play with the bots.
    pub fn may_leave(&self) -> Vec<PlayerId> {
        let players = self
            .locals()
            .iter()
            .filter_map(|seat| self.saved.game.open().player(seat));
        players.filter(|_| self.people().len() > 1).collect()
    }
}

impl Update<'_> {
    pub fn cover_the_phone(&mut self) {
        self.table.round.is_asking_who = false;
        self.table.round.phone = Phone::Covered;
    }

    pub fn cover_unless_still_awaited(&mut self) {
        let round = self.situation();
        let is_awaited = matches!(self.table.round.phone, Phone::Open(seat) if round.awaits(seat));
        // Everyone leans in to see a card turned.
        if round.is_shared() && (!is_awaited || round.beat().is_some()) {
            self.cover_the_phone();
        }
    }

    pub fn ask_for_the_phone(&mut self, seat: Seat) {
        let round = self.situation();
        if round.is_shared() && round.locals().contains(seat) {
            self.table.round.phone = Phone::AskedFor(seat);
            self.interrupt();
        }
    }

    /// A tap on any other cover than the one that is showing does nothing.
    pub fn lift_cover(&mut self, seat: Seat, position: u64) {
        if self.situation().covered() == Some(seat) && self.table.position == position {
            self.table.round.phone = Phone::Open(seat);
            self.table.round.is_asking_who = false;
        }
    }

    pub fn set_away(&mut self, player: PlayerId, is_away: bool) {
        let is_possible = if is_away {
            self.situation().may_leave().contains(&player)
        } else {
            self.saved.away().contains(&player)
        };
        if !is_possible {
            return;
        }
        self.saved.edit().set_away(player, is_away);
        self.interrupt();
        self.table.round.phone = Phone::Covered;
    }
}

impl Perspective<'_> {
    /// None while a hand shows, and for someone who only watches.
    pub fn cover(&self) -> Option<Cover> {
        if self.me.is_some() || self.here.is_empty() || self.role != Role::Holder {
            return None;
        }
        let names = self.round.saved.names();
        let covered = self.round.covered();
        let position = self.round.table.position;
        let lift = |seat| {
            let label = say!("play-i-am", name = names.at(seat));
            control(label, Look::Primary, HandIntent::Lift { seat, position })
        };
        let other = match (self.round.table.round.phone, covered) {
            (Phone::AskedFor(_), _) => control(say!("cancel"), Look::Plain, HandIntent::Cover),
            (_, covered) => control(
                say!(if covered.is_some() { "play-someone-else" } else { "play-look-at-hand" }),
                Look::Plain,
                HandIntent::Ask(Some(Asking::WhoseHand)),
            ),
        };
        let is_free = self.round.table.round.showdown.is_none() && self.round.cards().is_some();
        let pass_to = |seat| rich!("play-pass-to", name = names.at(seat));
        Some(Cover {
            text: covered.map(pass_to).unwrap_or_default(),
            lift: covered.map(lift),
            other: self.is_shared().then(|| other.enabled_if(is_free)),
        })
    }
}
