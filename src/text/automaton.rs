//! Runs the automaton of a matcher over tokens. Nearly half of the scorer's time is spent here.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pattern::{Anchor, any_number};
use super::token::{Case, Kind, Token, Word};

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub from: NodeId,
    pub word: Word,
    pub to: NodeId,
    pub case: Option<Case>,
    pub in_focus: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Node<T> {
    /// How many tokens may be passed over before an edge is taken.
    pub gap: u8,
    /// The bits of the words on its edges. Most tokens fail this test and need no look-up.
    pub words: u128,
    pub accept: Option<T>,
    /// Where `^` and `$` lead, without a token, if they hold.
    pub anchors: [Option<NodeId>; 2],
}

#[derive(Debug)]
pub struct Automaton<T> {
    nodes: Vec<Node<T>>,
    /// The edges of one node and word lie together.
    edges: Vec<Edge>,
    /// For each edge, the bits of the words that can follow it. Dozens of patterns begin with
    /// "the", and looking one token ahead drops nearly all of them.
    onward: Vec<u128>,
    exits: FxHashMap<(NodeId, Word), Range<u32>>,
    /// The same for the root, which every token asks: a small table stays in the cache.
    entries: FxHashMap<Word, Range<u32>>,
    number: Word,
}

/// One way of being partly through a pattern.
#[derive(Clone, Copy, PartialEq)]
struct Thread {
    node: NodeId,
    skipped: u8,
    /// The first token in focus and the one after the last; both are 0 until there is one.
    focus: (u32, u32),
}

impl Thread {
    fn at(node: NodeId, focus: (u32, u32)) -> Self {
        Self {
            node,
            skipped: 0,
            focus,
        }
    }

    fn join(self, threads: &mut Vec<Self>) {
        if !threads.contains(&self) {
            threads.push(self);
        }
    }
}

impl<T: Copy> Automaton<T> {
    pub fn new(nodes: &[Node<T>], edges: &[Edge]) -> Self {
        let mut edges = edges.to_vec();
        edges.sort_unstable_by_key(|edge| (edge.from, edge.word));
        let onward = |edge: &Edge| match &nodes[edge.to as usize] {
            Node {
                accept: None,
                gap: 0,
                anchors: [None, None],
                words,
            } => *words,
            _ => u128::MAX,
        };
        let (mut entries, mut exits) = (FxHashMap::default(), FxHashMap::default());
        exits.reserve(edges.len());
        let mut end = 0;
        for alike in
            edges.chunk_by(|left, right| (left.from, left.word) == (right.from, right.word))
        {
            let range = end..end + alike.len() as u32;
            end = range.end;
            match alike[0].from {
                ROOT => entries.insert(alike[0].word, range),
                node => exits.insert((node, alike[0].word), range),
            };
        }
        Self {
            nodes: nodes.to_vec(),
            onward: edges.iter().map(onward).collect(),
            edges,
            exits,
            entries,
            number: any_number(),
        }
    }

    /// Each search is a sentence, and the tokens of it at which a match may begin.
    pub fn find(
        &self,
        tokens: &[Token],
        searches: impl IntoIterator<Item = (Range<usize>, Range<usize>)>,
        mut found: impl FnMut(T, Range<usize>),
    ) {
        let opened = self.nodes[ROOT as usize].anchors[Anchor::Start as usize];
        let (mut threads, mut next) = (Vec::new(), Vec::new());
        for (sentence, starts) in searches {
            let kind = |at: usize| sentence.contains(&at).then(|| tokens[at].kind);
            let opens = |at: usize| !matches!(kind(at.wrapping_sub(1)), Some(Kind::Word(_)));
            let closes = |at: usize| match kind(at) {
                Some(Kind::Mark(mark)) => !matches!(mark, '/' | '<' | '>'),
                other => other.is_none(),
            };
            for start in starts {
                self.step(Thread::at(ROOT, (0, 0)), tokens, start, &mut threads);
                if let Some(opened) = opened.filter(|_| opens(start)) {
                    self.step(Thread::at(opened, (0, 0)), tokens, start, &mut threads);
                }
                let mut at = start + 1;
                while !threads.is_empty() {
                    while let Some(thread) = threads.pop() {
                        let node = &self.nodes[thread.node as usize];
                        if let Some(tag) = node.accept.filter(|_| thread.skipped == 0) {
                            match thread.focus {
                                (_, 0) => found(tag, start..at),
                                (first, end) => found(tag, first as usize..end as usize),
                            }
                        }
                        if let Some(anchored) = node.anchors[0].filter(|_| opens(at)) {
                            threads.push(Thread::at(anchored, thread.focus));
                        }
                        if let Some(anchored) = node.anchors[1].filter(|_| closes(at)) {
                            threads.push(Thread::at(anchored, thread.focus));
                        }
                        if at < sentence.end {
                            self.step(thread, tokens, at, &mut next);
                        }
                    }
                    std::mem::swap(&mut threads, &mut next);
                    at += 1;
                }
            }
        }
    }

    /// Moves a thread over the token at `at`.
    #[inline(always)]
    fn step(&self, thread: Thread, tokens: &[Token], at: usize, next: &mut Vec<Thread>) {
        let (node, token) = (&self.nodes[thread.node as usize], &tokens[at]);
        if node.words & token.word.bit() != 0 {
            self.follow(thread, token.word, tokens, at, next);
        }
        if token.kind == Kind::Number && node.words & self.number.bit() != 0 {
            self.follow(thread, self.number, tokens, at, next);
        }
        if thread.skipped < node.gap && token.mark() != Some(';') {
            let skipped = thread.skipped + 1;
            Thread { skipped, ..thread }.join(next);
        }
    }

    #[inline(always)]
    fn follow(
        &self,
        thread: Thread,
        word: Word,
        tokens: &[Token],
        at: usize,
        next: &mut Vec<Thread>,
    ) {
        let edges = match thread.node {
            ROOT => self.entries.get(&word),
            node => self.exits.get(&(node, word)),
        };
        let Some(edges) = edges.map(|edges| edges.start as usize..edges.end as usize) else {
            return;
        };
        let ahead = match tokens.get(at + 1) {
            Some(token) if token.kind != Kind::Number => token.word.bit(),
            _ => u128::MAX,
        };
        for (edge, onward) in self.edges[edges.clone()].iter().zip(&self.onward[edges]) {
            if onward & ahead == 0
                || edge
                    .case
                    .is_some_and(|case| tokens[at].kind != Kind::Word(case))
            {
                continue;
            }
            let focus = match thread.focus {
                focus if !edge.in_focus => focus,
                (_, 0) => (at as u32, at as u32 + 1),
                (first, _) => (first, at as u32 + 1),
            };
            Thread::at(edge.to, focus).join(next);
        }
    }
}
