//! What the commands that call a model have in common.

use std::num::NonZeroU16;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::choice::one_of;
use super::progress::Progress;
use crate::design::Api;
use crate::model::{self, ModelServer, Retries};
use crate::run::Servers;

const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
#[command(next_help_heading = "Servers")]
pub struct ServerArgs {
    /// Seconds of silence after which a server has stalled
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    timeout: Duration,
    /// How many times a call that a server failed is tried again
    #[arg(long, value_name = "N", default_value_t = 5)]
    retries: u8,
    /// Seconds before the first retry; each later pause is twice as long
    #[arg(long, value_name = "SECONDS", default_value = "0.5", value_parser = seconds)]
    retry_pause: Duration,
}

/// The servers that share a command's calls.
#[derive(clap::Args)]
#[command(next_help_heading = "Servers")]
pub struct HostArgs {
    /// A server's address; repeat it to share the work [default: OLLAMA_HOST, else this machine]
    #[arg(long = "host", value_name = "ADDRESS")]
    hosts: Vec<String>,
    /// The servers' API [default: the experiment's, else ollama]
    #[arg(long, value_parser = one_of::<Api>())]
    pub api: Option<Api>,
    /// Calls at once on each host; `auto` takes as many as make the host faster
    #[arg(long, value_name = "auto|N", default_value = "auto", value_parser = parallel, overrides_with = "parallel")]
    parallel: Parallel,
    /// Download a missing model without asking
    #[arg(long)]
    pub pull: bool,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(Clone, Copy)]
struct Parallel(Option<NonZeroU16>);

fn parallel(text: &str) -> Result<Parallel> {
    let number = (text != "auto").then(|| text.parse()).transpose();
    number
        .map(Parallel)
        .ok()
        .context("give `auto`, or a number from 1 to 65535")
}

impl HostArgs {
    /// Connects to the addresses in `instead`, or without any to those of `--host`.
    pub fn connect(&self, api: Api, instead: &[String]) -> Result<Vec<Box<dyn ModelServer>>> {
        let addresses = match [instead, &self.hosts]
            .into_iter()
            .find(|hosts| !hosts.is_empty())
        {
            Some(hosts) => hosts.iter().map(|host| Some(host.as_str())).collect(),
            None => vec![None],
        };
        let apis: Vec<_> = addresses
            .into_iter()
            .map(|address| self.server.connect(api, address))
            .try_collect()?;
        Ok(apis
            .into_iter()
            .unique_by(|api| api.host().to_owned())
            .collect())
    }

    pub fn servers<'a>(
        &self,
        apis: &'a [Box<dyn ModelServer>],
        progress: &'a Progress,
    ) -> Servers<'a> {
        Servers {
            apis,
            parallel: self.parallel.0.map(|calls| calls.get().into()),
            retries: self.server.retries(),
            observer: progress,
        }
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(
        !duration.is_zero() && duration <= LONGEST_WAIT,
        "give more than 0 seconds and at most a day"
    );
    Ok(duration)
}

impl ServerArgs {
    pub fn connect(&self, api: Api, address: Option<&str>) -> Result<Box<dyn ModelServer>> {
        model::connect(api, address, self.timeout)
    }

    pub fn retries(&self) -> Retries {
        Retries {
            most: self.retries.into(),
            first_pause: self.retry_pause,
        }
    }
}

/// One thread is enough, since the work is waiting for servers.
pub fn block_on<F: Future>(work: F) -> Result<F::Output> {
    Ok(tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(work))
}

/// Ends on Ctrl-C, or on the TERM that `kill` and job schedulers send.
pub async fn interrupt() {
    #[cfg(unix)]
    let term = async {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::terminate()).ok()?.recv().await
    };
    #[cfg(not(unix))]
    let term = async { None::<()> };
    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = term => {}
        else => std::future::pending().await,
    }
}
