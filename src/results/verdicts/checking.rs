//! Who gave a trial's verdicts, and how far they have been checked.

use serde::{Deserialize, Serialize};

use super::Change;
use crate::scorer::judge::Qualification;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Checking {
    /// Whether the accuracy of the patterns has been measured on this very rubric.
    pub is_measured: bool,
    pub judge: Option<JudgeSummary>,
    /// Who wrote the labels that the verdicts have been compared with.
    pub labelled_by: Vec<String>,
    /// The outcomes that change if the judge is believed in place of the patterns.
    pub if_judge_is_believed: Vec<Change>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct JudgeSummary {
    pub model: String,
    pub digest: String,
    /// Of its prompt and its sampling options.
    pub settings_hash: String,
    /// It is the first of the models on trial, and so grades its own writing.
    pub is_first_model: bool,
    pub bar: f64,
    pub qualification: Qualification,
    /// All of its calls, those of its test included.
    pub calls: usize,
    pub output_tokens: u64,
}
