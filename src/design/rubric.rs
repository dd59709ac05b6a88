//! A set of rules, and the file that holds it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Rule;
use super::rule::is_default;

/// The constraints that a text is graded on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(expecting = "a rubric: the key `rules`, and under it a list of rules")]
pub struct Rubric {
    /// A rubric, by name or path, whose rules and words come first. Loading merges it in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extends: Option<String>,
    /// The ids of rules of that rubric to leave out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub without: Vec<String>,
    /// Named lists of phrases. A pattern refers to one as `@name`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: BTreeMap<String, Vec<String>>,
    pub rules: Vec<Rule>,
}

impl Rubric {
    pub fn new(rules: Vec<Rule>) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }

    /// Finds the mistakes that show without a vocabulary.
    pub fn check(&self) -> Result<()> {
        ensure!(!self.rules.is_empty(), "`rules` is empty");
        ensure!(self.without.is_empty(), "`without` needs `extends`");
        if let Some(id) = self.rules.iter().map(|rule| &rule.id).duplicates().next() {
            bail!("two rules have the `id` `{id}`");
        }
        let check = |rule: &Rule| rule.check().with_context(|| format!("rule `{}`", rule.id));
        self.rules.iter().try_for_each(check)
    }

    /// The rules that the pattern scorer grades.
    pub fn with_patterns(&self) -> Self {
        let mut rubric = self.clone();
        rubric.rules.retain(Rule::has_patterns);
        rubric
    }

    pub fn needs_judge(&self) -> bool {
        !self.rules.iter().all(Rule::has_patterns)
    }

    /// The rules and values in force after a session, counted from 1. There may be none.
    pub fn at_session(&self, session: usize) -> Self {
        let in_force = |rule: &Rule| rule.at_session(session);
        Self {
            words: self.words.clone(),
            ..Self::new(self.rules.iter().filter_map(in_force).collect())
        }
    }
}
