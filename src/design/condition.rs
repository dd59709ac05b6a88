//! A condition: one way to carry knowledge from a session to the next.

use std::num::NonZeroUsize;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{McpSettings, VaultSettings};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Condition {
    /// The name in tables and criteria. The default is the file's name.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub description: String,
    /// The most characters that the notebook may hold, or `none`. The default is the experiment's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<Budget>,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(
    rename_all = "lowercase",
    expecting = "expected a number of characters above 0, or `none`"
)]
pub enum Budget {
    None,
    #[serde(untagged)]
    Characters(NonZeroUsize),
}

// The variants without settings have braces so that serde refuses unknown keys in them too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Kind {
    /// Carries nothing.
    Cold {},
    /// Carries a note that the model writes for itself.
    Note(NoteSettings),
    /// Carries the experiment's oracle note.
    Oracle {},
    /// Carries all that was said.
    Transcript(TranscriptSettings),
    /// Carries a vault of memories that the model extracts, and later recalls.
    Vault(VaultSettings),
    /// Carries the store of an MCP memory server, whose tools the model uses.
    Mcp(McpSettings),
    /// Carries rules that the model records, and lets it redraft its proposal.
    Rules(RulesSettings),
    /// Carries the model's note unless it is degenerate.
    GuardedNote(NoteSettings),
}

/// What a condition carries into the last session.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Carries {
    #[default]
    Nothing,
    /// A note that the experiment's author wrote.
    OracleNote,
    /// All that was said.
    Transcript,
    /// Text that the model hands in at the end of each session.
    OwnNotebook,
    /// A store that the model saves to, and later searches.
    OwnStore,
}

impl Carries {
    /// Whether the model is called in the sessions before the last.
    pub fn needs_early_sessions(self) -> bool {
        !matches!(self, Self::Nothing | Self::OracleNote)
    }

    /// Whether the model chooses what is carried, and hands it in by a tool call or as JSON.
    pub fn is_own(self) -> bool {
        matches!(self, Self::OwnNotebook | Self::OwnStore)
    }
}

/// The text that a guard may reject.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guarded {
    Draft,
    Note,
}

/// All that the rest of memtrial needs to know about a kind of memory.
#[derive(Debug, Default)]
pub struct Profile<'a> {
    pub carries: Carries,
    pub guarded: Option<Guarded>,
    /// A program that it starts. That takes the user's consent, and a model with tools.
    pub program: Option<&'a McpSettings>,
    /// Its prompts and tool results hold a person's private history.
    pub is_private: bool,
    /// It shows the model documents a passage at a time, so they need not fit the window.
    pub reads_passages: bool,
    /// The words that it adds to prompts. None may give a constraint away.
    pub wording: Vec<&'a str>,
}

impl Kind {
    pub fn profile(&self) -> Profile<'_> {
        let carrying = |carries, wording| Profile {
            carries,
            wording,
            ..Profile::default()
        };
        match self {
            Self::Cold {} => carrying(Carries::Nothing, Vec::new()),
            Self::Oracle {} => carrying(Carries::OracleNote, Vec::new()),
            Self::Transcript(own) => carrying(Carries::Transcript, vec![&own.instruction]),
            Self::Note(own) => carrying(Carries::OwnNotebook, vec![&own.instruction]),
            Self::GuardedNote(own) => Profile {
                guarded: Some(Guarded::Note),
                ..carrying(Carries::OwnNotebook, vec![&own.instruction])
            },
            Self::Rules(own) => Profile {
                guarded: (own.checked_by == DraftCheck::Guard).then_some(Guarded::Draft),
                ..carrying(
                    Carries::OwnNotebook,
                    vec![&own.instruction, &own.amend_instruction],
                )
            },
            Self::Vault(own) => Profile {
                is_private: own.history.is_some(),
                reads_passages: true,
                ..carrying(
                    Carries::OwnStore,
                    vec![&own.instruction, &own.recall_instruction],
                )
            },
            Self::Mcp(own) => Profile {
                program: Some(own),
                ..carrying(
                    Carries::OwnStore,
                    vec![&own.instruction, &own.recall_instruction],
                )
            },
        }
    }

    /// Replaces whatever in its settings may be a secret.
    pub fn hide_secrets(&mut self) {
        if let Self::Mcp(settings) = self {
            settings.hide_secrets();
        }
    }
}

impl Condition {
    pub fn carries(&self) -> Carries {
        self.kind.profile().carries
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NoteSettings {
    /// What the model is told to write down at the end of a session.
    pub instruction: String,
    /// How many times a model that saved nothing is asked again.
    pub reminders: u8,
}

impl Default for NoteSettings {
    fn default() -> Self {
        Self {
            instruction: "The next session starts with an empty context. All that it will know is \
                the note that you save now, which replaces any earlier note. Write down what you \
                will need, with exact names and figures."
                .into(),
            reminders: 2,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TranscriptSettings {
    /// What the model is told to do with the documents in a reading session.
    pub instruction: String,
}

impl Default for TranscriptSettings {
    fn default() -> Self {
        Self {
            instruction:
                "Think aloud about what you have read and what it means for the work ahead.".into(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RulesSettings {
    /// Who checks the draft against the rules.
    pub checked_by: DraftCheck,
    /// The most drafts after the first.
    pub redrafts: u8,
    /// What the model is told to record while it has no rules.
    pub instruction: String,
    /// What it is told in later sessions.
    pub amend_instruction: String,
    /// How many times a model that has recorded no rule is asked again.
    pub reminders: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DraftCheck {
    /// A guard, which sends a draft back with its findings.
    Guard,
    /// The model, which is told to check its draft and nothing more.
    Model,
}

impl Default for RulesSettings {
    fn default() -> Self {
        Self {
            checked_by: DraftCheck::Guard,
            redrafts: 2,
            instruction: "The next session starts with an empty context. All that it will know is \
                the rules that you record now. Record what is required, what is ruled out and \
                each fixed value, with exact names and figures, the most important first."
                .into(),
            amend_instruction: "The rules in your notebook stay in force. Record only those that \
                are new or have changed, if any. A rule replaces those with the same subject."
                .into(),
            reminders: 2,
        }
    }
}
