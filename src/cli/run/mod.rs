//! `memtrial run`

mod consent;
mod cost;
mod dry_run;
mod summary;

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;

use super::check::{self, CheckArgs};
use super::judge::JudgeArgs;
use super::progress::Progress;
use super::server::{self, HostArgs};
use super::{Exit, output};
use crate::cli::choice::one_of;
use crate::config::{self, Experiment, Overrides};
use crate::design::{NoteVia, Stopping};
use crate::run::{Outcome, Schedule, Trial};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtrial run --runs 1                       a pilot of fieldops
  memtrial run --runs 12 --out results/main   give the same command again to resume
  memtrial run --runs 100 --until-decided     stop as soon as the criteria have closed
  memtrial run budget-sweep --dial task=1,2   a sweep, scaled down
  memtrial run my-experiment --host gpu-a --host gpu-b")]
pub struct Args {
    /// An experiment's name or path
    #[arg(default_value = config::DEFAULT)]
    experiment: String,
    /// The model; repeat it to compare several
    #[arg(long = "model", value_name = "NAME")]
    models: Vec<String>,
    /// Run only these of the experiment's conditions; naming only others adds them
    #[arg(long = "condition", value_name = "NAME")]
    conditions: Vec<String>,
    /// Runs of each condition
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU32>,
    /// The seed that every call's seed derives from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A model option, such as num_ctx=8192
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = parse_option)]
    options: Vec<(String, Value)>,
    /// A dial of the sweep and its values, such as budget=600,1200; it replaces the experiment's
    #[arg(long = "dial", value_name = "KEY=V1,V2", value_parser = parse_dial)]
    dials: Vec<(String, Vec<Value>)>,
    /// How the model hands in its note
    #[arg(long, value_name = "HOW", value_parser = one_of::<NoteVia>())]
    note_via: Option<NoteVia>,
    /// The results folder [default: results/<experiment>-<time>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Show the plan, the design's hash and the prompts, without a server
    #[arg(long)]
    dry_run: bool,
    /// Stop each condition once no open criterion needs it; --runs is then the cap
    #[arg(long)]
    until_decided: bool,
    /// A criterion that lies this near its threshold closes too: 0.1 is ten points
    #[arg(long, value_name = "SHARE", default_value = "0.1", value_parser = check::share, requires = "until_decided")]
    resolution: f64,
    #[command(flatten)]
    check: CheckArgs,
    /// Start the programs that conditions name, without asking
    #[arg(long)]
    allow_commands: bool,
    /// The order of the calls, which changes no prompt and no seed
    #[arg(long, value_parser = one_of::<Schedule>(), default_value = "grouped")]
    schedule: Schedule,
    #[command(flatten)]
    cost: cost::CostArgs,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    hosts: HostArgs,
}

pub(super) fn parse_option(text: &str) -> Result<(String, Value)> {
    let (key, value) = text.split_once('=').context("write it as KEY=VALUE")?;
    Ok((key.trim().to_owned(), serde_yaml::from_str(value)?))
}

fn parse_dial(text: &str) -> Result<(String, Vec<Value>)> {
    let (key, values) = text.split_once('=').context("write it as KEY=V1,V2")?;
    let values = values.split(',').filter(|value| !value.trim().is_empty());
    Ok((
        key.trim().to_owned(),
        values.map(serde_yaml::from_str).try_collect()?,
    ))
}

pub fn execute(args: Args) -> Result<Exit> {
    let overrides = Overrides {
        models: args.models.clone(),
        conditions: args.conditions.clone(),
        runs: args.runs,
        seed: args.seed,
        api: args.hosts.api,
        note_via: args.note_via,
        options: args.options.clone(),
        dials: args.dials.clone(),
        judge: args.judge.choice(),
        stopping: args.until_decided.then_some(Stopping {
            resolution: args.resolution,
        }),
    };
    let experiment = config::load(&args.experiment, &overrides)?;
    experiment.validate()?;
    if args.dry_run {
        server::block_on(dry_run::print(&experiment, &args.cost))??;
        return Ok(Exit::Done);
    }
    consent::obtain(&experiment.design, args.allow_commands)?;
    let folder = args
        .out
        .clone()
        .unwrap_or_else(|| new_folder(&experiment.design.name));
    output::note(dry_run::plan(&experiment));
    output::note(format!("Results: {}\n", folder.display()));

    let outcome = run(&args, &experiment, &folder)?;
    let published = publish(&args, &experiment, &outcome, &folder);
    if let Some(cause) = &outcome.stopped_by {
        output::note(format!("stopped: {cause:#}"));
    }
    let unfinished = match (outcome.runs_left, outcome.unjudged, &outcome.stopped_by) {
        (0, 0, None) => return published,
        (0, ..) => "The judge did not finish".to_owned(),
        (runs, ..) => format!("{runs} run(s) failed or did not finish"),
    };
    if let Err(error) = published {
        output::warn(format!("{error:#}"));
    }
    output::note(format!(
        "{unfinished}. Finished calls are kept. To resume:\n  {}",
        resume_command(&args, &folder)
    ));
    Ok(Exit::Incomplete)
}

fn run(args: &Args, experiment: &Experiment, folder: &Path) -> Result<Outcome> {
    let (design, progress) = (&experiment.design, Progress::new(args.hosts.pull));
    let apis = args.hosts.connect(design.api, &[])?;
    let judge_apis = design
        .judge
        .as_ref()
        .map(|judge| args.hosts.connect(judge.api, &args.judge.hosts));
    let judge_apis = judge_apis.transpose()?.unwrap_or_default();
    let trial = Trial {
        experiment,
        folder,
        servers: args.hosts.servers(&apis, &progress),
        judge_servers: args.hosts.servers(&judge_apis, &progress),
        schedule: args.schedule,
    };
    server::block_on(trial.run(server::interrupt()))?
}

fn publish(args: &Args, experiment: &Experiment, outcome: &Outcome, folder: &Path) -> Result<Exit> {
    outcome.results.write(folder)?;
    output::note(summary::of(&outcome.results));
    super::score::conclude(&outcome.results, &experiment.design, folder, &args.check)
}

/// Milliseconds tell apart the trials that a script starts together.
fn new_folder(experiment: &str) -> PathBuf {
    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3fZ");
    format!("results/{experiment}-{time}").into()
}

fn resume_command(args: &Args, folder: &Path) -> String {
    let mut words = std::env::args_os()
        .map(|word| word.to_string_lossy().into_owned())
        .collect_vec();
    if args.out.is_none() {
        words.extend(["--out".to_owned(), folder.display().to_string()]);
    }
    shlex::try_join(words.iter().map(String::as_str)).expect("arguments hold no NUL")
}
