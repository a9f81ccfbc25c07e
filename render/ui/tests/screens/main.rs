//! Each screen is shown with made-up state, is clicked by label, and must return the right intents.

mod library;
mod lobby;
mod menu;
mod name_prompt;
mod playing;
mod problem;
mod replay;
mod rig;
mod samples;
mod settings;
