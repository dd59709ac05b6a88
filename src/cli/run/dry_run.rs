//! The plan of a trial, and for `--dry-run` its prompts.

use std::collections::HashMap;

use anyhow::Result;
use indexmap::IndexMap;
use itertools::Itertools;

use crate::chat::Prompt;
use crate::cli::output;
use crate::config::Experiment;
use crate::design::{Design, Setting, Step, dial_text};
use crate::run::prompts_of;
use crate::stats::resolvable_gap;
use crate::util::library::Source;
use crate::util::words::{count, list_up_to};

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
            "Plan: {}{} runs, {} each of {conditions}",
            if design.stopping.is_some() {
                "until decided, and at most "
            } else {
                ""
            },
            design.planned_runs(),
            design.runs
        ),
    ];
    lines.extend(
        design
            .judge
            .as_ref()
            .map(|judge| match judge.model == design.models[0] {
                true => format!(
                    "Judge: {}, the first model on trial; --judge names another",
                    judge.model
                ),
                false => format!("Judge: {}", judge.model),
            }),
    );
    let dials = design.dials();
    if !dials.is_empty() {
        let turned = dials
            .iter()
            .map(|(dial, values)| format!("{dial}={}", values.iter().map(dial_text).format(",")));
        let settings = count(design.settings.len(), "setting");
        lines.push(format!("Sweep: {settings} of {}", turned.format(" ")));
    }
    let left_out = design.cells().filter_map(|cell| {
        Some(format!(
            "Left out: {} {}: {}",
            cell.condition.name,
            cell.setting.name,
            cell.why_left_out()?
        ))
    });
    lines.extend(left_out.unique());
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

pub async fn print(experiment: &Experiment, cost: &super::cost::CostArgs) -> Result<()> {
    let design = &experiment.design;
    output::print(plan(experiment))?;
    output::print(power(design))?;
    cost.lines(design)
        .await?
        .into_iter()
        .try_for_each(output::print)?;
    super::consent::commands(design).try_for_each(output::print)?;
    options(design).into_iter().try_for_each(output::print)?;
    output::print(
        "\nThe prompts of one run of each cell follow. [Brackets] stand for the model's words.",
    )?;
    let mut shown = HashMap::new();
    for cell in design
        .runnable_cells()
        .filter(|cell| cell.model == design.models[0])
    {
        for (step, prompt) in prompts_of(cell).await? {
            let name = [cell.condition.name.as_str(), &cell.setting.name].join(" ");
            print_prompt(name.trim_end(), step, prompt, &mut shown)?;
        }
    }
    Ok(())
}

/// Each distinct set of options, with the first settings that have it where there are several.
fn options(design: &Design) -> Vec<String> {
    let mut users = IndexMap::<_, Vec<_>>::new();
    for setting in &design.settings {
        let options = setting.options.to_map().into_iter();
        let options = options
            .map(|(key, value)| format!("{key}={value}"))
            .join(" ");
        users.entry(options).or_default().push(&setting.name);
    }
    let line = |(options, names): (&String, &Vec<_>)| match users.len() {
        1 => format!("Options: {options}"),
        _ => format!("Options at {}: {options}", list_up_to(2, names)),
    };
    users.iter().map(line).collect()
}

/// Over several tasks the task is the unit, however many runs each has.
fn power(design: &Design) -> String {
    let (size, unit) = match design.dials().get(Setting::TASK_DIAL) {
        Some(tasks) if tasks.len() > 1 => (tasks.len(), "task"),
        _ => (design.runs as usize, "run"),
    };
    let gap = resolvable_gap(size);
    let reach = match gap {
        Some(gap) => format!("a gap of about {:.0} points or more, at best", gap * 100.0),
        None => "no gap".into(),
    };
    let advice = match gap.is_none_or(|gap| gap > 0.5) {
        true => " That is a pilot; plan on 12.",
        false => "",
    };
    format!(
        "Power: {} a condition can resolve {reach}.{advice}",
        count(size, unit)
    )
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
