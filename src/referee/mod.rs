//! The rules, decided from what a bystander sees.
//!
//! There is one state for every kind of round. The turn, the top card and each hand size are each
//! known or not, and a check runs when what it needs is known. The few rules that need a hand are
//! in `hand_rules`, for the dealer to ask.

mod challenge;
mod claims;
mod correction;
mod counted;
mod effect;
mod games;
mod hand_rules;
mod hands;
mod implied;
mod jump_in;
mod knockout;
mod matching;
mod moves;
mod naming;
mod options;
mod penalty;
mod phase;
mod refusal;
mod reseating;
mod ring;
mod rule;
mod rules;
mod ruling;
mod seat;
mod sides;
mod start;
mod teams;
mod turn;
mod uno;
mod wild_challenge;

pub use counted::Uncounted;
pub use games::Power;
pub use matching::{Demand, Match};
pub use moves::{Evidence, Move, Play, Verdict};
pub use options::{FirstCard, HouseRule, LastCard, OwnRule, SevenZero, Stacking, Switch};
pub use phase::{Owed, Phase, WildChallenge};
pub use refusal::Refusal;
pub use ring::Ring;
pub use rule::{Rule, Standing};
pub use rules::Rules;
pub use ruling::{Effect, Ruling, Step};
pub use seat::{BySeat, Direction, MOST_SEATS, Seat, Seats};
pub use teams::Teams;

use crate::cards::{Color, DeckSide, Face, Noted};
use hands::Hand;
use jump_in::Cancelable;

type Judged = Result<(), Refusal>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Referee {
    rules: Rules,
    ring: Ring,
    /// With those who have left.
    has_played: Seats,
    knocked_out: Seats,
    teams: Teams,
    dealer: Seat,
    direction: Direction,
    side: DeckSide,
    /// None in a loose round. It keeps its last value once the round is over.
    turn: Option<Seat>,
    top: Option<Noted>,
    hands: BySeat<Hand>,
    /// Cards drawn for action cards and penalties.
    drawn: BySeat<u16>,
    called: Seats,
    /// Holds one card, has not called, and no turn has begun since.
    catchable: Seats,
    phase: Phase,
    cancelable: Option<Cancelable>,
    /// In a loose round, the stack that the next claim or challenge answers.
    told_stack: u8,
    /// What a stack still has to be answered like, once a Reverse or a Skip has covered it.
    last_draw_card: Option<Face>,
    uncounted: Option<Uncounted>,
}

impl Referee {
    pub fn new(rules: Rules, seats: usize, dealer: Seat) -> Self {
        let ring = Ring::of(seats);
        Self {
            rules,
            ring,
            has_played: ring.taken(),
            dealer,
            direction: Direction::Clockwise,
            turn: None,
            top: None,
            hands: BySeat::from_fn(Hand::dealt_to),
            drawn: BySeat::default(),
            called: Seats::NONE,
            catchable: Seats::NONE,
            phase: Phase::Fresh,
            cancelable: None,
            told_stack: 0,
            last_draw_card: None,
            uncounted: None,
            knocked_out: Seats::NONE,
            teams: Teams::default(),
            side: DeckSide::Light,
        }
    }

    pub fn with_teams(self, teams: Teams) -> Self {
        Self { teams, ..self }
    }

    pub fn teams(&self) -> Teams {
        self.teams
    }

    /// Judges a move, with whatever it implies, and adds what follows to `ruling`. A refused move
    /// changes nothing.
    pub fn apply(&mut self, made: Move, ruling: &mut Ruling) -> Judged {
        let may_be_named = match made {
            Move::Seats(ring) => ring.taken(),
            // The dealer may have left since the deal, and the winner since the last card.
            Move::Dealer(_) | Move::Out(_) => self.has_played,
            _ => self.ring.taken(),
        };
        if !made.is_within(may_be_named) {
            return Err(Refusal::NoSuchSeat);
        }
        self.check_still_in(made)?;
        let before = *self;
        let steps = ruling.len();
        self.judge_in_full(made, ruling).inspect_err(|_| {
            *self = before;
            ruling.truncate(steps);
        })
    }

    /// The same for a dealt round, in which nothing goes without saying.
    pub fn apply_alone(&mut self, made: Move, ruling: &mut Ruling) -> Judged {
        if !made.is_within(self.ring.taken()) {
            return Err(Refusal::NoSuchSeat);
        }
        self.check_still_in(made)?;
        if self.implied_by(made).is_some() {
            self.preview(made).and(Err(Refusal::StillOpen))
        } else {
            // A single judgement refuses before it changes anything.
            self.judge(made, ruling)
        }
    }

    fn check_still_in(&self, made: Move) -> Judged {
        let names = |seat: Seat| made.reseated(|other| (other != seat).then_some(other)).is_none();
        match self.knocked_out.iter().find(|&seat| names(seat)) {
            Some(seat) if !made.changes_the_table() => Err(Refusal::IsKnockedOut(seat)),
            _ => Ok(()),
        }
    }

    /// What `apply` would answer.
    pub fn preview(&self, made: Move) -> Result<Ruling, Refusal> {
        let mut ruling = Ruling::new();
        let mut trial = *self;
        trial.apply(made, &mut ruling)?;
        Ok(ruling)
    }

    fn judge_in_full(&mut self, made: Move, out: &mut Ruling) -> Judged {
        if made.is_aside() {
            self.note_aside(made, out)?;
            self.go_on_after_knockouts(out);
            return Ok(());
        }
        let needs_no_rules =
            matches!(made, Move::Reverse | Move::Swap(..) | Move::Rotate | Move::Out(_));
        if !self.rules.is_refereed() && !needs_no_rules {
            return Err(Refusal::NotRefereed);
        }
        if let Move::Out(seats) = made {
            return self.go_out(seats, out);
        }
        if self.phase == Phase::Fresh
            && !matches!(made, Move::Start(_) | Move::Counts(_) | Move::Follow(_))
        {
            self.unfollow();
        }
        while let Some(implied) = self.implied_by(made) {
            self.judge(implied, out)?;
        }
        // What went without saying may have knocked someone out.
        if matches!(made, Move::KnockOut(seat) if self.knocked_out.contains(seat)) {
            return Ok(());
        }
        self.check_still_in(made)?;
        self.judge(made, out)?;
        self.told_stack = if let Move::Stack(cards) = made { cards } else { 0 };
        Ok(())
    }

    fn judge(&mut self, made: Move, out: &mut Ruling) -> Judged {
        match made {
            Move::Takes(_, cards) | Move::Sheds(_, cards) => self.count(made, cards, out)?,
            Move::Uno(_) => self.hand_to_its_rule(made, out)?,
            _ => {
                let uncounted = self.uncounted.take();
                self.hand_to_its_rule(made, out)
                    .inspect_err(|_| self.uncounted = uncounted)?;
            }
        }
        self.go_on_after_knockouts(out);
        Ok(())
    }

    fn hand_to_its_rule(&mut self, made: Move, out: &mut Ruling) -> Judged {
        if let Phase::Over { by_counts, .. } = self.phase
            && !(by_counts && made == Move::Unfollow)
        {
            return Err(Refusal::RoundOver);
        }
        match made {
            Move::Start(card) => self.start(card, out),
            Move::Play(play) => self.play(play, false, out),
            Move::Claim(play) => self.play(play, true, out),
            Move::Challenge { by, of, evidence } => self.challenge(by, of, evidence, out),
            Move::Stands => self.stands(out),
            Move::Draw(by) => self.draw(by, out),
            Move::Pass(by) => self.pass(by, out),
            Move::Uno(by) => self.call_uno(by, out),
            Move::Catch { by, of } => self.catch(by, of, out),
            Move::Lay { by, named } => self.lay(by, named),
            Move::Stop(by) => self.stop(by, out),
            Move::Name(by, color) => self.name_color(by, color, out),
            _ => self.correct(made, out),
        }
    }

    fn rule(&self, out: &mut Ruling, effect: Effect, rule: Rule) {
        let rule = self.rules.cited(rule);
        out.push(Step { effect, rule, standing: rule.standing(self.rules) });
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many are at the table.
    pub fn seats(&self) -> usize {
        self.ring.taken().len()
    }

    /// Those at the table, by number. After a change of seats that is not their order.
    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.ring.taken().iter()
    }

    pub fn ring(&self) -> Ring {
        self.ring
    }

    pub fn is_seated(&self, seat: Seat) -> bool {
        self.ring.taken().contains(seat)
    }

    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn next(&self, seat: Seat) -> Seat {
        self.neighbor(seat, self.direction)
    }

    pub fn previous(&self, seat: Seat) -> Seat {
        self.neighbor(seat, self.direction.flipped())
    }

    /// It passes over those who are knocked out.
    pub fn neighbor(&self, mut seat: Seat, direction: Direction) -> Seat {
        for _ in 0..self.seats() {
            seat = self.ring.neighbor(seat, direction);
            if !self.knocked_out.contains(seat) {
                break;
            }
        }
        seat
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_followed(&self) -> bool {
        self.turn.is_some()
    }

    /// None in a loose round, and once the round is over.
    pub fn turn(&self) -> Option<Seat> {
        self.turn.filter(|_| self.out().is_none())
    }

    pub fn top(&self) -> Option<Noted> {
        self.top
    }

    /// The color in force.
    pub fn color(&self) -> Option<Color> {
        self.top.and_then(|top| top.color)
    }

    /// Who won the round, once it is over.
    pub fn out(&self) -> Option<Seats> {
        match self.phase {
            Phase::Over { out, .. } => Some(out),
            _ => None,
        }
    }
}
