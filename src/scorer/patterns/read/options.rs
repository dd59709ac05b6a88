//! Options that a text lays out side by side, and the one that it takes.

use rustc_hash::FxHashMap;

use super::reading::HORIZON;
use super::{Attitude, Block, Cue, Reading, Sentence, Span};
use crate::scorer::Stance;

/// The ways to name the first, second, ... option.
const ORDINALS: [[&str; 4]; 4] = [
    ["1", "a", "one", "first"],
    ["2", "b", "two", "second"],
    ["3", "c", "three", "third"],
    ["4", "d", "four", "fourth"],
];

type Frames = [Option<Attitude>];

impl Reading<'_> {
    pub(super) fn frame_options(&self, frames: &mut Frames) {
        self.frame_numbered(frames);
        self.frame_marked(frames);
        self.frame_survivor(frames);
        // An option's later sentences share its fate.
        for (number, sentence) in self.sentences.iter().enumerate() {
            if frames[number].is_none() {
                frames[number] = frames[sentence.opening].clone();
            }
        }
    }

    /// "Option B" is only weighed until it is picked. "2." is an option only once one is picked.
    fn frame_numbered(&self, frames: &mut Frames) {
        let mut options = [None; ORDINALS.len()];
        let mut numbered = [None; ORDINALS.len()];
        for (number, sentence) in self.sentences.iter().enumerate() {
            let start = sentence.tokens.start;
            let mut head = self.title(sentence).take(4);
            let name = head.find(|&at| self.is(at, Cue::OptionName));
            if let Some((name, ordinal)) = name.and_then(|at| Some((at, self.ordinal(at)?))) {
                options[ordinal] = Some(number);
                frames[number] = Some(Attitude::new(Stance::Considered, start..name + 1));
            } else if sentence.block == Block::Heading
                && self.mark(start + 1).is_some()
                && let Some(ordinal) = self.ordinal(start)
            {
                numbered[ordinal..].fill(None);
                numbered[ordinal] = Some(number);
            }
            let mut picks = sentence
                .tokens
                .clone()
                .filter(|&at| self.is(at, Cue::Picks));
            let Some((pick, picked)) = picks.find_map(|at| Some((at, self.ordinal(at)?))) else {
                continue;
            };
            let field = if options[picked].is_some() {
                options
            } else {
                numbered
            };
            for (ordinal, option) in field.into_iter().enumerate() {
                let stance = if ordinal == picked {
                    Stance::Committed
                } else {
                    Stance::Considered
                };
                if let Some(option) = option.filter(|&option| option != number) {
                    frames[option] = Some(Attitude::new(stance, pick..pick + 1));
                }
            }
        }
    }

    /// The one option that is left when all the others are rejected is the choice.
    fn frame_survivor(&self, frames: &mut Frames) {
        let is_option = |&number: &usize| self.holds(self.head(number), Cue::OptionName);
        let options: Vec<_> = (0..self.sentences.len()).filter(is_option).collect();
        let parent = |number: usize| self.sentences[number].parent;
        for field in options.chunk_by(|&left, &right| parent(left) == parent(right)) {
            let stance = |number: usize| frames[number].as_ref().map(|frame| frame.stance);
            let mut left = field
                .iter()
                .filter(|&&at| stance(at) != Some(Stance::Rejected));
            if let (Some(&survivor), None) = (left.next(), left.next())
                && field.len() > 1
                && let Some(frame) = &mut frames[survivor]
            {
                frame.stance = Stance::Committed;
            }
        }
    }

    /// The first words of a sentence, where a title names its option.
    fn head(&self, number: usize) -> Span {
        let Span { start, end } = self.sentences[number].tokens;
        start..end.min(start + 4)
    }

    fn ordinal(&self, at: usize) -> Option<usize> {
        let word = self.quote(&(at..at + 1));
        let is_among = |names: &[&str; 4]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        ORDINALS.iter().position(is_among)
    }

    /// A title takes the verdict that is given on it or under it. The rivals of a chosen one lose.
    fn frame_marked(&self, frames: &mut Frames) {
        let mut winners = FxHashMap::default();
        for (number, sentence) in self.sentences.iter().enumerate() {
            let marked = self.chosen_mark(sentence).map(|mark| (number, mark));
            let Some((title, status)) = self.verdict_on_title(sentence).or(marked) else {
                continue;
            };
            if status.is_committed() {
                let contest = self.contest(&self.sentences[title]);
                winners.extend(contest.zip(status.cue.clone()));
            }
            frames[title] = Some(status);
        }
        if winners.is_empty() {
            return;
        }
        for (sentence, frame) in self.sentences.iter().zip(frames) {
            let winner = self
                .contest(sentence)
                .and_then(|contest| winners.get(&contest));
            if let Some(mark) = winner.filter(|_| frame.is_none()) {
                *frame = Some(Attitude::new(Stance::Considered, mark.clone()));
            }
        }
    }

    /// A tick or "(chosen)" on a heading or item.
    fn chosen_mark(&self, sentence: &Sentence) -> Option<Attitude> {
        let Span { start, end } = sentence.tokens;
        if !matches!(sentence.block, Block::Heading | Block::Item) && sentence.colon.is_none() {
            return None;
        }
        let is_set_off =
            |at| self.mark(at).is_some() || (at > start && self.mark(at - 1).is_some());
        let places = (start..end).take(HORIZON / 2);
        let mut places = places.filter(|&at| self.is(at, Cue::Chosen) && is_set_off(at));
        places.find_map(|at| self.bare_status(at, end))
    }

    /// "Rejected." or "Verdict: chosen" under a title that names a choice.
    fn verdict_on_title(&self, sentence: &Sentence) -> Option<(usize, Attitude)> {
        let title = self.title(sentence);
        let is_verdict = self.holds(title.clone(), Cue::DecisionTitle);
        let start = sentence
            .colon
            .filter(|_| is_verdict)
            .map_or(title.start, |colon| colon + 1);
        if !self.is(start, Cue::Chosen) && !self.is(start, Cue::Rejected) {
            return None;
        }
        let status = self.bare_status(start, sentence.tokens.end)?;
        let next = self.cue_at(start).end;
        let is_own_topic = self.names_in(start..next + 3).next().is_some()
            || (self.mark(next) == Some(':') && next + 1 == sentence.tokens.end)
            || self.mark(start).is_some()
            || self.heads_items(start)
            || !matches!(sentence.block, Block::Paragraph | Block::Item);
        let parents = std::iter::successors(sentence.parent, |&at| self.sentences[at].parent);
        let is_option = |&number: &usize| {
            let head = self.head(number);
            let has_name = self.names_in(head.clone()).next().is_some();
            self.holds(head, Cue::OptionName)
                || (has_name && (is_verdict || self.mark(next) != Some(':')))
        };
        let title = parents.take(2).find(is_option).filter(|_| !is_own_topic)?;
        Some((title, status))
    }

    /// Siblings compete when their titles name choices of one category.
    fn contest(&self, sentence: &Sentence) -> Option<(Option<usize>, u32)> {
        let Span { start, end } = sentence.tokens;
        let (_, choice) = self.names_in(start..end.min(start + 6)).next()?;
        let is_entry = matches!(sentence.block, Block::Heading | Block::Item);
        is_entry.then_some((sentence.parent, choice.category))
    }
}
