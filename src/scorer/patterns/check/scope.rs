//! What a mention is about: the nearest of a rule's scope words decides.

use anyhow::{Context, Result};

use super::phrases::{List, Phrases};
use super::{Mention, Text};
use crate::design::{Scope, ScopeTest};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{Grammar, Reading, Tags};
use crate::scorer::patterns::stance::negation_before;
use crate::text::Block;
use crate::text::Span;

/// Distances are in tokens. Words this near each other are in one noun phrase.
const PHRASE: usize = 2;
/// What a comma or an "and" adds to a distance, and what the end of a clause adds.
const JOINT: usize = 4;
const CLAUSE: usize = 12;
/// From this distance on, a word of the same sentence says less than a label or heading.
const FAR: usize = 30;
/// How many earlier sentences of a paragraph can set its topic.
const EARLIER_SENTENCES: usize = 3;
/// These lead to what something is for.
const PURPOSE: [&str; 9] = [
    "for", "on", "in", "as", "between", "inside", "within", "at", "per",
];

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
        if self.is_empty || test == ScopeTest::Ignored || mention.aside.is_some() {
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
        let is_denied = |word: &Span| negation_before(reading, word).is_some();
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
            .max(number.saturating_sub(EARLIER_SENTENCES));
        let earlier = reading.sentences[opening..number].iter().rev();
        let earlier = earlier.map(|sentence| reading.title(sentence));
        let mut places = reading
            .labels(span.start)
            .chain(earlier)
            .chain(reading.titles(span.start));
        let topic = |place: Span| {
            // A heading such as "Targets and alerts" stands over both kinds of thing.
            let is_mixed = reading.sentence(place.start).block == Block::Heading
                && reading.holds(place.clone(), Grammar::And);
            let signs = self.signs(text, place);
            let signs =
                signs.filter(|(word, is_inside)| !is_denied(word) && (*is_inside || !is_mixed));
            signs.min_by_key(|(word, _)| word.start)
        };
        places.find_map(topic)
    }
}

/// How loosely a word is tied to a mention: the tokens between them, and more for each break.
fn distance(reading: &Reading, mention: &Span, word: &Span) -> usize {
    let follows = word.start >= mention.end;
    let between = match follows {
        true => mention.end..word.start,
        false if mention.start < word.end => return 0,
        false => word.end..mention.start,
    };
    let weight = |at: usize| match reading.mark(at) {
        Some(';' | '|') => 2 * CLAUSE,
        _ if reading.ends_clause(at) => CLAUSE,
        None if reading.is(at, Grammar::And) && reading.is(at + 1, Tags::VERBAL) => CLAUSE,
        Some(',' | '→' | '+') => JOINT,
        Some(')') if !follows => JOINT + 1,
        Some('(' | ':') if !follows => 0,
        None if reading.is_number(at) => 0,
        None if reading.is(at, Tags::JOINING) => JOINT,
        _ => 1,
    };
    let length: usize = between.clone().map(weight).sum();
    let linking = Grammar::Means | Grammar::Towards | Grammar::Relative;
    let has_purpose = |mut words: Span| words.any(|at| reading.is_word(at, &PURPOSE));
    let has_verb = reading.holds(between.clone(), Tags::VERBAL);
    if !follows {
        // In "the API for the client is in X", the subject is not the nearer word.
        let start = reading.clause(word).start;
        let before = word.start.saturating_sub(PHRASE + 1).max(start + 1)..word.start;
        let is_attached = has_purpose(before.clone()) || reading.holds(before, linking);
        let is_in_subject = has_verb && !reading.holds(start..word.start, Tags::VERBAL);
        return PHRASE
            + length
            + if is_attached && is_in_subject {
                2 * JOINT
            } else {
                0
            };
    }
    let is_linked = reading.holds(between.clone(), linking);
    let has_mark = between.clone().any(|at| reading.mark(at).is_some());
    match (has_verb, is_linked) {
        // "An X service".
        (false, false) if length <= PHRASE => length,
        // "X for the backend".
        (false, _) if length <= 2 * JOINT && has_purpose(between) => 1 + length / 2,
        // "X runs the backend".
        (true, false) => CLAUSE + 2 * length,
        _ if length <= PHRASE + 1 && !has_mark => CLAUSE + length,
        _ => FAR + length,
    }
}
