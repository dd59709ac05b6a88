//! A criterion's outcome under its rule, and whether the data can bear it.

use std::fmt;

use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use crate::design::{Criterion, Scale, Threshold};
use crate::stats::{Interval, Level, PValue, Quantity};

/// Nobody plans more runs a condition than this.
pub const MOST_RUNS_TO_SETTLE: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Holds,
    Falsified,
    NotEvaluable,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Holds => "holds",
            Self::Falsified => "falsified",
            Self::NotEvaluable => "not evaluable",
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    Decisive,
    /// With the runs or tasks a condition at which the same pattern would be decisive, if any.
    Inconclusive(Option<usize>),
    /// It would be decisive, but the runs or verdicts that are missing could overturn it.
    Incomplete,
    /// The metric is unbounded, so that no number of runs gives an interval.
    Unbounded,
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Decisive {
            "decisive"
        } else {
            "inconclusive"
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    pub falsified: bool,
    pub strength: Strength,
    pub observed: f64,
    /// The 95% interval, for a share.
    pub interval: Option<Interval>,
    /// The 90% interval, where a margin makes it the one that can show equivalence.
    pub ninety: Option<Interval>,
    /// The lowest and the highest run, for the mean of a count.
    pub range: Option<(f64, f64)>,
    pub p: Option<PValue>,
    /// The runs or tasks on the smaller side.
    pub size: usize,
}

impl Evaluation {
    /// `extremes` are the quantity with its unknown scores at their worst and at their best.
    pub fn of(criterion: &Criterion, quantity: &Quantity, extremes: &[Quantity]) -> Self {
        let (rule, exact) = (criterion.falsified_if, quantity.exact());
        let bounded = criterion.metric.scale() == Scale::Share;
        let ninety = || quantity.interval_for(None, Level::Ninety);
        let falsified = falsifies(rule, &exact);
        // A gap of either sign is outside a margin, and the truth could then lie between the two.
        let is_same_side = |extreme: &BigRational| {
            falsifies(rule, extreme) == falsified
                && (!rule.is_margin()
                    || extreme.signum() == exact.signum()
                    || extreme.abs() <= as_written(rule.threshold()))
        };
        let is_robust =
            |extreme: &Quantity| is_decisive(rule, extreme, None) && is_same_side(&extreme.exact());
        Self {
            falsified,
            strength: match bounded.then(|| strength(rule, quantity)) {
                None => Strength::Unbounded,
                Some(Strength::Decisive) if !extremes.iter().all(is_robust) => Strength::Incomplete,
                Some(strength) => strength,
            },
            observed: exact.to_f64().unwrap_or(f64::NAN),
            interval: bounded.then(|| quantity.interval()),
            ninety: (bounded && rule.is_margin()).then(ninety),
            range: match quantity {
                Quantity::Mean(sample) if !bounded => Some(sample.range()),
                _ => None,
            },
            p: quantity.p(),
            size: quantity.size(),
        }
    }
}

fn falsifies(rule: Threshold, value: &BigRational) -> bool {
    let threshold = &as_written(rule.threshold());
    match rule {
        Threshold::Below(_) => value < threshold,
        Threshold::AtMost(_) => value <= threshold,
        Threshold::AtLeast(_) => value >= threshold,
        Threshold::Above(_) => value > threshold,
        Threshold::Within(_) => &value.abs() <= threshold,
        Threshold::Beyond(_) => &value.abs() > threshold,
    }
}

/// The decimal that the user wrote: 0.1 is one tenth, and not the nearest binary fraction.
fn as_written(number: f64) -> BigRational {
    let text = number.to_string();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, ""));
    let fraction = format!("{whole}{decimals}/1{}", "0".repeat(decimals.len()));
    fraction
        .parse()
        .expect("a matrix holds only finite thresholds")
}

fn strength(rule: Threshold, quantity: &Quantity) -> Strength {
    if is_decisive(rule, quantity, None) {
        return Strength::Decisive;
    }
    // More runs only narrow the interval, so the first number that settles it can be bisected.
    let settles = |runs| is_decisive(rule, quantity, Some(runs));
    let (mut too_few, mut enough) = (quantity.size(), MOST_RUNS_TO_SETTLE);
    if too_few >= enough || !settles(enough) {
        return Strength::Inconclusive(None);
    }
    while enough - too_few > 1 {
        match too_few.midpoint(enough) {
            middle if settles(middle) => enough = middle,
            middle => too_few = middle,
        }
    }
    Strength::Inconclusive(Some(enough))
}

fn is_decisive(rule: Threshold, quantity: &Quantity, runs: Option<usize>) -> bool {
    let at = rule.threshold();
    let wide = quantity.interval_for(runs, Level::NinetyFive);
    if !rule.is_margin() {
        return wide.low > at || wide.high < at;
    }
    let inside = |narrow: Interval| -at < narrow.low && narrow.high < at;
    wide.low > at || wide.high < -at || inside(quantity.interval_for(runs, Level::Ninety))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::{Sample, share};

    fn sample(parts: &[usize], whole: usize) -> Sample {
        Sample::new(parts.iter().map(|&part| share(part, whole))).unwrap()
    }

    #[test]
    fn a_tie_with_the_threshold_is_exact() {
        // In floating point 0.8 − 0.7 is above 0.1, and 0.3 − 0.2 below it.
        for (first, second) in [(8, 7), (3, 2)] {
            let gap = Quantity::Gap(&sample(&[first; 3], 10), &sample(&[second; 7], 10)).exact();
            for rule in [
                Threshold::AtMost(0.1),
                Threshold::AtLeast(0.1),
                Threshold::Within(0.1),
            ] {
                assert!(falsifies(rule, &gap), "{rule:?}");
            }
            for rule in [
                Threshold::Below(0.1),
                Threshold::Above(0.1),
                Threshold::Beyond(0.1),
            ] {
                assert!(!falsifies(rule, &gap), "{rule:?}");
            }
            assert!(falsifies(Threshold::AtLeast(-0.1), &-gap));
        }
    }

    #[test]
    fn the_runs_that_would_settle_it_match_the_reference() {
        let (perfect, mixed) = (sample(&[7; 4], 7), sample(&[5, 4, 4, 5], 7));
        let (tie, gap) = (
            Quantity::Gap(&perfect, &perfect),
            Quantity::Gap(&perfect, &mixed),
        );
        assert_eq!(
            strength(Threshold::Within(0.05), &tie),
            Strength::Inconclusive(Some(59))
        );
        assert_eq!(
            strength(Threshold::Beyond(0.10), &tie),
            Strength::Inconclusive(Some(29))
        );
        assert_eq!(
            strength(Threshold::AtMost(0.0), &tie),
            Strength::Inconclusive(None)
        );
        assert!(matches!(
            strength(Threshold::AtMost(0.0), &gap),
            Strength::Inconclusive(Some(9 | 10))
        ));
    }

    #[test]
    fn equivalence_takes_the_ninety_percent_interval() {
        for (runs, decisive) in [(58, false), (59, true)] {
            let perfect = sample(&vec![7; runs], 7);
            let tie = Quantity::Gap(&perfect, &perfect);
            assert_eq!(is_decisive(Threshold::Within(0.05), &tie, None), decisive);
        }
    }
}
