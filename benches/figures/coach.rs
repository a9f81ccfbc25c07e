use wildstack_game::coach::Review;
use wildstack_game::{Level, Rules, Seed, Viewer};
use wildstack_test_kit::coaching::{BotRound, Calibration};
use wildstack_test_kit::program::{Backend, Browser, Home, wait_for};

use crate::{hold_to, mean, millis, percentile, report};

pub fn reviewing() {
    for &(name, rules) in Rules::PRESETS {
        let time = |number| {
            let round = BotRound::play(rules, &[Level::Easy; 4], Seed::from_number(number));
            millis(|| (0..4).for_each(|seat| drop(round.review(seat)))) / 1000.0
        };
        let times: Vec<_> = (0..7).map(time).collect();
        report(&format!("all four seats of a {name} round, median of 7"), percentile(&times, 50), "s");
        hold_to(..3.0, "the slowest", percentile(&times, 100), "s");
    }
}

/// From the start of the first seat's worker to the end of the last one's, while the page draws the table.
pub fn reviewing_in_a_browser() {
    let home = Home::new();
    let (server, browser) = (home.serve(), Browser::new(Backend::WebGl2));
    browser.prepare_pages("watchWorkers");
    for preset in ["party", "mercy"] {
        let time = |seed| {
            browser.open(&format!("{}?solo=3&pace=0&seed={seed}&rules={preset}", server.line(0)));
            browser.play_to_the_end();
            browser.press("Review");
            let times = wait_for("four reviews", || {
                let times: Vec<[f64; 2]> =
                    serde_json::from_value(browser.call("finishedWorkers", ())).ok()?;
                (times.len() == 4).then_some(times)
            });
            (times[3][1] - times[0][0]) / 1000.0
        };
        let what = format!("all four seats of a {preset} round in Chromium, the slowest of 3");
        hold_to(..10.0, &what, percentile(&[1, 2, 3].map(time), 100), "s");
    }
}

pub fn ranking() {
    let levels = [Level::Expert, Level::Normal, Level::Random];
    let mut reviews = levels.map(|_| Vec::new());
    for number in 0..200 {
        let mut seated = levels;
        seated.rotate_right(number % 3);
        let round = BotRound::play(Rules::default(), &seated, Seed::from_number(number as u64));
        (0..3).for_each(|level| reviews[level].push(round.review((level + number) % 3)));
    }
    let mut above = 100.0;
    for (level, reviews) in levels.iter().zip(reviews) {
        let accuracies: Vec<_> = reviews.iter().map(|it| 100.0 * f64::from(it.accuracy())).collect();
        let accuracy = mean(&accuracies);
        let error = accuracies.iter().map(|it| (it - accuracy).powi(2)).sum::<f64>().sqrt() / 200.0;
        hold_to(..above, &format!("{level}'s accuracy, 200 rounds, ±{:.1}", 1.96 * error), accuracy, "%");
        let mistakes = |it: &Review| it.choices.iter().filter(|it| it.played.is_mistake()).count() as f64;
        report("its mistakes in a round", mean(&Vec::from_iter(reviews.iter().map(mistakes))), "");
        above = accuracy;
    }
}

/// The chances' constants were chosen on seeds below 3,000.
pub fn calibration() {
    for (viewer, name) in [(Viewer::All, "all hands open"), (Viewer::Seat(0), "one seat's view")] {
        let mut calibration = Calibration::default();
        for number in 1_000_000..1_002_000 {
            calibration.add(&BotRound::mixed(number, &Level::ALL[..3]), viewer, 10, 400);
        }
        for (count, given, won) in calibration.tenths() {
            let what = format!("{name}: won less given, of {count} given {:.1}%", 100.0 * given);
            hold_to(-5.0..=5.0, &what, 100.0 * (won - given), "points");
        }
    }
}
