//! One text after reading: its tokens and sentences, and the cues and names among them.

use std::cmp::Reverse;
use std::ops::Range;

use super::layout::Layout;
use super::{
    Attitude, Block, ChoiceId, Cue, Cues, Kind, Known, Matcher, Reader, Sentence, Span, Token,
};

/// How far anything looks to either side of a mention, in tokens. It keeps the time linear.
pub(super) const HORIZON: usize = 48;

#[derive(Debug)]
pub struct Reading<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    pub sentences: Vec<Sentence>,
    /// The catalog's names in order. Of two that overlap, only the longer is here. A homonym is
    /// a name of nothing.
    pub names: Vec<(Span, Option<ChoiceId>)>,
    /// The tokens at which a number in words begins.
    pub(super) spelt_numbers: Vec<usize>,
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
    sentence: u32,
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

impl<'a> Reading<'a> {
    pub(super) fn new(reader: &Reader, text: &'a str, layout: Layout) -> Self {
        let mut reading = Self {
            text,
            notes: vec![Note::default(); layout.tokens.len()],
            tokens: layout.tokens,
            sentences: layout.sentences,
            names: Vec::new(),
            spelt_numbers: Vec::new(),
            frames: Vec::new(),
        };
        for (number, sentence) in (0..).zip(&reading.sentences) {
            (reading.notes[sentence.tokens.clone()].iter_mut()).for_each(|n| n.sentence = number);
        }
        let (mut names, mut masks) = (Vec::new(), Vec::new());
        for (known, span) in reading.find(&reader.phrases) {
            match known {
                Known::Name(choice) => names.push((span, Some(choice))),
                Known::SpeltNumber => reading.spelt_numbers.push(span.start),
                Known::Cue(Cue::Homonym) => names.push((span, None)),
                Known::Cue(Cue::Harmless) => masks.push(span),
                Known::Cue(cue) => reading.note(cue, &span),
            }
        }
        names.sort_by_key(|(span, choice)| (span.start, Reverse(span.end), choice.is_some()));
        names.dedup_by(|(later, _), (earlier, _)| later.end <= earlier.end);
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

    /// Every match of a matcher's patterns. None crosses the end of a sentence.
    pub fn find<T: Copy>(&self, matcher: &Matcher<T>) -> Vec<(T, Span)> {
        let mut found = Vec::with_capacity(self.tokens.len() / 2);
        let sentences = self
            .sentences
            .iter()
            .map(|sentence| sentence.tokens.clone());
        matcher.find(&self.tokens, sentences, |tag, span| found.push((tag, span)));
        found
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

    pub fn mark(&self, at: usize) -> Option<char> {
        self.tokens.get(at)?.mark()
    }

    pub fn is_number(&self, at: usize) -> bool {
        (self.tokens.get(at)).is_some_and(|token| token.kind == Kind::Number)
    }

    pub fn sentence_number(&self, at: usize) -> usize {
        self.notes[at].sentence as usize
    }

    pub fn sentence(&self, at: usize) -> &Sentence {
        &self.sentences[self.sentence_number(at)]
    }

    /// The part of its sentence that is near enough to bear on a span.
    pub fn surroundings(&self, span: &Span) -> Span {
        let sentence = &self.sentence(span.start).tokens;
        let end = sentence.end.min(span.end + HORIZON).max(span.end);
        sentence.start.max(span.start.saturating_sub(HORIZON))..end
    }

    /// The stretch around a span that holds no token for which `stops` is true.
    pub fn around(&self, span: &Span, stops: impl Fn(usize) -> bool) -> Span {
        let limits = self.surroundings(span);
        let before = (limits.start..span.start).rfind(|&at| stops(at));
        let after = (span.end..limits.end).find(|&at| stops(at));
        before.map_or(limits.start, |at| at + 1)..after.unwrap_or(limits.end)
    }

    /// The sentence around a span, up to any semicolons: what is quoted as evidence.
    pub fn statement(&self, span: &Span) -> Span {
        self.around(span, |at| self.mark(at) == Some(';'))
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

    /// A sentence's label, or all of it if it has none.
    pub fn title(&self, sentence: &Sentence) -> Span {
        let Span { start, end } = sentence.tokens;
        start..sentence.colon.unwrap_or(end.min(start + HORIZON))
    }

    /// What names the value at a token: the labels of its sentence and item, its row and column.
    pub fn labels(&self, at: usize) -> impl Iterator<Item = Span> {
        let own = self.sentence(at);
        let sentence = |number: Option<usize>| Some(&self.sentences[number?]);
        let is_label =
            |parent: &&Sentence| parent.opening == own.opening || parent.block == Block::Cell;
        let label = own.colon.filter(|&colon| colon < at).map(|_| own);
        let labels = [
            label,
            sentence(own.parent).filter(is_label),
            sentence(own.column),
        ];
        labels.into_iter().flatten().map(|label| self.title(label))
    }

    /// Whether a token's sentence is an item with items under it.
    pub fn heads_items(&self, at: usize) -> bool {
        let number = self.sentence_number(at);
        let is_under = |next: &Sentence| next.parent == Some(number) && next.opening != number;
        self.sentences[number].block == Block::Item
            && self.sentences.get(number + 1).is_some_and(is_under)
    }

    /// The sentence before a token's own, if the two are in one paragraph, item or cell.
    pub fn previous_sentence(&self, at: usize) -> Option<&Sentence> {
        let number = self.sentence_number(at);
        (self.sentences[number].opening < number).then(|| &self.sentences[number - 1])
    }

    /// The lead-ins, outer items and headings over a token, nearest first.
    pub fn titles(&self, at: usize) -> impl Iterator<Item = Span> {
        let next = |sentence: &Sentence| Some(&self.sentences[sentence.parent?]);
        let own = self.sentence(at);
        let parents = std::iter::successors(next(own), move |&parent| next(parent)).take(6);
        let column = own.column.map(|header| &self.sentences[header]);
        column
            .into_iter()
            .chain(parents)
            .map(|sentence| self.title(sentence))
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

    /// Where a span that is not empty lies in the text.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        self.tokens[span.start].bytes.start..self.tokens[span.end - 1].bytes.end
    }

    pub fn quote(&self, span: &Span) -> &'a str {
        &self.text[self.bytes(span)]
    }

    /// The tokens that a range of bytes touches, if any.
    pub fn span_of(&self, bytes: Range<usize>) -> Option<Span> {
        let start = self.tokens.partition_point(|t| t.bytes.end <= bytes.start);
        let end = self.tokens.partition_point(|t| t.bytes.start < bytes.end);
        (start < end).then_some(start..end)
    }
}
