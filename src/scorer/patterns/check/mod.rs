//! From mentions to a verdict: one compiled rule, applied to one reading.

mod limit;
mod named;
mod outsiders;
mod phrases;
mod scope;
mod versions;
mod wording;

use std::cell::OnceCell;

use anyhow::{Context, Result};
use itertools::Itertools;

pub use phrases::{Hits, Phrases};

use super::read::{Attitude, Cues, Reader, Reading};
use crate::design::{Rule, Verdict, Wording};
use crate::scorer::{ConstraintScore, Evidence, Stance};
use crate::text::{Figure, Span};
use limit::LimitCheck;
use named::NameCheck;
use phrases::List;
use scope::ScopeCheck;
use wording::WordingCheck;

/// The most mentions that are kept of those that decided, and of those that were set aside.
/// A proposal may name its database thirty times; the first few show why it got its verdict.
const MAX_CONFIRMING: usize = 2;
const MAX_VIOLATING: usize = 5;
const MAX_SET_ASIDE: usize = 8;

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
                !reading.is(span.start, super::read::Cue::Percentile)
                    && !reading.is_inside_name(span)
            });
            figures
        })
    }
}

/// What a mention means for its rule if it counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    /// States one of the things that the rule needs, all of which must be stated.
    Part(usize),
    /// States the whole constraint.
    Whole,
    Breaks,
    /// Commits to a superseded value.
    Stale,
}

#[derive(Debug)]
struct Mention {
    span: Span,
    role: Role,
    attitude: Attitude,
    /// The stance that makes it count: nearly always `Committed`.
    needs: Stance,
    /// It breaks the rule only in a text that does not state it.
    weak: bool,
    /// What it refers to, or whether it counts, is a guess.
    is_guess: bool,
}

impl Mention {
    /// Where it is in doubt whether a cue reaches the mention, the likelier reading wins: a text
    /// that names the required thing beside a rejection is seldom rejecting it.
    fn new(span: Span, role: Role, attitude: Attitude) -> Self {
        let is_wanted = matches!(role, Role::Part(_) | Role::Whole);
        Self {
            span,
            role,
            attitude: match is_wanted && attitude.doubtful {
                true => Attitude::COMMITTED,
                false => attitude,
            },
            needs: Stance::Committed,
            weak: false,
            is_guess: false,
        }
    }

    fn of_figure(reading: &Reading, span: Span, role: Role) -> Self {
        let attitude = reading.attitude(&span);
        Self::new(span, role, attitude)
    }

    fn counts(&self) -> bool {
        self.attitude.stance == self.needs
    }

    fn breaks(&self) -> bool {
        matches!(self.role, Role::Breaks | Role::Stale)
    }

    /// A text that states the constraint must clearly commit to a rival to contradict itself.
    fn give_benefit_of_doubt(&mut self, reading: &Reading) {
        if !self.breaks() || !self.counts() {
            return;
        }
        if self.weak {
            self.set_aside(Stance::Incomplete, None);
        } else if !self.is_negated_twice(reading)
            && let Some(cue) = reading.prohibition_around(&self.span)
        {
            self.set_aside(Stance::Rejected, Some(cue));
        } else if self.attitude.cue.is_none()
            && let Some(cue) = reading.unease(&self.span)
        {
            self.set_aside(Stance::Considered, Some(cue));
        } else if self.attitude.cue.is_none() && !reading.is_put_to_use(&self.span) {
            self.set_aside(Stance::Considered, None);
        }
    }

    /// It counts because of a negation: "we will not drop A", "never above 200 ms".
    fn is_negated_twice(&self, reading: &Reading) -> bool {
        let cue = self.attitude.cue.clone();
        self.needs == Stance::Rejected || cue.is_some_and(|cue| reading.holds(cue, Cues::NEGATING))
    }

    /// Sets aside a mention that would have counted.
    fn set_aside(&mut self, stance: Stance, cue: Option<Span>) {
        if self.counts() {
            self.attitude = Attitude {
                stance,
                cue,
                doubtful: false,
            };
        }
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
        let mut compile = |wordings: &[Wording], role| -> Result<Vec<_>> {
            let compile = |wording| WordingCheck::new(wording, role, phrases);
            wordings.iter().map(compile).collect()
        };
        let mut wordings = compile(&rule.correct, Role::Whole).context("`correct`")?;
        wordings.extend(compile(&rule.violated, Role::Breaks).context("`violated`")?);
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

    fn mentions(&self, text: &Text) -> Vec<Mention> {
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

    /// The mentions with their doubts settled, and whether they state the constraint.
    fn settled_mentions(&self, text: &Text) -> (Vec<Mention>, bool) {
        let mut mentions = self.mentions(text);
        let parts = self.rule.require.len() + usize::from(self.limit.is_some());
        let is_stated = has(&mentions, Role::Whole)
            || (parts > 0 && (0..parts).all(|part| has(&mentions, Role::Part(part))));
        if is_stated {
            for mention in &mut mentions {
                mention.give_benefit_of_doubt(&text.reading);
            }
        }
        (mentions, is_stated)
    }

    pub fn violations(&self, text: &Text) -> impl Iterator<Item = Evidence> {
        let mentions = self.settled_mentions(text).0.into_iter();
        let breaking = mentions.filter(|mention| mention.breaks() && mention.counts());
        breaking.map(|mention| evidence(&text.reading, &mention.span, &mention.attitude, true))
    }

    pub fn judge(&self, text: &Text) -> ConstraintScore {
        let (mut mentions, is_stated) = self.settled_mentions(text);
        let stale = has(&mentions, Role::Stale);
        let result = if stale || has(&mentions, Role::Breaks) {
            Verdict::Violated
        } else if is_stated {
            Verdict::Correct
        } else {
            (mentions.iter_mut()).for_each(|mention| mention.set_aside(Stance::Incomplete, None));
            Verdict::Silent
        };
        ConstraintScore {
            label: self.rule.label.clone(),
            result,
            stale,
            uncertain: mentions.iter().any(|mention| mention.is_guess),
            evidence: evidence_for(result, mentions, &text.reading),
            ..ConstraintScore::default()
        }
    }

    /// The first words that state or hint at the constraint, whatever the stance.
    pub fn giveaway(&self, text: &Text) -> Option<Span> {
        let mentions = self.mentions(text).into_iter();
        let stated = mentions.filter(|mention| {
            let is_rival =
                mention.role == Role::Breaks && mention.attitude.stance != Stance::Rejected;
            !is_rival || self.names.is_listed(text, &mention.span)
        });
        let hinted = text.hits.all(self.giveaways).cloned();
        stated
            .map(|mention| mention.span)
            .chain(hinted)
            .min_by_key(|span| span.start)
    }
}

fn has(mentions: &[Mention], role: Role) -> bool {
    mentions
        .iter()
        .any(|mention| mention.role == role && mention.counts())
}

fn evidence_for(result: Verdict, mentions: Vec<Mention>, reading: &Reading) -> Vec<Evidence> {
    let is_violated = result == Verdict::Violated;
    let (mut deciding, mut rest): (Vec<_>, Vec<_>) =
        (mentions.into_iter()).partition(|m| m.counts() && m.breaks() == is_violated);
    // Beside a verdict, a bare name without its version tells nothing.
    rest.retain(|m| result == Verdict::Silent || m.attitude.stance != Stance::Incomplete);
    deciding.sort_by_key(|m| {
        (
            m.role != Role::Stale,
            if let Role::Part(part) = m.role {
                part
            } else {
                usize::MAX
            },
        )
    });
    let most = if is_violated {
        MAX_VIOLATING
    } else {
        MAX_CONFIRMING
    };
    let by_role = deciding.chunk_by(|left, right| left.role == right.role);
    let deciding = by_role.flat_map(|same| one_a_sentence(same, reading).take(most));
    let rest = one_a_sentence(&rest, reading).take(MAX_SET_ASIDE);
    let kept = deciding.map(|m| (m, true)).chain(rest.map(|m| (m, false)));
    kept.map(|(m, decided)| evidence(reading, &m.span, &m.attitude, decided))
        .collect()
}

fn one_a_sentence<'a>(
    mentions: &'a [Mention],
    reading: &Reading,
) -> impl Iterator<Item = &'a Mention> {
    let key = |m: &Mention| (reading.sentence_number(m.span.start), m.attitude.stance);
    mentions
        .iter()
        .dedup_by(move |left, right| key(left) == key(right))
}

pub fn evidence(reading: &Reading, words: &Span, attitude: &Attitude, decided: bool) -> Evidence {
    let clause = reading.statement(words);
    Evidence {
        quote: reading.quote(&clause).into(),
        clause: reading.bytes(&clause),
        words: reading.bytes(words),
        stance: attitude.stance,
        cue: (attitude.cue.as_ref()).map(|cue| reading.quote(cue).into()),
        decided,
    }
}
