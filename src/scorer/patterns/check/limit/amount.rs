//! The figures of a text that are of a limit's kind, as numbers on one scale.

use std::ops::Range;

use anyhow::Result;
use jiff::civil::{Date, Time};

use crate::design::{Limit, LimitValue};
use crate::scorer::patterns::check::Text;
use crate::scorer::patterns::check::phrases::{List, Phrases};
use crate::scorer::patterns::read::{Grammar, Marker, Reader, Reading};
use crate::text::calendar::{self, Moment};
use crate::text::{Figure, Span, Unit};

/// The most words between a number and the thing that it counts: "five consecutive failed attempts".
const MAX_ADJECTIVES: usize = 3;
/// The most tokens between a word such as "limit" and its number.
const BOUND_REACH: usize = 3;
/// For a limit in the evening, a time before this one belongs to the same night.
const NIGHT_ENDS: Time = Time::constant(5, 0, 0, 0);
/// People write one of two units this close in size for the other, as with MB and MiB.
const NEARLY_ONE: Range<f64> = 0.9..1.11;
const NOON: Time = Time::constant(12, 0, 0, 0);
const MINUTES_A_DAY: f64 = 24.0 * 60.0;

pub struct Amount {
    pub span: Span,
    pub value: f64,
    /// A second reading, if the form is ambiguous.
    pub other: Option<f64>,
}

#[derive(Debug)]
pub enum Measure {
    /// Bare numbers, such as ports.
    Plain,
    /// A unit of the lexicon.
    Known(Unit),
    /// Words that the lexicon does not have, such as "guests".
    Counted(List),
    /// Days from this date.
    Date(Date),
    /// Minutes into a day that begins at this time.
    Time(Time),
}

impl Measure {
    pub fn new(limit: &Limit, reader: &Reader, phrases: &mut Phrases) -> Result<Self> {
        Ok(match (limit.min, limit.max, &limit.unit) {
            (Some(LimitValue::Date(date)), ..) | (_, Some(LimitValue::Date(date)), _) => {
                Self::Date(date)
            }
            (Some(LimitValue::Time(first)), ..) | (None, Some(LimitValue::Time(first)), _) => {
                let is_deadline_at_night = limit.min.is_none() && first < NIGHT_ENDS;
                Self::Time(match (limit.min, limit.max) {
                    // Between two bounds, the day may as well begin at the first.
                    (Some(_), Some(_)) => first,
                    _ if first >= NOON || is_deadline_at_night => NIGHT_ENDS,
                    _ => Time::MIN,
                })
            }
            (_, _, Some(names)) => match reader.units.named(names) {
                Some(unit) => Self::Known(unit),
                None => Self::Counted(phrases.add_words(names.split('|'))?),
            },
            _ => Self::Plain,
        })
    }

    /// The `min` and `max` of a limit on this scale. A superseded limit may have another unit.
    pub fn bounds(&self, limit: &Limit, reader: &Reader) -> [Option<f64>; 2] {
        let unit = limit
            .unit
            .as_ref()
            .and_then(|name| reader.units.named(name));
        [limit.min, limit.max].map(|bound| match (self, bound?) {
            (Self::Known(own), LimitValue::Number(number)) => {
                Some(number * unit.unwrap_or(*own).size / own.size)
            }
            (_, LimitValue::Number(number)) => Some(number),
            (&Self::Date(origin), LimitValue::Date(date)) => Some(days(origin, date)),
            (&Self::Time(origin), LimitValue::Time(time)) => Some(minutes(origin, time)),
            _ => None,
        })
    }

    pub fn amounts(
        &self,
        text: &Text,
        subject: Option<List>,
        is_bound: impl Fn(f64) -> bool,
    ) -> Vec<Amount> {
        let reading = &text.reading;
        let amount = |figure: &Figure| {
            let (span, factor) = match *self {
                Self::Known(own) => {
                    let factor = figure.unit_like(own)?.size / own.size;
                    let is_same = NEARLY_ONE.contains(&factor) && is_bound(figure.number);
                    (figure.span.clone(), if is_same { 1.0 } else { factor })
                }
                Self::Counted(names) => {
                    let unnamed = || {
                        let is_meant = is_bound(figure.number) || is_given(text, figure, subject);
                        (is_meant && is_bare(reading, figure)).then(|| figure.span.clone())
                    };
                    (counted(text, figure, names).or_else(unnamed)?, 1.0)
                }
                _ if is_bare(reading, figure) => (figure.span.clone(), 1.0),
                _ => return None,
            };
            Some(Amount {
                span,
                value: figure.number * factor,
                other: figure.other.map(|other| other * factor),
            })
        };
        match *self {
            Self::Date(origin) => scaled(calendar::dates(reading, origin), |at| days(origin, at)),
            Self::Time(origin) => scaled(calendar::times(reading), |at| minutes(origin, at)),
            _ => text.figures().iter().filter_map(amount).collect(),
        }
    }
}

fn days(origin: Date, date: Date) -> f64 {
    date.duration_since(origin).as_mins() as f64 / MINUTES_A_DAY
}

fn minutes(origin: Time, time: Time) -> f64 {
    (time.duration_since(origin).as_mins() as f64).rem_euclid(MINUTES_A_DAY)
}

fn scaled<T>(moments: Vec<Moment<T>>, scale: impl Fn(T) -> f64) -> Vec<Amount> {
    let amount = |moment: Moment<T>| Amount {
        span: moment.span,
        value: scale(moment.value),
        other: moment.other.map(&scale),
    };
    moments.into_iter().map(amount).collect()
}

/// Whether a number has no unit, and is no version, no list's numbering and no "one of".
fn is_bare(reading: &Reading, figure: &Figure) -> bool {
    let Span { start, end } = figure.span;
    let is_numbering = start == reading.sentence(start).tokens.start
        && matches!(reading.mark(end), Some('.' | ')'))
        && end + 1 < reading.sentence(start).tokens.end;
    let is_version = reading
        .names_in(start.saturating_sub(2)..start)
        .any(|(name, _)| name.end == start);
    let is_pronoun = reading.is_word(start, &["one", "zero", "half"]) && end == start + 1;
    figure.unit.is_none() && !is_numbering && !is_version && !is_pronoun
}

/// A number with the thing that it counts: "40 seated guests", "40 to 60 guests", "Guests: 40".
fn counted(text: &Text, figure: &Figure, names: List) -> Option<Span> {
    let (reading, span) = (&text.reading, &figure.span);
    let end = reading.sentence(span.start).tokens.end;
    let is_range = (reading.is_word(span.end, &["to", "or"])
        || reading.is_word(span.start.wrapping_sub(1), &["between"]))
        && reading.is_number(span.end + 1);
    let first = span.end + usize::from(is_range);
    let mut words = (first..end).take(MAX_ADJECTIVES + 1);
    let is_name = |at: usize| {
        text.hits
            .first(names, at..at + 1)
            .filter(|name| name.start >= span.end)
    };
    let stop = words.find(|&at| {
        is_name(at).is_some()
            || reading.is_grammar(at)
                && reading.mark(at) != Some('+')
                && !reading.is(at, Grammar::Adverb)
    });
    if let Some(name) = stop.and_then(is_name) {
        // A unit of its own shows that the number is about something else: "a 10 minute retry".
        let is_own = figure.unit.is_none() || name.start == span.end - 1;
        let is_near = !reading.is_number(name.start - 1) || name.start == span.end;
        return is_own.then_some(span.start..if is_near { name.end } else { span.end });
    }
    let is_value = span.end == end || reading.mark(span.end).is_some();
    let mut labels = reading.labels(span.start);
    (is_value
        && is_bare(reading, figure)
        && labels.any(|label| text.hits.first(names, label).is_some()))
    .then(|| span.clone())
}

/// Whether a number without the limit's unit is plainly the subject's: "a page size of 50 items",
/// "50 items per page", "pages are limited to 50".
fn is_given(text: &Text, figure: &Figure, subject: Option<List>) -> bool {
    let (reading, span) = (&text.reading, &figure.span);
    let Some(subject) = subject else { return false };
    let before = span.start.saturating_sub(BOUND_REACH)..span.start;
    let near = reading.surroundings(span);
    let mut subjects = text
        .hits
        .touching(subject, near.start.saturating_sub(1)..near.end);
    let is_rate = |words: &Span| {
        (span.end..=span.end + 1).contains(&words.start) && reading.is_grammar(words.start)
    };
    let is_value = span.end == near.end || reading.mark(span.end).is_some();
    reading.holds(before.clone(), Marker::Bounds | Marker::Below)
        || (is_value && reading.holds(before, Marker::Above))
        || subjects.any(|words| is_rate(words) || reading.value_of(words) == Some(span.start))
        || (is_value
            && reading.labels(span.start).any(|label| {
                label.end + 1 >= span.start && text.hits.first(subject, label).is_some()
            }))
}
