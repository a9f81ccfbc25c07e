//! Native programs that are killed with `kill -9`, and come back.

use wildstack_test_kit::program::{Home, Program, free_port, wait_until};

const HOST: &str = "host --headless --players 2 --bots 1 --games 1 --pace 0 --seed 3";

fn wait_for_turn(player: &Program) -> serde_json::Value {
    wait_until("our turn", || player.view()["legal"].get(0).is_some());
    player.view()
}

fn play_a_little(player: &mut Program) -> serde_json::Value {
    for _ in 0..3 {
        wait_for_turn(player);
        player.make_a_move();
    }
    wait_for_turn(player)
}

fn play_to_the_end(player: &mut Program) {
    wait_until("the end", || !player.make_a_move() && !player.events("won").is_empty());
    assert_eq!(player.exit_code(), 0);
}

#[test]
fn a_killed_guest_comes_back_to_the_same_hand() {
    let (at_host, ana) = (Home::new(), Home::new());
    let mut host = at_host.start(&format!("{HOST} --listen 127.0.0.1:0"));
    let join = format!("join {} --json", host.line(0));
    let mut player = ana.start(&format!("{join} --name Ana"));
    let (view, played) = (play_a_little(&mut player), player.events("played"));
    drop(player);

    let mut export = ana.start(&format!("export {}", ana.files("replays")[0].display()));
    assert_eq!(export.exit_code(), 0, "a recording that stops between two moves is intact");
    assert_eq!(export.events("played"), played);
    assert!(export.events("dealt")[0].get("cards").is_none(), "a running round holds only the own view");

    let mut player = ana.start(&join);
    assert_eq!(player.view(), view);
    let mut newer = ana.start(&join);
    assert_eq!(newer.view(), view);
    assert!(player.failure().contains("played from another window"));
    play_to_the_end(&mut newer);
    assert_eq!(host.exit_code(), 0);
}

#[test]
fn a_killed_host_resumes_at_the_same_link_and_its_guests_come_back_by_themselves() {
    let (at_host, ana) = (Home::new(), Home::new());
    let host = at_host.start(&format!("{HOST} --listen 127.0.0.1:{}", free_port()));
    let links = [host.line(0), host.line(1)];
    let mut player = ana.start(&format!("join {} --json", links[0]));
    let view = play_a_little(&mut player);
    let mut spectator = ana.start(&format!("watch {} --json", links[1]));
    spectator.view();
    assert!(at_host.failure("host --resume --headless").contains("already being hosted"));
    drop(host);

    let before = player.lines().len();
    let mut host = at_host.start("host --resume --headless");
    assert_eq!([host.line(0), host.line(1)], links);
    player.line(before);
    spectator.wait_for_note("connected again");
    assert_eq!(player.view(), view);
    play_to_the_end(&mut player);
    assert_eq!([host.exit_code(), spectator.exit_code()], [0, 0]);
    assert_eq!(spectator.events("played"), player.events("played"));
}

#[test]
fn a_game_outlives_its_signalling_server_and_the_room_is_registered_again() {
    let (at_host, ana) = (Home::new(), Home::new());
    let serve = format!("serve --listen 127.0.0.1:{}", free_port());
    let server = at_host.start(&serve);
    let mut host = at_host.start(&format!("{HOST} --server {}", server.line(0)));
    let mut player = ana.start(&format!("join {} --json", host.line(0)));
    player.view();
    drop(server);
    host.wait_for_note("the game goes on");
    let view = play_a_little(&mut player);

    let _server = at_host.start(&serve);
    drop(player);
    let mut player = ana.start(&format!("join {} --json", host.line(0)));
    assert_eq!(player.view(), view);
    play_to_the_end(&mut player);
    assert_eq!(host.exit_code(), 0);
}

#[test]
fn a_stopped_peer_holds_up_nobody() {
    let (at_host, ana) = (Home::new(), Home::new());
    let mut host = at_host.start(&format!("{HOST} --listen 127.0.0.1:0"));
    let mut player = ana.start(&format!("join {} --json", host.line(0)));
    let spectator = ana.start(&format!("watch {} --json", host.line(1)));
    spectator.view();
    spectator.signal("STOP");
    play_to_the_end(&mut player);
    assert_eq!(host.exit_code(), 0);
}
