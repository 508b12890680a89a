//! Every word that a user sees, from the Fluent files in `assets/words/`.

mod games;
mod language;
mod problems;
mod rulings;
mod things;
mod to_you;

pub use games::{Lead, change, knockouts, last_change_of_players, rounds, team};
pub use language::Language;
pub use problems::{problem, refusal};
pub use rulings::{effect, finding, rule_text, source, standing};
pub use things::{
    alternatives, card, color, direction, edition, edition_named, face, key, list, mode, noted,
    option, option_value, ruleset, sentences, short_face, side, team_letter,
};
pub use to_you::Listener;

use fluent_bundle::{FluentArgs, FluentValue};
use std::ops::RangeInclusive;

/// What a message's placeholders stand for.
pub type Args<'a> = [(&'a str, FluentValue<'a>)];

/// Stands for `**` in the files. No name can hold it, so no name can turn bold on or off.
pub const BOLD: char = '\u{1}';

/// Text with right-to-left letters, fenced off so that it cannot reorder the numbers and names
/// around it.
pub fn isolated(text: &str) -> Option<String> {
    const RIGHT_TO_LEFT: [RangeInclusive<char>; 6] = [
        '\u{590}'..='\u{8ff}',
        '\u{200f}'..='\u{200f}',
        '\u{fb1d}'..='\u{fdff}',
        '\u{fe70}'..='\u{fefc}',
        '\u{10800}'..='\u{10fff}',
        '\u{1e800}'..='\u{1efff}',
    ];
    let runs_left = |letter| RIGHT_TO_LEFT.iter().any(|range| range.contains(&letter));
    text.chars().any(runs_left).then(|| format!("\u{2068}{text}\u{2069}"))
}

/// At most so many letters, with an ellipsis where some are missing.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() > most {
        text.chars().take(most - 1).chain(['…']).collect()
    } else {
        text.to_owned()
    }
}

/// The CSS that embeds our typeface: Outfit's Latin letters, cut down to these weights.
#[cfg(feature = "app")]
pub fn font_face() -> String {
    let font = data_encoding::BASE64.encode(include_bytes!("../../assets/fonts/outfit.woff2"));
    format!(
        "@font-face{{font-family:Outfit;font-weight:500 700;\
         src:url(data:font/woff2;base64,{font})}}"
    )
}

/// The message with its bold marks, if there is one by that id. `id.name` is an attribute.
pub fn lookup(id: &str, args: &Args) -> Option<String> {
    let fenced = args.iter().map(|(name, value)| match value {
        FluentValue::String(text) => {
            (*name, isolated(text).map_or_else(|| text.as_ref().into(), FluentValue::from))
        }
        _ => (*name, value.clone()),
    });
    let args = &fenced.collect::<FluentArgs>();
    Language::spoken().with_bundle(|bundle| {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    })
}

pub fn message(id: &str, args: &Args) -> String {
    let text = lookup(id, args);
    debug_assert!(text.is_some(), "no message {id}");
    text.unwrap_or_else(|| id.to_owned())
}

pub fn plain(text: &str) -> String {
    text.replace(BOLD, "")
}

pub fn plain_message(id: &str, args: &Args) -> String {
    plain(&message(id, args))
}

/// A message with its [`BOLD`] marks: `rich!("effect-turn", name = "Ana")`.
macro_rules! rich {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message(
            AsRef::<str>::as_ref(&$id),
            &[$((stringify!($name), $value.into())),*],
        )
    };
}

/// A message as plain text.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::plain_message(
            AsRef::<str>::as_ref(&$id),
            &[$((stringify!($name), $value.into())),*],
        )
    };
}

pub(crate) use {rich, say};

/// The names at a round's seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Names(pub Vec<String>);

impl Names {
    pub fn at(&self, seat: crate::referee::Seat) -> &str {
        self.0.get(seat.index()).map_or("", String::as_str)
    }

    pub fn list(&self, seats: crate::referee::Seats) -> String {
        list(seats.iter().map(|seat| self.at(seat)))
    }
}
