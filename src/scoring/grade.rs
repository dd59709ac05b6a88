//! Grades every text of every run: proposals, first drafts and notebooks.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use itertools::Itertools;
use rayon::prelude::*;

use super::plan::setting_of;
use super::{Hop, ScoredRun, Tokens, Verdicts, copying};
use crate::design::{Cell, Design, Kind, Rubric, Setting};
use crate::results::{Call, Flag, Record, Results, Status};
use crate::scorer::Score;
use crate::scorer::patterns::{Notebook, PatternScorer, Reader, Vocabulary};
use crate::scorer::quality::{Quality, QualityScorer, QualitySettings};

pub fn all(results: &Results, design: &Design) -> Result<Vec<ScoredRun>> {
    let reader = Vocabulary::of(design)?.compile()?;
    let quality = QualityScorer::new(&QualitySettings::of(design)?, &reader)?;
    let mut compiled = Vec::new();
    let mut graders = HashMap::new();
    for name in results
        .results
        .iter()
        .map(|record| &record.setting)
        .unique()
    {
        let grader = Grader::new(
            design,
            setting_of(design, name)?,
            &reader,
            &quality,
            &mut compiled,
        )?;
        graders.insert(name, grader);
    }
    let grade = |record: &Record| graders[&record.setting].grade(record);
    Ok(results.results.par_iter().map(grade).collect())
}

/// The scorers of one setting.
struct Grader<'a> {
    design: &'a Design,
    setting: &'a Setting,
    reader: &'a Reader,
    quality: &'a QualityScorer,
    proposal: Arc<PatternScorer>,
    /// For the notebook after each session but the last. Before any rule is in force there is none.
    after_session: Vec<Option<Arc<PatternScorer>>>,
    /// Every run of the oracle has the same notebook.
    oracle: OnceLock<(String, Score)>,
}

impl<'a> Grader<'a> {
    /// `compiled` saves compiling a rubric again: most sessions and settings share theirs.
    fn new(
        design: &'a Design,
        setting: &'a Setting,
        reader: &'a Arc<Reader>,
        quality: &'a QualityScorer,
        compiled: &mut Vec<(Rubric, Arc<PatternScorer>)>,
    ) -> Result<Self> {
        let mut compile = |rubric: Rubric| {
            if let Some((_, scorer)) = compiled.iter().find(|(known, _)| *known == rubric) {
                return Ok(Arc::clone(scorer));
            }
            let scorer = PatternScorer::new(&rubric, reader).map(Arc::new);
            let scorer = scorer.with_context(|| format!("the rubric of `{}`", design.name))?;
            compiled.push((rubric, scorer.clone()));
            anyhow::Ok(scorer)
        };
        let rubric = &setting.task.rubric;
        let proposal = compile(rubric.clone())?;
        let in_force = (1..setting.task.sessions.len()).map(|session| rubric.at_session(session));
        let scorers = in_force.map(|rubric| {
            (!rubric.rules.is_empty())
                .then(|| compile(rubric))
                .transpose()
        });
        let after_session = scorers.try_collect()?;
        Ok(Self {
            design,
            setting,
            reader,
            quality,
            proposal,
            after_session,
            oracle: OnceLock::new(),
        })
    }

    fn grade(&self, record: &Record) -> ScoredRun {
        let unscored = ScoredRun {
            condition: record.condition.clone(),
            run: record.run,
            model: record.model.clone(),
            setting: record.setting.clone(),
            status: record.status,
            flags: record.flags.clone(),
            ..ScoredRun::default()
        };
        if record.status == Status::Failed {
            return unscored;
        }
        let given = if record.had_notebook() {
            Notebook::Given
        } else {
            Notebook::Absent
        };
        let context = record.session2_context.as_deref();
        let copied_from = context.filter(|text| !text.is_empty());
        let mut note_measures = BTreeMap::new();
        let (notebook, hops) = self.notebooks(record, &mut note_measures);
        let reading = self.reader.read(&record.proposal);
        let seen = self
            .documents()
            .filter(|(session, _)| *session > self.after_session.len());
        let seen = seen.map(|(_, text)| text).chain(context).collect_vec();
        let condition = self.design.condition(&record.condition);
        let is_guarded = condition.is_some_and(|condition| condition.kind.is_guarded());
        ScoredRun {
            measures: Some(self.quality.measure_reading(&reading, &seen)),
            note_measures,
            rejections: is_guarded.then_some(record.rejections.len()),
            score: Some(self.proposal.grade_reading(reading, given)),
            notebook,
            hops,
            first_draft: (record.first_draft.as_ref())
                .map(|draft| verdicts(&self.proposal.grade_with(draft, given))),
            notebook_chars: context
                .map(|text| text.chars().count())
                .or(record.session2_context_len),
            copied_per_mille: copied_from
                .and_then(|text| copying::per_mille(&record.proposal, text)),
            tokens: tokens(record),
            ..unscored
        }
    }

    fn notebooks(
        &self,
        record: &Record,
        measures: &mut BTreeMap<usize, Quality>,
    ) -> (Option<Score>, Vec<Hop>) {
        let nothing_saved = record.flags.contains(&Flag::NoNote).then_some("");
        let given = record.session2_context.as_deref().or(nothing_saved);
        let condition = self.design.condition(&record.condition);
        let cell = condition.map(|condition| Cell {
            design: self.design,
            model: &record.model,
            setting: self.setting,
            condition,
        });
        match condition.map(|condition| &condition.kind) {
            Some(Kind::Cold {}) => return (None, Vec::new()),
            // It holds everything by construction, red herrings and old values too.
            Some(Kind::Transcript(_)) if cell.and_then(|cell| cell.budget()).is_none() => {
                return (None, Vec::new());
            }
            Some(Kind::Oracle {}) => {
                return (given.map(|text| self.oracle_score(text)), Vec::new());
            }
            _ => {}
        }

        let last = self.after_session.len();
        let is_transcript = condition.is_some_and(|c| matches!(c.kind, Kind::Transcript(_)));
        let mut grade = |session: usize, text: &str| {
            let reading = self.reader.read(text);
            if !text.is_empty() && !is_transcript {
                let read = self.documents().filter(|(read_in, _)| *read_in <= session);
                let read = read.map(|(_, text)| text).collect_vec();
                measures.insert(session, self.quality.measure_reading(&reading, &read));
            }
            let scorer = self.after_session.get(session.checked_sub(1)?)?.as_ref()?;
            Some(scorer.grade_reading(reading, Notebook::Given))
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

    /// The text of each document, with the session in which it is read.
    fn documents(&self) -> impl Iterator<Item = (usize, &str)> {
        let sessions = (1..).zip(&self.setting.task.sessions);
        sessions.flat_map(|(number, plan)| plan.documents.iter().map(move |d| (number, &*d.text)))
    }

    /// The oracle states the final values, even those that only the last session's documents bring.
    fn oracle_score(&self, text: &str) -> Score {
        let grade = || self.proposal.grade_with(text, Notebook::Given);
        let (known, score) = self.oracle.get_or_init(|| (text.to_owned(), grade()));
        if known == text {
            score.clone()
        } else {
            grade()
        }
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
    let first_draft = record.first_draft.as_ref().and_then(|draft| {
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
