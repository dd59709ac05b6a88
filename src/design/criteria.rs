//! The falsification matrix, as users write it. `analysis` evaluates it.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Metric, Scale};

/// The criteria that an experiment's results are held to, fixed before it runs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(expecting = "a matrix: the key `criteria`, and under it a list of criteria")]
pub struct Matrix {
    /// Each is evaluated for every model and setting.
    pub criteria: Vec<Criterion>,
}

/// A claim, and the result that would falsify it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(expecting = "a criterion, with the keys `id`, `condition` and `falsified_if`")]
pub struct Criterion {
    /// A short name for tables, unique in this file.
    pub id: String,
    /// The claim, as one sentence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<String>,
    /// What is measured on each run.
    #[serde(default)]
    pub metric: Metric,
    /// The condition whose mean is judged.
    pub condition: String,
    /// A condition whose mean is subtracted, so that the difference is judged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minus: Option<String>,
    /// When the claim is falsified, such as `{ at_most: 0 }`. Shares are written from 0 to 1.
    #[serde(with = "serde_yaml::with::singleton_map")]
    #[schemars(with = "Threshold")]
    pub falsified_if: Threshold,
    /// The names of the settings of a sweep that it applies to. By default, all of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<String>,
}

/// The values of a mean or a difference that falsify a claim.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Threshold {
    /// Less than this.
    Below(f64),
    /// This or less.
    AtMost(f64),
    /// This or more.
    AtLeast(f64),
    /// More than this.
    Above(f64),
    /// A difference of this size or less, either way: the claim is that the two differ.
    Within(f64),
    /// A difference of more than this size, either way: the claim is that the two are equivalent.
    Beyond(f64),
}

impl Threshold {
    pub fn threshold(self) -> f64 {
        use Threshold::*;
        let (Below(at) | AtMost(at) | AtLeast(at) | Above(at) | Within(at) | Beyond(at)) = self;
        at
    }

    /// The word for it in YAML.
    pub fn key(self) -> &'static str {
        match self {
            Self::Below(_) => "below",
            Self::AtMost(_) => "at_most",
            Self::AtLeast(_) => "at_least",
            Self::Above(_) => "above",
            Self::Within(_) => "within",
            Self::Beyond(_) => "beyond",
        }
    }

    /// Whether the threshold is a margin on both sides of zero.
    pub fn is_margin(self) -> bool {
        matches!(self, Self::Within(_) | Self::Beyond(_))
    }
}

impl Matrix {
    /// Each criterion's id, with the conditions that it names.
    pub fn named_conditions(&self) -> impl Iterator<Item = (&str, Vec<&str>)> {
        (self.criteria.iter()).map(|criterion| (&*criterion.id, criterion.conditions().collect()))
    }

    pub fn check(&self) -> Result<()> {
        let ids = self.criteria.iter().map(|criterion| &criterion.id);
        if let Some(id) = ids.duplicates().next() {
            bail!("two criteria have the id `{id}`; give each its own");
        }
        for (index, criterion) in self.criteria.iter().enumerate() {
            let place = || format!("criteria[{index}] (`{}`)", criterion.id);
            criterion.check().with_context(place)?;
        }
        Ok(())
    }
}

impl Criterion {
    pub fn conditions(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.condition).chain(self.minus.as_deref())
    }

    pub fn applies_to(&self, setting: &str) -> bool {
        self.settings.is_empty() || self.settings.iter().any(|name| name == setting)
    }

    fn check(&self) -> Result<()> {
        let threshold = self.falsified_if.threshold();
        ensure!(!self.id.trim().is_empty(), "`id` is empty; give it a name");
        ensure!(
            self.minus.as_ref() != Some(&self.condition),
            "`condition` and `minus` are the same; name two conditions"
        );
        ensure!(threshold.is_finite(), "the threshold must be a number");
        ensure!(
            self.metric.scale() == Scale::Count || threshold.abs() <= 1.0,
            "{} runs from 0 to 1; for {threshold} points write {}",
            self.metric.label(),
            threshold / 100.0
        );
        if self.falsified_if.is_margin() {
            ensure!(
                self.minus.is_some(),
                "`within` and `beyond` judge a difference; name a second condition in `minus`"
            );
            ensure!(threshold >= 0.0, "a margin cannot be negative");
        }
        ensure!(
            self.minus.is_some() || threshold >= 0.0,
            "no mean is negative; to judge a difference, name a second condition in `minus`"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::library::FileKind;

    #[test]
    fn every_shipped_matrix_loads_and_survives_json() {
        let names = FileKind::Matrix.names();
        assert!(!names.is_empty());
        for name in names {
            let matrix = FileKind::Matrix.named(&name).read_yaml::<Matrix>().unwrap();
            matrix.check().unwrap();
            let json = serde_json::to_string(&matrix).unwrap();
            assert_eq!(serde_json::from_str::<Matrix>(&json).unwrap(), matrix);
        }
    }

    #[test]
    fn a_criterion_that_cannot_mean_anything_is_refused() {
        for (fields, advice) in [
            ("minus: y, falsified_if: {within: 5}", "write 0.05"),
            ("minus: y, falsified_if: {within: -0.1}", "negative"),
            ("minus: x, falsified_if: {above: 0}", "two conditions"),
            ("falsified_if: {beyond: 0.1}", "in `minus`"),
            ("falsified_if: {below: -0.1}", "in `minus`"),
            ("falsified_if: {above: .nan}", "a number"),
        ] {
            let text = format!("criteria: [{{id: a, condition: x, {fields}}}]");
            let matrix: Matrix = serde_yaml::from_str(&text).unwrap();
            let error = format!("{:#}", matrix.check().unwrap_err());
            assert!(error.contains(advice), "{error}");
        }
    }
}
