//! One text after reading: its tokens and sentences, and the cues and names among them.

use std::cmp::Reverse;
use std::ops::Deref;

use super::{Attitude, ChoiceId, Cue, Cues, Known, Reader};
pub(super) use crate::text::HORIZON;
use crate::text::{Block, Case, Document, Kind, Sentence, Span};

#[derive(Debug)]
pub struct Reading<'a> {
    document: Document<'a>,
    /// The catalog's names in order. Of two that overlap, only the longer is here. A homonym is
    /// a name of nothing.
    pub names: Vec<(Span, Option<ChoiceId>)>,
    notes: Vec<Note>,
    /// For each sentence, what its place in the document says about it.
    pub(super) frames: Vec<Option<Attitude>>,
}

/// What is known of one token.
#[derive(Debug, Clone, Copy, Default)]
struct Note {
    /// The cues that begin here.
    cues: Cues,
    /// The length of the longest one that has a direction or needs to be quoted.
    length: u8,
}

/// Cues of one or two words whose length never matters, or would hide that of another.
const UNMEASURED: Cues = Cues::of(&[
    Cue::Commits,
    Cue::Disowns,
    Cue::Uses,
    Cue::Remote,
    Cue::Sours,
    Cue::Forbids,
    Cue::Praises,
    Cue::ExcludingTitle,
    Cue::OptionsTitle,
    Cue::HistoryTitle,
    Cue::OpenTitle,
    Cue::DecisionTitle,
]);

/// Cues that are switched off inside a harmless phrase, a name or a longer cue.
const STEERING: Cues = Cues::of(&[
    Cue::Denies,
    Cue::Rejects,
    Cue::Lacks,
    Cue::Excepts,
    Cue::Leaves,
    Cue::Weighs,
    Cue::Old,
    Cue::Past,
    Cue::Asks,
    Cue::Ends,
    Cue::Contrasts,
    Cue::Relative,
    Cue::Means,
    Cue::Towards,
    Cue::And,
    Cue::Or,
    Cue::Verb,
    Cue::Rejected,
    Cue::Retired,
    Cue::Weighed,
    Cue::Above,
    Cue::Concedes,
    Cue::Remote,
    Cue::SharedPast,
    Cue::Notes,
]);

impl<'a> Deref for Reading<'a> {
    type Target = Document<'a>;

    fn deref(&self) -> &Self::Target {
        &self.document
    }
}

impl<'a> Reading<'a> {
    pub(super) fn new(reader: &Reader, document: Document<'a>) -> Self {
        let mut reading = Self {
            notes: vec![Note::default(); document.tokens.len()],
            document,
            names: Vec::new(),
            frames: Vec::new(),
        };
        let (mut names, mut masks, mut after_maker) = (Vec::new(), Vec::new(), Vec::new());
        for (known, span) in reading.find(&reader.phrases) {
            match known {
                Known::Name(choice) => names.push((span, Some(choice))),
                Known::Homonym => names.push((span, None)),
                Known::Maker => after_maker.push(span.end),
                Known::Cue(Cue::Harmless) => masks.push(span),
                Known::Cue(cue) => reading.note(cue, &span),
            }
        }
        names.sort_by_key(|(span, choice)| (span.start, Reverse(span.end), choice.is_some()));
        names.dedup_by(|(later, _), (earlier, _)| later.end <= earlier.end);
        after_maker.extend(names.iter().map(|(span, _)| span.end));
        after_maker.sort_unstable();
        names.retain(|(span, _)| {
            after_maker.binary_search(&span.start).is_ok() || !reading.ends_other_name(span, reader)
        });
        masks.extend(names.iter().map(|(span, _)| span.clone()));
        for at in masks.into_iter().flatten() {
            reading.notes[at].cues.remove(STEERING);
        }
        reading.names = names;
        reading.mask_inner_cues();
        reading.mask_false_verbs();
        reading.close_fronted_clauses();
        reading.frames = reading.find_frames();
        reading
    }

    fn note(&mut self, cue: Cue, span: &Span) {
        let note = &mut self.notes[span.start];
        note.cues.add(cue);
        if !UNMEASURED.meets(cue) {
            note.length = note.length.max(span.len().min(u8::MAX.into()) as u8);
        }
    }

    /// "With no" is one cue, and neither a "with" nor a "no".
    fn mask_inner_cues(&mut self) {
        for at in 0..self.notes.len() {
            if !self.is(at, Cues::NEGATING) && !self.is(at, Cues::DISTANCING) {
                continue;
            }
            let inner = at + 1..self.cue_at(at).end;
            if !inner.is_empty() {
                (self.notes[at].cues).remove(Cues::of(&[
                    Cue::Means,
                    Cue::Ends,
                    Cue::Contrasts,
                    Cue::Relative,
                ]));
            }
            (self.notes[inner].iter_mut()).for_each(|note| note.cues.remove(STEERING));
        }
    }

    fn mask_false_verbs(&mut self) {
        for at in 0..self.notes.len() {
            if self.is(at, Cue::Verb) && self.is_no_verb(at) {
                self.notes[at].cues.remove(Cue::Verb.into());
            }
        }
    }

    /// In "If it fails, we retry", the comma ends a clause.
    fn close_fronted_clauses(&mut self) {
        for number in 0..self.sentences.len() {
            let Sentence { tokens, colon, .. } = &self.sentences[number];
            let mut words = colon.map_or(tokens.start, |colon| colon + 1)..tokens.end;
            if self.is(
                words.start,
                Cues::of(&[Cue::Ends, Cue::Contrasts, Cue::Concedes]),
            ) && words.any(|at| self.is(at, Cues::VERBAL) || self.is(at, Cue::Weighs))
                && let Some(comma) = words.find(|&at| self.mark(at) == Some(','))
                && !self.is(comma + 2, Cues::JOINING)
                && self.mark(comma + 2) != Some(',')
            {
                self.notes[comma].cues.add(Cue::Ends);
            }
        }
    }

    /// Whether a name that is also an ordinary word only ends another name: "North Java". In a
    /// title, where every word has a capital, there is no telling.
    fn ends_other_name(&self, name: &Span, reader: &Reader) -> bool {
        let before = (self.surroundings(name).start..name.start).rev();
        let mut before = before.skip_while(|&at| self.is_capitalised(at) && !self.has_cue(at));
        let is_in_prose = before.next().is_some_and(|at| {
            at + 1 < name.start && self.tokens[at].kind == Kind::Word(Case::Lower)
        });
        is_in_prose
            && name.len() == 1
            && reader.names.is_ordinary_word(self.tokens[name.start].word)
    }

    pub fn has_cue(&self, at: usize) -> bool {
        (self.notes.get(at)).is_some_and(|note| note.cues != Cues::default())
    }

    /// Whether a token is punctuation or a word of grammar, and so no part of a noun phrase.
    pub fn is_grammar(&self, at: usize) -> bool {
        const GRAMMAR: Cues = Cues::of(&[
            Cue::Be,
            Cue::Auxiliary,
            Cue::Means,
            Cue::Towards,
            Cue::Purpose,
            Cue::Preposition,
            Cue::Determiner,
            Cue::And,
            Cue::Or,
            Cue::Relative,
            Cue::Pronoun,
            Cue::Ends,
            Cue::Contrasts,
        ]);
        self.mark(at).is_some() || self.is(at, GRAMMAR)
    }

    /// Whether a name of the catalog, or a homonym, shares a token with a span.
    pub fn has_name(&self, span: &Span) -> bool {
        let count = (self.names).partition_point(|(name, _)| name.start < span.end);
        (self.names[..count].last()).is_some_and(|(name, _)| name.end > span.start)
    }

    /// Whether one of these cues begins at a token. Past the end of the text, none does.
    pub fn is(&self, at: usize, cues: impl Into<Cues>) -> bool {
        self.notes.get(at).is_some_and(|note| note.cues.meets(cues))
    }

    pub fn holds(&self, mut span: Span, cues: impl Into<Cues> + Copy) -> bool {
        span.any(|at| self.is(at, cues))
    }

    /// The words of the cue that begins at a token.
    pub fn cue_at(&self, at: usize) -> Span {
        at..at + usize::from(self.notes[at].length.max(1))
    }

    /// The clause around a span.
    pub fn clause(&self, span: &Span) -> Span {
        self.around(span, |at| self.ends_clause(at))
    }

    pub fn ends_clause(&self, at: usize) -> bool {
        match self.mark(at) {
            Some(',') => {
                self.is(at, Cue::Ends)
                    || (self.is(at + 1, Cue::And)
                        && self.has_verb_soon(at + 2)
                        && !self.closes_subject_list(at))
            }
            Some(mark) => matches!(mark, ';' | '|'),
            None => self.is(at, Cues::of(&[Cue::Ends, Cue::Contrasts])),
        }
    }

    /// The last comma of "A, B, and C are ...".
    fn closes_subject_list(&self, comma: usize) -> bool {
        let start = self.surroundings(&(comma..comma + 1)).start;
        let has_item =
            (start.max(comma.saturating_sub(4))..comma).any(|at| self.mark(at) == Some(','));
        let mut before = (start..comma)
            .rev()
            .take_while(|&at| !matches!(self.mark(at), Some(':' | ';')));
        has_item && !before.any(|at| self.is(at, Cues::VERBAL))
    }

    fn has_verb_soon(&self, from: usize) -> bool {
        let mut words = (from..from + 5).take_while(|&at| self.mark(at).is_none());
        words.any(|at| self.is(at, Cues::VERBAL))
    }

    /// Whether a token's sentence is an item with items under it.
    pub fn heads_items(&self, at: usize) -> bool {
        let number = self.sentence_number(at);
        let is_under = |next: &Sentence| next.parent == Some(number) && next.opening != number;
        self.sentences[number].block == Block::Item
            && self.sentences.get(number + 1).is_some_and(is_under)
    }

    /// The catalog's names that begin in a span.
    pub fn names_in(&self, span: Span) -> impl Iterator<Item = (&Span, ChoiceId)> {
        let first = (self.names).partition_point(|(name, _)| name.start < span.start);
        let inside = self.names[first..].iter();
        let inside = inside.take_while(move |(name, _)| name.start < span.end);
        inside.filter_map(|(name, choice)| Some((name, (*choice)?)))
    }

    /// Whether a span is only a part of a longer name, or of a homonym.
    pub fn is_inside_name(&self, span: &Span) -> bool {
        let count = (self.names).partition_point(|(name, _)| name.start <= span.start);
        self.names[..count].last().is_some_and(|(name, choice)| {
            span.end <= name.end && (name != span || choice.is_none())
        })
    }
}
