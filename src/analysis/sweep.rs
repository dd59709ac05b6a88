//! Sweeps: tasks pooled, accuracy along each dial, and where a model's memory falls below the oracle.

use indexmap::IndexMap;
use itertools::Itertools;
use num_traits::Signed;

use super::block::{Block, Unit};
use super::cell::{CellSummary, Figure};
use crate::design::{Criterion, Metric, Setting, Threshold};
use crate::results::verdicts::Plan;
use crate::stats::Interval;

/// Dials that give the model room. They make the task harder as they fall, and others as they rise.
const ROOM_DIALS: [&str; 3] = ["budget", "num_ctx", "num_predict"];

/// The blocks that have this dial, in groups that share their model and every other dial.
fn along<'b, 'a>(
    dial: &str,
    blocks: impl Iterator<Item = &'b Block<'a>>,
) -> IndexMap<(&'a str, String), Vec<&'b Block<'a>>> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for block in blocks.filter(|block| block.dials.contains_key(dial)) {
        groups
            .entry((block.model, block.name_without(dial)))
            .or_default()
            .push(block);
    }
    groups.retain(|_, members| members.len() > 1);
    groups
}

/// One block for each set of settings that differ only in their task.
pub fn pools<'a>(blocks: &[Block<'a>], plan: &'a Plan) -> Vec<Block<'a>> {
    let pool = |((model, name), tasks): ((&'a str, String), Vec<&Block<'a>>)| {
        let conditions = tasks
            .iter()
            .flat_map(|task| &task.cells)
            .map(|cell| cell.condition);
        let of_tasks = |condition| {
            CellSummary::of_tasks(&tasks.iter().map(|task| task.cell(condition)).collect_vec())
        };
        let mut dials = tasks[0].dials.clone();
        dials.shift_remove(Setting::TASK_DIAL);
        let block = Block {
            model,
            name: name.clone(),
            dials,
            unit: Unit::Task,
            settings: tasks
                .iter()
                .flat_map(|task| task.settings.clone())
                .collect(),
            cells: conditions.unique().filter_map(of_tasks).collect(),
            findings: Vec::new(),
        };
        block.evaluated(plan, Some(&name))
    };
    along(Setting::TASK_DIAL, blocks.iter())
        .into_iter()
        .map(pool)
        .collect()
}

/// The blocks along one dial, with the others held still.
#[derive(Debug, Clone)]
pub struct Curve<'b, 'a> {
    pub model: &'a str,
    pub dial: &'a str,
    /// The other dials in words.
    pub fixed: String,
    /// By rising value. Words, such as `none`, come after numbers.
    pub blocks: Vec<&'b Block<'a>>,
}

/// A point of a curve at which a condition's mean is below the oracle's.
#[derive(Debug, Clone)]
pub struct Crossing<'b, 'a> {
    pub block: &'b Block<'a>,
    pub gap: Interval,
    /// Whether the interval is below zero, also with any unknown scores at their extremes.
    pub is_decisive: bool,
    /// Whether a criterion claims that, for just this setting.
    pub predicted: bool,
}

pub fn curves<'b, 'a>(blocks: &[&'b Block<'a>]) -> Vec<Curve<'b, 'a>> {
    let dials = blocks
        .iter()
        .flat_map(|block| block.dials.keys().copied())
        .unique();
    let of_dial = |dial: &'a str| {
        along(dial, blocks.iter().copied())
            .into_iter()
            .map(move |((model, fixed), mut blocks)| {
                let place = |block: &Block| block.dials[dial].as_f64().unwrap_or(f64::INFINITY);
                blocks.sort_by(|a, b| place(a).total_cmp(&place(b)));
                Curve {
                    model,
                    dial,
                    fixed,
                    blocks,
                }
            })
    };
    dials
        .filter(|dial| *dial != Setting::TASK_DIAL)
        .flat_map(of_dial)
        .collect()
}

impl<'b, 'a> Curve<'b, 'a> {
    pub fn hardens_downwards(&self) -> bool {
        ROOM_DIALS.contains(&self.dial)
    }

    /// Where the condition is below the oracle, from the easy end to the hard one. `None` if the
    /// two never both ran.
    pub fn below_oracle(&self, condition: &str) -> Option<Vec<Crossing<'b, 'a>>> {
        let accuracy = Figure::Metric(Metric::Accuracy);
        let compare = |&block: &&'b Block<'a>| {
            let oracle = block.oracle()?;
            let gap = block.gap(&accuracy, block.cell(condition)?, oracle)?;
            let mut criteria = block.findings.iter().map(|finding| finding.criterion);
            let predicted =
                criteria.any(|criterion| predicts_below(criterion, condition, oracle.condition));
            let extremes = block.extremes(Metric::Accuracy, block.cell(condition)?, Some(oracle));
            Some(gap.exact().is_negative().then(|| {
                Crossing {
                    block,
                    gap: gap.interval(),
                    is_decisive: extremes
                        .iter()
                        .chain([&gap])
                        .all(|gap| gap.interval().high < 0.0),
                    predicted,
                }
            }))
        };
        let mut points = self.blocks.iter().filter_map(compare).collect_vec();
        if self.hardens_downwards() {
            points.reverse();
        }
        (!points.is_empty()).then(|| points.into_iter().flatten().collect())
    }
}

/// Whether a criterion is limited to some settings, and is falsified there if `lower` comes out ahead.
fn predicts_below(criterion: &Criterion, lower: &str, higher: &str) -> bool {
    let order = match criterion.falsified_if {
        Threshold::AtLeast(gap) | Threshold::Above(gap) if gap <= 0.0 => [lower, higher],
        Threshold::AtMost(gap) | Threshold::Below(gap) if gap >= 0.0 => [higher, lower],
        _ => return false,
    };
    criterion.metric == Metric::Accuracy
        && !criterion.settings.is_empty()
        && criterion.conditions().eq(order)
}
