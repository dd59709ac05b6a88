//! What labels and a second scorer say about one condition's verdicts.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::cell::CellSummary;
use super::evaluation::{clears, falsifies};
use super::run::Run;
use crate::design::{Threshold, Verdict};
use crate::scorer::{Author, ConstraintScore, Draw};
use crate::stats::{Correction, Interval, Sample, Stratum, first_that, share};

/// Labels, and how many of them the scorer agrees with.
#[derive(Debug, Clone, Copy, Default)]
pub struct Agreed {
    pub agreed: usize,
    pub labels: usize,
}

/// Where both the patterns and the judge gave a verdict.
#[derive(Debug, Default)]
pub struct Disputes<'a> {
    pub compared: usize,
    pub correct_by_patterns: usize,
    pub correct_by_judge: usize,
    /// The disagreements on each constraint that has any.
    pub by_constraint: BTreeMap<&'a str, usize>,
}

/// A criterion's quantity after the scorer's bias has been taken out.
#[derive(Debug, Clone, Copy)]
pub struct Corrected {
    pub interval: Interval,
    /// Whether the criterion is falsified, if the interval decides that.
    pub falsified: Option<bool>,
    /// If it does not: the further labels on each condition that would, should there be enough.
    pub more_labels: Option<usize>,
}

/// Each of a run's grades, with the verdict that its scorer gave before any override.
fn grades(run: Run<'_>) -> impl Iterator<Item = (&ConstraintScore, Verdict)> {
    let all = run.score.per_constraint.iter();
    all.map(move |(id, graded)| {
        (
            graded,
            *run.record.overridden.get(id).unwrap_or(&graded.result),
        )
    })
}

/// Whether its label was drawn at random from among the verdicts that are as disputed as it is.
fn is_sampled(graded: &ConstraintScore) -> bool {
    match graded.check.and_then(|check| check.drawn) {
        Some(Draw::Disputed) => graded.is_disputed(),
        drawn => drawn.is_some(),
    }
}

impl<'a> CellSummary<'a> {
    fn grades(&self) -> impl Iterator<Item = (&'a ConstraintScore, Verdict)> {
        self.runs.iter().copied().flat_map(grades)
    }

    /// The agreement on labels that were drawn at random, and that on disputed or chosen verdicts.
    pub fn agreement(&self) -> [Agreed; 2] {
        let mut kinds = [Agreed::default(); 2];
        for (check, given) in self
            .grades()
            .filter_map(|(graded, given)| Some((graded.check?, given)))
        {
            let kind = &mut kinds[usize::from(matches!(check.drawn, None | Some(Draw::Disputed)))];
            kind.labels += 1;
            kind.agreed += usize::from(check.result == given);
        }
        kinds
    }

    /// Whether its labels say anything about its accuracy as a whole.
    pub fn is_reviewed(&self) -> bool {
        self.grades().any(|(graded, _)| is_sampled(graded))
            || (!self.runs.is_empty() && self.grades().all(|(graded, _)| graded.check.is_some()))
    }

    pub fn correction(&self) -> Option<Correction> {
        let mut strata = BTreeMap::new();
        for (graded, given) in self.grades() {
            let is_credited = given == Verdict::Correct;
            // A label that someone chose stands for itself alone.
            let kind = (graded.check.is_none() || is_sampled(graded))
                .then(|| (graded.is_uncertain(), graded.is_disputed()));
            let empty = Stratum {
                is_credited,
                verdicts: 0,
                labelled: 0,
                mistakes: 0,
            };
            let stratum = strata.entry((kind, is_credited)).or_insert(empty);
            stratum.verdicts += 1;
            if let Some(check) = graded.check {
                stratum.labelled += 1;
                stratum.mistakes += usize::from((check.result == Verdict::Correct) != is_credited);
            }
        }
        let strata = strata.into_values().collect_vec();
        let verdicts = |stratum: &Stratum| stratum.verdicts as f64;
        let credited: f64 = strata
            .iter()
            .filter(|stratum| stratum.is_credited)
            .map(verdicts)
            .sum();
        Some(Correction {
            scored: credited / strata.iter().map(verdicts).sum::<f64>(),
            over_runs: self.relabelled()?.interval(),
            labels_per_draw: self.labels_per_draw(),
            strata,
        })
    }

    /// Each run's accuracy with its labels in place. Over tasks, it is the tasks' accuracy as scored.
    fn relabelled(&self) -> Option<Sample> {
        let scored = self.accuracy()?;
        if scored.size() != self.runs.len() {
            return Some(scored.clone());
        }
        let of_run = |&run: &Run| {
            let verdicts =
                grades(run).map(|(graded, given)| graded.check.map_or(given, |check| check.result));
            share(
                verdicts
                    .filter(|verdict| *verdict == Verdict::Correct)
                    .count(),
                run.score.per_constraint.len(),
            )
        };
        let mut sample = Sample::new(self.runs.iter().map(of_run))?;
        if self.in_order.is_some() {
            sample.mark_stopped();
        }
        Some(sample)
    }

    fn labels_per_draw(&self) -> f64 {
        let together = |&run: &Run| {
            let checks = grades(run).filter_map(|(graded, _)| graded.check);
            checks
                .filter(|check| check.drawn == Some(Draw::Proposal))
                .count()
        };
        let followers: usize = self
            .runs
            .iter()
            .map(together)
            .map(|labels| labels.saturating_sub(1))
            .sum();
        let labels = self
            .grades()
            .filter(|(graded, _)| is_sampled(graded))
            .count();
        labels.max(1) as f64 / labels.saturating_sub(followers).max(1) as f64
    }

    pub fn disputes(&self) -> Disputes<'a> {
        let mut found = Disputes::default();
        for (id, graded) in self.runs.iter().flat_map(|run| &run.score.per_constraint) {
            let Some((patterns, judge)) = graded
                .given_by(Author::Patterns)
                .zip(graded.given_by(Author::Judge))
            else {
                continue;
            };
            found.compared += 1;
            found.correct_by_patterns += usize::from(patterns.result == Verdict::Correct);
            found.correct_by_judge += usize::from(judge.result == Verdict::Correct);
            if graded.is_contested() {
                *found.by_constraint.entry(id).or_default() += 1;
            }
        }
        found
    }
}

impl Corrected {
    /// A margin is held to the 95% interval too, since a correction has no other.
    pub fn of(rule: Threshold, first: &Correction, second: Option<&Correction>) -> Self {
        let after = |labels| {
            let mean = first.projected(labels);
            second.map_or(mean, |second| mean.minus(second.projected(labels)))
        };
        let decides = |labels| clears(rule, after(labels), || after(labels));
        let most = first
            .unlabelled()
            .max(second.map_or(0, Correction::unlabelled));
        let (interval, is_decided) = (after(0), decides(0));
        let exact = num_rational::BigRational::from_float(interval.mean).filter(|_| is_decided);
        Self {
            interval,
            falsified: exact.map(|value| falsifies(rule, &value)),
            more_labels: (!is_decided && most > 0)
                .then(|| first_that(1..=most, decides))
                .flatten(),
        }
    }
}
