//! A few plain sentences that a reader can quote.

use itertools::Itertools;

use super::numbers::{self, Style};
use super::{Report, Side, tables};
use crate::analysis::{
    Analysis, Block, Cell, Curve, Edge, Finding, Judgement, Outcome, Strength, Unit, dial_text,
    resolvable_gap,
};
use crate::matrix::{Criterion, Metric, Rule};
use crate::results::Flag;
use crate::words::{count, list, list_up_to};

/// With fewer runs than this a condition, only large gaps can be told from chance.
const PILOT_BELOW: usize = 10;
const MOST_NAMED: usize = 4;

impl Report<'_> {
    pub(super) fn conclusions(&self) -> Vec<String> {
        let mut all = Vec::new();
        for side in &self.sides {
            for model in &side.models {
                let label = self.label(side, model);
                let labelled = |text| {
                    if label.is_empty() {
                        text
                    } else {
                        format!("{label}: {text}")
                    }
                };
                all.extend(results(side, model).into_iter().map(labelled));
            }
            let sourced = |text: String| side.source.iter().copied().chain([&*text]).join(": ");
            all.extend(caveats(&side.analysis).into_iter().map(sourced));
        }
        all
    }
}

fn results(side: &Side, model: &str) -> Vec<String> {
    let analysis = &side.analysis;
    let blocks = analysis
        .blocks
        .iter()
        .filter(|block| block.model == model)
        .collect_vec();
    let overview = analysis
        .overview()
        .into_iter()
        .filter(|block| block.model == model)
        .collect_vec();
    let mut sentences = Vec::new();
    if let [block] = overview[..] {
        sentences.extend(accuracy(block));
        sentences.extend(
            block
                .findings
                .iter()
                .map(|finding| criterion(block, finding)),
        );
        sentences.extend(
            [Edge::Ceiling, Edge::Floor]
                .into_iter()
                .filter_map(|end| edge(block, end)),
        );
        sentences.extend(block.cells.iter().filter_map(forgetting));
    }
    for Criterion { id, .. } in &analysis.head.plan.matrix.criteria {
        let over_settings = spread_of(id, &overview).filter(|_| overview.len() > 1);
        let over_tasks = spread_of(id, &blocks).filter(|_| !analysis.pools.is_empty());
        sentences.extend(match (over_settings, over_tasks) {
            (Some(pooled), Some(single)) => Some(format!(
                "Over tasks, {id} {pooled}; task by task, it {single}."
            )),
            (None, Some(single)) => Some(format!("Task by task, {id} {single}.")),
            (spread, None) => spread.map(|spread| format!("{id} {spread}.")),
        });
    }
    if overview.len() > 1 {
        let registered = analysis.head.standing.word() == "registered";
        let curves = analysis
            .curves()
            .into_iter()
            .filter(|curve| curve.model == model);
        sentences.extend(curves.flat_map(|curve| crossings(&curve, registered)));
        sentences.extend(
            [Edge::Ceiling, Edge::Floor]
                .into_iter()
                .filter_map(|end| edge_over_settings(&overview, end)),
        );
    }
    sentences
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

fn criterion(block: &Block, finding: &Finding) -> String {
    let name = match &finding.criterion.claim {
        Some(claim) => format!("\"{}\"", claim.trim().trim_end_matches('.')),
        None => finding.criterion.id.clone(),
    };
    let judged = match &finding.judgement {
        Ok(judged) => judged,
        Err(reason) => return format!("{name} is not evaluable: {reason}."),
    };
    let outcome = if judged.falsified {
        "is falsified"
    } else {
        "holds"
    };
    let verdict = match (judged.strength, finding.edge) {
        (Strength::Decisive, _) => format!("{outcome}, decisively"),
        (Strength::Unbounded, _) => format!("{outcome} under its rule"),
        (_, Some(edge)) => format!(
            "{outcome} under its rule, but the evidence is inconclusive at the {}",
            edge.noun()
        ),
        (_, None) => format!("{outcome} under its rule, but the evidence is inconclusive"),
    };
    format!(
        "{name} {verdict}: {}.{}",
        observation(finding, judged),
        outlook(block, finding, judged)
    )
}

fn observation(finding: &Finding, judged: &Judgement) -> String {
    let criterion = finding.criterion;
    let (style, first) = (Style::of(criterion), &criterion.condition);
    let metric = criterion.metric.label();
    let of_metric = if criterion.metric == Metric::Accuracy {
        String::new()
    } else {
        format!(" in {metric}")
    };
    let size = style.value(judged.observed.abs()).replace('+', "")
        + if style == Style::Points {
            " points"
        } else {
            ""
        };
    let fact = match &criterion.minus {
        None => format!("{first}'s mean {metric} was {size}"),
        Some(second) if judged.observed == 0.0 => {
            format!("{first} and {second} were level{of_metric}")
        }
        Some(second) if judged.observed > 0.0 => {
            format!("{first} was {size} above {second}{of_metric}")
        }
        Some(second) => format!("{first} was {size} below {second}{of_metric}"),
    };
    let interval = judged.interval.map(|interval| style.spelt_out(interval));
    match interval
        .into_iter()
        .chain(judged.p.map(numbers::p_clause))
        .join("; ")
    {
        support if support.is_empty() => fact,
        support => format!("{fact} ({support})"),
    }
}

fn outlook(block: &Block, finding: &Finding, judged: &Judgement) -> String {
    let Strength::Inconclusive(needed) = judged.strength else {
        return String::new();
    };
    let differ = judged.p.is_some_and(|p| p.value < 0.05);
    let is_tie = matches!(finding.criterion.falsified_if, Rule::Within(_)) == judged.falsified
        && judged.ninety.is_some();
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
        Some(needed) => format!(
            "{caution} If the pattern holds, about {} {units} would settle it.",
            numbers::roughly(needed)
        ),
        None => format!(
            "{caution} It lies so close to the threshold that more {}s are unlikely to settle it.",
            block.unit.noun()
        ),
    }
}

/// The conditions other than cold that lie at one end of the scale.
fn at_edge<'a>(block: &Block<'a>, end: Edge) -> Vec<&'a str> {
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

fn edge_over_settings(blocks: &[&Block], end: Edge) -> Option<String> {
    let crowded = blocks.iter().filter(|block| at_edge(block, end).len() > 1);
    let names = crowded.map(|block| &block.name).collect_vec();
    (!names.is_empty()).then(|| {
        format!(
            "Several conditions are at the {} at {}, where they cannot be told apart.",
            end.noun(),
            list_up_to(MOST_NAMED, &names)
        )
    })
}

fn forgetting(cell: &Cell) -> Option<String> {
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

/// `holds in 3 of 4 settings (decisive in 1) and is falsified at budget=300 (inconclusive)`
fn spread_of(id: &str, blocks: &[&Block]) -> Option<String> {
    let found = blocks.iter().filter_map(|block| {
        Some((
            &block.name,
            block.findings.iter().find(|f| f.criterion.id == id)?,
        ))
    });
    let found = found.collect_vec();
    let phrases = [
        (Outcome::Holds, "holds"),
        (Outcome::Falsified, "is falsified"),
        (Outcome::NotEvaluable, "is not evaluable"),
    ];
    let parts = phrases.into_iter().filter_map(|(outcome, phrase)| {
        let these = found
            .iter()
            .filter(|(_, finding)| finding.outcome() == outcome)
            .collect_vec();
        let place = match these[..] {
            [] => return None,
            [(name, _)] => format!("at {name}"),
            _ => format!("in {} of {} settings", these.len(), found.len()),
        };
        let judged = these
            .iter()
            .filter_map(|(_, finding)| finding.judgement.as_ref().ok());
        Some(
            match judged
                .filter(|judged| judged.strength == Strength::Decisive)
                .count()
            {
                _ if outcome == Outcome::NotEvaluable => format!("{phrase} {place}"),
                0 => format!("{phrase} {place} (inconclusive)"),
                all if all == these.len() => format!("{phrase} {place} (decisive)"),
                some => format!("{phrase} {place} (decisive in {some})"),
            },
        )
    });
    (!found.is_empty()).then(|| list(&parts.collect_vec()))
}

fn crossings(curve: &Curve, registered: bool) -> Vec<String> {
    let Some(oracle) = curve.blocks.iter().find_map(|block| block.oracle()) else {
        return Vec::new();
    };
    let cells = curve.blocks.iter().flat_map(|block| &block.cells);
    let own = cells
        .filter(|cell| cell.is_own_memory())
        .map(|cell| cell.condition)
        .unique();
    let direction = if curve.hardens_downwards() {
        "falls"
    } else {
        "rises"
    };
    let fixed = if curve.fixed.is_empty() {
        String::new()
    } else {
        format!(" at {}", curve.fixed)
    };
    let at = |block: &Block| format!("{}={}", curve.dial, dial_text(block.dials[curve.dial]));
    let (lead, oracle) = (
        format!("As {} {direction}{fixed}", curve.dial),
        oracle.condition,
    );
    let comparable = own.filter(|name| !curve.against_oracle(name).is_empty());
    let sentences = comparable.map(|name| {
        let Some(crossing) = curve.crossing(name) else {
            return format!("{lead}, {name} never falls below {oracle} where both ran (exploratory).");
        };
        let status = if registered && crossing.named_beforehand { "registered" } else { "exploratory" };
        let evidence = match crossing.decisive_at {
            Some(block) if block.name == crossing.block.name => "which is decisive".into(),
            Some(block) => format!("and decisively at {}", at(block)),
            None => "but nowhere decisively".into(),
        };
        let (gap, bounds) = (Style::Points.value(crossing.gap.mean), Style::Points.spelt_out(crossing.gap));
        format!("{lead}, {name} first falls below {oracle} at {} ({status}: {gap} points, {bounds}), {evidence}.", at(crossing.block))
    });
    sentences.collect()
}

/// What limits the claims above.
fn caveats(analysis: &Analysis) -> Vec<String> {
    let left_out = analysis.blocks.iter().flat_map(|block| {
        block
            .cells
            .iter()
            .filter(|cell| cell.left_out.is_some())
            .map(move |cell| (block, cell))
    });
    let left_out = left_out
        .into_group_map_by(|(_, cell)| cell.condition)
        .into_iter()
        .sorted_by_key(|(name, _)| *name);
    let left_out = left_out.map(|(name, cells)| {
        let settings = cells
            .iter()
            .map(|(block, _)| &block.name)
            .filter(|name| !name.is_empty())
            .unique()
            .collect_vec();
        match (&settings[..], cells[0].1.left_out.unwrap_or_default()) {
            ([], reason) => format!("{name} is left out: {reason}."),
            ([setting], reason) => format!("{name} is left out at {setting}: {reason}."),
            (settings, _) => format!(
                "{name} is left out at {}: its note cannot fit, and is never cut.",
                list_up_to(MOST_NAMED, settings)
            ),
        }
    });
    let unscored = tables::unscored(analysis.cells());
    let unscored = (!unscored.is_empty()).then(|| format!("Some runs are in no mean: {unscored}."));
    let flags = [
        (
            Flag::NoNote.to_string(),
            "the model saved no note, and they count with an empty notebook",
        ),
        (
            Flag::CutOff.to_string(),
            "a reply was cut off, so silence may be lack of room",
        ),
        (
            "pasted".to_owned(),
            "the proposal is little more than a copy of its notebook",
        ),
    ];
    let flags = flags.into_iter().filter_map(|(flag, meaning)| {
        let runs: usize = analysis
            .cells()
            .filter_map(|cell| cell.flags.get(&flag))
            .sum();
        (runs > 0).then(|| format!("In {} {meaning} ({flag}).", count(runs, "run")))
    });
    left_out
        .chain(unscored)
        .chain(flags)
        .chain(pilot(analysis))
        .collect()
}

fn pilot(analysis: &Analysis) -> Option<String> {
    let overview = analysis.overview();
    let sizes = overview
        .iter()
        .flat_map(|block| block.cells.iter().map(|cell| (cell.size(), block.unit)));
    let (size, unit) = sizes
        .max_by_key(|(size, _)| *size)
        .filter(|(size, _)| (1..PILOT_BELOW).contains(size))?;
    Some(match (unit, resolvable_gap(size)) {
        (Unit::Task, _) => format!(
            "With {} this is a pilot; a claim beyond them takes more tasks.",
            count(size, "task")
        ),
        (Unit::Run, None) => format!(
            "With {} a condition this is a pilot, which can resolve no gap.",
            count(size, "run")
        ),
        (Unit::Run, Some(gap)) => format!(
            "With {size} runs a condition this is a pilot, which resolves gaps of about {:.0} points or more.",
            gap * 100.0
        ),
    })
}
