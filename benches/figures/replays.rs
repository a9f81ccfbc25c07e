use std::ffi::OsStr;
use std::hint::black_box;
use std::process::Command;

use peak_alloc::PeakAlloc;
use wildstack_game::{Bot, Game, Level, Rules, Seed, TICK, Viewer};
use wildstack_replay::{Header, Replay, Round, Timeline};
use wildstack_test_kit::program::Home;

use crate::{hold_to, mean, millis, percentile, report};

pub const FILE_TO_OPEN: &str = "WILDSTACK_BENCH_OPEN";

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
            replay.push(Round::Full(steps.into()));
        }
    }
    replay.to_bytes()
}

fn open(file: &[u8]) -> Timeline {
    Replay::read(file).unwrap().0.timeline(Viewer::All).unwrap()
}

/// The most heap, in MB.
fn heap_for_opening(file: &[u8]) -> f64 {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    black_box(open(file));
    (HEAP.peak_usage() - before) as f64 / 1e6
}

/// All that a process does when [`FILE_TO_OPEN`] names a file. Its own start is not timed.
pub fn print_time_to_open(path: &OsStr) {
    let (file, mut opened) = (std::fs::read(path).unwrap(), None);
    println!("{}", millis(|| opened = Some(open(&file))));
}

/// The median ms for `short`, and the median ratio of `long` to it.
///
/// The machine's speed drifts, and a longer sample is likelier to be interrupted. So each ratio is of
/// neighbouring samples of one length: ten short openings and one long.
fn compare<T: Copy>(short: T, long: T, time: impl Fn(T) -> f64) -> (f64, f64) {
    let pair = |_| {
        let short_time = mean(&[short; 10].map(&time));
        (short_time, time(long) / short_time)
    };
    let (times, ratios): (Vec<_>, Vec<_>) = (0..301).map(pair).unzip();
    (percentile(&times, 50), percentile(&ratios, 50))
}

/// Each time in a new process, so that both files get the same cold heap.
fn times_to_open(files: [&[u8]; 2]) -> (f64, f64) {
    let home = Home::new();
    let paths = [0, 1].map(|index| home.path(&format!("{index}.wsr")));
    paths.iter().zip(files).for_each(|(path, file)| std::fs::write(path, file).unwrap());
    compare(&paths[0], &paths[1], |path| {
        let output = Command::new(std::env::current_exe().unwrap()).env(FILE_TO_OPEN, path).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
    })
}

/// In this process. Each timeline is freed before the next, so a short one may save page faults.
fn times_to_reopen([short, long]: [&[u8]; 2]) -> (f64, f64) {
    compare(short, long, |file| {
        let mut opened = None;
        millis(|| opened = Some(black_box(open(file))))
    })
}

pub fn seeking() {
    let (short, long) = (file_of(10_000, 1), file_of(10_000, 10));
    let timeline = open(&short);
    let seek =
        |position| percentile(&[(); 5].map(|()| millis(|| drop(black_box(timeline.view_at(position))))), 50);
    let seeks: Vec<_> = (0..=timeline.len()).map(seek).collect();
    hold_to(..1000.0, "the slowest seek in 10,000 events", 1000.0 * percentile(&seeks, 100), "µs");
    let ((time, ratio), heap) = (times_to_open([&short, &long]), heap_for_opening(&short));
    report("opening 10,000 events", time, "ms");
    report("its heap", heap, "MB");
    hold_to(..=10.0, "opening ten times as many: time", ratio, "times");
    hold_to(..=10.0, "opening ten times as many: heap", heap_for_opening(&long) / heap, "times");
    let (warm_time, warm_ratio) = times_to_reopen([&short, &long]);
    report("opening 10,000 events over and over in one process", warm_time, "ms");
    hold_to(..=10.0, "the same with ten times as many", warm_ratio, "times");
}
