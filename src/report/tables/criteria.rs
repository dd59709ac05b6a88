//! Tables of differences and of the criteria.

use crate::analysis::{Figure, Finding, PValue, Strength};
use crate::matrix::Metric;
use crate::report::View;
use crate::report::numbers::{self, Style};
use crate::report::table::{Place, Row};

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
        view.row()
            .datum("condition", first.condition)
            .datum("minus", second.condition)
            .show(
                Place::Key,
                "contrast",
                format!("{} − {}", first.condition, second.condition),
            )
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
    let (criterion, judgement) = (finding.criterion, finding.judgement.as_ref().ok());
    let style = Style::of(criterion);
    let text = |of: &dyn Fn(&crate::analysis::Judgement) -> Option<String>| {
        judgement.and_then(of).unwrap_or_default()
    };
    let ninety = judgement.and_then(|judged| judged.ninety);
    let runs_to_settle = judgement.and_then(|judged| match judged.strength {
        Strength::Inconclusive(runs) => runs,
        _ => None,
    });
    let reason = finding.judgement.as_ref().err();
    let cells: Vec<_> = criterion
        .conditions()
        .filter_map(|name| view.block.cell(name))
        .collect();
    view.row()
        .text(Place::Key, "criterion", &criterion.id)
        .show(Place::Under, "", numbers::subject(criterion))
        .show(
            Place::Under,
            "",
            format!("falsified if {}", numbers::rule(criterion)),
        )
        .datum("claim", criterion.claim.as_ref())
        .datum("metric", criterion.metric.to_string())
        .datum("condition", &criterion.condition)
        .datum("minus", criterion.minus.as_ref())
        .datum("falsified_if", criterion.falsified_if.key())
        .datum("threshold", criterion.falsified_if.threshold())
        .datum("n", judgement.map_or(0, |judged| judged.size))
        .bounded(
            "observed",
            judgement.map(|judged| judged.observed),
            judgement.and_then(|judged| judged.interval),
        )
        .datum("ci90_low", ninety.map(|interval| interval.low))
        .datum("ci90_high", ninety.map(|interval| interval.high))
        .show(
            Place::Figures,
            "observed",
            text(&|judged| {
                Some(
                    judged
                        .interval
                        .map_or(style.value(judged.observed), |interval| {
                            style.interval(interval)
                        }),
                )
            }),
        )
        .show(
            Place::Under,
            "",
            text(&|judged| Some(format!("90%: {}", style.bounds(judged.ninety?)))),
        )
        .p(judgement.and_then(|judged| judged.p))
        .text(Place::Words, "outcome", finding.outcome().to_string())
        .text(
            Place::Words,
            "evidence",
            text(&|judged| Some(judged.strength.to_string())),
        )
        .show(
            Place::Under,
            "",
            text(&|judged| Some(numbers::shortfall(judged, view.block.unit))),
        )
        .show(
            Place::Under,
            "",
            finding
                .edge
                .map_or(String::new(), |edge| format!("at the {}", edge.noun())),
        )
        .show(Place::Under, "", reason.cloned().unwrap_or_default())
        .datum("runs_to_settle", runs_to_settle)
        .datum("edge", finding.edge.map(|edge| edge.noun()))
        .datum("reason", reason)
        .ended(view, cells)
}

/// Models stand side by side if there are several, and otherwise criteria do.
pub fn outcomes(view: View<'_>) -> Vec<Row<'_>> {
    let compares = view.report.compares();
    let rows = view.block.findings.iter().map(|finding| {
        let (criterion, judgement) = (finding.criterion, finding.judgement.as_ref().ok());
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
        let decisive = judgement.is_some_and(|judged| judged.strength == Strength::Decisive);
        let cells: Vec<_> = criterion
            .conditions()
            .filter_map(|name| view.block.cell(name))
            .collect();
        let mark = if judgement.is_some() && !decisive {
            "?"
        } else {
            ""
        };
        row.datum("outcome", finding.outcome().to_string())
            .datum(
                "evidence",
                judgement.map(|judged| judged.strength.to_string()),
            )
            .show(Place::Words, "", format!("{}{mark}", finding.outcome()))
            .ended(view, cells)
    });
    rows.collect()
}
