//! The catalog, indexed.

use anyhow::{Context, Result, bail};
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::scorer::patterns::Catalog;
use crate::text::{Pattern, Word, tokens_of};

/// A choice, by its place in the catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChoiceId {
    pub category: u32,
    pub index: u32,
}

#[derive(Debug, Default)]
pub struct Names {
    /// Each category's name, and how many choices it has.
    categories: IndexMap<String, u32>,
    by_words: FxHashMap<Vec<Word>, ChoiceId>,
    /// The names that are marked with `=`.
    ordinary_words: FxHashSet<Word>,
    /// By category, patterns for what its choices deal with.
    roles: FxHashMap<String, Vec<String>>,
}

fn words_of(name: &str) -> Vec<Word> {
    let tokens = tokens_of(name.trim_start_matches('='));
    tokens.iter().map(|token| token.word).collect()
}

impl Names {
    pub(super) fn new(
        catalog: &Catalog,
        mut add: impl FnMut(&Pattern, ChoiceId) -> Result<()>,
    ) -> Result<Self> {
        let mut names = Self::default();
        for (category, (title, choices)) in (0..).zip(&catalog.categories) {
            (names.categories).insert(title.to_lowercase(), choices.len() as u32);
            for (index, choice) in (0..).zip(choices) {
                let id = ChoiceId { category, index };
                for name in choice.spellings() {
                    names
                        .ordinary_words
                        .extend(name.strip_prefix('=').map(Word::of));
                    let earlier = names.by_words.insert(words_of(name), id);
                    if earlier.is_some_and(|other| other != id) {
                        bail!("`{title}`: `{name}` is also the name of an earlier choice");
                    }
                    add(&Pattern::name(name), id)
                        .with_context(|| format!("`{title}`: `{name}`"))?;
                }
            }
        }
        for (title, roles) in &catalog.roles {
            names.roles.insert(title.to_lowercase(), roles.clone());
        }
        Ok(names)
    }

    pub(super) fn is_ordinary_word(&self, word: Word) -> bool {
        self.ordinary_words.contains(&word)
    }

    pub fn roles(&self, category: &str) -> &[String] {
        let roles = self.roles.get(&category.trim().to_lowercase());
        roles.map_or(&[], Vec::as_slice)
    }

    /// The choice that has this name or alias.
    pub fn choice(&self, name: &str) -> Option<ChoiceId> {
        self.by_words.get(&words_of(name)).copied()
    }

    /// The choices of the category that has this name.
    pub fn category(&self, name: &str) -> Option<impl Iterator<Item = ChoiceId> + use<>> {
        let (category, _, &count) = self.categories.get_full(&name.trim().to_lowercase())?;
        let category = category as u32;
        Some((0..count).map(move |index| ChoiceId { category, index }))
    }

    pub fn nearest_category(&self, name: &str) -> Option<&String> {
        let likeness = |category: &&String| (strsim::sorensen_dice(category, name) * 1e3) as u32;
        self.categories.keys().max_by_key(likeness)
    }
}
