use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use wildstack_game::{Deck, Rules, Seed, Stream};
use wildstack_test_kit::playout::any_rules_for;

/// What a seed's faults have led to, so that a test can tell that they still do.
pub type Happenings = Vec<(&'static str, bool)>;

/// The first hundred seeds keep `usual`, and so the runs in which they have shown faults. The others
/// play any mix, with no roll of their dice.
pub fn rules_for(seed: u64, seats: usize, usual: Rules) -> Rules {
    if seed < 100 {
        return usual;
    }
    let mut rules = any_rules_for(seats, &mut Seed::from_number(seed).child(7).dice(Stream::Shuffle));
    let is_way_to_play =
        |(option, _): &(&str, String)| ["points_to_win", "blitz", "knockout"].contains(option);
    let ways_to_play = usual.options().into_iter().filter(is_way_to_play);
    ways_to_play.for_each(|(option, value)| rules.set(option, &value).unwrap());
    // Without a limit, a round of this deck can take tens of thousands of turns.
    if rules.deck() == Deck::Mercy && rules.mercy().is_none() {
        rules.set("mercy", "30").unwrap();
    }
    rules
}

/// Runs the seeds of `WILDSTACK_SEEDS=FIRST..END`, or else the usual ones. Each of the happenings must
/// come about in at least one of a hundred.
pub fn for_each_seed(run: fn(u64) -> Happenings) {
    let seeds = std::env::var("WILDSTACK_SEEDS").unwrap_or_else(|_| "0..200".into());
    let (first, end) = seeds.split_once("..").expect("WILDSTACK_SEEDS is FIRST..END");
    let [first, end] = [first, end].map(|bound| bound.parse::<u64>().expect("a seed is a number"));
    let (next, tally) = (AtomicU64::new(first), Mutex::new((Vec::new(), BTreeMap::<_, u64>::new())));
    let work = || {
        for seed in
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&seed| seed < end)
        {
            let outcome = std::panic::catch_unwind(|| run(seed)).inspect_err(|_| eprintln!("in seed {seed}"));
            let (failed, counts) = &mut *tally.lock().unwrap();
            failed.extend(outcome.is_err().then_some(seed));
            outcome
                .into_iter()
                .flatten()
                .for_each(|(name, came)| *counts.entry(name).or_default() += u64::from(came));
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    let (failed, counts) = tally.into_inner().unwrap();
    println!("seeds {seeds}: {counts:?}");
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    assert!(counts.values().all(|&count| count >= (end - first) / 100), "some faults no longer happen");
}
