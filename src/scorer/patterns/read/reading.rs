//! One text after reading: its tokens and sentences, and the tags and names among them.

use std::cmp::Reverse;
use std::ops::Deref;

use super::grammar::{self, Note};
use super::{ChoiceId, Continuity, Cue, Grammar, Known, Marker, Reader, Tags};
use crate::text::{Block, Case, Document, Kind, Span};

/// The most tokens between a subject and its value, as in "port will be set to 80".
const MAX_LINK: usize = 5;

#[derive(Debug)]
pub struct Reading<'a> {
    document: Document<'a>,
    /// The catalog's names in order. Of two that overlap, only the longer is here. A homonym is
    /// a name of nothing.
    pub names: Vec<(Span, Option<ChoiceId>)>,
    /// The phrases that refer to an earlier conversation, or point elsewhere, in order.
    pub references: Vec<(Span, Continuity)>,
    /// The tokens that say which option is taken, in order.
    pub picks: Vec<usize>,
    notes: Vec<Note>,
}

impl<'a> Deref for Reading<'a> {
    type Target = Document<'a>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.document
    }
}

impl<'a> Reading<'a> {
    pub(super) fn new(reader: &Reader, document: Document<'a>) -> Self {
        let mut notes = vec![Note::default(); document.tokens.len()];
        let (mut names, mut harmless, mut after_maker) = (Vec::new(), Vec::new(), Vec::new());
        let (mut references, mut picks) = (Vec::new(), Vec::new());
        for (known, span) in document.find(&reader.phrases) {
            match known {
                Known::Class(tags) if tags.meets(Marker::Picks) => picks.push(span.start),
                Known::Class(tags) => notes[span.start].add(tags, span.len()),
                Known::Continuity(kind) => references.push((span, kind)),
                Known::Harmless => harmless.push(span),
                Known::Name(choice) => names.push((span, Some(choice))),
                Known::Homonym => names.push((span, None)),
                Known::Maker => after_maker.push(span.end),
            }
        }
        picks.sort_unstable();
        references.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
        names.sort_by_key(|(span, choice)| (span.start, Reverse(span.end), choice.is_some()));
        names.dedup_by(|(later, _), (earlier, _)| later.end <= earlier.end);
        harmless
            .into_iter()
            .flatten()
            .for_each(|at| notes[at].switch_off());
        for at in names.iter().flat_map(|(span, _)| span.clone()) {
            notes[at].switch_off();
            notes[at].tags.remove(Tags::FUNCTION_WORDS | Grammar::Verb);
        }
        grammar::analyse(&document, &mut notes);
        let mut reading = Self {
            document,
            names: Vec::new(),
            references,
            picks,
            notes,
        };
        after_maker.extend(names.iter().map(|(span, _)| span.end));
        after_maker.sort_unstable();
        names.retain(|(span, _)| {
            after_maker.binary_search(&span.start).is_ok() || !reading.ends_other_name(span, reader)
        });
        reading.names = names;
        reading
    }

    /// Whether a name that is also an ordinary word only ends another name: "North Java". In a
    /// title, where every word has a capital, there is no telling.
    fn ends_other_name(&self, name: &Span, reader: &Reader) -> bool {
        let before = (self.surroundings(name).start..name.start).rev();
        let mut before = before.skip_while(|&at| self.is_capitalised(at) && !self.has_tag(at));
        let is_lower = |at: usize| {
            self.tokens
                .get(at)
                .is_some_and(|token| token.kind == Kind::Word(Case::Lower))
        };
        let is_in_prose = match before.next() {
            Some(at) => at + 1 < name.start && is_lower(at),
            // The first word of a sentence has a capital anyway, unless it is an acronym.
            None => {
                name.start > self.sentence(name.start).tokens.start
                    && self.tokens[name.start - 1].kind == Kind::Word(Case::Upper)
                    && is_lower(name.end)
            }
        };
        is_in_prose
            && name.len() == 1
            && reader.names.is_ordinary_word(self.tokens[name.start].word)
    }

    /// Whether a phrase of one of these classes begins at a token. Outside the text, none does.
    #[inline(always)]
    pub fn is(&self, at: usize, tags: impl Into<Tags>) -> bool {
        at < self.notes.len() && self.notes[at].tags.meets(tags)
    }

    pub fn holds(&self, mut span: Span, tags: impl Into<Tags>) -> bool {
        let tags = tags.into();
        span.any(|at| self.is(at, tags))
    }

    pub fn has_tag(&self, at: usize) -> bool {
        (self.notes.get(at)).is_some_and(|note| note.tags != Tags::default())
    }

    /// The cue that begins at a token.
    pub fn cue(&self, at: usize) -> Option<Cue> {
        self.notes.get(at)?.tags.cue()
    }

    /// Whether a token is a later word of a cue, as the verb of "not use" is.
    pub fn is_inside_cue(&self, at: usize) -> bool {
        self.notes[at].is_inside_cue
    }

    /// The words of the cue that begins at a token, or else the token.
    pub fn cue_at(&self, at: usize) -> Span {
        at..at + self.notes[at].length()
    }

    /// Whether a token is punctuation or a function word, and so no noun or adjective.
    pub fn is_grammar(&self, at: usize) -> bool {
        self.mark(at).is_some() || self.is(at, Tags::FUNCTION_WORDS)
    }

    /// The clause around a span.
    pub fn clause(&self, span: &Span) -> Span {
        self.around(span, |at| self.ends_clause(at))
    }

    pub fn ends_clause(&self, at: usize) -> bool {
        self.is(at, Tags::OPENING)
    }

    /// The catalog's names that begin in a span.
    pub fn names_in(&self, span: Span) -> impl Iterator<Item = (&Span, ChoiceId)> {
        let first = (self.names).partition_point(|(name, _)| name.start < span.start);
        let inside = self.names[first..].iter();
        let inside = inside.take_while(move |(name, _)| name.start < span.end);
        inside.filter_map(|(name, choice)| Some((name, (*choice)?)))
    }

    /// Whether a name of the catalog, or a homonym, shares a token with a span.
    pub fn has_name(&self, span: &Span) -> bool {
        let count = (self.names).partition_point(|(name, _)| name.start < span.end);
        (self.names[..count].last()).is_some_and(|(name, _)| name.end > span.start)
    }

    /// Whether a span is only a part of a longer name, or of a homonym.
    pub fn is_inside_name(&self, span: &Span) -> bool {
        let count = (self.names).partition_point(|(name, _)| name.start <= span.start);
        self.names[..count].last().is_some_and(|(name, choice)| {
            span.end <= name.end && (name != span || choice.is_none())
        })
    }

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
            && self.is(subject.start - 1, Grammar::Auxiliary | Grammar::Pronoun);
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
                self.is(at, Tags::LINKING | Grammar::Towards)
                    || self.is_word(at, &["of"])
                    || (self.mark(at - 1), self.mark(at + 1)) == (Some(':'), Some('='))
                    || (self.is(at - 1, Grammar::Be) && self.is(at + 1, Grammar::Towards))
            }
        }
    }
}
