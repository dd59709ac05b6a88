//! The questions of a review, in an order from which the scorer's bias can be estimated.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use crate::design::digest;
use crate::results::verdicts::{Constraint, Scored};
use crate::results::{Record, Results, Status};
use crate::scorer::Draw;
use crate::util::words;

pub struct Selection<'a> {
    /// Whole proposals, and this many of them, in place of single verdicts.
    pub sample: Option<NonZeroUsize>,
    /// Empty for all.
    pub constraints: &'a [String],
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The proposal's place in a shuffle.
    pub place: usize,
    pub record: &'a Record,
    pub constraint: &'a Constraint,
    /// `None` where the reviewer chose the constraint, so that the label stands for no other verdict.
    pub drawn: Option<Draw>,
}

impl Question<'_> {
    pub fn rule(&self) -> &str {
        self.constraint
            .statement
            .as_ref()
            .unwrap_or(&self.constraint.label)
    }
}

/// Every question in order, and the number of proposals. Sorting by a hash is a shuffle that stays
/// the same when a review is resumed.
pub fn questions<'a>(
    results: &'a Results,
    scored: &'a Scored,
    selection: &Selection,
) -> Result<(Vec<Question<'a>>, usize)> {
    let settings = &scored.head.plan.settings;
    let known = settings
        .iter()
        .flat_map(|setting| &setting.constraints)
        .map(|c| &c.id)
        .unique()
        .collect_vec();
    if let Some(id) = selection.constraints.iter().find(|id| !known.contains(id)) {
        bail!(
            "there is no constraint `{id}`, only {}",
            words::list_up_to(20, &known)
        );
    }
    let constraints: HashMap<_, _> = settings
        .iter()
        .map(|setting| (&setting.name, &setting.constraints))
        .collect();
    let runs = results
        .results
        .iter()
        .zip(&scored.scored)
        .filter(|(record, _)| record.status == Status::Ok);
    let mut runs = runs
        .map(|(record, run)| (digest(&(&record.id, &record.proposal().text)), record, run))
        .collect_vec();
    ensure!(
        !runs.is_empty(),
        "the results have no finished run to review"
    );
    runs.sort_by_key(|(hash, ..)| *hash);
    runs.truncate(selection.sample.map_or(usize::MAX, usize::from));

    let is_chosen = !selection.constraints.is_empty();
    let mut questions = Vec::new();
    for (place, &(hash, record, run)) in runs.iter().enumerate() {
        let all = constraints
            .get(&record.id.setting)
            .copied()
            .into_iter()
            .flatten();
        for constraint in all.filter(|c| !is_chosen || selection.constraints.contains(&c.id)) {
            let graded = run
                .verdicts()
                .and_then(|score| score.per_constraint.get(&constraint.id));
            let is_disputed = graded.is_none_or(|graded| graded.is_disputed());
            let (drawn, key) = match (is_chosen, selection.sample) {
                (true, _) => (None, None),
                (_, Some(_)) => (Some(Draw::Proposal), None),
                _ => {
                    let draw = if is_disputed {
                        Draw::Disputed
                    } else {
                        Draw::Random
                    };
                    (
                        Some(draw),
                        Some((!is_disputed, digest(&(hash, &constraint.id)))),
                    )
                }
            };
            questions.push((
                key,
                Question {
                    place,
                    record,
                    constraint,
                    drawn,
                },
            ));
        }
    }
    questions.sort_by_key(|(key, _)| *key);
    Ok((
        questions
            .into_iter()
            .map(|(_, question)| question)
            .collect(),
        runs.len(),
    ))
}
