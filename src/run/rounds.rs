//! How many runs each cell is to have so far. A stopping rule raises that round by round.

use std::collections::HashMap;

use crate::analysis::{Analysis, Strength};
use crate::design::{Design, RunId};
use crate::results::journal::History;

/// Every cell gets this many runs, whatever the criteria need. No test closes on fewer.
const FIRST_ROUND: u32 = 4;
/// A round adds at least one run in this many, so that scoring after each stays cheap.
const SMALLEST_GROWTH: usize = 16;

pub struct Rounds {
    cap: u32,
    /// By the id of each cell's run 0: the runs that earlier rounds took, and those wanted so far.
    cells: HashMap<RunId, (u32, u32)>,
}

fn cell_of(id: &RunId) -> RunId {
    RunId {
        run: 0,
        ..id.clone()
    }
}

impl Rounds {
    /// A fixed plan has one round. A resumed trial first fills the gaps among the runs that it has.
    pub fn new(design: &Design, history: &History) -> Self {
        let first = design
            .stopping
            .map_or(design.runs, |_| FIRST_ROUND.min(design.runs));
        let mut cells: HashMap<_, _> = design
            .runnable_cells()
            .map(|cell| (cell.run_id(0), (0, first)))
            .collect();
        for record in history.ended() {
            if let Some((_, wanted)) = cells.get_mut(&cell_of(&record.id)) {
                *wanted = (record.id.run + 1).max(*wanted);
            }
        }
        Self {
            cap: design.runs,
            cells,
        }
    }

    pub fn is_wanted(&self, id: &RunId) -> bool {
        self.cells
            .get(&cell_of(id))
            .is_some_and(|(_, wanted)| id.run < *wanted)
    }

    pub fn is_in_this_round(&self, id: &RunId) -> bool {
        self.cells
            .get(&cell_of(id))
            .is_some_and(|(taken, wanted)| (*taken..*wanted).contains(&id.run))
    }

    /// Adds runs where a criterion is open, enough to fill `slots`. Returns whether it added any.
    pub fn advance(&mut self, analysis: &Analysis, slots: usize) -> bool {
        let mut needed = HashMap::<RunId, usize>::new();
        for block in &analysis.blocks {
            for finding in block
                .findings
                .iter()
                .filter(|finding| finding.strength() == Some(Strength::Open))
            {
                let cells = || {
                    finding
                        .criterion
                        .conditions()
                        .filter_map(|name| block.cell(name))
                };
                // Later runs cannot enter the test before a failed one has been done again.
                let Some(found) = finding
                    .evaluation
                    .as_ref()
                    .ok()
                    .filter(|_| cells().all(|cell| cell.failed == 0))
                else {
                    continue;
                };
                for record in cells()
                    .filter_map(|cell| cell.runs.first())
                    .map(|run| run.record)
                {
                    let size = needed.entry(cell_of(&record.id)).or_default();
                    *size = found.size.max(*size);
                }
            }
        }
        for (cell, (taken, wanted)) in &mut self.cells {
            *taken = *wanted;
            if let Some(size) = needed.get(cell) {
                let step = (size / SMALLEST_GROWTH)
                    .max(slots.div_ceil(needed.len()))
                    .max(2);
                *wanted = ((size + step) as u32).min(self.cap).max(*wanted);
            }
        }
        self.cells.values().any(|(taken, wanted)| taken < wanted)
    }
}
