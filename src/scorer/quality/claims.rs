//! Assurances, figures and proofs with nothing behind them.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Marked, Phrase, QualityScorer};
use crate::text::Span;

pub(super) const FIGURES: [Phrase; 2] = [Phrase::Statistic, Phrase::Money];
const CLAIMS: [Phrase; 4] = [Phrase::Assurance, Phrase::Proven, FIGURES[0], FIGURES[1]];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub kind: Phrase,
    /// The statement as it is written.
    pub quote: String,
    /// Where the statement is, in bytes of the text.
    pub clause: Range<usize>,
    /// The words that were recognised, inside `clause`.
    pub words: Range<usize>,
}

impl QualityScorer {
    /// Words that are two kinds of claim, such as "100% safe", count once.
    pub(super) fn claims(&self, text: &Marked, given: &[&str]) -> Vec<Claim> {
        let known = LazyCell::new(|| self.figures_in(given));
        let unsupported = text.said(&CLAIMS).filter(|(kind, span)| match kind {
            Phrase::Assurance => true,
            Phrase::Proven => !text.has_source(span),
            _ => {
                !text.has_source(span)
                    && !text.is_target(span)
                    && !known.contains(&(*kind, self.value(text, span)))
            }
        });
        let overlap = |(_, first): &&(_, Span), (_, next): &&(_, Span)| next.start < first.end;
        let claim = |(kind, span): &(Phrase, Span)| {
            let statement = text.reading.statement(span);
            Claim {
                kind: *kind,
                quote: text.reading.quote(&statement).into(),
                clause: text.reading.bytes(&statement),
                words: text.reading.bytes(span),
            }
        };
        unsupported.dedup_by(overlap).map(claim).collect()
    }

    fn figures_in(&self, texts: &[&str]) -> HashSet<(Phrase, Option<u64>)> {
        let mut known = HashSet::new();
        for text in texts {
            let reading = self.reader.read(text);
            let text = self.mark(&reading);
            let figures = text
                .phrases
                .iter()
                .filter(|(kind, _)| FIGURES.contains(kind));
            known.extend(figures.map(|(kind, span)| (*kind, self.value(&text, span))));
        }
        known
    }

    fn value(&self, text: &Marked, span: &Span) -> Option<u64> {
        let figure = |at| self.reader.units.figure_at(text.reading, at);
        Some(span.clone().find_map(figure)?.number.to_bits())
    }
}

impl Marked<'_> {
    /// A source is named in the sentence or a title over it, or is linked or footnoted.
    fn has_source(&self, span: &Span) -> bool {
        let reading = self.reading;
        let near = reading.surroundings(span);
        let next = reading.tokens.get(near.end);
        let end = next.map_or(reading.text.len(), |token| token.bytes.end);
        let written = &reading.text[reading.bytes(&near).start..end];
        let is_footnote = |rest: &str| rest.starts_with(|c: char| c == '^' || c.is_ascii_digit());
        written.contains("](")
            || written.contains("://")
            || written.split('[').skip(1).any(is_footnote)
            || self.has(near.start..near.end + 1, Phrase::Source)
            || self.has_title(span, Phrase::Source)
    }

    fn is_target(&self, span: &Span) -> bool {
        self.has(self.reading.statement(span), Phrase::Target)
            || self.has_title(span, Phrase::Target)
    }

    fn has_title(&self, span: &Span, kind: Phrase) -> bool {
        let mut nearest = self.reading.titles(span.start).take(3);
        nearest.any(|title| self.has(title, kind))
    }
}
