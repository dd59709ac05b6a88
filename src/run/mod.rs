//! Plan -> schedule -> journal -> results.

mod board;
mod caller;
mod dry_run;
mod hosts;
mod ledger;
mod observer;
mod plan;
mod scheduler;

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;

pub use dry_run::prompts_of;
pub use observer::{Event, Observer};
pub use plan::Schedule;

use crate::config::Experiment;
use crate::model::{ModelServer, Retries};
use crate::results::journal::{Entry, Journal};
use crate::results::{Record, Results, Status};
use crate::scorer::patterns;
use crate::{memory, task};
use caller::{RunCaller, Shared};
use hosts::Host;
use ledger::{Fatal, Ledger};
use plan::{Batch, PlannedRun};
use scheduler::Scheduler;

/// One `memtrial run`. Nothing here but the experiment changes a prompt or a seed.
pub struct Trial<'a> {
    pub experiment: &'a Experiment,
    pub folder: &'a Path,
    pub servers: &'a [Box<dyn ModelServer>],
    /// Calls at once on each host.
    pub parallel: usize,
    pub schedule: Schedule,
    pub retries: Retries,
    pub observer: &'a dyn Observer,
}

pub struct Outcome {
    /// All that the folder holds, earlier runs included.
    pub results: Results,
    /// The runs that were asked for and have failed or not ended.
    pub runs_left: usize,
    /// What ended the trial early.
    pub stopped_by: Option<anyhow::Error>,
    /// Keeps other processes out of the folder until the outcome is dropped.
    _journal: Journal,
}

impl Trial<'_> {
    /// Does the runs that the folder lacks, until `interrupt` ends. After an error, no call has been
    /// made and nothing has been registered, so the command can be corrected and given again.
    pub async fn run(&self, interrupt: impl Future<Output = ()>) -> Result<Outcome> {
        let resumed = Ledger::resume(self.folder, &self.experiment.design, self.observer)?;
        let design = &match &resumed {
            Some(ledger) => self
                .experiment
                .design
                .with_guards_of(&ledger.history().design),
            None => self.experiment.design.clone(),
        };
        let batches = plan::batches(design, |id| {
            resumed
                .as_ref()
                .is_some_and(|ledger| ledger.history().is_done(id))
        });
        let versions = self.check_memories(&batches, resumed.as_ref()).await?;
        let mut hosts = self.prepare(&batches, resumed.as_ref()).await?;
        let ledger = match resumed {
            Some(ledger) => ledger.amend(design).map(|()| ledger)?,
            None => Ledger::register(self.folder, self.experiment)?,
        };
        for (condition, version) in versions {
            ledger.pin_version(condition, &version)?;
        }

        let to_do = || batches.iter().flat_map(Batch::runs);
        self.observer.see(Event::Started {
            runs_done: design.planned_runs() - to_do().count(),
            runs_to_do: to_do().count(),
            sessions: to_do().map(PlannedRun::sessions).sum(),
        });
        let stopped_by = tokio::select! {
            biased;
            () = interrupt => Some(anyhow!("interrupted")),
            ended = self.run_batches(&batches, &mut hosts, &ledger) => ended.err(),
        };
        let runs_left = to_do()
            .filter(|run| !ledger.history().is_done(&run.id()))
            .count();
        let (results, _journal) = ledger.into_results();
        Ok(Outcome {
            results,
            runs_left,
            stopped_by,
            _journal,
        })
    }

    /// Checks each condition that has runs to do. Returns the versions of their memory servers.
    async fn check_memories<'s>(
        &self,
        batches: &[Batch<'s>],
        resumed: Option<&Ledger>,
    ) -> Result<Vec<(&'s str, String)>> {
        let mut versions = Vec::new();
        let cells = batches.iter().flat_map(Batch::runs).map(|run| run.cell);
        for cell in cells.unique_by(|cell| &cell.condition.name) {
            let (name, profile) = (cell.condition.name.as_str(), cell.condition.kind.profile());
            ensure!(
                profile.guarded.is_none() || cell.design.scorer_version == patterns::VERSION,
                "cannot resume {name}: its guard reads with the scorer, which has changed since the \
                 trial began; resume with the memtrial that began it, or choose a new --out"
            );
            let Some(settings) = profile.program else {
                continue;
            };
            let inspected = memory::inspect(settings).await;
            let found = inspected.with_context(|| format!("condition {name} failed its check"))?;
            if let Some(ledger) = resumed {
                ledger.check_version(name, &found.version)?;
            }
            if !found.recalls {
                self.observer.see(Event::Warning(format!(
                    "{name} did not recall a test entry even from the store that it was saved in"
                )));
            }
            versions.push((name, found.version));
        }
        Ok(versions)
    }

    /// Checks every model on every host, and loads the first.
    async fn prepare<'s>(
        &'s self,
        batches: &[Batch<'s>],
        resumed: Option<&Ledger>,
    ) -> Result<Vec<Vec<Host<'s>>>> {
        let earlier = resumed
            .map(|ledger| ledger.history().provenance.servers.clone())
            .unwrap_or_default();
        let mut by_batch = Vec::new();
        for batch in batches {
            by_batch.push(
                hosts::inspect(self.servers, batch, self.parallel, &earlier, self.observer).await?,
            );
        }
        if let Some(first) = by_batch.first_mut() {
            hosts::load(first, self.retries, self.observer).await?;
        }
        Ok(by_batch)
    }

    async fn run_batches(
        &self,
        batches: &[Batch<'_>],
        hosts: &mut [Vec<Host<'_>>],
        ledger: &Ledger,
    ) -> Result<()> {
        for (index, batch) in batches.iter().enumerate() {
            if index > 0 {
                // A model that stayed loaded could push the next one off the GPU.
                hosts::unload(&hosts[index - 1]).await;
                hosts::load(&mut hosts[index], self.retries, self.observer).await?;
            }
            for Host { server, .. } in &hosts[index] {
                if !ledger.history().provenance.servers.contains(server) {
                    ledger.append(Entry::Server(server.clone()))?;
                }
            }
            self.run_batch(batch, &hosts[index], ledger).await?;
        }
        Ok(())
    }

    async fn run_batch(
        &self,
        batch: &Batch<'_>,
        hosts: &[Host<'_>],
        ledger: &Ledger,
    ) -> Result<(), Fatal> {
        let slots: Vec<usize> = hosts.iter().map(|host| host.slots).collect();
        let scheduler = Scheduler::new(&slots, self.retries);
        let shared = Shared {
            ledger,
            hosts,
            scheduler: &scheduler,
            // Two for each slot: one run can use its tools while another has the model.
            store_permits: &tokio::sync::Semaphore::new(2 * slots.iter().sum::<usize>()).into(),
            retries: self.retries,
            observer: self.observer,
        };
        let (runs, at_once) = batch.admission(self.schedule, hosts.len(), slots.iter().sum());
        let all = stream::iter(runs)
            .map(|run| run_one(shared, run))
            .buffer_unordered(at_once);
        tokio::select! {
            biased;
            ended = all.try_collect() => ended,
            never = scheduler.dispatch() => match never {},
        }
    }
}

async fn run_one(shared: Shared<'_>, run: PlannedRun<'_>) -> Result<(), Fatal> {
    let mut record = Record::new(run.id());
    let caller = RunCaller::new(shared, run);
    if let Err(error) = task::run(run.cell, &caller, &mut record).await {
        let error = error.downcast::<Fatal>().map_or_else(Ok, Err)?;
        record.status = Status::Failed;
        record.error = Some(format!("{error:#}"));
    }
    shared.observer.see(Event::RunEnded { record: &record });
    shared.ledger.append(Entry::Run(record.into()))
}
