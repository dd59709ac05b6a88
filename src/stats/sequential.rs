//! A test of a mean, or of a gap between two, that is valid however often it is looked at.

use super::betting::{Bets, STEPS};
use super::interval::{Interval, Level, mean};

/// A criterion closes under the resolution only if it is also shown to fail by less than this many
/// resolutions. Otherwise a clear failure would close that way just before it became decisive. With
/// 1 here, two equal conditions would take up to 40% more runs.
const RESOLUTIONS_ON_FAILING_SIDE: f64 = 2.0;

/// Where the true mean or gap lies if a criterion holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Claim {
    Above(f64),
    Below(f64),
    /// Between minus and plus this margin.
    Within(f64),
    /// Outside minus to plus this margin.
    Beyond(f64),
}

/// Why a criterion needs no more runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    Holds,
    Falsified,
    /// If the claim holds, it does so by less than the resolution, and if it fails, by less than
    /// twice the resolution. Which of the two is not decided.
    UnderResolution,
}

/// Takes scores in [0, 1] in run order. The order must not depend on the scores, as it would if
/// runs entered as they finished.
#[derive(Debug, Clone)]
pub struct SequentialTest {
    first: Scores,
    second: Option<Scores>,
    /// The wealth that rejects a value. 40 comes about by chance in at most 1 trial in 40, or 2.5%.
    wealth: f64,
    /// The tightest bounds so far, in steps of the grid.
    low: isize,
    high: isize,
}

/// One condition's bets in both directions. A bet on a low mean is one on a high `1 − score`.
#[derive(Debug, Clone)]
struct Scores {
    upward: Bets,
    downward: Bets,
}

impl Scores {
    fn new() -> Self {
        Self {
            upward: Bets::new(),
            downward: Bets::new(),
        }
    }

    fn push(&mut self, score: f64) {
        assert!((0.0..=1.0).contains(&score), "{score} is not a share");
        self.upward.push(score);
        self.downward.push(1.0 - score);
    }
}

impl SequentialTest {
    const ONE: isize = STEPS as isize;

    pub fn of_mean() -> Self {
        Self {
            first: Scores::new(),
            second: None,
            wealth: 1.0 / Level::NinetyFive.tail(),
            low: 0,
            high: Self::ONE,
        }
    }

    /// The first mean less the second, from independent runs.
    pub fn of_gap() -> Self {
        Self {
            second: Some(Scores::new()),
            low: -Self::ONE,
            ..Self::of_mean()
        }
    }

    /// The interval after all these runs. A gap uses as many as both conditions have.
    pub(super) fn interval_of(first: &[f64], second: Option<&[f64]>, level: Level) -> Interval {
        let mut test = second.map_or_else(Self::of_mean, |_| Self::of_gap());
        test.wealth = 1.0 / level.tail();
        let runs = first.len().min(second.unwrap_or(first).len());
        for run in 0..runs {
            test.push(first[run], second.map(|scores| scores[run]));
        }
        // Tables must show the observed value, so in the rare case that it is outside, the bounds give way.
        let mean = mean(&first[..runs]) - second.map_or(0.0, |scores| mean(&scores[..runs]));
        let Interval { low, high, .. } = test.interval();
        Interval {
            mean,
            low: low.min(mean),
            high: high.max(mean),
        }
    }

    /// Adds the next run of each condition. A gap needs a second score, and a mean takes none.
    pub fn push(&mut self, first: f64, second: Option<f64>) {
        self.first.push(first);
        let Scores { upward, downward } = &self.first;
        let (low, below_one) = match (&mut self.second, second) {
            (None, None) => (
                upward.lower_bound(self.wealth) as isize,
                downward.lower_bound(self.wealth) as isize,
            ),
            (Some(other), Some(score)) => {
                other.push(score);
                // The gap a − b is a + (1 − b) − 1, and also 1 − ((1 − a) + b).
                (
                    upward.lower_bound_of_sum(&other.downward, self.wealth) as isize - Self::ONE,
                    downward.lower_bound_of_sum(&other.upward, self.wealth) as isize,
                )
            }
            _ => panic!("a gap takes two scores at each step, and a mean takes one"),
        };
        // The bounds can meet only after one of them has erred. They never cross, so that no value
        // is shown to be both too high and too low.
        self.low = low.clamp(self.low, self.high);
        self.high = (Self::ONE - below_one).clamp(self.low, self.high);
    }

    /// The 95% interval, which holds after all runs at once and never widens. In the rare case that
    /// later runs take the observed value out of it, the estimate is the nearer bound.
    pub fn interval(&self) -> Interval {
        let [low, high] = [self.low, self.high].map(|steps| steps as f64 / STEPS as f64);
        let subtracted = self.second.as_ref().map(|second| second.upward.mean());
        let observed = self.first.upward.mean() - subtracted.unwrap_or(0.0);
        let mean = observed.clamp(low, high);
        Interval { mean, low, high }
    }
}

impl Claim {
    /// `None` while the criterion is open. A closed one stays closed, though further runs can turn
    /// `UnderResolution` into a decision. A margin says itself how small a gap matters, so the
    /// resolution does not apply to it.
    pub fn closing(self, interval: Interval, resolution: f64) -> Option<Closing> {
        let (is_above, is_below) = (|at: f64| interval.low > at, |at: f64| interval.high < at);
        let is_between = |low, high| is_above(low) && is_below(high);
        let is_within = |margin: f64| is_between(-margin, margin);
        let is_beyond = |margin: f64| is_above(margin) || is_below(-margin);
        let far = RESOLUTIONS_ON_FAILING_SIDE * resolution;
        let (holds, is_falsified, is_near) = match self {
            Claim::Above(at) => (
                is_above(at),
                is_below(at),
                is_between(at - far, at + resolution),
            ),
            Claim::Below(at) => (
                is_below(at),
                is_above(at),
                is_between(at - resolution, at + far),
            ),
            Claim::Within(margin) => (is_within(margin), is_beyond(margin), false),
            Claim::Beyond(margin) => (is_beyond(margin), is_within(margin), false),
        };
        if holds {
            Some(Closing::Holds)
        } else if is_falsified {
            Some(Closing::Falsified)
        } else {
            is_near.then_some(Closing::UnderResolution)
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const RESOLUTION: f64 = 0.1;

    /// The run at which scores that never vary close the claim, and how.
    fn close(first: f64, second: Option<f64>, claim: Claim) -> Option<(usize, Closing)> {
        let mut test = second.map_or_else(SequentialTest::of_mean, |_| SequentialTest::of_gap());
        (1..=200).find_map(|run| {
            test.push(first, second);
            Some((run, claim.closing(test.interval(), RESOLUTION)?))
        })
    }

    #[test]
    fn the_truth_is_seldom_rejected_however_often_it_is_tested() {
        const TRIALS: usize = 100;
        let mut rng = ChaCha8Rng::seed_from_u64(6);
        let mut wrong = 0;
        let cases = [(0.5, Some(0.5)), (0.95, Some(0.7)), (0.9, None)];
        for (first, second) in cases {
            let truth = first - second.unwrap_or(0.0);
            for _ in 0..TRIALS {
                let mut test =
                    second.map_or_else(SequentialTest::of_mean, |_| SequentialTest::of_gap());
                let mut all_or_nothing = |chance| f64::from(rng.random_bool(chance));
                for _ in 0..40 {
                    test.push(all_or_nothing(first), second.map(&mut all_or_nothing));
                }
                wrong +=
                    usize::from(!(test.interval().low..=test.interval().high).contains(&truth));
            }
        }
        assert!(wrong * 20 <= cases.len() * TRIALS, "{wrong} were wrong");
    }

    #[test]
    fn the_interval_never_widens_or_turns_over_even_if_the_scores_change() {
        let mut test = SequentialTest::of_gap();
        let mut before = test.interval();
        assert_eq!((before.low, before.mean, before.high), (-1.0, 0.0, 1.0));
        for run in 0..300 {
            test.push(f64::from(run < 20), Some(f64::from(run >= 20)));
            let now = test.interval();
            assert!([before.low, now.low, now.mean, now.high, before.high].is_sorted());
            before = now;
        }
        assert!(test.interval().low > 0.0);
    }

    #[test]
    fn thousands_of_runs_close_in_on_the_truth() {
        let mut test = SequentialTest::of_gap();
        for run in 0..3000 {
            test.push(f64::from(run % 4 > 0), Some(f64::from(run % 2)));
        }
        let Interval { mean, low, high } = test.interval();
        assert!(mean == 0.25 && low > 0.19 && high < 0.31, "{low} to {high}");
    }

    #[test]
    fn each_kind_of_claim_closes_on_the_right_side() {
        use Closing::{Falsified, Holds, UnderResolution};
        for (first, second, claim, expected) in [
            (0.9, Some(0.4), Claim::Above(0.0), Some(Holds)),
            (0.9, Some(0.4), Claim::Below(0.0), Some(Falsified)),
            (0.4, Some(0.65), Claim::Above(0.0), Some(Falsified)),
            (0.4, Some(0.9), Claim::Below(-0.2), Some(Holds)),
            (0.6, Some(0.6), Claim::Above(0.0), Some(UnderResolution)),
            (0.6, Some(0.6), Claim::Below(0.0), Some(UnderResolution)),
            (1.0, Some(1.0), Claim::Within(0.05), Some(Holds)),
            (1.0, Some(1.0), Claim::Beyond(0.05), Some(Falsified)),
            (0.4, Some(0.9), Claim::Within(0.1), Some(Falsified)),
            (0.9, Some(0.4), Claim::Beyond(0.1), Some(Holds)),
            (0.75, Some(0.5), Claim::Within(0.25), None),
            (1.0, None, Claim::Above(0.5), Some(Holds)),
            (0.0, None, Claim::Above(0.5), Some(Falsified)),
            (0.5, None, Claim::Below(0.5), Some(UnderResolution)),
        ] {
            let closing = close(first, second, claim).map(|(_, closing)| closing);
            assert_eq!(closing, expected, "{first} {second:?} {claim:?}");
        }
    }

    #[test]
    fn a_ceiling_closes_soon_after_a_rare_failure_is_ruled_out() {
        // A condition that fails outright in 10% of runs passes 35 in a row more than 2.5% of the
        // time, so no valid test can close sooner than run 36.
        let (runs, _) = close(1.0, Some(1.0), Claim::Above(0.0)).unwrap();
        assert!((36..=45).contains(&runs), "{runs}");
    }
}
