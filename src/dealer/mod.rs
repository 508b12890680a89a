//! The hidden cards of a dealt round. The dealer asks the referee about every action, and carries
//! out the ruling.

mod arbiter;
mod carry_out;
mod deal;
mod sides;
#[cfg(test)]
mod testing;
mod view;

pub use arbiter::{Arbiter, Next};
pub use deal::{Action, Deal};
pub use sides::Backs;
pub use view::View;

use crate::cards::{Card, Noted};
use crate::referee::{
    BySeat, Evidence, Move, Phase, Power, Referee, Refusal, Rules, Ruling, Seat, Seats, Step,
    Teams, Verdict,
};
use sides::Fronts;

/// Puts the discards in the order of a new pile, top first, or shuffled hands in the order in which
/// they are dealt.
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
        self.hidden_by
            .is_none_or(|hider| hider == seat)
            .then_some(self.card.front())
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
    /// The cards of those who were knocked out, until the next reshuffle.
    set_aside: Vec<Card>,
    knocked_out: Seats,
    /// Only where the cards have two sides.
    fronts: Option<Box<Fronts>>,
    /// The discards that everyone has seen, lowest first, and those that each seat played face
    /// down.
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
        } else if deal.needs_color(rules) {
            return Err(BadDeal::Refused(Refusal::NotNamed));
        } else if let Some(color) = deal.color.filter(|color| color.side() != deal.side(rules)) {
            return Err(BadDeal::Refused(Refusal::NoSuchColor(color)));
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
            set_aside: Vec::new(),
            knocked_out: Seats::NONE,
            fronts: deck.is_two_sided().then(Box::default),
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
        for made in deal.opening(rules) {
            new.referee.apply(made, out).map_err(BadDeal::Refused)?;
        }
        new.carry_out(&out[from..], &mut |_| {});
        Ok(new)
    }

    pub fn with_teams(mut self, teams: Teams) -> Self {
        self.referee = self.referee.with_teams(teams);
        self
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// For scoring, and for showing a round that is over. During play there is only [`Self::view`].
    pub fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    fn just_drawn_by(&self, seat: Seat) -> Option<Card> {
        self.drawn
            .filter(|_| matches!(self.referee.phase(), Phase::Drawn { by, .. } if by == seat))
    }

    pub fn view(&self, me: Seat) -> View<'_> {
        let (hands, discards) = match &self.fronts {
            Some(fronts) => (&fronts.hands, &fronts.discards),
            None => (&self.hands, &self.face_up),
        };
        View {
            me,
            partners: self.referee.teams().partners_of(me),
            referee: &self.referee,
            hand: &hands[me],
            backs: self.backs_seen_by(me),
            drawn: self.just_drawn_by(me).map(Card::front),
            pile: self.pile.len(),
            discards: [discards, &self.face_down[me]],
            top: self.top.as_known_to(me),
            is_top_face_up: self.top.hidden_by.is_none(),
            open: self.played.and_then(|played| played.as_known_to(me)).or(self.laid[me]),
            shown: (self.shown_to == Some(me)).then_some(&self.behind_wild_four.hand),
            turned_up: &self.turned_up,
        }
    }

    /// Adds the ruling to `out`, and gives the move as a bystander saw it. Where cards had to be
    /// counted, the ruling goes on with that count's. A refused action changes nothing.
    pub fn act(
        &mut self,
        action: Action,
        out: &mut Ruling,
        shuffle: Shuffle,
    ) -> Result<Move, Refusal> {
        let action = self.with_both_sides(action);
        let as_seen = action.with_front(self.referee.side());
        let view = self.view(action.by().unwrap_or_default());
        if view.check_cards(as_seen).is_err() {
            // Where the referee objects too, its reason is the better one.
            view.check(as_seen)?;
        }
        self.check_back(action)?;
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
                if self.hands[play.by].contains(&card.turned_to(self.referee.side())) =>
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
        let side = self.referee.side();
        let mut made = action.as_seen(self.referee.color(), |of| self.evidence(of));
        if let Move::Play(play) = &mut made
            && self.referee.rules().power_of(play.card) == Power::Flips
        {
            play.shows = self.what_a_flip_brings_up();
        }
        let is_bluff = match action {
            Action::Play(play, card) => {
                self.referee.is_barred(&self.hands[play.by], card.turned_to(side))
            }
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
                let card = card.turned_to(side);
                self.remove(play.by, card);
                self.played = Some(TableCard { card, hidden_by: None });
                if matches!(self.referee.phase(), Phase::Owed(owed) if owed.may_challenge) {
                    let hand = self.hands[play.by].iter().map(|card| card.front()).collect();
                    self.behind_wild_four = BehindWildFour { hand, was_bluff: is_bluff };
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
        let cards = self.carry_out(&out[first_step..], shuffle);
        if let Some(uncounted) = self.referee.uncounted() {
            let first_step = out.len();
            self.referee.apply_alone(uncounted.counted_as(cards), out)?;
            self.carry_out(&out[first_step..], shuffle);
        }
        Ok(made)
    }

    /// The action that must come before this one, though a record may leave it out.
    pub fn implied_by(&self, action: Action) -> Option<Action> {
        self.referee
            .implied_by(action.unseen(self.referee.color()))
            .and_then(Action::plain)
    }

    /// Whether a challenge of that seat would succeed. For looking back on a round.
    pub fn is_bluffing(&self, of: Seat) -> bool {
        let challenge = |by| Move::Challenge { by, of, evidence: self.evidence(of) };
        let mut rulings = self
            .referee
            .still_in()
            .iter()
            .map(|by| self.referee.preview(challenge(by)));
        rulings
            .find_map(Result::ok)
            .is_some_and(|ruling| ruling.iter().any(Step::finds_a_lie))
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
