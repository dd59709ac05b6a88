//! Compares the figures of a text with a rule's bounds.
//!
//! [`amount`] finds the figures of the right kind, [`place`] gives each its own words, and
//! [`subject`] and [`percentile`] say from those words what the figure measures.

mod amount;
mod percentile;
mod place;
mod subject;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::phrases::{List, Phrases};
use super::scope::ScopeCheck;
use super::{Effect, Mention, Text};
use crate::design::{Limit, Rule, ScopeTest};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{Marker, Reader, Reading};
use amount::{Amount, Measure};
use place::Place;
use subject::Tie;

/// The most tokens between a word such as "under" and its figure.
const DIRECTION_REACH: usize = 4;
/// A figure within this factor of a bound may be a figure of the same thing.
const COMPARABLE: f64 = 10.0;

#[derive(Debug)]
pub struct LimitCheck {
    measure: Measure,
    /// The bounds, and those that were superseded, on the measure's scale.
    min: Option<f64>,
    max: Option<f64>,
    old_bounds: Vec<f64>,
    subject: Option<List>,
    percentile: Option<f64>,
    /// Its place among the things that the rule needs.
    part: usize,
}

/// Unit conversion rounds, and 0.2 s must not exceed 200 ms.
fn same(left: f64, right: f64) -> bool {
    (left - right).abs() <= 1e-9 * right.abs()
}

impl LimitCheck {
    pub fn new(rule: &Rule, limit: &Limit, reader: &Reader, phrases: &mut Phrases) -> Result<Self> {
        let measure = Measure::new(limit, reader, phrases)?;
        let old_limits = rule.superseded.iter().filter_map(|old| old.limit.as_ref());
        let old_bounds = old_limits.flat_map(|old| measure.bounds(old, reader));
        let subject = phrases.add_subjects(&limit.subject)?;
        let [min, max] = measure.bounds(limit, reader);
        Ok(Self {
            min,
            max,
            old_bounds: old_bounds.flatten().collect(),
            measure,
            subject: (!limit.subject.is_empty()).then_some(subject),
            percentile: limit.percentile,
            part: rule.require.len(),
        })
    }

    pub fn mentions<'a>(&self, text: &'a Text, scope: &ScopeCheck) -> Vec<Mention<'a>> {
        let reading = &text.reading;
        let amounts = self
            .measure
            .amounts(text, self.subject, |v| self.is_bound(v));
        let sentence = |amount: &Amount| reading.sentence_number(amount.span.start);
        let mut mentions = Vec::new();
        // Percentiles before this token belong to figures that have been dealt with.
        let mut unused_from = 0;
        for amounts in amounts.chunk_by(|left, right| sentence(left) == sentence(right)) {
            let (mut tie, mut percentile) = (None, None);
            for (index, amount) in amounts.iter().enumerate() {
                let place = Place::new(text, amounts, index);
                tie = match self.subject {
                    Some(subject) => subject::tie(&place, subject, tie),
                    None => Some(Tie::Before),
                };
                let Some(tie) = tie else { continue };
                let mut mention = self.mention(reading, amount);
                let mut is_loose = tie == Tie::Loose;
                if let Some(wanted) = self.percentile {
                    percentile = percentile::own(&place, percentile);
                    let borrowed = || percentile::earlier(&place, unused_from);
                    let borrowed = || self.is_comparable(amount).then(borrowed)?;
                    let Some(found) = percentile.or_else(borrowed) else {
                        continue;
                    };
                    is_loose |= percentile.is_none();
                    if mention.counts() {
                        unused_from = place.own.end;
                    }
                    // A bound on a higher percentile also holds for a lower one, and not the other way.
                    if found != wanted && (found < wanted) != mention.effect.breaks() {
                        mention.set_aside(Stance::Incomplete, None);
                    }
                }
                // The bound itself is seldom there by chance. Another figure may be about anything.
                if is_loose && !self.is_bound(amount.value) && !place.sets_bound() {
                    continue;
                }
                scope.apply_within(ScopeTest::Assumed, text, &mut mention, place.heard());
                mention.is_loose |= is_loose && mention.aside.is_none();
                mentions.extend(self.read_direction(reading, &mut mention));
                mentions.push(mention);
            }
        }
        mentions
    }

    /// Whether a value is a present or a superseded bound.
    fn is_bound(&self, value: f64) -> bool {
        let mut bounds = self.min.iter().chain(&self.max).chain(&self.old_bounds);
        bounds.any(|&bound| same(value, bound))
    }

    fn is_comparable(&self, amount: &Amount) -> bool {
        let is_near = |max: f64| (max / COMPARABLE..=max * COMPARABLE).contains(&amount.value);
        self.max.is_some_and(is_near)
    }

    fn effect(&self, value: f64) -> Effect {
        let Self { min, max, .. } = *self;
        let is_within = min.is_none_or(|min| value > min) && max.is_none_or(|max| value < max);
        if min.into_iter().chain(max).any(|bound| same(value, bound)) {
            Effect::Part(self.part)
        } else if self.is_bound(value) {
            Effect::Stale
        } else if is_within {
            Effect::Part(self.part)
        } else {
            Effect::Breaks
        }
    }

    fn mention<'a>(&self, reading: &'a Reading, amount: &Amount) -> Mention<'a> {
        let effect = self.effect(amount.value);
        let mut mention = Mention::new(reading, &amount.span, effect);
        // An ambiguous figure counts only if both of its readings say the same.
        if amount
            .other
            .is_some_and(|other| self.effect(other) != effect)
        {
            mention.is_loose = mention.aside.is_none();
            mention.set_aside(Stance::Incomplete, None);
        }
        mention
    }

    /// "Above 200 ms" is no upper bound, but "never above 200 ms" is one, which is returned.
    fn read_direction<'a>(
        &self,
        reading: &Reading,
        mention: &mut Mention<'a>,
    ) -> Option<Mention<'a>> {
        let start = mention.span.start;
        if reading.holds(reading.statement(&mention.span).start..start, Marker::Tail) {
            return None;
        }
        let first = reading.clause(&mention.span).start;
        let mut before = first.max(start.saturating_sub(DIRECTION_REACH))..start;
        let cue = before.rfind(|&at| reading.is(at, Marker::Above | Marker::Below))?;
        // "No more than" and "does not exceed" point the usual way.
        if reading.holds(cue.saturating_sub(2)..cue, Marker::Above | Marker::Below)
            || reading.is_not(cue.wrapping_sub(1)) && mention.attitude().is_committed()
        {
            return None;
        }
        let (near_bound, far_bound) = match reading.is(cue, Marker::Below) {
            true => (self.min, self.max),
            false => (self.max, self.min),
        };
        let negated = near_bound.map(|_| mention.if_rejected(mention.effect))?;
        // "If the wait exceeds an hour" sets off something else, and allows nothing.
        let is_threshold = self.percentile.is_some()
            || reading.is_word(first.wrapping_sub(1), &["if", "when", "whenever", "once"]);
        if far_bound.is_none() && (!mention.effect.breaks() || is_threshold) {
            mention.set_aside(Stance::Incomplete, Some(reading.cue_at(cue)));
        }
        Some(negated)
    }
}
