//! Checking the hosts and loading a model on them, before its first call.

use std::cell::Cell;

use anyhow::{Result, bail};
use futures_util::future::join_all;
use itertools::Itertools;

use super::plan::Share;
use super::{Event, Observer};
use crate::model::{Failure, Inspection, ModelServer, Needs};
use crate::results::Server;

/// A host that is fit to serve one share of the matrix.
pub struct Host<'a> {
    pub api: &'a dyn ModelServer,
    pub server: Server,
    pub slots: usize,
    needs: Needs<'a>,
    /// After a failure it may have been restarted as something else.
    pub suspect: Cell<bool>,
}

/// The hosts that can serve the share. They all have the weights that `earlier` runs had.
pub async fn inspect<'a>(
    apis: &'a [Box<dyn ModelServer>],
    share: &Share<'a>,
    parallel: usize,
    earlier: &[Server],
    observer: &dyn Observer,
) -> Result<Vec<Host<'a>>> {
    let (mut hosts, mut unreachable) = (Vec::new(), Vec::new());
    for api in apis {
        match Host::inspect(api.as_ref(), share, parallel, observer).await {
            Ok(host) => hosts.push(host),
            Err(failure @ (Failure::Unreachable { .. } | Failure::Stalled { .. })) => {
                unreachable.push(failure)
            }
            Err(failure) => return Err(failure.into()),
        }
    }
    let Some(first) = hosts.first() else {
        bail!(
            "{}. Start the server (for Ollama, `ollama serve`), or give its address with --host",
            unreachable.iter().join("; ")
        );
    };
    for failure in unreachable {
        observer.see(Event::Warning(format!("{failure}; going on without it")));
    }
    for other in &hosts {
        if let Some(difference) = difference(&first.server, &other.server) {
            bail!(
                "{} and {} differ in {difference}; the hosts of one matrix must match",
                first.server.host,
                other.server.host
            );
        }
    }
    let before = earlier
        .iter()
        .find(|server| server.model == first.server.model);
    if let Some(difference) = before.and_then(|before| difference(before, &first.server)) {
        bail!(
            "cannot resume: the earlier runs and this server differ in {difference}; restore it, or choose a new --out"
        );
    }
    Ok(hosts)
}

fn difference(a: &Server, b: &Server) -> Option<String> {
    let parts = [
        ("the model's digest", &a.digest, &b.digest),
        ("the server's version", &a.version, &b.version),
    ];
    let (what, a, b) = parts.into_iter().find(|(_, a, b)| a != b)?;
    Some(format!("{what} ({a} against {b})"))
}

pub async fn load(hosts: &mut [Host<'_>], observer: &dyn Observer) -> Result<()> {
    if let Some(host) = hosts.first() {
        observer.see(Event::Loading {
            model: host.needs.model,
        });
    }
    join_all(hosts.iter_mut().map(|host| host.load(observer)))
        .await
        .into_iter()
        .collect()
}

pub async fn unload(hosts: &[Host<'_>]) {
    join_all(hosts.iter().map(Host::unload)).await;
}

impl<'a> Host<'a> {
    async fn inspect(
        api: &'a dyn ModelServer,
        share: &Share<'a>,
        parallel: usize,
        observer: &dyn Observer,
    ) -> Result<Self, Failure> {
        let all_needs = share.all_needs();
        let Inspection { mut server, slots } = inspect_or_pull(api, all_needs[0], observer).await?;
        for needs in &all_needs[1..] {
            server
                .not_applied
                .extend(api.inspect(*needs).await?.server.not_applied);
        }
        let slots = slots.unwrap_or(parallel).clamp(1, parallel);
        if slots < parallel {
            let (host, model) = (&server.host, &server.model);
            observer.see(Event::Warning(format!("{host} serves {model} on {slots} slot(s), so --parallel {parallel} is lowered to that")));
        }
        for (option, reason) in &server.not_applied {
            observer.see(Event::Warning(format!(
                "{option} is not applied on {}: {reason}",
                server.host
            )));
        }
        Ok(Self {
            api,
            server,
            slots,
            needs: all_needs[0],
            suspect: Cell::new(false),
        })
    }

    async fn load(&mut self, observer: &dyn Observer) -> Result<()> {
        let (host, model) = (self.api.host(), self.needs.model);
        let warning = match self.api.load(self.needs, &mut self.server).await {
            Err(failure @ Failure::Permanent(_)) => return Err(failure.into()),
            // The calls themselves are retried, and load the model if it can be loaded.
            Err(failure) => Some(format!("{model} did not load: {failure}")),
            Ok(()) => self.server.gpu_share.filter(|share| 0.0 < *share && *share < 1.0).map(|share| {
                let percent = (share * 100.0).floor();
                format!("{model} has spilled to the CPU on {host}: {percent}% is on the GPU, so it will be slow. A smaller num_ctx may fit")
            }),
        };
        warning
            .into_iter()
            .for_each(|text| observer.see(Event::Warning(text)));
        Ok(())
    }

    pub async fn unload(&self) {
        self.api.unload(self.needs.model).await;
    }

    /// How a suspect host now differs from the one that was checked, if it does.
    pub async fn change(&self) -> Result<Option<String>, Failure> {
        if !self.suspect.get() {
            return Ok(None);
        }
        let change = match self.api.inspect(self.needs).await {
            Ok(now) => difference(&self.server, &now.server)
                .map(|what| format!("{} changed in {what}", self.server.host)),
            Err(failure @ (Failure::Permanent(_) | Failure::NoModel { .. })) => {
                Some(failure.to_string())
            }
            Err(failure) => return Err(failure),
        };
        self.suspect.set(change.is_some());
        Ok(change)
    }
}

async fn inspect_or_pull(
    api: &dyn ModelServer,
    needs: Needs<'_>,
    observer: &dyn Observer,
) -> Result<Inspection, Failure> {
    match api.inspect(needs).await {
        Err(Failure::NoModel { .. }) if observer.may_pull(needs.model, api.host()) => {
            let report = |status: &str, done, total| {
                observer.see(Event::Pulling {
                    status,
                    done,
                    total,
                })
            };
            api.pull(needs.model, &report).await?;
            api.inspect(needs).await
        }
        other => other,
    }
}
