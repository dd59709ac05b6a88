//! The runs per condition that give a fixed plan an 80% chance of being decisive.
//!
//! A plan whose expected interval just clears a threshold is decisive only half the time. So the
//! projected interval is moved to each of many equally likely results, and those are counted.

use statrs::distribution::{ContinuousCDF, Normal};

use super::interval::{Interval, Level, mean};
use super::search::first_that;

/// Fewer runs than this say too little about the mean and the spread to plan from.
pub const FEWEST_RUNS_TO_PLAN_FROM: usize = 10;
/// Nobody plans more runs per condition than this.
pub const MOST_RUNS_TO_PLAN: usize = 10_000;
/// Without a pilot, scores are taken to have this standard deviation at an accuracy of 50%.
pub const DEFAULT_SPREAD: f64 = 0.25;

const POWER: f64 = 0.8;
/// The number of equally likely results of a plan that are tried.
const RESULTS: usize = 200;
/// About how far a bound moves when the standard error grows by one, at either level.
const STANDARD_ERRORS_TO_BOUND: f64 = 1.8;
/// The number of made-up scores that stand for a condition with a given mean and spread.
const MODEL_SCORES: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RunsNeeded {
    About(usize),
    /// There are fewer than [`FEWEST_RUNS_TO_PLAN_FROM`] scores.
    TooFewToTell,
    /// [`MOST_RUNS_TO_PLAN`] would not do, as when the estimate lies on the threshold.
    TooMany,
}

/// The runs for a new trial of the first mean, or of the first less the second, if the truth is like
/// these scores. `is_decisive` takes the 95% and the 90% interval.
pub fn runs_for_power(
    first: &[f64],
    second: Option<&[f64]>,
    is_decisive: impl Fn(Interval, Interval) -> bool,
) -> RunsNeeded {
    if first.len().min(second.unwrap_or(first).len()) < FEWEST_RUNS_TO_PLAN_FROM {
        return RunsNeeded::TooFewToTell;
    }
    let variance = moment(first, 2) + second.map_or(0.0, |scores| moment(scores, 2));
    let third_moment = moment(first, 3) - second.map_or(0.0, |scores| moment(scores, 3));
    let variance_per_shift = third_moment / variance.max(f64::EPSILON);
    let deviates: Vec<f64> = (0..RESULTS)
        .map(|rank| Normal::standard().inverse_cdf((rank as f64 + 0.5) / RESULTS as f64))
        .collect();

    let has_power = |runs: usize| {
        let [wide, narrow] = [Level::NinetyFive, Level::Ninety].map(|level| {
            let of = |scores| Interval::projected(scores, runs, level).expect("there are scores");
            let mean = of(first);
            second.map_or(mean, |scores| mean.minus(of(scores)))
        });
        let standard_error = (variance / runs as f64).sqrt();
        let decisive = deviates.iter().filter(|&deviate| {
            let shift = deviate * standard_error;
            // Near a ceiling, a trial with a lower mean also has a larger variance.
            let its_variance = (variance + shift * variance_per_shift).max(0.0);
            let added_error = (its_variance / runs as f64).sqrt() - standard_error;
            let widening = STANDARD_ERRORS_TO_BOUND * added_error;
            let moved = |interval: Interval| Interval {
                mean: interval.mean + shift,
                low: interval.low + shift - widening,
                high: interval.high + shift + widening,
            };
            is_decisive(moved(wide), moved(narrow))
        });
        decisive.count() as f64 >= POWER * RESULTS as f64
    };
    first_that(1..=MOST_RUNS_TO_PLAN, has_power).map_or(RunsNeeded::TooMany, RunsNeeded::About)
}

/// The runs that show two conditions to differ when their true gap is this, which must be a share.
///
/// One condition has the pilot's mean, and the other lies towards 50% from it, where scores vary
/// more. Without a pilot the two lie either side of 50%, with the [`DEFAULT_SPREAD`].
pub fn runs_for_gap(gap: f64, pilot: Option<&[f64]>) -> RunsNeeded {
    assert!((0.0..=1.0).contains(&gap), "{gap} is not a share");
    if pilot.is_some_and(|scores| scores.len() < FEWEST_RUNS_TO_PLAN_FROM) {
        return RunsNeeded::TooFewToTell;
    }
    let lower = match pilot.map(mean) {
        Some(mean) if mean > 0.5 => (mean - gap).max(0.0),
        Some(mean) => mean.min(1.0 - gap),
        None => (1.0 - gap) / 2.0,
    };
    // All-or-nothing scores have a standard deviation of one half at an accuracy of 50%.
    let spread = pilot
        .and_then(relative_spread)
        .unwrap_or(DEFAULT_SPREAD / 0.5);
    let [worse, better] = [lower, lower + gap].map(|mean| model_scores(mean, spread));
    runs_for_power(&better, Some(&worse), |interval, _| interval.low > 0.0)
}

/// The standard deviation as a share of the most that scores with this mean can have. `None` if
/// all are 0 or all are 1, which says nothing of how they would vary elsewhere.
fn relative_spread(scores: &[f64]) -> Option<f64> {
    let most_variance = mean(scores) * (1.0 - mean(scores));
    (most_variance > 0.0).then(|| (moment(scores, 2) / most_variance).sqrt().min(1.0))
}

/// All-or-nothing scores with this mean, drawn in towards it until they have the relative spread.
fn model_scores(mean: f64, relative_spread: f64) -> Vec<f64> {
    let perfect = (mean * MODEL_SCORES as f64).round() as usize;
    let mean = perfect as f64 / MODEL_SCORES as f64;
    let scores = (0..MODEL_SCORES).map(|run| f64::from(run < perfect));
    scores
        .map(|score| mean + relative_spread * (score - mean))
        .collect()
}

fn moment(scores: &[f64], order: i32) -> f64 {
    let mean = mean(scores);
    let powers = scores.iter().map(|score| (score - mean).powi(order));
    powers.sum::<f64>() / scores.len() as f64
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const TRIALS: usize = 400;

    type Rule = fn(Interval, Interval) -> bool;
    const ABOVE_ZERO: Rule = |wide, _| wide.low > 0.0;

    /// Scores on seven constraints that are each met with this chance.
    fn mixed(chance: f64) -> Vec<f64> {
        let mut rng = ChaCha8Rng::seed_from_u64(4);
        let mut score = |_| (0..7).filter(|_| rng.random_bool(chance)).count() as f64 / 7.0;
        (0..2000).map(&mut score).collect()
    }

    fn all_or_nothing(percent: usize) -> Vec<f64> {
        (0..100).map(|run| f64::from(run < percent)).collect()
    }

    /// Runs trials of the planned size on scores drawn from these.
    #[track_caller]
    fn assert_power(planned: RunsNeeded, first: &[f64], second: Option<&[f64]>, rule: Rule) {
        let RunsNeeded::About(runs) = planned else {
            panic!("{planned:?}");
        };
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        let decisive = (0..TRIALS).filter(|_| {
            let mut draw = |scores: &[f64]| -> Vec<f64> {
                let drawn = (0..runs).map(|_| *scores.choose(&mut rng).unwrap());
                drawn.collect()
            };
            let (first, second) = (draw(first), second.map(draw));
            let [wide, narrow] = [Level::NinetyFive, Level::Ninety].map(|level| {
                let of = |scores: &[f64]| Interval::of_mean(scores, level).unwrap();
                let mean = of(&first);
                second.as_ref().map_or(mean, |other| mean.minus(of(other)))
            });
            rule(wide, narrow)
        });
        let power = decisive.count() as f64 / TRIALS as f64;
        println!("{runs} runs have a power of {power}");
        assert!((0.74..0.9).contains(&power), "{runs} runs: {power}");
    }

    #[test]
    fn the_planned_runs_have_the_power() {
        let cases: [(_, _, Rule); 7] = [
            (mixed(0.65), Some(mixed(0.45)), ABOVE_ZERO),
            (mixed(0.99), Some(mixed(0.8)), ABOVE_ZERO),
            (all_or_nothing(70), Some(all_or_nothing(40)), ABOVE_ZERO),
            (all_or_nothing(100), Some(all_or_nothing(80)), ABOVE_ZERO),
            (mixed(0.8), None, |wide, _| wide.low > 0.65),
            (all_or_nothing(95), None, |wide, _| wide.low > 0.8),
            (mixed(0.8), Some(mixed(0.8)), |_, narrow| {
                -0.15 < narrow.low && narrow.high < 0.15
            }),
        ];
        for (first, second, rule) in cases {
            let planned = runs_for_power(&first, second.as_deref(), rule);
            assert_power(planned, &first, second.as_deref(), rule);
        }
    }

    #[test]
    fn the_runs_for_a_gap_have_the_power() {
        for (gap, pilot, worse) in [
            (0.2, mixed(0.65), mixed(0.45)),
            (0.15, mixed(0.95), mixed(0.8)),
            (0.3, all_or_nothing(90), all_or_nothing(60)),
        ] {
            let planned = runs_for_gap(gap, Some(&pilot));
            assert_power(planned, &pilot, Some(&worse), ABOVE_ZERO);
        }
        // These have a standard deviation of 25 points.
        let (better, worse) = ([0.35, 0.85], [0.15, 0.65]);
        assert_power(runs_for_gap(0.2, None), &better, Some(&worse), ABOVE_ZERO);
    }

    #[test]
    fn scores_that_never_vary_need_only_a_narrow_enough_interval() {
        let perfect = [1.0; FEWEST_RUNS_TO_PLAN_FROM];
        let needed = runs_for_power(&perfect, Some(&perfect), |_, narrow| narrow.high < 0.05);
        assert_eq!(needed, RunsNeeded::About(59));
    }

    #[test]
    fn no_number_is_given_from_few_runs_or_for_a_tie() {
        let (scores, few) = (mixed(0.5), [1.0; FEWEST_RUNS_TO_PLAN_FROM - 1]);
        let against = |other: &[f64]| runs_for_power(&scores, Some(other), ABOVE_ZERO);
        assert_eq!(against(&few), RunsNeeded::TooFewToTell);
        assert_eq!(against(&scores), RunsNeeded::TooMany);
        assert_eq!(runs_for_gap(0.2, Some(&few)), RunsNeeded::TooFewToTell);
        assert_eq!(runs_for_gap(0.0, None), RunsNeeded::TooMany);
    }

    #[test]
    fn a_larger_gap_never_needs_more_runs() {
        for pilot in [
            None,
            Some(&[1.0; 10][..]),
            Some(&[0.0; 10]),
            Some(&[0.5; 10]),
        ] {
            let needed = [0.05, 0.15, 0.5, 0.9, 1.0].map(|gap| match runs_for_gap(gap, pilot) {
                RunsNeeded::About(runs) => runs,
                other => panic!("{other:?} for {gap} after {pilot:?}"),
            });
            assert!(needed.is_sorted_by(|a, b| a >= b), "{needed:?}");
        }
    }
}
