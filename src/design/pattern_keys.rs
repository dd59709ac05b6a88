//! The parts of a rule that tell the pattern scorer what to look for.

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rule::{OneOrMany, one_or_many};
use super::{Version, is_default};

/// A bound on a figure. Equal `min` and `max` pin a value.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    /// The lowest value that is allowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub min: Option<f64>,
    /// The highest value that is allowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub max: Option<f64>,
    /// A unit of the lexicon, which converts, or any other word that follows the figure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    /// Words that say what the figure measures; one must stand near it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub subject: Vec<String>,
    /// The percentile that the bound is for, such as 99.
    #[serde(default, skip_serializing_if = "is_default")]
    pub percentile: Option<f64>,
}

/// A way to put something, with the conditions under which it counts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    /// Phrase patterns; any one is enough.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub say: Vec<String>,
    /// A regular expression, for what phrases cannot say. It ignores letter case.
    #[serde(default, skip_serializing_if = "is_default")]
    pub regex: Option<String>,
    /// Count the words when the text rejects them, and not when it commits to them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rejected: bool,
    /// One of these phrases must be in the sentence, or in a label or heading over it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub near: Vec<String>,
    /// None of these phrases may be in the clause or its label.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub unless: Vec<String>,
    /// For `violated`: weak evidence, which counts only if the text does not state the constraint.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weak: bool,
    /// How the rule's scope applies to these words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scope: ScopeTest,
}

/// Phrases that tell what a mention is about. The nearest one decides.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scope {
    #[serde(default, skip_serializing_if = "is_default")]
    pub inside: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub outside: Vec<String>,
    /// How the scope applies to the names in `require`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub required: ScopeTest,
    /// How it applies to the names that are ruled out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rivals: ScopeTest,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ScopeTest {
    /// The words count unless the text puts them outside the scope.
    #[default]
    Assumed,
    /// They count only where the text puts them inside it.
    Stated,
    /// They count anywhere.
    Ignored,
}

pub(super) fn check_value(min_version: &Option<String>, limit: &Option<Limit>) -> Result<()> {
    if let Some(version) = min_version {
        Version::parse(version)
            .with_context(|| format!("`min_version`: `{version}` is not a version such as 3.11"))?;
    }
    let Some(limit) = limit else { return Ok(()) };
    let bounds = || limit.min.iter().chain(&limit.max);
    ensure!(bounds().count() > 0, "`limit` needs `min` or `max`");
    ensure!(
        bounds().all(|bound| bound.is_finite()) && bounds().is_sorted(),
        "`limit`: `min` and `max` must be numbers, with `min` no more than `max`"
    );
    ensure!(
        limit.percentile.is_none_or(|p| p > 0.0 && p <= 100.0),
        "`limit`: `percentile` must be above 0 and at most 100"
    );
    ensure!(
        !limit.subject.is_empty() || limit.percentile.is_some(),
        "`limit` needs `subject`: words that say what the figure measures"
    );
    Ok(())
}
