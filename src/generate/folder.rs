//! A generated task as an ordinary experiment folder.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::{Recipe, context_window};
use crate::design::Task;
use crate::util::files::{self, SizeLimit};
use crate::util::library::Source;

const ORACLE_FILES: [&str; 3] = [
    "oracle_note.md",
    "oracle_note_short.md",
    "oracle_note_terse.md",
];
const RUBRIC_FILE: &str = "rubric.yaml";

/// Writes into a folder that is new or empty, and into no other.
pub fn write_folder(folder: &Path, recipe: &Recipe, task: &Task) -> Result<()> {
    let documents = task.sessions.iter().flat_map(|session| &session.documents);
    let documents = documents.map(|document| (&*document.name, &document.text));
    let texts = documents.chain(ORACLE_FILES.into_iter().zip(&task.oracle_notes));
    let mut files = texts
        .map(|(name, text)| (name, format!("{text}\n")))
        .collect_vec();
    // experiment.yaml comes last, so that a folder that has one is complete.
    files.extend([
        (RUBRIC_FILE, serde_yaml::to_string(&task.rubric)?),
        ("experiment.yaml", experiment(recipe, task)?),
    ]);

    files::check_unused(folder)?;
    files
        .iter()
        .try_for_each(|(name, text)| files::write_text(&folder.join(name), text))
}

fn experiment(recipe: &Recipe, task: &Task) -> Result<String> {
    let Recipe {
        constraints,
        seed,
        red_herrings,
        revisions,
        sessions,
        ..
    } = recipe;
    let command = format!(
        "memtrial generate --constraints {constraints} --seed {seed} --words {} \
        --red-herrings {red_herrings} --revisions {revisions} --sessions {sessions}",
        recipe.words()
    );
    let sessions = task.sessions.iter().map(|session| {
        let documents = session
            .documents
            .iter()
            .map(|document| &document.name)
            .collect_vec();
        json!({"job": session.job, "documents": documents, "prompt": session.prompt})
    });
    let head = json!({
        "name": format!("generated-{constraints}-{seed}"),
        "description": format!("A generated task. Constraints: {constraints}. Seed: {seed}."),
    });
    let reply_tokens = recipe.reply_tokens();
    let body = json!({
        "options": {"num_predict": reply_tokens, "num_ctx": context_window(task, reply_tokens)},
        "system_prompt": task.system_prompt,
        "sessions": sessions.collect::<Value>(),
        "oracle_note": ORACLE_FILES,
        "rubric": RUBRIC_FILE,
    });
    Ok(format!(
        "# {command}\n{}\n{}\n{}",
        serde_yaml::to_string(&head)?,
        Source::find("generator/trial.yaml").read(SizeLimit::YAML)?,
        serde_yaml::to_string(&body)?
    ))
}
