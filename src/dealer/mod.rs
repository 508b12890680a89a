//! The hidden cards of a dealt round. The dealer asks the referee about every action, and carries out the ruling.

mod carry_out;
mod deal;

pub use deal::{Action, Deal};

use crate::cards::{Card, Noted};
use crate::referee::{BySeat, Evidence, Move, Phase, Play, Referee, Refusal, Rules, Ruling, Seat, Verdict};

/// Puts the discards in the order of a new pile, top first.
pub type Shuffle<'a> = &'a mut dyn FnMut(&mut Vec<Card>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadDeal {
    Players { most: u8 },
    TooOften(Card),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dealer {
    referee: Referee,
    /// Each in the order that its cards arrived.
    hands: BySeat<Vec<Card>>,
    /// Top last.
    pile: Vec<Card>,
    discards: Vec<Card>,
    top: Card,
    /// The card that has left a hand, and is not yet the top card.
    played: Option<Card>,
    laid: BySeat<Option<Card>>,
    /// The card that this turn last drew by choice.
    drawn: Option<Card>,
    /// Whether the last card was played from a hand that held the color then in force.
    held_color: bool,
}

impl Dealer {
    pub fn new(rules: Rules, dealer: Seat, deal: &Deal, out: &mut Ruling) -> Result<Self, BadDeal> {
        let deck = rules.deck();
        if !(2..=deck.most_players().into()).contains(&deal.hands.len()) {
            return Err(BadDeal::Players { most: deck.most_players() });
        }
        let mut pile = deal.pile.clone();
        let named = deal.hands.iter().flatten().chain(&deal.pile).chain([&deal.start]);
        pile.extend(deck.without(named.copied()).map_err(BadDeal::TooOften)?);
        pile.reverse();
        let mut new = Self {
            referee: Referee::new(rules, deal.hands.len(), dealer),
            hands: BySeat::from_fn(|seat| deal.hands.get(seat.index()).cloned().unwrap_or_default()),
            pile,
            discards: Vec::new(),
            top: deal.start,
            played: None,
            laid: BySeat::default(),
            drawn: None,
            held_color: false,
        };
        if deal.first_card().color.is_none() {
            return Err(BadDeal::Refused(Refusal::NotNamed));
        }
        let from = out.len();
        for made in Self::opening(deal) {
            new.referee.apply(made, out).map_err(BadDeal::Refused)?;
        }
        new.carry_out(&out[from..], &mut |_| {});
        Ok(new)
    }

    /// What a bystander sees of a deal.
    pub fn opening(deal: &Deal) -> [Move; 2] {
        let sizes = BySeat::from_fn(|seat| deal.hands.get(seat.index()).map(|hand| hand.len() as u8));
        [Move::Counts(sizes), Move::Start(deal.first_card())]
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    /// Adds the ruling to `out`, and gives the move as a bystander saw it. A refused action changes nothing.
    pub fn act(&mut self, action: Action, out: &mut Ruling, shuffle: Shuffle) -> Result<Move, Refusal> {
        let (made, from) = (self.as_seen(action), out.len());
        let mut referee = self.referee;
        referee.apply(made, out)?;
        self.check_cards(action, made).inspect_err(|_| out.truncate(from))?;
        match action {
            Action::Play(play, card) | Action::Claim(play, card) => {
                self.remove(play.by, card);
                self.played = Some(card);
                self.held_color = self.referee.holds_color(&self.hands[play.by]);
            }
            Action::Lay { by, card, .. } => {
                self.remove(by, card);
                self.laid[by] = Some(card);
            }
            _ => {}
        }
        self.referee = referee;
        self.carry_out(&out[from..], shuffle);
        Ok(made)
    }

    /// The action that must come before this one, though a record may leave it out.
    pub fn implied_by(&self, action: Action) -> Option<Action> {
        self.referee.implied_by(self.as_seen(action)).and_then(Action::plain)
    }

    fn as_seen(&self, action: Action) -> Move {
        match action {
            Action::Play(play, _) => Move::Play(play),
            Action::Claim(play, _) => Move::Claim(play),
            Action::Challenge { by, of } => Move::Challenge { by, of, evidence: self.evidence(of) },
            Action::Stands => Move::Stands,
            Action::Draw(by) => Move::Draw(by),
            Action::Pass(by) => Move::Pass(by),
            Action::Uno(by) => Move::Uno(by),
            Action::Catch { by, of } => Move::Catch { by: Some(by), of },
            Action::Lay { by, named, .. } => {
                Move::Lay { by, named: Noted { color: self.referee.color(), face: named } }
            }
            Action::Stop(by) => Move::Stop(by),
            Action::Name(by, color) => Move::Name(by, Some(color)),
        }
    }

    fn evidence(&self, of: Seat) -> Evidence {
        let told = if self.held_color { Verdict::Lying } else { Verdict::Honest };
        self.laid[of].or(self.played).map_or(Evidence::Told(told), Evidence::Shows)
    }

    fn check_cards(&self, action: Action, made: Move) -> Result<(), Refusal> {
        let referee = &self.referee;
        if referee.implied_by(made).is_some() {
            return Err(Refusal::StillOpen);
        }
        match action {
            Action::Play(play, card) if play.card.card() != Some(Card { starred: false, ..card }) => {
                Err(Refusal::NotNamed)
            }
            Action::Play(play, card) => self.check_play(play, card, false),
            Action::Claim(play, card) => self.check_play(play, card, true),
            Action::Draw(by) => referee.check_draw(&self.hands[by], self.drawn),
            Action::Pass(_) => referee.check_pass(self.drawn),
            Action::Lay { by, card, named } => {
                check_held(&self.hands[by], card)?;
                referee.check_laid_card(&self.hands[by], card)?;
                referee.check_laid_name(card, named)
            }
            Action::Challenge { .. } | Action::Stop(_) => match referee.phase() {
                Phase::WildChallenge(wild) if !wild.noted.contains_all(wild.unchallenged) => {
                    Err(Refusal::NotAllHaveLaid)
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn check_play(&self, play: Play, card: Card, face_down: bool) -> Result<(), Refusal> {
        if !play.card.is_whole() {
            return Err(Refusal::NotNamed);
        }
        let hand = &self.hands[play.by];
        // A jump-in sends back the cards that the top card made this seat draw, so it cannot use one of them.
        let jumps_in = self.referee.turn() != Some(play.by);
        let at_stake = if jumps_in { self.referee.cards_at_stake(play.by).into() } else { 0 };
        check_held(&hand[..hand.len().saturating_sub(at_stake)], card)?;
        self.referee.check_real_card(play, card, face_down, self.drawn)
    }

    fn remove(&mut self, seat: Seat, card: Card) {
        if let Some(place) = self.hands[seat].iter().position(|&held| held == card) {
            self.hands[seat].remove(place);
        }
    }
}

fn check_held(hand: &[Card], card: Card) -> Result<(), Refusal> {
    if hand.contains(&card) { Ok(()) } else { Err(Refusal::NotInHand(card)) }
}
