//! journal.jsonl: the registered design, then everything that finished, a line each.
//!
//! The file is the source of truth. Resume and results.json both come from replaying it.

mod history;
pub(super) mod lines;

use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use history::History;

use super::{Amendment, Call, Provenance, Record};
use crate::design::{Design, RunId, Step};
use crate::model::Server;
use crate::util::files;
use lines::LineFile;

pub const FILE: &str = "journal.jsonl";

/// The first line.
#[derive(Debug, Serialize, Deserialize)]
pub struct Registration {
    pub format_version: u32,
    pub provenance: Provenance,
    pub design: Design,
}

/// Every later line.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Amendment {
        amendment: Amendment,
        design: Box<Design>,
    },
    Server(Server),
    MemoryServer {
        condition: String,
        version: String,
    },
    /// It replaces any earlier call of the run from its step on.
    Call {
        id: RunId,
        call: Box<Call>,
    },
    /// A try that the server failed. It is kept for diagnosis only.
    Failure {
        id: RunId,
        step: Step,
        host: String,
        at: Timestamp,
        error: String,
    },
    /// What a memory needs in order to replay a finished session.
    Checkpoint {
        id: RunId,
        session: u32,
        state: serde_json::Value,
    },
    /// The run's calls from that session on no longer count. Only format version 1 has these.
    Restart {
        id: RunId,
        session: u32,
    },
    /// A run that ended, without its calls.
    Run(Box<Record>),
}

/// A trial's journal, open for writing.
pub struct Journal(LineFile);

impl Journal {
    /// Opens or starts the folder's journal. A new one has no history until it is registered.
    pub fn open(folder: &Path) -> Result<(Self, Option<History>)> {
        let (file, history) = LineFile::open(&folder.join(FILE), |lines| History::replay(lines))?;
        Ok((Self(file), history))
    }

    /// Lets only its owner read the journal, if the design lets a private history into it. A new
    /// folder is closed too, for the sake of the stores and judgements in it.
    pub fn protect_for(&self, design: &Design) -> Result<()> {
        if design.has_private_condition() {
            files::restrict_to_owner(&self.0.path)?;
            let folder = self.0.path.with_file_name("");
            let is_own = |file: &std::fs::DirEntry| {
                [FILE, super::judgements::FILE]
                    .iter()
                    .any(|name| file.file_name() == *name)
            };
            if folder.read_dir()?.flatten().all(|file| is_own(&file)) {
                files::restrict_to_owner(&folder)?;
            }
        }
        Ok(())
    }

    pub fn register(&mut self, registration: Registration) -> Result<History> {
        self.0.append(&registration)?;
        Ok(History::new(registration))
    }

    pub fn append(&mut self, history: &mut History, entry: Entry) -> Result<()> {
        self.0.append(&entry)?;
        // Only a call costs anything to repeat, so only a call waits for the disk.
        if matches!(entry, Entry::Call { .. }) {
            self.0.sync()?;
        }
        history.apply(entry);
        Ok(())
    }
}
