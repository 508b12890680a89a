//! The languages, and which one this thread is speaking.

use fluent_bundle::{FluentBundle, FluentResource};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::cell::{Cell, OnceCell};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr,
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

static FILES: &[[&str; Language::VARIANTS.len()]] = &[
    translations!("app"),
    translations!("play"),
    translations!("record"),
    translations!("referee"),
    translations!("rulebook"),
    translations!("share"),
    #[cfg(not(target_arch = "wasm32"))]
    translations!("native"),
];

thread_local! {
    /// For each thread, since a host draws every guest's page in that guest's language.
    static SPOKEN: Cell<Language> = Cell::default();
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; Language::VARIANTS.len()] = Default::default();
}

impl Language {
    /// The first of the tags, such as `pt-PT`, that we have in any variety.
    pub fn best(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let base = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
        let ours = |tag: &str| Self::VARIANTS.iter().copied().find(|ours| base(&ours.to_string()) == base(tag));
        tags.into_iter().find_map(|tag| ours(tag.as_ref())).unwrap_or_default()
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

    pub fn source(self) -> String {
        FILES.iter().map(|file| file[self as usize]).collect()
    }

    pub(super) fn with_bundle<T>(self, read: impl FnOnce(&FluentBundle<FluentResource>) -> T) -> T {
        let parse = || {
            let mut bundle = FluentBundle::new(vec![self.to_string().parse().unwrap_or_default()]);
            let resource = FluentResource::try_new(self.source().replace("**", &super::BOLD.to_string()));
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            bundle
        };
        BUNDLES.with(|bundles| read(bundles[self as usize].get_or_init(parse)))
    }
}
