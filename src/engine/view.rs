use super::{Action, Card, Color, Event, Round};
use crate::bots::Memory;
use crate::cards::Face;
use crate::dealer::{self, Next};
use crate::referee::Phase;
use std::sync::LazyLock;

/// All that one seat can know of a round.
pub struct View<'a> {
    pub(super) round: &'a Round,
    pub(crate) seen: dealer::View<'a>,
}

impl View<'_> {
    /// Whose view it is.
    pub fn seat(&self) -> usize {
        self.seen.me.index()
    }

    /// Its cards, in the order in which they came.
    pub fn hand(&self) -> Vec<Card> {
        self.seen.hand.iter().copied().map(Card).collect()
    }

    /// How many cards each seat holds. Someone who is knocked out holds none.
    pub fn hand_sizes(&self) -> Vec<usize> {
        self.seen
            .referee
            .all_seats()
            .map(|seat| self.seen.size(seat).into())
            .collect()
    }

    /// The seat that comes after this one, as play runs now.
    pub fn next_seat(&self) -> usize {
        self.seen.referee.next(self.seen.me).index()
    }

    /// The top card, or what it was claimed to be. A claim comes on top only once it stands.
    pub fn top(&self) -> Option<Card> {
        self.seen.referee.top()?.card().map(Card)
    }

    /// The color in force. None while a wild waits for one.
    pub fn color(&self) -> Option<Color> {
        let is_naming = matches!(self.seen.referee.phase(), Phase::Naming(_));
        let is_named = !self.round.awaits_first_color && !is_naming;
        self.seen.referee.color().filter(|_| is_named).map(Color::of)
    }

    /// What everyone has seen happen in this round, oldest first.
    pub fn history(&self) -> &[Event] {
        &self.round.history
    }

    /// All that this seat may do now, or nothing unless the round is waiting for it. Calls come
    /// first, then the cards that it can play as what they are, and the lies come last.
    pub fn legal_actions(&self) -> Vec<Action> {
        use dealer::Action::*;
        let Some(asked) = self.asked() else { return Vec::new() };
        let seen = &self.seen;
        let by = seen.me;
        let names = seen.referee.colors().map(|color| Name(by, color));
        if self.round.awaits_first_color {
            return names.map(|name| Action(Some(name))).into();
        }
        let mut actions = Vec::new();
        actions.extend(seen.referee.must_call(by).then_some(Uno(by)));
        let mut lies = Vec::new();
        if !matches!(asked, Next::Call(_)) {
            let honest;
            (lies, honest) = self.with_cards().into_iter().partition(|&play| seen.is_bluff(play));
            actions.extend(seen.others().map(|of| Catch { by, of }));
            actions.extend(honest);
            actions.extend(names.into_iter().chain([Draw(by), Pass(by), Stop(by)]));
            actions.extend(seen.others().map(|of| Challenge { by, of }));
        }
        let allowed = actions.into_iter().filter(|&action| seen.allows(action)).map(Some);
        let decline = (asked != Next::Turn(by)).then_some(None);
        allowed
            .chain(decline)
            .chain(lies.into_iter().map(Some))
            .map(Action)
            .collect()
    }

    /// Every legal way to put a card down.
    fn with_cards(&self) -> Vec<dealer::Action> {
        let seen = &self.seen;
        let mut actions = Vec::new();
        for (place, &card) in seen.hand.iter().enumerate() {
            if seen.hand[..place].contains(&card) {
                continue;
            }
            actions.extend(seen.plays(card, false));
            if seen.referee.rules().has_claims() {
                actions.extend(seen.plays(card, true));
            }
            // A laid card is named by the color in force, which a wild cannot be.
            let named = if card.face.is_wild() { Face::Skip } else { card.face };
            let lay = dealer::Action::Lay { by: seen.me, card, named: Some(named) };
            actions.extend(Some(lay).filter(|&lay| seen.allows(lay)));
        }
        actions
    }

    /// What the round wants of this seat.
    pub(crate) fn asked(&self) -> Option<Next> {
        Some(self.round.asked).filter(|_| self.round.waiting_for() == Some(self.seat()))
    }

    pub(crate) fn memory(&self) -> &Memory {
        static EMPTY: LazyLock<Memory> = LazyLock::new(Memory::default);
        self.round
            .memories
            .get(self.seat())
            .and_then(Option::as_deref)
            .unwrap_or(&EMPTY)
    }
}

impl std::fmt::Debug for View<'_> {
    /// It leaves out the round, which has the other hands.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut view = f.debug_struct("View");
        view.field("seat", &self.seat()).field("hand", &self.hand());
        view.field("top", &self.top()).finish_non_exhaustive()
    }
}
