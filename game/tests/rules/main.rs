//! What holds for every round. The worked cases run through `referee`, in the workspace's `tests/`.

mod bots;
mod calls;
mod dealing;
mod playout;
mod properties;
