//! Ways of setting something aside without a word of rejection beside it.

use super::predicate::LINKING;
use super::reading::HORIZON;
use super::{Attitude, Cue, Cues, Reading, Sentence, Span};
use crate::score::Stance;

impl Reading<'_> {
    /// Signs that a clause only talks about its subject, given the verb that follows the subject.
    pub(super) fn misgiving(&self, span: &Span, verb: usize, end: usize) -> Option<Attitude> {
        let cue = self.concession(span, verb, end);
        let cue = cue.map(|cue| Attitude::new(Stance::Considered, self.cue_at(cue)));
        cue.or_else(|| self.disavowal(verb, end))
    }

    /// A negative or past word in the clause of a span, though no cue reaches the span itself and
    /// nothing there says that it is put to use.
    pub fn unease(&self, span: &Span) -> Option<Span> {
        let breaks =
            |at| self.ends_clause(at) || matches!(self.mark(at), Some(':' | '(' | ')' | '—'));
        let clause = self.around(span, breaks);
        let uneasy = Cues::of(&[Cue::Sours, Cue::Rejected, Cue::Retired, Cue::Weighed]);
        let is_denied = |at| {
            self.is(at, Cue::Denies)
                && (at..span.start).all(|at| self.mark(at).is_none() && !self.is(at, Cues::JOINING))
        };
        let before =
            (clause.start..span.start).find(|&at| self.is(at, Cue::Sours) || is_denied(at));
        let cue = before.or_else(|| (span.end..clause.end).find(|&at| self.is(at, uneasy)))?;
        let verb = (span.end..clause.end).find(|&at| self.is(at, Cues::VERBAL));
        let from = if cue < span.start {
            cue + 1
        } else {
            clause.start
        };
        let is_used = self.holds(from..span.start, Cues::of(&[Cue::Commits, Cue::Uses]))
            || verb.is_some_and(|verb| self.is_at_work(verb, clause.end) && !self.is(verb, uneasy));
        (!is_used).then(|| self.cue_at(cue))
    }

    /// Whether a verb group says that its subject is at work: "holds", "is used", "will run".
    fn is_at_work(&self, verb: usize, end: usize) -> bool {
        let main = (verb..end)
            .find(|&at| !self.is(at, LINKING))
            .unwrap_or(verb);
        !self.is(verb, Cue::Praises) && (self.is(main, Cue::Verb) || self.is(verb, Cue::Commits))
    }

    /// "Although A is popular, ...", "A is popular, but ..." and "A is free, but it cannot ...".
    fn concession(&self, span: &Span, verb: usize, end: usize) -> Option<usize> {
        if self.is_at_work(verb, end) {
            return None;
        }
        let opener = self.clause(span).start.checked_sub(1);
        let opener = opener.filter(|&at| at >= self.surroundings(span).start);
        if let Some(opener) = opener.filter(|&at| self.is(at, Cue::Concedes)) {
            return Some(opener);
        }
        let is_last = end == self.sentence(verb).tokens.end;
        let contrast = (verb..end + usize::from(is_last)).find(|&at| self.is(at, Cue::Contrasts));
        if self.is(verb, Cue::Praises) {
            let opener = opener.filter(|&at| {
                self.is(at, Cue::Contrasts) && self.mark(self.clause(span).end) == Some(',')
            });
            return contrast.or(opener);
        }
        let contrast = contrast
            .filter(|&at| !self.is(at, Cue::Concedes) && !self.holds(at..end, Cue::Narrows))?;
        let next_name = self.names_in(contrast..end).next();
        let mut objection = contrast
            ..next_name
                .map_or(end, |(name, _)| name.start)
                .min(contrast + 7);
        objection.find(|&at| self.is(at, Cues::of(&[Cue::Denies, Cue::Rejected])))
    }

    /// A statement of what its subject does not do, or of what we do not do with it, is no
    /// commitment to it, unless it goes on to say what the subject is for.
    pub(super) fn disavowal(&self, verb: usize, end: usize) -> Option<Attitude> {
        let clause = verb..self.clause(&(verb..verb + 1)).end;
        let is_negation = |&at: &usize| self.is(at, Cues::of(&[Cue::Denies, Cue::Rejects]));
        let negation = clause.clone().find(is_negation);
        let negation = negation.filter(|&negation| {
            let is_own =
                self.is(negation, Cue::Denies) && (verb..negation).all(|at| self.is(at, LINKING));
            let is_ours = !self.is_at_work(verb, end)
                && (verb..negation)
                    .all(|at| self.mark(at).is_none() && !self.is(at, Cues::JOINING))
                && self.holds(negation.saturating_sub(3).max(verb)..negation, Cue::Pronoun);
            (is_own || is_ours) && !self.holds(negation..end, Cue::Narrows)
        });
        let disowned =
            || (verb..end).find(|&at| self.is(at, Cue::Disowns) && !self.is_at_work(verb, end));
        let cue = negation.or_else(disowned)?;
        Some(Attitude::new(Stance::Considered, self.cue_at(cue)).doubted(true))
    }

    /// "We ruled it out", in this sentence or the next, with nothing else named in between.
    pub(super) fn dismissal(&self, span: &Span) -> Option<Attitude> {
        let number = self.sentence_number(span.start);
        let own = &self.sentences[number];
        let continues =
            |next: &&Sentence| next.opening == own.opening || next.parent == Some(number);
        let next = self.sentences.get(number + 1).filter(continues);
        let end = next.unwrap_or(own).tokens.end.min(span.end + HORIZON);
        let starts_verdict = |at| {
            at == own.tokens.end
                && self.is(at, Cue::Rejected)
                && !self.is(at, Cue::Denies)
                && self.bare_status(at, end).is_some()
        };
        let cue = (span.end..end).find(|&at| self.is(at, Cue::Dismisses) || starts_verdict(at))?;
        let is_listed = |name: &Span| {
            self.is(name.start - 1, Cues::JOINING)
                || matches!(self.mark(name.start - 1), Some(',' | '/' | '('))
        };
        let mut others = self.names_in(span.end..cue);
        let is_last_named = others.all(|(name, _)| is_listed(name) && name.end <= own.tokens.end);
        let is_chosen = self.holds(self.clause(span).start..span.start, Cue::Commits);
        (is_last_named && !is_chosen).then(|| Attitude::new(Stance::Rejected, self.cue_at(cue)))
    }
}
