//! Intervals and tests. Nothing here knows what a run or a condition is.

mod betting;
mod correction;
#[cfg(test)]
mod coverage;
mod interval;
mod permutation;
mod power;
mod quantity;
mod sample;
mod search;
mod sequential;

pub use correction::{Correction, Stratum};
pub use interval::{Interval, Level, resolvable_gap};
pub use permutation::PValue;
pub use power::{
    DEFAULT_SPREAD, FEWEST_RUNS_TO_PLAN_FROM, MOST_RUNS_TO_PLAN, RunsNeeded, runs_for_gap,
};
pub use quantity::Quantity;
pub use sample::{Fraction, Sample, float, share};
pub use search::first_that;
pub use sequential::{Claim, Closing, SequentialTest};
