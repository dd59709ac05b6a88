//! The conditions that can be compared: one model in one setting, or in the tasks of one kind.

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::Value;

use super::cell::{CellSummary, Figure};
use super::checks::Corrected;
use super::evaluation::{Evaluation, Outcome, Strength, clears};
use super::stopping;
use crate::design::{Criterion, Metric, Scale, Stopping, dial_text};
use crate::results::verdicts::{Plan, PlannedSetting};
use crate::stats::{Level, Quantity, Sample};
use crate::util::words;

/// A mean within this of either end of the scale leaves no room to show a difference.
const EDGE: f64 = 0.05;

/// What one value of a sample stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Run,
    Task,
}

impl Unit {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Task => "task",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Ceiling,
    Floor,
}

impl Edge {
    pub const BOTH: [Self; 2] = [Self::Ceiling, Self::Floor];

    pub fn of(cell: &CellSummary, metric: Metric) -> Option<Self> {
        // The allowance keeps a mean of exactly 95% or 5% on the edge.
        let (mean, edge) = (cell.sample(metric)?.mean(), EDGE + 1e-9);
        let bounded = metric.scale() == Scale::Share;
        let ends = [(Self::Ceiling, 1.0 - mean), (Self::Floor, mean)];
        ends.into_iter()
            .find(|(_, room)| bounded && *room <= edge)
            .map(|(end, _)| end)
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Ceiling => "ceiling",
            Self::Floor => "floor",
        }
    }
}

#[derive(Debug, Clone)]
pub struct Block<'a> {
    pub model: &'a str,
    /// The setting's name, or the dials that the pooled tasks share. Empty if there are none.
    pub name: String,
    pub dials: IndexMap<&'a str, &'a Value>,
    pub unit: Unit,
    /// One setting, or one for each task.
    pub settings: Vec<&'a PlannedSetting>,
    pub cells: Vec<CellSummary<'a>>,
    pub findings: Vec<Finding<'a>>,
}

/// A criterion in one block.
#[derive(Debug, Clone)]
pub struct Finding<'a> {
    pub criterion: &'a Criterion,
    /// Or why it is not evaluable.
    pub evaluation: Result<Evaluation, String>,
    /// The end of the scale at which both conditions of a difference lie.
    pub edge: Option<Edge>,
    /// The same quantity as labels correct it, where there are labels that can.
    pub corrected: Option<Corrected>,
}

impl Finding<'_> {
    pub fn strength(&self) -> Option<Strength> {
        self.evaluation.as_ref().ok().map(|found| found.strength)
    }

    pub fn outcome(&self) -> Outcome {
        match &self.evaluation {
            Ok(evaluation) if evaluation.falsified => Outcome::Falsified,
            Ok(_) => Outcome::Holds,
            Err(_) => Outcome::NotEvaluable,
        }
    }
}

impl<'a> Block<'a> {
    /// Evaluates the criteria that apply to all of the block's settings, or that name it as `alias`.
    pub fn evaluated(mut self, plan: &'a Plan, alias: Option<&str>) -> Self {
        let applies = |criterion: &&Criterion| {
            alias.is_some_and(|name| criterion.applies_to(name))
                || self
                    .settings
                    .iter()
                    .all(|setting| criterion.applies_to(&setting.name))
        };
        let finding = |criterion| {
            let (mut evaluation, corrected) = (
                self.evaluate(criterion, plan.stopping),
                self.corrected(criterion),
            );
            if let (Ok(found), Some(corrected)) = (&mut evaluation, corrected)
                && found.strength == Strength::Decisive
                && corrected.falsified != Some(found.falsified)
            {
                found.strength = Strength::Unconfirmed;
            }
            Finding {
                criterion,
                evaluation,
                edge: self.shared_edge(criterion),
                corrected,
            }
        };
        self.findings = plan
            .matrix
            .criteria
            .iter()
            .filter(applies)
            .map(finding)
            .collect();
        self
    }

    /// Whether a decisive criterion stays so when this many checks share one 5% chance of error.
    pub fn is_decisive_among(&self, criterion: &Criterion, checks: usize) -> bool {
        let sample = |name| self.cell(name)?.sample(criterion.metric);
        let quantity = match criterion.conditions().map(sample).collect_vec()[..] {
            [Some(only)] => Some(Quantity::Mean(only)),
            [Some(first), Some(second)] => self.difference(first, second),
            _ => None,
        };
        let wide = quantity.map(|quantity| quantity.interval_at(Level::AmongOthers(checks)));
        wide.is_some_and(|wide| clears(criterion.falsified_if, wide, || wide))
    }

    fn corrected(&self, criterion: &Criterion) -> Option<Corrected> {
        let cells: Vec<_> = criterion
            .conditions()
            .map(|name| self.cell(name))
            .collect::<Option<_>>()?;
        if criterion.metric != Metric::Accuracy || !cells.iter().any(|cell| cell.is_reviewed()) {
            return None;
        }
        let all: Vec<_> = cells
            .iter()
            .map(|cell| cell.correction())
            .collect::<Option<_>>()?;
        Some(Corrected::of(criterion.falsified_if, &all[0], all.get(1)))
    }

    fn evaluate(
        &self,
        criterion: &Criterion,
        stopping: Option<Stopping>,
    ) -> Result<Evaluation, String> {
        let figure = Figure::Metric(criterion.metric);
        let side = |name: &str| {
            let cell = self
                .cell(name)
                .ok_or_else(|| format!("{name} was not run"))?;
            let sample = cell
                .samples
                .get(&figure)
                .ok_or_else(|| match cell.left_out {
                    Some(_) => format!("{name} is left out of this setting"),
                    None if cell.runs.is_empty() && cell.ungraded > 0 => {
                        format!("{name} has no verdicts")
                    }
                    None if cell.runs.is_empty() => format!("{name} has no finished run"),
                    None => format!("{name} has no {}", criterion.metric.label()),
                });
            sample.map(|sample| (cell, sample))
        };
        let (cell, sample) = side(&criterion.condition)?;
        let quantity = match &criterion.minus {
            None => Quantity::Mean(sample),
            Some(other) => self
                .gap(&figure, cell, side(other)?.0)
                .ok_or("the two share no task")?,
        };
        let other = criterion.minus.as_ref().and_then(|name| self.cell(name));
        if let Some(rule) = stopping.filter(|_| criterion.metric.scale() == Scale::Share) {
            let scores = |cell: &CellSummary| {
                let runs = cell.in_order.iter().flatten();
                runs.map(|&run| run?.value(criterion.metric, &self.settings[0].constraints))
                    .collect_vec()
            };
            let found =
                stopping::evaluate(criterion, rule, &scores(cell), other.map(scores).as_deref());
            return found.ok_or_else(|| "its first runs have no scores yet".into());
        }
        let extremes = self.extremes(criterion.metric, cell, other);
        Ok(Evaluation::of(criterion, &quantity, &extremes))
    }

    /// A mean or a gap with the unknown scores all against it, and all for it. Empty if none is unknown.
    pub fn extremes<'b>(
        &self,
        metric: Metric,
        first: &'b CellSummary<'a>,
        second: Option<&'b CellSummary<'a>>,
    ) -> Vec<Quantity<'b>> {
        let (low, high) = (Figure::Lowest(metric), Figure::Highest(metric));
        let mut cells = [first].into_iter().chain(second);
        if !cells.any(|cell| cell.samples.contains_key(&low)) {
            return Vec::new();
        }
        let quantity = |(own, other): (&Figure<'a>, &Figure<'a>)| match second {
            None => Some(Quantity::Mean(first.figure(own)?)),
            Some(second) => self.difference(first.figure(own)?, second.figure(other)?),
        };
        [(&low, &high), (&high, &low)]
            .into_iter()
            .filter_map(quantity)
            .collect()
    }

    fn shared_edge(&self, criterion: &Criterion) -> Option<Edge> {
        let edge = |name: &str| Edge::of(self.cell(name)?, criterion.metric);
        let first = edge(&criterion.condition)?;
        (edge(criterion.minus.as_ref()?)? == first).then_some(first)
    }

    /// The first cell's figure less the second's. Every condition sees the same tasks, so over
    /// tasks the differences are paired.
    pub fn gap<'b>(
        &self,
        figure: &Figure<'a>,
        first: &'b CellSummary<'a>,
        second: &'b CellSummary<'a>,
    ) -> Option<Quantity<'b>> {
        self.difference(first.samples.get(figure)?, second.samples.get(figure)?)
    }

    fn difference<'b>(&self, first: &'b Sample, second: &'b Sample) -> Option<Quantity<'b>> {
        match self.unit {
            Unit::Run => Some(Quantity::Gap(first, second)),
            Unit::Task => Quantity::paired(first, second),
        }
    }

    pub fn cell(&self, condition: &str) -> Option<&CellSummary<'a>> {
        self.cells.iter().find(|cell| cell.condition == condition)
    }

    pub fn cold(&self) -> Option<&CellSummary<'a>> {
        self.cells.iter().find(|cell| cell.is_cold())
    }

    pub fn oracle(&self) -> Option<&CellSummary<'a>> {
        self.cells.iter().find(|cell| cell.is_oracle())
    }

    /// The cells whose notebook was handed on more than once.
    pub fn chains(&self) -> impl Iterator<Item = &CellSummary<'a>> + Clone {
        let hops = |cell: &CellSummary| {
            cell.samples
                .keys()
                .filter(|figure| matches!(figure, Figure::Hop(_)))
                .count()
        };
        self.cells.iter().filter(move |cell| hops(cell) > 1)
    }

    /// The setting, unless the block pools several.
    pub fn setting(&self) -> Option<&'a PlannedSetting> {
        self.settings
            .first()
            .copied()
            .filter(|_| self.unit == Unit::Run)
    }

    /// The pairs worth comparing: those of the criteria, each against cold, and each against the oracle.
    pub fn contrasts(&self) -> Vec<(&CellSummary<'a>, &CellSummary<'a>)> {
        let named = self
            .findings
            .iter()
            .filter_map(|Finding { criterion, .. }| {
                Some((
                    self.cell(&criterion.condition)?,
                    self.cell(criterion.minus.as_ref()?)?,
                ))
            });
        let anchors = self.cold().into_iter().chain(self.oracle());
        let anchored = anchors.flat_map(|anchor| self.cells.iter().map(move |cell| (cell, anchor)));
        let pairs = named
            .chain(anchored)
            .filter(|(a, b)| a.condition != b.condition);
        pairs
            .unique_by(|(a, b)| (a.condition.min(b.condition), a.condition.max(b.condition)))
            .collect()
    }

    /// The dials in words, but for one.
    pub fn name_without(&self, dial: &str) -> String {
        let others = self.dials.iter().filter(|(name, _)| **name != dial);
        others
            .map(|(name, value)| format!("{name}={}", dial_text(value)))
            .join(" ")
    }

    /// The name for people: `budget=600`, or `budget=600 over 12 tasks`.
    pub fn title(&self) -> String {
        let tasks = words::count(self.settings.len(), "task");
        match (self.unit, self.name.as_str()) {
            (Unit::Run, name) => name.to_owned(),
            (Unit::Task, "") => tasks,
            (Unit::Task, name) => format!("{name} over {tasks}"),
        }
    }
}
