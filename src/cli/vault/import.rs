//! `memtrial vault import`

use std::path::Path;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use super::Format;
use crate::cli::{Exit, output};
use crate::vault::Vault;
use crate::vault::chatgpt::{Export, Summary};

pub fn execute(path: &Path, db: &Path, format: Format) -> Result<Exit> {
    let export = Export::open(path)?;
    let mut recorder = Vault::open_or_create(db)?.recorder()?;
    let style = ProgressStyle::with_template("{human_pos} conversations read")?;
    let bar = ProgressBar::no_length().with_style(style);
    let imported = export.import(&mut recorder, || bar.inc(1));
    bar.finish_and_clear();
    let summary = imported.with_context(|| {
        format!(
            "cannot write to {}; importing again adds what is missing",
            db.display()
        )
    })?;
    match format {
        Format::Json => output::print_json(&summary)?,
        Format::Text => {
            summary.warnings.iter().for_each(output::warn);
            output::print(in_words(&summary))?;
        }
    }
    Ok(match summary.damaged_files {
        0 => Exit::Done,
        _ => Exit::Incomplete,
    })
}

fn in_words(summary: &Summary) -> String {
    let Summary {
        imported,
        skipped,
        malformed,
        messages,
        ..
    } = summary;
    format!(
        "Conversations imported: {imported} (new messages: {messages})\n\
         Conversations skipped: {skipped} (nothing new: {}, malformed: {malformed})",
        skipped - malformed
    )
}
