//! `memtrial schema`

use anyhow::Result;
use schemars::schema_for;

use super::{Exit, output};
use crate::config::ExperimentFile;
use crate::design::{Condition, Matrix, Rubric};
use crate::guard::GuardFile;
use crate::scorer::patterns::{Catalog, Lexicon};
use crate::scorer::quality::QualitySettings;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtrial schema rubric > rubric.schema.json")]
pub struct Args {
    /// The kind of YAML file
    file: File,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum File {
    Experiment,
    Condition,
    Rubric,
    Matrix,
    Lexicon,
    Catalog,
    Measures,
    Guard,
}

pub fn execute(args: Args) -> Result<Exit> {
    output::print_json(&match args.file {
        File::Experiment => schema_for!(ExperimentFile),
        File::Condition => schema_for!(Condition),
        File::Rubric => schema_for!(Rubric),
        File::Matrix => schema_for!(Matrix),
        File::Lexicon => schema_for!(Lexicon),
        File::Catalog => schema_for!(Catalog),
        File::Measures => schema_for!(QualitySettings),
        File::Guard => schema_for!(GuardFile),
    })?;
    Ok(Exit::Done)
}
