//! Finds the verbs and the clauses of each sentence, and settles what its cues mean in their place:
//! "is replaced" is a status, and "not banned" allows.

use super::{Cue, Grammar, Tags};
use crate::text::{Block, Case, Document, HORIZON, Kind, Span};

/// The most tokens in the subject of a clause that follows a comma or an "and".
const SUBJECT_LENGTH: usize = 7;
/// The most helping words between a negation or a form of "to be" and the verb that it belongs to.
const VERB_GROUP: usize = 4;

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
        parser.find_verbs(sentence.block == Block::Code);
        sentence.tokens.clone().for_each(|at| parser.settle_cue(at));
        parser.find_clauses();
    }
}

fn is_past_form(word: &str) -> bool {
    word.ends_with("ed") && !word.ends_with("eed")
}

/// Works on the tokens of one sentence, and sees nothing outside it.
struct Parser<'a> {
    text: &'a Document<'a>,
    notes: &'a mut [Note],
    words: Span,
}

impl Parser<'_> {
    #[inline(always)]
    fn is(&self, at: usize, tags: impl Into<Tags>) -> bool {
        self.words.start <= at && at < self.words.end && self.notes[at].tags.meets(tags)
    }

    /// Whether a token can be a noun or an adjective.
    fn is_content(&self, at: usize) -> bool {
        self.words.contains(&at)
            && self.text.mark(at).is_none()
            && !self.is(at, Tags::FUNCTION_WORDS | Cue::Denies)
    }

    fn find_verbs(&mut self, is_code: bool) {
        // A clause has one verb, and a second only after a relative clause.
        let (mut has_verb, mut is_relative) = (false, false);
        for at in self.words.clone() {
            if self.is(at, Grammar::Determiner) {
                self.settle_that(at);
            }
            let is_word = match self.text.tokens[at].kind {
                Kind::Word(Case::Lower) => true,
                Kind::Word(Case::Title) => {
                    self.is(at, Grammar::Verb) && !self.is_content(at.wrapping_sub(1))
                }
                _ => false,
            };
            if self.is(at, Tags::OPENING | Grammar::And | Grammar::Relative)
                || matches!(self.text.tokens[at].mark(), Some(';' | ':' | '—' | ','))
            {
                (has_verb, is_relative) = (false, self.is(at, Grammar::Relative));
            } else if self.is(at, Tags::HELPING) {
                has_verb = true;
                continue;
            }
            let may_be_verb =
                is_word && !is_code && !self.is(at, Tags::FUNCTION_WORDS | Cue::Denies);
            let found = may_be_verb
                .then(|| self.verb_tags(at, has_verb && !is_relative, has_verb && is_relative))
                .flatten();
            has_verb |= found.is_some();
            let tags = &mut self.notes[at].tags;
            tags.remove(Grammar::Verb | Grammar::PastTense);
            tags.add(found.unwrap_or_default());
        }
    }

    /// After a noun or a verb, "that" opens a relative clause or a clause with its own subject.
    fn settle_that(&mut self, at: usize) {
        if self.text.spelling(at) != "that" {
            return;
        }
        let opens_clause = self.is_content(at.wrapping_sub(1))
            && (self.is(
                at + 1,
                Tags::VERBAL | Grammar::Determiner | Grammar::Pronoun,
            ) || self.is_content(at + 1));
        let has_subject = self.is(at + 1, Grammar::Determiner) || self.text.is_capitalised(at + 1);
        if opens_clause && !self.is(at, Grammar::RefersBack | Tags::CUES) {
            let tags = &mut self.notes[at].tags;
            tags.remove(Grammar::Determiner);
            tags.add(if has_subject {
                Grammar::Conjunction
            } else {
                Grammar::Relative
            });
        }
    }

    /// A word's tags as a verb, if its neighbours make it one.
    fn verb_tags(&self, at: usize, follows_verb: bool, ends_relative: bool) -> Option<Tags> {
        let text = self.text;
        // After the verb of a clause, only a helper or a subject can bring another.
        if follows_verb
            && !self.is(
                at.wrapping_sub(1),
                Tags::LINKING | Grammar::Pronoun | Grammar::Relative | Cue::Denies,
            )
        {
            return None;
        }
        let mut before = at.wrapping_sub(1);
        while self.is(before, Grammar::Adverb | Cue::Denies) && at - before <= VERB_GROUP {
            before = before.wrapping_sub(1);
        }
        let word = text.spelling(at);
        let is_listed = self.is(at, Grammar::Verb | Grammar::PastTense);
        let is_past = self.is(at, Grammar::PastTense)
            || (is_past_form(word) && (is_listed || !word.starts_with("un")));
        let finite = if is_past {
            Grammar::Verb | Grammar::PastTense
        } else {
            Grammar::Verb.into()
        };
        if self.is(before, Tags::HELPING) {
            let takes_noun =
                self.is(before, Grammar::Be) || text.is_word(before, &["has", "have", "had"]);
            let is_participle = is_past || (is_listed && !word.ends_with('s'));
            let follows_no = text.is_word(at - 1, &["no"]);
            return (!follows_no && (is_participle || !takes_noun)).then_some(Grammar::Verb.into());
        } else if self.is(before, Grammar::Pronoun | Grammar::Relative) {
            return (!text.is_word(before, &["whose"])).then_some(finite);
        }
        let has_object = self.is(at + 1, Grammar::Determiner) && !text.is_word(at + 1, &["that"]);
        // A sentence that has no other verb has one in -s.
        let is_only_verb =
            || word.ends_with('s') && !text.spelling(before).ends_with('s') && self.lacks_verb(at);
        // "It strips A and hands B on."
        let is_second_verb = || {
            word.ends_with('s')
                && self.is(before, Grammar::And)
                && self.is_content(at + 1)
                && !self.is(at + 1, Grammar::Verb)
                && self.earlier_verb(before).is_some_and(|verb| {
                    text.spelling(verb).ends_with('s') && !text.spelling(before - 1).ends_with('s')
                })
        };
        if !(is_listed || is_past || has_object || is_only_verb() || is_second_verb())
            || follows_verb
            || word.ends_with("ing")
        {
            return None;
        }
        // A hyphen makes a compound: "self-hosted".
        let is_compound = text.is_hyphenated(at) || text.is_hyphenated(at + 1);
        let is_noun = self.is(before, Tags::PREPOSITIONS | Grammar::Determiner)
            && !self.is(before, Grammar::Adverb)
            && !text.is_hyphenated(before)
            || text.is_word(at.wrapping_sub(1), &["no"])
            || (text.is_word(before, &["that"]) && before == self.words.start);
        if is_compound || is_noun || (!is_listed && word.ends_with("ly")) {
            return None;
        }
        let takes_noun = has_object || self.is_content(at + 1) || self.is(at + 1, Cue::Denies);
        let takes_phrase =
            self.is(at + 1, Tags::PREPOSITIONS | Grammar::Adverb) && !text.is_word(at + 1, &["of"]);
        let has_subject = self.is_content(before)
            || text.is_hyphenated(before)
            || text.mark(before) == Some(')')
            || text.is_word(before, &["nothing", "nobody"]);
        let is_verb = match (has_subject, is_past) {
            _ if has_object => true,
            _ if !(takes_noun || takes_phrase) || self.has_helper_ahead(at) => false,
            // With no object, a word in -ed is a participle in a note, and a verb in a sentence.
            (true, true) if text.spelling(before).ends_with("ly") => false,
            (true, true) => {
                takes_noun
                    || self.is(at, Grammar::PastTense)
                    || (self.is_full_sentence()
                        && !text.is_word(self.words.start, &["all", "each", "every"]))
            }
            (true, false) if self.is(before, Cue::Old) => false,
            (true, false) if ends_relative => !self.is(before, Grammar::Verb),
            (true, false) => {
                (word.ends_with('s') && !word.ends_with("ss"))
                    || text.spelling(before).ends_with('s')
                    || self.is(before.wrapping_sub(1), Grammar::And)
                    || text.is_word(before, &["staff", "people"])
            }
            // An order, or a second verb after "and".
            (false, true) => false,
            (false, false) => {
                text.is_capitalised(at + 1)
                    || (self.is(before, Grammar::And) && self.earlier_verb(before).is_some())
            }
        };
        is_verb.then_some(finite)
    }

    /// Whether an "is" or a "will" soon follows, which shows that the subject has not ended yet.
    fn has_helper_ahead(&self, at: usize) -> bool {
        let stops = Tags::HELPING | Tags::OPENING | Grammar::Relative | Grammar::Pronoun;
        let mut rest = (at + 1..self.words.end).take(2 * SUBJECT_LENGTH);
        let stop = rest
            .find(|&at| self.is(at, stops) || matches!(self.text.mark(at), Some(';' | ':' | '—')));
        stop.is_some_and(|helper| {
            let may_open_clause = |at| self.is(at, Grammar::And) || self.text.mark(at).is_some();
            let has_own_subject =
                self.text.mark(helper - 1).is_none() && (at..helper).any(may_open_clause);
            self.is(helper, Tags::HELPING)
                && !self.is(helper - 1, Grammar::Towards)
                && !has_own_subject
        })
    }

    fn earlier_verb(&self, at: usize) -> Option<usize> {
        (self.words.start..at)
            .rev()
            .take(HORIZON)
            .find(|&at| self.is(at, Tags::VERBAL))
    }

    /// Whether a sentence with a full stop has no verb before a token, and none after it in its clause.
    fn lacks_verb(&self, at: usize) -> bool {
        let rest = (at + 1..self.words.end).take(HORIZON);
        let mut rest =
            rest.take_while(|&at| !self.is(at, Tags::OPENING | Grammar::Relative | Grammar::And));
        let is_verb = |at| {
            self.is(at, Tags::HELPING)
                || self.is(at, Grammar::Verb)
                    && self.is_content(at - 1)
                    && self.text.mark(at + 1).is_none()
                    && !self.text.spelling(at).ends_with("ing")
        };
        self.text.mark(self.words.end - 1) == Some('.')
            && self.earlier_verb(at).is_none()
            && !rest.any(is_verb)
    }

    fn is_full_sentence(&self) -> bool {
        let opens = Grammar::Determiner | Grammar::Conjunction | Grammar::Preposition | Cue::Past;
        self.is(self.words.start, opens) && self.text.mark(self.words.end - 1) == Some('.')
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
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::scorer::patterns::tests::READER;

    fn tagged(text: &str, tags: impl Into<Tags> + Copy) -> String {
        let reading = READER.read(text);
        let places = (0..reading.tokens.len()).filter(|&at| reading.is(at, tags));
        places
            .map(|at| reading.quote(&reading.cue_at(at)))
            .join(" | ")
    }

    #[test]
    fn a_word_is_a_verb_by_its_neighbours() {
        for (text, verbs) in [
            ("Acme stores the logs.", "stores"),
            ("Acme shelters bikes.", "shelters"),
            ("The stores are full.", ""),
            ("Boxes stored in the shed", ""),
            ("A shared van carries packed boxes.", "carries"),
        ] {
            assert_eq!(tagged(text, Grammar::Verb), verbs, "{text}");
        }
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
