//! Reads the lines that change the table or the game, between rounds or in the middle of one.

use super::header::{read_options, read_target, refuse_option};
use super::line::Line;
use super::mistake::{Parsed, mistake};
use super::own_rules;
use super::text::Word;
use crate::game::{Entry, Game, Judging, Player};
use crate::referee::Rules;
use crate::score::{Change, MOST_TOTAL, PlayerId};
use crate::words::say;

/// Whether the line begins `set WHAT`. A player called Set can still go out with one called that.
pub fn sets(words: &[Word], what: &str) -> bool {
    matches!(words, [set, second, .., last] if set.is("set") && second.is(what) && !last.is("out"))
}

fn is_return(words: &[Word]) -> bool {
    matches!(words, [_, is, back] if is.is("is") && back.is("back"))
}

pub fn is_change(words: &[Word]) -> bool {
    match words {
        [game, what] if game.is("game") && (what.is("over") || what.is("continues")) => true,
        [first, ..] if first.is("seats") || first.is("totals") => true,
        [_, verb, ..] if verb.is("joins") || verb.is("leaves") => true,
        _ if is_return(words) => true,
        _ => ["target", "options", "rules", "dealer", "total"]
            .iter()
            .any(|what| sets(words, what)),
    }
}

pub fn read(line: &mut Line, game: &Game, judging: Judging) -> Parsed<Vec<Entry>> {
    let words = line.0;
    let change = if line.takes("seats") {
        Change::Seats(line.all(|line| line.player(game))?)
    } else if line.takes("totals") {
        totals(line, game)?
    } else if words.get(1).is_some_and(|verb| verb.is("leaves")) {
        let leaver = line.player(game)?;
        line.keyword("leaves")?;
        Change::Leave(leaver)
    } else if words.get(1).is_some_and(|verb| verb.is("joins")) {
        return join(line, game);
    } else if is_return(words) {
        let player = line.player(game)?;
        line.0 = &[];
        Change::Return(player)
    } else if line.takes("set") {
        setting(line, game, judging)?
    } else {
        line.0 = &[];
        if words.last().is_some_and(|word| word.is("over")) { Change::End } else { Change::PlayOn }
    };
    Ok(vec![Entry::Changed(change)])
}

fn totals(line: &mut Line, game: &Game) -> Parsed<Change> {
    let seated = game.standings().seated();
    let totals = line.all(|line| line.number(MOST_TOTAL))?;
    if totals.len() != seated.len() {
        return Err(mistake!("record-number-each", count = seated.len()));
    }
    Ok(Change::Totals(seated.into_iter().zip(totals).collect()))
}

fn join(line: &mut Line, game: &Game) -> Parsed<Vec<Entry>> {
    let who = Player::named(&line.word(|| say!("expect-player"))?.text);
    line.keyword("joins")?;
    line.keyword("after")?;
    let after = line.player(game)?;
    let at = line.takes("at").then(|| line.number(MOST_TOTAL)).transpose()?;
    let partner: Option<PlayerId> = line.takes("with").then(|| line.player(game)).transpose()?;
    Ok(game.entries_to_join(who, after, at, partner))
}

fn setting(line: &mut Line, game: &Game, judging: Judging) -> Parsed<Change> {
    if line.takes("dealer") {
        return Ok(Change::Dealer(line.player(game)?));
    }
    if line.takes("total") {
        let named_total = |line: &mut Line| Ok((line.player(game)?, line.number(MOST_TOTAL)?));
        return Ok(Change::Totals(line.all(named_total)?));
    }
    if line.takes("target") {
        let (target, unit) = read_target(line)?;
        return Ok(Change::Target(target, unit));
    }
    if line.takes("rules") {
        return own_rules::read(std::mem::take(&mut line.0)).map(Change::OwnRules);
    }
    line.keyword("options")?;
    let options = read_options(std::mem::take(&mut line.0))?;
    let edition = &game.setup().edition;
    match Rules::new(edition.ruleset, &options) {
        Err(option) if judging == Judging::Strict => Err(refuse_option(option, edition)),
        _ => Ok(Change::Rules(options)),
    }
}
