//! What the runs of one cell add up to, and what the cells of several tasks add up to.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::run::{self, Loss, Run};
use crate::design::{Carries, Metric, Scale, Tally, Verdict};
use crate::results::verdicts::{Constraint, Plan, PlannedCell, PlannedSetting, ScoredRun};
use crate::results::{Flag, Status};
use crate::stats::{Fraction, Interval, Level, Sample, share};

/// A figure that can be pooled over tasks.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure<'a> {
    Metric(Metric),
    /// A share with every unknown score at 0, and at 1. Only a cell with unknown scores has these.
    Lowest(Metric),
    Highest(Metric),
    /// Accuracy in the runs without the flag `no_note`.
    AccuracyWithNote,
    /// Accuracy on the constraints that have this value of this group.
    Group(&'a str, &'a str),
    /// The notebook's accuracy after this session.
    Hop(usize),
}

#[derive(Debug, Clone, Default)]
pub struct CellSummary<'a> {
    pub condition: &'a str,
    /// Unknown for an imported condition that the experiment does not have.
    pub carries: Option<Carries>,
    /// Why the design leaves the cell out.
    pub left_out: Option<&'a str>,
    /// The runs that count.
    pub runs: Vec<Run<'a>>,
    /// Under a stopping rule: the runs from 0 up to the first that failed or has not ended.
    /// One without verdicts keeps its place.
    pub in_order: Option<Vec<Option<Run<'a>>>>,
    pub failed: usize,
    /// Runs that were planned, and have neither finished nor failed.
    pub missing: usize,
    /// Runs that finished, and lack a verdict on some rule.
    pub ungraded: usize,
    pub flags: BTreeMap<String, usize>,
    pub samples: BTreeMap<Figure<'a>, Sample>,
    /// The misses of the runs whose notebook was graded.
    pub losses: BTreeMap<Loss, usize>,
    /// By the session in which the notebook was rewritten. `None` stands for all of them.
    pub forgetting: BTreeMap<Option<usize>, Forgetting>,
}

/// The rate of CORRECT among one constraint's verdicts, with Clopper and Pearson's interval.
pub fn correct_rate(tally: Tally) -> Option<Interval> {
    let successes = (0..tally.total()).map(|run| f64::from(run < tally.correct));
    Interval::of_mean(&successes.collect_vec(), Level::NinetyFive)
}

/// For each run or task: how many values its notebooks lost, and how many they had to lose.
#[derive(Debug, Clone, Default)]
pub struct Forgetting {
    counts: Vec<(usize, usize)>,
    /// The most values that one run or task could have had to lose.
    most: usize,
}

impl Forgetting {
    pub fn totals(&self) -> (usize, usize) {
        self.counts.iter().copied().fold((0, 0), add)
    }

    pub fn rate(&self) -> Option<Interval> {
        Interval::of_ratio(&self.counts, self.most)
    }
}

fn add(a: (usize, usize), b: (usize, usize)) -> (usize, usize) {
    (a.0 + b.0, a.1 + b.1)
}

impl<'a> CellSummary<'a> {
    pub fn of_runs(
        planned: &'a PlannedCell,
        setting: &'a PlannedSetting,
        plan: &Plan,
        records: &[&'a ScoredRun],
    ) -> Self {
        let runs = records
            .iter()
            .filter_map(|record| Run::of(record))
            .collect_vec();
        let flags = runs.iter().flat_map(|run| run.record.flag_names());
        let losses = runs.iter().flat_map(|run| {
            setting
                .constraints
                .iter()
                .filter_map(|c| run.loss(c, setting.sessions))
        });
        let failed = records
            .iter()
            .filter(|record| record.status == Status::Failed)
            .count();
        let all = planned.runs.max(records.len());
        let mut samples = samples(&runs, setting);
        add_extremes(&mut samples, runs.len(), all);
        let in_order = plan.stopping.map(|_| {
            samples.values_mut().for_each(Sample::mark_stopped);
            let unbroken = (0..)
                .zip(records)
                .take_while(|(run, record)| record.id.run == *run && record.status == Status::Ok);
            unbroken.map(|(_, record)| Run::of(record)).collect()
        });
        Self {
            condition: &planned.condition,
            carries: plan.carried_by(&planned.condition),
            in_order,
            left_out: planned.left_out.as_deref(),
            failed,
            missing: all - records.len(),
            ungraded: records.len() - runs.len() - failed,
            flags: totals(flags.map(|flag| (flag, 1))),
            samples,
            losses: totals(losses.map(|loss| (loss, 1))),
            forgetting: forgetting(&runs, setting),
            runs,
        }
    }

    /// Pools one condition over tasks. Each task gives one value, however many runs it had, and
    /// `None` keeps the place of a task without this cell, so that conditions stay paired.
    pub fn of_tasks(tasks: &[Option<&Self>]) -> Option<Self> {
        let cells = || tasks.iter().flatten();
        let first = cells().next()?;
        let figures = cells()
            .flat_map(|cell| cell.samples.keys())
            .sorted()
            .dedup();
        let samples = figures.filter_map(|figure| {
            let means = tasks
                .iter()
                .map(|&cell| cell?.figure(figure)?.as_one_value());
            Some((figure.clone(), Sample::new(means)?))
        });
        let mut forgetting = BTreeMap::<_, Forgetting>::new();
        for (session, task) in cells().flat_map(|cell| &cell.forgetting) {
            let pooled = forgetting.entry(*session).or_default();
            pooled.counts.push(task.totals());
            pooled.most = pooled.most.max(task.most * task.counts.len());
        }
        Some(Self {
            condition: first.condition,
            carries: first.carries,
            in_order: None,
            left_out: cells().find_map(|cell| cell.left_out),
            runs: cells().flat_map(|cell| cell.runs.iter().copied()).collect(),
            failed: cells().map(|cell| cell.failed).sum(),
            missing: cells().map(|cell| cell.missing).sum(),
            ungraded: cells().map(|cell| cell.ungraded).sum(),
            flags: totals(cells().flat_map(|cell| cell.flags.clone())),
            samples: samples.collect(),
            losses: totals(cells().flat_map(|cell| cell.losses.clone())),
            forgetting,
        })
    }

    /// Where no score is unknown, a metric's extremes are the metric itself.
    pub fn figure(&self, figure: &Figure<'a>) -> Option<&Sample> {
        self.samples.get(figure).or_else(|| match figure {
            Figure::Lowest(metric) | Figure::Highest(metric) => self.sample(*metric),
            _ => None,
        })
    }

    pub fn sample(&self, metric: Metric) -> Option<&Sample> {
        self.samples.get(&Figure::Metric(metric))
    }

    pub fn accuracy(&self) -> Option<&Sample> {
        self.sample(Metric::Accuracy)
    }

    /// The number of runs or tasks that count.
    pub fn size(&self) -> usize {
        self.accuracy().map_or(0, Sample::size)
    }

    /// One constraint's verdicts in the proposals.
    pub fn tally(&self, constraint: &Constraint) -> Tally {
        Tally::from_iter(self.runs.iter().filter_map(|run| run.verdict(constraint)))
    }

    /// One constraint's verdicts in the notebooks after a session, or after the last in the proposals.
    pub fn tally_after(&self, session: usize, last: usize, constraint: &Constraint) -> Tally {
        if session == last {
            return self.tally(constraint);
        }
        Tally::from_iter(
            self.runs
                .iter()
                .filter_map(|run| run.hop(session)?.get(&constraint.id).copied()),
        )
    }

    pub fn is_cold(&self) -> bool {
        self.carries == Some(Carries::Nothing)
    }

    pub fn is_oracle(&self) -> bool {
        self.carries == Some(Carries::OracleNote)
    }

    /// Whether the model itself chooses what is carried.
    pub fn is_own_memory(&self) -> bool {
        self.carries.is_some_and(Carries::is_own)
    }
}

fn totals<K: Ord>(counts: impl Iterator<Item = (K, usize)>) -> BTreeMap<K, usize> {
    let mut totals = BTreeMap::new();
    counts.for_each(|(key, count)| *totals.entry(key).or_default() += count);
    totals
}

fn samples<'a>(runs: &[Run], setting: &'a PlannedSetting) -> BTreeMap<Figure<'a>, Sample> {
    let constraints = &setting.constraints;
    let mut samples = BTreeMap::new();
    let mut take = |figure, value: &dyn Fn(Run) -> Option<Fraction>| {
        let sample = Sample::new(runs.iter().copied().map(value));
        samples.extend(sample.map(|sample| (figure, sample)));
    };
    for metric in Metric::all() {
        take(Figure::Metric(metric), &|run| {
            run.value(metric, constraints)
        });
    }
    take(Figure::AccuracyWithNote, &|run| {
        let accuracy = run.value(Metric::Accuracy, constraints);
        accuracy.filter(|_| !run.record.flags.contains(&Flag::NoNote))
    });
    for session in 1..setting.sessions {
        take(Figure::Hop(session), &|run| {
            run::accuracy(run.hop(session)?)
        });
    }
    let tagged = constraints
        .iter()
        .flat_map(|c| c.groups.iter().map(move |tag| (tag, c)));
    for ((group, value), members) in tagged.into_group_map() {
        take(Figure::Group(group, value), &|run| {
            let met = |c: &&&Constraint| run.verdict(c) == Some(Verdict::Correct);
            share(members.iter().filter(met).count(), members.len())
        });
    }
    samples
}

/// Adds each share as it would be if all the scores that are unknown were 0, and if all were 1.
fn add_extremes(samples: &mut BTreeMap<Figure, Sample>, scored: usize, all: usize) {
    for metric in Metric::all().filter(|metric| metric.scale() == Scale::Share) {
        let known = samples.get(&Figure::Metric(metric)).map(Sample::values);
        let unknown = match (known, metric) {
            // A run can have all the verdicts of its proposal, and lack those of these texts.
            (Some(known), Metric::NotebookAccuracy | Metric::FirstDraftAccuracy) => {
                all - known.len()
            }
            (None, _) if scored > 0 => 0,
            _ => all - scored,
        };
        let known = known.filter(|_| unknown > 0).unwrap_or_default().to_vec();
        for (figure, score) in [(Figure::Lowest(metric), 0), (Figure::Highest(metric), 1)] {
            let padding = std::iter::repeat_n(Fraction::from(score), unknown);
            let sample = Sample::new(known.iter().copied().chain(padding).map(Some));
            samples.extend(sample.map(|sample| (figure, sample)));
        }
    }
}

fn forgetting(runs: &[Run], setting: &PlannedSetting) -> BTreeMap<Option<usize>, Forgetting> {
    let constraints = &setting.constraints;
    let over = |sessions: std::ops::Range<usize>| {
        let of_run = |run: &Run| {
            sessions
                .clone()
                .filter_map(|at| run.forgotten(at, constraints))
                .reduce(add)
        };
        let counts = runs.iter().filter_map(of_run).collect_vec();
        let most = sessions
            .map(|at| run::carried_through(at, constraints).count())
            .sum();
        (!counts.is_empty()).then_some(Forgetting { counts, most })
    };
    let each = (2..setting.sessions).map(|at| (Some(at), over(at..at + 1)));
    let all = each.chain([(None, over(2..setting.sessions))]);
    all.filter_map(|(session, counts)| Some((session, counts?)))
        .collect()
}
