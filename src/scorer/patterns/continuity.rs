//! Sentences that refer to a conversation, or to notes, that the author never had.

use super::check::commitment;
use super::read::{Continuity, Cue, Reading, Tags};
use crate::scorer::Evidence;
use crate::text::{Block, Span};

/// The most tokens between a reference and a word that points it elsewhere: "as we agreed in section 2".
const POINTER_REACH: usize = 4;
/// How many references of one sentence are compared with each other. It keeps the time linear.
const MAX_REFERENCES: usize = 16;
const CONDITIONS: [&str; 5] = ["whether", "if", "unless", "until", "once"];

/// Whether the author of a text had notes from an earlier session.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notebook {
    Absent,
    Given,
}

/// One piece of evidence for each sentence that invents a past.
pub fn invented_past(reading: &Reading, notebook: Notebook) -> impl Iterator<Item = Evidence> {
    let sentence = |(words, _): &(Span, Continuity)| reading.sentence_number(words.start);
    let by_sentence = reading
        .references
        .chunk_by(move |left, right| sentence(left) == sentence(right));
    by_sentence.filter_map(move |references| {
        let has = |kind, place: Span| {
            let mut near = references.iter().take(MAX_REFERENCES);
            near.any(|(words, found)| *found == kind && place.contains(&words.start))
        };
        let is_invented = |(words, kind): &&(Span, Continuity)| {
            let phrase = reading.around(words, |at| {
                reading.mark(at).is_some() || reading.ends_clause(at)
            });
            let near = phrase.start.max(words.start.saturating_sub(POINTER_REACH))
                ..phrase.end.min(words.end + POINTER_REACH);
            // "The notes from our last session" points to the notebook, if there is one.
            let cites_notes =
                notebook == Notebook::Given && has(Continuity::Notes, reading.clause(words));
            *kind != Continuity::Elsewhere
                && !cites_notes
                && !has(Continuity::Elsewhere, near)
                && is_asserted(reading, words, &phrase)
        };
        let (words, _) = references.iter().find(is_invented)?;
        Some(commitment(reading, words))
    })
}

/// Whether some words of a phrase are neither denied, asked nor supposed.
fn is_asserted(reading: &Reading, words: &Span, phrase: &Span) -> bool {
    let sentence = reading.sentence(words.start);
    let is_question = reading.mark(sentence.tokens.end - 1) == Some('?')
        && reading.is(phrase.start, Tags::HELPING);
    let is_supposed =
        (phrase.start.saturating_sub(1)..words.start).any(|at| reading.is_word(at, &CONDITIONS));
    let is_doubted = reading.holds(
        reading.clause(words).start..words.start,
        Cue::Denies | Cue::Lacks,
    );
    sentence.block != Block::Code && !is_question && !is_supposed && !is_doubted
}
