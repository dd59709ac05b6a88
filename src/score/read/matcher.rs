//! Finds many phrase patterns at once. A token that starts none of them costs one table look-up.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

use super::pattern::{Anchor, GAP, MAX_DEPTH, Part, Pattern, WordLists, any_number};
use super::token::{Case, Kind, Token, Word};

/// A range of tokens.
pub type Span = Range<usize>;

type NodeId = u32;
const ROOT: NodeId = 0;
/// Lists that refer to lists can multiply; this keeps a mistake from filling the memory.
const MAX_EDGES: usize = 2_000_000;

/// An automaton over tokens. Each pattern has a tag of type `T`, which its matches carry.
#[derive(Debug)]
pub struct Matcher<T> {
    /// The first edge for a node and a word; the others follow through `Edge::next`.
    first_edge: FxHashMap<(NodeId, Word), u32>,
    /// The same for the root, which every token asks: a small table stays in the cache.
    root_edge: FxHashMap<Word, u32>,
    edges: Vec<Edge>,
    nodes: Vec<Node<T>>,
}

#[derive(Debug)]
struct Edge {
    to: NodeId,
    next: Option<u32>,
    case: Option<Case>,
    in_focus: bool,
}

#[derive(Debug)]
struct Node<T> {
    /// How many tokens may be passed over before an edge is taken.
    gap: u8,
    /// The bits of the words on its edges. Most tokens fail this test and need no look-up.
    words: u128,
    accept: Option<T>,
    /// Where `^` and `$` lead, without a token, if they hold.
    anchors: [Option<NodeId>; 2],
}

/// One way of being partly through a pattern.
#[derive(Clone, PartialEq)]
struct Thread {
    node: NodeId,
    skipped: u8,
    focus: Option<Span>,
}

impl<T> Node<T> {
    /// Dozens of patterns begin with "the". Looking one token ahead drops nearly all at once.
    fn is_dead_end(&self, next: Option<&Token>) -> bool {
        let fits = |token: &Token| token.kind == Kind::Number || self.words & token.word.bit() != 0;
        self.accept.is_none()
            && self.gap == 0
            && self.anchors == [None; 2]
            && !next.is_some_and(fits)
    }
}

impl Thread {
    fn join(self, threads: &mut Vec<Self>) {
        if !threads.contains(&self) {
            threads.push(self);
        }
    }

    fn at(node: NodeId) -> Self {
        Self {
            node,
            skipped: 0,
            focus: None,
        }
    }
}

/// What stays the same while the parts of one pattern are added.
#[derive(Clone, Copy)]
struct Setting<'a> {
    lists: &'a WordLists,
    in_focus: bool,
    depth: usize,
}

impl<T: Copy> Default for Matcher<T> {
    fn default() -> Self {
        let mut matcher = Self {
            first_edge: FxHashMap::default(),
            root_edge: FxHashMap::default(),
            edges: Vec::new(),
            nodes: Vec::new(),
        };
        matcher.add_node();
        matcher
    }
}

impl<T: Copy> Matcher<T> {
    /// Adds patterns that are written in the pattern syntax.
    pub fn add_all(&mut self, patterns: &[String], lists: &WordLists, tag: T) -> Result<()> {
        patterns.iter().try_for_each(|text| {
            let added = Pattern::parse(text).and_then(|pattern| self.add(&pattern, lists, tag));
            added.with_context(|| format!("the pattern `{text}`"))
        })
    }

    pub fn add(&mut self, pattern: &Pattern, lists: &WordLists, tag: T) -> Result<()> {
        let setting = Setting {
            lists,
            in_focus: false,
            depth: 0,
        };
        let last = self.add_node();
        let ends = self.link(&pattern.0, &[ROOT], last, setting)?;
        ensure!(!self.is_wordless(&ends), "it needs at least one word");
        for end in ends {
            self.nodes[end as usize].accept = Some(tag);
        }
        Ok(())
    }

    /// Whether one of the nodes is reached without any token. Such nodes belong to all patterns.
    fn is_wordless(&self, nodes: &[NodeId]) -> bool {
        let opened = self.nodes[ROOT as usize].anchors[Anchor::Start as usize];
        nodes
            .iter()
            .any(|&node| node == ROOT || Some(node) == opened)
    }

    fn add_node(&mut self) -> NodeId {
        self.nodes.push(Node {
            gap: 0,
            words: 0,
            accept: None,
            anchors: [None; 2],
        });
        (self.nodes.len() - 1) as NodeId
    }

    /// Leads from each of `from` through `part`. Returns where that can end: `to`, and with
    /// optional parts also earlier nodes.
    fn link(
        &mut self,
        part: &Part,
        from: &[NodeId],
        to: NodeId,
        mut setting: Setting,
    ) -> Result<Vec<NodeId>> {
        let mut ends = Vec::new();
        match part {
            Part::Token(words, case) => {
                ensure!(self.edges.len() < MAX_EDGES, "there are too many phrases");
                for (&node, &word) in itertools::iproduct!(from, words) {
                    let id = self.edges.len() as u32;
                    let next = match node {
                        ROOT => self.root_edge.insert(word, id),
                        _ => self.first_edge.insert((node, word), id),
                    };
                    self.nodes[node as usize].words |= word.bit();
                    self.edges.push(Edge {
                        to,
                        next,
                        case: *case,
                        in_focus: setting.in_focus,
                    });
                }
                ends.push(to);
            }
            Part::Sequence(parts) => {
                ends.extend(from);
                for (index, part) in parts.iter().enumerate() {
                    let is_last = index + 1 == parts.len();
                    let next = if is_last { to } else { self.add_node() };
                    ends = self.link(part, &ends, next, setting)?;
                }
            }
            Part::Choice(options) => {
                for option in options {
                    ends.extend(self.link(option, from, to, setting)?);
                }
            }
            Part::Optional(part) => {
                ends = self.link(part, from, to, setting)?;
                ends.extend(from);
            }
            Part::Focus(part) => {
                setting.in_focus = true;
                ends = self.link(part, from, to, setting)?;
            }
            Part::Gap => {
                ensure!(!self.is_wordless(from), "it cannot start with `..`");
                for &node in from {
                    let gap = &mut self.nodes[node as usize].gap;
                    *gap = gap.saturating_add(GAP);
                }
                ends.extend(from);
            }
            &Part::Anchor(anchor) => {
                let is_first = anchor == Anchor::Start && from == [ROOT];
                ensure!(
                    is_first || !self.is_wordless(from),
                    "it needs a word before `$`"
                );
                for &node in from {
                    let known = self.nodes[node as usize].anchors[anchor as usize];
                    let end = known.unwrap_or_else(|| self.add_node());
                    self.nodes[node as usize].anchors[anchor as usize] = Some(end);
                    ends.push(end);
                }
            }
            Part::List(name) => {
                let list = setting.lists.get(name);
                let list = list.with_context(|| format!("`words` has no list `{name}`"))?;
                setting.depth += 1;
                ensure!(setting.depth < MAX_DEPTH, "`@{name}` refers to itself");
                for text in list {
                    let pattern = Pattern::parse(text).with_context(|| format!("`{text}`"))?;
                    ends.extend(self.link(&pattern.0, from, to, setting)?);
                }
            }
        }
        ends.sort_unstable();
        ends.dedup();
        Ok(ends)
    }

    /// Reports every match that begins in `starts` and ends within `sentence`.
    pub fn find(
        &self,
        tokens: &[Token],
        sentence: &Span,
        starts: Span,
        mut found: impl FnMut(T, Span),
    ) {
        let kind = |at: usize| sentence.contains(&at).then(|| tokens[at].kind);
        let opens = |at: usize| !matches!(kind(at.wrapping_sub(1)), Some(Kind::Word(_)));
        let closes = |at: usize| match kind(at) {
            Some(Kind::Mark(mark)) => !matches!(mark, '/' | '<' | '>'),
            other => other.is_none(),
        };
        let opened = self.nodes[ROOT as usize].anchors[Anchor::Start as usize];
        let (mut threads, mut next) = (Vec::new(), Vec::new());
        for start in starts {
            self.step(&Thread::at(ROOT), tokens, start, &mut threads);
            if let Some(opened) = opened.filter(|_| opens(start)) {
                self.step(&Thread::at(opened), tokens, start, &mut threads);
            }
            let mut at = start + 1;
            while !threads.is_empty() {
                while let Some(thread) = threads.pop() {
                    let node = &self.nodes[thread.node as usize];
                    if let Some(tag) = node.accept.filter(|_| thread.skipped == 0) {
                        found(tag, thread.focus.clone().unwrap_or(start..at));
                    }
                    let [start, end] = node.anchors;
                    let anchored = [start.filter(|_| opens(at)), end.filter(|_| closes(at))];
                    threads.extend(anchored.into_iter().flatten().map(|node| Thread {
                        focus: thread.focus.clone(),
                        ..Thread::at(node)
                    }));
                    if at < sentence.end && (node.words != 0 || node.gap > 0) {
                        self.step(&thread, tokens, at, &mut next);
                    }
                }
                std::mem::swap(&mut threads, &mut next);
                at += 1;
            }
        }
    }

    /// Moves a thread over the token at `at`.
    #[inline]
    fn step(&self, thread: &Thread, tokens: &[Token], at: usize, next: &mut Vec<Thread>) {
        let (node, token) = (&self.nodes[thread.node as usize], &tokens[at]);
        if node.words & token.word.bit() != 0 {
            self.follow(thread, token.word, tokens, at, next);
        }
        if token.kind == Kind::Number {
            self.follow(thread, any_number(), tokens, at, next);
        }
        if thread.skipped < node.gap && token.mark() != Some(';') {
            let skipped = thread.skipped + 1;
            Thread {
                skipped,
                ..thread.clone()
            }
            .join(next);
        }
    }

    fn follow(
        &self,
        thread: &Thread,
        word: Word,
        tokens: &[Token],
        at: usize,
        next: &mut Vec<Thread>,
    ) {
        let mut edge_id = match thread.node {
            ROOT => self.root_edge.get(&word).copied(),
            node => self.first_edge.get(&(node, word)).copied(),
        };
        while let Some(edge) = edge_id.map(|id| &self.edges[id as usize]) {
            edge_id = edge.next;
            let is_spelt_right = edge
                .case
                .is_none_or(|case| tokens[at].kind == Kind::Word(case));
            if !is_spelt_right || self.nodes[edge.to as usize].is_dead_end(tokens.get(at + 1)) {
                continue;
            }
            let focus_start = thread.focus.as_ref().map_or(at, |focus| focus.start);
            let widened = edge.in_focus.then_some(focus_start..at + 1);
            let focus = widened.or(thread.focus.clone());
            Thread {
                focus,
                ..Thread::at(edge.to)
            }
            .join(next);
        }
    }

    /// The longest match that begins at one token.
    pub fn longest_at(&self, tokens: &[Token], sentence: &Span, at: usize) -> Option<(T, Span)> {
        let mut longest = None;
        let starts = at..sentence.end.min(at + 1);
        self.find(tokens, sentence, starts, |tag, span| {
            longest = Some((tag, span));
        });
        longest
    }
}

#[cfg(test)]
mod tests {
    use super::super::token::tokens_of;
    use super::*;

    fn matches(pattern: &str, text: &str) -> Result<Vec<String>> {
        let lists = WordLists::from([
            ("pet".into(), vec!["cat~".into(), "guinea pig".into()]),
            ("loop".into(), vec!["a @loop".into()]),
        ]);
        let mut matcher = Matcher::default();
        matcher.add_all(&[pattern.into()], &lists, ())?;
        let tokens = tokens_of(text);
        let (all, mut found) = (0..tokens.len(), Vec::new());
        matcher.find(&tokens, &all, all.clone(), |(), span| {
            found.push(text[tokens[span.start].bytes.start..tokens[span.end - 1].bytes.end].into());
        });
        Ok(found)
    }

    #[test]
    fn each_piece_of_syntax_matches_what_it_should() {
        for (pattern, text, expected) in [
            ("no", "Node knows no bounds", &["no"][..]),
            ("drop~", "dropped, drops, droplet", &["dropped", "drops"]),
            (
                "a [big|small] @pet",
                "a big guinea-pig",
                &["a big guinea-pig"],
            ),
            ("feed .. {@pet}", "feed all of the cats", &["cats"]),
            ("feed .. @pet", "feed me; the cat waits", &[]),
            ("=Go", "go, GO, Go", &["Go"]),
            ("p {#}", "p99.9", &["99.9"]),
            ("^ none $", "none left, we have none, None", &["None"]),
        ] {
            assert_eq!(matches(pattern, text).unwrap(), expected, "{pattern}");
        }
    }

    #[test]
    fn a_bad_pattern_is_an_error() {
        for pattern in ["(a", "a]", "a||b", "[a]", ".. a", "@none", "@loop", "*", ""] {
            assert!(matches(pattern, "a").is_err(), "{pattern}");
        }
    }
}
