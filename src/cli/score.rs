//! `memtrial score`, and the same steps at the end of `memtrial run`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::check::CheckArgs;
use super::{Exit, output};
use crate::design::{Design, Rubric};
use crate::report::{Format, Report, folder};
use crate::results::Results;
use crate::results::labels::Label;
use crate::results::verdicts::{Scored, ScoredRun};
use crate::scorer::judge::NOT_ASKED;
use crate::scoring::{Basis, TrialScorer};
use crate::util::library::FileKind;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtrial score results/pilot                        print the tables under today's rubric
  memtrial score results/pilot --out results/pilot    and replace the folder's verdicts and tables
  memtrial score results/pilot --as-registered --check")]
pub struct Args {
    /// A results folder, a results.json, or the study's results
    path: PathBuf,
    /// Write scored.json and the tables into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Labels, as `review` writes them, that override the scorer's verdicts
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,
    /// Drop the labels that were applied before, and go back to the scorer's verdicts
    #[arg(long, conflicts_with = "labels")]
    no_labels: bool,
    #[command(flatten)]
    scoring: ScoringArgs,
    #[command(flatten)]
    check: CheckArgs,
}

/// The options of every command that may have to score.
#[derive(clap::Args)]
pub struct ScoringArgs {
    /// Score with this experiment's rubric and matrix [default: the one that the results name, else fieldops]
    #[arg(long, value_name = "NAME|PATH")]
    experiment: Option<String>,
    /// Score with this rubric, by name or path, in place of the experiment's
    #[arg(long, value_name = "NAME|PATH")]
    rubric: Option<String>,
    /// Score with the files that were stored before the first call
    #[arg(long, conflicts_with_all = ["experiment", "rubric"])]
    as_registered: bool,
}

impl ScoringArgs {
    fn basis(&self, scorer: &mut TrialScorer) -> Result<Basis<'_>> {
        let load = |name: &str| Rubric::load(&FileKind::Rubric.find(name, None)?);
        scorer.rubric = self.rubric.as_deref().map(load).transpose()?;
        Ok(match &self.experiment {
            Some(reference) => Basis::Experiment(reference),
            None if self.as_registered => Basis::Registered,
            None => Basis::Today,
        })
    }

    pub fn score(&self, scorer: &mut TrialScorer) -> Result<Scored> {
        let basis = self.basis(scorer)?;
        score(scorer, basis)
    }

    /// The design that these options score by.
    pub fn design(&self, scorer: &mut TrialScorer) -> Result<Design> {
        let basis = self.basis(scorer)?;
        scorer.design(basis)
    }

    pub fn asks_to_score(&self) -> bool {
        self.experiment.is_some() || self.rubric.is_some() || self.as_registered
    }

    /// The stored verdicts, unless there are none or the options ask for a scoring.
    pub fn verdicts(&self, scorer: &mut TrialScorer, stored_in: Option<&Path>) -> Result<Scored> {
        let stored = (!self.asks_to_score()).then(|| scorer.stored(stored_in));
        if let Some(stored) = stored.flatten() {
            return Ok(checked(scorer, stored));
        }
        let labels = scorer.labels(stored_in, None)?;
        self.score_with(scorer, labels)
    }

    /// Today's verdicts, with the labels that were applied before.
    pub fn fresh(&self, scorer: &mut TrialScorer) -> Result<Scored> {
        let labels = scorer.labels(None, None)?;
        self.score_with(scorer, labels)
    }

    /// Labels come after registration, so `--as-registered` keeps them without applying them.
    fn score_with(&self, scorer: &mut TrialScorer, labels: Vec<Label>) -> Result<Scored> {
        let mut scored = self.score(scorer)?;
        if self.as_registered && labels.iter().all(|label| label.file.is_none()) {
            scored.head.labels = labels;
            return Ok(checked(scorer, scored));
        }
        let scored = scorer.labelled(scored, &labels)?;
        Ok(checked(scorer, scored))
    }
}

/// Scores, and passes on what the scorer has to say.
pub fn score(scorer: &mut TrialScorer, scoring: Basis) -> Result<Scored> {
    let scored = scorer.score(scoring);
    scorer.notices.drain(..).for_each(output::warn);
    scored
}

fn checked(scorer: &mut TrialScorer, scored: Scored) -> Scored {
    scorer.notices.clear();
    let scored = scorer.checked(scored);
    scorer.notices.drain(..).for_each(output::warn);
    scored
}

pub fn execute(args: Args) -> Result<Exit> {
    let results = Results::read(&args.path)?;
    let mut scorer = TrialScorer::new(&results, &args.path);
    if let Some(out) = &args.out {
        folder::check_free(out, scorer.home.as_deref(), &scorer.origin)?;
    }
    let labels = match args.no_labels {
        true => Vec::new(),
        false => scorer.labels(args.out.as_deref(), args.labels.as_deref())?,
    };
    let scored = args.scoring.score_with(&mut scorer, labels)?;
    publish(&results, &scorer, &scored, args.out.as_deref(), &args.check)
}

/// Prints the tables, and replaces the files in `out`.
pub fn publish(
    results: &Results,
    scorer: &TrialScorer,
    scored: &Scored,
    out: Option<&Path>,
    check: &CheckArgs,
) -> Result<Exit> {
    let report = Report::of(scored);
    if let Some(out) = &out {
        // A page that is there already must not go on showing the old verdicts.
        let page = out.join(folder::PAGE).exists().then_some(results);
        write(scorer, scored, &report, out, page)?;
    }
    output::print(report.render(Format::Text, &[])?)?;
    let exit = check.of_criteria(&report)?;
    if let Some(out) = &out {
        output::note(format!("\nVerdicts and tables are in {}", out.display()));
    }
    Ok(if lacks_judge(scored) {
        Exit::Incomplete
    } else {
        exit
    })
}

/// Whether verdicts are waiting for a judge. If so, the user is told.
fn lacks_judge(scored: &Scored) -> bool {
    let mut reasons = scored
        .scored
        .iter()
        .filter_map(ScoredRun::verdicts)
        .flat_map(|score| score.declined.values());
    let is_lacking = reasons.any(|reason| reason == NOT_ASKED);
    if is_lacking {
        output::note(
            "Rules in plain words lack verdicts. Give `memtrial judge` these results and this rubric.",
        );
    }
    is_lacking
}

/// Scores a run's results under today's design, writes every output file and prints the tables.
pub fn conclude(results: &Results, today: &Design, out: &Path, check: &CheckArgs) -> Result<Exit> {
    let mut scorer = TrialScorer::new(results, out);
    let scored = score(&mut scorer, Basis::Design(today))?;
    let scored = scorer.labelled(scored, &scorer.labels(None, None)?)?;
    let scored = checked(&mut scorer, scored);
    let report = Report::of(&scored);
    write(&scorer, &scored, &report, out, Some(results))?;
    output::note("");
    output::print(report.render(Format::Text, &[])?)?;
    let exit = check.of_criteria(&report);
    output::note(format!("\nReport: {}", out.join(folder::PAGE).display()));
    exit.map(|exit| {
        if lacks_judge(&scored) {
            Exit::Incomplete
        } else {
            exit
        }
    })
}

fn write(
    scorer: &TrialScorer,
    scored: &Scored,
    report: &Report,
    out: &Path,
    page: Option<&Results>,
) -> Result<()> {
    let (verdicts, tables) = rayon::join(|| scorer.save(scored, out), || report.write_tables(out));
    verdicts.and(tables)?;
    page.map_or(Ok(()), |results| {
        report.write_page_and_charts(out, results).map(drop)
    })
}
