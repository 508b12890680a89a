//! A situation and an action as numbers. Any change here needs the networks trained again.

use super::Reading;
use crate::bots::habits::{count_color, open_claim};
use crate::cards::{Card, Color, Face, Noted};
use crate::dealer::Action;
use crate::referee::{Phase, Play, Power, Rules, Seat, Switch};

const STATE: usize = 72;
const PLAY: usize = STATE + 4;
const CLAIM: usize = PLAY + 52;
const DOUBT: usize = CLAIM + 4;
pub const INPUTS: usize = DOUBT + 16;

/// The inputs that are not zero.
pub type Features = Vec<(usize, f32)>;

/// Gives each feature the next input.
struct List {
    features: Features,
    next: usize,
}

impl List {
    fn from(next: usize) -> Self {
        Self { features: Vec::with_capacity(32), next }
    }

    fn number(&mut self, value: f32) {
        if value != 0.0 {
            self.features.push((self.next, value));
        }
        self.next += 1;
    }

    fn flag(&mut self, on: bool) {
        self.number(f32::from(u8::from(on)));
    }

    fn one_of(&mut self, which: impl Into<usize>, of: usize) {
        self.features.push((self.next + which.into().min(of - 1), 1.0));
        self.next += of;
    }

    fn count(&mut self, count: usize, usual: f32) {
        self.number((count as f32 / usual).min(3.0));
    }

    fn face(&mut self, face: Face, rules: Rules) {
        let which: usize = match rules.power(face) {
            Power::None if face.is_number() => 0,
            Power::SwapsHands => 1,
            Power::PassesHands => 2,
            Power::Skips => 3,
            Power::Reverses => 4,
            Power::Draws(_) if !face.is_wild() => 5,
            Power::Draws(_) => 6,
            _ => 7,
        };
        self.one_of(which, 8);
    }

    fn until(self, end: usize) -> Features {
        debug_assert!(self.next <= end, "{} inputs, with room for {end}", self.next);
        self.features
    }
}

fn count(hand: &[Card], wanted: impl Fn(Card) -> bool) -> usize {
    hand.iter().filter(|&&card| wanted(card)).count()
}

fn is_action(card: Card) -> bool {
    card.color.is_some() && !card.face.is_number()
}

pub fn of_state(reading: &Reading) -> Features {
    let view = reading.view;
    let tells = &reading.memory.tells;
    let mut list = List::from(0);
    let referee = view.referee;
    let hand = view.hand;
    let rules = view.referee.rules();
    let next = referee.next(view.me);
    let before = referee.previous(view.me);
    list.one_of(referee.still_in().len().saturating_sub(2), 4);
    list.one_of(hand.len().saturating_sub(1), 8);
    list.count(hand.len(), 8.0);
    list.one_of(view.size(next).saturating_sub(1), 7);
    list.count(view.size(next).into(), 8.0);
    list.one_of(view.size(before).saturating_sub(1), 4);
    list.one_of(
        view.others()
            .map(|seat| view.size(seat))
            .min()
            .unwrap_or(0)
            .saturating_sub(1),
        5,
    );
    list.one_of(count(hand, |card| card.color.is_none()), 4);
    list.one_of(count(hand, |card| card.color.is_some() && !is_action(card)), 5);
    list.count(count(hand, |card| card.face == Face::WildFour), 1.0);
    list.count(count(hand, is_action), 2.0);
    list.count(count(hand, |card| card.is_starred()), 3.0);
    list.count(count(hand, |card| rules.power(card.face).moves_hands()), 1.0);
    list.one_of(
        referee
            .colors()
            .iter()
            .filter(|&&color| count_color(hand, color) > 0)
            .count(),
        5,
    );
    list.one_of(referee.color().map_or(0, |color| count_color(hand, color)), 3);
    list.number(
        referee
            .color()
            .map_or(0.0, |color| reading.holds_color(next, color, false)),
    );
    list.number(reading.holds_face(next, Face::WildFour));
    list.number(reading.memory.hands[next].holds(|_| true) / f32::from(view.size(next).max(1)));
    list.number(reading.memory.hands[next].holds(|card| rules.power(card.face).moves_hands()));
    list.number(reading.scrutiny() * 2.0 - 1.0);
    list.number(1.0 / (1.0 + tells.doubts[next].chances).sqrt());
    list.number(tells.lies[before].estimate() * 2.0);
    list.number(tells.draws[next].estimate() * 2.0);
    list.number(tells.lies[view.me].estimate());
    list.flag(view.drawn.is_some());
    list.flag(matches!(referee.phase(), Phase::WildChallenge(_)));
    list.count(if let Phase::Owed(owed) = referee.phase() { owed.cards.into() } else { 0 }, 4.0);
    list.flag(rules.stacking.is_some());
    for switch in [Switch::DrawUntilPlayable, Switch::MustPlay, Switch::PlainReverse] {
        list.flag(rules.has(switch));
    }
    list.flag(rules.guards_wild_four());
    list.flag(open_claim(view).is_some());
    list.until(STATE)
}

pub fn of_action(reading: &Reading, action: Option<Action>) -> Features {
    match action {
        Some(Action::Play(play, card)) => of_play(reading, play, card, false),
        Some(Action::Claim(play, card)) => of_play(reading, play, card, true),
        Some(Action::Lay { by, card, .. }) => {
            of_play(reading, Play::new(by, card.into()), card, false)
        }
        Some(Action::Challenge { of, .. }) => [of_doubt(reading, of), of_claim(reading)].concat(),
        Some(Action::Pass(_)) => vec![(STATE, 1.0)],
        Some(_) => vec![(STATE + 1, 1.0)],
        None => [vec![(STATE + 2, 1.0)], of_claim(reading)].concat(),
    }
}

fn of_play(reading: &Reading, play: Play, card: Card, face_down: bool) -> Features {
    let view = reading.view;
    let mut list = List::from(PLAY);
    let referee = view.referee;
    let rules = view.referee.rules();
    let color = play.card.color.unwrap_or(Color::Red);
    let face = play.card.face.unwrap_or(card.face);
    let left = |wanted: &dyn Fn(Card) -> bool| count(view.hand, wanted) - usize::from(wanted(card));
    // Where this seat would play again, the follower is its opponent.
    let follower = Some(referee.next_player_after(play))
        .filter(|&seat| seat != view.me)
        .unwrap_or(referee.next(view.me));
    let lie = (face_down && rules.is_lie(play.card, card)) || referee.is_barred(view.hand, card);
    let hides_regular_card = face_down && !rules.is_liar_card(card);
    list.face(face, rules);
    list.one_of(left(&|other| other.color == Some(color)), 5);
    list.one_of(left(&|other| other.color == card.color), 3);
    list.one_of(left(&|other| other.color == Some(color) && is_action(other)), 3);
    list.one_of(left(&|other| other.face == card.face && other.color != card.color), 3);
    list.flag(left(&|other| other == card) > 0);
    list.flag(left(&|other| other.color == Some(color) && !is_action(other)) > 0);
    list.count(
        left(&|other| {
            other.color == Some(color)
                && view
                    .hand
                    .iter()
                    .any(|link| link.face == other.face && link.color != other.color)
        }),
        1.0,
    );
    list.flag(referee.colors().iter().all(|&other| {
        left(&|held| held.color == Some(other)) <= left(&|held| held.color == Some(color))
    }));
    list.flag(Some(color) != referee.color());
    list.number(reading.holds_color(follower, color, false) * 2.0 - 1.0);
    list.number(if face.is_wild() { 0.0 } else { reading.holds_face(follower, face) * 2.0 });
    list.number(
        view.others()
            .map(|seat| reading.holds_color(seat, color, false) / f32::from(view.size(seat).max(1)))
            .fold(0.0, f32::max)
            * 2.0,
    );
    list.number(reading.loose_share(color) * 12.0 - 2.8);
    list.flag(reading.memory.hands[follower].named == Some(color));
    list.flag(reading.memory.hands[follower].lacks[color.place()] >= view.size(follower));
    list.one_of(view.size(follower).saturating_sub(1), 4);
    let received = referee
        .hand_brought_by(play, view.me)
        .filter(|_| view.hand.len() > 1)
        .map(|seat| f32::from(view.size(seat)));
    list.number(
        received
            .map_or(0.0, |cards| ((view.hand.len() as f32 - 1.0 - cards) / 3.0).clamp(-3.0, 3.0)),
    );
    list.number(received.map_or(0.0, |cards| 2.0 / cards.max(1.0)));
    list.flag(face_down);
    list.flag(lie);
    list.number(if lie { reading.scrutiny() * 2.0 } else { 0.0 });
    list.number(if face_down && !lie { reading.scrutiny() * 2.0 } else { 0.0 });
    list.flag(hides_regular_card);
    list.number(if hides_regular_card { reading.scrutiny() * 4.0 } else { 0.0 });
    let claimed = rules.claimed_card(play.card).filter(|_| lie && face_down);
    list.number(claimed.map_or(0.0, |claim| reading.loose_copies(claim)));
    list.flag(claimed.is_some_and(|claim| view.hand.contains(&claim)));
    list.flag(
        claimed.is_some_and(|claim| view.unseen_copies(claim) == 0 && !view.hand.contains(&claim)),
    );
    list.number(claimed.map_or(0.0, |claim| {
        view.others().map(|seat| reading.held(seat, claim)).sum::<f32>() * 2.0
    }));
    list.flag(lie && is_action(card));
    list.flag(rules.power(card.face).moves_hands());
    list.until(CLAIM)
}

/// What the open claim would do to this seat.
fn of_claim(reading: &Reading) -> Features {
    let view = reading.view;
    let mut list = List::from(CLAIM);
    if let Some(claim @ Play { card: Noted { face: Some(face), .. }, .. }) = open_claim(view) {
        let next = view.referee.next(claim.by) == view.me;
        let received = view
            .referee
            .hand_brought_by(claim, view.me)
            .map(|seat| f32::from(view.size(seat)) - view.hand.len() as f32);
        list.flag(next && !face.is_number());
        list.number(if next {
            f32::from(view.referee.rules().power(face).penalty()) / 2.0
        } else {
            0.0
        });
        list.number(received.map_or(0.0, |more| (more / 3.0).clamp(-3.0, 3.0)));
        list.flag(next && claim.card.color.is_some_and(|color| count_color(view.hand, color) == 0));
    }
    list.until(DOUBT)
}

fn of_doubt(reading: &Reading, of: Seat) -> Features {
    let view = reading.view;
    let tells = &reading.memory.tells;
    let mut list = List::from(DOUBT);
    let has_color = |color: Option<Color>| {
        color.map_or(0.0, |color| reading.holds_color(of, color, view.referee.rules().has_claims()))
    };
    let (truth, cause) = match view.referee.phase() {
        Phase::Claimed { play, .. } => (
            view.referee
                .rules()
                .claimed_card(play.card)
                .map_or(0.0, |card| reading.held(of, card)),
            1.0 - has_color(view.referee.color()),
        ),
        Phase::WildChallenge(_) => (has_color(view.referee.color()), 1.0),
        _ => (1.0 - has_color(reading.memory.color_before), 1.0),
    };
    let lies = tells.lies[of].estimate();
    list.flag(true);
    list.one_of(view.size(of), 5);
    list.flag(truth < 0.005);
    list.number(truth.sqrt() * 2.0);
    list.number(cause * 2.0);
    list.number(lies * 4.0 - 1.0);
    list.number(lies * cause / (lies * cause + 8.0 * truth + 0.001) * 3.0);
    list.number(1.0 / (1.0 + tells.lies[of].chances).sqrt());
    list.number(tells.draws[of].estimate() * 4.0 - 1.0);
    list.flag(open_claim(view).is_some_and(|claim| {
        claim
            .card
            .face
            .is_some_and(|face| view.referee.rules().has_effect(face))
    }));
    list.until(INPUTS)
}
