//! The 3D table, with no GPU in it. This crate exists only for the `wildstack` binary, and promises
//! nothing to other users.
//!
//! A [`Scene`] follows a game's views, and each frame fills a [`DrawList`] for a renderer. Sizes on
//! screen are in points, y down.

mod ambience;
mod area;
mod camera;
mod collect;
mod components;
mod draw_list;
mod hand;
mod layout;
mod motion;
mod offer;
mod pick;
mod poses;
mod reconcile;
mod scene;
mod shot;

pub use area::Area;
pub use draw_list::{CardInstance, DrawList, Globals};
pub use layout::{Layout, SeatPlace};
pub use offer::{CardId, Offer, Target};
pub use pick::HandCard;
pub use scene::Scene;
pub use shot::{Framing, QualityLevel, Room, Shot};
