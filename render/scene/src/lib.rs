//! The 3D room, with no GPU in it. This crate exists only for the `wildstack` binary, and promises
//! nothing to other users.
//!
//! A [`Scene`] follows a game's views, and each frame fills a [`DrawList`] for a renderer. Sizes on
//! screen are in points, y down. In the world, the felt is the plane y = 0 and +z points at the player.

mod ambience;
mod area;
mod backlog;
mod beats;
mod camera;
mod characters;
mod collect;
mod components;
mod confetti;
mod cues;
mod draw_list;
mod flourishes;
mod furniture;
mod hand;
mod layout;
mod lighting;
mod motion;
mod offer;
mod pick;
mod poses;
mod props;
mod reconcile;
mod rig;
mod rooms;
mod scene;
mod script;
mod shot;
mod showcase;

pub use area::Area;
pub use characters::{Actor, Cast, Gesture};
pub use components::{CARD_WIDTH, glyph_of};
pub use draw_list::{CardInstance, DrawList, Marks, Setting};
pub use layout::{Layout, SeatPlace};
pub use offer::{CardId, Offer, Target};
pub use pick::HandCard;
pub use props::{Prop, Props};
pub use rig::CameraMode;
pub use scene::Scene;
pub use script::COUNTING_SECS;
pub use shot::{Framing, QualityLevel, Room, Shot};
