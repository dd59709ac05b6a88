//! The study's harness stored failures as ordinary text. Scoring that text would wrong a condition.

use super::{Flag, Record, Status};

const FAILED_CALL: &str = "[ollama error: ";
const FAILED_SESSION: &str = "(session 1 failed)";
const MISSING_NOTE: &str = "(session 1 produced no structured summary";

pub fn mark_failures(record: &mut Record) {
    let context = record.session2_context.as_deref().unwrap_or_default();
    if record.proposal.starts_with(FAILED_CALL) {
        record.status = Status::Failed;
        record.error = Some(std::mem::take(&mut record.proposal));
    } else if context.starts_with(FAILED_SESSION) {
        record.status = Status::Failed;
        record.error = Some(context.to_owned());
    } else if context.starts_with(MISSING_NOTE) {
        record.flags.insert(Flag::NoNote);
        record.session2_context = Some(String::new());
        record.session2_context_len = Some(0);
    }
}
