//! A host and a guest, each behind a NAT that picks a new port for every destination.

use std::time::{Duration, Instant};

use wildstack_test_kit::program::{
    Backend, Browser, Coturn, Home, Machine, Program, take_the_gpu, wait_until, web,
};

use crate::window::SIZE;

const SERVER: &str = "203.0.113.1";

struct TwoHomes {
    coturn: Coturn,
    server: Program,
    desk: Machine,
    sofa: Machine,
    /// The desk's, and the sofa's.
    routers: [Machine; 2],
    _internet: Machine,
    home: Home,
}

impl TwoHomes {
    /// The signalling server names no STUN or TURN server, so a guest has only what its host shares.
    fn new() -> Option<Self> {
        Self::with_coturn("")
    }

    fn with_coturn(flags: &str) -> Option<Self> {
        let (internet, desk, sofa, home) = (Machine::new()?, Machine::new()?, Machine::new()?, Home::new());
        let routers =
            [desk.put_behind_nat(&internet, "203.0.113")?, sofa.put_behind_nat(&internet, "198.51.100")?];
        let server = internet.start(&home.command(&format!("serve --listen {SERVER}:80 {}", web())));
        Some(Self {
            coturn: Coturn::with(SERVER, Some(&internet), flags),
            server,
            desk,
            sofa,
            routers,
            _internet: internet,
            home,
        })
    }

    fn join(&self, link: &str, flags: &str) -> Program {
        self.sofa.start(&self.home.command(&format!("join {link} {flags}")))
    }

    fn host(&self, ice: &str) -> Program {
        let game = "--players 2 --bots 1 --games 1 --pace 0 --seed 2 --turn-timer 0";
        self.desk.start(
            &self
                .home
                .command(&format!("host --headless {game} --server {} --ice {ice}", self.server.line(0))),
        )
    }
}

#[test]
fn with_stun_alone_webrtc_fails_soon_and_advises_turn_and_the_fallback_gets_through() {
    let Some(homes) = TwoHomes::new() else { return };
    let host = homes.host(&format!("stun:{}", homes.coturn.address));
    let (link, start) = (host.line(0), Instant::now());
    let mut doctor = homes.sofa.start(&homes.home.command(&format!("doctor {link} --transport webrtc")));
    let mut falling_back = homes.sofa.start(&homes.home.command(&format!("doctor {link}")));
    let failure = homes.join(&link, "--json --transport webrtc").failure();
    assert_eq!(falling_back.exit_code(), 0);
    assert!(falling_back.lines().concat().contains("WebRTC found no route"));
    assert!(failure.contains("no route to its host") && failure.contains("TURN"), "{failure}");
    assert!(start.elapsed() < Duration::from_secs(20));
    assert_eq!(doctor.exit_code(), 1);
    let log = doctor.lines().join("\n");
    assert!(
        log.contains("sent srflx 198.51.100.2:") && log.contains("got srflx 203.0.113.2:"),
        "STUN did work: {log}"
    );
}

#[test]
fn through_coturn_a_browser_finishes_a_game_with_packet_loss_and_across_a_cut() {
    let _gpu = take_the_gpu();
    let Some(homes) = TwoHomes::new() else { return };
    let mut host = homes.host(&homes.coturn.url());
    let browser =
        Browser::with(Backend::WebGl2, SIZE, Some(&homes.sofa), &["--force-prefers-reduced-motion"]);
    browser.open(&format!("{}&transport=webrtc", host.line(0)));
    homes.routers[1].lose(10);
    browser.type_into("Your name", "Ana");
    browser.press("Join");
    browser.press("Menu");
    browser.press("Connection details");
    browser.read("The host: relayed, from ");
    browser.read("Ana: ");
    browser.picture().keep("connection");
    let (name, password) = Coturn::login();
    browser.read(" is open");
    assert!(!browser.says(name) && !browser.says(&password));
    browser.press("Close");
    (0..3).for_each(|_| wait_until("a move", || browser.make_a_move()));

    homes.routers[1].lose(100);
    let cut = Instant::now();
    browser.read("Waiting for the host");
    wait_until("the cut to last 20 s", || cut.elapsed() > Duration::from_secs(20));
    homes.routers[1].lose(10);
    host.wait_for_note(&browser.play_to_the_end());
    assert_eq!(host.exit_code(), 0);
}

#[test]
fn a_native_guest_gets_the_hosts_relay_too() {
    let Some(homes) = TwoHomes::new() else { return };
    let mut host = homes.host(&homes.coturn.url());
    let mut guest = homes.join(&host.line(0), "--bot normal --pace 0 --transport webrtc");
    assert_eq!([guest.exit_code(), host.exit_code()], [0, 0]);
}

#[test]
fn a_native_link_through_a_relay_outlives_stale_nonces() {
    let Some(homes) = TwoHomes::with_coturn("--stale-nonce=7 --max-allocate-lifetime=16") else { return };
    let host = homes.host(&homes.coturn.url());
    let mut guest = homes.join(&host.line(0), "--json --transport webrtc");
    guest.view();
    // Two refreshes are refused in this time, and an allocation that either ended would be long gone.
    let joined = Instant::now();
    wait_until("two lifetimes", || joined.elapsed().as_secs() > 32);
    wait_until("a move", || guest.make_a_move());
    assert_eq!(guest.lines().iter().filter(|line| line.contains("route")).count(), 1, "{}", guest.notes());
    assert!(!guest.notes().contains("can't reach the host"));
}
