//! The languages that there are, and which of them a tag means.

#[derive(Debug, PartialEq)]
pub struct Language {
    /// As in BCP 47. It is the name of the language's folder.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub is_right_to_left: bool,
    pub(super) embedded: Option<&'static str>,
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: &Self = &Self { tag: "en", name: "English", is_right_to_left: false, embedded: None };
    /// English, made as long as the longest translations are. No picker lists it.
    pub const PSEUDO: &Self = &Self { tag: "en-XA", name: "Pseudo", is_right_to_left: false, embedded: None };

    /// The one for a tag or a locale, such as `pt-BR` or `de_AT.UTF-8`.
    pub fn named(tag: &str) -> Option<&'static Self> {
        let known = || Self::ALL.iter().chain([Self::PSEUDO]);
        known().nth(nearest(tag, &known().map(|it| it.tag).collect::<Vec<_>>())?)
    }

    /// The first of `wishes` that there is, or else English.
    pub fn first_of(wishes: &[String]) -> &'static Self {
        wishes.iter().find_map(|tag| Self::named(tag)).unwrap_or(Self::ENGLISH)
    }

    /// For a message that names the choices.
    pub fn tags() -> String {
        Self::ALL.iter().map(|it| it.tag).collect::<Vec<_>>().join(", ")
    }

    /// Whether its words are on the site, and not in the program.
    pub fn must_be_fetched(&self) -> bool {
        self.embedded.is_none() && self != Self::ENGLISH && self != Self::PSEUDO
    }
}

/// The place of the tag that has most of `wish`'s start. The page's `language.js` has the same rule.
fn nearest(wish: &str, tags: &[&str]) -> Option<usize> {
    let wish = wish.trim().split(['.', '@']).next()?.replace('_', "-").to_ascii_lowercase();
    // These regions stand for a script.
    let wish = if ["zh-tw", "zh-hk", "zh-mo"].contains(&&*wish) { "zh-hant" } else { &wish };
    let mut starts = std::iter::successors(Some(wish), |tag| Some(tag.rsplit_once('-')?.0));
    (starts.find_map(|start| tags.iter().position(|tag| tag.eq_ignore_ascii_case(start))))
        .or_else(|| tags.iter().position(|tag| tag.split('-').next() == wish.split('-').next()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_a_script_or_a_locale_finds_its_language() {
        let tags = ["en", "es", "pt", "pt-PT", "zh-Hans", "zh-Hant"];
        let found = |wish| nearest(wish, &tags).map_or("", |place| tags[place]);
        let wishes = ["es-419", "pt-BR", "pt_PT.UTF-8", "EN-gb", "zh", "zh-CN", "zh-TW", "zh-Hant-HK"];
        assert_eq!(
            wishes.map(found),
            ["es", "pt", "pt-PT", "en", "zh-Hans", "zh-Hans", "zh-Hant", "zh-Hant"]
        );
        assert_eq!(["", "C", "est", "-", "../en"].map(found), [""; 5]);
    }

    #[test]
    fn a_wish_that_cant_be_met_gives_way_to_the_next_and_then_to_english() {
        assert_eq!(Language::first_of(&["tlh".into(), "en-XA".into()]), Language::PSEUDO);
        assert_eq!(Language::first_of(&["tlh".into()]), Language::ENGLISH);
        assert_eq!(Language::named("en-US"), Some(Language::ENGLISH));
    }
}
