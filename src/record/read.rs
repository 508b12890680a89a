//! Plays a record through, line by line, until the first that is malformed or against the rules.

use super::header::{Header, KEYS};
use super::line::{Line, Parsed, excerpt, suggest, whole_number};
use super::moves::{self, Said, VERBS, refused};
use super::{Fault, KEYWORDS, text};
use crate::cards::{Card, Points};
use crate::dealer::{Action, BadDeal, Deal};
use crate::game::{Game, MOST_ROUNDS, OpenRound, Player, Problem, same_cards};
use crate::referee::{Move, Phase, Refusal};
use crate::score::{BadChange, BadOutcome, Change, Left, MOST_POINTS, MOST_TOTAL, Outcome};
use crate::words::{self, say};
use std::collections::VecDeque;

pub struct Replayed {
    pub game: Game,
    /// The record's last round as it ended, or as it stands.
    pub last: OpenRound,
}

/// The lines of a round that are not moves.
#[derive(Default)]
struct RoundLines {
    hands: Vec<Option<Vec<Card>>>,
    pile: Vec<Card>,
    /// With their line numbers.
    reshuffles: VecDeque<(usize, Vec<Card>)>,
    left: Vec<Left>,
    points: Points,
}

struct Reader {
    game: Game,
    round: Option<RoundLines>,
    last: Option<OpenRound>,
    /// The line to blame, where it is not the one being read.
    blame: Option<usize>,
}

pub fn read(bytes: &[u8]) -> Result<Replayed, Fault> {
    if bytes.len() > super::MOST_BYTES {
        return Err(Fault { line: 1, message: say!("record-too-large", most = super::MOST_BYTES >> 20) });
    }
    let text = text::decode(bytes)?;
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    let (game, body) = read_header(&lines)?;
    let mut reader = Reader { game, round: None, last: None, blame: None };
    for (place, &(number, line)) in body.iter().enumerate() {
        reader.line(line, &body[place..]).map_err(|message| Fault { line: reader.blame.unwrap_or(number), message })?;
    }
    if reader.round.is_some() && reader.game.open().referee.out().is_some() {
        reader.finish_round().map_err(|message| Fault { line: lines.len(), message })?;
    }
    let last = reader.last.unwrap_or_else(|| reader.game.open().clone());
    Ok(Replayed { game: reader.game, last })
}

type Lines<'a> = &'a [(usize, &'a str)];

fn read_header(lines: Lines) -> Result<(Game, Lines), Fault> {
    let mut header = Header::default();
    for (place, &(line, content)) in lines.iter().enumerate() {
        let fault = |message| Fault { line, message };
        match text::header(content) {
            Some((key, rest)) => header.read(&key, &text::split(rest).map_err(fault)?, line).map_err(fault)?,
            None if text::split(content).is_ok_and(|words| words.is_empty()) => {}
            None => return Ok((header.into_game(line)?, &lines[place..])),
        }
    }
    Ok((header.into_game(lines.len().max(1))?, &[]))
}

/// The `reshuffle` lines up to the next round. A malformed one is refused when its turn comes.
fn reshuffles(ahead: Lines) -> VecDeque<(usize, Vec<Card>)> {
    let lines = ahead.iter().filter_map(|&(number, line)| Some((number, text::split(line).ok()?)));
    let this_round = lines.take_while(|(_, words)| !Line(words).takes("round"));
    let pile = |(number, words): (usize, Vec<_>)| {
        let mut line = Line(&words);
        line.takes("reshuffle").then(|| line.all(Line::card).ok()).flatten().map(|cards| (number, cards))
    };
    this_round.filter_map(pile).collect()
}

impl Reader {
    fn explain(&self, problem: impl Into<Problem>) -> String {
        match problem.into() {
            Problem::Refused(refusal) => refused(refusal, &self.game),
            other => words::problem(&other, Some(&self.game)),
        }
    }

    fn with_game(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Problem>) -> Parsed<()> {
        change(&mut self.game).map_err(|problem| self.explain(problem))
    }

    fn line(&mut self, content: &str, ahead: Lines) -> Parsed<()> {
        if let Some((key, _)) = text::header(content).filter(|(key, _)| KEYS.contains(&key.as_str())) {
            return Err(say!("record-header-late", word = key));
        }
        let words = text::split(content)?;
        let mut line = Line(&words);
        match words.as_slice() {
            [] => return Ok(()),
            _ if line.takes("round") => self.begin_round(&mut line, &ahead[1..])?,
            [first, ..] if first.is("seats") || first.is("totals") => self.change_table(&mut line)?,
            [_, verb, ..] if verb.is("joins") || verb.is("leaves") => self.change_table(&mut line)?,
            [first, rest @ ..]
                if !KEYWORDS.iter().any(|keyword| first.is(keyword))
                    && !rest.iter().any(|word| VERBS.iter().any(|verb| word.is(verb)))
                    && self.game.find(&first.text).is_none() =>
            {
                let message = say!("record-expected", what = say!("expect-statement"), word = excerpt(&first.text));
                return Err(suggest(message, &first.text, KEYWORDS));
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
        if line.takes("dealer") {
            let dealer = line.player(&self.game)?;
            if self.game.standings().dealer() != Some(dealer) {
                self.with_game(|game| game.change(Change::Dealer(dealer)))?;
            }
        }
        (self.round, self.last) = (Some(RoundLines { reshuffles: reshuffles(ahead), ..RoundLines::default() }), None);
        Ok(())
    }

    fn change_table(&mut self, line: &mut Line) -> Parsed<()> {
        self.finish_round()?;
        let game = &self.game;
        let change = if line.takes("seats") {
            Change::Seats(line.all(|line| line.player(game))?)
        } else if line.takes("totals") {
            let (seated, totals) = (game.standings().seated(), line.all(|line| line.number(MOST_TOTAL))?);
            if totals.len() != seated.len() {
                return Err(say!("record-number-each", count = seated.len()));
            }
            Change::Totals(seated.into_iter().zip(totals).collect())
        } else if line.0.get(1).is_some_and(|verb| verb.is("leaves")) {
            let leaver = line.player(game)?;
            line.keyword("leaves")?;
            Change::Leave(leaver)
        } else {
            let who = Player::named(&line.word(|| say!("expect-player"))?.text);
            line.keyword("joins")?;
            line.keyword("after")?;
            let after = line.player(game)?;
            let at = line.takes("at").then(|| line.number(MOST_TOTAL)).transpose()?;
            let partner = line.takes("with").then(|| line.player(game)).transpose()?;
            return self.with_game(|game| game.join(who, after, at, partner));
        };
        self.with_game(|game| game.change(change))
    }

    fn round_line(&mut self, line: &mut Line) -> Parsed<()> {
        let round = self.round.as_mut().ok_or_else(|| say!("record-no-round"))?;
        let being_dealt = !round.hands.is_empty() && self.game.open().dealt.is_none();
        if line.takes("reshuffle") {
            line.all(Line::card)?;
            let may_be_dealt = !round.hands.is_empty() || self.game.open().notes.is_empty();
            if may_be_dealt { Ok(()) } else { Err(say!("record-needs-hands")) }
        } else if line.takes("left") {
            self.left(line)
        } else if !round.left.is_empty() {
            Err(say!("record-after-left"))
        } else if line.0.first().is_some_and(|word| word.is("hand") || word.is("pile")) {
            round.name_cards(line, &self.game)
        } else if being_dealt {
            line.keyword("start").map_err(|_| say!("record-needs-start"))?;
            let deal = round.deal(line, &self.game)?;
            self.with_game(|game| game.deal(deal))
        } else {
            match moves::read(line, &self.game)? {
                Said::Move(made) => self.with_game(|game| game.note(&[made])),
                Said::Action(action) => {
                    while let Some(implied) = self.game.open().cards().and_then(|cards| cards.implied_by(action)) {
                        self.act(implied)?;
                    }
                    self.act(action)
                }
            }
        }
    }

    fn act(&mut self, action: Action) -> Parsed<()> {
        let (round, mut wrong) = (&mut self.round, None);
        let acted = self.game.act(action, &mut |discards| match round
            .as_mut()
            .and_then(|round| round.reshuffles.pop_front())
        {
            Some((_, pile)) if same_cards(&pile, discards) => *discards = pile,
            Some((number, _)) => wrong = Some((number, super::write::spaced(discards))),
            None => {}
        });
        acted.map_err(|problem| self.explain(problem))?;
        wrong.map_or(Ok(()), |(number, cards)| {
            self.blame = Some(number);
            Err(say!("record-bad-reshuffle", cards = cards))
        })
    }

    /// Lets a last claim stand, or a Wild Liar's Challenge end.
    fn settle(&mut self) -> Parsed<()> {
        let referee = self.game.open().referee;
        match (referee.phase(), referee.closing_move()) {
            (Phase::Claimed { .. } | Phase::WildChallenge(_), Some(closing)) => match Action::plain(closing) {
                Some(action) if self.game.open().dealt.is_some() => self.act(action),
                _ => self.with_game(|game| game.note(&[closing])),
            },
            _ => Ok(()),
        }
    }

    fn left(&mut self, line: &mut Line) -> Parsed<()> {
        if self.round.as_ref().is_some_and(|round| !round.hands.is_empty()) {
            return Err(refused(Refusal::NotWithDealtCards, &self.game));
        }
        self.settle()?;
        let game = &self.game;
        let out = game.open().referee.out().ok_or_else(|| self.explain(BadOutcome::NobodyOut))?;
        let named = line.0.first().is_some_and(|word| {
            let is_value =
                word.text.parse::<Card>().is_ok() || word.text.starts_with(|c: char| c.is_numeric() || c == '-');
            word.quoted || !is_value || (line.0.len() > 1 && game.find(&word.text).is_some())
        });
        let seat = named.then(|| line.seat(game)).transpose()?;
        for points in line.all(|line| points(line, game))? {
            let left = Left { seat, points };
            left.check(out, self.game.setup().scoring.mode).map_err(|bad| self.explain(bad))?;
            let round = self.round.get_or_insert_default();
            round.left.push(left);
            round.points += points;
            if round.points > MOST_POINTS {
                return Err(self.explain(BadOutcome::TooManyPoints));
            }
        }
        Ok(())
    }

    fn finish_round(&mut self) -> Parsed<()> {
        self.settle()?;
        let Some(round) = self.round.take() else { return Ok(()) };
        let out = self.game.open().referee.out().ok_or_else(|| say!("record-unfinished"))?;
        let outcome = self.game.dealt_outcome().unwrap_or(Outcome { out, left: round.left });
        self.last = Some(self.game.open().clone());
        self.with_game(|game| game.finish(outcome))
    }
}

fn points(line: &mut Line, game: &Game) -> Parsed<Points> {
    let (edition, rules) = (&game.setup().edition, game.rules());
    let Some(card) = line.0.first().and_then(|word| word.text.parse::<Card>().ok()) else {
        return line.parse(|| say!("expect-points", most = MOST_POINTS), |text| whole_number(text, MOST_POINTS));
    };
    line.card()?;
    if !rules.is_refereed() {
        Err(say!("record-points-only", game = words::edition(edition)))
    } else if !rules.deck().has(card.face) {
        Err(refused(Refusal::NotInDeck(card.face), game))
    } else if rules.deck().copies(card) == 0 {
        Err(say!("record-star"))
    } else {
        Ok(edition.points(card))
    }
}

impl RoundLines {
    fn name_cards(&mut self, line: &mut Line, game: &Game) -> Parsed<()> {
        let (open, deck) = (game.open(), game.rules().deck());
        let bad_deal = |bad: BadDeal| words::problem(&bad.into(), Some(game));
        if !game.rules().is_refereed() {
            return Err(refused(Refusal::NotRefereed, game));
        } else if !open.notes.is_empty() {
            return Err(say!("record-hands-first"));
        } else if open.seats.len() > deck.most_players().into() {
            return Err(bad_deal(BadDeal::Players { most: deck.most_players() }));
        }
        self.hands.resize(open.seats.len(), None);
        if line.takes("hand") {
            let seat = line.seat(game)?.index();
            if self.hands[seat].replace(line.all(Line::card)?).is_some() {
                return Err(say!("record-hand-twice", name = game.name(open.seats[seat])));
            }
        } else if line.takes("pile") && !line.is_empty() {
            self.pile.extend(line.all(Line::card)?);
        }
        let named = self.hands.iter().flatten().flatten().chain(&self.pile);
        deck.without(named.copied()).map(drop).map_err(|card| bad_deal(BadDeal::TooOften(card)))
    }

    fn deal(&self, line: &mut Line, game: &Game) -> Parsed<Deal> {
        let (noted, card) = moves::shown(line, game)?;
        game.open().referee.preview(Move::Start(noted)).map_err(|why| refused(why, game))?;
        let start = card.ok_or_else(|| refused(Refusal::NotNamed, game))?;
        let hand = |(hand, &player): (&Option<_>, _)| {
            hand.clone().ok_or_else(|| say!("record-no-hand", name = game.name(player)))
        };
        let hands = self.hands.iter().zip(&game.open().seats).map(hand).collect::<Parsed<_>>()?;
        Ok(Deal { hands, pile: self.pile.clone(), start, color: noted.color.filter(|_| noted.is_wild()) })
    }
}
