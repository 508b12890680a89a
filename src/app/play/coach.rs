//! A first game's tips, and hints: what `hard` would do from this seat's view, and why.

use crate::app::App;
use crate::bots::hard::{Reading, advice};
use crate::bots::{count_color, longest_color, swap_gain};
use crate::cards::Card;
use crate::dealer::{Action, Next, View};
use crate::referee::{Phase, Play};
use crate::words::{self, Names, rich, say};

impl App {
    /// Each is shown until the person has once acted on it.
    pub(super) fn tip(&self) -> Option<&'static str> {
        let view = self
            .cards()
            .zip(self.holder())
            .map(|(cards, me)| cards.view(me))
            .filter(|view| view.referee.rules().has_claims() && !self.is_live())?;
        let my_turn = self.asked_here() == Next::Turn(view.me) && view.referee.phase() == Phase::Open;
        let tips = [
            ("tip-challenge", self.claimant().is_some() && self.asked_here() == Next::Offer(view.me)),
            ("tip-uno", my_turn && view.hand.len() == 2),
            ("tip-liar-card", my_turn && view.hand.iter().any(|card| view.referee.rules().is_liar_card(*card))),
            (
                "tip-seven-zero",
                my_turn && view.hand.iter().any(|card| view.referee.rules().power(card.face).moves_hands()),
            ),
        ];
        tips.into_iter()
            .find(|&(tip, applies)| applies && !self.library.tips_seen.iter().any(|seen| seen == tip))
            .map(|(tip, _)| tip)
    }

    pub(super) fn learn_tip(&mut self) {
        self.library.tips_seen.extend(self.tip().map(str::to_owned));
    }

    pub(super) fn give_hint(&mut self) {
        let (mut dice, names, asked) = (self.dice(), self.names(), self.asked_here());
        let view = self.cards().zip(self.holder()).map(|(cards, me)| cards.view(me));
        let to_answer =
            |view: &View| asked == Next::Turn(view.me) || (asked == Next::Offer(view.me) && self.claimant().is_some());
        let Some(view) = view.filter(to_answer) else { return self.tell(say!("hint-not-now")) };
        let memory = self.memory(view.me);
        let (reading, action) =
            (Reading::new(&view, &memory), advice(asked == Next::Turn(view.me), &view, &memory, &mut dice));
        let card = match action {
            Some(Action::Play(_, card) | Action::Claim(_, card) | Action::Lay { card, .. }) => Some(card),
            _ => None,
        };
        self.play.own.hint = Some((hint(&reading, action, &names), card));
        self.play.own.choice = None;
        self.hold();
    }
}

fn hint(reading: &Reading, action: Option<Action>, names: &Names) -> String {
    let view = reading.view;
    let (what, why) = match (action, view.referee.phase()) {
        (Some(Action::Catch { of, .. }), _) => (rich!("hint-catch"), say!("ruling-missed-uno", name = names.at(of))),
        (action, Phase::Claimed { play, .. }) => (
            rich!(if action.is_some() { "hint-challenge" } else { "hint-believe" }),
            what_the_cards_say(reading, play, names),
        ),
        (Some(action @ (Action::Play(play, card) | Action::Claim(play, card))), _) => {
            let id = if action.is_lie(view.referee) { "hint-lie" } else { "hint-play" };
            let what = rich!(id, card = words::noted(card.into()), claim = words::noted(play.card));
            (what, why_play(reading, play, card, action.is_lie(view.referee), names))
        }
        (Some(Action::Lay { card, .. }), _) => (rich!("hint-lay", card = words::noted(card.into())), say!("why-spare")),
        (Some(Action::Challenge { of, .. }), phase) => {
            let why = if matches!(phase, Phase::Owed(_)) { "why-had-color" } else { "why-free-guess" };
            (rich!("hint-challenge-player", name = names.at(of)), say!(why, name = names.at(of)))
        }
        (Some(Action::Name(_, color)), _) => {
            (rich!("hint-name", color = words::color(color)), say!("why-long", color = words::color(color)))
        }
        (_, Phase::Owed(_)) => (rich!("hint-take"), say!("why-take")),
        (action, _) => {
            let what = rich!(if matches!(action, Some(Action::Pass(_))) { "hint-pass" } else { "hint-draw" });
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
    let (next, color) = (view.referee.next(view.me), play.card.color.unwrap_or(longest_color(view.hand)));
    let attacks = view.referee.rules().power_of(play.card).attacks();
    let id = match () {
        _ if view.hand.len() == 1 => "why-last",
        _ if play.card.card().is_some_and(|told| swap_gain(view, told) > 0.0)
            && play.swap.is_none_or(|seat| usize::from(view.size(seat)) < view.hand.len() - 1) =>
        {
            "why-swap"
        }
        _ if attacks && view.size(next) <= 3 => "why-attack",
        _ if lie && reading.scrutiny() < 0.25 => "why-unwatched",
        _ if lie => "why-lie",
        _ if view.referee.is_barred(view.hand, card) => "why-bluff-four",
        _ if attacks && view.referee.seats() == 2 => "why-again",
        _ if reading.holds_color(next, color, false) < 0.4 => "why-lacks",
        _ if count_color(view.hand, color) > 1
            && count_color(view.hand, color) == count_color(view.hand, longest_color(view.hand)) =>
        {
            "why-long"
        }
        _ if view.playable().all(|other| other == card) => "why-only",
        _ => "why-spare",
    };
    let other =
        play.swap.filter(|_| id == "why-swap").or(view.others().last().filter(|_| id == "why-swap")).unwrap_or(next);
    say!(id, name = names.at(other), cards = view.size(other), color = words::color(color))
}

fn what_the_cards_say(reading: &Reading, claim: Play, names: &Names) -> String {
    let view = reading.view;
    let Some(card) = view.referee.rules().claimed_card(claim.card) else { return String::new() };
    let (copies, held) =
        (view.referee.rules().deck().copies(card), view.hand.iter().filter(|&&own| own == card).count());
    let id = match view.unseen_copies(card) {
        0 if held == usize::from(copies) => "cards-you-hold",
        0 => "cards-all-seen",
        _ if view.size(claim.by) == 0 => "cards-last",
        _ if reading.memory.hands[claim.by].holds(|known| known == card) > 0.9 => "cards-seen-there",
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
