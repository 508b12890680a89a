//! Takes the words of one line in turn, and says what was expected where they don't fit.

use super::mistake::{Mistake, Parsed, mistake};
use super::text::Word;
use crate::cards::{Card, Color, Noted, Points};
use crate::game::Game;
use crate::referee::Seat;
use crate::score::{BadChange, PlayerId};
use crate::words::say;

/// Enough of a word to find it by, however long it is.
pub fn excerpt(word: &str) -> String {
    word.chars().take(48).collect()
}

/// Adds the nearest of the known words, if one is near.
pub fn suggest<'a>(
    mut mistake: Mistake,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Mistake {
    let word = excerpt(word).to_lowercase();
    let distances = known
        .into_iter()
        .map(|other| (strsim::damerau_levenshtein(&word, &other.to_lowercase()), other));
    if let Some((_, nearest)) = distances
        .min()
        .filter(|&(distance, other)| distance <= 2 && distance < other.len())
    {
        mistake.message = say!("record-suggestion", message = mistake.message, word = nearest);
    }
    mistake
}

pub fn unexpected(word: &str, what: String) -> Mistake {
    mistake!("record-expected", what = what, word = excerpt(word))
}

pub fn whole_number(text: &str, most: Points) -> Option<Points> {
    text.parse()
        .ok()
        .filter(|&number| number <= most && text.bytes().all(|byte| byte.is_ascii_digit()))
}

pub struct Line<'a>(pub &'a [Word]);

impl<'a> Line<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn word(&mut self, what: impl Fn() -> String) -> Parsed<&'a Word> {
        let (first, rest) = self
            .0
            .split_first()
            .ok_or_else(|| mistake!("record-missing", what = what()))?;
        self.0 = rest;
        Ok(first)
    }

    pub fn parse<T>(
        &mut self,
        what: impl Fn() -> String,
        read: impl Fn(&str) -> Option<T>,
    ) -> Parsed<T> {
        let word = self.word(&what)?;
        read(&word.text).ok_or_else(|| unexpected(&word.text, what()))
    }

    /// Takes the keyword if it comes next.
    pub fn takes(&mut self, keyword: &str) -> bool {
        let found = self.0.first().is_some_and(|word| word.is(keyword));
        if found {
            self.0 = &self.0[1..];
        }
        found
    }

    pub fn keyword(&mut self, keyword: &str) -> Parsed<()> {
        self.parse(
            || say!("expect-word", word = keyword),
            |text| text.eq_ignore_ascii_case(keyword).then_some(()),
        )
    }

    pub fn end(&self) -> Parsed<()> {
        self.0
            .first()
            .map_or(Ok(()), |word| Err(mistake!("record-extra", word = excerpt(&word.text))))
    }

    /// One item or more, to the end of the line.
    pub fn all<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while !self.is_empty() {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn number(&mut self, most: Points) -> Parsed<Points> {
        self.parse(|| say!("expect-number", most = most), |text| whole_number(text, most))
    }

    pub fn card(&mut self) -> Parsed<Card> {
        self.parse(|| say!("expect-card"), |text| text.parse().ok())
    }

    pub fn color(&mut self) -> Parsed<Color> {
        self.parse(|| say!("expect-color"), |text| text.parse().ok())
    }

    /// A card as far as it was noted, with a wild's color, and the very card where it is named in
    /// full.
    pub fn noted(&mut self, game: &Game) -> Parsed<(Noted, Option<Card>)> {
        let deck = game.rules().deck();
        let side = game.open().referee.side();
        let read = |text: &str| match text.parse::<Card>() {
            Ok(card) if card.back().is_some() => Some((card.turned_to(side).into(), Some(card))),
            Ok(card) if card.face.is_wild() => {
                let noted = deck.meaning_of(card.into());
                Some((noted, noted.card()))
            }
            Ok(card) => Some((card.into(), Some(card))),
            Err(_) => text.parse().ok().map(|noted| (deck.meaning_of(noted), None)),
        };
        let (mut noted, card) = self.parse(|| say!("expect-card"), read)?;
        if noted.is_wild()
            && self.0.first().is_some_and(|word| !word.is("with") && !word.is("swap"))
        {
            noted.color = Some(self.color()?);
        }
        Ok((noted, card))
    }

    pub fn player(&mut self, game: &Game) -> Parsed<PlayerId> {
        let name = &self.word(|| say!("expect-player"))?.text;
        game.find(name).ok_or_else(|| {
            let known = game.players().iter().map(|player| player.name.as_str());
            suggest(mistake!("record-unknown-player", word = excerpt(name)), name, known)
        })
    }

    /// Someone who has left since the last card can still have won, or have cards to count.
    pub fn seat_ever(&mut self, game: &Game) -> Parsed<Seat> {
        let player = self.player(game)?;
        game.open()
            .seat_ever_of(player)
            .ok_or_else(|| Mistake::of(BadChange::NotSeated(player), Some(game)))
    }

    pub fn seat(&mut self, game: &Game) -> Parsed<Seat> {
        let player = self.player(game)?;
        game.open()
            .seat_of(player)
            .ok_or_else(|| Mistake::of(BadChange::NotSeated(player), Some(game)))
    }
}
