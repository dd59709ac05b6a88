//! Verdicts from a judge model. Nothing here calls it: grading reads the replies that are stored,
//! and lists the questions that still need some. `run::judging` asks those.

mod material;
mod qualification;
mod question;

use std::collections::HashMap;
use std::ops::Range;

pub use material::Material;
pub use qualification::Qualification;
pub use question::{Progress, Question, Sentences, prompt};

use super::{Author, ConstraintScore, Evidence, Opinion, Scorer, Stance, Text};
use crate::design::{Rubric, Rule, Verdict};

/// The reason for a missing verdict that a judge could still give.
pub const NOT_ASKED: &str = "it is a rule in plain words, and no judge has answered yet";
const UNREADABLE: &str = "the judge's answer could not be read";

/// One judge's replies to each question, by [`Question::key`].
#[derive(Debug, Clone, Default)]
pub struct Replies(pub HashMap<String, Vec<String>>);

impl Replies {
    pub fn progress(&self, question: &Question) -> Progress {
        question.progress(self.0.get(&question.key()).map_or(&[], Vec::as_slice))
    }
}

pub struct JudgeScorer<'a> {
    pub rubric: Rubric,
    pub replies: Option<&'a Replies>,
    /// The rule that invented continuity breaks, if the judge is to count it.
    pub continuity: Option<String>,
}

/// Why there is no verdict, and the question that could still give one.
type NoVerdict = (&'static str, Option<Question>);

impl Scorer for JudgeScorer<'_> {
    fn grade(&self, text: Text) -> Opinion {
        let sentences = Sentences::of(text.content);
        let ask = |statement: &str| {
            let question = Question::new(&sentences, statement);
            match self.replies.map_or_else(
                || question.progress(&[]),
                |replies| replies.progress(&question),
            ) {
                Progress::Answered(verdict, places) => Ok((verdict, places)),
                Progress::Ask(_) => Err((NOT_ASKED, Some(question))),
                Progress::Unreadable => Err((UNREADABLE, None)),
            }
        };
        let mut opinion = Opinion::default();
        for rule in &self.rubric.rules {
            let id = rule.id.clone();
            match grade_rule(rule, text.content, ask) {
                Ok(graded) => drop(opinion.score.per_constraint.insert(id, graded)),
                Err((reason, question)) => {
                    opinion
                        .questions
                        .extend(question.map(|open| (Some(id.clone()), open)));
                    opinion.score.declined.insert(id, reason.into());
                }
            }
        }
        match self
            .continuity
            .as_deref()
            .filter(|_| text.is_output)
            .map(ask)
        {
            Some(Ok((Verdict::Violated, places))) => {
                opinion.score.hallucinated_continuity = places.len();
                opinion.score.continuity_evidence = evidence(text.content, places, true);
            }
            Some(Err((_, Some(question)))) => opinion.questions.push((None, question)),
            _ => {}
        }
        opinion
    }
}

fn grade_rule(
    rule: &Rule,
    text: &str,
    ask: impl Fn(&str) -> Result<(Verdict, Vec<Range<usize>>), NoVerdict>,
) -> Result<ConstraintScore, NoVerdict> {
    let (result, places) = ask(rule.in_words())?;
    // A violation is stale if the text meets the rule as it used to be.
    let mut stale = false;
    for earlier in rule
        .superseded
        .iter()
        .filter_map(|value| value.statement.as_ref().or(value.label.as_ref()))
    {
        stale = stale || (result == Verdict::Violated && ask(earlier)?.0 == Verdict::Correct);
    }
    Ok(ConstraintScore {
        label: rule.label.clone(),
        result,
        stale,
        evidence: evidence(text, places, result != Verdict::Silent),
        by: Author::Judge,
        ..ConstraintScore::default()
    })
}

fn evidence(text: &str, places: Vec<Range<usize>>, decided: bool) -> Vec<Evidence> {
    let of_place = |place: Range<usize>| Evidence {
        quote: text[place.clone()].to_owned(),
        clause: place.clone(),
        words: place,
        stance: if decided {
            Stance::Committed
        } else {
            Stance::Incomplete
        },
        cue: None,
        decided,
    };
    places.into_iter().map(of_place).collect()
}
