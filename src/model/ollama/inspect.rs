//! The checks before the first call.

use std::collections::{BTreeMap, HashMap};

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::model::http::{Http, HttpError};
use crate::model::{Failure, Inspection, Needs, Server, window_too_small};

type Version = [u64; 3];

/// An older server ignores `truncate` and `shift`.
const KEEPS_PROMPTS_WHOLE: Version = [0, 12, 6];
const QWEN35_HONOURS_PENALTIES: Version = [0, 30, 0];
const QWEN35_HONOURS_SCHEMAS: Version = [0, 31, 2];
/// Ollama serves these one call at a time, whatever OLLAMA_NUM_PARALLEL says.
const ONE_SLOT_FAMILIES: [&str; 6] = [
    "qwen35",
    "qwen3next",
    "qwen3vl",
    "mllama",
    "lfm2",
    "nemotron_h",
];

#[derive(Deserialize)]
struct About {
    version: String,
}

#[derive(Deserialize)]
struct Models {
    models: Option<Vec<Model>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Model {
    name: String,
    digest: String,
    size: u64,
    size_vram: u64,
    context_length: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Show {
    capabilities: Vec<String>,
    parameters: String,
    details: Details,
    remote_host: Option<String>,
    model_info: HashMap<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    family: String,
}

impl Show {
    fn trained_length(&self) -> Option<u64> {
        let of_whole_model = |key: &str| {
            key.split_once('.')
                .is_some_and(|(_, rest)| rest == "context_length")
        };
        self.model_info
            .iter()
            .find(|(key, _)| of_whole_model(key))?
            .1
            .as_u64()
    }

    fn can(&self, capability: &str) -> bool {
        self.capabilities.iter().any(|known| known == capability)
    }

    fn is_qwen35(&self) -> bool {
        self.details.family.starts_with("qwen35")
    }
}

pub async fn inspect(http: &Http, needs: Needs<'_>) -> Result<Inspection, Failure> {
    let version = version(http).await?;
    let digest = digest(http, needs.model).await?;
    let show = http
        .ask("/api/show", Some(&json!({"model": needs.model})))
        .await;
    let show: Show = show.map_err(|error| http.failure(error))?;
    check_abilities(&show, &version, needs).map_err(Failure::Permanent)?;
    if let Some(limit) = show.trained_length() {
        window_too_small(needs, limit, "the trained length is")?;
    }
    let one_slot = ONE_SLOT_FAMILIES
        .iter()
        .any(|family| show.details.family.starts_with(family));
    let server = Server {
        host: http.host.clone(),
        version: format!("Ollama {version}"),
        model: needs.model.to_owned(),
        digest,
        // A cloud model reports no length, and does not take `num_ctx`.
        context_length: (show.remote_host.is_none()).then(|| needs.options.num_ctx.get().into()),
        not_applied: ignored_penalties(&show, &version, needs),
        model_parameters: show.parameters,
        ..Server::default()
    };
    Ok(Inspection {
        server,
        slots: one_slot.then_some(1),
    })
}

pub async fn measure_loaded(
    http: &Http,
    needs: Needs<'_>,
    server: &mut Server,
) -> Result<(), Failure> {
    let loaded: Models = http
        .ask("/api/ps", None)
        .await
        .map_err(|error| http.failure(error))?;
    let loaded = loaded.models.unwrap_or_default();
    // Models that share weights share one entry, under the name that was loaded first.
    let entry = match loaded.as_slice() {
        [only] => Some(only),
        several => several.iter().find(|model| model.digest == server.digest),
    };
    let Some(model) = entry else { return Ok(()) };
    server.context_length = model.context_length.or(server.context_length);
    server.gpu_share = (model.size > 0).then(|| model.size_vram as f64 / model.size as f64);
    model.context_length.map_or(Ok(()), |limit| {
        window_too_small(needs, limit, "the server loaded a window of")
    })
}

async fn version(http: &Http) -> Result<String, Failure> {
    let advice = |status| match status {
        StatusCode::FORBIDDEN => {
            "an Ollama bound to loopback refuses other host names, so through a tunnel use 127.0.0.1"
        }
        _ => {
            "give Ollama's address without a path such as /v1, or pass --api openai for another server"
        }
    };
    let About { version } = http
        .ask("/api/version", None)
        .await
        .map_err(|error| match error {
            HttpError::Status(status, _) if status.is_client_error() => {
                Failure::Permanent(format!("{}; {}", http.failure(error), advice(status)))
            }
            other => http.failure(other),
        })?;
    if is_before(&version, KEEPS_PROMPTS_WHOLE) {
        return Err(Failure::Permanent(format!(
            "Ollama {version} at {} drops text that does not fit the window and cannot be told not to; upgrade to 0.12.6 or later",
            http.host
        )));
    }
    Ok(version)
}

pub async fn digest(http: &Http, model: &str) -> Result<String, Failure> {
    let tags: Models = http
        .ask("/api/tags", None)
        .await
        .map_err(|error| http.failure(error))?;
    let mut installed = tags.models.unwrap_or_default();
    let names = [model.to_owned(), format!("{model}:latest")];
    let wanted = installed.iter().position(|tag| {
        names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&tag.name))
    });
    if let Some(index) = wanted {
        return Ok(installed.swap_remove(index).digest);
    }
    let mut advice = format!("pass --pull to download it, or run `ollama pull {model}`");
    if !installed.is_empty() {
        let names: Vec<&str> = installed
            .iter()
            .map(|tag| tag.name.as_str())
            .take(20)
            .collect();
        advice += &format!(", or pass --model with one of: {}", names.join(", "));
    }
    Err(Failure::NoModel {
        host: http.host.clone(),
        model: model.to_owned(),
        advice,
    })
}

fn check_abilities(show: &Show, version: &str, needs: Needs) -> Result<(), String> {
    let model = needs.model;
    if needs.tools && !show.can("tools") {
        return Err(format!(
            "{model} does not support tools; pass --note-via json, or choose another model"
        ));
    }
    if needs.options.think && !show.can("thinking") {
        return Err(format!(
            "{model} does not support thinking; pass --option think=false"
        ));
    }
    if needs.json_schema
        && !needs.options.think
        && show.is_qwen35()
        && is_before(version, QWEN35_HONOURS_SCHEMAS)
    {
        return Err(format!(
            "Ollama {version} ignores JSON schemas for {model} when it does not think; pass --note-via tool, or upgrade to 0.31.2 or later"
        ));
    }
    Ok(())
}

fn ignored_penalties(show: &Show, version: &str, needs: Needs) -> BTreeMap<String, String> {
    let ignored = show.is_qwen35() && is_before(version, QWEN35_HONOURS_PENALTIES);
    let penalties = [
        ("repeat_penalty", needs.options.repeat_penalty != 1.0),
        ("presence_penalty", needs.options.presence_penalty != 0.0),
        ("frequency_penalty", needs.options.frequency_penalty != 0.0),
    ];
    let reason = "Ollama before 0.30.0 ignores penalties for this model";
    let in_use = penalties
        .into_iter()
        .filter(|(_, in_use)| ignored && *in_use);
    in_use
        .map(|(name, _)| (name.to_owned(), reason.to_owned()))
        .collect()
}

/// A build from source calls itself 0.0.0, and is taken to be new.
fn is_before(version: &str, release: Version) -> bool {
    let numbers = version
        .split(['.', '-', '+'])
        .map_while(|part| part.parse::<u64>().ok());
    let numbers: Vec<u64> = numbers.take(3).collect();
    numbers.iter().any(|number| *number > 0) && numbers[..] < release[..]
}
