//! Ties each figure of a sentence to its own words and its own percentile.

use itertools::Itertools;

use super::Text;
use crate::scorer::patterns::read::{Block, Cue, Cues, Reading, Span};

/// The most tokens between a percentile and the figure that follows it, or that it follows.
const BEFORE_FIGURE: usize = 20;
const AFTER_FIGURE: usize = 8;

/// A figure of the kind that a limit is about, in the limit's unit.
pub struct Amount {
    pub span: Span,
    pub value: f64,
}

/// One amount among those of its sentence.
pub struct Place<'a> {
    text: &'a Text<'a>,
    amounts: &'a [Amount],
    index: usize,
    /// The amount's statement, cut at the joints between it and its neighbours.
    pub own: Span,
    /// It goes on from the amount before: "200 ms for reads and 500 ms for writes".
    pub continues: bool,
    /// A joint stands between it and the amount before.
    pub is_parted: bool,
}

impl<'a> Place<'a> {
    pub fn new(text: &'a Text, amounts: &'a [Amount], index: usize) -> Self {
        let (reading, span) = (&text.reading, &amounts[index].span);
        let mut own = reading.around(span, |at| matches!(reading.mark(at), Some(';' | '|')));
        if let Some(next) = amounts.get(index + 1) {
            own.end = own
                .end
                .min(joint(reading, span, &next.span).start)
                .max(span.end);
        }
        let (mut continues, mut is_parted) = (false, false);
        if let Some(previous) = amounts[..index].last() {
            let joint = joint(reading, &previous.span, span);
            own.start = own.start.max(joint.end).min(span.start);
            is_parted = !joint.is_empty();
            let is_list = is_parted
                && !reading.ends_clause(joint.start)
                && reading.mark(joint.start) != Some('(');
            continues = (is_list && span.start <= own.start + 2)
                || reading.is(own.start, Cue::Excepts)
                || reading.tokens[previous.span.start].struck;
        }
        Self {
            text,
            amounts,
            index,
            own,
            continues,
            is_parted,
        }
    }

    fn figure(&self) -> &Span {
        &self.amounts[self.index].span
    }

    pub fn percentile(&self, of_previous: Option<f64>) -> Option<f64> {
        let own = self
            .listed_percentile()
            .or_else(|| self.nearest_percentile());
        let own = own.or(of_previous.filter(|_| self.continues));
        own.or_else(|| self.titled_percentile())
    }

    /// "We measure at p99. The bound is 200 ms": the one percentile since the token `from`, in this
    /// sentence or the one before.
    pub fn standing_percentile(&self, from: usize) -> Option<f64> {
        let (reading, figure) = (&self.text.reading, self.figure());
        let earlier = reading.previous_sentence(figure.start);
        let start = earlier
            .unwrap_or(reading.sentence(figure.start))
            .tokens
            .start;
        let start = start
            .max(from)
            .max(figure.start.saturating_sub(2 * BEFORE_FIGURE));
        let found = self
            .percentiles(start..figure.start)
            .map(|(_, value)| value);
        // "Input is delayed by 300 ms" sets no bound.
        let is_bound = !reading.is(figure.start.wrapping_sub(1), Cue::Means);
        found.dedup().exactly_one().ok().filter(|_| is_bound)
    }

    /// The percentiles in a span, each with its token.
    fn percentiles(&self, span: Span) -> impl Iterator<Item = (usize, f64)> {
        let Text {
            reading, reader, ..
        } = self.text;
        span.filter_map(move |at| {
            if reading.is(at, Cue::Tail) {
                return Some((at, 100.0 - reader.units.number_at(reading, at)?.0));
            } else if !reading.is(at, Cue::Percentile) {
                return None;
            }
            let (number, _) = reader.units.number_at(reading, at)?;
            // "p999" is the 99.9th.
            Some((
                at,
                if number > 100.0 {
                    number / 10.0
                } else {
                    number
                },
            ))
        })
    }

    /// "p50, p95 and p99 of 40, 90 and 150 ms": the lists pair up in order.
    fn listed_percentile(&self) -> Option<f64> {
        let [first, .., last] = self.amounts else {
            return None;
        };
        let before = self.text.reading.statement(&first.span).start..first.span.start;
        let listed: Vec<_> = self.percentiles(before).collect();
        let between = first.span.end..last.span.start;
        let pairs_up =
            listed.len() == self.amounts.len() && self.percentiles(between).next().is_none();
        pairs_up.then(|| listed[self.index].1)
    }

    /// A percentile among the figure's own words, with no new statement between the two.
    fn nearest_percentile(&self) -> Option<f64> {
        let (reading, figure) = (&self.text.reading, self.figure());
        let is_comma = |at| reading.mark(at) == Some(',');
        let distance = |at: usize| {
            let (between, most) = match at < figure.start {
                true => (at..figure.start, BEFORE_FIGURE),
                false => (figure.end..at, AFTER_FIGURE),
            };
            let parts = |between: usize| {
                let goes_on = reading.is(between, Cues::JOINING)
                    || reading.is(between, Cues::VERBAL)
                    || reading.is(between, Cue::Towards);
                reading.ends_clause(between)
                    || (is_comma(between) && reading.is(between + 1, Cue::Pronoun))
                    || (at > figure.start && goes_on)
            };
            let distance = between.len() + 6 * between.clone().filter(|&at| is_comma(at)).count();
            (distance <= most && !between.clone().any(parts)).then_some(distance)
        };
        let tied = self.percentiles(self.own.clone());
        let tied = tied.filter_map(|(at, value)| Some((distance(at)?, value)));
        tied.min_by_key(|&(distance, _)| distance)
            .map(|(_, value)| value)
    }

    /// The percentile of a label, row or column; for a short entry also that of its lead-in.
    fn titled_percentile(&self) -> Option<f64> {
        let (reading, start) = (&self.text.reading, self.figure().start);
        let number = reading.sentence_number(start);
        let sentence = &reading.sentences[number];
        if sentence.opening != number {
            return None;
        }
        let is_entry = sentence.block == Block::Item && sentence.tokens.len() <= 10;
        let lead_ins = reading.titles(start).take(if is_entry { 2 } else { 0 });
        // In a settings file, the percentile is a key of its own on a line above.
        let lines = reading.sentences[number.saturating_sub(2)..number]
            .iter()
            .rev();
        let lines = lines.filter(|line| [line.block, sentence.block] == [Block::Code; 2]);
        let lines = lines
            .map(|line| line.tokens.clone())
            .filter(|line| line.len() <= 4);
        // A row of a table that has no header, and so is none to Markdown.
        let mut before = reading.surroundings(self.figure()).start..start;
        let bar = before.rfind(|&at| reading.mark(at) == Some('|'));
        let cell = bar.map(|bar| reading.clause(&(bar..bar + 1)).start..bar);
        // What has a figure of its own is a statement, and no title for other figures.
        let is_title = |title: &Span| {
            (title.clone()).all(|at| {
                !reading.is_number(at)
                    || reading.is(at, Cue::Percentile)
                    || reading.mark(at + 1) == Some('.')
            })
        };
        let others = cell
            .into_iter()
            .chain(lead_ins)
            .chain(lines)
            .filter(is_title);
        let mut titles = reading.labels(start).chain(others);
        Some(titles.find_map(|title| self.percentiles(title).last())?.1)
    }
}

/// The tokens that part two figures. With none, the words between belong to the second.
fn joint(reading: &Reading, left: &Span, right: &Span) -> Span {
    let between = left.end.max(right.start.saturating_sub(24))..right.start;
    let is_strong = |&at: &usize| reading.ends_clause(at) || reading.mark(at) == Some(',');
    let is_weak = |&at: &usize| {
        reading.is(at, Cues::JOINING)
            || matches!(reading.mark(at), Some('(' | '/' | '→'))
            || (at == left.end && reading.is(at, Cue::Towards))
    };
    match between
        .clone()
        .find(is_strong)
        .or_else(|| between.clone().find(is_weak))
    {
        Some(at) => at..at + 1 + usize::from(reading.is(at + 1, Cues::JOINING)),
        None => left.end..left.end,
    }
}
