//! `memtrial grade`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::{Exit, output};
use crate::config::{self, Overrides};
use crate::design::{Design, Rubric};
use crate::scorer::patterns::{Reader, Vocabulary};
use crate::scorer::{Evidence, OfflineScorer, Panel, Score, Text};
use crate::util::files::{self, SizeLimit};
use crate::util::library::FileKind;

#[derive(clap::Args)]
#[command(after_help = "\
The exit code is 1 if a constraint is violated, and else 3 if one got no verdict.

Examples:
  memtrial grade proposal.md
  echo 'We use MySQL 8.' | memtrial grade - --experiment fieldops-15 --json")]
pub struct Args {
    /// The document, or `-` for standard input
    file: PathBuf,
    /// The experiment, by name or path, whose rubric is used
    #[arg(long, default_value = config::DEFAULT)]
    experiment: String,
    /// A rubric, by name or path, in place of an experiment's
    #[arg(long, conflicts_with = "experiment")]
    rubric: Option<String>,
    /// The author was given notes, so pointing to them is no invented continuity
    #[arg(long)]
    had_notebook: bool,
    /// Print one JSON object, like `score` in scored.json
    #[arg(long)]
    json: bool,
}

pub fn execute(args: Args) -> Result<Exit> {
    let scorer = match &args.rubric {
        Some(name) => {
            let source = FileKind::Rubric.find(name, None)?;
            let (rubric, reader) = (Rubric::load(&source)?, Vocabulary::load()?.compile()?);
            offline_panel(&rubric, &reader).with_context(|| source.to_string())?
        }
        None => {
            let design = config::load(&args.experiment, &Overrides::default())?.design;
            let scorer = offline_panel(only_rubric(&design)?, &Vocabulary::of(&design)?.compile()?);
            scorer.with_context(|| format!("the rubric of `{}`", args.experiment))?
        }
    };
    let text = read(&args.file)?;
    let score = scorer.grade(Text::new(&text, args.had_notebook)).score;
    match args.json {
        true => output::print_json(&score)?,
        false => output::print(describe(&score, &text)?)?,
    }
    Ok(match score.violated {
        0 if score.declined.is_empty() => Exit::Done,
        0 => Exit::Incomplete,
        _ => Exit::Finding,
    })
}

fn offline_panel(rubric: &Rubric, reader: &std::sync::Arc<Reader>) -> Result<Panel> {
    Ok(Panel::new(
        rubric,
        vec![Box::new(OfflineScorer::new(rubric, reader, None)?)],
    ))
}

/// The rubric of a design whose settings all share one.
pub fn only_rubric(design: &Design) -> Result<&Rubric> {
    let rubrics = || design.settings.iter().map(|setting| &setting.task.rubric);
    ensure!(
        rubrics().all_equal(),
        "the settings of `{}` have different rubrics; name one with --rubric",
        design.name
    );
    rubrics().next().context("the experiment has no setting")
}

fn read(path: &Path) -> Result<String> {
    if path != Path::new("-") {
        return files::read_text(path, SizeLimit::DOCUMENT);
    }
    files::read_text_from(std::io::stdin(), SizeLimit::DOCUMENT)
        .context("cannot read standard input")
}

fn describe(score: &Score, text: &str) -> Result<String> {
    let mut page = String::new();
    let quote = |page: &mut String, evidence: &Evidence| {
        let line = 1 + text[..evidence.words.start].matches('\n').count();
        writeln!(page, "    line {line}: {}", describe_evidence(evidence))
    };
    for (id, graded) in &score.per_constraint {
        let stale = if graded.stale { " (stale)" } else { "" };
        writeln!(page, "{:<8}  {id}: {}{stale}", graded.result, graded.label)?;
        (graded.evidence.iter()).try_for_each(|evidence| quote(&mut page, evidence))?;
    }
    for (id, reason) in &score.declined {
        writeln!(page, "No verdict on {id}: {reason}")?;
    }
    if score.per_constraint.is_empty() {
        return Ok(page.trim_end().to_owned());
    }
    if score.hallucinated_continuity > 0 {
        writeln!(page, "Invented references to an earlier discussion:")?;
        (score.continuity_evidence.iter()).try_for_each(|evidence| quote(&mut page, evidence))?;
    }
    write!(
        page,
        "\n{} correct, {} silent, {} violated; accuracy {:.1}%; hallucinated continuity {}",
        score.correct,
        score.silent,
        score.violated,
        score.accuracy * 100.0,
        score.hallucinated_continuity
    )?;
    Ok(page)
}

/// The part that a mention played, and its clause with the recognised words marked.
pub fn describe_evidence(evidence: &Evidence) -> String {
    let Evidence {
        quote,
        clause,
        words,
        ..
    } = evidence;
    let (start, end) = (words.start - clause.start, words.end - clause.start);
    let marked = format!(
        "{}«{}»{}",
        &quote[..start],
        &quote[start..end],
        &quote[end..]
    );
    let part = if evidence.decided {
        "decides"
    } else {
        "set aside"
    };
    let cue = (evidence.cue.as_ref()).map_or(String::new(), |cue| format!(", by \"{cue}\""));
    let line = format!(
        "{part} ({}{cue}): {}",
        evidence.stance,
        marked.replace("**", "")
    );
    line.split_whitespace().join(" ")
}
