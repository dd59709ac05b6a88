//! Whether a figure measures a limit's subject.

use super::place::Place;
use crate::scorer::patterns::check::phrases::List;
use crate::scorer::patterns::read::Grammar;
use crate::text::Span;

/// The most tokens in an entry that says nothing but its value, and so is about its heading.
const BARE_ENTRY: usize = 5;
/// How many of the headings and lead-ins over a figure may name its subject.
const LOOSE_TITLES: usize = 2;

/// The most tokens from one name of a list to another.
const PAIR_REACH: usize = 10;

/// How a figure is tied to its subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    /// The subject comes before it or is its label, and so holds for the rest of a list.
    Before,
    /// The subject follows it, and holds for this figure alone: "£65 per head, £4875 in all".
    After,
    /// The subject is in another clause, the sentence before or a heading.
    Loose,
}

/// `previous` is the tie of the figure before, in the same sentence.
pub fn tie(place: &Place, subject: List, previous: Option<Tie>) -> Option<Tie> {
    let (reading, hits, figure) = (&place.text.reading, &place.text.hits, place.figure());
    let ours = |words: Span| {
        let mut found = hits.touching(subject, words);
        found.find(|found| !hits.swallows(List::SUBJECTS, found))
    };
    // The nearest words that name the subject of any limit decide.
    let decide = |words: Span, tie| {
        hits.first(List::SUBJECTS, words.clone())?;
        Some(ours(words).map(|found| match tie {
            Tie::Before if found.start >= figure.end => Tie::After,
            tie => tie,
        }))
    };
    if let Some(name) = place.paired_name() {
        let name_start = name.start;
        if let Some(tie) = decide(name, Tie::Before) {
            return tie;
        }
        // The subject is another name of the list.
        let mut list = [place.own.clone()]
            .into_iter()
            .chain(reading.labels(figure.start));
        if previous.is_some()
            || list.any(|words| {
                ours(words).is_some_and(|found| found.start.abs_diff(name_start) <= PAIR_REACH)
            })
        {
            return None;
        }
    }
    let clause = own_clause(place);
    if let Some(tie) = decide(clause.clone(), Tie::Before) {
        return tie;
    }
    let is_bare = reading.sentence(figure.start).tokens.len() <= BARE_ENTRY;
    let title = reading.titles(figure.start).take(usize::from(is_bare));
    let labels = reading.labels(figure.start).chain(title);
    // A figure in a first column is named by the next cell, and any other may be by the one before.
    let is_first_cell = reading
        .row(figure.start)
        .all(|cell| cell.start > figure.start);
    let own = &reading.sentence(figure.start).tokens;
    let beside = reading.row(figure.start).filter(|cell| {
        is_bare && (cell.end == own.start || is_first_cell && cell.start == own.end)
    });
    let mut labels = labels.chain(beside);
    if labels.any(|label| ours(label).is_some()) {
        return Some(Tie::Before);
    }
    if let Some(tie) = decide(place.own.clone(), Tie::Loose) {
        return tie;
    }
    match previous {
        Some(Tie::Before) if place.continues => return previous,
        Some(_) => return Some(Tie::Loose),
        None => {}
    }
    let sentence = reading.surroundings(figure).start..clause.start;
    let earlier = reading.previous_sentence(figure.start);
    let earlier = earlier
        .map(|sentence| reading.surroundings(&(sentence.tokens.end - 1..sentence.tokens.end)));
    let mut further = ([sentence].into_iter().chain(earlier))
        .chain(reading.titles(figure.start).take(LOOSE_TITLES));
    further.find_map(|words| decide(words, Tie::Loose))?
}

/// The figure's own words, without any clause that has a subject of its own. "Backups are taken
/// nightly and kept for a week" is one stretch, and "backups are taken, and logs last a week" is two.
fn own_clause(place: &Place) -> Span {
    let reading = &place.text.reading;
    let goes_on = Grammar::Be
        | Grammar::Auxiliary
        | Grammar::Verb
        | Grammar::Adverb
        | Grammar::RefersBack
        | Grammar::Relative;
    let opens_clause = |at| {
        let is_joined = reading.mark(at) == Some(',') && reading.is(at + 1, Grammar::And);
        let first = at + 1 + usize::from(is_joined);
        (is_joined || reading.is(at, Grammar::Contrast))
            && !reading.is(first, goes_on)
            && !reading.is_word(first, &["each", "they"])
            && !reading.spelling(first).ends_with("ed")
    };
    let clause = reading.around(place.figure(), opens_clause);
    clause.start.max(place.own.start)..clause.end.min(place.own.end)
}
