//! scoring/guard.yaml: what the hook knows about files, source and commands.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use crate::scorer::patterns::Vocabulary;
use crate::util::library::Source;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conventions {
    /// Files that are read as Markdown, as glob patterns.
    pub prose: Vec<String>,
    /// Exceptions to `prose`.
    pub not_prose: Vec<String>,
    /// Files through which the guard could be switched off.
    pub protected: Vec<String>,
    /// Programs that look for a value and do not set it.
    pub searches: Vec<String>,
    /// Words in the name of a key or variable that lists what is ruled out.
    pub excluding: Vec<String>,
    /// Names that count in source only with a version.
    pub everyday: Vec<String>,
    /// More names for choices of the catalog.
    pub libraries: BTreeMap<String, Vec<String>>,
}

impl Conventions {
    pub fn load() -> Result<Self> {
        Source::find("scoring/guard.yaml").read_yaml()
    }

    /// The scorer's vocabulary, with the libraries that it does not know.
    pub fn vocabulary(&self) -> Result<Vocabulary> {
        let mut vocabulary = Vocabulary::load()?;
        for choice in vocabulary.catalog.categories.values_mut().flatten() {
            for library in self.libraries.get(choice.name()).into_iter().flatten() {
                choice.add_alias(library);
            }
        }
        Ok(vocabulary)
    }
}
