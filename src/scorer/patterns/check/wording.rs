//! The `correct` and `violated` wordings of a rule.

use anyhow::{Context, Result};
use regex::{Regex, RegexBuilder};

use super::phrases::{List, Phrases};
use super::scope::ScopeCheck;
use super::{Effect, Mention, Text};
use crate::design::{ScopeTest, Wording};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{Cue, Grammar, Tags};
use crate::scorer::patterns::stance::is_negated;
use crate::text::Span;

/// How many of the labels and headings over some words can give them their company.
const NEAR_TITLES: usize = 3;

#[derive(Debug)]
pub struct WordingCheck {
    effect: Effect,
    say: List,
    regex: Option<Regex>,
    rejected: bool,
    weak: bool,
    near: Option<List>,
    unless: List,
    scope: ScopeTest,
}

impl WordingCheck {
    pub fn new(wording: &Wording, effect: Effect, phrases: &mut Phrases) -> Result<Self> {
        let compile = |regex| RegexBuilder::new(regex).case_insensitive(true).build();
        let near = phrases.add_patterns(&wording.near).context("`near`")?;
        Ok(Self {
            effect,
            say: phrases.add_patterns(&wording.say).context("`say`")?,
            regex: (wording.regex.as_deref().map(compile).transpose()).context("`regex`")?,
            rejected: wording.rejected,
            weak: wording.weak,
            near: (!wording.near.is_empty()).then_some(near),
            unless: phrases.add_patterns(&wording.unless).context("`unless`")?,
            scope: wording.scope,
        })
    }

    pub fn mentions<'a>(&self, text: &'a Text, scope: &ScopeCheck) -> Vec<Mention<'a>> {
        let reading = &text.reading;
        let said = text.hits.all(self.say).cloned();
        let matched = self
            .regex
            .iter()
            .flat_map(|regex| regex.find_iter(reading.text));
        let matched = matched.filter_map(|found| reading.span_of(found.range()));
        let spans = said
            .filter(|span| !reading.is_inside_name(span))
            .chain(matched);
        let spans = spans.filter(|span| self.has_company(text, span));
        spans.map(|span| self.mention(text, scope, span)).collect()
    }

    fn has_company(&self, text: &Text, span: &Span) -> bool {
        self.near.is_none_or(|near| {
            let titles = text.reading.titles(span.start).take(NEAR_TITLES);
            // "A, while B ..." speaks of two things.
            let reading = &text.reading;
            let turns = |at| {
                reading.is(at, Grammar::Contrast)
                    && reading.mark(at.wrapping_sub(1)) == Some(',')
                    && reading.mark(at + 1).is_none()
                    && !reading.is(at + 1, Tags::VERBAL | Grammar::Pronoun)
            };
            let own = reading.around(span, turns);
            let earlier = reading.previous_sentence(span.start);
            let earlier = earlier.filter(|_| reading.holds(own.clone(), Grammar::RefersBack));
            let earlier = earlier.map(|sentence| sentence.tokens.clone());
            let mut places = [own]
                .into_iter()
                .chain(titles)
                .chain(earlier)
                .chain(reading.row(span.start));
            // "A file sets the page size; it holds no secrets."
            let is_denied =
                |word: &Span| word.start > span.end && reading.is(word.start - 1, Cue::Denies);
            places.any(|place| text.hits.touching(near, place).any(|word| !is_denied(word)))
        })
    }

    fn mention<'a>(&self, text: &'a Text, scope: &ScopeCheck, span: Span) -> Mention<'a> {
        let reading = &text.reading;
        let needs = if self.rejected {
            Stance::Rejected
        } else {
            Stance::Committed
        };
        let mut mention = Mention::needing(needs, reading, &span, self.effect);
        mention.needs_direct = self.rejected;
        mention.weak = self.weak;
        let places = [reading.clause(&mention.span)].into_iter();
        let mut places = places.chain(reading.labels(mention.span.start));
        // "Without consent" does not meet `unless: consent`.
        let is_said = |word: &&Span| !is_negated(reading, word);
        if let Some(word) =
            places.find_map(|place| text.hits.touching(self.unless, place).find(is_said))
        {
            mention.set_aside(Stance::OutOfScope, Some(word.clone()));
        }
        scope.apply(self.scope, text, &mut mention);
        mention
    }
}
