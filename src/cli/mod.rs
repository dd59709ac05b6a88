//! The command line: a file per command, and the only code that prints.

mod audit;
mod check;
mod choice;
mod compare;
mod completions;
mod generate;
mod grade;
mod guard;
mod init;
mod judge;
mod list;
mod output;
mod progress;
mod report;
mod review;
mod run;
mod schema;
mod score;
mod server;
mod shapes;
mod tables;
mod validate;
mod vault;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

#[derive(Parser)]
#[command(version, about, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run an experiment, score it, print the tables and write the report
    Run(Box<run::Args>),
    /// Score results again, under today's rubric or the registered one
    Score(score::Args),
    /// Print the tables of one or more sets of results
    Tables(tables::Args),
    /// Compare new results with old ones, or one model with another
    Compare(compare::Args),
    /// Write report.html and the charts
    Report(report::Args),
    /// Have a model judge stored results on every rule
    Judge(Box<judge::Args>),
    /// Give verdicts by hand, blind to condition and scorer
    Review(review::Args),
    /// Grade one document, with the evidence for each verdict
    Grade(grade::Args),
    /// Measure how well the scorer agrees with labels
    Audit(audit::Args),
    /// Start an experiment of your own from a small working one
    Init(init::Args),
    /// Check an experiment's files, its rubric's examples and its prompts
    Validate(validate::Args),
    /// Write a new experiment with a task drawn from a seed
    Generate(generate::Args),
    /// List the experiments, conditions, rubrics and matrices
    List(list::Args),
    /// Import, compile, review and search a memory store
    Vault(vault::Args),
    /// Print the JSON Schema of a kind of YAML file, for editors
    Schema(schema::Args),
    /// Hold a coding agent's tool calls to rules, as a PreToolUse hook
    Guard(guard::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

/// The exit codes. An error is `BadInput`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// What the command exists to report: a violation, a falsified criterion.
    Finding = 1,
    BadInput = 2,
    Incomplete = 3,
}

pub fn main() -> ExitCode {
    let exit = match execute(Cli::parse().command) {
        Ok(exit) => exit,
        Err(error) => {
            output::note(shapes::in_plain_words(&format!("error: {error:#}")));
            Exit::BadInput
        }
    };
    ExitCode::from(exit as u8)
}

fn execute(command: Command) -> Result<Exit> {
    match command {
        Command::Run(args) => run::execute(*args),
        Command::Score(args) => score::execute(args),
        Command::Tables(args) => tables::execute(args),
        Command::Judge(args) => judge::execute(*args),
        Command::Compare(args) => compare::execute(args),
        Command::Review(args) => review::execute(args),
        Command::Report(args) => report::execute(args),
        Command::Grade(args) => grade::execute(args),
        Command::Audit(args) => audit::execute(args),
        Command::Validate(args) => validate::execute(args),
        Command::Init(args) => init::execute(args),
        Command::Schema(args) => schema::execute(args),
        Command::Generate(args) => generate::execute(args),
        Command::List(args) => list::execute(args),
        Command::Guard(args) => guard::execute(args),
        Command::Vault(args) => vault::execute(args),
        Command::Completions(args) => completions::execute(args, Cli::command()),
    }
}
