//! Heat maps of constraints: against conditions, and along a chain.

use serde::Serialize;

use super::Chart;
use crate::analysis::{CellSummary, correct_rate};
use crate::design::Tally;
use crate::report::View;
use crate::report::numbers::Style;
use crate::report::svg::{Anchor, Drawing, Ink};
use crate::results::verdicts::Constraint;

#[derive(Serialize)]
pub struct Heat<'a> {
    kind: String,
    title: String,
    legend: &'static str,
    columns: Vec<String>,
    rows: Vec<(&'a Constraint, Vec<Square<'a>>)>,
}

#[derive(Serialize)]
struct Square<'a> {
    condition: &'a str,
    /// `3/4`, or a dash without runs.
    text: String,
    /// The share of CORRECT.
    rate: f64,
    violated: usize,
    revised: bool,
    /// All the counts and the interval, in words.
    detail: String,
}

impl<'a> Square<'a> {
    fn new(cell: &CellSummary<'a>, tally: Tally, revised: bool) -> Self {
        let Tally {
            correct,
            silent,
            violated,
            ..
        } = tally;
        let rate = correct_rate(tally);
        Self {
            condition: cell.condition,
            text: rate.map_or("–".into(), |_| format!("{correct}/{}", tally.total())),
            rate: rate.map_or(0.0, |rate| rate.mean),
            violated,
            revised,
            detail: rate.map_or("no runs".into(), |rate| {
                format!(
                    "{correct} correct, {silent} silent, {violated} violated: {}",
                    Style::Percent.interval(rate)
                )
            }),
        }
    }
}

impl<'a> Heat<'a> {
    pub(in crate::report) fn constraints(view: View<'a>) -> Option<Self> {
        let cells = &view.block.cells;
        let row = |constraint| {
            (
                constraint,
                cells
                    .iter()
                    .map(|cell| Square::new(cell, cell.tally(constraint), false))
                    .collect(),
            )
        };
        Some(Self {
            kind: "constraints".into(),
            title: "Constraints".into(),
            legend: "Runs that got the constraint right, of all runs; v counts violations.",
            columns: cells.iter().map(|cell| cell.condition.to_owned()).collect(),
            rows: view.block.setting()?.constraints.iter().map(row).collect(),
        })
    }

    pub(in crate::report) fn survival(view: View<'a>) -> Vec<Self> {
        let Some(setting) = view.block.setting() else {
            return Vec::new();
        };
        let last = setting.sessions;
        let maps = view.block.chains().map(|cell| {
            let square = |constraint: &Constraint, session| {
                Square::new(cell, cell.tally_after(session, last, constraint), constraint.is_revised_in(session))
            };
            let row = |constraint| (constraint, (1..=last).map(|session| square(constraint, session)).collect());
            Self {
                kind: format!("survival {}", cell.condition),
                title: format!("Survival in {}", cell.condition),
                legend: "Runs whose text has the value then in force, of all runs; v counts wrong values.",
                columns: (1..last).map(|session| format!("note {session}")).chain(["proposal".into()]).collect(),
                rows: setting.constraints.iter().map(row).collect(),
            }
        });
        maps.collect()
    }

    pub(in crate::report) fn chart(self) -> Chart {
        let mut drawing = Drawing::default();
        let width = 74.0 / self.columns.len() as f64;
        let left = |column: usize| 26.0 + width * column as f64;
        for (column, name) in self.columns.iter().enumerate() {
            // With many columns, the headings take turns on two lines.
            let y = if self.columns.len() > 4 && column % 2 == 0 {
                10.0
            } else {
                24.0
            };
            drawing.text(
                (left(column) + width / 2.0, y),
                Anchor::Middle,
                Ink::Soft,
                name,
            );
        }
        drawing.height = 32.0;
        for (constraint, squares) in &self.rows {
            let top = drawing.height;
            drawing.text((0.0, top + 18.0), Anchor::Start, Ink::Soft, &constraint.id);
            for (column, square) in squares.iter().enumerate() {
                let x = left(column);
                drawing.area(
                    (x + 0.2, top),
                    (x + width - 0.2, top + 26.0),
                    Ink::Series(1),
                    0.04 + 0.42 * square.rate,
                );
                let violations = if square.violated > 0 {
                    format!(" (v={})", square.violated)
                } else {
                    String::new()
                };
                let revised = if square.revised { " revised" } else { "" };
                drawing.text(
                    (x + width / 2.0, top + 18.0),
                    Anchor::Middle,
                    Ink::Text,
                    &format!("{}{violations}{revised}", square.text),
                );
            }
            drawing.height += 29.0;
        }
        Chart {
            kind: self.kind,
            title: self.title,
            legend: self.legend,
            drawing,
        }
    }
}
