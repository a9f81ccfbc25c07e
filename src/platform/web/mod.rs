//! What the program does differently in a browser. `native/mod.rs` offers the same names.

mod address;
mod files;
mod history;
mod mirror;
mod page;
mod speaker;
mod tabs;

use std::process::ExitCode;

use anyhow::Result;
use wasm_bindgen::prelude::*;
use wildstack_net::platform::Storage;
use wildstack_net::{Address, Endpoint, Invite, NearbyTable, Settings, Store, is_local};
use winit::event_loop::EventLoop;
use winit::platform::web::EventLoopExtWebSys;

pub use self::files::{dropped_replay, pick_replay, save_replay};
pub use self::history::{expect_back, leave_unless, remember, remember_moment};
pub use self::page::{Page, ReaderEvent, show_failure};
pub use self::speaker::play;
pub use self::tabs::{is_hosted_elsewhere, is_played_elsewhere, let_go};
use crate::app::{Prefs, Setup};
use crate::window::{Shell, Signal};

/// A canvas brings up no phone keyboard, so text is typed into elements of the page.
pub const PAGE_HAS_INPUTS: bool = true;
/// Tabs share their storage, so two of them are two players exactly when their names differ.
pub const ANY_NAME_TAKES_A_FREE_SEAT: bool = false;
pub const NO_GPU_ADVICE: &str = "Wildstack needs WebGPU or WebGL2; turn on hardware acceleration in the browser's settings, or try another browser";

pub fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        show_failure(&anyhow::anyhow!("Wildstack hit a bug; reloading gets your seat back ({panic})"))
    }));
    run_local(async {
        let store = Store::new(Storage);
        let (launch, settings, name) = address::read(&store).await;
        if let Err(error) = crate::window::run(
            Setup { store, settings, name, internet: false, network: Network, moment: history::moment() },
            launch,
            (0, 0),
        ) {
            show_failure(&error);
        }
    });
    ExitCode::SUCCESS
}

fn window() -> web_sys::Window {
    web_sys::window().expect("the game runs in a page")
}

fn document() -> web_sys::Document {
    window().document().expect("a page has a document")
}

/// Calls `handler` for as long as `target` lives.
fn listen<E: JsCast>(target: &web_sys::EventTarget, event: &str, mut handler: impl FnMut(E) + 'static) {
    let closure = Closure::<dyn FnMut(JsValue)>::new(move |event: JsValue| handler(event.unchecked_into()));
    target.add_event_listener_with_callback(event, closure.into_js_value().unchecked_ref()).ok();
}

/// A page meets others through the site that it came from.
#[derive(Clone, Debug)]
pub struct Network;

/// A table in a tab needs nothing but the tab.
#[derive(Default)]
pub struct HostedServer;

impl Network {
    /// The web client for a link to a replay.
    pub fn link_site(&self, _last_table: Option<&str>) -> String {
        self.home()
    }

    pub fn missing_client(&self) -> Option<&'static str> {
        None
    }

    /// A tab can't be a server.
    pub fn server_factory(&self) -> Option<wildstack_net::ServerFactory> {
        None
    }

    /// The folder that the page came from.
    fn home(&self) -> String {
        let page = window().location().href().unwrap_or_default();
        web_sys::Url::new_with_base(".", &page).map_or(page, |folder| folder.href())
    }

    /// Whether a table can be for this network alone. A site on the internet has made that choice.
    pub fn has_own_server(&self) -> bool {
        is_local(&self.home())
    }

    fn endpoint(&self, prefs: &Prefs) -> Result<Endpoint> {
        let mut endpoint = match self.has_own_server() {
            true => prefs.endpoint(Endpoint::default())?,
            false => {
                Endpoint { site: None, server: prefs.server()?, ice: prefs.relay()?.into_iter().collect() }
            }
        };
        endpoint.site.get_or_insert_with(|| self.home());
        Ok(endpoint)
    }

    /// A bare code means a table where this page would open one.
    pub fn complete(&self, address: Address, prefs: &Prefs) -> Result<Address> {
        match address.endpoint.site {
            Some(_) => prefs.address(address, Endpoint::default()),
            None => Ok(Address { endpoint: self.endpoint(prefs)?, ..address }),
        }
    }

    pub fn open(&self, settings: &mut Settings, prefs: &Prefs) -> Result<HostedServer> {
        settings.endpoint = Some(self.endpoint(prefs)?);
        Ok(HostedServer)
    }

    pub fn reopen(&self, _settings: &mut Settings) -> Result<HostedServer> {
        Ok(HostedServer)
    }
}

impl HostedServer {
    /// The lobby is a tab's only way to tell of its table.
    pub fn announce(&mut self, _invite: &Invite, _host_name: Option<&str>) {}
}

/// Shows a table's public view in a window of its own.
pub fn open_second_window(watch_link: &str, _store: &Store) -> Result<()> {
    let query = watch_link.split_once('?').unwrap_or_default().1;
    let opened = window().open_with_url_and_target_and_features(
        &format!("?{query}"),
        "_blank",
        "noopener,width=1280,height=720",
    );
    opened.map(drop).map_err(|_| anyhow::anyhow!("the browser won't open another window"))
}

pub fn prefers_reduced_motion() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// What hands a link to the system's share sheet, if there is one.
pub fn sharer() -> Option<fn(&str)> {
    let share = |link: &str| {
        let data = web_sys::ShareData::new();
        data.set_url(link);
        let sharing = wasm_bindgen_futures::JsFuture::from(window().navigator().share_with_data(&data));
        // It fails only when the player closes the sheet.
        run_local(async move { drop(sharing.await) });
    };
    js_sys::Reflect::has(&window().navigator(), &"share".into()).ok()?.then_some(share)
}

pub fn run_local(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

pub fn event_loop() -> Result<EventLoop<Signal>> {
    EventLoop::with_user_event().build().map_err(|error| anyhow::anyhow!("{error}"))
}

pub fn run_loop(event_loop: EventLoop<Signal>, shell: Shell) -> Result<()> {
    event_loop.spawn_app(shell);
    Ok(())
}

/// A page can't look around its network.
pub struct Nearby;

impl Nearby {
    pub fn new(_changed: impl Fn()) -> Self {
        Self
    }

    pub fn tables(&self) -> Vec<NearbyTable> {
        Vec::new()
    }
}
