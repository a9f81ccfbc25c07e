use egui::Ui;
use wildstack_net_types::{Address, Target};

use crate::intent::Intent;
use crate::output::Output;
use crate::parts::{fields, title};
use crate::state::AppState;
use crate::tr;
use crate::widgets::{Stage, button, cells, shown_code, subheading, title_column};

/// Asks who has come by an invite link.
pub struct NamePromptScreen;

impl NamePromptScreen {
    pub fn show(ui: &Ui, app: AppState, address: &Address) -> Output {
        let mut out = Output { framing: Stage::title_framing(ui), ..Output::default() };
        title_column(ui, "name", |ui| {
            title::show(ui);
            if let Target::Room(code) = &address.target {
                let words = match code.is_of_a_group() {
                    true => tr!("group-invited"),
                    false => tr!("title-invited", code = shown_code(ui, code)),
                };
                subheading(ui, &words);
            }
            let [entry] = cells(ui, 52.0, [1.0]);
            let (name, is_entered) = fields::name(ui, entry, app.prefs, &mut out);
            if button("join", &tr!("join")).primary().wide(ui) || is_entered {
                out.push(Intent::JoinAs { address: address.clone(), name });
            }
            if button("menu", &tr!("back-to-menu")).glass().wide(ui) {
                out.push(Intent::ShowMenu);
            }
        });
        out
    }
}
