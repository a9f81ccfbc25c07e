//! Draws the scene with wgpu. This crate exists only for the `wildstack` binary, and promises nothing
//! to other users.
//!
//! A [`Renderer`] draws a scene's draw list into any render pass, and a [`TableCache`] keeps that
//! picture between frames, at the [`Quality`] that the GPU can keep up with.

mod atlas;
mod pipeline;
mod quality;
mod renderer;
mod table_cache;
mod target;

pub use quality::{AdaptiveQuality, Quality};
pub use renderer::Renderer;
pub use table_cache::TableCache;
pub use target::{begin_pass, can_copy, render_target};
