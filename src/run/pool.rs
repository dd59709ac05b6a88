//! The hosts of one model. A call waits here for a slot, and is tried again if a host fails it.

use std::cell::Cell;
use std::fmt::Display;

use anyhow::Result;
use jiff::Timestamp;
use tokio::time::Instant;

use super::board::Ticket;
use super::hosts::{self, Host};
use super::ledger::Fatal;
use super::scheduler::{Lease, Outage, Scheduler};
use super::{Event, Observer};
use crate::chat::{Ending, Reply};
use crate::model::{Failure, ModelServer, Needs, Request, Retries, Server};

/// The servers that a command may use, and how.
#[derive(Clone, Copy)]
pub struct Servers<'a> {
    pub apis: &'a [Box<dyn ModelServer>],
    /// Calls at once on each host. Without a number, each host is filled as far as that pays.
    pub parallel: Option<usize>,
    pub retries: Retries,
    pub observer: &'a dyn Observer,
}

pub struct Pool<'a> {
    pub hosts: Vec<Host<'a>>,
    pub observer: &'a dyn Observer,
    retries: Retries,
    scheduler: Scheduler,
    is_loaded: bool,
}

/// One call, and whom to tell about it.
pub struct Ask<'a> {
    pub ticket: Ticket,
    pub request: Request<'a>,
    /// What progress and warnings call it.
    pub name: &'a dyn Display,
    pub on_failure: &'a dyn Fn(&Server, &Failure) -> Result<(), Fatal>,
}

pub struct Answer<'a> {
    pub reply: Reply,
    pub server: &'a Server,
    pub started: Timestamp,
    pub seconds: f64,
    pub lease: Lease<'a>,
}

/// How a try ended without a reply.
enum Miss {
    /// It only waited behind other calls, or shared a window with them.
    Crowded,
    Failed(Failure),
}

impl From<Failure> for Miss {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl<'a> Pool<'a> {
    /// Checks that the hosts meet the needs, and have the weights that `earlier` calls had.
    pub async fn inspect(
        servers: Servers<'a>,
        needs: &[Needs<'a>],
        earlier: &[Server],
    ) -> Result<Self> {
        let hosts = hosts::inspect(servers, needs, earlier).await?;
        let slots: Vec<_> = hosts.iter().map(|host| host.slots).collect();
        Ok(Self {
            scheduler: Scheduler::new(&slots, servers.retries),
            hosts,
            observer: servers.observer,
            retries: servers.retries,
            is_loaded: false,
        })
    }

    /// Loads one pool's model. Another that stayed loaded on its hosts could push it off the GPU.
    pub async fn load(pools: &mut [Self], index: usize) -> Result<&Self> {
        for other in 0..pools.len() {
            if pools[other].is_loaded && pools[other].crowds(&pools[index]) {
                hosts::unload(&pools[other].hosts).await;
                pools[other].is_loaded = false;
            }
        }
        let pool = &mut pools[index];
        if !pool.is_loaded {
            hosts::load(&mut pool.hosts, pool.retries, pool.observer).await?;
            pool.is_loaded = true;
        }
        Ok(pool)
    }

    fn crowds(&self, other: &Self) -> bool {
        let mut pairs = itertools::iproduct!(&self.hosts, &other.hosts);
        pairs.any(|(a, b)| a.server.host == b.server.host && a.loading() != b.loading())
    }

    /// The most calls that can be in flight.
    pub fn slots(&self) -> usize {
        self.scheduler.most_calls()
    }

    /// The calls that may be in flight now.
    pub fn open_slots(&self) -> usize {
        self.scheduler.open_slots()
    }

    /// Does `work`, whose calls get their slots only inside this.
    pub async fn serve<T>(&self, work: impl Future<Output = T>) -> T {
        tokio::select! {
            biased;
            ended = work => ended,
            never = self.scheduler.dispatch() => match never {},
        }
    }

    /// The inner error is that of `on_failure`.
    pub async fn ask(&self, ask: Ask<'_>) -> Result<Result<Answer<'_>, Fatal>, Failure> {
        self.retries.run(async || self.try_once(&ask).await).await
    }

    /// One try, on the first host that takes the request.
    async fn try_once(&self, ask: &Ask<'_>) -> Result<Result<Answer<'_>, Fatal>, Failure> {
        let mut latest = "no host is left".to_owned();
        while let Some(lease) = self.scheduler.lease(ask.ticket.clone()).await {
            let (server, started) = (&self.hosts[lease.host].server, Timestamp::now());
            let failure = match self.try_on(&lease, ask).await {
                Ok((reply, seconds)) => {
                    lease.succeeded();
                    return Ok(Ok(Answer {
                        reply,
                        server,
                        started,
                        seconds,
                        lease,
                    }));
                }
                Err(Miss::Crowded) => continue,
                Err(Miss::Failed(failure)) => failure,
            };
            if let Err(fatal) = (ask.on_failure)(server, &failure) {
                return Ok(Err(fatal));
            }
            self.blame(&failure, ask, lease).await;
            match failure {
                // The request cannot be the cause of these, so they use up no retry.
                Failure::Unreachable { .. } | Failure::Changed(_) => latest = failure.to_string(),
                failure => return Err(failure),
            }
        }
        Err(Failure::Permanent(latest))
    }

    async fn try_on(&self, lease: &Lease<'_>, ask: &Ask<'_>) -> Result<(Reply, f64), Miss> {
        let host = &self.hosts[lease.host];
        host.check_if_suspect().await?;
        self.observer.see(Event::CallStarted { name: ask.name });
        let (clock, has_written, company) =
            (Instant::now(), Cell::new(false), Cell::new(lease.company()));
        let on_token = || {
            lease.piece(!has_written.replace(true));
            company.set(company.get().max(lease.company()));
            self.observer.see(Event::Token);
        };
        let outcome = host.api.chat(ask.request, &on_token).await;
        let seconds = clock.elapsed().as_secs_f64();
        let others_went_on = lease.call_ended(has_written.get(), outcome.is_ok()) > Some(clock);
        let company = company.get().max(lease.company());
        let reply = match outcome {
            Err(Failure::Stalled { .. }) if others_went_on && !has_written.get() => {
                return Err(Miss::Crowded);
            }
            Err(Failure::SharedWindowFull(_)) if company > 1 => {
                lease.overflowed(company);
                return Err(Miss::Crowded);
            }
            // The session's first prompt did fit, so the model's own turns have filled the window.
            Err(Failure::TooLong(_)) if ask.request.prompt.has_model_turn() => Reply {
                ending: Ending::WindowFull,
                ..Reply::default()
            },
            reply => reply?,
        };
        host.check_weights(self.retries).await?;
        Ok((reply, seconds))
    }

    /// Holds a failed try against the host, where the host is to blame.
    async fn blame(&self, failure: &Failure, ask: &Ask<'_>, lease: Lease<'_>) {
        let host = &self.hosts[lease.host];
        let warn = |text: String| self.observer.see(Event::Warning(text));
        if !failure.is_permanent() {
            host.suspect.set(true);
            warn(format!("{}: {failure}", ask.name));
        }
        let outage = match failure {
            Failure::Unreachable { .. } => Outage::Unreachable,
            Failure::Stalled { .. } => Outage::Stalled,
            Failure::Changed(_) => Outage::Changed,
            _ => return,
        };
        if outage == Outage::Stalled {
            // Ollama can leak its slot after a malformed tool call, and unloading cures that.
            host.unload().await;
        }
        if lease.failed(outage) {
            warn(format!(
                "giving up on {}; any other host takes its work",
                host.server.host
            ));
        }
    }
}
