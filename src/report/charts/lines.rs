//! Accuracy along a dial or along a chain, a line for each condition.

use itertools::Itertools;

use super::Chart;
use crate::analysis::{CellSummary, Curve, Figure};
use crate::design::dial_text;
use crate::report::View;
use crate::report::svg::{Anchor, Drawing, Ink};
use crate::stats::{Interval, Sample};

const PLOT_HEIGHT: f64 = 240.0;
const MOST_LABELS: usize = 8;

struct Line<'a> {
    name: &'a str,
    series: usize,
    points: Vec<Option<Interval>>,
}

pub fn along_dial(curve: &Curve, views: &[View]) -> Chart {
    let cells = curve.blocks.iter().flat_map(|block| &block.cells);
    let lines = cells.map(|cell| cell.condition).unique().map(|name| Line {
        name,
        series: views[0].series(name),
        points: curve
            .blocks
            .iter()
            .map(|block| Some(block.cell(name)?.accuracy()?.interval()))
            .collect(),
    });
    let labels = curve
        .blocks
        .iter()
        .map(|block| dial_text(block.dials[curve.dial]))
        .collect_vec();
    Chart {
        kind: format!("sweep {}", curve.dial),
        title: format!("Accuracy against {}", curve.dial),
        legend: match curve.blocks[0].setting() {
            Some(_) => {
                "Means with 95% intervals, with the run as the unit. Values are evenly spaced."
            }
            None => {
                "Means with 95% intervals, with the task as the unit. Values are evenly spaced."
            }
        },
        drawing: draw(&lines.collect_vec(), &labels, curve.dial),
    }
}

pub fn along_hops(view: View) -> Option<Chart> {
    let sessions = view
        .block
        .settings
        .iter()
        .map(|setting| setting.sessions)
        .max()?;
    let line = |cell: &'_ CellSummary| {
        let hops = (1..sessions).map(|session| cell.samples.get(&Figure::Hop(session)));
        hops.chain([cell.accuracy()])
            .map(|sample| sample.map(Sample::interval))
            .collect()
    };
    let lines = view.block.chains().map(|cell| Line {
        name: cell.condition,
        series: view.series(cell.condition),
        points: line(cell),
    });
    let lines = lines.collect_vec();
    let labels = (1..sessions)
        .map(|session| format!("note {session}"))
        .chain(["proposal".into()]);
    (!lines.is_empty()).then(|| Chart {
        kind: "hops".into(),
        title: "Accuracy along the chain".into(),
        legend: "Each text is graded on the values in force by then. Means with 95% intervals.",
        drawing: draw(&lines, &labels.collect_vec(), ""),
    })
}

fn draw(lines: &[Line], labels: &[String], axis: &str) -> Drawing {
    let mut drawing = Drawing::default();
    for (index, line) in lines.iter().enumerate() {
        let (x, y) = (
            2.0 + 50.0 * (index % 2) as f64,
            10.0 + 20.0 * (index / 2) as f64,
        );
        drawing.marker((x, y), line.series);
        // An em space clears the marker at any width.
        drawing.text(
            (x, y + 4.5),
            Anchor::Start,
            Ink::Text,
            &format!("\u{2003}{}", line.name),
        );
    }
    let top = 26.0 + 20.0 * lines.len().div_ceil(2) as f64;
    let y = |share: f64| top + PLOT_HEIGHT * (1.0 - share);
    let slot = 90.0 / labels.len() as f64;
    let x = |place: usize| 10.0 + slot * (place as f64 + 0.5);
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        drawing.line((0.0, y(share)), (100.0, y(share)), Ink::Rule, 1.0);
        drawing.text(
            (0.0, y(share) - 4.0),
            Anchor::Start,
            Ink::Soft,
            &format!("{}%", share * 100.0),
        );
    }
    for (place, label) in labels
        .iter()
        .enumerate()
        .step_by(labels.len().div_ceil(MOST_LABELS))
    {
        drawing.text((x(place), y(0.0) + 20.0), Anchor::Middle, Ink::Text, label);
    }
    drawing.text((55.0, y(0.0) + 38.0), Anchor::Middle, Ink::Soft, axis);

    // Lines are nudged apart, or equal means would hide each other.
    let nudge = (0.6 * slot / lines.len() as f64).min(1.6);
    for (index, line) in lines.iter().enumerate() {
        let (ink, shift) = (
            Ink::Series(line.series),
            nudge * (index as f64 - (lines.len() - 1) as f64 / 2.0),
        );
        let points = line
            .points
            .iter()
            .enumerate()
            .map(|(place, point)| point.map(|point| (x(place) + shift, point)));
        for (from, to) in points
            .clone()
            .tuple_windows()
            .filter_map(|(from, to)| from.zip(to))
        {
            drawing.line((from.0, y(from.1.mean)), (to.0, y(to.1.mean)), ink, 2.0);
        }
        for (x, interval) in points.flatten() {
            drawing.line((x, y(interval.low)), (x, y(interval.high)), ink, 1.0);
            drawing.marker((x, y(interval.mean)), line.series);
        }
    }
    drawing.height = y(0.0) + 44.0;
    drawing
}
