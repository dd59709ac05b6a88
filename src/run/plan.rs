//! Which runs are to be done, and in what order they are let in.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::design::{Cell, Design, NoteVia, RunId};
use crate::model::Needs;

/// Runs of each cell that a host does before any cell gets more. Fewer would keep an interrupted
/// matrix better balanced, and more would save reading a cached prompt again.
const RUNS_A_BLOCK_AND_HOST: usize = 4;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, strum::EnumMessage, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Schedule {
    /// Calls that share a prompt's start stay together, and no host idles
    Grouped,
    /// One call at a time: condition by condition, each run whole
    Sequential,
}

#[derive(Debug, Clone, Copy)]
pub struct PlannedRun<'a> {
    pub cell: Cell<'a>,
    /// The cell's place in the design.
    pub cell_index: usize,
    pub run: u32,
}

impl PlannedRun<'_> {
    pub fn id(&self) -> RunId {
        self.cell.run_id(self.run)
    }

    pub fn block(&self, hosts: usize) -> usize {
        self.run as usize / (RUNS_A_BLOCK_AND_HOST * hosts)
    }

    /// A cell's runs go round the hosts, so that host and condition are not confounded.
    pub fn home(&self, hosts: usize) -> usize {
        (self.run as usize + self.cell_index) % hosts
    }

    /// The sessions in which the model is called.
    pub fn sessions(&self) -> RangeInclusive<u32> {
        let last = self.cell.setting.task.sessions.len() as u32;
        match self.cell.condition.carries().needs_early_sessions() {
            true => 1..=last,
            false => last..=last,
        }
    }
}

/// Runs that one loading of a model serves. It is never empty.
pub struct Batch<'a> {
    runs: Vec<PlannedRun<'a>>,
    note_via: NoteVia,
}

/// The design's runs that are not `done`, a model at a time.
pub fn batches(design: &Design, done: impl Fn(&RunId) -> bool) -> Vec<Batch<'_>> {
    let mut by_loading: IndexMap<_, Vec<PlannedRun>> = IndexMap::new();
    for (cell_index, cell) in design.runnable_cells().enumerate() {
        let runs = (0..design.runs).map(|run| PlannedRun {
            cell,
            cell_index,
            run,
        });
        let loading = (cell.model, cell.setting.options.load_time());
        by_loading
            .entry(loading)
            .or_default()
            .extend(runs.filter(|run| !done(&run.id())));
    }
    let batches = by_loading.into_values().filter(|runs| !runs.is_empty());
    batches
        .map(|runs| Batch {
            runs,
            note_via: design.note_via,
        })
        .collect()
}

impl<'a> Batch<'a> {
    pub fn runs(&self) -> &[PlannedRun<'a>] {
        &self.runs
    }

    /// `None` if none of its runs is chosen.
    pub fn only(&self, is_chosen: impl Fn(&RunId) -> bool) -> Option<Self> {
        let runs = self
            .runs
            .iter()
            .copied()
            .filter(|run| is_chosen(&run.id()))
            .collect_vec();
        (!runs.is_empty()).then_some(Self { runs, ..*self })
    }

    /// What the batch asks of a server, for each set of options in it.
    pub fn all_needs(&self) -> Vec<Needs<'a>> {
        let cells = || self.runs.iter().map(|run| run.cell);
        let structured = cells().any(|cell| cell.condition.carries().is_own());
        let settings =
            cells().unique_by(|cell| serde_json::Value::from(cell.setting.options.to_map()));
        settings
            .map(|cell| Needs {
                model: cell.model,
                options: &cell.setting.options,
                tools: structured && self.note_via == NoteVia::Tool,
                json_schema: structured && self.note_via == NoteVia::Json,
            })
            .collect()
    }

    /// A word takes at least one token, so documents with more words than this cannot fit.
    pub fn check_fit(&self, window: u64) -> Result<(), String> {
        for run in self.runs.iter().unique_by(|run| run.cell_index) {
            let sessions = (1..).zip(&run.cell.setting.task.sessions);
            for (number, session) in sessions.filter(|(number, _)| run.sessions().contains(number))
            {
                let texts = session.documents.iter().map(|document| &document.text);
                let words = texts.flat_map(|text| text.split_whitespace()).count();
                if words as u64 > window && !run.cell.condition.kind.profile().reads_passages {
                    return Err(format!(
                        "session {number} has {words} words, and the window {window} tokens"
                    ));
                }
            }
        }
        Ok(())
    }

    /// The runs in the order in which they start, and how many may be under way at once.
    pub fn admission(
        &self,
        schedule: Schedule,
        hosts: usize,
        slots: usize,
    ) -> (Vec<PlannedRun<'a>>, usize) {
        let mut runs = self.runs.clone();
        if schedule == Schedule::Sequential {
            return (runs, 1);
        }
        runs.sort_by_key(|run| run.block(hosts));
        let cells = runs.iter().unique_by(|run| run.cell_index).count();
        // The next block is let in too, so that a host that is ahead has work of its own.
        (runs, 2 * (cells * hosts * RUNS_A_BLOCK_AND_HOST).max(slots))
    }
}
