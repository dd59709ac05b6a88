//! `memtrial audit`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::grade::{describe_evidence, only_rubric};
use super::judge::JudgeArgs;
use super::server::HostArgs;
use super::{Exit, output};
use crate::config::{self, Overrides};
use crate::design::{Rubric, Verdict};
use crate::results::Results;
use crate::results::judgements::JudgeRecord;
use crate::results::labels::{Agreement, Label};
use crate::scorer::Scorers;
use crate::scorer::judge::NOT_ASKED;
use crate::scorer::patterns::Vocabulary;
use crate::scoring::{self, Audit};
use crate::util::library::FileKind;

#[derive(clap::Args)]
#[command(after_help = "\
Each line of LABELS is a JSON object with `constraint`, `accept` (a list of verdicts), and either
`text` or `condition` and `run`.

Examples:
  memtrial audit passages.jsonl
  memtrial audit labels.jsonl --results results/example
  memtrial audit labels.jsonl --rubric rules.yaml --judge qwen3.6:latest   measure a judge")]
pub struct Args {
    /// A file of labels, one JSON object a line
    labels: PathBuf,
    /// The results folder or results.json that the labels point at
    #[arg(long, value_name = "PATH")]
    results: Option<PathBuf>,
    /// The experiment whose rubric is used [default: that of the results, else the smallest known
    /// rubric with every labelled id]
    #[arg(long)]
    experiment: Option<String>,
    /// A rubric, by name or path, in place of an experiment's
    #[arg(long, conflicts_with = "experiment")]
    rubric: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    hosts: HostArgs,
}

pub fn execute(args: Args) -> Result<Exit> {
    let file = args.labels.display();
    let labels = Label::read_all(&args.labels)?;
    ensure!(!labels.is_empty(), "{file} holds no labels");
    let results = args.results.as_deref().map(Results::read).transpose()?;
    ensure!(
        results.is_some() || labels.iter().all(|label| label.text.is_some()),
        "the labels in {file} point at runs; give their results with --results PATH"
    );
    let (registered, records, judgements) =
        results.map_or(Default::default(), |r| (r.design, r.results, r.judgements));
    let design = match (&args.experiment, &args.rubric) {
        (Some(name), _) => Some(config::load(name, &Overrides::default())?.design),
        (None, Some(_)) => None,
        (None, None) => registered
            .as_ref()
            .map(config::readable_today)
            .transpose()?,
    };
    let (reader, rubric) = match &design {
        Some(design) => {
            output::note(format!("Grading with the rubric of `{}`.", design.name));
            (Vocabulary::of(design)?.compile()?, Rubric::default())
        }
        None => (
            Vocabulary::load()?.compile()?,
            find_rubric(args.rubric, &labels)?,
        ),
    };
    let rubric_of = |setting: &str| match &design {
        Some(design) => (design.setting(setting))
            .map_or_else(|| only_rubric(design), |setting| Ok(&setting.task.rubric)),
        None => Ok(&rubric),
    };
    let compare = |judge: Option<&JudgeRecord>| {
        let scorers = Scorers::new(&reader, judge.map(JudgeRecord::answers))?;
        let of_judge = args.judge.model.is_some();
        scoring::audit(&labels, &records, &rubric_of, &scorers, of_judge)
            .with_context(|| file.to_string())
    };
    let judge = args.judge.ask(&args.hosts, design.as_ref(), &|judge| {
        Ok(compare(Some(judge))?.1)
    })?;
    if let Some(JudgeRecord {
        calls,
        output_tokens,
        ..
    }) = &judge
    {
        output::note(format!(
            "The judge wrote {output_tokens} tokens in {calls} calls."
        ));
    }
    let (audit, _) = compare(judge.as_ref().or(judgements.qualified(None)))?;
    match args.json {
        true => output::print_json(&audit)?,
        false => output::print(describe(&audit)?)?,
    }
    let Some(first) = audit.missing.first() else {
        return Ok(Exit::Done);
    };
    let missing = audit.missing.len();
    output::note(format!(
        "{missing} label(s) got no verdict, and are in no figure. The first: {first}"
    ));
    if audit
        .missing
        .iter()
        .any(|reason| reason.ends_with(NOT_ASKED))
    {
        output::note("Name a model to grade rules in plain words with --judge.");
        return Ok(Exit::Incomplete);
    }
    Ok(Exit::Done)
}

/// The named rubric, else the smallest that has every labelled id.
fn find_rubric(name: Option<String>, labels: &[Label]) -> Result<Rubric> {
    let load = |name: &str| Rubric::load(&FileKind::Rubric.find(name, None)?);
    if let Some(name) = name {
        return load(&name);
    }
    let ids = || labels.iter().map(|label| &label.constraint).unique();
    let known = FileKind::Rubric.names().into_iter();
    let known: Vec<_> = known
        .map(|name| load(&name).map(|rubric| (name, rubric)))
        .try_collect()?;
    let fitting = known
        .into_iter()
        .filter(|(_, rubric)| ids().all(|id| rubric.rules.iter().any(|rule| &rule.id == id)));
    let (name, rubric) = fitting.min_by_key(|(_, rubric)| rubric.rules.len()).with_context(|| {
        format!(
            "no known rubric has all of the labelled ids ({}); name one with --experiment or --rubric",
            crate::util::words::list_up_to(20, &ids().collect_vec())
        )
    })?;
    output::note(format!("Grading with the rubric `{name}`."));
    Ok(rubric)
}

fn describe(audit: &Audit) -> Result<String> {
    let mut page = describe_agreement(&audit.agreement)?;
    for found in &audit.disagreements {
        let label = &found.label;
        let kind = label
            .kind
            .as_ref()
            .map_or(String::new(), |kind| format!(" ({kind})"));
        let accept = label.accept.iter().join(" or ");
        let (name, id, result) = (label.name(), &label.constraint, found.result);
        write!(
            page,
            "\n\n{name}{kind}, {id}: labelled {accept}, scored {result}"
        )?;
        if let Some(text) = label.text.as_ref().or(label.quote.as_ref()) {
            write!(page, "\n    | {}", text.lines().join("\n    | "))?;
        }
        for evidence in &found.evidence {
            write!(page, "\n    {}", describe_evidence(evidence))?;
        }
    }
    Ok(page)
}

pub fn describe_agreement(found: &Agreement) -> Result<String> {
    let percent = |share: Option<f64>| share.map_or("-".into(), |s| format!("{:.1}%", s * 100.0));
    let mut page = String::new();
    let Agreement { agreed, labels, .. } = found;
    writeln!(
        page,
        "Agreement: {agreed} of {labels} ({})",
        percent(found.agreement)
    )?;
    let kappa = found.kappa.map(|kappa| format!("{kappa:.3}"));
    let kappa = kappa.unwrap_or("undefined, as only one verdict occurs".into());
    writeln!(page, "Cohen's kappa: {kappa}")?;
    let baseline = percent(found.commonest_agreement);
    writeln!(
        page,
        "Always giving the commonest verdict, {}: {baseline}",
        found.commonest
    )?;
    writeln!(
        page,
        "Labels that accept more than one verdict: {}\n",
        found.lenient_labels
    )?;
    let row = |title: &str, cells: [String; 3], precision: &str, recall: &str| {
        let cells = cells.iter().map(|cell| format!("{cell:>10}")).join("");
        format!("{title:<17}{cells}{precision:>11}{recall:>8}")
    };
    page += &row(
        "labelled \\ scored",
        Verdict::ALL.map(|v| v.to_string()),
        "precision",
        "recall",
    );
    for (label, own) in &found.per_verdict {
        let counts = Verdict::ALL.map(|given| found.confusion[label][&given].to_string());
        let line = row(
            label.as_str(),
            counts,
            &percent(own.precision),
            &percent(own.recall),
        );
        write!(page, "\n{line}")?;
    }
    Ok(page)
}
