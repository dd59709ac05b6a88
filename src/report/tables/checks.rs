//! Tables of how the verdicts stand up to labels and to a second scorer.

use itertools::Itertools;

use crate::analysis::{Agreed, CellSummary};
use crate::report::View;
use crate::report::numbers::Style;
use crate::report::table::{Place, Row};
use crate::stats::Sample;

fn fraction(Agreed { agreed, labels }: Agreed) -> String {
    if labels == 0 {
        String::new()
    } else {
        format!("{agreed}/{labels}")
    }
}

pub fn agreement(view: View<'_>) -> Vec<Row<'_>> {
    let cells = &view.block.cells;
    if cells
        .iter()
        .flat_map(CellSummary::agreement)
        .all(|kind| kind.labels == 0)
    {
        return Vec::new();
    }
    let rows = cells.iter().filter(|cell| cell.size() > 0).map(|cell| {
        let [random, other] = cell.agreement();
        let corrected = cell.is_reviewed().then(|| cell.correction()).flatten();
        view.cell_row(cell)
            .datum("random_labels", random.labels)
            .datum("random_agreed", random.agreed)
            .show(Place::Figures, "random labels", fraction(random))
            .datum("other_labels", other.labels)
            .datum("other_agreed", other.agreed)
            .show(Place::Figures, "other labels", fraction(other))
            .estimate(
                "corrected",
                "corrected",
                Style::Percent,
                corrected.map(|found| found.interval()),
            )
            .estimate(
                "accuracy",
                "as scored",
                Style::Percent,
                cell.accuracy().map(Sample::interval),
            )
            .ended(view, [cell])
    });
    rows.collect()
}

pub fn corrected(view: View<'_>) -> Vec<Row<'_>> {
    let mut pairs = view.block.contrasts();
    pairs.retain(|(first, second)| first.is_reviewed() && second.is_reviewed());
    let rows = pairs.into_iter().filter_map(|(first, second)| {
        let gap = first
            .correction()?
            .interval()
            .minus(second.correction()?.interval());
        let scored = first.accuracy()?.mean() - second.accuracy()?.mean();
        let row = view
            .contrast_row(first, second)
            .estimate("corrected", "corrected", Style::Points, Some(gap))
            .datum("difference", scored)
            .show(Place::Figures, "as scored", Style::Points.value(scored));
        Some(row.ended(view, [first, second]))
    });
    rows.collect()
}

pub fn disputes(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.cells.iter().filter_map(|cell| {
        let found = Some(cell.disputes()).filter(|found| found.compared > 0)?;
        let accuracy = |correct: usize| correct as f64 / found.compared as f64;
        let constraints = found
            .by_constraint
            .iter()
            .map(|(id, count)| format!("{id} {count}"))
            .join(", ");
        let row = view
            .cell_row(cell)
            .whole("verdicts", "verdicts", Some(found.compared))
            .whole(
                "disputed",
                "disputed",
                Some(found.by_constraint.values().sum()),
            )
            .share("patterns", accuracy(found.correct_by_patterns))
            .share("judge", accuracy(found.correct_by_judge));
        Some(
            row.text(Place::Words, "constraints", constraints)
                .ended(view, [cell]),
        )
    });
    rows.collect()
}
