//! The stored formats: the journal, results.json, and the study's results.

mod flag;
pub mod journal;
pub mod judgements;
pub mod labels;
mod provenance;
mod record;
mod study;
pub mod verdicts;

use std::borrow::{Borrow, Cow};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use flag::Flag;
pub use provenance::{Amendment, Provenance};
pub use record::{Call, Notebook, Output, Record, Rejection, Status, ToolUse};

use crate::design::Design;
use crate::util::files::{self, SizeLimit};
use journal::History;
use judgements::Judgements;

/// The version of results.json, scored.json and the journal. Version 2 only adds fields and flags.
pub const FORMAT_VERSION: u32 = 2;
pub const RESULTS_FILE: &str = "results.json";

#[derive(Debug, Deserialize)]
#[serde(expecting = "an object whose key `results` holds a list of runs")]
pub struct Results {
    /// The study's results have none.
    pub format_version: Option<u32>,
    /// Imported results have none.
    pub provenance: Option<Provenance>,
    /// The registered design with its amendments. Imported results have none.
    pub design: Option<Design>,
    /// The finished and the failed runs. Those of an interrupted matrix are fewer than planned.
    pub results: Vec<Record>,
    /// What judges have said about them, from the file beside them.
    #[serde(skip)]
    pub judgements: Judgements,
}

/// A results.json that is not what `run` wrote.
#[derive(Debug, thiserror::Error)]
#[error(
    "{} cannot count as registered (delete it to use the journal beside it, or remove its \
     `provenance` to score it as imported)", .0.display()
)]
struct Edited(PathBuf);

impl Results {
    /// Reads a results folder, a results.json or the study's results.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self {
            judgements: Judgements::read(&beside(path, judgements::FILE))?,
            ..Self::read_runs(path)?
        })
    }

    /// A results.json is checked against the journal beside it. Of the two, the one that holds more
    /// wins: the journal after a kill, and results.json if the journal has lost lines.
    fn read_runs(path: &Path) -> Result<Self> {
        let stored = if path.is_dir() {
            path.join(RESULTS_FILE)
        } else {
            path.to_owned()
        };
        let journal = stored.with_file_name(journal::FILE);
        if !stored.ends_with(RESULTS_FILE) || !journal.exists() {
            ensure!(
                stored.exists() || !path.is_dir(),
                "{} has neither {RESULTS_FILE} nor {}; give a folder that `memtrial run` made",
                path.display(),
                journal::FILE
            );
            return Self::read_file(&stored);
        }
        let (results, history) =
            rayon::join(|| Self::read_file(&stored), || History::read(&journal));
        let (results, mut history) = match (results, history) {
            (Ok(results), Ok(history)) if results.provenance.is_some() => (results, history),
            (Ok(results), _) => return Ok(results),
            (Err(error), _) if error.is::<Edited>() => return Err(error),
            (Err(_), Ok(history)) => return Ok(history.into_results()),
            (Err(error), Err(_)) if stored.exists() => return Err(error),
            (Err(_), Err(error)) => return Err(error),
        };
        let lines_held = results.provenance.as_ref().map_or(0, |p| p.journal_lines);
        // Only the journal has the whole text of the runs that saw a private history.
        let is_private = |record: &Record| history.design.is_private(&record.id.condition);
        let is_ahead = history.provenance.journal_lines > lines_held && path.is_dir();
        if !is_ahead && !results.results.iter().any(is_private) {
            history.check(&results).context(Edited(stored))?;
            return Ok(results);
        }
        for entry in history.lost_from(results).context(Edited(stored))? {
            history.apply(entry);
        }
        Ok(history.into_results())
    }

    pub fn read_file(path: &Path) -> Result<Self> {
        let text = files::read_text(path, SizeLimit::DATA)?;
        let results = Self::parse(&text)
            .with_context(|| format!("cannot read the results in {}", path.display()))?;
        results.check().context(Edited(path.to_owned()))?;
        Ok(results)
    }

    fn check(&self) -> Result<()> {
        let Some(provenance) = &self.provenance else {
            return Ok(());
        };
        provenance.check(self.design.as_ref().context("it has lost its design")?)?;
        ensure!(
            (provenance.runs_hash.as_ref()).is_none_or(|hash| *hash == self.runs_hash()),
            "its runs no longer have their hash, so they have been edited"
        );
        Ok(())
    }

    /// It changes with every run that is added, redone or edited.
    pub fn runs_hash(&self) -> String {
        runs_hash(&self.results, self.design.as_ref())
    }

    fn parse(text: &str) -> Result<Self> {
        let mut results: Self = parse_versioned(text)?;
        check_version(results.format_version)?;
        if results.provenance.is_none() {
            results.results.iter_mut().for_each(study::import);
        }
        let mut seen = HashSet::new();
        if let Some(twice) = results
            .results
            .iter()
            .find(|record| !seen.insert(record.id.clone()))
        {
            bail!("{} appears twice, and would count twice", twice.id.clone());
        }
        Ok(results)
    }

    /// Writes results.json, which holds nothing of a private history.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let design = self.design.as_ref();
        let records: Vec<_> = self
            .results
            .iter()
            .map(|record| record.public(design))
            .collect();
        let provenance = self.provenance.clone().map(|provenance| Provenance {
            runs_hash: Some(runs_hash(&records, design)),
            ..provenance
        });
        #[derive(Serialize)]
        struct Public<'a> {
            format_version: u32,
            provenance: Option<Provenance>,
            design: Option<&'a Design>,
            results: Vec<Cow<'a, Record>>,
        }
        let public = Public {
            format_version: FORMAT_VERSION,
            provenance,
            design,
            results: records,
        };
        files::write_with(&folder.join(RESULTS_FILE), |file| {
            serde_json::to_writer_pretty(&mut *file, &public)?;
            Ok(writeln!(file)?)
        })
    }
}

/// A file that belongs to the results at `path`: in their folder, or as `study.NAME` for `study.json`.
pub fn beside(path: &Path, name: &str) -> PathBuf {
    match path {
        folder if folder.is_dir() => folder.join(name),
        file if file.ends_with(RESULTS_FILE) => file.with_file_name(name),
        file => file.with_extension(name),
    }
}

fn runs_hash(records: &[impl Borrow<Record> + Sync], design: Option<&Design>) -> String {
    let digests: Vec<_> = records
        .par_iter()
        .map(|record| record.borrow().digest())
        .collect();
    let planned = design.map_or(0, Design::planned_runs) as u64;
    let hash = Sha256::new().chain_update(digests.as_flattened());
    hex::encode(hash.chain_update(planned.to_le_bytes()).finalize())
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
