//! What is public about the hands: their sizes, whose they were at the deal, and how they grow and
//! move.

use super::{Direction, Effect, Phase, Referee, Rule, Ruling, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hand {
    pub size: Option<u8>,
    /// None after a swap whose other side was not noted.
    pub dealt_to: Option<Seat>,
}

impl Hand {
    pub fn dealt_to(seat: Seat) -> Self {
        Self { size: None, dealt_to: Some(seat) }
    }
}

impl Referee {
    pub fn hand_size(&self, seat: Seat) -> Option<u8> {
        self.hands[seat].size
    }

    pub fn drawn(&self, seat: Seat) -> u16 {
        self.drawn[seat]
    }

    /// Who now holds the hand that `seat` was dealt. They may have left with it.
    pub fn holder_of_hand(&self, seat: Seat) -> Option<Seat> {
        self.has_played
            .iter()
            .find(|&holder| self.hands[holder].dealt_to == Some(seat))
    }

    pub(super) fn holds(&self, seat: Seat, cards: u8) -> bool {
        self.hands[seat].size == Some(cards)
    }

    /// Cards in the pile or under the top card, where they can be counted (B7).
    fn spare_cards(&self) -> Option<u16> {
        let open = match self.phase {
            Phase::Claimed { .. } => 1,
            Phase::WildChallenge(wild) => wild.unchallenged.len() as u16,
            _ => 0,
        };
        let held = self
            .still_in()
            .iter()
            .map(|seat| self.hand_size(seat).map(u16::from))
            .sum::<Option<u16>>()?;
        let counted = self.rules.seats_one_deck(self.seats()) || self.one_deck_holds(held + open);
        counted.then(|| self.rules.deck().size().saturating_sub(held + open + 1))
    }

    /// A table within the deck's player limit has one deck, unless its hands alone exceed it.
    fn one_deck_holds(&self, cards: u16) -> bool {
        let deck = self.rules.deck();
        self.seats() <= deck.most_players().into() && cards < deck.size()
    }

    /// Draws as many of the cards as there are (B8) and as the hand may hold (M4), and says how
    /// many that was.
    pub(super) fn take(&mut self, seat: Seat, cards: u8) -> u8 {
        let cards = self.room_in_hand(seat).map_or(cards, |room| room.min(cards));
        let taken = self.spare_cards().map_or(cards, |spare| spare.min(cards.into()) as u8);
        self.gain(seat, taken);
        taken
    }

    pub(super) fn gain(&mut self, seat: Seat, cards: u8) {
        if cards > 0 {
            self.hands[seat].size = self.hands[seat].size.map(|size| size.saturating_add(cards));
            self.reset_call(seat);
        }
    }

    pub(super) fn lose(&mut self, seat: Seat, cards: u8) {
        self.hands[seat].size = self.hands[seat].size.map(|size| size.saturating_sub(cards));
    }

    pub(super) fn force_draw(&mut self, seat: Seat, cards: u8, rule: Rule, out: &mut Ruling) -> u8 {
        self.penalize(seat, cards, |cards| Effect::Draws { seat, cards }, rule, out)
    }

    pub(super) fn take_back(&mut self, seat: Seat, cards: u8, rule: Rule, out: &mut Ruling) {
        self.gain(seat, 1);
        self.penalize(seat, cards, |draws| Effect::TakesBack { seat, draws }, rule, out);
    }

    fn penalize(
        &mut self,
        seat: Seat,
        cards: u8,
        effect: impl Fn(u8) -> Effect,
        rule: Rule,
        out: &mut Ruling,
    ) -> u8 {
        let taken = self.take(seat, cards);
        self.drawn[seat] = self.drawn[seat].saturating_add(taken.into());
        self.rule(out, effect(taken), rule);
        if taken < cards && !self.is_full(seat) {
            self.rule(out, Effect::Forgiven { seat, cards: cards - taken }, Rule::B8);
        }
        taken
    }

    pub(super) fn swap_hands(&mut self, a: Seat, b: Option<Seat>, rule: Rule, out: &mut Ruling) {
        if let Some(b) = b {
            self.hands.swap(a, b);
            self.reset_call(a);
            self.reset_call(b);
        } else {
            for seat in self.still_in().iter() {
                self.hands[seat] = Hand { size: None, dealt_to: None };
            }
            self.called = Seats::NONE;
            self.catchable = Seats::NONE;
        }
        self.rule(out, Effect::Swap(a, b), rule);
    }

    pub(super) fn pass_hands(&mut self, rule: Rule, out: &mut Ruling) {
        self.hands.pass(self.ring_still_in(), self.direction);
        for seat in self.all_seats() {
            self.reset_call(seat);
        }
        self.rule(out, Effect::Pass(self.direction), rule);
    }

    /// Each gets an equal share, and those who are dealt to first get what is left over (K2).
    pub(super) fn shuffle_hands(&mut self, by: Seat, out: &mut Ruling) {
        if self.holds(by, 0) {
            return;
        }
        let ring = self.ring_still_in();
        let first = ring.neighbor(by, Direction::Clockwise);
        let players = ring.taken().len();
        let cards: Option<usize> =
            ring.clockwise().map(|seat| self.hand_size(seat).map(usize::from)).sum();
        for (place, seat) in ring.clockwise_from(first).enumerate() {
            let size =
                cards.map(|cards| (cards / players + usize::from(place < cards % players)) as u8);
            self.hands[seat] = Hand { size, dealt_to: None };
            self.reset_call(seat);
        }
        self.rule(out, Effect::ShufflesHands(first), Rule::K2);
    }
}
