//! What headings, lead-ins and labels say about the sentences under them.

use super::reading::HORIZON;
use super::{Attitude, Block, Cue, Cues, Reading, Sentence, Span};
use crate::scorer::Stance;

const TITLES: [(Cue, Stance); 5] = [
    (Cue::ExcludingTitle, Stance::Rejected),
    (Cue::OptionsTitle, Stance::Considered),
    (Cue::HistoryTitle, Stance::History),
    (Cue::OpenTitle, Stance::Open),
    (Cue::DecisionTitle, Stance::Committed),
];

impl Reading<'_> {
    /// The frame of each sentence.
    pub(super) fn find_frames(&self) -> Vec<Option<Attitude>> {
        let mut own = vec![None; self.sentences.len()];
        self.frame_options(&mut own);
        self.frame_tables(&mut own);
        // What each sentence hands down to those under it.
        let mut handed: Vec<Option<Attitude>> = Vec::with_capacity(own.len());
        let mut story = None;
        for (sentence, frame) in self.sentences.iter().zip(&mut own) {
            let from = |other: Option<usize>| handed[other?].clone();
            let column = from(sentence.column).filter(|column| !column.is_committed());
            let title = self.title_frame(sentence);
            // "Decision: rejected" and "Option 2 (chosen)" go by the status and not by the title.
            // The column of a row's first cell says less about its other cells: "Risk | Remedy".
            let is_from_other_column = |parent: usize| {
                sentence.block == Block::Cell
                    && from(self.sentences[parent].column) == from(Some(parent))
            };
            let inherited = from(sentence.parent);
            let is_foreign = sentence.parent.is_some_and(is_from_other_column);
            let is_decision = from(sentence.column).is_some_and(|column| column.is_committed());
            let inherited = inherited.filter(|_| !(is_foreign && is_decision));
            // A label's first sentence may be all that it is about.
            let has_moved_on = sentence.parent == Some(sentence.opening);
            let inherited = inherited.map(|frame| {
                let is_open = frame.stance == Stance::Open;
                frame.doubted(is_foreign || (has_moved_on && !is_open))
            });
            *frame = frame.take().or(title).or(column).or(inherited);
            story = self.continued_story(sentence, story.take());
            *frame = frame.take().or(story.clone());
            handed.push(self.lead_in_frame(sentence).or(frame.clone()));
        }
        own
    }

    /// A sentence that begins with the old system is about it, and so is a next one with "it".
    fn continued_story(&self, sentence: &Sentence, story: Option<Attitude>) -> Option<Attitude> {
        let start = sentence.tokens.start;
        if !self.is(start, Cue::RefersBack) || self.sentences[sentence.opening] == *sentence {
            return self.old_subject(sentence);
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

    fn old_subject(&self, sentence: &Sentence) -> Option<Attitude> {
        let Span { start, end } = sentence.tokens;
        if !self.is(start, Cue::Determiner) || !self.is(start + 1, Cue::Old) {
            return None;
        }
        let turns = Cues::of(&[
            Cue::Commits,
            Cue::Leaves,
            Cue::Contrasts,
            Cue::Ends,
            Cue::Pronoun,
            Cue::Towards,
        ]);
        let rest = self.cue_at(start + 1).end..end;
        let has_break = |at| matches!(self.mark(at), Some(';' | ':' | '—'));
        let moves_on = rest
            .into_iter()
            .any(|at| self.is(at, turns) || self.is(at, Cue::Retired) || has_break(at));
        (!moves_on).then(|| Attitude::new(Stance::History, self.cue_at(start + 1)).doubted(true))
    }

    fn title_frame(&self, sentence: &Sentence) -> Option<Attitude> {
        let title = self.title(sentence);
        // "Why not A?" and a bare "No." are soon followed by the choice.
        let is_dialogue =
            self.mark(sentence.tokens.end - 1) == Some('?') || self.is(title.start, Cue::No);
        let is_title = sentence.colon.is_some()
            || (title.len() <= 12 && self.heads_items(title.start))
            || matches!(sentence.block, Block::Heading | Block::HeaderCell)
            || (title.len() <= 4
                && !matches!(sentence.block, Block::Code | Block::Cell)
                && !is_dialogue);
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

    /// A heading that no list has, and that negates without naming what: "What we never ship".
    fn negative_heading(&self, sentence: &Sentence) -> Option<Attitude> {
        let title = self.title(sentence);
        let is_heading = sentence.block == Block::Heading
            && sentence
                .colon
                .is_none_or(|colon| colon + 1 == sentence.tokens.end);
        if !is_heading || self.names_in(title.clone()).next().is_some() {
            return None;
        }
        let verbal = Cues::of(&[Cue::Pronoun, Cue::Be, Cue::Auxiliary]);
        // "Keep photos out of the database" is advice, and what stands under it is the plan.
        if title.len() > 5 && !self.holds(title.start..title.start + 4, verbal) {
            return None;
        }
        let is_negative = |at| {
            let is_predicate = at > title.start
                && (self.is(at - 1, verbal) || self.cue_at(at).end + 1 >= title.end);
            self.is(at, Cue::Rejected) || (self.is(at, Cues::NEGATING) && is_predicate)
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
                || self.is_gerund(last - 1)
                || self.is(
                    last - 1,
                    Cues::of(&[Cue::Purpose, Cue::Means, Cue::Examples, Cue::Preposition]),
                )
        };
        let before = self
            .negation_before(&colon)
            .or_else(|| self.distance_before(&colon));
        let before = before.filter(|cue| cue.stance != Stance::Rejected || has_no_object(cue));
        let frame = before.or_else(|| self.status_after(&subject));
        let frame = frame.or_else(|| self.negation_before(&(ahead?..ahead? + 1)));
        let frame = frame.or_else(|| self.closing_rejection(&colon));
        frame.filter(|frame| !frame.is_committed())
    }

    /// "Ways that we refuse to consider:" ends on a rejection that has nothing else to be about.
    fn closing_rejection(&self, colon: &Span) -> Option<Attitude> {
        let clause = self.around(colon, |at| self.ends_clause(at) || self.mark(at).is_some());
        let rejects = Cues::of(&[Cue::Rejects, Cue::Rejected, Cue::Dismisses]);
        let cue = (clause.start..colon.start).rfind(|&at| self.is(at, rejects))?;
        let rest = self.cue_at(cue).end.min(colon.start)..colon.start;
        let points_ahead = self.holds(cue..colon.start, Cue::Ahead)
            || (rest.len() <= 2 && self.is(rest.start, Cue::Towards));
        let has_other_object = self.holds(rest.clone(), Cues::of(&[Cue::Uses, Cue::Commits]))
            || self.names_in(rest).next().is_some();
        // In "We avoid it with these:", what follows is the means.
        let is_means = self.is(self.cue_at(cue).end + 1, Cue::Means);
        (points_ahead && !is_means && !has_other_object)
            .then(|| Attitude::new(Stance::Rejected, self.cue_at(cue)).doubted(true))
    }
}
