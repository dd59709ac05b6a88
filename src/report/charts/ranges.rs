//! Estimates with their intervals, a row for each.

use super::Chart;
use crate::analysis::Finding;
use crate::design::Threshold;
use crate::report::View;
use crate::report::numbers::{self, Style};
use crate::report::svg::{Anchor, Drawing, Ink};
use crate::stats::Interval;
use crate::util::words;

/// The scale across a chart: from `lowest` to 1.
#[derive(Clone, Copy)]
struct Axis {
    lowest: f64,
    style: Style,
}

impl Axis {
    const SHARES: Self = Self {
        lowest: 0.0,
        style: Style::Percent,
    };
    const GAPS: Self = Self {
        lowest: -1.0,
        style: Style::Points,
    };

    fn x(self, value: f64) -> f64 {
        1.5 + 97.0 * ((value - self.lowest) / (1.0 - self.lowest)).clamp(0.0, 1.0)
    }

    fn ticks(self) -> impl Iterator<Item = f64> {
        (0..=4).map(move |step| self.lowest + (1.0 - self.lowest) * f64::from(step) / 4.0)
    }

    fn track(self, drawing: &mut Drawing, y: f64) {
        drawing.line((self.x(self.lowest), y), (self.x(1.0), y), Ink::Rule, 1.0);
        for x in self.ticks().map(|tick| self.x(tick)) {
            drawing.line((x, y - 9.0), (x, y + 9.0), Ink::Rule, 1.0);
        }
    }

    fn range(self, drawing: &mut Drawing, y: f64, interval: Interval, series: usize) {
        let (low, high, ink) = (
            self.x(interval.low),
            self.x(interval.high),
            Ink::Series(series),
        );
        drawing.line((low, y), (high, y), ink, 2.5);
        for end in [low, high] {
            drawing.line((end, y - 5.0), (end, y + 5.0), ink, 2.0);
        }
        drawing.marker((self.x(interval.mean), y), series);
    }

    fn labels(self, drawing: &mut Drawing) {
        for (step, tick) in self.ticks().enumerate() {
            let (x, anchor) = match step {
                0 => (0.0, Anchor::Start),
                4 => (100.0, Anchor::End),
                _ => (self.x(tick), Anchor::Middle),
            };
            drawing.text(
                (x, drawing.height + 8.0),
                anchor,
                Ink::Soft,
                &self.style.value(tick).replace(".0", ""),
            );
        }
        drawing.height += 22.0;
    }
}

pub fn accuracy(view: View) -> Option<Chart> {
    let (mut drawing, axis) = (Drawing::default(), Axis::SHARES);
    view.block.cells.iter().find_map(|cell| cell.accuracy())?;
    for cell in &view.block.cells {
        let (top, interval) = (
            drawing.height,
            cell.accuracy().map(|sample| sample.interval()),
        );
        let figures = match interval {
            Some(interval) => format!(
                "{} · {}",
                axis.style.interval(interval),
                words::count(cell.size(), view.block.unit.noun())
            ),
            None if cell.left_out.is_some() => "left out".into(),
            None => "no finished run".into(),
        };
        drawing.text((0.0, top + 16.0), Anchor::Start, Ink::Text, cell.condition);
        drawing.text((100.0, top + 16.0), Anchor::End, Ink::Soft, &figures);
        axis.track(&mut drawing, top + 35.0);
        if let Some(interval) = interval {
            axis.range(
                &mut drawing,
                top + 35.0,
                interval,
                view.series(cell.condition),
            );
        }
        drawing.height += 56.0;
    }
    axis.labels(&mut drawing);
    let legend = "The share of constraints met, with its 95% interval.";
    Some(Chart {
        kind: "accuracy".into(),
        title: "Accuracy".into(),
        legend,
        drawing,
    })
}

/// The differences, and then the single rates. A count has no interval to draw.
pub fn criteria(view: View) -> Option<Chart> {
    let mut drawing = Drawing::default();
    for axis in [Axis::GAPS, Axis::SHARES] {
        let findings = view
            .block
            .findings
            .iter()
            .filter(|finding| Style::of(finding.criterion) == axis.style);
        if findings
            .filter_map(|finding| criterion(&mut drawing, view, axis, finding))
            .count()
            > 0
        {
            axis.labels(&mut drawing);
        }
    }
    let legend = "Estimates with 95% intervals. The shaded zone falsifies the claim.";
    (drawing.height > 0.0).then(|| Chart {
        kind: "criteria".into(),
        title: "Criteria against their thresholds".into(),
        legend,
        drawing,
    })
}

fn criterion(drawing: &mut Drawing, view: View, axis: Axis, finding: &Finding) -> Option<()> {
    let (criterion, found) = (finding.criterion, finding.evaluation.as_ref().ok()?);
    let (interval, top) = (found.interval?, drawing.height);
    let ink = if found.falsified {
        Ink::Alarm
    } else {
        Ink::Soft
    };
    drawing.text((0.0, top + 16.0), Anchor::Start, Ink::Text, &criterion.id);
    drawing.text(
        (100.0, top + 16.0),
        Anchor::End,
        ink,
        &format!("{}, {}", finding.outcome(), found.strength),
    );
    drawing.text(
        (0.0, top + 32.0),
        Anchor::Start,
        Ink::Soft,
        &format!(
            "{}: {}",
            numbers::subject(criterion),
            axis.style.value(interval.mean)
        ),
    );

    let (y, at) = (top + 52.0, criterion.falsified_if.threshold());
    let zones = match criterion.falsified_if {
        Threshold::Below(_) | Threshold::AtMost(_) => vec![(axis.lowest, at)],
        Threshold::Above(_) | Threshold::AtLeast(_) => vec![(at, 1.0)],
        Threshold::Within(_) => vec![(-at, at)],
        Threshold::Beyond(_) => vec![(axis.lowest, -at), (at, 1.0)],
    };
    for (from, to) in zones {
        drawing.area(
            (axis.x(from), y - 11.0),
            (axis.x(to), y + 11.0),
            Ink::Alarm,
            0.15,
        );
    }
    axis.track(drawing, y);
    for edge in [at]
        .into_iter()
        .chain(criterion.falsified_if.is_margin().then_some(-at))
    {
        drawing.line(
            (axis.x(edge), y - 11.0),
            (axis.x(edge), y + 11.0),
            Ink::Alarm,
            1.5,
        );
    }
    axis.range(drawing, y, interval, view.series(&criterion.condition));
    drawing.height += 74.0;
    Some(())
}
