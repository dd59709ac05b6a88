//! Plumbing that knows nothing about trials: files, YAML, built-in assets and wording.

pub mod files;
pub mod library;
pub mod secrets;
pub mod words;
pub mod yaml;
