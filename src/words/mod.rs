//! Every word that a user sees, from the Fluent files in `assets/words/`.

mod problems;
mod rulings;
mod things;

pub use problems::{problem, refusal};
pub use rulings::{effect, rule_text, source, standing};
pub use things::{
    card, change, color, direction, edition, face, key, list, noted, option, ruleset, sentences, team_letter,
};

pub use fluent_bundle::FluentArgs as Args;
use fluent_bundle::{FluentBundle, FluentResource};

pub const ENGLISH: [&str; 5] = [
    include_str!("../../assets/words/en/play.ftl"),
    include_str!("../../assets/words/en/app.ftl"),
    include_str!("../../assets/words/en/rulebook.ftl"),
    include_str!("../../assets/words/en/referee.ftl"),
    include_str!("../../assets/words/en/record.ftl"),
];

/// Stands for `**` in the files. No name can hold it, so no name can turn bold on or off.
pub const BOLD: char = '\u{1}';

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        for file in ENGLISH {
            let resource = FluentResource::try_new(file.replace("**", &BOLD.to_string()));
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    };
}

/// The message with its bold marks, if there is one by that id. `id.name` is an attribute.
pub fn lookup(id: &str, args: &Args) -> Option<String> {
    BUNDLE.with(|bundle| {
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

/// A message with its [`BOLD`] marks: `rich!("effect-turn", name = "Ana")`.
macro_rules! rich {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message(
            ::core::convert::AsRef::<str>::as_ref(&$id),
            &$crate::words::Args::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
                $((stringify!($name), $value.into())),*
            ]),
        )
    };
}

/// A message as plain text.
macro_rules! say {
    ($($all:tt)*) => { $crate::words::plain(&$crate::words::rich!($($all)*)) };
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
