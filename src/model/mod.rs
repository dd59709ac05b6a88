//! Model servers, behind one small trait.

mod address;
mod http;
mod ollama;
mod openai;
mod probe;
mod repetition;
mod retries;
mod server;

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

pub use probe::probe;
pub use retries::Retries;
pub use server::Server;

use crate::chat::{Prompt, Reply};
use crate::design::{Api, Options};

#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    pub model: &'a str,
    pub prompt: &'a Prompt,
    pub options: &'a Options,
    pub seed: u32,
}

/// What a trial will ask of a model.
#[derive(Debug, Clone, Copy)]
pub struct Needs<'a> {
    pub model: &'a str,
    pub options: &'a Options,
    pub tools: bool,
    pub json_schema: bool,
}

/// A server that can meet the needs.
#[derive(Debug, Clone)]
pub struct Inspection {
    pub server: Server,
    /// How many calls it serves at once, where it can be known.
    pub slots: Option<usize>,
}

/// The server's failure, as opposed to the model's, which is a [`Reply`].
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot reach {host}: {cause}")]
    Unreachable { host: String, cause: String },
    #[error("{host} sent nothing for {seconds} s; raise --timeout if it is only slow")]
    Stalled { host: String, seconds: f64 },
    #[error("{host} does not have the model {model}; {advice}")]
    NoModel {
        host: String,
        model: String,
        advice: String,
    },
    #[error(
        "the prompt does not fit the window ({0}); run again in a new folder with a larger --option num_ctx=N"
    )]
    TooLong(String),
    /// It is no longer the server, or no longer has the weights, that the trial began with.
    #[error("{0}")]
    Changed(String),
    /// The calls in flight have together filled the window that the server's slots share.
    #[error("{0}")]
    SharedWindowFull(String),
    /// The same request may well work next time.
    #[error("{0}")]
    Transient(String),
    #[error("{0}")]
    Permanent(String),
}

impl Failure {
    /// Whether the same request would only fail again.
    pub fn is_permanent(&self) -> bool {
        matches!(
            self,
            Self::Permanent(_) | Self::TooLong(_) | Self::NoModel { .. }
        )
    }
}

#[async_trait(?Send)]
pub trait ModelServer {
    fn host(&self) -> &str;

    /// Checks that the server can meet the needs, without loading the model.
    async fn inspect(&self, needs: Needs<'_>) -> Result<Inspection, Failure>;

    /// `on_token` is called for each piece of the reply as it arrives.
    async fn chat(&self, request: Request<'_>, on_token: &dyn Fn()) -> Result<Reply, Failure>;

    /// The digest of the weights that now go by this name, if the server can tell.
    async fn digest(&self, model: &str) -> Result<Option<String>, Failure>;

    /// Whether [`Self::inspect`] shows that the server parses tool calls, so that no call has to.
    fn declares_tools(&self) -> bool {
        false
    }

    /// Loads the model, and fills in what only a loaded model shows.
    async fn load(&self, _needs: Needs<'_>, _server: &mut Server) -> Result<(), Failure> {
        Ok(())
    }

    /// Frees the model's memory, and with it any slot that has hung.
    async fn unload(&self, _model: &str) {}

    /// Downloads a model, reporting its status and the bytes done of a total.
    async fn pull(
        &self,
        model: &str,
        _on_progress: &dyn for<'s> Fn(&'s str, u64, u64),
    ) -> Result<(), Failure> {
        Err(Failure::Permanent(format!(
            "{} cannot download {model}",
            self.host()
        )))
    }
}

/// `address` is as the user wrote it. A server that is silent for `timeout` has stalled.
pub fn connect(api: Api, address: Option<&str>, timeout: Duration) -> Result<Box<dyn ModelServer>> {
    Ok(match api {
        Api::Ollama => Box::new(ollama::Ollama::new(address, timeout)?),
        Api::Openai => Box::new(openai::OpenAi::new(address, timeout)?),
    })
}

fn window_too_small(needs: Needs, limit: u64, whose: &str) -> Result<(), Failure> {
    let (model, wanted) = (needs.model, needs.options.num_ctx);
    if u64::from(wanted.get()) <= limit {
        return Ok(());
    }
    Err(Failure::Permanent(format!(
        "num_ctx is {wanted}, but {whose} {limit} tokens for {model}; pass --option num_ctx={limit}"
    )))
}
