use std::hint::black_box;

use peak_alloc::PeakAlloc;
use wildstack_game::{Bot, Game, Level, Rules, Seed, TICK, Viewer};
use wildstack_replay::{Header, Replay, Round, Timeline};

use crate::{hold_to, millis, percentile, report};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Four-seat rounds with at least this many events in all. Longer files repeat those rounds, so
/// that ten times the events is exactly that.
fn file_of(events: usize, repeats: usize) -> Vec<u8> {
    let rules = Rules::default();
    let mut replay =
        Replay::new(Header::new(rules, ["Ana", "Ben", "Cleo", "Dev"].map(String::from).to_vec()));
    let mut tick = 0;
    for _ in 0..repeats {
        let (mut made, mut seeds) = (0, (0..).map(Seed::from_number));
        while let Some(seed) = seeds.next().filter(|_| made < events) {
            let (mut game, deal) = Game::new(rules, 4, seed).unwrap();
            let mut steps = vec![wildstack_game::Step::new(tick, deal.events().to_vec())];
            let mut bot = Bot::new(Level::Normal, seed, 0);
            while let Some(action) = bot.choose(&game.view(Viewer::Seat(game.turn()))) {
                tick += 12;
                steps.push(game.apply(game.turn(), action, TICK * tick).unwrap());
            }
            made += steps.iter().map(|step| step.events().len()).sum::<usize>();
            replay.push(Round::Full(steps));
        }
    }
    replay.to_bytes()
}

fn open(file: &[u8]) -> Timeline {
    Replay::read(file).unwrap().0.timeline(Viewer::All).unwrap()
}

/// The median time in ms, and the most heap in MB.
fn cost_of_opening(file: &[u8]) -> (f64, f64) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let mut opened = vec![open(file)];
    let heap = (HEAP.peak_usage() - before) as f64 / 1e6;
    // All stay open, so that both sizes get fresh memory, as in a program that has just started.
    // The allocator would keep the pages of a short one for the next, and give back a long one's.
    let times: Vec<_> = (0..31).map(|_| millis(|| opened.push(open(file)))).collect();
    (percentile(&times, 50), heap)
}

pub fn seeking() {
    let (short, long) = (file_of(10_000, 1), file_of(10_000, 10));
    let timeline = open(&short);
    let seek =
        |position| percentile(&[(); 5].map(|()| millis(|| drop(black_box(timeline.view_at(position))))), 50);
    let seeks: Vec<_> = (0..=timeline.len()).map(seek).collect();
    hold_to(..1000.0, "the slowest seek in 10,000 events", 1000.0 * percentile(&seeks, 100), "µs");
    let ((time, heap), (long_time, long_heap)) = (cost_of_opening(&short), cost_of_opening(&long));
    report("opening 10,000 events", time, "ms");
    report("its heap", heap, "MB");
    hold_to(..=10.0, "opening ten times as many: time", long_time / time, "times");
    hold_to(..=10.0, "opening ten times as many: heap", long_heap / heap, "times");
}
