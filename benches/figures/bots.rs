use crate::hold_to;
use crate::support::Home;

/// The share of games that the first of `seats` wins, in percent.
fn win_rate(seats: &str, games: u32) -> f64 {
    let result = Home::new().json(&format!("sim --seats {seats} --games {games} --seed 1 --json"));
    100.0 * result[0]["wins"][0].as_f64().unwrap() / f64::from(games)
}

pub fn wins() {
    hold_to(62.0.., "normal against random, two seats", win_rate("normal,random", 100_000), "%");
}
