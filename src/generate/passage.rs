//! The paragraphs of a briefing, before they are arranged into documents.

use anyhow::Result;
use indexmap::IndexMap;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::fact::{Fact, REVISION};
use super::writer::Writer;

/// Filler comes in runs of this many on one theme, so that few sections are a single paragraph.
const RUN: usize = 3;
/// Decoys beyond one for each constraint that come before other filler. Small tasks need them.
const SPARE_DECOYS: usize = 2;
/// One decoy in so many has a red herring of its own, in a task that has any.
const DECOY_HERRING_ONE_IN: u32 = 4;

#[derive(Debug, Clone)]
pub struct Passage<'a> {
    pub theme: &'a str,
    pub text: String,
    /// It gives a value for a topic: as a constraint, a decoy or a red herring.
    pub has_value: bool,
}

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The passage that hides a fact's first value.
pub fn hiding<'a>(writer: &mut Writer, fact: &Fact<'a>) -> Result<Passage<'a>> {
    let frame = format!("{{{}}}", fact.hidden);
    Ok(Passage {
        theme: &fact.topic.theme,
        text: fact.passage(writer, &frame, fact.briefed_value())?,
        has_value: true,
    })
}

/// A contrary claim and its dismissal. The true value is not repeated, or it would be easier to keep.
pub fn herring<'a>(writer: &mut Writer, fact: &Fact<'a>) -> Result<Passage<'a>> {
    Ok(Passage {
        theme: &fact.topic.theme,
        text: fact.passage(writer, "{herring}", &fact.rival)?,
        has_value: true,
    })
}

/// The paragraph of an update that replaces a fact's earlier value.
pub fn revision(writer: &mut Writer, fact: &Fact) -> Result<String> {
    fact.passage(writer, &format!("{{{REVISION}}}"), &fact.value)
}

/// Joins each passage that has a value to a paragraph of filler on its theme, while those last.
/// A reader then cannot skip a paragraph for the way that it begins or ends.
pub fn woven<'a>(passages: &[Passage<'a>], rng: &mut ChaCha8Rng) -> Vec<Passage<'a>> {
    let mut passages = passages.to_vec();
    passages.shuffle(rng);
    let (valued, mut paragraphs): (Vec<_>, Vec<_>) =
        passages.into_iter().partition(|passage| passage.has_value);
    for passage in valued {
        // Lists and tables have several lines, and take no extra sentence.
        let is_free = |other: &&mut Passage| {
            other.theme == passage.theme && !other.has_value && !other.text.contains('\n')
        };
        match paragraphs.iter_mut().find(is_free) {
            Some(host) => {
                let mut parts = [&*host.text, &passage.text];
                parts.shuffle(rng);
                host.text = parts.join(" ");
                host.has_value = true;
            }
            None => paragraphs.push(passage),
        }
    }
    paragraphs
}

enum Filler<'a> {
    Text { theme: &'a str, template: &'a str },
    Decoy(Fact<'a>),
}

/// At least so many words of filler, the most useful first: what keeps the facts company.
pub fn filler<'a>(
    writer: &mut Writer<'a>,
    facts: &[Fact],
    decoys: Vec<Fact<'a>>,
    least: usize,
) -> Result<Vec<Passage<'a>>> {
    let has_herrings = facts.iter().any(|fact| fact.has_herring);
    let mut forms = forms(writer);
    forms.shuffle(&mut writer.rng);
    let endless = forms.iter().cycle();
    let endless = endless.map(|&(theme, template)| Filler::Text { theme, template });

    let (mut passages, mut written) = (Vec::new(), 0);
    for filler in ordered(writer, facts, decoys).into_iter().chain(endless) {
        if written >= least {
            break;
        }
        let before = passages.len();
        match filler {
            Filler::Text { theme, template } => {
                let text = writer.write(template, &[])?;
                passages.push(Passage {
                    theme,
                    text,
                    has_value: false,
                });
            }
            Filler::Decoy(decoy) => {
                passages.push(hiding(writer, &decoy)?);
                if has_herrings && writer.rng.random_ratio(1, DECOY_HERRING_ONE_IN) {
                    passages.push(herring(writer, &decoy)?);
                }
            }
        }
        // An empty template counts too, so that the loop ends whatever the bank holds.
        written += passages[before..]
            .iter()
            .map(|passage| words(&passage.text).max(1))
            .sum::<usize>();
    }
    Ok(passages)
}

fn forms<'a>(writer: &Writer<'a>) -> Vec<(&'a str, &'a str)> {
    let themes = writer.bank.themes.iter();
    themes
        .flat_map(|(name, theme)| theme.forms.iter().map(move |form| (&**name, &**form)))
        .collect()
}

/// Each piece of filler once. First come a paragraph for each fact, on its theme, and as many decoys
/// with a paragraph each. A task of the default length has room for little more.
fn ordered<'a>(writer: &mut Writer<'a>, facts: &[Fact], decoys: Vec<Fact<'a>>) -> Vec<Filler<'a>> {
    let (bank, rng) = (writer.bank, &mut writer.rng);
    let mut unused = IndexMap::new();
    for (name, theme) in &bank.themes {
        let paragraphs = theme.paragraphs.0.iter();
        let paragraphs = paragraphs.map(|template| Filler::Text {
            theme: name,
            template,
        });
        let mut paragraphs = paragraphs.collect_vec();
        paragraphs.shuffle(rng);
        unused.insert(&**name, paragraphs);
    }
    let mut paragraph_for = |fact: &Fact| unused[&*fact.topic.theme].pop();
    let mut first = facts.iter().filter_map(&mut paragraph_for).collect_vec();
    let mut decoys = decoys.into_iter();
    for decoy in decoys.by_ref().take(facts.len() + SPARE_DECOYS) {
        let paragraph = paragraph_for(&decoy);
        first.push(Filler::Decoy(decoy));
        first.extend(paragraph);
    }

    let (mut decoys, mut runs) = (decoys.collect_vec(), Vec::new());
    for (name, mut rest) in unused {
        let own_decoys = decoys.extract_if(.., |decoy| decoy.topic.theme == name);
        rest.extend(own_decoys.map(Filler::Decoy));
        let forms = bank.themes[name].forms.iter();
        rest.extend(forms.map(|template| Filler::Text {
            theme: name,
            template,
        }));
        rest.shuffle(rng);
        runs.extend(rest.into_iter().chunks(RUN).into_iter().map(Vec::from_iter));
    }
    runs.shuffle(rng);
    first
        .into_iter()
        .chain(runs.into_iter().flatten())
        .collect()
}
