//! The append-only log of decisions. It holds no file contents and no commands.

use std::collections::BTreeMap;
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Decision;

const FORMAT_VERSION: u32 = 1;

/// One line of the log.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    format_version: u32,
    time: Timestamp,
    pub decision: Decision,
    pub session: Option<String>,
    pub tool: Option<String>,
    pub path: Option<String>,
    /// The ids of the rules that objected.
    pub rules: Vec<String>,
}

impl Entry {
    pub fn now(decision: Decision) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            time: Timestamp::now(),
            decision,
            session: None,
            tool: None,
            path: None,
            rules: Vec::new(),
        }
    }

    pub fn append_to(&self, log: &Path) -> Result<()> {
        let append = || -> Result<()> {
            std::fs::create_dir_all(log.parent().unwrap_or(Path::new("")))?;
            let mut options = OpenOptions::new();
            let mut file = options.read(true).append(true).create(true).open(log)?;
            file.lock()?;
            // A line that a full disk cut short must not swallow this one.
            let mut last = [b'\n'];
            if file.seek(SeekFrom::End(-1)).is_ok() {
                file.read_exact(&mut last)?;
            }
            let gap = if last == *b"\n" { "" } else { "\n" };
            let line = format!("{gap}{}\n", serde_json::to_string(self)?);
            Ok(file.write_all(line.as_bytes())?)
        };
        append().with_context(|| format!("cannot write the log {}", log.display()))
    }
}

/// How many calls got each decision.
pub type Counts = BTreeMap<Decision, usize>;

#[derive(Debug, Default, Serialize)]
pub struct Summary {
    pub by_decision: Counts,
    /// A call counts once for each rule that objected.
    pub by_rule: BTreeMap<String, Counts>,
    /// Days are in UTC.
    pub by_day: BTreeMap<String, Counts>,
    pub unreadable_lines: usize,
}

impl Summary {
    pub fn read(log: &Path) -> Result<Self> {
        let read = || -> Result<Self> {
            let mut summary = Self::default();
            for line in BufReader::new(File::open(log)?).split(b'\n') {
                summary.add(line?.trim_ascii())?;
            }
            Ok(summary)
        };
        read().with_context(|| format!("cannot read the log {}", log.display()))
    }

    fn add(&mut self, line: &[u8]) -> Result<()> {
        let fields: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
        let version = fields["format_version"].as_u64().unwrap_or_default();
        ensure!(
            version <= FORMAT_VERSION.into(),
            "it has format version {version}, and this memtrial reads up to {FORMAT_VERSION}; upgrade memtrial"
        );
        let Ok(entry) = Entry::deserialize(fields) else {
            self.unreadable_lines += usize::from(!line.is_empty());
            return Ok(());
        };
        let count = |counts: &mut Counts| *counts.entry(entry.decision).or_default() += 1;
        let day = TimeZone::UTC.to_datetime(entry.time).date().to_string();
        count(&mut self.by_decision);
        count(self.by_day.entry(day).or_default());
        for rule in &entry.rules {
            count(self.by_rule.entry(rule.clone()).or_default());
        }
        Ok(())
    }
}
