//! The hook's answer to one call.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::check::Finding;
use crate::guard::Binding;

/// A reason names no more findings than this.
const MAX_REASONS: usize = 10;

/// There is no `allow`, which would skip the user's own permission prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Decision {
    Pass,
    Ask,
    Deny,
    /// The guard could not decide, and blocked the call.
    Error,
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The objections to one call.
#[derive(Debug)]
pub struct Ruling(pub(super) Vec<Finding>);

impl Ruling {
    pub fn decision(&self) -> Decision {
        let decision = |found: &Finding| match found.binding {
            Binding::Must => Decision::Deny,
            Binding::Should => Decision::Ask,
        };
        self.0.iter().map(decision).max().unwrap_or(Decision::Pass)
    }

    pub fn rules(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|found| found.rule.clone())
            .unique()
            .collect()
    }

    /// The binding rules come first.
    pub fn reason(&self) -> String {
        let findings = self.0.iter().sorted_by_key(|found| found.binding);
        let lines = findings.map(ToString::to_string).unique().take(MAX_REASONS);
        format!("memtrial guard: {}", { lines }.join("\n"))
    }
}
