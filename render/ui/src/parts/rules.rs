use egui::{RichText, Ui};
use wildstack_game::Rules;

use super::theme::{self, MUTED};
use super::widgets::{dialog, subheading};

const KEYS: &str = "Arrows pick a card and Enter plays it. D draws, keeps or takes, U calls UNO!, C catches, E opens the emotes, M switches the microphone, and Escape opens the menu.";

const BASICS: [(&str, &str); 3] = [
    (
        "Get rid of your cards",
        "Play one that matches the ring's color or the top card's number or symbol, or a wild. Or draw one, which you may play at once.",
    ),
    (
        "Skip, reverse, draw",
        "Skip passes over the next player, and reverse turns the ring. A + card makes the next player draw and lose the turn.",
    ),
    (
        "UNO! and Caught!",
        "Call UNO! before you play your second-last card, or just after. If someone catches you first, you draw 2. A wrong catch locks your button for 3 seconds.",
    ),
];

/// What an option's value means at the table, where it needs saying.
fn explain(option: &str, value: &str) -> Option<(&'static str, String)> {
    let (title, text) = match (option, value) {
        ("stacking", "mixed") => (
            "Stacks",
            "Answer a + card with the same kind, or a colored one with a wild +, and the pile moves on. Whoever doesn't answer takes it all.",
        ),
        ("stacking", "same") => (
            "Stacks",
            "Answer a + card with the same kind, and the pile moves on. Whoever doesn't answer takes it all.",
        ),
        ("bluff", "false") => {
            ("Wild + cards", "You can play one only if you hold no card of the current color.")
        }
        ("bluff", "true") => (
            "Bluffing",
            "You can always play a wild +. If you held the current color and are challenged, you draw instead; a wrong challenge costs 2 more.",
        ),
        ("deck", "flip") => (
            "Flip",
            "Cards have a light and a dark face, and a flip card turns them all over. You see the other face of everyone else's cards.",
        ),
        ("opening", "official") => ("Opening card", "The first card turned up takes effect."),
        ("draw_until_playable", "true") => ("Draw to match", "Drawing goes on until a card fits."),
        ("force_play", "true") => ("Forced play", "A drawn card that fits must be played."),
        ("seven_zero", "true") => {
            ("Seven-zero", "A 7 swaps your hand with another, and a 0 moves every hand one seat on.")
        }
        ("jump_in", "true") => {
            ("Jump in", "Play the top card's exact twin at any time, and play goes on from you.")
        }
        ("points_to_win", points) if points != "0" => {
            return Some((
                "A match",
                format!("A round's winner scores the others' hands, and the first to {points} points wins."),
            ));
        }
        _ => return None,
    };
    Some((title, text.to_owned()))
}

/// Says whether it should close.
pub fn show(ui: &Ui, rules: &Rules) -> bool {
    dialog(ui, "Rules", 560.0, |ui| {
        let options = rules.options().into_iter().filter_map(|(option, value)| explain(option, &value));
        for (title, text) in BASICS
            .into_iter()
            .map(|(title, text)| (title, text.to_owned()))
            .chain(options)
            .chain([("Keys", KEYS.to_owned())])
        {
            subheading(ui, title);
            ui.add_space(-7.0);
            ui.label(RichText::new(text).font(theme::regular(16.0)).color(MUTED));
        }
    })
}
