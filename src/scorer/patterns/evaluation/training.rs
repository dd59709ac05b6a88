//! Trains the weights of the stance signs on the development sets.
//!
//! It is logistic regression. A label speaks of a verdict and not of a mention, so the unit of
//! training is a bag of mentions, of which at least one must count, or none may.

use std::fmt::Write;
use std::ops::RangeInclusive;

use indexmap::IndexSet;
use itertools::Itertools;

use super::sets::{self, Sample};
use crate::design::Verdict;
use crate::scorer::Stance;
use crate::scorer::patterns::check::{Effect, Mention};
use crate::scorer::patterns::stance::{Side, sign_names};

const WEIGHTS: &str = "src/scorer/patterns/stance/weights.txt";

const FOLDS: usize = 5;

const ROUNDS: usize = 200;
const LEARNING_RATE: f64 = 0.2;
const MOMENTUM: f64 = 0.9;
/// The share of labels that rest on words which the rubric does not find, and so mislead.
const NOISE: f64 = 0.02;
/// The penalties that keep weights small (L2), and those of rare signs at zero (L1).
const SHRINKAGE: f64 = 0.5;
const SPARSITY: f64 = 0.25;
/// The table holds tenths of the log of the odds.
const SCALE: f64 = 10.0;
/// The log of the odds for a mention that the weights have no say in.
const PLAINLY_REJECTED: f64 = -9.9;

/// A mention whose stance can decide a verdict.
#[derive(Clone)]
struct Instance {
    effect: Effect,
    /// The weights that are summed for it. `None` if it is plainly rejected, whatever they are.
    weights: Option<Vec<usize>>,
    /// 1 if committing to it makes it count, and -1 if rejecting it does.
    direction: f64,
    description: String,
}

struct Bag {
    instances: Vec<Instance>,
    /// At least one mention counts. Otherwise none does.
    counts: bool,
    fold: usize,
    set: String,
}

/// Each sign has two weights: one that both sides share, and what the required side adds to it.
#[derive(Default)]
struct Data {
    signs: IndexSet<String>,
    bags: Vec<Bag>,
}

impl Data {
    fn add(&mut self, set: &str, samples: &[Sample]) {
        for (
            index,
            Sample {
                scorer,
                text,
                labels,
            },
        ) in samples.iter().enumerate()
        {
            let text = scorer.search(scorer.reader.read(text));
            for (id, accept) in labels {
                let check = scorer
                    .checks
                    .iter()
                    .find(|check| check.rule.id == *id)
                    .unwrap();
                let mut instance = |mention: Mention| {
                    let signs = sign_names(&text.reading, &mention.focus);
                    let sides = if mention.side == Side::Required { 2 } else { 1 };
                    let mut number = |sign: &String| self.signs.insert_full(sign.clone()).0;
                    let weights = |signs: &Vec<_>| {
                        signs
                            .iter()
                            .map(&mut number)
                            .flat_map(|at| 2 * at..2 * at + sides)
                            .collect()
                    };
                    let [words, quote] =
                        [mention.span.clone(), text.reading.statement(&mention.span)]
                            .map(|span| text.reading.quote(&span));
                    Instance {
                        effect: mention.effect,
                        direction: if mention.needs == Stance::Rejected {
                            -1.0
                        } else {
                            1.0
                        },
                        description: format!(
                            "{:?}\t{words}\t{quote:?}\t{}",
                            mention.side,
                            signs.iter().flatten().join(", ")
                        ),
                        weights: signs.as_ref().map(weights),
                    }
                };
                let open = check
                    .mentions(&text)
                    .into_iter()
                    .filter(|m| m.aside.is_none());
                let instances = open.map(&mut instance).collect();
                // Neighbouring texts were written together, so they are held out together.
                let fold = index * FOLDS / samples.len();
                for (counts, instances) in bags(accept, instances, check.rule.require.len()) {
                    self.bags.push(Bag {
                        instances,
                        counts,
                        fold,
                        set: set.into(),
                    });
                }
            }
        }
    }
}

/// What a label says of the mentions of its rule.
fn bags(accept: &[Verdict], instances: Vec<Instance>, parts: usize) -> Vec<(bool, Vec<Instance>)> {
    let (breaking, stating): (Vec<_>, Vec<_>) =
        instances.into_iter().partition(|i| i.effect.breaks());
    let none_of = |instances: Vec<Instance>| instances.into_iter().map(|i| (false, vec![i]));
    let of_part = |part| {
        let states = |i: &&Instance| i.effect == Effect::Whole || i.effect == Effect::Part(part);
        stating.iter().filter(states).cloned().collect_vec()
    };
    let mut bags = match accept {
        [Verdict::Violated] => vec![(true, breaking)],
        _ if accept.contains(&Verdict::Violated) => Vec::new(),
        _ => none_of(breaking).collect(),
    };
    let by_part = (0..parts.max(1)).map(of_part).collect_vec();
    match accept {
        [Verdict::Correct] => bags.extend(by_part.into_iter().map(|part| (true, part))),
        [Verdict::Silent] if by_part.iter().all(|part| !part.is_empty()) => {
            bags.extend(none_of(stating))
        }
        _ => {}
    }
    // Words that count when they are rejected may also be history, so alone they teach nothing.
    bags.retain(|(_, bag)| bag.iter().any(|instance| instance.direction > 0.0));
    bags
}

fn score(instance: &Instance, weights: &[f64]) -> f64 {
    let sum = |places: &Vec<usize>| places.iter().map(|&at| weights[at]).sum();
    instance.direction * instance.weights.as_ref().map_or(PLAINLY_REJECTED, sum)
}

/// The values that a sign's weight may take, so that chance in the data cannot turn a cue round.
/// Only a cue can tell against a mention.
fn range(sign: &str) -> RangeInclusive<f64> {
    const AGAINST: [&str; 16] = [
        "lacks",
        "rejected",
        "denies",
        "rejects",
        "retired",
        "leaves",
        "old",
        "past",
        "asks",
        "supposes",
        "weighs",
        "faults",
        "praises",
        "rejection",
        "distance",
        "conditional",
    ];
    let (first, last) = (sign.split(' ').next(), sign.rsplit(' ').next());
    match (first.unwrap_or_default(), last.unwrap_or_default()) {
        ("any", _) => 0.5..=f64::MAX,
        ("cancelled", _) => 0.0..=f64::MAX,
        (_, "excepts") => f64::MIN..=f64::MAX,
        (_, last) if AGAINST.contains(&last) => f64::MIN..=0.0,
        _ => 0.0..=f64::MAX,
    }
}

/// Gradient descent with momentum and a step for each weight. It takes all bags at every step, so
/// their order makes no difference.
fn train(bags: &[&Bag], signs: &IndexSet<String>) -> Vec<f64> {
    let ranges = signs.iter().map(|sign| range(sign)).collect_vec();
    let [mut weights, mut means, mut squares] = [(); 3].map(|()| vec![0.0; 2 * signs.len()]);
    for round in 0..ROUNDS {
        let rate = LEARNING_RATE * (1.0 - round as f64 / ROUNDS as f64);
        for (at, slope) in gradient(bags, &weights).into_iter().enumerate() {
            means[at] = MOMENTUM * means[at] + (1.0 - MOMENTUM) * slope;
            squares[at] = MOMENTUM * squares[at] + (1.0 - MOMENTUM) * slope * slope;
            let step = rate / (f64::sqrt(squares[at]) + 1.0);
            let moved: f64 = weights[at] - step * means[at];
            weights[at] = moved.signum() * (moved.abs() - step * SPARSITY).max(0.0);
        }
        for (pair, range) in weights.chunks_mut(2).zip(&ranges) {
            pair[0] = pair[0].clamp(*range.start(), *range.end());
            pair[1] = (pair[0] + pair[1]).clamp(*range.start(), *range.end()) - pair[0];
        }
    }
    weights
}

fn gradient(bags: &[&Bag], weights: &[f64]) -> Vec<f64> {
    let mut gradient = weights
        .iter()
        .map(|weight| SHRINKAGE * weight)
        .collect_vec();
    for bag in bags {
        // The odds that a bag counts are taken as the sum of the odds of its mentions.
        let odds = bag
            .instances
            .iter()
            .map(|i| score(i, weights).exp())
            .collect_vec();
        let total: f64 = odds.iter().sum();
        let error = total / (1.0 + total) - f64::from(bag.counts);
        let fit = 1.0 - error.abs();
        let trust = fit / (fit + NOISE);
        for (instance, odds) in bag.instances.iter().zip(odds) {
            let share = instance.direction * trust * error * odds / total;
            instance
                .weights
                .iter()
                .flatten()
                .for_each(|&at| gradient[at] += share);
        }
    }
    gradient
}

#[test]
#[ignore = "it rewrites the weights"]
fn train_stance_weights() {
    let mut data = Data::default();
    for folder in sets::entries(&sets::path("eval/patterns/development")) {
        for file in sets::label_files(&folder)
            .iter()
            .filter(|file| !sets::is_continuity(file))
        {
            data.add(
                folder.file_name().unwrap().to_str().unwrap(),
                &sets::labelled(file),
            );
        }
    }
    data.add(
        "generated",
        &sets::generated(&sets::path("eval/generated/development")),
    );
    cross_validate(&data);
    let weights = train(&data.bags.iter().collect_vec(), &data.signs);
    let mut table =
        "# Written by the test `train_stance_weights`. Rival, required thing, sign.\n".to_owned();
    for (sign, pair) in data
        .signs
        .iter()
        .zip(weights.chunks(2))
        .sorted_by_key(|(sign, _)| *sign)
    {
        let [rival, required] =
            [pair[0], pair[0] + pair[1]].map(|weight| (weight * SCALE).round() as i32);
        if rival != 0 || required != 0 {
            writeln!(table, "{rival:>3} {required:>3} {sign}").unwrap();
        }
    }
    std::fs::write(sets::path(WEIGHTS), table).unwrap();
}

/// Prints the bags that weights trained without them get wrong, and the totals.
fn cross_validate(data: &Data) {
    let mut outcomes = Vec::new();
    for fold in 0..FOLDS {
        let (held_out, rest): (Vec<_>, Vec<_>) = data.bags.iter().partition(|bag| bag.fold == fold);
        let weights = train(&rest, &data.signs);
        for bag in held_out {
            let scores = bag
                .instances
                .iter()
                .map(|i| (score(i, &weights), &i.description));
            let (best, description) = scores
                .max_by(|left, right| left.0.total_cmp(&right.0))
                .unwrap();
            let is_right = (best > 0.0) == bag.counts;
            outcomes.push((&bag.set, is_right));
            if !is_right {
                println!("{}\t{:.0} {description}", bag.set, best * SCALE);
            }
        }
    }
    for (set, outcomes) in outcomes.into_iter().into_group_map().into_iter().sorted() {
        let right = outcomes.iter().filter(|&&is_right| is_right).count();
        println!("{set}: {right} of {} held-out bags", outcomes.len());
    }
}
