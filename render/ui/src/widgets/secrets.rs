//! Keeping room codes, links and addresses off the screen of someone who streams it. All text goes
//! through here on its way to the screen, so no message can forget to.

use std::borrow::Cow;
use std::net::{IpAddr, SocketAddr};

use egui::{Id, Ui};

const MASK: &str = "••••";

#[derive(Clone)]
struct Codes(Vec<String>);

pub fn hide_secrets(ui: &Ui, hides: bool, codes: Vec<String>) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, hides.then_some(Codes(codes))));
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
pub fn shown_code(ui: &Ui, code: &wildstack_net::RoomCode) -> String {
    if are_hidden(ui) { MASK.to_owned() } else { code.to_string() }
}

fn masked(text: &str, codes: &[String]) -> String {
    let mask = |piece: &str| {
        let word = piece.trim_matches(|c: char| c.is_whitespace() || "(),.;…".contains(c));
        let is_address = word.parse::<IpAddr>().is_ok() || word.parse::<SocketAddr>().is_ok();
        let is_link = ["://", "stun:", "stuns:", "turn:", "turns:", ".local"]
            .iter()
            .any(|mark| word.trim_end_matches(':').contains(mark));
        let is_pattern = word.contains("HOST:PORT") || word.contains("HOST/PATH");
        if is_address || is_link && !is_pattern || codes.iter().any(|code| code == word) {
            piece.replace(word, MASK)
        } else {
            piece.to_owned()
        }
    };
    text.split_inclusive(char::is_whitespace).map(mask).collect()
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
    }
}
