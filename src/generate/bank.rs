//! The generator's words, as they are stored under `generator/`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use indexmap::IndexMap;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::fact::{REVISION, WAYS_TO_HIDE};
use super::topic::Topic;
use crate::scorer::patterns::Catalog;
use crate::util::library::Source;

pub struct Bank {
    /// What constraints are about.
    pub topics: Vec<Topic>,
    /// More topics for decoys, which are never constraints.
    pub decoys: Vec<Topic>,
    pub themes: IndexMap<String, Theme>,
    pub decks: BTreeMap<String, Deck>,
    /// Each gives the slots that stay the same throughout a task.
    pub companies: Vec<BTreeMap<String, String>>,
    pub prompts: Prompts,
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

/// What the model is asked, and the frames of statements and oracle notes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prompts {
    pub system: String,
    pub read: String,
    pub update: String,
    pub draft: String,
    pub finalise: String,
    pub figure_topic: String,
    pub name_statement: String,
    pub figure_statement: String,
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
        check_reach(&decks).with_context(|| frames.to_string())?;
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

/// Without its reach, a decoy would read as a rule for the product.
fn check_reach(decks: &BTreeMap<String, Deck>) -> Result<()> {
    let names = WAYS_TO_HIDE.into_iter().chain([REVISION]);
    let mut frames = names
        .filter_map(|name| decks.get(name))
        .flat_map(|deck| &deck.0);
    match frames.find(|frame| !frame.to_lowercase().contains("{reach}")) {
        Some(frame) => bail!("add `{{reach}}`, which says what system the rule binds, to: {frame}"),
        None => Ok(()),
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
