//! `memtrial generate`

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, output};
use crate::generate::{self, Generator, Recipe};
use crate::scorer::patterns::Vocabulary;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtrial generate --constraints 30 --seed 7 --out specs/hard
  memtrial generate --sessions 4 --revisions 3 --red-herrings 5 --words 8000 --out specs/chain")]
pub struct Args {
    /// The folder to write, which must be new or empty
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    recipe: Recipe,
}

pub fn execute(args: Args) -> Result<Exit> {
    let task = Generator::load(&Vocabulary::load()?.catalog)?.task(&args.recipe)?;
    generate::write_folder(&args.out, &args.recipe, &task)?;
    let folder = args.out.to_string_lossy();
    output::print(format!("Wrote {folder}: {}", task.outline()))?;
    output::note(format!(
        "To see its prompts:\n  memtrial run {} --dry-run",
        shlex::try_quote(&folder)?
    ));
    Ok(Exit::Done)
}
