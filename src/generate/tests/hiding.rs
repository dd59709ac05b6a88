//! How well word frequencies alone find the paragraphs that hold a constraint.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use super::{documents, generate};
use crate::design::Verdict;
use crate::generate::Recipe;

const TRAINING_SEEDS: Range<u64> = 100..140;
const TEST_SEEDS: Range<u64> = 200..220;
/// Shorter blocks are titles, headings and bylines.
const LEAST_WORDS: usize = 15;

struct Paragraph {
    words: HashSet<String>,
    has_rule: bool,
}

fn paragraphs(seeds: Range<u64>, recipe: Recipe) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for seed in seeds {
        let task = generate(&Recipe { seed, ..recipe });
        let examples = task
            .rubric
            .rules
            .iter()
            .map(|rule| &rule.examples[&Verdict::Correct][0]);
        let rules = examples
            .map(|text| text.trim_end_matches('.').to_lowercase())
            .collect_vec();
        let text = documents(&task).join("\n\n").to_lowercase();
        let blocks = text.split("\n\n");
        let blocks = blocks.filter(|block| block.split_whitespace().count() >= LEAST_WORDS);
        paragraphs.extend(blocks.map(|block| {
            let words = block.split(|letter: char| !letter.is_alphabetic());
            Paragraph {
                words: words
                    .filter(|word| !word.is_empty())
                    .map(str::to_owned)
                    .collect(),
                has_rule: rules.iter().any(|rule| block.contains(rule)),
            }
        }));
    }
    paragraphs
}

/// Naive Bayes with add-one smoothing: how much likelier each word is in a paragraph with a rule.
fn log_odds(paragraphs: &[Paragraph]) -> HashMap<&String, f64> {
    let [with, without] = [true, false].map(|has_rule| {
        let class = paragraphs
            .iter()
            .filter(|paragraph| paragraph.has_rule == has_rule);
        class.flat_map(|paragraph| &paragraph.words).counts()
    });
    let words: HashSet<_> = with.keys().chain(without.keys()).copied().collect();
    let [with, without] = [with, without].map(|counts| {
        let total = (counts.values().sum::<usize>() + words.len()) as f64;
        move |word| ((counts.get(word).unwrap_or(&0) + 1) as f64 / total).ln()
    });
    words
        .iter()
        .map(|&word| (word, with(word) - without(word)))
        .collect()
}

/// The chance that, on unseen seeds, a paragraph with a rule outranks one without. Guessing gives 0.5.
fn area_under_curve(recipe: Recipe) -> f64 {
    let training = paragraphs(TRAINING_SEEDS, recipe);
    let odds = log_odds(&training);
    let tested = paragraphs(TEST_SEEDS, recipe);
    let [with, without] = [true, false].map(|has_rule| {
        let class = tested
            .iter()
            .filter(|paragraph| paragraph.has_rule == has_rule);
        let score = |paragraph: &Paragraph| -> f64 {
            paragraph
                .words
                .iter()
                .filter_map(|word| odds.get(word))
                .sum()
        };
        class.map(score).collect_vec()
    });
    let pairs = with.iter().cartesian_product(&without);
    let wins = pairs.filter(|(rule, other)| rule > other).count();
    wins as f64 / (with.len() * without.len()) as f64
}

#[test]
fn word_frequencies_do_not_give_the_rules_away() {
    for (constraints, words, ceiling) in
        [(24, None, 0.62), (50, None, 0.8), (24, Some(12_000), 0.86)]
    {
        let area = area_under_curve(Recipe {
            constraints,
            words,
            ..Recipe::default()
        });
        println!("{constraints} constraints, {words:?} words: {area:.3}");
        assert!(area < ceiling);
    }
}
