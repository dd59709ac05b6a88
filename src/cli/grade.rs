//! `memtrial grade`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::judge::JudgeArgs;
use super::server::HostArgs;
use super::{Exit, output};
use crate::config::{self, Overrides};
use crate::design::{Design, Rubric};
use crate::results::judgements::JudgeRecord;
use crate::scorer::patterns::Vocabulary;
use crate::scorer::{Evidence, Score, Scorers, Text};
use crate::util::files::{self, SizeLimit};
use crate::util::library::FileKind;

#[derive(clap::Args)]
#[command(after_help = "\
The exit code is 1 if a constraint is violated, and else 3 if one got no verdict.

Examples:
  memtrial grade proposal.md
  echo 'We use MySQL 8.' | memtrial grade - --experiment fieldops-15 --json
  memtrial grade plan.md --rubric rules.yaml --judge qwen3.6:latest")]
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
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    hosts: HostArgs,
}

pub fn execute(args: Args) -> Result<Exit> {
    let (rubric, vocabulary, place) = match &args.rubric {
        Some(name) => {
            let source = FileKind::Rubric.find(name, None)?;
            (
                Rubric::load(&source)?,
                Vocabulary::load()?,
                source.to_string(),
            )
        }
        None => {
            let design = config::load(&args.experiment, &Overrides::default())?.design;
            let place = format!("the rubric of `{}`", args.experiment);
            (
                only_rubric(&design)?.clone(),
                Vocabulary::of(&design)?,
                place,
            )
        }
    };
    let (reader, text) = (vocabulary.compile()?, read(&args.file)?);
    let grade = |judge: Option<&JudgeRecord>| {
        let scorers = Scorers::new(&reader, judge.map(JudgeRecord::answers))?;
        let panel = scorers.panel(&rubric).with_context(|| place.clone())?;
        anyhow::Ok(panel.grade(Text {
            is_output: true,
            ..Text::new(&text, args.had_notebook)
        }))
    };
    let judge = args.judge.ask(&args.hosts, None, &|judge| {
        Ok(grade(Some(judge))?.take_questions(true))
    })?;
    let score = grade(judge.as_ref())?.score;
    if judge.is_none() && rubric.needs_judge() {
        output::note(
            "The rubric has rules in plain words. Name a model to grade them with --judge.",
        );
    }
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
        for other in graded
            .others
            .iter()
            .filter(|other| other.result != graded.result)
        {
            writeln!(page, "    the {} says {}", other.by, other.result)?;
        }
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
