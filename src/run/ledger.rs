//! A results folder that this process holds: its journal, and what that says so far.

use std::cell::{Ref, RefCell};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

use super::{Event, Observer};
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

/// Where a results.json goes that cannot be read, or that the journal contradicts.
const SET_ASIDE: &str = "results.set-aside.json";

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
    pub fn resume(folder: &Path, design: &Design, observer: &dyn Observer) -> Result<Option<Self>> {
        if folder.join(journal::FILE).exists()
            && let (journal, Some(history)) = Journal::open(folder)?
        {
            let ledger = Self::new(folder, journal, history);
            ledger.amendment_for(design)?;
            for line in &ledger.history().damaged_lines {
                let warning = format!("line {line} of the journal is damaged, and is passed over");
                observer.see(Event::Warning(warning));
            }
            ledger.restore_from_results(observer)?;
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

    /// A journal that has lost lines gets them back from results.json, before that is written anew.
    fn restore_from_results(&self, observer: &dyn Observer) -> Result<()> {
        let (path, kept) = (self.folder.join(RESULTS_FILE), self.folder.join(SET_ASIDE));
        if !path.exists() {
            return Ok(());
        }
        let lost = Results::read_file(&path).and_then(|stored| self.history().lost_from(stored));
        let warning = match lost {
            Ok(entries) if entries.is_empty() => return Ok(()),
            Ok(entries) => {
                entries
                    .into_iter()
                    .try_for_each(|entry| self.append(entry))?;
                format!("the journal had lost lines, which were restored from {RESULTS_FILE}")
            }
            Err(error) => {
                std::fs::rename(&path, &kept)?;
                format!("{error:#}; it is kept as {SET_ASIDE}, and written anew from the journal")
            }
        };
        observer.see(Event::Warning(warning));
        Ok(())
    }

    /// Fails if the condition's memory server had another version earlier in the trial.
    pub fn check_version(&self, condition: &str, version: &str) -> Result<()> {
        match self.history().provenance.memory_servers.get(condition) {
            Some(known) if known != version => bail!(
                "the memory server of {condition} has changed from {known} to {version}; restore it, or choose a new --out"
            ),
            _ => Ok(()),
        }
    }

    pub fn pin_version(&self, condition: &str, version: &str) -> Result<()> {
        self.check_version(condition, version)?;
        if !self
            .history()
            .provenance
            .memory_servers
            .contains_key(condition)
        {
            let (condition, version) = (condition.to_owned(), version.to_owned());
            self.append(Entry::MemoryServer { condition, version })?;
        }
        Ok(())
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
            memory_servers: Default::default(),
            journal_lines: 0,
            runs_hash: None,
        };
        let design = experiment.design.clone();
        journal.protect_for(&design)?;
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
        self.journal.borrow().protect_for(&design)?;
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
