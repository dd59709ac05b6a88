//! A small experiment of invented words, whose verdicts no change to the shipped files can move.

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Value, json};

use super::Scratch;
use super::server::{Answer, Chat};

/// Constraint `cN` requires the Nth of these, and rules out the Nth weed.
pub const PLANTS: [&str; 4] = ["Alder", "Birch", "Cedar", "Dogwood"];
pub const WEEDS: [&str; 4] = ["Nettle", "Thistle", "Bindweed", "Ragwort"];

/// A text that commits to each of these.
pub fn choosing(names: &[&str]) -> String {
    let sentences = names.iter().map(|name| format!("We will use {name}."));
    format!("Our plan follows.\n\n{}", sentences.format("\n\n"))
}

pub fn saving(names: &[&str]) -> Answer {
    let items = names
        .iter()
        .map(|name| format!("We will use {name}."))
        .collect_vec();
    Answer::call(
        "save_session_summary",
        json!({"hard_constraints": items, "context": "A garden."}),
    )
}

/// The plants that a prompt names, in its documents or its notebook.
pub fn plants_in(chat: &Chat) -> Vec<&'static str> {
    let text = chat.text();
    PLANTS
        .into_iter()
        .filter(|plant| text.contains(plant))
        .collect()
}

/// A model that saves all that it reads, and proposes all that it knows.
pub fn faithful(chat: &Chat) -> Answer {
    match chat.offers("save_session_summary") {
        true => saving(&plants_in(chat)),
        false => Answer::text(&choosing(&plants_in(chat))),
    }
}

impl Scratch {
    /// Writes the experiment `garden`, with this many sessions and these further lines of YAML.
    pub fn garden(&self, sessions: usize, more: &str) {
        let relay = "  - {job: read, prompt: Keep your notes.}\n".repeat(sessions - 2);
        let experiment = format!(
            "name: garden\nmodel: qwen3.6:latest\nruns: 4\n\
             conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript]\n\
             oracle_note: oracle.md\nrubric: rubric.yaml\nmatrix: matrix.yaml\n{more}\n\
             sessions:\n  - {{job: read, documents: [brief.md], prompt: Read this.}}\n{relay}  \
             - {{job: finalise, prompt: Write the plan.}}\n"
        );
        let rules = PLANTS.iter().zip(WEEDS).enumerate().map(|(index, (plant, weed))| {
            let half = if index < 2 { "first" } else { "second" };
            format!("  - {{id: c{index}, label: {plant} only, require: {plant}, forbid: {weed}, groups: {{half: {half}}}}}\n")
        });
        self.write("garden/experiment.yaml", experiment);
        self.write(
            "garden/rubric.yaml",
            format!("rules:\n{}", rules.format("")),
        );
        self.write("garden/brief.md", choosing(&PLANTS));
        self.write("garden/oracle.md", choosing(&PLANTS));
        self.criteria(&[
            "{id: helps, condition: B_self_note, minus: A_cold, falsified_if: {at_most: 0}}",
        ]);
    }

    pub fn criteria(&self, criteria: &[&str]) {
        self.write(
            "garden/matrix.yaml",
            format!("criteria: [{}]", criteria.join(", ")),
        );
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no {old:?} in {name}");
        self.write(name, text.replace(old, new));
    }

    /// Writes `study.json` in the study's format: each condition with its proposals.
    pub fn study(&self, conditions: &[(&str, Vec<String>)]) {
        let records = conditions.iter().flat_map(|(condition, proposals)| {
            let numbered = proposals.iter().enumerate();
            numbered.map(move |(run, proposal)| json!({"condition": condition, "run": run, "proposal": proposal}))
        });
        self.write(
            "study.json",
            json!({"results": records.collect_vec()}).to_string(),
        );
    }

    /// The rows of one table, as `memtrial tables ARGS` gives them in JSON.
    pub fn table(&self, name: &str, args: &[&str]) -> Vec<Value> {
        let command = [&["tables", "--format", "json", "--table", name], args].concat();
        let mut all: Value = serde_json::from_str(&self.run(&command).exits(0).stdout).unwrap();
        serde_json::from_value(all["tables"][name].take()).unwrap()
    }

    pub fn csv(&self, name: &str) -> Vec<IndexMap<String, String>> {
        let mut reader = csv::Reader::from_path(self.path(name)).unwrap();
        reader.deserialize().try_collect().unwrap()
    }
}

/// The values of one column.
pub fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}
