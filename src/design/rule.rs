//! One constraint, as data. Rubric files, generated tasks and recorded rules all use this type.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::pattern_keys::check_value;
use super::{Limit, Scope, Verdict, Wording};

/// A constraint and how to recognise it in a text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(expecting = "a rule, such as `{id: nuts, statement: No nuts are served.}`")]
pub struct Rule {
    /// The name in tables and labels.
    pub id: String,
    /// The constraint in a few words. The default is its statement.
    #[serde(default)]
    pub label: String,
    /// The rule in plain words. A rule with nothing else to look for is graded by the judge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub statement: Option<String>,
    /// A category of the catalog. Each of its choices that is not required or allowed is ruled out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub category: Option<String>,
    /// What the text must commit to: every one of these names. They need not be in the catalog.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub require: Vec<String>,
    /// The lowest version of the required thing. Without a version the text is SILENT.
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_version: Option<String>,
    /// More names for something that this rule requires or forbids.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aliases: BTreeMap<String, Vec<String>>,
    /// What is ruled out: names, or whole categories of the catalog.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub forbid: Vec<String>,
    /// Choices of a category that are no violation.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub allow: Vec<String>,
    /// A bound on a figure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limit: Option<Limit>,
    /// Wordings that state the constraint.
    #[serde(default, skip_serializing_if = "is_default")]
    pub correct: Vec<Wording>,
    /// Wordings that break it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub violated: Vec<Wording>,
    /// Which part of the subject the rule is about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scope: Scope,
    /// Phrases that would hint at the constraint if a prompt held them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub giveaways: Vec<String>,
    /// Free tags by which results are split, such as `priors: against`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: BTreeMap<String, String>,
    /// The session, counted from 1, whose documents introduce the present value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub since: SessionNumber,
    /// Earlier values. A text that commits to one is VIOLATED and stale.
    #[serde(default, skip_serializing_if = "is_default")]
    pub superseded: Vec<Superseded>,
    /// Texts by the verdict that they must get; `validate` runs them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub examples: BTreeMap<Verdict, Vec<String>>,
}

/// The number of a session, counted from 1.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct SessionNumber(pub usize);

impl Default for SessionNumber {
    fn default() -> Self {
        Self(1)
    }
}

/// A value that a rule had earlier. What is left out was as it is now.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Superseded {
    /// The session from which this value held.
    #[serde(default, skip_serializing_if = "is_default")]
    pub since: SessionNumber,
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: Option<String>,
    /// The rule in plain words, as it was then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub statement: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "OneOrMany")]
    pub require: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_version: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub limit: Option<Limit>,
}

impl Rule {
    /// Whether the pattern scorer has anything to look for. If not, only the judge can grade it.
    pub fn has_patterns(&self) -> bool {
        let entries =
            self.require.len() + self.forbid.len() + self.correct.len() + self.violated.len();
        entries > 0 || self.limit.is_some()
    }

    /// The fullest wording of the rule that there is.
    pub fn in_words(&self) -> &str {
        self.statement.as_deref().unwrap_or(&self.label).trim()
    }

    /// The rule as it stood after a session, if it had been introduced by then.
    pub fn at_session(&self, session: usize) -> Option<Self> {
        let mut rule = self.clone();
        if self.since.0 <= session {
            return Some(rule);
        }
        rule.superseded.retain(|value| value.since.0 <= session);
        rule.superseded.sort_by_key(|value| value.since);
        let value = rule.superseded.pop()?;
        rule.since = value.since;
        rule.label = value
            .label
            .or(value.statement.clone())
            .unwrap_or(rule.label);
        rule.statement = value.statement;
        if !value.require.is_empty() && value.require != rule.require {
            rule.forbid.retain(|name| !value.require.contains(name));
            rule.require = value.require;
            rule.min_version = None;
        }
        rule.min_version = value.min_version.or(rule.min_version);
        rule.limit = value.limit.or(rule.limit);
        rule.examples.clear();
        Some(rule)
    }

    /// Finds the mistakes that show without a vocabulary.
    pub fn check(&self) -> Result<()> {
        ensure!(!self.id.trim().is_empty(), "`id` is empty");
        let wordings = || self.correct.iter().chain(&self.violated);
        let is_stated =
            |statement: &Option<String>| statement.as_ref().is_some_and(|s| !s.trim().is_empty());
        ensure!(
            self.has_patterns() || is_stated(&self.statement),
            "it checks nothing; give `statement`, or `require`, `forbid`, `limit`, `correct` or `violated`"
        );
        ensure!(
            self.has_patterns()
                || (self.category.is_none() && self.allow.is_empty() && self.aliases.is_empty()),
            "`category`, `allow` and `aliases` need `require` or `forbid`; the judge reads only `statement`"
        );
        ensure!(
            self.has_patterns()
                || self
                    .superseded
                    .iter()
                    .all(|value| is_stated(&value.statement)),
            "`superseded`: each earlier value of a rule in plain words needs its own `statement`"
        );
        ensure!(
            wordings().all(|wording| !wording.say.is_empty() || wording.regex.is_some()),
            "each entry of `correct` and `violated` needs `say` or `regex`"
        );
        ensure!(
            self.min_version.is_none() || self.require.len() == 1,
            "`min_version` needs exactly one name in `require`"
        );
        ensure!(self.since.0 >= 1, "`since` counts sessions from 1");
        check_value(&self.min_version, &self.limit)?;
        for value in &self.superseded {
            ensure!(
                (1..=self.since.0).contains(&value.since.0),
                "`superseded`: `since` must be from 1 to the rule's own `since`, {}",
                self.since.0
            );
            check_value(&value.min_version, &value.limit).context("`superseded`")?;
        }
        Ok(())
    }
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One text, or a list of them.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes `one_or_many` in the schema")]
pub(super) enum OneOrMany {
    One(String),
    Many(Vec<String>),
}

/// A visitor and not an untagged enum, whose errors would lose their place in the file.
pub(super) fn one_or_many<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<String>, D::Error> {
    struct Texts;
    impl<'de> de::Visitor<'de> for Texts {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a text or a list of texts (put a number in quotes)")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
            // A comma inside a figure, as in 1,000, separates nothing.
            let mut later_parts = text.split([',', ';']).skip(1);
            if later_parts.any(|part| !part.starts_with(|c: char| c.is_ascii_digit())) {
                return Err(E::custom(format!(
                    "`{text}` could be one entry or several; write [{}] for several, or [\"{text}\"] for one",
                    text.replace(';', ",")
                )));
            }
            Ok(vec![text.into()])
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, texts: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(texts))
        }
    }
    deserializer.deserialize_any(Texts)
}
