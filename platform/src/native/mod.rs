mod fetch;
mod storage;
mod tasks;

pub use self::fetch::fetch;
pub use self::storage::Device;
pub use self::tasks::{MaybeSend, crypto, file_limit, runtime, sleep, spawn, spawn_aside, spawn_busy};
