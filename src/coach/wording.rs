//! Advice as sentences.

use super::doubt::Sign;
use super::{Advice, Doubt, Reason};
use crate::cards::Card;
use crate::dealer::{Action, View};
use crate::referee::{Phase, Referee, Seat};
use crate::words::{self, Names, rich, say};

impl Advice {
    /// With bold marks. `view` is the one that it was given for.
    pub fn in_words(&self, view: &View, names: &Names) -> String {
        words::sentences([self.what(view, names), self.why(view, names)])
    }

    fn what(&self, view: &View, names: &Names) -> String {
        let phase = view.referee.phase();
        match self.action {
            None => rich!("hint-believe"),
            Some(action @ (Action::Play(play, card) | Action::Claim(play, card))) => {
                let id = match (action.is_lie(view.referee), play.swap) {
                    (false, None) => "hint-play",
                    (false, Some(_)) => "hint-play-swap",
                    (true, None) => "hint-lie",
                    (true, Some(_)) => "hint-lie-swap",
                };
                let name = play.swap.map_or("", |seat| names.at(seat));
                rich!(
                    id,
                    card = words::noted(card.into()),
                    claim = words::noted(play.card),
                    name = name
                )
            }
            Some(Action::Lay { card, .. }) => rich!("hint-lay", card = words::noted(card.into())),
            Some(Action::Challenge { .. }) if matches!(phase, Phase::Claimed { .. }) => {
                rich!("hint-challenge")
            }
            Some(Action::Challenge { of, .. }) => {
                rich!("hint-challenge-player", name = names.at(of))
            }
            Some(Action::Catch { .. }) => rich!("hint-catch"),
            Some(Action::Name(_, color)) => rich!("hint-name", color = words::color(color)),
            Some(Action::Draw(_)) if matches!(phase, Phase::Owed(_)) => rich!("hint-take"),
            Some(Action::Draw(_)) => rich!("hint-draw"),
            Some(Action::Stop(_)) => rich!("hint-stop"),
            Some(Action::Pass(_) | Action::Uno(_) | Action::Stands) => rich!("hint-pass"),
        }
    }

    pub(super) fn why(&self, view: &View, names: &Names) -> String {
        let card = |card: Card| words::noted(card.into());
        match self.reason {
            Reason::Weighed(ref doubt) => {
                let weighing = Weighing { doubt, view, names };
                let challenges = matches!(self.action, Some(Action::Challenge { .. }));
                if challenges { weighing.for_a_challenge() } else { weighing.for_belief() }
            }
            Reason::MissedUno(seat) => say!("ruling-missed-uno", name = names.at(seat)),
            Reason::FreeGuess => say!("why-free-guess"),
            Reason::OnlyPartnersAreLeft => say!("why-partners"),
            Reason::GoesOut => say!("why-last"),
            Reason::PassesOn { cards } => say!("why-pass-on", cards = cards),
            Reason::TakesShorterHand { of, cards } => {
                say!("why-swap", name = names.at(of), cards = cards)
            }
            Reason::Sheds { cards } => say!("why-shed", cards = cards),
            Reason::Slows { seat, cards } => {
                say!("why-attack", name = names.at(seat), cards = cards)
            }
            Reason::PlaysAgain => say!("why-again"),
            Reason::Lacks { seat, color } => {
                say!("why-lacks", name = names.at(seat), color = words::color(color))
            }
            Reason::LongColor(color) => say!("why-long", color = words::color(color)),
            Reason::OnlyCard => say!("why-only"),
            Reason::Costliest => say!("why-costly"),
            Reason::MakesDraw(seat) => say!("why-draws", name = names.at(seat)),
            Reason::Keeps(kept) => say!("why-keep", card = card(kept)),
            Reason::OneFewer => say!("why-one-fewer"),
            Reason::Spare => say!("why-spare"),
            Reason::MustPlay => say!("why-must-play"),
            Reason::Unwatched(chance) => say!("why-unwatched", percent = percent(chance)),
            Reason::NothingToLose => say!("why-lie"),
            Reason::NothingFits => say!("why-nothing-fits"),
            Reason::WouldHurt(held) => say!("why-would-hurt", card = card(held)),
            Reason::ComesSoonest => say!("why-roulette"),
        }
    }
}

/// In fives, and never none or all: the estimate is no finer.
fn percent(chance: f32) -> u8 {
    5 * ((20.0 * chance).round() as u8).clamp(1, 19)
}

struct Weighing<'a> {
    doubt: &'a Doubt,
    view: &'a View<'a>,
    names: &'a Names,
}

impl Weighing<'_> {
    fn for_a_challenge(&self) -> String {
        let Doubt { of, chance_of_lie, if_believed, if_right, .. } = self.doubt;
        let name = self.names.at(*of);
        let percent = percent(*chance_of_lie);
        let risk = self.risk();
        let saved = cards_more(if_believed, if_right, self.view.me);
        let theirs = cards_more(if_right, if_believed, *of);
        match self.sign_of_a_lie() {
            Some(sign) => sign,
            None if if_believed.out().is_some() => say!("cards-last"),
            None if percent > 50 => say!("odds-likely", percent = percent),
            None if saved > 0 => say!("odds-saves", percent = percent, cards = saved, risk = risk),
            None if theirs > 0 => {
                say!("odds-sets-back", percent = percent, name = name, cards = theirs, risk = risk)
            }
            None => say!("odds-enough", percent = percent),
        }
    }

    fn for_belief(&self) -> String {
        let percent = percent(self.doubt.chance_of_lie);
        if self.doubt.helps(self.view.me) {
            let id =
                if self.doubt.chance_of_lie < 1.0 { "stands-either-way" } else { "stands-a-lie" };
            return say!(id, benefit = self.benefit());
        }
        match self.doubt.sign {
            Sign::SeenInThatHand => say!("cards-seen-there", card = self.claimed()),
            _ if percent < 50 => say!("odds-unlikely", percent = percent, risk = self.risk()),
            _ => say!("odds-too-low", percent = percent, risk = self.risk()),
        }
    }

    /// The cards that a wrong challenge costs.
    fn risk(&self) -> u8 {
        cards_more(&self.doubt.if_wrong, &self.doubt.if_believed, self.view.me)
    }

    fn sign_of_a_lie(&self) -> Option<String> {
        let id = match self.doubt.sign {
            Sign::AllHeld => "cards-you-hold",
            Sign::AllSeen => "cards-all-seen",
            Sign::HardlyInThatHand if self.doubt.chance_of_lie > 0.5 => "cards-not-there",
            _ => return None,
        };
        let rules = self.view.referee.rules();
        let Phase::Claimed { play, .. } = self.view.referee.phase() else { return None };
        let copies = rules.deck().copies(rules.claimed_card(play.card)?);
        Some(say!(id, card = self.claimed(), copies = copies, name = self.names.at(self.doubt.of)))
    }

    fn claimed(&self) -> String {
        let Phase::Claimed { play, .. } = self.view.referee.phase() else { return String::new() };
        play.card
            .card()
            .map(|card| words::noted(card.into()))
            .unwrap_or_default()
    }

    /// What believing brings that catching a lie would not.
    fn benefit(&self) -> String {
        let Doubt { if_believed, if_right, .. } = self.doubt;
        let me = self.view.me;
        let size = |seat| if_believed.hand_size(seat).unwrap_or(0);
        let grows_most = self
            .view
            .opponents()
            .max_by_key(|&seat| cards_more(if_believed, if_right, seat));
        let burdened = grows_most.filter(|&seat| cards_more(if_believed, if_right, seat) > 0);
        let relieved = self
            .view
            .partners
            .iter()
            .find(|&seat| cards_more(if_right, if_believed, seat) > 0);
        if if_believed.out().is_some() {
            say!("benefit-win")
        } else if cards_more(if_right, if_believed, me) > 0 {
            say!("benefit-fewer", cards = size(me))
        } else if let Some(seat) = burdened.or(relieved) {
            say!("benefit-leaves", name = self.names.at(seat), cards = size(seat))
        } else if let Some(seat) = if_right.turn().filter(|_| if_believed.turn() != Some(me)) {
            say!("benefit-skips", name = self.names.at(seat))
        } else {
            say!("benefit-turn")
        }
    }
}

/// How many more the seat holds in one round than in the other, or 0.
fn cards_more(one: &Referee, other: &Referee, seat: Seat) -> u8 {
    one.hand_size(seat)
        .unwrap_or(0)
        .saturating_sub(other.hand_size(seat).unwrap_or(0))
}
