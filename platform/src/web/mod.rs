mod fetch;
mod page;
mod storage;
mod tasks;
mod timer;

pub use self::fetch::fetch;
pub use self::page::{call_method, describe, listen, property};
pub use self::storage::Device;
pub use self::tasks::{MaybeSend, map_on_all_cores, spawn, spawn_busy};
pub use self::timer::sleep;
