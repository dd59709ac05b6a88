//! Labels in place of the scorer's verdicts.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::{Scored, ScoredRun};
use crate::results::Results;
use crate::results::labels::{Label, Runs};
use crate::scorer::Score;

impl Scored {
    /// These verdicts, with each one that its label does not accept replaced by the mildest that it does.
    pub fn overridden(&self, results: &Results, labels: &[Label]) -> Result<Self> {
        let (mut new, runs) = (self.clone(), Runs::new(&results.results));
        let mut by_id: HashMap<_, _> = new.scored.iter_mut().map(|run| (run.id(), run)).collect();
        let mut earlier = HashMap::new();
        for label in labels {
            let mut apply = || {
                ensure!(
                    label.text.is_none(),
                    "this label is about a passage, and not a run; `audit` takes those"
                );
                let id = runs.find(label)?.id();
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
            apply().with_context(|| format!("line {}", label.line))?;
        }
        Ok(new)
    }
}

fn replace(run: &mut ScoredRun, label: &Label) -> Result<()> {
    let Some(score) = &mut run.score else {
        return Ok(());
    };
    let Some(graded) = score.per_constraint.get_mut(&label.constraint) else {
        bail!(
            "the rubric has no rule `{}`; name the right one with --experiment",
            label.constraint
        );
    };
    let Some(&verdict) = label
        .accept
        .iter()
        .min()
        .filter(|_| !label.accept.contains(&graded.result))
    else {
        return Ok(());
    };
    run.overridden
        .insert(label.constraint.clone(), graded.result);
    graded.result = verdict;
    // What the scorer went by no longer decides anything.
    graded.stale = false;
    graded
        .evidence
        .iter_mut()
        .for_each(|evidence| evidence.decided = false);
    let Score {
        correct,
        silent,
        violated,
        accuracy,
        ..
    } = Score::from_verdicts(score.per_constraint.clone());
    (score.correct, score.silent, score.violated, score.accuracy) =
        (correct, silent, violated, accuracy);
    Ok(())
}
