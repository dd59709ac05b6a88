//! What is recorded about a server.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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
