//! What holds for every round. The worked cases run through `referee`, in the workspace's `tests/`.

mod audits;
mod bots;
mod calls;
mod dealing;
mod options;
mod playout;
mod properties;
