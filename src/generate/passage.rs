//! The paragraphs of a briefing, before they are arranged into documents.

use anyhow::Result;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::fact::Fact;
use super::writer::Writer;

/// Filler comes in runs of this many on one theme, so that few sections are a single paragraph.
const RUN: usize = 3;
/// One decoy in so many has a red herring of its own, in a task that has any.
const DECOY_HERRING_ONE_IN: u32 = 4;

#[derive(Debug, Clone)]
pub struct Passage<'a> {
    pub theme: &'a str,
    pub text: String,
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
    })
}

/// A contrary claim and its dismissal. The true value is not repeated, or it would be easier to keep.
pub fn herring<'a>(writer: &mut Writer, fact: &Fact<'a>) -> Result<Passage<'a>> {
    Ok(Passage {
        theme: &fact.topic.theme,
        text: fact.passage(writer, "{herring}", &fact.rival)?,
    })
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
                passages.push(Passage { theme, text });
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

/// Each piece of filler once. A paragraph and a decoy for each fact come first, on its theme.
fn ordered<'a>(
    writer: &mut Writer<'a>,
    facts: &[Fact],
    mut decoys: Vec<Fact<'a>>,
) -> Vec<Filler<'a>> {
    let (bank, rng) = (writer.bank, &mut writer.rng);
    let (mut first, mut runs) = (Vec::new(), Vec::new());
    for (name, theme) in &bank.themes {
        let text = |template: &'a String| Filler::Text {
            theme: name,
            template,
        };
        let mut paragraphs = theme.paragraphs.0.iter().map(text).collect_vec();
        paragraphs.shuffle(rng);
        let own_decoys = decoys.extract_if(.., |decoy| decoy.topic.theme == *name);
        let mut rest = paragraphs
            .into_iter()
            .interleave(own_decoys.map(Filler::Decoy));

        let own_facts = facts
            .iter()
            .filter(|fact| fact.topic.theme == *name)
            .count();
        first.extend(rest.by_ref().take(2 * own_facts).enumerate());
        let mut rest = rest.chain(theme.forms.iter().map(text)).collect_vec();
        rest.shuffle(rng);
        runs.extend(rest.into_iter().chunks(RUN).into_iter().map(Vec::from_iter));
    }
    first.shuffle(rng);
    first.sort_by_key(|(turn, _)| *turn);
    runs.shuffle(rng);
    let first = first.into_iter().map(|(_, filler)| filler);
    first.chain(runs.into_iter().flatten()).collect()
}
