use super::{Action, Dice, Error, Event, Rules, View};
use crate::bots::Memory;
use crate::dealer::{self, Arbiter, Deal, Dealer, Next};
use crate::game::Dealt;
use crate::referee::{self, Move, Phase, Refusal, Ruling, Seat, Seats, Step, Teams};
use crate::words::{self, Names, say};
use rand::seq::SliceRandom;

/// What each seat has gathered. None where nobody would ask for it.
pub(super) type Memories = Vec<Option<Box<Memory>>>;

/// One round with all its cards. It asks one seat at a time, also for what happens out of turn.
#[derive(Clone, Debug)]
pub struct Round {
    pub(crate) dealt: Dealt,
    pub(crate) cards: Dealer,
    pub(crate) turns: u32,
    pub(super) asked: Next,
    /// The first card is a wild. Until it has its color, the cards lie as under any color.
    pub(crate) awaits_first_color: bool,
    pub(super) history: Vec<Event>,
    pub(super) memories: Memories,
    pub(super) dice: Dice,
    arbiter: Arbiter,
    ruling: Ruling,
}

impl Round {
    /// Shuffles and deals. The last seat is the dealer.
    pub fn deal(rules: &Rules, seats: usize, seed: u64) -> Result<Self, Error> {
        rules.check_seats(seats)?;
        let memories = vec![Some(Box::default()); seats];
        Self::shuffled(rules.rules, (seats - 1).into(), Teams::default(), memories, Dice::new(seed))
    }

    /// The seat that has to choose now. None once the round is over.
    pub fn waiting_for(&self) -> Option<usize> {
        match self.asked {
            Next::Call(seat) | Next::Offer(seat) | Next::Turn(seat) => Some(seat.index()),
            Next::Stands | Next::Over => None,
        }
    }

    /// Fails if there is no such seat.
    pub fn view(&self, seat: usize) -> Result<View<'_>, Error> {
        if seat >= self.cards.referee().seats() {
            return Err(self.refused(Refusal::NoSuchSeat));
        }
        Ok(View { round: self, seen: self.cards.view(seat.into()) })
    }

    /// Carries out the choice of the seat that it is waiting for. A refused one changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Error> {
        let seat = Seat::from(self.waiting_for().ok_or_else(|| self.refused(Refusal::RoundOver))?);
        match action.0 {
            Some(action) if action.by() != Some(seat) => {
                return Err(self.refused(Refusal::NotYourTurn(seat)));
            }
            Some(dealer::Action::Name(_, color)) if self.awaits_first_color => {
                self.begin(Deal { color: Some(color), ..self.dealt.deal.clone() })?;
            }
            _ if self.awaits_first_color => return Err(self.refused(Refusal::NotNamed)),
            Some(dealer::Action::Uno(_)) if self.cards.referee().has_called(seat) => {
                return Err(self.refused(Refusal::CalledInTime(seat)));
            }
            Some(action) => self.carry_out(action)?,
            None if self.asked == Next::Turn(seat) => {
                return Err(Error::new(say!("engine-must-act")));
            }
            None => self.arbiter.decline(self.asked),
        }
        self.move_on()
    }

    /// The seats that won, with their partners. None have until the round is over.
    pub fn winners(&self) -> Vec<usize> {
        self.winning_seats().iter().map(Seat::index).collect()
    }

    /// The turns so far. Drawing and then playing is one, and taking a penalty is none.
    pub fn turns(&self) -> usize {
        self.turns as usize
    }

    pub(crate) fn winning_seats(&self) -> Seats {
        let referee = self.cards.referee();
        let out = referee.out().unwrap_or_default();
        let partners = out.iter().flat_map(|seat| referee.teams().partners_of(seat).iter());
        out.iter().chain(partners).collect()
    }

    /// There is one memory for each seat.
    pub(super) fn shuffled(
        rules: referee::Rules,
        dealer: Seat,
        teams: Teams,
        memories: Memories,
        mut dice: Dice,
    ) -> Result<Self, Error> {
        let too_many = dealer::BadDeal::Players { most: rules.deck().most_players() };
        let deal = Deal::shuffled(rules, memories.len(), &mut dice.0);
        let mut deal = deal.ok_or_else(|| Error::of_deal(too_many))?;
        let awaits_first_color = deal.needs_color(rules);
        if awaits_first_color {
            deal.color = deal.side(rules).colors().first().copied();
        }
        let actions = Vec::with_capacity(128);
        let dealt = Dealt { deal, teams, actions, reshuffles: Vec::new() };
        let mut round = Self::of(rules, dealer, dealt, memories, dice)?;
        if awaits_first_color {
            round.awaits_first_color = true;
            round.asked = Next::Turn(round.cards.referee().next(dealer));
        } else {
            round.observe_the_start();
            round.move_on()?;
        }
        Ok(round)
    }

    /// The round as far as it was played.
    pub(super) fn resumed(
        rules: referee::Rules,
        dealer: Seat,
        dealt: &Dealt,
        dice: Dice,
    ) -> Option<Self> {
        let memories = vec![Some(Box::default()); dealt.deal.hands.len()];
        let mut round = Self::of(rules, dealer, dealt.clone(), memories, dice).ok()?;
        dealt.replay(rules, dealer, |step| {
            let phase = round.cards.referee().phase();
            round.cards.clone_from(step.cards);
            round.ruling = step.ruling.into();
            match step.action {
                Some(action) => round.note(action, step.made, phase),
                None => round.observe_the_start(),
            }
        })?;
        round.move_on().ok()?;
        Some(round)
    }

    /// The cards lie as they were dealt, and nobody has looked at them yet.
    fn of(
        rules: referee::Rules,
        dealer: Seat,
        dealt: Dealt,
        memories: Memories,
        dice: Dice,
    ) -> Result<Self, Error> {
        let mut ruling = Ruling::new();
        let cards = Dealer::new(rules, dealer, &dealt.deal, &mut ruling).map_err(Error::of_deal)?;
        Ok(Self {
            cards: cards.with_teams(dealt.teams),
            dealt,
            turns: 0,
            asked: Next::Over,
            awaits_first_color: false,
            history: Vec::with_capacity(128),
            memories,
            dice,
            arbiter: Arbiter::default(),
            ruling,
        })
    }

    /// Deals again, now that the first card has its color.
    fn begin(&mut self, deal: Deal) -> Result<(), Error> {
        let referee = self.cards.referee();
        let dealt = Dealt { deal, ..self.dealt.clone() };
        let begun =
            Self::of(referee.rules(), referee.dealer(), dealt, Vec::new(), self.dice.clone())?;
        *self = Self { memories: std::mem::take(&mut self.memories), ..begun };
        self.observe_the_start();
        Ok(())
    }

    fn observe_the_start(&mut self) {
        let start = Move::Start(self.dealt.deal.first_card());
        observe(&mut self.memories, &self.cards, start, &self.ruling);
    }

    /// Lets a claim stand that nobody has challenged, and finds who is asked next.
    fn move_on(&mut self) -> Result<(), Error> {
        self.asked = self.arbiter.next(self.cards.referee(), Seats::NONE);
        if self.asked == Next::Stands {
            self.carry_out(dealer::Action::Stands)?;
            self.asked = self.arbiter.next(self.cards.referee(), Seats::NONE);
        }
        Ok(())
    }

    fn carry_out(&mut self, action: dealer::Action) -> Result<(), Error> {
        let action = self.cards.with_both_sides(action);
        let phase = self.cards.referee().phase();
        self.ruling.clear();
        let acted = self.cards.act(action, &mut self.ruling, &mut |discards| {
            discards.shuffle(&mut self.dice.0);
            self.dealt.reshuffles.push(discards.clone());
        });
        let made = acted.map_err(|refusal| self.refused(refusal))?;
        self.dealt.actions.push(action);
        self.note(action, made, phase);
        Ok(())
    }

    /// `phase` is the one in which the action was made.
    fn note(&mut self, action: dealer::Action, made: Move, phase: Phase) {
        self.turns += u32::from(begins_turn(action, phase));
        self.history.extend(Event::new(action.by(), made, &self.ruling));
        self.arbiter.note(action);
        observe(&mut self.memories, &self.cards, made, &self.ruling);
    }

    fn refused(&self, refusal: Refusal) -> Error {
        let name = |seat: Seat| say!("engine-seat", number = seat.index());
        let names = Names(self.cards.referee().all_seats().map(name).collect());
        Error::new(words::refusal(refusal, &names))
    }
}

fn observe(memories: &mut Memories, cards: &Dealer, made: Move, ruling: &[Step]) {
    for (seat, memory) in memories.iter_mut().enumerate() {
        if let Some(memory) = memory {
            memory.observe(&cards.view(seat.into()), made, ruling);
        }
    }
}

fn begins_turn(action: dealer::Action, phase: Phase) -> bool {
    match action {
        dealer::Action::Play(..) | dealer::Action::Claim(..) => {
            !matches!(phase, Phase::Drawn { .. } | Phase::Adding(_))
        }
        dealer::Action::Draw(_) => matches!(phase, Phase::Open),
        _ => false,
    }
}
