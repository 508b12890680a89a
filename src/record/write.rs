//! Writes a game as a record that replays to the same totals and winners.

use super::moves::VERBS;
use super::{Detail, KEYWORDS, UNSCORED, text::QUOTES};
use crate::cards::Noted;
use crate::dealer::Action;
use crate::game::{Dealt, Event, Game, Round, Setup};
use crate::referee::{Evidence, Move, Play, Referee, Rules, Ruling, Seat};
use crate::score::{Change, Mode, Outcome, PlayerId};
use std::fmt::Display;

pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    separated(items, " ")
}

fn separated(items: impl IntoIterator<Item = impl Display>, by: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(by)
}

fn spelled(name: &str) -> String {
    let small_words = ["dealer", "after", "at", "with", "as", "shows"];
    let reserved = KEYWORDS
        .iter()
        .chain(&VERBS)
        .chain(&small_words)
        .any(|word| name.eq_ignore_ascii_case(word));
    let simple = name.chars().all(char::is_alphabetic) && name.parse::<Noted>().is_err();
    if simple && !reserved {
        return name.to_owned();
    }
    let mut quoted = String::from('"');
    for letter in name.chars() {
        quoted.push(letter);
        if QUOTES.contains(&letter) {
            quoted.push(letter);
        }
    }
    quoted + "\""
}

pub fn write(game: &Game) -> String {
    write_game(game, Detail::Whole, true)
}

/// For other eyes: without a dealt round that is under way, whose hands are still secret.
pub fn write_shared(game: &Game, detail: Detail) -> String {
    write_game(game, detail, false)
}

fn write_game(game: &Game, detail: Detail, secrets: bool) -> String {
    let mut writer =
        Writer::new(game.setup(), game.players().iter().map(|player| player.name.as_str()));
    for (event, tally) in &game.sheet().rows {
        for change in &tally.before {
            writer.change(change);
        }
        if let Event::Round(round) = event {
            // Cards that the referee no longer plays to the same end would replay to other totals.
            let with_cards = detail == Detail::Whole && round.replays_to_its_outcome(game.setup());
            writer.round(round, detail, with_cards);
        }
        if let Some(change) = &tally.after {
            writer.change(change);
        }
    }
    let open = game.open();
    let dealer_chosen = game.standings().has_chosen_dealer();
    if game.standings().can_play() && (dealer_chosen || !open.notes.is_empty()) {
        let mut round = writer.begin(&open.seats, open.referee.dealer());
        let is_over = match &open.dealt {
            Some((dealt, _)) if secrets => {
                round.dealt(dealt);
                open.referee.out().is_some()
            }
            Some(_) => false,
            None => {
                for made in detail.moves(&open.notes) {
                    round.note(made);
                }
                round.referee.out().is_some()
            }
        };
        if is_over {
            writer.line(UNSCORED.into());
        }
    }
    writer.text
}

pub struct Writer {
    pub text: String,
    names: Vec<String>,
    rules: Rules,
}

impl Writer {
    /// Begins with the header. `names` are of everyone who ever joins.
    pub fn new<'a>(setup: &Setup, names: impl Iterator<Item = &'a str>) -> Self {
        let mut writer =
            Self { text: String::new(), names: names.map(spelled).collect(), rules: setup.rules() };
        let scoring = setup.scoring;
        let options = Rules::applicable(setup.edition.ruleset, &setup.options);
        writer.line(format!("game: {}", setup.edition.id));
        writer.line(format!(
            "players: {}",
            separated(writer.names.iter().take(setup.players.len()), ", ")
        ));
        if scoring.mode != Mode::WinnerTakes {
            writer.line(format!("scoring: {}", scoring.mode.id()));
        }
        writer.line(format!("target: {}", scoring.target));
        if !options.is_empty() {
            writer.line(format!("options: {}", separated(options, ", ")));
        }
        if !setup.teams.is_empty() {
            let teams = setup
                .teams
                .iter()
                .map(|team| separated(team.iter().map(|&id| writer.name(id)), " + "));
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

    fn change(&mut self, change: &Change) {
        self.line(match *change {
            Change::Join { player, after, at, partner } => {
                let at = at.map(|total| format!(" at {total}")).unwrap_or_default();
                let with = partner
                    .map(|partner| format!(" with {}", self.name(partner)))
                    .unwrap_or_default();
                format!("{} joins after {}{at}{with}", self.name(player), self.name(after))
            }
            Change::Leave(player) => format!("{} leaves", self.name(player)),
            Change::Seats(ref players) => {
                format!("seats {}", spaced(players.iter().map(|&player| self.name(player))))
            }
            Change::Totals(ref totals) => {
                format!("totals {}", spaced(totals.iter().map(|(_, total)| total)))
            }
            Change::Dealer(_) => return,
        });
    }

    pub fn begin(&mut self, seats: &[PlayerId], dealer: Seat) -> RoundWriter<'_> {
        let names = seats.iter().map(|&player| self.name(player).to_owned()).collect();
        let round = RoundWriter {
            referee: Referee::new(self.rules, seats.len(), dealer),
            names,
            writer: self,
        };
        round.writer.line(format!("\nround dealer {}", round.name(dealer)));
        round
    }

    fn round(&mut self, round: &Round, detail: Detail, with_cards: bool) {
        let mut writer = self.begin(&round.seats, round.dealer);
        if let Some(dealt) = round.dealt.as_ref().filter(|_| with_cards) {
            writer.dealt(dealt);
        } else {
            let moves = detail
                .moves(&round.notes)
                .into_iter()
                .filter(|made| !matches!(made, Move::Out(_)));
            for made in moves {
                writer.note(made);
            }
            writer.outcome(&detail.outcome(&round.outcome));
        }
    }
}

pub struct RoundWriter<'a> {
    writer: &'a mut Writer,
    names: Vec<String>,
    referee: Referee,
}

impl RoundWriter<'_> {
    fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    /// A move that was saved under a rule since put right becomes a comment, so that the rest still
    /// replays.
    fn note(&mut self, made: Move) {
        let accepted = self.referee.apply(made, &mut Ruling::new()).is_ok();
        if let Some(line) = self.spell(made) {
            self.writer.line(if accepted { line } else { format!("# {line}") });
        }
    }

    fn outcome(&mut self, outcome: &Outcome) {
        let mut ended = self.referee;
        if ended.apply(Move::Out(outcome.out), &mut Ruling::new()).is_err()
            || ended.out() != Some(outcome.out)
        {
            self.note(Move::Unfollow);
        }
        self.note(Move::Out(outcome.out));
        for hand in outcome.left.chunk_by(|a, b| a.seat == b.seat) {
            let points = hand.iter().map(|left| left.points);
            match hand[0].seat {
                Some(seat) => {
                    self.writer.line(format!("left {} {}", self.name(seat), spaced(points)))
                }
                // The first of several numbers would be read as a name, if a player has that one.
                None if self.writer.names.contains(&spelled(&hand[0].points.to_string())) => {
                    for points in points {
                        self.writer.line(format!("left {points}"));
                    }
                }
                None => self.writer.line(format!("left {}", spaced(points))),
            }
        }
    }

    pub fn dealt(&mut self, dealt: &Dealt) {
        let deal = &dealt.deal;
        for (seat, hand) in deal.hands.iter().enumerate() {
            self.writer
                .line(format!("hand {} {}", self.name(seat.into()), spaced(hand)));
        }
        if !deal.pile.is_empty() {
            self.writer.line(format!("pile {}", spaced(&deal.pile)));
        }
        for pile in &dealt.reshuffles {
            self.writer.line(format!("reshuffle {}", spaced(pile)));
        }
        let color = deal.color.map(|color| format!(" {}", color.id())).unwrap_or_default();
        self.writer.line(format!("start {}{color}", deal.start));
        for &action in &dealt.actions {
            if let Some(line) = self.spell_action(action) {
                self.writer.line(line);
            }
        }
    }

    fn play(&self, verb: &str, play: Play) -> String {
        let swap = play
            .swap
            .map(|other| format!(" swap {}", self.name(other)))
            .unwrap_or_default();
        format!("{} {verb} {}{swap}", self.name(play.by), play.card)
    }

    fn spell_action(&self, action: Action) -> Option<String> {
        self.spell(match action {
            Action::Claim(play, card) => {
                return Some(format!("{} with {card}", self.play("claims", play)));
            }
            Action::Challenge { by, of } => {
                return Some(format!("{} challenges {}", self.name(by), self.name(of)));
            }
            Action::Lay { by, card, named } => {
                let implied = named == Some(card.face).filter(|face| !face.is_wild());
                let claim = if implied {
                    String::new()
                } else {
                    format!(" as {}", Noted { color: None, face: named })
                };
                return Some(format!("{} lays {card}{claim}", self.name(by)));
            }
            _ => action.unseen(None),
        })
    }

    /// None for a color that was named but not noted: the next move implies that.
    fn spell(&self, made: Move) -> Option<String> {
        let name = |seat| self.name(seat);
        Some(match made {
            Move::Start(card) => format!("start {card}"),
            Move::Play(play) => self.play("plays", play),
            Move::Claim(play) => self.play("claims", play),
            Move::Challenge { by, of, evidence } => match evidence {
                Evidence::Told(verdict) => {
                    format!("{} challenges {} {}", name(by), name(of), <&str>::from(verdict))
                }
                Evidence::Shows(card) => {
                    format!("{} challenges {} shows {card}", name(by), name(of))
                }
            },
            Move::Stands => "stands".into(),
            Move::Draw(by) => format!("{} draws", name(by)),
            Move::Pass(by) => format!("{} passes", name(by)),
            Move::Uno(by) => format!("{} uno", name(by)),
            Move::Catch { by, of } => format!("{} catches {}", by.map_or("?", name), name(of)),
            Move::Lay { by, named } => format!("{} lays {named}", name(by)),
            Move::Stop(by) => format!("{} stops", name(by)),
            Move::Name(by, color) => format!("{} names {}", name(by), color?.id()),
            Move::Reverse => "reverse".into(),
            Move::Swap(a, b) => format!("swap {} {}", name(a), name(b)),
            Move::Rotate => "rotate".into(),
            Move::Turn(seat) => format!("turn {}", name(seat)),
            Move::Top(card) => format!("top {card}"),
            Move::Counts(sizes) => {
                let size = |seat| sizes[seat].map_or("?".into(), |size| size.to_string());
                format!("counts {}", spaced(self.referee.all_seats().map(size)))
            }
            Move::Follow(seat) => format!("follow {}", name(seat)),
            Move::Unfollow => "unfollow".into(),
            Move::Out(seats) => format!("{} out", separated(seats.iter().map(name), ", ")),
        })
    }
}
