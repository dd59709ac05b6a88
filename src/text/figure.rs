//! Numbers with their units, as values: 0.2 s is 200 ms, and "18 to 75 years" is two figures.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::calendar::end_of_moment;
use super::token::is_currency;
use super::{Block, Case, Document, Kind, Matcher, Number, Span, WordLists, tokens_of};

/// For each dimension, patterns for its units and their sizes.
pub type UnitNames = BTreeMap<String, BTreeMap<String, f64>>;

/// After one of these, "a week" is one week. After others it is a rate: "twice a week".
const BEFORE_ONE: [&str; 9] = [
    "for", "within", "after", "of", "than", "under", "is", "to", "least",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Unit {
    /// Units of one dimension convert into each other.
    pub dimension: usize,
    pub size: f64,
}

/// A number in a text.
#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    /// The number, with its unit if that stands beside it.
    pub span: Span,
    pub number: f64,
    /// A second reading of an ambiguous number.
    pub other: Option<f64>,
    pub unit: Option<Unit>,
    /// A unit of another dimension that has the same name, as pounds do.
    pub namesake: Option<Unit>,
    scale: f64,
}

impl Figure {
    /// Its unit, if that is one of this dimension.
    pub fn unit_like(&self, like: Unit) -> Option<Unit> {
        let mut units = self.unit.into_iter().chain(self.namesake);
        units.find(|unit| unit.dimension == like.dimension)
    }

    fn set_units(&mut self, units: &[Unit]) {
        (self.unit, self.namesake) = (units.first().copied(), units.get(1).copied());
    }
}

/// The units that are known by name.
#[derive(Debug, Default)]
pub struct Units(Matcher<Unit>);

impl Units {
    pub fn new(names: &UnitNames, words: &WordLists) -> Result<Self> {
        let mut matcher = Matcher::default();
        for (dimension, (title, units)) in names.iter().enumerate() {
            for (pattern, &size) in units {
                ensure!(
                    size > 0.0,
                    "units.{title}: `{pattern}` needs a size above 0"
                );
                let unit = Unit { dimension, size };
                let added = matcher.add_all(std::slice::from_ref(pattern), words, unit);
                added.with_context(|| format!("units.{title}"))?;
            }
        }
        Ok(Self(matcher))
    }

    /// The unit that has this name. Of two, it is the one whose dimension is listed first.
    pub fn named(&self, name: &str) -> Option<Unit> {
        let tokens = tokens_of(name);
        let (units, span) = self.0.longest_at(&tokens, &(0..tokens.len()), 0)?;
        let units = units.into_iter().filter(|_| span.end == tokens.len());
        units.min_by_key(|unit| unit.dimension)
    }

    /// Every figure of a text, in order. Ranks, dates, times and the numbers in "p99" and "S3" are none.
    pub fn figures(&self, text: &Document) -> Vec<Figure> {
        let mut figures = Vec::new();
        let mut at = 0;
        while at < text.tokens.len() {
            let figure = Number::may_begin(text, at)
                .then(|| self.figure_at(text, at))
                .flatten();
            let Some(figure) = figure else {
                at += 1;
                continue;
            };
            // A number with a unit is no date and no time.
            let moment = || end_of_moment(text, at);
            match figure.unit.is_none().then(moment).flatten() {
                Some(end) => at = end,
                None => {
                    at = figure.span.end;
                    figures.push(figure);
                }
            }
        }
        figures.dedup_by(|part, whole| add_part(text, whole, part));
        for index in (1..figures.len()).rev() {
            let [first, second] = &mut figures[index - 1..=index] else {
                continue;
            };
            share_unit(text, first, second);
        }
        for figure in figures.iter_mut().filter(|figure| figure.unit.is_none()) {
            let units = self.in_labels(text, &figure.span);
            figure.set_units(&units.unwrap_or_default());
        }
        figures
    }

    /// The number, in digits or in words, that begins at a token.
    pub fn number_at(&self, text: &Document, at: usize) -> Option<(f64, Span)> {
        Number::at(text, at).map(|number| (number.value, number.span))
    }

    /// The figure whose number begins at a token, with the unit that stands beside it.
    pub fn figure_at(&self, text: &Document, at: usize) -> Option<Figure> {
        let follows_word = text.is_attached(at) && text.mark(at - 1).is_none();
        let follows_unit = at > 1 && text.is_number(at - 2) && text.is_attached(at - 1);
        if follows_word && !follows_unit && self.currency_before(text, at).is_none() {
            return None;
        }
        let article = || {
            let is_one =
                text.is_word(at, &["a", "an"]) && text.is_word(at.checked_sub(1)?, &BEFORE_ONE);
            let end = at + 1 + usize::from(text.is_word(at + 1, &["full", "whole", "single"]));
            is_one.then(|| Number::plain(at..end, 1.0))
        };
        let written = Number::at(text, at);
        let is_article = written.is_none();
        let number = written.or_else(article).filter(|n| !n.is_ordinal)?;
        let before = self.currency_before(text, at);
        let mut figure = Figure {
            span: number.span.clone(),
            number: number.value,
            other: number.other,
            unit: None,
            namesake: None,
            scale: number.scale,
        };
        if let Some((units, name)) = before.or_else(|| self.unit_after(text, &number.span)) {
            figure.span = name.start.min(at)..name.end.max(number.span.end);
            figure.set_units(&units);
        }
        (!is_article || figure.unit.is_some()).then_some(figure)
    }

    /// "€40" and "EUR 40". In "30 € 40", the sign belongs to the number before it.
    fn currency_before(&self, text: &Document, number: usize) -> Option<(Vec<Unit>, Span)> {
        let sentence = &text.sentence(number).tokens;
        let at = number.checked_sub(1).filter(|at| sentence.contains(at))?;
        let is_code =
            text.tokens[at].kind == Kind::Word(Case::Upper) && text.spelling(at).len() == 3;
        let is_taken = at > sentence.start && text.is_number(at - 1) && !text.is_attached(number);
        let is_currency = (is_code || text.mark(at).is_some_and(is_currency)) && !is_taken;
        is_currency.then(|| self.0.longest_at(&text.tokens, &(at..number), at))?
    }

    fn unit_after(&self, text: &Document, number: &Span) -> Option<(Vec<Unit>, Span)> {
        let mut at = number.end;
        // "30+ days" and "30 or more days".
        if text.mark(at) == Some('+') {
            at += 1;
        } else if text.is_word(at, &["or"]) && text.is_word(at + 1, &["more", "fewer", "less"]) {
            at += 2;
        }
        // The next option of a command is no unit, nor is the sign of the next price: "4 $20 tickets".
        let is_option = text.gap_before(at).trim_end_matches('-').len() < text.gap_before(at).len()
            && text.gap_before(at).starts_with(' ');
        let is_prefix = text.mark(at).is_some_and(is_currency)
            && text.is_number(at + 1)
            && text.is_attached(at + 1);
        let sentence = &text.sentence(number.start).tokens;
        (!is_option && !is_prefix).then(|| self.0.longest_at(&text.tokens, sentence, at))?
    }

    /// The unit in the title of a bare value: "Latency (ms)", "Days kept", `timeout_seconds`.
    fn in_labels(&self, text: &Document, figure: &Span) -> Option<Vec<Unit>> {
        let sentence = text.sentence(figure.start);
        let is_bare = figure.end == sentence.tokens.end
            || text.mark(figure.end).is_some()
            || text.is_number(figure.end);
        if !is_bare || !text.is_number(figure.start) {
            return None;
        }
        let key = (text.mark(figure.start.wrapping_sub(1)) == Some('='))
            .then(|| figure.start.saturating_sub(2)..figure.start - 1);
        // A table may also give the unit in a cell of its own.
        let next = text.sentences.get(text.sentence_number(figure.start) + 1);
        let cell = next.filter(|next| {
            next.block == Block::Cell && next.parent == sentence.parent && next.tokens.len() == 1
        });
        let mut titles = (key.into_iter())
            .chain(text.labels(figure.start))
            .chain(cell.map(|cell| cell.tokens.clone()));
        titles.find_map(|title| {
            let is_free = |&at: &usize| {
                let is_rate = text.is_word(at.wrapping_sub(1), &["per", "a", "each"])
                    || text.mark(at.wrapping_sub(1)) == Some('/');
                // In "Cost for 2 days", the unit belongs to a figure of the title.
                let is_taken =
                    at > title.start && text.is_number(at - 1) && !text.is_attached(at - 1);
                !is_rate && !is_taken
            };
            let mut places = title.clone().filter(is_free);
            Some(
                places
                    .find_map(|at| self.0.longest_at(&text.tokens, &title, at))?
                    .0,
            )
        })
    }
}

/// Adds the "30 minutes" of "1 hour 30 minutes" to the hour, and says whether it did.
fn add_part(text: &Document, whole: &mut Figure, part: &Figure) -> bool {
    let Some((large, small)) = whole
        .unit
        .and_then(|unit| Some((unit, part.unit_like(unit)?)))
    else {
        return false;
    };
    let between = whole.span.end..part.span.start;
    let is_pair = text.is_word(
        part.span.end + usize::from(text.mark(part.span.end).is_some()),
        &["respectively"],
    );
    let is_joined = match between.len() {
        0 => text.gap_before(between.start).trim().is_empty(),
        1 => text.is_word(between.start, &["and"]) && !is_pair,
        _ => false,
    };
    let share = part.number * small.size / large.size;
    let is_part = is_joined
        && small.size < large.size
        && share < 1.0
        && part.span.end <= text.sentence(whole.span.start).tokens.end;
    if is_part {
        whole.number += share;
        whole.span.end = part.span.end;
    }
    is_part
}

/// A range or a list names its unit once: "18 to 75 years", "50/120/200 ms", "$1-2 million".
fn share_unit(text: &Document, first: &mut Figure, second: &mut Figure) {
    let between = first.span.end..second.span.start.max(first.span.end);
    let is_range = between.len() <= 1
        && (between.clone()).all(|at| {
            text.is_word(at, &["to", "or", "through"])
                || matches!(text.mark(at), Some('/' | '—' | '→'))
        });
    // "On day 3, 40 ms" is no list, so a comma needs a third figure, and "and" needs "between".
    let is_listed = |at| text.mark(at) == Some(',') || text.is_word(at, &["and"]);
    let is_list = between.len() <= 2
        && between.clone().all(is_listed)
        && (text.is_word(first.span.start.wrapping_sub(1), &["between", "are", "of"])
            || is_listed(first.span.start.wrapping_sub(1)));
    if !(is_range || is_list) || second.span.end > text.sentence(first.span.start).tokens.end {
        return;
    }
    let has_prefix = !Number::may_begin(text, first.span.start);
    if first.scale == 1.0
        && first.number < second.number / second.scale
        && (has_prefix || first.unit.is_none())
    {
        first.number *= second.scale;
    }
    if first.unit.is_none() && Number::may_begin(text, second.span.start) {
        (first.unit, first.namesake) = (second.unit, second.namesake);
    } else if second.unit.is_none() && has_prefix && is_range {
        second.unit = first.unit;
    }
}
