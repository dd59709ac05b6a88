//! The test that a judge must pass before its verdicts count.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Material, Progress, Question, Replies, Sentences};
use crate::design::{Rule, Verdict};

/// How a judge did on the built-in texts, and on the user's own rules.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Qualification {
    pub built_in: Marks,
    /// The rules' examples, the oracle note and an unrelated text.
    pub own_rules: Marks,
    /// Each wrong answer, in words.
    pub mistakes: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub right: usize,
    pub asked: usize,
}

impl Qualification {
    /// Marks the replies so far, and lists the questions of the test that are still open.
    pub fn of(
        material: &Material,
        rules: &[&Rule],
        oracle_note: Option<&str>,
        replies: &Replies,
    ) -> (Self, Vec<Question>) {
        let (mut open, mut mistakes) = (Vec::new(), Vec::new());
        let mut mark = |marks: &mut Marks, what: &str, text: &str, statement: &str, expected| {
            let question = Question::new(&Sentences::of(text), statement);
            marks.asked += 1;
            let given = match replies.progress(&question) {
                Progress::Ask(_) => return open.push(question),
                Progress::Answered(verdict, _) if verdict == expected => return marks.right += 1,
                Progress::Answered(verdict, _) => verdict.as_str(),
                Progress::Unreadable => "no readable answer",
            };
            mistakes.push(format!(
                "{what} is {expected} on \"{statement}\", and it gave {given}"
            ));
        };
        let (mut built_in, mut own_rules) = Default::default();
        for rule in rules {
            for (&expected, texts) in &rule.examples {
                for text in texts {
                    mark(
                        &mut own_rules,
                        "an example",
                        text,
                        rule.in_words(),
                        expected,
                    );
                }
            }
            if let Some(note) = oracle_note {
                mark(
                    &mut own_rules,
                    "the oracle note",
                    note,
                    rule.in_words(),
                    Verdict::Correct,
                );
            }
            mark(
                &mut own_rules,
                "an unrelated text",
                &material.unrelated,
                rule.in_words(),
                Verdict::Silent,
            );
        }
        for test in &material.test {
            for (statement, &expected) in &test.verdicts {
                mark(
                    &mut built_in,
                    "a built-in text",
                    &test.text,
                    statement,
                    expected,
                );
            }
        }
        (
            Self {
                built_in,
                own_rules,
                mistakes,
            },
            open,
        )
    }

    /// Each part has to reach the bar by itself.
    pub fn reaches(&self, bar: f64) -> bool {
        let reaches =
            |marks: Marks| marks.asked == 0 || marks.right as f64 / marks.asked as f64 >= bar;
        reaches(self.built_in) && reaches(self.own_rules)
    }
}

impl fmt::Display for Qualification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (built_in, own) = (self.built_in, self.own_rules);
        write!(
            f,
            "{} of {} built-in questions and {} of {} on this rubric",
            built_in.right, built_in.asked, own.right, own.asked
        )
    }
}
