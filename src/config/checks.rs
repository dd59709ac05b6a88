//! Mistakes that only show once the files are read together.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::Experiment;
use super::loader::YamlText;
use crate::design::{
    Carries, Design, Matrix, NoteVia, Rubric, Scale, Setting, Task, Verdict, Wording,
};
use crate::scorer::patterns::{PatternScorer, Reader, Vocabulary};
use crate::scorer::quality::{QualityScorer, QualitySettings};
use crate::util::words::list_up_to;

const MAX_PLANNED_RUNS: usize = 1_000_000;

pub(super) fn check_design(design: &Design, yaml: &YamlText) -> Result<()> {
    check_name(&design.name).with_context(|| yaml.place("name:"))?;
    ensure!(
        !design.models.is_empty() && design.models.iter().all(|model| !model.trim().is_empty()),
        "{}: name a model",
        yaml.place("model:")
    );
    if let Some(name) = design
        .conditions
        .iter()
        .map(|c| &c.name)
        .duplicates()
        .next()
    {
        bail!(
            "{}: two conditions are named {name}",
            yaml.place("conditions:")
        );
    }
    for cell in design.cells() {
        let name = &cell.condition.name;
        check_name(name).with_context(|| yaml.place("conditions:"))?;
        ensure!(
            cell.condition.carries() != Carries::OracleNote
                || !cell.setting.task.oracle_notes.is_empty(),
            "{}: {name} needs the ideal note; add `oracle_note` with its file",
            yaml.place(name)
        );
        ensure!(
            cell.condition.kind.profile().program.is_none() || design.note_via == NoteVia::Tool,
            "{name} is an MCP server, which only a model with tools can use; leave it out, or pass --note-via tool"
        );
    }
    if design.stopping.is_some() {
        ensure!(
            design.matrix.criteria.iter().any(|criterion| {
                criterion.metric.scale() == Scale::Share
                    && criterion
                        .conditions()
                        .all(|name| design.condition(name).is_some())
            }),
            "--until-decided needs a criterion on a share, such as accuracy, whose conditions are all run"
        );
        ensure!(
            design
                .dials()
                .get(Setting::TASK_DIAL)
                .is_none_or(|tasks| tasks.len() == 1),
            "--until-decided decides on runs, and this sweep pools tasks; choose one with --dial task=N"
        );
    }
    let planned = design.planned_runs();
    ensure!(
        planned <= MAX_PLANNED_RUNS,
        "the plan has {planned} runs, and the limit is {MAX_PLANNED_RUNS}; lower `runs` or --runs"
    );
    Ok(())
}

/// Names become parts of paths.
fn check_name(name: &str) -> Result<()> {
    let plain = !name.contains(|c: char| c.is_control() || matches!(c, '/' | '\\'));
    ensure!(
        plain && !name.trim_matches([' ', '.']).is_empty(),
        "{name:?} cannot be a name; use words without slashes"
    );
    Ok(())
}

pub(super) fn check_matrix(matrix: &Matrix, yaml: &YamlText, known: &[String]) -> Result<()> {
    for (criterion, conditions) in matrix.named_conditions() {
        if let Some(name) = conditions
            .into_iter()
            .find(|name| !known.iter().any(|k| k == name))
        {
            bail!(
                "{}: criterion `{criterion}` names the unknown condition `{name}`; use one of: {}",
                yaml.place(name),
                known.join(", ")
            );
        }
    }
    Ok(())
}

pub(super) fn check_criteria_settings(
    matrix: &Matrix,
    yaml: &YamlText,
    known: &[String],
) -> Result<()> {
    for criterion in &matrix.criteria {
        if let Some(name) = criterion.settings.iter().find(|name| !known.contains(name)) {
            let advice = match known {
                [] => "the experiment has no sweep".to_owned(),
                known => format!("the sweep has {}", list_up_to(8, known)),
            };
            bail!(
                "{}: criterion `{}` names the unknown setting `{name}`; {advice}",
                yaml.place(name),
                criterion.id
            );
        }
    }
    Ok(())
}

/// Compiles a rubric's patterns, and lists the examples that they get wrong.
pub fn rubric_problems(rubric: &Rubric, reader: &Arc<Reader>, place: &str) -> Result<Vec<String>> {
    let scorer = PatternScorer::new(&rubric.with_patterns(), reader).context(place.to_owned())?;
    let failures = scorer.failed_examples().into_iter();
    let mut problems = failures
        .map(|failure| format!("{place}: {failure}"))
        .collect_vec();
    if !problems.is_empty() {
        problems.push(
            "To see how an example is read, pipe it into `memtrial grade - --rubric FILE`.".into(),
        );
    }
    Ok(problems)
}

/// The rubric with a pattern for each rule in plain words, so that a prompt that quotes the rule or
/// holds one of its `giveaways` is found.
fn findable(rubric: &Rubric) -> Rubric {
    let mut rubric = rubric.clone();
    for rule in rubric.rules.iter_mut().filter(|rule| !rule.has_patterns()) {
        let quoted = regex::escape(rule.in_words().trim_end_matches('.'));
        rule.correct.push(Wording {
            regex: Some(quoted),
            ..Wording::default()
        });
    }
    rubric
}

impl Experiment {
    /// Compiles every rubric, runs its examples, and looks for prompts that give a constraint away.
    /// The error lists all that is wrong.
    pub fn validate(&self) -> Result<()> {
        let reader = Vocabulary::of(&self.design)?.compile()?;
        QualityScorer::new(&QualitySettings::of(&self.design)?, &reader)?;
        let mut problems = Vec::new();
        for task in self.tasks() {
            let place = self.rubric_place();
            problems.extend(rubric_problems(&task.rubric, &reader, &place)?);
            let scorer = PatternScorer::new(&findable(&task.rubric), &reader).context(place)?;

            let system = ("system_prompt".to_owned(), task.system_prompt.as_str());
            let sessions = task.sessions.iter().zip(1..);
            let sessions = sessions.map(|(session, n)| {
                (
                    format!("the prompt of session {n}"),
                    session.prompt.as_str(),
                )
            });
            let conditions = self.design.conditions.iter().flat_map(|condition| {
                let wording = condition.kind.profile().wording.into_iter();
                wording.map(|text| (format!("condition {}", condition.name), text))
            });
            for (part, prompt) in [system].into_iter().chain(sessions).chain(conditions) {
                let giveaways = scorer.giveaways(prompt).into_iter();
                problems.extend(giveaways.filter(|found| !self.given_away.contains(&found.rule)).map(|found| {
                    format!(
                        "{}: in {part}, {found}; reword it, or list that id under `given_away`",
                        self.yaml.place(&found.words)
                    )
                }));
            }
        }
        ensure!(
            problems.is_empty(),
            "{}",
            problems.iter().unique().join("\n")
        );
        Ok(())
    }

    /// Constraints that an oracle note does not get right, which means that it or the rubric is wrong.
    pub fn oracle_doubts(&self) -> Result<Vec<String>> {
        let reader = Vocabulary::of(&self.design)?.compile()?;
        let mut doubts = Vec::new();
        for task in self.tasks() {
            let scorer = PatternScorer::new(&task.rubric.with_patterns(), &reader)?;
            for (note, number) in task.oracle_notes.iter().zip(1..) {
                let verdicts = scorer.grade(note).per_constraint.into_iter();
                let missed = verdicts.filter(|(_, score)| score.result != Verdict::Correct);
                doubts.extend(missed.map(|(id, score)| {
                    format!("oracle note {number} is {} on `{id}`; `memtrial grade` on its file shows why", score.result)
                }));
            }
        }
        Ok(doubts)
    }

    /// Each task once, although settings share them.
    fn tasks(&self) -> impl Iterator<Item = &Arc<Task>> {
        let tasks = self.design.settings.iter().map(|setting| &setting.task);
        tasks.unique_by(|task| Arc::as_ptr(task))
    }

    fn rubric_place(&self) -> String {
        self.rubric_source
            .as_ref()
            .unwrap_or(&self.yaml.source)
            .to_string()
    }
}
