//! A first game's tips, and hints: what `hard` would do from this seat's view, and why.

use super::{Perspective, luck};
use crate::bots::hard::{Reading, advice};
use crate::bots::{count_color, longest_color, swap_gain};
use crate::cards::Card;
use crate::dealer::{Action, Next};
use crate::referee::{Phase, Play, Seat};
use crate::words::{self, Names, rich, say};

/// Each is shown until the person has once acted on it.
#[derive(Debug, enumset::EnumSetType)]
pub enum Tip {
    Challenge,
    Uno,
    LiarCard,
    SevenZero,
}

impl Tip {
    /// Its message, and its entry among the tips that were seen.
    pub fn id(self) -> &'static str {
        match self {
            Self::Challenge => "tip-challenge",
            Self::Uno => "tip-uno",
            Self::LiarCard => "tip-liar-card",
            Self::SevenZero => "tip-seven-zero",
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hint {
    /// With bold marks.
    pub text: String,
    /// The one that it points at.
    pub card: Option<Card>,
}

impl Perspective<'_> {
    pub fn tip(&self) -> Option<Tip> {
        let view = self.my_view()?;
        let rules = view.referee.rules();
        if !rules.has_claims() || self.round.around.remote.is_live || self.round.beat().is_some() {
            return None;
        }
        let is_my_turn = self.asked() == Next::Turn(view.me) && view.referee.phase() == Phase::Open;
        let applies = |tip: &Tip| match tip {
            Tip::Challenge => self.is_asked_about_a_claim(),
            Tip::Uno => is_my_turn && view.hand.len() == 2,
            Tip::LiarCard => is_my_turn && view.hand.iter().any(|&card| rules.is_liar_card(card)),
            Tip::SevenZero => {
                is_my_turn && view.hand.iter().any(|card| rules.power(card.face).moves_hands())
            }
        };
        self.round.around.tips_seen.complement().iter().find(applies)
    }

    fn is_asked_about_a_claim(&self) -> bool {
        self.doubters().is_some() && Some(self.asked()) == self.me.map(Next::Offer)
    }

    /// None while this seat has nothing to decide.
    pub fn hint(&self) -> Option<Hint> {
        let view = self.my_view()?;
        let is_my_turn = self.asked() == Next::Turn(view.me);
        if !is_my_turn && self.doubters().is_none() {
            return None;
        }
        let memory = self.round.memory(view.me);
        let mut dice = luck::of_answer(self.round.saved, self.asked());
        let action = advice(is_my_turn, &view, &memory, &mut dice);
        let card = match action {
            Some(Action::Play(_, card) | Action::Claim(_, card) | Action::Lay { card, .. }) => {
                Some(card)
            }
            _ => None,
        };
        let names = self.round.saved.names();
        let mut text = in_words(&Reading::new(&view, &memory), action, &names);
        // Taking the turn would make this claim stand.
        if let Some(now) = self.round.view(view.me).filter(|_| is_my_turn)
            && let Phase::Claimed { play, .. } = now.referee.phase()
        {
            let about_it = what_the_cards_say(&Reading::new(&now, &memory), play, &names);
            text = format!("{} {text}", words::sentences([about_it]));
        }
        Some(Hint { text, card })
    }
}

fn in_words(reading: &Reading, action: Option<Action>, names: &Names) -> String {
    let view = reading.view;
    let (what, why) = match (action, view.referee.phase()) {
        (Some(Action::Catch { of, .. }), _) => {
            (rich!("hint-catch"), say!("ruling-missed-uno", name = names.at(of)))
        }
        (action, Phase::Claimed { play, .. }) => (
            rich!(if action.is_some() { "hint-challenge" } else { "hint-believe" }),
            what_the_cards_say(reading, play, names),
        ),
        (Some(action @ (Action::Play(play, card) | Action::Claim(play, card))), _) => {
            let id = if action.is_lie(view.referee) { "hint-lie" } else { "hint-play" };
            let what = rich!(id, card = words::noted(card.into()), claim = words::noted(play.card));
            (what, why_play(reading, play, card, action.is_lie(view.referee), names))
        }
        (Some(Action::Lay { card, .. }), _) => {
            (rich!("hint-lay", card = words::noted(card.into())), say!("why-spare"))
        }
        (Some(Action::Challenge { of, .. }), phase) => {
            let why =
                if matches!(phase, Phase::Owed(_)) { "why-had-color" } else { "why-free-guess" };
            (rich!("hint-challenge-player", name = names.at(of)), say!(why, name = names.at(of)))
        }
        (Some(Action::Name(_, color)), _) if view.referee.is_roulette() => {
            (rich!("hint-name", color = words::color(color)), say!("why-roulette"))
        }
        (Some(Action::Name(_, color)), _) => (
            rich!("hint-name", color = words::color(color)),
            say!("why-long", color = words::color(color)),
        ),
        (_, Phase::Owed(_)) => (rich!("hint-take"), say!("why-take")),
        (action, _) => {
            let what = rich!(if matches!(action, Some(Action::Pass(_))) {
                "hint-pass"
            } else {
                "hint-draw"
            });
            match view.playable().next() {
                Some(card) => (what, say!("why-keep", card = words::noted(card.into()))),
                None => (what, say!("why-nothing-fits")),
            }
        }
    };
    words::sentences([what, why])
}

/// The plainest thing that is true of the play. The network gives no reasons of its own.
fn why_play(reading: &Reading, play: Play, card: Card, lie: bool, names: &Names) -> String {
    let view = reading.view;
    let next = view.referee.next(view.me);
    let color = play.card.color.unwrap_or(longest_color(view));
    let attacks = view.referee.rules().power_of(play.card).attacks();
    let is_smaller = |&seat: &Seat| usize::from(view.size(seat)) < view.hand.len() - 1;
    let gains_by_swap = play.card.card().is_some_and(|told| swap_gain(view, told) > 0.0);
    let swapped_with = view
        .referee
        .hand_brought_by(play, view.me)
        .filter(is_smaller)
        .filter(|_| gains_by_swap);
    let in_color = count_color(view.hand, color);
    let is_long_color = in_color > 1 && in_color == count_color(view.hand, longest_color(view));
    let reasons = [
        ("why-last", view.hand.len() == 1),
        ("why-swap", swapped_with.is_some()),
        ("why-attack", attacks && view.size(next) <= 3),
        ("why-unwatched", lie && reading.scrutiny() < 0.25),
        ("why-lie", lie),
        ("why-bluff-four", view.referee.is_barred(view.hand, card)),
        ("why-again", attacks && view.referee.next_player_after(play) == view.me),
        ("why-lacks", reading.holds_color(next, color, false) < 0.4),
        ("why-long", is_long_color),
        ("why-only", view.playable().all(|other| other == card)),
    ];
    let id = reasons
        .into_iter()
        .find(|&(_, holds)| holds)
        .map_or("why-spare", |(id, _)| id);
    let other = swapped_with.unwrap_or(next);
    say!(id, name = names.at(other), cards = view.size(other), color = words::color(color))
}

fn what_the_cards_say(reading: &Reading, claim: Play, names: &Names) -> String {
    let view = reading.view;
    let Some(card) = view.referee.rules().claimed_card(claim.card) else { return String::new() };
    let copies = view.referee.rules().deck().copies(card);
    let held = view.hand.iter().filter(|&&own| own == card).count();
    let id = match view.unseen_copies(card) {
        0 if held == usize::from(copies) => "cards-you-hold",
        0 => "cards-all-seen",
        _ if view.size(claim.by) == 0 => "cards-last",
        _ if reading.memory.hands[claim.by].holds(|known| known == card) > 0.9 => {
            "cards-seen-there"
        }
        _ if reading.held(claim.by, card) < 0.005 => "cards-not-there",
        _ => "cards-open",
    };
    say!(
        id,
        card = words::noted(card.into()),
        name = names.at(claim.by),
        copies = copies,
        unseen = view.unseen_copies(card)
    )
}
