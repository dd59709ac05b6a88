//! Grades every labelled text and compares.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Serialize;

use crate::design::{Rubric, RunId, Verdict};
use crate::results::Record;
use crate::results::labels::{Agreement, Label, Runs};
use crate::scorer::patterns::{PatternScorer, Reader};
use crate::scorer::{ConstraintScore, Evidence, Score};

#[derive(Debug, Serialize)]
pub struct Audit {
    #[serde(flatten)]
    pub agreement: Agreement,
    pub disagreements: Vec<Disagreement>,
}

#[derive(Debug, Serialize)]
pub struct Disagreement {
    #[serde(flatten)]
    pub label: Label,
    pub result: Verdict,
    pub evidence: Vec<Evidence>,
}

/// Gives the scorer's verdict for a label. A run is graded once, however many labels it has.
pub struct Auditor<'a> {
    reader: Arc<Reader>,
    /// The rubric for a setting's name; a passage has the empty name.
    rubric_of: &'a dyn Fn(&str) -> Result<&'a Rubric>,
    records: Runs<'a>,
    scorers: HashMap<&'a str, PatternScorer>,
    scores: HashMap<RunId, Score>,
}

impl<'a> Auditor<'a> {
    pub fn new(
        reader: Arc<Reader>,
        rubric_of: &'a dyn Fn(&str) -> Result<&'a Rubric>,
        records: &'a [Record],
    ) -> Self {
        Self {
            reader,
            rubric_of,
            records: Runs::new(records),
            scorers: HashMap::new(),
            scores: HashMap::new(),
        }
    }

    pub fn audit(&mut self, labels: &'a [Label]) -> Result<Audit> {
        let mut pairs = Vec::new();
        let mut disagreements = Vec::new();
        for label in labels {
            let graded = (self.grade(label)).with_context(|| format!("line {}", label.line))?;
            pairs.push((label.accept.as_slice(), graded.result));
            if !label.accept.contains(&graded.result) {
                disagreements.push(Disagreement {
                    label: label.clone(),
                    result: graded.result,
                    evidence: graded.evidence,
                });
            }
        }
        Ok(Audit {
            agreement: Agreement::of(&pairs),
            disagreements,
        })
    }

    fn grade(&mut self, label: &'a Label) -> Result<ConstraintScore> {
        let passage;
        let score = if let Some(text) = &label.text {
            let setting = label.setting.as_deref().unwrap_or_default();
            passage = self.scorer(setting)?.grade(text);
            &passage
        } else {
            let record = self.records.find(label)?;
            if !self.scores.contains_key(&record.id.clone()) {
                let score = self
                    .scorer(&record.id.setting)?
                    .grade(&record.proposal().text);
                self.scores.insert(record.id.clone(), score);
            }
            &self.scores[&record.id.clone()]
        };
        let graded = score.per_constraint.get(&label.constraint).cloned();
        graded.with_context(|| {
            format!(
                "the rubric has no rule `{}`, only {}; name the right one with --experiment or --rubric",
                label.constraint,
                score.per_constraint.keys().join(", ")
            )
        })
    }

    fn scorer(&mut self, setting: &'a str) -> Result<&PatternScorer> {
        Ok(match self.scorers.entry(setting) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(PatternScorer::new(
                (self.rubric_of)(setting)?,
                &self.reader,
            )?),
        })
    }
}
