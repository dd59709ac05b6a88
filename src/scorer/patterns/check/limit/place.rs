//! Shares out the words of a sentence among its figures.

use super::amount::Amount;
use crate::scorer::patterns::check::Text;
use crate::scorer::patterns::read::{Cue, Grammar, Marker, Reading, Tags};
use crate::text::{HORIZON, Number, Span};

/// The most words before a figure that goes on from the one before: "and at most 500 ms".
const MAX_LEAD: usize = 2;
/// The most figures that are paired with a list of names.
const MAX_PAIRS: usize = 6;

/// One amount among those of its sentence.
pub struct Place<'a> {
    pub text: &'a Text<'a>,
    amounts: &'a [Amount],
    index: usize,
    /// The amount's statement, cut at the joints between it and its neighbours.
    pub own: Span,
    /// It goes on from the amount before: "200 ms for reads and 500 ms for writes".
    pub continues: bool,
    /// A joint stands between it and the amount before.
    is_parted: bool,
}

impl<'a> Place<'a> {
    pub fn new(text: &'a Text, amounts: &'a [Amount], index: usize) -> Self {
        let (reading, span) = (&text.reading, &amounts[index].span);
        let mut own = reading.around(span, |at| matches!(reading.mark(at), Some(';' | '|')));
        // The ends of a range share their words: "18 to 75 guests".
        let is_range = |pair: &[Amount]| {
            let between = pair[0].span.end..pair[1].span.start;
            between.is_empty()
                || (between.len() == 1 && reading.is(between.start, Grammar::Towards))
        };
        if let Some(pair) = amounts[index..]
            .windows(2)
            .take(MAX_PAIRS)
            .find(|pair| !is_range(pair))
        {
            let joint = joint(reading, &pair[0].span, &pair[1].span);
            own.end = own.end.min(joint.start).max(span.end);
        }
        let (mut continues, mut is_parted) = (false, false);
        if let Some(previous) = amounts[..index].last() {
            let joint = joint(reading, &previous.span, span);
            own.start = own.start.max(joint.end).min(span.start);
            is_parted = !joint.is_empty();
            let is_list = is_parted
                && !reading.ends_clause(joint.start)
                && reading.mark(joint.start) != Some('(');
            // In "£65 a head, or £4875 for all", a total follows a rate.
            let is_rate = |span: &Span| reading.is_word(span.end, &["per", "a", "an", "each", "/"]);
            let is_list = is_list
                && (is_rate(span)
                    || !is_rate(&previous.span)
                    || !has_total(reading, span.end..own.end));
            continues = (is_list && span.start <= own.start + MAX_LEAD)
                || span.start <= previous.span.end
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

    pub fn figure(&self) -> &Span {
        &self.amounts[self.index].span
    }

    /// The words from the amount before, or else from the start of the statement, up to this one.
    pub fn lead_up(&self) -> Span {
        let near = self.text.reading.surroundings(self.figure());
        let previous = self.amounts[..self.index].last();
        previous.map_or(self.own.start, |previous| previous.span.end.max(near.start))
            ..self.figure().start
    }

    /// Whether its words say that the figure is a bound, or a departure from one.
    pub fn sets_bound(&self) -> bool {
        let cues = Marker::Bounds | Marker::Varies | Cue::Excepts | Grammar::RefersBack;
        let reading = &self.text.reading;
        let start = self
            .lead_up()
            .start
            .max(reading.clause(self.figure()).start.saturating_sub(1));
        reading.holds(start..self.figure().start, cues)
    }

    /// The words of its sentence that can put the figure in or out of a scope.
    pub fn heard(&self) -> Span {
        let near = self.text.reading.surroundings(self.figure());
        match self.paired_name() {
            Some(name) => name,
            None if self.is_parted && !self.continues => self.own.start..near.end,
            None => near,
        }
    }

    /// Its own name, where a list of figures follows a list of names: "A / B: 25 minutes / 7 hours".
    pub fn paired_name(&self) -> Option<Span> {
        let reading = &self.text.reading;
        let ([first, .., _], ..=MAX_PAIRS) = (self.amounts, self.amounts.len()) else {
            return None;
        };
        let is_joint =
            |at| matches!(reading.mark(at), Some('/' | ',')) || reading.is(at, Grammar::And);
        let is_list = self.amounts.windows(2).all(|pair| {
            let between = pair[0].span.end..pair[1].span.start;
            let is_filler = |at| is_joint(at) || reading.is(at, Marker::Below | Marker::Above);
            between.clone().any(is_joint) && between.into_iter().all(is_filler)
        });
        let before = reading.statement(&first.span).start..first.span.start;
        let mut lists = [before].into_iter().chain(reading.labels(first.span.start));
        lists.find_map(|list| {
            let opens_item = |&at: &usize| is_list && is_joint(at) && !is_joint(at + 1);
            let joints: Vec<_> = list.clone().filter(opens_item).collect();
            let skipped = (joints.len() + 1).checked_sub(self.amounts.len())?;
            // A last comma closes an opening phrase, and a verb before the joint makes two clauses.
            let last = *joints.last()?;
            let start = skipped
                .checked_sub(1)
                .map_or(list.start, |at| joints[at] + 1);
            let is_clause = reading.holds(start..last, Tags::VERBAL)
                && reading.holds(last..list.end, Tags::VERBAL);
            let place = skipped + self.index;
            let item = place.checked_sub(1).map_or(start, |at| joints[at] + 1)
                ..joints.get(place).copied().unwrap_or(list.end);
            (reading.mark(last) != Some(',') && !is_clause).then_some(item)
        })
    }
}

/// Whether the words after a figure make it a total: "in all", "for three nights".
fn has_total(reading: &Reading, mut words: Span) -> bool {
    words.any(|at| {
        let is_count = reading.is_word(at, &["for"]) && Number::at(reading, at + 1).is_some();
        is_count || reading.is_word(at, &["total", "all", "overall", "altogether"])
    })
}

/// The tokens that part two figures. With none, the words between belong to the second.
fn joint(reading: &Reading, left: &Span, right: &Span) -> Span {
    let between = left.end.max(right.start.saturating_sub(HORIZON / 2))..right.start;
    let is_strong = |&at: &usize| reading.ends_clause(at) || reading.mark(at) == Some(',');
    let is_weak = |&at: &usize| {
        reading.is(at, Tags::JOINING)
            || matches!(reading.mark(at), Some('(' | '/' | '→' | '+'))
            || (at == left.end && reading.is(at, Grammar::Towards))
    };
    // In "25 minutes (A) and 7 hours", the bracket belongs to the first figure.
    let closer = between.clone().find(|&at| reading.mark(at) == Some(')'));
    let has_note = reading.mark(left.end) == Some('(');
    let between = closer.filter(|_| has_note).unwrap_or(between.start)..between.end;
    let strong = between.clone().find(is_strong);
    match strong.or_else(|| between.clone().find(is_weak)) {
        Some(at) => at..at + 1 + usize::from(reading.is(at + 1, Tags::JOINING)),
        None => left.end..left.end,
    }
}
