//! Every figure of docs/performance.md. `cargo xtask bench [NAME]` runs them.

mod bots;
mod bytes;
mod coach;
mod crowds;
mod first_visit;
mod frames;
mod lightness;
mod links;
mod record;
mod replays;
mod voice;

use std::ops::RangeBounds;

use wildstack_test_kit::program::Program;

const BENCHMARKS: &[(&str, fn())] = &[
    ("moves", bytes::moves),
    ("rejoins", bytes::rejoins),
    ("files", bytes::files),
    ("bots", bots::wins),
    ("speed", bots::speed),
    ("review", coach::reviewing),
    ("web-review", coach::reviewing_in_a_browser),
    ("accuracy", coach::ranking),
    ("chances", coach::calibration),
    ("seeking", replays::seeking),
    ("record", record::opening),
    ("joining", links::joining),
    ("visit", first_visit::throttled),
    ("fallback", first_visit::falling_back),
    ("lossy", links::joining_with_loss),
    ("returning", links::returning),
    ("spectators", crowds::spectators),
    ("relay", crowds::relay),
    ("voice", voice::delay),
    ("echo", voice::echo),
    ("download", lightness::download),
    ("frames", frames::frames),
    ("waiting", lightness::waiting),
    ("memory", lightness::memory),
    ("hard", bots::hard),
    ("mixes", bots::mixes),
    ("expert", bots::expert),
];

fn main() {
    if let Some(path) = std::env::var_os(replays::FILE_TO_OPEN) {
        return replays::print_time_to_open(&path);
    }
    if let Ok(link) = std::env::var(crowds::LINK_TO_WATCH) {
        return crowds::be_the_crowd(&link);
    }
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let names: Vec<_> = BENCHMARKS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no benchmark {unknown:?}, only {}", names.join(", "));
        std::process::exit(2);
    }
    for (name, run) in
        BENCHMARKS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        println!("{name}");
        run();
    }
}

fn report(what: &str, value: f64, unit: &str) {
    println!("  {what:<66}{value:>10.2} {unit}");
}

fn hold_to(target: impl RangeBounds<f64> + std::fmt::Debug, what: &str, value: f64, unit: &str) {
    let verdict = if target.contains(&value) { "within" } else { "MISSES" };
    report(what, value, &format!("{unit:<8}{verdict} {target:?}"));
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

fn millis(work: impl FnOnce()) -> f64 {
    let start = std::time::Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn resident_kib(program: &Program) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", program.id())).unwrap();
    status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}
