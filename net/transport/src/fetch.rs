use wildstack_net_types::NetFault;
use wildstack_platform::FetchError;

/// The body of an HTTP GET of at most `limit` bytes, or `None` if the server has no such thing.
pub async fn fetch(url: String, limit: usize) -> Result<Option<Vec<u8>>, NetFault> {
    wildstack_platform::fetch(url, limit).await.map_err(|error| match error {
        FetchError::TimedOut => NetFault::Silent,
        FetchError::Failed => NetFault::Failed,
        FetchError::TooLarge => NetFault::TooLarge,
        FetchError::HttpStatus(status) => NetFault::HttpStatus(status.to_string()),
        FetchError::Io(error) => error.into(),
    })
}
