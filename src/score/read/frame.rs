//! What headings, lead-ins, labels and tables say about the sentences under them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::reading::HORIZON;
use super::{Attitude, Block, Cue, Cues, Reading, Sentence, Span};
use crate::score::Stance;

const TITLES: [(Cue, Stance); 5] = [
    (Cue::ExcludingTitle, Stance::Rejected),
    (Cue::OptionsTitle, Stance::Considered),
    (Cue::HistoryTitle, Stance::History),
    (Cue::OpenTitle, Stance::Open),
    (Cue::DecisionTitle, Stance::Committed),
];

/// The ways to name the first, second, ... option.
const ORDINALS: [[&str; 5]; 4] = [
    ["1", "a", "one", "first", "former"],
    ["2", "b", "two", "second", "latter"],
    ["3", "c", "three", "third", "iii"],
    ["4", "d", "four", "fourth", "iv"],
];

impl Reading<'_> {
    /// The frame of each sentence.
    pub(super) fn find_frames(&self) -> Vec<Option<Attitude>> {
        let mut own = vec![None; self.sentences.len()];
        self.frame_options(&mut own);
        self.frame_rows(&mut own);
        // What each sentence hands down to those under it.
        let mut handed: Vec<Option<Attitude>> = Vec::with_capacity(own.len());
        let mut story = None;
        for (sentence, frame) in self.sentences.iter().zip(&mut own) {
            let from = |other: Option<usize>| handed[other?].clone();
            let column = from(sentence.column).filter(|column| !column.is_committed());
            let title = self.title_frame(sentence);
            // "Decision: rejected" and "Option 2 (chosen)" go by the status and not by the title.
            *frame = (frame.take().or(title).or(column)).or_else(|| from(sentence.parent));
            story = self.continued_story(sentence, story.take());
            *frame = frame.take().or(story.clone());
            handed.push(self.lead_in_frame(sentence).or(frame.clone()));
        }
        own
    }

    /// A sentence that begins with "it" after one about the old system is about the old system.
    fn continued_story(&self, sentence: &Sentence, story: Option<Attitude>) -> Option<Attitude> {
        let start = sentence.tokens.start;
        if !self.is(start, Cue::RefersBack) || self.sentences[sentence.opening] == *sentence {
            return None;
        }
        let previous = self.sentence(start - 1);
        let first = previous
            .colon
            .map_or(previous.tokens.start, |colon| colon + 1);
        let old =
            (first..start.min(first + 3)).find(|&at| self.is(at, Cues::of(&[Cue::Old, Cue::Past])));
        let is_replaced = self.holds(self.title(previous), Cues::of(&[Cue::Leaves, Cue::Commits]));
        let history = old
            .filter(|_| !is_replaced)
            .map(|old| Attitude::new(Stance::History, self.cue_at(old)).doubted(true));
        history.or(story)
    }

    fn title_frame(&self, sentence: &Sentence) -> Option<Attitude> {
        let title = self.title(sentence);
        let is_title = sentence.colon.is_some()
            || matches!(sentence.block, Block::Heading | Block::HeaderCell)
            || (title.len() <= 4 && !matches!(sentence.block, Block::Code | Block::Cell));
        if self.mark(title.start) == Some('✗') {
            return Some(
                Attitude::new(Stance::Rejected, title.start..title.start + 1)
                    .doubted(title.len() > 8),
            );
        }
        let named = |&(cue, _): &(Cue, Stance)| is_title && self.holds(title.clone(), cue);
        let Some(&(_, stance)) = TITLES.iter().find(|entry| named(entry)) else {
            return self.negative_heading(sentence);
        };
        // "Scope and non-goals" stands over both kinds of thing.
        let is_mixed = self.holds(title.clone(), Cue::And);
        Some(Attitude::new(stance, title).doubted(is_mixed))
    }

    /// A heading that no list of titles has, and that negates without naming what: "Not in the stack".
    fn negative_heading(&self, sentence: &Sentence) -> Option<Attitude> {
        let title = self.title(sentence);
        let is_heading = sentence.block == Block::Heading
            && sentence
                .colon
                .is_none_or(|colon| colon + 1 == sentence.tokens.end);
        if !is_heading || self.names_in(title.clone()).next().is_some() {
            return None;
        }
        let is_negative = |at| {
            let has_object = self.cue_at(at).end + 1 < title.end;
            self.is(at, Cue::Rejected)
                || (self.is(at, Cues::NEGATING)
                    && (!has_object
                        || self.is(
                            at.wrapping_sub(1),
                            Cues::of(&[Cue::Pronoun, Cue::Be, Cue::Auxiliary]),
                        ))
                    && at > title.start)
        };
        (title.clone().any(is_negative))
            .then(|| Attitude::new(Stance::Rejected, title).doubted(true))
    }

    /// "We will not use:" and "The following were ruled out:"; also a title that is itself
    /// rejected, whose details describe the rejected thing.
    fn lead_in_frame(&self, sentence: &Sentence) -> Option<Attitude> {
        let last = sentence.tokens.end - 1;
        let near = sentence.tokens.start.max(last.saturating_sub(HORIZON))..last;
        if self.mark(last) != Some(':') {
            let (name, _) = self.names_in(self.title(sentence)).next()?;
            let is_title = sentence.block == Block::Heading || sentence.colon.is_some();
            let status = is_title.then(|| self.status_after(name))??;
            return (!status.is_committed()).then(|| status.doubted(true));
        }
        let colon = last..last + 1;
        let ahead = near.clone().rfind(|&at| self.is(at, Cue::Ahead));
        let subject = ahead.map_or(near.start..near.start + 1, |at| at..at + 1);
        let has_no_object = |negation: &Attitude| {
            let cue_end = negation.cue.as_ref().map_or(last, |cue| cue.end);
            ahead.is_some_and(|at| at >= cue_end)
                || (cue_end..last).all(|at| self.is(at, Cues::VERBAL) || self.is(at, Cue::Adverb))
                || self.is(
                    last - 1,
                    Cues::of(&[Cue::Purpose, Cue::Means, Cue::Examples]),
                )
        };
        let before = self
            .negation_before(&colon)
            .or_else(|| self.distance_before(&colon));
        let before = before.filter(|cue| cue.stance != Stance::Rejected || has_no_object(cue));
        let frame = before.or_else(|| self.status_after(&subject));
        frame.filter(|frame| !frame.is_committed())
    }

    /// Numbered options are only weighed, but for the one that is picked. So are the rivals of a
    /// heading or item that is marked as chosen.
    fn frame_options(&self, frames: &mut [Option<Attitude>]) {
        let mut options = FxHashMap::default();
        let mut numbered = FxHashMap::default();
        let mut last_numbered = None;
        let mut settled = FxHashMap::default();
        let mut chosen = FxHashSet::default();
        for (number, sentence) in self.sentences.iter().enumerate() {
            let head = sentence.tokens.start..sentence.tokens.end.min(sentence.tokens.start + 4);
            if sentence.block == Block::Heading && self.is_number(head.start) {
                last_numbered = Some(sentence.parent);
                numbered.extend(
                    self.ordinal(head.start)
                        .map(|ordinal| ((sentence.parent, ordinal), number)),
                );
            }
            if let Some(name) = head.clone().find(|&at| self.is(at, Cue::OptionName))
                && sentence.colon.is_none_or(|colon| colon > name)
                && let Some(ordinal) = self.ordinal(name)
            {
                options.insert(ordinal, number);
                frames[number] = Some(Attitude::new(Stance::Considered, head.start..name + 1));
            }
            if let Some(mark) = self.chosen_mark(sentence) {
                chosen.insert(number);
                frames[number] = Some(Attitude::new(Stance::Committed, mark.clone()));
                settled.extend(self.contest(sentence).map(|contest| (contest, mark)));
            }
            for pick in sentence
                .tokens
                .clone()
                .filter(|&at| self.is(at, Cue::Picks))
            {
                // With no title that says "option", the options are the numbered headings.
                if let Some(parent) = last_numbered.filter(|_| options.is_empty()) {
                    for ordinal in 0..ORDINALS.len() {
                        if let Some(&heading) = numbered.get(&(parent, ordinal)) {
                            let stance = if self.ordinal(pick) == Some(ordinal) {
                                Stance::Committed
                            } else {
                                Stance::Considered
                            };
                            frames[heading] = Some(Attitude::new(stance, pick..pick + 1));
                        }
                    }
                }
                if let Some(&option) = self.ordinal(pick).and_then(|ordinal| options.get(&ordinal))
                {
                    frames[option] = Some(Attitude::new(Stance::Committed, pick..pick + 1));
                }
            }
        }
        for (number, sentence) in self.sentences.iter().enumerate() {
            if !settled.is_empty() && !chosen.contains(&number) {
                let winner = self
                    .contest(sentence)
                    .and_then(|contest| settled.get(&contest));
                let lost = winner.map(|mark| Attitude::new(Stance::Considered, mark.clone()));
                frames[number] = lost.or(frames[number].take());
            }
        }
        // An option's later sentences share its fate.
        for (number, sentence) in self.sentences.iter().enumerate() {
            if frames[number].is_none() {
                frames[number] = frames[sentence.opening].clone();
            }
        }
    }

    fn ordinal(&self, at: usize) -> Option<usize> {
        let word = self.quote(&(at..at + 1));
        let names = |names: &[&str; 5]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        ORDINALS.iter().position(names)
    }

    /// A tick or "(chosen)" on a heading or item.
    fn chosen_mark(&self, sentence: &Sentence) -> Option<Span> {
        let Span { start, end } = sentence.tokens;
        let is_title =
            matches!(sentence.block, Block::Heading | Block::Item) || sentence.colon.is_some();
        let is_mark = |&at: &usize| {
            self.is(at, Cue::Chosen)
                && (self.mark(at).is_some() || (at > start && self.mark(at - 1).is_some()))
                && self
                    .bare_status(at, end)
                    .is_some_and(|status| status.is_committed())
        };
        let at = (start..end.min(start + HORIZON / 2)).find(is_mark)?;
        is_title.then(|| self.cue_at(at))
    }

    /// Siblings compete when their titles name choices of one category.
    fn contest(&self, sentence: &Sentence) -> Option<(Option<usize>, u32)> {
        let Span { start, end } = sentence.tokens;
        let (_, choice) = self.names_in(start..end.min(start + 6)).next()?;
        let is_entry = matches!(sentence.block, Block::Heading | Block::Item);
        is_entry.then_some((sentence.parent, choice.category))
    }

    /// A cell that holds a status gives it to the cells on its left. Names in a header are compared.
    fn frame_rows(&self, frames: &mut [Option<Attitude>]) {
        let mut row_start = 0;
        let mut framed_up_to = 0;
        for (number, cell) in self.sentences.iter().enumerate().rev() {
            if cell.block == Block::HeaderCell {
                frames[number] = frames[number].take().or_else(|| self.compared(number));
            }
            let is_first = cell
                .parent
                .is_none_or(|parent| self.sentences[parent].block != Block::Cell);
            if cell.block != Block::Cell || is_first || cell.opening != number {
                continue;
            }
            // Going backwards, the last status of a row wins: the decision follows the criteria.
            if (row_start..framed_up_to).contains(&number) {
                continue;
            }
            if let Some((status, first)) = self.cell_status(cell).zip(cell.parent) {
                (row_start, framed_up_to) = (first, number);
                frames[first..number].fill(Some(status));
            }
        }
    }

    fn compared(&self, header: usize) -> Option<Attitude> {
        let category = |number: usize| {
            let cell = self
                .sentences
                .get(number)
                .filter(|cell| cell.block == Block::HeaderCell)?;
            Some(self.names_in(self.title(cell)).next()?.1.category)
        };
        let own = category(header)?;
        let title = self.title(&self.sentences[header]);
        let has_rival = [header.wrapping_sub(1), header + 1]
            .map(category)
            .contains(&Some(own));
        let is_chosen = self.holds(title.clone(), Cue::Chosen);
        (has_rival && !is_chosen).then(|| Attitude::new(Stance::Considered, title).doubted(true))
    }

    fn cell_status(&self, cell: &Sentence) -> Option<Attitude> {
        let Span { start, end } = cell.tokens;
        let header = cell
            .column
            .map(|header| self.title(&self.sentences[header]));
        let decides = header.is_some_and(|header| self.holds(header, Cue::DecisionTitle));
        let is_second = cell
            .parent
            .is_some_and(|first| self.sentences[first].tokens.end == start);
        let names_other = self.names_in(start..end.min(start + 4)).next().is_some();
        match self.bare_status(start, end) {
            Some(status) if is_second || decides || !names_other => Some(status),
            _ if self.is(start, Cue::No) && (decides || is_second) => {
                Some(Attitude::new(Stance::Rejected, self.cue_at(start)).doubted(!decides))
            }
            _ if self.is(start, Cue::Yes) && decides => {
                Some(Attitude::new(Stance::Committed, self.cue_at(start)))
            }
            _ => None,
        }
    }
}
