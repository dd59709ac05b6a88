//! Holds a text to rules: a draft to those that a model recorded, and a coding agent's tool call
//! to those of a file.
//!
//! Prose goes to the pattern scorer (`check`). Code does not: `usage` extracts what a file or a
//! command imports, installs or pins, and `products` compares that with the names in the rules.

mod check;
mod conventions;
mod hook;
mod input;
pub mod log;
mod pin;
mod places;
mod products;
mod recorded;
mod recorded_rule;
mod rules;
mod ruling;
mod shell;
mod usage;
mod values;

pub use check::Checker;
pub use hook::Guard;
pub use input::HookInput;
pub use recorded_rule::{Binding, Demand, RecordedRule};
pub use rules::{GuardFile, RuleSet, save_recorded};
pub use ruling::{Decision, Ruling};
