//! Arranges passages into a briefing, and writes the updates that follow it.

use anyhow::Result;
use indexmap::IndexMap;
use itertools::Itertools;
use rand::seq::SliceRandom;

use super::Recipe;
use super::bank::slug;
use super::fact::{self, Fact, Place};
use super::passage::{self, Passage, words};
use super::recipe::{REVISION_WORDS, UPDATE_WORDS};
use super::writer::Writer;
use crate::design::Document;

/// A subject with less than this shares a general document with the other small ones.
const LEAST_WORDS: usize = 350;
/// A subject with more than this is divided between several documents.
const MOST_WORDS: usize = 1400;
const GENERAL_TITLES: &str = "general_title";

pub struct Briefing {
    pub documents: Vec<Document>,
    /// Where each fact ended up.
    pub places: Vec<Place>,
}

/// What the first session reads: every fact, and as much filler as the recipe has room for.
pub fn briefing<'a>(
    writer: &mut Writer<'a>,
    facts: &[Fact<'a>],
    recipe: &Recipe,
) -> Result<Briefing> {
    let hidings = facts.iter().map(|fact| passage::hiding(writer, fact));
    let mut passages: Vec<_> = hidings.try_collect()?;
    for fact in facts.iter().filter(|fact| fact.has_herring) {
        passages.push(passage::herring(writer, fact)?);
    }
    let essential = passages.len();
    let room = recipe.briefing_words();
    let spare = room.saturating_sub(total_words(&passages));
    let decoys = fact::decoys(writer.bank, recipe);
    passages.extend(passage::filler(writer, facts, decoys, spare)?);

    // Titles and headings take room too, and how much only shows once they are written.
    let documents = loop {
        let documents = arrange(&mut writer.clone(), &passages)?;
        let length: usize = documents.iter().map(|document| words(&document.text)).sum();
        if length <= room || passages.len() == essential {
            break documents;
        }
        passages.pop();
    };
    let whole = documents.iter().map(|document| &document.text).join("\n");
    let place = |passage: &Passage| {
        let middle = whole.find(&passage.text).unwrap_or(0) + passage.text.len() / 2;
        [Place::Early, Place::Middle, Place::Late][3 * middle / whole.len()]
    };
    let places = passages[..facts.len()].iter().map(place).collect();
    Ok(Briefing { documents, places })
}

fn total_words<'p, 'a: 'p>(passages: impl IntoIterator<Item = &'p Passage<'a>>) -> usize {
    passages
        .into_iter()
        .map(|passage| words(&passage.text))
        .sum()
}

fn arrange(writer: &mut Writer, passages: &[Passage]) -> Result<Vec<Document>> {
    let themes = &writer.bank.themes;
    let paragraphs = passage::woven(passages, &mut writer.rng);
    let mut shuffled = paragraphs.iter().collect_vec();
    shuffled.shuffle(&mut writer.rng);
    let by_subject = grouped(shuffled, |passage| &*themes[passage.theme].titles);
    let mut subjects = IndexMap::<_, Vec<_>>::new();
    for (titles, passages) in by_subject {
        let is_small = total_words(passages.iter().copied()) < LEAST_WORDS;
        let titles = if is_small { GENERAL_TITLES } else { titles };
        subjects.entry(titles).or_default().extend(passages);
    }

    let mut drafts = Vec::new();
    for (titles, mut passages) in subjects {
        let count = total_words(passages.iter().copied()).div_ceil(MOST_WORDS);
        // Each theme is dealt round the documents, so that no section grows long.
        passages.sort_by_key(|passage| passage.theme);
        let share = |start| {
            passages
                .iter()
                .copied()
                .skip(start)
                .step_by(count)
                .collect_vec()
        };
        drafts.extend((0..count).map(|start| (titles, share(start))));
    }
    drafts.shuffle(&mut writer.rng);
    let drafts = drafts.into_iter().enumerate();
    drafts
        .map(|(index, (titles, passages))| document(writer, titles, passages, index == 0))
        .collect()
}

fn document(
    writer: &mut Writer,
    titles: &str,
    mut passages: Vec<&Passage>,
    is_first: bool,
) -> Result<Document> {
    let title = writer.write(&format!("{{{titles}}}"), &[])?;
    let mut blocks = vec![format!("# {title}"), writer.write("{byline}", &[])?];
    if is_first {
        blocks.push(writer.write("{introduction}", &[])?);
    }
    passages.shuffle(&mut writer.rng);
    for (theme, passages) in grouped(passages, |passage| passage.theme) {
        let heading = writer.write(&writer.bank.themes[theme].heading, &[])?;
        blocks.push(format!("## {heading}"));
        blocks.extend(passages.iter().map(|passage| passage.text.clone()));
    }
    Ok(titled(&title, &blocks))
}

/// Groups in the order of their first members, which a hash map would not keep.
fn grouped<'k, T>(items: Vec<T>, key: impl Fn(&T) -> &'k str) -> IndexMap<&'k str, Vec<T>> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups
}

fn titled(title: &str, blocks: &[String]) -> Document {
    Document {
        name: format!("{}.md", slug(title)),
        text: blocks.join("\n\n"),
    }
}

/// The later documents, each with the session that reads it: revisions among ordinary news.
pub fn updates(
    writer: &mut Writer,
    facts: &[Fact],
    recipe: &Recipe,
) -> Result<Vec<(usize, Document)>> {
    let mut decoys = fact::decoys(writer.bank, recipe).into_iter();
    let update = |(session, number): (usize, usize)| {
        let title = writer.write("{update_title}", &[("number", &number.to_string())])?;
        let head = [format!("# {title}"), writer.write("{update_byline}", &[])?];
        let revised = facts.iter().filter(|fact| fact.revised_in == Some(session));
        let revisions = revised.map(|fact| passage::revision(writer, fact));
        let mut body: Vec<_> = revisions.try_collect()?;
        let room = UPDATE_WORDS + REVISION_WORDS * body.len();
        let mut length: usize = head.iter().chain(&body).map(|block| words(block)).sum();
        for turn in 0.. {
            // Decoys change too, so that a change does not mark a constraint out.
            let news = match (turn % 2 == 0).then(|| decoys.next()).flatten() {
                Some(mut decoy) => {
                    std::mem::swap(&mut decoy.value, &mut decoy.earlier);
                    passage::revision(writer, &decoy)?
                }
                None => writer.write("{news}", &[])?,
            };
            length += words(&news).max(1);
            if length > room {
                break;
            }
            body.push(news);
        }
        body.shuffle(&mut writer.rng);
        Ok((session, titled(&title, &[&head[..], &body].concat())))
    };
    recipe
        .update_sessions()
        .into_iter()
        .zip(1..)
        .map(update)
        .collect()
}
