//! What the program does differently outside a browser. `web/mod.rs` offers the same names.

mod page;
mod speaker;

use std::io::Read;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use wildstack_net::server::lan::Advert;
pub use wildstack_net::server::lan::Nearby;
use wildstack_net::server::{DEFAULT_PORT, IceSupply, Server, Site};
use wildstack_net::{Address, Endpoint, Invite, KeptSeat, LongId, RoomCode, Settings, Store};
use wildstack_replay::MAX_FILE_BYTES;
use winit::event_loop::EventLoop;

pub use self::page::{Page, ReaderEvent};
pub use self::speaker::play;
use crate::app::{Opened, Prefs, Whereabouts};
pub use crate::cli::main;
use crate::window::{Shell, Signal, Waker};

static EMBEDDED_SITE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Whether text is typed into elements of a page rather than into our own fields.
pub const PAGE_HAS_INPUTS: bool = false;
/// A data folder is one person's, whatever they call themselves today.
pub const ANY_NAME_TAKES_A_FREE_SEAT: bool = true;
pub const NO_GPU_ADVICE: &str =
    "install or update the graphics driver (Vulkan, Metal, DirectX 12 or OpenGL ES 3), or play in a browser";

/// How this program meets others.
#[derive(Clone, Debug, Default)]
pub struct Network {
    pub listen: Option<SocketAddr>,
    /// What the flags say.
    pub given: Endpoint,
    pub web: Option<PathBuf>,
}

/// What a table needs for as long as it is open: its server, and its announcement on the network.
#[derive(Default)]
pub struct HostedServer {
    server: Option<Server>,
    announced: Option<Option<Advert>>,
}

impl Network {
    pub fn site(&self) -> Site {
        Site {
            folder: self.web.clone(),
            embedded: EMBEDDED_SITE,
            missing_page: wildstack_assets::MISSING_CLIENT_PAGE,
        }
    }

    /// The web client for a link to a replay: that of the last table, or the one that `serve` gives.
    pub fn link_site(&self, last_table: Option<&str>) -> String {
        last_table.map_or_else(|| format!("http://localhost:{DEFAULT_PORT}/"), str::to_owned)
    }

    /// How to get a web client, if this program has none to serve.
    pub fn missing_client(&self) -> Option<&'static str> {
        let advice = "browsers can't join, as this build has no web client; build one with `cargo xtask web` and add `--web target/web`";
        (self.web.is_none() && EMBEDDED_SITE.is_empty()).then_some(advice)
    }

    pub fn server_factory(&self) -> Option<wildstack_net::ServerFactory> {
        let (site, listen, sources) = (self.site(), self.listen, self.given.ice.clone());
        Some(wildstack_net::ServerFactory(std::sync::Arc::new(move |code, host_name| {
            let mut server = Server::bind(listen).ok()?;
            server.serve_beside_a_table(site.clone(), IceSupply { sources: sources.clone(), minter: None });
            let (url, local_url, address) = (server.url(), server.local_url(), server.address());
            Some(wildstack_net::OwnServer {
                url,
                local_url,
                address,
                server: Box::new((server, Advert::new(code, host_name, address))),
            })
        })))
    }

    /// Whether a table can be for this network alone.
    pub fn has_own_server(&self) -> bool {
        self.given.server.is_none()
    }

    /// Adds what the flags and the settings say to what a link says.
    pub fn complete(&self, address: Address, prefs: &Prefs) -> Result<Address> {
        prefs.address(address, self.given.clone())
    }

    /// Finds a new table its place, and notes that in its settings.
    pub fn open(&self, settings: &mut Settings, prefs: &Prefs) -> Result<HostedServer> {
        let endpoint = settings.endpoint.insert(prefs.endpoint(self.given.clone())?);
        if endpoint.server.is_some() {
            Ok(HostedServer::default())
        } else {
            self.embed_server(self.listen, settings)
        }
    }

    /// Gets a saved table the place that it had.
    pub fn reopen(&self, settings: &mut Settings) -> Result<HostedServer> {
        if settings.listen.is_some() {
            self.embed_server(settings.listen, settings)
        } else {
            Ok(HostedServer::default())
        }
    }

    fn embed_server(&self, listen: Option<SocketAddr>, settings: &mut Settings) -> Result<HostedServer> {
        let mut server = Server::bind(listen)?;
        let endpoint = settings.endpoint.get_or_insert_default();
        server.serve_beside_a_table(self.site(), IceSupply { sources: endpoint.ice.clone(), minter: None });
        (endpoint.site, settings.listen) = (Some(server.local_url()), Some(server.address()));
        Ok(HostedServer { server: Some(server), announced: None })
    }
}

impl HostedServer {
    /// Tells the terminal and the local network of the table, once.
    pub fn announce(&mut self, invite: &Invite, host_name: Option<&str>) {
        if self.advertise(invite, host_name) {
            crate::cli::print_invite(invite);
        }
    }

    /// Tells only the local network, and says whether that was the first time.
    pub fn advertise(&mut self, invite: &Invite, host_name: Option<&str>) -> bool {
        let is_first = self.announced.is_none();
        self.announced.get_or_insert_with(|| {
            Advert::new(invite.code.as_ref()?, host_name, self.server.as_ref()?.address())
        });
        is_first
    }
}

pub fn is_played_elsewhere(store: &Store, code: &RoomCode, seat: &KeptSeat) -> bool {
    store.is_seat_in_use(code, seat)
}

/// The data folder's own locks tell this.
pub fn is_hosted_elsewhere(_table: LongId) -> bool {
    false
}

/// A window has no address bar to keep up to date, is never reloaded, and has no page before it.
pub fn remember(_whereabouts: &Whereabouts, _hide: bool) {}

pub fn remember_moment(_moment: Option<(usize, wildstack_game::Viewer)>) {}

pub fn expect_back() {}

pub fn let_go() {}

pub fn leave_unless(_stays: bool) {}

/// Shows a table's public view in a window of its own.
pub fn open_second_window(watch_link: &str, store: &Store) -> Result<()> {
    let mut program = std::process::Command::new(std::env::current_exe()?);
    let mut child = program.args(["watch", watch_link, "--data-dir", &store.place()]).spawn()?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

/// No library asks all three systems, so each is asked through its own tool.
pub fn prefers_reduced_motion() -> bool {
    static IS_REDUCED: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        let (program, arguments, reduced): (_, &[_], _) = match std::env::consts::OS {
            "macos" => ("defaults", &["read", "com.apple.universalaccess", "reduceMotion"], "1"),
            "windows" => {
                ("reg", &["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")
            }
            _ => ("gsettings", &["get", "org.gnome.desktop.interface", "enable-animations"], "false"),
        };
        let answer = std::process::Command::new(program).args(arguments).output();
        answer.is_ok_and(|answer| String::from_utf8_lossy(&answer.stdout).trim_end().ends_with(reduced))
    });
    *IS_REDUCED
}

/// Only a phone's browser has a share sheet.
pub fn sharer() -> Option<fn(&str)> {
    None
}

pub fn read_replay(file: &Path) -> Result<Opened> {
    let read = || {
        let mut bytes = Vec::new();
        std::fs::File::open(file)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Opened::from_bytes(&bytes)
    };
    read().with_context(|| format!("can't open {}", file.display()))
}

fn replay_dialog() -> rfd::AsyncFileDialog {
    rfd::AsyncFileDialog::new().add_filter("Wildstack replay", &["wsr"])
}

/// Asks for a replay file, and signals what came of it.
pub fn pick_replay(waker: Waker) {
    let picking = replay_dialog().pick_file();
    std::thread::spawn(move || {
        pollster::block_on(picking)
            .map(|file| waker.signal(Signal::Replay(Box::new(read_replay(file.path())))))
    });
}

pub fn save_replay(name: &str, bytes: Vec<u8>, waker: Waker) {
    let picking = replay_dialog().set_file_name(name).save_file();
    std::thread::spawn(move || {
        let path = pollster::block_on(picking)?.path().to_owned();
        waker.signal(Signal::Notice(match std::fs::write(&path, bytes) {
            Ok(()) => format!("Saved as {}", path.display()),
            Err(error) => {
                format!("Can't write {}: {}", path.display(), wildstack_net::in_plain_words(&error))
            }
        }));
        Some(())
    });
}

pub fn dropped_replay(path: &Path) -> Option<Result<Opened>> {
    Some(read_replay(path))
}

/// Runs a task of the window's own thread.
pub fn run_local(task: impl Future<Output = ()> + 'static) {
    pollster::block_on(task);
}

pub fn event_loop() -> Result<EventLoop<Signal>> {
    let advice = "can't open a window: there is no display; `host --headless`, `join --bot` and `join --json` need none";
    EventLoop::with_user_event().build().map_err(|_| anyhow!(advice))
}

pub fn run_loop(event_loop: EventLoop<Signal>, mut shell: Shell) -> Result<()> {
    event_loop.run_app(&mut shell)?;
    shell.finish()
}

/// Waits until a session's last messages have gone out.
pub fn see_off(mut session: wildstack_net::Session) {
    pollster::block_on(async { while session.next().await.is_some() {} });
}

/// A native program reports this when it exits.
pub fn show_failure(_error: &anyhow::Error) {}
