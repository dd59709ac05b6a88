//! Controlled trials of what a language model carries between sessions.
//!
//! The command line is the supported interface, and this library exists to serve it.
//! docs/architecture.md says what each module is for.

mod analysis;
mod chat;
mod cli;
mod config;
mod design;
mod generate;
mod guard;
mod memory;
mod model;
mod report;
mod results;
mod review;
mod run;
mod scorer;
mod scoring;
mod stats;
mod task;
mod text;
mod util;
mod vault;

pub use cli::main;

/// What the benchmarks and the fuzz targets need. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::design::Rubric;
    pub use crate::results::Results;
    pub use crate::results::journal::History;
    pub use crate::scorer::patterns::{PatternScorer, Vocabulary};
    pub use crate::stats::{Claim, Closing, Interval, Level, SequentialTest, first_that};
    pub use crate::util::library::FileKind;
}
