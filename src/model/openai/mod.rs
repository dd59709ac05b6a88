//! The OpenAI-compatible API, as llama-server, vLLM and SGLang speak it.

mod chat;
mod engine;
mod stream;

use std::cell::Cell;
use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;
use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use super::http::{Http, HttpError};
use super::{Failure, Inspection, ModelServer, Needs, Request, address, window_too_small};
use crate::chat::Reply;
use crate::model::Server;
use engine::Engine;

/// llama-server's default.
const USUAL_PORT: u16 = 8080;
const KEY_VARIABLE: &str = "OPENAI_API_KEY";

pub struct OpenAi {
    http: Http,
    /// Known once the server has been inspected.
    engine: Cell<Engine>,
}

#[derive(Deserialize)]
struct Models {
    data: Vec<Model>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Model {
    id: String,
    owned_by: Option<String>,
    aliases: Vec<String>,
    max_model_len: Option<u64>,
    root: Option<String>,
    meta: Value,
}

impl Model {
    /// The API has no digest. Sizes, or the name of the weights, catch most mix-ups.
    fn fingerprint(&self) -> String {
        match (&self.meta["n_params"], &self.meta["size"]) {
            (Value::Number(parameters), Value::Number(bytes)) => {
                format!("{parameters} parameters, {bytes} bytes")
            }
            _ => self.root.clone().unwrap_or_else(|| self.id.clone()),
        }
    }
}

impl OpenAi {
    pub fn new(address: Option<&str>, timeout: Duration) -> Result<Self> {
        let mut url = address::parse(address.unwrap_or_default(), USUAL_PORT)?;
        let root = url
            .path()
            .trim_end_matches('/')
            .trim_end_matches("/v1")
            .to_owned();
        url.set_path(&root);
        let key = std::env::var(KEY_VARIABLE)
            .ok()
            .map(|key| key.trim().to_owned());
        let http = Http::new(&url, key.filter(|key| !key.is_empty()), timeout)?;
        Ok(Self {
            http,
            engine: Cell::new(Engine::Other),
        })
    }

    async fn find_model(&self, name: &str) -> Result<Model, Failure> {
        let models = self.http.ask::<Models>("/v1/models", None).await;
        let mut models = models.map_err(|error| self.failure(error))?.data;
        match models
            .iter()
            .position(|model| model.id == name || model.aliases.iter().any(|alias| alias == name))
        {
            Some(index) => Ok(models.swap_remove(index)),
            None => Err(Failure::Permanent(format!(
                "{} does not serve {name}; pass --model with one of: {}",
                self.http.host,
                models.iter().map(|model| &model.id).take(20).join(", ")
            ))),
        }
    }

    /// An engine's own page about itself, which a proxy in front of it may not pass on.
    async fn about(&self, engine: Engine) -> Result<Value, Failure> {
        let Some(path) = engine.about_path() else {
            return Ok(Value::Null);
        };
        match self.http.ask(path, None).await {
            Err(HttpError::Status(StatusCode::NOT_FOUND, _)) => Ok(Value::Null),
            other => other.map_err(|error| self.failure(error)),
        }
    }

    /// The owner of a model is its namespace on Ollama, so only this page gives Ollama away.
    async fn is_ollama(&self) -> bool {
        let page = self.http.ask::<Value>("/api/version", None).await;
        page.is_ok_and(|page| page["version"].is_string())
    }

    fn failure(&self, error: HttpError) -> Failure {
        match error {
            HttpError::Status(StatusCode::UNAUTHORIZED, _) => Failure::Permanent(format!(
                "{}; put the server's key in {KEY_VARIABLE}",
                self.http.failure(error)
            )),
            other => self.http.failure(other),
        }
    }
}

#[async_trait(?Send)]
impl ModelServer for OpenAi {
    fn host(&self) -> &str {
        &self.http.host
    }

    async fn inspect(&self, needs: Needs<'_>) -> Result<Inspection, Failure> {
        let model = self.find_model(needs.model).await?;
        let owner = model.owned_by.as_deref().unwrap_or_default();
        let engine = Engine::named(owner);
        if owner == "library" || (engine == Engine::Other && self.is_ollama().await) {
            return Err(Failure::Permanent(format!(
                "{} is Ollama, which ignores num_ctx and cuts prompts short on this API; leave out --api openai",
                self.http.host
            )));
        }
        self.engine.set(engine);
        let about = self.about(engine).await?;
        let window = model
            .max_model_len
            .or(about["default_generation_settings"]["n_ctx"].as_u64())
            .filter(|tokens| *tokens > 0);
        if let Some(limit) = window {
            window_too_small(needs, limit, "the server was started with a window of")?;
        }
        let version = about["build_info"].as_str().or(about["version"].as_str());
        let server = Server {
            host: self.http.host.clone(),
            version: format!(
                "{} {}",
                engine.name(),
                version.unwrap_or("of unknown version")
            ),
            model: needs.model.to_owned(),
            digest: model.fingerprint(),
            context_length: window,
            not_applied: engine.translate(needs.options).not_applied,
            ..Server::default()
        };
        let slots = about["total_slots"].as_u64().map(|slots| slots as usize);
        Ok(Inspection { server, slots })
    }

    async fn digest(&self, model: &str) -> Result<Option<String>, Failure> {
        // A provider lists only names, and hundreds of them.
        if self.engine.get() == Engine::Other {
            return Ok(None);
        }
        Ok(Some(self.find_model(model).await?.fingerprint()))
    }

    async fn chat(&self, request: Request<'_>, on_token: &dyn Fn()) -> Result<Reply, Failure> {
        let reply = chat::chat(&self.http, self.engine.get(), request, on_token).await;
        reply.map_err(|error| self.failure(error))
    }
}
