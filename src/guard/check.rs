//! Compiled rules, and what they find in a text.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::pin::Pin;
use super::recorded;
use crate::design::{Rubric, Rule, Verdict};
use crate::results::{Binding, RecordedRule};
use crate::scorer::patterns::read::{Reading, Span, WordLists};
use crate::scorer::patterns::{PatternScorer, Reader};

/// The most characters that a reason quotes on each side of the words that it found.
const CONTEXT: usize = 60;

/// One place where a text breaks a rule.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub rule: String,
    pub label: String,
    pub binding: Binding,
    /// The words that were recognised.
    pub words: String,
    /// Those words in their statement. It is empty when the fault is that the text says nothing.
    pub quote: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}): ", self.rule, self.label)?;
        match self.quote.as_str() {
            "" => write!(f, "the text does not commit to this"),
            quote => write!(f, "\"{quote}\""),
        }
    }
}

/// A rule with its force.
#[derive(Debug, Clone)]
pub struct Bound {
    pub rule: Rule,
    pub binding: Binding,
}

#[derive(Debug)]
pub struct Checker {
    pub(super) reader: Arc<Reader>,
    /// In the scorer's order.
    constraints: Vec<Bound>,
    scorer: PatternScorer,
    pins: Vec<(Bound, Pin)>,
}

impl Checker {
    /// A rule whose limit has equal bounds is a pinned value, and is held to its very words.
    pub(super) fn new(rules: Vec<Bound>, words: &WordLists, reader: &Arc<Reader>) -> Result<Self> {
        let (mut constraints, mut pins) = (Vec::new(), Vec::new());
        for mut bound in rules {
            let pin = Pin::of(&bound.rule, reader);
            if let Some(pin) = pin.with_context(|| format!("rule `{}`", bound.rule.id))? {
                pins.push((bound.clone(), pin));
                bound.rule.limit = None;
                if bound.rule.check().is_err() {
                    continue;
                }
            }
            constraints.push(bound);
        }
        let rubric = Rubric {
            words: words.clone(),
            ..Rubric::new(constraints.iter().map(|bound| bound.rule.clone()).collect())
        };
        Ok(Self {
            reader: reader.clone(),
            scorer: PatternScorer::new(&rubric, reader)?,
            constraints,
            pins,
        })
    }

    /// Rules that make no sense are left out. No rubric has a way in here.
    pub fn of_recorded(rules: &[RecordedRule], reader: &Arc<Reader>) -> Result<Self> {
        Self::new(recorded::compile(rules, reader), &WordLists::new(), reader)
    }

    /// A whole proposal must also state what is required. There is one finding a rule.
    pub fn review(&self, draft: &str) -> Vec<Finding> {
        let mut findings = self.conflicts(self.reader.read(draft));
        let verdicts = self.scorer.grade(draft).per_constraint;
        let omitted = self.constraints.iter().filter(|Bound { rule, .. }| {
            let has_substance = !rule.require.is_empty() || rule.limit.is_some();
            has_substance && verdicts[&rule.id].result == Verdict::Silent
        });
        findings.extend(omitted.map(Bound::finding));
        let findings = findings.into_iter();
        findings.unique_by(|found| found.rule.clone()).collect()
    }

    /// Every commitment against a constraint or a pinned value.
    pub(super) fn conflicts(&self, reading: Reading) -> Vec<Finding> {
        let mut findings = self.unpinned(&reading);
        let text = reading.text;
        let broken = self.scorer.violations(reading).into_iter();
        findings.extend(broken.map(|(index, evidence)| Finding {
            quote: excerpt(text, evidence.clause, evidence.words.clone()),
            words: text[evidence.words].into(),
            ..self.constraints[index].finding()
        }));
        findings
    }

    pub(super) fn unpinned(&self, reading: &Reading) -> Vec<Finding> {
        let found = self.pins.iter().flat_map(|(bound, pin)| {
            let finding = |span: Span| Finding {
                words: reading.quote(&span).into(),
                quote: excerpt(
                    reading.text,
                    reading.bytes(&reading.statement(&span)),
                    reading.bytes(&span),
                ),
                ..bound.finding()
            };
            pin.other_values(reading, &self.reader)
                .into_iter()
                .map(finding)
        });
        found.collect()
    }
}

impl Bound {
    fn finding(&self) -> Finding {
        Finding {
            rule: self.rule.id.clone(),
            label: self.rule.label.clone(),
            binding: self.binding,
            words: String::new(),
            quote: String::new(),
        }
    }
}

/// The words and what is near them in their statement, on one line. The ranges are bytes.
pub(super) fn excerpt(text: &str, statement: Span, words: Span) -> String {
    let before = text[statement.start..words.start].char_indices();
    let start = before.rev().nth(CONTEXT).map_or(0, |(at, _)| at);
    let after = text[words.end..statement.end].char_indices().nth(CONTEXT);
    let end = after.map_or(statement.end, |(at, _)| words.end + at);
    text[statement.start + start..end]
        .split_whitespace()
        .join(" ")
}
