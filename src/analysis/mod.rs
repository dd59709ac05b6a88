//! Aggregates, intervals and the falsification matrix. Pure: nothing here reads or prints.

mod block;
mod cell;
mod changes;
mod checks;
mod comparison;
mod evaluation;
mod run;
mod stopping;
mod sweep;

use std::collections::HashSet;

use indexmap::IndexMap;
use itertools::Itertools;
use rayon::prelude::*;

pub use block::{Block, Edge, Finding, Unit};
pub use cell::{CellSummary, Figure, Forgetting, correct_rate};
pub use changes::changes;
pub use checks::Agreed;
pub use comparison::{Comparison, Difference};
pub use evaluation::{Evaluation, Outcome, Strength};
pub use run::{Loss, Run};
pub use sweep::{Crossing, Curve};

use crate::design::Setting;
use crate::results::verdicts::{Head, Scored, ScoredRun};

/// The analysis of one set of results. Nothing is ever pooled over models or over sets of results.
#[derive(Debug, Clone)]
pub struct Analysis<'a> {
    pub head: &'a Head,
    pub records: &'a [ScoredRun],
    /// One for each model and setting, with the run as the unit.
    pub blocks: Vec<Block<'a>>,
    /// One for each model and kind of task, with the task as the unit.
    pub pools: Vec<Block<'a>>,
}

impl<'a> Analysis<'a> {
    pub fn of(scored: &'a Scored) -> Self {
        let plan = &scored.head.plan;
        let records = scored
            .scored
            .iter()
            .into_group_map_by(|run| (&run.id.model, &run.id.setting, &run.id.condition));
        let settings: IndexMap<_, _> = plan
            .settings
            .iter()
            .map(|setting| (&setting.name, setting))
            .collect();
        let mut planned = IndexMap::<_, Vec<_>>::new();
        for cell in &plan.cells {
            planned
                .entry((&cell.model, &cell.setting))
                .or_default()
                .push(cell);
        }
        // One task makes no pool, so a criterion that names the pool falls to the task's setting.
        let has_one_task = plan
            .settings
            .iter()
            .map(|setting| setting.dials.get(Setting::TASK_DIAL))
            .all_equal();
        let planned = planned.into_iter().collect_vec();
        let blocks = planned
            .into_par_iter()
            .filter_map(|((model, name), cells)| {
                let setting = *settings.get(name)?;
                let cells = cells.into_par_iter().map(|cell| {
                    let runs = records
                        .get(&(model, name, &cell.condition))
                        .map_or(&[][..], Vec::as_slice);
                    CellSummary::of_runs(cell, setting, plan, runs)
                });
                let block = Block {
                    model,
                    name: name.clone(),
                    dials: setting
                        .dials
                        .iter()
                        .map(|(dial, value)| (dial.as_str(), value))
                        .collect(),
                    unit: Unit::Run,
                    settings: vec![setting],
                    cells: cells.collect(),
                    findings: Vec::new(),
                };
                let alias = has_one_task.then(|| block.name_without(Setting::TASK_DIAL));
                Some(block.evaluated(plan, alias.as_deref()))
            });
        let blocks: Vec<_> = blocks.collect();
        let pools = sweep::pools(&blocks, plan);
        Self {
            head: &scored.head,
            records: &scored.scored,
            blocks,
            pools,
        }
    }

    /// The widest view that there is: the pools, and the blocks that are in none.
    pub fn overview(&self) -> Vec<&Block<'a>> {
        let members = self.pools.iter().flat_map(|pool| {
            pool.settings
                .iter()
                .map(|setting| (pool.model, &setting.name))
        });
        let pooled: HashSet<_> = members.collect();
        let alone = self
            .blocks
            .iter()
            .filter(|block| !pooled.contains(&(block.model, &block.name)));
        self.pools.iter().chain(alone).collect()
    }

    pub fn curves(&self) -> Vec<Curve<'_, 'a>> {
        sweep::curves(&self.overview())
    }

    pub fn models(&self) -> Vec<&'a str> {
        self.blocks
            .iter()
            .map(|block| block.model)
            .unique()
            .collect()
    }

    pub fn is_sweep(&self) -> bool {
        self.head.plan.settings.len() > 1
    }

    pub fn cells(&self) -> impl Iterator<Item = &CellSummary<'a>> {
        self.blocks.iter().flat_map(|block| &block.cells)
    }
}
