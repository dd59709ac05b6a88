//! From a whole trial to its verdicts.

mod audit;
mod copying;
mod grade;
mod overrides;
mod trial;

pub use audit::{Audit, Auditor};
pub use trial::{Basis, TrialScorer};
