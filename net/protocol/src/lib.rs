//! What a host and its guests say to each other, and what a program and its session do: `wire/` has the
//! messages, and `client/` the commands, the updates and the state that follows from them.

mod bot_note;
mod client;
mod daily_note;
mod ids;
pub mod limits;
mod look;
mod match_info;
mod name;
mod partners;
mod standings;
mod wire;

pub use bot_note::{is_a_bots_name, note_bots, note_bots_by_name, noted_bot};
pub use client::*;
pub use daily_note::{daily_of, note_daily};
pub use ids::{MatchId, PlayerId};
pub use look::{BOTS, Look, looks_of, note_looks};
pub use match_info::{MatchInfo, Seating};
pub use name::{
    DEFAULT_NAME, clean_name, clean_title, look_alike, unique_name, within_name_limit, within_title_limit,
};
pub use partners::opposites;
pub use standings::{ScoreSheet, Standing, Standings};
pub use wire::*;
