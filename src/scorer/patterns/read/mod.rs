//! Tags the words of a text with the lexicon's classes and the catalog's names, and finds its verbs
//! and clauses. It knows nothing of rules.

mod grammar;
mod names;
mod reading;
mod tag;
mod verbs;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Serialize;

pub use names::{ChoiceId, Names};
pub use reading::Reading;
pub use tag::{Continuity, Cue, Grammar, Marker, Tags};

use super::Vocabulary;
use crate::text::{Document, Matcher, Pattern, Units, WordLists};

/// The compiled vocabulary.
#[derive(Debug)]
pub struct Reader {
    phrases: Matcher<Known>,
    pub names: Names,
    pub units: Units,
    /// The lexicon's lists, for patterns that others compile.
    pub words: WordLists,
}

/// What a phrase of the vocabulary is.
#[derive(Debug, Clone, Copy)]
enum Known {
    Class(Tags),
    Harmless,
    Continuity(Continuity),
    Name(ChoiceId),
    Homonym,
    Maker,
}

impl Reader {
    pub(super) fn new(Vocabulary { lexicon, catalog }: &Vocabulary) -> Result<Self> {
        let mut phrases = Matcher::default();
        let words = &lexicon.words;
        add_classes(&mut phrases, "cues", &lexicon.cues, words, |class| {
            Known::Class(class.into())
        })?;
        add_classes(&mut phrases, "grammar", &lexicon.grammar, words, |class| {
            Known::Class(class.into())
        })?;
        add_classes(&mut phrases, "markers", &lexicon.markers, words, |class| {
            Known::Class(class.into())
        })?;
        add_classes(
            &mut phrases,
            "continuity",
            &lexicon.continuity,
            words,
            Known::Continuity,
        )?;
        for (file, key, patterns, known) in [
            (
                Vocabulary::LEXICON,
                "harmless",
                &lexicon.harmless,
                Known::Harmless,
            ),
            (
                Vocabulary::CATALOG,
                "homonyms",
                &catalog.homonyms,
                Known::Homonym,
            ),
            (Vocabulary::CATALOG, "makers", &catalog.makers, Known::Maker),
        ] {
            let added = phrases.add_all(patterns, words, known);
            added.with_context(|| format!("{file}: {key}"))?;
        }
        let add_name = |name: &Pattern, id| phrases.add(name, words, Known::Name(id));
        Ok(Self {
            names: Names::new(catalog, add_name).context(Vocabulary::CATALOG)?,
            units: Units::new(&lexicon.units, words).context(Vocabulary::LEXICON)?,
            words: words.clone(),
            phrases,
        })
    }

    /// Reads Markdown or plain prose.
    pub fn read<'a>(&self, text: &'a str) -> Reading<'a> {
        Reading::new(self, Document::of_markdown(text))
    }

    /// Reads source code or configuration, line by line.
    pub fn read_code<'a>(&self, text: &'a str) -> Reading<'a> {
        Reading::new(self, Document::of_lines(text))
    }
}

fn add_classes<T: Copy + Serialize>(
    phrases: &mut Matcher<Known>,
    section: &str,
    classes: &BTreeMap<T, Vec<String>>,
    words: &WordLists,
    known: impl Fn(T) -> Known,
) -> Result<()> {
    classes.iter().try_for_each(|(&class, patterns)| {
        let added = phrases.add_all(patterns, words, known(class));
        added.with_context(|| {
            let key = serde_yaml::to_string(&class).unwrap_or_default();
            format!("{}: {section}.{}", Vocabulary::LEXICON, key.trim())
        })
    })
}
