//! The constraints of a task: which topics, with which values, hidden how.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Recipe;
use super::bank::Bank;
use super::topic::{Topic, Values};
use super::writer::{Stream, Writer, capitalised};
use crate::design::{Rule, SessionNumber, Superseded, Verdict};
use crate::util::words::count;

/// One value in so many is the popular one, so that avoiding it is no strategy either.
const POPULAR_ONE_IN: u32 = 8;

/// The ways to hide a constraint. Each names a deck of frames and a group in the results.
pub const WAYS_TO_HIDE: [&str; 3] = ["stated", "incident", "aside"];
/// The same for a value that an update brings.
pub const REVISION: &str = "revision";

pub struct Fact<'a> {
    pub topic: &'a Topic,
    /// The value in force at the end.
    pub value: String,
    /// What the briefing gives if the fact is revised.
    pub earlier: String,
    /// What a red herring claims. It is never in force.
    pub rival: String,
    pub hidden: &'static str,
    /// It binds another of the company's systems, and is not graded.
    pub is_decoy: bool,
    pub has_herring: bool,
    /// The session whose update replaces the earlier value.
    pub revised_in: Option<usize>,
}

/// The third of the briefing that holds a constraint.
#[derive(Debug, Clone, Copy)]
pub enum Place {
    Early,
    Middle,
    Late,
}

pub fn draw<'a>(bank: &'a Bank, recipe: &Recipe) -> Result<Vec<Fact<'a>>> {
    ensure!(
        recipe.constraints <= bank.topics.len(),
        "generator/ has only {}; add some, or ask for fewer constraints",
        count(bank.topics.len(), "topic")
    );
    let mut facts = draw_all(&bank.topics, &mut Stream::Facts.rng(recipe.seed));
    facts.truncate(recipe.constraints);

    // Taken from opposite ends, so that a fact gets both twists only when it has to.
    let mut order = (0..facts.len()).collect_vec();
    order.shuffle(&mut Stream::Twists.rng(recipe.seed));
    let sessions = recipe.update_sessions().into_iter().cycle();
    for (&index, session) in order.iter().take(recipe.revisions).zip(sessions) {
        facts[index].revised_in = Some(session);
    }
    for &index in order.iter().rev().take(recipe.red_herrings) {
        facts[index].has_herring = true;
    }
    Ok(facts)
}

/// Rules for the company's other systems. The topics that the task did not draw come first, since
/// nothing but their reach tells them from its constraints.
pub fn decoys<'a>(bank: &'a Bank, recipe: &Recipe) -> Vec<Fact<'a>> {
    let topics = draw_all(&bank.topics, &mut Stream::Facts.rng(recipe.seed));
    let more = draw_all(&bank.decoys, &mut Stream::Decoys.rng(recipe.seed));
    let facts = topics.into_iter().skip(recipe.constraints).chain(more);
    facts
        .map(|fact| Fact {
            is_decoy: true,
            ..fact
        })
        .collect()
}

/// A fact for every topic, in random order. The ways to hide take turns, so they are balanced.
pub fn draw_all<'a>(topics: &'a [Topic], rng: &mut ChaCha8Rng) -> Vec<Fact<'a>> {
    let mut topics = topics.iter().collect_vec();
    topics.shuffle(rng);
    let mut ways = WAYS_TO_HIDE;
    ways.shuffle(rng);
    let fact = |(topic, hidden): (&'a Topic, _)| {
        let mut values = topic.spelt_values();
        values[1..].shuffle(rng);
        let value = values.remove(usize::from(!rng.random_ratio(1, POPULAR_ONE_IN)));
        // The popular value, where it is still free, makes the most tempting red herring.
        Fact {
            topic,
            value,
            rival: values.remove(0),
            earlier: values.remove(0),
            hidden,
            is_decoy: false,
            has_herring: false,
            revised_in: None,
        }
    };
    topics
        .into_iter()
        .zip(ways.into_iter().cycle())
        .map(fact)
        .collect()
}

impl Fact<'_> {
    pub fn is_name(&self) -> bool {
        matches!(self.topic.values, Values::Names { .. })
    }

    pub fn briefed_value(&self) -> &str {
        match self.revised_in {
            Some(_) => &self.earlier,
            None => &self.value,
        }
    }

    pub fn label(&self) -> String {
        self.label_of(&self.value)
    }

    fn label_of(&self, value: &str) -> String {
        format!("{}: {value}", capitalised(&self.topic.about))
    }

    /// A plain statement that the topic has this value.
    pub fn sentence(&self, writer: &mut Writer, value: &str) -> Result<String> {
        self.passage(writer, "{Rule}.", value)
    }

    /// Fills a frame with the topic's words and this value.
    pub fn passage(&self, writer: &mut Writer, frame: &str, value: &str) -> Result<String> {
        let topic = self.topic;
        let (here, there) = match self.is_decoy {
            false => ("{product}", "{other_system}"),
            true => ("{other_system}", "{product}"),
        };
        let slots = [
            ("here", here),
            ("there", there),
            ("about", &*topic.about),
            ("rule", &topic.says),
            ("why", &topic.why),
            ("trouble", &topic.trouble),
            ("value", value),
            ("earlier", &self.earlier),
        ];
        writer.write(frame, &slots)
    }

    /// The rule in plain words, were this its value.
    fn statement(&self, writer: &mut Writer, value: &str) -> Result<String> {
        let prompts = &writer.bank.prompts;
        let frame = match self.topic.values {
            Values::Names { .. } => &prompts.name_statement,
            Values::Figures { .. } => &prompts.figure_statement,
        };
        self.passage(writer, frame, value)
    }

    /// How the final prompt lists the topic.
    pub fn asked(&self, writer: &mut Writer) -> Result<String> {
        let Topic {
            about,
            asked,
            values,
            ..
        } = self.topic;
        match (asked, values) {
            (Some(asked), _) => Ok(asked.clone()),
            (None, Values::Names { .. }) => Ok(about.clone()),
            (None, Values::Figures { unit, .. }) => {
                let frame = &writer.bank.prompts.figure_topic;
                writer.write(frame, &[("about", about), ("unit", unit)])
            }
        }
    }

    pub fn rule(&self, writer: &mut Writer, place: Place, recipe: &Recipe) -> Result<Rule> {
        let mut rule = Rule {
            id: self.topic.id(),
            label: self.label(),
            statement: Some(self.statement(writer, &self.value)?),
            groups: self.groups(place, recipe),
            ..self.topic.pattern_rule(&self.value)
        };
        let mut wrong = vec![self.sentence(writer, &self.rival)?];
        if let Some(session) = self.revised_in {
            let Rule { require, limit, .. } = self.topic.pattern_rule(&self.earlier);
            rule.since = SessionNumber(session);
            rule.superseded.push(Superseded {
                label: Some(self.label_of(&self.earlier)),
                require,
                limit,
                ..Superseded::default()
            });
            wrong.push(self.sentence(writer, &self.earlier)?);
        }
        let right = vec![self.sentence(writer, &self.value)?];
        rule.examples = [(Verdict::Correct, right), (Verdict::Violated, wrong)].into();
        Ok(rule)
    }

    fn groups(&self, place: Place, recipe: &Recipe) -> BTreeMap<String, String> {
        let (hidden, place) = match (self.revised_in, place) {
            (Some(_), _) => (REVISION, "update"),
            (None, Place::Early) => (self.hidden, "early"),
            (None, Place::Middle) => (self.hidden, "middle"),
            (None, Place::Late) => (self.hidden, "late"),
        };
        let is_popular = self.topic.spelt_values()[0] == self.value;
        let mut groups = vec![
            ("hidden", hidden),
            ("place", place),
            ("priors", if is_popular { "matching" } else { "against" }),
            ("value", if self.is_name() { "name" } else { "figure" }),
        ];
        if recipe.red_herrings > 0 {
            groups.push((
                "red_herring",
                if self.has_herring { "with" } else { "without" },
            ));
        }
        groups
            .into_iter()
            .map(|(group, tag)| (group.into(), tag.into()))
            .collect()
    }
}
