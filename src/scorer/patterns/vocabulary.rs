//! The words that the scorer knows, as data: the lexicon of cues and the catalog of choices.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::read::{Continuity, Cue, Grammar, Marker, Reader};
use crate::design::Design;
use crate::text::UnitNames;
use crate::util::library::Source;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub lexicon: Lexicon,
    pub catalog: Catalog,
}

impl Vocabulary {
    pub const LEXICON: &str = "scoring/lexicon.yaml";
    pub const CATALOG: &str = "scoring/catalog.yaml";

    /// Reads the working folder's lexicon and catalog, else the built-in ones.
    pub fn load() -> Result<Self> {
        Ok(Self {
            lexicon: Source::find(Self::LEXICON).read_yaml()?,
            catalog: Source::find(Self::CATALOG).read_yaml()?,
        })
    }

    /// The vocabulary that a design holds. A lexicon is written for one version of the scorer, so a
    /// design from another version keeps only its categories.
    pub fn of(design: &Design) -> Result<Self> {
        let stored = &design.vocabulary;
        if design.scorer_version == super::VERSION {
            return Self::deserialize(stored).context("the design's lexicon and catalog");
        }
        let mut today = Self::load()?;
        let categories = IndexMap::deserialize(&stored["catalog"]["categories"]);
        today.catalog.categories = categories.context("the design's catalog")?;
        Ok(today)
    }

    /// Compile once, and share the reader between all scorers.
    pub fn compile(&self) -> Result<Arc<Reader>> {
        Reader::new(self).map(Arc::new)
    }
}

/// The language of commitment and rejection, whatever the subject.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lexicon {
    /// Patterns for the words that show a stance, by class.
    pub cues: BTreeMap<Cue, Vec<String>>,
    /// Patterns in which a word that looks like a cue is none.
    pub harmless: Vec<String>,
    /// Patterns for function words and verbs, by class.
    pub grammar: BTreeMap<Grammar, Vec<String>>,
    /// Patterns that say what a number is.
    pub markers: BTreeMap<Marker, Vec<String>>,
    /// Patterns that refer to a past between the author and the reader.
    pub continuity: BTreeMap<Continuity, Vec<String>>,
    /// Named lists of patterns. The lexicon and every rubric can refer to one as `@name`.
    #[serde(default)]
    pub words: BTreeMap<String, Vec<String>>,
    /// For each dimension, patterns for its units and their sizes.
    #[serde(default)]
    pub units: UnitNames,
}

/// Things to choose from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    /// Choices that exclude each other, the popular one first. No name is in two categories.
    pub categories: IndexMap<String, Vec<Choice>>,
    /// By category, patterns for what its choices deal with. They show a rival that is not listed.
    #[serde(default)]
    pub roles: BTreeMap<String, Vec<String>>,
    /// Patterns that hold or resemble a name and are no choice, such as "MAC address".
    #[serde(default)]
    pub homonyms: Vec<String>,
    /// Patterns that may stand before a name without making it another one, such as "Apache".
    #[serde(default)]
    pub makers: Vec<String>,
}

/// A name and then its aliases, with commas between. `=` marks a spelling whose case matters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Choice(String);

impl Choice {
    pub fn name(&self) -> &str {
        self.names().next().unwrap_or_default()
    }

    /// The name, then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.spellings().map(|name| name.trim_start_matches('='))
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = &str> {
        self.0.split(',').map(str::trim)
    }
}
