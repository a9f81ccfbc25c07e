//! The way through the server, for networks that let no UDP out.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message};
use wildstack_server::{MAX_TUNNEL_MESSAGE_BYTES, MAX_TUNNEL_ROOMS, MAX_TUNNELS_PER_ROOM};
use wildstack_test_kit::program::{
    Backend, Browser, Home, Machine, Nginx, Program, take_the_gpu, wait_for, wait_until, web,
};

use crate::peerjs::peer_server;
use crate::signalling::Peer;
use crate::window::SIZE;

fn routes(program: &Program) -> Vec<Value> {
    program.json().into_iter().filter_map(|line| line.get("route").cloned()).collect()
}

#[test]
fn with_no_udp_at_all_a_program_a_browser_and_a_spectator_get_through_a_game_and_a_restart_of_the_server() {
    let _gpu = take_the_gpu();
    let Some((school, internet)) = Machine::behind_a_firewall("203.0.113") else { return };
    let homes = [(); 3].map(|()| Home::new());
    let serve = || internet.start(&homes[0].command(&format!("serve --listen 203.0.113.1:80 {}", web())));
    let server = serve();
    let game = "--players 2 --games 1 --pace 0 --seed 2 --turn-timer 0";
    let mut host =
        internet.start(&homes[0].command(&format!("host --headless {game} --server {}", server.line(0))));
    let mut ben = school.start(&homes[1].command(&format!("join {} --json --name Ben", host.line(0))));
    let mut spectator = school.start(&homes[2].command(&format!("watch {} --json", host.line(1))));
    let ana = Browser::with(Backend::WebGl2, SIZE, Some(&school), &["--force-prefers-reduced-motion"]);
    ana.open(&format!("{}&name=Ana", host.line(0)));
    ana.press("Menu");
    ana.press("Connection details");
    ana.read("The host: through the server, encrypted; this route carries no voice");
    ana.picture().keep("fallback");
    ana.press("Close");
    (0..4).for_each(|_| wait_until("a move", || ana.make_a_move() || ben.make_a_move()));
    spectator.view();

    drop(server);
    ana.read("Waiting for the host");
    let _server = serve();
    wait_until("new links", || routes(&ben).len() > 1 && routes(&spectator).len() > 1);
    wait_until("the end of the round", || {
        ben.make_a_move();
        ana.make_a_move();
        ana.says(" wins with ")
    });
    assert_eq!([host.exit_code(), ben.exit_code(), spectator.exit_code()], [0; 3]);
    assert_eq!(ben.events("won"), spectator.events("won"));
    assert!(routes(&ben).iter().chain(&routes(&spectator)).all(|route| route == "websocket"));
}

#[test]
fn both_ends_notice_a_tunnel_that_falls_silent_and_the_seat_comes_back() {
    let Some((school, internet)) = Machine::behind_a_firewall("203.0.113") else { return };
    let (at_host, at_school) = (Home::new(), Home::new());
    let table = "--players 2 --bots 1 --pace 600000 --turn-timer 0 --listen 203.0.113.1:0";
    let host = internet.start(&at_host.command(&format!("host --headless {table}")));
    let join = format!("join {} --json --name Ana --transport websocket", host.line(0));
    let ana = school.start(&at_school.command(&join));
    let hand = ana.view()["view"]["hand"].clone();
    school.shell("nft 'add rule inet school in drop; add rule inet school out drop'");
    ana.wait_for_note("can't reach the host");
    host.wait_for_note("Ana is away");
    school.shell("nft flush ruleset");
    ana.wait_for_note("connected again");
    host.wait_for_note("Ana is back");
    assert_eq!(ana.view()["view"]["hand"], hand);
}

#[test]
fn a_tab_hosts_through_the_server_behind_nginx_and_a_forced_route_outlasts_a_reload() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.start(&format!("serve --listen 127.0.0.1:0 --behind-proxy {}", web()));
    let nginx = Nginx::in_front_of(&server.line(0), "nginx-serve.conf");
    browser.open(&format!("{}?transport=websocket", nginx.link));
    browser.press("Host a table");
    let link = browser.read("?room=");
    let guest = home.start(&format!("join {link} --json --name Cleo"));
    browser.read("Cleo joins");
    browser.reload();
    wait_until("the guest's return", || routes(&guest).len() == 2);
    assert_eq!(routes(&guest), ["websocket"; 2]);
    assert!(!link.contains("transport"));
}

/// Stands in front of `server`, and keeps all that it sends to its clients. That is never masked.
fn overhear(server: &str) -> (String, Arc<Mutex<Vec<u8>>>) {
    let (listener, heard) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<Vec<u8>>>::default());
    let (address, server, sink) = (
        listener.local_addr().unwrap().to_string(),
        server.trim_start_matches("http://").trim_end_matches('/').to_owned(),
        heard.clone(),
    );
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let (mut upstream, sink) = (TcpStream::connect(&server).unwrap(), sink.clone());
            let (mut from, mut to) = (client.try_clone().unwrap(), upstream.try_clone().unwrap());
            std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            std::thread::spawn(move || {
                let mut bytes = [0; 4096];
                while let Ok(length @ 1..) = upstream.read(&mut bytes) {
                    sink.lock().unwrap().extend(&bytes[..length]);
                    client.write_all(&bytes[..length]).ok();
                }
                client.shutdown(std::net::Shutdown::Both)
            });
        }
    });
    (address, heard)
}

#[test]
fn the_server_sees_no_name_and_no_token_of_a_guest_who_joins_and_comes_back() {
    let (at_host, ana) = (Home::new(), Home::new());
    let server = at_host.start("serve --listen 127.0.0.1:0");
    let (address, heard) = overhear(&server.line(0));
    let host =
        at_host.start(&format!("host --headless --players 2 --bots 1 --pace 600000 --server {address}"));
    let link = format!("http://{address}/?room={}", &host.line(0).split_once("room=").unwrap().1[..4]);
    let visit = |link: &str, flags: &str| {
        let guest = ana.start(&format!("join {link} --json --name Anastasia {flags}"));
        (guest.view()["view"]["hand"].clone(), routes(&guest))
    };
    let (hand, _) = visit(&link, "--transport websocket");
    assert_eq!(visit(&format!("{link}&transport=websocket"), ""), (hand.clone(), vec![json!("websocket")]));
    assert_eq!(visit(&link, "--transport webrtc"), (hand, vec![json!("webrtc")]));

    let seat: Value = serde_json::from_slice(&std::fs::read(&ana.files("seats")[0]).unwrap()).unwrap();
    let token: Vec<u8> = serde_json::from_value(seat["pass"]["token"].clone()).unwrap();
    let has = |bytes: &[u8]| heard.lock().unwrap().windows(bytes.len()).any(|window| window == bytes);
    assert!(has(b"calling") && !has(b"Anastasia") && !has(b"WSTK") && !has(&token));
}

#[test]
fn a_plain_peerserver_has_no_fallback_and_the_message_says_what_to_do() {
    let (home, (_peers, server)) = (Home::new(), peer_server());
    let host = home.start(&format!("host --headless --server {server}"));
    let failure = home.failure(&format!("join {} --json --transport websocket", host.line(0)));
    assert!(
        failure.contains("the server has no fallback") && failure.contains("wildstack serve"),
        "{failure}"
    );
}

#[test]
fn the_server_caps_rooms_links_and_bytes() {
    let home = Home::new();
    let server = home.start("serve --listen 127.0.0.1:0 --behind-proxy");
    let mut count = 0_u32;
    let mut open = |query: String| {
        count += 1;
        let url = format!("{}peerjs/tunnel?{query}", server.line(0).replace("http", "ws"));
        let from = std::net::Ipv4Addr::from_bits(count).to_string();
        let request = tungstenite::ClientRequestBuilder::new(url.parse().unwrap());
        tungstenite::connect(request.with_header("X-Forwarded-For", from)).unwrap().0
    };
    let mut hosts: Vec<_> =
        (0..=MAX_TUNNEL_ROOMS).map(|room| Peer::new(&server, &format!("wildstackhost-{room}")).0).collect();
    let mut call = |room: usize| {
        let mut guest = open(format!("to=wildstackhost-{room}"));
        let word = guest.read().unwrap().into_text().unwrap();
        let mut answer = || open(format!("ticket={}", hosts[room].read()["ticket"].as_str().unwrap()));
        (word.to_string(), (word == "calling").then(|| [guest, answer()]))
    };
    assert_eq!(call(MAX_TUNNEL_ROOMS + 1).0, "unknown");
    let in_one: Vec<_> = (0..=MAX_TUNNELS_PER_ROOM).map(|_| call(0)).collect();
    let mut in_others: Vec<_> = (1..=MAX_TUNNEL_ROOMS).map(&mut call).collect();
    for calls in [&in_one, &in_others] {
        assert_eq!(calls.iter().position(|(word, _)| word == "full"), Some(calls.len() - 1));
    }

    // The last three of these are past the burst, and take a second and a half to earn.
    let ([mut sender, mut reader], start) = (in_others[1].1.take().unwrap(), Instant::now());
    let flood = std::thread::spawn(move || {
        (0..66).for_each(|_| sender.send(Message::binary(vec![7; MAX_TUNNEL_MESSAGE_BYTES])).unwrap());
        sender
    });
    let received = std::iter::from_fn(|| reader.read().ok()).filter(Message::is_binary).take(66).count();
    assert!(received == 66 && start.elapsed() > Duration::from_secs(1) && flood.join().is_ok());

    let [mut guest, mut host] = in_others[0].1.take().unwrap();
    for bytes in [MAX_TUNNEL_MESSAGE_BYTES, MAX_TUNNEL_MESSAGE_BYTES + 1] {
        guest.send(Message::binary(vec![7; bytes])).unwrap();
    }
    let mut next = || wait_for("a message", || host.read().ok().filter(|it| it.is_binary() || it.is_close()));
    assert_eq!((next().len(), next().is_close()), (MAX_TUNNEL_MESSAGE_BYTES, true));
}
