//! judgements.jsonl: the journal of the judges' calls, which lies beside the results.
//!
//! It is a file of its own because imported results are judged too, and they have no journal.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::journal::lines::{LineFile, Lines, damaged};
use super::{FORMAT_VERSION, check_version};
use crate::chat::Reply;
use crate::design::{Design, Judge};
use crate::model::Server;
use crate::scorer::judge::{Qualification, Replies};

pub const FILE: &str = "judgements.jsonl";

/// A line of the file. A `judge` line says whose the lines after it are.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Judge {
        format_version: u32,
        judge: Box<Judge>,
        server: Box<Server>,
    },
    Call {
        /// The hash of the text and the rule.
        key: String,
        turn: usize,
        reply: Box<Reply>,
        seconds: f64,
    },
    Qualified(Qualification),
}

/// All that one judge has said.
#[derive(Debug, Clone)]
pub struct JudgeRecord {
    pub judge: Judge,
    pub server: Server,
    /// Until it has passed its test, none of its verdicts count.
    pub qualification: Option<Qualification>,
    pub replies: Replies,
    pub calls: usize,
    pub output_tokens: u64,
}

impl JudgeRecord {
    pub fn answers(&self) -> (&Judge, &Replies) {
        (&self.judge, &self.replies)
    }
}

/// The judges, with the one that was used last at the end.
#[derive(Debug, Clone, Default)]
pub struct Judgements(pub Vec<JudgeRecord>);

impl Judgements {
    pub fn read(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let read = || Self::replay(BufReader::new(File::open(path)?));
        Ok(read().with_context(|| damaged(path))?.0)
    }

    fn replay(reader: impl BufRead) -> Result<(Self, u64)> {
        let (mut all, mut lines) = (Self::default(), Lines::new(reader));
        while let Some(line) = lines.next()? {
            let entry: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
            let version = entry["judge"]["format_version"].as_u64();
            check_version(version.map(|version| version.try_into().unwrap_or(u32::MAX)))?;
            match serde_json::from_value(entry) {
                Ok(entry) => all.apply(entry),
                // A lost call is made again. After any other lost line, replies could go to the wrong judge.
                Err(_) if line.starts_with(b"{\"call\"") => {}
                Err(error) => {
                    let advice = format!(
                        "line {} is damaged; delete it and all after it",
                        lines.number
                    );
                    return Err(error).context(advice);
                }
            }
        }
        Ok((all, lines.whole_bytes))
    }

    fn apply(&mut self, entry: Entry) {
        match (entry, self.0.last_mut()) {
            (Entry::Judge { judge, server, .. }, _) => {
                let known = self
                    .0
                    .iter()
                    .position(|known| known.judge.is_same_as(&judge));
                let record = match known.map(|place| self.0.remove(place)) {
                    Some(known) => JudgeRecord {
                        judge: *judge,
                        ..known
                    },
                    None => JudgeRecord {
                        judge: *judge,
                        server: *server,
                        qualification: None,
                        replies: Replies::default(),
                        calls: 0,
                        output_tokens: 0,
                    },
                };
                self.0.push(record);
            }
            (
                Entry::Call {
                    key, turn, reply, ..
                },
                Some(record),
            ) => {
                record.calls += 1;
                record.output_tokens += reply.usage.map_or(0, |usage| usage.output_tokens);
                let replies = record.replies.0.entry(key).or_default();
                if turn <= replies.len() {
                    replies.truncate(turn);
                    replies.push(reply.content);
                }
            }
            (Entry::Qualified(marks), Some(record)) => record.qualification = Some(marks),
            (_, None) => {}
        }
    }

    /// The record of this judge, or without one that of the latest, if it has qualified.
    pub fn qualified(&self, judge: Option<&Judge>) -> Option<&JudgeRecord> {
        let mut records = self
            .0
            .iter()
            .rev()
            .filter(|record| record.qualification.is_some());
        records.find(|record| judge.is_none_or(|judge| record.judge.is_same_as(judge)))
    }
}

/// The judgements, open for adding to. Without a file they last only as long as the command.
#[derive(Default)]
pub struct JudgementLog {
    file: Option<LineFile>,
    pub judgements: Judgements,
}

impl JudgementLog {
    /// A judge's replies can repeat a private history, if the results' design has one.
    pub fn open(path: &Path, design: Option<&Design>) -> Result<Self> {
        let (file, judgements) = LineFile::open(path, |lines| Judgements::replay(lines))?;
        if design.is_some_and(Design::has_private_condition) {
            crate::util::files::restrict_to_owner(path)?;
        }
        Ok(Self {
            file: Some(file),
            judgements,
        })
    }

    /// Makes this the judge whose calls follow.
    pub fn begin(&mut self, judge: &Judge, server: &Server) -> Result<()> {
        self.append(Entry::Judge {
            format_version: FORMAT_VERSION,
            judge: judge.clone().into(),
            server: server.clone().into(),
        })
    }

    pub fn append(&mut self, entry: Entry) -> Result<()> {
        if let Some(file) = &mut self.file {
            file.append(&entry)?;
            file.sync()?;
        }
        self.judgements.apply(entry);
        Ok(())
    }
}
