//! `serve` as a small public server.

use std::process::Command;

use tokio_tungstenite::tungstenite::{self, Message, client::IntoClientRequest};
use wildstack_server::MAX_SOCKETS_PER_ADDRESS;
use wildstack_test_kit::program::{Home, Nginx, Program};

fn make_certificate(home: &Home, name: &str) {
    let flags = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table -keyout {name}.key -out {name}.pem \
         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
    );
    assert_eq!(
        Program::start(Command::new("openssl").args(flags.split(' ')).current_dir(home.path(""))).exit_code(),
        0
    );
}

#[test]
fn a_game_is_played_through_tls() {
    let home = Home::new();
    ["own", "other"].into_iter().for_each(|name| make_certificate(&home, name));
    assert!(
        home.failure("serve --tls-cert own.pem --tls-key other.key")
            .contains("other.key for TLS: it doesn't fit")
    );
    assert!(
        home.failure("serve --tls-cert own.key --tls-key own.key").contains("it holds no PEM certificate")
    );
    let server = home.start("serve --listen 127.0.0.1:0 --tls-cert own.pem --tls-key own.key");
    let trusting = |arguments: String| {
        Program::start(home.command(&arguments).env("SSL_CERT_FILE", home.path("own.pem")))
    };
    let mut host = trusting(format!(
        "host --headless --players 2 --bots 1 --games 1 --pace 0 --server {}",
        server.line(0)
    ));
    let join = format!("join {} --bot normal --pace 0", host.line(0));
    assert!(join.contains(" https://127.0.0.1:") && home.failure(&join).contains("certificate"));
    assert_eq!([trusting(join).exit_code(), host.exit_code()], [0, 0]);
}

#[test]
fn behind_nginx_a_game_is_played_and_each_client_has_its_own_limit() {
    let home = Home::new();
    let server = home.start("serve --listen 127.0.0.1:0 --behind-proxy");
    let nginx = Nginx::in_front_of(&server.line(0), "nginx-serve.conf");
    let connect = |index: usize| {
        let url = format!("{}peerjs?id={index}&token=t", server.line(0).replace("http", "ws"));
        let mut request = url.into_client_request().unwrap();
        request
            .headers_mut()
            .insert("x-forwarded-for", format!("127.0.0.1, 192.0.2.{}", index % 2).parse().unwrap());
        let mut socket = tungstenite::connect(request).unwrap().0;
        assert_eq!(socket.read().unwrap().to_text().unwrap(), r#"{"type":"OPEN"}"#);
        socket
    };
    let _crowd: Vec<_> = (0..=MAX_SOCKETS_PER_ADDRESS).map(connect).collect();
    let mut host = home
        .start(&format!("host --headless --players 2 --bots 1 --games 1 --pace 0 --server {}", nginx.link));
    assert!(host.line(0).starts_with(&nginx.link));
    assert_eq!(
        [home.start(&format!("join {} --bot normal --pace 0", host.line(0))).exit_code(), host.exit_code()],
        [0, 0]
    );
}

#[test]
fn files_come_precompressed_and_are_revalidated_and_a_stop_is_clean() {
    let home = Home::new();
    std::fs::create_dir(home.path("site")).unwrap();
    for name in ["index.html", "game.wasm", "game.wasm.br", "game.wasm.gz"] {
        std::fs::write(home.path("site").join(name), name).unwrap();
    }
    let mut server = home.start("serve --listen 127.0.0.1:0 --web site");
    let get = |path: &str, (name, value): (&str, &str)| {
        ureq::get(server.line(0) + path).header(name, value).call().unwrap()
    };
    for (accepted, file) in
        [("gzip, br", "game.wasm.br"), ("gzip", "game.wasm.gz"), ("identity", "game.wasm")]
    {
        let mut response = get("game.wasm", ("accept-encoding", accepted));
        let headers = ["content-type", "cache-control", "vary"]
            .map(|name| response.headers()[name].to_str().unwrap().to_owned());
        assert_eq!(headers, ["application/wasm", "no-cache", "accept-encoding"]);
        assert_eq!(response.body_mut().read_to_string().unwrap(), file);
    }
    let tag = get("", ("accept", "*/*")).headers()["etag"].clone();
    assert_eq!(get("", ("if-none-match", tag.to_str().unwrap())).status(), 304);
    for path in ["health", "config.json"] {
        assert_eq!(get(path, ("accept", "*/*")).headers()["cache-control"], "no-store");
    }

    let (mut socket, _) =
        tungstenite::connect(server.line(0).replace("http", "ws") + "peerjs?id=a&token=t").unwrap();
    socket.read().unwrap();
    server.signal("TERM");
    assert_eq!((socket.read().unwrap(), server.exit_code()), (Message::Close(None), 0));
}
