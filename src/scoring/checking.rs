//! How far a trial's verdicts have been checked: by measurement, a second opinion or labels.

use std::collections::HashMap;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;

use crate::analysis;
use crate::design::{Design, Rubric};
use crate::results::Results;
use crate::results::judgements::JudgeRecord;
use crate::results::labels::{Label, Runs};
use crate::results::verdicts::{Cause, Change, Checking, JudgeSummary, Scored};
use crate::scorer::{Author, Check};
use crate::util::library::{FileKind, Source};

/// scoring/measured.yaml
#[derive(Deserialize)]
struct Measured {
    rubrics: Vec<String>,
}

pub fn of(scored: &Scored, design: &Design, judge: Option<&JudgeRecord>) -> Result<Checking> {
    let summary = |record: &JudgeRecord| JudgeSummary {
        model: record.judge.model.clone(),
        digest: record.server.digest.clone(),
        settings_hash: record.judge.settings_hash(),
        is_first_model: scored
            .scored
            .first()
            .is_some_and(|run| run.id.model == record.judge.model),
        bar: record.judge.bar,
        qualification: record.qualification.clone().unwrap_or_default(),
        calls: record.calls,
        output_tokens: record.output_tokens,
    };
    Ok(Checking {
        is_measured: is_measured(design)?,
        judge: judge.map(summary),
        labelled_by: Vec::new(),
        if_judge_is_believed: judge.map_or(Vec::new(), |_| if_judge_is_believed(scored)),
    })
}

/// Only the built-in rules count as measured. A copy that has been edited is another rubric.
fn is_measured(design: &Design) -> Result<bool> {
    let Measured { rubrics } = Source::BuiltIn("scoring/measured.yaml".into()).read_yaml()?;
    let built_in = |name: &String| Source::BuiltIn(FileKind::Rubric.named(name).path().into());
    let known: Vec<Rubric> = rubrics
        .iter()
        .map(|name| Rubric::load(&built_in(name)))
        .try_collect()?;
    let mut rules = design
        .settings
        .iter()
        .flat_map(|setting| &setting.task.rubric.rules);
    Ok(rules.all(|rule| known.iter().any(|rubric| rubric.rules.contains(rule))))
}

fn if_judge_is_believed(scored: &Scored) -> Vec<Change> {
    let mut believed = scored.clone();
    for score in believed
        .scored
        .iter_mut()
        .filter_map(|run| run.score.as_mut())
    {
        for graded in score.per_constraint.values_mut() {
            *graded = graded.given_by(Author::Judge).unwrap_or(graded).clone();
        }
        score.add_up();
    }
    let mut changes = analysis::changes(scored, &believed, Cause::Judge);
    changes.retain(|change| change.run.is_none());
    changes
}

/// Puts each label beside the verdict that it is about, and replaces none.
pub fn compare_with(scored: &mut Scored, results: &Results, labels: &[Label]) -> Result<()> {
    if labels.is_empty() {
        return Ok(());
    }
    let runs = Runs::new(&results.results);
    let mut by_id: HashMap<_, _> = scored
        .scored
        .iter_mut()
        .map(|run| (run.id.clone(), run))
        .collect();
    let mut authors = Vec::new();
    for label in labels.iter().filter(|label| label.text.is_none()) {
        let id = &runs.find(label).with_context(|| label.place())?.id;
        let Some(run) = by_id.get_mut(id) else {
            continue;
        };
        let graded = run
            .score
            .as_mut()
            .and_then(|score| score.per_constraint.get_mut(&label.constraint));
        if let Some(graded) = graded {
            let scorers = run
                .overridden
                .get(&label.constraint)
                .unwrap_or(&graded.result);
            let result = label.verdict_beside(Some(*scorers));
            graded.check = Some(Check {
                result,
                drawn: label.drawn,
            });
            authors.extend(label.author.clone());
        }
    }
    if let Some(checking) = &mut scored.head.checking {
        authors.append(&mut checking.labelled_by);
        checking.labelled_by = authors.into_iter().sorted().dedup().collect();
    }
    Ok(())
}
