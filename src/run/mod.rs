//! Plan -> schedule -> journal -> results.

mod board;
mod caller;
mod hosts;
mod ledger;
mod observer;
mod plan;
mod rehearsal;
mod scheduler;

use std::path::Path;

use anyhow::{Result, anyhow};
use futures_util::{StreamExt, TryStreamExt, stream};

pub use observer::{Event, Observer};
pub use plan::Schedule;
pub use rehearsal::rehearse;

use crate::config::Experiment;
use crate::memory;
use crate::model::{ModelServer, Retries};
use crate::results::journal::{Entry, Journal};
use crate::results::{Record, Results, Status};
use caller::{RunCaller, Surroundings};
use hosts::Host;
use ledger::{Fatal, Ledger};
use plan::{PlannedRun, Share};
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

impl<'a> Trial<'a> {
    /// Does the runs that the folder lacks, until `interrupt` ends. After an error, no call has been
    /// made and nothing has been registered, so the command can be corrected and given again.
    pub async fn run(&self, interrupt: impl Future<Output = ()>) -> Result<Outcome> {
        let design = &self.experiment.design;
        let resumed = Ledger::resume(self.folder, design)?;
        let shares = plan::shares(design, |id| {
            resumed
                .as_ref()
                .is_some_and(|ledger| ledger.history().is_done(id))
        });
        let mut hosts = self.prepare(&shares, resumed.as_ref()).await?;
        let ledger = match resumed {
            Some(ledger) => ledger.amend(design).map(|()| ledger)?,
            None => Ledger::register(self.folder, self.experiment)?,
        };

        let to_do = || shares.iter().flat_map(Share::runs);
        self.observer.see(Event::Started {
            runs_done: design.planned_runs() - to_do().count(),
            runs_to_do: to_do().count(),
            sessions: to_do().map(PlannedRun::sessions).sum(),
        });
        let stopped_by = tokio::select! {
            biased;
            () = interrupt => Some(anyhow!("interrupted")),
            ended = self.run_shares(&shares, &mut hosts, &ledger) => ended.err(),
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

    /// Checks every model on every host, and loads the first.
    async fn prepare(
        &self,
        shares: &[Share<'a>],
        resumed: Option<&Ledger>,
    ) -> Result<Vec<Vec<Host<'a>>>> {
        let earlier = resumed
            .map(|ledger| ledger.history().provenance.servers.clone())
            .unwrap_or_default();
        let mut by_share = Vec::new();
        for share in shares {
            by_share.push(
                hosts::inspect(self.servers, share, self.parallel, &earlier, self.observer).await?,
            );
        }
        if let Some(first) = by_share.first_mut() {
            hosts::load(first, self.observer).await?;
        }
        Ok(by_share)
    }

    async fn run_shares(
        &self,
        shares: &[Share<'a>],
        hosts: &mut [Vec<Host<'a>>],
        ledger: &Ledger,
    ) -> Result<()> {
        for (index, share) in shares.iter().enumerate() {
            if index > 0 {
                // A model that stayed loaded could push the next one off the GPU.
                hosts::unload(&hosts[index - 1]).await;
                hosts::load(&mut hosts[index], self.observer).await?;
            }
            for Host { server, .. } in &hosts[index] {
                if !ledger.history().provenance.servers.contains(server) {
                    ledger.append(Entry::Server(server.clone()))?;
                }
            }
            self.run_share(share, &hosts[index], ledger).await?;
        }
        Ok(())
    }

    async fn run_share(
        &self,
        share: &Share<'a>,
        hosts: &[Host<'a>],
        ledger: &Ledger,
    ) -> Result<(), Fatal> {
        let slots: Vec<usize> = hosts.iter().map(|host| host.slots).collect();
        let scheduler = Scheduler::new(&slots, self.retries);
        let around = Surroundings {
            design: &self.experiment.design,
            ledger,
            hosts,
            scheduler: &scheduler,
            // Two for each slot: one run can use its tools while another has the model.
            heavy_turns: &tokio::sync::Semaphore::new(2 * slots.iter().sum::<usize>()).into(),
            retries: self.retries,
            observer: self.observer,
        };
        let (runs, at_once) = share.admission(self.schedule, hosts.len(), slots.iter().sum());
        let all = stream::iter(runs)
            .map(|run| run_one(around, run))
            .buffer_unordered(at_once);
        tokio::select! {
            biased;
            ended = all.try_collect() => ended,
            never = scheduler.dispatch() => match never {},
        }
    }
}

async fn run_one(around: Surroundings<'_>, run: PlannedRun<'_>) -> Result<(), Fatal> {
    let mut record = Record::new(run.id());
    let caller = RunCaller::new(around, run);
    if let Err(error) =
        memory::run_sessions(run.cell, around.design.note_via, &caller, &mut record).await
    {
        let error = error.downcast::<Fatal>().map_or_else(Ok, Err)?;
        record.status = Status::Failed;
        record.error = Some(format!("{error:#}"));
    }
    around.observer.see(Event::RunEnded { record: &record });
    around.ledger.append(Entry::Run(record.into()))
}
