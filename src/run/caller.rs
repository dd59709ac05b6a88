//! Answers one run's calls: from the journal if it has them, and else from a host.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::board::{Fingerprint, Ticket};
use super::hosts::Host;
use super::ledger::{Fatal, Ledger};
use super::plan::PlannedRun;
use super::scheduler::{Lease, Outage, Scheduler};
use super::{Event, Observer};
use crate::chat::{Prompt, Reply};
use crate::design::{Design, RunId, Step};
use crate::memory::Caller;
use crate::model::{Failure, Request, Retries};
use crate::results::Call;
use crate::results::journal::Entry;

/// What the runs of one share have in common.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub design: &'a Design,
    pub ledger: &'a Ledger,
    pub hosts: &'a [Host<'a>],
    pub scheduler: &'a Scheduler,
    pub heavy_turns: &'a Arc<Semaphore>,
    pub retries: Retries,
    pub observer: &'a dyn Observer,
}

pub struct RunCaller<'a> {
    around: Surroundings<'a>,
    run: PlannedRun<'a>,
    id: RunId,
    /// The slot of the last call, while that call's tools are at work.
    held: Cell<Option<Lease<'a>>>,
}

/// Why one try gave no reply, and whose fault that was.
struct FailedTry {
    error: String,
    outage: Option<Outage>,
    permanent: bool,
}

impl From<Failure> for FailedTry {
    fn from(failure: Failure) -> Self {
        Self {
            error: failure.to_string(),
            outage: match failure {
                Failure::Unreachable { .. } => Some(Outage::Unreachable),
                Failure::Stalled { .. } => Some(Outage::Stalled),
                _ => None,
            },
            permanent: matches!(failure, Failure::Permanent(_) | Failure::NoModel { .. }),
        }
    }
}

#[async_trait(?Send)]
impl Caller for RunCaller<'_> {
    async fn call(&self, step: Step, prompt: Prompt) -> Result<Reply> {
        self.held.take();
        if let Some(reply) = self.replay(step, &prompt)? {
            self.around.observer.see(Event::CallReplayed { step });
            return Ok(reply);
        }
        let ticket = self.ticket(step, &prompt);
        let mut retried = 0;
        let mut latest_error = "no host is left".to_owned();
        while let Some(lease) = self.around.scheduler.lease(ticket.clone()).await {
            let host = &self.around.hosts[lease.host];
            let failed = match self.try_on(host, step, &prompt).await {
                Ok(call) => {
                    lease.succeeded();
                    // Another run's call would push this conversation out of the cache.
                    if !call.reply.tool_calls.is_empty() {
                        let longest = Duration::from_secs_f64(call.seconds);
                        self.held.set(Some(lease.hold(longest)));
                    }
                    return self.store(call);
                }
                Err(failed) => failed,
            };
            self.record_failure(&failed, step, lease).await?;
            latest_error = failed.error;
            // A request that never arrived cannot be the cause, so it uses up no retry.
            if matches!(failed.outage, Some(Outage::Unreachable | Outage::Changed)) {
                continue;
            }
            match self
                .around
                .retries
                .pause(retried)
                .filter(|_| !failed.permanent)
            {
                Some(pause) => tokio::time::sleep(pause).await,
                None => break,
            }
            retried += 1;
        }
        bail!("session {}: {latest_error}", step.session)
    }

    async fn heavy_turn(&self) -> Option<OwnedSemaphorePermit> {
        self.held.take();
        self.around.heavy_turns.clone().acquire_owned().await.ok()
    }

    fn checkpoint(&self, session: u32) -> Option<Value> {
        self.around
            .ledger
            .history()
            .checkpoint(&self.id, session)
            .cloned()
    }

    fn save_checkpoint(&self, session: u32, state: Value) -> Result<()> {
        let id = self.id.clone();
        Ok(self
            .around
            .ledger
            .append(Entry::Checkpoint { id, session, state })?)
    }

    fn restart(&self, session: u32) -> Result<()> {
        let (ledger, id) = (self.around.ledger, self.id.clone());
        if ledger
            .history()
            .calls(&id)
            .iter()
            .any(|call| call.step.session >= session)
        {
            ledger.append(Entry::Restart { id, session })?;
        }
        Ok(())
    }

    fn folder(&self) -> Option<PathBuf> {
        Some(
            self.around
                .ledger
                .folder
                .join("stores")
                .join(self.id.folder_name()),
        )
    }
}

impl<'a> RunCaller<'a> {
    pub fn new(around: Surroundings<'a>, run: PlannedRun<'a>) -> Self {
        Self {
            around,
            run,
            id: run.id(),
            held: Cell::default(),
        }
    }

    fn replay(&self, step: Step, prompt: &Prompt) -> Result<Option<Reply>, Fatal> {
        match self.around.ledger.history().call(&self.id, step) {
            Some(call) if call.request != *prompt => Err(Fatal(anyhow!(
                "{}, session {}: the journal has a reply to another prompt than today's; choose a new --out",
                self.id,
                step.session
            ))),
            found => Ok(found.map(|call| call.reply.clone())),
        }
    }

    fn ticket(&self, step: Step, prompt: &Prompt) -> Ticket {
        let hosts = self.around.hosts.len();
        Ticket {
            block: self.run.block(hosts),
            cell: self.run.cell_index,
            home: self.run.home(hosts),
            sessions_left: self.run.cell.setting.task.sessions.len() - step.session as usize,
            prompt: Fingerprint::of(prompt),
        }
    }

    async fn try_on(
        &self,
        host: &Host<'_>,
        step: Step,
        prompt: &Prompt,
    ) -> Result<Call, FailedTry> {
        if let Some(error) = host.change().await? {
            return Err(FailedTry {
                error,
                outage: Some(Outage::Changed),
                permanent: false,
            });
        }
        let observer = self.around.observer;
        let options = &self.run.cell.setting.options;
        let seed = self.around.design.seed_for(&self.id, step);
        let request = Request {
            model: &self.id.model,
            prompt,
            options,
            seed,
        };

        observer.see(Event::CallStarted { id: &self.id, step });
        let (started, clock) = (Timestamp::now(), Instant::now());
        let reply = host
            .api
            .chat(request, &|| observer.see(Event::Token))
            .await?;
        let window = host
            .server
            .context_length
            .unwrap_or(options.num_ctx.get().into());
        Ok(Call {
            step,
            seed,
            options: options.clone(),
            request: prompt.clone(),
            window_used: reply.usage.map(|usage| {
                (usage.prompt_tokens as f64 + usage.output_tokens as f64) / window as f64
            }),
            reply,
            host: host.server.host.clone(),
            started,
            seconds: clock.elapsed().as_secs_f64(),
        })
    }

    fn store(&self, call: Call) -> Result<Reply> {
        let reply = call.reply.clone();
        self.around.observer.see(Event::CallFinished {
            id: &self.id,
            call: &call,
        });
        self.around.ledger.append(Entry::Call {
            id: self.id.clone(),
            call: call.into(),
        })?;
        Ok(reply)
    }

    /// Records a failed try, and holds it against the host where the host is to blame.
    async fn record_failure(
        &self,
        failed: &FailedTry,
        step: Step,
        lease: Lease<'_>,
    ) -> Result<(), Fatal> {
        let host = &self.around.hosts[lease.host];
        let warn = |text: String| self.around.observer.see(Event::Warning(text));
        self.around.ledger.append(Entry::Failure {
            id: self.id.clone(),
            step,
            host: host.server.host.clone(),
            at: Timestamp::now(),
            error: failed.error.clone(),
        })?;
        if !failed.permanent {
            host.suspect.set(true);
            warn(format!(
                "{}, session {}: {}",
                self.id, step.session, failed.error
            ));
        }
        if failed.outage == Some(Outage::Stalled) {
            // Ollama can leak its slot after a malformed tool call, and unloading cures that.
            host.unload().await;
        }
        if failed.outage.is_some_and(|outage| lease.failed(outage)) {
            warn(format!(
                "giving up on {}; any other host takes its work",
                host.server.host
            ));
        }
        Ok(())
    }
}
