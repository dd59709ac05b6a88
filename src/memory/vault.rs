//! The built-in vault: each session's material is recorded, compiled and promoted.

use std::path::PathBuf;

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
use crate::vault::{self, Reader, Scope, Speaker, Vault, extraction};

/// The subjects that are named to a model whose query found nothing.
const HINTED_SUBJECTS: usize = 40;

pub struct VaultMemory<'a> {
    settings: &'a VaultSettings,
    store: Option<Store>,
}

struct Store {
    vault: Vault,
    _history_copy: Option<HistoryCopy>,
}

/// A copy of a real history is large and private, so few exist at once and none outlives its run.
struct HistoryCopy {
    folder: PathBuf,
    _turn: Option<OwnedSemaphorePermit>,
}

impl Drop for HistoryCopy {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.folder);
    }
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
        let documents = plan.documents.iter();
        let documents = documents.map(|d| (Speaker::Document, d.name.as_str(), d.text.as_str()));
        let prompt = (Speaker::User, "prompt", plan.prompt.as_str());
        let scope = record(vault, session.number, documents.chain([prompt]))?;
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
                _history_copy: None,
            });
        };
        files::remove_folder(&folder)?;
        let path = folder.join("vault.db");
        let Some(history) = self.settings.history.clone() else {
            return Ok(Store {
                vault: Vault::open_or_create(&path)?,
                _history_copy: None,
            });
        };
        let copy = HistoryCopy {
            folder,
            _turn: session.caller.heavy_turn().await,
        };
        let pinned = self.settings.history_sha256.clone();
        let copying = tokio::task::spawn_blocking(move || {
            let vault = Vault::open(history.as_ref())?.copy_to(&path)?;
            let found = vault.sha256()?;
            ensure!(
                pinned.is_none_or(|pinned| pinned.eq_ignore_ascii_case(&found)),
                "{history} has changed since the trial began; restore it"
            );
            Ok(vault)
        });
        Ok(Store {
            vault: copying.await??,
            _history_copy: Some(copy),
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
    mut scope: Scope,
    session: &mut Session<'_>,
) -> Result<()> {
    let (mut compiler, promoter, reader) = (vault.compiler()?, vault.promoter()?, vault.reader()?);
    let (mut kept, mut cut_off) = (0, false);
    while let Some(passage) = compiler.next_passage(&mut scope)? {
        let prompt = extraction::prompt(&settings.instruction, &passage, &reader)?;
        let mut reply = session.ask(prompt.clone()).await?;
        for _ in 0..settings.reminders {
            if extraction::claims(&reply.content).is_some() {
                break;
            }
            session.flag(Flag::Reminded);
            reply = session.ask_again(prompt.clone()).await?;
        }
        cut_off |= reply.ending.is_cut_off();
        let claims = extraction::claims(&reply.content).unwrap_or_default();
        kept += compiler
            .file(&passage, &claims, session.cell.model)?
            .candidates;
        // At once, so that the next passage is shown these subjects.
        promoter.promote_stated()?;
    }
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
        reader: vault.reader()?,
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
        description: "Searches your memory of earlier sessions, and returns current values with their source.".into(),
        parameters: json!({
            "type": "object",
            "properties": {"query": {"type": "string", "description": "Words for what you want to know."}},
            "required": ["query"],
        }),
    }
}

struct Recall {
    reader: Reader,
    matches: usize,
}

impl Recall {
    fn find(&self, query: &str) -> Result<String> {
        let found = self
            .reader
            .recall(query, self.matches)
            .context("cannot search the vault")?;
        let mut entries = found.iter().map(
            |vault::Memory {
                 subject,
                 value,
                 quote,
                 source,
                 ..
             }| {
                let quote = quote.split_whitespace().join(" ");
                format!("- {subject}: {value}\n  - Source ({source}): \"{quote}\"")
            },
        );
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
        // The search goes by words, so a model that guessed other ones needs to hear the right ones.
        Ok(
            match self.reader.latest_subjects(HINTED_SUBJECTS)?.as_slice() {
                [] => Answer::error("Your memory is empty."),
                subjects => Answer::result(format!(
                    "Nothing matches. Subjects to ask for: {}",
                    subjects.join("; ")
                )),
            },
        )
    }
}
