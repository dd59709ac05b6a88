//! `memtrial compare`

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;

use super::choice::one_of;
use super::score::ScoringArgs;
use super::{Exit, check, output};
use crate::analysis::{Analysis, Comparison};
use crate::report::{Format, Report};
use crate::results::Results;
use crate::results::verdicts::Scored;
use crate::scorer::Author;
use crate::scoring::TrialScorer;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtrial compare results/before results/after
  memtrial compare results/before results/after --check --margin 0.05 --junit compare.xml
  memtrial compare results/both --old-model qwen3.6:latest --new-model llama4:latest")]
pub struct Args {
    /// The results to compare against
    old: PathBuf,
    /// The results to compare with them [default: the same results, for another model]
    new: Option<PathBuf>,
    /// The old side's model, where it has several
    #[arg(long, value_name = "NAME")]
    old_model: Option<String>,
    /// The new side's model, where it has several
    #[arg(long, value_name = "NAME")]
    new_model: Option<String>,
    /// Exit with 1 on a decisive fall beyond the margin, and with 3 if nothing could be compared
    #[arg(long)]
    check: bool,
    /// The fall in accuracy that is tolerated: 0.05 is five points
    #[arg(long, value_name = "SHARE", default_value = "0", value_parser = check::share)]
    margin: f64,
    /// Write what is checked as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[arg(long, value_parser = one_of::<Format>(), default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    scoring: ScoringArgs,
}

pub fn execute(args: Args) -> Result<Exit> {
    // Both sides are scored now, so that one scorer and one lexicon serve them.
    let read = |path: &Path| {
        let results = Results::read(path)?;
        let scored = args.scoring.fresh(&mut TrialScorer::new(&results, path))?;
        anyhow::Ok((results, (path.display().to_string(), scored)))
    };
    let paths = [&args.old].into_iter().chain(&args.new).unique();
    let (results, sources): (Vec<_>, Vec<_>) = paths
        .map(|path| read(path))
        .process_results(|sides| sides.unzip())?;
    let (report, last) = (Report::side_by_side(&sources), sources.len() - 1);
    check_graders(&sources[0].1, &sources[last].1)?;

    let analyses = report.analyses().collect_vec();
    let models = models(&args, analyses[0], analyses[last])?;
    let comparison = Comparison::of(analyses[0], analyses[last], &models, args.margin)
        .map_err(|reason| anyhow!("{reason}; score both by one with --experiment or --rubric"))?;
    let designs = design_changes(&results[0], &results[last], &models);
    output::print(report.render_comparison(args.format, &comparison, &designs)?)?;
    check::conclude(
        &comparison.cases(),
        args.check,
        args.junit.as_ref(),
        "fallen",
    )
}

/// A difference between two graders would pass for one between the results.
fn check_graders(old: &Scored, new: &Scored) -> Result<()> {
    let judge = |scored: &Scored| {
        let scores = scored.scored.iter().filter_map(|run| run.score.as_ref());
        let decides = scores
            .flat_map(|score| score.per_constraint.values())
            .any(|graded| graded.by == Author::Judge);
        let judge = scored
            .head
            .checking
            .as_ref()?
            .judge
            .as_ref()
            .filter(|_| decides)?;
        Some(format!(
            "{} ({:.12}, settings {:.8})",
            judge.model, judge.digest, judge.settings_hash
        ))
    };
    if let Some((old, new)) = judge(old).zip(judge(new)).filter(|(old, new)| old != new) {
        bail!(
            "the two have different judges, {old} and {new}; give both the same with `memtrial judge PATH --judge MODEL`"
        );
    }
    ensure!(
        old.head.scorer_version == new.head.scorer_version,
        "the two were registered with different scorers; leave out --as-registered"
    );
    Ok(())
}

/// The models that are named, else each side's only one, else those that both sides have.
fn models<'a>(
    args: &Args,
    old: &Analysis<'a>,
    new: &Analysis<'a>,
) -> Result<Vec<(&'a str, &'a str)>> {
    let chosen = |analysis: &Analysis<'a>, name: &Option<String>| {
        let all = analysis.models();
        let found = all
            .iter()
            .copied()
            .filter(|model| name.as_ref().is_none_or(|name| name == model))
            .collect_vec();
        ensure!(
            name.is_none() || !found.is_empty(),
            "the results have no such model, only {}",
            all.join(", ")
        );
        Ok(found)
    };
    let (before, after) = (chosen(old, &args.old_model)?, chosen(new, &args.new_model)?);
    let pairs = match (before.as_slice(), after.as_slice()) {
        ([old], [new]) => vec![(*old, *new)],
        _ => before
            .iter()
            .filter(|model| after.contains(model))
            .map(|model| (*model, *model))
            .collect(),
    };
    let is_one_side = std::ptr::eq(old, new) && pairs.iter().all(|(old, new)| old == new);
    ensure!(
        !is_one_side && (!pairs.is_empty() || before.is_empty() || after.is_empty()),
        "give two sets of results with a model in common, or name two models with --old-model and --new-model"
    );
    Ok(pairs)
}

fn design_changes(old: &Results, new: &Results, models: &[(&str, &str)]) -> Vec<String> {
    let Some((before, after)) = old.design.as_ref().zip(new.design.as_ref()) else {
        return vec!["imported results have none to compare".into()];
    };
    let facts = |results: &Results, model: &str| {
        let provenance = results.provenance.as_ref();
        let servers = provenance
            .into_iter()
            .flat_map(|p| &p.servers)
            .filter(|server| server.model == model);
        let memory_servers = provenance.into_iter().flat_map(|p| &p.memory_servers);
        [
            ("the model", model.to_owned()),
            (
                "the model's digest",
                servers
                    .clone()
                    .map(|server| format!("{:.12}", server.digest))
                    .unique()
                    .join(", "),
            ),
            (
                "the server",
                servers.map(|server| &server.version).unique().join(", "),
            ),
            (
                "the memory servers",
                memory_servers
                    .map(|(condition, version)| format!("{condition} {version}"))
                    .join(", "),
            ),
        ]
    };
    let pairs = models
        .iter()
        .flat_map(|(a, b)| facts(old, a).into_iter().zip(facts(new, b)));
    let changed = pairs
        .filter(|(a, b)| a != b)
        .map(|((what, a), (_, b))| format!("{what} changed from \"{a}\" to \"{b}\""));
    changed.chain(before.changes_in(after)).unique().collect()
}
