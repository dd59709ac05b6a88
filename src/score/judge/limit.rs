//! Bounds on figures. Each figure is tied to its own subject and percentile before it is compared.

use anyhow::Result;

use super::phrases::{List, Phrases};
use super::scope::ScopeCheck;
use super::{Mention, Role, Text};
use crate::score::read::{Attitude, Block, Cue, Cues, Figure, Reader, Reading, Span, Unit};
use crate::score::{Limit, Rule, ScopeTest, Stance};

#[derive(Debug)]
pub struct LimitCheck {
    limit: Limit,
    /// The superseded bounds, in this limit's unit.
    old_bounds: Vec<f64>,
    measure: Measure,
    subject: Option<List>,
    /// Its place among the things that the rule needs.
    part: usize,
}

#[derive(Debug)]
enum Measure {
    Plain,
    Known(Unit),
    /// A word that the lexicon does not have, such as "guests".
    Named(List),
}

/// A figure of the right kind, in the limit's unit.
struct Amount {
    span: Span,
    value: f64,
}

/// Unit conversion rounds, and 0.2 s must not exceed 200 ms.
fn same(left: f64, right: f64) -> bool {
    (left - right).abs() <= 1e-9 * right.abs()
}

impl LimitCheck {
    pub fn new(rule: &Rule, limit: &Limit, reader: &Reader, phrases: &mut Phrases) -> Result<Self> {
        let unit_of = |limit: &Limit| reader.units.named(limit.unit.as_ref()?);
        let size = |limit| unit_of(limit).map_or(1.0, |unit| unit.size);
        let old_limits = rule.superseded.iter().filter_map(|old| old.limit.as_ref());
        let old_bounds = old_limits.flat_map(|old| {
            let bounds = old.min.into_iter().chain(old.max);
            bounds.map(move |bound| bound * size(old) / size(limit))
        });
        let subject = phrases.add_subjects(&limit.subject)?;
        Ok(Self {
            limit: limit.clone(),
            old_bounds: old_bounds.collect(),
            measure: match (unit_of(limit), &limit.unit) {
                (Some(unit), _) => Measure::Known(unit),
                (None, Some(name)) => Measure::Named(phrases.add_names([name])?),
                (None, None) => Measure::Plain,
            },
            subject: (!limit.subject.is_empty()).then_some(subject),
            part: rule.require.len(),
        })
    }

    pub fn mentions(&self, text: &Text, scope: &ScopeCheck) -> Vec<Mention> {
        let reading = &text.reading;
        let amounts = text
            .figures
            .iter()
            .filter_map(|figure| self.amount(text, figure));
        let amounts: Vec<_> = amounts.collect();
        let sentence = |amount: &Amount| reading.sentence_number(amount.span.start);
        let mut mentions = Vec::new();
        for amounts in amounts.chunk_by(|left, right| sentence(left) == sentence(right)) {
            let mut percentile = None;
            let mut has_subject = false;
            for (index, amount) in amounts.iter().enumerate() {
                let own = own_words(reading, amounts, index);
                let continues = index > 0
                    && amount.span.start <= own.start + 2
                    && !reading.ends_clause(own.start - 1)
                    && reading.mark(own.start - 1) != Some('(');
                has_subject = self.has_subject(text, &own, amounts.len() == 1)
                    || (continues
                        && has_subject
                        && text.hits.first(List::SUBJECTS, own.clone()).is_none());
                percentile = listed_percentile(text, amounts, index)
                    .or_else(|| nearest_percentile(text, &own, &amount.span))
                    .or(percentile.filter(|_| continues))
                    .or_else(|| titled_percentile(text, &amount.span));
                if has_subject && let Some(mut mention) = self.mention(reading, amount, percentile)
                {
                    scope.apply(ScopeTest::Assumed, text, &mut mention);
                    mentions.push(mention);
                }
            }
        }
        mentions
    }

    fn amount(&self, text: &Text, figure: &Figure) -> Option<Amount> {
        let Figure { span, number, unit } = figure;
        let (span, value) = match (&self.measure, unit.or_else(|| shared_unit(text, figure))) {
            (Measure::Known(own), Some(unit)) if own.dimension == unit.dimension => {
                (span.clone(), number * unit.size / own.size)
            }
            (Measure::Plain, None)
                if text.reading.is_number(span.start) && is_free(&text.reading, span) =>
            {
                (span.clone(), *number)
            }
            (Measure::Named(list), _) => {
                let name = text.hits.first(*list, span.start + 1..span.end + 2)?;
                (span.start..name.end, *number)
            }
            _ => return None,
        };
        Some(Amount { span, value })
    }

    /// The subject must be among the figure's own words, or be the title of a bare figure.
    fn has_subject(&self, text: &Text, own: &Span, is_only_figure: bool) -> bool {
        let Some(subject) = self.subject else {
            return true;
        };
        let (reading, hits) = (&text.reading, &text.hits);
        let names = |place: Span| {
            let mut words = hits.touching(subject, place);
            words.any(|word| !hits.swallows(List::SUBJECTS, word))
        };
        let statement = if is_only_figure {
            reading.statement(own)
        } else {
            own.clone()
        };
        if names(own.clone()) || hits.first(List::SUBJECTS, own.clone()).is_some() {
            return names(own.clone());
        }
        let is_bare = reading.sentence(own.start).tokens.len() <= 5;
        let title = reading.titles(own.start).take(usize::from(is_bare));
        names(statement) || reading.labels(own.start).chain(title).any(names)
    }

    fn mention(
        &self,
        reading: &Reading,
        amount: &Amount,
        percentile: Option<f64>,
    ) -> Option<Mention> {
        let Limit { min, max, .. } = self.limit;
        let Amount { span, value } = amount;
        let is_bound = min.into_iter().chain(max).any(|bound| same(*value, bound));
        let is_within = min.is_none_or(|min| *value > min) && max.is_none_or(|max| *value < max);
        let role = match () {
            () if is_bound => Role::Part(self.part),
            () if self.old_bounds.iter().any(|&old| same(*value, old)) => Role::Stale,
            () if is_within => Role::Part(self.part),
            () => Role::Breaks,
        };
        let mut mention = Mention::new(span.clone(), role, reading.attitude(span));
        self.read_direction(reading, &mut mention);
        if let Some(wanted) = self.limit.percentile {
            // A bound on a higher percentile also holds for a lower one, and not the other way.
            let tells = match mention.breaks() {
                true => percentile? <= wanted,
                false => percentile? >= wanted,
            };
            if !tells {
                mention.set_aside(Stance::Incomplete, None);
            }
        }
        Some(mention)
    }

    /// "Above 200 ms" is no upper bound, but "never above 200 ms" is one.
    fn read_direction(&self, reading: &Reading, mention: &mut Mention) {
        let against = match (self.limit.min, self.limit.max) {
            (None, Some(_)) => Cue::Above,
            (Some(_), None) => Cue::Below,
            _ => return,
        };
        let start = mention.span.start;
        let mut before = reading
            .clause(&mention.span)
            .start
            .max(start.saturating_sub(4))..start;
        let direction = before.rfind(|&at| reading.is(at, Cues::of(&[Cue::Above, Cue::Below])));
        let Some(cue) = direction.filter(|&at| reading.is(at, against)) else {
            return;
        };
        match mention.attitude.stance {
            Stance::Rejected => {
                mention.attitude = Attitude {
                    stance: Stance::Committed,
                    ..mention.attitude.clone()
                }
            }
            _ => mention.set_aside(Stance::Incomplete, Some(reading.cue_at(cue))),
        }
    }
}

/// Whether a number stands for itself, and is no part of a word and no version of a name.
fn is_free(reading: &Reading, span: &Span) -> bool {
    let follows_letter = reading.text[..reading.bytes(span).start].ends_with(char::is_alphabetic);
    let is_version = reading
        .names
        .binary_search_by_key(&span.start, |(name, _)| name.end)
        .is_ok();
    let is_numbering = span.start == reading.sentence(span.start).tokens.start
        && reading.mark(span.end) == Some('.');
    !follows_letter && !is_version && !is_numbering
}

/// The unit that is written once for several figures: "50/120/200 ms", or in a column's header.
fn shared_unit(text: &Text, figure: &Figure) -> Option<Unit> {
    let (reading, units) = (&text.reading, &text.reader.units);
    let sentence = reading.sentence(figure.span.start);
    let mut slashes = (figure.span.end..reading.surroundings(&figure.span).end).step_by(2);
    let after_list =
        slashes.find(|&at| reading.mark(at) != Some('/') || !reading.is_number(at + 1));
    if let Some(end) = after_list.filter(|&end| end > figure.span.end) {
        return units.figure_at(reading, end - 1)?.unit;
    }
    let is_value = sentence.block == Block::Cell || sentence.colon.is_some();
    let is_last = figure.span.end == sentence.tokens.end && reading.is_number(figure.span.start);
    let mut labels = reading
        .labels(figure.span.start)
        .filter(|_| is_value && is_last);
    labels.find_map(|label| units.in_title(reading, label))
}

/// The words that belong to one of a sentence's figures: its clause, cut at the joints between
/// it and its neighbours.
fn own_words(reading: &Reading, amounts: &[Amount], index: usize) -> Span {
    let span = &amounts[index].span;
    let mut own = reading.around(span, |at| matches!(reading.mark(at), Some(';' | '|')));
    let joint = |left: &Span, right: &Span| {
        let between = left.end.max(right.start.saturating_sub(24))..right.start;
        let is_joint = |&at: &usize| {
            reading.ends_clause(at)
                || reading.is(at, Cues::JOINING)
                || matches!(reading.mark(at), Some(',' | '(' | '/'))
        };
        let comma = between
            .clone()
            .find(|&at| reading.ends_clause(at) || reading.mark(at) == Some(','));
        let found = comma.or_else(|| between.clone().find(is_joint));
        found.map_or(left.end..left.end, |at| {
            at..at + 1 + usize::from(at + 1 < right.start && is_joint(&(at + 1)))
        })
    };
    if let Some(previous) = index.checked_sub(1) {
        own.start = own
            .start
            .max(joint(&amounts[previous].span, span).end)
            .min(span.start);
    }
    if let Some(next) = amounts.get(index + 1) {
        own.end = own.end.min(joint(span, &next.span).start).max(span.end);
    }
    own
}

fn percentiles<'a>(text: &'a Text, span: Span) -> impl Iterator<Item = (usize, f64)> + 'a {
    let reading = &text.reading;
    span.filter_map(|at| match () {
        () if reading.is(at, Cue::Median) => Some((at, 50.0)),
        () if !reading.is(at, Cue::Percentile) => None,
        // "p999" is the 99.9th.
        () => text
            .reader
            .units
            .number_at(reading, at)
            .map(|(n, _)| (at, if n > 100.0 { n / 10.0 } else { n })),
    })
}

/// "p50, p95 and p99 of 40, 90 and 150 ms": the lists pair up in order.
fn listed_percentile(text: &Text, amounts: &[Amount], index: usize) -> Option<f64> {
    let reading = &text.reading;
    let (first, last) = (&amounts[0].span, &amounts[amounts.len() - 1].span);
    let before = reading.statement(first).start..first.start;
    let listed: Vec<_> = percentiles(text, before).collect();
    let pairs_up = listed.len() == amounts.len()
        && listed.len() > 1
        && percentiles(text, first.end..last.start).next().is_none();
    pairs_up.then(|| listed[index].1)
}

/// A percentile among the figure's own words, with no new statement between the two.
fn nearest_percentile(text: &Text, own: &Span, figure: &Span) -> Option<f64> {
    let reading = &text.reading;
    let distance = |at: usize| {
        let between = at.min(figure.end)..at.max(figure.start);
        let is_break = |at| {
            reading.ends_clause(at)
                || (reading.mark(at) == Some(',') && reading.is(at + 1, Cue::Pronoun))
        };
        let commas = between
            .clone()
            .filter(|&at| reading.mark(at) == Some(','))
            .count();
        // After its figure, a percentile follows closely: "200 ms for reads at p99".
        let is_apart = at > figure.start
            && (between.len() > 8
                || reading.holds(between.clone(), Cues::JOINING)
                || reading.holds(between.clone(), Cues::VERBAL));
        let is_tied = !is_apart && !between.clone().any(is_break);
        is_tied
            .then_some(between.len() + 6 * commas)
            .filter(|&distance| distance <= 20)
    };
    let tied =
        percentiles(text, own.clone()).filter_map(|(at, value)| Some((distance(at)?, value)));
    // "p95 and p99 under 200 ms" bounds both; the nearer is the higher.
    tied.min_by_key(|&(distance, _)| distance)
        .map(|(_, value)| value)
}

/// The percentile of a label, row or column; for a short entry also that of its lead-in.
fn titled_percentile(text: &Text, figure: &Span) -> Option<f64> {
    let reading = &text.reading;
    let sentence = reading.sentence(figure.start);
    let is_entry = sentence.block == Block::Item
        && sentence.tokens.len() <= 10
        && sentence.opening == reading.sentence_number(figure.start);
    let lead_in = reading
        .titles(figure.start)
        .take(if is_entry { 2 } else { 0 });
    // A lead-in that has its own figure is a statement, and no title for the figures under it.
    let lead_in = lead_in.filter(|title| {
        title
            .clone()
            .all(|at| !reading.is_number(at) || reading.is(at, Cue::Percentile))
    });
    let labels = reading
        .labels(figure.start)
        .filter(|_| sentence.opening == reading.sentence_number(figure.start));
    // In a settings file, the percentile is a key of its own on a line above.
    let number = reading.sentence_number(figure.start);
    let above = reading.sentences[number.saturating_sub(2)..number]
        .iter()
        .rev();
    let above = above.filter(|line| {
        line.block == Block::Code && sentence.block == Block::Code && line.tokens.len() <= 4
    });
    let mut titles = labels
        .chain(lead_in)
        .chain(above.map(|line| line.tokens.clone()));
    titles
        .find_map(|title| percentiles(text, title).last())
        .map(|(_, value)| value)
}
