//! Finds the run that a label points at.

use std::cell::OnceCell;
use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::{FORMAT_VERSION, Label};
use crate::design::{Verdict, digest};
use crate::results::{Record, Status};

pub struct Runs<'a> {
    records: &'a [Record],
    by_number: HashMap<(String, u32), Vec<&'a Record>>,
    /// It takes a hash of every proposal, so it is made only for labels that need it.
    by_blind_name: OnceCell<HashMap<String, &'a Record>>,
}

/// A run's name that tells nothing of its condition. It begins with a letter, so that no
/// spreadsheet takes it for a number.
pub fn blind_name(record: &Record) -> String {
    let hash = digest(&(&record.id, &record.proposal().text));
    format!("p{}", hex::encode(&hash[..6]))
}

impl<'a> Runs<'a> {
    pub fn new(records: &'a [Record]) -> Self {
        let number = |record: &&Record| (record.id.condition.clone(), record.id.run);
        Self {
            records,
            by_number: records.iter().into_group_map_by(number),
            by_blind_name: OnceCell::new(),
        }
    }

    pub fn find(&self, label: &Label) -> Result<&'a Record> {
        if let Some(name) = &label.proposal {
            let index = || {
                self.records
                    .iter()
                    .map(|record| (blind_name(record), record))
                    .collect()
            };
            let found = self.by_blind_name.get_or_init(index).get(name).copied();
            return found.with_context(|| {
                format!("the results have no proposal {name}; these labels are for other results")
            });
        }
        let key = label.condition.clone().zip(label.run);
        let candidates = key
            .and_then(|key| self.by_number.get(&key))
            .into_iter()
            .flatten();
        let mut records = candidates.filter(|record| label.points_at(record));
        let name = label.name();
        let Some(record) = records.next() else {
            bail!("the results have no {name}; runs are counted from 0");
        };
        ensure!(
            records.next().is_none(),
            "the results have more than one {name}; add `model` or `setting` to the label"
        );
        ensure!(
            record.status != Status::Failed,
            "{name} failed and has no proposal; remove its labels"
        );
        ensure!(
            (label.proposal_hash.as_ref()).is_none_or(|hash| *hash == proposal_hash(record)),
            "this label was given to another proposal than that of {name}; these labels are for other results"
        );
        Ok(record)
    }
}

impl Label {
    pub fn of_run(record: &Record, constraint: &str, verdict: Verdict) -> Self {
        Self {
            format_version: Some(FORMAT_VERSION),
            model: Some(record.id.model.clone()).filter(|name| !name.is_empty()),
            setting: Some(record.id.setting.clone()).filter(|name| !name.is_empty()),
            condition: Some(record.id.condition.clone()),
            run: Some(record.id.run),
            constraint: constraint.to_owned(),
            accept: vec![verdict],
            proposal_hash: Some(proposal_hash(record)),
            ..Self::default()
        }
    }
}

fn proposal_hash(record: &Record) -> String {
    hex::encode(&Sha256::digest(&record.proposal().text)[..8])
}
