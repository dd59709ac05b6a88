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

impl Kind {
    /// Checks what parsing cannot, and fixes the content of any file that the settings name.
    pub fn settle(&mut self) -> anyhow::Result<()> {
        match self {
            Self::Vault(vault) => vault.pin_history(),
            Self::Mcp(mcp) => mcp.check().map(|()| mcp.hide_secrets()),
            _ => Ok(()),
        }
    }

    /// Whether the model is called in the sessions before the last.
    pub fn attends_early_sessions(&self) -> bool {
        !matches!(self, Self::Cold {} | Self::Oracle {})
    }

    /// Whether the model hands in structured data: by a tool call, or as JSON.
    pub fn hands_in_notes(&self) -> bool {
        matches!(
            self,
            Self::Vault(_) | Self::Mcp(_) | Self::Note(_) | Self::GuardedNote(_) | Self::Rules(_)
        )
    }

    /// Whether its prompts and tool results hold a person's private history.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Vault(vault) if vault.history.is_some())
    }

    /// Whether a guard may reject what the model writes.
    pub fn is_guarded(&self) -> bool {
        match self {
            Self::Rules(rules) => rules.checked_by == DraftCheck::Guard,
            other => matches!(other, Self::GuardedNote(_)),
        }
    }

    /// The words that this kind adds to prompts. None may give a constraint away.
    pub fn wording(&self) -> Vec<&str> {
        match self {
            Self::Cold {} | Self::Oracle {} => Vec::new(),
            Self::Note(note) | Self::GuardedNote(note) => vec![&note.instruction],
            Self::Rules(rules) => vec![&rules.instruction, &rules.amend_instruction],
            Self::Transcript(transcript) => vec![&transcript.instruction],
            Self::Vault(vault) => vec![&vault.instruction, &vault.recall_instruction],
            Self::Mcp(mcp) => vec![&mcp.instruction, &mcp.recall_instruction],
        }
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
