use std::ffi::OsStr;
use std::process::Command;

use serde_json::Value;
use wildstack_game::{Bot, Deck, Game, Level, Rules, Seed, Viewer};
use wildstack_test_kit::duel::{Duel, Rate};
use wildstack_test_kit::program::Home;

use crate::{hold_to, percentile, report};

/// It may take longer than a test would wait.
fn sim(flags: &str) -> Value {
    let home = Home::new();
    serde_json::from_slice(&home.command(&format!("sim {flags} --seed 1 --json")).output().unwrap().stdout)
        .unwrap()
}

fn hold_wins_to(least: f64, seats: &str, games: u32) {
    let result = sim(&format!("--seats {seats} --games {games}"));
    let [rate, top] =
        [result["wins"][0].as_f64().unwrap() / f64::from(games), result["intervals"][0][1].as_f64().unwrap()]
            .map(|it| 100.0 * it);
    hold_to(least.., &format!("the first of {seats}, {games} games, ±{:.1}", top - rate), rate, "%");
}

pub fn wins() {
    hold_wins_to(62.0, "normal,random", 100_000);
}

pub fn hard() {
    hold_wins_to(67.0, "hard,random", 5000);
    hold_wins_to(33.0, "hard,random,random,random", 5000);
    hold_wins_to(52.0, "hard,normal", 5000);
}

/// The interval has to be clear of `least`.
fn hold_rate_above(least: f64, what: &str, rate: Rate) {
    let (mean, margin) = (100.0 * rate.mean, 100.0 * rate.margin);
    hold_to(((least + margin) * 10.0).ceil() / 10.0.., &format!("{what}, ±{margin:.1}"), mean, "%");
}

pub fn mixes() {
    let changed = |key: &str, value: &str| Rules::with_changes(&[(key.into(), value.into())]);
    let presets = Rules::PRESETS.iter().map(|&(name, rules)| (name, rules, 2));
    let others = [
        ("the modern deck", changed("deck", "modern"), 2),
        ("pairs", changed("teams", "pairs"), 4),
        ("open teams", changed("teams", "open"), 4),
    ];
    for (name, rules, seats) in presets.chain(others) {
        let duel = |level, rival, deals| Duel { rules, seats, level, rival }.play(0..deals);
        // With these decks, a search gains more, and takes longer.
        let deals = if matches!(rules.deck(), Deck::Mercy | Deck::Modern) { 40 } else { 60 };
        let normal = duel(Level::Normal, Level::Random, 5000);
        let hard = duel(Level::Hard, Level::Normal, deals);
        hold_rate_above(50.0, &format!("{name}: normal beats random"), normal.counted);
        hold_rate_above(50.0, &format!("{name}: hard beats normal, without luck"), hard.without_luck);
    }
}

pub fn expert() {
    let duel =
        |rival, deals| Duel { rules: Rules::default(), seats: 2, level: Level::Expert, rival }.play(0..deals);
    let (random, hard) = (duel(Level::Random, 700), duel(Level::Hard, 500));
    for (what, rate) in
        [("expert beats random", random.counted), ("the same without luck", random.without_luck)]
    {
        hold_to(76.0.., &format!("{what}, ±{:.1}", 100.0 * rate.margin), 100.0 * rate.mean, "%");
    }
    hold_rate_above(50.0, "expert beats hard", hard.counted);
    hold_rate_above(50.0, "the same without luck", hard.without_luck);
}

/// Millions of turns a second, and the count of turns.
fn pace(program: &OsStr) -> (f64, u64) {
    let flags = "sim --seats random,random,random,random --threads 1 --games 300000 --seed 1 --json";
    let output = Command::new(program).args(flags.split(' ')).output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let turns = result["turns"].as_u64().unwrap();
    (turns as f64 / result["seconds"].as_f64().unwrap() / 1e6, turns)
}

pub fn speed() {
    let released = std::env::var_os("WILDSTACK_RELEASED").expect("`cargo xtask bench` builds the release");
    // They take turns, so that the machine's drift meets both alike.
    let pairs = [(); 21].map(|()| {
        let [(before, old_turns), (now, turns)] =
            [released.as_os_str(), env!("CARGO_BIN_EXE_wildstack").as_ref()].map(pace);
        assert_eq!(turns, old_turns, "both play the same games");
        (now, now / before)
    });
    hold_to(
        8.0..,
        "random bots on one thread, median of 21",
        percentile(&pairs.map(|it| it.0), 50),
        "M turns/s",
    );
    hold_to(
        2.0..,
        "the same over the release's, run for run",
        percentile(&pairs.map(|it| it.1), 50),
        "times",
    );

    let first_moves = |level| {
        let deals =
            (0..).map(|number| Game::new(Default::default(), 4, Seed::from_number(number)).unwrap().0);
        let think = |game: Game| {
            crate::millis(|| _ = Bot::new(level, Seed::from_number(1), 0).choose(&game.view(Viewer::Seat(0))))
        };
        deals.filter(|game| game.legal().len() > 2).take(50).map(think).collect::<Vec<_>>()
    };
    report("hard's first move of four seats, median of 50", percentile(&first_moves(Level::Hard), 50), "ms");
    let thoughts =
        Rules::PRESETS.iter().flat_map(|&(_, rules)| [2, 4, 10].map(|seats| expert_times(rules, seats)));
    let thoughts: Vec<_> = thoughts.flatten().collect();
    hold_to(
        ..100.0,
        &format!("expert's slowest of {} moves", thoughts.len()),
        percentile(&thoughts, 100),
        "ms",
    );
}

/// The milliseconds of each move in a round between `expert` bots, up to the 150th.
fn expert_times(rules: Rules, seats: usize) -> Vec<f64> {
    let seed = Seed::from_number(1);
    let ((mut game, deal), mut bot) =
        (Game::new(rules, seats, seed).unwrap(), Bot::new(Level::Expert, seed, 0));
    let mut steps = vec![deal];
    let make_move = || {
        let mut action = None;
        let time = crate::millis(|| action = bot.choose_in(&game, game.turn(), &steps));
        steps.push(game.apply(game.turn(), action?, Default::default()).unwrap());
        Some(time)
    };
    std::iter::from_fn(make_move).take(150).collect()
}
