//! What more than one screen shows.

pub mod avatar;
pub mod bubbles;
pub mod corner;
pub mod fields;
pub mod help;
pub mod pictures;
pub mod plates;
pub mod playback;
pub mod rule_picker;
pub mod rules;
pub mod settings;
pub mod title;
pub mod toast;
pub mod wardrobe;
