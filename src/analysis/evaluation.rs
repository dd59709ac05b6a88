//! A criterion's outcome under its rule, and whether the data can bear it.

use std::fmt;

use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use crate::design::{Criterion, Scale, Threshold};
use crate::stats::{Interval, Level, PValue, Quantity, RunsNeeded};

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
    /// With the runs or tasks a condition that give a new trial an 80% chance of being decisive.
    Inconclusive(RunsNeeded),
    /// A stopping rule has closed it, because it lies so near its threshold.
    UnderResolution,
    /// A stopping rule has not closed it yet.
    Open,
    /// It would be decisive, but not once labels have corrected the scorer's verdicts.
    Unconfirmed,
    /// It would be decisive, but the runs or verdicts that are missing could overturn it.
    Incomplete,
    /// The metric is unbounded, so that no number of runs gives an interval.
    Unbounded,
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Decisive => "decisive",
            Self::UnderResolution => "under resolution",
            _ => "inconclusive",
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
        let ninety = || quantity.interval_at(Level::Ninety);
        let falsified = falsifies(rule, &exact);
        // A gap of either sign is outside a margin, and the truth could then lie between the two.
        let is_same_side = |extreme: &BigRational| {
            falsifies(rule, extreme) == falsified
                && (!rule.is_margin()
                    || extreme.signum() == exact.signum()
                    || extreme.abs() <= as_written(rule.threshold()))
        };
        let is_robust =
            |extreme: &Quantity| is_decisive(rule, extreme) && is_same_side(&extreme.exact());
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

pub(super) fn falsifies(rule: Threshold, value: &BigRational) -> bool {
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
    if is_decisive(rule, quantity) {
        return Strength::Decisive;
    }
    Strength::Inconclusive(
        match quantity.size_for_power(|wide, narrow| clears(rule, wide, || narrow)) {
            // These very runs have just fallen short.
            RunsNeeded::About(runs) => RunsNeeded::About(runs.max(quantity.size() + 1)),
            other => other,
        },
    )
}

fn is_decisive(rule: Threshold, quantity: &Quantity) -> bool {
    clears(rule, quantity.interval(), || {
        quantity.interval_at(Level::Ninety)
    })
}

/// Whether the 95% interval lies on one side of the threshold, or the 90% one inside a margin.
pub(super) fn clears(rule: Threshold, wide: Interval, narrow: impl Fn() -> Interval) -> bool {
    let at = rule.threshold();
    if !rule.is_margin() {
        return wide.low > at || wide.high < at;
    }
    let inside = |narrow: Interval| -at < narrow.low && narrow.high < at;
    wide.low > at || wide.high < -at || inside(narrow())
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
    fn runs_are_planned_only_from_enough_of_them() {
        let needed = |runs, rule| {
            let perfect = sample(&vec![7; runs], 7);
            strength(rule, &Quantity::Gap(&perfect, &perfect))
        };
        let margin = Threshold::Within(0.05);
        assert_eq!(
            needed(4, margin),
            Strength::Inconclusive(RunsNeeded::TooFewToTell)
        );
        assert_eq!(
            needed(12, margin),
            Strength::Inconclusive(RunsNeeded::About(59))
        );
        assert_eq!(
            needed(12, Threshold::AtMost(0.0)),
            Strength::Inconclusive(RunsNeeded::TooMany)
        );
    }

    #[test]
    fn equivalence_takes_the_ninety_percent_interval() {
        for (runs, decisive) in [(58, false), (59, true)] {
            let perfect = sample(&vec![7; runs], 7);
            let tie = Quantity::Gap(&perfect, &perfect);
            assert_eq!(is_decisive(Threshold::Within(0.05), &tie), decisive);
        }
    }
}
