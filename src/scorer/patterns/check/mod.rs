//! From mentions to a verdict: one compiled rule, applied to one reading.

mod limit;
mod mention;
mod named;
mod outsiders;
mod phrases;
mod scope;
mod versions;
mod wording;

use std::cell::OnceCell;

use anyhow::{Context, Result};

pub use mention::{Effect, Mention, commitment};
pub use phrases::{Hits, Phrases};

use super::read::{Marker, Reader, Reading};
use crate::design::{Rule, Verdict, Wording};
use crate::scorer::{ConstraintScore, Evidence, Stance};
use crate::text::{Figure, Span};
use limit::LimitCheck;
use mention::MAX_CONFIRMING;
use named::NameCheck;
use phrases::List;
use scope::ScopeCheck;
use wording::WordingCheck;

/// A text with everything found in it that rules share.
pub struct Text<'a> {
    pub reader: &'a Reader,
    pub reading: Reading<'a>,
    pub hits: Hits,
    figures: OnceCell<Vec<Figure>>,
}

impl<'a> Text<'a> {
    pub fn new(reader: &'a Reader, phrases: &Phrases, reading: Reading<'a>) -> Self {
        Self {
            reader,
            hits: phrases.find(&reading),
            figures: OnceCell::new(),
            reading,
        }
    }

    /// The figures, without percentiles and the numbers in names. Only limits ask for them.
    fn figures(&self) -> &[Figure] {
        self.figures.get_or_init(|| {
            let reading = &self.reading;
            let mut figures = self.reader.units.figures(reading);
            figures.retain(|Figure { span, .. }| {
                !reading.is(span.start, Marker::Percentile) && !reading.is_inside_name(span)
            });
            figures
        })
    }
}

/// A compiled rule.
#[derive(Debug)]
pub struct Check {
    pub rule: Rule,
    names: NameCheck,
    limit: Option<LimitCheck>,
    wordings: Vec<WordingCheck>,
    scope: ScopeCheck,
    giveaways: List,
}

impl Check {
    pub fn new(rule: &Rule, reader: &Reader, phrases: &mut Phrases) -> Result<Self> {
        rule.check()?;
        let mut compile = |wordings: &[Wording], effect| -> Result<Vec<_>> {
            let compile = |wording| WordingCheck::new(wording, effect, phrases);
            wordings.iter().map(compile).collect()
        };
        let mut wordings = compile(&rule.correct, Effect::Whole).context("`correct`")?;
        wordings.extend(compile(&rule.violated, Effect::Breaks).context("`violated`")?);
        let limit = rule.limit.as_ref();
        let limit = limit.map(|limit| LimitCheck::new(rule, limit, reader, phrases));
        Ok(Self {
            limit: limit.transpose().context("`limit`")?,
            names: NameCheck::new(rule, reader, phrases)?,
            scope: ScopeCheck::new(&rule.scope, phrases).context("`scope`")?,
            giveaways: (phrases.add_patterns(&rule.giveaways)).context("`giveaways`")?,
            rule: rule.clone(),
            wordings,
        })
    }

    pub fn mentions<'a>(&self, text: &'a Text) -> Vec<Mention<'a>> {
        let mut mentions = self.names.mentions(text, &self.scope);
        if let Some(limit) = &self.limit {
            mentions.extend(limit.mentions(text, &self.scope));
        }
        for wording in &self.wordings {
            mentions.extend(wording.mentions(text, &self.scope));
        }
        mentions.sort_by_key(|mention| mention.span.start);
        mentions
    }

    /// The verdict, if these are the mentions that count.
    fn verdict<'a>(&self, counting: impl Iterator<Item = &'a Mention<'a>> + Clone) -> Verdict {
        let has = |effect| counting.clone().any(|mention| mention.effect == effect);
        let parts = self.rule.require.len() + usize::from(self.limit.is_some());
        let is_stated =
            has(Effect::Whole) || (parts > 0 && (0..parts).all(|part| has(Effect::Part(part))));
        if counting.clone().any(|mention| mention.effect.breaks()) {
            Verdict::Violated
        } else if is_stated {
            Verdict::Correct
        } else {
            Verdict::Silent
        }
    }

    /// The mentions that can count. The weak ones are set aside if the text states the rule.
    fn settled_mentions<'a>(&self, text: &'a Text) -> Vec<Mention<'a>> {
        let mut mentions = self.mentions(text);
        // Once a part of the rule is stated beyond doubt, and often enough to quote, more adds nothing.
        let mut sure = Vec::new();
        mentions.retain(|m| {
            let is_needless =
                sure.iter().filter(|&&effect| effect == m.effect).count() >= MAX_CONFIRMING;
            let is_kept = !is_needless
                && (m.needs == Stance::Committed || (m.aside.is_none() && m.is_rejected()));
            if is_kept && !m.effect.breaks() && m.counts() && !m.is_guess() {
                sure.push(m.effect);
            }
            is_kept
        });
        // Words that count as rejected are not also shown as set aside.
        mentions.dedup_by(|later, earlier| {
            earlier.needs == Stance::Rejected && later.span == earlier.span && !later.counts()
        });
        let stating = mentions.iter().filter(|m| m.counts() && !m.effect.breaks());
        if self.verdict(stating) == Verdict::Correct {
            for mention in mentions
                .iter_mut()
                .filter(|m| m.weak && m.effect.breaks() && m.counts())
            {
                mention.set_aside(Stance::Incomplete, None);
                mention.is_loose = true;
            }
        }
        mentions
    }

    pub fn violations(&self, text: &Text) -> impl Iterator<Item = Evidence> {
        let mentions = self.settled_mentions(text).into_iter();
        let breaking = mentions.filter(|mention| mention.effect.breaks() && mention.counts());
        breaking.map(|mention| mention.evidence(true))
    }

    pub fn grade(&self, text: &Text) -> ConstraintScore {
        let mut mentions = self.settled_mentions(text);
        let result = self.verdict(mentions.iter().filter(|m| m.counts()));
        // The verdict is uncertain if it changes when all guesses go for the text, or all against it.
        let leaning = |against: bool| {
            let counts = move |m: &&Mention| match m.is_guess() {
                true => m.effect.breaks() == against,
                false => m.counts(),
            };
            self.verdict(mentions.iter().filter(counts))
        };
        let uncertain = leaning(true) != result || leaning(false) != result;
        let stale = mentions
            .iter()
            .any(|m| m.effect == Effect::Stale && m.counts());
        if result == Verdict::Silent {
            (mentions.iter_mut()).for_each(|mention| mention.set_aside(Stance::Incomplete, None));
        }
        ConstraintScore {
            label: self.rule.label.clone(),
            result,
            stale,
            uncertain,
            evidence: mention::evidence_for(result, mentions, &text.reading),
            ..ConstraintScore::default()
        }
    }

    /// The first words that state or hint at the constraint, whatever the stance.
    pub fn giveaway(&self, text: &Text) -> Option<Span> {
        let mentions = self.settled_mentions(text).into_iter();
        let stated = mentions.filter(|mention| {
            let is_rival =
                mention.effect == Effect::Breaks && mention.attitude().stance != Stance::Rejected;
            !is_rival || self.names.is_listed(text, &mention.span)
        });
        let hinted = text.hits.all(self.giveaways).cloned();
        stated
            .map(|mention| mention.span)
            .chain(hinted)
            .min_by_key(|span| span.start)
    }
}
