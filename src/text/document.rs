//! A text as tokens and sentences, and the questions that its structure can answer.

use std::ops::Range;

use super::layout::Layout;
use super::{Block, Case, Kind, Matcher, Sentence, Span, Token, Word};

/// How far anything looks to either side of a span, in tokens. It keeps the time linear.
pub const HORIZON: usize = 48;
/// How many levels of headings and lead-ins over a sentence are looked at.
const MAX_TITLES: usize = 6;
/// How many sentences of a table row are looked at.
const MAX_CELLS: usize = 12;

#[derive(Debug)]
pub struct Document<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    pub sentences: Vec<Sentence>,
    /// For each token, the number of its sentence.
    sentence_numbers: Vec<u32>,
}

impl<'a> Document<'a> {
    /// Reads Markdown or plain prose.
    pub fn of_markdown(text: &'a str) -> Self {
        Self::new(text, Layout::of_markdown(text))
    }

    /// Reads source code or configuration, in which each line stands alone.
    pub fn of_lines(text: &'a str) -> Self {
        Self::new(text, Layout::of_lines(text))
    }

    fn new(text: &'a str, Layout { tokens, sentences }: Layout) -> Self {
        let mut sentence_numbers = vec![0; tokens.len()];
        for (number, sentence) in (0..).zip(&sentences) {
            sentence_numbers[sentence.tokens.clone()].fill(number);
        }
        Self {
            text,
            tokens,
            sentences,
            sentence_numbers,
        }
    }

    /// Every match of a matcher's patterns. None crosses the end of a sentence.
    pub fn find<T: Copy>(&self, matcher: &Matcher<T>) -> Vec<(T, Span)> {
        let mut found = Vec::with_capacity(self.tokens.len() / 2);
        let sentences = self.sentences.iter().map(|s| s.tokens.clone());
        matcher.find(&self.tokens, sentences, |tag, span| found.push((tag, span)));
        found
    }

    pub fn mark(&self, at: usize) -> Option<char> {
        self.tokens.get(at)?.mark()
    }

    /// Whether a token is a number in digits.
    pub fn is_number(&self, at: usize) -> bool {
        (self.tokens.get(at)).is_some_and(|token| token.kind == Kind::Number)
    }

    pub fn is_capitalised(&self, at: usize) -> bool {
        let kind = self.tokens.get(at).map(|token| token.kind);
        matches!(kind, Some(Kind::Word(Case::Title | Case::Upper)))
    }

    /// A token as it is written. Outside the text, it is empty.
    pub fn spelling(&self, at: usize) -> &'a str {
        (self.tokens.get(at)).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// Whether a token is one of some words, in any letter case.
    pub fn is_word(&self, at: usize, words: &[&str]) -> bool {
        let Some(token) = self.tokens.get(at) else {
            return false;
        };
        let length = token.bytes.end - token.bytes.start;
        words
            .iter()
            .any(|word| word.len() == length && word.eq_ignore_ascii_case(self.spelling(at)))
    }

    /// Whether a token negates a verb: "not", "never", or the end of "don't" or "cannot".
    pub fn is_not(&self, at: usize) -> bool {
        const WORDS: [Word; 2] = [Word::constant("not"), Word::constant("never")];
        (self.tokens.get(at)).is_some_and(|token| WORDS.contains(&token.word))
    }

    /// What is written between a token and the one before it, without the signs of emphasis.
    /// Hyphens, and the colon of "10:30", are no tokens and can be seen only here.
    pub fn gap_before(&self, at: usize) -> &'a str {
        let Some(token) = self.tokens.get(at) else {
            return "\n";
        };
        let start = at.checked_sub(1).map_or(0, |at| self.tokens[at].bytes.end);
        match &self.text[start.min(token.bytes.start)..token.bytes.start] {
            plain @ ("" | " ") => plain,
            gap => gap.trim_matches(['*', '_', '`']),
        }
    }

    /// Whether a hyphen joins a token to the one before it.
    pub fn is_hyphenated(&self, at: usize) -> bool {
        matches!(self.gap_before(at), "-" | "‐" | "‑")
    }

    /// Whether a token follows another with nothing between them, as the number of "p99" does.
    pub fn is_attached(&self, at: usize) -> bool {
        at > 0 && self.gap_before(at).is_empty()
    }

    pub fn sentence_number(&self, at: usize) -> usize {
        self.sentence_numbers[at] as usize
    }

    pub fn sentence(&self, at: usize) -> &Sentence {
        &self.sentences[self.sentence_number(at)]
    }

    /// The sentence before a token's own, if the two are in one paragraph, item or cell.
    pub fn previous_sentence(&self, at: usize) -> Option<&Sentence> {
        let number = self.sentence_number(at);
        (self.sentences[number].opening < number).then(|| &self.sentences[number - 1])
    }

    /// The sentence after a token's own, if the two are in one paragraph, item or cell.
    pub fn next_sentence(&self, at: usize) -> Option<&Sentence> {
        let next = self.sentences.get(self.sentence_number(at) + 1);
        next.filter(|next| next.opening == self.sentence(at).opening)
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

    /// The other cells of the row that a token is in.
    pub fn row(&self, at: usize) -> impl Iterator<Item = Span> {
        let is_cell = |number: &usize| self.sentences[*number].block == Block::Cell;
        let own = Some(self.sentence(at).opening).filter(is_cell);
        let first = own.map(|own| self.sentences[own].parent.filter(is_cell).unwrap_or(own));
        let cells = first.into_iter().flat_map(move |first| {
            let numbers = (first..self.sentences.len()).take(MAX_CELLS);
            numbers.take_while(move |number| {
                is_cell(number)
                    && (*number == first || self.sentences[*number].parent >= Some(first))
            })
        });
        let others = cells.filter(move |&number| Some(self.sentences[number].opening) != own);
        others.map(|number| self.title(&self.sentences[number]))
    }

    /// The column, lead-ins, outer items and headings over a token, nearest first.
    pub fn titles(&self, at: usize) -> impl Iterator<Item = Span> {
        let next = |sentence: &Sentence| Some(&self.sentences[sentence.parent?]);
        let own = self.sentence(at);
        let parents = std::iter::successors(next(own), move |&parent| next(parent));
        let column = own.column.map(|header| &self.sentences[header]);
        let titles = column.into_iter().chain(parents.take(MAX_TITLES));
        titles.map(|sentence| self.title(sentence))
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
