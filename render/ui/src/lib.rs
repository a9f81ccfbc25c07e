//! The screens, drawn with egui over the 3D table.

mod icons;
mod library;
mod menu;
mod name_prompt;
mod plates;
mod presses;
mod problem;
mod replay;
mod rule_picker;
mod rules;
mod secrets;
mod settings;
mod table;
pub mod theme;
mod touch;
mod unfinished;
mod widgets;

pub use self::library::Library;
pub use self::menu::Menu;
pub use self::name_prompt::NamePrompt;
pub use self::presses::let_the_last_press_settle;
#[cfg(target_arch = "wasm32")]
pub use self::presses::{Press, note_press_on_the_page};
pub use self::problem::Problem;
pub use self::replay::ReplayScreen;
pub use self::secrets::hide_secrets;
pub use self::settings::RelayTest;
pub use self::table::TableScreen;
pub use self::touch::finger;
pub use self::widgets::toast;

/// An error or a refusal, as it is shown by itself.
pub fn sentence(message: &str) -> String {
    // An address is no word.
    if message.split(' ').next().is_some_and(|word| word.trim_end_matches(':').contains(':')) {
        return message.to_owned();
    }
    let mut chars = message.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A time as `1:05`. A countdown reads 0:00 only when it has run out.
fn clock(time: std::time::Duration) -> String {
    let secs = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", secs / 60, secs % 60)
}

/// ` · ` and the local time of `secs` since 1970, or nothing if that is unknown.
fn dated(secs: u64) -> String {
    let date =
        i64::try_from(secs).ok().filter(|&secs| secs > 0).and_then(chrono::DateTime::from_timestamp_secs);
    date.map(|date| date.with_timezone(&chrono::Local).format(" · %-d %b %Y, %H:%M").to_string())
        .unwrap_or_default()
}

fn rect_of(area: wildstack_render::Area) -> egui::Rect {
    egui::Rect::from_min_max(pos_of(area.min), pos_of(area.max))
}

fn pos_of(point: glam::Vec2) -> egui::Pos2 {
    egui::pos2(point.x, point.y)
}
