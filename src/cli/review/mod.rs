//! `memtrial review`

mod screen;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::score::ScoringArgs;
use super::{Exit, output};
use crate::report::Report;
use crate::results::{self, Results, labels};
use crate::review::{Review, Selection};
use crate::scoring::TrialScorer;
use crate::util::words;
use screen::{Action, Prompt, Screen};

#[derive(clap::Args)]
#[command(
    after_help = "Keys: c CORRECT, s SILENT, v VIOLATED, n skip, u undo, q stop.

Disputed verdicts come first, and then the rest in random order. Stop whenever you like.

Examples:
  memtrial review results/main --author Ana     give the same command again to go on
  memtrial review results/main --export ana.csv
  memtrial review results/main --import ana.csv
  memtrial score results/main --labels results/main/labels.jsonl"
)]
pub struct Args {
    /// A results folder, a results.json, or the study's results
    path: PathBuf,
    /// The file that verdicts are added to [default: labels.jsonl beside the results]
    #[arg(long, visible_alias = "out", value_name = "FILE")]
    labels: Option<PathBuf>,
    /// The name that the labels are given under [default: your user name]
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// Write the open questions to a CSV file, to be answered in a spreadsheet from the top down
    #[arg(long, value_name = "FILE", conflicts_with = "import")]
    export: Option<PathBuf>,
    /// Add the verdicts of such a file to the labels
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// Whole proposals, and only the first N of a shuffle
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Only this constraint; may be repeated
    #[arg(long = "constraint", value_name = "ID")]
    constraints: Vec<String>,
    #[command(flatten)]
    scoring: ScoringArgs,
}

pub fn execute(args: Args) -> Result<Exit> {
    let results = Results::read(&args.path)?;
    let mut scorer = TrialScorer::new(&results, &args.path);
    let scored = args.scoring.score(&mut scorer)?;
    let file = args
        .labels
        .unwrap_or_else(|| results::beside(&args.path, labels::FILE));
    ensure!(
        !file.is_dir() && !labels::sheet::is_csv(&file),
        "{} is a folder or a spreadsheet; give --labels a .jsonl file",
        file.display()
    );

    let selection = Selection {
        sample: args.sample,
        constraints: &args.constraints,
    };
    let author = args.author.or_else(|| std::env::var("USER").ok());
    let mut review = Review::open(&results, &scored, &selection, &file, author)?;
    match (&args.export, &args.import) {
        (Some(sheet), _) => {
            let questions = words::count(review.export(sheet)?, "question");
            output::note(format!(
                "{questions} in {}. Fill in `verdict` with c, s or v, and then use --import.",
                sheet.display()
            ));
            return Ok(Exit::Done);
        }
        (_, Some(sheet)) => output::note(format!(
            "{} added.",
            words::count(review.import(sheet, &results)?, "new label")
        )),
        _ => ask(&mut review)?,
    }
    scorer.reviewed = file.clone();
    let checked = scorer.checked(scored.clone());
    Report::of(&checked)
        .after_review()
        .into_iter()
        .for_each(output::note);

    let (file, path) = (file.display(), args.path.display());
    output::note(format!(
        "{} in {file}.",
        words::count(review.labelled(), "label")
    ));
    output::note(match review.unanswered() {
        0 => format!(
            "To see each disagreement with the scorer:\n  memtrial audit {file} --results {path}"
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
            constraint: question.rule(),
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
