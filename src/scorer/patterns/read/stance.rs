//! Puts the cues before a mention, those after it and its place in the document together.

use super::{Cue, Cues, Reading, Span};
use crate::scorer::Stance;

/// How the text stands to some of its words, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attitude {
    pub stance: Stance,
    pub cue: Option<Span>,
    /// The grammar leaves open whether the cue reaches this far, as with the second name in
    /// "no A, B". A reader settles that by what the name is.
    pub doubtful: bool,
}

impl Attitude {
    pub const COMMITTED: Self = Self {
        stance: Stance::Committed,
        cue: None,
        doubtful: false,
    };

    pub fn new(stance: Stance, cue: Span) -> Self {
        Self {
            stance,
            cue: Some(cue),
            doubtful: false,
        }
    }

    pub fn doubted(mut self, doubtful: bool) -> Self {
        self.doubtful |= doubtful;
        self
    }

    pub fn is_committed(&self) -> bool {
        self.stance == Stance::Committed
    }
}

impl Reading<'_> {
    /// The attitude to the words of a span. Cues inside the span are part of what it says.
    pub fn attitude(&self, span: &Span) -> Attitude {
        if self.tokens[span.start].struck {
            return Attitude::new(Stance::Rejected, span.clone());
        }
        let last = self.sentence(span.start).tokens.end - 1;
        if self.mark(last) == Some('?') && self.statement(span).end + 1 >= last {
            return self.answered(span, last);
        }
        let distance = self.distance_before(span);
        let frame = self.frame(span);
        let spoken = match (self.negation_before(span), self.status_after(span)) {
            // "Requests without a token are refused" asks for the token.
            (Some(before), Some(after))
                if self.is_negative(&after)
                    && self.is_absence(&before)
                    && !self.is_example(span) =>
            {
                Some(Attitude {
                    stance: Stance::Committed,
                    ..after
                })
            }
            (Some(before), Some(after)) if before.doubtful => Some(after),
            (before, after) => before.or(after),
        };
        // What the old system lacked, or what may be dropped, is not rejected by the author.
        let aside = frame
            .clone()
            .filter(|frame| frame.stance != Stance::Rejected);
        // "A cost us two days last year": the time may come last.
        let dated = || {
            let time = self.unanswered(span, Cue::Past.into())?;
            Some(Attitude::new(Stance::History, time).doubted(true))
        };
        match spoken {
            Some(spoken) if spoken.is_committed() => {
                // "We weighed A and B, which we adopt."
                let is_ours = |cue: &Span| self.is(cue.start, Cue::Pronoun);
                let is_settled = spoken.cue.as_ref().is_some_and(is_ours);
                distance.filter(|_| !is_settled).unwrap_or(spoken)
            }
            Some(spoken) if self.is_kept_for_other_use(span, &spoken) => Attitude {
                stance: Stance::Committed,
                ..spoken
            },
            Some(spoken) => distance.or(aside).unwrap_or(spoken),
            None => distance
                .or(frame)
                .or_else(dated)
                .or_else(|| self.story(span))
                .unwrap_or(Attitude::COMMITTED),
        }
    }

    /// "A is not used for queues, only for caching."
    fn is_kept_for_other_use(&self, span: &Span, negation: &Attitude) -> bool {
        let end = self.surroundings(span).end;
        let after = negation
            .cue
            .as_ref()
            .map_or(span.end, |cue| cue.end.max(span.end));
        let narrows = |&at: &usize| self.is(at, Cue::Narrows) && self.is(at + 1, Cue::Purpose);
        let narrowing = (after..end)
            .find(narrows)
            .filter(|_| self.is(after, Cue::Purpose));
        narrowing.is_some_and(|at| {
            self.names_in(span.end..end).next().is_none()
                && self.holds(span.start.saturating_sub(4)..at, Cue::Denies)
        })
    }

    fn is_example(&self, span: &Span) -> bool {
        self.holds(span.start.saturating_sub(3)..span.start, Cue::Examples)
    }

    fn is_negative(&self, status: &Attitude) -> bool {
        let denies = |cue: &Span| self.is(cue.start, Cue::Denies);
        status.stance == Stance::Rejected || status.cue.as_ref().is_some_and(denies)
    }

    fn is_absence(&self, negation: &Attitude) -> bool {
        let absence = Cues::of(&[Cue::Lacks, Cue::Excepts]);
        (negation.cue.as_ref()).is_some_and(|cue| self.is(cue.start, absence))
    }

    /// A question is open, unless the next word answers it.
    fn answered(&self, span: &Span, question_mark: usize) -> Attitude {
        let start = self.sentence(span.start).tokens.start;
        // "Why not A?" goes on to say why not.
        if self.is(start, Cue::ExcludingTitle) {
            return Attitude::new(Stance::Rejected, start..span.start.max(start + 1));
        }
        let answer = question_mark + 1;
        let same_block = answer < self.tokens.len()
            && self.sentence(answer).opening == self.sentence(span.start).opening;
        if same_block && self.is(answer, Cue::Yes) {
            Attitude::new(Stance::Committed, self.cue_at(answer))
        } else if same_block && self.is(answer, Cues::of(&[Cue::No, Cue::Rejected])) {
            Attitude::new(Stance::Rejected, self.cue_at(answer))
        } else {
            Attitude::new(Stance::Open, question_mark..answer)
        }
    }

    /// What the headings say, unless the clause commits in so many words.
    fn frame(&self, span: &Span) -> Option<Attitude> {
        let sentence = self.sentence(span.start);
        let frame = self.frames[self.sentence_number(span.start)].clone()?;
        let breaks = |at| matches!(self.mark(at), Some(':' | '—' | '(' | '→'));
        let clause = self.around(span, |at| self.ends_clause(at) || breaks(at));
        if frame.is_committed() || self.holds(clause.start..span.start, Cue::Commits) {
            return None;
        }
        // An entry under "Excluded" names the thing first; its explanation may name the choice.
        let own_label = frame
            .cue
            .as_ref()
            .is_some_and(|cue| cue.start >= sentence.tokens.start);
        let head = match sentence.colon.filter(|_| own_label) {
            Some(colon) => colon + 1,
            None => self.sentences[sentence.opening].tokens.start,
        };
        let explains = clause.start > head || self.holds(clause, Cues::VERBAL);
        let doubtful = frame.stance == Stance::Rejected && explains;
        Some(frame.doubted(doubtful))
    }
}
