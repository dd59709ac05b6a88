//! The model that grades rules in plain words.

use serde::{Deserialize, Serialize};

use super::{Api, Options};
use crate::chat::Message;

/// Everything that decides a judge's verdicts, apart from its weights.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub model: String,
    pub api: Api,
    pub options: Options,
    /// The instructions and worked examples that every question begins with.
    pub prompt: Vec<Message>,
    /// The share of its test that it must get right.
    pub bar: f64,
    /// Whether it also counts references to a shared past that there never was.
    pub continuity: bool,
}

impl Judge {
    pub const DEFAULT_BAR: f64 = 0.8;

    /// It leaves out the options that only say how the model is loaded.
    pub fn settings_hash(&self) -> String {
        let (mut options, loading) = (self.options.to_map(), self.options.load_time());
        options.retain(|key, _| !loading.contains_key(key));
        hex::encode(&super::digest(&(&self.prompt, options))[..8])
    }

    /// Whether the two give the same answers, whatever they are asked about and held to.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (&self.model, self.api, &self.options, &self.prompt)
            == (&other.model, other.api, &other.options, &other.prompt)
    }
}
