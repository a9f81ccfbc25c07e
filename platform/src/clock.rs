use std::sync::LazyLock;
use std::time::Duration;

/// The time since the program first asked.
pub fn now() -> Duration {
    static START: LazyLock<web_time::Instant> = LazyLock::new(web_time::Instant::now);
    START.elapsed()
}

/// The time since 1970.
pub fn date() -> Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}
