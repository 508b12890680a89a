//! Writes a game as a record that replays to the same totals and winners.
//!
//! The writer follows its own lines as a reader will. A correction can leave the score sheet with a
//! table that those lines would not give, and the writer then adds a `seats` line.

use super::spell::{Spelling, separated, spaced, spelled};
use super::{Detail, UNSCORED};
use crate::cards::Points;
use crate::game::{Dealt, Event, Game, OpenRound, Opening, Round, Setup, Tally};
use crate::referee::{BySeat, Move, Rules, Seat, Seats, Switch};
use crate::score::{Change, Mode, Outcome, PlayerId, Standings, Unit};

pub fn write(game: &Game) -> String {
    write_game(game, Detail::Whole, true)
}

/// For other eyes: without a dealt round that is under way, whose hands are still secret.
pub fn write_shared(game: &Game, detail: Detail) -> String {
    write_game(game, detail, false)
}

/// A change that waits for its place among a round's moves.
struct MidRound<'a> {
    /// How many moves had changed the table before it.
    after: usize,
    change: &'a Change,
    tally: &'a Tally,
}

fn write_game(game: &Game, detail: Detail, secrets: bool) -> String {
    let mut writer =
        Writer::new(game.setup(), game.players().iter().map(|player| player.name.as_str()));
    let mut mid_round = Vec::new();
    for (event, tally) in &game.sheet().rows {
        match *event {
            Event::Change { ref change, during: Some(after) } => {
                mid_round.push(MidRound { after, change, tally });
                continue;
            }
            Event::Change { ref change, during: None } => writer.event(change, tally),
            Event::Round(ref round) => {
                // Cards that the referee no longer plays to the same end would replay to other
                // totals.
                let with_cards = detail == Detail::Whole
                    && round.replays_to_its_outcome(writer.rules, &game.setup().edition);
                writer.finished_round(round, detail, with_cards, &std::mem::take(&mut mid_round));
            }
        }
        writer.seat(&tally.seated);
    }
    let open = game.open();
    let has_news = game.standings().has_chosen_dealer() || !open.notes.is_empty();
    if game.standings().can_play() && has_news {
        writer.open_round(open, detail, secrets, &mid_round);
    } else {
        for MidRound { change, tally, .. } in mid_round {
            writer.event(change, tally);
            writer.seat(&tally.seated);
        }
    }
    writer.text
}

pub struct Writer {
    pub text: String,
    names: Vec<String>,
    /// These three are as a reader has them after the lines so far.
    rules: Rules,
    standings: Standings,
    round: Option<OpenRound>,
}

fn target_words(target: u32, unit: Unit) -> String {
    if unit == Unit::Points { target.to_string() } else { format!("{target} {}", unit.id()) }
}

impl Writer {
    /// Begins with the header. `names` are of everyone who ever joins.
    pub fn new<'a>(setup: &Setup, names: impl Iterator<Item = &'a str>) -> Self {
        let mut writer = Self {
            text: String::new(),
            names: names.map(spelled).collect(),
            rules: setup.rules(),
            standings: setup.standings(),
            round: None,
        };
        let scoring = setup.scoring;
        let options = Rules::applicable(setup.edition.ruleset, &setup.options);
        let players = separated(writer.names.iter().take(setup.players.len()), ", ");
        writer.line(format!("game: {}", setup.edition.id));
        writer.line(format!("players: {players}"));
        if scoring.mode != Mode::WinnerTakes {
            writer.line(format!("scoring: {}", scoring.mode.id()));
        }
        writer.line(format!("target: {}", target_words(scoring.target, scoring.unit)));
        if !options.is_empty() {
            writer.line(format!("options: {}", separated(options, ", ")));
        }
        if !setup.teams.is_empty() {
            let teams = setup.teams.iter().map(|team| separated(writer.names_of(team), " + "));
            writer.line(format!("teams: {}", separated(teams, ", ")));
        }
        writer
    }

    fn line(&mut self, line: String) {
        self.text.push_str(&line);
        self.text.push('\n');
    }

    fn name(&self, player: PlayerId) -> &str {
        self.names.get(player.0).map_or("", String::as_str)
    }

    fn names_of(&self, players: &[PlayerId]) -> Vec<String> {
        players.iter().map(|&player| self.name(player).to_owned()).collect()
    }

    fn events(&mut self, changes: &[MidRound]) {
        for MidRound { change, tally, .. } in changes {
            self.event(change, tally);
        }
    }

    /// A change of the score sheet, with the totals that it had there.
    fn event(&mut self, change: &Change, tally: &Tally) {
        match *change {
            _ if tally.is_moot => {}
            // After a correction, someone can come back in a round that they were dealt into.
            Change::Join { player, .. } if self.standings.is_seated(player) => {
                self.set_total(player, tally)
            }
            Change::Join { player, after, partner, .. } => {
                let mut as_read = self.standings.clone();
                _ = as_read.change(change);
                let at = tally.total(player);
                if at == Some(as_read.total(player)) {
                    self.change(change);
                } else {
                    self.change(&Change::Join { player, after, at, partner });
                }
            }
            Change::Return(player) => {
                self.change(change);
                self.set_total(player, tally);
            }
            Change::End => {
                self.seat(&tally.seated);
                self.change(change);
            }
            Change::GoHome(player) => {
                if !self.standings.is_ended() && !self.standings.winners().is_empty() {
                    self.change(&Change::End);
                }
                self.change(&Change::Leave(player));
            }
            Change::Totals(_) => {
                let with_total = |player| Some((player, tally.total(player)?));
                let totals = self.standings.seated().into_iter().filter_map(with_total);
                self.change(&Change::Totals(totals.collect()));
            }
            // The seats that follow say the one, and the next round's own lines the other.
            Change::Order(_) | Change::Dealer(_) => {}
            Change::Leave(_)
            | Change::Seats(_)
            | Change::Target(..)
            | Change::Rules(_)
            | Change::PlayOn => self.change(change),
        }
    }

    /// Makes sure that a reader has the total that the score sheet has.
    fn set_total(&mut self, player: PlayerId, tally: &Tally) {
        let as_read = self.standings.total(player);
        if let Some(total) = tally.total(player).filter(|&total| total != as_read) {
            self.change(&Change::Totals(vec![(player, total)]));
        }
    }

    /// Makes sure that a reader has these at the table.
    fn seat(&mut self, players: &[PlayerId]) {
        if self.standings.seated() != players {
            self.change(&Change::Seats(players.to_vec()));
        }
    }

    /// Writes it, unless a reader would refuse it.
    fn change(&mut self, change: &Change) {
        let Some(line) = self.spell_change(change) else { return };
        if self.standings.change(&self.standings.meaning_of(change)).is_err() {
            return;
        }
        self.line(line);
        if let Change::Rules(options) = change {
            self.rules = Rules::lenient(self.rules.ruleset, options);
        }
        if let Some(round) = &mut self.round {
            round.go_on_after(Some(change), self.rules, &self.standings);
        }
    }

    fn spell_change(&self, change: &Change) -> Option<String> {
        Some(match *change {
            Change::Join { player, after, at, partner } => {
                let at = at.map(|total| format!(" at {total}")).unwrap_or_default();
                let with = partner
                    .map(|partner| format!(" with {}", self.name(partner)))
                    .unwrap_or_default();
                format!("{} joins after {}{at}{with}", self.name(player), self.name(after))
            }
            Change::Leave(player) => format!("{} leaves", self.name(player)),
            Change::Seats(ref players) => format!("seats {}", spaced(self.names_of(players))),
            Change::Totals(ref totals) if !totals.is_empty() => self.spell_totals(totals),
            Change::Dealer(player) => format!("set dealer {}", self.name(player)),
            Change::Target(target, unit) => format!("set target {}", target_words(target, unit)),
            Change::Rules(ref options) => {
                match Rules::applicable(self.rules.ruleset, options)[..] {
                    [] => "set options none".into(),
                    ref options => format!("set options {}", separated(options, ", ")),
                }
            }
            Change::End => "game over".into(),
            Change::Return(player) => format!("{} is back", self.name(player)),
            Change::PlayOn => "game continues".into(),
            Change::GoHome(_) | Change::Order(_) | Change::Totals(_) => return None,
        })
    }

    fn spell_totals(&self, totals: &[(PlayerId, Points)]) -> String {
        if self.round.is_none() && totals.len() == self.standings.seated().len() {
            return format!("totals {}", spaced(totals.iter().map(|(_, total)| total)));
        }
        let named = totals
            .iter()
            .map(|&(player, total)| format!("{} {total}", self.name(player)));
        format!("set total {}", spaced(named))
    }

    fn round_line(&mut self, seats: &[PlayerId], dealer: Seat) {
        let dealer = seats.get(dealer.index()).map_or("", |&player| self.name(player));
        self.line(format!("\nround dealer {dealer}"));
    }

    pub fn dealt_round(&mut self, seats: &[PlayerId], dealer: Seat, dealt: &Dealt) {
        self.round_line(seats, dealer);
        for line in Spelling(self.names_of(seats)).dealt(dealt) {
            self.line(line);
        }
    }

    fn finished_round(
        &mut self,
        round: &Round,
        detail: Detail,
        with_cards: bool,
        changes: &[MidRound],
    ) {
        if let Some(dealt) = round.dealt.as_ref().filter(|_| with_cards) {
            self.events(changes);
            self.seat(&round.seats);
            self.dealt_round(&round.seats, round.dealer, dealt);
        } else {
            let mut moves = detail.moves(&round.notes);
            // The outcome says who went out, and may have been corrected.
            moves.retain(|made| !matches!(made, Move::Out(_)));
            self.moves(&round.seats, round.opening(), moves, changes);
            self.outcome(&round.seats, &detail.outcome(&round.outcome));
            self.scores(round);
            self.round = None;
        }
        self.standings
            .add_round(&round.seats, round.player(round.dealer), &round.scores);
    }

    /// Says them where the outcome does not.
    fn scores(&mut self, round: &Round) {
        let splits = self.rules.has(Switch::SplitSharedWin);
        if self.standings.score(&round.seats, &round.outcome, splits) != round.scores {
            let scores = round.seats.iter().zip(&round.scores);
            let named = scores.map(|(&player, score)| format!("{} {score}", self.name(player)));
            self.line(format!("set scores {}", spaced(named)));
        }
    }

    fn open_round(
        &mut self,
        open: &OpenRound,
        detail: Detail,
        secrets: bool,
        changes: &[MidRound],
    ) {
        let is_over = match &open.dealt {
            Some((dealt, _)) if secrets => {
                self.events(changes);
                self.dealt_round(&open.seats, open.referee.dealer(), dealt);
                open.referee.out().is_some()
            }
            Some(_) => {
                self.events(changes);
                self.round_line(&open.seats, open.referee.dealer());
                false
            }
            None => {
                self.moves(&open.seats, open.opening(), detail.moves(&open.notes), changes);
                let referee = self.round.as_ref().map(|round| round.referee);
                // After a last card that is still face down, a reader would take a change for one
                // between rounds.
                let has_changed =
                    !changes.is_empty() || open.notes.iter().any(|note| note.made.is_aside());
                let as_read =
                    referee.map(|referee| if has_changed { referee.settled() } else { referee });
                as_read.is_some_and(|referee| referee.out().is_some())
            }
        };
        if is_over {
            self.line(UNSCORED.into());
        }
    }

    /// Begins a round of real cards, and writes all that was noted in it.
    fn moves(
        &mut self,
        seats: &[PlayerId],
        opening: Opening,
        moves: Vec<Move>,
        mut changes: &[MidRound],
    ) {
        let mut table = seats.get(..opening.seats).unwrap_or(seats).to_vec();
        self.seat(&table);
        self.round_line(seats, opening.dealer);
        let player = |seat: Seat| seats.get(seat.index()).copied();
        if let Some(dealer) = player(opening.dealer) {
            _ = self.standings.change(&Change::Dealer(dealer));
        }
        self.round = Some(OpenRound::new(self.rules, &self.standings));
        let mut table_moves = 0;
        for made in moves {
            if made.changes_the_table() {
                let due = changes.partition_point(|change| change.after <= table_moves);
                self.events(&changes[..due]);
                changes = &changes[due..];
                table_moves += 1;
            }
            match made {
                Move::Seats(ring) => {
                    table = ring.clockwise().filter_map(player).collect();
                    self.seat(&table);
                }
                Move::Dealer(seat) => {
                    if let Some(dealer) = player(seat) {
                        self.change(&Change::Dealer(dealer));
                    }
                }
                Move::Rules(_) => {}
                _ => {
                    self.seat(&table);
                    self.note(seats, made);
                }
            }
        }
        self.events(changes);
        self.seat(&table);
    }

    /// The move with its seats numbered as a reader has them.
    fn as_read(&self, seats: &[PlayerId], made: Move) -> Option<Move> {
        let round = self.round.as_ref()?;
        if let Move::Counts(sizes) = made {
            let noted_seat =
                |seat| seats.iter().position(|&player| Some(player) == round.player(seat));
            return Some(Move::Counts(BySeat::from_fn(|seat| sizes[noted_seat(seat)?.into()])));
        }
        made.reseated(|seat| round.seat_ever_of(*seats.get(seat.index())?))
    }

    /// A move that was saved under a rule since put right becomes a comment, so that the rest still
    /// replays.
    fn note(&mut self, seats: &[PlayerId], made: Move) {
        let Some((made, round)) = self.as_read(seats, made).zip(self.round.as_mut()) else {
            return;
        };
        let is_accepted = round.note(made).is_ok();
        let (ring, players) = (round.referee.ring(), round.seats.clone());
        if let Some(line) = Spelling(self.names_of(&players)).made(made, ring) {
            self.line(if is_accepted { line } else { format!("# {line}") });
        }
    }

    /// Whether the table's word would end the round for just these seats.
    fn can_go_out(&self, seats: &[PlayerId], out: Seats) -> bool {
        let Some((made, round)) = self.as_read(seats, Move::Out(out)).zip(self.round.as_ref())
        else {
            return true;
        };
        let mut ended = round.referee;
        ended.apply(made, &mut Vec::new()).is_ok() && ended.out().map(Move::Out) == Some(made)
    }

    fn outcome(&mut self, seats: &[PlayerId], outcome: &Outcome) {
        if !self.can_go_out(seats, outcome.out) {
            self.note(seats, Move::Unfollow);
        }
        self.note(seats, Move::Out(outcome.out));
        let spelling = Spelling(self.names_of(seats));
        for hand in outcome.left.chunk_by(|a, b| a.seat == b.seat) {
            let points = hand.iter().map(|left| left.points);
            match hand[0].seat {
                Some(seat) => self.line(format!("left {} {}", spelling.name(seat), spaced(points))),
                // The first of several numbers would be read as a name, if a player has that one.
                None if self.names.contains(&spelled(&hand[0].points.to_string())) => {
                    for points in points {
                        self.line(format!("left {points}"));
                    }
                }
                None => self.line(format!("left {}", spaced(points))),
            }
        }
    }
}
