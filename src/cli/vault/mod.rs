//! `memtrial vault`

mod compile;
mod import;
mod show;

use std::path::PathBuf;

use anyhow::Result;

use super::Exit;
use crate::vault::{Status, Vault};
use show::Format;

#[derive(clap::Args)]
#[command(after_help = "Example:
  memtrial vault import chatgpt-export.zip
  memtrial vault compile --model qwen3.6 --limit 100
  memtrial vault search \"which database\"")]
pub struct Args {
    /// The vault's file
    #[arg(long, global = true, value_name = "FILE", default_value = "vault.db")]
    db: PathBuf,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add the messages of a ChatGPT export as raw evidence
    #[command(after_help = "Example:\n  memtrial vault import chatgpt-export.zip --db history.db")]
    Import {
        /// The export's ZIP, its unpacked folder, or one conversations file
        path: PathBuf,
    },
    /// Have a model extract memories from the evidence, and promote what the user stated
    Compile(compile::Args),
    /// List the current memories
    #[command(after_help = "Example:\n  memtrial vault list --json")]
    List,
    /// Show one memory with its quote, its source and the other values of its subject
    #[command(after_help = "Example:\n  memtrial vault memory 12")]
    Memory { id: i64 },
    /// List current and earlier values, oldest first
    #[command(after_help = "Example:\n  memtrial vault timeline \"home town\"")]
    Timeline {
        /// One subject, as `list` shows it; the default is all
        subject: Option<String>,
    },
    /// List the candidates that wait for review
    #[command(after_help = "Example:\n  memtrial vault pending")]
    Pending,
    /// Promote candidates, or undo their rejection
    #[command(after_help = "Example:\n  memtrial vault approve 12 15")]
    Approve {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
    /// Keep candidates or memories out of recall
    #[command(after_help = "Example:\n  memtrial vault reject 13")]
    Reject {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
    /// Find current memories, best match first
    #[command(after_help = "Example:\n  memtrial vault search --evidence \"monthly budget\"")]
    Search {
        /// Any text; a match has at least one of its words
        #[arg(allow_hyphen_values = true)]
        text: String,
        /// Search the raw messages instead
        #[arg(long)]
        evidence: bool,
        /// The most matches to show
        #[arg(long, default_value_t = 20, value_name = "N")]
        limit: usize,
    },
}

pub fn execute(Args { db, json, action }: Args) -> Result<Exit> {
    let format = if json { Format::Json } else { Format::Text };
    let searcher = || Vault::open(&db)?.searcher();
    match action {
        Action::Import { path } => return import::execute(&path, &db, format),
        Action::Compile(args) => return compile::execute(&args, &db, format),
        Action::List => format.memories(
            &searcher()?.with_status(Status::Current)?,
            "There are no current memories. `memtrial vault compile` extracts them from the evidence.",
        ),
        Action::Memory { id } => {
            let searcher = searcher()?;
            let memory = searcher.memory(id)?;
            format.memory(&memory, &searcher.timeline(Some(&memory.subject))?)
        }
        Action::Timeline { subject } => format.memories(
            &searcher()?.timeline(subject.as_deref())?,
            "There is no such memory. `memtrial vault list` shows the subjects.",
        ),
        Action::Pending => format.memories(
            &searcher()?.with_status(Status::Pending)?,
            "Nothing waits for review.",
        ),
        Action::Approve { ids } => {
            Vault::open(&db)?.promoter()?.approve(&ids)?;
            format.reviewed(&searcher()?, &ids)
        }
        Action::Reject { ids } => {
            Vault::open(&db)?.promoter()?.reject(&ids)?;
            format.reviewed(&searcher()?, &ids)
        }
        Action::Search { text, evidence: true, limit } => {
            format.evidence(&searcher()?.search_evidence(&text, limit)?)
        }
        Action::Search { text, limit, .. } => format.memories(
            &searcher()?.recall(&text, limit)?,
            "No memory matches. --evidence searches the raw messages.",
        ),
    }?;
    Ok(Exit::Done)
}
