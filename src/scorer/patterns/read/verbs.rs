//! Tells the verbs of a sentence from its nouns and adjectives, by their endings and neighbours.

use super::grammar::{Parser, SUBJECT_LENGTH, VERB_GROUP, is_past_form};
use super::{Cue, Grammar, Tags};
use crate::text::{Case, HORIZON, Kind};

/// What came before a word in its clause. A clause has one verb, and a second only after a relative clause.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NoVerb,
    Verb,
    RelativeVerb,
}

/// Leaves the tags `Verb` and `PastTense` on the verbs, and on no other word. Code has no verbs.
pub fn find(sentence: &mut Parser, is_code: bool) {
    let (mut has_verb, mut is_relative) = (false, false);
    for at in sentence.words.clone() {
        if sentence.is(at, Grammar::Determiner) && sentence.text.spelling(at) == "that" {
            settle_that(sentence, at);
        }
        let token = &sentence.text.tokens[at];
        let is_word = match token.kind {
            Kind::Word(Case::Lower) => true,
            Kind::Word(Case::Title) => {
                sentence.is(at, Grammar::Verb) && !sentence.is_content(at.wrapping_sub(1))
            }
            _ => false,
        };
        let opens_clause = sentence.is(at, Tags::OPENING | Grammar::And | Grammar::Relative);
        if opens_clause || matches!(token.mark(), Some(';' | ':' | '—' | ',')) {
            (has_verb, is_relative) = (false, sentence.is(at, Grammar::Relative));
        } else if sentence.is(at, Tags::HELPING) {
            has_verb = true;
            continue;
        }
        let progress = match (has_verb, is_relative) {
            (false, _) => Progress::NoVerb,
            (true, false) => Progress::Verb,
            (true, true) => Progress::RelativeVerb,
        };
        let may_be_verb =
            is_word && !is_code && !sentence.is(at, Tags::FUNCTION_WORDS | Cue::Denies);
        let found = may_be_verb
            .then(|| Candidate::new(sentence, at, progress)?.verb_tags())
            .flatten();
        has_verb |= found.is_some();
        let tags = &mut sentence.notes[at].tags;
        tags.remove(Grammar::Verb | Grammar::PastTense);
        tags.add(found.unwrap_or_default());
    }
}

/// After a noun or a verb, "that" opens a relative clause or a clause with its own subject.
fn settle_that(sentence: &mut Parser, at: usize) {
    let may_open = Tags::VERBAL | Grammar::Determiner | Grammar::Pronoun;
    let opens_clause = sentence.is_content(at.wrapping_sub(1))
        && (sentence.is(at + 1, may_open) || sentence.is_content(at + 1));
    if opens_clause && !sentence.is(at, Grammar::RefersBack | Tags::CUES) {
        let has_subject =
            sentence.is(at + 1, Grammar::Determiner) || sentence.text.is_capitalised(at + 1);
        let tags = &mut sentence.notes[at].tags;
        tags.remove(Grammar::Determiner);
        tags.add(match has_subject {
            true => Grammar::Conjunction,
            false => Grammar::Relative,
        });
    }
}

/// A word that may be a verb.
struct Candidate<'a> {
    sentence: &'a Parser<'a>,
    progress: Progress,
    at: usize,
    word: &'a str,
    /// The token before it, leaving out adverbs and "not".
    before: usize,
    /// The lexicon lists it as a verb.
    is_listed: bool,
    is_past: bool,
}

impl<'a> Candidate<'a> {
    /// `None` if it follows the verb of its clause, and no helper or subject brings another.
    fn new(sentence: &'a Parser<'a>, at: usize, progress: Progress) -> Option<Self> {
        let mut before = at.wrapping_sub(1);
        let brings_verb = Tags::LINKING | Grammar::Pronoun | Grammar::Relative | Cue::Denies;
        if matches!(progress, Progress::Verb) && !sentence.is(before, brings_verb) {
            return None;
        }
        while sentence.is(before, Grammar::Adverb | Cue::Denies) && at - before <= VERB_GROUP {
            before = before.wrapping_sub(1);
        }
        let word = sentence.text.spelling(at);
        let is_listed = sentence.is(at, Grammar::Verb | Grammar::PastTense);
        let is_regular_past = is_past_form(word) && (is_listed || !word.starts_with("un"));
        Some(Self {
            sentence,
            progress,
            at,
            word,
            before,
            is_listed,
            is_past: is_regular_past || sentence.is(at, Grammar::PastTense),
        })
    }

    fn follows(&self, tags: impl Into<Tags>) -> bool {
        self.sentence.is(self.before, tags)
    }

    fn verb_tags(&self) -> Option<Tags> {
        if self.follows(Tags::HELPING) {
            return self.completes_helper().then_some(Grammar::Verb.into());
        }
        let is_verb = match self.follows(Grammar::Pronoun | Grammar::Relative) {
            true => !self.sentence.text.is_word(self.before, &["whose"]),
            false => {
                self.progress != Progress::Verb
                    && self.has_verb_form()
                    && !self.is_in_noun_phrase()
                    && self.fits()
            }
        };
        is_verb.then(|| match self.is_past {
            true => Grammar::Verb | Grammar::PastTense,
            false => Grammar::Verb.into(),
        })
    }

    /// "Will run" and "is kept", but not "is news" or "has no use".
    fn completes_helper(&self) -> bool {
        let text = self.sentence.text;
        let takes_noun =
            self.follows(Grammar::Be) || text.is_word(self.before, &["has", "have", "had"]);
        let is_participle = self.is_past || (self.is_listed && !self.word.ends_with('s'));
        !text.is_word(self.at - 1, &["no"]) && (is_participle || !takes_noun)
    }

    /// An article follows, as after few words but verbs.
    fn has_object(&self) -> bool {
        let next = self.at + 1;
        self.sentence.is(next, Grammar::Determiner) && !self.sentence.text.is_word(next, &["that"])
    }

    fn has_verb_form(&self) -> bool {
        let is_known = self.is_listed || self.is_past || self.has_object();
        let is_present =
            || self.word.ends_with('s') && (self.is_only_verb() || self.is_second_verb());
        let is_adverb = !self.is_listed && self.word.ends_with("ly");
        (is_known || is_present()) && !is_adverb && !self.word.ends_with("ing")
    }

    /// A sentence with a full stop needs a verb, and this one has no other.
    fn is_only_verb(&self) -> bool {
        let (sentence, text) = (self.sentence, self.sentence.text);
        let ends = Tags::OPENING | Grammar::Relative | Grammar::And;
        let rest = (self.at + 1..sentence.words.end).take(HORIZON);
        let is_verb = |at| {
            let has_neighbours = sentence.is_content(at - 1) && text.mark(at + 1).is_none();
            sentence.is(at, Tags::HELPING)
                || (sentence.is(at, Grammar::Verb)
                    && has_neighbours
                    && !text.spelling(at).ends_with("ing"))
        };
        !text.spelling(self.before).ends_with('s')
            && self.has_full_stop()
            && self.verb_before(self.at).is_none()
            && !rest.take_while(|&at| !sentence.is(at, ends)).any(is_verb)
    }

    /// "It strips A and hands B on."
    fn is_second_verb(&self) -> bool {
        let (sentence, next) = (self.sentence, self.at + 1);
        let ends_in_s = |at| sentence.text.spelling(at).ends_with('s');
        self.follows(Grammar::And)
            && sentence.is_content(next)
            && !sentence.is(next, Grammar::Verb)
            && self
                .verb_before(self.before)
                .is_some_and(|verb| ends_in_s(verb) && !ends_in_s(self.before - 1))
    }

    /// "The stores", "in use", "self-hosted".
    fn is_in_noun_phrase(&self) -> bool {
        let (text, at, before) = (self.sentence.text, self.at, self.before);
        let follows_opener = self.follows(Tags::PREPOSITIONS | Grammar::Determiner)
            && !self.follows(Grammar::Adverb)
            && !text.is_hyphenated(before);
        let follows_that = before == self.sentence.words.start && text.is_word(before, &["that"]);
        let is_compound = text.is_hyphenated(at) || text.is_hyphenated(at + 1);
        follows_opener || follows_that || is_compound || text.is_word(at.wrapping_sub(1), &["no"])
    }

    /// Whether it has a subject that it agrees with, and something after it that a verb can take.
    fn fits(&self) -> bool {
        let (sentence, text, next) = (self.sentence, self.sentence.text, self.at + 1);
        let takes_noun = sentence.is_content(next) || sentence.is(next, Cue::Denies);
        let takes_phrase =
            sentence.is(next, Tags::PREPOSITIONS | Grammar::Adverb) && !text.is_word(next, &["of"]);
        let has_subject = sentence.is_content(self.before)
            || text.is_hyphenated(self.before)
            || text.mark(self.before) == Some(')')
            || text.is_word(self.before, &["nothing", "nobody"]);
        match (has_subject, self.is_past) {
            _ if self.has_object() => true,
            _ if !(takes_noun || takes_phrase) || self.has_helper_ahead() => false,
            (true, true) if text.spelling(self.before).ends_with("ly") => false,
            // With no object, a word in -ed is a participle in a note, and a verb in a sentence.
            (true, true) => {
                takes_noun || sentence.is(self.at, Grammar::PastTense) || self.is_in_full_sentence()
            }
            (true, false) if self.follows(Cue::Old) => false,
            (true, false) if self.progress == Progress::RelativeVerb => {
                !self.follows(Grammar::Verb)
            }
            (true, false) => self.agrees(),
            (false, true) => false,
            // An order, or a second verb after "and".
            (false, false) => {
                text.is_capitalised(next)
                    || (self.follows(Grammar::And) && self.verb_before(self.before).is_some())
            }
        }
    }

    /// In the present tense, the verb ends in -s or the subject is a plural.
    fn agrees(&self) -> bool {
        let (sentence, subject) = (self.sentence, self.before);
        (self.word.ends_with('s') && !self.word.ends_with("ss"))
            || sentence.text.spelling(subject).ends_with('s')
            || sentence.is(subject.wrapping_sub(1), Grammar::And)
            || sentence.text.is_word(subject, &["staff", "people"])
    }

    /// Whether an "is" or a "will" soon follows, which shows that the subject has not ended yet.
    fn has_helper_ahead(&self) -> bool {
        let (sentence, text) = (self.sentence, self.sentence.text);
        let stops = Tags::HELPING | Tags::OPENING | Grammar::Relative | Grammar::Pronoun;
        let mut rest = (self.at + 1..sentence.words.end).take(2 * SUBJECT_LENGTH);
        let stop = rest
            .find(|&at| sentence.is(at, stops) || matches!(text.mark(at), Some(';' | ':' | '—')));
        stop.is_some_and(|helper| {
            let may_open_clause = |at| sentence.is(at, Grammar::And) || text.mark(at).is_some();
            let has_own_subject =
                text.mark(helper - 1).is_none() && (self.at..helper).any(may_open_clause);
            sentence.is(helper, Tags::HELPING)
                && !sentence.is(helper - 1, Grammar::Towards)
                && !has_own_subject
        })
    }

    fn verb_before(&self, end: usize) -> Option<usize> {
        let mut earlier = (self.sentence.words.start..end).rev().take(HORIZON);
        earlier.find(|&at| self.sentence.is(at, Tags::VERBAL))
    }

    fn has_full_stop(&self) -> bool {
        self.sentence.text.mark(self.sentence.words.end - 1) == Some('.')
    }

    /// A note such as "All times kept in UTC." has a full stop too, and no verb.
    fn is_in_full_sentence(&self) -> bool {
        let (sentence, first) = (self.sentence, self.sentence.words.start);
        let opens = Grammar::Determiner | Grammar::Conjunction | Grammar::Preposition | Cue::Past;
        sentence.is(first, opens)
            && !sentence.text.is_word(first, &["all", "each", "every"])
            && self.has_full_stop()
    }
}

#[cfg(test)]
mod tests {
    use super::super::grammar::tests::tagged;
    use super::*;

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
}
