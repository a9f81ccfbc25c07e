//! Saving the rules under a name, picking them again, and sharing them.

use egui::{Id, Ui};
use wildstack_game::{RuleOption, Rules};
use wildstack_protocol::clean_title;

use super::bad_mix::Mix;
use super::fields;
use crate::fault::Fault;
use crate::intent::Intent;
use crate::message::Message;
use crate::output::Output;
use crate::state::{AppState, MAX_SAVED_RULES, PrefChange, SavedRules};
use crate::tr;
use crate::widgets::{Icon, ROW, button, cells, delete_with_care, dialog_in_parts, note, passage, scrolled};
use crate::wording::{dotted, labelled, rules as words};

/// What the dialog keeps while it is open.
#[derive(Clone, Default)]
struct Draft {
    name: String,
    doomed: Option<String>,
}

/// Has the dialog open with `name` in its field.
pub fn suggest_name(ui: &Ui, name: String) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, Draft { name, doomed: None }));
}

/// Says whether it should close. A guest can save and share the table's rules, but not pick others.
pub fn show(ui: &Ui, app: AppState, mix: Mix, can_pick: bool, out: &mut Output) -> bool {
    let rules = mix.rules;
    let mut draft: Draft = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    let content = |ui: &mut Ui, out: &mut Output, draft: &mut Draft| {
        passage(ui, &tr!("saved-rules-current"), &summary(rules));
        save(ui, app, rules, &mut draft.name, out);
        let share =
            if app.abilities.has_share_sheet { tr!("saved-rules-share") } else { tr!("saved-rules-copy") };
        if button("share rules", &share).with_icon(Icon::Link).glass().wide(ui) {
            let typed = Some(draft.name.as_str()).filter(|name| !name.trim().is_empty());
            let name = typed.or(app.prefs.name_of(rules)).unwrap_or_default();
            out.push(Intent::ShareRules(SavedRules::new(name, rules)));
        }
        ui.separator();
        if app.prefs.saved_rules.is_empty() {
            note(ui, &tr!("saved-rules-none"));
        }
        for saved in &app.prefs.saved_rules {
            row(ui, saved, can_pick.then_some(rules), &mut draft.doomed, out);
        }
    };
    let closed = dialog_in_parts(ui, "saved rules", &tr!("saved-rules"), (520.0, None), |ui| {
        scrolled(ui, 0, |ui| content(ui, out, &mut draft));
        mix.explain_and_offer(ui, can_pick, out);
    });
    ui.data_mut(|data| data.insert_temp(Id::NULL, if closed { Draft::default() } else { draft }));
    closed
}

/// A preset's name, or else what differs from the first preset.
fn summary(rules: Rules) -> String {
    if let Some(preset) = rules.preset_name() {
        return words::preset(preset);
    }
    let changed = RuleOption::in_menu_order().into_iter().filter(|it| it.get(&rules) != it.default_value());
    dotted(
        changed.map(|option| labelled(&words::option(option).0, &words::value(option, &option.get(&rules)))),
    )
}

fn save(ui: &mut Ui, app: AppState, rules: Rules, name: &mut String, out: &mut Output) {
    let [entry, action] = cells(ui, ROW, [1.0, 120.0]);
    let is_entered = fields::title(ui, entry, "rules name", &tr!("saved-rules-name"), name);
    let replaces = app.prefs.saved_rules.iter().any(|saved| saved.goes_by(name));
    let has_room = replaces || app.prefs.saved_rules.len() < MAX_SAVED_RULES;
    let can_save = has_room && !clean_title(name).is_empty();
    let verb = if replaces { tr!("saved-rules-replace") } else { tr!("saved-rules-save") };
    if (button("save rules", &verb).primary().enabled(can_save).at(ui, action).clicked() || is_entered)
        && can_save
    {
        out.push(PrefChange::SaveRules(SavedRules::new(&std::mem::take(name), rules)));
    }
    if !has_room {
        note(ui, &tr!("saved-rules-full", count = MAX_SAVED_RULES));
    }
}

/// Without `chosen`, they can't be picked.
fn row(
    ui: &mut Ui,
    saved: &SavedRules,
    chosen: Option<Rules>,
    doomed: &mut Option<String>,
    out: &mut Output,
) {
    let (name, is_doomed) = (saved.name.as_str(), doomed.as_ref() == Some(&saved.name));
    let [pick, second, bin] = cells(ui, ROW, [1.0, if is_doomed { 96.0 } else { ROW }, ROW]);
    let (rules, spoken) = (saved.rules(), tr!("saved-rules-pick", rules = name));
    let is_chosen = chosen.is_some() && rules.as_ref().ok() == chosen.as_ref();
    let offer =
        button(("pick rules", name), &spoken).caption(name).pressed(is_chosen).enabled(chosen.is_some());
    if offer.at(ui, pick).clicked() {
        out.push(rules.map_or_else(|fault| Message::Fault(Fault::Rules(fault)).into(), Intent::SetRules));
    }
    let link = tr!("saved-rules-link", rules = name);
    if !is_doomed
        && button(("link to rules", name), &link).icon(Icon::Link).hint(&link).bare().at(ui, second).clicked()
    {
        out.push(Intent::ShareRules(saved.clone()));
    }
    let names = [
        tr!("saved-rules-delete", rules = name),
        tr!("saved-rules-really-delete", rules = name),
        tr!("saved-rules-keep", rules = name),
    ];
    if delete_with_care(ui, [second, bin], &saved.name, names, doomed) {
        out.push(PrefChange::DeleteRules(saved.name.clone()));
    }
}
