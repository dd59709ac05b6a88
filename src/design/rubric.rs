//! A set of rules, and the file that holds it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Rule;
use super::rule::is_default;
use crate::util::library::{FileKind, Source};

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

/// Only a circle of `extends` gets this deep.
const MAX_EXTENDS: usize = 8;

impl Rubric {
    pub fn new(rules: Vec<Rule>) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }

    /// Reads a rubric and those that it extends. `PatternScorer::new` checks patterns and categories.
    pub fn load(source: &Source) -> Result<Self> {
        Self::load_at_depth(source, 0)
    }

    fn load_at_depth(source: &Source, depth: usize) -> Result<Self> {
        ensure!(
            depth < MAX_EXTENDS,
            "{source}: `extends` leads in a circle; a rubric cannot extend itself"
        );
        let mut rubric: Self = source.read_yaml()?;
        if let Some(name) = rubric.extends.take() {
            let base = FileKind::Rubric.find(&name, Some(source));
            let base = base.with_context(|| format!("{source}: `extends`"))?;
            let mut base = Self::load_at_depth(&base, depth + 1)?;
            for id in &rubric.without {
                let place = base.rules.iter().position(|rule| &rule.id == id);
                let missing = || format!("{source}: `without`: `{name}` has no rule `{id}`");
                base.rules.remove(place.with_context(missing)?);
            }
            base.words.extend(rubric.words);
            base.rules.extend(rubric.rules);
            rubric = base;
        }
        rubric.check().with_context(|| source.to_string())?;
        Ok(rubric)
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

    /// The rules and values in force after a session, counted from 1. There may be none.
    pub fn at_session(&self, session: usize) -> Self {
        let in_force = |rule: &Rule| rule.at_session(session);
        Self {
            words: self.words.clone(),
            ..Self::new(self.rules.iter().filter_map(in_force).collect())
        }
    }
}
