//! Tables on the local network, announced, listed and found by their code with mDNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use mdns_sd::{IfKind, IfPredicate, ServiceDaemon, ServiceEvent, ServiceInfo};
use wildstack_net_types::{NearbyTable, RoomCode, plain_text};

const SERVICE: &str = "_wildstack._tcp.local.";
const MAX_LISTED: usize = 64;
/// Anyone can announce anything.
const MAX_NAME_CHARS: usize = 40;
/// Queries go out at 0, 1 and 3 s, and a host ignores one within a second of its last answer.
const SEARCH_TIME: Duration = Duration::from_secs(4);
/// How soon a network that has come up is noticed.
const NETWORK_CHECK_SECS: u32 = 1;

/// The address by which others on the network reach this machine.
pub fn own_address() -> Option<IpAddr> {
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

struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Option<Self> {
        let daemon = Self(ServiceDaemon::new().ok()?);
        daemon.0.set_ip_check_interval(NETWORK_CHECK_SECS).ok()?;
        Some(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// Announces a table until it is dropped.
pub struct Advert {
    _daemon: Daemon,
}

impl Advert {
    /// Gives `None` if the server is for this machine only, or the network has no multicast.
    pub fn new(code: &RoomCode, host_name: Option<&str>, listen: SocketAddr) -> Option<Self> {
        // Half of a group's code is no code, so no menu lists it.
        let code = code.public_part();
        let ip = if listen.ip().is_unspecified() { own_address()? } else { listen.ip() };
        if ip.is_loopback() {
            return None;
        }
        let machine = format!("wildstack-{code}.local.").to_lowercase();
        let about = host_name.map(|name| ("host", name));
        // Only a service that follows its addresses is announced on a network that comes up later, or again.
        let mut service = ServiceInfo::new(SERVICE, code, &machine, (), listen.port(), about.as_slice())
            .ok()?
            .enable_addr_auto();
        service.set_interfaces(vec![IfKind::Predicate(IfPredicate::new(move |it| it.ip() == ip))]);
        let daemon = Daemon::start()?;
        daemon.0.register(service).ok()?;
        Some(Self { _daemon: daemon })
    }
}

/// What it is announced as, and its site.
fn advert_of(event: &ServiceEvent) -> Option<(&str, String)> {
    let ServiceEvent::ServiceResolved(service) = event else { return None };
    let site = format!("http://{}:{}/", service.get_addresses_v4().into_iter().min()?, service.port);
    // A successor is announced while its old host still is, and so is renamed `CODE (2)`.
    Some((service.fullname.split(['.', ' ']).next()?, site))
}

fn table_of(event: &ServiceEvent) -> Option<(String, NearbyTable)> {
    let (ServiceEvent::ServiceResolved(service), (code, site)) = (event, advert_of(event)?) else {
        return None;
    };
    let table = NearbyTable {
        code: code.parse().ok()?,
        host: service
            .get_property_val_str("host")
            .map(|name| plain_text(name).chars().take(MAX_NAME_CHARS).collect()),
        site,
    };
    Some((service.fullname.clone(), table))
}

/// Keeps a list of the tables on the local network until it is dropped.
#[derive(Default)]
pub struct Nearby {
    tables: Arc<Mutex<BTreeMap<String, NearbyTable>>>,
    _daemon: Option<Daemon>,
}

impl Nearby {
    /// `changed` is called whenever the list may have.
    pub fn new(changed: impl Fn() + Send + 'static) -> Self {
        let nearby = Self { _daemon: Daemon::start(), ..Self::default() };
        let Some(events) = nearby._daemon.as_ref().and_then(|daemon| daemon.0.browse(SERVICE).ok()) else {
            return nearby;
        };
        let tables = nearby.tables.clone();
        wildstack_platform::spawn(async move {
            while let Ok(event) = events.recv_async().await {
                let mut tables = tables.lock().unwrap_or_else(PoisonError::into_inner);
                match (table_of(&event), event) {
                    (Some((name, table)), _) if tables.len() < MAX_LISTED => drop(tables.insert(name, table)),
                    (_, ServiceEvent::ServiceRemoved(_, name)) => drop(tables.remove(&name)),
                    _ => continue,
                }
                changed();
            }
        });
        nearby
    }

    pub fn tables(&self) -> Vec<NearbyTable> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }
}

/// The site of the table with this code, if it answers on the local network.
pub(crate) async fn find(code: RoomCode) -> Option<String> {
    let daemon = Daemon::start()?;
    let events = daemon.0.browse(SERVICE).ok()?;
    let search = async {
        loop {
            if let Some((_, site)) =
                advert_of(&events.recv_async().await.ok()?).filter(|&(name, _)| name == code.public_part())
            {
                return Some(site);
            }
        }
    };
    tokio::time::timeout(SEARCH_TIME, search).await.ok()?
}
