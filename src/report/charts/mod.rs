//! The charts, for the page and as files.

mod heat;
mod lines;
mod ranges;

use itertools::Itertools;

pub(super) use heat::Heat;
pub(super) use lines::{along_dial, along_hops};
pub(super) use ranges::{accuracy, criteria};

use super::svg::Drawing;
use super::{Report, View, joined, tables};
use crate::analysis::{Analysis, Curve};

pub(super) struct Chart {
    /// The start of its file's name.
    pub kind: String,
    pub title: String,
    /// How to read it.
    pub legend: &'static str,
    pub drawing: Drawing,
}

impl<'a> View<'a> {
    /// A condition keeps its colour and shape in every chart.
    fn series(self, condition: &str) -> usize {
        let cells = self.side.analysis.head.plan.cells.iter();
        cells
            .map(|cell| &cell.condition)
            .unique()
            .position(|name| name == condition)
            .unwrap_or(0)
    }
}

impl<'a> Report<'a> {
    /// Each curve of a sweep, as the views along it.
    pub(super) fn curves(&'a self) -> Vec<(Curve<'a, 'a>, Vec<View<'a>>)> {
        let curves = self.sides.iter().flat_map(|side| {
            side.analysis
                .curves()
                .into_iter()
                .map(move |curve| (side, curve))
        });
        let with_views = curves.map(|(side, curve)| {
            let views = curve
                .blocks
                .iter()
                .map(|&block| View {
                    report: self,
                    side,
                    block,
                })
                .collect();
            (curve, views)
        });
        with_views.collect()
    }

    /// The name and content of each chart's file.
    pub(super) fn chart_files(&'a self) -> Vec<(String, String)> {
        let mut files = Vec::new();
        let mut add = |chart: Chart, caption: String, views: &[View]| {
            let side = views[0].side;
            let notes = [
                chart.legend.to_owned(),
                tables::not_scored(views),
                side.headline(),
                side.registration(),
            ];
            let title = joined(&[chart.title, caption.clone()]);
            let text = chart
                .drawing
                .file(&side.analysis.head.origin.trial, &title, &notes);
            files.push((slug(&format!("{} {caption}", chart.kind)), text));
        };
        for (curve, views) in self.curves() {
            let caption = joined(&[views[0].label(), curve.fixed.clone()]);
            add(along_dial(&curve, &views), caption, &views);
        }
        for view in self.views(Analysis::overview) {
            let heat = Heat::constraints(view)
                .into_iter()
                .chain(Heat::survival(view));
            let charts = accuracy(view)
                .into_iter()
                .chain(criteria(view))
                .chain(along_hops(view));
            for chart in charts.chain(heat.map(|heat| heat.chart())) {
                add(chart, view.caption(), &[view]);
            }
        }
        let mut uses = std::collections::HashMap::<String, usize>::new();
        let named = files.into_iter().map(|(stem, text)| {
            match *uses
                .entry(stem.clone())
                .and_modify(|uses| *uses += 1)
                .or_insert(1)
            {
                1 => (format!("{stem}.svg"), text),
                number => (format!("{stem}.{number}.svg"), text),
            }
        });
        named.collect()
    }
}

/// Names come from users and servers, so only letters and digits reach a file's name.
fn slug(text: &str) -> String {
    let words = text
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    format!(
        "{:.120}",
        words.format("-").to_string().to_ascii_lowercase()
    )
}
