//! The generator's words, as they are stored under `generator/`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::design::Scope;
use crate::scorer::patterns::Catalog;
use crate::util::library::Source;

pub struct Bank {
    /// What constraints are about.
    pub topics: Vec<Topic>,
    /// House rules that have no bearing on the proposal. They are worded as constraints are.
    pub decoys: Vec<Topic>,
    pub themes: IndexMap<String, Theme>,
    pub decks: BTreeMap<String, Deck>,
    /// Each gives the slots that stay the same throughout a task.
    pub companies: Vec<BTreeMap<String, String>>,
    pub prompts: Prompts,
}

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
    },
    Figures {
        figures: Vec<u32>,
        unit: String,
        /// Words that say what the figure measures. A decoy has none.
        #[serde(default)]
        subject: Vec<String>,
    },
}

/// A section of a document, and the filler that can stand in it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// The deck of titles for the documents that hold this section.
    pub titles: String,
    pub heading: String,
    /// Each is used at most once in a task.
    pub paragraphs: Deck,
    /// Lists and tables, which are filled afresh each time.
    pub forms: Vec<String>,
}

/// Templates, one on each line. None is used again until all have been.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(from = "String")]
pub struct Deck(pub Vec<String>);

impl From<String> for Deck {
    fn from(text: String) -> Self {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Self(lines.map(str::to_owned).collect())
    }
}

/// What the model is asked, and the frames of the oracle notes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prompts {
    pub system: String,
    pub read: String,
    pub update: String,
    pub draft: String,
    pub finalise: String,
    pub oracle_full: String,
    pub oracle_short: String,
    pub oracle_names: String,
}

impl Bank {
    pub const FILES: [&str; 8] = [
        "generator/choices.yaml",
        "generator/limits.yaml",
        "generator/decoys.yaml",
        "generator/themes.yaml",
        "generator/frames.yaml",
        "generator/phrases.yaml",
        "generator/companies.yaml",
        "generator/prompts.yaml",
    ];

    pub fn load(catalog: &Catalog) -> Result<Self> {
        let [
            choices,
            limits,
            decoys,
            themes,
            frames,
            phrases,
            companies,
            prompts,
        ] = Self::FILES.map(Source::find);
        let themes: IndexMap<String, Theme> = themes.read_yaml()?;
        let read_topics = |source: &Source, catalog| -> Result<Vec<Topic>> {
            let topics: Vec<Topic> = source.read_yaml()?;
            for topic in &topics {
                let checked = topic.check(&themes, catalog);
                checked.with_context(|| format!("{source}: `{}`", topic.about))?;
            }
            Ok(topics)
        };
        let mut topics = read_topics(&choices, Some(catalog))?;
        topics.extend(read_topics(&limits, Some(catalog))?);
        if let Some(id) = topics.iter().map(Topic::id).duplicates().next() {
            bail!("{choices} and {limits}: two topics are about `{id}`");
        }
        let mut decks: BTreeMap<String, Deck> = frames.read_yaml()?;
        decks.extend(phrases.read_yaml::<BTreeMap<_, _>>()?);
        Ok(Self {
            topics,
            decoys: read_topics(&decoys, None)?,
            themes,
            decks,
            companies: companies.read_yaml()?,
            prompts: prompts.read_yaml()?,
        })
    }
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

    /// A topic that is graded is also checked against the catalog.
    fn check(&self, themes: &IndexMap<String, Theme>, graded_by: Option<&Catalog>) -> Result<()> {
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

/// Lower-case words joined by underscores.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .join("_")
        .to_lowercase()
}
