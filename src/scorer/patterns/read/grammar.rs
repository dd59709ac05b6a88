//! Finds the clauses of each sentence, and settles what its cues mean in their place:
//! "is replaced" is a status, and "not banned" allows.

use super::{Cue, Grammar, Tags, verbs};
use crate::text::{Block, Document, Span};

/// The most tokens in the subject of a clause that follows a comma or an "and".
pub const SUBJECT_LENGTH: usize = 7;
/// The most helping words between a negation or a form of "to be" and the verb that it belongs to.
pub const VERB_GROUP: usize = 4;

/// What is known of one token.
#[derive(Debug, Clone, Copy, Default)]
pub struct Note {
    /// The classes of the phrases that begin here.
    pub tags: Tags,
    /// The length of the cue among them.
    cue_length: u8,
    pub is_inside_cue: bool,
}

impl Note {
    /// Of two cues that begin at one token, the longer is kept: "move from" is not "move".
    pub fn add(&mut self, tags: Tags, length: usize) {
        let length = u8::try_from(length).unwrap_or(u8::MAX);
        if tags.meets(Tags::CUES) {
            if length < self.cue_length {
                return;
            } else if length > self.cue_length {
                self.tags.remove(Tags::CUES);
            }
            self.cue_length = length;
        }
        self.tags.add(tags);
    }

    /// Inside a name, a harmless phrase or a longer cue, a word neither is a cue nor parts clauses.
    pub fn switch_off(&mut self) {
        self.tags
            .remove(Tags::CUES | Tags::OPENING | Tags::JOINING | Grammar::Relative);
        self.cue_length = 0;
    }

    pub fn length(&self) -> usize {
        self.cue_length.max(1).into()
    }
}

pub fn analyse(text: &Document, notes: &mut [Note]) {
    for sentence in &text.sentences {
        let mut parser = Parser {
            text,
            notes,
            words: sentence.tokens.clone(),
        };
        verbs::find(&mut parser, sentence.block == Block::Code);
        sentence.tokens.clone().for_each(|at| parser.settle_cue(at));
        parser.find_clauses();
    }
}

pub fn is_past_form(word: &str) -> bool {
    word.ends_with("ed") && !word.ends_with("eed")
}

/// Works on the tokens of one sentence, and sees nothing outside it.
pub struct Parser<'a> {
    pub text: &'a Document<'a>,
    pub notes: &'a mut [Note],
    pub words: Span,
}

impl Parser<'_> {
    #[inline(always)]
    pub fn is(&self, at: usize, tags: impl Into<Tags>) -> bool {
        self.words.start <= at && at < self.words.end && self.notes[at].tags.meets(tags)
    }

    /// Whether a token can be a noun or an adjective.
    pub fn is_content(&self, at: usize) -> bool {
        self.words.contains(&at)
            && self.text.mark(at).is_none()
            && !self.is(at, Tags::FUNCTION_WORDS | Cue::Denies)
    }

    fn settle_cue(&mut self, at: usize) {
        if !self.is(at, Tags::CUES) {
            return;
        }
        if self.is(at, Cue::Denies) {
            self.negate_next(at, at + self.notes[at].length());
        }
        let end = (at + self.notes[at].length()).min(self.words.end);
        if end > at + 1 {
            self.notes[at]
                .tags
                .remove(Tags::OPENING | Grammar::Means | Grammar::Relative);
            // The verb of "that is not" is not that of the clause.
            let hidden = if self.is(at, Cue::Lacks) {
                Tags::VERBAL
            } else {
                Tags::default()
            };
            for inner in &mut self.notes[at + 1..end] {
                inner.switch_off();
                inner.tags.remove(hidden);
                inner.is_inside_cue = true;
            }
        }
        for (active, passive) in [(Cue::Rejects, Cue::Rejected), (Cue::Leaves, Cue::Retired)] {
            if self.is(at, active) && self.is_passive(at, end) {
                self.notes[at].tags.remove(active);
                self.notes[at].tags.add(passive);
            }
        }
    }

    /// "Is banned", or a "banned" that has no object.
    fn is_passive(&self, at: usize, end: usize) -> bool {
        let word = self.text.spelling(at);
        let is_participle = !word.ends_with(['s', 'g'])
            && !self.is(at, Tags::FUNCTION_WORDS)
            && !self.is(end, Grammar::Towards);
        let mut before = (self.words.start..at).rev().take(VERB_GROUP);
        let helper = before.find(|&at| !self.is(at, Grammar::Adverb));
        let has_object =
            self.is_content(end) || self.is(end, Grammar::Determiner | Grammar::RefersBack);
        let is_past = is_past_form(word) || word.ends_with("en");
        let follows = |tags: Grammar| helper.is_some_and(|at| self.is(at, tags));
        let is_active = has_object || follows(Grammar::Pronoun);
        match follows(Grammar::Be) {
            true => is_past || (is_participle && !has_object),
            false => is_past && is_participle && !is_active,
        }
    }

    /// Joins a negation with the cue that it negates, so that the two are one cue.
    fn negate_next(&mut self, negation: usize, end: usize) {
        let mut group = (end..self.words.end).take(VERB_GROUP);
        let is_link =
            |at| self.is(at, Tags::LINKING | Grammar::Determiner) && !self.is(at, Tags::CUES);
        let Some(at) = group.find(|&at| !is_link(at)) else {
            return;
        };
        let is_predicate = self.text.is_not(negation) || end > negation + 1;
        let length = at + self.notes[at].length() - negation;
        let meaning = if !is_predicate {
            return;
        } else if self.is(
            at,
            Cue::Rejects | Cue::Rejected | Cue::Leaves | Cue::Retired,
        ) {
            Cue::Allows.into()
        } else if !self.is(
            at,
            Cue::Uses | Cue::Chooses | Cue::Allows | Cue::Praises | Cue::Weighs,
        ) {
            return;
        } else if is_past_form(self.text.spelling(at))
            && !self
                .text
                .is_word(negation.wrapping_sub(1), &["have", "has"])
            || !self.is(at, Grammar::Verb | Cue::Uses | Cue::Chooses)
        {
            // "Not allowed to use A" goes on to its object.
            match self.is(negation + length, Grammar::Towards) {
                true => Cue::Denies.into(),
                false => Cue::Rejected | Cue::Denies,
            }
        } else {
            Cue::Denies.into()
        };
        self.notes[negation].tags.remove(Tags::CUES);
        self.notes[negation].add(meaning, length);
    }

    /// A comma or an "and" opens a clause where there is a verb before it, and a subject and its
    /// verb after it.
    fn find_clauses(&mut self) {
        // "To save time, ..." opens with a verb too.
        let mut has_verb = self.is(self.words.start, Grammar::Towards);
        for at in self.words.clone() {
            let mark = self.text.tokens[at].mark();
            let is_joint = mark == Some(',') || self.is(at, Grammar::And);
            if matches!(mark, Some(';' | '|')) || (is_joint && self.opens_clause(at, has_verb)) {
                self.notes[at].tags.add(Grammar::Conjunction);
            }
            if self.is(at, Tags::OPENING) || mark == Some(':') {
                has_verb = false;
            }
            has_verb |= self.is(at, Tags::VERBAL);
        }
    }

    fn opens_clause(&self, joint: usize, follows_verb: bool) -> bool {
        let is_comma = self.text.mark(joint).is_some();
        let first = joint + 1 + usize::from(is_comma && self.is(joint + 1, Grammar::And));
        if !follows_verb
            || self.is(
                first,
                Tags::VERBAL | Tags::PREPOSITIONS | Grammar::Examples | Grammar::Or,
            )
        {
            return false;
        }
        let is_in_subject = |at: &usize| {
            self.text.mark(*at).is_none()
                && !self.is(*at, Tags::OPENING | Grammar::Relative | Grammar::Towards)
        };
        let mut subject = (first..self.words.end)
            .take(SUBJECT_LENGTH)
            .take_while(is_in_subject);
        let verb = subject
            .find(|&at| self.is(at, Tags::VERBAL) || (at > first && self.is(at, Grammar::Pronoun)));
        let is_listed = !is_comma || first == joint + 1;
        verb.is_some_and(|verb| {
            let has_subject = (first..verb).any(|at| !self.is(at, Grammar::Adverb | Cue::Denies));
            let is_list = is_listed && (first..verb).any(|at| self.is(at, Tags::JOINING));
            has_subject && !is_list && self.is(verb, Tags::VERBAL)
        })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::scorer::patterns::tests::READER;

    pub fn tagged(text: &str, tags: impl Into<Tags> + Copy) -> String {
        let reading = READER.read(text);
        let places = (0..reading.tokens.len()).filter(|&at| reading.is(at, tags));
        places
            .map(|at| reading.quote(&reading.cue_at(at)))
            .join(" | ")
    }

    #[test]
    fn an_and_opens_a_clause_only_before_a_subject_and_its_verb() {
        assert_eq!(tagged("We sell tea, cake and jam.", Tags::OPENING), "");
        assert_eq!(
            tagged("We sell tea and the cake is free.", Tags::OPENING),
            "and"
        );
    }

    #[test]
    fn voice_and_negation_change_a_cue() {
        assert_eq!(
            tagged("We banned it. It is banned.", Cue::Rejected),
            "banned"
        );
        assert_eq!(tagged("It is not allowed.", Cue::Rejected), "not allowed");
        assert_eq!(tagged("It is not banned.", Cue::Allows), "not banned");
    }
}
