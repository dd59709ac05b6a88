//! report.html: one file that needs no network.
//!
//! Figures and charts are written here, so they print and need no script. The script only browses runs.

mod provenance;
mod runs;

use std::io::Write;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

use super::charts::{self, Chart, Heat};
use super::numbers::{self, Style};
use super::table::{Grid, Table};
use super::{Report, TableName, View, joined};
use crate::analysis::{Analysis, Finding, Strength};
use crate::results::Results;

/// More changes than this are left to `tables --table changes`.
const MOST_CHANGES: usize = 500;

#[derive(Serialize)]
struct Page<'a> {
    trial: &'a str,
    experiment: &'a str,
    description: &'a str,
    headline: String,
    standing: &'static str,
    stamp: &'a str,
    conclusions: Vec<String>,
    cards: Vec<Card<'a>>,
    curves: Vec<Picture>,
    overview: Vec<Listing>,
    changes: Option<Listing>,
    panels: Vec<Panel<'a>>,
    conditions: Vec<(&'a str, &'a str)>,
    provenance: Vec<(String, String)>,
}

/// A criterion at a glance.
#[derive(Serialize)]
struct Card<'a> {
    id: &'a str,
    claim: Option<&'a str>,
    outcome: String,
    decisive: bool,
    evidence: String,
    subject: String,
    observed: String,
    unit: &'static str,
    bounds: String,
}

/// Everything about one block.
#[derive(Serialize)]
struct Panel<'a> {
    caption: String,
    /// Its place among the blocks that have runs of their own. A pool has none.
    block: Option<usize>,
    in_overview: bool,
    charts: Vec<Picture>,
    hops: Option<Picture>,
    heat: Vec<Heat<'a>>,
    tables: Vec<Listing>,
    /// These start folded.
    details: Vec<Listing>,
}

#[derive(Serialize)]
struct Picture {
    title: String,
    legend: &'static str,
    svg: String,
}

#[derive(Serialize)]
struct Listing {
    name: TableName,
    title: &'static str,
    grids: Vec<Grid>,
    notes: Vec<String>,
}

impl Report<'_> {
    /// The page of the first side, whose results these are.
    pub(super) fn write_page(&self, out: &mut dyn Write, results: &Results) -> Result<()> {
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.add_template("page.html", include_str!("page.html"))?;
        templates.add_global("style", include_str!("page.css"));
        let html = templates
            .get_template("page.html")?
            .render(Serde(Page::of(self, results)))?;
        out.write_all(html.as_bytes())?;
        runs::write(out, self, results)?;
        Ok(writeln!(
            out,
            "<script>\n{}</script>\n</body>\n</html>",
            include_str!("page.js")
        )?)
    }
}

impl<'a> Page<'a> {
    fn of(report: &'a Report<'a>, results: &Results) -> Self {
        let side = &report.sides[0];
        let (head, overview) = (side.analysis.head, report.views(Analysis::overview));
        let cards = match overview[..] {
            [view] => view
                .block
                .findings
                .iter()
                .map(|finding| Card::of(view, finding))
                .collect(),
            _ => Vec::new(),
        };
        let curves = report.curves().into_iter().map(|(curve, views)| {
            let mut chart = charts::along_dial(&curve, &views);
            chart.title = joined(&[chart.title, views[0].label(), curve.fixed]);
            Picture::of(chart)
        });
        let side_by_side = [TableName::Accuracy, TableName::Outcomes]
            .into_iter()
            .filter(|_| overview.len() > 1);
        let pools = report
            .views(|analysis| &analysis.pools)
            .into_iter()
            .map(|view| (view, None));
        let blocks = report
            .views(|analysis| &analysis.blocks)
            .into_iter()
            .zip((0..).map(Some));
        let in_overview = |view: View| {
            overview
                .iter()
                .any(|other| std::ptr::eq(other.block, view.block))
        };
        let used = |name: &&str| head.plan.cells.iter().any(|cell| cell.condition == *name);
        let conditions = head
            .plan
            .conditions
            .iter()
            .map(|condition| (&*condition.name, condition.description.trim()));
        Self {
            trial: &head.origin.trial,
            experiment: &head.plan.experiment,
            description: &head.plan.description,
            headline: side.facts().join(" · "),
            standing: head.standing.word(),
            stamp: &side.stamp,
            conclusions: report.conclusions(),
            cards,
            curves: curves.collect(),
            overview: side_by_side
                .filter_map(|name| Listing::of(report.table(name)))
                .collect(),
            changes: Listing::of(report.table(TableName::Changes).cut_to(MOST_CHANGES)),
            panels: pools
                .chain(blocks)
                .map(|(view, block)| Panel::of(view, block, in_overview(view)))
                .collect(),
            conditions: conditions.filter(|(name, _)| used(name)).collect(),
            provenance: provenance::facts(head, results),
        }
    }
}

impl<'a> Card<'a> {
    fn of(view: View, finding: &Finding<'a>) -> Self {
        let (criterion, found) = (finding.criterion, finding.evaluation.as_ref());
        let style = Style::of(criterion);
        let edge = finding
            .edge
            .map_or(String::new(), |edge| format!(" at the {}", edge.noun()));
        let evidence = found.map(|found| {
            [
                found.strength.to_string() + &edge,
                numbers::shortfall(found, view.block.unit),
                if view.side.is_unchecked() {
                    "unchecked".into()
                } else {
                    String::new()
                },
            ]
        });
        Self {
            id: &criterion.id,
            claim: criterion.claim.as_deref(),
            outcome: finding.outcome().to_string(),
            decisive: found.is_ok_and(|found| found.strength == Strength::Decisive),
            evidence: evidence.map_or_else(String::clone, |parts| joined(&parts)),
            unit: if style == Style::Points && found.is_ok() {
                "points"
            } else {
                ""
            },
            subject: numbers::subject(criterion),
            observed: found.map_or("–".into(), |found| style.value(found.observed)),
            bounds: found
                .ok()
                .and_then(|found| found.interval)
                .map_or(String::new(), |interval| style.spelt_out(interval)),
        }
    }
}

impl<'a> Panel<'a> {
    fn of(view: View<'a>, block: Option<usize>, in_overview: bool) -> Self {
        use TableName::*;
        let listings = |names: &[TableName]| {
            names
                .iter()
                .filter_map(|name| Listing::of(Table::of(*name, &[view])))
                .collect()
        };
        // The counts of a proposal's verdicts belong to one task.
        let tables = block.map(|_| Conditions).into_iter().chain([
            Falsification,
            Disputes,
            Agreement,
            Corrected,
            Losses,
            Hops,
            Stale,
            Drafts,
            Cost,
        ]);
        let charts = charts::accuracy(view)
            .into_iter()
            .chain(charts::criteria(view));
        Self {
            caption: view.caption(),
            block,
            in_overview,
            charts: charts.map(Picture::of).collect(),
            hops: charts::along_hops(view).map(Picture::of),
            heat: Heat::constraints(view)
                .into_iter()
                .chain(Heat::survival(view))
                .collect(),
            tables: listings(&tables.collect::<Vec<_>>()),
            details: listings(&[Contrasts, Lift, Groups, Metrics]),
        }
    }
}

impl Picture {
    fn of(chart: Chart) -> Self {
        Self {
            svg: chart.drawing.inline(&chart.title),
            title: chart.title,
            legend: chart.legend,
        }
    }
}

impl Listing {
    fn of(table: Table) -> Option<Self> {
        (!table.rows.is_empty()).then(|| Self {
            grids: table.grids(),
            name: table.name,
            title: table.title,
            notes: table.notes,
        })
    }
}
