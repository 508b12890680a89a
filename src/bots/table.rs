//! A table of bots alone, playing through the same dealer and arbiter as the app.

use super::{Bot, Dice, Memory};
use crate::dealer::{Action, Arbiter, BadDeal, Deal, Dealer, Next, View};
use crate::game::Dealt;
use crate::referee::{Move, Phase, Rules, Ruling, Seat, Seats, Teams};
use rand::SeedableRng;
use rand::seq::SliceRandom;

const MOST_TURNS: u32 = 2_000;
/// Bots forget what they have learned of each other after this many rounds, about a game to 500.
const ROUNDS_IN_A_GAME: u64 = 10;

pub struct BotTable {
    rules: Rules,
    bots: Vec<Bot>,
    teams: Teams,
    memories: Vec<Memory>,
    dice: Dice,
    rounds: u64,
    ruling: Ruling,
}

pub struct Played {
    pub dealt: Dealt,
    pub cards: Dealer,
    pub turns: u32,
}

impl BotTable {
    pub fn new(rules: Rules, bots: Vec<Bot>, seed: u64) -> Self {
        Self {
            rules,
            teams: Teams::default(),
            memories: Vec::new(),
            bots,
            dice: Dice::seed_from_u64(seed),
            rounds: 0,
            ruling: Ruling::new(),
        }
    }

    pub fn with_teams(mut self, teams: &[Seats]) -> Self {
        self.teams = Teams::of(teams.iter().copied());
        self
    }

    pub fn play_round(&mut self) -> Result<Played, BadDeal> {
        self.play_round_with(MOST_TURNS, Bot::answer)
    }

    /// `answer` is asked in each bot's place.
    pub fn play_round_with(
        &mut self,
        most_turns: u32,
        mut answer: impl FnMut(Bot, Next, &View, &Memory, &mut Dice) -> Option<Action>,
    ) -> Result<Played, BadDeal> {
        let (deal, mut cards) = self.deal()?;
        let mut dealt = Dealt {
            deal,
            teams: self.teams,
            actions: Vec::with_capacity(128),
            reshuffles: Vec::new(),
        };
        let mut arbiter = Arbiter::default();
        let mut turns = 0;
        let watched = self.bots.iter().any(|bot| bot.remembers());
        while turns < most_turns {
            let action = match arbiter.next(cards.referee(), Seats::NONE) {
                Next::Over => break,
                Next::Stands => Action::Stands,
                asked @ (Next::Call(seat) | Next::Offer(seat) | Next::Turn(seat)) => {
                    let bot = self.bots[seat.index()];
                    let memory = &self.memories[seat.index()];
                    let view = cards.view(seat);
                    let Some(action) = answer(bot, asked, &view, memory, &mut self.dice) else {
                        arbiter.decline(asked);
                        continue;
                    };
                    cards.with_both_sides(action)
                }
            };
            turns += u32::from(begins_turn(action, cards.referee().phase()));
            self.ruling.clear();
            let acted = cards.act(action, &mut self.ruling, &mut |discards| {
                discards.shuffle(&mut self.dice);
                dealt.reshuffles.push(discards.clone());
            });
            let made = acted.map_err(BadDeal::Refused)?;
            if watched {
                self.observe(&cards, made);
            }
            arbiter.note(action);
            dealt.actions.push(action);
        }
        Ok(Played { dealt, cards, turns })
    }

    fn deal(&mut self) -> Result<(Deal, Dealer), BadDeal> {
        let seats = self.bots.len();
        let most = self.rules.deck().most_players();
        let mut deal =
            Deal::shuffled(self.rules, seats, &mut self.dice).ok_or(BadDeal::Players { most })?;
        let first = (self.rounds % seats as u64) as usize;
        if deal.needs_color(self.rules) {
            let hand = deal.hand(self.rules, first.into());
            deal.color =
                Some(self.bots[first].first_color(&hand, deal.side(self.rules), &mut self.dice));
        }
        if self.rounds.is_multiple_of(ROUNDS_IN_A_GAME) {
            self.memories = vec![Memory::default(); seats];
        }
        self.rounds += 1;
        self.ruling.clear();
        let cards = Dealer::new(
            self.rules,
            Seat::from((first + seats - 1) % seats),
            &deal,
            &mut self.ruling,
        )?;
        self.observe(&cards, Move::Start(deal.first_card()));
        Ok((deal, cards.with_teams(self.teams)))
    }

    fn observe(&mut self, cards: &Dealer, made: Move) {
        for (seat, _) in self.bots.iter().enumerate().filter(|(_, bot)| bot.remembers()) {
            self.memories[seat].observe(&cards.view(seat.into()), made, &self.ruling);
        }
    }
}

/// Drawing and then playing is one turn, and taking a penalty is none.
fn begins_turn(action: Action, phase: Phase) -> bool {
    match action {
        Action::Play(..) | Action::Claim(..) => {
            !matches!(phase, Phase::Drawn { .. } | Phase::Adding(_))
        }
        Action::Draw(_) => matches!(phase, Phase::Open),
        _ => false,
    }
}
