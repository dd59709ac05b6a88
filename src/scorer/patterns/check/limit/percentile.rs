//! The percentile that a figure is a bound for.

use itertools::Itertools;

use super::place::Place;
use crate::scorer::patterns::read::{Cue, Grammar, Marker, Reading, Tags};
use crate::text::{Block, HORIZON, Number, Span};

/// The most tokens between a percentile and the figure that follows it, or that it follows.
const BEFORE_FIGURE: usize = 20;
const AFTER_FIGURE: usize = 8;
/// A comma between the two counts as this many tokens.
const COMMA_DISTANCE: usize = 6;
/// The most tokens in an entry that takes the percentile of its lead-in, and how far up it looks.
const SHORT_ENTRY: usize = 10;
const LEAD_INS: usize = 2;
/// The most tokens from the "nine" to the "ten" of a ratio.
const RATIO_REACH: usize = 4;
const MEDIAN: f64 = 50.0;

/// The percentile among the figure's own words or in its title.
pub fn own(place: &Place, of_previous: Option<f64>) -> Option<f64> {
    let reading = &place.text.reading;
    let paired = place.paired_name();
    let paired = paired.and_then(|name| Some(within(reading, name).last()?.1));
    paired
        .or_else(|| nearest(place))
        .or(of_previous.filter(|_| place.continues))
        .or_else(|| titled(reading, place.figure()))
}

/// "We measure at p99. The bound is 200 ms": the one percentile in this sentence or the one before.
/// One before the token `unused_from` has its own figure, and counts only if the words refer to it.
pub fn earlier(place: &Place, unused_from: usize) -> Option<f64> {
    let (reading, figure) = (&place.text.reading, place.figure().start);
    let refers_back = reading.holds(
        place.own.clone(),
        Grammar::RefersBack | Cue::Excepts | Marker::Varies,
    );
    let sentence = reading
        .previous_sentence(figure)
        .unwrap_or(reading.sentence(figure));
    let start = (sentence.tokens.start)
        .max(if refers_back { 0 } else { unused_from })
        .max(figure.saturating_sub(HORIZON));
    let found = within(reading, start..figure).map(|(_, value)| value);
    found.dedup().exactly_one().ok()
}

/// The percentiles in a span, each with its token.
fn within(reading: &Reading, span: Span) -> impl Iterator<Item = (usize, f64)> {
    let places = span.filter(|&at| reading.is(at, Marker::Percentile | Marker::Tail));
    places.map(|at| {
        let number = Number::at(reading, at);
        // The "ten" of "nine in ten" and of "nine calls out of ten".
        let rest = number
            .iter()
            .flat_map(|number| (number.span.end..).take(RATIO_REACH));
        let whole = rest
            .filter(|&at| reading.is_word(at, &["ten", "twenty"]))
            .find_map(|at| Number::at(reading, at));
        let value = match number
            .as_ref()
            .map(|number| number.value * whole.map_or(1.0, |whole| 100.0 / whole.value))
        {
            None => MEDIAN,
            Some(share) if reading.is(at, Marker::Tail) => 100.0 - share,
            // "p999" is the 99.9th.
            Some(digits) if digits > 100.0 => digits / 10.0,
            Some(value) => value,
        };
        (at, value)
    })
}

/// The nearest percentile with no new statement between it and the figure.
fn nearest(place: &Place) -> Option<f64> {
    let (reading, figure) = (&place.text.reading, place.figure());
    let is_comma = |at| reading.mark(at) == Some(',');
    let distance = |percentile: usize| {
        let follows = percentile > figure.start;
        let (between, most) = match follows {
            true => (figure.end..percentile, AFTER_FIGURE),
            false => (percentile..figure.start, BEFORE_FIGURE),
        };
        let parts = |at: usize| {
            let goes_on = reading.is(at, Tags::JOINING)
                || reading.is(at, Tags::VERBAL)
                || reading.is(at, Grammar::Towards);
            reading.ends_clause(at)
                || (is_comma(at) && reading.is(at + 1, Grammar::Pronoun))
                || (follows && goes_on)
        };
        let distance =
            between.len() + COMMA_DISTANCE * between.clone().filter(|&at| is_comma(at)).count();
        (distance <= most && !between.clone().any(parts)).then_some(distance)
    };
    let tied = within(reading, place.own.clone());
    let tied = tied.filter_map(|(at, value)| Some((distance(at)?, value)));
    Some(tied.min_by_key(|&(distance, _)| distance)?.1)
}

/// The percentile of a label, row or column; for a short entry also that of its lead-in.
fn titled(reading: &Reading, figure: &Span) -> Option<f64> {
    let number = reading.sentence_number(figure.start);
    let sentence = &reading.sentences[number];
    if sentence.opening != number {
        return None;
    }
    let is_entry = sentence.block == Block::Item && sentence.tokens.len() <= SHORT_ENTRY;
    let lead_ins = reading
        .titles(figure.start)
        .take(if is_entry { LEAD_INS } else { 0 });
    // In a settings file, the percentile is a key of its own on a line above.
    let lines = reading.sentences[..number].iter().rev().take(LEAD_INS);
    let lines = lines.filter(|line| {
        [line.block, sentence.block] == [Block::Code; 2] && line.tokens.len() <= SHORT_ENTRY
    });
    // A row of a table that has no header, and so is none to Markdown.
    let bar = (reading.surroundings(figure).start..figure.start)
        .rfind(|&at| reading.mark(at) == Some('|'));
    let cell = bar.map(|bar| reading.clause(&(bar..bar + 1)).start..bar);
    // What has a figure of its own is a statement, and no title for other figures.
    let is_title = |title: &Span| {
        let is_figure = |at| {
            reading.is_number(at)
                && !reading.is(at, Marker::Percentile)
                && reading.mark(at + 1) != Some('.')
        };
        !title.clone().any(is_figure)
    };
    let others = (cell.into_iter().chain(lead_ins)).chain(lines.map(|line| line.tokens.clone()));
    let mut titles = reading.labels(figure.start).chain(others.filter(is_title));
    Some(titles.find_map(|title| within(reading, title).last())?.1)
}
