//! Holds a text to rules: a draft to those that a model recorded, and a coding agent's tool call
//! to those of a file.

mod check;
mod conventions;
mod hook;
pub mod log;
mod pin;
mod places;
mod recorded;
mod rules;
mod source;

pub use check::{Checker, Finding};
pub use hook::{Call, Decision, Guard, Ruling};
pub use rules::{GuardFile, Rules, save_recorded};
