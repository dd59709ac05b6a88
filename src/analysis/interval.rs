//! Gaffke's interval for the mean of scores in [0, 1], and MOVER for a difference of two.
//!
//! Gaffke's bound assumes only independent scores (Learned-Miller and Thomas, arXiv 1905.06208).
//! Student's t and the bootstrap have no width at all when every run is perfect.

use serde::Serialize;
use statrs::distribution::{Beta, ContinuousCDF};

/// From here on a Beta with the same two moments stands in for the exact distribution.
const MOST_EXACT_SCORES: usize = 500;
const BISECTIONS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Ninety,
    NinetyFive,
}

impl Level {
    fn tail(self) -> f64 {
        match self {
            Self::Ninety => 0.05,
            Self::NinetyFive => 0.025,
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
        let mirrored = scores.iter().map(|score| 1.0 - score).collect();
        (!scores.is_empty()).then(|| Self {
            mean: mean(scores),
            low: lower_bound(scores.to_vec(), level.tail()),
            high: 1.0 - lower_bound(mirrored, level.tail()),
        })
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

/// The `tail` quantile of the Dirichlet-weighted mean of the scores and one added zero.
fn lower_bound(mut points: Vec<f64>, tail: f64) -> f64 {
    let top = points.iter().copied().fold(0.0, f64::max);
    if top == 0.0 {
        return 0.0;
    }
    // With zero and one other value the weighted mean is a scaled Beta: Clopper and Pearson's bound.
    let two_valued = points.iter().all(|&point| point == 0.0 || point == top);
    let use_beta = two_valued || points.len() > MOST_EXACT_SCORES;
    points.push(0.0);
    points.iter_mut().for_each(|point| *point /= top);
    top * match matching_beta(&points).filter(|_| use_beta) {
        Some(beta) => quantile(tail, |at| beta.cdf(at)),
        None => quantile(tail, |at| weighted_mean_cdf(&points, at)),
    }
}

fn matching_beta(points: &[f64]) -> Option<Beta> {
    let centre = mean(points);
    let squares: f64 = points.iter().map(|point| (point - centre).powi(2)).sum();
    let variance = squares / points.len() as f64 / (points.len() + 1) as f64;
    let size = centre * (1.0 - centre) / variance - 1.0;
    Beta::new(centre * size, (1.0 - centre) * size).ok()
}

fn quantile(share: f64, cdf: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..BISECTIONS {
        let middle = (low + high) / 2.0;
        match cdf(middle) < share {
            true => low = middle,
            false => high = middle,
        }
    }
    (low + high) / 2.0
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
            (two_valued, 1e-8),
        ] {
            let bound = of(&scores).low;
            scores.push(0.0);
            let exact = quantile(0.025, |at| weighted_mean_cdf(&scores, at));
            assert!((bound - exact).abs() < tolerance, "{bound} {exact}");
        }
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
