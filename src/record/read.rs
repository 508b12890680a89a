//! Plays a record through, line by line, until the first that is malformed or against the rules.

use super::header::{Header, KEYS};
use super::line::{Line, suggest, unexpected};
use super::mistake::{Mistake, Parsed, mistake};
use super::moves::{self, Said, VERBS, refused};
use super::round_lines::{Lines, RoundLines};
use super::text::Word;
use super::{Fault, KEYWORDS, UNSCORED, changes, text, typed};
use crate::dealer::Action;
use crate::game::{Entry, Game, Judging, MOST_ROUNDS, OpenRound, Problem, knockouts, same_cards};
use crate::referee::{Move, Phase, Refusal, Seat, Seats};
use crate::score::{BadChange, BadOutcome, Change, Outcome};
use crate::words::say;
use std::collections::BTreeMap;

pub struct Replayed {
    pub game: Game,
    /// The record's last round as it ended, or as it stands.
    pub last: OpenRound,
}

/// How dealt rounds ended, hand by hand, by their place among the rounds. A record leaves that to
/// the referee.
pub type DealtResults = BTreeMap<usize, Outcome>;

struct Reader {
    game: Game,
    judging: Judging,
    results: DealtResults,
    round: Option<RoundLines>,
    last: Option<OpenRound>,
    /// That of the last `round` line, if it had one.
    round_number: Option<u32>,
    /// The line to blame, where it is not the one being read.
    blame: Option<usize>,
}

pub fn read(bytes: &[u8]) -> Result<Replayed, Fault> {
    replay(bytes, Judging::Strict, DealtResults::new())
}

/// For a record that the app wrote itself, perhaps under a rule that has since been put right. Only
/// a malformed line is refused, and every round ends as the record and `results` say.
pub fn read_as_recorded(bytes: &[u8], results: DealtResults) -> Result<Game, Fault> {
    replay(bytes, Judging::AsRecorded, results).map(|replayed| replayed.game)
}

fn replay(bytes: &[u8], judging: Judging, results: DealtResults) -> Result<Replayed, Fault> {
    if bytes.len() > super::MOST_BYTES {
        return Err(mistake!("record-too-large", most = super::MOST_BYTES >> 20).at(1));
    }
    let text = text::decode(bytes)?;
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    let (game, body) = read_header(&lines, &text, judging)?;
    let mut reader =
        Reader { game, judging, results, round: None, last: None, round_number: None, blame: None };
    for (place, &(number, line)) in body.iter().enumerate() {
        match reader.line(number, line, &body[place + 1..]) {
            Ok(()) => {}
            Err(mistake) if mistake.is_against_rules && judging == Judging::AsRecorded => {}
            Err(mistake) => return Err(mistake.at(reader.blame.unwrap_or(number))),
        }
    }
    if reader.last_round_is_finished() {
        reader.finish_round().map_err(|mistake| mistake.at(lines.len()))?;
    }
    reader.end_setup();
    let last = reader.last.unwrap_or_else(|| reader.game.open().clone());
    Ok(Replayed { game: reader.game, last })
}

/// Also gives the lines that follow the header.
fn read_header<'a>(
    lines: Lines<'a>,
    record: &str,
    judging: Judging,
) -> Result<(Game, Lines<'a>), Fault> {
    let mut header = Header::default();
    let has_header = lines.iter().any(|(_, line)| text::header(line).is_some());
    for (place, &(line, content)) in lines.iter().enumerate() {
        let fault = |mistake: Mistake| mistake.at(line);
        match text::header(content) {
            Some((key, rest)) => header.read(&key, rest, line, record, judging).map_err(fault)?,
            None if text::split(content).is_ok_and(|words| words.is_empty()) => {}
            None if has_header && header.take_title(content) => {}
            None => return Ok((header.into_game(line, judging)?, &lines[place..])),
        }
    }
    Ok((header.into_game(lines.len().max(1), judging)?, &[]))
}

impl Reader {
    fn explain(&self, problem: impl Into<Problem>) -> Mistake {
        Mistake::of(problem, Some(&self.game))
    }

    fn with_game(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Problem>) -> Parsed<()> {
        change(&mut self.game).map_err(|problem| self.explain(problem))
    }

    fn enter(&mut self, entry: Entry) -> Parsed<()> {
        let judging = self.judging;
        self.with_game(|game| game.step_judged(vec![entry], judging))
    }

    fn is_gibberish(&self, first: &Word, rest: &[Word]) -> bool {
        let has_keyword = KEYWORDS.iter().chain(&["set", "flip"]).any(|keyword| first.is(keyword));
        let has_verb = rest.iter().any(|word| VERBS.iter().any(|verb| word.is(verb)));
        !has_keyword && !has_verb && self.game.find(&first.text).is_none()
    }

    fn line(&mut self, number: usize, content: &str, ahead: Lines) -> Parsed<()> {
        if let Some((key, _)) =
            text::header(content).filter(|(key, _)| KEYS.contains(&key.as_str()))
        {
            return Err(mistake!("record-header-late", word = key));
        }
        let mut words = text::split(content)?;
        if self.judging == Judging::Strict {
            typed::check_for_thousands(content)?;
            words = typed::in_own_words(words, &self.game)?;
        }
        let mut line = Line(&words);
        match words.as_slice() {
            [] => return Ok(()),
            _ if line.takes("round") => self.begin_round(&mut line, ahead)?,
            [only] if only.is(UNSCORED) => {
                self.round
                    .as_mut()
                    .ok_or_else(|| mistake!("record-no-round"))?
                    .is_unscored = true;
                return Ok(());
            }
            _ if changes::is_change(&words) => self.change(number, &mut line)?,
            [first, rest @ ..] if self.is_gibberish(first, rest) => {
                return Err(suggest(
                    unexpected(&first.text, say!("expect-statement")),
                    &first.text,
                    KEYWORDS,
                ));
            }
            _ => self.round_line(&mut line)?,
        }
        line.end()
    }

    fn begin_round(&mut self, line: &mut Line, ahead: Lines) -> Parsed<()> {
        self.finish_round()?;
        if self.game.sheet().round_count() >= MOST_ROUNDS {
            return Err(self.explain(Problem::TooManyRounds));
        }
        if !self.game.standings().can_play() {
            return Err(self.explain(BadChange::TooFew));
        }
        self.check_round_number(line)?;
        if line.takes("dealer") {
            let dealer = line.player(&self.game)?;
            if self.game.standings().dealer() != Some(dealer) {
                self.with_game(|game| game.change(Change::Dealer(dealer)))?;
            }
        }
        self.end_setup();
        self.round = Some(RoundLines::begin(ahead));
        self.last = None;
        Ok(())
    }

    /// A gap in the numbers is a round that was left out.
    fn check_round_number(&mut self, line: &mut Line) -> Parsed<()> {
        let expected = self.round_number.map(|last| last + 1);
        self.round_number = expected;
        if line.0.first().is_some_and(|word| word.text.parse::<u32>().is_ok()) {
            let number = line.number(MOST_ROUNDS as u32)?;
            if let Some(expected) = expected.filter(|&expected| expected != number) {
                return Err(mistake!("record-round-number", number = number, expected = expected));
            }
            self.round_number = Some(number);
        }
        Ok(())
    }

    /// Totals from paper and the first dealer are no steps for Undo to take back.
    fn end_setup(&mut self) {
        if self.round.is_none() && self.game.sheet().round_count() == 0 {
            self.game.end_setup();
        }
    }

    /// Whether a change on this line comes in the middle of a round of real cards.
    fn is_mid_round(&self, number: usize) -> bool {
        let Some(round) = self.round.as_ref().filter(|round| !round.has_hands()) else {
            return false;
        };
        let is_over = round.said_out.or(self.game.open().referee.settled().out()).is_some();
        round.left.is_empty() && (!is_over || number < round.last_line)
    }

    fn change(&mut self, number: usize, line: &mut Line) -> Parsed<()> {
        let sets_totals = line.0.first().is_some_and(|word| word.is("totals"));
        if self.is_mid_round(number) && !sets_totals {
            self.enter(Entry::UnderWay)?;
        } else {
            self.finish_round()?;
        }
        let entries = changes::read(line, &self.game, self.judging)?;
        self.with_game(|game| game.step(entries))
    }

    fn round_line(&mut self, line: &mut Line) -> Parsed<()> {
        let round = self.round.as_mut().ok_or_else(|| mistake!("record-no-round"))?;
        let being_dealt = round.has_hands() && self.game.open().dealt.is_none();
        if line.takes("reshuffle") {
            line.all(Line::card)?;
            let may_be_dealt = round.has_hands() || self.game.open().notes.is_empty();
            if may_be_dealt { Ok(()) } else { Err(mistake!("record-needs-hands")) }
        } else if line.takes("left") {
            self.left(line)
        } else if changes::sets(line.0, "scores") {
            round.set_scores(line, &self.game)
        } else if !round.left.is_empty() {
            Err(mistake!("record-after-left"))
        } else if line.0.first().is_some_and(|word| word.is("hand") || word.is("pile")) {
            round.name_cards(line, &self.game)
        } else if being_dealt {
            line.keyword("start").map_err(|_| mistake!("record-needs-start"))?;
            let deal = round.deal(line, &self.game, self.judging)?;
            self.enter(Entry::Dealt(deal))
        } else {
            match moves::read(line, &self.game)? {
                Said::Move(made) => self.note(made),
                Said::Start(card, top) => {
                    self.note(Move::Start(card))?;
                    self.note(Move::Top(top))
                }
                Said::Action(action) => {
                    while let Some(implied) =
                        self.game.open().cards().and_then(|cards| cards.implied_by(action))
                    {
                        self.act(implied)?;
                    }
                    self.act(action)
                }
            }
        }
    }

    fn note(&mut self, made: Move) -> Parsed<()> {
        let noted = self.with_game(|game| game.note(&[made]));
        if self.judging == Judging::Strict {
            return noted;
        }
        if let (Move::Out(seats), Some(round)) = (made, &mut self.round) {
            round.said_out = Some(seats);
        }
        // A loose round checks less, so this move and those after it may still get their rulings
        // there.
        if noted.is_ok() || self.game.note(&[Move::Unfollow, made]).is_ok() {
            return Ok(());
        }
        self.enter(Entry::Noted(made))
    }

    fn act(&mut self, action: Action) -> Parsed<()> {
        let mut wrong_pile = None;
        let mut shuffle = |discards: &mut Vec<_>| {
            let Some(reshuffle) =
                self.round.as_mut().and_then(|round| round.reshuffles.pop_front())
            else {
                return;
            };
            if same_cards(&reshuffle.pile, discards) {
                *discards = reshuffle.pile;
            } else {
                wrong_pile = Some((reshuffle.line, super::spell::spaced(discards)));
            }
        };
        let acted = self.game.act_judged(action, &mut shuffle, self.judging);
        acted.map_err(|problem| self.explain(problem))?;
        if let (Some((line, cards)), Judging::Strict) = (wrong_pile, self.judging) {
            self.blame = Some(line);
            return Err(mistake!("record-bad-reshuffle", cards = cards));
        }
        Ok(())
    }

    /// Lets a last claim stand, or a Wild Liar's Challenge end.
    fn settle(&mut self) -> Parsed<()> {
        let referee = self.game.open().referee;
        match (referee.phase(), referee.closing_move()) {
            (Phase::Claimed { .. } | Phase::WildChallenge(_), Some(closing)) => {
                match Action::plain(closing) {
                    Some(action) if self.game.open().dealt.is_some() => self.act(action),
                    _ => self.with_game(|game| game.note(&[closing])),
                }
            }
            _ => Ok(()),
        }
    }

    fn winners(&self, round: &RoundLines) -> Option<Seats> {
        round.said_out.or(self.game.open().referee.out())
    }

    fn left(&mut self, line: &mut Line) -> Parsed<()> {
        if self.round.as_ref().is_some_and(RoundLines::has_hands) {
            return Err(refused(Refusal::NotWithDealtCards, &self.game));
        }
        self.settle()?;
        let winners = self.round.as_ref().and_then(|round| self.winners(round));
        let out = winners.ok_or_else(|| self.explain(BadOutcome::NobodyOut))?;
        let round = self.round.get_or_insert_default();
        round.is_unscored = false;
        round.add_left(line, out, &self.game)
    }

    fn last_round_is_finished(&self) -> bool {
        let Some(round) = self.round.as_ref().filter(|round| !round.is_unscored) else {
            return false;
        };
        match self.judging {
            Judging::Strict => self.winners(round).is_some(),
            // The app writes `out` for each finished round of real cards, and shares no dealt round
            // before its end.
            Judging::AsRecorded => round.said_out.is_some() || round.has_hands(),
        }
    }

    fn finish_round(&mut self) -> Parsed<()> {
        let settled = self.settle();
        if self.judging == Judging::Strict {
            settled?;
        }
        let Some(round) = self.round.take() else { return Ok(()) };
        let outcome = if self.game.open().dealt.is_some() {
            self.dealt_outcome()
        } else {
            let knockouts = knockouts(&self.game.open().referee, &self.game.setup().edition);
            self.winners(&round)
                .map(|out| Outcome { out, left: [round.left, knockouts].concat() })
        };
        let outcome = outcome
            .filter(|_| !round.is_unscored)
            .ok_or_else(|| mistake!("record-unfinished"))?;
        self.last = Some(self.game.open().clone());
        self.with_game(|game| match round.scores {
            Some(scores) => {
                let by_seat = Seat::first(game.open().seats.len()).map(|seat| scores[seat]);
                game.finish_with_scores(outcome, by_seat.collect())
            }
            None => game.finish(outcome),
        })
    }

    fn dealt_outcome(&mut self) -> Option<Outcome> {
        let replayed = self.game.dealt_outcome();
        if self.judging == Judging::Strict {
            return replayed;
        }
        match (self.results.remove(&self.game.sheet().round_count()), replayed) {
            // The replay has the single cards.
            (Some(result), Some(replayed)) if replayed.by_hand() == result => Some(replayed),
            (Some(result), _) => Some(result),
            (None, Some(replayed)) => Some(replayed),
            (None, None) => self.game.outcome_if_last_player_won(),
        }
    }
}
