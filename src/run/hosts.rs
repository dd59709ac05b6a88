//! Checking the hosts and loading a model on them, before its first call.

use std::cell::Cell;

use anyhow::{Result, bail};
use futures_util::future::join_all;
use itertools::Itertools;

use super::pool::Servers;
use super::{Event, Observer};
use crate::model::{Failure, Inspection, ModelServer, Needs, Retries, Server, probe};

/// A host that is fit to serve one model.
pub struct Host<'a> {
    pub api: &'a dyn ModelServer,
    pub server: Server,
    /// How many calls it gets at once, if it or the user has said.
    pub slots: Option<usize>,
    needs: Needs<'a>,
    /// After a failure it may have been restarted as something else.
    pub suspect: Cell<bool>,
}

/// The hosts that can meet the needs. They all have the weights that `earlier` runs had.
pub async fn inspect<'a>(
    servers: Servers<'a>,
    needs: &[Needs<'a>],
    earlier: &[Server],
) -> Result<Vec<Host<'a>>> {
    let (mut hosts, mut unreachable) = (Vec::new(), Vec::new());
    let Servers {
        apis,
        parallel,
        observer,
        ..
    } = servers;
    for api in apis {
        match Host::inspect(api.as_ref(), needs, parallel, observer).await {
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

/// Loads the model, and probes what is needed of it.
pub async fn load(hosts: &mut [Host<'_>], retries: Retries, observer: &dyn Observer) -> Result<()> {
    if let Some(host) = hosts.first() {
        observer.see(Event::Loading {
            model: host.needs.model,
        });
    }
    join_all(hosts.iter_mut().map(|host| host.load(retries, observer)))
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
        all_needs: &[Needs<'a>],
        parallel: Option<usize>,
        observer: &dyn Observer,
    ) -> Result<Self, Failure> {
        let Inspection { mut server, slots } = inspect_or_pull(api, all_needs[0], observer).await?;
        for needs in &all_needs[1..] {
            server
                .not_applied
                .extend(api.inspect(*needs).await?.server.not_applied);
        }
        if server.context_length.is_none() {
            observer.see(Event::Warning(format!(
                "{} does not tell its window; make sure that it holds num_ctx tokens, and that it refuses a longer prompt",
                server.host
            )));
        }
        if let Some((slots, parallel)) = slots
            .zip(parallel)
            .filter(|(slots, parallel)| slots < parallel)
        {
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
            slots: slots
                .into_iter()
                .chain(parallel)
                .min()
                .map(|slots| slots.max(1)),
            needs: all_needs[0],
            suspect: Cell::new(false),
        })
    }

    async fn load(&mut self, retries: Retries, observer: &dyn Observer) -> Result<()> {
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
        Ok(probe(self.api, self.needs, retries).await?)
    }

    /// What a server has to load anew if it changes.
    pub fn loading(&self) -> impl PartialEq {
        (self.needs.model.to_owned(), self.needs.options.load_time())
    }

    pub async fn unload(&self) {
        self.api.unload(self.needs.model).await;
    }

    /// After a failure, the host must show that it is still the one that was inspected.
    pub async fn check_if_suspect(&self) -> Result<(), Failure> {
        if self.suspect.get() {
            let now = self.api.inspect(self.needs).await.map_err(as_change)?;
            self.check_against(&now.server)?;
            self.suspect.set(false);
        }
        Ok(())
    }

    /// `ollama pull` can swap the weights between two calls, and no reply says whose it is.
    pub async fn check_weights(&self, retries: Retries) -> Result<(), Failure> {
        let digest = retries
            .run(async || self.api.digest(self.needs.model).await)
            .await;
        digest.map_err(as_change)?.map_or(Ok(()), |digest| {
            self.check_against(&Server {
                digest,
                ..self.server.clone()
            })
        })
    }

    fn check_against(&self, now: &Server) -> Result<(), Failure> {
        let changed = |what| Failure::Changed(format!("{} changed in {what}", self.server.host));
        difference(&self.server, now)
            .map(changed)
            .map_or(Ok(()), Err)
    }
}

/// A server that now refuses what it accepted before has changed.
fn as_change(failure: Failure) -> Failure {
    match failure.is_permanent() {
        true => Failure::Changed(failure.to_string()),
        false => failure,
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
