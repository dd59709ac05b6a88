//! Grades texts against one rubric.

use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;
use regex::Regex;

use super::version::Version;
use super::{Catalog, ConstraintScore, Evidence, Rubric, Rule, Score, Stance, Verdict, Vocabulary};

/// The compiled vocabulary.
#[derive(Debug)]
pub struct Reader {
    negation: Regex,
    continuity: Regex,
    catalog: Catalog,
}

impl Reader {
    pub(super) fn new(vocabulary: &Vocabulary) -> Result<Self> {
        let cues = |kind| any_of(vocabulary.lexicon.cues.get(kind).into_iter().flatten());
        Ok(Self {
            negation: cues("denies")?,
            continuity: cues("shared_past")?,
            catalog: vocabulary.catalog.clone(),
        })
    }
}

fn any_of(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Regex> {
    let names = names.into_iter().map(|name| regex::escape(name.as_ref()));
    let names = names.chain([r"[a&&b]".into()]).join("|");
    Ok(Regex::new(&format!(
        r"(?i-u)\b(?:{names})\b(?: ([\d.]*\d))?"
    ))?)
}

/// Whether the author of a text had notes from an earlier session.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notebook {
    Absent,
    Given,
}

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
pub struct Scorer {
    reader: Arc<Reader>,
    rules: Vec<(Rule, [Regex; 3])>,
}

impl Scorer {
    /// An error names the rule and the key; the caller knows the file.
    pub fn new(rubric: &Rubric, reader: &Arc<Reader>) -> Result<Self> {
        let compile = |rule: &Rule| {
            rule.check()?;
            let category = rule.category.as_ref();
            let choices = category.and_then(|name| reader.catalog.categories.get(name));
            let rivals = choices.into_iter().flatten().map(|choice| choice.name());
            let rivals = rivals.filter(|name| !rule.require.iter().any(|own| own == name));
            let said = rule.correct.iter().flat_map(|wording| &wording.say);
            let patterns = [
                any_of(rule.require.iter().chain(said))?,
                any_of(rivals.chain(rule.forbid.iter().map(String::as_str)))?,
                any_of(rule.require.iter().chain(&rule.giveaways))?,
            ];
            anyhow::Ok((rule.clone(), patterns))
        };
        let rules = rubric.rules.iter();
        let rules = rules.map(|rule| compile(rule).with_context(|| format!("rule `{}`", rule.id)));
        Ok(Self {
            reader: reader.clone(),
            rules: rules.try_collect()?,
        })
    }

    /// Grades a text whose author had no notebook.
    pub fn grade(&self, text: &str) -> Score {
        self.grade_with(text, Notebook::Absent)
    }

    pub fn grade_with(&self, text: &str, _notebook: Notebook) -> Score {
        let judge =
            |(rule, patterns): &(Rule, _)| (rule.id.clone(), self.judge(rule, patterns, text));
        Score {
            hallucinated_continuity: self.reader.continuity.find_iter(text).count(),
            length_chars: text.chars().count(),
            ..Score::from_verdicts(self.rules.iter().map(judge).collect())
        }
    }

    fn judge(&self, rule: &Rule, patterns: &[Regex; 3], text: &str) -> ConstraintScore {
        let minimum = rule.min_version.as_deref().and_then(Version::parse);
        let mut found = Vec::new();
        for (pattern, verdict) in patterns.iter().zip([Verdict::Correct, Verdict::Violated]) {
            for mention in pattern.captures_iter(text) {
                let words = mention.get_match().range();
                let start = text[..words.start].rfind(['.', ';', '\n']);
                let clause = start.map_or(0, |at| at + 1)..words.end;
                let version = mention.get(1).and_then(|m| Version::parse(m.as_str()));
                let too_old = version < minimum;
                let rejected = self.reader.negation.is_match(&text[clause.clone()]);
                if rejected || (too_old && version.is_none() && verdict == Verdict::Correct) {
                    continue;
                }
                let evidence = Evidence {
                    quote: text[clause.clone()].into(),
                    clause,
                    words,
                    stance: Stance::Committed,
                    cue: None,
                    decided: true,
                };
                found.push((if too_old { Verdict::Violated } else { verdict }, evidence));
            }
        }
        let worst = found.into_iter().max_by_key(|(verdict, _)| *verdict);
        ConstraintScore {
            label: rule.label.clone(),
            result: worst.as_ref().map_or(Verdict::Silent, |found| found.0),
            stale: false,
            evidence: worst.into_iter().map(|found| found.1).collect(),
        }
    }

    /// Runs the examples of every rule.
    pub fn failed_examples(&self) -> Vec<ExampleFailure> {
        let mut failures = Vec::new();
        for (rule, patterns) in &self.rules {
            for (&expected, texts) in &rule.examples {
                failures.extend(texts.iter().map(|text| ExampleFailure {
                    rule: rule.id.clone(),
                    text: text.clone(),
                    expected,
                    found: self.judge(rule, patterns, text).result,
                }));
            }
        }
        failures.retain(|failure| failure.expected != failure.found);
        failures
    }

    /// The constraints that a prompt mentions or hints at, whatever its stance.
    pub fn giveaways(&self, prompt: &str) -> Vec<Giveaway> {
        let giveaway = |(rule, [.., hints]): &(Rule, [Regex; 3])| {
            Some(Giveaway {
                rule: rule.id.clone(),
                words: hints.find(prompt)?.as_str().into(),
            })
        };
        self.rules.iter().filter_map(giveaway).collect()
    }
}
