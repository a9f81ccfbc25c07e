//! Choosing a preset, or single options.

use egui::Ui;
use wildstack_game::{RuleOption, Rules, Values};

use super::bad_mix::Mix;
use super::pictures::preset;
use crate::intent::Intent;
use crate::output::Output;
use crate::state::Prefs;
use crate::theme::PAPER;
use crate::tr;
use crate::widgets::{
    Icon, Notches, Setting, button, cells, dialog_in_parts, gap, is_low, scrolled, setting, share_out, tabs,
    tile,
};
use crate::wording::rules as words;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Close,
    ToSavedRules,
}

pub fn show(ui: &Ui, mix: Mix, prefs: &Prefs, out: &mut Output) -> Option<Exit> {
    let (rules, mut to_saved) = (mix.rules, false);
    let closed = dialog_in_parts(ui, "rule picker", &tr!("picker"), (520.0, Some(680.0)), |ui| {
        let are_presets_pinned = ui.ctx().content_rect().height() >= 540.0;
        to_saved = are_presets_pinned && presets(ui, rules, prefs, out);
        let group = tabs(ui, "rules", &words::groups());
        scrolled(ui, group, |ui| {
            to_saved |= !are_presets_pinned && group == 0 && presets(ui, rules, prefs, out);
            options(ui, rules, group, true, out);
        });
        mix.explain_and_offer(ui, true, out);
    });
    closed.then_some(Exit::Close).or(to_saved.then_some(Exit::ToSavedRules))
}

/// Says whether the saved rules are asked for.
pub fn presets(ui: &mut Ui, rules: Rules, prefs: &Prefs, out: &mut Output) -> bool {
    let [row] = cells(ui, if is_low(ui) { 80.0 } else { 100.0 }, [1.0]);
    let mut tiles = share_out(row, Rules::PRESETS.len() + 1, gap(ui, 6.0));
    for (&(key, its_rules), cell) in Rules::PRESETS.iter().zip(&mut tiles) {
        let (name, meaning) = (words::preset(key), words::preset_meaning(key));
        let offer = button(("preset", key), &name).hint(&meaning);
        let (is_clicked, picture) = tile(ui, cell, offer, &name, rules == its_rules);
        preset::paint(ui.painter(), picture, key);
        if is_clicked && its_rules != rules {
            out.push(Intent::SetRules(its_rules));
        }
    }
    let (name, meaning, saved_as) = (tr!("saved-rules"), tr!("saved-rules-meaning"), prefs.name_of(rules));
    let caption = saved_as.map_or_else(|| tr!("saved-rules-tile"), str::to_owned);
    let offer = button("saved rules", &name).hint(&meaning);
    let (is_clicked, picture) = tile(ui, tiles.next().unwrap_or(row), offer, &caption, saved_as.is_some());
    Icon::Folder.paint(ui.painter(), picture.center(), 0.3 * picture.size().min_elem(), PAPER);
    is_clicked
}

/// Those of one of the [`groups`](words::groups).
pub fn options(ui: &mut Ui, rules: Rules, group: usize, can_change: bool, out: &mut Output) {
    for option in RuleOption::in_menu_order().into_iter().filter(|&option| words::group(option) == group) {
        let mut picked = rules;
        if row(ui, option, &option.get(&rules), can_change)
            .is_some_and(|value| option.set(&mut picked, &value).is_ok())
        {
            out.push(Intent::SetRules(picked));
        }
    }
}

/// A number that is switched on starts as a preset has it, or else at its `least`.
fn when_on(option: RuleOption, least: u32) -> String {
    let mut of_presets = Rules::PRESETS.iter().map(|(_, rules)| option.get(rules));
    of_presets.find(|value| value != "0").unwrap_or_else(|| least.to_string())
}

/// Gives another value, if one was asked for.
fn row(ui: &mut Ui, option: RuleOption, value: &str, can_change: bool) -> Option<String> {
    let ((title, meaning), caption) = (words::option(option), words::value(option, value));
    let (row, offered) = (setting(&title, &meaning).enabled(can_change), option.menu_values());
    let names = [tr!("option-less", option = &title), tr!("option-more", option = &title)];
    let step = |ui: &mut Ui, row: Setting, numbers: Vec<u32>| {
        let picked = row.stepper(ui, &numbers, value.parse().unwrap_or(0), &caption, [&names[0], &names[1]]);
        picked.map(|number| number.to_string())
    };
    match option.values() {
        Values::Switch => row.switch(ui, value == "true").then(|| (value != "true").to_string()),
        Values::Whole => step(ui, row, offered.iter().filter_map(|it| it.parse().ok()).collect()),
        Values::Within(least, most) => step(ui, row, (least..=most).collect()),
        Values::OffOrWithin(least, most) => {
            let (is_on, size) = (value != "0", tr!("option-mercy-size"));
            let flipped =
                row.switch(ui, is_on).then(|| if is_on { "0".to_owned() } else { when_on(option, least) });
            let sized =
                is_on.then(|| step(ui, setting(&size, "").enabled(can_change), (least..=most).collect()));
            flipped.or(sized.flatten())
        }
        Values::Chance => {
            let number = |text: &str| text.parse().unwrap_or(0.0_f64);
            let rank = |text: &str| offered.iter().filter(|it| number(it) < number(text)).count() as u16;
            let notches = Notches { least: 0, most: offered.len() as u16 - 1, step: 1 };
            let picked = row.slider(ui, notches, rank(value), &caption)?;
            offered.iter().find(|it| rank(it) == picked).map(|&it| it.to_owned())
        }
        _ => {
            let captions: Vec<_> = offered.iter().map(|it| words::value(option, it)).collect();
            let picked = row.choice(ui, &captions, offered.iter().position(|&it| it == value))?;
            Some(offered[picked].to_owned())
        }
    }
}
