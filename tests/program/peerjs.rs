//! The real PeerServer, the real PeerJS client, and what is reported of the public server.

use std::net::TcpStream;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures::{StreamExt, TryStreamExt};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use wildstack_platform::runtime;
use wildstack_test_kit::program::{
    Backend, Browser, Coturn, Home, Nginx, Program, copy_site_to, free_port, in_repository, take_the_gpu,
    wait_until,
};

use crate::window::SIZE;

pub fn peer_server() -> (Program, String) {
    let port = free_port().to_string();
    let server = Program::start(Command::new(in_repository("node_modules/.bin/peerjs")).args([
        "--host",
        "127.0.0.1",
        "--port",
        &port,
    ]));
    wait_until("PeerServer", || TcpStream::connect(format!("127.0.0.1:{port}")).is_ok());
    (server, format!("ws://127.0.0.1:{port}/peerjs"))
}

#[test]
fn a_static_site_under_a_sub_path_and_the_real_peerserver_carry_a_game() {
    let _gpu = take_the_gpu();
    let (home, (_peers, server), coturn) = (Home::new(), peer_server(), Coturn::start("127.0.0.1", None));
    copy_site_to(&home.path("www/games/wildstack"));
    let nginx = Nginx::with(&format!("server {{ listen 8080; root {}; }}", home.path("www").display()));
    let site = format!("{}games/wildstack/", nginx.link);
    let settings =
        json!({ "server": server, "stun": format!("stun:{}", coturn.address), "web_client": site });
    std::fs::write(home.path("settings.json"), settings.to_string()).unwrap();
    let mut host = home.start("host --internet --headless --players 3 --games 1 --pace 0 --seed 2");
    let link = host.line(0);
    let code = &link.strip_prefix(&format!("{site}?room=")).unwrap()[..4];
    let mut nobody = home
        .start(&format!("join {} --json", link.replace(code, if code == "AAAA" { "BBBB" } else { "AAAA" })));
    let mut by_code = home.start(&format!("join {code} --internet --bot normal --pace 0 --name Ben"));
    let browser = Browser::new(Backend::WebGl2);
    browser.open(&format!("{link}&name=Ana"));
    browser.read("Ana, you");
    let elsewhere = Home::new();
    let mut by_link = elsewhere.start(&format!("join {link} --bot normal --pace 0"));
    host.wait_for_note(&browser.play_to_the_end());
    assert_eq!([host.exit_code(), by_code.exit_code(), by_link.exit_code()], [0; 3]);
    assert!(nobody.failure().contains("there is no table with that code"));

    // With a config.json, a tab hosts from there, and its links need name no server.
    std::fs::write(home.path("www/games/wildstack/config.json"), json!({ "server": server }).to_string())
        .unwrap();
    browser.open(&site.replace("127.0.0.1", "table.test"));
    browser.press("Host a table");
    let link = browser.read("?room=").replace("table.test", "127.0.0.1");
    let _guest = elsewhere.start(&format!("join {link} --json --name Cleo"));
    browser.read("Cleo joins");
    assert_eq!(link.len(), format!("{site}?room=KQ7P").len());
}

#[test]
fn the_real_client_connects_two_pages_through_our_server() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    std::fs::copy(in_repository("node_modules/peerjs/dist/peerjs.min.js"), home.path("peerjs.js")).unwrap();
    std::fs::write(home.path("index.html"), "<script src=peerjs.js></script>").unwrap();
    let server = home.start("serve --listen 127.0.0.1:0 --web .");
    // With this flag the pages don't hide their addresses behind mDNS names.
    let pages =
        [(); 2].map(|()| Browser::with(Backend::WebGl2, SIZE, None, &["--use-fake-ui-for-media-stream"]));
    pages.iter().for_each(|page| page.drive(async |driver| driver.goto(server.line(0)).await));
    let first = pages[0].call("greetByPeerJs", "");
    let second = pages[1].call("greetByPeerJs", first.clone());
    for (page, other) in pages.iter().zip([second, first]) {
        let greeting = format!("hello from {}", other.as_str().unwrap());
        wait_until(&greeting, || page.drive(async |driver| driver.title().await) == greeting);
    }
}

#[test]
fn a_host_whose_socket_dies_unnoticed_takes_its_code_back_from_the_real_peerserver() {
    let (home, (_peers, server)) = (Home::new(), peer_server());
    let (listener, accepted) =
        (std::net::TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(vec![])));
    let host = home
        .start(&format!("host --headless --players 2 --bots 1 --server {}", listener.local_addr().unwrap()));
    let (upstream, sockets) = (server[5..].replace("/peerjs", ""), accepted.clone());
    std::thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let ends = [client, TcpStream::connect(&upstream).unwrap()];
            for way in [[0, 1], [1, 0]] {
                let [mut from, mut to] = way.map(|end| ends[end].try_clone().unwrap());
                std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            }
            sockets.lock().unwrap().push(ends);
        }
    });
    let code = host.line(0).split_once("room=").unwrap().1[..4].to_owned();
    // The server's ends stay open, as after a change of network.
    accepted.lock().unwrap().iter().for_each(|[client, _]| drop(client.shutdown(std::net::Shutdown::Both)));
    host.wait_for_note("can't reach the server");
    Home::new().start(&format!("join {code} --server {server} --json --wait")).view();
    assert!(!host.notes().contains("still taken"));
}

/// For each socket, what its client sent and when.
type Overheard = Arc<Mutex<Vec<Vec<(Instant, String)>>>>;

fn overhear(server: String) -> (String, Overheard) {
    let listener = runtime().block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let (address, overheard) = (listener.local_addr().unwrap().to_string(), Overheard::default());
    let sockets = overheard.clone();
    let pass_on = async move |stream: tokio::net::TcpStream| {
        let mut start = [0; 400];
        stream.peek(&mut start).await.ok()?;
        let query = String::from_utf8_lossy(&start).split([' ', '?']).nth(2)?.to_owned();
        let (to_client, from_client) = tokio_tungstenite::accept_async(stream).await.ok()?.split();
        let (to_server, from_server) =
            tokio_tungstenite::connect_async(format!("{server}?{query}")).await.ok()?.0.split();
        let index = sockets.lock().map(|mut sockets| (sockets.len(), sockets.push(Vec::new())).0).unwrap();
        let noted = from_client.inspect_ok(|message| {
            sockets.lock().unwrap()[index]
                .extend(message.is_text().then(|| (Instant::now(), message.to_string())));
        });
        futures::future::select(noted.forward(to_server), from_server.forward(to_client)).await;
        Some(())
    };
    runtime().spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let pass_on = pass_on.clone();
            tokio::spawn(async move { pass_on(stream).await });
        }
    });
    (address, overheard)
}

/// The message that the real client would send in the place of `message`.
fn as_peerjs_sends(message: &Value) -> Value {
    let (kind, to, payload) = (message["type"].as_str().unwrap(), &message["dst"], &message["payload"]);
    let (id, sdp, candidate) =
        (&payload["connectionId"], &payload["sdp"]["sdp"], &payload["candidate"]["candidate"]);
    let starts = |text: &Value, start| text.as_str().is_some_and(|text| text.starts_with(start));
    let payload = match kind {
        "OFFER" if starts(sdp, "v=0") => json!({
            "sdp": { "type": "offer", "sdp": sdp }, "type": "data", "connectionId": id,
            "label": id, "reliable": true, "serialization": "binary",
        }),
        "ANSWER" if starts(sdp, "v=0") => {
            json!({ "sdp": { "type": "answer", "sdp": sdp }, "type": "data", "connectionId": id })
        }
        "CANDIDATE" if starts(candidate, "candidate:") => json!({
            "candidate": { "candidate": candidate, "sdpMid": "0", "sdpMLineIndex": 0 }, "type": "data", "connectionId": id,
        }),
        _ => return json!({ "type": "HEARTBEAT" }),
    };
    json!({ "type": kind, "payload": payload, "dst": to })
}

#[test]
fn nine_guests_at_once_keep_to_the_public_servers_shapes_size_and_rate() {
    let _cores = take_the_gpu();
    let (home, (_peers, server), coturn) = (Home::new(), peer_server(), Coturn::start("127.0.0.1", None));
    let (address, overheard) = overhear(server);
    let ice = format!("--ice {} --ice stun:{}", coturn.url(), coturn.address);
    let host = home.start(&format!("host --headless --players 9 --server {address} {ice}"));
    let (link, homes) = (host.line(0), [(); 9].map(|()| Home::new()));
    let guests = homes.each_ref().map(|home| home.start(&format!("join {link} --json {ice}")));
    guests.iter().for_each(|guest| drop(guest.view()));

    let sockets = overheard.lock().unwrap();
    let answers = sockets.iter().flatten().filter(|(_, text)| text.contains("ANSWER"));
    assert_eq!(answers.count(), 9);
    for (_, text) in sockets.iter().flatten() {
        let message: Value = text.parse().unwrap();
        assert!(text.len() < 8000 && message == as_peerjs_sends(&message), "{text}");
    }
    for sixteen in sockets.iter().flat_map(|socket| socket.windows(16)) {
        assert!(sixteen[15].0 - sixteen[0].0 > Duration::from_secs(1));
    }
}
