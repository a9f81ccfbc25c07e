//! Players' names: safe to show, with something to see, and told apart at a glance.

use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;
use wildstack_net_types::plain_text;

use crate::limits::{MAX_NAME_BYTES, MAX_NAME_CHARS, MAX_TITLE_CHARS};

pub const DEFAULT_NAME: &str = "Player";
/// A name that is safe to show anywhere: plain text, not too long, and with something to see.
pub fn clean_name(name: &str) -> String {
    match plain_text(within_name_limit(&plain_text(name))) {
        name if name.is_empty() => DEFAULT_NAME.to_owned(),
        name => name,
    }
}

/// The same for a group or for saved rules. It is empty if there is nothing to see.
pub fn clean_title(title: &str) -> String {
    plain_text(within_title_limit(&plain_text(title)))
}

pub fn within_title_limit(text: &str) -> &str {
    let ends = text.grapheme_indices(true).map(|(start, grapheme)| start + grapheme.len());
    &text[..ends.take(MAX_TITLE_CHARS).take_while(|&end| end <= MAX_NAME_BYTES).last().unwrap_or(0)]
}

/// As much of `text` as a name may hold.
pub fn within_name_limit(text: &str) -> &str {
    shortened(text, 0)
}

/// Leaves room for `spare` more ASCII characters, and splits no character that a reader sees as one.
fn shortened(text: &str, spare: usize) -> &str {
    let ends = text.grapheme_indices(true).map(|(start, grapheme)| start + grapheme.len());
    let fitting = ends.take(MAX_NAME_CHARS - spare).take_while(|&end| end <= MAX_NAME_BYTES - spare);
    &text[..fitting.last().unwrap_or(0)]
}

/// Whether two names could be taken for each other, by Unicode's table of confusables.
pub fn look_alike(one: &str, other: &str) -> bool {
    // Case goes both first and last: `I` passes for `l`, and `i` is the same letter as `I`.
    let looks = |name: &str| {
        [name.to_owned(), name.to_lowercase()].map(|name| skeleton(&name).collect::<String>().to_lowercase())
    };
    looks(one).into_iter().zip(looks(other)).any(|(one, other)| one == other)
}

/// `name`, with a number after it if it is `taken`.
pub fn unique_name(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let name = clean_name(name);
    let numbered = (2..).map(|number| format!("{} {number}", shortened(&name, 3).trim_end()));
    std::iter::once(name.clone()).chain(numbered).find(|name| !taken(name)).expect("some number is free")
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAMILY: &str = "👨\u{200d}👩\u{200d}👧\u{200d}👦";

    #[test]
    fn a_name_with_nothing_to_see_gets_the_default() {
        for blank in
            ["\u{3164}", "\u{2800}\u{2800}", "\u{200d}", "\u{fe0f}", " \u{115f}\u{200d} \u{301}", "\u{e0041}"]
        {
            assert_eq!(clean_name(blank), DEFAULT_NAME, "{blank:?}");
        }
    }

    #[test]
    fn real_names_and_emoji_sequences_stay_whole() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for name in
            ["Zoe\u{308}", "李明", "علی\u{200c}رضا", "श्रीलक्ष्मी नारायणस्वामी", "❤\u{fe0f}", FAMILY, scotland]
        {
            assert_eq!(clean_name(name), name);
        }
        let long = format!("{}{FAMILY}", "a".repeat(19));
        assert_eq!(clean_name(&format!("{long}b")), long);
        assert_eq!(clean_name(&FAMILY.repeat(20)), FAMILY.repeat(8));
    }

    #[test]
    fn look_alikes_are_told_from_other_names() {
        let alike =
            [("Ana", "A\u{200d}na"), ("Ana", "Аnа"), ("Al", "AI"), ("IVY", "ivy"), ("Zoë", "Zoe\u{308}")];
        assert_eq!(alike.map(|(one, other)| look_alike(one, other)), [true; 5]);
        let distinct = [("Ana", "Anna"), ("Zoe", "Zoë"), ("Ana", "Ana 2"), ("李明", "李朋")];
        assert_eq!(distinct.map(|(one, other)| look_alike(one, other)), [false; 4]);
    }

    proptest::proptest! {
        #[test]
        fn a_clean_name_stays_as_it_is(typed in "[a \u{200d}\u{301}\u{2800}\u{3164}\u{fe0f}👦\n]{0,60}") {
            proptest::prop_assert_eq!(clean_name(&clean_name(&typed)), clean_name(&typed));
        }
    }
}
