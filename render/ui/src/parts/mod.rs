//! What more than one screen shows.

pub mod bad_mix;
pub mod blitz_clock;
pub mod bubbles;
pub mod camera;
pub mod clips;
pub mod corner;
pub mod courses;
pub mod daily;
pub mod fields;
pub mod group;
pub mod help;
pub mod language_picker;
pub mod note;
pub mod pictures;
pub mod plates;
pub mod playback;
pub mod rule_picker;
pub mod rules;
pub mod saved_rules;
pub mod settings;
pub mod standings;
pub mod tally;
pub mod team_badge;
pub mod title;
pub mod toast;
pub mod wardrobe;
