//! Each screen is shown with made-up state, is clicked by label, and must return the right intents.

mod chat;
mod clips;
mod evening;
mod every_menu;
mod groups;
mod languages;
mod library;
mod lobby;
mod menu;
mod mirroring;
mod mixes;
mod name_prompt;
mod partners;
mod people;
mod playing;
mod problem;
mod record;
mod replay;
mod results;
mod rig;
mod room;
mod rules_page;
mod samples;
mod scripts;
mod settings;
