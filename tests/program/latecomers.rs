//! A headless host that takes in latecomers, by the lines of docs/scripting.md.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Home, Program, wait_for, wait_until};

fn news(program: &Program, kind: &str) -> Value {
    wait_for(kind, || program.json().into_iter().rfind(|line| line["news"] == kind))
}

#[test]
fn scripts_take_a_bots_seat_a_new_seat_and_their_own_and_hear_the_final_scores() {
    let [at_host, ana_home, zoe_home, max_home, new_phone] = [(); 5].map(|()| Home::new());
    let mut host =
        at_host.start("host --headless --players 2 --bots 1 --games 1 --pace 0 --turn-timer 0 --set points_to_win=5000 --listen 127.0.0.1:0");
    let link = host.line(0);
    let join = |home: &Home, name| {
        home.start(&format!("join {link} --json --wait --transport websocket --name {name}"))
    };
    let mut ana = join(&ana_home, "Ana");
    ana.wait_for_event("dealt");
    let mut zoe = join(&zoe_home, "Zoe");
    host.wait_for_note("Zoe is waiting for a seat");
    host.send("admit");
    assert_eq!(news(&ana, "took-over"), json!({ "news": "took-over", "name": "Zoe", "was": "Pip" }));

    let mut max = join(&max_home, "Max");
    host.wait_for_note("Max is waiting for a seat");
    host.send(json!({ "do": "deal-in", "name": "Max" }));
    news(&max, "in-next-round");
    wait_until("Max is dealt in", || {
        let is_dealt_in = max.events("dealt").iter().any(|it| it["seat"] == 2 && it["cards"].is_array());
        let _ = is_dealt_in || ana.make_a_move() || zoe.make_a_move();
        is_dealt_in
    });

    let ana_again = join(&new_phone, "Ana");
    host.wait_for_note("Ana is waiting for a seat");
    host.send("seat 1 Ana");
    assert!(ana.exit_code() == 1 && ana.notes().contains("moved your seat to another device"));
    max.send(json!({ "do": "rename", "name": "Maxi" }));
    host.send("set jump_in=true");
    assert_eq!(news(&zoe, "rules")["changed"], json!({ "jump_in": { "from": "false", "to": "true" } }));
    news(&zoe, "renamed");
    host.send("end-match");
    let ending = news(&zoe, "match-ended");
    assert_eq!(
        (&ending["names"], &ending),
        (&json!(["Zoe", "Ana", "Maxi"]), &news(&ana_again, "match-ended"))
    );
    assert_eq!((host.exit_code(), zoe.exit_code()), (0, 0));

    let [replay] = &at_host.files("replays")[..] else { panic!("the match has one replay") };
    let mut verify = at_host.start(&format!("verify {}", replay.display()));
    assert!(verify.exit_code() == 0 && verify.lines().iter().all(|line| line.contains("deal verified")));
}
