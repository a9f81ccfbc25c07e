//! Evens out when packets arrive. It waits one packet longer whenever it runs dry, and catches up
//! when it has had packets to spare for a while, so its delay follows the network's jitter.

use std::collections::BTreeMap;

/// These count packets, of 20 ms as a rule.
const START_DEPTH: usize = 2;
const MAX_DEPTH: usize = 40;
const CALM_SPELL: u32 = 50;
/// After this many in a row are missing, the speaker is taken to have stopped.
const MAX_MISSING: u64 = 6;

#[derive(Debug, PartialEq)]
pub enum Due<'a, T> {
    Packet(T),
    /// It is lost or late, and must be made up.
    Missing {
        next: Option<&'a T>,
    },
    Silence,
}

#[derive(Default)]
pub struct JitterBuffer<T> {
    /// By sequence numbers that don't wrap.
    waiting: BTreeMap<u64, T>,
    newest: Option<u64>,
    /// The packet to play next, unless all is silent.
    next: Option<u64>,
    dry_for: u64,
    /// How many in a row were played with more than [`START_DEPTH`] waiting.
    calm_for: u32,
}

impl<T> JitterBuffer<T> {
    pub fn push(&mut self, sequence: u16, packet: T) {
        let newest = self.newest.unwrap_or((1 << 32) + u64::from(sequence));
        let sequence = newest.saturating_add_signed((sequence.wrapping_sub(newest as u16) as i16).into());
        self.newest = Some(newest.max(sequence));
        if self.next.is_none_or(|next| sequence >= next) {
            self.waiting.insert(sequence, packet);
        }
        if self.waiting.len() > MAX_DEPTH {
            self.skip_to_depth(START_DEPTH);
        }
    }

    fn skip_to_depth(&mut self, depth: usize) {
        while self.waiting.len() > depth {
            self.waiting.pop_first();
        }
        (self.next, self.calm_for) = (self.waiting.keys().next().copied(), 0);
    }

    pub fn pop(&mut self) -> Due<'_, T> {
        let depth = self.waiting.len();
        self.calm_for = if depth > START_DEPTH { self.calm_for + 1 } else { 0 };
        if self.calm_for > CALM_SPELL {
            self.skip_to_depth((depth + START_DEPTH) / 2);
        }
        let Some(&first) = self.waiting.keys().next() else {
            self.dry_for += 1;
            self.next.take_if(|_| self.dry_for > MAX_MISSING);
            return self.next.map_or(Due::Silence, |_| Due::Missing { next: None });
        };
        let due = match self.next {
            None if depth < START_DEPTH => return Due::Silence,
            Some(next) if first - next <= MAX_MISSING => next,
            _ => first,
        };
        (self.next, self.dry_for) = (Some(due + 1), 0);
        match self.waiting.remove(&due) {
            Some(packet) => Due::Packet(packet),
            None => Due::Missing { next: self.waiting.get(&(due + 1)) },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is played at each tick, when packet `n` is sent at tick `n` and takes `delay(n)` ticks.
    fn played(ticks: u32, delay: impl Fn(u32) -> Option<u32>) -> Vec<Option<u32>> {
        let mut buffer = JitterBuffer::default();
        let play = |tick| {
            let arriving = (0..=tick).filter(|&sent| delay(sent).is_some_and(|delay| sent + delay == tick));
            arriving.for_each(|sent| buffer.push((sent as u16).wrapping_sub(5), sent));
            if let Due::Packet(packet) = buffer.pop() { Some(packet) } else { None }
        };
        (0..ticks).map(play).collect()
    }

    #[test]
    fn swapped_packets_play_in_order_across_the_wrap_and_a_lost_one_leaves_one_gap() {
        let played = played(12, |sent| (sent != 7).then_some(u32::from(sent == 4)));
        assert_eq!(played[1..], (0..11).map(|sent| (sent != 7).then_some(sent)).collect::<Vec<_>>());
    }

    #[test]
    fn its_delay_grows_to_fit_jitter_and_shrinks_afterwards() {
        let played = played(600, |sent| Some(if sent < 200 { 5 - sent % 6 } else { 0 }));
        assert!(played[30..200].iter().all(Option::is_some), "bursts of six play without a gap");
        assert!(played[199] <= Some(194) && played[599] == Some(598));
    }

    #[test]
    fn a_speaker_who_stops_becomes_silence_and_a_flood_is_bounded() {
        let mut buffer = JitterBuffer::default();
        (0..5000).for_each(|sequence| buffer.push(sequence, sequence));
        let sounding = std::iter::from_fn(|| (buffer.pop() != Due::Silence).then_some(())).count();
        assert!((1..=MAX_DEPTH + MAX_MISSING as usize).contains(&sounding));
    }
}
