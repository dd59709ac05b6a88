//! A new set of results against an old one, or one model against another.

use indexmap::IndexMap;
use itertools::Itertools;

use super::{Analysis, Block, CellSummary, Figure};
use crate::design::{Metric, Setting, Verdict};
use crate::results::verdicts::Constraint;
use crate::stats::{Fraction, Interval, Level, Quantity, Sample};

/// One condition's accuracy, or its rate of CORRECT on one constraint, on both sides.
#[derive(Debug)]
pub struct Difference<'a> {
    /// Empty unless several models are compared, each with its namesake.
    pub model: &'a str,
    pub setting: String,
    pub condition: &'a str,
    pub constraint: Option<&'a str>,
    /// The runs, or the tasks that both sides share.
    pub old: Sample,
    pub new: Sample,
    pub is_paired: bool,
    /// New less old, with its 95% interval.
    pub gap: Interval,
    /// The new side's runs that failed, are missing or lack verdicts.
    pub unscored: usize,
    /// Whether it fell by more than the margin, beyond doubt. No constraint is tested by itself.
    pub has_fallen: bool,
}

#[derive(Debug, Default)]
pub struct Comparison<'a> {
    pub differences: Vec<Difference<'a>>,
    /// What only one side has scores for.
    pub unmatched: Vec<String>,
}

type Task<'b, 'a> = (&'b Block<'a>, &'b CellSummary<'a>);

/// A model's scored cells: by their setting without its task and their condition, and then by task.
fn cells<'b, 'a>(
    analysis: &'b Analysis<'a>,
    model: &str,
) -> IndexMap<(String, &'a str), IndexMap<&'b str, Task<'b, 'a>>> {
    let mut all = IndexMap::<_, IndexMap<_, _>>::new();
    for block in analysis.blocks.iter().filter(|block| block.model == model) {
        for cell in block.cells.iter().filter(|cell| cell.size() > 0) {
            let key = (block.name_without(Setting::TASK_DIAL), cell.condition);
            all.entry(key)
                .or_default()
                .insert(&*block.name, (block, cell));
        }
    }
    all
}

impl<'a> Comparison<'a> {
    /// `models` pairs each old model with a new one. The error says what cannot be compared.
    pub fn of(
        old: &Analysis<'a>,
        new: &Analysis<'a>,
        models: &[(&'a str, &'a str)],
        margin: f64,
    ) -> Result<Self, String> {
        let mut found = Self::default();
        for (old_model, new_model) in models {
            let (before, after) = (cells(old, old_model), cells(new, new_model));
            let model = if models.len() > 1 { new_model } else { "" };
            for key in before.keys().chain(after.keys()).unique() {
                let tasks = before.get(key).into_iter().flatten();
                let shared = tasks
                    .filter_map(|(name, task)| Some([*task, *after.get(key)?.get(name)?]))
                    .collect_vec();
                if let Some([(block, _), _]) = shared
                    .iter()
                    .find(|[(a, _), (b, _)]| a.settings[0].rubric_hash != b.settings[0].rubric_hash)
                {
                    return Err(
                        format!("the two are scored by different rubrics {}", block.name)
                            .trim_end()
                            .to_owned(),
                    );
                }
                if shared.is_empty() {
                    found.unmatched.push(
                        [model, &key.0, key.1]
                            .iter()
                            .filter(|part| !part.is_empty())
                            .join(" "),
                    );
                }
                found
                    .differences
                    .extend(differences(model, &key.0, &shared));
            }
        }
        // All conditions share the 5% chance of a false alarm.
        let totals = found
            .differences
            .iter_mut()
            .filter(|row| row.constraint.is_none())
            .collect_vec();
        let level = Level::AmongOthers(totals.len());
        for total in totals {
            total.has_fallen = gap(&total.old, &total.new, total.is_paired, level)
                .is_some_and(|gap| gap.high < -margin);
        }
        Ok(found)
    }

    /// The conditions, without their single constraints.
    pub fn totals(&self) -> impl Iterator<Item = &Difference<'a>> {
        self.differences
            .iter()
            .filter(|row| row.constraint.is_none())
    }
}

fn gap(old: &Sample, new: &Sample, is_paired: bool, level: Level) -> Option<Interval> {
    let quantity = if is_paired {
        Quantity::paired(new, old)?
    } else {
        Quantity::Gap(new, old)
    };
    Some(quantity.interval_at(level))
}

/// One condition's differences. Over several tasks the task is the unit, and constraints differ.
fn differences<'a>(
    model: &'a str,
    setting: &str,
    shared: &[[Task<'_, 'a>; 2]],
) -> Vec<Difference<'a>> {
    let Some([(block, cell), _]) = shared.first() else {
        return Vec::new();
    };
    let is_paired = shared.len() > 1;
    let difference = |constraint: Option<&'a Constraint>| {
        let [old, new] = [0, 1].map(|side| match constraint {
            Some(constraint) => correct_runs(shared[0][side].1, constraint),
            None if is_paired => Sample::new(
                shared
                    .iter()
                    .map(|task| task[side].1.accuracy()?.as_one_value()),
            ),
            None => shared[0][side]
                .1
                .figure(&Figure::Metric(Metric::Accuracy))
                .cloned(),
        });
        let (old, new) = (old?, new?);
        Some(Difference {
            model,
            setting: if is_paired {
                setting.to_owned()
            } else {
                block.name.clone()
            },
            condition: cell.condition,
            constraint: constraint.map(|constraint| &*constraint.id),
            gap: gap(&old, &new, is_paired, Level::NinetyFive)?,
            old,
            new,
            is_paired,
            unscored: shared
                .iter()
                .map(|[_, (_, new)]| new.failed + new.missing + new.ungraded)
                .sum(),
            has_fallen: false,
        })
    };
    let constraints = block.settings[0].constraints.iter().filter(|_| !is_paired);
    [None]
        .into_iter()
        .chain(constraints.map(Some))
        .filter_map(difference)
        .collect()
}

fn correct_runs(cell: &CellSummary, constraint: &Constraint) -> Option<Sample> {
    let verdicts = cell.runs.iter().map(|run| run.verdict(constraint));
    let mut sample = Sample::new(
        verdicts.map(|verdict| Some(Fraction::from(i64::from(verdict? == Verdict::Correct)))),
    )?;
    if cell.in_order.is_some() {
        sample.mark_stopped();
    }
    Some(sample)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn identical_conditions_seldom_fail_the_check_however_many_there_are() {
        const TRIALS: usize = 200;
        const CONDITIONS: usize = 4;
        let mut rng = ChaCha8Rng::seed_from_u64(16);
        let mut sample =
            || Sample::new((0..30).map(|_| Some(i64::from(rng.random_bool(0.6)).into()))).unwrap();
        let mut falls = || {
            gap(&sample(), &sample(), false, Level::AmongOthers(CONDITIONS))
                .unwrap()
                .high
                < 0.0
        };
        let alarms = (0..TRIALS)
            .filter(|_| (0..CONDITIONS).any(|_| falls()))
            .count();
        assert!(alarms * 20 <= TRIALS, "{alarms} false alarms");
    }
}
