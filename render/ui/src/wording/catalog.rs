//! Looks words up in the Fluent files. A language is chosen for one thread, which is the window's. Every
//! other thread has English, as a terminal shows it.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use wildstack_text::has_leftward_letters;

use super::language::Language;
use super::pseudo;

type Bundle = FluentBundle<FluentResource>;

const ENGLISH_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static ENGLISH: Bundle = bundle("en", ENGLISH_WORDS);
    static TRANSLATION: RefCell<Option<Bundle>> = const { RefCell::new(None) };
    /// `None` while the words are for a terminal.
    static LANGUAGE: Cell<Option<&'static Language>> = const { Cell::new(None) };
    static IS_WITHIN: Cell<bool> = const { Cell::new(false) };
}

fn bundle(tag: &str, words: &str) -> Bundle {
    let mut bundle = Bundle::new(vec![tag.parse().unwrap_or_default()]);
    // Fluent's own isolation would put marks into all of English.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::String(text) => Some(isolated(text).into_owned()),
        _ => None,
    }));
    bundle
        .add_resource_overriding(FluentResource::try_new(words.to_owned()).unwrap_or_else(|(read, _)| read));
    bundle
}

/// `fetched` has its words, if it [must be fetched](Language::must_be_fetched).
pub fn set_language(language: &'static Language, fetched: Option<&str>) {
    let mut translation = fetched.or(language.embedded).map(|words| bundle(language.tag, words));
    if language == Language::PSEUDO {
        translation.insert(bundle("en", ENGLISH_WORDS)).set_transform(Some(pseudo::stretched));
    }
    TRANSLATION.set(translation);
    LANGUAGE.set(Some(language));
}

pub fn language() -> &'static Language {
    LANGUAGE.get().unwrap_or(Language::ENGLISH)
}

/// For what goes to a terminal or into a bug report.
pub fn in_english<R>(words: impl FnOnce() -> R) -> R {
    let chosen = LANGUAGE.take();
    let said = words();
    LANGUAGE.set(chosen);
    said
}

/// For a sentence that follows a colon or a semicolon, where English sets it in lower case.
pub fn within<R>(words: impl FnOnce() -> R) -> R {
    let before = IS_WITHIN.replace(true);
    let said = words();
    IS_WITHIN.set(before);
    said
}

/// As commands print their notes: in English, and in lower case.
pub fn for_terminal<R>(words: impl FnOnce() -> R) -> R {
    in_english(|| within(words))
}

/// Keeps text that runs against the language from reordering the words around it.
pub fn isolated(text: &str) -> Cow<'_, str> {
    match LANGUAGE.get() {
        Some(language) if !text.is_empty() && has_leftward_letters(text) != language.is_right_to_left => {
            format!("\u{2068}{text}\u{2069}").into()
        }
        _ => text.into(),
    }
}

/// Also says whether all that it refers to was there.
fn format(bundle: &Bundle, key: &str, arguments: &FluentArgs) -> Option<(String, bool)> {
    let (pattern, mut words, mut errors) = (bundle.get_message(key)?.value()?, String::new(), Vec::new());
    // `format_pattern` would isolate the whole message too.
    bundle.write_pattern(&mut words, pattern, Some(arguments), &mut errors).ok()?;
    Some((words, errors.is_empty()))
}

/// The message with this key, in English if the language lacks it. Use [`tr!`](crate::tr).
pub fn look_up(key: &str, arguments: &[(&str, FluentValue)]) -> String {
    let named: FluentArgs = arguments.iter().cloned().collect();
    let translated =
        LANGUAGE.get().and_then(|_| TRANSLATION.with_borrow(|it| format(it.as_ref()?, key, &named)));
    if let Some((words, true)) = translated {
        return words;
    }
    let mut words =
        ENGLISH.with(|it| format(it, key, &named)).map_or_else(|| key.to_owned(), |(words, _)| words);
    if IS_WITHIN.get() && !starts_with_a_name(&words, arguments) {
        words.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    }
    words
}

/// A player's, a file's, or one like WebRTC.
fn starts_with_a_name(words: &str, arguments: &[(&str, FluentValue)]) -> bool {
    let is_first =
        |name: &str| words.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    words.chars().take_while(|c| c.is_alphabetic()).skip(1).any(char::is_uppercase)
        || is_first("Wildstack")
        || arguments.iter().any(|(_, value)| matches!(value, FluentValue::String(name) if is_first(name)))
}

/// The words for a key in the player's language, as in `tr!("cards-left", name = name, count = 3)`.
#[macro_export]
macro_rules! tr {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::look_up($key, &[$((stringify!($name), $value.into())),*])
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    const ARABIC: &Language = &Language { tag: "ar", name: "", is_right_to_left: true, embedded: None };

    #[test]
    fn only_what_runs_against_the_language_is_isolated_and_never_in_a_terminal() {
        let joined = |name: &str| tr!("news-joined", name = name);
        assert_eq!(joined("محمد"), "محمد joins the table");
        set_language(Language::ENGLISH, None);
        assert_eq!(
            [joined("Ana"), joined("محمد")],
            ["Ana joins the table", "\u{2068}محمد\u{2069} joins the table"]
        );
        set_language(ARABIC, Some("news-joined = انضم { $name }"));
        assert_eq!([joined("Ana"), joined("محمد")], ["انضم \u{2068}Ana\u{2069}", "انضم محمد"]);
        assert_eq!(for_terminal(|| joined("Ana")), "Ana joins the table");
    }

    #[test]
    fn a_language_has_its_own_plurals_and_english_for_what_it_lacks() {
        let words =
            "card-count = { $count ->\n [two] two\n [few] few\n *[other] other\n }\ndone = { gone }\n} = {";
        set_language(ARABIC, Some(words));
        assert_eq!([2, 5, 100].map(|count| tr!("card-count", count = count)), ["two", "few", "other"]);
        assert_eq!([tr!("close"), tr!("done")], ["Close", "Done"]);
    }
}
