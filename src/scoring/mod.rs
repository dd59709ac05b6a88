//! From a whole trial to its verdicts.

mod audit;
mod checking;
mod copying;
mod grade;
mod overrides;
mod trial;

pub use audit::{Audit, audit};
pub use grade::grade_runs;
pub use trial::{Basis, TrialScorer};
