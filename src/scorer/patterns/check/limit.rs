//! Compares the figures of a text with a rule's bounds.

use anyhow::Result;

use super::phrases::{List, Phrases};
use super::place::{Amount, Place};
use super::scope::ScopeCheck;
use super::{Mention, Role, Text};
use crate::design::{Limit, Rule, ScopeTest};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{
    Attitude, Block, Cue, Cues, Figure, Reader, Reading, Span, Unit,
};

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

/// Words by which a figure takes up the percentile of the one before: "that limit", "except".
const REFERRING: Cues = Cues::of(&[Cue::RefersBack, Cue::Excepts]);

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
        // A percentile is used up by a figure that the text stands by.
        let mut unused_from = 0;
        for amounts in amounts.chunk_by(|left, right| sentence(left) == sentence(right)) {
            let (mut has_subject, mut percentile) = (false, None);
            for (index, amount) in amounts.iter().enumerate() {
                let place = Place::new(text, amounts, index);
                has_subject = self
                    .has_subject(text, &place)
                    .unwrap_or(has_subject && place.continues);
                percentile = place.percentile(percentile);
                let refers_back = reading.holds(place.own.clone(), REFERRING);
                let borrowed = (percentile.is_none() && self.is_comparable(amount))
                    .then(|| place.standing_percentile(if refers_back { 0 } else { unused_from }))
                    .flatten();
                if has_subject
                    && let Some(mut mention) =
                        self.mention(reading, amount, percentile.or(borrowed))
                {
                    mention.weak = borrowed.is_some() && !refers_back;
                    if matches!(
                        mention.attitude.stance,
                        Stance::Committed | Stance::Incomplete
                    ) {
                        unused_from = place.own.end;
                    }
                    let mut heard = reading.surroundings(&amount.span);
                    if place.is_parted && !place.continues {
                        heard.start = place.own.start;
                    }
                    scope.apply_within(ScopeTest::Assumed, text, &mut mention, heard);
                    mentions.push(mention);
                }
            }
        }
        mentions
    }

    /// Whether an amount is near enough to the bound to be a figure of the same thing.
    fn is_comparable(&self, amount: &Amount) -> bool {
        let is_near = |max: f64| (max / 10.0..=max * 10.0).contains(&amount.value);
        self.limit.percentile.is_some() && self.limit.max.is_some_and(is_near)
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
                let end = text.reading.sentence(span.start).tokens.end;
                let name = text
                    .hits
                    .first(*list, span.start + 1..end.min(span.end + 2));
                let name = name.filter(|name| name.start < end)?;
                (span.start..name.end, *number)
            }
            _ => return None,
        };
        Some(Amount { span, value })
    }

    /// Whether the subject is among the figure's own words or is its title. `None` if nothing says.
    fn has_subject(&self, text: &Text, place: &Place) -> Option<bool> {
        let Some(subject) = self.subject else {
            return Some(true);
        };
        let (reading, hits, own) = (&text.reading, &text.hits, &place.own);
        let names = |place: Span| {
            let mut words = hits.touching(subject, place);
            words.any(|word| !hits.swallows(List::SUBJECTS, word))
        };
        if hits.first(List::SUBJECTS, own.clone()).is_some() {
            return Some(names(own.clone()));
        }
        let is_bare = reading.sentence(own.start).tokens.len() <= 5;
        let title = reading.titles(own.start).take(usize::from(is_bare));
        reading
            .labels(own.start)
            .chain(title)
            .any(names)
            .then_some(true)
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
        let role = if is_bound {
            Role::Part(self.part)
        } else if self.old_bounds.iter().any(|&old| same(*value, old)) {
            Role::Stale
        } else if is_within {
            Role::Part(self.part)
        } else {
            Role::Breaks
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
        if reading.holds(reading.statement(&mention.span).start..start, Cue::Tail) {
            return;
        }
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
    let is_last = figure.span.end == reading.statement(&figure.span).end
        && reading.is_number(figure.span.start);
    let mut labels = reading
        .labels(figure.span.start)
        .filter(|_| is_value && is_last);
    labels.find_map(|label| units.in_title(reading, label))
}
