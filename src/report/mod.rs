//! One table model -> terminal, Markdown, CSV, JSON and LaTeX; the charts; the HTML page.

mod charts;
mod conclusions;
pub mod folder;
mod formats;
mod numbers;
mod page;
mod svg;
mod table;
mod tables;

use itertools::Itertools;

pub use formats::Format;
pub use tables::TableName;

use crate::analysis::{Analysis, Block, Outcome};
use crate::results::verdicts::Scored;
use crate::util::words;

/// One set of results, or several side by side.
pub struct Report<'a> {
    sides: Vec<Side<'a>>,
}

struct Side<'a> {
    /// The path that the results were given by, when there are several.
    source: Option<&'a str>,
    analysis: Analysis<'a>,
    models: Vec<&'a str>,
    stamp: String,
}

/// One block of one side: what a section of a table is about.
#[derive(Clone, Copy)]
struct View<'a> {
    report: &'a Report<'a>,
    side: &'a Side<'a>,
    block: &'a Block<'a>,
}

impl<'a> Report<'a> {
    pub fn of(scored: &'a Scored) -> Self {
        Self {
            sides: vec![Side::new(None, scored)],
        }
    }

    /// Each set of verdicts comes with the path that tells it from the others.
    pub fn side_by_side(sources: &'a [(String, Scored)]) -> Self {
        let side = |(path, scored): &'a (String, Scored)| {
            Side::new((sources.len() > 1).then_some(path), scored)
        };
        Self {
            sides: sources.iter().map(side).collect(),
        }
    }

    /// The criteria that have this outcome, each with its model and setting if there are several.
    pub fn criteria(&'a self, outcome: Outcome) -> Vec<String> {
        let views = self.views(|analysis| analysis.pools.iter().chain(&analysis.blocks));
        let of_view = |view: View<'a>| {
            let findings = view
                .block
                .findings
                .iter()
                .filter(move |finding| finding.outcome() == outcome);
            findings.map(move |finding| match view.caption() {
                caption if caption.is_empty() => finding.criterion.id.clone(),
                caption => format!("{} ({caption})", finding.criterion.id),
            })
        };
        views.into_iter().flat_map(of_view).collect()
    }

    fn views<I>(&'a self, blocks: impl Fn(&'a Analysis<'a>) -> I) -> Vec<View<'a>>
    where
        I: IntoIterator<Item = &'a Block<'a>>,
    {
        let of_side = |side: &'a Side<'a>| {
            blocks(&side.analysis).into_iter().map(move |block| View {
                report: self,
                side,
                block,
            })
        };
        self.sides.iter().flat_map(of_side).collect()
    }

    /// Whether there is more than one model or set of results.
    fn compares(&self) -> bool {
        self.sides.len() > 1 || self.sides.iter().any(|side| side.models.len() > 1)
    }

    fn is_sweep(&self) -> bool {
        self.sides.iter().any(|side| side.analysis.is_sweep())
    }

    /// What tells a model of a side from the others, if there are others. Two sets of results stay
    /// apart even when their models have one name: the weights or the design may differ.
    fn label(&self, side: &Side, model: &str) -> String {
        let namesakes = || {
            self.sides
                .iter()
                .filter(|other| other.models.contains(&model))
                .count()
        };
        match side.source {
            Some(path) if model.is_empty() => path.to_owned(),
            Some(path) if namesakes() > 1 => format!("{model} in {path}"),
            None if side.models.len() == 1 => String::new(),
            _ => model.to_owned(),
        }
    }

    /// A line for each side: how it stands to its registration.
    fn stamps(&self) -> Vec<String> {
        let stamp = |side: &Side| side.source.iter().copied().chain([&*side.stamp]).join(": ");
        self.sides.iter().map(stamp).collect()
    }
}

impl<'a> Side<'a> {
    fn new(source: Option<&'a str>, scored: &'a Scored) -> Self {
        let analysis = Analysis::of(scored);
        Self {
            source,
            models: analysis.models(),
            analysis,
            stamp: scored.head.standing.stamp(),
        }
    }

    /// `fieldops · qwen3.6:latest · 15 runs scored, 1 failed`
    fn headline(&self) -> String {
        let names = self
            .source
            .into_iter()
            .chain([&*self.analysis.head.plan.experiment]);
        names.map(str::to_owned).chain(self.facts()).join(" · ")
    }

    /// The models, if they are known, and the number of runs.
    fn facts(&self) -> Vec<String> {
        let analysis = &self.analysis;
        let scored: usize = analysis.cells().map(|cell| cell.runs.len()).sum();
        let runs = [
            format!("{} scored", words::count(scored, "run")),
            tables::unscored(analysis.cells()),
        ];
        let facts = [self.models.join(", "), joined(&runs)];
        facts.into_iter().filter(|fact| !fact.is_empty()).collect()
    }

    /// The stamp, with the start of the hash that can be checked against a published one.
    fn registration(&self) -> String {
        match &self.analysis.head.standing.design_hash {
            Some(hash) => format!("Analysis: {}; design {hash:.12}", self.stamp),
            None => format!("Analysis: {}", self.stamp),
        }
    }
}

impl View<'_> {
    fn label(self) -> String {
        self.report.label(self.side, self.block.model)
    }

    /// The model, if there are several, and the setting, if there is one.
    fn caption(self) -> String {
        joined(&[self.label(), self.block.title()])
    }
}

/// The parts that are not empty, with commas between.
fn joined(parts: &[String]) -> String {
    parts.iter().filter(|part| !part.is_empty()).join(", ")
}
