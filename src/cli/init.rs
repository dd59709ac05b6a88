//! `memtrial init`

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Exit, output};
use crate::util::{files, library};

const TEMPLATE: &str = "offsite";
const PLAIN_RUBRIC: &str = include_str!("init_rubric.yaml");

#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtrial init my-experiment")]
pub struct Args {
    /// A new or empty folder, which also names the experiment
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Start from rules with patterns, which need no judge, in place of rules in plain words
    #[arg(long)]
    patterns: bool,
}

pub fn execute(Args { folder, patterns }: Args) -> Result<Exit> {
    let shown = folder.display().to_string();
    files::check_unused(&folder)?;
    let absolute = std::path::absolute(&folder)?;
    let name = absolute
        .file_name()
        .context("name a folder")?
        .to_string_lossy();
    let name_line = format!("name: {}", serde_yaml::to_string(&name)?);
    for (file, text) in library::built_in_files(format!("specs/{TEMPLATE}").as_ref()) {
        let text = text.replacen(&format!("name: {TEMPLATE}\n"), &name_line, 1);
        files::write_text(&folder.join(file), &text)?;
    }
    if !patterns {
        files::write_text(&folder.join("rubric.yaml"), PLAIN_RUBRIC)?;
    }
    let quoted = shlex::try_quote(&shown)?;
    output::print(format!(
        "{shown} holds a small working experiment. Replace its documents, oracle note and rubric, then:\n  \
         memtrial validate {quoted}\n  memtrial run {quoted} --dry-run\n  memtrial run {quoted} --runs 1"
    ))?;
    Ok(Exit::Done)
}
