use egui::Ui;
use wildstack_net::{Address, Target};

use super::menu::{name_field, title};
use super::widgets::{button, note, panel};
use crate::app::{Env, Launch};

/// Asks who has come by an invite link.
pub struct NamePrompt(Address);

impl NamePrompt {
    pub fn new(address: Address) -> Self {
        Self(address)
    }

    pub fn show(&self, ui: &Ui, env: &mut Env) {
        panel(ui, "name", 380.0, |ui| {
            title(ui);
            if let Target::Room(code) = &self.0.target {
                note(ui, &format!("You are invited to table {}.", super::secrets::shown_code(ui, code)));
            }
            let entered = name_field(ui, &mut env.prefs.name);
            if button("Join").primary().wide(ui) || entered {
                env.next = Some(Launch::Join {
                    address: self.0.clone(),
                    name: Some(env.prefs.name.clone()),
                    wait: false,
                });
            }
            if button("Back to the menu").wide(ui) {
                env.next = Some(Launch::Menu);
            }
        });
    }
}
