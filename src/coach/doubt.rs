//! Whether to challenge: how likely it is a lie, and what each answer would cost.

use super::{Advice, Reason};
use crate::bots::Reading;
use crate::dealer::{Action, View};
use crate::referee::{Evidence, Move, Phase, Referee, Ruling, Seat, Verdict};

/// What having the turn is worth, in cards.
const TURN: f32 = 0.4;
/// About so many cards come before a named color does.
const CARDS_TO_A_COLOR: u8 = 4;

/// What the cards say of a claim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// The seat holds every copy.
    AllHeld,
    AllSeen,
    SeenInThatHand,
    /// From the hands that were seen, and from what its player drew on.
    HardlyInThatHand,
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub of: Seat,
    pub chance_of_lie: f32,
    pub sign: Sign,
    /// The round as each answer would leave it. The last two are a challenge's.
    pub if_believed: Box<Referee>,
    pub if_right: Box<Referee>,
    pub if_wrong: Box<Referee>,
}

impl Doubt {
    pub fn weigh(reading: &Reading, of: Seat) -> Self {
        let view = reading.view;
        let challenge =
            |verdict| Some(Move::Challenge { by: view.me, of, evidence: Evidence::Told(verdict) });
        let sign = sign(reading, of);
        let is_proved = matches!(sign, Sign::AllHeld | Sign::AllSeen);
        Self {
            of,
            chance_of_lie: if is_proved {
                1.0
            } else {
                corrected(reading.chance_of_lie(of)).max(0.03)
            },
            sign,
            if_believed: after(view, view.referee.closing_move()),
            if_right: after(view, challenge(Verdict::Lying)),
            if_wrong: after(view, challenge(Verdict::Honest)),
        }
    }

    pub fn advice(self, view: &View) -> Advice {
        let [believed, right, wrong] =
            [&self.if_believed, &self.if_right, &self.if_wrong].map(|end| prospects(end, view.me));
        let challenged = self.chance_of_lie * right + (1.0 - self.chance_of_lie) * wrong;
        let action = if challenged > believed {
            Some(Action::Challenge { by: view.me, of: self.of })
        } else {
            matches!(view.referee.phase(), Phase::Owed(_)).then_some(Action::Draw(view.me))
        };
        Advice { action, reason: Reason::Weighed(self) }
    }

    /// Whether the seat is better off even than with a lie caught.
    pub fn helps(&self, me: Seat) -> bool {
        prospects(&self.if_believed, me) >= prospects(&self.if_right, me)
    }
}

/// Against the bots, card counting alone puts low chances too low and high ones too high. A test
/// measures what is left of that.
fn corrected(chance: f32) -> f32 {
    chance * (1.3 - 0.45 * chance)
}

fn sign(reading: &Reading, of: Seat) -> Sign {
    let view = reading.view;
    let rules = view.referee.rules();
    let Phase::Claimed { play, .. } = view.referee.phase() else { return Sign::None };
    let Some(card) = rules.claimed_card(play.card) else { return Sign::None };
    let held = view.hand.iter().filter(|&&own| own == card).count();
    match view.unseen_copies(card) {
        0 if held == usize::from(rules.deck().copies(card)) => Sign::AllHeld,
        0 => Sign::AllSeen,
        _ if reading.memory.hands[of].holds(|known| known == card) > 0.9 => Sign::SeenInThatHand,
        _ if reading.had_the_cards(of) < 0.005 => Sign::HardlyInThatHand,
        _ => Sign::None,
    }
}

/// Asks the referee, with any penalty taken that the seat has no answer to.
fn after(view: &View, made: Option<Move>) -> Box<Referee> {
    let mut referee = *view.referee;
    let mut make = |made: Option<Move>| {
        // A move that is refused changes nothing.
        _ = made.map(|made| referee.apply(made, &mut Ruling::new()));
        referee
    };
    let mut now = make(made);
    if let Phase::Owed(owed) = now.phase() {
        let can_answer =
            owed.victim == view.me && view.hand.iter().any(|&card| now.may_play(view.me, card));
        now = make(now.closing_move().filter(|_| !can_answer));
    }
    Box::new(make(now.uncounted().map(|count| count.counted_as(CARDS_TO_A_COLOR))))
}

/// The chance that the seat's side wins the round, by the sizes of the hands and the turn alone.
fn prospects(referee: &Referee, me: Seat) -> f32 {
    let is_ours = |seat: &Seat| *seat == me || referee.teams().partners_of(me).contains(*seat);
    if let Some(out) = referee.out() {
        return f32::from(u8::from(out.iter().any(|seat| is_ours(&seat))));
    }
    let strength = |seat: Seat| {
        let lead = if referee.turn() == Some(seat) { TURN } else { 0.0 };
        (1.5 + f32::from(referee.hand_size(seat).unwrap_or(0)) - lead).powi(-2)
    };
    let seats = referee.still_in().iter();
    seats.clone().filter(is_ours).map(strength).sum::<f32>() / seats.map(strength).sum::<f32>()
}
