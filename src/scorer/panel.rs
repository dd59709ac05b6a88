//! The scorers of one rubric, and how their opinions become one score.

use super::{Opinion, Score, Scorer, Text};
use crate::chat::answer_in;
use crate::design::Rubric;

pub struct Panel {
    rule_ids: Vec<String>,
    /// The first that gives a verdict on a rule decides it. The others are second opinions.
    scorers: Vec<Box<dyn Scorer>>,
}

impl Panel {
    pub fn new(rubric: &Rubric, scorers: Vec<Box<dyn Scorer>>) -> Self {
        let rule_ids = rubric.rules.iter().map(|rule| rule.id.clone()).collect();
        Self { rule_ids, scorers }
    }

    /// Grades the answer in a text, without any reasoning or fence around it.
    pub fn grade(&self, text: Text) -> Opinion {
        let answer = answer_in(text.content);
        let text_of_answer = Text {
            content: &answer,
            ..text
        };
        let mut merged = Opinion::default();
        for scorer in &self.scorers {
            let Opinion { score, quality } = scorer.grade(text_of_answer);
            merged.quality = merged.quality.or(quality);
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
