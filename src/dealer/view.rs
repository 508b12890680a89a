//! All that one seat can know of a dealt round, and what it may do. Screens and bots get nothing
//! else.

use super::{Action, Backs};
use crate::cards::{Card, Color, Noted};
use crate::referee::{Phase, Play, Referee, Refusal, Ruling, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View<'a> {
    pub me: Seat,
    pub partners: Seats,
    pub referee: &'a Referee,
    /// Only the fronts.
    pub hand: &'a [Card],
    pub backs: Backs<'a>,
    /// The card that this seat has just drawn, and may play.
    pub drawn: Option<Card>,
    pub pile: usize,
    /// The discards that this seat has seen: face up, and its own face down.
    pub(super) discards: [&'a [Card]; 2],
    /// The real top card, unless another seat played it face down.
    pub top: Option<Card>,
    pub(super) is_top_face_up: bool,
    /// This seat's own card, while it lies face down and can be challenged.
    pub open: Option<Card>,
    /// The hand that this seat's challenge of a Wild Draw Four has just shown it.
    pub shown: Option<&'a Vec<Card>>,
    pub turned_up: &'a [(Seat, Card)],
}

impl<'a> View<'a> {
    pub fn size(&self, seat: Seat) -> u8 {
        self.referee.hand_size(seat).unwrap_or(0)
    }

    /// The others who are not in this seat's team.
    pub fn opponents(&self) -> impl Iterator<Item = Seat> + Clone + use<'a> {
        let partners = self.partners;
        self.others().filter(move |&seat| !partners.contains(seat))
    }

    /// Those who are still in, in turn order.
    pub fn others(&self) -> impl Iterator<Item = Seat> + Clone + use<'a> {
        let referee = self.referee;
        std::iter::successors(Some(referee.next(self.me)), |&seat| Some(referee.next(seat)))
            .take(referee.still_in().without(Seats::only(self.me)).len())
    }

    /// The cards on the table that this seat has seen.
    pub fn seen_on_table(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.discards
            .into_iter()
            .flatten()
            .copied()
            .chain(self.top)
            .chain(self.open)
    }

    /// Those of them that everyone has seen.
    pub fn seen_by_all(&self) -> impl Iterator<Item = Card> + use<'a> {
        let [face_up, _] = self.discards;
        face_up.iter().copied().chain(self.top.filter(|_| self.is_top_face_up))
    }

    /// How many copies of the card could be anywhere that this seat cannot see.
    pub fn unseen_copies(&self, card: Card) -> usize {
        let seen = self
            .seen_on_table()
            .chain(self.hand.iter().copied())
            .filter(|&other| other == card)
            .count();
        usize::from(self.referee.rules().deck().copies(card)).saturating_sub(seen)
    }

    /// The cards that this turn can use.
    pub fn in_play(&self) -> &[Card] {
        self.referee.cards_in_play(self.hand, &self.drawn)
    }

    /// Those that it can play with no lie and no bluff.
    pub fn playable(&self) -> impl Iterator<Item = Card> + Clone {
        let demand = self.referee.demand_on(self.me);
        let referee = self.referee;
        let is_adding = matches!(referee.phase(), Phase::Adding(_));
        let is_playable = move |&card: &Card| {
            demand.is_met_by(card.into())
                && !referee.is_barred(self.hand, card)
                && !referee.would_end_badly(self.hand, card)
                && (!is_adding || referee.may_play(self.me, card))
        };
        self.in_play().iter().copied().filter(is_playable)
    }

    /// Plays the card as what it is, whichever way up it has to go. Color and swap count only where
    /// they apply.
    pub fn truthfully(&self, card: Card, color: Color, swap: Seat) -> Action {
        let play = self.naming(card, color, swap);
        if self.referee.rules().is_liar_card(card) {
            Action::Claim(play, card)
        } else {
            Action::Play(play, card)
        }
    }

    pub fn naming(&self, card: Card, color: Color, swap: Seat) -> Play {
        let rules = self.referee.rules();
        let noted = rules.as_played(Noted::new(card.color.unwrap_or(color), card.face));
        let swaps = rules.swaps_on(noted) && self.referee.must_name_swap(self.me);
        Play { swap: swaps.then_some(swap), ..Play::new(self.me, noted) }
    }

    /// Whether a challenge of this action would succeed.
    pub fn is_bluff(&self, action: Action) -> bool {
        match action {
            Action::Play(_, card) => self.referee.is_barred(self.hand, card),
            _ => action.is_lie(self.referee),
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.check(action).is_ok()
    }

    /// What the dealer would answer.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let mut trial = *self.referee;
        trial.apply_alone(action.unseen(self.referee.color()), &mut Ruling::new())?;
        self.check_cards(action)
    }

    pub(super) fn check_cards(&self, action: Action) -> Result<(), Refusal> {
        let referee = self.referee;
        match action {
            Action::Play(play, card) if play.card.card() != Some(card.with_star(false)) => {
                Err(Refusal::NotNamed)
            }
            Action::Play(play, card) => self.check_play(play, card, false),
            Action::Claim(play, card) => self.check_play(play, card, true),
            Action::Draw(_) => referee.check_draw(self.hand, self.drawn),
            Action::Pass(_) => referee.check_pass(self.hand, self.drawn),
            Action::Lay { by, card, named } => {
                referee.check_held(by, self.hand, card)?;
                referee.check_laid_card(self.hand, card)?;
                referee.check_laid_name(card, named)
            }
            Action::Challenge { .. } | Action::Stop(_) => referee.check_all_have_laid(),
            _ => Ok(()),
        }
    }

    fn check_play(&self, play: Play, card: Card, face_down: bool) -> Result<(), Refusal> {
        let lacks_color =
            play.card.color.is_none() && self.referee.rules().is_played_in_a_color(play.card);
        if play.card.face.is_none() || lacks_color {
            return Err(Refusal::NotNamed);
        }
        self.referee.check_held(play.by, self.hand, card)?;
        if !face_down && self.referee.would_end_badly(self.hand, card) {
            return Err(Refusal::BadLastCard);
        }
        self.referee.check_real_card(play, card, face_down, self.drawn)
    }

    /// Every legal way to play the card, face up or face down.
    pub fn plays(&self, card: Card, face_down: bool) -> Vec<Action> {
        let claimable = self.referee.rules().claimable_faces();
        let faces: Vec<_> = if face_down { claimable.collect() } else { vec![card.face] };
        let mut plays = Vec::new();
        for (color, &face) in self
            .referee
            .colors()
            .into_iter()
            .flat_map(|color| faces.iter().map(move |face| (color, face)))
        {
            for swap in self.others() {
                let play = self.naming(Card::colored(color, face), color, swap);
                let action =
                    if face_down { Action::Claim(play, card) } else { Action::Play(play, card) };
                if plays.last() != Some(&action) && self.allows(action) {
                    plays.push(action);
                }
                if play.swap.is_none() {
                    break;
                }
            }
        }
        plays
    }

    /// Every legal way to play the twin of the top card when it is not this seat's turn.
    pub fn jump_ins(&self) -> Vec<Action> {
        match self.referee.jump_in_card(self.me, self.hand) {
            Some(card) => self.plays(card, false),
            None => Vec::new(),
        }
    }
}
