//! What a constraint can be about, and the words by which its rule is graded.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::bank::{Theme, slug};
use crate::design::{Limit, Rule, Scope, ScopeTest, Wording};
use crate::scorer::patterns::Catalog;

/// Something that a company can have a rule about.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// Its name in the final prompt and in labels, which must not hint at a value.
    pub about: String,
    /// The section that it belongs in.
    pub theme: String,
    /// The rule as a clause, with `{value}` in it.
    pub says: String,
    /// A sentence that gives the reason for the rule.
    pub why: String,
    /// A clause that tells what once went wrong without it.
    pub trouble: String,
    pub values: Values,
    /// How the final prompt lists it, where its name and unit leave the answer's form open.
    pub asked: Option<String>,
    /// Other words for its names, as in a rubric.
    #[serde(default)]
    pub aliases: BTreeMap<String, Vec<String>>,
    /// Patterns that break the rule only where the words inside its scope tie them to the topic:
    /// a product with several uses, or a word in place of a figure, such as "yearly".
    #[serde(default)]
    pub stand_ins: Vec<String>,
    /// Words that tell this topic from a neighbouring one, as in a rubric.
    #[serde(default)]
    pub scope: Scope,
}

/// What a topic's value is drawn from: three or more, the popular one first.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected `names` with their `category`, or `figures` with their `unit` and `subject`"
)]
pub enum Values {
    Names {
        names: Vec<String>,
        /// The catalog's category, whose other choices are violations. A decoy has none.
        category: Option<String>,
        /// Choices of the category that are used beside any of the names, and so are no violation.
        #[serde(default)]
        allow: Vec<String>,
        /// Rivals that the category lacks.
        #[serde(default)]
        forbid: Vec<String>,
    },
    Figures {
        figures: Vec<u32>,
        unit: String,
        /// Other words for a unit that counts things, such as "items" for "rows".
        #[serde(default)]
        other_units: Vec<String>,
        /// Words that say what the figure measures. A decoy has none.
        #[serde(default)]
        subject: Vec<String>,
    },
}

impl Topic {
    /// The same in every task, so that results can be compared topic by topic.
    pub fn id(&self) -> String {
        slug(&self.about)
    }

    /// The values as a text gives them.
    pub fn spelt_values(&self) -> Vec<String> {
        match &self.values {
            Values::Names { names, .. } => names.clone(),
            Values::Figures { figures, unit, .. } => figures
                .iter()
                .map(|figure| format!("{figure} {unit}"))
                .collect(),
        }
    }

    /// The keys of a rule that tell the pattern scorer to look for this value.
    pub fn pattern_rule(&self, value: &str) -> Rule {
        let mut rule = Rule {
            aliases: self.aliases.clone(),
            scope: self.scope.clone(),
            ..Rule::default()
        };
        match &self.values {
            Values::Names {
                category,
                allow,
                forbid,
                ..
            } => {
                rule.require = vec![value.to_owned()];
                rule.category = category.clone();
                rule.allow = allow.clone();
                // A rival's aliases count only if the rule forbids it by name.
                let rivals = self.aliases.keys().chain(forbid);
                rule.forbid = rivals.filter(|name| *name != value).cloned().collect();
            }
            Values::Figures {
                figures,
                unit,
                other_units,
                subject,
            } => {
                let index = self.spelt_values().iter().position(|spelt| spelt == value);
                let figure = index.map(|index| f64::from(figures[index]).into());
                // The figure is pinned, because a bound would be met by any cautious guess.
                rule.limit = Some(Limit {
                    min: figure,
                    max: figure,
                    unit: Some([unit].into_iter().chain(other_units).join("|")),
                    subject: subject.clone(),
                    ..Limit::default()
                });
                // An outside word then counts only if it is nearer to a figure than the subject is.
                rule.scope
                    .inside
                    .extend(subject.iter().map(|words| inflected(words)));
            }
        }
        if !self.stand_ins.is_empty() {
            rule.violated.push(Wording {
                say: self.stand_ins.clone(),
                near: rule.scope.inside.clone(),
                scope: ScopeTest::Stated,
                ..Wording::default()
            });
        }
        rule
    }

    /// A topic that is graded is also checked against the catalog.
    pub fn check(
        &self,
        themes: &IndexMap<String, Theme>,
        graded_by: Option<&Catalog>,
    ) -> Result<()> {
        ensure!(
            themes.contains_key(&self.theme),
            "there is no theme `{}`; use one of: {}",
            self.theme,
            themes.keys().join(", ")
        );
        ensure!(
            self.says.contains("{value}"),
            "`says` needs `{{value}}` in it"
        );
        let values = self.spelt_values();
        ensure!(
            values.len() >= 3 && values.iter().all_unique(),
            "give three or more different values: the rule's, an earlier one and a red herring"
        );
        match (&self.values, graded_by) {
            (
                Values::Names {
                    names, category, ..
                },
                Some(catalog),
            ) => {
                let category = category.as_ref().context("add its `category`")?;
                let choices = catalog.categories.get(category);
                let choices =
                    choices.with_context(|| format!("the catalog has no `{category}`"))?;
                let known = choices
                    .iter()
                    .flat_map(|choice| choice.names())
                    .collect_vec();
                match names.iter().find(|name| !known.contains(&name.as_str())) {
                    Some(name) => bail!("the catalog has no `{name}` under `{category}`"),
                    None => Ok(()),
                }
            }
            (Values::Figures { subject, .. }, Some(_)) if subject.is_empty() => {
                bail!("add its `subject`")
            }
            _ => Ok(()),
        }
    }
}

/// A pattern for these words with any regular endings.
fn inflected(words: &str) -> String {
    slug(words)
        .split('_')
        .map(|word| format!("{word}~"))
        .join(" ")
}
