//! What may change when a folder is resumed: a design can grow, and its cells stay as they are.

use anyhow::{Result, bail};
use itertools::{EitherOrBoth, Itertools};
use serde_json::{Value, json};

use super::{Carries, Condition, Design, Setting};

/// How an amendment that adds runs begins.
pub const MORE_RUNS: &str = "runs raised";

impl Design {
    /// This design with the files that guards read as they were registered, so that a guard treats
    /// all runs of a cell alike.
    pub fn with_guards_of(&self, registered: &Design) -> Design {
        Design {
            vocabulary: registered.vocabulary.clone(),
            measures: registered.measures.clone(),
            scorer_version: registered.scorer_version,
            ..self.clone()
        }
    }

    /// This design with what `wanted` adds to it, and those additions in words.
    ///
    /// Scoring stays as registered: a change to it makes an analysis post hoc, and no more.
    pub fn amended(&self, wanted: &Design) -> Result<(Design, Vec<String>)> {
        refuse_change("", &basics(self), &basics(wanted))?;

        let mut amended = self.clone();
        let mut additions = Vec::new();
        if wanted.runs > self.runs {
            additions.push(format!("{MORE_RUNS} from {} to {}", self.runs, wanted.runs));
            amended.runs = wanted.runs;
        }
        for model in &wanted.models {
            if !self.models.contains(model) {
                additions.push(format!("model {model} added"));
                amended.models.push(model.clone());
            }
        }
        // An added model on its own is far more often a slip than a plan.
        if !self
            .models
            .iter()
            .any(|model| wanted.models.contains(model))
        {
            refuse_change(
                "model",
                &json!(self.models.join(", ")),
                &json!(wanted.models.join(", ")),
            )?;
        }
        for condition in &wanted.conditions {
            match self.condition(&condition.name) {
                Some(known) => refuse_change(&condition.name, &memory(known), &memory(condition))?,
                None => {
                    additions.push(format!("condition {} added", condition.name));
                    amended.conditions.push(condition.clone());
                }
            }
        }
        let dials = |design: &Design| {
            json!(
                design
                    .settings
                    .iter()
                    .flat_map(|s| s.dials.keys())
                    .unique()
                    .join(", ")
            )
        };
        refuse_change("the sweep's dials", &dials(self), &dials(wanted))?;
        let has_oracle = amended
            .conditions
            .iter()
            .any(|c| c.carries() == Carries::OracleNote);
        for setting in &wanted.settings {
            match self.setting(&setting.name) {
                Some(known) => {
                    refuse_change(
                        &setting.name,
                        &sent(known, has_oracle),
                        &sent(setting, has_oracle),
                    )?;
                }
                None => {
                    additions.push(format!("setting {} added", setting.name));
                    amended.settings.push(setting.clone());
                }
            }
        }
        Ok((amended, additions))
    }

    /// What reaches the model differently in the conditions and settings that both designs have.
    pub fn changes_in(&self, new: &Design) -> Vec<String> {
        let conditions = self.conditions.iter().filter_map(|old| {
            Some(changes(
                &old.name,
                &memory(old),
                &memory(new.condition(&old.name)?),
            ))
        });
        let settings = self.settings.iter().filter_map(|old| {
            Some(changes(
                "",
                &sent(old, true),
                &sent(new.setting(&old.name)?, true),
            ))
        });
        let all = [changes("", &basics(self), &basics(new))]
            .into_iter()
            .chain(conditions)
            .chain(settings);
        all.flatten().unique().collect()
    }
}

fn basics(design: &Design) -> Value {
    json!({
        "experiment": design.name,
        "api": design.api,
        "seed": design.seed,
        "note_via": design.note_via,
        "the stopping rule (--until-decided)": design.stopping,
        "the version of memtrial's own prompts": design.wording_version,
    })
}

fn memory(c: &Condition) -> Value {
    let mut kind = c.kind.clone();
    // A design of format version 1 holds its secrets as they were written.
    kind.hide_secrets();
    json!({"budget": c.budget, "settings": kind})
}

/// The parts of a setting that reach the model.
fn sent(setting: &Setting, has_oracle: bool) -> Value {
    let task = &setting.task;
    let sessions = task.sessions.iter().zip(1..).map(|(session, number)| {
        let names = session.documents.iter().map(|d| &d.name).join(", ");
        let texts: Value = session.documents.iter().map(|d| (&d.name, json!(d.text))).collect();
        let plan = json!({"job": session.job, "prompt": session.prompt, "documents": names, "document": texts});
        (number.to_string(), plan)
    });
    json!({
        "option": setting.options,
        "budget": setting.budget,
        "system_prompt": task.system_prompt,
        "number of sessions": task.sessions.len(),
        "session": sessions.collect::<Value>(),
        "oracle_note": has_oracle.then(|| task.oracle_notes.join("\n")),
    })
}

/// Fails at the first difference, and names it.
fn refuse_change(place: &str, old: &Value, new: &Value) -> Result<()> {
    match changes(place, old, new).first() {
        Some(change) => bail!("{change}"),
        None => Ok(()),
    }
}

fn changes(place: &str, old: &Value, new: &Value) -> Vec<String> {
    let place = place.trim_start();
    match (old, new) {
        _ if old == new => Vec::new(),
        (Value::Object(old_map), Value::Object(new_map)) => {
            let keys = old_map.keys().chain(new_map.keys()).unique();
            keys.flat_map(|key| changes(&format!("{place} {key}"), &old[key], &new[key]))
                .collect()
        }
        (Value::String(old), Value::String(new)) if old.contains('\n') || new.contains('\n') => {
            let lines = old.lines().zip_longest(new.lines());
            let same = lines.take_while(|pair| matches!(pair, EitherOrBoth::Both(a, b) if a == b));
            vec![format!("{place} has changed at line {}", same.count() + 1)]
        }
        _ => vec![format!("{place} has changed from {old} to {new}")],
    }
}
