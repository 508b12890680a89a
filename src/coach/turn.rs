//! Advice for a turn: of the actions that a reason supports, the one that `hard` likes best.

use super::{Advice, Doubt, Reason};
use crate::bots::{self, Dice, Reading, count_color, hard};
use crate::cards::Card;
use crate::dealer::{Action, View};
use crate::referee::{Phase, Play, Power, Seat, Switch};
use crate::sorting::Sorting;
use rand::SeedableRng;

/// A bluff that is challenged more often than this is not advised for being unwatched.
const SELDOM: f32 = 0.35;
/// A hand of so many cards is close to going out.
const SHORT: u8 = 3;

pub fn advise(reading: &Reading) -> Advice {
    let view = reading.view;
    let by = view.me;
    let mut dice = Dice::seed_from_u64(reading.memory.plays as u64);
    match view.referee.phase() {
        Phase::WildChallenge(wild) if wild.by == by => {
            let gain = |&of: &Seat| reading.chance_of_lie(of) / f32::from(1 + view.size(of));
            match bots::to_doubt(view, wild)
                .iter()
                .max_by(|a, b| gain(a).total_cmp(&gain(b)))
            {
                Some(of) => Advice::to(Action::Challenge { by, of }, Reason::FreeGuess),
                None => Advice::to(Action::Stop(by), Reason::OnlyPartnersAreLeft),
            }
        }
        Phase::WildChallenge(_) => {
            let card = bots::least_useful(view, bots::layable(view));
            Advice {
                action: card.map(|card| bots::lay(view, card, &mut dice)),
                reason: Reason::Spare,
            }
        }
        Phase::Naming(_) => name_a_color(reading),
        Phase::Owed(owed)
            if owed.may_challenge
                && !view.partners.contains(owed.by)
                && view.playable().next().is_none() =>
        {
            Doubt::weigh(reading, owed.by).advice(view)
        }
        _ => {
            let ranked = ranked(reading, &mut dice);
            let supported = |&action: &Action| Some(Advice::to(action, reason(reading, action)?));
            let way_out = Some(bots::draw_or_pass(view)).filter(|&action| view.allows(action));
            let honest = ranked.iter().copied().find(|&action| !view.is_bluff(action));
            let forced = || Advice { action: honest, reason: Reason::MustPlay };
            ranked.iter().chain(&way_out).find_map(supported).unwrap_or_else(forced)
        }
    }
}

/// The actions of an ordinary turn, best first. Without the weights, honest ones come first.
pub fn ranked(reading: &Reading, dice: &mut Dice) -> Vec<Action> {
    let actions = hard::candidates(true, reading.view, dice);
    let scores = hard::scores(reading, &actions).unwrap_or_else(|| vec![0.0; actions.len()]);
    let mut scored: Vec<_> = actions.into_iter().flatten().zip(scores).collect();
    scored.order_by(|&(_, score)| (-1000.0 * score) as i64);
    scored.into_iter().map(|(action, _)| action).collect()
}

fn name_a_color(reading: &Reading) -> Advice {
    let view = reading.view;
    let longest = bots::longest_color(view);
    if !view.referee.is_roulette() {
        return Advice::to(Action::Name(view.me, longest), Reason::LongColor(longest));
    }
    let share = |&color: &_| reading.loose_share(Some(color));
    let colors = view.referee.colors().into_iter();
    let commonest = colors.max_by(|a, b| share(a).total_cmp(&share(b))).unwrap_or(longest);
    Advice::to(Action::Name(view.me, commonest), Reason::ComesSoonest)
}

/// None where nothing speaks for the action, or something plainly speaks against it.
fn reason(reading: &Reading, action: Action) -> Option<Reason> {
    let view = reading.view;
    match action {
        Action::Play(play, _) | Action::Claim(play, _) if hurts(view, play) => None,
        Action::Play(play, card) | Action::Claim(play, card) if view.is_bluff(action) => {
            reason_to_bluff(reading, action, play, card)
        }
        Action::Play(play, card) | Action::Claim(play, card) => {
            Some(reason_to_play(reading, play, card))
        }
        Action::Draw(_) | Action::Pass(_) => reason_to_wait(view),
        _ => None,
    }
}

/// Whether it brings a larger hand, or hits a partner who is not yet under a stack.
fn hurts(view: &View, play: Play) -> bool {
    let referee = view.referee;
    let left = view.hand.len() - 1;
    let giver = referee.hand_brought_by(play, view.me);
    let gives_away_the_win = giver.is_some() && referee.rules().has(Switch::SwapOnLastCard);
    let hits_own_side = victim(view, play)
        .is_some_and(|victim| victim == view.me || view.partners.contains(victim));
    let is_owed = matches!(referee.phase(), Phase::Owed(_));
    (left > 0 || gives_away_the_win)
        && (giver.is_some_and(|giver| usize::from(view.size(giver)) > left)
            || (hits_own_side && !is_owed))
}

/// Who loses a turn by it.
fn victim(view: &View, play: Play) -> Option<Seat> {
    let referee = view.referee;
    match referee.rules().power_of(play.card) {
        Power::ReversesAndDraws(_) if referee.still_in().len() == 2 => Some(view.me),
        Power::ReversesAndDraws(_) => Some(referee.previous(view.me)),
        Power::SkipsEveryone => None,
        power => power.attacks().then(|| referee.next(view.me)),
    }
}

fn reason_to_bluff(reading: &Reading, action: Action, play: Play, card: Card) -> Option<Reason> {
    let view = reading.view;
    let rules = view.referee.rules();
    if matches!(action, Action::Play(..)) {
        let doubts = reading.memory.tells.doubts[victim(view, play)?].estimate();
        return (doubts < SELDOM).then_some(Reason::Unwatched(doubts));
    }
    let claimed = rules.claimed_card(play.card)?;
    let seen = view.seen_by_all().filter(|&other| other == claimed).count();
    let is_believable = seen < rules.deck().copies(claimed).into();
    // A last card is always challenged, and a Regular card costs six.
    if view.hand.len() == 1 || !rules.is_liar_card(card) || !is_believable {
        None
    } else if reading.scrutiny() < SELDOM {
        Some(Reason::Unwatched(reading.scrutiny()))
    } else {
        let is_stuck = view.referee.phase() == Phase::Open && view.playable().next().is_none();
        is_stuck.then_some(Reason::NothingToLose)
    }
}

fn reason_to_wait(view: &View) -> Option<Reason> {
    let Some(first) = view.playable().next() else { return Some(Reason::NothingFits) };
    let always_hurts = |card: Card| {
        let color = bots::longest_color(view);
        view.others().all(|swap| hurts(view, view.naming(card, color, swap)))
    };
    if view.playable().all(always_hurts) {
        return Some(Reason::WouldHurt(first));
    }
    let is_worth_keeping = |card: Card| view.referee.rules().has_effect(card.face);
    let may_keep = view.hand.len() > 1 && view.playable().all(is_worth_keeping);
    view.playable()
        .find(|&card| may_keep && !always_hurts(card))
        .map(Reason::Keeps)
}

fn reason_to_play(reading: &Reading, play: Play, card: Card) -> Reason {
    what_it_does(reading.view, play, card)
        .or_else(|| what_its_color_does(reading, play, card))
        .or_else(|| why_not_another(reading, play, card))
        .unwrap_or(Reason::OneFewer)
}

fn what_it_does(view: &View, play: Play, card: Card) -> Option<Reason> {
    let referee = view.referee;
    let left = view.hand.len() - 1;
    let along = match (referee.rules().power(card.face), card.color) {
        (Power::DiscardsAll, Some(color)) => count_color(view.hand, color) - 1,
        _ => 0,
    };
    let giver = referee.hand_brought_by(play, view.me);
    let victim = victim(view, play);
    if along == left {
        Some(Reason::GoesOut)
    } else if let Phase::Owed(owed) = referee.phase() {
        (victim != Some(view.me)).then_some(Reason::PassesOn { cards: owed.cards })
    } else if let Some(of) = giver.filter(|&of| usize::from(view.size(of)) < left) {
        Some(Reason::TakesShorterHand { of, cards: view.size(of) })
    } else if along > 0 {
        Some(Reason::Sheds { cards: along })
    } else if let Some(seat) = victim.filter(|&seat| view.size(seat) <= SHORT) {
        Some(Reason::Slows { seat, cards: view.size(seat) })
    } else {
        (referee.next_player_after(play) == view.me).then_some(Reason::PlaysAgain)
    }
}

fn what_its_color_does(reading: &Reading, play: Play, card: Card) -> Option<Reason> {
    let view = reading.view;
    let power = view.referee.rules().power(card.face);
    // The hands that it is judged by would be gone.
    let color = play
        .card
        .color
        .filter(|_| !power.moves_hands() && power != Power::Flips)?;
    let seat = view.referee.next_player_after(play);
    let is_opponent = view.opponents().any(|other| other == seat);
    let left = |other| count_color(view.hand, other) - usize::from(card.color == Some(other));
    let is_longest = view
        .referee
        .colors()
        .into_iter()
        .all(|other| left(other) <= left(color));
    if is_opponent && reading.holds_color(seat, color) < 0.4 {
        Some(Reason::Lacks { seat, color })
    } else {
        (is_longest && left(color) > 0).then_some(Reason::LongColor(color))
    }
}

fn why_not_another(reading: &Reading, play: Play, card: Card) -> Option<Reason> {
    let view = reading.view;
    let rules = view.referee.rules();
    let mut others = view.playable().filter(|&other| other != card);
    let worth = |card| reading.memory.stakes.worth(card, view.referee.side());
    if others.clone().next().is_none() {
        Some(Reason::OnlyCard)
    } else if rules.power(card.face).makes_someone_draw() {
        victim(view, play)
            .filter(|&seat| seat != view.me)
            .map(Reason::MakesDraw)
    } else if others.clone().all(|other| worth(other) < worth(card)) {
        Some(Reason::Costliest)
    } else {
        let is_stronger =
            |other: &Card| rules.has_effect(other.face) && !rules.has_effect(card.face);
        others.find(is_stronger).map(Reason::Keeps)
    }
}
