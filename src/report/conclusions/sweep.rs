//! Sentences about the blocks of a sweep.

use itertools::Itertools;

use super::MOST_NAMED;
use super::block::{at_edge, criterion, forgetting};
use crate::analysis::{Analysis, Block, Crossing, Curve, Edge, Finding, Outcome, Strength};
use crate::design::dial_text;
use crate::report::numbers::Style;
use crate::util::words::{list, list_up_to};

/// `blocks` are one model's part of the overview.
pub fn sentences(analysis: &Analysis, blocks: &[&Block]) -> Vec<String> {
    let registered = analysis.head.standing.word() == "registered";
    let curves = analysis
        .curves()
        .into_iter()
        .filter(|curve| curve.model == blocks[0].model);
    let mut sentences = curves
        .flat_map(|curve| crossings(&curve, registered))
        .collect_vec();
    let criteria = analysis.head.plan.matrix.criteria.iter();
    sentences.extend(criteria.filter_map(|criterion| over_settings(&criterion.id, blocks)));
    sentences.extend(
        Edge::BOTH
            .into_iter()
            .filter_map(|end| edge_over_settings(blocks, end)),
    );
    for block in blocks.iter().filter(|_| blocks.len() <= MOST_NAMED) {
        let rates = block.cells.iter().filter_map(forgetting);
        sentences.extend(rates.map(|rate| format!("At {}, {rate}", block.name)));
    }
    sentences
}

fn findings<'b, 'a>(id: &str, blocks: &[&'b Block<'a>]) -> Vec<(&'b Block<'a>, &'b Finding<'a>)> {
    let of_block = |&block: &&'b Block<'a>| {
        Some((
            block,
            block
                .findings
                .iter()
                .find(|found| found.criterion.id == id)?,
        ))
    };
    blocks.iter().filter_map(of_block).collect()
}

/// Pooling hides the tasks on which a criterion is falsified, and `--check` counts them.
pub fn single_tasks(id: &str, tasks: &[&Block]) -> Option<String> {
    let found = findings(id, tasks);
    let falsified = found
        .iter()
        .filter(|(_, finding)| finding.outcome() == Outcome::Falsified)
        .count();
    (falsified > 0).then(|| {
        format!(
            "Task by task, {id} is falsified in {falsified} of {} settings.",
            found.len()
        )
    })
}

fn over_settings(id: &str, blocks: &[&Block]) -> Option<String> {
    let found = findings(id, blocks);
    if let [(block, finding)] = found[..] {
        return Some(format!("At {}, {}", block.name, criterion(block, finding)));
    }
    let phrases = [
        (Outcome::Holds, "holds"),
        (Outcome::Falsified, "is falsified"),
        (Outcome::NotEvaluable, "is not evaluable"),
    ];
    let parts = phrases.into_iter().filter_map(|(outcome, phrase)| {
        let these = found
            .iter()
            .filter(|(_, finding)| finding.outcome() == outcome)
            .collect_vec();
        let place = match these[..] {
            [] => return None,
            [(block, _)] => format!("at {}", block.name),
            _ => format!("in {} of {} settings", these.len(), found.len()),
        };
        let found = these
            .iter()
            .filter_map(|(_, finding)| finding.evaluation.as_ref().ok());
        Some(
            match found
                .filter(|found| found.strength == Strength::Decisive)
                .count()
            {
                _ if outcome == Outcome::NotEvaluable => format!("{phrase} {place}"),
                0 => format!("{phrase} {place} (inconclusive)"),
                all if all == these.len() => format!("{phrase} {place} (decisive)"),
                some => format!("{phrase} {place} (decisive in {some})"),
            },
        )
    });
    (!found.is_empty()).then(|| format!("{id} {}.", list(&parts.collect_vec())))
}

fn edge_over_settings(blocks: &[&Block], end: Edge) -> Option<String> {
    let crowded = blocks.iter().filter(|block| at_edge(block, end).len() > 1);
    let names = crowded.map(|block| &block.name).collect_vec();
    (!names.is_empty()).then(|| {
        format!(
            "Several conditions are at the {} at {}, where they cannot be told apart.",
            end.noun(),
            list_up_to(MOST_NAMED, &names)
        )
    })
}

fn crossings(curve: &Curve, registered: bool) -> Vec<String> {
    let Some(oracle) = curve.blocks.iter().find_map(|block| block.oracle()) else {
        return Vec::new();
    };
    let cells = curve.blocks.iter().flat_map(|block| &block.cells);
    let own = cells
        .filter(|cell| cell.is_own_memory())
        .map(|cell| cell.condition)
        .unique();
    let direction = if curve.hardens_downwards() {
        "falls"
    } else {
        "rises"
    };
    let fixed = if curve.fixed.is_empty() {
        String::new()
    } else {
        format!(" at {}", curve.fixed)
    };
    let (lead, oracle) = (
        format!("As {} {direction}{fixed}", curve.dial),
        oracle.condition,
    );
    let at = |point: &Crossing| {
        let status = if registered && point.predicted {
            "registered"
        } else {
            "exploratory"
        };
        let (gap, bounds) = (
            Style::Points.value(point.gap.mean),
            Style::Points.spelt_out(point.gap),
        );
        format!(
            "at {}={} ({status}: {gap} points, {bounds})",
            curve.dial,
            dial_text(point.block.dials[curve.dial])
        )
    };
    let sentences = own.filter_map(|name| {
        let below = curve.below_oracle(name)?;
        let Some(first) = below.first() else {
            return Some(format!(
                "{lead}, {name} never falls below {oracle} where both ran (exploratory)."
            ));
        };
        let evidence = match below.iter().position(|point| point.is_decisive) {
            Some(0) => "which is decisive".into(),
            Some(later) => format!("and decisively {}", at(&below[later])),
            None => "but nowhere decisively".into(),
        };
        Some(format!(
            "{lead}, {name} first falls below {oracle} {}, {evidence}.",
            at(first)
        ))
    });
    sentences.collect()
}
