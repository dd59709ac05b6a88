//! Gaffke's interval for the mean of scores in [0, 1], and MOVER for a difference of two.
//!
//! Gaffke's bound assumes only independent scores (Learned-Miller and Thomas, arXiv 1905.06208).
//! Student's t and the bootstrap have no width at all when every run is perfect.

use std::ops::Range;

use serde::Serialize;
use statrs::distribution::{Beta, ContinuousCDF};

/// From here on a Beta with the same two moments stands in for the exact distribution.
const MOST_EXACT_SCORES: usize = 500;
const BISECTIONS: usize = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Ninety,
    NinetyFive,
    /// At least 95%, and wide enough that among this many intervals, the chance of any upper
    /// bound being too low is 5% at most.
    AmongOthers(usize),
}

impl Level {
    pub(super) fn tail(self) -> f64 {
        match self {
            Self::Ninety => 0.05,
            Self::NinetyFive => 0.025,
            Self::AmongOthers(intervals) => 0.05 / intervals.max(2) as f64,
        }
    }
}

/// An estimate and its bounds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// `None` without scores.
    pub fn of_mean(scores: &[f64], level: Level) -> Option<Self> {
        Self::projected(scores, scores.len(), level)
    }

    /// The interval that `runs` runs would give, if their scores were spread as these are.
    pub fn projected(scores: &[f64], runs: usize, level: Level) -> Option<Self> {
        let mirrored = scores.iter().map(|score| 1.0 - score).collect();
        (!scores.is_empty()).then(|| Self {
            mean: mean(scores),
            low: lower_bound(scores.to_vec(), runs, level.tail()),
            high: 1.0 - lower_bound(mirrored, runs, level.tail()),
        })
    }

    /// The 95% interval of Σ part / Σ whole, from a `(part, whole)` for each run. No run could have
    /// had a whole above `most`. A mean of each run's own ratio would be biased when wholes vary.
    pub fn of_ratio(counts: &[(usize, usize)], most: usize) -> Option<Self> {
        let total: usize = counts.iter().map(|(_, whole)| whole).sum();
        let bound = |part_of: fn(usize, usize) -> usize| {
            let parts = counts
                .iter()
                .map(|&(part, whole)| (part_of(part, whole) as f64, whole as f64));
            let parts: Vec<_> = parts.collect();
            let rate = parts.iter().map(|(part, _)| part).sum::<f64>() / total as f64;
            (rate, lowest_rate(&parts, most as f64, rate))
        };
        (total > 0).then(|| {
            let (mean, low) = bound(|part, _| part);
            let high = 1.0 - bound(|part, whole| whole - part).1;
            Self { mean, low, high }
        })
    }

    pub fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self {
            mean: rising(self.mean),
            low: rising(self.low),
            high: rising(self.high),
        }
    }

    /// The difference of two independent means, by Newcombe's MOVER.
    pub fn minus(self, other: Self) -> Self {
        let mean = self.mean - other.mean;
        Self {
            mean,
            low: mean - (self.mean - self.low).hypot(other.high - other.mean),
            high: mean + (self.high - self.mean).hypot(other.mean - other.low),
        }
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The `tail` quantile of the Dirichlet-weighted mean of `runs` scores like these and one added zero.
fn lower_bound(mut points: Vec<f64>, runs: usize, tail: f64) -> f64 {
    let top = points.iter().copied().fold(0.0, f64::max);
    if top == 0.0 {
        return 0.0;
    }
    // With zero and one other value the weighted mean is a scaled Beta: Clopper and Pearson's bound.
    let two_valued = points.iter().all(|&point| point == 0.0 || point == top);
    let use_beta = two_valued || runs > MOST_EXACT_SCORES || runs != points.len();
    points.iter_mut().for_each(|point| *point /= top);
    let moments = Moments::of(&points, runs);
    points.push(0.0);
    // Cantelli's inequality puts the quantile in this range.
    let deviation = moments.variance.sqrt();
    let low = (moments.mean - deviation / tail.sqrt()).max(0.0);
    let high = (moments.mean + deviation).min(1.0);
    top * match moments.beta().filter(|_| use_beta) {
        Some(beta) => solve(low..high, tail, |at| beta.cdf(at)),
        None => solve(low..high, tail, |at| weighted_mean_cdf(&points, at)),
    }
}

/// The mean and variance of the weighted mean, for `runs` scores like these and one added zero.
struct Moments {
    mean: f64,
    variance: f64,
}

impl Moments {
    fn of(scores: &[f64], runs: usize) -> Self {
        let (runs, squares) = (runs as f64, scores.iter().map(|score| score * score));
        let share = runs / (runs + 1.0) / scores.len() as f64;
        let mean = share * scores.iter().sum::<f64>();
        let variance = (share * squares.sum::<f64>() - mean * mean) / (runs + 2.0);
        Self { mean, variance }
    }

    fn beta(&self) -> Option<Beta> {
        let size = self.mean * (1.0 - self.mean) / self.variance - 1.0;
        Beta::new(self.mean * size, (1.0 - self.mean) * size).ok()
    }
}

/// Where a smooth rising function reaches `target`. A last straight-line step saves half the work.
fn solve(range: Range<f64>, target: f64, rising: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = ((range.start, 0.0), (range.end, 1.0));
    for _ in 0..BISECTIONS {
        let middle = (low.0 + high.0) / 2.0;
        match rising(middle) {
            value if value < target => low = (middle, value),
            value => high = (middle, value),
        }
    }
    low.0 + (high.0 - low.0) * (target - low.1) / (high.1 - low.1)
}

/// The chance that a uniformly random weighting of the points has a mean below `at`.
fn weighted_mean_cdf(points: &[f64], at: f64) -> f64 {
    let gaps = points.iter().map(|point| point - at);
    let (above, below): (Vec<f64>, Vec<f64>) = gaps.partition(|gap| *gap >= 0.0);
    let mut chances = vec![0.0; above.len()];
    for shortfall in below.iter().map(|gap| -gap) {
        let mut previous = 1.0;
        for (chance, excess) in chances.iter_mut().zip(&above) {
            // The division stays out of the chain from one step to the next, which is the slow part.
            let weight = shortfall / (excess + shortfall);
            previous = (1.0 - weight) * *chance + weight * previous;
            *chance = previous;
        }
    }
    chances.last().copied().unwrap_or(1.0)
}

/// The lowest rate that the runs do not reject. At the true rate, `part − rate·whole` has the mean
/// zero and is never below `−rate·most`, so Gaffke's test applies to it.
fn lowest_rate(counts: &[(f64, f64)], most: f64, estimate: f64) -> f64 {
    let chance = |rate: f64| {
        let scores = counts
            .iter()
            .map(|(part, whole)| rate + (part - rate * whole) / most);
        let mut points: Vec<f64> = scores.collect();
        let beta = Moments::of(&points, points.len()).beta();
        points.push(0.0);
        match beta.filter(|_| counts.len() > MOST_EXACT_SCORES) {
            Some(beta) => beta.cdf(rate.clamp(0.0, 1.0)),
            None => weighted_mean_cdf(&points, rate),
        }
    };
    solve(0.0..estimate, Level::NinetyFive.tail(), chance)
}

/// The smallest gap whose 95% interval clears zero with this many runs a condition, in the best
/// case: one condition is perfect in every run and the other never varies. `None` if none does.
pub fn resolvable_gap(runs: usize) -> Option<f64> {
    // Scores that all equal x have the bounds x·floor and 1 − (1 − x)·floor, so the gap g clears
    // zero when g > (1 − floor)·√(1 + g²).
    let slack = 1.0 - Level::NinetyFive.tail().powf(1.0 / runs as f64);
    Some(slack / (1.0 - slack * slack).sqrt()).filter(|gap| *gap <= 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(scores: &[f64]) -> Interval {
        Interval::of_mean(scores, Level::NinetyFive).unwrap()
    }

    #[track_caller]
    fn assert_bounds(interval: Interval, low: f64, high: f64) {
        let close = (interval.low - low).abs() < 1e-6 && (interval.high - high).abs() < 1e-6;
        assert!(close, "{interval:?}");
    }

    #[test]
    fn reference_values_are_reproduced() {
        let mixed = of(&[5.0, 4.0, 4.0, 5.0].map(|correct| correct / 7.0));
        let perfect = of(&[1.0; 4]);
        assert_bounds(mixed, 0.254040, 0.860857);
        assert_bounds(perfect, 0.397635, 1.0);
        assert_bounds(perfect.minus(mixed), -0.283456, 0.745960);
        assert_bounds(perfect.minus(perfect), -0.602365, 0.602365);
        let ninety = Interval::of_mean(&[1.0; 4], Level::Ninety).unwrap();
        assert_bounds(ninety.minus(ninety), -0.527129, 0.527129);
    }

    #[test]
    fn the_beta_shortcut_agrees_with_the_exact_distribution() {
        let mixed = (0..600).map(|run| f64::from(run * run % 8) / 7.0).collect();
        let near_ceiling = (0..600).map(|run| 1.0 - f64::from(run % 50 == 0) / 7.0);
        let two_valued = vec![0.0, 0.5, 0.5, 0.0, 0.5];
        for (mut scores, tolerance) in [
            (mixed, 1e-3),
            (near_ceiling.collect::<Vec<_>>(), 1e-3),
            (two_valued, 1e-6),
        ] {
            let bound = of(&scores).low;
            scores.push(0.0);
            let exact = solve(0.0..1.0, 0.025, |at| weighted_mean_cdf(&scores, at));
            assert!((bound - exact).abs() < tolerance, "{bound} {exact}");
        }
    }

    #[test]
    fn a_ratio_with_equal_wholes_is_a_mean() {
        let ratio = Interval::of_ratio(&[(5, 7), (4, 7), (4, 7), (5, 7)], 7).unwrap();
        assert_bounds(ratio, 0.254040, 0.860857);
        assert_bounds(Interval::of_ratio(&[(7, 7); 4], 7).unwrap(), 0.397635, 1.0);
        assert_eq!(Interval::of_ratio(&[(0, 0)], 7), None);
    }

    #[test]
    fn many_nearly_equal_scores_keep_a_sane_interval() {
        let mut scores = vec![6.0 / 7.0; 50_000];
        scores[0] = 1.0;
        let Interval { mean, low, high } = of(&scores);
        assert!(mean - 1e-4 < low && low < mean - 3e-5, "{low}");
        assert!(mean < high && high < mean + 1e-4, "{high}");
    }

    #[test]
    fn the_resolvable_gap_is_where_the_interval_touches_zero() {
        assert_eq!(resolvable_gap(0).or(resolvable_gap(3)), None);
        for runs in [4, 12, 60] {
            let gap = resolvable_gap(runs).unwrap();
            let difference = of(&vec![1.0; runs]).minus(of(&vec![1.0 - gap; runs]));
            assert!(difference.low.abs() < 1e-6, "{difference:?}");
        }
    }
}
