//! The clause reader: it knows English and Markdown, and nothing of rules.
//!
//! [`Reader::read`] gives a [`Reading`]. Find phrases in it with a [`Matcher`], then ask it for the
//! [`Attitude`] of the text to each span.

mod cue;
mod frame;
mod list;
mod misgiving;
mod names;
mod options;
mod predicate;
mod prohibition;
mod reach;
mod reading;
mod stance;
mod table;
mod tense;
mod usage;
mod value;

use anyhow::{Context, Result};

pub use cue::{Cue, Cues};
pub use names::{ChoiceId, Names};
pub use reading::Reading;
pub use stance::Attitude;

use super::Vocabulary;
use crate::text::{
    Block, Case, Document, Kind, Matcher, Pattern, Sentence, Span, Units, WordLists,
};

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
    Cue(Cue),
    Name(ChoiceId),
    Homonym,
    Maker,
}

impl Reader {
    pub(super) fn new(Vocabulary { lexicon, catalog }: &Vocabulary) -> Result<Self> {
        let mut phrases = Matcher::default();
        for (&cue, patterns) in &lexicon.cues {
            let added = phrases.add_all(patterns, &lexicon.words, Known::Cue(cue));
            added.with_context(|| {
                let key = serde_yaml::to_string(&cue).unwrap_or_default();
                format!("{}: cues.{}", Vocabulary::LEXICON, key.trim())
            })?;
        }
        for (key, patterns, known) in [
            ("homonyms", &catalog.homonyms, Known::Homonym),
            ("makers", &catalog.makers, Known::Maker),
        ] {
            let added = phrases.add_all(patterns, &lexicon.words, known);
            added.with_context(|| format!("{}: {key}", Vocabulary::CATALOG))?;
        }
        let add_name = |name: &Pattern, id| phrases.add(name, &lexicon.words, Known::Name(id));
        Ok(Self {
            names: Names::new(catalog, add_name).context(Vocabulary::CATALOG)?,
            units: Units::new(&lexicon.units, &lexicon.words).context(Vocabulary::LEXICON)?,
            words: lexicon.words.clone(),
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
