//! A results folder that this process holds: its journal, and what that says so far.

use std::cell::{Ref, RefCell};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

use crate::config::Experiment;
use crate::design::Design;
use crate::results::journal::{self, Entry, History, Journal, Registration};
use crate::results::{Amendment, FORMAT_VERSION, Provenance, RESULTS_FILE, Results};

/// Without a journal beside them, these came from somewhere else and must not be replaced.
const OUTPUTS: [&str; 5] = [
    RESULTS_FILE,
    "scored.json",
    "tables.md",
    "report.html",
    "conditions.csv",
];

/// An error that ends the whole trial, where any other ends only its run.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Fatal(pub anyhow::Error);

pub struct Ledger {
    pub folder: PathBuf,
    journal: RefCell<Journal>,
    history: RefCell<History>,
}

impl Ledger {
    /// The folder's earlier trial, if it has one that `design` may go on with.
    pub fn resume(folder: &Path, design: &Design) -> Result<Option<Self>> {
        if folder.join(journal::FILE).exists()
            && let (journal, Some(history)) = Journal::open(folder)?
        {
            let ledger = Self::new(folder, journal, history);
            ledger.amendment_for(design)?;
            return Ok(Some(ledger));
        }
        if let Some(name) = OUTPUTS.iter().find(|name| folder.join(name).exists()) {
            bail!(
                "{} holds {name} but no journal to resume from; choose another --out",
                folder.display()
            );
        }
        Ok(None)
    }

    /// Stores the design, before the first call.
    pub fn register(folder: &Path, experiment: &Experiment) -> Result<Self> {
        let (mut journal, history) = Journal::open(folder)?;
        ensure!(
            history.is_none(),
            "another memtrial has just started in {}; choose another --out",
            folder.display()
        );
        let provenance = Provenance {
            memtrial_version: env!("CARGO_PKG_VERSION").to_owned(),
            registered_at: Timestamp::now(),
            design_hash: experiment.design.hash(),
            experiment: experiment.reference.clone(),
            sources: experiment.sources.iter().map(ToString::to_string).collect(),
            amendments: Vec::new(),
            servers: Vec::new(),
            journal_lines: 0,
        };
        let design = experiment.design.clone();
        let history = journal.register(Registration {
            format_version: FORMAT_VERSION,
            provenance,
            design,
        })?;
        Ok(Self::new(folder, journal, history))
    }

    fn new(folder: &Path, journal: Journal, history: History) -> Self {
        Self {
            folder: folder.to_owned(),
            journal: journal.into(),
            history: history.into(),
        }
    }

    /// Records what `design` adds to the stored one.
    pub fn amend(&self, design: &Design) -> Result<()> {
        let (design, changes) = self.amendment_for(design)?;
        if !changes.is_empty() {
            let amendment = Amendment {
                at: Timestamp::now(),
                changes,
                design_hash: design.hash(),
            };
            self.append(Entry::Amendment {
                amendment,
                design: design.into(),
            })?;
        }
        Ok(())
    }

    fn amendment_for(&self, design: &Design) -> Result<(Design, Vec<String>)> {
        self.history().design.amended(design).with_context(|| {
            format!(
                "cannot resume {} with this design; restore it, or choose a new --out",
                self.folder.display()
            )
        })
    }

    pub fn append(&self, entry: Entry) -> Result<(), Fatal> {
        self.journal
            .borrow_mut()
            .append(&mut self.history.borrow_mut(), entry)
            .map_err(Fatal)
    }

    pub fn history(&self) -> Ref<'_, History> {
        self.history.borrow()
    }

    /// The journal comes too, since its lock must hold until the outputs are written.
    pub fn into_results(self) -> (Results, Journal) {
        (
            self.history.into_inner().into_results(),
            self.journal.into_inner(),
        )
    }
}
