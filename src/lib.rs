//! Controlled trials of what a language model carries between sessions.
//!
//! Data flows one way: experiment -> run -> results -> score -> analysis -> report.
//! The command line is the supported interface; this library exists to serve it.

pub mod analysis;
pub mod assess;
pub mod chat;
pub mod cli;
pub mod design;
pub mod experiment;
pub mod files;
pub mod generate;
pub mod guard;
pub mod labels;
pub mod library;
pub mod matrix;
pub mod measures;
pub mod memory;
pub mod model;
pub mod report;
pub mod results;
pub mod review;
pub mod run;
pub mod score;
pub mod scored;
pub mod vault;
pub mod words;
mod yaml;
