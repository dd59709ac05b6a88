//! What a contrast or a criterion is about: a mean, or a difference of two.

use num_rational::BigRational;

use super::interval::{Interval, Level};
use super::permutation::{self, PValue};
use super::power::{RunsNeeded, runs_for_power};
use super::sample::Sample;
use super::sequential::SequentialTest;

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
        self.interval_at(Level::NinetyFive)
    }

    /// The runs or tasks that would give a new trial an 80% chance of meeting `is_decisive`, which
    /// takes the 95% and the 90% interval.
    pub fn size_for_power(&self, is_decisive: impl Fn(Interval, Interval) -> bool) -> RunsNeeded {
        match self {
            Self::Mean(sample) => runs_for_power(&sample.floats(), None, is_decisive),
            Self::Gap(first, second) => {
                runs_for_power(&first.floats(), Some(&second.floats()), is_decisive)
            }
            Self::PairedGap(halves) => runs_for_power(&halves.floats(), None, |wide, narrow| {
                is_decisive(wide.map(gap_of_half), narrow.map(gap_of_half))
            }),
        }
    }

    fn is_stopped(&self) -> bool {
        match self {
            Self::Mean(sample) => sample.is_stopped,
            Self::Gap(first, second) => first.is_stopped || second.is_stopped,
            Self::PairedGap(halves) => halves.is_stopped,
        }
    }

    pub fn interval_at(&self, level: Level) -> Interval {
        let of = |sample: &Sample| sample.interval_at(level);
        match self {
            Self::Mean(sample) => of(sample),
            Self::Gap(first, second) if self.is_stopped() => {
                SequentialTest::interval_of(&first.floats(), Some(&second.floats()), level)
            }
            Self::Gap(first, second) => of(first).minus(of(second)),
            Self::PairedGap(halves) => of(halves).map(gap_of_half),
        }
    }

    /// The permutation p of a difference. It is not valid after a stopping rule.
    pub fn p(&self) -> Option<PValue> {
        match self {
            _ if self.is_stopped() => None,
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

fn gap_of_half(half: f64) -> f64 {
    2.0 * half - 1.0
}
