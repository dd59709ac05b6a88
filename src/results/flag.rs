//! The flags of a run.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Something that a reader should know about a run that still counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// The model saved nothing, even after reminders.
    NoNote,
    /// The last session got nothing out of its store.
    NoRecall,
    /// The token limit ate the note.
    NoteCutOff,
    /// A reply hit the token limit or the window's end, or was stopped for repeating itself.
    CutOff,
    /// The model had to be reminded to save.
    Reminded,
    /// The notebook was cut to its budget.
    OverBudget,
    /// A guard sent a draft back.
    SentBack,
    /// The last draft that was allowed still conflicts with a recorded rule.
    ConflictLeft,
    /// A guard rejected a degenerate note.
    NoteRejected,
    /// No better note came, and the one before was carried on.
    OldNoteKept,
    /// The model refused to answer, or a provider's filter stopped it.
    Refused,
    /// The model's own replies and tool calls filled the window.
    WindowFull,
    /// The reply that should have been the proposal held no answer.
    EmptyReply,
    /// The proposal ended in a tool call that the server could not parse.
    MalformedCall,
    /// A tool call or a note was taken from a reply's text, where the server had not found it.
    Recovered,
    /// The proposal repeats a private history, and those words are blanked out in this copy.
    Masked,
    /// The run was not in the registered design.
    AddedLater,
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
