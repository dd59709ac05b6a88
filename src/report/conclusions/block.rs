//! Sentences about one block.

use itertools::Itertools;

use crate::analysis::{Block, CellSummary, Edge, Evaluation, Finding, Strength, Unit};
use crate::design::{Metric, Threshold};
use crate::report::numbers::{self, Style};
use crate::stats::RunsNeeded;
use crate::util::words::{count, list};

pub fn sentences(block: &Block) -> Vec<String> {
    let criteria = block
        .findings
        .iter()
        .map(|finding| criterion(block, finding));
    let edges = Edge::BOTH.into_iter().filter_map(|end| edge(block, end));
    let forgetting = block.cells.iter().filter_map(forgetting);
    accuracy(block)
        .into_iter()
        .chain(criteria)
        .chain(edges)
        .chain(forgetting)
        .collect()
}

fn accuracy(block: &Block) -> Option<String> {
    let scored = block
        .cells
        .iter()
        .filter_map(|cell| Some((cell.condition, cell.accuracy()?.interval())));
    let figures = scored
        .map(|(name, interval)| (name, (Style::Percent.value(interval.mean), interval)))
        .collect_vec();
    let alike = figures
        .chunk_by(|(_, a), (_, b)| a == b)
        .enumerate()
        .map(|(index, alike)| {
            let ((mean, interval), names) = (
                &alike[0].1,
                alike.iter().map(|(name, _)| name).collect_vec(),
            );
            let bounds = Style::Percent.spelt_out(*interval);
            let bounds = if index == 0 {
                &bounds
            } else {
                bounds.trim_start_matches("95% interval ")
            };
            format!("{mean} ({bounds}) for {}", list(&names))
        });
    let scope = match block.unit {
        Unit::Run => "Accuracy".into(),
        Unit::Task => format!("Over {}, accuracy", count(block.settings.len(), "task")),
    };
    (!figures.is_empty()).then(|| format!("{scope} was {}.", alike.format("; ")))
}

pub fn criterion(block: &Block, finding: &Finding) -> String {
    let name = match &finding.criterion.claim {
        Some(claim) => format!("\"{}\"", claim.trim().trim_end_matches('.')),
        None => finding.criterion.id.clone(),
    };
    let found = match &finding.evaluation {
        Ok(found) => found,
        Err(reason) => return format!("{name} is not evaluable: {reason}."),
    };
    let outcome = if found.falsified {
        "is falsified"
    } else {
        "holds"
    };
    let verdict = match (found.strength, finding.edge) {
        (Strength::Decisive, _) => format!("{outcome}, decisively"),
        (Strength::UnderResolution, _) => {
            format!("{outcome} under its rule, and is closed as too near its threshold to matter")
        }
        (Strength::Unconfirmed, _) => {
            format!("{outcome} by the scorer's verdicts, but the labels do not confirm it")
        }
        (Strength::Unbounded, _) => format!("{outcome} under its rule"),
        (_, Some(edge)) => format!(
            "{outcome} under its rule, but the evidence is inconclusive at the {}",
            edge.noun()
        ),
        (_, None) => format!("{outcome} under its rule, but the evidence is inconclusive"),
    };
    format!(
        "{name} {verdict}: {}.{}{}",
        observation(finding, found),
        outlook(block, finding, found),
        super::correction(finding).map_or(String::new(), |text| format!(" {text}"))
    )
}

fn observation(finding: &Finding, found: &Evaluation) -> String {
    let criterion = finding.criterion;
    let (style, first) = (Style::of(criterion), &criterion.condition);
    let metric = criterion.metric.label();
    let of_metric = if criterion.metric == Metric::Accuracy {
        String::new()
    } else {
        format!(" in {metric}")
    };
    let size = style.value(found.observed.abs()).replace('+', "")
        + if style == Style::Points {
            " points"
        } else {
            ""
        };
    let fact = match &criterion.minus {
        None => format!("{first}'s mean {metric} was {size}"),
        Some(second) if found.observed == 0.0 => {
            format!("{first} and {second} were level{of_metric}")
        }
        Some(second) if found.observed > 0.0 => {
            format!("{first} was {size} above {second}{of_metric}")
        }
        Some(second) => format!("{first} was {size} below {second}{of_metric}"),
    };
    let interval = found.interval.map(|interval| style.spelt_out(interval));
    match interval
        .into_iter()
        .chain(found.p.map(numbers::p_clause))
        .join("; ")
    {
        support if support.is_empty() => fact,
        support => format!("{fact} ({support})"),
    }
}

fn outlook(block: &Block, finding: &Finding, found: &Evaluation) -> String {
    if found.strength == Strength::Incomplete {
        return " The runs that are in no mean could overturn it.".into();
    }
    if found.strength == Strength::Open {
        return format!(
            " It is still open after {} runs, and a higher --runs may close it.",
            found.size
        );
    }
    let Strength::Inconclusive(needed) = found.strength else {
        return String::new();
    };
    let differ = found.p.is_some_and(|p| p.value < 0.05);
    let is_tie = matches!(finding.criterion.falsified_if, Threshold::Within(_)) == found.falsified
        && found.ninety.is_some();
    let caution = match (differ, is_tie) {
        (true, _) => " The two differ, but the size of the gap is still open.",
        (_, true) => " A tie is not equivalence.",
        _ => "",
    };
    let units = if block.unit == Unit::Run {
        "runs a condition"
    } else {
        "tasks"
    };
    match needed {
        RunsNeeded::About(needed) => format!(
            "{caution} If the pattern holds, about {} {units} would have an 80% chance of settling it.",
            numbers::roughly(needed)
        ),
        // The caveat about a pilot says so once, for all criteria.
        RunsNeeded::TooFewToTell => caution.to_owned(),
        RunsNeeded::TooMany => format!(
            "{caution} It lies so close to the threshold that more {}s are unlikely to settle it.",
            block.unit.noun()
        ),
    }
}

/// The conditions other than cold that lie at one end of the scale.
pub fn at_edge<'a>(block: &Block<'a>, end: Edge) -> Vec<&'a str> {
    let cells = block
        .cells
        .iter()
        .filter(|cell| Edge::of(cell, Metric::Accuracy) == Some(end));
    cells
        .filter(|cell| end == Edge::Ceiling || !cell.is_cold())
        .map(|cell| cell.condition)
        .collect()
}

fn edge(block: &Block, end: Edge) -> Option<String> {
    let advice = match end {
        Edge::Ceiling => "a harder task or a smaller budget",
        Edge::Floor => "an easier task or a stronger model",
    };
    match &at_edge(block, end)[..] {
        [] => None,
        [name] => Some(format!("{name} is at the {}.", end.noun())),
        names => Some(format!(
            "{} are at the {}, where this task cannot tell them apart; that takes {advice}.",
            list(names),
            end.noun()
        )),
    }
}

pub fn forgetting(cell: &CellSummary) -> Option<String> {
    let rate = cell.forgetting.get(&None)?.rate()?;
    let (mean, bounds) = (
        Style::Percent.value(rate.mean),
        Style::Percent.spelt_out(rate),
    );
    Some(format!(
        "{} forgot {mean} of what its notebook held at each hop ({bounds}).",
        cell.condition
    ))
}
