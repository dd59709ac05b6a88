//! `memtrial guard`

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use comfy_table::Table;
use serde_json::json;

use super::{Exit, output};
use crate::guard::log::{Counts, Entry, Summary};
use crate::guard::{Decision, Guard, HookInput, RecordedRule, RuleSet, Ruling};
use crate::results::{RESULTS_FILE, Results, journal};
use crate::util::files::{self, SizeLimit};

const LOG: &str = ".memtrial/guard.jsonl";
/// How long the agent is told to wait for the hook.
const TIMEOUT_S: u64 = 10;

#[derive(clap::Args)]
#[command(
    after_help = "Without a command, it is a PreToolUse hook and reads one tool call from standard input.

Example:
  memtrial guard settings --rules fieldops
  memtrial guard --rules fieldops < call.json
  memtrial guard log"
)]
pub struct Args {
    /// A rubric's name, a rubric or guard file, or results in which a run recorded rules
    #[arg(long, global = true, value_name = "FILE")]
    rules: Option<String>,
    /// The folder that writes must stay in [default: the call's `cwd`, else the working folder]
    #[arg(long, global = true, value_name = "DIR", env = "CLAUDE_PROJECT_DIR")]
    project: Option<PathBuf>,
    /// The log of decisions [default: .memtrial/guard.jsonl in the project]
    #[arg(long, global = true, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Count the logged decisions by rule, decision and day
    #[command(after_help = "Example:\n  memtrial guard log --json")]
    Log {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Check the rules, and print the snippet for .claude/settings.json that registers the hook
    #[command(after_help = "Example:\n  memtrial guard settings --rules guard.yaml")]
    Settings,
}

pub fn execute(args: Args) -> Result<Exit> {
    match args.action {
        Some(Action::Log { json }) => summarise(&args.log(args.project(None)), json)?,
        Some(Action::Settings) => print_settings(&args)?,
        // A bare closed pipe would exit quietly. With a context it exits with 2, which blocks.
        None => hook_in_time(args).context("memtrial guard blocked this call")?,
    }
    Ok(Exit::Done)
}

impl Args {
    fn rules(&self) -> Result<&str> {
        let advice = "give --rules, with a rubric's name or the path of a rules file";
        self.rules.as_deref().context(advice)
    }

    fn project<'a>(&'a self, call: Option<&'a HookInput>) -> &'a Path {
        let cwd = call.and_then(|call| call.cwd.as_deref());
        self.project.as_deref().or(cwd).unwrap_or(Path::new("."))
    }

    fn log(&self, project: &Path) -> PathBuf {
        self.log.clone().unwrap_or_else(|| project.join(LOG))
    }

    fn guard(&self, project: &Path) -> Result<(RuleSet, Guard)> {
        let reference = self.rules()?;
        let rules = RuleSet::load(reference, first_recorded).context("cannot read the rules")?;
        let guard = Guard::new(&rules, project, &self.log(project));
        Ok((
            rules,
            guard.with_context(|| format!("cannot apply {reference}"))?,
        ))
    }
}

/// The agent lets a call through after a panic or its own timeout, so both become errors here.
fn hook_in_time(args: Args) -> Result<()> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(hook(&args)))?;
    let timeout = Duration::from_secs(TIMEOUT_S - 2);
    receiver
        .recv_timeout(timeout)
        .map_err(|error| match error {
            RecvTimeoutError::Timeout => anyhow!("it reached no decision in {timeout:?}"),
            RecvTimeoutError::Disconnected => anyhow!("it crashed"),
        })?
}

fn hook(args: &Args) -> Result<()> {
    args.rules()?;
    let call = read_call().context("cannot read the tool call on standard input");
    let project = args.project(call.as_ref().ok()).to_owned();
    let mut entry = Entry::now(Decision::Error);
    let ruling = call.and_then(|call| {
        entry.session.clone_from(&call.session_id);
        entry.tool = Some(call.tool_name.clone());
        entry.path = call.path().map(str::to_owned);
        args.guard(&project)?.1.decide(&call)
    });
    if let Ok(ruling) = &ruling {
        (entry.decision, entry.rules) = (ruling.decision(), ruling.rules());
    }
    let logged = project
        .is_dir()
        .then(|| entry.append_to(&args.log(&project)));
    let ruling = ruling?;
    logged.transpose()?;
    answer(&ruling)
}

fn read_call() -> Result<HookInput> {
    ensure!(
        !std::io::stdin().is_terminal(),
        "it is a terminal; see `memtrial guard --help`"
    );
    let text = files::read_text_from(std::io::stdin(), SizeLimit::DOCUMENT)?;
    Ok(serde_json::from_str(&text)?)
}

fn answer(ruling: &Ruling) -> Result<()> {
    if ruling.decision() == Decision::Pass {
        return Ok(());
    }
    output::print_json(&json!({"hookSpecificOutput": {
        "hookEventName": "PreToolUse",
        "permissionDecision": ruling.decision(),
        "permissionDecisionReason": output::printable(&ruling.reason()),
    }}))
}

/// Every path is absolute: the hook runs wherever the agent is, and a program that is not found
/// lets the call through.
fn print_settings(args: &Args) -> Result<()> {
    let project = args.project(None);
    let (rules, _) = args.guard(project)?;
    let absolute = |path: &Path| anyhow::Ok(std::path::absolute(path)?.display().to_string());
    let mut words = vec![
        absolute(&std::env::current_exe()?)?,
        "guard".into(),
        "--rules".into(),
    ];
    words.push(match &rules.named {
        Some(path) => absolute(path)?,
        None => args.rules()?.to_owned(),
    });
    words.extend(["--project".into(), absolute(project)?]);
    if let Some(log) = &args.log {
        words.extend(["--log".into(), absolute(log)?]);
    }
    let command = shlex::try_join(words.iter().map(String::as_str))?;
    output::print_json(&json!({"hooks": {"PreToolUse": [{
        "matcher": HookInput::MATCHER,
        "hooks": [{"type": "command", "command": command, "timeout": TIMEOUT_S}],
    }]}}))
}

fn summarise(log: &Path, json: bool) -> Result<()> {
    ensure!(
        log.exists(),
        "there is no log at {}; run this in the project, or give --log",
        log.display()
    );
    let summary = Summary::read(log)?;
    if summary.unreadable_lines > 0 {
        output::warn(format!(
            "unreadable lines left out: {}",
            summary.unreadable_lines
        ));
    }
    if json {
        return output::print_json(&summary);
    }
    let total = "all".to_owned();
    let days = summary
        .by_day
        .iter()
        .chain([(&total, &summary.by_decision)]);
    use Decision::*;
    output::print(table("day (UTC)", &[Pass, Ask, Deny, Error], days))?;
    Ok(output::print(format!(
        "\n{}",
        table("rule", &[Ask, Deny], summary.by_rule.iter())
    ))?)
}

fn table<'a>(
    title: &str,
    decisions: &[Decision],
    rows: impl Iterator<Item = (&'a String, &'a Counts)>,
) -> String {
    let mut table = Table::new();
    table.load_style(comfy_table::presets::NOTHING);
    table.set_header(
        std::iter::once(title.to_owned()).chain(decisions.iter().map(ToString::to_string)),
    );
    for (name, counts) in rows {
        let counts = decisions
            .iter()
            .map(|decision| counts.get(decision).unwrap_or(&0).to_string());
        table.add_row(std::iter::once(name.clone()).chain(counts));
    }
    table.trim_fmt()
}

/// The rules of the first run that recorded any, if the path leads to results.
fn first_recorded(path: &Path, files: &mut Vec<PathBuf>) -> Result<Option<Vec<RecordedRule>>> {
    files.extend([RESULTS_FILE, journal::FILE].map(|name| path.join(name)));
    if !path.ends_with(RESULTS_FILE) && !path.join(RESULTS_FILE).exists() {
        return Ok(None);
    }
    let mut recorded = Results::read(path)?
        .results
        .into_iter()
        .map(|record| record.rules);
    let found = recorded.find(|rules| !rules.is_empty()).with_context(|| {
        format!(
            "no run in {} recorded rules; only conditions of the kind `rules` do",
            path.display()
        )
    });
    found.map(Some)
}
