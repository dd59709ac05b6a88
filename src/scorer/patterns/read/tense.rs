//! Tells verbs from nouns, and a story from a plan. A proposal is in the present or the future;
//! what it says in the past tense is an incident or the old system, unless the verb is one of deciding.

use super::{Attitude, Case, Cue, Cues, Kind, Reading, Span};
use crate::scorer::Stance;

const BEFORE_VERB: Cues = Cues::of(&[
    Cue::Be,
    Cue::Auxiliary,
    Cue::Pronoun,
    Cue::Towards,
    Cue::Adverb,
]);

/// After one of these, a word in -ed is a participle or an adjective: "is cached", "a shared disk".
const NO_SUBJECT: Cues = Cues::of(&[
    Cue::Be,
    Cue::Auxiliary,
    Cue::Verb,
    Cue::Determiner,
    Cue::Preposition,
    Cue::Purpose,
    Cue::Means,
    Cue::Towards,
    Cue::And,
    Cue::Or,
    Cue::Denies,
    Cue::Pronoun,
]);

/// Before one of these, too: "photos stored in A".
const NO_OBJECT: Cues = Cues::of(&[
    Cue::Preposition,
    Cue::Purpose,
    Cue::Means,
    Cue::Towards,
    Cue::And,
    Cue::Or,
    Cue::Adverb,
    Cue::Ends,
]);

impl Reading<'_> {
    /// Whether a listed verb is a noun or an adjective here: "our own", "brokers are", "hosted queues".
    pub(super) fn is_no_verb(&self, at: usize) -> bool {
        let (sentence, before) = (&self.sentence(at).tokens, at.wrapping_sub(1));
        let follows = |cues: Cues| sentence.contains(&before) && self.is(before, cues);
        let precedes = |cues: Cues| sentence.contains(&(at + 1)) && self.is(at + 1, cues);
        if follows(BEFORE_VERB) {
            return false;
        }
        let qualifies = self.ends_in_ed(at)
            && self.has_object(at)
            && !precedes(Cue::Determiner.into())
            && self.names_in(at + 1..at + 2).next().is_none();
        qualifies
            || follows(Cue::Determiner.into())
            || precedes(Cues::of(&[Cue::Be, Cue::Auxiliary, Cue::Examples]))
            || self.mark(at + 1) == Some('(')
    }

    /// History, if the clause around a span is surely in the past tense.
    pub(super) fn story(&self, span: &Span) -> Option<Attitude> {
        let verb = self.past_verb(span)?;
        let is_sure = self.is(verb + 1, Cue::Determiner)
            || self.is(verb, Cue::Remote)
            || self.holds(self.statement(span), Cues::of(&[Cue::Sours, Cue::Old]));
        is_sure.then(|| Attitude::new(Stance::History, verb..verb + 1).doubted(true))
    }

    /// What looks like a verb in the past tense, in a clause that has none in the present.
    pub(super) fn past_verb(&self, span: &Span) -> Option<usize> {
        let clause = self.around(span, |at| {
            self.ends_clause(at)
                || matches!(self.mark(at), Some(':' | '—' | '→'))
                || (at > span.start && self.is(at, Cue::Relative))
        });
        let verb = (clause.start + 1..clause.end).find(|&at| self.is_past_verb(at))?;
        let is_present = |at| {
            // In the verb's object, "pulls" and "writes" are nouns.
            let can_be_verb =
                at < verb || self.is(at - 1, Cues::JOINING) || !self.is(at, Cue::Verb);
            let is_past = self.is(at, Cue::Remote) || self.ends_in_ed(at);
            self.is(at, Cue::Commits) || (self.is(at, Cues::VERBAL) && can_be_verb && !is_past)
        };
        (!clause.into_iter().any(is_present)).then_some(verb)
    }

    fn is_past_verb(&self, at: usize) -> bool {
        let is_irregular = self.is(at, Cue::Remote) && !self.is(at, Cues::HELPING);
        if !(is_irregular || self.ends_in_ed(at)) || self.is(at, Cue::Chosen) {
            return false;
        }
        let subject = at - 1 - usize::from(at > 1 && self.is(at - 1, Cue::Adverb));
        let is_compound = !self.text[self.tokens[at - 1]
            .bytes
            .end
            .min(self.tokens[at].bytes.start)
            ..self.tokens[at].bytes.start]
            .contains(char::is_whitespace);
        let has_subject = !self.is(subject, NO_SUBJECT)
            && self.mark(subject).is_none()
            && (!self.is_gerund(subject) || self.is(at + 1, Cue::Determiner))
            && !is_compound;
        has_subject && (self.has_object(at) || (is_irregular && self.is(at + 1, Cue::Purpose)))
    }

    fn has_object(&self, verb: usize) -> bool {
        verb + 1 < self.sentence(verb).tokens.end
            && self.mark(verb + 1).is_none()
            && !self.is(verb + 1, NO_OBJECT)
    }

    fn ends_in_ed(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let word = &self.text[token.bytes.clone()];
        token.kind == Kind::Word(Case::Lower) && word.ends_with("ed") && !word.ends_with("eed")
    }
}
