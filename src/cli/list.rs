//! `memtrial list`

use anyhow::Result;
use serde::Deserialize;

use super::{Exit, output};
use crate::library::{Shelf, Source};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtrial list")]
pub struct Args {}

#[derive(Deserialize)]
struct Described {
    #[serde(default)]
    description: String,
}

pub fn execute(_: Args) -> Result<Exit> {
    let shelves = [
        ("Experiments", Shelf::Experiment),
        ("Conditions", Shelf::Condition),
        ("Rubrics", Shelf::Rubric),
        ("Matrices", Shelf::Matrix),
    ];
    for (title, shelf) in shelves {
        output::print(format!("{title}:"))?;
        for name in shelf.names() {
            let source = shelf.named(&name);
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
