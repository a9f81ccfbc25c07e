//! How long a program takes from its start to its seat, over real WebRTC on loopback.

use crate::support::Home;
use crate::{hold_to, millis, percentile, report};

pub fn joining() {
    let (mut joins, mut restarts) = (Vec::new(), Vec::new());
    for _ in 0..20 {
        let (at_host, ana) = (Home::new(), Home::new());
        let host = at_host.start("host --headless --players 4 --bots 3 --listen 127.0.0.1:0");
        let join = format!("join {} --json", host.line(0));
        // Each program is killed as soon as it has printed its hand.
        joins.push(millis(|| drop(ana.start(&join).view())));
        restarts.push(millis(|| drop(ana.start(&join).view())));
    }
    report("a join, up to the hand, median of 20", percentile(&joins, 50), "ms");
    hold_to(..1000.0, "a join, slowest of 20", percentile(&joins, 100), "ms");
    hold_to(..2000.0, "a guest restarted after kill -9, slowest of 20", percentile(&restarts, 100), "ms");
}
