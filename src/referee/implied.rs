//! What goes without saying: the next turn's move closes whatever the last one left open.

use super::{Move, Owed, Phase, Referee, Ruling};

impl Referee {
    /// The move by which the open matter ends if nobody does anything about it.
    pub fn closing_move(&self) -> Option<Move> {
        Some(match self.phase {
            Phase::Claimed { .. } => Move::Stands,
            Phase::Drawn { dry: false, .. } if self.rules.forbids_passing() => return None,
            Phase::Drawn { by, .. } | Phase::Adding(by) => Move::Pass(by),
            Phase::WildChallenge(wild) => Move::Stop(wild.by),
            Phase::Naming(by) => Move::Name(by, None),
            Phase::Owed(owed) => Move::Draw(owed.victim),
            Phase::Fresh | Phase::Open | Phase::Over { .. } => return None,
        })
    }

    /// The round as the next player meets it, if nobody objects first. A victim's choice stays
    /// open.
    pub fn settled(&self) -> Self {
        let mut settled = *self;
        while let Some(closing) = settled
            .closing_move()
            .filter(|_| !matches!(settled.phase, Phase::Owed(_)))
        {
            if settled.judge(closing, &mut Ruling::new()).is_err() {
                break;
            }
        }
        settled
    }

    /// The round as the next tap meets it: an open claim stands, but a player who has just drawn
    /// still has the turn.
    pub fn if_claim_stands(&self) -> Self {
        if matches!(self.phase, Phase::Claimed { .. }) { self.settled() } else { *self }
    }

    /// The same for a real table, which sees the next player's turn before anyone adds a card.
    pub fn as_the_table_sees_it(&self) -> Self {
        if matches!(self.phase, Phase::Adding(_)) { self.settled() } else { self.if_claim_stands() }
    }

    /// The move that must have come before `made`, though nobody noted it.
    pub fn implied_by(&self, made: Move) -> Option<Move> {
        let closing = self.closing_move()?;
        let loose = !self.is_followed();
        let implied = match (self.phase, made) {
            (_, Move::Takes(..) | Move::Sheds(..)) => false,
            (Phase::Drawn { by, .. }, Move::Pass(seat)) => loose && seat != by,
            (Phase::Drawn { by, .. } | Phase::Adding(by), Move::Play(play) | Move::Claim(play)) => {
                play.by != by
            }
            _ if made == closing => false,
            (Phase::Owed(owed), _) => self.moves_past(owed, made),
            (Phase::WildChallenge(_), Move::Name(..)) => true,
            (_, Move::Start(_) | Move::Lay { .. } | Move::Name(..) | Move::Stop(_)) => false,
            (_, Move::Stands | Move::Pass(_)) => loose,
            (Phase::Drawn { by, .. } | Phase::Adding(by), Move::Draw(seat)) => seat != by,
            (_, Move::Misplay(_)) => false,
            (Phase::Claimed { play, .. }, Move::Challenge { of, .. }) => loose && of != play.by,
            (Phase::WildChallenge(wild), Move::Challenge { by, .. }) => loose && by != wild.by,
            (_, Move::Challenge { .. }) => loose,
            (_, Move::Uno(by)) => !self.may_call(by) && self.settled().turn() == Some(by),
            (_, Move::Catch { of, .. }) => loose && self.hand_about_to_move(of),
            _ => true,
        };
        implied.then_some(closing)
    }

    /// A followed round waits for the victim's answer. A loose one takes any other news to mean
    /// that they drew.
    fn moves_past(&self, owed: Owed, made: Move) -> bool {
        match made {
            Move::Turn(seat) | Move::Follow(seat) => seat != owed.victim,
            _ if self.is_followed() => false,
            Move::Uno(_) | Move::Catch { .. } | Move::Misplay(_) => false,
            Move::Challenge { of, .. } => !(owed.may_challenge && of == owed.by),
            Move::Play(play) | Move::Claim(play) => {
                !(play.by == owed.victim && self.demand_on(play.by).is_met_by(play.card))
            }
            _ => true,
        }
    }
}
