//! Plan -> schedule -> journal -> results.

mod board;
mod caller;
mod dry_run;
mod hosts;
mod judging;
mod ledger;
mod observer;
mod plan;
mod pool;
mod rounds;
mod scheduler;
mod throttle;

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;

pub use dry_run::prompts_of;
pub use judging::{OpenQuestions, judge_alone};
pub use observer::{Event, Observer};
pub use plan::Schedule;
pub use pool::Servers;

use crate::analysis::Analysis;
use crate::config::{self, Experiment};
use crate::design::Design;
use crate::model::Failure;
use crate::results::journal::{Entry, Journal};
use crate::results::judgements::{self, JudgeRecord, JudgementLog};
use crate::results::{Record, Results, Status};
use crate::scorer::patterns;
use crate::scoring::{Basis, TrialScorer, grade_runs};
use crate::{memory, task};
use caller::{RunCaller, Shared};
use judging::Judging;
use ledger::{Fatal, Ledger};
use plan::{Batch, PlannedRun};
use pool::Pool;
use rounds::Rounds;

/// Each store can be a process with a model of its own, so a host whose slots are unknown gets few.
const ASSUMED_SLOTS: usize = 4;

/// One `memtrial run`. Nothing here but the experiment changes a prompt or a seed.
pub struct Trial<'a> {
    pub experiment: &'a Experiment,
    pub folder: &'a Path,
    pub servers: Servers<'a>,
    pub judge_servers: Servers<'a>,
    pub schedule: Schedule,
}

pub struct Outcome {
    /// All that the folder holds, earlier runs included.
    pub results: Results,
    /// The runs that were asked for and have failed or not ended.
    pub runs_left: usize,
    /// The questions that the judge could not be asked.
    pub unjudged: usize,
    /// What ended the trial early.
    pub stopped_by: Option<anyhow::Error>,
    /// Keeps other processes out of the folder until the outcome is dropped.
    _journal: Journal,
}

impl Trial<'_> {
    /// Does the runs that the folder lacks, until `interrupt` ends. After an error, no run has
    /// begun and nothing has been registered, so the command can be corrected and given again.
    pub async fn run(&self, interrupt: impl Future<Output = ()>) -> Result<Outcome> {
        let resumed = Ledger::resume(self.folder, &self.experiment.design, self.servers.observer)?;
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
        let mut pools = self.inspect(&batches, resumed.as_ref()).await?;
        let judging = self.qualify_judge(design, &mut pools).await?;
        if !batches.is_empty() {
            Pool::load(&mut pools, 0).await?;
        }
        let ledger = match resumed {
            Some(ledger) => ledger.amend(design).map(|()| ledger)?,
            None => Ledger::register(self.folder, self.experiment)?,
        };
        for (condition, version) in versions {
            ledger.pin_version(condition, &version)?;
        }

        let to_do = || batches.iter().flat_map(Batch::runs);
        self.servers.observer.see(Event::Started {
            runs_done: design.planned_runs() - to_do().count(),
            to_do: to_do().map(|run| (run.id(), run.sessions())).collect(),
            is_cap: design.stopping.is_some(),
        });
        let mut rounds = Rounds::new(design, &ledger.history());
        let stopped_by = tokio::select! {
            biased;
            () = interrupt => Some(anyhow!("interrupted")),
            ended = self.run_all(&batches, &mut pools, judging.as_ref(), &ledger, &mut rounds) => ended.err(),
        };
        let runs_left = to_do()
            .map(PlannedRun::id)
            .filter(|id| rounds.is_wanted(id) && !ledger.history().is_done(id))
            .count();
        let (mut results, _journal) = ledger.into_results();
        results.judgements = match &judging {
            Some(judging) => judging.judgements().clone(),
            None => judgements::Judgements::read(&self.folder.join(judgements::FILE))?,
        };
        Ok(Outcome {
            results,
            runs_left,
            unjudged: judging.map_or(0, |judging| judging.failures()),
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
                self.servers.observer.see(Event::Warning(format!(
                    "{name} did not recall a test entry even from the store that it was saved in"
                )));
            }
            versions.push((name, found.version));
        }
        Ok(versions)
    }

    /// Checks every model on every host. Returns a pool for each batch.
    async fn inspect<'s>(
        &'s self,
        batches: &[Batch<'s>],
        resumed: Option<&Ledger>,
    ) -> Result<Vec<Pool<'s>>> {
        let earlier = resumed
            .map(|ledger| ledger.history().provenance.servers.clone())
            .unwrap_or_default();
        let mut pools = Vec::new();
        for batch in batches {
            let pool = Pool::inspect(self.servers, &batch.all_needs(), &earlier).await?;
            let mut windows = pool
                .hosts
                .iter()
                .filter_map(|host| host.server.context_length);
            windows.try_for_each(|window| batch.check_fit(window).map_err(Failure::TooLong))?;
            pools.push(pool);
        }
        Ok(pools)
    }

    /// Tests the design's judge, if it has one. Its pool becomes the last.
    async fn qualify_judge<'s>(
        &'s self,
        design: &'s Design,
        pools: &mut Vec<Pool<'s>>,
    ) -> Result<Option<Judging<'s>>> {
        let Some(judge) = &design.judge else {
            return Ok(None);
        };
        let log = JudgementLog::open(&self.folder.join(judgements::FILE), Some(design))?;
        let (judging, pool) = Judging::begin(judge, log, self.judge_servers).await?;
        let last = pools.len();
        pools.push(pool);
        let pool = Pool::load(pools, last).await?;
        judging
            .qualify(pool, design, gives_second_opinions(design))
            .await?;
        Ok(Some(judging))
    }

    async fn run_all(
        &self,
        batches: &[Batch<'_>],
        pools: &mut [Pool<'_>],
        judging: Option<&Judging<'_>>,
        ledger: &Ledger,
        rounds: &mut Rounds,
    ) -> Result<()> {
        let design = config::readable_today(&ledger.history().design)?;
        loop {
            for (index, batch) in batches.iter().enumerate() {
                if let Some(batch) = batch.only(|id| rounds.is_in_this_round(id)) {
                    self.run_batch(&batch, Pool::load(pools, index).await?, ledger)
                        .await?;
                }
            }
            if let Some(judging) = judging {
                let open = |judge: &JudgeRecord| {
                    let history = ledger.history();
                    let records = history.ended().collect_vec();
                    Ok(grade_runs(
                        &records,
                        &design,
                        Some(judge),
                        gives_second_opinions(&design),
                    )?
                    .questions)
                };
                judging
                    .settle(Pool::load(pools, batches.len()).await?, "Judging", &open)
                    .await?;
            }
            // Runs without verdicts would keep every criterion open up to the cap.
            if design.stopping.is_none() || judging.is_some_and(|judging| judging.failures() > 0) {
                return Ok(());
            }
            let mut results = ledger.history().results_without_calls();
            results.judgements = judging
                .map(|judging| judging.judgements().clone())
                .unwrap_or_default();
            let scored = TrialScorer::new(&results, self.folder).score(Basis::Registered)?;
            self.servers
                .observer
                .see(Event::RoundEnded { scored: &scored });
            let slots = pools.iter().map(Pool::open_slots).max().unwrap_or(1);
            if !rounds.advance(&Analysis::of(&scored), slots) {
                return Ok(());
            }
        }
    }

    async fn run_batch(
        &self,
        batch: &Batch<'_>,
        pool: &Pool<'_>,
        ledger: &Ledger,
    ) -> Result<(), Fatal> {
        for server in pool.hosts.iter().map(|host| &host.server) {
            if !ledger.history().provenance.servers.contains(server) {
                ledger.append(Entry::Server(server.clone()))?;
            }
        }
        // Two for each slot: one run can use its tools while another has the model.
        let slots = pool
            .hosts
            .iter()
            .map(|host| host.slots.unwrap_or(ASSUMED_SLOTS));
        let store_permits = &tokio::sync::Semaphore::new(2 * slots.sum::<usize>()).into();
        let shared = Shared {
            ledger,
            pool,
            store_permits,
        };
        let (runs, at_once) = batch.admission(self.schedule, pool.hosts.len(), pool.slots());
        let all = stream::iter(runs).map(|run| run_one(shared, run));
        pool.serve(all.buffer_unordered(at_once).try_collect())
            .await
    }
}

/// A judge that no rule needs was named in order to check the patterns.
fn gives_second_opinions(design: &Design) -> bool {
    !design.needs_judge() && design.judge.as_ref().is_some_and(|judge| !judge.continuity)
}

async fn run_one(shared: Shared<'_>, run: PlannedRun<'_>) -> Result<(), Fatal> {
    let mut record = Record::new(run.id());
    let caller = RunCaller::new(shared, run);
    if let Err(error) = task::run(run.cell, &caller, &mut record).await {
        let error = error.downcast::<Fatal>().map_or_else(Ok, Err)?;
        record.status = Status::Failed;
        record.error = Some(format!("{error:#}"));
    }
    shared
        .pool
        .observer
        .see(Event::RunEnded { record: &record });
    shared.ledger.append(Entry::Run(record.into()))
}
