//! What the commands that call a model have in common.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::design::Api;
use crate::model::{self, ModelServer, Retries};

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
