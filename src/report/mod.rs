//! One table model -> terminal, Markdown, CSV, JSON and LaTeX; the charts; the HTML page.

mod charts;
mod comparison;
mod conclusions;
pub mod folder;
mod formats;
mod junit;
mod numbers;
mod page;
mod svg;
mod table;
mod tables;

use itertools::Itertools;

pub use formats::Format;
pub use junit::{Case, write_junit};
pub use tables::TableName;

use crate::analysis::{Analysis, Block, Strength};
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
    /// How the verdicts were checked, in a word or two.
    checked: String,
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

    pub fn analyses(&self) -> impl Iterator<Item = &Analysis<'a>> {
        self.sides.iter().map(|side| &side.analysis)
    }

    /// Each criterion in each block, as a check. With `if_decisive`, only a decisive one can fail.
    pub fn criteria(&'a self, if_decisive: bool) -> Vec<Case> {
        let views = self.views(|analysis| analysis.pools.iter().chain(&analysis.blocks));
        // Many single tasks would give one of them many chances to fail, so their pool decides.
        let views = if if_decisive {
            self.views(Analysis::overview)
        } else {
            views
        };
        let findings = views.iter().flat_map(|view| &view.block.findings);
        let checks = findings
            .filter(|finding| {
                finding
                    .strength()
                    .is_some_and(|found| found != Strength::Unbounded)
            })
            .count();
        let cases = views.into_iter().flat_map(|view| {
            view.block.findings.iter().map(move |finding| Case {
                name: view.named(&finding.criterion.id),
                passed: finding.evaluation.as_ref().ok().map(|found| {
                    let is_decisive = || {
                        found.strength == Strength::Decisive
                            && view.block.is_decisive_among(finding.criterion, checks)
                    };
                    !found.falsified || (if_decisive && !is_decisive())
                }),
                message: conclusions::criterion(view.block, finding),
            })
        });
        cases.collect()
    }

    /// A line for each criterion under a stopping rule: its interval so far, and whether it has closed.
    pub fn progress(&'a self) -> Vec<String> {
        self.for_findings(|finding| {
            let found = finding.evaluation.as_ref().ok()?;
            let state = if found.strength == Strength::Open {
                "open".into()
            } else {
                found.strength.to_string()
            };
            let interval = numbers::Style::of(finding.criterion).interval(found.interval?);
            Some(format!("{interval} after {} runs, {state}", found.size))
        })
    }

    /// A line for each criterion that labels correct: what they show, and how many more would settle it.
    pub fn after_review(&'a self) -> Vec<String> {
        self.for_findings(conclusions::correction)
    }

    fn for_findings(
        &'a self,
        text: impl Fn(&crate::analysis::Finding) -> Option<String>,
    ) -> Vec<String> {
        let views = self.views(Analysis::overview);
        let findings = views.iter().flat_map(|view| {
            view.block
                .findings
                .iter()
                .map(move |finding| (view, finding))
        });
        findings
            .filter_map(|(view, finding)| {
                Some(format!(
                    "{}: {}",
                    view.named(&finding.criterion.id),
                    text(finding)?
                ))
            })
            .collect()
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
        let stamp = |side: &Side| {
            let stamp = side.source.iter().copied().chain([&*side.stamp]).join(": ");
            if side.is_unchecked() {
                stamp + ", unchecked"
            } else {
                stamp
            }
        };
        self.sides.iter().map(stamp).collect()
    }
}

impl<'a> Side<'a> {
    fn new(source: Option<&'a str>, scored: &'a Scored) -> Self {
        let analysis = Analysis::of(scored);
        Self {
            source,
            models: analysis.models(),
            checked: conclusions::checked(&analysis),
            analysis,
            stamp: scored.head.standing.stamp(),
        }
    }

    fn is_unchecked(&self) -> bool {
        self.checked == conclusions::UNCHECKED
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
        let hash = self
            .analysis
            .head
            .standing
            .design_hash
            .iter()
            .map(|hash| format!("design {hash:.12}"));
        let parts = [self.stamp.clone()]
            .into_iter()
            .chain(hash)
            .chain([format!("verdicts {}", self.checked)]);
        format!("Analysis: {}", parts.format("; "))
    }
}

impl View<'_> {
    fn label(self) -> String {
        self.report.label(self.side, self.block.model)
    }

    /// A criterion's id, with its model and setting if there are several.
    fn named(self, id: &str) -> String {
        match self.caption() {
            caption if caption.is_empty() => id.to_owned(),
            caption => format!("{id} ({caption})"),
        }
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
