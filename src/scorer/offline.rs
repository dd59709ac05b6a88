//! The scorer that needs no model: the pattern rules and the text measures, on one reading.

use std::sync::Arc;

use anyhow::Result;

use super::patterns::{Notebook, PatternScorer, Reader};
use super::quality::QualityScorer;
use super::{Opinion, Score, Scorer, Text, language};
use crate::design::Rubric;

pub struct OfflineScorer {
    reader: Arc<Reader>,
    patterns: PatternScorer,
    quality: Option<Arc<QualityScorer>>,
    rule_ids: Vec<String>,
}

impl OfflineScorer {
    pub fn new(
        rubric: &Rubric,
        reader: &Arc<Reader>,
        quality: Option<Arc<QualityScorer>>,
    ) -> Result<Self> {
        Ok(Self {
            reader: reader.clone(),
            patterns: PatternScorer::new(rubric, reader)?,
            quality,
            rule_ids: rubric.rules.iter().map(|rule| rule.id.clone()).collect(),
        })
    }
}

impl Scorer for OfflineScorer {
    fn grade(&self, text: Text) -> Opinion {
        if let Some(language) = language::other_than_english(text.content) {
            let reason = format!("the text is in {language}, and patterns read only English");
            let declined = self.rule_ids.iter().map(|id| (id.clone(), reason.clone()));
            let score = Score {
                declined: declined.collect(),
                ..Score::default()
            };
            return Opinion {
                score,
                ..Opinion::default()
            };
        }
        let reading = self.reader.read(text.content);
        let measured = self.quality.as_ref().zip(text.sources);
        let notebook = match text.had_notebook {
            true => Notebook::Given,
            false => Notebook::Absent,
        };
        Opinion {
            quality: measured.map(|(quality, sources)| quality.measure_reading(&reading, sources)),
            score: self.patterns.grade_reading(reading, notebook),
            questions: Vec::new(),
        }
    }
}
