//! The scorers, which give a text its verdicts.

pub mod patterns;
pub mod quality;
mod score;

pub use score::{ConstraintScore, Evidence, Score, Stance};
