//! The whole program: real processes, windows, browsers and networks. `cargo xtask test` installs
//! what these need and builds the site that they load.
#![cfg(target_os = "linux")]

mod bad_gpus;
mod bad_input;
mod bots;
mod browser_games;
mod browser_rejoins;
mod browser_replays;
mod browser_returns;
mod browser_storage;
mod chat;
mod commands;
mod controls;
mod crashes;
mod evenings;
mod fallback;
mod first_visit;
mod game_night;
mod groups;
mod iphones;
mod languages;
mod latecomers;
mod losses;
mod messages;
mod more_rules;
mod music;
mod nat;
mod peerjs;
mod phones;
mod pictures;
mod public_server;
mod records;
mod referee;
mod relay;
mod scripts;
mod signalling;
mod standings;
mod steadiness;
mod stored;
mod stray_taps;
mod turn;
mod voice;
mod ways_on;
mod webkit;
mod window;
mod wine;
