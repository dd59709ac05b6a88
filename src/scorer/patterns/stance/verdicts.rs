//! What other sentences and cells say of a mention: "Declined.", "We ruled it out.", a cross in its row.

use super::Signs;
use super::role::{Part, Role};
use crate::scorer::patterns::read::{Cue, Grammar, Marker, Reading, Tags};
use crate::text::{Block, HORIZON, Sentence, Span};

/// How many sentences after an entry may give the verdict on it.
const ENTRY_LENGTH: usize = 8;
/// How many cells after a header are searched for its column.
const TABLE_LENGTH: usize = 60;
/// The most tokens before a word that refers back as its sentence's subject: "However, it".
const SUBJECT_REACH: usize = 3;

pub fn report<'a>(reading: &Reading<'a>, span: &Span, role: &Role, signs: &mut Signs<'a>) {
    let number = reading.sentence_number(span.start);
    let own = &reading.sentences[number];
    match own.block {
        Block::Code => {}
        Block::HeaderCell => report_column(reading, number, signs),
        _ => report_entry(reading, number, signs),
    }
    if let Some(next) = reading.next_sentence(span.start) {
        report_reference(reading, next, role, signs);
    }
    // "The old tool is slow. It runs on A."
    let mut subject = role.clause.clone().take(SUBJECT_REACH);
    if let Some(previous) = reading.previous_sentence(span.start)
        && subject.any(|at| reading.is(at, Grammar::RefersBack))
    {
        let words = previous.tokens.clone().take(HORIZON);
        for (at, cue) in words.filter_map(|at| Some((at, reading.cue(at)?))) {
            if matches!(
                cue,
                Cue::Old | Cue::Past | Cue::Retired | Cue::Leaves | Cue::Supposes
            ) {
                signs.add_cue(["previous"], cue, reading.cue_at(at), false);
            }
        }
    }
}

/// The cue with which a sentence or a label's value begins, if it has nothing else to be about.
fn bare_status(reading: &Reading, sentence: &Sentence) -> Option<(Cue, Span)> {
    let is_verdict_label = |&colon: &usize| {
        reading.is(colon.wrapping_sub(1), Cue::Chooses) && colon + 1 < sentence.tokens.end
    };
    let start = sentence
        .colon
        .filter(is_verdict_label)
        .map_or(sentence.tokens.start, |colon| colon + 1);
    let at = (start..sentence.tokens.end)
        .take(SUBJECT_REACH)
        .find(|&at| !reading.is(at, Grammar::Adverb))?;
    let (cue, words) = (reading.cue(at)?, reading.cue_at(at));
    let has_object = words.end < sentence.tokens.end
        && reading.mark(at).is_none()
        && (!reading.is_grammar(words.end)
            || reading.is(words.end, Grammar::Determiner | Tags::HELPING));
    // "Rejected: B" and a "Rejected" over a list are titles of their own.
    let is_title = reading.mark(words.end) == Some(':')
        && (words.end + 1 == sentence.tokens.end || reading.is_capitalised(words.end + 1));
    (!has_object && !is_title && cue != Cue::Uses).then_some((cue, words))
}

/// A status in the rest of the mention's row, item or paragraph, or under the option that it is in.
fn report_entry<'a>(reading: &Reading<'a>, number: usize, signs: &mut Signs<'a>) {
    let own = &reading.sentences[number];
    let is_entry = |&parent: &usize| {
        let parent = &reading.sentences[parent];
        parent.block == Block::Cell || reading.holds(reading.title(parent), Marker::Option)
    };
    let entry = own.parent.filter(is_entry).unwrap_or(own.opening);
    for (later, sentence) in (number + 1..)
        .zip(&reading.sentences[number + 1..])
        .take(ENTRY_LENGTH)
    {
        let is_under = |parent: usize| parent >= entry && parent < later;
        if sentence.opening != own.opening && !sentence.parent.is_some_and(is_under) {
            break;
        }
        // A tick or a cross that opens a line is about that line.
        let is_marked_line = sentence.block != Block::Cell
            && reading.mark(sentence.tokens.start).is_some()
            && sentence.tokens.len() > 1;
        let Some((cue, words)) = bare_status(reading, sentence).filter(|_| !is_marked_line) else {
            continue;
        };
        let header = sentence
            .column
            .map(|header| reading.title(&reading.sentences[header]));
        let place = match header {
            Some(header)
                if reading.holds(header.clone(), Cue::Chooses | Cue::Allows | Cue::Uses) =>
            {
                "decision"
            }
            Some(_) if later == number + 1 => "next-cell",
            Some(_) => "cell",
            None if sentence.block == Block::Heading => break,
            None => "sentence",
        };
        signs.add_cue(["status"], cue, words.clone(), place != "cell");
        signs.add_cue(["status", place], cue, words, place != "cell");
    }
}

/// A thing in a table's header takes the status that all of its column, or its last cell, gives it.
fn report_column<'a>(reading: &Reading<'a>, header: usize, signs: &mut Signs<'a>) {
    let later = reading.sentences[header..].iter().take(TABLE_LENGTH);
    let cells = later.filter(|cell| cell.column == Some(header));
    let statuses: Vec<_> = cells.map(|cell| bare_status(reading, cell)).collect();
    if let Some(Some((cue, words))) = statuses.last() {
        let is_same =
            |status: &Option<(Cue, Span)>| status.as_ref().is_some_and(|(other, _)| other == cue);
        let place = if statuses.iter().all(is_same) {
            "decision"
        } else {
            "cell"
        };
        signs.add_cue(["status"], *cue, words.clone(), true);
        signs.add_cue(["status", place], *cue, words.clone(), true);
    }
}

/// The cues of a next sentence that points back: "It was too slow", "We decided against that".
fn report_reference<'a>(
    reading: &Reading<'a>,
    next: &Sentence,
    role: &Role,
    signs: &mut Signs<'a>,
) {
    let start = next.tokens.start;
    let clause = start..reading.clause(&(start..start + 1)).end;
    let is_about_it = clause
        .clone()
        .take(SUBJECT_REACH)
        .any(|at| reading.is(at, Grammar::RefersBack | Grammar::Contrast));
    let part = if role.part == Part::Object {
        "object"
    } else {
        "topic"
    };
    for (at, cue) in clause.clone().filter_map(|at| Some((at, reading.cue(at)?))) {
        let words = reading.cue_at(at);
        let takes_it = reading.is(words.end, Grammar::RefersBack)
            || words.end + 1 >= clause.end && reading.is(start, Grammar::Pronoun);
        // A plain choice in the next sentence says nothing of this one.
        if (is_about_it || takes_it)
            && !matches!(cue, Cue::Uses | Cue::Allows | Cue::Praises | Cue::Chooses)
        {
            let link = if is_about_it { "subject" } else { "object" };
            signs.add_cue(["next", link], cue, words.clone(), false);
            signs.add_cue(["next", "after", part], cue, words, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scorer::Stance::*;
    use crate::scorer::patterns::stance::tests::check;

    #[test]
    fn a_later_sentence_or_cell_can_give_the_verdict() {
        check(&[
            (Rejected, "- «Acme». Declined."),
            (
                Rejected,
                "| Carrier | Decision |\n|-|-|\n| «Acme» | Rejected |",
            ),
            (
                Rejected,
                "| Route | «Acme» |\n|-|-|\n| North | No |\n| South | No |",
            ),
        ]);
    }

    #[test]
    fn a_status_of_something_else_is_no_verdict() {
        check(&[
            (Committed, "Parcels go by «Acme». Zed is rejected."),
            (Committed, "- Carrier: «Acme»\n  - Rejected: Zed"),
            (
                Committed,
                "| Job | Carrier | Notes |\n|-|-|-|\n| Post | «Acme» | No deposit |",
            ),
        ]);
    }
}
