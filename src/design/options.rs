//! Model options. They are typed because Ollama ignores a misspelt one and rounds a fractional one.

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Every sampling option is always sent, since servers' defaults differ between versions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Whether a thinking model thinks before it replies.
    pub think: bool,
    pub temperature: f64,
    pub top_k: u32,
    pub top_p: f64,
    pub min_p: f64,
    pub repeat_penalty: f64,
    pub repeat_last_n: u32,
    pub presence_penalty: f64,
    pub frequency_penalty: f64,
    /// The most tokens in one reply.
    pub num_predict: NonZeroU32,
    /// The context window, in tokens.
    pub num_ctx: NonZeroU32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub num_batch: Option<NonZeroU32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub num_gpu: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub main_gpu: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub num_thread: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub use_mmap: Option<bool>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            think: false,
            temperature: 0.3,
            top_k: 20,
            top_p: 0.95,
            min_p: 0.0,
            repeat_penalty: 1.0,
            repeat_last_n: 64,
            presence_penalty: 0.0,
            frequency_penalty: 0.0,
            num_predict: const { NonZeroU32::new(2500).unwrap() },
            num_ctx: const { NonZeroU32::new(16384).unwrap() },
            num_batch: None,
            num_gpu: None,
            main_gpu: None,
            num_thread: None,
            use_mmap: None,
        }
    }
}

impl Options {
    /// Changing one of these makes Ollama load the model again.
    const LOAD_TIME: [&str; 6] = [
        "num_ctx",
        "num_batch",
        "num_gpu",
        "main_gpu",
        "num_thread",
        "use_mmap",
    ];

    pub fn to_map(&self) -> Map<String, Value> {
        match serde_json::json!(self) {
            Value::Object(map) => map,
            _ => unreachable!("a struct serialises as an object"),
        }
    }

    pub fn load_time(&self) -> Map<String, Value> {
        let mut map = self.to_map();
        map.retain(|key, _| Self::LOAD_TIME.contains(&key.as_str()));
        map
    }

    pub fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        ensure!(
            key != "seed",
            "each call gets its own seed; set the first with --seed"
        );
        let mut map = self.to_map();
        map.insert(key.to_owned(), value.clone());
        let changed = serde_json::from_value::<Self>(map.into()).map_err(anyhow::Error::from);
        *self = changed
            .and_then(|options| options.check().map(|()| options))
            .with_context(|| format!("option {key}={value}"))?;
        Ok(())
    }

    pub fn check(&self) -> Result<()> {
        let ranges = [
            ("temperature", self.temperature, 0.0..=10.0),
            ("top_p", self.top_p, 0.0..=1.0),
            ("min_p", self.min_p, 0.0..=1.0),
            ("repeat_penalty", self.repeat_penalty, 0.0..=10.0),
            ("presence_penalty", self.presence_penalty, -2.0..=2.0),
            ("frequency_penalty", self.frequency_penalty, -2.0..=2.0),
        ];
        for (key, value, range) in ranges {
            let (low, high) = (range.start(), range.end());
            ensure!(
                range.contains(&value),
                "{key} is {value}, and must lie between {low} and {high}"
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn values_that_ollama_would_ignore_or_bend_are_refused() {
        let mistakes = [
            ("temprature", json!(0.5)),
            ("num_predict", json!(3.7)),
            ("num_predict", json!(0)),
            ("temperature", json!("hot")),
            ("top_p", json!(95)),
        ];
        for (key, value) in mistakes {
            let error = Options::default().set(key, &value).unwrap_err();
            assert!(error.to_string().contains(key), "{error:#}");
        }
    }
}
