//! Answers one run's calls: from the journal if it has them, and else from a host.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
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
use crate::chat::{Ending, Prompt, Reply};
use crate::design::{RunId, Step};
use crate::memory::Caller;
use crate::model::{Failure, Request, Retries};
use crate::results::Call;
use crate::results::journal::Entry;

/// What the runs of one batch have in common.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub ledger: &'a Ledger,
    pub hosts: &'a [Host<'a>],
    pub scheduler: &'a Scheduler,
    pub store_permits: &'a Arc<Semaphore>,
    pub retries: Retries,
    pub observer: &'a dyn Observer,
}

pub struct RunCaller<'a> {
    shared: Shared<'a>,
    run: PlannedRun<'a>,
    id: RunId,
    /// The slot of the last call, while that call's tools are at work.
    held: Cell<Option<Lease<'a>>>,
}

#[async_trait(?Send)]
impl Caller for RunCaller<'_> {
    async fn call(&self, step: Step, prompt: Prompt) -> Result<Reply> {
        self.held.take();
        if let Some(reply) = self.replay(step, &prompt) {
            self.shared.observer.see(Event::CallReplayed { step });
            return Ok(reply);
        }
        let ticket = self.ticket(step, &prompt);
        let attempt = async || self.try_once(&ticket, step, &prompt).await;
        let stored = self.shared.retries.run(attempt).await;
        stored.with_context(|| format!("session {}", step.session))?
    }

    async fn store_permit(&self) -> Option<OwnedSemaphorePermit> {
        self.held.take();
        self.shared.store_permits.clone().acquire_owned().await.ok()
    }

    fn checkpoint(&self, session: u32) -> Option<Value> {
        self.shared
            .ledger
            .history()
            .checkpoint(&self.id, session)
            .cloned()
    }

    fn save_checkpoint(&self, session: u32, state: Value) -> Result<()> {
        let id = self.id.clone();
        Ok(self
            .shared
            .ledger
            .append(Entry::Checkpoint { id, session, state })?)
    }

    fn pin_version(&self, version: &str) -> Result<()> {
        self.shared.ledger.pin_version(&self.id.condition, version)
    }

    fn folder(&self) -> Option<PathBuf> {
        Some(
            self.shared
                .ledger
                .folder
                .join("stores")
                .join(self.id.folder_name()),
        )
    }
}

impl<'a> RunCaller<'a> {
    pub fn new(shared: Shared<'a>, run: PlannedRun<'a>) -> Self {
        Self {
            shared,
            run,
            id: run.id(),
            held: Cell::default(),
        }
    }

    /// A reply to another prompt is of no use. That happens after a memory server has answered a
    /// call differently, or after a line of the journal was lost.
    fn replay(&self, step: Step, prompt: &Prompt) -> Option<Reply> {
        let history = self.shared.ledger.history();
        let call = history.call(&self.id, step)?;
        (call.request == *prompt).then(|| call.reply.clone())
    }

    /// One try, on the first host that takes the request. The inner error is the journal's.
    async fn try_once(
        &self,
        ticket: &Ticket,
        step: Step,
        prompt: &Prompt,
    ) -> Result<Result<Reply>, Failure> {
        let mut latest = "no host is left".to_owned();
        while let Some(lease) = self.shared.scheduler.lease(ticket.clone()).await {
            let failure = match self
                .try_on(&self.shared.hosts[lease.host], step, prompt)
                .await
            {
                Ok(call) => {
                    lease.succeeded();
                    // Another run's call would push this conversation out of the cache.
                    if !call.reply.tool_calls.is_empty() {
                        let longest = Duration::from_secs_f64(call.seconds);
                        self.held.set(Some(lease.hold(longest)));
                    }
                    return Ok(self.store(call));
                }
                Err(failure) => failure,
            };
            if let Err(fatal) = self.record_failure(&failure, step, lease).await {
                return Ok(Err(fatal.into()));
            }
            match failure {
                // The request cannot be the cause of these, so they use up no retry.
                Failure::Unreachable { .. } | Failure::Changed(_) => latest = failure.to_string(),
                failure => return Err(failure),
            }
        }
        Err(Failure::Permanent(latest))
    }

    fn ticket(&self, step: Step, prompt: &Prompt) -> Ticket {
        let hosts = self.shared.hosts.len();
        Ticket {
            block: self.run.block(hosts),
            cell: self.run.cell_index,
            home: self.run.home(hosts),
            sessions_left: self.run.cell.setting.task.sessions.len() - step.session as usize,
            prompt: Fingerprint::of(prompt),
        }
    }

    async fn try_on(&self, host: &Host<'_>, step: Step, prompt: &Prompt) -> Result<Call, Failure> {
        host.check_if_suspect().await?;
        let observer = self.shared.observer;
        let options = &self.run.cell.setting.options;
        let seed = self.run.cell.design.seed_for(&self.id, step);
        let request = Request {
            model: &self.id.model,
            prompt,
            options,
            seed,
        };

        observer.see(Event::CallStarted { id: &self.id, step });
        let (started, clock) = (Timestamp::now(), Instant::now());
        let reply = match host.api.chat(request, &|| observer.see(Event::Token)).await {
            // The session's first prompt did fit, so the model's own turns have filled the window.
            Err(Failure::TooLong(_)) if prompt.has_model_turn() => Reply {
                ending: Ending::WindowFull,
                ..Reply::default()
            },
            reply => reply?,
        };
        let seconds = clock.elapsed().as_secs_f64();
        host.check_weights(self.shared.retries).await?;
        Ok(Call {
            step,
            seed,
            options: options.clone(),
            request: prompt.clone(),
            window_used: reply
                .usage
                .zip(host.server.context_length)
                .map(|(usage, window)| {
                    (usage.prompt_tokens as f64 + usage.output_tokens as f64) / window as f64
                }),
            reply,
            host: host.server.host.clone(),
            started,
            seconds,
        })
    }

    fn store(&self, call: Call) -> Result<Reply> {
        let reply = call.reply.clone();
        self.shared.observer.see(Event::CallFinished {
            id: &self.id,
            call: &call,
        });
        self.shared.ledger.append(Entry::Call {
            id: self.id.clone(),
            call: call.into(),
        })?;
        Ok(reply)
    }

    /// Records a failed try, and holds it against the host where the host is to blame.
    async fn record_failure(
        &self,
        failure: &Failure,
        step: Step,
        lease: Lease<'_>,
    ) -> Result<(), Fatal> {
        let host = &self.shared.hosts[lease.host];
        let warn = |text: String| self.shared.observer.see(Event::Warning(text));
        self.shared.ledger.append(Entry::Failure {
            id: self.id.clone(),
            step,
            host: host.server.host.clone(),
            at: Timestamp::now(),
            error: failure.to_string(),
        })?;
        if !failure.is_permanent() {
            host.suspect.set(true);
            warn(format!(
                "{}, session {}: {}",
                self.id, step.session, failure
            ));
        }
        let outage = match failure {
            Failure::Unreachable { .. } => Some(Outage::Unreachable),
            Failure::Stalled { .. } => Some(Outage::Stalled),
            Failure::Changed(_) => Some(Outage::Changed),
            _ => None,
        };
        if outage == Some(Outage::Stalled) {
            // Ollama can leak its slot after a malformed tool call, and unloading cures that.
            host.unload().await;
        }
        if outage.is_some_and(|outage| lease.failed(outage)) {
            warn(format!(
                "giving up on {}; any other host takes its work",
                host.server.host
            ));
        }
        Ok(())
    }
}
