//! What a seat can gather by watching.

use super::belief::Belief;
use super::{Stakes, Tells};
use crate::cards::{Card, Color};
use crate::dealer::View;
use crate::game::Game;
use crate::referee::{BySeat, Effect, Evidence, Move, Phase, Play, Referee, Seat, Step};
use crate::score::PlayerId;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub stakes: Stakes,
    pub tells: Tells,
    /// This seat's own is what the others may believe of it.
    pub hands: BySeat<Belief>,
    /// What the others have claimed since the last shuffle, and nobody has looked at.
    pub unchecked_claims: Vec<Card>,
    /// Whether the last card to go face down had just been drawn.
    pub claimed_a_drawn_card: bool,
    /// The color in force before the top card, by which a Wild Draw Four is judged.
    pub color_before: Option<Color>,
    /// Cards played or claimed this round.
    pub plays: usize,
    /// The rest is as it was before the move that is being taken in.
    before: Option<Referee>,
    own_hand: Vec<Card>,
    backs: BySeat<Vec<Card>>,
    pile: usize,
}

impl Memory {
    /// For a round that is about to begin.
    pub fn new(stakes: Stakes, tells: Tells) -> Self {
        Self { stakes, tells, ..Self::default() }
    }

    /// For the round at this place, or for the one that comes after the last.
    pub fn before_round(game: &Game, index: usize) -> Self {
        let sheet = game.sheet();
        let seats = sheet.round(index).map_or(&game.open().seats, |round| &round.seats);
        let mut tells = Tells::default();
        for (round, _) in sheet.rounds().take(index).filter(|(round, _)| round.seats == *seats) {
            for note in &round.notes {
                tells.observe(seats.len(), &note.ruling);
            }
        }
        let total_before = |&player: &PlayerId| match sheet.rounds().nth(index) {
            Some((round, tally)) => {
                let after = tally.total(player).unwrap_or(0);
                after.saturating_sub(round.score_of(player, game.standings()))
            }
            None => game.standings().total(player),
        };
        let totals: Vec<_> = seats.iter().map(total_before).collect();
        let edition = Arc::new(game.setup().edition.clone());
        Self::new(Stakes::new(edition, game.scoring(), &totals), tells)
    }

    /// `view` is the seat's view after the move.
    pub fn observe(&mut self, view: &View, made: Move, ruling: &[Step]) {
        let before = self.before.replace(*view.referee).unwrap_or(*view.referee);
        self.plays += usize::from(matches!(made, Move::Play(_) | Move::Claim(_)));
        self.tells.observe(before.seats(), ruling);
        let shown = match made {
            Move::Challenge { evidence: Evidence::Shows(card), .. } => Some(card),
            _ => None,
        };
        for step in ruling {
            self.take_in(step.effect, shown, &before, view);
        }
        let was_flipped = before.side() != view.referee.side();
        if view.pile > self.pile && !was_flipped {
            self.unchecked_claims.clear();
        }
        self.keep(view);
    }

    fn keep(&mut self, view: &View) {
        self.pile = view.pile;
        view.hand.clone_into(&mut self.own_hand);
        let has_backs = view.referee.rules().deck().is_two_sided();
        for seat in view.referee.all_seats() {
            let lies_face_down = match view.referee.phase() {
                Phase::Claimed { play, .. } => play.by == seat,
                Phase::WildChallenge(wild) => wild.unchallenged.contains(seat),
                _ => false,
            };
            self.hands[seat].resize(view.size(seat) + u8::from(lies_face_down));
            if has_backs {
                self.backs[seat].clear();
                self.backs[seat].extend(view.backs.of(seat));
            }
        }
    }

    /// `shown` is the card that a challenge has turned up.
    fn take_in(&mut self, effect: Effect, shown: Option<Card>, before: &Referee, view: &View) {
        let me = view.me;
        match (effect, before.phase()) {
            (Effect::Plays(play), _) => self.see_played(play, before, me),
            (Effect::Claims(_), phase) => {
                self.claimed_a_drawn_card = matches!(phase, Phase::Drawn { .. });
            }
            (Effect::Stands(_), Phase::Claimed { play, .. }) => {
                let claimed = before.rules().claimed_card(play.card);
                match shown {
                    _ if self.claimed_a_drawn_card => self.hands[play.by].lose_newest(),
                    Some(card) => self.hands[play.by].lose(card),
                    None => self.hands[play.by].lose_face_down(claimed, before.rules()),
                }
                if shown.is_none() && play.by != me {
                    self.unchecked_claims.extend(claimed);
                }
            }
            (Effect::DrawsByChoice { seat, .. } | Effect::Keeps(seat), phase) => {
                if let Some(top) = before.top().filter(|_| !matches!(phase, Phase::Adding(_))) {
                    self.hands[seat].rule_out_all_that_fits(top);
                }
            }
            (Effect::TakesBack { seat, .. }, phase) => {
                if let Some(card) = shown {
                    self.hands[seat].take_back(card);
                }
                match (before.color(), phase) {
                    (Some(color), Phase::WildChallenge(_)) => {
                        self.hands[seat].rule_out_color(color)
                    }
                    (Some(color), _) => self.hands[seat].avoid(color),
                    (None, _) => {}
                }
            }
            (Effect::ShowsHand { of, .. }, _) => {
                if let Some(hand) = view.shown.or((of == me).then_some(&self.own_hand)) {
                    self.hands[of] = Belief::of_known(hand, 1.0);
                }
            }
            (Effect::LaidCardsGoUnder, _) => {
                for &(seat, card) in view.turned_up {
                    self.hands[seat].lose(card);
                }
            }
            (Effect::DiscardsAll { seat, color: Some(color) }, _) => {
                self.hands[seat].lose_all_of(color);
            }
            (Effect::Swap(a, Some(b)), _) if a != me && b != me => self.hands.swap(a, b),
            (Effect::Swap(a, Some(b)), _) => self.hand_on(view, |hands| hands.swap(a, b)),
            (Effect::Pass(direction), _) => {
                self.hand_on(view, |hands| hands.pass(before.ring_still_in(), direction));
            }
            (Effect::Flips(_), _) => self.see_backs_come_up(view),
            (Effect::ShufflesHands(_), _) => self.hands = BySeat::default(),
            (Effect::KnockedOut(seat), _) => self.hands[seat] = Belief::default(),
            _ => {}
        }
    }

    fn see_played(&mut self, play: Play, before: &Referee, me: Seat) {
        self.color_before = before.color();
        let Some(card) = play.card.card() else { return };
        let hand = &mut self.hands[play.by];
        if matches!(before.phase(), Phase::Drawn { .. }) {
            hand.lose_newest();
        } else {
            hand.lose(card);
        }
        if let Some(color) = before.color().filter(|&color| Some(color) != play.card.color) {
            hand.avoid(color);
        }
        if card.face.is_wild() {
            hand.named = play.card.color;
        } else if hand.named == card.color {
            hand.named = None;
        }
        let own = self.own_hand.iter().position(|&held| held == card);
        if let Some(place) = own.filter(|_| play.by == me) {
            self.own_hand.remove(place);
        }
    }

    /// This seat knows the hand that it gives away, and someone knows the one that it gets.
    fn hand_on(&mut self, view: &View, move_hands: impl FnOnce(&mut BySeat<Belief>)) {
        self.hands[view.me] = Belief::of_known(&self.own_hand, 1.0);
        move_hands(&mut self.hands);
        self.hands[view.me] = Belief::of_known(view.hand, 1.0);
    }

    fn see_backs_come_up(&mut self, view: &View) {
        for seat in view.others() {
            let backs = &self.backs[seat];
            // The Flip itself was one of its player's.
            let still_there = f32::from(view.size(seat)) / backs.len().max(1) as f32;
            self.hands[seat] = Belief::of_known(backs, still_there.min(1.0));
        }
        self.hands[view.me] = Belief::of_known(view.hand, 1.0);
    }
}
