use serde_json::{Value, json};
use wildstack_test_kit::program::{Home, Program};

fn ask(referee: &mut Program, request: impl std::fmt::Display) -> Value {
    let index = referee.lines().len();
    referee.send(request);
    serde_json::from_str(&referee.line(index)).unwrap()
}

fn sorted(actions: &Value) -> Vec<String> {
    let mut actions: Vec<_> = actions.as_array().unwrap().iter().map(Value::to_string).collect();
    actions.sort();
    actions
}

/// Each case is a list of requests, with what the reply to each must hold under `expect`.
#[test]
fn every_worked_case_holds() {
    let mut referee = Home::new().start("referee");
    let cases: Vec<Value> =
        include_str!("../cases/rules.jsonl").lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(cases.len(), 40);
    for case in cases {
        for mut request in case["steps"].as_array().unwrap().iter().cloned() {
            let mut expected = request.as_object_mut().unwrap().remove("expect").unwrap_or(json!({}));
            expected["ok"] = expected.get("ok").cloned().unwrap_or(true.into());
            let (reply, place) = (ask(&mut referee, &request), format!("{}, at {request}", case["name"]));
            let (state, list) =
                (&reply["state"], |field: &str| reply["state"][field].as_array().unwrap().clone());
            for (key, value) in expected.as_object().unwrap() {
                let found = match key.as_str() {
                    "ok" => reply["ok"].clone(),
                    "counts" => list("hands").iter().map(|hand| hand.as_array().unwrap().len()).collect(),
                    "top" => list("discard").pop().unwrap(),
                    "legal" => {
                        assert_eq!(sorted(&reply["legal"]), sorted(value), "{place}");
                        continue;
                    }
                    field => state.get(field).unwrap().clone(),
                };
                assert_eq!(found, *value, "{key} in {place}");
            }
        }
    }
}

#[test]
fn a_bad_line_gets_its_reason_and_the_round_stays() {
    let mut referee = Home::new().start("referee");
    assert_eq!(
        ask(&mut referee, r#"{"seat":0,"do":"draw"}"#)["why"],
        "there is no round yet; start one with \"new\""
    );
    let dealt = ask(&mut referee, r#"{"new":{"players":3,"seed":7}}"#);
    let bad = [
        ("nonsense", "not JSON"),
        ("[1]", "not a JSON object"),
        (&"x".repeat(100_000), "longer than 64 KiB"),
        (r#"{"seat":3,"do":"draw"}"#, "from 0 to 2"),
        (r#"{"seat":1,"do":"draw"}"#, "not your turn"),
        (r#"{"seat":0,"do":"play","card":"red-55"}"#, "is not a card"),
        (r#"{"wait":-1}"#, "0 or more"),
        (r#"{"new":{"players":11}}"#, "2 to 10 seats"),
        (r#"{"new":{"players":2,"set":{"stacking":"lots"}}}"#, "one of off, same, mixed"),
        (r#"{"new":{"hands":[["red-0"],["red-0"]],"discard":["red-5"]}}"#, "no red-0, or not that many"),
        (r#"{"new":{"hands":[["red-0"],[]],"discard":["red-5"]}}"#, "seat 1 has an empty hand"),
        (r#"{"new":{"hands":[["red-0"],["red-1"]],"discard":["wild"]}}"#, "needs a color"),
    ];
    for (request, why) in bad {
        let reply = ask(&mut referee, request);
        assert!(reply["ok"] == false && reply["why"].as_str().unwrap().contains(why), "{reply}");
        assert_eq!([&reply["state"], &reply["legal"]], [&dealt["state"], &dealt["legal"]]);
    }
    assert_eq!(referee.exit_code(), 0);
}

#[test]
fn bots_play_a_round_and_a_look_shows_one_hand() {
    let mut referee = Home::new().start("referee");
    let mut reply = ask(&mut referee, r#"{"new":{"rules":"flip","players":2,"seed":7}}"#);
    let view = &ask(&mut referee, r#"{"look":1}"#)["view"];
    let half = |seat: usize, half: usize| {
        let cards = reply["state"]["hands"][seat].as_array().unwrap().iter();
        cards.map(|card| card.as_str().unwrap().split('/').nth(half).unwrap()).collect::<Value>()
    };
    assert_eq!((&view["hand"], sorted(&view["backs"][0])), (&half(1, 0), sorted(&half(0, 1))));
    while reply["state"]["phase"] != "over" {
        reply = ask(&mut referee, json!({ "seat": reply["state"]["turn"], "bot": "normal" }));
        assert_eq!(reply["ok"], true);
    }
    assert_eq!(reply["events"].as_array().unwrap().last().unwrap()["points"], reply["state"]["points"]);
}
