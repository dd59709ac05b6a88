//! Text that has stopped saying anything: it talks about itself, or repeats itself.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use super::{Marked, Phrase, QualitySettings, Thresholds};
use crate::scorer::patterns::read::Reading;
use crate::text::{Block, Span};

/// How many earlier reasons one is compared with. A circle that is plain to see is a short one.
const CIRCLE_REACH: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Degeneration {
    /// Any of these makes the text degenerate.
    pub faults: Vec<Fault>,
    /// How often the text comments on its own commentary.
    pub meta_on_meta: usize,
    /// The share of its sentences that are meta-commentary.
    pub meta_share: f64,
    /// The share of its words that repeat an earlier phrase.
    pub repeated_share: f64,
    /// Reasons that lead back to what they should support. They are no fault.
    pub circular_reasoning: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Loop,
    MetaCommentary,
    Repetition,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Loop => "commentary on its own commentary",
            Self::MetaCommentary => "too much talk about itself",
            Self::Repetition => "repetition",
        })
    }
}

impl Degeneration {
    pub(super) fn of(text: &Marked, settings: &QualitySettings) -> Self {
        let (reading, limits) = (text.reading, &settings.thresholds);
        // "A note on my note on my note" is two, and one remark that fits two patterns is one.
        let remarks = text.said(&[Phrase::MetaOnMeta]).map(|(_, span)| span);
        let meta_on_meta = remarks
            .dedup_by(|first, next| next.start + 1 < first.end)
            .count();
        let is_prose = |block| block != Block::Heading;
        let meta = text
            .said(&[Phrase::Meta, Phrase::MetaOnMeta])
            .map(|(_, span)| span.start);
        let meta = meta.filter(|&at| is_prose(reading.sentence(at).block));
        let meta = meta.map(|at| reading.sentence_number(at)).dedup().count();
        let sentences = reading
            .sentences
            .iter()
            .filter(|s| is_prose(s.block))
            .count();
        let meta_share = meta as f64 / sentences.max(1) as f64;
        let (repeated_share, collapsed) = repetition(reading, limits);
        let too_meta = meta >= limits.meta_sentences && meta_share > limits.meta_share;
        let faults = [
            (meta_on_meta >= limits.loop_remarks).then_some(Fault::Loop),
            too_meta.then_some(Fault::MetaCommentary),
            collapsed.then_some(Fault::Repetition),
        ];
        Self {
            faults: faults.into_iter().flatten().collect(),
            meta_on_meta,
            meta_share,
            repeated_share,
            circular_reasoning: circles(text, &settings.fillers),
        }
    }

    pub fn is_degenerate(&self) -> bool {
        !self.faults.is_empty()
    }
}

/// The repeated share, and whether the text has collapsed.
fn repetition(reading: &Reading, limits: &Thresholds) -> (f64, bool) {
    let words = reading.tokens.iter().filter(|token| token.mark().is_none());
    let words = words.map(|token| token.word).collect_vec();
    let length = limits.phrase_words;
    let mut last_seen = FxHashMap::with_capacity_and_hasher(words.len(), FxBuildHasher);
    let (mut repeated, mut counted_to, mut run, mut is_stuck) = (0, 0, 0, false);
    for (at, phrase) in words.windows(length).enumerate() {
        let Some(earlier) = last_seen.insert(FxBuildHasher.hash_one(phrase), at) else {
            run = 0;
            continue;
        };
        repeated += at + length - counted_to.max(at);
        counted_to = at + length;
        run += 1;
        // A sound text that ends in a loop can stay below the share.
        let period = (at - earlier).max(length);
        is_stuck |= run + length > period.saturating_mul(limits.phrase_repeats - 1);
    }
    let share = repeated as f64 / words.len().max(1) as f64;
    let collapsed = is_stuck || share > limits.repeated_share;
    (share, collapsed && words.len() >= limits.min_words)
}

/// Counts "X because X", and "X because Y" that is followed by "Y because X".
fn circles(text: &Marked, fillers: &BTreeSet<String>) -> usize {
    let reading = text.reading;
    let gist = |side: Span| -> BTreeSet<String> {
        let words = side.map(|at| reading.quote(&(at..at + 1)).to_lowercase());
        words.filter(|word| !fillers.contains(word)).collect()
    };
    let links = text.said(&[Phrase::Because]).map(|(_, link)| link);
    let arguments = links.dedup_by(|a, b| a.start == b.start).map(|link| {
        let ends = |at| reading.mark(at).is_some() || text.has(at..at + 1, Phrase::Because);
        let both = reading.around(link, ends);
        let reason = gist(link.end..both.end);
        // "X, because Y"
        let comma = link
            .start
            .checked_sub(1)
            .filter(|&at| reading.mark(at) == Some(','));
        let claim = comma.map_or(both.start..link.start, |at| {
            reading.around(&(at..at + 1), ends).start..at
        });
        (gist(claim), reason)
    });
    let arguments = arguments.filter(|(claim, reason)| !claim.is_empty() && !reason.is_empty());
    let arguments = arguments.collect_vec();
    // One side often has a pronoun where the other has the noun.
    let same = |a: &BTreeSet<_>, b: &BTreeSet<_>| {
        (a.is_subset(b) || b.is_subset(a)) && a.len().abs_diff(b.len()) <= 2
    };
    let closes_circle = |&(at, (claim, reason)): &(usize, &(_, _))| {
        let earlier = &arguments[at.saturating_sub(CIRCLE_REACH)..at];
        (same(claim, reason) && reason.is_subset(claim))
            || (earlier.iter()).any(|(first, why)| same(first, reason) && same(why, claim))
    };
    arguments.iter().enumerate().filter(closes_circle).count()
}
