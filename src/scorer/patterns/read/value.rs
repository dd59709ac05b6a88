//! The closest tie between a subject and a figure: the figure is given as its value.

use super::{Cue, Cues, Reading};
use crate::text::{Block, Span};

/// The most tokens between a subject and its value, as in "port will be set to 80".
const MAX_LINK: usize = 5;
const LINKS: Cues = Cues::of(&[Cue::Be, Cue::Auxiliary, Cue::Adverb, Cue::Towards]);

impl Reading<'_> {
    /// The number that a subject is given: after linking words and signs, or in the next cell.
    pub fn value_of(&self, subject: &Span) -> Option<usize> {
        let sentence = self.sentence(subject.start);
        let number = self.sentence_number(subject.start);
        if sentence.block == Block::Cell && subject.end == sentence.tokens.end {
            let next = self.sentences.get(number + 1)?;
            return Some(subject.end)
                .filter(|&at| next.parent == Some(number) && self.is_number(at));
        }
        let mut next = (subject.end..sentence.tokens.end).take(MAX_LINK + 1);
        let at = next.find(|&at| self.is_number(at) || !self.is_link(at))?;
        let between = &self.text
            [self.bytes(subject).end.min(self.tokens[at].bytes.start)..self.tokens[at].bytes.start];
        // "We will port 3 services" has a verb, `port_2` is a name, and `ports[0]` is an index.
        let is_verb = subject.start > sentence.tokens.start
            && self.is(subject.start - 1, Cues::of(&[Cue::Auxiliary, Cue::Pronoun]));
        let is_other = (is_verb && between == " ") || matches!(between, "" | "_" | "-" | "[");
        (self.is_number(at) && !is_other).then_some(at)
    }

    fn is_link(&self, at: usize) -> bool {
        let bytes = self.tokens[at].bytes.clone();
        match self.mark(at) {
            // `get("PORT", 80)`, and not `connect(port, 3)`.
            Some(',') => self.text[..bytes.start].ends_with(['"', '\'']),
            // `==` only compares.
            Some(mark) => matches!(mark, ':' | '=' | '(') && bytes.len() == 1,
            // "port: int = 80", "port is set to 80" and "a size of 80".
            None => {
                self.is(at, LINKS)
                    || self.is_word(at, &["of"])
                    || (self.mark(at - 1), self.mark(at + 1)) == (Some(':'), Some('='))
                    || (self.is(at - 1, Cue::Be) && self.is(at + 1, Cue::Towards))
            }
        }
    }
}
