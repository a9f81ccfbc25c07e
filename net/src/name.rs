use crate::limits::MAX_NAME_CHARS;

/// `text` without the characters that would make it more than text: terminal controls, line
/// breaks, and marks that are invisible or turn the text around.
pub fn plain_text(text: &str) -> String {
    let is_hidden = |c: char| matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let shown: String =
        text.chars().filter(|&c| c.is_whitespace() || !(c.is_control() || is_hidden(c))).collect();
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name that is safe to show anywhere: plain text, not too long, and not empty.
pub fn clean_name(name: &str) -> String {
    match shortened(&plain_text(name), MAX_NAME_CHARS) {
        name if name.is_empty() => "Player".to_owned(),
        name => name,
    }
}

/// `name`, with a number after it if it is `taken`.
pub(crate) fn unique_name(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let name = clean_name(name);
    let numbered = (2..).map(|number| format!("{} {number}", shortened(&name, MAX_NAME_CHARS - 3)));
    std::iter::once(name.clone()).chain(numbered).find(|name| !taken(name)).expect("some number is free")
}

fn shortened(text: &str, chars: usize) -> String {
    text.chars().take(chars).collect::<String>().trim_end().to_owned()
}
