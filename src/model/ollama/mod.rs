//! Ollama's own API. Its OpenAI-compatible one cannot be told to keep a prompt whole.

mod chat;
mod inspect;

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;
use serde::Deserialize;
use serde_json::{Value, json};

use super::http::Http;
use super::{Failure, Inspection, ModelServer, Needs, Request, address};
use crate::chat::Reply;
use crate::model::Server;

const USUAL_PORT: u16 = 11434;

pub struct Ollama {
    http: Http,
}

impl Ollama {
    pub fn new(address: Option<&str>, timeout: Duration) -> Result<Self> {
        let from_environment = std::env::var("OLLAMA_HOST").unwrap_or_default();
        let url = address::parse(address.unwrap_or(&from_environment), USUAL_PORT)?;
        Ok(Self {
            http: Http::new(&url, None, timeout)?,
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PullProgress {
    status: String,
    completed: u64,
    total: u64,
    error: Option<Value>,
}

#[async_trait(?Send)]
impl ModelServer for Ollama {
    fn host(&self) -> &str {
        &self.http.host
    }

    async fn inspect(&self, needs: Needs<'_>) -> Result<Inspection, Failure> {
        inspect::inspect(&self.http, needs).await
    }

    async fn chat(&self, request: Request<'_>, on_token: &dyn Fn()) -> Result<Reply, Failure> {
        chat::chat(&self.http, request, on_token).await
    }

    async fn digest(&self, model: &str) -> Result<Option<String>, Failure> {
        inspect::digest(&self.http, model).await.map(Some)
    }

    fn declares_tools(&self) -> bool {
        true
    }

    async fn load(&self, needs: Needs<'_>, server: &mut Server) -> Result<(), Failure> {
        chat::load(&self.http, needs).await?;
        inspect::measure_loaded(&self.http, needs, server).await
    }

    async fn unload(&self, model: &str) {
        let body = json!({"model": model, "messages": [], "keep_alive": 0, "stream": false});
        // If this fails, the next real request says what is wrong.
        let _ = self.http.ask::<Value>("/api/chat", Some(&body)).await;
    }

    async fn pull(
        &self,
        model: &str,
        on_progress: &dyn for<'s> Fn(&'s str, u64, u64),
    ) -> Result<(), Failure> {
        let mut succeeded = false;
        let body = json!({"model": model});
        let pulled = self.http.stream("/api/pull", &body, |line| {
            let progress: PullProgress = self.http.parse(line)?;
            if let Some(error) = &progress.error {
                return Err(self.http.late_error(error));
            }
            succeeded = progress.status == "success";
            on_progress(&progress.status, progress.completed, progress.total);
            Ok(())
        });
        pulled.await.map_err(|error| self.http.failure(error))?;
        succeeded.then_some(()).ok_or_else(|| self.http.broke_off())
    }
}
