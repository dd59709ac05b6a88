//! `memtrial validate`

use anyhow::Result;

use super::{Exit, output};
use crate::config::{self, Experiment, Overrides};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtrial validate my-experiment")]
pub struct Args {
    /// An experiment's name or path
    #[arg(default_value = config::DEFAULT)]
    experiment: String,
}

pub fn execute(args: Args) -> Result<Exit> {
    let experiment = config::load(&args.experiment, &Overrides::default())?;
    experiment.validate()?;
    for doubt in experiment.oracle_doubts()? {
        output::warn(doubt);
    }
    output::print(describe(&experiment))?;
    Ok(Exit::Done)
}

fn describe(experiment: &Experiment) -> String {
    let design = &experiment.design;
    let mut text = format!(
        "{} is valid: {}, {} conditions, {} criteria",
        design.name,
        design.settings[0].task.outline(),
        design.conditions.len(),
        design.matrix.criteria.len(),
    );
    if design.settings.len() > 1 {
        text += &format!(", in the first of {} settings", design.settings.len());
    }
    text + "\nEvery example of the rubric gets its verdict, and no prompt gives a constraint away."
}
