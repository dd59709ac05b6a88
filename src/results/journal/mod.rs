//! journal.jsonl: the registered design, then everything that finished, a line each.
//!
//! The file is the source of truth. Resume and results.json both come from replaying it.

mod history;

use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use history::History;

use super::{Amendment, Call, Provenance, Record};
use crate::design::{Design, RunId, Step};
use crate::model::Server;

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

/// A journal open for writing. Its lock keeps a second process out, and dies with this one.
pub struct Journal {
    path: PathBuf,
    file: File,
    length: u64,
}

impl Journal {
    /// Opens or starts the folder's journal. A new one has no history until it is registered.
    pub fn open(folder: &Path) -> Result<(Self, Option<History>)> {
        let path = folder.join(FILE);
        let file = std::fs::create_dir_all(folder)
            .and_then(|()| {
                File::options()
                    .read(true)
                    .append(true)
                    .create(true)
                    .open(&path)
            })
            .with_context(|| {
                format!("cannot write to {}; choose another --out", folder.display())
            })?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!(
                "another memtrial is running in {}; wait for it, or choose another --out",
                folder.display()
            ),
            other => other.with_context(|| format!("cannot lock {}", path.display()))?,
        }
        let (history, length) =
            History::replay(BufReader::new(&file)).with_context(|| damaged(&path))?;
        // What follows the last whole line is a write that was cut short.
        file.set_len(length)?;
        Ok((Self { path, file, length }, history))
    }

    /// Lets only its owner read the journal, if the design lets a private history into it. A new
    /// folder is closed too, since a proposal may repeat what its model recalled.
    pub fn protect_for(&self, design: &Design) -> Result<()> {
        #[cfg(unix)]
        if design
            .conditions
            .iter()
            .any(|condition| condition.kind.profile().is_private)
        {
            let mode = std::os::unix::fs::PermissionsExt::from_mode;
            (self.file.set_permissions(mode(0o600))).with_context(|| self.cannot_write())?;
            let folder = self.path.with_file_name("");
            if folder.read_dir()?.count() == 1 {
                std::fs::set_permissions(folder, mode(0o700))?;
            }
        }
        Ok(())
    }

    pub fn register(&mut self, registration: Registration) -> Result<History> {
        self.write_line(&registration)?;
        Ok(History::new(registration))
    }

    pub fn append(&mut self, history: &mut History, entry: Entry) -> Result<()> {
        self.write_line(&entry)?;
        // Only a call costs anything to repeat, so only a call waits for the disk.
        if matches!(entry, Entry::Call { .. }) {
            self.file.sync_data().with_context(|| self.cannot_write())?;
        }
        history.apply(entry);
        Ok(())
    }

    fn write_line(&mut self, value: &impl Serialize) -> Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        if let Err(error) = self.file.write_all(&line) {
            // A half line would be harmless at the end, but not with a later line after it.
            let _ = self.file.set_len(self.length);
            return Err(error).with_context(|| self.cannot_write());
        }
        self.length += line.len() as u64;
        Ok(())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

fn damaged(path: &Path) -> String {
    format!("cannot read the journal {}", path.display())
}

/// Reads the lines that end in a line break and are not blank.
struct Lines<R> {
    reader: R,
    line: Vec<u8>,
    number: usize,
    whole_bytes: u64,
}

impl<R: BufRead> Lines<R> {
    fn new(reader: R) -> Self {
        Self {
            reader,
            line: Vec::new(),
            number: 0,
            whole_bytes: 0,
        }
    }

    fn next(&mut self) -> Result<Option<&[u8]>> {
        let limit = crate::util::files::SizeLimit::JOURNAL_LINE;
        loop {
            self.line.clear();
            self.number += 1;
            std::io::Read::take(&mut self.reader, limit.bytes() + 1)
                .read_until(b'\n', &mut self.line)?;
            limit
                .check(self.line.len() as u64)
                .with_context(|| format!("line {}", self.number))?;
            if !self.line.ends_with(b"\n") {
                return Ok(None);
            }
            self.whole_bytes += self.line.len() as u64;
            if !self.line.trim_ascii().is_empty() {
                return Ok(Some(&self.line));
            }
        }
    }
}
