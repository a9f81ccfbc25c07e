use std::sync::LazyLock;

use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::tasks::runtime;
use crate::fetch_error::{FETCH_TIMEOUT, FetchError};

/// The body of an HTTP GET of at most `limit` bytes, or `None` if the server has no such thing.
pub async fn fetch(url: String, limit: usize) -> Result<Option<Vec<u8>>, FetchError> {
    static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
        // The system's authorities come first, so that a server with a private one can be used.
        let system = rustls_native_certs::load_native_certs().certs;
        let roots = match system.is_empty() {
            true => RootCerts::WebPki,
            false => system.iter().map(|root| Certificate::from_der(root).to_owned()).into(),
        };
        let config = ureq::Agent::config_builder().tls_config(TlsConfig::builder().root_certs(roots).build());
        config.timeout_global(Some(FETCH_TIMEOUT)).proxy(None).build().into()
    });
    let get = move || match AGENT.get(url).call() {
        Ok(mut response) => response.body_mut().with_config().limit(limit as u64 + 1).read_to_vec().map(Some),
        Err(ureq::Error::StatusCode(400..500)) => Ok(None),
        Err(error) => Err(error),
    };
    runtime().spawn_blocking(get).await.map_err(|_| FetchError::Failed)?.map_err(|error| match error {
        ureq::Error::Timeout(_) => FetchError::TimedOut,
        error => FetchError::Io(error.into_io()),
    })
}
