//! `serve` as a PeerJS server, and its limits.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::stream::MaybeTlsStream;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};
use wildstack_server::{MAX_SIGNAL_BYTES, MAX_SOCKETS_PER_ADDRESS, SIGNAL_RATE};
use wildstack_test_kit::program::{Home, Program, wait_for};

pub struct Peer(WebSocket<MaybeTlsStream<TcpStream>>);

impl Peer {
    /// Gives the server's first word too.
    pub fn new(server: &Program, id: &str) -> (Self, Value) {
        let url = format!(
            "{}peerjs?key=peerjs&id={id}&token={}",
            server.line(0),
            wildstack_platform::now().as_nanos()
        );
        let mut peer = Self(tungstenite::connect(url.replace("http", "ws")).unwrap().0);
        let first = peer.read();
        (peer, first)
    }

    fn send(&mut self, text: impl ToString) {
        self.0.send(Message::text(text.to_string())).ok();
    }

    pub fn read(&mut self) -> Value {
        self.0.read().unwrap().to_text().unwrap().parse().unwrap()
    }
}

fn serve(home: &Home) -> Program {
    home.start("serve --listen 127.0.0.1:0")
}

#[test]
fn messages_are_passed_on_with_their_true_sender() {
    let home = Home::new();
    let server = serve(&home);
    let ((mut ana, opened), (mut ben, _)) = (Peer::new(&server, "ana"), Peer::new(&server, "ben"));
    assert_eq!(opened, json!({ "type": "OPEN" }));
    assert_eq!(Peer::new(&server, "ana").1["type"], "ID-TAKEN");
    ana.send(json!({ "type": "ID-TAKEN", "dst": "ben" }));
    ana.send(json!({ "type": "OFFER", "dst": "ben", "src": "cleo", "payload": 1 }));
    assert_eq!(ben.read(), json!({ "type": "OFFER", "dst": "ben", "src": "ana", "payload": 1 }));
    ana.send(json!({ "type": "OFFER", "dst": "nobody" }));
    assert_eq!(ana.read(), json!({ "type": "EXPIRE", "src": "nobody", "dst": "ana" }));
}

#[test]
fn past_a_limit_a_socket_is_refused_with_the_reason() {
    let home = Home::new();
    let server = serve(&home);
    let offences = [
        ("{".to_owned(), 1, "not a JSON object"),
        (json!({ "type": "HEARTBEAT" }).to_string(), SIGNAL_RATE.burst, "too many messages"),
    ];
    for (index, (text, times, why)) in offences.into_iter().enumerate() {
        let (mut peer, _) = Peer::new(&server, &format!("peer{index}"));
        let MaybeTlsStream::Plain(stream) = peer.0.get_ref() else { unreachable!() };
        stream.set_read_timeout(Some(std::time::Duration::from_millis(1))).unwrap();
        (0..times).for_each(|_| peer.send(&text));
        let reply = wait_for("a refusal", || {
            (0..20).for_each(|_| peer.send(&text));
            peer.0.read().ok()
        });
        assert!(reply.to_text().unwrap().contains(why), "{reply}");
    }
    let (mut peer, _) = Peer::new(&server, "large");
    peer.send("x".repeat(MAX_SIGNAL_BYTES + 1));
    assert_eq!(peer.read()["payload"]["msg"], "a message is broken or larger than 16 KiB");

    let server = serve(&home);
    let crowd: Vec<_> =
        (0..=MAX_SOCKETS_PER_ADDRESS).map(|index| Peer::new(&server, &index.to_string())).collect();
    let refused: Vec<_> = crowd.iter().filter_map(|(_, first)| first["payload"]["msg"].as_str()).collect();
    assert_eq!(refused, ["the server has too many connections"]);
}

#[test]
fn a_resumed_host_waits_for_a_code_that_is_still_held() {
    let home = Home::new();
    let server = serve(&home);
    let link = home.start(&format!("host --headless --server {}", server.line(0))).line(0);
    let id = format!("wildstackhost-{}", link.split_once("room=").unwrap().1);
    let holder =
        wait_for("the code to be free", || Some(Peer::new(&server, &id)).filter(|it| it.1["type"] == "OPEN"));
    let host = home.start("host --resume --headless");
    host.wait_for_note("is still taken on the server; waiting for it");
    drop(holder);
    assert_eq!(host.line(0), link);
}

#[test]
fn a_new_table_whose_code_is_taken_gets_another() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let home = Home::new();
    let host = home.start(&format!("host --headless --server {}", listener.local_addr().unwrap()));
    let (mut codes, mut sockets) = (Vec::new(), Vec::new());
    while sockets.len() < 3 {
        let (stream, mut start) = (listener.accept().unwrap().0, [0; 200]);
        stream.peek(&mut start).unwrap();
        // The host first asks for a config.json, which this server hangs up on.
        let Ok(mut socket) = tungstenite::accept(stream) else { continue };
        let code =
            String::from_utf8_lossy(&start).split_once("wildstackhost-").map(|it| it.1[..4].to_owned());
        let is_taken = code.is_some() && codes.is_empty();
        socket
            .send(Message::text(json!({ "type": if is_taken { "ID-TAKEN" } else { "OPEN" } }).to_string()))
            .unwrap();
        codes.extend(code);
        sockets.push(socket);
    }
    assert!(codes[0] != codes[1] && host.line(0).contains(&format!("room={}", codes[1])), "{codes:?}");
}
