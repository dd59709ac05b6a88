//! The scorers of one rubric, and how their opinions become one score.

use std::sync::Arc;

use anyhow::Result;

use super::judge::{JudgeScorer, Material, Replies};
use super::offline::OfflineScorer;
use super::patterns::Reader;
use super::quality::QualityScorer;
use super::{Opinion, Score, Scorer, Text};
use crate::chat::answer_in;
use crate::design::{Judge, Rubric};

/// What the scorers of any rubric are built from.
pub struct Scorers<'a> {
    reader: Arc<Reader>,
    pub quality: Option<Arc<QualityScorer>>,
    /// Without a judge, only rules in plain words are put to one, in vain.
    replies: Option<&'a Replies>,
    /// The rule that invented continuity breaks, if the judge is to count it.
    continuity: Option<String>,
}

impl<'a> Scorers<'a> {
    /// They take no text measures until `quality` is set.
    pub fn new(reader: &Arc<Reader>, judge: Option<(&Judge, &'a Replies)>) -> Result<Self> {
        let material = judge
            .filter(|(judge, _)| judge.continuity)
            .map(|_| Material::load());
        Ok(Self {
            reader: reader.clone(),
            quality: None,
            replies: judge.map(|(_, replies)| replies),
            continuity: material.transpose()?.map(|material| material.continuity),
        })
    }

    pub fn panel(&self, rubric: &Rubric) -> Result<Panel<'a>> {
        let offline =
            OfflineScorer::new(&rubric.with_patterns(), &self.reader, self.quality.clone())?;
        let mut scorers: Vec<Box<dyn Scorer>> = vec![Box::new(offline)];
        if self.replies.is_some() || rubric.needs_judge() {
            scorers.push(Box::new(JudgeScorer {
                rubric: rubric.clone(),
                replies: self.replies,
                continuity: self.continuity.clone(),
            }));
        }
        let rule_ids = rubric.rules.iter().map(|rule| rule.id.clone()).collect();
        Ok(Panel { rule_ids, scorers })
    }
}

pub struct Panel<'a> {
    rule_ids: Vec<String>,
    /// The first that gives a verdict on a rule decides it. The others are second opinions.
    scorers: Vec<Box<dyn Scorer + 'a>>,
}

impl Panel<'_> {
    /// Grades the answer in a text, without any reasoning or fence around it.
    pub fn grade(&self, text: Text) -> Opinion {
        let answer = answer_in(text.content);
        let text_of_answer = Text {
            content: &answer,
            ..text
        };
        let mut merged = Opinion::default();
        for scorer in &self.scorers {
            let Opinion {
                score,
                quality,
                questions,
            } = scorer.grade(text_of_answer);
            merged.quality = merged.quality.or(quality);
            merged.questions.extend(questions);
            merged.score.add(score);
        }
        let score: &mut Score = &mut merged.score;
        score.sort_by_rules(&self.rule_ids);
        score.length_chars = match answer == text.content {
            true => answer.chars().count(),
            false => answer.trim().chars().count(),
        };
        merged
    }
}
