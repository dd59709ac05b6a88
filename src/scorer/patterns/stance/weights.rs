//! The weight of each sign. `evaluation/training.rs` writes the table.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Side;
use crate::text::Word;

/// A line is a sign's weight for a rival, its weight for the required thing, and its name.
const TABLE: &str = include_str!("weights.txt");

/// A sign's name as one number, which is quick to compare and to look up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(Word);

impl Key {
    pub fn of(name: &[&str]) -> Self {
        Self(Word::of_phrase(name))
    }
}

static WEIGHTS: LazyLock<FxHashMap<Key, [i32; 2]>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let mut words = line.split_whitespace();
        let mut weight = || words.next()?.parse().ok();
        let weights = [weight()?, weight()?];
        Some((Key::of(&words.collect_vec()), weights))
    };
    let lines = TABLE.lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| entry(line).expect("two weights and a name"))
        .collect()
});

/// A sign that the table leaves out weighs nothing.
pub fn of(key: Key, side: Side) -> i32 {
    WEIGHTS
        .get(&key)
        .map_or(0, |weights| weights[side as usize])
}
