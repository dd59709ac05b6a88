//! The plan of a trial, and for `--dry-run` its prompts.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;

use crate::analysis::resolvable_gap;
use crate::chat::Prompt;
use crate::cli::output;
use crate::design::{Design, Step};
use crate::experiment::Experiment;
use crate::library::Source;
use crate::run::rehearse;

/// A message longer than this is printed once, and referred to after that.
const REPEATED_BYTES: usize = 2000;

pub fn plan(experiment: &Experiment) -> String {
    let design = &experiment.design;
    let conditions = design
        .conditions
        .iter()
        .map(|condition| &condition.name)
        .join(", ");
    let mut lines = vec![
        format!(
            "Experiment: {} on {}",
            design.name,
            design.models.join(", ")
        ),
        format!(
            "Plan: {} runs, {} each of {conditions}",
            design.planned_runs(),
            design.runs
        ),
    ];
    if design.settings.len() > 1 {
        lines.push(format!(
            "Settings: {}",
            design
                .settings
                .iter()
                .map(|setting| &setting.name)
                .join("; ")
        ));
    }
    let obstacles = design.cells().filter_map(|cell| {
        Some(format!(
            "Left out: {} {}: {}",
            cell.condition.name,
            cell.setting.name,
            cell.obstacle()?
        ))
    });
    lines.extend(obstacles.unique());
    let on_disk = experiment
        .sources
        .iter()
        .filter(|source| matches!(source, Source::Disk(_)))
        .collect_vec();
    lines.push(match (on_disk.len(), experiment.sources.len()) {
        (0, _) => "Files: all built in".to_owned(),
        (some, all) if some == all => format!(
            "Files: {} and the others on disk; none built in",
            on_disk[0]
        ),
        _ => format!(
            "Files: {}; the others are built in",
            on_disk.iter().join(", ")
        ),
    });
    lines.push(format!("Design hash: {}", design.hash()));
    lines.join("\n")
}

pub async fn print(experiment: &Experiment) -> Result<()> {
    let design = &experiment.design;
    output::print(plan(experiment))?;
    output::print(power(design))?;
    super::consent::commands(design).try_for_each(output::print)?;
    for setting in &design.settings {
        let options = setting
            .options
            .to_map()
            .into_iter()
            .map(|(key, value)| format!("{key}={value}"))
            .join(" ");
        output::print(format!(
            "{}: {options}",
            format!("Options {}", setting.name).trim_end()
        ))?;
    }
    output::print(
        "\nThe prompts of one run of each cell follow. [Brackets] stand for the model's words.",
    )?;
    let mut shown = HashMap::new();
    for cell in design
        .runnable_cells()
        .filter(|cell| cell.model == design.models[0])
    {
        for (step, prompt) in rehearse(cell, design.note_via).await? {
            let name = [cell.condition.name.as_str(), &cell.setting.name].join(" ");
            print_prompt(name.trim_end(), step, prompt, &mut shown)?;
        }
    }
    Ok(())
}

fn power(design: &Design) -> String {
    let runs = design.runs;
    match resolvable_gap(runs as usize) {
        Some(gap) => format!(
            "Power: {runs} runs a condition can resolve a gap of about {:.0} points or more, at best.{}",
            gap * 100.0,
            if gap > 0.5 {
                " That is a pilot; plan on 12."
            } else {
                ""
            }
        ),
        None => format!(
            "Power: {runs} run(s) a condition can resolve no gap. That is a pilot; plan on 12."
        ),
    }
}

fn print_prompt(
    cell: &str,
    step: Step,
    prompt: Prompt,
    shown: &mut HashMap<String, String>,
) -> Result<()> {
    let title = format!("{cell}, session {}, call {}", step.session, step.turn + 1);
    output::print(format!("\n===== {title} ====="))?;
    for tool in &prompt.tools {
        output::print(format!("--- tool ---\n{}", serde_json::to_string(tool)?))?;
    }
    if let Some(schema) = &prompt.format {
        output::print(format!("--- schema of the reply ---\n{schema}"))?;
    }
    for message in prompt.messages {
        output::print(format!("--- {} ---", message.role))?;
        match shown.get(&message.content) {
            Some(earlier) => output::print(format!("(as in {earlier})"))?,
            None => output::print(&message.content)?,
        }
        if message.content.len() > REPEATED_BYTES {
            shown
                .entry(message.content)
                .or_insert_with(|| title.clone());
        }
    }
    Ok(())
}
