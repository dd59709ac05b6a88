//! Signs that a text puts a thing to use, and does not only talk about it.

use super::{Block, Cue, Cues, Reading, Span};

/// The most tokens between a thing and the word that puts it to use.
const REACH: usize = 7;

const EMPLOYING: Cues = Cues::of(&[
    Cue::Uses,
    Cue::Commits,
    Cue::Verb,
    Cue::Be,
    Cue::Auxiliary,
    Cue::Means,
    Cue::Towards,
    Cue::Purpose,
    Cue::Preposition,
    Cue::Examples,
    Cue::Or,
    Cue::Excepts,
    Cue::Ends,
]);

impl Reading<'_> {
    /// Whether the words around a span give it a job, offer it as a choice, or are only a value.
    pub fn is_put_to_use(&self, span: &Span) -> bool {
        let clause = self.clause(span);
        // A rule's wording may itself hold the verb.
        let before = clause.start.max(span.start.saturating_sub(REACH))..span.end;
        self.holds(before, EMPLOYING) || self.works(span, &clause) || self.is_entry(span, &clause)
    }

    /// "A holds the sessions"; "A is also allowed"; "A for caching".
    fn works(&self, span: &Span, clause: &Span) -> bool {
        let job = Cues::of(&[Cue::Uses, Cue::Chosen, Cue::Purpose, Cue::Narrows]);
        let verb = (span.end..clause.end).find(|&at| self.is(at, Cues::VERBAL));
        self.holds(span.end..clause.end.min(span.end + 3), job)
            || verb.is_some_and(|verb| {
                self.is_at_work(verb, clause.end) || self.holds(verb..clause.end, job)
            })
    }

    /// An item, cell, line of code or label's value that is no sentence.
    fn is_entry(&self, span: &Span, clause: &Span) -> bool {
        let sentence = self.sentence(span.start);
        let is_prose = sentence.block == Block::Paragraph && sentence.colon.is_none();
        let is_listed = matches!(
            self.mark(span.start.wrapping_sub(1)),
            Some('(' | ',' | '/' | '+')
        ) || self.is(span.start.wrapping_sub(1), Cue::And);
        let is_bracketed =
            (clause.start..span.start).rfind(|&at| matches!(self.mark(at), Some('(' | ')')));
        let is_bracketed = is_bracketed.is_some_and(|at| self.mark(at) == Some('('));
        // Under "Reason", an entry names what went wrong.
        let is_reason = self
            .labels(span.start)
            .any(|label| self.holds(label, Cue::Sours));
        is_listed
            || is_bracketed
            || (!is_prose && !is_reason && !self.holds(span.end..clause.end, Cues::VERBAL))
    }
}
