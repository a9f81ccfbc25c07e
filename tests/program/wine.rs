//! The Windows program, under Wine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use wildstack_game::Color;
use wildstack_scene::Area;
use wildstack_test_kit::program::{Home, Program, Screen, Wine, free_port, take_the_gpu, wait_until};

use crate::window::{SEED, SIZE};

const HOST: &str = "host --headless --players 2 --bots 1 --games 1 --pace 0";
/// No one code page has all three.
const NAME: &str = "Zoë Жу 李";

fn wine() -> Wine {
    Wine::new(Screen::new(SIZE))
}

fn only_replay(data_folder: &Path) -> PathBuf {
    let files: Vec<_> = fs::read_dir(data_folder.join("replays")).unwrap().flatten().collect();
    assert_eq!(files.len(), 1, "{files:?}");
    files[0].path()
}

fn wait_for_turn(player: &Program) -> serde_json::Value {
    wait_until("our turn", || player.view()["legal"].get(0).is_some());
    player.view()
}

#[test]
#[ignore = "run by `cargo xtask cross windows`"]
fn a_guest_plays_a_round_at_a_linux_table_and_keeps_it_in_app_data() {
    let (wine, at_host) = (wine(), Home::new());
    let mut host = at_host.start(&format!("{HOST} --listen 127.0.0.1:0"));
    let mut guest = wine.start(&format!("join {} --bot normal --name '{NAME}'", host.line(0)));
    assert_eq!((guest.exit_code(), host.exit_code()), (0, 0));
    assert!(host.notes().contains(&format!("{NAME} joins")));
    assert!(guest.notes().contains("deal verified"));

    let replay = only_replay(&wine.app_data().join("Wildstack/data"));
    assert_eq!(at_host.start(&format!("verify '{}'", replay.display())).exit_code(), 0);
}

#[test]
#[ignore = "run by `cargo xtask cross windows`"]
fn a_killed_host_resumes_from_a_folder_with_spaces_and_other_scripts() {
    let (wine, at_guest) = (wine(), Home::new());
    let folder = format!("--data-dir 'Mes jeux\\{NAME}\\'");
    let host = wine.start(&format!("{HOST} --seed 3 --listen 127.0.0.1:{} {folder}", free_port()));
    let mut guest = at_guest.start(&format!("join {} --json --name '{NAME}'", host.line(0)));
    wait_for_turn(&guest);
    guest.make_a_move();
    let view = wait_for_turn(&guest);
    host.wait_for_note(&format!("{NAME} joins"));
    let resume = format!("host --resume --headless {folder}");
    assert!(wine.start(&resume).failure().contains("already being hosted"));
    drop(host);

    let mut host = wine.start(&resume);
    guest.wait_for_note("connected again");
    assert_eq!(wait_for_turn(&guest), view);
    wait_until("the end", || !guest.make_a_move() && !guest.events("won").is_empty());
    assert_eq!((guest.exit_code(), host.exit_code()), (0, 0));
    let replay = only_replay(&wine.folder.path("Mes jeux").join(NAME));
    assert_eq!(at_guest.start(&format!("verify '{}'", replay.display())).exit_code(), 0);
    assert!(!wine.app_data().join("Wildstack").exists());
}

#[test]
#[ignore = "run by `cargo xtask cross windows`"]
fn both_programs_print_in_a_terminal_and_heed_its_redirections() {
    let wine = wine();
    let read = |file| fs::read_to_string(wine.folder.path(file)).unwrap();
    fs::write(wine.folder.path("request"), "{\"new\":{\"players\":2}}\n").unwrap();
    for program in ["wildstack.exe", "wildstack.com"] {
        let shown = |arguments: &str| wine.in_terminal(&format!("{program} {arguments}"));
        let version = env!("CARGO_PKG_VERSION");
        assert!(shown("--version").contains(version));
        assert!(!shown("--version > out").contains(version));
        assert_eq!(read("out"), format!("wildstack {version}\n"));
        assert!(shown("export Zoë > out").contains("Zoë"));
        assert!(!shown("export Zoë 2> out").contains("Zoë"));
        assert!(read("out").contains("can't open Zoë"));
        assert!(shown("referee < request").contains("\"ok\":true"));
        assert!(
            shown(&format!("sim --seats easy,easy --games 1 --json | {program} referee"))
                .contains("\"ok\":false")
        );
    }
}

#[test]
#[ignore = "run by `cargo xtask cross windows`"]
fn the_window_shows_a_table_and_closing_it_tells_the_guests() {
    let _gpu = take_the_gpu();
    let (wine, at_guest) = (wine(), Home::new());
    let [width, height] = SIZE;
    let mut host = wine.start(&format!(
        "host --players 2 --listen 127.0.0.1:0 --name 'Zoë Жу' --size {width}x{height} {SEED}"
    ));
    let mut guest = at_guest.start(&format!("join {} --json --name Ana --transport websocket", host.line(0)));
    guest.view();
    let along_the_hand = (0..width / 10).map(|step| {
        Area::around(glam::vec2(step as f32 * 10.0, height as f32 - 70.0), glam::Vec2::splat(20.0))
    });
    wait_until("a hand of several colors", || {
        let picture = wine.screen.picture();
        let seen: Vec<_> = along_the_hand.clone().filter_map(|place| picture.color_in(place)).collect();
        Color::ALL.iter().filter(|color| seen.contains(color)).count() > 1
    });
    wine.screen.picture().keep("wine");

    wine.screen.press("alt+F4");
    // Had the host only vanished, the guest would retry, and then fail.
    assert_eq!(host.exit_code(), 0);
    wait_until("the guest to hear of it", || guest.has_exited());
    assert_eq!(guest.exit_code(), 0);
    assert!(!guest.notes().contains("can't reach the host"));
}

#[test]
#[ignore = "run by `cargo xtask cross windows`"]
fn the_program_holds_its_icon() {
    let mut largest_icon = Command::new("wrestool");
    largest_icon.args(["--extract", "--raw", "--type=3", "--name=6"]).arg(Wine::built("wildstack.exe"));
    let icon = image::load_from_memory(&largest_icon.output().unwrap().stdout).unwrap();
    assert!(icon.into_rgba8().into_raw() == wildstack_assets::icon_of_side(256));
}
