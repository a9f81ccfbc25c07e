use std::time::Duration;

pub const FETCH_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Debug)]
pub enum FetchError {
    TimedOut,
    /// A browser keeps the true cause from the page.
    Failed,
    TooLarge,
    HttpStatus(u16),
    Io(std::io::Error),
}
