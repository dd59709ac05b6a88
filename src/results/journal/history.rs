//! What a journal says, gathered by run.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::lines::{Lines, damaged};
use super::{Entry, Registration};
use crate::design::{Design, RunId, Step};
use crate::results::judgements::Judgements;
use crate::results::{
    Call, FORMAT_VERSION, Flag, Provenance, Record, Results, Status, check_version, parse_versioned,
};
use crate::util::files;

#[derive(Debug)]
pub struct History {
    pub provenance: Provenance,
    /// The design with its amendments.
    pub design: Design,
    /// The numbers of the lines that could not be read.
    pub damaged_lines: Vec<usize>,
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
            damaged_lines: Vec::new(),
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
        let Some(first) = lines.next()? else {
            return Ok((None, lines.whole_bytes));
        };
        let registration = files::decode(first).and_then(|text| parse_versioned(&text));
        let registration: Registration =
            registration.with_context(|| format!("line {}", lines.number))?;
        check_version(Some(registration.format_version))?;
        registration.provenance.check(&registration.design)?;
        let mut history = Self::new(registration);
        while let Some(line) = lines.next()? {
            match serde_json::from_slice(line) {
                Ok(entry) => history.apply(entry),
                // What the line held is restored from results.json, or else done again.
                Err(_) => {
                    history.provenance.journal_lines += 1;
                    history.damaged_lines.push(lines.number);
                }
            }
        }
        history.provenance.check(&history.design)?;
        Ok((Some(history), lines.whole_bytes))
    }

    /// Fails if the results are of another trial, or say otherwise of a run that both have finished.
    pub fn check(&self, results: &Results) -> Result<()> {
        let trial = |known: &Provenance| (known.design_hash.clone(), known.registered_at);
        ensure!(
            results.provenance.as_ref().map(trial) == Some(trial(&self.provenance)),
            "it is of another trial than the journal"
        );
        for record in results
            .results
            .iter()
            .filter(|record| self.is_done(&record.id.clone()))
        {
            let public = |record: &Record| {
                let mut record = Record {
                    calls: Vec::new(),
                    elapsed_s: None,
                    ..record.clone()
                };
                record.flags.remove(&Flag::AddedLater);
                record.public(Some(&self.design)).into_owned()
            };
            let is_redone = record.status == Status::Failed
                && results
                    .provenance
                    .as_ref()
                    .is_some_and(|p| p.journal_lines < self.provenance.journal_lines);
            ensure!(
                is_redone || public(record) == public(&self.ended[&record.id.clone()]),
                "{} is not as the journal has it",
                record.id.clone()
            );
        }
        let held = results.provenance.as_ref().map(|known| known.journal_lines);
        ensure!(
            held != Some(self.provenance.journal_lines)
                || results.results.len() >= self.ended.len(),
            "it lacks runs that the journal has"
        );
        Ok(())
    }

    /// The entries that would give this journal back what it has lost, and the results still hold.
    pub fn lost_from(&self, results: Results) -> Result<Vec<Entry>> {
        self.check(&results)?;
        let mut lost = Vec::new();
        if let (Some(provenance), Some(design)) = (results.provenance, results.design) {
            let known = &self.provenance;
            let amendments = provenance
                .amendments
                .into_iter()
                .skip(known.amendments.len());
            lost.extend(amendments.map(|amendment| Entry::Amendment {
                amendment,
                design: design.clone().into(),
            }));
            let servers = provenance.servers.into_iter();
            lost.extend(
                servers
                    .filter(|s| !known.servers.contains(s))
                    .map(Entry::Server),
            );
        }
        for mut record in results.results {
            let id = record.id.clone();
            let calls = std::mem::take(&mut record.calls);
            if record.status == Status::Ok && self.calls(&id).len() < calls.len() {
                let entry = |call: Call| Entry::Call {
                    id: id.clone(),
                    call: call.into(),
                };
                lost.extend(calls.into_iter().map(entry));
            }
            if record.status == Status::Ok && !self.is_done(&id) {
                lost.push(Entry::Run(record.into()));
            }
        }
        Ok(lost)
    }

    pub(in crate::results) fn apply(&mut self, entry: Entry) {
        self.provenance.journal_lines += 1;
        match entry {
            Entry::Amendment { amendment, design } => {
                self.provenance.amendments.push(amendment);
                self.design = *design;
            }
            Entry::Server(server) => self.provenance.servers.push(server),
            Entry::MemoryServer { condition, version } => {
                self.provenance.memory_servers.insert(condition, version);
            }
            Entry::Call { id, call } => {
                let calls = self.calls.entry(id).or_default();
                calls.truncate(calls.partition_point(|earlier| earlier.step < call.step));
                calls.push(*call);
            }
            Entry::Failure { .. } => {}
            Entry::Checkpoint { id, session, state } => {
                let checkpoints = self.checkpoints.entry(id).or_default();
                checkpoints.split_off(&session);
                checkpoints.insert(session, state);
            }
            Entry::Restart { id, session } => {
                let calls = self.calls.entry(id.clone()).or_default();
                calls.retain(|call| call.step.session < session);
                self.checkpoints.entry(id).or_default().split_off(&session);
            }
            Entry::Run(record) => {
                self.ended.insert(record.id.clone(), *record);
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

    pub fn ended(&self) -> impl Iterator<Item = &Record> {
        self.ended.values()
    }

    pub fn is_done(&self, id: &RunId) -> bool {
        self.ended
            .get(id)
            .is_some_and(|record| record.status == Status::Ok)
    }

    /// Enough of the results so far to score them. Each cell's runs are in run order.
    pub fn results_without_calls(&self) -> Results {
        let mut records: Vec<_> = self.ended().cloned().collect();
        records.sort_by_key(|record| record.id.run);
        Results {
            format_version: Some(FORMAT_VERSION),
            provenance: Some(self.provenance.clone()),
            design: Some(self.design.clone()),
            judgements: Judgements::default(),
            results: records,
        }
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
                    ..record.id.clone()
                }),
                record.id.run,
            )
        });
        Results {
            format_version: Some(FORMAT_VERSION),
            provenance: Some(self.provenance),
            design: Some(self.design),
            judgements: Judgements::default(),
            results: records,
        }
    }
}
