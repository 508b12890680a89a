//! The languages, and which one this thread is speaking.

use fluent_bundle::{FluentBundle, FluentResource};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::cell::{Cell, RefCell};
use std::sync::OnceLock;
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Display,
    EnumString,
    VariantArray,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "pt-BR")]
    Portuguese,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "fr")]
    French,
}

/// One file in every language, in their order.
macro_rules! translations {
    ($file:literal) => { translations!($file in "en", "es", "pt-BR", "de", "fr") };
    ($file:literal in $($folder:literal),*) => {
        [$(include_str!(concat!("../../assets/words/", $folder, "/", $file, ".ftl"))),*]
    };
}

const LANGUAGES: usize = Language::VARIANTS.len();

static NAMES: [&str; LANGUAGES] = translations!("names");

#[cfg(not(target_arch = "wasm32"))]
static FILES: &[&[&str]] = &[
    &translations!("app"),
    &translations!("play"),
    &translations!("questions"),
    &translations!("record"),
    &translations!("referee"),
    &translations!("rulebook"),
    &translations!("share"),
    &translations!("native"),
];

/// The web app has only English inside, and downloads the other languages.
#[cfg(target_arch = "wasm32")]
static FILES: &[&[&str]] = &[
    &translations!("app" in "en"),
    &translations!("play" in "en"),
    &translations!("questions" in "en"),
    &translations!("record" in "en"),
    &translations!("referee" in "en"),
    &translations!("rulebook" in "en"),
    &translations!("share" in "en"),
];

static DOWNLOADED: [OnceLock<String>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// For each thread, since a host draws every guest's page in that guest's language.
    static SPOKEN: Cell<Language> = Cell::default();
    static BUNDLES: [RefCell<Option<Bundle>>; LANGUAGES] = Default::default();
}

impl Language {
    /// The language of a tag such as `pt-PT`, if we have it in any variety.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let base = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
        Self::VARIANTS
            .iter()
            .copied()
            .find(|ours| base(&ours.to_string()) == base(tag))
    }

    /// The first of the tags that we have.
    pub fn best(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter()
            .find_map(|tag| Self::of_tag(tag.as_ref()))
            .unwrap_or_default()
    }

    pub fn of_this_device() -> Self {
        Self::best(sys_locale::get_locales())
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    pub fn speak_from_now_on(self) {
        SPOKEN.set(self);
    }

    /// Every message that `work` asks for comes in this language.
    pub fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let done = work();
        SPOKEN.set(before);
        done
    }

    /// Whether all its messages are here.
    pub fn is_ready(self) -> bool {
        (self as usize) < FILES[0].len() || DOWNLOADED[self as usize].get().is_some()
    }

    /// Takes in its downloaded messages, and says whether they were that.
    pub fn install(self, bytes: &[u8]) -> bool {
        let Some(text) = str::from_utf8(bytes).ok().filter(|text| text.contains("\napp-name = "))
        else {
            return false;
        };
        DOWNLOADED[self as usize].get_or_init(|| text.to_owned());
        BUNDLES.with(|bundles| bundles[self as usize].take());
        true
    }

    pub fn source(self) -> String {
        let embedded = FILES.iter().filter_map(|file| file.get(self as usize).copied());
        let downloaded = DOWNLOADED[self as usize].get().map(String::as_str);
        [NAMES[self as usize]]
            .into_iter()
            .chain(embedded)
            .chain(downloaded)
            .collect()
    }

    fn parse_bundle(self) -> Bundle {
        let mut bundle = FluentBundle::new(vec![self.to_string().parse().unwrap_or_default()]);
        let resource =
            FluentResource::try_new(self.source().replace("**", &super::BOLD.to_string()));
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        bundle
    }

    pub(super) fn with_bundle<T>(self, read: impl FnOnce(&Bundle) -> T) -> T {
        BUNDLES.with(|bundles| {
            read(
                bundles[self as usize]
                    .borrow_mut()
                    .get_or_insert_with(|| self.parse_bundle()),
            )
        })
    }
}
