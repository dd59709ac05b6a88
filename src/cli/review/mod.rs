//! `memtrial review`

mod screen;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Exit, output};
use crate::results::Results;
use crate::review::{Review, Selection};
use crate::scoring::{Basis, TrialScorer};
use crate::util::words;
use screen::{Action, Prompt, Screen};

#[derive(clap::Args)]
#[command(
    after_help = "Keys: c CORRECT, s SILENT, v VIOLATED, n skip, u undo, q stop.

Examples:
  memtrial review results/main --sample 20      give the same command again to go on
  memtrial score results/main --labels results/main/labels.jsonl"
)]
pub struct Args {
    /// A results folder, a results.json, or the study's results
    path: PathBuf,
    /// The file that verdicts are added to [default: labels.jsonl beside the results]
    #[arg(long, visible_alias = "out", value_name = "FILE")]
    labels: Option<PathBuf>,
    /// Only the first N proposals of the shuffle
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Only this constraint; may be repeated
    #[arg(long = "constraint", value_name = "ID")]
    constraints: Vec<String>,
    /// Ask about this experiment's constraints [default: the one that the results name, else fieldops]
    #[arg(long, value_name = "NAME|PATH")]
    experiment: Option<String>,
}

pub fn execute(args: Args) -> Result<Exit> {
    let results = Results::read(&args.path)?;
    let mut scorer = TrialScorer::new(&results, &args.path);
    let scored = super::score::score(
        &mut scorer,
        args.experiment
            .as_deref()
            .map_or(Basis::Today, Basis::Experiment),
    )?;
    let file = args.labels.unwrap_or_else(|| match &scorer.home {
        Some(home) => home.join("labels.jsonl"),
        None => args.path.with_extension("labels.jsonl"),
    });
    ensure!(
        !file.is_dir(),
        "{} is a folder; give --labels a file",
        file.display()
    );

    let selection = Selection {
        sample: args.sample,
        constraints: &args.constraints,
    };
    let mut review = Review::open(&results, &scored.head.plan, &selection, &file)?;
    ask(&mut review)?;

    let (file, path) = (file.display(), args.path.display());
    output::note(format!(
        "{} in {file}.",
        words::count(review.labelled(), "label")
    ));
    output::note(match review.unanswered() {
        0 => format!(
            "To compare them with the scorer's verdicts:\n  memtrial audit {file} --results {path}"
        ),
        left => format!(
            "{} left; the same command goes on.",
            words::count(left, "question")
        ),
    });
    Ok(Exit::Done)
}

fn ask(review: &mut Review) -> Result<()> {
    let mut screen = Screen::open()?;
    while let Some(question) = review.question() {
        let prompt = Prompt {
            place: (question.place, review.proposals()),
            proposal: &question.record.proposal().text,
            constraint: &question.constraint.label,
        };
        match screen.ask(&prompt)? {
            Action::Answer(verdict) => review.answer(verdict)?,
            Action::Skip => review.skip(),
            Action::Undo => review.undo()?,
            Action::Stop => break,
        }
    }
    Ok(())
}
