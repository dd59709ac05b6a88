//! The stored formats: the journal, results.json, and the study's results.

mod flag;
mod guarding;
pub mod journal;
pub mod labels;
mod provenance;
mod record;
mod study;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

pub use flag::Flag;
pub use guarding::{Binding, Demand, RecordedRule, Rejection};
pub use provenance::{Amendment, Provenance, Server};
pub use record::{Call, Notebook, Record, Status, ToolUse};

use crate::design::Design;
use crate::util::files::{self, SizeLimit};

/// The version of results.json, scored.json and the journal.
pub const FORMAT_VERSION: u32 = 1;
pub const RESULTS_FILE: &str = "results.json";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The study's results have none.
    pub format_version: Option<u32>,
    /// Imported results have none.
    pub provenance: Option<Provenance>,
    /// The registered design with its amendments. Imported results have none.
    pub design: Option<Design>,
    /// The finished and the failed runs. Those of an interrupted matrix are fewer than planned.
    pub results: Vec<Record>,
}

impl Results {
    /// Reads a results folder, a results.json or the study's results.
    ///
    /// A folder whose run was killed has a journal that is ahead of results.json, and the journal wins.
    pub fn read(path: &Path) -> Result<Self> {
        if !path.is_dir() {
            return Self::read_file(path);
        }
        let (stored, journal) = (path.join(RESULTS_FILE), path.join(journal::FILE));
        if stored.exists() {
            let results = Self::read_file(&stored)?;
            let lines_held = results
                .provenance
                .as_ref()
                .map_or(usize::MAX, |p| p.journal_lines);
            if !journal.exists() || journal::count_lines(&journal)? <= lines_held {
                return Ok(results);
            }
        }
        ensure!(
            journal.exists(),
            "{} has neither {RESULTS_FILE} nor {}; give a folder that `memtrial run` made",
            path.display(),
            journal::FILE
        );
        Ok(journal::History::read(&journal)?.into_results())
    }

    fn read_file(path: &Path) -> Result<Self> {
        let text = files::read_text(path, SizeLimit::DATA)?;
        Self::parse(&text).with_context(|| format!("cannot read the results in {}", path.display()))
    }

    fn parse(text: &str) -> Result<Self> {
        let mut results: Self = parse_versioned(text)?;
        check_version(results.format_version)?;
        if results.format_version.is_none() {
            results.results.iter_mut().for_each(study::mark_failures);
        }
        // Results from elsewhere may give a failure's reason and no status.
        for record in &mut results.results {
            if record.error.as_ref().is_some_and(|error| !error.is_empty()) {
                record.status = Status::Failed;
            }
        }
        let mut seen = HashSet::new();
        if let Some(twice) = results
            .results
            .iter()
            .find(|record| !seen.insert(record.id()))
        {
            bail!("{} appears twice, and would count twice", twice.id());
        }
        Ok(results)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        files::write_with(&folder.join(RESULTS_FILE), |file| {
            serde_json::to_writer_pretty(&mut *file, self)?;
            Ok(writeln!(file)?)
        })
    }
}

/// Parses JSON. A newer format is likely not to parse, and then its version is the better message.
pub(crate) fn parse_versioned<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format_version: Option<u32>,
    }
    serde_json::from_str(text).or_else(|error| {
        let versioned = serde_json::from_str::<Versioned>(text).ok();
        check_version(versioned.and_then(|v| v.format_version))?;
        Err(error.into())
    })
}

pub(crate) fn check_version(version: Option<u32>) -> Result<()> {
    match version {
        Some(version) if version > FORMAT_VERSION => bail!(
            "its format version is {version}, and this memtrial reads up to {FORMAT_VERSION}; upgrade memtrial"
        ),
        _ => Ok(()),
    }
}
