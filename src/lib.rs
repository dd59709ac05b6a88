//! Controlled trials of what a language model carries between sessions.
//!
//! The command line is the supported interface, and this library exists to serve it.
//! docs/architecture.md says what each module is for.

pub mod analysis;
pub mod chat;
pub mod cli;
pub mod config;
pub mod design;
pub mod generate;
pub mod guard;
pub mod memory;
pub mod model;
pub mod report;
pub mod results;
pub mod review;
pub mod run;
pub mod scorer;
pub mod scoring;
pub mod stats;
pub mod text;
pub mod util;
pub mod vault;
