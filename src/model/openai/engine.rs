//! Which of our options each engine takes, and under what name.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::design::Options;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    LlamaServer,
    Vllm,
    Sglang,
    /// It gets the standard fields only, since it may ignore others or refuse them.
    Other,
}

/// Every option is in one of the two.
#[derive(Default)]
pub struct Translation {
    pub fields: Map<String, Value>,
    pub not_applied: BTreeMap<String, String>,
}

impl Engine {
    /// From `owned_by` in the list of models.
    pub fn named(owner: &str) -> Self {
        match owner {
            "llamacpp" => Self::LlamaServer,
            "vllm" => Self::Vllm,
            "sglang" => Self::Sglang,
            _ => Self::Other,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::LlamaServer => "llama-server",
            Self::Vllm => "vLLM",
            Self::Sglang => "SGLang",
            Self::Other => "OpenAI-compatible server",
        }
    }

    pub fn about_path(self) -> Option<&'static str> {
        match self {
            Self::LlamaServer => Some("/props"),
            Self::Vllm => Some("/version"),
            Self::Sglang => Some("/get_server_info"),
            Self::Other => None,
        }
    }

    pub fn translate(self, options: &Options) -> Translation {
        let mut translation = Translation::default();
        let load_time = options.load_time();
        for (option, value) in options.to_map() {
            match self.field(&option, value) {
                Some((name, value)) => {
                    translation.fields.insert(name.to_owned(), value);
                }
                None => {
                    let reason = match load_time.contains_key(&option) {
                        true => "it is fixed when the server starts",
                        false => "this server is not known to take it",
                    };
                    translation.not_applied.insert(option, reason.to_owned());
                }
            }
        }
        translation
    }

    fn field(self, option: &str, value: Value) -> Option<(&str, Value)> {
        Some(match (option, self) {
            ("temperature" | "top_p" | "presence_penalty" | "frequency_penalty", _) => {
                (option, value)
            }
            ("num_predict", _) => ("max_tokens", value),
            (_, Self::Other) => return None,
            ("think", _) => ("chat_template_kwargs", json!({"enable_thinking": value})),
            // Their way to say "no limit".
            ("top_k", Self::Vllm | Self::Sglang) if value == 0 => (option, json!(-1)),
            ("top_k" | "min_p", _) | ("repeat_penalty" | "repeat_last_n", Self::LlamaServer) => {
                (option, value)
            }
            ("repeat_penalty", _) => ("repetition_penalty", value),
            _ => return None,
        })
    }
}
