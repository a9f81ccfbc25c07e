use wildstack_test_kit::program::{Backend, Browser, Home, Nginx, take_the_gpu, wait_until, web};

#[test]
fn a_crowd_behind_nginx_sees_the_public_game_and_the_relay_serves_each_segment_once() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let mut host = home
        .start("host --headless --players 2 --bots 1 --games 1 --pace 0 --seed 3 --listen 127.0.0.1:0 --record games");
    let mut player = home.start(&format!("join {} --json --name Ana", host.line(0)));
    let mut relay = home.start(&format!("relay {} --listen 127.0.0.1:0 {}", host.line(1), web()));
    let nginx = Nginx::in_front_of(&relay.line(0), "nginx-relay.conf");
    assert_ne!(relay.line(0).split_once('=').unwrap().1, host.line(1).split_once('=').unwrap().1);

    let watch = || home.start(&format!("watch {} --json", nginx.link));
    let mut viewers = vec![watch(), watch()];
    let browser = Browser::new(Backend::WebGl2);
    browser.open(&nginx.link);
    browser.read("Ana: ");
    browser.read("1 watching");
    for _ in 0..3 {
        wait_until("a move", || player.make_a_move());
    }
    viewers.push(watch());
    viewers.iter().for_each(|viewer| drop(viewer.view()));
    wait_until("the end", || !player.make_a_move() && !player.events("won").is_empty());
    browser.read(" wins with ");
    assert_eq!([host.exit_code(), relay.exit_code()], [0, 0]);

    let public = home.json(&format!("export {} --as public", home.files("games")[0].display()));
    for mut viewer in viewers {
        assert_eq!(viewer.exit_code(), 0);
        assert_eq!(
            viewer.json().into_iter().filter(|line| line["event"].is_string()).collect::<Vec<_>>(),
            public
        );
    }
    let mut segments: Vec<_> = nginx.passed_on().into_iter().filter(|path| path.ends_with(".seg")).collect();
    segments.sort();
    assert!(!segments.is_empty() && segments.windows(2).all(|pair| pair[0] != pair[1]), "{segments:?}");
}
