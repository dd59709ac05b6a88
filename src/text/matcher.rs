//! Compiles many phrase patterns into one automaton.

use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use super::automaton::{Automaton, Edge, Node, NodeId, ROOT};
use super::pattern::{Anchor, GAP, MAX_DEPTH, Part, Pattern, WordLists};
use super::{Span, Token};

/// Lists that refer to lists can multiply; this keeps a mistake from filling the memory.
const MAX_EDGES: usize = 2_000_000;

/// Each pattern has a tag of type `T`, which its matches carry.
#[derive(Debug)]
pub struct Matcher<T> {
    edges: Vec<Edge>,
    nodes: Vec<Node<T>>,
    /// Laid out for speed at the first search, when all the patterns are there.
    automaton: OnceLock<Automaton<T>>,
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
            automaton: OnceLock::new(),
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
        self.automaton.take();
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
                    self.nodes[node as usize].words |= word.bit();
                    self.edges.push(Edge {
                        from: node,
                        word,
                        to,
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

    /// Reports every match that lies within one of the sentences.
    pub fn find(
        &self,
        tokens: &[Token],
        sentences: impl Iterator<Item = Span>,
        found: impl FnMut(T, Span),
    ) {
        let searches = sentences.map(|sentence| (sentence.clone(), sentence));
        self.automaton().find(tokens, searches, found);
    }

    fn automaton(&self) -> &Automaton<T> {
        (self.automaton).get_or_init(|| Automaton::new(&self.nodes, &self.edges))
    }

    /// The longest match that begins at one token, with the tags of all the patterns that make it.
    pub fn longest_at(&self, tokens: &[Token], within: &Span, at: usize) -> Option<(Vec<T>, Span)> {
        let mut longest: Option<(Vec<T>, Span)> = None;
        let search = (within.clone(), at..within.end.min(at + 1));
        self.automaton()
            .find(tokens, [search], |tag, span| match &mut longest {
                Some((tags, known)) if *known == span => tags.push(tag),
                _ => longest = Some((vec![tag], span)),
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
        matcher.find(&tokens, std::iter::once(all), |(), span| {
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
            ("9 [:30] (pm|p.m.)", "by 9:30 p.m. sharp", &["9:30 p.m"]),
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
