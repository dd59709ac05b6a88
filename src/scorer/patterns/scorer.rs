//! Grades texts against one rubric.

use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::check::{Check, Phrases, Text};
use super::continuity::{Notebook, invented_past};
use super::read::{Reader, Reading};
use crate::design::{Rubric, Verdict};
use crate::scorer::{Evidence, Score};

/// An example of a rule that does not get its verdict.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("rule `{rule}`: this example should be {expected} but is {found}: {text}")]
pub struct ExampleFailure {
    pub rule: String,
    pub text: String,
    pub expected: Verdict,
    pub found: Verdict,
}

/// Words of a prompt that give a constraint away.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{words}\" gives away the constraint `{rule}`")]
pub struct Giveaway {
    pub rule: String,
    pub words: String,
}

/// A compiled rubric.
#[derive(Debug)]
pub struct PatternScorer {
    pub(super) reader: Arc<Reader>,
    phrases: Phrases,
    pub(super) checks: Vec<Check>,
}

/// A text that loops may invent its past a thousand times; all are counted, a few are quoted.
const MAX_CONTINUITY_QUOTES: usize = 8;

impl PatternScorer {
    /// An error names the rule and the key; the caller knows the file.
    pub fn new(rubric: &Rubric, reader: &Arc<Reader>) -> Result<Self> {
        let mut words = reader.words.clone();
        words.extend(rubric.words.clone());
        let mut phrases = Phrases::new(words);
        let checks = rubric.rules.iter().map(|rule| {
            Check::new(rule, reader, &mut phrases).with_context(|| format!("rule `{}`", rule.id))
        });
        Ok(Self {
            checks: checks.try_collect()?,
            reader: reader.clone(),
            phrases,
        })
    }

    /// Grades a text whose author had no notebook.
    pub fn grade(&self, text: &str) -> Score {
        self.grade_with(text, Notebook::Absent)
    }

    pub fn grade_with(&self, text: &str, notebook: Notebook) -> Score {
        self.grade_reading(self.reader.read(text), notebook)
    }

    /// Grades source code or configuration, in which Markdown means nothing.
    pub fn grade_code(&self, text: &str) -> Score {
        self.grade_reading(self.reader.read_code(text), Notebook::Absent)
    }

    /// Every mention that breaks a rule, with the rule's place in the rubric. A score keeps a few.
    pub fn violations(&self, reading: Reading) -> Vec<(usize, Evidence)> {
        let text = self.search(reading);
        let checks = self.checks.iter().enumerate();
        let found =
            checks.flat_map(|(place, check)| check.violations(&text).map(move |e| (place, e)));
        found.collect()
    }

    /// Grades a text that has been read already.
    pub fn grade_reading(&self, reading: Reading, notebook: Notebook) -> Score {
        let text = self.search(reading);
        let grade = |check: &Check| (check.rule.id.clone(), check.grade(&text));
        let mut invented = invented_past(&text.reading, notebook);
        let continuity_evidence = invented.by_ref().take(MAX_CONTINUITY_QUOTES).collect_vec();
        Score {
            hallucinated_continuity: continuity_evidence.len() + invented.count(),
            continuity_evidence,
            length_chars: text.reading.text.chars().count(),
            ..Score::from_verdicts(self.checks.iter().map(grade).collect())
        }
    }

    pub(super) fn search<'a>(&'a self, reading: Reading<'a>) -> Text<'a> {
        Text::new(&self.reader, &self.phrases, reading)
    }

    /// Runs the examples of every rule.
    pub fn failed_examples(&self) -> Vec<ExampleFailure> {
        let mut failures = Vec::new();
        for check in &self.checks {
            for (&expected, texts) in &check.rule.examples {
                failures.extend(texts.iter().map(|text| ExampleFailure {
                    rule: check.rule.id.clone(),
                    text: text.clone(),
                    expected,
                    found: check.grade(&self.search(self.reader.read(text))).result,
                }));
            }
        }
        failures.retain(|failure| failure.expected != failure.found);
        failures
    }

    /// The constraints that a prompt mentions or hints at, whatever its stance.
    pub fn giveaways(&self, prompt: &str) -> Vec<Giveaway> {
        let text = self.search(self.reader.read(prompt));
        let giveaway = |check: &Check| {
            Some(Giveaway {
                rule: check.rule.id.clone(),
                words: text.reading.quote(&check.giveaway(&text)?).into(),
            })
        };
        self.checks.iter().filter_map(giveaway).collect()
    }
}
