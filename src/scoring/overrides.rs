//! Labels in place of the scorer's verdicts.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::results::Results;
use crate::results::labels::{Label, Runs};
use crate::results::verdicts::{Cause, Scored, ScoredRun};
use crate::scorer::{Author, ConstraintScore};

impl Scored {
    /// These verdicts, with each one that its label does not accept replaced by the mildest that it does.
    pub fn overridden(&self, results: &Results, labels: &[Label]) -> Result<Self> {
        let (mut new, runs) = (self.clone(), Runs::new(&results.results));
        let mut by_id: HashMap<_, _> = new
            .scored
            .iter_mut()
            .map(|run| (run.id.clone(), run))
            .collect();
        let mut earlier = HashMap::new();
        for label in labels {
            let mut apply = || {
                ensure!(
                    label.text.is_none(),
                    "this label is about a passage, and not a run; `audit` takes those"
                );
                let id = runs.find(label)?.id.clone();
                let other: &Label = earlier
                    .entry((id.clone(), &label.constraint))
                    .or_insert(label);
                if !other
                    .accept
                    .iter()
                    .sorted()
                    .eq(label.accept.iter().sorted())
                {
                    bail!(
                        "line {} gives {} of {id} another verdict; keep one of the two",
                        other.line,
                        label.constraint
                    );
                }
                by_id.get_mut(&id).map_or(Ok(()), |run| replace(run, label))
            };
            apply().with_context(|| label.place())?;
        }
        new.head.labels = labels.to_vec();
        Ok(new)
    }
}

fn replace(run: &mut ScoredRun, label: &Label) -> Result<()> {
    let Some(mut score) = run.score.take().or(run.partial.take().map(|score| *score)) else {
        return Ok(());
    };
    let id = &label.constraint;
    let mildest = ConstraintScore {
        label: id.clone(),
        result: label.verdict_beside(None),
        by: Author::Label,
        ..ConstraintScore::default()
    };
    match score.per_constraint.get_mut(id) {
        Some(graded) if label.accept.contains(&graded.result) => {}
        Some(graded) => {
            let mut scorers = std::mem::replace(graded, mildest);
            run.overridden.insert(id.clone(), scorers.result);
            graded.label = scorers.label.clone();
            graded.others = std::mem::take(&mut scorers.others);
            graded.others.insert(0, scorers);
        }
        None if score.declined.shift_remove(id).is_some() => {
            score.per_constraint.insert(id.clone(), mildest);
        }
        // A label that was applied earlier may be for a rule that has since been removed.
        None if label.file.is_none() => {}
        None => bail!("the rubric has no rule `{id}`; name the right one with --experiment"),
    }
    score.add_up();
    run.set_score(score);
    Ok(())
}

impl Scored {
    /// The labels that these verdicts hold. Format version 1 kept only the verdicts that they changed.
    pub(super) fn labels(&self, results: &Results) -> Vec<Label> {
        if self.head.format_version > 1 {
            return self.head.labels.clone();
        }
        let records: HashMap<_, _> = results.results.iter().map(|r| (r.id.clone(), r)).collect();
        let labels = self.scored.iter().flat_map(|run| {
            run.overridden.keys().filter_map(|id| {
                let verdict = run.score.as_ref()?.per_constraint.get(id)?.result;
                Some(Label::of_run(records.get(&run.id.clone())?, id, verdict))
            })
        });
        labels.collect()
    }

    /// The scorer's own verdicts again.
    pub(super) fn without_labels(mut self) -> Self {
        for run in &mut self.scored {
            let Some(score) = &mut run.score else {
                continue;
            };
            for (id, result) in std::mem::take(&mut run.overridden) {
                if let Some(graded) = score.per_constraint.get_mut(&id) {
                    let mut others = std::mem::take(&mut graded.others).into_iter();
                    let scorers = others.next().unwrap_or(graded.clone());
                    *graded = ConstraintScore {
                        result,
                        others: others.collect(),
                        ..scorers
                    };
                }
            }
            score.add_up();
        }
        self.head
            .standing
            .changes
            .retain(|change| change.cause != Cause::Override);
        self.head.labels.clear();
        self
    }
}
