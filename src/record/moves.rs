//! Reads the line of a move: as the table's word, or as an action with dealt cards.

use super::changes::sets;
use super::line::{Line, suggest, unexpected};
use super::mistake::{Mistake, Parsed, mistake};
use crate::cards::{Card, Noted};
use crate::dealer::Action;
use crate::game::Game;
use crate::referee::{BySeat, Evidence, Move, Play, Power, Refusal, Seat, Verdict};
use crate::words::say;

pub const VERBS: [&str; 17] = [
    "takes",
    "sheds",
    "misplays",
    "knocked",
    "plays",
    "claims",
    "challenges",
    "draws",
    "passes",
    "uno",
    "catches",
    "lays",
    "stops",
    "names",
    "out",
    "joins",
    "leaves",
];

pub enum Said {
    Move(Move),
    /// A first Flip, and what it brings up.
    Start(Noted, Noted),
    Action(Action),
}

pub fn refused(refusal: Refusal, game: &Game) -> Mistake {
    Mistake::of(refusal, Some(game))
}

pub fn read(line: &mut Line, game: &Game) -> Parsed<Said> {
    let said = if line.takes("start") {
        match first_card(line, game)? {
            (card, _, None) => Said::Move(Move::Start(card)),
            (card, _, Some(top)) => Said::Start(card, top),
        }
    } else {
        match keyword_move(line, game)? {
            Some(made) => Said::Move(made),
            None => players_move(line, game)?,
        }
    };
    line.end()?;
    match said {
        Said::Move(made) if game.open().dealt.is_some() => {
            let why = match made {
                Move::Start(_) => Refusal::AlreadyStarted,
                _ if made.is_tables_word() => Refusal::NotWithDealtCards,
                _ => Refusal::NotNamed,
            };
            Action::plain(made).map(Said::Action).ok_or_else(|| refused(why, game))
        }
        Said::Start(..) if game.open().dealt.is_some() => {
            Err(refused(Refusal::AlreadyStarted, game))
        }
        _ => Ok(said),
    }
}

/// What follows `start`. A Flip that is given with both its sides also gives the card that it
/// brings up.
pub fn first_card(line: &mut Line, game: &Game) -> Parsed<(Noted, Option<Card>, Option<Noted>)> {
    let (noted, card) = shown(line, game)?;
    let flips = game.rules().power_of(noted) == Power::Flips;
    let mut top = card.and_then(Card::back).filter(|_| flips).map(Noted::from);
    if let Some(top) = top.as_mut().filter(|top| top.is_wild() && !line.is_empty()) {
        top.color = Some(line.color()?);
    }
    Ok((noted, card, top))
}

/// A card that lies face up, or is turned up.
pub fn shown(line: &mut Line, game: &Game) -> Parsed<(Noted, Option<Card>)> {
    let (noted, card) = line.noted(game)?;
    let starred = card.is_some_and(|card| card.is_starred());
    if starred && !game.rules().has_claims() {
        Err(mistake!("record-star"))
    } else {
        Ok((noted, card))
    }
}

fn keyword_move(line: &mut Line, game: &Game) -> Parsed<Option<Move>> {
    let bare = [
        ("stands", Move::Stands),
        ("reverse", Move::Reverse),
        ("rotate", Move::Rotate),
        ("unfollow", Move::Unfollow),
    ];
    if let Some((_, made)) = bare.into_iter().find(|(keyword, _)| line.takes(keyword)) {
        return Ok(Some(made));
    }
    Ok(Some(if sets(line.0, "stack") {
        line.0 = &line.0[2..];
        Move::Stack(line.number(255)? as u8)
    } else if sets(line.0, "count") {
        line.0 = &line.0[2..];
        Move::Count(line.seat(game)?, line.number(255)? as u8)
    } else if matches!(line.0, [only] if only.is("flip")) {
        line.0 = &[];
        Move::Flip
    } else if let [_, knocked, out] = line.0
        && knocked.is("knocked")
        && !knocked.after_comma
        && out.is("out")
    {
        let seat = line.seat(game)?;
        line.0 = &[];
        Move::KnockOut(seat)
    } else if line.takes("top") {
        Move::Top(shown(line, game)?.0)
    } else if line.takes("swap") {
        Move::Swap(line.seat(game)?, line.seat(game)?)
    } else if line.takes("turn") {
        Move::Turn(line.seat(game)?)
    } else if line.takes("follow") {
        Move::Follow(line.seat(game)?)
    } else if line.takes("counts") {
        counts(line, game)?
    } else if let [winners @ .., last] = line.0
        && last.is("out")
    {
        line.0 = &[];
        Move::Out(Line(winners).all(|line| line.seat_ever(game))?.into())
    } else if let [unknown, verb, rest @ ..] = line.0
        && unknown.is("?")
        && verb.is("catches")
    {
        line.0 = rest;
        Move::Catch { by: None, of: line.seat(game)? }
    } else {
        return Ok(None);
    }))
}

fn counts(line: &mut Line, game: &Game) -> Parsed<Move> {
    let size = |line: &mut Line| {
        if line.takes("?") { Ok(None) } else { Ok(Some(line.number(255)? as u8)) }
    };
    let listed = line.all(size)?;
    let referee = &game.open().referee;
    if listed.len() != referee.seats() {
        return Err(mistake!("record-number-each", count = referee.seats()));
    }
    let mut sizes = BySeat::default();
    for (seat, size) in referee.ring().clockwise().zip(listed) {
        sizes[seat] = size;
    }
    Ok(Move::Counts(sizes))
}

fn players_move(line: &mut Line, game: &Game) -> Parsed<Said> {
    let by = line.seat(game)?;
    let verb = line.word(|| say!("expect-verb"))?.text.to_lowercase();
    Ok(Said::Move(match verb.as_str() {
        "plays" => return play(by, false, line, game),
        "claims" => return play(by, true, line, game),
        "challenges" => return challenge(by, line, game),
        "lays" => return lay(by, line, game),
        "draws" => Move::Draw(by),
        "passes" => Move::Pass(by),
        "uno" => Move::Uno(by),
        "catches" => Move::Catch { by: Some(by), of: line.seat(game)? },
        "stops" => Move::Stop(by),
        "takes" => Move::Takes(by, line.number(255)? as u8),
        "sheds" => Move::Sheds(by, line.number(255)? as u8),
        "misplays" => Move::Misplay(by),
        "names" if line.takes("?") => Move::Name(by, None),
        "names" => Move::Name(by, Some(line.color()?)),
        _ => return Err(suggest(unexpected(&verb, say!("expect-verb")), &verb, VERBS)),
    }))
}

fn play(by: Seat, face_down: bool, line: &mut Line, game: &Game) -> Parsed<Said> {
    let (card, real) = shown(line, game)?;
    if real.is_some_and(|real| real.is_starred()) {
        return Err(if face_down {
            mistake!("record-star")
        } else {
            refused(Refusal::GoesFaceDown, game)
        });
    }
    let swap = line.takes("swap").then(|| line.seat(game)).transpose()?;
    let shows = line.takes("shows").then(|| shown(line, game)).transpose()?;
    let play = Play { by, card, swap, shows: shows.map(|(noted, _)| noted) };
    Ok(match (game.open().dealt.is_some(), face_down) {
        (false, _) if line.takes("with") => return Err(mistake!("record-needs-hands")),
        (false, false) => Said::Move(Move::Play(play)),
        (false, true) => Said::Move(Move::Claim(play)),
        (true, _) if shows.is_some() => return Err(refused(Refusal::NotWithDealtCards, game)),
        (true, false) => {
            let real = real.ok_or_else(|| refused(Refusal::NotNamed, game))?;
            let alike = game.open().cards().map_or(0, |cards| cards.cards_like(by, real).len());
            if alike > 1 && game.rules().deck().is_two_sided() {
                return Err(mistake!("record-which-card", card = real.to_string()));
            }
            Said::Action(Action::Play(play, real))
        }
        (true, true) => {
            line.keyword("with")?;
            Said::Action(Action::Claim(play, line.card()?))
        }
    })
}

fn challenge(by: Seat, line: &mut Line, game: &Game) -> Parsed<Said> {
    let of = line.seat(game)?;
    if game.open().dealt.is_some() {
        line.end().map_err(|_| refused(Refusal::NotWithDealtCards, game))?;
        return Ok(Said::Action(Action::Challenge { by, of }));
    }
    let evidence = if line.takes("shows") {
        Evidence::Shows(line.card()?)
    } else {
        let named = |text: &str| {
            Verdict::ALL
                .into_iter()
                .find(|&verdict| text.eq_ignore_ascii_case(verdict.into()))
        };
        Evidence::Told(line.parse(|| say!("expect-verdict"), named)?)
    };
    Ok(Said::Move(Move::Challenge { by, of, evidence }))
}

fn lay(by: Seat, line: &mut Line, game: &Game) -> Parsed<Said> {
    let read = |text: &str| match text.parse::<Card>() {
        Ok(card) => Some((Noted::from(card), Some(card))),
        Err(_) => text.parse().ok().map(|noted| (noted, None)),
    };
    let (laid, real) = line.parse(|| say!("expect-card"), read)?;
    let color = game.open().referee.color();
    let named = if line.takes("as") {
        line.noted(game)?.0
    } else {
        Noted { color, face: laid.face.filter(|face| !face.is_wild()) }
    };
    if game.open().dealt.is_none() {
        return Ok(Said::Move(Move::Lay { by, named }));
    }
    // The action has no color to get wrong, so the referee hears the words first.
    game.open()
        .referee
        .preview(Move::Lay { by, named })
        .map_err(|why| refused(why, game))?;
    let card = real.ok_or_else(|| refused(Refusal::NotNamed, game))?;
    Ok(Said::Action(Action::Lay { by, card, named: named.face }))
}
