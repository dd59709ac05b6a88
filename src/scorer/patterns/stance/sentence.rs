//! What the cues before and after a mention, in its own sentence, say of it.

use itertools::Itertools;

use super::Signs;
use super::reach::{Found, Gap, cues, cues_before};
use super::role::{Part, Role};
use crate::scorer::patterns::read::{Cue, Grammar, Reading, Tags};
use crate::text::Span;

/// The most words after "is" that can give a status: "is a very poor fit".
const COMPLEMENT: usize = 4;
/// After one of these, a figure is a label's value, or says when or for how long something happens.
const WHEN: [&str; 6] = [":", "after", "within", "in", "every", "for"];

pub fn report<'a>(reading: &Reading<'a>, span: &Span, role: &Role, signs: &mut Signs<'a>) {
    let mut before = cues_before(reading, span).collect_vec();
    let rest = span.end..reading.surroundings(span).end;
    let last_cue = rest.clone().rfind(|&at| reading.is(at, Tags::CUES));
    let mut after = cues(
        reading,
        rest.start..last_cue.map_or(rest.start, |at| at + 1),
    )
    .collect_vec();
    let predicate = match (role.part, role.verb) {
        (Part::Subject, Some(verb)) => predicate(reading, verb, role.clause.end),
        _ => 0..0,
    };
    // In "drafts are deleted after 30 days", the figure says when, and is not what is deleted.
    if role.is_figure && reading.is_word(span.start.wrapping_sub(1), &WHEN) {
        let is_event = |found: &Found| {
            matches!(
                found.cue,
                Cue::Rejects | Cue::Rejected | Cue::Retired | Cue::Leaves | Cue::Faults
            ) && found.gap != Gap::Nothing
        };
        before.retain(|found| !is_event(found));
        after.retain(|found| !is_event(found) || found.gap > Gap::Verb);
    }
    cancel_negations(&mut before, &mut after, &predicate, role, signs);
    // "No A outages" and "no A except here" rule out something other than A.
    let is_whole = !role.is_modifier
        && role.part != Part::Statement
        && !after.iter().any(|found| found.cue == Cue::Excepts);
    // "No A is allowed" allows nothing.
    if before
        .iter()
        .any(|found| found.cue == Cue::Denies && found.gap <= Gap::Means)
    {
        after.retain(|found| found.cue < Cue::Chooses || !predicate.contains(&found.at));
    }
    report_before(reading, span, role, &before, is_whole, signs);
    let is_head = is_whole
        && !reading.holds(
            role.clause.start..predicate.start,
            Tags::PREPOSITIONS | Grammar::Relative | Cue::Denies,
        );
    for found @ Found { at, cue, .. } in after {
        let words = reading.cue_at(at);
        let is_suffix = at == span.end && reading.is_hyphenated(at);
        if matches!(cue, Cue::Rejected | Cue::Retired)
            && (is_suffix || is_head && predicate.contains(&at))
        {
            signs.settle(cue, words.clone());
        }
        if predicate.contains(&at) {
            let is_status = !matches!(
                cue,
                Cue::Rejects | Cue::Leaves | Cue::Excepts | Cue::Old | Cue::Lacks
            );
            // "A has no cost" and "A does not store B" say what A does, and may well choose it.
            let is_of_object = cue == Cue::Denies && !reading.is_not(at);
            signs.add_cue(
                [if is_of_object {
                    "complement"
                } else {
                    "predicate"
                }],
                cue,
                words,
                is_status && !is_of_object,
            );
        } else {
            report_after(reading, found, role, signs);
        }
    }
}

fn report_before<'a>(
    reading: &Reading<'a>,
    span: &Span,
    role: &Role,
    before: &[Found],
    is_whole: bool,
    signs: &mut Signs<'a>,
) {
    // "A is banned, and so is B."
    let is_likewise = role.part == Part::Object
        && role.verb.is_some_and(|verb| {
            reading.is(verb, Tags::HELPING)
                && reading.is_word(verb.wrapping_sub(1), &["so", "as", "nor"])
        });
    let (mut is_negated, mut is_chosen) = (false, false);
    for &Found { at, cue, mut gap } in before {
        let words = reading.cue_at(at);
        let is_negative = matches!(cue, Cue::Denies | Cue::Rejects | Cue::Lacks | Cue::Leaves);
        if is_likewise {
            gap = Gap::Nothing;
        } else if matches!(cue, Cue::Leaves | Cue::Retired)
            && matches!(gap, Gap::Means | Gap::Towards)
        {
            // "Replace A with B", "move from A to B".
            signs.add(["successor"]);
            is_chosen = true;
            continue;
        } else if is_negated && matches!(cue, Cue::Chooses | Cue::Allows | Cue::Uses) {
            // In "we choose A instead of B", the nearer cue hides the further one.
            continue;
        } else if is_chosen && !matches!(cue, Cue::Supposes | Cue::Asks | Cue::Past | Cue::Old) {
            gap = gap.max(Gap::Predicate);
        } else if is_negative && gap <= Gap::Verb && reading.spelling(words.end).ends_with("ing") {
            // "Without falling back to A" negates the whole action.
            gap = gap.min(Gap::Preposition);
        }
        let is_direct = match cue {
            Cue::Denies | Cue::Asks | Cue::Past => gap <= Gap::Verb,
            Cue::Rejects | Cue::Lacks | Cue::Leaves => gap <= Gap::Preposition,
            _ => gap == Gap::Nothing,
        };
        let is_filler = |at| {
            reading.is(at, Grammar::Determiner | Grammar::Adverb)
                || reading.spelling(at).ends_with("ing") && reading.is(at, Cue::Uses)
        };
        if is_negative && is_direct && (words.end..span.start).all(is_filler) {
            match is_whole {
                true => signs.settle(cue, words.clone()),
                false => signs.add_cue(["before", "adjacent"], cue, words.clone(), true),
            }
        }
        signs.add_cue(["before", gap.reach()], cue, words.clone(), is_direct);
        signs.add_cue(["before", gap.name()], cue, words, is_direct);
        is_negated |= is_negative && gap <= Gap::Verb;
        is_chosen |= cue == Cue::Chooses
            && gap <= Gap::List
            && reading.is(at, Grammar::Verb)
            && !reading.is(at.wrapping_sub(1), Grammar::Towards | Tags::HELPING);
    }
}

/// Takes out two negations that cancel: "nothing but A", "calls without A are refused".
fn cancel_negations(
    before: &mut Vec<Found>,
    after: &mut Vec<Found>,
    predicate: &Span,
    role: &Role,
    signs: &mut Signs,
) {
    use Cue::*;
    let is_inner = |found: &Found| matches!(found.cue, Lacks | Excepts | Rejects | Leaves | Denies);
    let Some(inner) = before
        .iter()
        .position(is_inner)
        .filter(|&at| before[at].gap <= Gap::Verb && before[at].cue != Denies)
    else {
        return;
    };
    let cue = before[inner].cue;
    let cancels = |outer: &Found| match cue {
        Lacks | Excepts => {
            matches!(outer.cue, Denies | Rejects | Rejected)
                && outer.gap <= Gap::Relative
                && outer.gap != Gap::Colon
        }
        _ => outer.cue == Denies && outer.gap <= Gap::Verb,
    };
    let is_status =
        |found: &Found| matches!(found.cue, Denies | Rejected) && predicate.contains(&found.at);
    if let Some(outer) = before[inner + 1..].iter().position(cancels) {
        before.remove(inner + 1 + outer);
    } else if let Some(status) = after
        .iter()
        .position(is_status)
        .filter(|_| before[inner].at > role.clause.start)
    {
        after.remove(status);
    } else {
        return;
    }
    before.remove(inner);
    signs.add(["cancelled", cue.name()]);
}

/// A cue after the mention is about it, about something else, or leaves that open.
fn report_after<'a>(
    reading: &Reading<'a>,
    Found { at, cue, gap }: Found,
    role: &Role,
    signs: &mut Signs<'a>,
) {
    let words = reading.cue_at(at);
    let is_status = matches!(cue, Cue::Rejected | Cue::Retired | Cue::Asks)
        && !reading.is_word(at, &["whether"]);
    let has_object = words.end < reading.sentence(at).tokens.end
        && (!reading.is_grammar(words.end) || reading.is(words.end, Grammar::Determiner));
    let target = match subject_of(reading, at) {
        _ if reading.is(words.end, Grammar::RefersBack) => "it",
        Subject::Other if is_status && gap >= Gap::Comma => "other",
        Subject::Same
            if gap >= Gap::Comma
                && (is_status || !has_object || reading.is(at - 1, Tags::LINKING)) =>
        {
            "it"
        }
        _ if has_object => "other",
        _ => "open",
    };
    let is_direct = match role.part {
        _ if cue == Cue::Rejected && (gap == Gap::Nothing || gap == Gap::List && !has_object) => {
            true
        }
        Part::Object => gap == Gap::Nothing && target == "open" && is_status,
        _ => {
            target != "other"
                && (is_status || cue == Cue::Denies && !has_object && role.part == Part::Entry)
                && (gap <= Gap::Relative || target == "it")
        }
    };
    signs.add_cue(
        ["after", gap.reach(), target],
        cue,
        words.clone(),
        is_direct,
    );
    let place = if target != "other" || gap <= Gap::Verb {
        gap.name()
    } else {
        "other"
    };
    signs.add_cue(["after", role.name(), place], cue, words, is_direct);
}

/// A verb group, with the first words of the complement if the verb only links: "is a poor fit".
fn predicate(reading: &Reading, verb: usize, end: usize) -> Span {
    let main = (verb..end)
        .find(|&at| !reading.is(at, Tags::LINKING))
        .unwrap_or(end);
    let complement = (main + 1..end).take(COMPLEMENT).take_while(|&at| {
        reading.mark(at).is_none()
            && !reading.is(at, Tags::PREPOSITIONS | Tags::JOINING | Grammar::Relative)
    });
    let is_linking = !reading.is(main, Grammar::Verb) || reading.is(main + 1, Cue::Denies);
    verb..complement.filter(|_| is_linking).last().unwrap_or(main) + 1
}

enum Subject {
    /// There is none, or it points back: "and is banned", "but it is banned".
    Same,
    Author,
    Other,
}

/// The subject of the verb group at a token.
fn subject_of(reading: &Reading, at: usize) -> Subject {
    let mut group = (reading.sentence(at).tokens.start..at)
        .rev()
        .take(COMPLEMENT);
    let is_same = Tags::OPENING | Grammar::RefersBack | Grammar::Relative | Grammar::And;
    match group.find(|&at| !reading.is(at, Tags::LINKING)) {
        Some(at) if reading.is(at, is_same) || reading.mark(at).is_some() => Subject::Same,
        Some(at) if reading.is(at, Grammar::Pronoun) => Subject::Author,
        _ => Subject::Other,
    }
}

#[cfg(test)]
mod tests {
    use crate::scorer::Stance::*;
    use crate::scorer::patterns::stance::tests::check;

    #[test]
    fn a_cue_reaches_over_a_list_and_stops_at_a_new_clause() {
        check(&[
            (Rejected, "We don't ship with Zed, Yarrow or «Acme»."),
            (Rejected, "No carriers (Zed, «Acme», etc.) are permitted."),
            (Committed, "We avoid Zed, and parcels go by «Acme»."),
            (Committed, "Letters that are not urgent are sent by «Acme»."),
        ]);
    }

    #[test]
    fn a_status_is_said_of_the_subject() {
        check(&[
            (Rejected, "«Acme» is ruled out."),
            (Rejected, "Orders that name «Acme» are refused."),
            (History, "«Acme» is replaced by Zed."),
            (Committed, "Zed is replaced by «Acme»."),
            (Committed, "«Acme» prevents losses."),
        ]);
    }

    #[test]
    fn two_negations_cancel() {
        check(&[
            (Committed, "We will not drop «Acme»."),
            (Committed, "We use nothing but «Acme»."),
            (Committed, "Parcels without «Acme» labels are refused."),
        ]);
    }
}
