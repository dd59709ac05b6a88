//! `memtrial tables`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::check::CheckArgs;
use super::score::ScoringArgs;
use super::{Exit, output};
use crate::cli::choice::one_of;
use crate::report::{Format, Report, TableName};
use crate::results::verdicts::{Scored, VERDICTS_FILE};
use crate::results::{RESULTS_FILE, Results, journal};
use crate::scoring::TrialScorer;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtrial tables results/pilot
  memtrial tables results/qwen results/llama                 side by side
  memtrial tables results/pilot --table conditions --format latex")]
pub struct Args {
    /// Results folders, results.json or scored.json files, or the study's results
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_parser = one_of::<Format>(), default_value = "text", ignore_case = true)]
    format: Format,
    /// Print only this table; may be repeated
    #[arg(
        long,
        value_parser = one_of::<TableName>(),
        value_name = "NAME",
        value_delimiter = ',',
        ignore_case = true
    )]
    table: Vec<TableName>,
    #[command(flatten)]
    scoring: ScoringArgs,
    #[command(flatten)]
    check: CheckArgs,
}

pub fn execute(args: Args) -> Result<Exit> {
    let named =
        |path: &PathBuf| anyhow::Ok((path.display().to_string(), verdicts(path, &args.scoring)?));
    let sources: Vec<_> = args.paths.iter().unique().map(named).try_collect()?;
    let report = Report::side_by_side(&sources);
    output::print(report.render(args.format, &args.table)?)?;
    args.check.of_criteria(&report)
}

fn verdicts(path: &Path, scoring: &ScoringArgs) -> Result<Scored> {
    // The folder that `score --out` fills has verdicts, and no results.
    let has = |name| path.join(name).exists();
    let only_verdicts = match has(VERDICTS_FILE) && !has(RESULTS_FILE) && !has(journal::FILE) {
        true => Some(path.join(VERDICTS_FILE)),
        false => path.ends_with(VERDICTS_FILE).then(|| path.to_owned()),
    };
    if let Some(file) = only_verdicts {
        ensure!(
            !scoring.asks_to_score(),
            "{} has only verdicts; to score again, give the results",
            path.display()
        );
        return Scored::read(&file);
    }
    let results = Results::read(path)?;
    let beside = path.parent().filter(|_| path.is_file());
    scoring.verdicts(&mut TrialScorer::new(&results, path), beside)
}
