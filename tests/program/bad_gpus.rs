//! A GPU that fails, or is not there, stops no game.

use std::process::Command;

use serde_json::json;
use wildstack_test_kit::program::{
    Backend, Browser, Home, Program, Screen, in_repository, take_the_gpu, wait_until, web,
};

use crate::window::{SEED, SIZE, discards_of, recorded_view, scene_of};

fn wait_for_backend(browser: &Browser, name: &str) {
    wait_until(name, || browser.call("backend", ()) == name);
}

#[test]
fn a_failed_webgpu_start_is_remembered_or_else_put_in_the_address() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGpu));
    let server = home.serve();
    browser.prepare_pages("refuseWebGpuDevices");
    assert_eq!(browser.open(&format!("{}?solo=1&seed=2&backend=webgpu", server.line(0))), "webgl2");
    browser.read("Your hand:");
    assert!(!browser.address().contains("backend"), "only storage can have told the reloaded page");

    browser.prepare_pages("fillStorage");
    assert_eq!(browser.open(&server.line(0).replace("127.0.0.1", "localhost")), "webgl2");
    assert!(browser.address().contains("backend=webgl2"));
}

#[test]
fn a_guest_keeps_the_seat_from_webgpu_down_to_plain_buttons_and_back() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGpu));
    let host = home.start(&format!(
        "host --headless --players 2 --turn-timer 0 --pace 0 --seed 2 --listen 127.0.0.1:0 {}",
        web()
    ));
    browser.prepare_pages("watchThePage");
    assert_eq!(browser.open(&format!("{}&name=Ana", host.line(0))), "webgpu");
    host.wait_for_note("Ana joins");
    let ben = home.start(&format!("join {} --json --name Ben", host.line(0)));
    let hand = browser.read("Your hand:");
    for (fault, backend) in [("failEveryWebGpuFrame", "webgl2"), ("throwAtEveryWebGlDraw", "none")] {
        browser.call(fault, ());
        browser.call("press", "Emotes");
        wait_for_backend(&browser, backend);
        assert_eq!(browser.read("Your hand:"), hand);
    }
    browser.picture().keep("plain-guest");
    drop(ben);
    let _ben = home.start(&format!("join {} --bot normal --pace 0 --name Ben", host.line(0)));
    host.wait_for_note(&browser.play_to_the_end());

    browser.press("Retry graphics");
    wait_for_backend(&browser, "webgpu");
    browser.find("Menu");
}

#[test]
fn a_webgl_context_that_is_lost_again_and_again_ends_in_plain_buttons() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.prepare_pages("loseEveryWebGlContext");
    browser.open(&format!("{}?solo=1&seed=2", server.line(0)));
    wait_for_backend(&browser, "none");
    browser.read("Your hand:");
}

#[test]
fn a_phone_with_no_gpu_plays_a_whole_game_by_touching_plain_buttons() {
    let _gpu = take_the_gpu();
    let (home, phone) =
        (Home::new(), Browser::with(Backend::WebGl2, [360, 640], None, &["--disable-3d-apis"]));
    let server = home.serve();
    phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    assert_eq!(phone.open(&format!("{}?pace=0&seed=2", server.line(0))), "none");
    phone.read("This browser can't draw the table");
    // One tap, wherever on the button it lands.
    let tap = |name: &str| {
        let place: Option<[f32; 2]> = serde_json::from_value(phone.call("scrollToButton", name)).unwrap();
        place.map(|place| phone.touch(&[glam::Vec2::from(place) + glam::vec2(0.0, 12.0)])).is_some()
    };
    phone.find("Fewer bots");
    phone.picture().keep("plain-menu");
    wait_until("one bot", || !tap("Fewer bots") && phone.says("1 bot"));
    wait_until("the deal", || !tap("Play against bots") && phone.says("Your hand:"));
    phone.find("Draw");
    phone.picture().keep("plain-table");
    assert_eq!([phone.call("smallTargets", ()), phone.call("unreadable", ())], [json!([]), json!([])]);
    let color = phone.read("The top card is").split(' ').nth(4).unwrap().parse().ok();
    assert_eq!(phone.picture().color_in(phone.find("The top card is")), color);

    let moves =
        ["Choose red", "Play red", "Play yellow", "Play green", "Play blue", "Play wild", "Draw", "Take"];
    wait_until("the end", || !moves.into_iter().any(tap) && phone.says(" wins with "));
    phone.find("Play again");
    phone.picture().keep("plain-results");
}

#[test]
fn a_vulkan_driver_that_fails_gives_way_to_opengl() {
    let _gpu = take_the_gpu();
    let folder = Home::new();
    let (driver, manifest) = (folder.path("faulty.so"), folder.path("faulty.json"));
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", &in_repository("tests/program/faulty_vulkan.c"), "-o"]).arg(&driver);
    assert!(compiler.status().unwrap().success());
    let entry = json!({ "library_path": driver, "api_version": "1.3.0" });
    std::fs::write(&manifest, json!({ "file_format_version": "1.0.0", "ICD": entry }).to_string()).unwrap();

    // The one fails before the game is launched, and the other at its first frame.
    for function in ["vkCreateDevice", "vkCreateSwapchainKHR"] {
        let (home, screen) = (Home::new(), Screen::new(SIZE));
        let mut solo = screen.command(&home, &format!("solo --bots 1 --pace 600000 {SEED}"));
        solo.env("VK_DRIVER_FILES", &manifest).env("VK_ICD_FILENAMES", &manifest);
        let game = Program::start(solo.env("FAILING_FUNCTION", function));
        game.wait_for_note(&format!("{function} fails"));
        game.wait_for_note("the GPU in use: OpenGL, llvmpipe");
        let discards = discards_of(&scene_of(&recorded_view(&home)));
        wait_until("the opening card", || screen.picture().color_in(discards).is_some());
        screen.picture().keep(&format!("after-{function}"));
    }
}
