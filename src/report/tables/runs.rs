//! Tables of cost, of every metric, and of single runs.

use itertools::iproduct;

use crate::analysis::{CellSummary, Run};
use crate::design::{Metric, Scale};
use crate::report::View;
use crate::report::numbers::{self, Style, thousands};
use crate::report::table::{Place, Row};
use crate::results::verdicts::{Cause, Constraint};
use crate::stats::Sample;

impl Row<'_> {
    /// The mean and the range of a count.
    pub(super) fn spread(self, metric: Metric, cell: &CellSummary) -> Self {
        let sample = cell.sample(metric);
        let range = sample.map(Sample::range);
        self.datum(metric.to_string(), sample.map(Sample::mean))
            .datum(format!("{metric}_min"), range.map(|(low, _)| low))
            .datum(format!("{metric}_max"), range.map(|(_, high)| high))
            .show(
                Place::Figures,
                metric.label(),
                sample.map_or(String::new(), |sample| {
                    thousands(sample.mean().round() as u64)
                }),
            )
            .show(
                Place::Under,
                "",
                range.map_or(String::new(), numbers::range),
            )
    }
}

pub fn cost(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.cells.iter().map(|cell| {
        let interval = |metric| cell.sample(metric).map(Sample::interval);
        view.cell_row(cell)
            .estimate(
                "accuracy",
                "accuracy",
                Style::Percent,
                interval(Metric::Accuracy),
            )
            .spread(Metric::NotebookChars, cell)
            .spread(Metric::PromptTokens, cell)
            .spread(Metric::ReplyTokens, cell)
            .estimate(
                "copied_share",
                "copied from notebook",
                Style::Percent,
                interval(Metric::CopiedShare),
            )
            .ended(view, [cell])
    });
    rows.collect()
}

pub fn metrics(view: View<'_>) -> Vec<Row<'_>> {
    let rows = iproduct!(Metric::all(), &view.block.cells).filter_map(|(metric, cell)| {
        let sample = cell.sample(metric)?;
        let interval = (metric.scale() == Scale::Share).then(|| sample.interval());
        let (text, under) = match interval {
            Some(interval) => (Style::Percent.interval(interval), String::new()),
            None => (
                Style::Count.value(sample.mean()),
                numbers::range(sample.range()),
            ),
        };
        let row = view
            .row()
            .text(Place::Across, "condition", cell.condition)
            .text(Place::Key, "metric", metric.to_string())
            .datum("n", sample.size())
            .bounded("mean", Some(sample.mean()), interval)
            .datum("min", sample.range().0)
            .datum("max", sample.range().1)
            .show(Place::Figures, "", text)
            .show(Place::Under, "", under);
        Some(row.ended(view, [cell]))
    });
    rows.collect()
}

pub fn changes(view: View<'_>) -> Vec<Row<'_>> {
    let all = view.side.analysis.head.standing.changes.iter();
    let own =
        all.filter(|change| change.model == view.block.model && change.setting == view.block.name);
    let rows = own.map(|change| {
        let cause = match change.cause {
            Cause::PostHoc => "post hoc",
            Cause::Override => "override",
            Cause::Judge => "judge",
        };
        view.row()
            .text(
                Place::Key,
                "condition",
                change.run.as_ref().map_or("", |(condition, _)| condition),
            )
            .whole(
                "run",
                "run",
                change.run.as_ref().map(|(_, run)| *run as usize),
            )
            .datum("subject", &change.subject)
            .show(Place::Words, "constraint or criterion", &change.subject)
            .text(Place::Words, "from", &change.from)
            .text(Place::Words, "to", &change.to)
            .text(Place::Words, "cause", cause)
            .ended(view, &view.block.cells)
    });
    rows.collect()
}

pub fn verdicts(view: View<'_>) -> Vec<Row<'_>> {
    let caption = view.caption();
    let keys = ["condition", "run", "constraint", "result", "quote"];
    let rows = verdict_rows(view).map(|row| row.show(Place::Caption, "", &caption));
    rows.map(|row| keys.into_iter().fold(row, Row::reveal))
        .collect()
}

/// The data alone, and one row at a time: there can be a million.
pub(in crate::report) fn verdict_rows<'a>(view: View<'a>) -> impl Iterator<Item = Row<'a>> {
    let settings = view.block.setting().into_iter();
    iproduct!(settings, &view.block.cells).flat_map(move |(setting, cell)| {
        cell.runs.iter().flat_map(move |&run| {
            let flags = run.record.flag_names().join(" ");
            let row = move |constraint| {
                Some(
                    verdict_row(view, run, constraint, setting.sessions)?
                        .datum("flags", flags.clone())
                        .ended(view, [cell]),
                )
            };
            setting.constraints.iter().filter_map(row)
        })
    })
}

fn verdict_row<'a>(
    view: View<'a>,
    run: Run<'a>,
    constraint: &'a Constraint,
    sessions: usize,
) -> Option<Row<'a>> {
    let graded = run.score.per_constraint.get(&constraint.id)?;
    let row = view
        .uncaptioned_row()
        .datum("condition", &run.record.id.condition)
        .datum("run", run.record.id.run as usize)
        .datum("constraint", &constraint.id)
        .datum("result", graded.result.as_str())
        .datum("quote", graded.deciding().map(|evidence| &evidence.quote))
        .datum("stale", graded.stale)
        .datum(
            "notebook_result",
            run.notebook_verdict(constraint)
                .map(|verdict| verdict.as_str()),
        )
        .datum(
            "loss",
            run.loss(constraint, sessions).map(|loss| loss.names().0),
        )
        .datum(
            "overridden_from",
            run.record
                .overridden
                .get(&constraint.id)
                .map(|verdict| verdict.as_str()),
        );
    Some(row)
}
