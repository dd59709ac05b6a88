//! How an analysis stands to what was registered. Every output carries this.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::design::{Design, MORE_RUNS, Rubric};
use crate::results::{Flag, Results};
use crate::scorer::patterns;
use crate::util::words;

/// Longer lists of names end in a count.
const MOST_NAMED: usize = 6;
const MOST_CHANGES_NAMED: usize = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The hash of the registered design. Imported results have none, and are "not registered".
    pub design_hash: Option<String>,
    /// How the scoring differs from the registered one. Any difference makes it "post hoc".
    pub differences: Vec<String>,
    /// What was added after registration.
    pub deviations: Vec<String>,
    /// The verdicts and outcomes that post hoc scoring or labels changed.
    pub changes: Vec<Change>,
    /// Another version of the scorer was registered, and its verdicts were not kept.
    pub changes_unknown: bool,
    /// The bar that the judge had to reach, where that was lower than the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lowered_bar: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub cause: Cause,
    pub model: String,
    pub setting: String,
    /// The condition and number of the run. A criterion's outcome has none.
    pub run: Option<(String, u32)>,
    /// The id of the constraint or the criterion.
    pub subject: String,
    pub from: String,
    pub to: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    PostHoc,
    Override,
    Judge,
}

impl Standing {
    pub fn of(results: &Results, scoring: &Design) -> Self {
        let (Some(provenance), Some(registered)) = (&results.provenance, &results.design) else {
            return Self::default();
        };
        let amendments = provenance.amendments.iter();
        let mut deviations: Vec<_> = amendments.flat_map(|added| added.changes.clone()).collect();
        // The test of a stopping rule stays valid however long the trial goes on.
        deviations.retain(|added| registered.stopping.is_none() || !added.starts_with(MORE_RUNS));
        let added_later = results
            .results
            .iter()
            .any(|record| record.flags.contains(&Flag::AddedLater));
        if added_later && deviations.is_empty() {
            deviations.push("runs added after registration".into());
        }
        Self {
            design_hash: Some(provenance.design_hash.clone()),
            differences: differences(registered, scoring),
            deviations,
            ..Self::default()
        }
    }

    pub fn word(&self) -> &'static str {
        match (&self.design_hash, self.differences.is_empty()) {
            (None, _) => "not registered",
            (Some(_), true) => "registered",
            (Some(_), false) => "post hoc",
        }
    }

    /// One line, such as `post hoc (matrix changed: a; no verdict or outcome changed)`.
    pub fn stamp(&self) -> String {
        let mut parts = vec![self.word().to_owned()];
        if !self.differences.is_empty() {
            let effect = match self.changes_unknown {
                true => "the registered verdicts were not kept, so changes are unknown".into(),
                false => self.effect(Cause::PostHoc),
            };
            parts[0] += &format!(" ({}; {effect})", self.differences.join("; "));
        }
        if !self.deviations.is_empty() {
            parts.push(format!("deviation ({})", self.deviations.join("; ")));
        }
        if self.count(Cause::Override, true) > 0 {
            parts.push(format!("overrides ({})", self.effect(Cause::Override)));
        }
        parts.extend(
            self.lowered_bar
                .map(|bar| format!("judge held to a lower bar ({:.0}%)", bar * 100.0)),
        );
        parts.join(", ")
    }

    fn count(&self, cause: Cause, of_runs: bool) -> usize {
        let matches = |change: &&Change| change.cause == cause && change.run.is_some() == of_runs;
        self.changes.iter().filter(matches).count()
    }

    fn effect(&self, cause: Cause) -> String {
        let verdicts = words::count(self.count(cause, true), "verdict");
        let outcomes = words::count(self.count(cause, false), "outcome");
        let changes = self
            .changes
            .iter()
            .filter(|change| change.cause == cause)
            .collect_vec();
        match words::list_up_to(MOST_CHANGES_NAMED, &changes) {
            named if named.is_empty() => "no verdict or outcome changed".into(),
            named => format!("{verdicts} and {outcomes} changed: {named}"),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.setting.is_empty() {
            write!(f, "{} ", self.setting)?;
        }
        if let Some((condition, run)) = &self.run {
            write!(f, "{condition} run {run} ")?;
        }
        write!(f, "{} {} → {}", self.subject, self.from, self.to)
    }
}

/// How scoring with this build and the files of `scoring` differs from what was registered.
fn differences(registered: &Design, scoring: &Design) -> Vec<String> {
    let mut found = Vec::new();
    let rubrics = registered.settings.iter().zip(&scoring.settings);
    let rubrics = rubrics.map(|(old, new)| (&old.task.rubric, &new.task.rubric));
    let changed = rubrics.filter(|(old, new)| old != new).collect_vec();
    if !changed.is_empty() {
        let parts = changed
            .iter()
            .flat_map(|(old, new)| changed_parts(old, new));
        found.push(naming("rubric", parts));
    }
    let (old, new) = (&registered.matrix.criteria, &scoring.matrix.criteria);
    if old != new {
        found.push(naming(
            "matrix",
            unshared(old, new).map(|criterion| criterion.id.clone()),
        ));
    }
    if registered.vocabulary["lexicon"] != scoring.vocabulary["lexicon"] {
        found.push("lexicon changed".into());
    }
    if registered.vocabulary["catalog"] != scoring.vocabulary["catalog"] {
        found.push("catalog changed".into());
    }
    if registered.measures != scoring.measures {
        found.push("measures changed".into());
    }
    if registered.scorer_version != patterns::VERSION {
        found.push(format!(
            "scorer version {} became {}",
            registered.scorer_version,
            patterns::VERSION
        ));
    }
    found
}

fn changed_parts(old: &Rubric, new: &Rubric) -> Vec<String> {
    let rules = unshared(&old.rules, &new.rules).map(|rule| rule.id.clone());
    rules
        .chain((old.words != new.words).then(|| "words".into()))
        .collect()
}

fn unshared<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = &'a T> {
    let only_old = old.iter().filter(|item| !new.contains(item));
    only_old.chain(new.iter().filter(|item| !old.contains(item)))
}

fn naming(file: &str, parts: impl Iterator<Item = String>) -> String {
    match parts.unique().collect_vec().as_slice() {
        [] => format!("{file} reordered"),
        parts => format!("{file} changed: {}", words::list_up_to(MOST_NAMED, parts)),
    }
}
