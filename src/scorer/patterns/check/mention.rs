//! Words of a text that bear on a rule, and the evidence that is kept of them.

use std::cell::OnceCell;

use itertools::Itertools;

use crate::design::Verdict;
use crate::scorer::patterns::read::{Grammar, Reading};
use crate::scorer::patterns::stance::{self, Attitude, Side};
use crate::scorer::{Evidence, Stance};
use crate::text::Span;

/// The most mentions that are kept of those that decided, and of those that were set aside.
/// A proposal may name its database thirty times; the first few show why it got its verdict.
pub const MAX_CONFIRMING: usize = 2;
const MAX_VIOLATING: usize = 5;
const MAX_SET_ASIDE: usize = 8;
/// The most tokens between a rejection and the words that it rejects.
const DIRECT_REACH: usize = 3;

/// What a mention means for its rule if it counts. Evidence is shown in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Commits to a superseded value.
    Stale,
    Breaks,
    /// States one of the things that the rule needs, all of which must be stated.
    Part(usize),
    /// States the whole constraint.
    Whole,
}

impl Effect {
    pub fn breaks(self) -> bool {
        matches!(self, Self::Breaks | Self::Stale)
    }
}

#[derive(Debug, Clone)]
pub struct Mention<'a> {
    reading: &'a Reading<'a>,
    /// The words that are quoted, and those whose stance was read.
    pub span: Span,
    pub focus: Span,
    pub effect: Effect,
    pub side: Side,
    /// It is read only if it is asked for, as most repeats of a name decide nothing.
    attitude: OnceCell<Attitude>,
    /// The stance that makes it count: nearly always `Committed`.
    pub needs: Stance,
    /// Why it cannot count whatever its stance, and the words that show it.
    pub aside: Option<(Stance, Option<Span>)>,
    /// It breaks the rule only in a text that does not state it.
    pub weak: bool,
    /// A rejection counts only if it is said of these very words.
    pub needs_direct: bool,
    /// It is a guess that the words are about this rule.
    pub is_loose: bool,
}

impl<'a> Mention<'a> {
    pub fn new(reading: &'a Reading, span: &Span, effect: Effect) -> Self {
        Self::needing(Stance::Committed, reading, span, effect)
    }

    pub fn needing(needs: Stance, reading: &'a Reading, span: &Span, effect: Effect) -> Self {
        // Words whose rejection breaks a rule name the required thing, and the other way round.
        let side = match effect.breaks() == (needs == Stance::Committed) {
            true => Side::Rival,
            false => Side::Required,
        };
        Self {
            span: span.clone(),
            focus: span.clone(),
            effect,
            side,
            reading,
            attitude: OnceCell::new(),
            needs,
            aside: None,
            weak: false,
            needs_direct: false,
            is_loose: false,
        }
    }

    /// The same words, for what they mean if the text rejects them.
    pub fn if_rejected(&self, effect: Effect) -> Self {
        Self {
            effect,
            needs: Stance::Rejected,
            ..self.clone()
        }
    }

    /// Whether the text rejects it in the way that it needs.
    pub fn is_rejected(&self) -> bool {
        let reading = self.reading;
        // "No conflicts in offline mode" rejects the conflicts. A long text has many such sentences,
        // any one of which would be a violation.
        let is_close = |cue: &Span| {
            let (between, sentence) = (cue.end..self.span.start, reading.sentence(self.span.start));
            let is_title = cue.end <= sentence.colon.unwrap_or(sentence.tokens.start);
            is_title
                || (between.len() <= DIRECT_REACH && !reading.holds(between, Grammar::Preposition))
        };
        let is_direct = self.attitude().is_direct
            && (!self.effect.breaks() || self.attitude().cue.as_ref().is_none_or(is_close));
        self.attitude().stance == Stance::Rejected && (is_direct || !self.needs_direct)
    }

    pub fn attitude(&self) -> &Attitude {
        (self.attitude).get_or_init(|| stance::attitude(self.reading, &self.focus, self.side))
    }

    /// The same mention, with more words to quote.
    pub fn quoting(self, span: Span) -> Self {
        Self { span, ..self }
    }

    pub fn counts(&self) -> bool {
        self.aside.is_none() && self.attitude().stance == self.needs
    }

    /// Whether a careful reader might count it where the scorer does not, or the other way round.
    pub fn is_guess(&self) -> bool {
        (self.aside.is_none() && self.attitude().is_guess)
            || (self.is_loose && self.attitude().stance == self.needs)
    }

    pub fn set_aside(&mut self, stance: Stance, cue: Option<Span>) {
        self.aside.get_or_insert((stance, cue));
    }

    /// The attitude that is shown: out of scope, or else its stance, or else why it was set aside.
    fn shown(&self) -> (Stance, Option<&Span>) {
        match &self.aside {
            Some((stance, cue))
                if *stance == Stance::OutOfScope || self.attitude().stance == self.needs =>
            {
                (*stance, cue.as_ref())
            }
            _ => (self.attitude().stance, self.attitude().cue.as_ref()),
        }
    }

    pub fn evidence(&self, decided: bool) -> Evidence {
        let reading = self.reading;
        let (stance, cue) = self.shown();
        Evidence {
            stance,
            cue: cue.map(|cue| reading.quote(cue).into()),
            decided,
            ..commitment(reading, &self.span)
        }
    }
}

/// Evidence that some words are said in earnest.
pub fn commitment(reading: &Reading, words: &Span) -> Evidence {
    let clause = reading.statement(words);
    Evidence {
        quote: reading.quote(&clause).into(),
        clause: reading.bytes(&clause),
        words: reading.bytes(words),
        stance: Stance::Committed,
        cue: None,
        decided: true,
    }
}

pub fn evidence_for(result: Verdict, mentions: Vec<Mention>, reading: &Reading) -> Vec<Evidence> {
    let is_violated = result == Verdict::Violated;
    let (mut deciding, mut rest): (Vec<_>, Vec<_>) =
        (mentions.into_iter()).partition(|m| m.counts() && m.effect.breaks() == is_violated);
    // Beside a verdict, a bare name without its version tells nothing.
    rest.retain(|m| result == Verdict::Silent || !matches!(m.aside, Some((Stance::Incomplete, _))));
    deciding.sort_by_key(|m| (m.effect, m.is_guess()));
    let most = if is_violated {
        MAX_VIOLATING
    } else {
        MAX_CONFIRMING
    };
    let by_effect = deciding.chunk_by(|left, right| left.effect == right.effect);
    let deciding = by_effect.flat_map(|same| one_a_sentence(same, reading).take(most));
    let rest = one_a_sentence(&rest, reading).take(MAX_SET_ASIDE);
    let kept = deciding.map(|m| (m, true)).chain(rest.map(|m| (m, false)));
    kept.map(|(m, decided)| m.evidence(decided)).collect()
}

fn one_a_sentence<'a>(
    mentions: &'a [Mention<'a>],
    reading: &Reading,
) -> impl Iterator<Item = &'a Mention<'a>> {
    let key = |m: &Mention| (reading.sentence_number(m.span.start), m.shown().0);
    mentions
        .iter()
        .dedup_by(move |left, right| key(left) == key(right))
}
