//! Where results come from.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::design::Design;
use crate::model::Server;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Provenance {
    pub memtrial_version: String,
    pub registered_at: Timestamp,
    /// The hash of the design as first registered, before any amendment.
    pub design_hash: String,
    /// The name or path that `run` was given.
    pub experiment: String,
    /// The files that the design was read from.
    pub sources: Vec<String>,
    #[serde(default)]
    pub amendments: Vec<Amendment>,
    #[serde(default)]
    pub servers: Vec<Server>,
    /// The name and version of each condition's memory server.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub memory_servers: BTreeMap<String, String>,
    /// How much of the journal the results hold, which tells when the journal has gone on.
    #[serde(default)]
    pub journal_lines: usize,
    /// A hash of the runs, which shows an edit even where the journal is not at hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runs_hash: Option<String>,
}

impl Provenance {
    /// Fails unless this is the design that was registered, or last amended.
    pub fn check(&self, design: &Design) -> Result<()> {
        let amended = self.amendments.last().map(|added| &added.design_hash);
        ensure!(
            design.hash() == *amended.unwrap_or(&self.design_hash),
            "its design no longer has the registered hash, so it has been edited"
        );
        Ok(())
    }
}

/// Runs, conditions, models or settings added after registration.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    pub at: Timestamp,
    pub changes: Vec<String>,
    pub design_hash: String,
}
