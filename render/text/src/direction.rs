//! Which way a paragraph reads, and how each of its rows keeps that once it stands alone.

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// Whether a letter is written from right to left. Digits and punctuation have no say.
fn is_leftward(c: char) -> Option<bool> {
    match c {
        LEFT_TO_RIGHT_MARK => Some(false),
        RIGHT_TO_LEFT_MARK => Some(true),
        _ => c.is_alphabetic().then_some(matches!(
            c,
            '\u{590}'..='\u{8ff}'
                | '\u{fb1d}'..='\u{fdff}'
                | '\u{fe70}'..='\u{fefc}'
                | '\u{10800}'..='\u{10fff}'
                | '\u{1e800}'..='\u{1efff}'
        )),
    }
}

pub fn has_leftward_letters(text: &str) -> bool {
    text.chars().any(|c| is_leftward(c) == Some(true))
}

/// The direction of each letter that is not set apart, as Fluent sets a name apart in a sentence.
fn own_letters(text: &str) -> impl Iterator<Item = bool> {
    let mut depth = 0;
    text.chars()
        .map_while(move |c| {
            match c {
                LEFT_TO_RIGHT_ISOLATE..=FIRST_STRONG_ISOLATE => depth += 1,
                END_OF_ISOLATE => depth -= 1,
                _ => {}
            }
            (depth >= 0).then(|| is_leftward(c).filter(|_| depth == 0))
        })
        .flatten()
}

/// The first letter decides. Where the interface reads leftward, so does a sentence of its script that
/// starts with a Latin word.
pub fn reads_leftward(text: &str, interface_does: bool) -> bool {
    match own_letters(text).next() {
        Some(first) => first || interface_does && own_letters(text).any(|is_leftward| is_leftward),
        // It is all names and numbers, in the order that the interface's language gives them.
        None => interface_does && text.contains(END_OF_ISOLATE),
    }
}

/// The marks to put before a row that starts at `start`: the paragraph's direction, and the isolates
/// that an earlier row has left open.
pub fn opening(paragraph: &str, start: usize, is_leftward: bool) -> String {
    let mut marks = String::from(if is_leftward { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK });
    for (at, c) in paragraph[..start].char_indices() {
        match c {
            FIRST_STRONG_ISOLATE if reads_leftward(&paragraph[at + c.len_utf8()..], false) => {
                marks.push(RIGHT_TO_LEFT_ISOLATE)
            }
            FIRST_STRONG_ISOLATE | LEFT_TO_RIGHT_ISOLATE => marks.push(LEFT_TO_RIGHT_ISOLATE),
            RIGHT_TO_LEFT_ISOLATE => marks.push(c),
            END_OF_ISOLATE if marks.len() > LEFT_TO_RIGHT_MARK.len_utf8() => _ = marks.pop(),
            _ => {}
        }
    }
    marks
}
