//! Labels, which say what verdict a text should get, and how well the scorer agrees with them.

mod agreement;
mod runs;
pub mod sheet;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use agreement::Agreement;
pub use runs::{Runs, blind_name};

use crate::design::Verdict;
use crate::results::Record;
use crate::scorer::Draw;
use crate::util::files::{self, SizeLimit};

/// The name of the labels that `review` keeps beside the results.
pub const FILE: &str = "labels.jsonl";

/// The version of a line of labels. A line without one has the first.
pub const FORMAT_VERSION: u32 = 1;

/// One line of a labels file. It holds its own `text`, or points at a run by `condition` and `run`.
/// Other fields are notes for people, and are passed over.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub format_version: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What a passage tests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setting: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<u32>,
    /// In place of the four above: the name by which a blind reviewer knows the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal: Option<String>,
    /// The id of a rule.
    pub constraint: String,
    /// Every verdict that a careful reader could give.
    pub accept: Vec<Verdict>,
    /// Who gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// How `review` drew it at random, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawn: Option<Draw>,
    /// The words that the labeller went by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quote: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The start of the SHA-256 of the run's proposal, so that the label fits no other trial's run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal_hash: Option<String>,
    /// The file that it was read from.
    #[serde(skip)]
    pub file: Option<Arc<Path>>,
    /// Its line in that file, counted from 1.
    #[serde(skip)]
    pub line: usize,
}

impl Label {
    /// Reads a file with one JSON object a line, or a spreadsheet's CSV.
    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let text = files::read_text(path, SizeLimit::DATA)?;
        let rows = if sheet::is_csv(path) {
            sheet::rows(&text).with_context(|| path.display().to_string())?
        } else {
            let lines = (1..)
                .zip(text.lines())
                .filter(|(_, line)| !line.trim().is_empty());
            let json =
                |line| serde_json::from_str(line).context("each line must be one JSON object");
            lines.map(|(number, line)| (number, json(line))).collect()
        };
        let file = Some(Arc::from(path));
        let parse = |(line, fields): (usize, Result<Value>)| {
            let label = fields
                .and_then(Self::parse)
                .with_context(|| format!("{}, line {line}", path.display()))?;
            Ok(Self {
                file: file.clone(),
                line,
                ..label
            })
        };
        rows.into_iter().map(parse).collect()
    }

    fn parse(fields: Value) -> Result<Self> {
        let version = fields["format_version"].as_u64().unwrap_or(1);
        ensure!(
            version <= FORMAT_VERSION.into(),
            "its format version is {version}, and this memtrial reads up to {FORMAT_VERSION}; upgrade memtrial"
        );
        let label = Self::deserialize(fields)?;
        ensure!(!label.accept.is_empty(), "`accept` lists no verdict");
        ensure!(
            label.text.is_some()
                || label.proposal.is_some()
                || (label.condition.is_some() && label.run.is_some()),
            "a label needs `text`, or `condition` and `run`"
        );
        Ok(label)
    }

    /// The verdict that it gives, where a scorer gave `given`: that one if it accepts it, else its mildest.
    pub fn verdict_beside(&self, given: Option<Verdict>) -> Verdict {
        let accepted = given.filter(|given| self.accept.contains(given));
        accepted
            .or(self.accept.iter().copied().min())
            .unwrap_or_default()
    }

    /// Where it is written, for messages.
    pub fn place(&self) -> String {
        match &self.file {
            Some(file) => format!("{}: line {}", file.display(), self.line),
            None => "a label that was applied earlier (--no-labels drops them)".into(),
        }
    }

    pub fn points_at(&self, record: &Record) -> bool {
        let agrees = |own: &Option<String>, other| own.as_ref().is_none_or(|own| own == other);
        self.condition.as_ref() == Some(&record.id.condition)
            && self.run == Some(record.id.run)
            && agrees(&self.model, &record.id.model)
            && agrees(&self.setting, &record.id.setting)
    }

    /// How messages refer to the labelled text.
    pub fn name(&self) -> String {
        match (&self.id, &self.condition, self.run) {
            (Some(id), ..) => id.clone(),
            (None, Some(condition), Some(run)) => {
                let cell = self.model.iter().chain(&self.setting).chain([condition]);
                let cell = itertools::join(cell.filter(|part| !part.is_empty()), " ");
                format!("{cell} run {run}")
            }
            _ => format!("line {}", self.line),
        }
    }
}
