//! Tables of differences and of the criteria.

use crate::analysis::{CellSummary, Edge, Evaluation, Figure, Finding, Strength, Unit};
use crate::design::Metric;
use crate::report::View;
use crate::report::numbers::{self, Style};
use crate::report::table::{Place, Row};
use crate::stats::{PValue, RunsNeeded};

impl Row<'_> {
    fn p(self, p: Option<PValue>) -> Self {
        self.datum("p", p.map(|p| p.value))
            .datum("p_exact", p.map(|p| p.exact))
            .show(
                Place::Figures,
                "p",
                p.map_or(String::new(), numbers::p_value),
            )
    }
}

pub fn contrasts(view: View<'_>) -> Vec<Row<'_>> {
    let rows = view.block.contrasts().into_iter().map(|(first, second)| {
        let gap = view
            .block
            .gap(&Figure::Metric(Metric::Accuracy), first, second);
        view.contrast_row(first, second)
            .whole("n", "n", Some(gap.as_ref().map_or(0, |gap| gap.size())))
            .estimate(
                "difference",
                "difference",
                Style::Points,
                gap.as_ref().map(|gap| gap.interval()),
            )
            .p(gap.and_then(|gap| gap.p()))
            .ended(view, [first, second])
    });
    rows.collect()
}

pub fn falsification(view: View<'_>) -> Vec<Row<'_>> {
    view.block
        .findings
        .iter()
        .map(|finding| finding_row(view, finding))
        .collect()
}

fn finding_row<'a>(view: View<'a>, finding: &'a Finding<'a>) -> Row<'a> {
    let criterion = finding.criterion;
    let condition = format!("falsified if {}", numbers::rule(criterion));
    let row = view
        .row()
        .text(Place::Key, "criterion", &criterion.id)
        .show(Place::Under, "", numbers::subject(criterion))
        .show(Place::Under, "", condition)
        .datum("claim", criterion.claim.as_ref())
        .datum("metric", criterion.metric.to_string())
        .datum("condition", &criterion.condition)
        .datum("minus", criterion.minus.as_ref())
        .datum("falsified_if", criterion.falsified_if.key())
        .datum("threshold", criterion.falsified_if.threshold());
    let row = with_observation(row, Style::of(criterion), finding.evaluation.as_ref().ok());
    let unchecked = if view.side.is_unchecked() && finding.evaluation.is_ok() {
        "unchecked"
    } else {
        ""
    };
    with_verdict(row, finding, view.block.unit)
        .show(Place::Under, "", unchecked)
        .ended(view, cells_of(view, finding))
}

fn cells_of<'a>(view: View<'a>, finding: &Finding) -> Vec<&'a CellSummary<'a>> {
    let names = finding.criterion.conditions();
    names.filter_map(|name| view.block.cell(name)).collect()
}

fn with_observation<'a>(row: Row<'a>, style: Style, found: Option<&Evaluation>) -> Row<'a> {
    let observed = found.map(|found| found.observed);
    let interval = found.and_then(|found| found.interval);
    let ninety = found.and_then(|found| found.ninety);
    let range = found.and_then(|found| found.range);
    let text = interval.map(|interval| style.interval(interval));
    let text = text.or(observed.map(|value| style.value(value)));
    let under = ninety.map(|ninety| format!("90%: {}", style.bounds(ninety)));
    let under = under.or(range.map(numbers::range));
    row.datum("n", found.map_or(0, |found| found.size))
        .bounded("observed", observed, interval)
        .datum("ci90_low", ninety.map(|interval| interval.low))
        .datum("ci90_high", ninety.map(|interval| interval.high))
        .show(Place::Figures, "observed", text.unwrap_or_default())
        .show(Place::Under, "", under.unwrap_or_default())
        .p(found.and_then(|found| found.p))
}

fn with_verdict<'a>(row: Row<'a>, finding: &'a Finding, unit: Unit) -> Row<'a> {
    let found = finding.evaluation.as_ref();
    let evidence = found.map_or(String::new(), |found| found.strength.to_string());
    let lack = found.map_or_else(String::clone, |found| numbers::shortfall(found, unit));
    let edge = finding.edge.map(Edge::noun);
    let at_edge = edge.map_or(String::new(), |edge| format!("at the {edge}"));
    let runs_to_settle = match found.map(|found| found.strength) {
        Ok(Strength::Inconclusive(RunsNeeded::About(runs))) => Some(runs),
        _ => None,
    };
    row.text(Place::Words, "outcome", finding.outcome().to_string())
        .text(Place::Words, "evidence", evidence)
        .show(Place::Under, "", lack)
        .show(Place::Under, "", at_edge)
        .datum("runs_to_settle", runs_to_settle)
        .datum("edge", edge)
        .datum("reason", found.err())
}

/// Models stand side by side if there are several, and otherwise criteria do.
pub fn outcomes(view: View<'_>) -> Vec<Row<'_>> {
    let compares = view.report.compares();
    let rows = view.block.findings.iter().map(|finding| {
        let (criterion, evaluation) = (finding.criterion, finding.evaluation.as_ref().ok());
        let row = view
            .uncaptioned_row()
            .show(Place::Key, "setting", view.block.title());
        let row = match compares {
            true => row.text(Place::Key, "criterion", &criterion.id).show(
                Place::Across,
                "",
                view.label(),
            ),
            false => row.text(Place::Across, "criterion", &criterion.id),
        };
        let decisive = evaluation.is_some_and(|found| found.strength == Strength::Decisive);

        let mark = if evaluation.is_some() && !decisive {
            "?"
        } else {
            ""
        };
        row.datum("outcome", finding.outcome().to_string())
            .datum(
                "evidence",
                evaluation.map(|found| found.strength.to_string()),
            )
            .show(Place::Words, "", format!("{}{mark}", finding.outcome()))
            .ended(view, cells_of(view, finding))
    });
    rows.collect()
}
