//! The pseudo-language: English that is 40% longer, with an accent on each vowel.

use std::borrow::Cow;

fn accented(letter: char) -> char {
    "aeiouyAEIOUY".find(letter).and_then(|place| "áéíóúýÁÉÍÓÚÝ".chars().nth(place)).unwrap_or(letter)
}

/// Words grow, and are not added, since long words are what wraps worst.
pub fn stretched(text: &str) -> Cow<'_, str> {
    let mut long = String::new();
    for word in text.split_inclusive(' ') {
        // Tools find the window by the game's name, which no language translates.
        if word.starts_with("Wildstack") {
            long.push_str(word);
            continue;
        }
        let letters = word.trim_end_matches(|c: char| !c.is_alphabetic());
        let extra = (2 * word.chars().count() + 2) / 5;
        long.extend(
            letters.chars().chain(letters.chars().flat_map(char::to_lowercase).take(extra)).map(accented),
        );
        long.push_str(&word[letters.len()..]);
    }
    long.into()
}
