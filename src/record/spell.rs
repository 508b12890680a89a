//! How a record spells names, moves and dealt cards.

use super::moves::VERBS;
use super::{KEYWORDS, text::QUOTES};
use crate::cards::Noted;
use crate::dealer::Action;
use crate::game::Dealt;
use crate::referee::{Evidence, Move, Play, Ring, Seat};
use std::fmt::Display;

pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    separated(items, " ")
}

pub fn separated(items: impl IntoIterator<Item = impl Display>, by: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(by)
}

pub fn spelled(name: &str) -> String {
    let small_words = ["dealer", "after", "at", "with", "as", "shows"];
    let reserved = KEYWORDS
        .iter()
        .chain(&VERBS)
        .chain(&small_words)
        .any(|word| name.eq_ignore_ascii_case(word));
    let simple = name.chars().all(char::is_alphabetic) && name.parse::<Noted>().is_err();
    if simple && !reserved { name.to_owned() } else { quoted(name) }
}

pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        quoted.push(letter);
        if QUOTES.contains(&letter) {
            quoted.push(letter);
        }
    }
    quoted + "\""
}

/// The spelled names of one round's seats.
pub struct Spelling(pub Vec<String>);

impl Spelling {
    pub fn name(&self, seat: Seat) -> &str {
        self.0.get(seat.index()).map_or("", String::as_str)
    }

    pub fn dealt(&self, dealt: &Dealt) -> Vec<String> {
        let deal = &dealt.deal;
        let mut lines = Vec::new();
        for (seat, hand) in deal.hands.iter().enumerate() {
            lines.push(format!("hand {} {}", self.name(seat.into()), spaced(hand)));
        }
        if !deal.pile.is_empty() {
            lines.push(format!("pile {}", spaced(&deal.pile)));
        }
        for pile in &dealt.reshuffles {
            lines.push(format!("reshuffle {}", spaced(pile)));
        }
        let color = deal.color.map(|color| format!(" {}", color.id())).unwrap_or_default();
        lines.push(format!("start {}{color}", deal.start));
        lines.extend(dealt.actions.iter().filter_map(|&action| self.action(action)));
        lines
    }

    fn swap(&self, play: Play) -> String {
        let swap = play.swap.map(|other| format!(" swap {}", self.name(other)));
        swap.unwrap_or_default()
    }

    fn play(&self, verb: &str, play: Play) -> String {
        let swap = self.swap(play);
        let shows = play.shows.map(|card| format!(" shows {card}")).unwrap_or_default();
        format!("{} {verb} {}{swap}{shows}", self.name(play.by), play.card)
    }

    fn action(&self, action: Action) -> Option<String> {
        let made = match action {
            Action::Play(play, card) if card.back().is_some() => {
                let named = play.card.color.filter(|_| play.card.is_wild());
                let color = named.map(|color| format!(" {}", color.id())).unwrap_or_default();
                let swap = self.swap(play);
                return Some(format!("{} plays {card}{color}{swap}", self.name(play.by)));
            }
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
        };
        self.made(made, Ring::of(self.0.len()))
    }

    pub fn made(&self, made: Move, ring: Ring) -> Option<String> {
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
            Move::Name(by, Some(color)) => format!("{} names {}", name(by), color.id()),
            Move::Name(by, None) => format!("{} names ?", name(by)),
            Move::Takes(by, cards) => format!("{} takes {cards}", name(by)),
            Move::Sheds(by, cards) => format!("{} sheds {cards}", name(by)),
            Move::Misplay(by) => format!("{} misplays", name(by)),
            Move::KnockOut(seat) => format!("{} knocked out", name(seat)),
            Move::Flip => "flip".into(),
            Move::Reverse => "reverse".into(),
            Move::Swap(a, b) => format!("swap {} {}", name(a), name(b)),
            Move::Rotate => "rotate".into(),
            Move::Turn(seat) => format!("turn {}", name(seat)),
            Move::Top(card) => format!("top {card}"),
            Move::Counts(sizes) => {
                let size = |seat| sizes[seat].map_or("?".into(), |size| size.to_string());
                format!("counts {}", spaced(ring.clockwise().map(size)))
            }
            Move::Follow(seat) => format!("follow {}", name(seat)),
            Move::Stack(cards) => format!("set stack {cards}"),
            Move::Count(seat, cards) => format!("set count {} {cards}", name(seat)),
            // They follow from a change of table, which has the line.
            Move::Seats(_) | Move::Dealer(_) | Move::Rules(_) => return None,
            Move::Unfollow => "unfollow".into(),
            Move::Out(seats) => format!("{} out", separated(seats.iter().map(name), ", ")),
        })
    }
}
