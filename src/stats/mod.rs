//! Intervals and tests. Nothing here knows what a run or a condition is.

#[cfg(test)]
mod coverage;
mod interval;
mod permutation;
mod quantity;
mod sample;

pub use interval::{Interval, Level, resolvable_gap};
pub use permutation::PValue;
pub use quantity::Quantity;
pub use sample::{Fraction, Sample, share};
