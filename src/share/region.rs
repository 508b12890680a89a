//! How spreadsheets write numbers and dates in a part of the world, whatever the language.

/// The countries that write a half as 0,5.
const DECIMAL_COMMA: &str = "AD AL AM AO AR AT AZ BA BE BG BO BR BY CD CI CL CM CO CR CU CV CY CZ \
    DE DK DZ EC EE ES FI FO FR GE GL GR HR HU ID IS IT KG KZ LT LU LV MA MC MD ME MK MZ NL NO PL \
    PT PY RO RS RU SE SI SK SN TN TR UA UY UZ VE VN ZA";
/// For a locale that names no country.
const LANGUAGES_WITH_DECIMAL_COMMA: &str =
    "bg ca cs da de el es et fi fr hr hu id is it lt lv nb nl no pl pt ro ru sk sl sr sv tr uk vi";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    /// Between cells.
    pub separator: u8,
    pub decimal_mark: &'static str,
    pub is_month_first: bool,
}

impl Default for Region {
    fn default() -> Self {
        Self { separator: b',', decimal_mark: ".", is_month_first: false }
    }
}

const WITH_DECIMAL_COMMA: Region =
    Region { separator: b';', decimal_mark: ",", is_month_first: false };

/// The language and the country of `de-CH`, `zh-Hant-TW` or `en_DK.UTF-8`.
fn parts(locale: &str) -> (&str, Option<&str>) {
    let mut parts = locale.split(['.', '@']).next().unwrap_or_default().split(['-', '_']);
    (parts.next().unwrap_or_default(), parts.find(|part| part.len() == 2))
}

impl Region {
    /// That of the first locale that names a country, or else of the first one's language.
    pub fn of(locales: impl IntoIterator<Item = String>) -> Self {
        let mut locales: Vec<String> = locales.into_iter().collect();
        locales.retain(|locale| !matches!(parts(locale).0, "C" | "POSIX"));
        let with_country = locales.iter().find(|locale| parts(locale).1.is_some());
        let is_in = |list: &str, code: &str| {
            list.split(' ').any(|listed| listed.eq_ignore_ascii_case(code))
        };
        match with_country
            .or(locales.first())
            .map_or(("", None), |locale| parts(locale))
        {
            (_, Some("CH" | "LI")) => Self { separator: b';', ..Self::default() },
            (_, Some("US" | "PH")) => Self { is_month_first: true, ..Self::default() },
            ("fr", Some("CA")) => WITH_DECIMAL_COMMA,
            (_, Some(country)) if is_in(DECIMAL_COMMA, country) => WITH_DECIMAL_COMMA,
            (language, None) if is_in(LANGUAGES_WITH_DECIMAL_COMMA, language) => WITH_DECIMAL_COMMA,
            _ => Self::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Region;

    #[test]
    fn the_country_decides_and_the_language_only_without_one() {
        let expected = [
            ("en-DE", ";,"),
            ("es-MX", ",."),
            ("de_CH.UTF-8", ";."),
            ("fr-CA", ";,"),
            ("en-CA", ",."),
            ("de", ";,"),
            ("C.UTF-8 en pt-BR", ";,"),
            ("", ",."),
        ];
        for (locales, marks) in expected {
            let region = Region::of(locales.split(' ').map(str::to_owned));
            assert_eq!(
                format!("{}{}", char::from(region.separator), region.decimal_mark),
                marks,
                "{locales}"
            );
        }
    }
}
