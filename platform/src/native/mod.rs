mod link;
mod socket;
mod sound;
mod storage;

use std::sync::LazyLock;
use std::time::Duration;

use ureq::tls::{Certificate, RootCerts, TlsConfig};

pub(crate) use self::link::Link;
pub(crate) use self::socket::Socket;
pub(crate) use self::sound::{Line, Sound};
pub use self::sound::{try_microphone, try_speakers};
pub use self::storage::{Claim, Storage};
use super::FETCH_TIMEOUT;
use crate::NetFault;
pub(crate) use crate::server::lan::find as find_on_network;

/// Enough for a full crowd that arrives at once, at a table with its own server.
const FILES_WANTED: u64 = 8192;
/// For saving, the window, sound and the signalling sockets.
const FILES_RESERVED: usize = 48;

/// How many files this program may have open, once it has asked for more than the usual few.
pub(crate) fn file_limit() -> usize {
    static LIMIT: LazyLock<u64> =
        LazyLock::new(|| rlimit::increase_nofile_limit(FILES_WANTED).unwrap_or(FILES_WANTED));
    (*LIMIT).min(FILES_WANTED) as usize
}

/// How many links there can be at once. A quarter of the files are left to the embedded server.
pub fn link_room() -> usize {
    (file_limit() * 3 / 4).saturating_sub(FILES_RESERVED) / link::sockets_per_link()
}

/// `Send` natively, where tasks run on another thread than the window.
pub trait MaybeSend: Send {}
impl<T: Send> MaybeSend for T {}

/// All networking shares one thread, so no link can fill a queue faster than its table empties it.
pub fn runtime() -> &'static tokio::runtime::Runtime {
    static RUNTIME: LazyLock<tokio::runtime::Runtime> = LazyLock::new(|| {
        crypto().install_default().ok();
        file_limit();
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        builder
            .worker_threads(1)
            .thread_name("network")
            .enable_all()
            .build()
            .expect("a thread can be started")
    });
    &RUNTIME
}

/// WebRTC already uses ring, and a second library for TLS would be more C to build.
#[allow(deprecated, reason = "it lacks only post-quantum key exchange")]
pub fn crypto() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

pub fn spawn(task: impl Future<Output = ()> + MaybeSend + 'static) {
    runtime().spawn(task);
}

pub async fn sleep(time: Duration) {
    if time.is_zero() { tokio::task::yield_now().await } else { tokio::time::sleep(time).await }
}

/// The body of an HTTP GET of at most `limit` bytes, or `None` if the server has no such thing.
pub async fn fetch(url: String, limit: usize) -> Result<Option<Vec<u8>>, NetFault> {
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
    runtime().spawn_blocking(get).await.map_err(|_| NetFault::Failed)?.map_err(|error| match error {
        ureq::Error::Timeout(_) => NetFault::Silent,
        error => error.into_io().into(),
    })
}
