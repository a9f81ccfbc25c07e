//! The ways to name a relay, each tried against real coturn.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Backend, Browser, Coturn, Home, Nginx, free_port, take_the_gpu};

/// Answers `/metered?apiKey=k3y` and `/cloudflare` as those providers do.
fn provider(coturn: &Coturn) -> Nginx {
    let ((username, credential), url) = (Coturn::login(), format!("turn:{}", coturn.address));
    let entry = |urls: Value| json!({ "urls": urls, "username": username, "credential": credential });
    let metered = json!([{ "urls": format!("stun:{}", coturn.address) }, entry(json!(url))]);
    let cloudflare = json!({ "iceServers": [entry(json!([url, format!("{url}?transport=tcp")]))] });
    Nginx::with(&format!(
        "server {{ listen 8080; add_header Access-Control-Allow-Origin * always;
           location /metered {{ if ($arg_apiKey != k3y) {{ return 401; }} return 200 '{metered}'; }}
           location /cloudflare {{ return 200 '{cloudflare}'; }} }}"
    ))
}

/// The exit code, each check as `status: detail`, and the whole report.
fn doctor(flags: &str) -> (i32, impl Fn(&str) -> String + use<>, Value) {
    let home = Home::new();
    let mut program = home.start(&format!("doctor --json {flags}"));
    let (code, report) = (program.exit_code(), program.json().remove(0));
    let checks = report["checks"].as_array().unwrap().clone();
    let check = move |name: &str| {
        let check = checks.iter().find(|check| check["name"] == name).unwrap();
        format!("{}: {}", check["status"].as_str().unwrap(), check["detail"].as_str().unwrap())
    };
    (code, check, report)
}

#[test]
fn doctor_with_no_flags_stays_on_this_machine() {
    let (code, check, report) = doctor("");
    assert!(
        code == 0 && check("signalling").starts_with("ok") && !check("gpu").starts_with("failed"),
        "{report}"
    );
    assert!(check("stun").starts_with("skipped") && check("turn").starts_with("skipped: no relay is set"));
    assert!(
        report["pair"]["way"] == "direct"
            && report["round_trip_ms"].is_f64()
            && report["candidates"][0]["kind"] == "host"
    );
}

#[test]
fn fixed_logins_and_both_styles_of_credentials_url_work_and_stay_out_of_the_log() {
    let coturn = Coturn::start("127.0.0.1", None);
    let provider = provider(&coturn);
    for source in
        [coturn.url(), format!("{}metered?apiKey=k3y", provider.link), format!("{}cloudflare", provider.link)]
    {
        let (code, check, report) = doctor(&format!("--ice {source}"));
        assert!(code == 0 && check("turn").starts_with("ok: turn:127.0.0.1:"), "{report}");
        assert_eq!(check("stun").starts_with("ok"), source.contains("metered"), "{report}");
        assert_eq!(check("turn").contains("the native build can't"), source.contains("cloudflare"));
        assert!(
            [&Coturn::login().1, "k3y", "ice-pwd"].iter().all(|secret| !report.to_string().contains(secret))
        );
    }
}

#[test]
fn what_does_not_work_is_named() {
    let coturn = Coturn::start("127.0.0.1", None);
    let (provider, nowhere) = (provider(&coturn), format!("127.0.0.1:{}", free_port()));
    let ice = format!(
        "--ice turn:ana:wrong@{} --ice {}metered?apiKey=0ld --ice stun:{nowhere}",
        coturn.address, provider.link
    );
    let (code, check, report) = doctor(&format!("--internet --server {nowhere} {ice}"));
    assert!(code == 1 && check("signalling").starts_with("failed: can't reach the server"), "{report}");
    assert!(check("stun").starts_with("failed") && check("turn").contains("refuses the login"));
    assert!(
        check("turn").contains("the credentials URL at 127.0.0.1 refuses") && !check("turn").contains("0ld")
    );

    let home = Home::new();
    let host = home.start(&format!("host --headless --listen 127.0.0.1:0 {ice}"));
    host.line(0);
    host.wait_for_note("refuses the login");
}

#[test]
fn serve_mints_logins_that_coturn_takes_and_keeps_its_secrets() {
    let (home, coturn) = (Home::new(), Coturn::start("127.0.0.1", None));
    let provider = provider(&coturn);
    let minting = format!("--turn turn:{} --turn-secret {}", coturn.address, Coturn::SECRET);
    for (flags, secret) in
        [(minting, Coturn::SECRET), (format!("--ice {}metered?apiKey=k3y", provider.link), "k3y")]
    {
        let server = home.start(&format!("serve --listen 127.0.0.1:0 {flags}"));
        let config = ureq::get(format!("{}config.json", server.line(0)))
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap();
        assert!(config.contains("\"credential\"") && !config.contains(secret), "{config}");
        let (_, check, report) = doctor(&format!("--server {}", server.line(0)));
        assert!(check("turn").starts_with("ok"), "{report}");
    }
}

#[test]
fn one_pasted_url_is_tested_in_the_settings_and_checked_in_the_lobby() {
    let _gpu = take_the_gpu();
    let (home, coturn, browser) =
        (Home::new(), Coturn::start("127.0.0.1", None), Browser::new(Backend::WebGl2));
    let (provider, server) = (provider(&coturn), home.serve());
    browser.open(&server.line(0).replace("127.0.0.1", "table.test"));
    browser.press("Host a table");
    browser.read("No relay: friends behind strict NATs can't join");
    browser.read("with HTTPS, browsers would also get the microphone");
    browser.press("Close table");
    browser.read("Close the table?");
    browser.press("Close table");
    browser.find("Play against bots");

    browser.press("Settings");
    browser.press("Internet");
    for (pasted, finding) in
        [("relay.test", "no relay's URL"), (&format!("{}cloudflare", provider.link), "transport=tcp works")]
    {
        browser.type_into("TURN relay", pasted);
        browser.press("Test the relay");
        browser.read(finding);
    }
    browser.picture().keep("settings");
    browser.press("Close");
    browser.press("Host a table");
    browser.read("The relay works");
    browser.picture().keep("lobby");
}
