//! Choosing a preset, or single options.

use egui::{Align2, RichText, Ui};
use wildstack_game::{RuleOption, Rules, Values};

use crate::intent::Intent;
use crate::output::Output;
use crate::theme::{self, MUTED, PAPER};
use crate::widgets::{button, cells, dialog, gap, next_of, paint_text};
use crate::wording::rules as words;

const PRESETS_IN_A_ROW: usize = 3;

/// Says whether it should close.
pub fn show(ui: &Ui, rules: Rules, out: &mut Output) -> bool {
    let mut picked = rules;
    let closed = dialog(ui, "rule picker", "Choose the rules", 540.0, |ui| {
        for row in Rules::PRESETS.chunks(PRESETS_IN_A_ROW) {
            for (&(key, preset), cell) in row.iter().zip(cells(ui, 46.0, [1.0; PRESETS_IN_A_ROW])) {
                if button(("preset", key), words::preset(key)).pressed(rules == preset).at(ui, cell).clicked()
                {
                    picked = preset;
                }
            }
        }
        ui.spacing_mut().item_spacing.y = gap(ui, 6.0);
        for option in RuleOption::in_menu_order() {
            let value = option.get(&rules);
            if row(ui, option, &value) {
                option.set(&mut picked, next_of(option.menu_values(), &value)).ok();
            }
        }
    });
    if picked != rules {
        out.push(Intent::SetRules(picked));
    }
    closed
}

/// Says whether its button was clicked.
fn row(ui: &mut Ui, option: RuleOption, value: &str) -> bool {
    let ((title, line), caption) = (words::option(option), words::value(option, value));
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
    let is_on = option.values() == Values::Switch && value.parse() == Ok(true);
    button(("option", option.key()), &format!("{title}: {caption}"))
        .caption(&caption)
        .fill(if is_on { PAPER } else { theme::RAISED })
        .at(ui, control)
        .clicked()
}
