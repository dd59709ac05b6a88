//! `memtrial judge`, and the options of every command that can use a judge.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use serde_json::Value;

use super::check::CheckArgs;
use super::choice::one_of;
use super::progress::Progress;
use super::score::{self, ScoringArgs};
use super::server::{self, HostArgs};
use super::{Exit, output, run::parse_option};
use crate::config::{JudgeChoice, default_judge};
use crate::design::{Api, Design, Judge, Options};
use crate::results::judgements::{self, JudgeRecord, JudgementLog, Judgements};
use crate::results::{self, Results};
use crate::run::{OpenQuestions, judge_alone};
use crate::scoring::{TrialScorer, grade_runs};

#[derive(clap::Args)]
#[command(after_help = "\
Rules with patterns keep their verdicts, and the tables show where the judge disagrees.

Examples:
  memtrial judge results/pilot
  memtrial judge study.json --judge qwen3.6:latest
  memtrial judge plans.json --rubric rules.yaml --judge qwen3.6:latest")]
pub struct Args {
    /// A results folder, a results.json, or the study's results
    path: PathBuf,
    #[command(flatten)]
    scoring: ScoringArgs,
    #[command(flatten)]
    check: CheckArgs,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    hosts: HostArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Judge")]
pub struct JudgeArgs {
    /// The model that grades rules in plain words [default: the experiment's judge, else its first model]
    #[arg(id = "judge", long, value_name = "MODEL")]
    pub model: Option<String>,
    /// The judge's server, if it is not that of --host; may be repeated
    #[arg(id = "judge_hosts", long = "judge-host", value_name = "ADDRESS")]
    pub hosts: Vec<String>,
    /// The API of the judge's server, if it is not that of --api
    #[arg(id = "judge_api", long = "judge-api", value_name = "API", value_parser = one_of::<Api>())]
    api: Option<Api>,
    /// A model option of the judge, such as num_ctx=8192
    #[arg(id = "judge_options", long = "judge-option", value_name = "KEY=VALUE", value_parser = parse_option)]
    options: Vec<(String, Value)>,
    /// The share of its test that the judge must get right [default: 0.8]
    #[arg(long = "judge-bar", value_name = "SHARE")]
    bar: Option<f64>,
    /// Have the judge count invented references to a shared past too
    #[arg(long = "judge-continuity")]
    continuity: bool,
}

impl JudgeArgs {
    pub fn choice(&self) -> JudgeChoice {
        JudgeChoice {
            model: self.model.clone(),
            api: self.api,
            options: self.options.iter().cloned().collect(),
            bar: self.bar,
            continuity: self.continuity,
        }
    }

    /// The judge that these options make of `known`, or else of the design's first model.
    fn judge(
        &self,
        known: Option<&Judge>,
        design: Option<&Design>,
        hosts: &HostArgs,
    ) -> Result<Judge> {
        let base = match (known, design) {
            (Some(judge), _) => judge.clone(),
            (None, Some(design)) => {
                default_judge(&design.models[0], design.api, &design.settings[0].options)?
            }
            (None, None) => {
                let model = self
                    .model
                    .as_ref()
                    .context("name the model that is to judge with --judge MODEL")?;
                default_judge(model, Api::default(), &Options::default())?
            }
        };
        JudgeChoice {
            api: self.api.or(hosts.api),
            ..self.choice()
        }
        .applied_to(base)
    }

    /// The replies of the judge that `--judge` names, if it names one. They are not stored.
    pub fn ask(
        &self,
        hosts: &HostArgs,
        design: Option<&Design>,
        open: OpenQuestions,
    ) -> Result<Option<JudgeRecord>> {
        if self.model.is_none() {
            return Ok(None);
        }
        let judge = self.judge(
            design.and_then(|design| design.judge.as_ref()),
            design,
            hosts,
        )?;
        let (mut judgements, _) = self.run(&judge, JudgementLog::default(), hosts, None, open)?;
        Ok(judgements.0.pop())
    }

    fn run(
        &self,
        judge: &Judge,
        log: JudgementLog,
        hosts: &HostArgs,
        design: Option<&Design>,
        open: OpenQuestions,
    ) -> Result<(Judgements, usize)> {
        let (apis, progress) = (
            hosts.connect(judge.api, &self.hosts)?,
            Progress::new(hosts.pull),
        );
        server::block_on(async {
            tokio::select! {
                () = server::interrupt() => Err(anyhow!("interrupted")),
                ended = judge_alone(judge, log, hosts.servers(&apis, &progress), design, open) => ended,
            }
        })?
    }
}

pub fn execute(args: Args) -> Result<Exit> {
    let mut results = Results::read(&args.path)?;
    let mut scorer = TrialScorer::new(&results, &args.path);
    let design = args.scoring.design(&mut scorer)?;
    let registered = results.design.as_ref();
    let known = results.judgements.0.last().map(|record| &record.judge);
    let known = known.or(registered.and_then(|design| design.judge.as_ref()));
    let judge = args.judge.judge(known, registered, &args.hosts)?;
    output::note(format!("Judge: {}", judge.model));

    let log = JudgementLog::open(&results::beside(&args.path, judgements::FILE), registered)?;
    let records = results.results.iter().collect_vec();
    let open =
        |judge: &JudgeRecord| Ok(grade_runs(&records, &design, Some(judge), true)?.questions);
    let (judgements, failures) = args
        .judge
        .run(&judge, log, &args.hosts, Some(&design), &open)?;
    results.judgements = judgements;

    let mut scorer = TrialScorer::new(&results, &args.path);
    let scored = args.scoring.fresh(&mut scorer)?;
    let exit = score::publish(
        &results,
        &scorer,
        &scored,
        scorer.home.as_deref(),
        &args.check,
    )?;
    if failures > 0 {
        output::note(format!(
            "{failures} question(s) got no answer. Give the command again to ask them."
        ));
        return Ok(Exit::Incomplete);
    }
    Ok(exit)
}
