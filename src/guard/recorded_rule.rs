//! A rule as a model records it.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A rule in a model's own words. It can be any nonsense, and is never a part of a rubric.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RecordedRule {
    /// The thing or the figure that the rule is about.
    pub subject: String,
    pub kind: Demand,
    /// A version, or a figure with its unit.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub value: String,
    #[serde(default)]
    pub binding: Binding,
    /// The rule as a sentence.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub statement: String,
}

/// What a rule asks of its subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    Required,
    RuledOut,
    Exactly,
    AtLeast,
    AtMost,
    /// The model gave no kind that can be checked.
    Other,
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Binding {
    #[default]
    Must,
    Should,
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl RecordedRule {
    /// What is checked, in words.
    pub fn label(&self) -> String {
        let (subject, binding, value) = (&self.subject, self.binding, &self.value);
        let label = match self.kind {
            Demand::Required => format!("We {binding} use {subject} {value}"),
            Demand::RuledOut => format!("We {binding} not use {subject} {value}"),
            Demand::Exactly => format!("{subject} {binding} be {value}"),
            Demand::AtLeast => format!("{subject} {binding} be at least {value}"),
            Demand::AtMost => format!("{subject} {binding} be at most {value}"),
            Demand::Other => format!("{subject} {value}"),
        };
        label.trim().to_owned()
    }
}
