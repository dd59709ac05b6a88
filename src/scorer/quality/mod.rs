//! Measures of a text that need no rubric: unsupported claims and degeneration.
//!
//! They work on the scorer's reading of the text, so negation means here what it means there.

mod claims;
mod degeneration;
mod settings;

use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

pub use claims::Claim;
pub use degeneration::Degeneration;
pub use settings::{Phrase, QualitySettings, Thresholds};

use crate::scorer::Stance;
use crate::scorer::patterns::Reader;
use crate::scorer::patterns::read::Reading;
use crate::scorer::patterns::stance::negation_before;
use crate::text::{Block, Matcher, Span};

/// How far back, in bytes, an opening quotation mark is looked for. It keeps the time linear.
const QUOTE_REACH: usize = 600;

/// The measures of one text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub unsupported_claims: Vec<Claim>,
    pub degeneration: Degeneration,
}

/// The compiled measures.
#[derive(Debug)]
pub struct QualityScorer {
    reader: Arc<Reader>,
    phrases: Matcher<Phrase>,
    settings: QualitySettings,
}

/// A text with the phrases that were found in it, in order.
struct Marked<'a> {
    reading: &'a Reading<'a>,
    phrases: Vec<(Phrase, Span)>,
}

impl QualityScorer {
    pub fn new(settings: &QualitySettings, reader: &Arc<Reader>) -> Result<Self> {
        settings.thresholds.check().context(QualitySettings::FILE)?;
        let mut words = reader.words.clone();
        words.extend(settings.words.clone());
        let mut phrases = Matcher::default();
        for (&kind, patterns) in &settings.phrases {
            let added = phrases.add_all(patterns, &words, kind);
            added.with_context(|| format!("{}: phrases", QualitySettings::FILE))?;
        }
        Ok(Self {
            reader: reader.clone(),
            phrases,
            settings: settings.clone(),
        })
    }

    /// `given` is what the author had to read. A figure from there is no invention.
    pub fn measure(&self, text: &str, given: &[&str]) -> Quality {
        self.measure_reading(&self.reader.read(text), given)
    }

    pub fn measure_reading(&self, reading: &Reading, given: &[&str]) -> Quality {
        let marked = self.mark(reading);
        Quality {
            unsupported_claims: self.claims(&marked, given),
            degeneration: Degeneration::of(&marked, &self.settings),
        }
    }

    fn mark<'a>(&self, reading: &'a Reading<'a>) -> Marked<'a> {
        let mut phrases = reading.find(&self.phrases);
        phrases.sort_by_key(|(_, span)| (span.start, std::cmp::Reverse(span.end)));
        Marked { reading, phrases }
    }
}

impl Marked<'_> {
    /// The phrases that begin in a span.
    fn within(&self, span: Span) -> impl Iterator<Item = &(Phrase, Span)> {
        let first = (self.phrases).partition_point(|(_, found)| found.start < span.start);
        let rest = self.phrases[first..].iter();
        rest.take_while(move |(_, found)| found.start < span.end)
    }

    fn has(&self, span: Span, kind: Phrase) -> bool {
        self.within(span).any(|(found, _)| *found == kind)
    }

    /// The phrases of some kinds that the author says in their own voice.
    fn said(&self, kinds: &[Phrase]) -> impl Iterator<Item = &(Phrase, Span)> {
        self.phrases.iter().filter(move |(kind, span)| {
            kinds.contains(kind)
                && !self.is_innocent(span)
                && !self.is_quoted(span)
                && !self.is_disowned(*kind, span)
        })
    }

    /// Negated or asked, itself or through the verb that reports it: "we do not say that ...".
    fn is_disowned(&self, kind: Phrase, span: &Span) -> bool {
        let reading = self.reading;
        let before = reading.clause(span).start..span.start;
        let verbs = self
            .within(before)
            .filter(|(kind, _)| *kind == Phrase::Reports);
        verbs.map(|(_, verb)| verb).chain([span]).any(|words| {
            // To "cut 40%" or "avoid $5,000" is to claim the figure, and not to reject it.
            let is_figure = words == span && claims::FIGURES.contains(&kind);
            let attitude = reading.attitude(words);
            let is = |stance| attitude.stance == stance && attitude.is_direct;
            negation_before(reading, words).is_some()
                || is(Stance::Open)
                || (is(Stance::Rejected) && !is_figure)
        })
    }

    fn is_innocent(&self, span: &Span) -> bool {
        let mut before = self.within(self.reading.surroundings(span).start..span.end);
        before.any(|(kind, other)| *kind == Phrase::Innocent && other.end > span.start)
    }

    /// In quotation marks, in a block quote or in code.
    fn is_quoted(&self, span: &Span) -> bool {
        let reading = self.reading;
        let sentence = reading.sentence(span.start);
        let text = &reading.text[..reading.bytes(span).start];
        let reach =
            (text.len().saturating_sub(QUOTE_REACH)..).find(|&at| text.is_char_boundary(at));
        let near = &text[reach.unwrap_or_default()..];
        let line = near.rsplit('\n').next().unwrap_or_default();
        let paragraph = match sentence.block {
            Block::Paragraph => near.rsplit("\n\n").next().unwrap_or_default(),
            _ => line,
        };
        sentence.block == Block::Code
            || line.trim_start().starts_with('>')
            || line.matches('`').count() % 2 == 1
            || ends_in_quotation(paragraph)
    }
}

/// A straight mark opens where no word comes before it, which tells it from inches and apostrophes.
fn ends_in_quotation(text: &str) -> bool {
    let mut closer = None;
    let mut previous = ' ';
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let in_word = characters.peek().is_some_and(|next| next.is_alphanumeric());
        closer = match (closer, character) {
            (Some(mark), _) if mark == character && !in_word => None,
            (None, '“') => Some('”'),
            (None, '‘') => Some('’'),
            (None, '«') => Some('»'),
            (None, '"' | '\'') if previous.is_whitespace() || "([*_:".contains(previous) => {
                Some(character)
            }
            _ => closer,
        };
        previous = character;
    }
    closer.is_some()
}

#[cfg(test)]
mod tests;
