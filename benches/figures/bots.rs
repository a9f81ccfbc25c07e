use serde_json::Value;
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

pub fn speed() {
    let run = |_| {
        let result = sim("--seats random,random,random,random --threads 1 --games 300000");
        result["turns"].as_f64().unwrap() / result["seconds"].as_f64().unwrap() / 1e6
    };
    hold_to(8.0.., "random bots on one thread, median of 5", percentile(&[0; 5].map(run), 50), "M turns/s");

    use wildstack_game::{Bot, Game, Level, Seed, Viewer};
    let deals = (0..).map(|number| Game::new(Default::default(), 4, Seed::from_number(number)).unwrap().0);
    let think = |game: Game| {
        crate::millis(|| {
            _ = Bot::new(Level::Hard, Seed::from_number(1), 0).choose(&game.view(Viewer::Seat(0)))
        })
    };
    let times: Vec<_> = deals.filter(|game| game.legal().len() > 2).take(50).map(think).collect();
    report("hard's first move of four seats, median of 50", percentile(&times, 50), "ms");
}
