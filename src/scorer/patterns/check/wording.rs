//! The `correct` and `violated` wordings of a rule.

use anyhow::{Context, Result};
use regex::{Regex, RegexBuilder};

use super::phrases::{List, Phrases};
use super::scope::ScopeCheck;
use super::{Mention, Role, Text};
use crate::design::{ScopeTest, Wording};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{Attitude, Cue, Cues, Reading};
use crate::text::Span;

#[derive(Debug)]
pub struct WordingCheck {
    role: Role,
    say: List,
    regex: Option<Regex>,
    rejected: bool,
    weak: bool,
    near: Option<List>,
    unless: List,
    scope: ScopeTest,
}

impl WordingCheck {
    pub fn new(wording: &Wording, role: Role, phrases: &mut Phrases) -> Result<Self> {
        let compile = |regex| RegexBuilder::new(regex).case_insensitive(true).build();
        let near = phrases.add_patterns(&wording.near).context("`near`")?;
        Ok(Self {
            role,
            say: phrases.add_patterns(&wording.say).context("`say`")?,
            regex: (wording.regex.as_deref().map(compile).transpose()).context("`regex`")?,
            rejected: wording.rejected,
            weak: wording.weak,
            near: (!wording.near.is_empty()).then_some(near),
            unless: phrases.add_patterns(&wording.unless).context("`unless`")?,
            scope: wording.scope,
        })
    }

    pub fn mentions(&self, text: &Text, scope: &ScopeCheck) -> Vec<Mention> {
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
        spans
            .filter_map(|span| self.mention(text, scope, span))
            .collect()
    }

    fn has_company(&self, text: &Text, span: &Span) -> bool {
        self.near.is_none_or(|near| {
            let titles = text.reading.titles(span.start).take(3);
            // "A, while B ..." speaks of two things.
            let reading = &text.reading;
            let turns = |at| {
                reading.is(at, Cue::Contrasts)
                    && reading.mark(at.wrapping_sub(1)) == Some(',')
                    && reading.mark(at + 1).is_none()
                    && !reading.is(at + 1, Cues::VERBAL)
                    && !reading.is(at + 1, Cue::Pronoun)
                    && reading.holds(at + 1..at + 4, Cues::VERBAL)
            };
            let own = reading.around(span, turns);
            let earlier = reading.previous_sentence(span.start);
            let earlier = earlier.filter(|_| reading.holds(own.clone(), Cue::RefersBack));
            let earlier = earlier.map(|sentence| sentence.tokens.clone());
            let mut places = [own].into_iter().chain(titles).chain(earlier);
            // "A file sets the page size; it holds no secrets."
            let is_denied =
                |word: &Span| word.start > span.end && reading.is(word.start - 1, Cue::Denies);
            places.any(|place| text.hits.touching(near, place).any(|word| !is_denied(word)))
        })
    }

    fn mention(&self, text: &Text, scope: &ScopeCheck, span: Span) -> Option<Mention> {
        let reading = &text.reading;
        let attitude = reading.attitude(&span);
        let mut mention = match self.rejected {
            false => Mention::new(span, self.role, attitude),
            true if attitude.stance != Stance::Rejected => return None,
            true if self.role == Role::Breaks && !is_direct(&attitude, &span, reading) => {
                return None;
            }
            true => Mention {
                span,
                role: self.role,
                attitude,
                needs: Stance::Rejected,
                weak: false,
                is_guess: false,
            },
        };
        mention.weak = self.weak;
        let places = [reading.clause(&mention.span)].into_iter();
        let mut places = places.chain(reading.labels(mention.span.start));
        if let Some(word) = places.find_map(|place| text.hits.first(self.unless, place)) {
            mention.set_aside(Stance::OutOfScope, Some(word.clone()));
        }
        scope.apply(self.scope, text, &mut mention);
        Some(mention)
    }
}

/// Whether the words themselves are what is rejected. "No conflicts in offline mode" rejects the
/// conflicts, and a long text has many such sentences, any one of which would be a violation.
fn is_direct(attitude: &Attitude, words: &Span, reading: &Reading) -> bool {
    let is_close = |cue: &Span| {
        let between = cue.end..words.start;
        let is_title = cue.end
            <= reading
                .sentence(words.start)
                .colon
                .unwrap_or(reading.sentence(words.start).tokens.start);
        is_title || (between.len() <= 3 && !reading.holds(between, Cue::Purpose))
    };
    !attitude.doubtful && attitude.cue.as_ref().is_none_or(is_close)
}
