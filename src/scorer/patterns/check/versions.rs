//! Finds the numbers that are versions of a name.

use super::Text;
use crate::design::Version;
use crate::scorer::patterns::read::{Grammar, Marker, Reading};
use crate::text::{Block, Case, Kind, Span};

/// How far from its name a version may stand, in tokens.
const REACH: usize = 16;
/// The most tokens in a short link, such as "version 15 of X" or ", or".
const LINK: usize = 3;
/// The most tokens in a cell or line that holds nothing but a version.
const BARE_ENTRY: usize = 5;
/// A word of at most this many letters after a number may be its unit.
const UNIT_LENGTH: usize = 3;

/// The versions of a name, each with its token: "X 15", "X (v15 or 16)", "X cluster, version 15".
pub fn versions_of(text: &Text, name: &Span, minimum: &Version) -> Vec<(usize, Version)> {
    let reading = &text.reading;
    let is_plain_word = |at: usize| {
        (reading.tokens.get(at)).is_some_and(|unit| {
            unit.kind != Kind::Word(Case::Upper) && unit.bytes.len() > UNIT_LENGTH
        })
    };
    let version_at = |at: usize| {
        let is_spelt = !reading.is_number(at) && reading.is(at, Marker::Version);
        let figure = (is_spelt || reading.is_number(at))
            .then(|| text.reader.units.figure_at(reading, at))?;
        let version = match is_spelt {
            true => Version::parse(&figure.as_ref()?.number.to_string())?,
            false => Version::parse(reading.quote(&(at..at + 1)))?,
        };
        // In "X 15 instances", the number is no count; in "X 16 GB" it is one.
        let is_in_name = at == name.end && version.is_near(minimum) && is_plain_word(at + 1);
        let is_amount = !is_in_name && figure.is_some_and(|figure| figure.span.len() > 1);
        (!is_amount && version.is_plausible(minimum)).then_some((at, version))
    };
    // Away from the name, a number may be anybody's version: it must be of the same series.
    let distant = |at| version_at(at).filter(|(_, version)| version.is_near(minimum));
    let near = reading.surroundings(name);
    let next_name = reading.names_in(name.end..near.end).next();
    let after = name.end
        ..next_name
            .map_or(near.end, |(next, _)| next.start)
            .min(name.end + REACH);
    let first = (adjacent(reading, after.clone()).and_then(version_at))
        .or_else(|| {
            // In "X, version 2.7", nothing else stands near enough to own the number.
            let at = announced(reading, after.clone())?;
            let is_apposed = reading.mark(name.end) == Some(',')
                && adjacent(reading, name.end + 1..after.end) == Some(at);
            if is_apposed {
                version_at(at)
            } else {
                distant(at)
            }
        })
        .or_else(|| {
            announced(
                reading,
                name.start.saturating_sub(LINK).max(near.start)..name.start,
            )
            .and_then(distant)
        })
        .or_else(|| in_next_entry(reading, name).and_then(distant));
    let mut versions = Vec::from_iter(first);
    while let Some(&(last, _)) = versions.last() {
        let bare =
            || (last + 1..topic_end(reading, name)).find(|&at| reading.is(at, Marker::BareVersion));
        let listed = listed_after(reading, last, after.end).and_then(version_at);
        match listed.or_else(|| distant(bare()?)) {
            Some(next) => versions.push(next),
            None => break,
        }
    }
    versions
}

/// A name stays the topic until the next name, at most into the next sentence of its paragraph.
fn topic_end(reading: &Reading, name: &Span) -> usize {
    let own = reading.sentence(name.start);
    let next = reading
        .sentences
        .get(reading.sentence_number(name.start) + 1);
    let last = next
        .filter(|next| next.opening == own.opening)
        .unwrap_or(own);
    let end = last.tokens.end.min(name.end + 2 * REACH);
    let next_name = reading.names_in(name.end..end).next();
    next_name.map_or(end, |(next, _)| next.start)
}

fn adjacent(reading: &Reading, mut after: Span) -> Option<usize> {
    after.find(|&at| {
        !reading.is(at, Marker::BeforeVersion)
            && !matches!(reading.mark(at), Some('(' | ':' | '>' | '=' | '—' | '$'))
    })
}

/// A number that is called a version, and not of something else with a capital letter.
fn announced(reading: &Reading, place: Span) -> Option<usize> {
    let at = place.clone().find(|&at| reading.is(at, Marker::Version))?;
    let start = reading.sentence(at).tokens.start + 1;
    let owner = (at.saturating_sub(LINK).max(start)..at)
        .rfind(|&at| !reading.is(at, Marker::BeforeVersion));
    let is_proper = |at: usize| {
        matches!(
            reading.tokens[at].kind,
            Kind::Word(Case::Title | Case::Upper)
        )
    };
    (!owner.is_some_and(is_proper)).then_some(at)
}

/// The version in the next cell of a table, or on the next line of a settings file.
fn in_next_entry(reading: &Reading, name: &Span) -> Option<usize> {
    let own = reading.sentence(name.start);
    let next = reading
        .sentences
        .get(reading.sentence_number(name.start) + 1)?;
    let ends_line = name.end == own.tokens.end
        || (own.colon == Some(name.end) && name.end + 1 == own.tokens.end);
    let entry = Some(next.tokens.clone()).filter(|entry| entry.len() <= BARE_ENTRY && ends_line)?;
    match next.block {
        Block::Cell => adjacent(reading, entry),
        Block::Code => announced(reading, entry),
        _ => announced(reading, entry).filter(|_| next.colon.is_some()),
    }
}

/// The next number of a list or range: "15 or 16", "3.10-3.12", but not "15, 3 replicas".
fn listed_after(reading: &Reading, last: usize, end: usize) -> Option<usize> {
    let joints = Grammar::And | Grammar::Or | Grammar::Towards;
    let is_joint = |at| reading.is(at, joints) || matches!(reading.mark(at), Some(',' | '/' | '→'));
    let next = (last + 1..end).take(LINK).find(|&at| !is_joint(at))?;
    let has_dot = |at: usize| reading.quote(&(at..at + 1)).contains('.');
    let is_alone =
        next + 1 == end || reading.mark(next + 1).is_some() || reading.is(next + 1, joints);
    let is_loose = reading.is(next - 1, Grammar::And) || reading.mark(next - 1) == Some(',');
    let fits = has_dot(next) == has_dot(last) && (is_alone || !is_loose || has_dot(next));
    (reading.is_number(next) && fits).then_some(next)
}
