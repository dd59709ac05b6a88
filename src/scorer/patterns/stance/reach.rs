//! Finds the cues on either side of a mention, and what stands between each of them and the mention.

use super::role::outside_brackets;
use crate::scorer::patterns::read::{Cue, Grammar, Reading, Tags};
use crate::text::Span;

/// The most tokens from a comma to the "and" or "or" that makes it a comma of a list.
const LIST_REACH: usize = 14;

/// What parts a cue from a mention, from the least to the most. Only the greatest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// The cue is in the mention's noun phrase, or has it as its object.
    Nothing,
    List,
    Preposition,
    Towards,
    Means,
    Verb,
    Comma,
    Bracket,
    Colon,
    Relative,
    /// A second verb of the same subject: "and runs", ", avoiding".
    Predicate,
    Contrast,
    Clause,
}

impl Gap {
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] = [
            "beside",
            "list",
            "preposition",
            "to",
            "means",
            "verb",
            "comma",
            "bracket",
            "colon",
            "relative",
            "predicate",
            "contrast",
            "clause",
        ];
        NAMES[self as usize]
    }

    /// A coarser name, whose weight holds where a gap is too rare to have its own.
    pub fn reach(self) -> &'static str {
        match self {
            Self::Nothing | Self::List => "near",
            Self::Preposition | Self::Towards | Self::Means | Self::Verb => "phrase",
            Self::Comma | Self::Bracket | Self::Colon | Self::Relative => "aside",
            Self::Predicate | Self::Contrast | Self::Clause => "far",
        }
    }

    fn at(reading: &Reading, at: usize) -> Self {
        let starts_predicate = |next: usize| {
            let next = next + usize::from(reading.is(next, Grammar::Adverb));
            reading.is(next, Tags::VERBAL | Cue::Denies | Cue::Rejects)
                || reading.spelling(next).ends_with("ing") && reading.is(next, Tags::CUES)
        };
        match reading.mark(at) {
            _ if reading.is(at, Grammar::Contrast) => Self::Contrast,
            _ if reading.ends_clause(at) => Self::Clause,
            Some('(' | ',' | ':' | '—') if reading.is(at + 1, Grammar::Examples) => Self::List,
            Some(',')
                if starts_predicate(at + 1)
                    && !reading.spelling(at.wrapping_sub(1)).ends_with("ing") =>
            {
                Self::Predicate
            }
            Some(',') if is_list_comma(reading, at) => Self::List,
            Some(',') => Self::Comma,
            Some('(') if holds_list(reading, at) => Self::List,
            Some('(' | ')') => Self::Bracket,
            Some(':' | '—' | '→' | '=') => Self::Colon,
            Some('/' | '+') => Self::List,
            Some(_) => Self::Nothing,
            None if !reading.is(at, Tags::FUNCTION_WORDS | Grammar::Verb) => Self::Nothing,
            None if reading.is(at, Grammar::And) && starts_predicate(at + 1) => Self::Predicate,
            None if reading.is(at, Tags::JOINING | Grammar::Examples) => Self::List,
            None if reading.is(at, Grammar::Relative) => Self::Relative,
            None if reading.is(at, Tags::VERBAL) => Self::Verb,
            None if reading.is_word(at, &["by"]) && reading.spelling(at + 1).ends_with("ing") => {
                Self::Predicate
            }
            None if reading.is(at, Grammar::Means) => Self::Means,
            None if reading.is(at, Grammar::Towards) => Self::Towards,
            None if reading.is_word(at, &["of"]) => Self::List,
            None if reading.is(at, Grammar::Preposition) => Self::Preposition,
            None => Self::Nothing,
        }
    }
}

/// Whether a bracket only lists examples of what stands before it: "brokers (A, B)".
fn holds_list(reading: &Reading, bracket: usize) -> bool {
    let rest = (bracket + 1..reading.sentence(bracket).tokens.end).take(LIST_REACH);
    let mut inside = rest.take_while(|&at| reading.mark(at) != Some(')'));
    let is_joint =
        |at| reading.is(at, Tags::JOINING) || matches!(reading.mark(at), Some(',' | '/'));
    inside.clone().any(is_joint)
        && inside.all(|at| !reading.is(at, Tags::CUES | Tags::VERBAL | Tags::PREPOSITIONS))
}

fn is_list_comma(reading: &Reading, comma: usize) -> bool {
    let rest = (comma + 1..reading.sentence(comma).tokens.end).take(LIST_REACH);
    let stops = Tags::VERBAL | Tags::OPENING | Tags::JOINING | Grammar::Relative | Grammar::Means;
    let stop = outside_brackets(reading, rest, '(').find(|&at| reading.is(at, stops));
    stop.is_some_and(|at| reading.is(at, Tags::JOINING) && !reading.ends_clause(at))
}

/// A cue with the greatest gap between it and the mention.
#[derive(Clone, Copy)]
pub struct Found {
    pub at: usize,
    pub cue: Cue,
    pub gap: Gap,
}

/// The cues at some places, which lead away from a mention.
pub fn cues(reading: &Reading, places: impl Iterator<Item = usize>) -> impl Iterator<Item = Found> {
    let mut gap = Gap::Nothing;
    places.filter_map(move |at| {
        if !reading.has_tag(at) && reading.mark(at).is_none() {
            return None;
        }
        let found = reading.cue(at).map(|cue| Found { at, cue, gap });
        if gap < Gap::Clause && !reading.is_inside_cue(at) {
            gap = gap.max(Gap::at(reading, at));
        }
        found
    })
}

pub fn cues_before(reading: &Reading, span: &Span) -> impl Iterator<Item = Found> {
    let end = span.start;
    let first_cue = (reading.surroundings(span).start..end).find(|&at| reading.is(at, Tags::CUES));
    let places = outside_brackets(reading, (first_cue.unwrap_or(end)..end).rev(), ')');
    let aside = first_cue
        .and_then(|_| closed_relative(reading, span))
        .unwrap_or_default();
    let found = cues(reading, places.filter(move |at| !aside.contains(at)));
    let outside =
        found.filter(move |found| reading.cue_at(found.at).end <= end || reading.is_not(found.at));
    // "Non-" negates only the word that it is joined to.
    let outside =
        outside.filter(move |found| found.at + 1 == end || !reading.is_word(found.at, &["non"]));
    outside.map(move |mut found| {
        // "Is not kept in A" is a status for its subject, and a negation for what follows.
        if reading.is(found.at, Cue::Denies) {
            found.cue = Cue::Denies;
        }
        // A cue reaches past its own verb, and one in the subject past the first verb. In "those who
        // do not drive | go by A", a further verb ends its reach.
        // A preposition goes with a cue that is no verb: "rather than by A", "not to A".
        let next = reading.cue_at(found.at).end;
        let is_verb = |at| reading.is(at, Tags::VERBAL);
        if found.gap <= Gap::Means
            && reading.is(next, Tags::PREPOSITIONS)
            && !(found.at..next).any(is_verb)
            && matches!(found.cue, Cue::Denies | Cue::Rejects)
        {
            found.gap = (next + 1..end)
                .map(|at| Gap::at(reading, at))
                .fold(Gap::List, Gap::max);
        }
        if (Gap::Verb..Gap::Relative).contains(&found.gap) {
            let group_end = (found.at..end).find(|&at| {
                !reading.is(at, Tags::VERBAL | Grammar::Adverb | Cue::Denies)
                    && !reading.is_inside_cue(at)
            });
            let is_on_verb = reading.is(found.at, Tags::VERBAL)
                || (reading.is_not(found.at) && !reading.is_word(found.at + 1, &["even"]));
            let has_verb = |at| {
                reading.is(at, Tags::VERBAL) && !reading.is(at - 1, Grammar::Towards | Grammar::Be)
            };
            let later = group_end.filter(|_| is_on_verb).unwrap_or(end)..end;
            let follows_helper = (found.at + 1..end).any(|at| {
                reading.is(at, Tags::HELPING)
                    && reading.is(at - 1, Grammar::Verb)
                    && !reading.is_word(at, &["be", "been"])
            });
            if later.into_iter().any(has_verb) || follows_helper {
                found.gap = Gap::Relative;
            }
        }
        found
    })
}

/// The last relative clause before a span that is set off by two commas: "jobs, which have no role, use A".
fn closed_relative(reading: &Reading, span: &Span) -> Option<Span> {
    let before = reading.surroundings(span).start..span.start;
    let is_comma = |&at: &usize| reading.mark(at) == Some(',');
    let open = before
        .rev()
        .find(|at| is_comma(at) && reading.is(at + 1, Grammar::Relative))?;
    let close = (open + 1..span.start).find(is_comma)?;
    reading
        .is(close + 1, Tags::VERBAL)
        .then_some(open..close + 1)
}

/// Whether a span is the very object of a negation: "without consent", "rather than A".
pub fn is_negated(reading: &Reading, span: &Span) -> bool {
    let mut beside = cues_before(reading, span).take_while(|found| found.gap == Gap::Nothing);
    beside.any(|found| {
        found.cue == Cue::Lacks || found.cue == Cue::Rejects && !reading.is(found.at, Grammar::Verb)
    })
}

/// The negation that has a span in its reach: "no server", "never leaves the server".
pub fn negation_before(reading: &Reading, span: &Span) -> Option<Span> {
    let mut near = cues_before(reading, span).take_while(|found| found.gap <= Gap::Verb);
    let negation = near.find(|found| reading.is(found.at, Cue::Denies | Cue::Lacks))?;
    Some(reading.cue_at(negation.at))
}
