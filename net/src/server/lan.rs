//! Tables on the local network, announced and found by their code with mDNS.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::time::Duration;

use mdns_sd::{ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::RoomCode;

const SERVICE: &str = "_wildstack._tcp.local.";
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// The address by which others on the network reach this machine.
pub(super) fn own_address() -> Option<IpAddr> {
    // Connecting a UDP socket sends nothing; it only asks which interface has the default route.
    let by_route = || {
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
        socket.connect((Ipv4Addr::new(198, 51, 100, 1), 9)).ok()?;
        Some(socket.local_addr().ok()?.ip())
    };
    let by_list = || {
        let mut addresses =
            if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| !it.is_link_local()).map(|it| it.ip());
        addresses.find(|ip| ip.is_ipv4() && !ip.is_loopback())
    };
    by_route().filter(|ip| !ip.is_loopback() && !ip.is_unspecified()).or_else(by_list)
}

/// Announces a table until it is dropped.
pub struct Advert(ServiceDaemon);

impl Advert {
    /// Gives `None` if the server is for this machine only, or the network has no multicast.
    pub fn new(code: &RoomCode, listen: SocketAddr) -> Option<Self> {
        let ip = if listen.ip().is_unspecified() { own_address()? } else { listen.ip() };
        if ip.is_loopback() {
            return None;
        }
        let host = format!("wildstack-{code}.local.").to_lowercase();
        let service = ServiceInfo::new(SERVICE, &code.to_string(), &host, ip, listen.port(), None).ok()?;
        let advert = Self(ServiceDaemon::new().ok()?);
        advert.0.register(service).ok()?;
        Some(advert)
    }
}

impl Drop for Advert {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// The site of the table with this code, if it answers on the local network.
pub(crate) async fn find(code: RoomCode) -> Option<String> {
    let daemon = Advert(ServiceDaemon::new().ok()?);
    let events = daemon.0.browse(SERVICE).ok()?;
    let search = async {
        loop {
            if let ServiceEvent::ServiceResolved(service) = events.recv_async().await.ok()?
                && service.fullname.eq_ignore_ascii_case(&format!("{code}.{SERVICE}"))
                && let Some(ip) = service.get_addresses_v4().into_iter().min()
            {
                return Some(format!("http://{ip}:{}/", service.port));
            }
        }
    };
    tokio::time::timeout(SEARCH_TIME, search).await.ok()?
}
