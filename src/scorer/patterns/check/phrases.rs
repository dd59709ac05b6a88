//! All the phrases of a rubric in one matcher, and their matches in one text.

use std::cmp::Reverse;

use anyhow::Result;
use rustc_hash::FxHashMap;

use crate::text::{Document, Matcher, Pattern, Span, WordLists};

/// A list of phrases that mean the same to a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct List(u32);

impl List {
    /// The subjects of all limits, so that the longer of two that overlap can win.
    pub const SUBJECTS: Self = Self(0);
}

#[derive(Debug)]
pub struct Phrases {
    matcher: Matcher<List>,
    words: WordLists,
    /// Rules often repeat a list, which is then compiled once.
    known: FxHashMap<Vec<String>, List>,
    last: List,
}

impl Phrases {
    pub fn new(words: WordLists) -> Self {
        Self {
            matcher: Matcher::default(),
            words,
            known: FxHashMap::default(),
            last: List::SUBJECTS,
        }
    }

    fn new_list(&mut self) -> List {
        self.last.0 += 1;
        self.last
    }

    pub fn add_patterns(&mut self, patterns: &[String]) -> Result<List> {
        if let Some(&list) = self.known.get(patterns) {
            return Ok(list);
        }
        let list = self.new_list();
        self.matcher.add_all(patterns, &self.words, list)?;
        self.known.insert(patterns.to_vec(), list);
        Ok(list)
    }

    pub fn add_names<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) -> Result<List> {
        let list = self.new_list();
        for name in names {
            self.add(name, &Pattern::name(name), list)?;
        }
        Ok(list)
    }

    /// Ordinary words, in any inflection.
    pub fn add_words<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) -> Result<List> {
        let list = self.new_list();
        for words in words {
            self.add(words, &Pattern::words(words), list)?;
        }
        Ok(list)
    }

    pub fn add_subjects(&mut self, subjects: &[String]) -> Result<List> {
        let list = self.new_list();
        for subject in subjects {
            let pattern = Pattern::words(subject);
            self.add(subject, &pattern, list)?;
            self.add(subject, &pattern, List::SUBJECTS)?;
        }
        Ok(list)
    }

    fn add(&mut self, text: &str, pattern: &Pattern, list: List) -> Result<()> {
        let added = self.matcher.add(pattern, &self.words, list);
        added.map_err(|error| error.context(format!("`{text}`")))
    }

    pub fn find(&self, reading: &Document) -> Hits {
        let mut hits = reading.find(&self.matcher);
        // They come nearly in the order of the text, which a stable sort makes use of.
        hits.sort_by_key(|(list, _)| *list);
        for list in hits.chunk_by_mut(|left, right| left.0 == right.0) {
            list.sort_by_key(|(_, span)| (span.start, Reverse(span.end)));
        }
        hits.dedup_by(|later, earlier| later.0 == earlier.0 && later.1.end <= earlier.1.end);
        Hits(hits)
    }
}

/// Matches by list and place. None lies inside another of its list.
#[derive(Debug)]
pub struct Hits(Vec<(List, Span)>);

impl Hits {
    pub fn all(&self, list: List) -> impl Iterator<Item = &Span> {
        self.touching(list, 0..usize::MAX)
    }

    /// The matches that share a token with a span.
    pub fn touching(&self, list: List, span: Span) -> impl Iterator<Item = &Span> {
        let is_before = |(other, hit): &(List, Span)| (*other, hit.end) <= (list, span.start);
        let rest = self.0[self.0.partition_point(is_before)..].iter();
        rest.take_while(move |(other, hit)| *other == list && hit.start < span.end)
            .map(|(_, hit)| hit)
    }

    pub fn first(&self, list: List, span: Span) -> Option<&Span> {
        self.touching(list, span).next()
    }

    /// Whether a longer match of a list holds the span.
    pub fn swallows(&self, list: List, span: &Span) -> bool {
        let holds = |hit: &Span| hit.start <= span.start && span.end <= hit.end && hit != span;
        self.touching(list, span.clone()).any(holds)
    }
}
