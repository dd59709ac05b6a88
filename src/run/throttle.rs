//! `--parallel auto`: how many calls a host gets at once, found from how it streams its replies.
//!
//! Whenever all the calls in flight are writing at once, their tokens are timed. If they come
//! faster than with fewer calls, twice as many are tried. If they never all write at once, the
//! rest are waiting in the server's queue, and the most that did is its number of slots.

use tokio::time::Instant;

/// The most calls that a host gets at once, unless it or the user names a number.
pub const MOST_CALLS: usize = 64;
/// A speed is timed over at least this many pieces of each reply, and this long, since a network
/// can deliver many pieces in one burst. To find no gain takes longer, since that ends the search.
const PIECES_TIMED: usize = 12;
const SECONDS_TIMED: f64 = 0.2;
const SECONDS_TO_GIVE_UP: f64 = 1.5;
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
    /// The pieces that came while all calls were writing, and the seconds that they took.
    timed: (usize, f64),
    last_timed: Option<Instant>,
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
            timed: (0, 0.0),
            last_timed: None,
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
        if let Some(last) = self.last_timed.replace(now) {
            self.timed = (self.timed.0 + 1, self.timed.1 + (now - last).as_secs_f64());
        }
        let (pieces, seconds) = self.timed;
        if pieces < PIECES_TIMED * self.limit || seconds < SECONDS_TIMED {
            return;
        }
        let speed = pieces as f64 / seconds;
        if self.limit > self.proven.0 && speed < self.proven.1 * WORTHWHILE_GAIN {
            // On a CPU two calls can gain nothing where four do, so one more doubling is tried.
            let may_double = self.limit < self.most.min(4 * self.proven.0);
            match seconds > SECONDS_TO_GIVE_UP {
                true if may_double => self.set(2 * self.limit),
                true => self.settle(self.proven.0),
                false => {}
            }
            return;
        }
        self.proven = (self.limit, speed);
        self.set(2 * self.limit);
    }

    pub fn call_ended(&mut self, had_written: bool) {
        self.writing -= usize::from(had_written);
        self.last_timed = None;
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
            self.rest.1.saturating_mul(2),
        );
    }

    fn set(&mut self, calls: usize) {
        self.limit = calls.min(self.most);
        (self.most_writing, self.ended) = (self.writing, 0);
        (self.timed, self.last_timed) = ((0, 0.0), None);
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
    fn pieces_that_arrive_in_bursts_do_not_end_the_search() {
        let step = std::cell::Cell::new(0u64);
        let in_bursts = |_| {
            if step.replace(step.get() + 1) % 15 == 14 {
                60
            } else {
                0
            }
        };
        assert_eq!(commonest(&limits(32, in_bursts)), 32);
    }

    #[test]
    fn a_dip_at_two_calls_does_not_hide_the_gain_at_four() {
        let step_ms = |calls| [0, 80, 184, 200, 212][calls as usize];
        assert_eq!(commonest(&limits(4, step_ms)), 4);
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
