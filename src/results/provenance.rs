//! Where results come from.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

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
    /// How much of the journal the results hold, which tells when the journal has gone on.
    #[serde(default)]
    pub journal_lines: usize,
}

/// Runs, conditions, models or settings added after registration.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    pub at: Timestamp,
    pub changes: Vec<String>,
    pub design_hash: String,
}

/// One model on one host.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Server {
    pub host: String,
    /// The program and its version.
    pub version: String,
    pub model: String,
    /// The digest of the weights, or the closest thing that the server offers.
    pub digest: String,
    /// The window of the loaded model, in tokens.
    pub context_length: Option<u64>,
    /// How much of the loaded model is on the GPU, from 0 to 1.
    pub gpu_share: Option<f64>,
    /// The model's own default options, which hold where the design sets none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub model_parameters: String,
    /// Options that this server does not honour, each with the reason.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub not_applied: BTreeMap<String, String>,
}
