//! What a contrast or a criterion is about: a mean, or a difference of two.

use num_rational::BigRational;

use super::interval::{Interval, Level};
use super::permutation::{self, PValue};
use super::sample::Sample;

#[derive(Debug, Clone)]
pub enum Quantity<'a> {
    Mean(&'a Sample),
    /// The first mean less the second, from independent runs.
    Gap(&'a Sample, &'a Sample),
    /// The mean of differences within each task or run. It holds (difference + 1) / 2, a share.
    PairedGap(Sample),
}

impl Quantity<'_> {
    /// `None` if the two have no unit in common.
    pub fn paired(first: &Sample, second: &Sample) -> Option<Self> {
        first
            .paired_with(second, |a, b| (a - b + 1) / 2)
            .map(Self::PairedGap)
    }

    /// The number of runs or tasks on the smaller side.
    pub fn size(&self) -> usize {
        match self {
            Self::Mean(sample) => sample.size(),
            Self::Gap(first, second) => first.size().min(second.size()),
            Self::PairedGap(halves) => halves.size(),
        }
    }

    pub fn exact(&self) -> BigRational {
        let whole = |number: i64| BigRational::from_integer(number.into());
        match self {
            Self::Mean(sample) => sample.exact_mean(),
            Self::Gap(first, second) => first.exact_mean() - second.exact_mean(),
            Self::PairedGap(halves) => halves.exact_mean() * whole(2) - whole(1),
        }
    }

    /// The 95% interval. The metric must be a share.
    pub fn interval(&self) -> Interval {
        self.interval_for(None, Level::NinetyFive)
    }

    /// The interval at any level, for the units that there are or for a projected number.
    pub fn interval_for(&self, units: Option<usize>, level: Level) -> Interval {
        let of = |sample: &Sample| sample.interval_for(units, level);
        match self {
            Self::Mean(sample) => of(sample),
            Self::Gap(first, second) => of(first).minus(of(second)),
            Self::PairedGap(halves) => of(halves).map(|half| 2.0 * half - 1.0),
        }
    }

    /// The permutation p of a difference.
    pub fn p(&self) -> Option<PValue> {
        match self {
            Self::Mean(_) => None,
            Self::Gap(first, second) => {
                Some(permutation::of_groups(first.values(), second.values()))
            }
            Self::PairedGap(halves) => {
                let differences: Vec<_> = halves.values().iter().map(|half| half * 2 - 1).collect();
                Some(permutation::of_pairs(&differences))
            }
        }
    }
}
