//! Seeded simulations: the intervals cover the truth at least as often as they claim to.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::interval::{Interval, Level};

const DRAWS: usize = 400;

/// Runs of seven constraints that either fail outright, or meet each constraint with one chance.
#[derive(Debug, Clone, Copy)]
struct Population {
    total_failure: f64,
    each: f64,
}

const POPULATIONS: [Population; 4] = [
    Population {
        total_failure: 0.0,
        each: 0.6,
    },
    Population {
        total_failure: 0.0,
        each: 0.99,
    },
    Population {
        total_failure: 0.1,
        each: 1.0,
    },
    Population {
        total_failure: 0.25,
        each: 0.9,
    },
];

impl Population {
    fn mean(self) -> f64 {
        (1.0 - self.total_failure) * self.each
    }

    fn interval(self, runs: usize, rng: &mut ChaCha8Rng) -> Interval {
        let mut run = |_| match rng.random_bool(self.total_failure) {
            true => 0.0,
            false => (0..7).filter(|_| rng.random_bool(self.each)).count() as f64 / 7.0,
        };
        Interval::of_mean(
            &(0..runs).map(&mut run).collect::<Vec<_>>(),
            Level::NinetyFive,
        )
        .unwrap()
    }
}

#[track_caller]
fn assert_covers(truth: f64, intervals: impl Iterator<Item = Interval>) {
    let covered = intervals.filter(|interval| (interval.low..=interval.high).contains(&truth));
    let share = covered.count() as f64 / DRAWS as f64;
    assert!(share >= 0.95, "{truth} was covered in {share} of the draws");
}

#[test]
fn means_and_differences_are_covered() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for runs in [4, 8, 30] {
        let drawn = POPULATIONS.map(|population| {
            let intervals: Vec<_> = (0..DRAWS)
                .map(|_| population.interval(runs, &mut rng))
                .collect();
            (population.mean(), intervals)
        });
        for (index, (truth, intervals)) in drawn.iter().enumerate() {
            assert_covers(*truth, intervals.iter().copied());
            for (other_truth, others) in &drawn[..index] {
                let differences = intervals.iter().zip(others).map(|(a, b)| a.minus(*b));
                assert_covers(truth - other_truth, differences);
            }
        }
    }
}

#[test]
fn a_forgetting_rate_is_covered_when_a_run_forgets_all_or_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for rate in [0.1, 0.5] {
        let mut run = || match (0..3).position(|_| rng.random_bool(rate)) {
            Some(hop) => (7, 7 * (hop + 1)),
            None => (0, 21),
        };
        let draw = |_| Interval::of_ratio(&(0..20).map(|_| run()).collect::<Vec<_>>(), 21).unwrap();
        assert_covers(rate, (0..DRAWS).map(draw));
    }
}
