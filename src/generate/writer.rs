//! Fills in templates.
//!
//! | written | becomes |
//! | --- | --- |
//! | `[a\|b]` | one of the alternatives |
//! | `{3-9}` | a number in that range |
//! | `{name}` | the slot of that name, else the next card of that deck |
//! | `{Name}` | the same with a capital |

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regex::Regex;

use super::bank::Bank;

/// Only a deck that refers to itself gets this deep.
const MAX_DEPTH: usize = 8;

static GAP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[[^\[\]]*\]|\{[A-Za-z0-9_-]+\}").expect("the pattern is valid"));

/// The stages of a task, each with random numbers of its own.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    Company,
    Facts,
    Twists,
    Decoys,
    Briefing,
    Updates,
    Prompts,
}

impl Stream {
    pub fn rng(self, seed: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(self as u64);
        rng
    }
}

#[derive(Clone)]
pub struct Writer<'a> {
    pub bank: &'a Bank,
    pub rng: ChaCha8Rng,
    company: &'a BTreeMap<String, String>,
    /// The cards of each deck that have not been dealt since it was last shuffled.
    undealt: HashMap<&'a str, Vec<&'a str>>,
}

/// Names with their text, which is a template too.
type Slots<'s> = [(&'s str, &'s str)];

impl<'a> Writer<'a> {
    pub fn new(bank: &'a Bank, seed: u64, stream: Stream) -> Result<Self> {
        let company = bank.companies.choose(&mut Stream::Company.rng(seed));
        Ok(Self {
            bank,
            rng: stream.rng(seed),
            company: company.context("generator/companies.yaml lists no company")?,
            undealt: HashMap::new(),
        })
    }

    pub fn write(&mut self, template: &str, slots: &Slots) -> Result<String> {
        self.fill(template.trim(), slots, 0)
    }

    fn fill(&mut self, template: &str, slots: &Slots, depth: usize) -> Result<String> {
        ensure!(
            depth < MAX_DEPTH,
            "generator/: a deck leads back to itself at: {template}"
        );
        let mut text = String::new();
        let mut done = 0;
        for gap in GAP.find_iter(template) {
            text += &template[done..gap.start()];
            done = gap.end();
            let inside = &template[gap.start() + 1..gap.end() - 1];
            text += &if gap.as_str().starts_with('[') {
                let alternatives: Vec<_> = inside.split('|').collect();
                let chosen = alternatives[self.rng.random_range(0..alternatives.len())];
                self.fill(chosen, slots, depth + 1)?
            } else if let Some(range) = number_range(inside) {
                self.rng.random_range(range).to_string()
            } else if inside.starts_with(char::is_uppercase) {
                capitalised(&self.named(&inside.to_lowercase(), slots, depth)?)
            } else {
                self.named(inside, slots, depth)?
            };
        }
        Ok(text + &template[done..])
    }

    fn named(&mut self, name: &str, slots: &Slots, depth: usize) -> Result<String> {
        let slot = slots.iter().find(|(slot, _)| *slot == name);
        let known = slot.map(|(_, text)| *text);
        let template = match known.or(self.company.get(name).map(String::as_str)) {
            Some(template) => template,
            None => self.deal(name)?,
        };
        self.fill(template, slots, depth + 1)
    }

    fn deal(&mut self, name: &str) -> Result<&'a str> {
        let missing = || format!("generator/: nothing fills `{{{name}}}`; add a deck of that name");
        let (name, deck) = self.bank.decks.get_key_value(name).with_context(missing)?;
        let undealt = self.undealt.entry(name).or_default();
        if undealt.is_empty() {
            undealt.extend(deck.0.iter().map(String::as_str));
            undealt.shuffle(&mut self.rng);
        }
        undealt.pop().with_context(missing)
    }
}

fn number_range(text: &str) -> Option<std::ops::RangeInclusive<u32>> {
    let (low, high) = text.split_once('-')?;
    Some(low.parse().ok()?..=high.parse().ok()?).filter(|range| !range.is_empty())
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
