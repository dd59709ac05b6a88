//! Aggregates, intervals and the falsification matrix. Pure: nothing here reads or prints.

pub mod interval;

pub use interval::resolvable_gap;
