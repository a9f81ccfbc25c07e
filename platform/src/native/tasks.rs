use std::sync::LazyLock;
use std::time::Duration;

/// Enough for a full crowd that arrives at once, at a table with its own server. A link takes a file for
/// each address that the machine has.
const FILES_WANTED: u64 = 16_384;

/// How many files this program may have open, once it has asked for more than the usual few.
pub fn file_limit() -> usize {
    static LIMIT: LazyLock<u64> =
        LazyLock::new(|| rlimit::increase_nofile_limit(FILES_WANTED).unwrap_or(FILES_WANTED));
    (*LIMIT).min(FILES_WANTED) as usize
}

/// `Send` natively, where tasks run on another thread than the window.
pub trait MaybeSend: Send {}
impl<T: Send> MaybeSend for T {}

/// Its one thread carries the players' links, the sockets and voice, so nothing on it may compute for long.
pub fn runtime() -> &'static tokio::runtime::Runtime {
    static RUNTIME: LazyLock<tokio::runtime::Runtime> = LazyLock::new(|| {
        crypto().install_default().ok();
        file_limit();
        with_threads(1, "network")
    });
    &RUNTIME
}

fn with_threads(count: usize, name: &str) -> tokio::runtime::Runtime {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(count).thread_name(name).enable_all().build().expect("a thread can be started")
}

/// For the links of a crowd, which get threads of their own so that no player waits behind them. They
/// leave a core to the rest.
pub fn spawn_aside(task: impl Future<Output = ()> + MaybeSend + 'static) {
    static CROWD: LazyLock<tokio::runtime::Runtime> = LazyLock::new(|| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        with_threads((cores - 1).clamp(1, 4), "crowd")
    });
    CROWD.spawn(task);
}

/// WebRTC already uses ring, and a second library for TLS would be more C to build.
#[allow(deprecated, reason = "it lacks only post-quantum key exchange")]
pub fn crypto() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

pub fn spawn(task: impl Future<Output = ()> + MaybeSend + 'static) {
    runtime().spawn(task);
}

/// Gives the results in the order of `items`. It blocks, so it is for a busy task.
pub fn map_on_all_cores<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    /// Fewer are not worth a thread.
    const LEAST_SHARE: usize = 32;
    let (mut shares, work) = (items.chunks(items.len().div_ceil(*CORES).max(LEAST_SHARE)), &work);
    let own = shares.next().unwrap_or_default();
    std::thread::scope(|scope| {
        let others: Vec<_> =
            shares.map(|share| scope.spawn(move || share.iter().map(work).collect::<Vec<_>>())).collect();
        let others = others.into_iter().flat_map(|thread| thread.join().expect("the work doesn't panic"));
        own.iter().map(work).chain(others).collect()
    })
}

pub async fn sleep(time: Duration) {
    if time.is_zero() { tokio::task::yield_now().await } else { tokio::time::sleep(time).await }
}

/// For a task that computes between its waits, as a table does. It gets a thread of its own.
pub fn spawn_busy(task: impl Future<Output = ()> + MaybeSend + 'static) {
    std::thread::spawn(|| runtime().block_on(task));
}
