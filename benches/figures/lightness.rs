//! What the game costs to download and to leave open.

use std::time::{Duration, Instant};

use wildstack_test_kit::program::{Home, Program, Screen, wait_until};

use crate::{hold_to, report, resident_kib};

pub fn download() {
    let site = std::path::PathBuf::from(std::env::var("WILDSTACK_TEST_SITE").unwrap());
    let megabytes = |backend: &str, ending: &str| {
        let files = [
            "index.html",
            "early-name.js",
            "early-state.js",
            "lettering.js",
            "phone.js",
            "icon.svg",
            "app.webmanifest",
            &format!("{backend}.js"),
            &format!("{backend}_bg.wasm"),
        ];
        files.iter().map(|file| site.join(format!("{file}.{ending}")).metadata().unwrap().len()).sum::<u64>()
            as f64
            / 1e6
    };
    hold_to(..=1.8, "to the first frame with WebGPU, brotli", megabytes("webgpu", "br"), "MB");
    report("the same with WebGL2", megabytes("webgl2", "br"), "MB");
    report("WebGPU, gzip", megabytes("webgpu", "gz"), "MB");
    report("WebGL2, gzip", megabytes("webgl2", "gz"), "MB");
}

/// In percent of a core, over 30 s from when the characters and the music have come to rest.
fn processor_use(program: &Program) -> f64 {
    let ticks = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", program.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
    };
    std::thread::sleep(Duration::from_secs(38));
    let (before, start) = (ticks(), Instant::now());
    std::thread::sleep(Duration::from_secs(30));
    (ticks() - before) / start.elapsed().as_secs_f64()
}

pub fn waiting() {
    let tables = [
        ("solo", "solo"),
        ("online, with no turn timer", "host --players 2 --turn-timer 0"),
        ("online, with a countdown", "host --players 2 --turn-timer 300"),
    ];
    for (what, arguments) in tables {
        let (home, screen) = (Home::new(), Screen::new([1280, 800]));
        std::fs::write(home.path("settings.json"), r#"{"reduced_motion":false}"#).unwrap();
        let window = screen.open(&home, &format!("{arguments} --listen 127.0.0.1:0"));
        let _guest =
            (what != "solo").then(|| home.start(&format!("join {} --json --name Ben", window.line(0))));
        window.wait_for_note("Your turn");
        hold_to(..1.0, &format!("a waiting window, {what}"), processor_use(&window), "% core");
    }
}

pub fn memory() {
    let (home, ben) = (Home::new(), Home::new());
    let host = home.start("host --headless --players 4 --bots 3 --pace 0 --listen 127.0.0.1:0");
    let guest = ben.start(&format!("join {} --bot normal --pace 0", host.line(0)));
    let [early, late] = [20, 220].map(|games| {
        (1..=games)
            .for_each(|game| wait_until("a game", || guest.notes().matches(" wins with ").count() >= game));
        [&host, &guest].map(resident_kib)
    });
    for (index, who) in ["host", "guest"].into_iter().enumerate() {
        report(&format!("a {who} after 20 games"), early[index] / 1024.0, "MiB");
        report("its growth over the next 200", (late[index] - early[index]) / 1024.0, "MiB");
    }
}
