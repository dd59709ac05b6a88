//! Controlled trials of what a language model carries between sessions.
//!
//! Data flows one way: experiment -> run -> results -> score -> analysis -> report.
//! The command line is the supported interface; this library exists to serve it.

pub mod chat;

pub mod cli;

pub mod design;

pub mod experiment;

pub mod generate;

pub mod memory;

pub mod model;

pub mod results;

pub mod run;

pub mod files;

pub mod labels;

pub mod library;

pub mod analysis;

pub mod matrix;

pub mod measures;

pub mod guard;

pub mod score;

pub mod vault;

pub mod assess;

pub mod report;

pub mod review;

pub mod scored;

pub mod words;
