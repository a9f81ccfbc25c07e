//! Accepting connections, with TLS or behind a proxy.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio_rustls::TlsAcceptor;
use tower::ServiceExt;
use wildstack_net_types::IoFault;

/// Plain HTTP connections; signalling sockets are counted apart.
pub const MAX_CONNECTIONS: usize = 512;
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);

/// How clients reach a server.
#[derive(Clone, Default)]
pub struct Entrance {
    pub tls: Option<Tls>,
    /// Whether to believe `X-Forwarded-For`, without which all clients would share one limit.
    pub behind_proxy: bool,
}

#[derive(Clone)]
pub struct Tls(TlsAcceptor);

#[derive(Debug, thiserror::Error)]
#[error("can't use {} for TLS: {cause}", .file.display())]
pub struct BadTls {
    file: PathBuf,
    cause: String,
}

impl Tls {
    /// Reads a certificate chain and its key from PEM files.
    pub fn load(certificate: &Path, key: &Path) -> Result<Self, BadTls> {
        let bad = |file: &Path, cause: &dyn std::fmt::Display| BadTls {
            file: file.to_owned(),
            cause: cause.to_string(),
        };
        let read = |file| std::fs::read(file).map_err(|error| bad(file, &IoFault::from(&error)));
        let chain: Vec<_> = CertificateDer::pem_slice_iter(&read(certificate)?).flatten().collect();
        if chain.is_empty() {
            return Err(bad(certificate, &"it holds no PEM certificate"));
        }
        let secret = PrivateKeyDer::from_pem_slice(&read(key)?)
            .map_err(|_| bad(key, &"it holds no PEM private key"))?;
        let builder = rustls::ServerConfig::builder_with_provider(wildstack_platform::crypto().into());
        let config = builder
            .with_safe_default_protocol_versions()
            .and_then(|it| it.with_no_client_auth().with_single_cert(chain, secret));
        let config =
            config.map_err(|error| bad(key, &format_args!("it doesn't fit the certificate ({error})")))?;
        Ok(Self(Arc::new(config).into()))
    }
}

/// Who a request is from, and when to stop serving them.
#[derive(Clone)]
pub(crate) struct Visitor {
    pub address: IpAddr,
    pub stop: watch::Receiver<()>,
}

pub(crate) async fn accept(
    listener: TcpListener,
    router: Router,
    entrance: Entrance,
    room: usize,
    mut stop: watch::Receiver<()>,
) {
    let room = Arc::new(Semaphore::new(room));
    loop {
        // Those for whom there is no room yet wait in the system's queue, which takes no file.
        let next = async { (room.clone().acquire_owned().await, listener.accept().await) };
        let (permit, accepted) = tokio::select! {
            next = next => next,
            _ = stop.changed() => return,
        };
        let Ok((stream, from)) = accepted else {
            // Out of file handles, most likely: some will be free soon.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        stream.set_nodelay(true).ok();
        let (router, entrance, visitor) =
            (router.clone(), entrance.clone(), Visitor { address: from.ip(), stop: stop.clone() });
        tokio::spawn(async move {
            match &entrance.tls {
                None => attend(stream, router, visitor, entrance.behind_proxy).await,
                Some(Tls(acceptor)) => {
                    if let Ok(Ok(stream)) =
                        tokio::time::timeout(HEADER_TIMEOUT, acceptor.accept(stream)).await
                    {
                        attend(stream, router, visitor, entrance.behind_proxy).await;
                    }
                }
            }
            drop(permit);
        });
    }
}

async fn attend(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    router: Router,
    visitor: Visitor,
    behind_proxy: bool,
) {
    let mut stop = visitor.stop.clone();
    let service = router.map_request(move |mut request: http::Request<hyper::body::Incoming>| {
        // Only the last entry is the proxy's own word.
        let forwarded =
            request.headers().get_all("x-forwarded-for").iter().next_back().filter(|_| behind_proxy);
        let address =
            forwarded.and_then(|value| value.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        request
            .extensions_mut()
            .insert(Visitor { address: address.unwrap_or(visitor.address), ..visitor.clone() });
        request
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(32 << 10);
    let mut connection = std::pin::pin!(
        http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)).with_upgrades()
    );
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stop.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
