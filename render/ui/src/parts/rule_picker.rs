//! Choosing a preset, or single options.

use egui::{Align2, RichText, Ui};
use wildstack_game::Rules;

use super::theme::{self, MUTED, PAPER};
use super::widgets::{button, cells, dialog, next_of, paint_text};

const PRESETS: [(&str, &str); 3] = [("party", "Party"), ("official", "Official"), ("flip", "Flip")];

/// Its name in the rules, its title, what it does, and its values with their captions.
type Choice = (&'static str, &'static str, &'static str, &'static [(&'static str, &'static str)]);

const SWITCH: &[(&str, &str)] = &[("false", "Off"), ("true", "On")];
const OPTIONS: [Choice; 10] = [
    ("deck", "Deck", "Flip cards have a light and a dark side.", &[("classic", "Classic"), ("flip", "Flip")]),
    (
        "points_to_win",
        "Match",
        "Rounds go on until someone has these points.",
        &[("0", "One round"), ("100", "To 100"), ("250", "To 250"), ("500", "To 500")],
    ),
    (
        "stacking",
        "Stacking",
        "Pass a + card on with the same kind, or also a wild +.",
        &[("mixed", "Mixed"), ("same", "Same kind"), ("off", "Off")],
    ),
    ("bluff", "Bluffing", "A wild + is always allowed, and can be challenged.", SWITCH),
    ("seven_zero", "Seven-zero", "A 7 swaps two hands, and a 0 moves them all.", SWITCH),
    ("jump_in", "Jump in", "Play the top card's twin out of turn.", SWITCH),
    ("draw_until_playable", "Draw to match", "Drawing goes on until a card fits.", SWITCH),
    ("force_play", "Forced play", "A drawn card that fits must be played.", SWITCH),
    (
        "opening",
        "Opening card",
        "Always a number, or any card with its effect.",
        &[("number", "Number"), ("official", "Any")],
    ),
    (
        "hint_chance",
        "Hints",
        "A nudge when someone forgets to call UNO!",
        &[("0.28", "Sometimes"), ("1", "Always"), ("0", "Never")],
    ),
];

pub fn preset_name(rules: Rules) -> &'static str {
    PRESETS.iter().find(|(preset, _)| Rules::preset(preset) == Ok(rules)).map_or("Custom", |&(_, name)| name)
}

/// Says whether it should close.
pub fn show(ui: &Ui, rules: &mut Rules) -> bool {
    dialog(ui, "Choose the rules", 540.0, |ui| {
        for ((preset, name), cell) in PRESETS.into_iter().zip(cells(ui, 46.0, [1.0; 3])) {
            if button(name).pressed(preset_name(*rules) == name).at(ui, cell).clicked() {
                *rules = Rules::preset(preset).unwrap_or(*rules);
            }
        }
        ui.spacing_mut().item_spacing.y = super::touch::gap(ui, 6.0);
        OPTIONS.into_iter().for_each(|choice| option(ui, rules, choice));
    })
}

fn option(ui: &mut Ui, rules: &mut Rules, (option, title, line, values): Choice) {
    let value = rules.options().into_iter().find(|(name, _)| *name == option).unwrap_or_default().1;
    let current = values.iter().copied().find(|(known, _)| *known == value).unwrap_or((&value, &value));
    let is_wide = ui.available_width() > 480.0;
    let [text, control] = cells(ui, 44.0, [1.0, 124.0]);
    paint_text(
        ui,
        text,
        if is_wide { Align2::LEFT_TOP } else { Align2::LEFT_CENTER },
        title,
        theme::bold(17.0),
        PAPER,
    );
    let line = egui::Label::new(RichText::new(line).font(theme::regular(14.0)).color(MUTED));
    if is_wide {
        ui.new_child(egui::UiBuilder::new().max_rect(text.with_min_y(text.top() + 23.0))).add(line);
    } else {
        ui.add_space(-8.0);
        ui.add(line);
    }
    let name = format!("{title}: {}", current.1);
    let fill = if current.0 == "true" { PAPER } else { theme::RAISED };
    if button(&name).id(option).caption(current.1).fill(fill).at(ui, control).clicked() {
        rules.set(option, next_of(values, current).0).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_is_offered_with_values_that_it_takes() {
        for (option, _) in Rules::default().options() {
            let (.., values) = OPTIONS.iter().find(|choice| choice.0 == option).expect(option);
            assert!(values.iter().all(|(value, _)| Rules::default().set(option, value).is_ok()), "{option}");
        }
    }
}
