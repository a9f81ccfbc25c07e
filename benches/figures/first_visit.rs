//! From a link to a seat, for a phone that has never seen the site.

use serde_json::json;
use wildstack_test_kit::program::{Backend, Browser, Home, Machine, wait_for, web};

use crate::{hold_to, millis, percentile, report};

const RUNS: usize = 5;
const PHONE: [u32; 2] = [390, 700];

/// The times until the host has seated the guest, and until the page shows the table.
fn visit(backend: Backend) -> [f64; 2] {
    let (home, browser) = (Home::new(), Browser::with(backend, PHONE, None, &[Browser::SHARP]));
    let host = home.start(&format!("host --headless --players 2 --listen 127.0.0.1:0 {}", web()));
    let (link, bytes_a_second) = (format!("{}&name=Ana", host.line(0)), 9_000_000 / 8);
    let network = json!({
        "offline": false, "latency": 170, "downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second,
    });
    // Throttling belongs to a renderer, and this page's is the one that the site gets too.
    browser.drive(async |driver| driver.goto(link.replace("?room", "health?room")).await);
    browser.devtools("Network.enable", json!({}));
    browser.devtools("Network.emulateNetworkConditions", network);
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    let seated = millis(|| {
        browser.devtools("Page.navigate", json!({ "url": link }));
        host.wait_for_note("Ana");
    });
    [seated, seated + millis(|| drop(browser.read("Ana, you")))]
}

pub fn throttled() {
    for (backend, name) in [(Backend::WebGpu, "WebGPU"), (Backend::WebGl2, "WebGL2")] {
        let runs = [(); RUNS].map(|()| visit(backend));
        let [seated, shown] = [0, 1].map(|index| percentile(&runs.map(|run| run[index]), 50));
        hold_to(..4000.0, &format!("from a link to a seat with {name}, median of {RUNS}"), seated, "ms");
        report("  and until the page shows the lobby", shown, "ms");
    }
}

/// Each from its start, with every UDP packet dropped.
pub fn falling_back() {
    let (school, internet) = Machine::behind_a_firewall("203.0.113").unwrap();
    let slowest = |join: &dyn Fn(&str, &dyn Fn()) -> f64| {
        let run = |()| {
            let home = Home::new();
            let host = internet.start(
                &home.command(&format!("host --headless --players 2 --listen 203.0.113.1:0 {}", web())),
            );
            join(&host.line(0), &|| wait_for("a seat", || host.notes().contains("Ana").then_some(())))
        };
        percentile(&[(); RUNS].map(run), 100)
    };
    let natively = slowest(&|link, until_seated| {
        let home = Home::new();
        millis(|| {
            let _guest = school.start(&home.command(&format!("join {link} --json --name Ana")));
            until_seated();
        })
    });
    let in_a_browser = slowest(&|link, until_seated| {
        let browser = Browser::with(Backend::WebGl2, PHONE, Some(&school), &[Browser::SHARP]);
        millis(|| {
            browser.devtools("Page.navigate", json!({ "url": format!("{link}&name=Ana") }));
            until_seated();
        })
    });
    hold_to(..6000.0, &format!("a native join with no UDP, slowest of {RUNS}"), natively, "ms");
    hold_to(..6000.0, "a browser's first visit, the same", in_a_browser, "ms");
}
