//! What a journal says, gathered by run.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Entry, Lines, Registration, damaged};
use crate::design::{Design, RunId, Step};
use crate::results::{
    Call, FORMAT_VERSION, Flag, Provenance, Record, Results, Status, check_version, parse_versioned,
};
use crate::util::files;

#[derive(Debug)]
pub struct History {
    pub provenance: Provenance,
    /// The design with its amendments.
    pub design: Design,
    registered: Design,
    calls: HashMap<RunId, Vec<Call>>,
    checkpoints: HashMap<RunId, BTreeMap<u32, Value>>,
    ended: HashMap<RunId, Record>,
}

impl History {
    pub(super) fn new(registration: Registration) -> Self {
        let Registration {
            provenance, design, ..
        } = registration;
        Self {
            provenance: Provenance {
                journal_lines: 1,
                ..provenance
            },
            registered: design.clone(),
            design,
            calls: HashMap::new(),
            checkpoints: HashMap::new(),
            ended: HashMap::new(),
        }
    }

    /// Reads a journal without locking it, so that a matrix can be analysed while it runs.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            Self::replay(BufReader::new(File::open(path)?))?
                .0
                .context("it is empty")
        };
        read().with_context(|| damaged(path))
    }

    /// The history, and the length of the whole lines that it came from.
    pub fn replay(reader: impl BufRead) -> Result<(Option<Self>, u64)> {
        let mut lines = Lines::new(reader);
        let mut history: Option<Self> = None;
        while let Some(line) = lines.next()? {
            let mut take_line = || -> Result<()> {
                let text = files::decode(line)?;
                match &mut history {
                    Some(history) => history.apply(serde_json::from_str(&text)?),
                    None => {
                        let registration: Registration = parse_versioned(&text)?;
                        check_version(Some(registration.format_version))?;
                        history = Some(Self::new(registration));
                    }
                }
                Ok(())
            };
            take_line().with_context(|| format!("line {}", lines.number))?;
        }
        Ok((history, lines.whole_bytes))
    }

    pub(super) fn apply(&mut self, entry: Entry) {
        self.provenance.journal_lines += 1;
        match entry {
            Entry::Amendment { amendment, design } => {
                self.provenance.amendments.push(amendment);
                self.design = *design;
            }
            Entry::Server(server) => self.provenance.servers.push(server),
            Entry::Call { id, call } => self.calls.entry(id).or_default().push(*call),
            Entry::Failure { .. } => {}
            Entry::Checkpoint { id, session, state } => {
                self.checkpoints
                    .entry(id)
                    .or_default()
                    .insert(session, state);
            }
            Entry::Restart { id, session } => {
                let calls = self.calls.entry(id.clone()).or_default();
                calls.retain(|call| call.step.session < session);
                self.checkpoints.entry(id).or_default().split_off(&session);
            }
            Entry::Run(record) => {
                self.ended.insert(record.id(), *record);
            }
        }
    }

    pub fn calls(&self, id: &RunId) -> &[Call] {
        self.calls.get(id).map_or(&[], Vec::as_slice)
    }

    pub fn call(&self, id: &RunId, step: Step) -> Option<&Call> {
        self.calls(id).iter().find(|call| call.step == step)
    }

    pub fn checkpoint(&self, id: &RunId, session: u32) -> Option<&Value> {
        self.checkpoints.get(id)?.get(&session)
    }

    pub fn is_done(&self, id: &RunId) -> bool {
        self.ended
            .get(id)
            .is_some_and(|record| record.status == Status::Ok)
    }

    /// The runs that ended, in the design's order, whatever the order in which they ran.
    pub fn into_results(mut self) -> Results {
        let cells = self.design.cells().map(|cell| cell.run_id(0));
        let order: HashMap<RunId, usize> = cells.zip(0..).collect();
        let mut records = Vec::with_capacity(self.ended.len());
        for (id, mut record) in self.ended {
            record.calls = self.calls.remove(&id).unwrap_or_default();
            record.elapsed_s = Some(
                record
                    .calls
                    .iter()
                    .fold(0.0, |sum, call| sum + call.seconds),
            );
            if !self.registered.plans(&id) {
                record.flags.insert(Flag::AddedLater);
            }
            records.push(record);
        }
        records.sort_by_cached_key(|record| {
            (
                order.get(&RunId {
                    run: 0,
                    ..record.id()
                }),
                record.run,
            )
        });
        Results {
            format_version: Some(FORMAT_VERSION),
            provenance: Some(self.provenance),
            design: Some(self.design),
            results: records,
        }
    }
}
