//! Draws the scene with wgpu. This crate exists only for the `wildstack` binary, and promises nothing
//! to other users.
//!
//! A [`Renderer`] runs the passes that turn a scene's draw list into a picture, at the [`Quality`]
//! that the GPU can keep up with, and a [`TableCache`] keeps that picture between frames.

mod atlas;
mod backdrop;
mod bindings;
mod filters;
mod meshes;
mod pipelines;
mod quality;
mod renderer;
mod table_cache;
mod target;

pub use quality::{AdaptiveQuality, Quality};
pub use renderer::Renderer;
pub use table_cache::TableCache;
pub use target::{begin_pass, can_copy, render_target};
