//! The 3D table. This crate exists only for the `wildstack` binary, and promises nothing to other users.
//!
//! A [`Scene`] follows a game's views and has no GPU in it. Each frame it fills a [`DrawList`],
//! which a [`Renderer`] draws into any render pass. Sizes on screen are in points, y down.

mod draw_list;
mod gpu;
mod scene;

pub use draw_list::DrawList;
pub use gpu::Renderer;
pub use scene::{Area, CardId, HandCard, Layout, Offer, Scene, SeatPlace, Target};
