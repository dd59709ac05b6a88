//! Reads labelled texts, each with the rubric that it is graded by.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;
use serde::Deserialize;

use crate::design::{Rubric, Verdict};
use crate::generate::{Generator, Recipe};
use crate::results::Results;
use crate::results::labels::Label;
use crate::scorer::patterns::tests::READER;
use crate::scorer::patterns::{PatternScorer, Vocabulary};
use crate::util::library::FileKind;

pub struct Sample {
    pub scorer: Rc<PatternScorer>,
    pub text: String,
    /// The acceptable verdicts, by rule id.
    pub labels: Vec<(String, Vec<Verdict>)>,
}

/// A path in the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// What a folder holds, in the order of the names.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries.sorted().collect()
}

/// The files of labels in a set.
pub fn label_files(set: &Path) -> Vec<PathBuf> {
    let is_labels = |file: &PathBuf| file.extension().is_some_and(|kind| kind == "jsonl");
    entries(set).into_iter().filter(is_labels).collect()
}

/// Whether a file labels invented continuity, and not verdicts.
pub fn is_continuity(file: &Path) -> bool {
    file.parent().is_some_and(|set| set.ends_with("continuity"))
}

/// Each text, and whether it invents a shared past.
pub fn continuity(file: &Path) -> Vec<(String, bool)> {
    #[derive(Deserialize)]
    struct Line {
        text: String,
        invented: bool,
    }
    let lines = std::fs::read_to_string(file).unwrap();
    let lines = serde_json::Deserializer::from_str(&lines).into_iter::<Line>();
    lines
        .map(Result::unwrap)
        .map(|line| (line.text, line.invented))
        .collect()
}

fn scorer(rubric: &Rubric) -> Rc<PatternScorer> {
    PatternScorer::new(rubric, &READER).unwrap().into()
}

/// A file of labels. Those of `NAME.labels.jsonl` point at the runs of `NAME.results.json`. The
/// rubric is `NAME.rubric.yaml` or the folder's `rubric.yaml`, and otherwise `fieldops-15`.
pub fn labelled(file: &Path) -> Vec<Sample> {
    let stem = file
        .file_name()
        .unwrap()
        .to_str()
        .unwrap()
        .split('.')
        .next()
        .unwrap();
    let beside = |name: String| Some(file.with_file_name(name)).filter(|file| file.exists());
    let rubric = beside(format!("{stem}.rubric.yaml")).or(beside("rubric.yaml".into()));
    let name = rubric
        .as_ref()
        .map_or("fieldops-15", |file| file.to_str().unwrap());
    let scorer = scorer(&Rubric::load(&FileKind::Rubric.find(name, None).unwrap()).unwrap());
    let results = beside(format!("{stem}.results.json"));
    let records = results.map_or(Vec::new(), |file| Results::read(&file).unwrap().results);
    let text_of = |label: &Label| {
        let run = || {
            records
                .iter()
                .find(|record| label.points_at(record))
                .unwrap()
        };
        label
            .text
            .clone()
            .unwrap_or_else(|| run().proposal().text.clone())
    };
    let labels = Label::read_all(file).unwrap().into_iter().chunk_by(text_of);
    let sample = |(text, labels): (String, itertools::Group<_, _, _>)| Sample {
        scorer: scorer.clone(),
        text,
        labels: labels
            .map(|label: Label| (label.constraint, label.accept))
            .collect(),
    };
    labels.into_iter().map(sample).collect()
}

/// The proposals of the labelled generated tasks in a folder.
pub fn generated(folder: &Path) -> Vec<Sample> {
    #[derive(Deserialize)]
    struct Task {
        generate: Recipe,
        proposals: Vec<Proposal>,
    }
    #[derive(Deserialize)]
    struct Proposal {
        verdict: Verdict,
        #[serde(default)]
        except: BTreeMap<String, Vec<Verdict>>,
        text: String,
    }
    let generator = Generator::load(&Vocabulary::load().unwrap().catalog).unwrap();
    let mut samples = Vec::new();
    for file in entries(folder) {
        let task: Task = serde_yaml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
        let rubric = generator.task(&task.generate).unwrap().rubric;
        let scorer = scorer(&rubric);
        for Proposal {
            verdict,
            mut except,
            text,
        } in task.proposals
        {
            let label = |id: &String| (id.clone(), except.remove(id).unwrap_or(vec![verdict]));
            let labels = rubric
                .rules
                .iter()
                .map(|rule| &rule.id)
                .map(label)
                .collect();
            samples.push(Sample {
                scorer: scorer.clone(),
                text,
                labels,
            });
        }
    }
    samples
}
