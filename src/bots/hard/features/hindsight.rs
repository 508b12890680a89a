//! What only the judge is told: every hand, and who the opponents are.

use super::state::{self, HOLDING_INPUTS, add_holding};
use super::{Features, List, Scene, doubts};
use crate::bots::hard::holding::{Held, Holding};
use crate::bots::{Bot, Level};
use crate::dealer::Dealer;
use crate::referee::{Phase, Seat};

/// Of the players after the next, so many are told apart.
const SEATS_AHEAD: usize = 3;
const SEAT_INPUTS: usize = HOLDING_INPUTS + 4;
pub const INPUTS: usize = 3 * SEAT_INPUTS + doubts::CLAIM_INPUTS + 3 * SEATS_AHEAD + 20;

impl Scene<'_> {
    /// These go with the [state's](Self::of_state). `rival` is what the opponents are taken for.
    pub fn of_hindsight(&self, cards: &Dealer, rival: Bot) -> Features {
        let view = self.reading.view;
        let referee = view.referee;
        let mut list = List::from(state::INPUTS);
        for seat in self.seats_that_matter() {
            list.part(SEAT_INPUTS, |list| {
                if let Some(seat) = seat {
                    self.add_open_hand(list, cards, seat);
                }
            });
        }
        list.part(3 * SEATS_AHEAD, |list| {
            for seat in view.others().skip(1).take(SEATS_AHEAD) {
                let hand = cards.view(seat).hand;
                let share = |count: usize| 2.0 * count as f32 / hand.len().max(1).pow(2) as f32;
                list.number(share(hand.iter().filter(|card| card.face.is_wild()).count()) * 2.0);
                list.number(share(
                    hand.iter().filter(|card| card.color == referee.color()).count(),
                ));
                list.number(share(hand.iter().filter(|card| !card.face.is_number()).count()));
            }
        });
        list.part(doubts::CLAIM_INPUTS, |list| self.add_open_claim(list));
        let turn = referee.turn().unwrap_or(view.me);
        list.flag(turn == view.me);
        list.some_of(view.others().position(|seat| seat == turn).map_or(0, |place| place + 1), 5);
        list.flag(view.playable().next().is_some());
        let claimant = match referee.phase() {
            Phase::Claimed { play, .. } => Some(play.by),
            Phase::Owed(owed) if owed.may_challenge => Some(owed.by),
            _ => None,
        };
        let liar = claimant.filter(|&seat| cards.is_bluffing(seat));
        list.flag(liar == Some(view.me));
        list.flag(liar.is_some_and(|seat| seat != view.me));
        list.number(claimant.map_or(0.0, |seat| 2.0 / f32::from(1 + view.size(seat))));
        let is_false = |seat| cards.view(seat).open.is_some_and(|card| referee.is_false_lay(card));
        let is_laying = matches!(referee.phase(), Phase::WildChallenge(_));
        list.count(view.others().filter(|&seat| is_laying && is_false(seat)).count(), 1.0);
        list.flag(is_laying && is_false(view.me));
        add_rival(&mut list, rival);
        list.features
    }

    fn add_open_hand(&self, list: &mut List, cards: &Dealer, seat: Seat) {
        let theirs = cards.view(seat);
        let holding = Holding::of(&Held::all(&theirs, &self.reading.memory.stakes));
        let top = theirs.referee.top().unwrap_or_default();
        add_holding(list, &holding, top);
        list.flag(holding.left_after_run(top) < holding.cards);
        let suits = || holding.colors.iter().zip(&self.holding.colors);
        list.count(
            suits()
                .filter(|(theirs, own)| theirs.cards > 0 && own.cards == 0)
                .count(),
            2.0,
        );
        list.count(
            suits()
                .filter(|(theirs, own)| theirs.cards == 0 && own.cards > 0)
                .count(),
            2.0,
        );
        let shared = suits().filter(|(theirs, _)| theirs.cards > 0).map(|(_, own)| own.cards);
        list.number(shared.sum::<usize>() as f32 / self.holding.cards.max(1) as f32);
    }
}

fn add_rival(list: &mut List, rival: Bot) {
    match rival {
        Bot::Level(level, _) => list.one_of(level as usize, 4),
        Bot::Character(character) => list.one_of(character.profile().level as usize, 4),
        Bot::Style { lies, doubts } => {
            list.one_of(Level::Hard as usize + 1, 4);
            list.count(lies, 100.0);
            list.count(doubts, 100.0);
        }
    }
}
