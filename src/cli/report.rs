//! `memtrial report`

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::check::CheckArgs;
use super::score::ScoringArgs;
use super::{Exit, output};
use crate::report::{Report, folder};
use crate::results::Results;
use crate::scoring::TrialScorer;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtrial report results/pilot
  memtrial report study.json --out study-report")]
pub struct Args {
    /// A results folder, a results.json, or the study's results
    path: PathBuf,
    /// Write report.html and charts/ into this folder [default: the one that holds the results]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    scoring: ScoringArgs,
    #[command(flatten)]
    check: CheckArgs,
}

pub fn execute(args: Args) -> Result<Exit> {
    let results = Results::read(&args.path)?;
    let mut scorer = TrialScorer::new(&results, &args.path);
    let beside = || {
        scorer
            .home
            .clone()
            .or_else(|| Some(args.path.parent()?.to_owned()))
    };
    let out = args
        .out
        .or_else(beside)
        .context("name a folder for the report with --out")?;
    folder::check_free(&out, scorer.home.as_deref(), &scorer.origin)?;

    let scored = args.scoring.verdicts(&mut scorer, Some(&out))?;
    let report = Report::of(&scored);
    let page = report.write_page_and_charts(&out, &results)?;
    output::print(page.display().to_string())?;
    args.check.of_criteria(&report)
}
