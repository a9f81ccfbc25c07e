use egui::Ui;
use wildstack_net_types::{Address, Target};

use crate::intent::Intent;
use crate::output::Output;
use crate::parts::{fields, title};
use crate::state::AppState;
use crate::widgets::{button, note, panel, shown_code};

/// Asks who has come by an invite link.
pub struct NamePromptScreen;

impl NamePromptScreen {
    pub fn show(ui: &Ui, app: AppState, address: &Address) -> Output {
        let mut out = Output::default();
        panel(ui, "name", 380.0, |ui| {
            title::show(ui);
            if let Target::Room(code) = &address.target {
                note(ui, &format!("You are invited to table {}.", shown_code(ui, code)));
            }
            let (name, is_entered) = fields::name(ui, app.prefs, &mut out);
            if button("join", "Join").primary().wide(ui) || is_entered {
                out.push(Intent::JoinAs { address: address.clone(), name });
            }
            if button("menu", "Back to the menu").wide(ui) {
                out.push(Intent::ShowMenu);
            }
        });
        out
    }
}
