//! The tutorial: set positions of the real game, in which the player makes every move that teaches something.

mod lessons;
mod tutor;

pub use self::lessons::{Course, Say};
pub use self::tutor::{Task, Tutor};
