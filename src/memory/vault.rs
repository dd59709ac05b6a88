//! The built-in vault: each session's documents are recorded, compiled and promoted.

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use itertools::Itertools;
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;

use super::budget::Keep;
use super::toolbox::{Answer, Conversation, Toolbox};
use super::{Memory, Session};
use crate::chat::{Tool, ToolCall};
use crate::design::{Job, NoteVia, VaultSettings};
use crate::results::{Flag, Notebook};
use crate::util::files;
use crate::vault::{CompileJob, Scope, Searcher, Speaker, Vault};

/// The subjects that are named to a model whose query found nothing.
const HINTED_SUBJECTS: usize = 40;

pub struct VaultMemory<'a> {
    settings: &'a VaultSettings,
    store: Option<Store>,
}

struct Store {
    vault: Vault,
    /// A copy of a history can be large, so only a few runs hold one at a time.
    _turn: Option<OwnedSemaphorePermit>,
}

#[async_trait(?Send)]
impl Memory for VaultMemory<'_> {
    async fn hand_on(&mut self, session: &mut Session<'_>) -> Result<Option<Notebook>> {
        let settings = self.settings;
        let vault = self.vault(session).await?;
        let plan = session.plan();
        let draft = match plan.job {
            Job::Draft => Some(write(settings, vault, session).await?),
            _ => None,
        };
        // The prompt is left out. It says what to do in this session, such as "do not plan yet",
        // which would mislead a later one.
        let documents = plan.documents.iter();
        let documents = documents.map(|d| (Speaker::Document, d.name.as_str(), d.text.as_str()));
        let scope = record(vault, session.number, documents)?;
        compile(settings, vault, scope, session).await?;
        // Nobody reviews during a trial, so compiling the model's own words would be wasted calls.
        let draft = draft
            .as_deref()
            .map(|text| (Speaker::Assistant, "draft", text));
        record(vault, session.number, draft)?;
        Ok(None)
    }

    async fn propose(&mut self, session: &mut Session<'_>) -> Result<String> {
        let settings = self.settings;
        let proposal = write(settings, self.vault(session).await?, session).await?;
        if session.notebook.is_empty() {
            session.flag(Flag::NoRecall);
        }
        Ok(proposal)
    }
}

impl<'a> VaultMemory<'a> {
    pub fn new(settings: &'a VaultSettings) -> Self {
        Self {
            settings,
            store: None,
        }
    }

    async fn vault(&mut self, session: &Session<'_>) -> Result<&Vault> {
        let store = match self.store.take() {
            Some(store) => store,
            None => self.new_store(session).await?,
        };
        Ok(&self.store.insert(store).vault)
    }

    /// A vault follows from the model's answers alone, so resume builds it anew from the journal.
    async fn new_store(&self, session: &Session<'_>) -> Result<Store> {
        let Some(folder) = session.caller.folder() else {
            return Ok(Store {
                vault: Vault::in_memory()?,
                _turn: None,
            });
        };
        files::remove_folder(&folder)?;
        let Some(history) = self.settings.history.clone() else {
            return Ok(Store {
                vault: Vault::open_or_create(&folder.join("vault.db"))?,
                _turn: None,
            });
        };
        let turn = session.caller.heavy_turn().await;
        let pinned = self.settings.history_sha256.clone();
        let copying = tokio::task::spawn_blocking(move || {
            let original = Vault::open(history.as_ref())?;
            let vault = original
                .copy_in_memory()
                .with_context(|| format!("cannot load {history}"))?;
            // Hashing after the copy also notices a write that came in between.
            let found = original.sha256()?;
            ensure!(
                pinned.is_none_or(|pinned| pinned.eq_ignore_ascii_case(&found)),
                "{history} has changed since the trial began; restore it"
            );
            Ok(vault)
        });
        Ok(Store {
            vault: copying.await??,
            _turn: turn,
        })
    }
}

fn record<'t>(
    vault: &Vault,
    session: u32,
    material: impl IntoIterator<Item = (Speaker, &'t str, &'t str)>,
) -> Result<Scope> {
    let mut recorder = vault.recorder()?;
    let batch = recorder.batch()?;
    for (speaker, name, text) in material {
        batch.add_latest(speaker, &format!("{name} in session {session}"), text)?;
    }
    batch.commit()
}

async fn compile(
    settings: &VaultSettings,
    vault: &Vault,
    scope: Scope,
    session: &mut Session<'_>,
) -> Result<()> {
    let job = CompileJob {
        scope,
        instructions: &settings.instruction,
        model: session.cell.model,
        reminders: settings.reminders,
        limit: None,
    };
    let ask = async |prompt, attempt| {
        if attempt == 0 {
            return session.ask(prompt).await;
        }
        session.flag(Flag::Reminded);
        session.ask_again(prompt).await
    };
    let (mut kept, mut cut_off) = (0, false);
    vault
        .compile(job, ask, |_, outcome| {
            kept += outcome.candidates;
            cut_off |= outcome.is_cut_off;
        })
        .await?;
    if kept == 0 && session.has_news() {
        session.flag_no_note(cut_off);
    }
    Ok(())
}

async fn write(
    settings: &VaultSettings,
    vault: &Vault,
    session: &mut Session<'_>,
) -> Result<String> {
    let mut recall = Recall {
        searcher: vault.searcher()?,
        matches: settings.matches.get(),
    };
    if session.note_via == NoteVia::Tool {
        let instruction = &settings.recall_instruction;
        let mut conversation =
            Conversation::open(session, instruction, &mut recall, settings.limits);
        return conversation.write(vec![recall_tool()]).await;
    }
    // The prompt comes first, as a query holds a limited number of words.
    let matches = recall.find(&format!(
        "{}\n{}",
        session.plan().prompt,
        session.material()
    ))?;
    let matches = Keep::Start
        .cut(&matches, settings.limits.total_chars.get())
        .unwrap_or(&matches);
    session.notebook = session.notebook_of(matches, Keep::Start).text;
    Ok(session.ask(session.opening(None)).await?.content)
}

fn recall_tool() -> Tool {
    Tool {
        name: "recall".into(),
        description: "Searches your memory of earlier sessions, and returns values with their source. Those of one subject come oldest first.".into(),
        parameters: json!({
            "type": "object",
            "properties": {"query": {"type": "string", "description": "Words for what you want to know."}},
            "required": ["query"],
        }),
    }
}

struct Recall {
    searcher: Searcher,
    matches: usize,
}

impl Recall {
    fn find(&self, query: &str) -> Result<String> {
        let found = self
            .searcher
            .recall(query, self.matches)
            .context("cannot search the vault")?;
        let mut entries = found.iter().map(|entry| {
            let (subject, value, source) = (&entry.subject, &entry.value, entry.source.for_model());
            let quote = entry.quote.split_whitespace().join(" ");
            format!("- {subject}: {value}\n  - Source ({source}): \"{quote}\"")
        });
        Ok(entries.join("\n"))
    }
}

#[async_trait(?Send)]
impl Toolbox for Recall {
    async fn answer(&mut self, call: &ToolCall) -> Result<Answer> {
        let Some(query) = call.arguments["query"].as_str() else {
            return Ok(Answer::error("Give `query` as text."));
        };
        let found = self.find(query)?;
        if !found.is_empty() {
            return Ok(Answer::result(found));
        }
        // The search goes by words, so a model that guessed other ones is told which to use. That
        // hint is an error, because it must not be graded as something that was recalled.
        let subjects = self.searcher.latest_subjects(HINTED_SUBJECTS)?;
        Ok(Answer::error(match subjects.is_empty() {
            true => "Nothing matches.".into(),
            false => format!(
                "Nothing matches. Subjects to ask for: {}",
                subjects.join("; ")
            ),
        }))
    }
}
