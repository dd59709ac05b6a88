//! Tables of the text measures, and of what guards turned down.

use crate::design::Metric;
use crate::report::View;
use crate::report::numbers::Style;
use crate::report::table::Row;
use crate::results::Flag;
use crate::stats::Sample;

pub fn text(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.cells.iter().map(|cell| {
        let mean = |metric| cell.sample(metric).map(Sample::mean);
        let interval = |metric| cell.sample(metric).map(Sample::interval);
        view.cell_row(cell)
            .mean(
                "unsupported_claims",
                "unsupported claims",
                mean(Metric::UnsupportedClaims),
            )
            .mean(
                "circular_reasoning",
                "circles",
                mean(Metric::CircularReasoning),
            )
            .estimate(
                "degenerate_rate",
                "degenerate",
                Style::Percent,
                interval(Metric::DegenerateRate),
            )
            .mean(
                "note_unsupported_claims",
                "claims in notes",
                mean(Metric::NoteUnsupportedClaims),
            )
            .estimate(
                "degenerate_note_rate",
                "degenerate note",
                Style::Percent,
                interval(Metric::DegenerateNoteRate),
            )
            .ended(view, [cell])
    });
    rows.collect()
}

pub fn rejections(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.cells.iter().filter_map(|cell| {
        let counts = || cell.runs.iter().filter_map(|run| run.record.rejections);
        let flagged = |flag| {
            cell.runs
                .iter()
                .filter(|run| run.record.flags.contains(&flag))
                .count()
        };
        cell.sample(Metric::Rejections)?;
        let row = view
            .cell_row(cell)
            .whole("rejections", "rejections", Some(counts().sum()))
            .whole(
                "runs_with_rejections",
                "in runs",
                Some(counts().filter(|&count| count > 0).count()),
            )
            .whole("runs", "of", Some(cell.runs.len()))
            .whole(
                "conflict_left",
                "conflict left",
                Some(flagged(Flag::ConflictLeft)),
            )
            .whole(
                "old_note_kept",
                "old note kept",
                Some(flagged(Flag::OldNoteKept)),
            );
        Some(row.ended(view, [cell]))
    });
    rows.collect()
}
