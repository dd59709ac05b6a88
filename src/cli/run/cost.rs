//! What `--dry-run` says a plan will cost, and how many runs a gap takes.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::analysis::Analysis;
use crate::chat::Prompt;
use crate::cli::check;
use crate::cli::progress::time_left::roughly;
use crate::design::{Cell, Design};
use crate::results::{Call, Results, Status};
use crate::run::prompts_of;
use crate::scoring::{Basis, TrialScorer};
use crate::stats::{
    DEFAULT_SPREAD, FEWEST_RUNS_TO_PLAN_FROM, MOST_RUNS_TO_PLAN, RunsNeeded, runs_for_gap,
};

/// About right for English.
const BYTES_A_TOKEN: f64 = 4.0;

#[derive(clap::Args)]
#[command(next_help_heading = "With --dry-run")]
pub struct CostArgs {
    /// Earlier results of these conditions, from which tokens, time and spread are taken
    #[arg(long, value_name = "PATH", requires = "dry_run")]
    pilot: Option<PathBuf>,
    /// The prices of a million tokens read and of a million written, such as 0.3,1.2
    #[arg(long, value_name = "READ,WRITTEN", value_parser = prices, requires = "dry_run")]
    price: Option<(f64, f64)>,
    /// Say how many runs show a gap of this size: 0.15 is fifteen points
    #[arg(long, value_name = "SHARE", value_parser = check::share, requires = "dry_run")]
    gap: Option<f64>,
}

fn prices(text: &str) -> Result<(f64, f64)> {
    let (read, written) = text
        .split_once(',')
        .context("give two prices with a comma between")?;
    let prices: [f64; 2] = [read.trim().parse()?, written.trim().parse()?];
    ensure!(
        prices
            .iter()
            .all(|price| price.is_finite() && *price >= 0.0),
        "a price cannot be negative"
    );
    Ok(prices.into())
}

/// Of one run.
struct Cost {
    calls: f64,
    read: f64,
    written: f64,
    /// Known only from a pilot.
    seconds: Option<f64>,
}

impl Cost {
    /// If each reply is as long as it may be.
    async fn of_prompts(cell: Cell<'_>) -> Result<Self> {
        let prompts = prompts_of(cell).await?;
        let bytes = |prompt: &Prompt| {
            prompt
                .messages
                .iter()
                .map(|message| message.content.len() as f64)
                .sum::<f64>()
        };
        let calls = prompts.len() as f64;
        Ok(Self {
            calls,
            read: prompts
                .iter()
                .map(|(_, prompt)| bytes(prompt) / BYTES_A_TOKEN)
                .sum(),
            written: calls * f64::from(cell.setting.options.num_predict.get()),
            seconds: None,
        })
    }

    /// The mean of the pilot's runs of this condition, in this setting and model where it has any.
    fn in_pilot(cell: Cell, pilot: &Results) -> Option<Self> {
        let runs = pilot
            .results
            .iter()
            .filter(|run| run.status == Status::Ok && run.id.condition == cell.condition.name);
        let runs = runs.max_set_by_key(|run| {
            (
                run.id.model == cell.model,
                run.id.setting == cell.setting.name,
            )
        });
        let mean = |value: fn(&Call) -> Option<f64>| {
            let total = runs
                .iter()
                .flat_map(|run| &run.calls)
                .map(value)
                .sum::<Option<f64>>()?;
            (total > 0.0).then(|| total / runs.len() as f64)
        };
        Some(Self {
            calls: mean(|_| Some(1.0))?,
            read: mean(|call| Some(call.reply.usage?.prompt_tokens as f64))?,
            written: mean(|call| Some(call.reply.usage?.output_tokens as f64))?,
            seconds: mean(|call| Some(call.seconds)),
        })
    }
}

impl CostArgs {
    pub async fn lines(&self, design: &Design) -> Result<Vec<String>> {
        let pilot = self.pilot.as_deref().map(Results::read).transpose()?;
        let mut costs = Vec::new();
        for cell in design.runnable_cells() {
            costs.push(match &pilot {
                Some(pilot) => Cost::in_pilot(cell, pilot).with_context(|| {
                    format!(
                        "the pilot has no run of {} with token counts",
                        cell.condition.name
                    )
                })?,
                None => Cost::of_prompts(cell).await?,
            });
        }
        let total =
            |part: fn(&Cost) -> f64| costs.iter().map(part).sum::<f64>() * f64::from(design.runs);
        let (calls, read, written) = (
            total(|cost| cost.calls),
            total(|cost| cost.read),
            total(|cost| cost.written),
        );
        let cap = if design.stopping.is_some() {
            "at the cap, "
        } else {
            ""
        };
        let (source, about) = match pilot {
            Some(_) => ("going by the pilot", "about"),
            None => ("before the model's own notes", "at most"),
        };
        let mut lines = vec![format!(
            "Cost: {cap}about {calls:.0} calls; {:.0}k tokens read, {source}; {about} {:.0}k written",
            (read / 1e3).ceil(),
            (written / 1e3).ceil()
        )];
        if let Some(pilot) = &pilot {
            let seconds = total(|cost| cost.seconds.unwrap_or_default()) / calls_at_once(pilot);
            let time = roughly(Duration::try_from_secs_f64(seconds)?);
            lines.push(format!("Time: {cap}{time}, on the pilot's servers"));
        }
        lines.extend(self.price.map(|(of_read, of_written)| {
            format!(
                "Money: {cap}about {:.2}, without any discount for cached prompts",
                (read * of_read + written * of_written) / 1e6
            )
        }));
        if design.judge.is_some() {
            lines.push("The judge is in none of these. It takes up to two short calls for each rule and text.".into());
        }
        if let Some(gap) = self.gap {
            lines.push(self.runs_for(gap, pilot.as_ref())?);
        }
        Ok(lines)
    }

    /// With a pilot, the condition that takes the most runs sets the number.
    fn runs_for(&self, gap: f64, pilot: Option<&Results>) -> Result<String> {
        let (needed, basis) = match pilot.zip(self.pilot.as_deref()) {
            Some((pilot, path)) => {
                let scored = TrialScorer::new(pilot, path).score(Basis::Today)?;
                let analysis = Analysis::of(&scored);
                let each = analysis
                    .cells()
                    .filter_map(|cell| Some(runs_for_gap(gap, Some(&cell.accuracy()?.floats()))));
                (
                    each.max().unwrap_or(RunsNeeded::TooFewToTell),
                    "runs vary as in the pilot".to_owned(),
                )
            }
            None => (
                runs_for_gap(gap, None),
                format!(
                    "runs have a standard deviation of {:.0} points",
                    DEFAULT_SPREAD * 100.0
                ),
            ),
        };
        let points = format!("Gap: {} points", (gap * 1e4).round() / 1e2);
        Ok(match needed {
            RunsNeeded::About(runs) => {
                format!("{points} take about {runs} runs a condition for 80% power, if {basis}")
            }
            RunsNeeded::TooMany => {
                format!("{points} take more than {MOST_RUNS_TO_PLAN} runs a condition")
            }
            RunsNeeded::TooFewToTell => format!(
                "{points}: the pilot is too small to tell; that takes {FEWEST_RUNS_TO_PLAN_FROM} runs a condition"
            ),
        })
    }
}

/// The seconds of calls that the pilot got through in each second in which any was under way.
fn calls_at_once(pilot: &Results) -> f64 {
    let calls = pilot.results.iter().flat_map(|run| &run.calls);
    let spans = calls.map(|call| (call.started.as_duration().as_secs_f64(), call.seconds));
    let (mut work, mut busy, mut until) = (0.0, 0.0, f64::NEG_INFINITY);
    for (start, seconds) in spans.sorted_by(|a, b| a.0.total_cmp(&b.0)) {
        work += seconds;
        busy += (start + seconds - until.max(start)).max(0.0);
        until = until.max(start + seconds);
    }
    (work / busy).max(1.0)
}
