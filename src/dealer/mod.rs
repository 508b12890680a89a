//! The hidden cards of a dealt round. The dealer asks the referee about every action, and carries
//! out the ruling.

mod arbiter;
mod carry_out;
mod deal;
mod view;

pub use arbiter::{Arbiter, Next};
pub use deal::{Action, Deal};
pub use view::View;

use crate::cards::{Card, Noted};
use crate::referee::{
    BySeat, Evidence, Move, Phase, Referee, Refusal, Rules, Ruling, Seat, Verdict,
};

/// Puts the discards in the order of a new pile, top first.
pub type Shuffle<'a> = &'a mut dyn FnMut(&mut Vec<Card>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadDeal {
    Players { most: u8 },
    TooOften(Card),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct TableCard {
    card: Card,
    /// The only seat that knows it, if it lies face down.
    hidden_by: Option<Seat>,
}

impl TableCard {
    fn as_known_to(self, seat: Seat) -> Option<Card> {
        self.hidden_by.is_none_or(|hider| hider == seat).then_some(self.card)
    }
}

/// The hand as it was when a Wild Draw Four that can be challenged left it.
#[derive(Clone, Debug, Default, PartialEq)]
struct BehindWildFour {
    hand: Vec<Card>,
    was_bluff: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dealer {
    referee: Referee,
    /// Each in the order that its cards arrived.
    hands: BySeat<Vec<Card>>,
    /// Top last.
    pile: Vec<Card>,
    /// The discards that everyone has seen, and those that each seat played face down.
    face_up: Vec<Card>,
    face_down: BySeat<Vec<Card>>,
    top: TableCard,
    /// The card that has left a hand, and is not yet the top card.
    played: Option<TableCard>,
    laid: BySeat<Option<Card>>,
    /// The card that this turn last drew by choice.
    drawn: Option<Card>,
    behind_wild_four: BehindWildFour,
    /// The challenger who is looking at that hand.
    shown_to: Option<Seat>,
    /// The laid cards that the last action turned up.
    turned_up: Vec<(Seat, Card)>,
}

impl Dealer {
    pub fn new(rules: Rules, dealer: Seat, deal: &Deal, out: &mut Ruling) -> Result<Self, BadDeal> {
        let deck = rules.deck();
        if !(2..=deck.most_players().into()).contains(&deal.hands.len()) {
            return Err(BadDeal::Players { most: deck.most_players() });
        } else if deal.needs_color() {
            return Err(BadDeal::Refused(Refusal::NotNamed));
        }
        let named = deal.hands.iter().flatten().chain(&deal.pile).chain([&deal.start]);
        let mut pile = deck.without(named.copied()).map_err(BadDeal::TooOften)?;
        pile.reverse();
        pile.extend(deal.pile.iter().rev());
        let mut new = Self {
            referee: Referee::new(rules, deal.hands.len(), dealer),
            hands: BySeat::from_fn(|seat| {
                deal.hands.get(seat.index()).cloned().unwrap_or_default()
            }),
            pile,
            face_up: Vec::with_capacity(deck.size().into()),
            face_down: BySeat::default(),
            top: TableCard { card: deal.start, hidden_by: None },
            played: None,
            laid: BySeat::default(),
            drawn: None,
            behind_wild_four: BehindWildFour::default(),
            shown_to: None,
            turned_up: Vec::new(),
        };
        let from = out.len();
        for made in Self::opening(deal) {
            new.referee.apply(made, out).map_err(BadDeal::Refused)?;
        }
        new.carry_out(&out[from..], &mut |_| {});
        Ok(new)
    }

    /// What a bystander sees of a deal.
    pub fn opening(deal: &Deal) -> [Move; 2] {
        let sizes =
            BySeat::from_fn(|seat| deal.hands.get(seat.index()).map(|hand| hand.len() as u8));
        [Move::Counts(sizes), Move::Start(deal.first_card())]
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// For scoring, and for showing a round that is over. During play there is only [`Self::view`].
    pub fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    pub fn view(&self, me: Seat) -> View<'_> {
        View {
            me,
            referee: &self.referee,
            hand: &self.hands[me],
            drawn: self
                .drawn
                .filter(|_| matches!(self.referee.phase(), Phase::Drawn { by, .. } if by == me)),
            pile: self.pile.len(),
            discards: [&self.face_up, &self.face_down[me]],
            top: self.top.as_known_to(me),
            open: self.played.and_then(|played| played.as_known_to(me)).or(self.laid[me]),
            shown: (self.shown_to == Some(me)).then_some(&self.behind_wild_four.hand),
            turned_up: &self.turned_up,
        }
    }

    /// Adds the ruling to `out`, and gives the move as a bystander saw it. A refused action changes
    /// nothing.
    pub fn act(
        &mut self,
        action: Action,
        out: &mut Ruling,
        shuffle: Shuffle,
    ) -> Result<Move, Refusal> {
        let view = self.view(action.by().unwrap_or_default());
        if view.check_cards(action).is_err() {
            // Where the referee objects too, its reason is the better one.
            view.check(action)?;
        }
        self.act_whatever_the_hand(action, out, shuffle)
    }

    /// For an action that was allowed when it was made. If the referee now refuses it, it is
    /// overruled as a real table would: the turn goes to the player, and the card is taken to fit.
    pub fn act_as_recorded(
        &mut self,
        action: Action,
        out: &mut Ruling,
        shuffle: Shuffle,
    ) -> Result<Move, Refusal> {
        let refusal = match self.act(action, out, shuffle) {
            Ok(made) => return Ok(made),
            Err(refusal) => refusal,
        };
        let corrections = match action {
            Action::Play(play, card) | Action::Claim(play, card)
                if self.hands[play.by].contains(&card) =>
            {
                vec![Move::Top(Noted::SOME_NUMBER), Move::Turn(play.by)]
            }
            Action::Draw(by) | Action::Pass(by) => vec![Move::Turn(by)],
            Action::Lay { by, card, .. } if self.hands[by].contains(&card) => Vec::new(),
            _ => return Err(refusal),
        };
        let mut trial = self.clone();
        let mut ruling = Ruling::new();
        // It may be only the hand that is objected to.
        let mut made = trial.act_whatever_the_hand(action, &mut ruling, shuffle);
        if made.is_err() {
            for correction in corrections {
                trial.referee.apply(correction, &mut ruling)?;
            }
            trial.carry_out(&ruling, shuffle);
            made = trial.act_whatever_the_hand(action, &mut ruling, shuffle);
        }
        if made.is_ok() {
            *self = trial;
            out.extend(ruling);
        }
        made
    }

    fn act_whatever_the_hand(
        &mut self,
        action: Action,
        out: &mut Ruling,
        shuffle: Shuffle,
    ) -> Result<Move, Refusal> {
        let made = action.as_seen(self.referee.color(), |of| self.evidence(of));
        let is_bluff = match action {
            Action::Play(play, card) => self.referee.is_barred(&self.hands[play.by], card),
            _ => false,
        };
        let first_step = out.len();
        self.referee.apply_alone(made, out)?;
        if !action.is_call() {
            self.shown_to = None;
            self.turned_up.clear();
        }
        match action {
            Action::Play(play, card) => {
                self.remove(play.by, card);
                self.played = Some(TableCard { card, hidden_by: None });
                if matches!(self.referee.phase(), Phase::Owed(owed) if owed.may_challenge) {
                    self.behind_wild_four =
                        BehindWildFour { hand: self.hands[play.by].clone(), was_bluff: is_bluff };
                }
            }
            Action::Claim(play, card) => {
                self.remove(play.by, card);
                self.played = Some(TableCard { card, hidden_by: Some(play.by) });
            }
            Action::Lay { by, card, .. } => {
                self.remove(by, card);
                self.laid[by] = Some(card);
            }
            _ => {}
        }
        self.carry_out(&out[first_step..], shuffle);
        Ok(made)
    }

    /// The action that must come before this one, though a record may leave it out.
    pub fn implied_by(&self, action: Action) -> Option<Action> {
        self.referee
            .implied_by(action.unseen(self.referee.color()))
            .and_then(Action::plain)
    }

    fn evidence(&self, of: Seat) -> Evidence {
        match self.laid[of].or(self.played.map(|played| played.card)) {
            Some(card) => Evidence::Shows(card),
            None if self.behind_wild_four.was_bluff => Evidence::Told(Verdict::Lying),
            None => Evidence::Told(Verdict::Honest),
        }
    }

    fn remove(&mut self, seat: Seat, card: Card) {
        let hand = &mut self.hands[seat];
        if let Some(place) = hand.iter().position(|&held| held == card) {
            hand.remove(place);
        }
    }
}

#[cfg(test)]
impl Dealer {
    /// Every card, with the only seat that knows it. The pile is known to a seat that nobody has.
    pub fn places(&mut self) -> Vec<(&mut Card, Option<Seat>)> {
        let seats = || Seat::first(crate::referee::MOST_SEATS).map(Some);
        let held = [&mut self.hands, &mut self.face_down]
            .into_iter()
            .flat_map(|lists| lists.iter_mut().zip(seats()));
        let lists =
            held.chain([(&mut self.pile, seats().last().flatten()), (&mut self.face_up, None)]);
        let laid = self
            .laid
            .iter_mut()
            .zip(seats())
            .filter_map(|(card, seat)| Some((card.as_mut()?, seat)));
        let lying = self
            .played
            .iter_mut()
            .chain([&mut self.top])
            .map(|on_table| (&mut on_table.card, on_table.hidden_by));
        lists
            .flat_map(|(cards, seat)| cards.iter_mut().map(move |card| (card, seat)))
            .chain(laid)
            .chain(lying)
            .collect()
    }
}
