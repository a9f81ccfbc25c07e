mod fetch;
mod storage;
mod tasks;

pub use self::fetch::fetch;
pub use self::storage::Device;
pub use self::tasks::{
    MaybeSend, crypto, file_limit, map_on_all_cores, runtime, sleep, spawn, spawn_aside, spawn_busy,
};
