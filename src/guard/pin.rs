//! A value that must be exactly so.
//!
//! The scorer ties a figure to a subject anywhere in its clause. That is too loose for a command
//! or a line of code, which is full of other numbers, so here the value must follow its subject.

use anyhow::Result;

use crate::design::{Limit, Rule};
use crate::scorer::Stance;
use crate::scorer::patterns::Reader;
use crate::scorer::patterns::read::{Block, Cue, Cues, Matcher, Pattern, Reading, Span, Unit};

/// The most tokens between a subject and its value, as in "port will be set to 80".
const MAX_LINK: usize = 5;
const LINKS: Cues = Cues::of(&[Cue::Be, Cue::Auxiliary, Cue::Adverb, Cue::Towards]);

#[derive(Debug)]
pub struct Pin {
    subjects: Matcher<()>,
    value: f64,
    unit: Option<Unit>,
}

impl Pin {
    pub fn of(rule: &Rule, reader: &Reader) -> Result<Option<Self>> {
        rule.check()?;
        let is_pin = |limit: &&Limit| limit.min == limit.max && limit.percentile.is_none();
        let limit = rule.limit.as_ref().filter(is_pin);
        let Some((limit, value)) = limit.and_then(|limit| Some((limit, limit.min?))) else {
            return Ok(None);
        };
        let mut subjects = Matcher::default();
        for subject in &limit.subject {
            for name in [subject.clone(), format!("{subject} number")] {
                subjects.add(&Pattern::name(&name), &reader.words, ())?;
            }
        }
        let unit = limit
            .unit
            .as_ref()
            .and_then(|name| reader.units.named(name));
        Ok(Some(Self {
            subjects,
            value,
            unit,
        }))
    }

    /// Each place, from the subject to the figure, that commits to another value.
    pub fn other_values(&self, reading: &Reading, reader: &Reader) -> Vec<Span> {
        let other_value = |((), subject): ((), Span)| {
            let (value, figure) =
                self.value_at(reading, value_after(reading, &subject)?, reader)?;
            let differs = (value - self.value).abs() > 1e-9 * self.value.abs();
            (differs && is_set(reading, &subject) && is_set(reading, &figure))
                .then_some(subject.start..figure.end)
        };
        let subjects = reading.find(&self.subjects);
        subjects.into_iter().filter_map(other_value).collect()
    }

    /// A figure in the pin's unit. `None` if it measures something else.
    fn value_at(&self, reading: &Reading, at: usize, reader: &Reader) -> Option<(f64, Span)> {
        let figure = reader.units.figure_at(reading, at)?;
        // The next option of a command is no unit: `--timeout 2 -d`.
        if reading.quote(&figure.span).contains(" -") {
            return reader.units.number_at(reading, at);
        }
        let value = match figure.unit.zip(self.unit) {
            Some((given, own)) if given.dimension != own.dimension => return None,
            Some((given, own)) => figure.number * given.size / own.size,
            None => figure.number,
        };
        Some((value, figure.span))
    }
}

/// Prose must commit to the value. In code only a rejection counts against it, because words such
/// as "old" in `serve -c old.conf --port 80` do not put the command in the past.
fn is_set(reading: &Reading, span: &Span) -> bool {
    let attitude = reading.attitude(span);
    let is_left = (attitude.cue.as_ref()).is_some_and(|cue| reading.is(cue.start, Cue::Leaves));
    match reading.sentence(span.start).block {
        Block::Code => attitude.stance != Stance::Rejected && !is_left,
        _ => attitude.is_committed(),
    }
}

/// The number that a subject is given: after linking words and signs, or in the next cell.
fn value_after(reading: &Reading, subject: &Span) -> Option<usize> {
    let sentence = reading.sentence(subject.start);
    let number = reading.sentence_number(subject.start);
    if sentence.block == Block::Cell && subject.end == sentence.tokens.end {
        let next = reading.sentences.get(number + 1)?;
        return Some(subject.end)
            .filter(|&at| next.parent == Some(number) && reading.is_number(at));
    }
    let mut next = (subject.end..sentence.tokens.end).take(MAX_LINK + 1);
    let at = next.find(|&at| reading.is_number(at) || !is_link(reading, at))?;
    let written = &reading.text[reading.bytes(subject).end..reading.tokens[at].bytes.end];
    let between = written.trim_end_matches(|c: char| c.is_ascii_digit());
    // "We will port 3 services" has a verb, `port_2` is a name, and `ports[0]` is an index.
    let is_verb = subject.start > sentence.tokens.start
        && reading.is(subject.start - 1, Cues::of(&[Cue::Auxiliary, Cue::Pronoun]));
    let is_other = (is_verb && between == " ") || matches!(between, "" | "_" | "-" | "[");
    (reading.is_number(at) && !is_other).then_some(at)
}

fn is_link(reading: &Reading, at: usize) -> bool {
    let bytes = reading.tokens[at].bytes.clone();
    match reading.mark(at) {
        // `get("PORT", 80)`, and not `connect(port, 3)`.
        Some(',') => reading.text[..bytes.start].ends_with(['"', '\'']),
        // `==` only compares.
        Some(mark) => matches!(mark, ':' | '=' | '(') && bytes.len() == 1,
        // "port: int = 80" and "port is set to 80"
        None => {
            reading.is(at, LINKS)
                || (reading.mark(at - 1), reading.mark(at + 1)) == (Some(':'), Some('='))
                || (reading.is(at - 1, Cue::Be) && reading.is(at + 1, Cue::Towards))
        }
    }
}
