//! Grades every text of every run: proposals, first drafts and notebooks.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use itertools::Itertools;
use rayon::prelude::*;

use super::copying;
use crate::chat::answer_in;
use crate::design::{Carries, Cell, Condition, Design, Rubric, Setting};
use crate::results::judgements::JudgeRecord;
use crate::results::verdicts::{Hop, ScoredRun, Tokens, Verdicts, setting_of};
use crate::results::{Call, Flag, Record, Status};
use crate::scorer::judge::Question;
use crate::scorer::patterns::Vocabulary;
use crate::scorer::quality::{Quality, QualityScorer, QualitySettings};
use crate::scorer::{Opinion, Panel, Score, Scorers, Text};

/// The grades of some runs, and what a judge would still have to be asked about them.
pub struct Graded {
    pub runs: Vec<ScoredRun>,
    pub questions: Vec<Question>,
}

/// `second_opinions` also lists the questions about rules of a proposal that patterns have graded.
pub fn grade_runs(
    records: &[&Record],
    design: &Design,
    judge: Option<&JudgeRecord>,
    second_opinions: bool,
) -> Result<Graded> {
    let reader = Vocabulary::of(design)?.compile()?;
    let mut scorers = Scorers::new(&reader, judge.map(JudgeRecord::answers))?;
    scorers.quality = Some(QualityScorer::new(&QualitySettings::of(design)?, &reader)?.into());
    // Most sessions and settings share their rubric, which is then compiled only once.
    let mut compiled: Vec<(Rubric, Arc<Panel>)> = Vec::new();
    let mut panel_for = |rubric: Rubric| {
        if let Some((_, panel)) = compiled.iter().find(|(known, _)| *known == rubric) {
            return Ok(panel.clone());
        }
        let panel = scorers.panel(&rubric).map(Arc::new);
        let panel = panel.with_context(|| format!("the rubric of `{}`", design.name))?;
        compiled.push((rubric, panel.clone()));
        anyhow::Ok(panel)
    };
    let questions = Mutex::default();
    let mut graders = HashMap::new();
    for name in records.iter().map(|record| &record.id.setting).unique() {
        let setting = setting_of(design, name)?;
        let (rubric, sessions) = (&setting.task.rubric, setting.task.sessions.len());
        let in_force = (1..sessions).map(|session| panel_for(rubric.at_session(session)));
        let grader = Grader {
            design,
            setting,
            is_judged: judge.is_some(),
            second_opinions,
            questions: &questions,
            after_session: in_force.try_collect()?,
            proposal: panel_for(rubric.clone())?,
        };
        graders.insert(name, grader);
    }
    let grade = |record: &&Record| graders[&record.id.setting].grade(record);
    let runs = records.par_iter().map(grade).collect();
    let questions = questions
        .lock()
        .map(|mut open| std::mem::take(&mut *open))
        .unwrap_or_default();
    Ok(Graded { runs, questions })
}

/// The scorers of one setting.
struct Grader<'a> {
    design: &'a Design,
    setting: &'a Setting,
    is_judged: bool,
    second_opinions: bool,
    questions: &'a Mutex<Vec<Question>>,
    proposal: Arc<Panel<'a>>,
    /// For the notebook after each session but the last, with the rules in force by then.
    after_session: Vec<Arc<Panel<'a>>>,
}

impl Grader<'_> {
    fn opinion(&self, panel: &Panel, text: Text) -> Opinion {
        let mut opinion = panel.grade(text);
        let open = opinion.take_questions(self.second_opinions && text.is_output);
        // Without a judge, the questions about a large trial would only take up memory.
        if self.is_judged
            && let Ok(mut questions) = self.questions.lock()
        {
            questions.extend(open);
        }
        opinion
    }

    fn grade(&self, record: &Record) -> ScoredRun {
        let mut run = ScoredRun {
            id: record.id.clone(),
            status: record.status,
            flags: record.flags.clone(),
            ..ScoredRun::default()
        };
        if record.status == Status::Failed {
            return run;
        }
        let context = record.proposal().notebook.as_deref();
        let last_session = self.setting.task.sessions.len();
        let sources = self.documents(last_session..=last_session);
        let proposal = self.opinion(
            &self.proposal,
            Text {
                is_output: true,
                sources: Some(&sources.into_iter().chain(context).collect_vec()),
                ..Text::new(&record.proposal().text, record.proposal().had_notebook())
            },
        );
        run.set_score(match record.flags.contains(&Flag::Masked) {
            true => proposal
                .score
                .withdrawn("part of the text is private, and only the journal has it"),
            false => proposal.score,
        });
        run.measures = proposal.quality;
        // Imported results were not flagged when they were made.
        if answer_in(&record.proposal().text).trim().is_empty() {
            run.flags.insert(Flag::EmptyReply);
        }
        (run.notebook, run.hops) = self.notebooks(record, &mut run.note_measures);
        if self.design.is_private(&record.id.condition) {
            hide_private_text(&mut run, record);
        }
        let condition = self.design.condition(&record.id.condition);
        let is_guarded =
            condition.is_some_and(|condition| condition.kind.profile().guarded.is_some());
        let grade_draft = |draft| {
            self.opinion(
                &self.proposal,
                Text::new(draft, record.proposal().had_notebook()),
            )
        };
        let first_draft = record.proposal().first_draft.as_deref().map(grade_draft);
        ScoredRun {
            rejections: is_guarded.then_some(record.rejections.len()),
            first_draft: first_draft
                .and_then(|draft| draft.score.whole())
                .as_ref()
                .map(verdicts),
            notebook_chars: context
                .map(|text| text.chars().count())
                .or(record.proposal().notebook_chars),
            copied_per_mille: context
                .filter(|text| !text.is_empty())
                .and_then(|text| copying::per_mille(&record.proposal().text, text)),
            tokens: tokens(record),
            ..run
        }
    }

    fn notebooks(
        &self,
        record: &Record,
        measures: &mut BTreeMap<usize, Quality>,
    ) -> (Option<Score>, Vec<Hop>) {
        let nothing_saved =
            record.flags.contains(&Flag::NoNote) && !record.proposal().had_notebook();
        let given = record
            .proposal()
            .notebook
            .as_deref()
            .or(nothing_saved.then_some(""));
        let condition = self.design.condition(&record.id.condition);
        let cell = condition.map(|condition| Cell {
            design: self.design,
            model: &record.id.model,
            setting: self.setting,
            condition,
        });
        let carries = condition.map(Condition::carries);
        match carries {
            Some(Carries::Nothing) => return (None, Vec::new()),
            // It holds everything by construction, red herrings and old values too.
            Some(Carries::Transcript) if cell.and_then(|cell| cell.budget()).is_none() => {
                return (None, Vec::new());
            }
            // The oracle states the final values, even those that only the last session brings.
            Some(Carries::OracleNote) => {
                let grade = |text| {
                    self.opinion(&self.proposal, Text::new(text, true))
                        .score
                        .whole()
                };
                return (given.and_then(grade), Vec::new());
            }
            _ => {}
        }

        let last = self.after_session.len();
        let is_transcript = carries == Some(Carries::Transcript);
        let mut grade = |session: usize, text: &str| {
            let sources = self.documents(1..=session);
            let panel = self.after_session.get(session.checked_sub(1)?)?;
            let opinion = self.opinion(
                panel,
                Text {
                    sources: (!text.is_empty() && !is_transcript).then_some(&sources),
                    ..Text::new(text, true)
                },
            );
            measures.extend(opinion.quality.map(|quality| (session, quality)));
            // Before any rule is in force, there is nothing to grade.
            (opinion.score.whole()).filter(|score| !score.per_constraint.is_empty())
        };
        let notebook = given.and_then(|text| grade(last, text));
        let hops = record.notebooks.iter().filter_map(|handed_on| {
            let after_session = handed_on.after_session as usize;
            let verdicts = match &notebook {
                Some(score) if after_session == last && given == Some(&handed_on.text) => {
                    verdicts(score)
                }
                _ => verdicts(&grade(after_session, &handed_on.text)?),
            };
            Some(Hop {
                after_session,
                verdicts,
            })
        });
        let hops = hops.collect();
        (notebook, hops)
    }

    /// The text of each document that is read in these sessions.
    fn documents(&self, sessions: std::ops::RangeInclusive<usize>) -> Vec<&str> {
        let numbered = (1..).zip(&self.setting.task.sessions);
        let plans = numbered.filter(|(number, _)| sessions.contains(number));
        let documents = plans.flat_map(|(_, plan)| &plan.documents);
        documents.map(|document| &*document.text).collect()
    }
}

/// Verdicts are published too, so they quote nothing of a private history.
fn hide_private_text(run: &mut ScoredRun, record: &Record) {
    let masked = record.masked(&record.proposal().text);
    for score in run.score.iter_mut().chain(run.partial.as_deref_mut()) {
        score.edit_evidence(|all| {
            for evidence in all {
                (evidence.quote, evidence.cue) = (masked[evidence.clause.clone()].to_owned(), None);
            }
        });
    }
    run.notebook
        .iter_mut()
        .for_each(|score| score.edit_evidence(Vec::clear));
    run.note_measures.clear();
    if masked != record.proposal().text {
        run.measures = None;
    }
}

fn verdicts(score: &Score) -> Verdicts {
    let results = score.per_constraint.iter();
    results
        .map(|(id, graded)| (id.clone(), graded.result))
        .collect()
}

fn tokens(record: &Record) -> Option<Tokens> {
    let count = |calls: &[Call]| {
        calls
            .iter()
            .try_fold((0u64, 0u64), |(read, written), call| {
                let usage = call.reply.usage?;
                Some((
                    read.saturating_add(usage.prompt_tokens),
                    written.saturating_add(usage.output_tokens),
                ))
            })
    };
    let last_session = record.calls.last()?.step.session;
    let (read, written) = count(&record.calls)?;
    let first_draft = record.proposal().first_draft.as_ref().and_then(|draft| {
        let wrote_it = |call: &Call| {
            call.step.session == last_session && call.reply.content.trim() == draft.trim()
        };
        record.calls.iter().position(wrote_it)
    });
    let redraft = first_draft.and_then(|index| count(&record.calls[index + 1..]));
    Some(Tokens {
        read,
        written,
        redraft: redraft.map(|(read, written)| read.saturating_add(written)),
    })
}
