//! A value that must be exactly so.
//!
//! The scorer ties a figure to a subject anywhere in its clause. That is too loose for a command
//! or a line of code, which is full of other numbers, so here the value must follow its subject.

use anyhow::Result;

use crate::design::{Limit, Rule};
use crate::scorer::Stance;
use crate::scorer::patterns::Reader;
use crate::scorer::patterns::read::{Cue, Reading};
use crate::text::{Block, Matcher, Pattern, Span, Unit};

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
        let Some((limit, value)) = limit.and_then(|limit| Some((limit, limit.min?.number()?)))
        else {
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
            let (value, figure) = self.value_at(reading, reading.value_of(&subject)?, reader)?;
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
