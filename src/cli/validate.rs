//! `memtrial validate`

use anyhow::{Result, ensure};

use super::{Exit, output};
use crate::config::{self, Experiment, Overrides};
use crate::design::Rubric;
use crate::scorer::patterns::Vocabulary;
use crate::util::library::{FileKind, Source};
use crate::util::words;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  memtrial validate my-experiment\n  memtrial validate rules.yaml"
)]
pub struct Args {
    /// An experiment or a rubric, by name or path
    #[arg(default_value = config::DEFAULT)]
    experiment: String,
}

pub fn execute(args: Args) -> Result<Exit> {
    if let Some(source) = lone_rubric(&args.experiment) {
        let (rubric, place) = (Rubric::load(&source)?, source.to_string());
        let problems = config::rubric_problems(&rubric, &Vocabulary::load()?.compile()?, &place)?;
        ensure!(problems.is_empty(), "{}", problems.join("\n"));
        output::print(format!(
            "{place} is valid: {}.{}",
            words::count(rubric.rules.len(), "rule"),
            judged(&rubric)
        ))?;
        return Ok(Exit::Done);
    }
    let experiment = config::load(&args.experiment, &Overrides::default())?;
    experiment.validate()?;
    for doubt in experiment.oracle_doubts()? {
        output::warn(doubt);
    }
    output::print(describe(&experiment))?;
    Ok(Exit::Done)
}

/// A file with rules, or a rubric's name that no experiment has.
fn lone_rubric(reference: &str) -> Option<Source> {
    let has_rules = |source: &Source| {
        source
            .read_yaml::<serde_json::Value>()
            .is_ok_and(|file| file.get("rules").is_some())
    };
    let found = FileKind::Experiment
        .find(reference, None)
        .or_else(|_| FileKind::Rubric.find(reference, None));
    found.ok().filter(has_rules)
}

fn judged(rubric: &Rubric) -> String {
    match rubric
        .rules
        .iter()
        .filter(|rule| !rule.has_patterns())
        .count()
    {
        0 => String::new(),
        rules => format!(
            "\nA judge grades {} in plain words, and is tested on their examples first.",
            words::count(rules, "rule")
        ),
    }
}

fn describe(experiment: &Experiment) -> String {
    let design = &experiment.design;
    let mut text = format!(
        "{} is valid: {}, {} conditions, {} criteria",
        design.name,
        design.settings[0].task.outline(),
        design.conditions.len(),
        design.matrix.criteria.len(),
    );
    if design.settings.len() > 1 {
        text += &format!(", in the first of {} settings", design.settings.len());
    }
    let rubric = &design.settings[0].task.rubric;
    if rubric.needs_judge() {
        return text + &judged(rubric) + " Read the prompts yourself for hints at those rules.";
    }
    text + "\nEvery example of the rubric gets its verdict, and no prompt gives a constraint away."
}
