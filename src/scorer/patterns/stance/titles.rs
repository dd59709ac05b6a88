//! The cues in the label, column, row, lead-in and headings over a mention.

use super::Signs;
use super::role::{Part, Role};
use crate::scorer::patterns::read::{Cue, Grammar, Reading, Tags};
use crate::text::{Block, Span};

/// How many levels over a mention are looked at.
const LEVELS: usize = 4;
/// The first words of a column that holds the values which replace those on its left.
const NEWER: [&str; 8] = [
    "now", "new", "revised", "updated", "current", "after", "proposed", "our",
];
/// Of a long lead-in, only this many tokens at its end introduce the list.
const LEAD_IN_LENGTH: usize = 16;
/// The most tokens in a heading that only says what kind of thing stands under it.
const HEADING_LENGTH: usize = 7;
pub fn report<'a>(reading: &Reading<'a>, span: &Span, role: &Role, signs: &mut Signs<'a>) {
    let own = reading.sentence(span.start);
    // An entry under "Excluded" names the thing first, and its explanation may name the choice.
    let label = own.colon.filter(|&colon| colon < span.start);
    let start = label.map_or(own.tokens.start, |colon| colon + 1);
    let is_first = own.tokens == reading.sentences[own.opening].tokens
        || own.parent == Some(own.opening) && role.part == Part::Entry;
    let leads = role.clause.start <= start + usize::from(reading.mark(start).is_some());
    // An order or a phrase is an entry as much as a bare name is: "Print flyers at A".
    let is_fragment = !reading.holds(
        role.clause.start..span.start,
        Tags::HELPING | Grammar::Pronoun,
    ) && (own.block != Block::Paragraph || label.is_some());
    let position = match role.part {
        Part::Entry if leads && is_first => "head",
        Part::Subject if leads => "topic",
        _ if leads && is_first && is_fragment => "order",
        _ => "body",
    };
    let mut report =
        |place, title: Span, position| report_title(reading, place, title, position, role, signs);
    if label.is_some() {
        report("label", reading.title(own), position);
    }
    if let Some(header) = own.column.filter(|&header| !follows_older(reading, header)) {
        report(
            "column",
            reading.title(&reading.sentences[header]),
            position,
        );
    }
    let parents = std::iter::successors(own.parent, |&parent| reading.sentences[parent].parent);

    let mut is_nearest = true;
    for parent in parents
        .take(LEVELS)
        .map(|parent| &reading.sentences[parent])
    {
        let is_lead_in = reading.mark(parent.tokens.end - 1) == Some(':');
        let title = match is_lead_in {
            true => {
                parent
                    .tokens
                    .start
                    .max(parent.tokens.end.saturating_sub(LEAD_IN_LENGTH))
                    ..parent.tokens.end - 1
            }
            false => reading.title(parent),
        };
        let place = match parent.block {
            _ if parent.opening == own.opening => "label",
            Block::Cell => "row",
            _ if is_nearest => "title",
            _ => "outer",
        };
        // What follows a label of its own is only the explanation of that label.
        let position = if place != "label"
            && (label.is_some() || own.column.is_some() && !is_nearest)
            && position == "head"
        {
            "topic"
        } else {
            position
        };
        report(place, title.clone(), position);

        is_nearest &= matches!(place, "label" | "row");
        // Under "Decision", the headings further up no longer matter.
        if title.len() <= 2 && reading.is(title.start, Cue::Chooses) {
            break;
        }
    }
    // Beside a column of new values, the values of this one are the old ones.
    let is_in_row = own
        .parent
        .is_some_and(|row| reading.sentences[row].block == Block::Cell);
    if let Some(header) = own
        .column
        .filter(|&header| is_in_row && is_newer(reading, header + 1))
    {
        signs.add_cue(
            ["column", "before-newer"],
            Cue::Old,
            reading.title(&reading.sentences[header]),
            true,
        );
    }
}

fn is_newer(reading: &Reading, header: usize) -> bool {
    let header = reading
        .sentences
        .get(header)
        .filter(|cell| cell.block == Block::HeaderCell);
    header.is_some_and(|cell| reading.is_word(cell.tokens.start, &NEWER))
}

/// "Current" is the old value beside "Proposed", and the new one beside "Previous".
fn follows_older(reading: &Reading, header: usize) -> bool {
    let previous = &reading.sentences[header.saturating_sub(1)];
    is_newer(reading, header)
        && previous.block == Block::HeaderCell
        && reading.holds(reading.title(previous), Cue::Old | Cue::Past)
}

fn report_title<'a>(
    reading: &Reading<'a>,
    place: &'a str,
    title: Span,
    position: &'a str,
    role: &Role,
    signs: &mut Signs<'a>,
) {
    for at in title.clone() {
        let Some(cue) = reading.cue(at).filter(|&cue| cue != Cue::Uses) else {
            continue;
        };
        // "Not planned" is about what stands under it, and "No downtime" has an object of its own.
        let mut rest = (reading.cue_at(at).end..title.end).take_while(|&at| {
            reading.mark(at).is_none()
                && !reading.is(at, Tags::OPENING | Grammar::Preposition | Grammar::And)
        });
        let has_object = rest.any(|at| {
            !reading.has_tag(at)
                || reading.cue(at) == Some(Cue::Uses) && reading.spelling(at).ends_with('s')
        }) && !reading.holds(at..title.end, Grammar::RefersAhead);
        let is_negative = matches!(cue, Cue::Rejected | Cue::Rejects | Cue::Denies);
        // In "Nut-free", the status is said of the word before it.
        let is_suffix = reading.is_hyphenated(at);
        let is_status = matches!(
            cue,
            Cue::Rejected | Cue::Retired | Cue::Old | Cue::Past | Cue::Asks | Cue::Weighs
        );
        // A long heading may hold any word by chance.
        let is_long = title.len() > HEADING_LENGTH
            && reading.sentence(at).block == Block::Heading
            && !is_negative;
        let is_named = reading.names_in(title.clone()).next().is_some();
        let shape = if (has_object && !is_status) || is_named || is_long || is_suffix {
            "partly"
        } else {
            "wholly"
        };
        // "Deleted drafts: 30 days" says what the figure is for.
        if role.is_figure
            && (shape == "partly" || matches!(cue, Cue::Rejects | Cue::Leaves | Cue::Faults))
        {
            continue;
        }
        let is_direct = shape == "wholly" && matches!(position, "head" | "order");
        let is_mixed = reading.holds(title.clone(), Tags::JOINING | Cue::Excepts | Cue::Lacks);
        if is_direct
            && position == "head"
            && place != "outer"
            && place != "row"
            && !is_mixed
            && (place != "column" || cue != Cue::Denies)
            && is_negative
        {
            signs.settle(cue, title.clone());
        }
        signs.add_cue(["over", shape, position], cue, title.clone(), is_direct);
        signs.add_cue([place, shape], cue, title.clone(), is_direct);
    }
}

#[cfg(test)]
mod tests {
    use crate::scorer::Stance::*;
    use crate::scorer::patterns::stance::tests::check;

    #[test]
    fn a_title_speaks_for_the_entries_under_it() {
        check(&[
            (Rejected, "## Not planned\n- «Acme»"),
            (Rejected, "We will not use:\n- Zed\n- «Acme»"),
            (Considered, "## Alternatives considered\n- «Acme»"),
            (
                History,
                "| Job | Before | After |\n|-|-|-|\n| Post | «Acme» | Zed |",
            ),
        ]);
    }

    #[test]
    fn a_title_with_an_object_of_its_own_or_a_later_one_does_not() {
        check(&[
            (Committed, "## Avoiding delays\nParcels go by «Acme»."),
            (Committed, "- Plastic-free:\n  - «Acme» boxes"),
            (
                Committed,
                "| Job | Previous | Current |\n|-|-|-|\n| Post | Zed | «Acme» |",
            ),
            (Committed, "## Not planned\n- Zed\n\n## Post\n- «Acme»"),
        ]);
    }
}
