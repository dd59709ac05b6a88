//! What a mention is about: the nearest of a rule's scope words decides.

use anyhow::{Context, Result};

use super::phrases::{List, Phrases};
use super::{Mention, Text};
use crate::design::{Scope, ScopeTest};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{Cue, Cues, Reading};
use crate::text::Block;
use crate::text::Span;

#[derive(Debug)]
pub struct ScopeCheck {
    inside: List,
    outside: List,
    is_empty: bool,
}

/// A scope word, and whether it is inside the scope.
type Sign<'a> = (&'a Span, bool);

impl ScopeCheck {
    pub fn new(scope: &Scope, phrases: &mut Phrases) -> Result<Self> {
        Ok(Self {
            inside: phrases.add_patterns(&scope.inside).context("`inside`")?,
            outside: phrases.add_patterns(&scope.outside).context("`outside`")?,
            is_empty: scope.inside.is_empty() && scope.outside.is_empty(),
        })
    }

    pub fn apply(&self, test: ScopeTest, text: &Text, mention: &mut Mention) {
        self.apply_within(
            test,
            text,
            mention,
            text.reading.surroundings(&mention.span),
        );
    }

    /// Of the mention's own sentence, only the words in `own` are heard.
    pub fn apply_within(&self, test: ScopeTest, text: &Text, mention: &mut Mention, own: Span) {
        if self.is_empty || test == ScopeTest::Ignored || !mention.counts() {
            return;
        }
        match self.nearest(text, &mention.span, own) {
            Some((word, false)) => mention.set_aside(Stance::OutOfScope, Some(word.clone())),
            None if test == ScopeTest::Stated => mention.set_aside(Stance::OutOfScope, None),
            _ => {}
        }
    }

    /// The scope words in a span. Of two that overlap, as "API" and "API client" do, the longer.
    fn signs<'a>(&self, text: &'a Text, span: Span) -> impl Iterator<Item = Sign<'a>> + use<'a> {
        let sides = [
            (self.inside, self.outside, true),
            (self.outside, self.inside, false),
        ];
        sides.into_iter().flat_map(move |(own, other, is_inside)| {
            let words = text.hits.touching(own, span.clone());
            let words = words.filter(move |word| !text.hits.swallows(other, word));
            words.map(move |word| (word, is_inside))
        })
    }

    /// Looks in the sentence, then at its labels, the sentences before it and its headings.
    fn nearest<'a>(&self, text: &'a Text, span: &Span, own: Span) -> Option<Sign<'a>> {
        let reading = &text.reading;
        // "None of it runs on a server" does not say what it is about.
        let is_denied = |word: &Span| {
            let negation = reading.negation_before(word);
            negation.is_some_and(|cue| !cue.is_committed() && !cue.doubtful)
        };
        let signs = self.signs(text, own);
        let lead_up = reading.clause(span).start..span.end;
        let signs = signs.filter(|(word, _)| lead_up.contains(&word.start) || !is_denied(word));
        let own = signs.map(|sign| (distance(reading, span, sign.0), sign));
        let own = own.min_by_key(|&(distance, _)| distance);
        if let Some((_, sign)) = own.filter(|&(distance, _)| distance < FAR) {
            return Some(sign);
        }
        let number = reading.sentence_number(span.start);
        let opening = reading.sentences[number]
            .opening
            .max(number.saturating_sub(3));
        let earlier = reading.sentences[opening..number].iter().rev();
        let earlier = earlier.map(|sentence| reading.title(sentence));
        let mut places = reading
            .labels(span.start)
            .chain(earlier)
            .chain(reading.titles(span.start));
        let topic = |place: Span| {
            // A heading such as "Targets and alerts" stands over both kinds of thing.
            let is_mixed = reading.sentence(place.start).block == Block::Heading
                && reading.holds(place.clone(), Cue::And);
            let signs = self.signs(text, place);
            let signs =
                signs.filter(|(word, is_inside)| !is_denied(word) && (*is_inside || !is_mixed));
            signs.min_by_key(|(word, _)| word.start)
        };
        places.find_map(topic)
    }
}

/// From this distance on, a word of the same sentence says less than a label or heading.
const FAR: usize = 30;

/// How loosely a word is tied to a mention: tokens between them, and more for each break.
fn distance(reading: &Reading, mention: &Span, word: &Span) -> usize {
    if word.start < mention.end && mention.start < word.end {
        return 0;
    }
    let follows = word.start >= mention.end;
    let between = match follows {
        true => mention.end..word.start,
        false => word.end..mention.start,
    };
    let weight = |at: usize| match reading.mark(at) {
        Some(';' | '|') => 24,
        _ if reading.ends_clause(at) => 12,
        None if reading.is(at, Cue::And) && reading.is(at + 1, Cues::VERBAL) => 12,
        Some(',' | '→' | '+') => 4,
        Some(')') if !follows => 5,
        Some('(' | ':') if !follows => 0,
        None if reading.is_number(at) => 0,
        None if reading.is(at, Cues::JOINING) => 4,
        _ => 1,
    };
    let length: usize = between.clone().map(weight).sum();
    let linking = Cues::of(&[Cue::Means, Cue::Towards, Cue::Relative]);
    if !follows {
        // In "the API for the client is in X", the subject is not the nearer word.
        let start = reading.clause(word).start;
        let before = word.start.saturating_sub(3).max(start + 1)..word.start;
        let is_attached =
            reading.holds(before.clone(), Cue::Purpose) || reading.holds(before, linking);
        let is_in_subject =
            reading.holds(between, Cues::VERBAL) && !reading.holds(start..word.start, Cues::VERBAL);
        return 2 + length + if is_attached && is_in_subject { 8 } else { 0 };
    }
    // "An X service", "X for the backend" and "X runs the backend" say what X is about.
    let has_verb = reading.holds(between.clone(), Cues::VERBAL);
    let has_mark = between.clone().any(|at| reading.mark(at).is_some());
    let is_linked = reading.holds(between.clone(), linking);
    let is_head = length <= 2 && !has_verb && !is_linked;
    let is_purpose = length <= 8 && !has_verb && reading.holds(between, Cue::Purpose);
    if is_head {
        length
    } else if is_purpose {
        1 + length / 2
    } else if has_verb && !is_linked {
        12 + 2 * length
    } else if length <= 3 && !has_mark {
        12 + length
    } else {
        FAR + length
    }
}
