//! Answers one run's calls: from the journal if it has them, and else from a host.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Event;
use super::board::{Fingerprint, Ticket};
use super::ledger::Ledger;
use super::plan::PlannedRun;
use super::pool::{Answer, Ask, Pool};
use super::scheduler::Lease;
use crate::chat::{Prompt, Reply};
use crate::design::{RunId, Step};
use crate::memory::Caller;
use crate::model::Request;
use crate::results::Call;
use crate::results::journal::Entry;

/// What the runs of one batch have in common.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub ledger: &'a Ledger,
    pub pool: &'a Pool<'a>,
    pub store_permits: &'a Arc<Semaphore>,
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
            self.shared
                .pool
                .observer
                .see(Event::CallReplayed { id: &self.id, step });
            return Ok(reply);
        }
        self.ask(step, prompt).await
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

    fn ticket(&self, step: Step, prompt: &Prompt) -> Ticket {
        let hosts = self.shared.pool.hosts.len();
        Ticket {
            block: self.run.block(hosts),
            cell: self.run.cell_index,
            home: self.run.home(hosts),
            sessions_left: self.run.cell.setting.task.sessions.len() - step.session as usize,
            prompt: Fingerprint::of(prompt),
        }
    }

    /// Asks a host, and journals the call and each try that failed.
    async fn ask(&self, step: Step, prompt: Prompt) -> Result<Reply> {
        let Shared { pool, ledger, .. } = self.shared;
        let (id, options) = (&self.id, &self.run.cell.setting.options);
        let seed = self.run.cell.design.seed_for(id, step);
        let ask = Ask {
            ticket: self.ticket(step, &prompt),
            request: Request {
                model: &id.model,
                prompt: &prompt,
                options,
                seed,
            },
            name: &format!("{id}, session {}", step.session),
            on_failure: &|server, failure| {
                let (host, error) = (server.host.clone(), failure.to_string());
                ledger.append(Entry::Failure {
                    id: id.clone(),
                    step,
                    host,
                    at: Timestamp::now(),
                    error,
                })
            },
        };
        let answer = pool
            .ask(ask)
            .await
            .with_context(|| format!("session {}", step.session));
        let Answer {
            reply,
            server,
            started,
            seconds,
            lease,
        } = answer??;
        // Another run's call would push this conversation out of the cache.
        if !reply.tool_calls.is_empty() {
            self.held
                .set(Some(lease.hold(Duration::from_secs_f64(seconds))));
        }
        let tokens = reply
            .usage
            .map(|usage| usage.prompt_tokens as f64 + usage.output_tokens as f64);
        let call = Box::new(Call {
            step,
            seed,
            options: options.clone(),
            request: prompt,
            window_used: tokens
                .zip(server.context_length)
                .map(|(tokens, window)| tokens / window as f64),
            reply: reply.clone(),
            host: server.host.clone(),
            started,
            seconds,
        });
        pool.observer.see(Event::CallFinished { id, call: &call });
        ledger.append(Entry::Call {
            id: id.clone(),
            call,
        })?;
        Ok(reply)
    }
}
