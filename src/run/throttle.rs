//! `--parallel auto`: how many calls a host gets at once, found from how it streams its replies.
//!
//! Whenever all the calls in flight are writing at once, their tokens are timed. If they come
//! faster than with fewer calls, twice as many are tried. If they never all write at once, the
//! rest are waiting in the server's queue, and the most that did is its number of slots.

use tokio::time::Instant;

/// The most calls that a host gets at once, unless it or the user names a number.
pub const MOST_CALLS: usize = 64;
/// A speed is timed over this many pieces of each reply.
const PIECES_TIMED: usize = 12;
/// A smaller gain may be noise.
const WORTHWHILE_GAIN: f64 = 1.05;
/// After a try that gained nothing, each slot finishes this many calls before the next try.
const FIRST_REST: usize = 16;

#[derive(Debug)]
pub struct Throttle {
    /// The calls that may be in flight now.
    pub limit: usize,
    most: usize,
    is_fixed: bool,
    /// The best number of calls so far, and their pieces a second.
    proven: (usize, f64),
    writing: usize,
    /// Since the limit changed: the most calls that wrote at once, and the calls that ended.
    most_writing: usize,
    ended: usize,
    /// Since when all calls have been writing, and their pieces since then.
    timing: Option<(Instant, usize)>,
    /// The calls that must end before the next try, and that number for each slot next time.
    rest: (usize, usize),
}

impl Throttle {
    /// `slots` is the number that the server or the user gave, if either did.
    pub fn new(slots: Option<usize>) -> Self {
        Self {
            limit: slots.unwrap_or(1),
            most: slots.unwrap_or(MOST_CALLS),
            is_fixed: slots.is_some(),
            proven: (1, 0.0),
            writing: 0,
            most_writing: 0,
            ended: 0,
            timing: None,
            rest: (0, FIRST_REST),
        }
    }

    pub fn most(&self) -> usize {
        self.most
    }

    /// A piece of a reply has arrived.
    pub fn piece(&mut self, is_first: bool, now: Instant) {
        self.writing += usize::from(is_first);
        self.most_writing = self.most_writing.max(self.writing);
        if self.is_fixed || self.writing != self.limit || self.rest.0 > 0 {
            return;
        }
        let (since, pieces) = self.timing.get_or_insert((now, 0));
        let seconds = (now - *since).as_secs_f64();
        if *pieces < PIECES_TIMED * self.limit || seconds == 0.0 {
            *pieces += 1;
            return;
        }
        let speed = *pieces as f64 / seconds;
        if self.limit > self.proven.0 && speed < self.proven.1 * WORTHWHILE_GAIN {
            return self.settle(self.proven.0);
        }
        self.proven = (self.limit, speed);
        self.set(2 * self.limit);
    }

    pub fn call_ended(&mut self, had_written: bool) {
        self.writing -= usize::from(had_written);
        self.timing = None;
        self.rest.0 = self.rest.0.saturating_sub(1);
        self.ended += 1;
        if !self.is_fixed && self.limit > self.proven.0 && self.ended > 2 * self.limit {
            self.settle(self.most_writing.max(self.proven.0));
        }
    }

    /// This many calls were too much for the window that the host's slots share.
    pub fn overflowed(&mut self, calls: usize) {
        self.most = self.most.min(calls / 2).max(1);
        self.settle(self.limit);
    }

    fn settle(&mut self, calls: usize) {
        self.set(calls);
        self.proven.0 = self.limit;
        self.rest = (
            self.rest.1.saturating_mul(self.limit),
            self.rest.1.saturating_mul(4),
        );
    }

    fn set(&mut self, calls: usize) {
        self.limit = calls.min(self.most);
        (self.most_writing, self.ended, self.timing) = (self.writing, 0, None);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// The limit at each step of a server on which a step of `n` replies takes `step_ms(n)`.
    fn limits(slots: usize, step_ms: impl Fn(u64) -> u64) -> Vec<usize> {
        let (mut throttle, mut now, mut written) =
            (Throttle::new(None), Instant::now(), Vec::new());
        let step = |_| {
            written.resize(written.len().max(throttle.limit), 0);
            let served = written.len().min(slots);
            now += Duration::from_millis(step_ms(served as u64));
            for pieces in &mut written[..served] {
                throttle.piece(*pieces == 0, now);
                *pieces += 1;
            }
            written
                .extract_if(.., |pieces| *pieces == 100)
                .for_each(|_| throttle.call_ended(true));
            throttle.limit
        };
        (0..5000).map(step).collect()
    }

    fn commonest(limits: &[usize]) -> usize {
        let counts = itertools::Itertools::counts(limits.iter().copied());
        counts
            .into_iter()
            .max_by_key(|(_, count)| *count)
            .unwrap()
            .0
    }

    #[test]
    fn it_finds_the_slots_of_a_server_that_gains_by_them() {
        for slots in [1, 3, 4, 32] {
            assert_eq!(commonest(&limits(slots, |calls| 100 + calls)), slots);
        }
        assert_eq!(commonest(&limits(500, |_| 20)), MOST_CALLS);
    }

    #[test]
    fn slots_that_only_share_the_same_speed_are_left_empty() {
        assert_eq!(commonest(&limits(8, |calls| 20 * calls)), 1);
    }

    #[test]
    fn an_overflow_halves_even_a_limit_that_the_server_gave() {
        let mut throttle = Throttle::new(Some(4));
        for (calls, limit) in [(4, 2), (4, 2), (2, 1)] {
            throttle.overflowed(calls);
            assert_eq!(throttle.limit, limit);
        }
    }
}
