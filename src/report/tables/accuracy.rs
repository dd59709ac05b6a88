//! Tables of how well the proposals did.

use itertools::{Itertools, iproduct};

use super::unscored;
use crate::analysis::{CellSummary, Figure, Unit, correct_rate};
use crate::design::{Metric, dial_text};
use crate::report::View;
use crate::report::numbers::{self, Style};
use crate::report::table::{Place, Row};
use crate::results::Flag;
use crate::scorer::Score;
use crate::stats::{Interval, Quantity, Sample};
use crate::util::words;

/// What a reader must know about a cell's runs: `2 no_note`, `1 failed`.
fn remarks(cell: &CellSummary) -> Vec<String> {
    let flags = cell
        .flags
        .iter()
        .map(|(flag, count)| format!("{count} {flag}"));
    let left_out = cell.left_out.map(|_| {
        if cell.runs.is_empty() {
            "left out"
        } else {
            "partly left out"
        }
        .to_owned()
    });
    let all = left_out.into_iter().chain([unscored([cell])]).chain(flags);
    all.filter(|remark| !remark.is_empty()).collect()
}

fn flag_count(cell: &CellSummary, flag: Flag) -> usize {
    cell.flags.get(&flag.to_string()).copied().unwrap_or(0)
}

impl Row<'_> {
    /// Accuracy, and under it the accuracy without the runs in which no note was saved.
    fn accuracy_shown(self, cell: &CellSummary) -> Self {
        let with_note = cell
            .samples
            .get(&Figure::AccuracyWithNote)
            .filter(|_| flag_count(cell, Flag::NoNote) > 0);
        let with_note = with_note
            .map(|sample| format!("without no_note {}", Style::Percent.value(sample.mean())));
        self.estimate(
            "accuracy",
            "accuracy",
            Style::Percent,
            cell.accuracy().map(Sample::interval),
        )
        .show(Place::Under, "", with_note.unwrap_or_default())
    }

    fn flagged(self, cell: &CellSummary) -> Self {
        let with_note = cell
            .samples
            .get(&Figure::AccuracyWithNote)
            .map(Sample::interval);
        let flags = cell
            .flags
            .iter()
            .map(|(flag, count)| format!("{flag}={count}"))
            .join(" ");
        let row = self
            .datum("no_note", flag_count(cell, Flag::NoNote))
            .datum("cut_off", flag_count(cell, Flag::CutOff))
            .datum("flags", flags)
            .bounded(
                "accuracy_without_no_note",
                with_note.map(|interval| interval.mean),
                with_note,
            )
            .datum("left_out", cell.left_out.map(str::to_owned))
            .show(Place::Words, "remarks", "");
        remarks(cell)
            .into_iter()
            .fold(row, |row, remark| row.show(Place::Under, "", remark))
    }
}

pub fn conditions(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.cells.iter().map(|cell| {
        let mean = |count: fn(&Score) -> usize| {
            let total: usize = cell.runs.iter().map(|run| count(run.score)).sum();
            (!cell.runs.is_empty()).then(|| total as f64 / cell.runs.len() as f64)
        };
        let continuity = cell.sample(Metric::HallucinatedContinuity);
        let spread = continuity.map(Sample::range).map(numbers::range);
        view.cell_row(cell)
            .show(Place::Figures, "n", cell.size().to_string())
            .mean("correct", "correct", mean(|score| score.correct))
            .mean("silent", "silent", mean(|score| score.silent))
            .mean("violated", "violated", mean(|score| score.violated))
            .accuracy_shown(cell)
            .mean(
                "hallucinated_continuity",
                "continuity",
                continuity.map(Sample::mean),
            )
            .show(Place::Under, "", spread.unwrap_or_default())
            .datum(
                "stale_rate",
                cell.sample(Metric::StaleRate).map(Sample::mean),
            )
            .flagged(cell)
            .ended(view, [cell])
    });
    rows.collect()
}

/// Models stand side by side if there are several, and otherwise conditions do.
pub fn side_by_side(view: View<'_>) -> Vec<Row<'_>> {
    let compares = view.report.compares();
    let rows = view.block.cells.iter().map(|cell| {
        let row = view
            .uncaptioned_row()
            .show(Place::Key, "setting", view.block.title());
        let row = match compares {
            true => row.text(Place::Key, "condition", cell.condition).show(
                Place::Across,
                "",
                view.label(),
            ),
            false => row.text(Place::Across, "condition", cell.condition),
        };
        let dials = view
            .block
            .dials
            .iter()
            .map(|(dial, value)| format!("{dial}={}", dial_text(value)));
        let short =
            view.block.unit == Unit::Task && (1..view.block.settings.len()).contains(&cell.size());
        row.datum("n", cell.size())
            .accuracy_shown(cell)
            .show(
                Place::Under,
                "",
                if short {
                    words::count(cell.size(), "task")
                } else {
                    String::new()
                },
            )
            .flagged(cell)
            .datum("dials", dials.format(" ").to_string())
            .ended(view, [cell])
    });
    rows.collect()
}

pub fn constraints(view: View<'_>) -> Vec<Row<'_>> {
    let constraints = view
        .block
        .setting()
        .map_or(&[][..], |setting| &setting.constraints);
    let rows = iproduct!(constraints, &view.block.cells).map(|(constraint, cell)| {
        let tally = cell.tally(constraint);
        let rate = correct_rate(tally);
        let text = match (cell.size(), tally.violated) {
            (0, _) => "–".to_owned(),
            (runs, 0) => format!("{}/{runs}", tally.correct),
            (runs, violated) => format!("{}/{runs} (v={violated})", tally.correct),
        };
        view.row()
            .text(Place::Across, "condition", cell.condition)
            .text(Place::Key, "constraint", &constraint.id)
            .datum("label", &constraint.label)
            .datum("n", cell.size())
            .datum("correct", tally.correct)
            .datum("silent", tally.silent)
            .datum("violated", tally.violated)
            .bounded("rate", rate.map(|rate| rate.mean), rate)
            .show(Place::Figures, "", text)
            .ended(view, [cell])
    });
    rows.collect()
}

pub fn lift(view: View<'_>) -> Vec<Row<'_>> {
    let (Some(setting), Some(cold)) = (view.block.setting(), view.block.cold()) else {
        return Vec::new();
    };
    let mut rows = Vec::new();
    for constraint in &setting.constraints {
        let rate = |cell: &CellSummary| correct_rate(cell.tally(constraint));
        let Some(baseline) = rate(cold) else { continue };
        rows.extend(
            view.block
                .cells
                .iter()
                .filter(|cell| !cell.is_cold())
                .map(|cell| {
                    view.row()
                        .text(Place::Across, "condition", cell.condition)
                        .text(Place::Key, "constraint", &constraint.id)
                        .datum("n", cell.size())
                        .datum("cold_rate", baseline.mean)
                        .show(Place::Key, "cold", Style::Percent.value(baseline.mean))
                        .estimate(
                            "lift",
                            "",
                            Style::Points,
                            rate(cell).map(|rate| rate.minus(baseline)),
                        )
                        .ended(view, [cell, cold])
                }),
        );
    }
    rows
}

pub fn groups(view: View<'_>) -> Vec<Row<'_>> {
    let block = view.block;
    let figures = block
        .cells
        .iter()
        .flat_map(|cell| cell.samples.keys())
        .sorted()
        .dedup();
    let rows = iproduct!(figures.collect_vec(), &block.cells).filter_map(|(figure, cell)| {
        let &Figure::Group(group, value) = figure else {
            return None;
        };
        let sample = cell.samples.get(figure);
        let cold = block.cold().filter(|_| !cell.is_cold());
        let lift = cold
            .and_then(|cold| block.gap(figure, cell, cold))
            .map(|gap| gap.interval());
        let row = view
            .row()
            .text(Place::Across, "condition", cell.condition)
            .datum("group", group)
            .datum("value", value)
            .show(Place::Key, "group", format!("{group}: {value}"))
            .datum("n", sample.map_or(0, Sample::size))
            .estimate("accuracy", "", Style::Percent, sample.map(Sample::interval))
            .estimate("lift", "", Style::Points, lift);
        Some(row.ended(view, [cell]))
    });
    rows.collect()
}

pub fn stale(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.cells.iter().filter_map(|cell| {
        let rate = cell.sample(Metric::StaleRate)?;
        let graded = cell
            .runs
            .iter()
            .flat_map(|run| run.score.per_constraint.values());
        let row = view
            .row()
            .text(Place::Key, "condition", cell.condition)
            .whole("n", "n", Some(rate.size()))
            .whole(
                "stale",
                "stale values",
                Some(graded.filter(|graded| graded.stale).count()),
            )
            .estimate(
                "stale_rate",
                "stale rate",
                Style::Percent,
                Some(rate.interval()),
            );
        Some(row.ended(view, [cell]))
    });
    rows.collect()
}

pub fn drafts(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.cells.iter().filter_map(|cell| {
        let (first, last) = (cell.sample(Metric::FirstDraftAccuracy)?, cell.accuracy()?);
        let gain: Option<Interval> = Quantity::paired(last, first).map(|gain| gain.interval());
        let row = view
            .cell_row(cell)
            .estimate(
                "first_draft_accuracy",
                "first draft",
                Style::Percent,
                Some(first.interval()),
            )
            .estimate("accuracy", "final", Style::Percent, Some(last.interval()))
            .estimate("gain", "gain", Style::Points, gain)
            .spread(Metric::RedraftTokens, cell);
        Some(row.ended(view, [cell]))
    });
    rows.collect()
}
