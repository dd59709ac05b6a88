//! The parts of a rule that tell the pattern scorer what to look for.

use std::fmt;
use std::mem::discriminant;

use anyhow::{Context, Result, ensure};
use jiff::civil::{Date, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::rule::{OneOrMany, one_or_many};
use super::{Version, is_default};

/// A bound on a figure. Equal `min` and `max` pin a value.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    /// The lowest value that is allowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub min: Option<LimitValue>,
    /// The highest value that is allowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub max: Option<LimitValue>,
    /// A unit of the lexicon, which converts, or any other word that follows the figure.
    /// Several such words have `|` between them.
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

/// A number, a date such as `2027-06-06`, or a time of day such as `"22:00"`.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum LimitValue {
    Number(f64),
    Date(#[schemars(with = "String")] Date),
    Time(#[schemars(with = "String")] Time),
}

impl LimitValue {
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

impl From<f64> for LimitValue {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

/// A visitor and not an untagged enum, whose errors would lose their place in the file.
impl<'de> Deserialize<'de> for LimitValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Values;
        impl de::Visitor<'_> for Values {
            type Value = LimitValue;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a number, a date such as 2027-06-06, or a time such as \"09:30\"")
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<LimitValue, E> {
                Ok(number.into())
            }

            fn visit_i64<E: de::Error>(self, number: i64) -> Result<LimitValue, E> {
                self.visit_f64(number as f64)
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<LimitValue, E> {
                self.visit_f64(number as f64)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<LimitValue, E> {
                // The parsers also take "20270606" and "22", which are more likely numbers in quotes.
                let value = match (text.contains('-'), text.contains(':')) {
                    (true, false) => text.parse().ok().map(LimitValue::Date),
                    (false, true) => format!("{text:0>5}").parse().ok().map(LimitValue::Time),
                    _ => None,
                };
                value.ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
            }
        }
        deserializer.deserialize_any(Values)
    }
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
    let is_in_order = match (limit.min, limit.max) {
        // A span of the day may run over midnight.
        (Some(LimitValue::Time(_)), Some(LimitValue::Time(_))) => true,
        (Some(min), Some(max)) => discriminant(&min) == discriminant(&max) && min <= max,
        _ => true,
    };
    ensure!(
        is_in_order && bounds().all(|bound| bound.number().is_none_or(f64::is_finite)),
        "`limit`: `min` and `max` must be numbers, dates or times, both of one kind, with `min` no more than `max`"
    );
    ensure!(
        bounds().all(|bound| bound.number().is_some())
            || (limit.unit.is_none() && limit.percentile.is_none()),
        "`limit`: a date or a time takes no `unit` and no `percentile`"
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
