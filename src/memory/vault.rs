//! The built-in vault: each session's documents are recorded, compiled and promoted.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use itertools::Itertools;
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;

use super::budget::Keep;
use super::toolbox::{Answer, Toolbox, Tools};
use super::{Memory, Session, Supply, Written};
use crate::chat::{Tool, ToolCall};
use crate::design::{NoteVia, VaultSettings};
use crate::results::Notebook;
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
    recall: Recall,
    /// A copy of a history can be large, so only a few runs hold one at a time.
    _permit: Option<OwnedSemaphorePermit>,
}

#[async_trait(?Send)]
impl Memory for VaultMemory<'_> {
    async fn begin(&mut self, session: &mut Session<'_>) -> Result<()> {
        if self.store.is_none() {
            let (vault, _permit) = self.new_vault(session).await?;
            let recall = Recall {
                searcher: vault.searcher()?,
                matches: self.settings.matches.get(),
                private: BTreeSet::new(),
            };
            self.store = Some(Store {
                vault,
                recall,
                _permit,
            });
        }
        Ok(())
    }

    fn supply(&mut self, session: &mut Session<'_>) -> Result<Supply<'_>> {
        let settings = self.settings;
        let recall = &mut self.store()?.recall;
        if session.note_via() == NoteVia::Tool {
            let tools = Tools {
                offered: vec![recall_tool()],
                toolbox: recall,
                limits: settings.limits,
            };
            return Ok(Supply::Tools(tools, &settings.recall_instruction));
        }
        // The prompt comes first, as a query holds a limited number of words.
        let matches = recall.find(&format!(
            "{}\n{}",
            session.plan().prompt,
            session.material()
        ))?;
        let cut = Keep::Start.cut(&matches, settings.limits.total_chars.get());
        session.notebook = session
            .notebook_of(cut.unwrap_or(&matches), Keep::Start)
            .text;
        Ok(Supply::Notebook(None))
    }

    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        draft: Option<Written>,
    ) -> Result<Option<Notebook>> {
        let (settings, plan) = (self.settings, session.plan());
        let vault = &self.store()?.vault;
        // The prompt is left out. It says what to do in this session, such as "do not plan yet",
        // which would mislead a later one.
        let documents = plan.documents.iter();
        let documents = documents.map(|d| (Speaker::Document, d.name.as_str(), d.text.as_str()));
        let scope = record(vault, session.number, documents)?;
        compile(settings, vault, scope, session).await?;
        // Nobody reviews during a trial, so compiling the model's own words would be wasted calls.
        let draft = draft
            .iter()
            .map(|draft| (Speaker::Assistant, "draft", &*draft.text));
        record(vault, session.number, draft)?;
        Ok(None)
    }

    async fn end(&mut self, session: &mut Session<'_>) -> Result<()> {
        session
            .record
            .private_texts
            .append(&mut self.store()?.recall.private);
        Ok(())
    }
}

impl<'a> VaultMemory<'a> {
    pub fn new(settings: &'a VaultSettings) -> Self {
        Self {
            settings,
            store: None,
        }
    }

    fn store(&mut self) -> Result<&mut Store> {
        self.store.as_mut().context("no session has begun")
    }

    /// A vault follows from the model's answers alone, so resume builds it anew from the journal.
    async fn new_vault(
        &self,
        session: &Session<'_>,
    ) -> Result<(Vault, Option<OwnedSemaphorePermit>)> {
        let Some(folder) = session.caller.folder() else {
            return Ok((Vault::in_memory()?, None));
        };
        files::remove_folder(&folder)?;
        let Some(history) = self.settings.history.clone() else {
            return Ok((Vault::open_or_create(&folder.join("vault.db"))?, None));
        };
        let permit = session.caller.store_permit().await;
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
        Ok((copying.await??, permit))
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
    let ask = async |prompt, is_reminder| session.ask_or_remind(prompt, is_reminder).await;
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
    /// The text of the history memories that it has returned.
    private: BTreeSet<String>,
}

impl Recall {
    fn find(&mut self, query: &str) -> Result<String> {
        let found = self
            .searcher
            .recall(query, self.matches)
            .context("cannot search the vault")?;
        let mut entries = found.iter().map(|entry| {
            let (subject, value, source) = (&entry.subject, &entry.value, entry.source.for_model());
            let quote = entry.quote.split_whitespace().join(" ");
            if self.searcher.is_from_history(entry) {
                self.private.extend([value.clone(), quote.clone()]);
            }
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
