//! An experiment may come from anyone, so no program of its choosing starts unless the user agrees.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::cli::output;
use crate::design::{Design, McpSettings};
use crate::memory::find_program;

fn servers(design: &Design) -> impl Iterator<Item = (&str, &McpSettings)> {
    design
        .conditions
        .iter()
        .filter_map(|condition| Some((&*condition.name, condition.kind.profile().program?)))
}

/// Each command as a shell would take it. The environment is part of it: a variable can load code.
pub fn commands(design: &Design) -> impl Iterator<Item = String> {
    let quote =
        |word: &str| shlex::try_quote(word).map_or_else(|_| format!("{word:?}"), String::from);
    servers(design).map(move |(condition, settings)| {
        let inherited = settings
            .inherit
            .iter()
            .map(|name| format!("{name}=\"${name}\""));
        let set = settings
            .env
            .iter()
            .map(|(name, value)| format!("{name}={}", quote(settings.reveal(value))));
        let words = settings
            .command
            .iter()
            .map(|word| quote(settings.reveal(word)));
        format!(
            "{condition} starts: {}",
            inherited.chain(set).chain(words).join(" ")
        )
    })
}

pub fn obtain(design: &Design, allowed: bool) -> Result<()> {
    commands(design).for_each(output::note);
    ensure!(
        allowed
            || servers(design).next().is_none()
            || output::confirm("Start the above, with your permissions?"),
        "nothing was started; if you trust the above, pass --allow-commands"
    );
    for (condition, settings) in servers(design) {
        find_program(settings).with_context(|| format!("condition {condition}"))?;
    }
    Ok(())
}
