//! The values of one figure in one cell: one for each run, or for each task.

use std::sync::OnceLock;

use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

use super::interval::{self, Interval, Level};
use super::sequential::SequentialTest;

/// Values are exact, so that a tie with a threshold does not depend on floating-point noise.
pub type Fraction = Ratio<i64>;

/// `None` when there is no whole to take a part of.
pub fn share(part: usize, whole: usize) -> Option<Fraction> {
    (whole > 0).then(|| Fraction::new(part as i64, whole as i64))
}

pub fn float(value: &Fraction) -> f64 {
    *value.numer() as f64 / *value.denom() as f64
}

/// Never empty.
#[derive(Debug, Clone)]
pub struct Sample {
    /// The number of the run or task that each value comes from, rising.
    units: Vec<usize>,
    values: Vec<Fraction>,
    /// A stopping rule chose its size, so only intervals that hold at any size are valid.
    pub(super) is_stopped: bool,
    interval: OnceLock<Interval>,
}

impl Sample {
    /// Takes each unit's value, if it has one. `None` if no unit has.
    pub fn new(values: impl IntoIterator<Item = Option<Fraction>>) -> Option<Self> {
        let numbered = values.into_iter().enumerate();
        let present = numbered.filter_map(|(unit, value)| Some((unit, value?)));
        let (units, values): (Vec<_>, Vec<_>) = present.unzip();
        let interval = OnceLock::new();
        (!values.is_empty()).then_some(Self {
            units,
            values,
            is_stopped: false,
            interval,
        })
    }

    /// Marks it as one whose size a stopping rule chose. Its values must be in run order.
    pub fn mark_stopped(&mut self) {
        (self.is_stopped, self.interval) = (true, OnceLock::new());
    }

    pub fn size(&self) -> usize {
        self.values.len()
    }

    pub fn values(&self) -> &[Fraction] {
        &self.values
    }

    pub fn floats(&self) -> Vec<f64> {
        self.values.iter().map(float).collect()
    }

    pub fn mean(&self) -> f64 {
        interval::mean(&self.floats())
    }

    pub fn exact_mean(&self) -> BigRational {
        let mut sorted = self.values.clone();
        sorted.sort_unstable_by_key(|value| *value.denom());
        let alike = sorted.chunk_by(|a, b| a.denom() == b.denom());
        let sums = alike.map(|values| {
            let sum: i128 = values.iter().map(|value| i128::from(*value.numer())).sum();
            let whole = i128::from(*values[0].denom()) * self.size() as i128;
            BigRational::new(sum.into(), whole.into())
        });
        sums.sum()
    }

    /// The mean, as one value of a sample over tasks.
    pub fn as_one_value(&self) -> Option<Fraction> {
        let mean = self.exact_mean();
        let exact = mean.numer().to_i32().zip(mean.denom().to_i32());
        let rounded = || ((self.mean() * 1e6).round() as i64, 1_000_000);
        let (part, whole) = exact.map_or_else(rounded, |(a, b)| (a.into(), b.into()));
        Some(Fraction::new(part, whole))
    }

    /// The lowest and the highest value.
    pub fn range(&self) -> (f64, f64) {
        let widen = |(low, high): (f64, f64), value| (low.min(value), high.max(value));
        (self.values.iter().map(float)).fold((f64::INFINITY, f64::NEG_INFINITY), widen)
    }

    /// The 95% interval. The values must be shares.
    pub fn interval(&self) -> Interval {
        *(self.interval).get_or_init(|| self.compute(Level::NinetyFive))
    }

    pub fn interval_at(&self, level: Level) -> Interval {
        match level {
            Level::NinetyFive => self.interval(),
            _ => self.compute(level),
        }
    }

    fn compute(&self, level: Level) -> Interval {
        match self.is_stopped {
            true => SequentialTest::interval_of(&self.floats(), None, level),
            false => Interval::of_mean(&self.floats(), level).expect("a sample is never empty"),
        }
    }

    /// Combines the two values of each unit that both samples have.
    pub fn paired_with(
        &self,
        other: &Self,
        combine: fn(Fraction, Fraction) -> Fraction,
    ) -> Option<Self> {
        let paired = Self::new(self.units.iter().zip(&self.values).map(|(unit, value)| {
            let index = other.units.binary_search(unit).ok()?;
            Some(combine(*value, other.values[index]))
        }))?;
        Some(Self {
            is_stopped: self.is_stopped || other.is_stopped,
            ..paired
        })
    }
}
