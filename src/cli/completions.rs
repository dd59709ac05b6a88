//! `memtrial completions`

use anyhow::Result;

use super::{Exit, output};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  memtrial completions bash > ~/.local/share/bash-completion/completions/memtrial"
)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn execute(args: Args, mut command: clap::Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "memtrial", &mut script);
    output::print(String::from_utf8(script)?)?;
    Ok(Exit::Done)
}
