//! Imports runs in the study's format, which other harnesses can write too.
//!
//! The study's harness stored failures as ordinary text. Scoring that text would wrong a condition.

use super::{Flag, Record, Status};

const FAILED_CALL: &str = "[ollama error: ";
const FAILED_SESSION: &str = "(session 1 failed)";
const MISSING_NOTE: &str = "(session 1 produced no structured summary";

pub fn import(record: &mut Record) {
    for output in &mut record.outputs {
        let notebook = output.notebook.as_deref().unwrap_or_default();
        if output.text.starts_with(FAILED_CALL) {
            record.error = Some(std::mem::take(&mut output.text));
        } else if notebook.starts_with(FAILED_SESSION) {
            record.error = Some(notebook.to_owned());
        } else if notebook.starts_with(MISSING_NOTE) {
            record.flags.insert(Flag::NoNote);
            (output.notebook, output.notebook_chars) = (Some(String::new()), Some(0));
        }
    }
    if record.error.as_ref().is_some_and(|error| !error.is_empty()) {
        record.status = Status::Failed;
    }
}
