//! Numbers with their units, as values: 0.2 s is 200 ms.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::token::{Word, tokens_of};
use super::{Cue, Matcher, Reading, Span};
use crate::scorer::patterns::Lexicon;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Unit {
    /// Units of one dimension convert into each other.
    pub dimension: usize,
    pub size: f64,
}

/// The lexicon's units and number words.
#[derive(Debug, Default)]
pub struct Units {
    names: Matcher<Unit>,
    numbers: Matcher<f64>,
    multipliers: FxHashMap<Word, f64>,
}

/// A number in a text.
#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    /// The number, with its unit if it has one.
    pub span: Span,
    pub number: f64,
    pub unit: Option<Unit>,
}

impl Units {
    pub(super) fn new(lexicon: &Lexicon) -> Result<Self> {
        let mut numbers = Matcher::default();
        for (pattern, &value) in &lexicon.numbers {
            let added = numbers.add_all(std::slice::from_ref(pattern), &lexicon.words, value);
            added.context("numbers")?;
        }
        let multipliers = lexicon.multipliers.iter();
        let mut names = Matcher::default();
        for (dimension, (title, units)) in lexicon.units.iter().enumerate() {
            for (pattern, &size) in units {
                ensure!(
                    size > 0.0,
                    "units.{title}: `{pattern}` needs a size above 0"
                );
                let unit = Unit { dimension, size };
                let added = names.add_all(std::slice::from_ref(pattern), &lexicon.words, unit);
                added.with_context(|| format!("units.{title}"))?;
            }
        }
        Ok(Self {
            names,
            numbers,
            multipliers: multipliers
                .map(|(word, &factor)| (Word::of(word), factor))
                .collect(),
        })
    }

    /// The unit that has this name.
    pub fn named(&self, name: &str) -> Option<Unit> {
        let tokens = tokens_of(name);
        let (unit, span) = self.names.longest_at(&tokens, &(0..tokens.len()), 0)?;
        (span.end == tokens.len()).then_some(unit)
    }

    /// The unit that ends a title, as in "Latency (ms)" or `timeout_seconds`.
    pub fn in_title(&self, reading: &Reading, title: Span) -> Option<Unit> {
        let last = title.clone().rfind(|&at| reading.mark(at) != Some(')'))?;
        Some(self.names.longest_at(&reading.tokens, &title, last)?.0)
    }

    /// Every figure of a text, in order. The numbers of percentiles and in names are none.
    pub fn figures(&self, reading: &Reading) -> Vec<Figure> {
        let digits = (0..reading.tokens.len()).filter(|&at| reading.is_number(at));
        let words = reading.spelt_numbers.iter().copied();
        let starts = digits.merge(words).dedup();
        let mut figures: Vec<_> = starts
            .filter_map(|at| self.figure_at(reading, at))
            .collect();
        figures.dedup_by(|later, earlier| later.span.start < earlier.span.end);
        figures
    }

    /// The number, in digits or in words, that begins at a token.
    pub fn number_at(&self, reading: &Reading, at: usize) -> Option<(f64, Span)> {
        if !reading.is_number(at) {
            return (self.numbers).longest_at(&reading.tokens, &reading.sentence(at).tokens, at);
        }
        let digits = at..at + 1;
        Some((
            reading
                .quote(&digits)
                .replace([',', '{', '}'], "")
                .parse()
                .ok()?,
            digits,
        ))
    }

    pub fn figure_at(&self, reading: &Reading, at: usize) -> Option<Figure> {
        let tokens = &reading.tokens;
        let (mut number, mut span) = self.number_at(reading, at)?;
        if reading.is(at, Cue::Percentile) || reading.is_inside_name(&(at..at + 1)) {
            return None;
        }
        let sentence = &reading.sentence(at).tokens;
        let next = tokens[..sentence.end].get(span.end);
        if let Some(multiplier) = next.and_then(|next| self.multipliers.get(&next.word)) {
            number *= multiplier;
            span.end += 1;
        }
        let sign = at.checked_sub(1).filter(|&sign| {
            sign >= sentence.start && matches!(reading.mark(sign), Some('$' | '€' | '£' | '¥'))
        });
        let unit = self.names.longest_at(tokens, sentence, span.end);
        let unit = unit.or_else(|| self.names.longest_at(tokens, sentence, sign?));
        if let Some((_, name)) = &unit {
            span = span.start.min(name.start)..span.end.max(name.end);
        }
        let unit = unit.map(|(unit, _)| unit);
        Some(Figure { span, number, unit })
    }
}
