//! Sentences about what limits the claims.

use itertools::Itertools;

use super::MOST_NAMED;
use crate::analysis::{Analysis, Unit};
use crate::design::{Condition, Guarded};
use crate::report::tables;
use crate::results::Flag;
use crate::stats::{FEWEST_RUNS_TO_PLAN_FROM, resolvable_gap};
use crate::util::words::{count, list_up_to};

pub fn sentences(analysis: &Analysis) -> Vec<String> {
    let unscored = tables::unscored(analysis.cells());
    let unscored = (!unscored.is_empty()).then(|| format!("Some runs are in no mean: {unscored}."));
    let flags = [
        (
            Flag::NoNote.to_string(),
            "the model saved no note, which counts as an empty notebook",
        ),
        (
            Flag::CutOff.to_string(),
            "a reply was cut off, so silence may be lack of room",
        ),
        (
            Flag::EmptyReply.to_string(),
            "the model wrote no proposal, which counts as silence on every constraint",
        ),
        (Flag::Refused.to_string(), "the model refused to answer"),
        (
            Flag::WindowFull.to_string(),
            "the model filled its window with its own replies and tool calls",
        ),
        (
            "pasted".to_owned(),
            "the proposal is little more than a copy of its notebook",
        ),
    ];
    let flags = flags.into_iter().filter_map(|(flag, meaning)| {
        let runs: usize = analysis
            .cells()
            .filter_map(|cell| cell.flags.get(&flag))
            .sum();
        (runs > 0).then(|| format!("In {} {meaning} ({flag}).", count(runs, "run")))
    });
    left_out(analysis)
        .into_iter()
        .chain(unscored)
        .chain(declined(analysis))
        .chain(flags)
        .chain(guards(analysis))
        .chain(stopping(analysis).or_else(|| {
            pilot(analysis).map(|text| text + " That is too few to tell how many would do.")
        }))
        .collect()
}

/// Why runs lack verdicts.
fn declined(analysis: &Analysis) -> Vec<String> {
    let partial = analysis
        .records
        .iter()
        .filter_map(|run| run.partial.as_ref());
    let reasons = partial.filter_map(|score| score.declined.values().next());
    let counts = reasons.sorted().dedup_with_count();
    let sentence =
        |(runs, reason)| format!("Verdicts are missing in {}: {reason}.", count(runs, "run"));
    counts.map(sentence).collect()
}

/// What guards rejected, and why a guard's gain is not to be taken from the scorer alone.
fn guards(analysis: &Analysis) -> Vec<String> {
    let conditions = analysis.head.plan.conditions.iter();
    let sentence = |condition: &Condition| {
        let name = &condition.name;
        let cells = analysis.cells().filter(|cell| cell.condition == name);
        let runs = cells.flat_map(|cell| &cell.runs);
        let rejected = runs.filter_map(|run| run.record.rejections).sum1()?;
        Some(match condition.kind.profile().guarded? {
            Guarded::Draft => format!(
                "The guard of {name} rejected {}. It shares the scorer's reader and gets extra \
                drafts, so any gain of {name} needs `memtrial judge` or a blind `memtrial review`.",
                count(rejected, "draft")
            ),
            Guarded::Note => format!("The guard of {name} rejected {}.", count(rejected, "note")),
        })
    };
    conditions.filter_map(sentence).collect()
}

fn stopping(analysis: &Analysis) -> Option<String> {
    Some(format!(
        "The trial had a stopping rule with a resolution of {:.0} points. Its intervals for accuracy hold whenever it \
        stopped, and each criterion stands as it did when it closed.",
        analysis.head.plan.stopping?.resolution * 100.0
    ))
}

fn pilot(analysis: &Analysis) -> Option<String> {
    let overview = analysis.overview();
    let sizes = overview
        .iter()
        .flat_map(|block| block.cells.iter().map(|cell| (cell.size(), block.unit)));
    let (size, unit) = sizes
        .clone()
        .max_by_key(|(size, _)| *size)
        .filter(|(size, _)| (1..FEWEST_RUNS_TO_PLAN_FROM).contains(size))?;
    let is_uneven = sizes
        .into_iter()
        .any(|(other, _)| (1..size).contains(&other));
    let with = if is_uneven { "With at most" } else { "With" };
    Some(match (unit, resolvable_gap(size)) {
        (Unit::Task, _) => format!(
            "{with} {} this is a pilot; a claim beyond them takes more tasks.",
            count(size, "task")
        ),
        (Unit::Run, None) => format!(
            "{with} {} a condition this is a pilot, which can resolve no gap.",
            count(size, "run")
        ),
        (Unit::Run, Some(gap)) => format!(
            "{with} {size} runs a condition this is a pilot, which resolves gaps of about {:.0} points or more.",
            gap * 100.0
        ),
    })
}

fn left_out(analysis: &Analysis) -> Vec<String> {
    let overview = analysis.overview();
    let left_out = analysis.cells().filter(|cell| cell.left_out.is_some());
    let sentences = left_out.unique_by(|cell| cell.condition).map(|first| {
        let places = overview.iter().filter_map(|block| {
            let cell = block
                .cell(first.condition)
                .filter(|cell| cell.left_out.is_some())?;
            Some(format!(
                "{}{}",
                block.title(),
                if cell.runs.is_empty() {
                    ""
                } else {
                    " (in part)"
                }
            ))
        });
        match places
            .filter(|place| !place.is_empty())
            .unique()
            .collect_vec()
            .as_slice()
        {
            [] => format!(
                "{} is left out: {}.",
                first.condition,
                first.left_out.unwrap_or_default()
            ),
            places => format!(
                "{} is left out where its note cannot fit: {}.",
                first.condition,
                list_up_to(MOST_NAMED, places)
            ),
        }
    });
    sentences.collect()
}
