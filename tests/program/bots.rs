//! Bots that are programs, and checking a deal.

use wildstack_game::{Event, Step};
use wildstack_replay::{Replay, Round};
use wildstack_test_kit::program::{Home, built_program, in_repository};

pub fn example_bot() -> String {
    format!("'exec:{}'", built_program("examples/bot").display())
}

fn verify(home: &Home, file: &str) -> String {
    let mut program = home.start(&format!("verify {file}"));
    format!("{} {}{}", program.exit_code(), program.lines().join("; "), program.notes())
}

#[test]
fn the_example_bot_takes_a_seat_in_sim_under_every_preset() {
    let home = Home::new();
    for rules in ["party", "official --set seven_zero=true", "flip --set jump_in=true --set force_play=true"]
    {
        let sim = format!("sim --seats {},random --games 100 --seed 1 --rules {rules} --json", example_bot());
        let (result, recorded) =
            (home.json(&sim).remove(0), home.json(&format!("{sim} --record '{rules}'")).remove(0));
        assert!(result["wins"][0].as_u64() > Some(45) && result["wins"] == recorded["wins"], "{result}");
        assert_eq!(
            verify(&home, &format!("'{rules}/game-000007.wsr'")),
            "0 round 1: seeded; the moves follow the rules"
        );
    }
    assert!(
        home.failure("sim --seats exec:true,random --games 1 --threads 1")
            .contains("the bot `true` has exited")
    );
    assert!(
        home.failure("sim --seats 'exec:yes 2>&-,random' --games 1")
            .contains("refused 100 times in a row: the line is not JSON")
    );
}

#[test]
fn a_recorded_sim_plays_as_an_unrecorded_one() {
    let (home, sim) =
        (Home::new(), "sim --seats easy,normal,random --games 60 --seed 2 --set jump_in=true --json");
    let [plain, recorded] = ["", "--record games"].map(|flag| home.json(&format!("{sim} {flag}")).remove(0));
    assert_eq!([&plain["wins"], &plain["turns"]], [&recorded["wins"], &recorded["turns"]]);
    for file in home.files("games") {
        assert!(Replay::read(&std::fs::read(file).unwrap()).unwrap().0.audit(0).unwrap().is_ok());
    }
}

#[test]
fn a_match_against_hard_bots_is_verified_by_its_guests_and_from_its_file() {
    let [at_host, ana, ben] = [(); 3].map(|()| Home::new());
    let table = "--players 3 --bots 1 --level hard --rules flip --set points_to_win=150 --games 1 --pace 0";
    let mut host = at_host.start(&format!("host --headless {table} --listen 127.0.0.1:0 --record games"));
    let mut program = ana.start(&format!("join {} --name Ana --bot {}", host.line(0), example_bot()));
    host.wait_for_note("Ana joins");
    let mut bot = ben.start(&format!("join {} --name Ben --bot hard --pace 0 --json", host.line(0)));
    assert_eq!([host.exit_code(), program.exit_code(), bot.exit_code()], [0; 3]);
    let verdicts: Vec<_> = bot
        .json()
        .into_iter()
        .filter_map(|line| line["deal"]["verdict"].as_str().map(str::to_owned))
        .collect();
    assert_eq!(verdicts, vec!["verified"; bot.events("won").len()]);

    let file = ana.files("replays").remove(0);
    assert!(
        verify(&ana, file.to_str().unwrap())
            .starts_with("0 round 1: deal verified, with the shares of the host, Ana, Ben")
    );
    let (replay, _) = Replay::read(&std::fs::read(file).unwrap()).unwrap();
    let last = replay.excerpt(replay.rounds().len() - 1).unwrap();
    std::fs::write(ana.path("last.wsr"), last.to_bytes()).unwrap();
    assert!(verify(&ana, "last.wsr").starts_with("0 round 1: deal verified"));

    let (Round::Full(steps), mut forged) = (&last.rounds()[0], Replay::new(last.header().clone())) else {
        panic!()
    };
    let forge = |event: &Event| {
        if let Event::Won { seat, points } = *event {
            Event::Won { seat, points: points + 1 }
        } else {
            event.clone()
        }
    };
    forged.push(Round::Full(
        steps.iter().map(|step| Step::new(step.tick(), step.events().iter().map(forge).collect())).collect(),
    ));
    std::fs::write(ana.path("forged.wsr"), forged.to_bytes()).unwrap();
    assert!(
        ana.failure("verify forged.wsr")
            .contains(&format!("round 1 fails: move {} doesn't follow", steps.len()))
    );
    assert!(
        verify(&ana, &in_repository("replay/tests/samples/v1-guest-cut-off.wsr"))
            .starts_with("1 round 1: not checked")
    );
    assert!(verify(&ana, &in_repository("replay/tests/samples/v1-official-match.wsr")).starts_with("0 "));
}
