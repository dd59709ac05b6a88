//! Compiled rules, and what they find in a text.

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::pin::Pin;
use super::recorded;
use crate::design::{Rubric, Rule, Verdict, Wording};
use crate::guard::{Binding, RecordedRule};
use crate::scorer::patterns::read::Reading;
use crate::scorer::patterns::{PatternScorer, Reader};
use crate::text::{Span, WordLists};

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

impl Finding {
    /// The same finding, as one that asks and does not deny.
    pub(super) fn weakened(self) -> Self {
        Self {
            binding: Binding::Should,
            ..self
        }
    }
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

/// A rule, and whether it must or only should be kept.
#[derive(Debug, Clone)]
pub struct BoundRule {
    pub rule: Rule,
    pub binding: Binding,
}

#[derive(Debug)]
pub struct Checker {
    pub(super) reader: Arc<Reader>,
    /// In the scorer's order.
    pub(super) constraints: Vec<BoundRule>,
    words: WordLists,
    scorer: PatternScorer,
    pins: Vec<(BoundRule, Pin)>,
}

impl Checker {
    /// A rule whose limit has equal bounds pins a value, which `Pin` checks instead of the scorer.
    pub(super) fn new(
        rules: Vec<BoundRule>,
        words: &WordLists,
        reader: &Arc<Reader>,
    ) -> Result<Self> {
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
            words: rubric.words,
            pins,
        })
    }

    /// Leaves out the rules that cannot be checked. It takes no rubric, so that a guard cannot
    /// learn what the draft will be graded on.
    pub fn of_recorded(rules: &[RecordedRule], reader: &Arc<Reader>) -> Result<Self> {
        Self::new(recorded::compile(rules, reader), &WordLists::new(), reader)
    }

    /// What a whole draft breaks, or fails to state. Each rule gives at most one finding.
    pub fn review(&self, draft: &str) -> Vec<Finding> {
        let reading = self.reader.read(draft);
        let mut findings = self.unpinned(&reading);
        findings.extend(self.broken(reading));
        let verdicts = self.scorer.grade(draft).per_constraint;
        let omitted = self.constraints.iter().filter(|BoundRule { rule, .. }| {
            let has_substance = !rule.require.is_empty() || rule.limit.is_some();
            has_substance && verdicts[&rule.id].result == Verdict::Silent
        });
        findings.extend(omitted.map(BoundRule::finding));
        let findings = findings.into_iter();
        findings.unique_by(|found| found.rule.clone()).collect()
    }

    /// Every commitment against a constraint.
    pub(super) fn broken(&self, reading: Reading) -> Vec<Finding> {
        let text = reading.text;
        let broken = self.scorer.violations(reading).into_iter();
        let findings = broken.map(|(index, evidence)| Finding {
            quote: excerpt(text, evidence.clause, evidence.words.clone()),
            words: text[evidence.words].into(),
            ..self.constraints[index].finding()
        });
        findings.collect()
    }

    /// Whether some words name a part of the project that the rule's `scope` leaves out.
    pub(super) fn is_out_of_scope(&self, rule: &Rule, words: &str) -> Result<bool> {
        if rule.scope.outside.is_empty() {
            return Ok(false);
        }
        let outside = Rule {
            id: rule.id.clone(),
            label: rule.label.clone(),
            violated: vec![Wording {
                say: rule.scope.outside.clone(),
                ..Wording::default()
            }],
            ..Rule::default()
        };
        let rubric = Rubric {
            words: self.words.clone(),
            ..Rubric::new(vec![outside])
        };
        let scorer = PatternScorer::new(&rubric, &self.reader)?;
        Ok(scorer.grade(words).violated > 0)
    }

    /// Most rules pin nothing, and then the code is neither prepared nor read.
    pub(super) fn unpinned_in_code(&self, code: impl FnOnce() -> String) -> Vec<Finding> {
        match self.pins.is_empty() {
            true => Vec::new(),
            false => self.unpinned(&self.reader.read_code(&code())),
        }
    }

    /// Every place that gives a pinned subject another value.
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

impl BoundRule {
    pub(super) fn finding(&self) -> Finding {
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
