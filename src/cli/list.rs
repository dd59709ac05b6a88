//! `memtrial list`

use anyhow::Result;
use serde::Deserialize;

use super::{Exit, output};
use crate::util::library::{FileKind, Source};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtrial list")]
pub struct Args {}

#[derive(Deserialize)]
struct Described {
    #[serde(default)]
    description: String,
}

pub fn execute(_: Args) -> Result<Exit> {
    let kinds = [
        ("Experiments", FileKind::Experiment),
        ("Conditions", FileKind::Condition),
        ("Rubrics", FileKind::Rubric),
        ("Matrices", FileKind::Matrix),
    ];
    for (title, kind) in kinds {
        output::print(format!("{title}:"))?;
        for name in kind.names() {
            let source = kind.named(&name);
            let description = match source.read_yaml::<Described>() {
                Ok(file) => file.description,
                Err(error) => format!("{error:#}"),
            };
            let origin = if matches!(source, Source::Disk(_)) {
                "here"
            } else {
                "built in"
            };
            output::print(format!("  {name:<20} {origin:<9} {}", description.trim()).trim_end())?;
        }
    }
    Ok(Exit::Done)
}
