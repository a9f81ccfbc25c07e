//! Keeping room codes, links and addresses off the screen of someone who streams it. All text goes
//! through here on its way to the screen, so no message can forget to.

use std::borrow::Cow;
use std::net::{IpAddr, SocketAddr};

use egui::{Id, Ui};
use wildstack_net_types::RoomCode;

const MASK: &str = "••••";
/// What a sentence puts around a word.
const PUNCTUATION: [char; 6] = ['(', ')', ',', '.', ';', '"'];

#[derive(Clone)]
struct Codes(Vec<String>);

pub fn hide_secrets(ui: &Ui, hides: bool, codes: &[RoomCode]) {
    let codes = hides.then(|| Codes(codes.iter().map(ToString::to_string).collect()));
    ui.data_mut(|data| data.insert_temp(Id::NULL, codes));
}

pub fn are_hidden(ui: &Ui) -> bool {
    codes(ui).is_some()
}

fn codes(ui: &Ui) -> Option<Codes> {
    ui.data(|data| data.get_temp(Id::NULL)).flatten()
}

pub fn shown<'a>(ui: &Ui, text: &'a str) -> Cow<'a, str> {
    codes(ui).map_or(text.into(), |Codes(codes)| masked(text, &codes).into())
}

/// For a code that belongs to no table which is open here.
pub fn shown_code(ui: &Ui, code: &RoomCode) -> String {
    if are_hidden(ui) { MASK.to_owned() } else { code.to_string() }
}

/// Secrets are found by their own shapes, since not every language puts spaces around them.
fn masked(text: &str, codes: &[String]) -> String {
    let (mut shown, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_graphic() && !PUNCTUATION.contains(&c)) {
        shown.push_str(&rest[..start]);
        rest = &rest[start..];
        let word = leading(rest, |c| c.is_ascii_graphic());
        let secret = link_at(rest).or_else(|| address_at(word));
        shown.push_str(&secret.map_or_else(|| without_codes(word, codes), |_| MASK.to_owned()));
        rest = &rest[secret.unwrap_or(word).len()..];
    }
    shown + rest
}

/// The start of `text` for which `belongs` holds, less the punctuation after it.
fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    text[..text.find(|c| !belongs(c)).unwrap_or(text.len())].trim_end_matches(PUNCTUATION)
}

/// A link may have letters of any script, so words that touch its end are hidden with it.
fn link_at(text: &str) -> Option<&str> {
    let start = leading(text, |c| c.is_ascii_graphic()).trim_end_matches(':');
    let is_link =
        ["://", "stun:", "stuns:", "turn:", "turns:", ".local"].iter().any(|mark| start.contains(mark));
    let is_example = start.contains("HOST:PORT") || start.contains("HOST/PATH");
    (is_link && !is_example).then(|| leading(text, |c| c.is_ascii_graphic() || c.is_alphanumeric()))
}

fn address_at(word: &str) -> Option<&str> {
    let is_address = |word: &&str| word.parse::<IpAddr>().is_ok() || word.parse::<SocketAddr>().is_ok();
    [word, word.trim_end_matches(':')].into_iter().find(is_address)
}

fn without_codes(word: &str, codes: &[String]) -> String {
    let is_border = |c: char| !c.is_ascii_alphanumeric();
    let mask = |piece: &str| match piece.trim_end_matches(is_border) {
        letters if codes.iter().any(|code| code == letters) => piece.replace(letters, MASK),
        _ => piece.to_owned(),
    };
    word.split_inclusive(is_border).map(mask).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn codes_links_and_addresses_are_masked_and_the_rest_stays() {
        let masked = |text| super::masked(text, &["KQ7P".to_owned()]);
        assert_eq!(
            masked("Joining KQ7P… at http://a.test/?room=KQ7P (10.0.0.1), via turn:a.test:80"),
            "Joining ••••… at •••• (••••), via ••••"
        );
        assert_eq!(
            masked("from host 192.168.1.5:7747\nto srflx [2001:db8::1]:9"),
            "from host ••••\nto srflx ••••"
        );
        assert_eq!(
            masked("write turn:USER:PASSWORD@HOST:PORT, or"),
            "write turn:USER:PASSWORD@HOST:PORT, or"
        );
        assert_eq!(masked("0:30 · Your turn: play a card"), "0:30 · Your turn: play a card");
        assert_eq!(masked("KQ7PS is at 10.0.0.1:80: KQ7P!"), "KQ7PS is at ••••: ••••!");
    }

    #[test]
    fn secrets_are_masked_with_no_spaces_around_them() {
        assert_eq!(
            super::masked(
                "房间KQ7P在10.0.0.1上，请打开https://例子.test/?room=ABCD。好",
                &["KQ7P".to_owned()]
            ),
            "房间••••在••••上，请打开••••。好"
        );
    }
}
