//! Keys that are for the game, whichever widget has the focus.

use egui::{Key, Ui};

use super::focus::is_in_a_panel;

/// Whether `key` was pressed for the game rather than into a field. Each press counts once.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    let for_widget = key != Key::Escape && ui.ctx().text_edit_focused();
    !for_widget && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
}

/// Whether an arrow was pressed for the game, which then takes the focus from any widget that Tab
/// has reached, so that the next Enter is for the game too. A panel that has the focus keeps its arrows.
pub fn arrow(ui: &Ui, key: Key) -> bool {
    let is_pressed = !is_in_a_panel(ui) && pressed(ui, key);
    if is_pressed {
        ui.memory_mut(|memory| {
            memory.focused().into_iter().for_each(|focused| memory.surrender_focus(focused));
            memory.move_focus(egui::FocusDirection::None);
        });
    }
    is_pressed
}
