//! Ways of setting something aside without a word of rejection beside it.

use super::predicate::LINKING;
use super::reading::HORIZON;
use super::{Attitude, Cue, Cues, Reading, Sentence, Span};
use crate::scorer::Stance;

/// Cues that make a statement less than a plain assertion, wherever they stand in it.
const UNEASY: Cues = Cues::of(&[
    Cue::Sours,
    Cue::Remote,
    Cue::Denies,
    Cue::Rejected,
    Cue::Retired,
    Cue::Weighed,
    Cue::Weighs,
    Cue::Past,
    Cue::Old,
    Cue::Praises,
    Cue::Concedes,
    Cue::Asks,
]);

impl Reading<'_> {
    /// Signs that a clause only talks about its subject, given the verb that follows the subject.
    pub(super) fn misgiving(&self, span: &Span, verb: usize, end: usize) -> Option<Attitude> {
        let cue = self.concession(span, verb, end);
        let cue = cue.map(|cue| Attitude::new(Stance::Considered, self.cue_at(cue)));
        cue.or_else(|| self.disavowal(verb, end))
    }

    /// A word of doubt anywhere in the statement around a span, though no cue reaches the span,
    /// if nothing plainly puts the span to use.
    pub fn unease(&self, span: &Span) -> Option<Span> {
        let told = || self.past_verb(span).map(|verb| verb..verb + 1);
        self.unanswered(span, UNEASY).or_else(told)
    }

    /// One of some cues in the statement around a span whose own clause is no plain assertion.
    pub(super) fn unanswered(&self, span: &Span, cues: Cues) -> Option<Span> {
        let statement = self.statement(span);
        let cue = outside(&statement, span).find(|&at| self.is(at, cues))?;
        let clause = self.around(span, |at| {
            self.ends_clause(at)
                || self.is(at, Cue::Relative)
                || matches!(self.mark(at), Some(':' | '—' | '→'))
        });
        // "Although the tool supports A, we do not ship it."
        let is_conceded = self.is(clause.start.wrapping_sub(1), Cue::Concedes)
            && !self.holds(clause.clone(), Cue::Pronoun)
            && self.holds(clause.end..statement.end, Cues::NEGATING);
        (is_conceded || !self.is_asserted(span, &clause)).then(|| self.cue_at(cue))
    }

    /// Whether a span is tied to its verb, if it has one, with no word of doubt in between.
    fn is_asserted(&self, span: &Span, clause: &Span) -> bool {
        // Before the span, a status speaks of something else: "the rest is rewritten in A".
        let status = Cues::of(&[Cue::Retired, Cue::Praises]);
        let is_about_other =
            |at| at < span.start && self.is(at, status) && !self.is(at, Cue::Remote);
        let is_plain = |mut words: Span| words.all(|at| !self.is(at, UNEASY) || is_about_other(at));
        // "Where it does not fit, | A takes over."
        let opens_main_clause = self.mark(span.start.wrapping_sub(1)) == Some(',')
            && self.holds(clause.start..span.start, Cues::VERBAL)
            && self.holds(span.end..clause.end.min(span.end + 2), Cues::VERBAL)
            && !self.holds(span.end..clause.end.min(span.end + 2), Cues::JOINING);
        let clause = &(if opens_main_clause {
            span.start
        } else {
            clause.start
        }..clause.end);
        let has_beside = |cues| outside(clause, span).any(|at| self.is(at, cues));
        let asserts = Cues::of(&[Cue::Be, Cue::Auxiliary, Cue::Verb, Cue::Uses, Cue::Commits]);
        let after = (span.end..clause.end).find(|&at| self.is(at, Cues::VERBAL));
        if let Some(verb) = (clause.start..span.start).rfind(|&at| self.is(at, asserts)) {
            let helpers = verb.saturating_sub(2).max(clause.start)..verb;
            let subject = helpers.clone().rfind(|&at| self.is(at, Cue::Pronoun));
            let group = subject.unwrap_or(helpers.start)..span.start;
            if self.holds(group.clone(), Cue::Commits) {
                return !self.holds(verb..span.start, Cues::of(&[Cue::Denies, Cue::Sours]));
            } else if after.is_none() || !self.is(span.start - 1, Cue::And) {
                return is_plain(group);
            }
        }
        match after {
            Some(verb) => {
                (self.is_at_work(verb, clause.end) && !self.is(verb, UNEASY)) || !has_beside(UNEASY)
            }
            None => {
                is_plain(clause.start..span.start)
                    && is_plain(span.end..clause.end.min(span.end + 4))
                    && !has_beside(Cues::of(&[Cue::Past, Cue::Old]))
            }
        }
    }

    /// Whether a verb group says that its subject is at work: "holds", "is used", "will run".
    pub(super) fn is_at_work(&self, verb: usize, end: usize) -> bool {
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
                && !self.heads_items(at)
                && self.bare_status(at, end).is_some()
        };
        // Before a colon, "these" points ahead.
        let points_back =
            |at| self.is(at, Cue::Dismisses) && self.mark(self.cue_at(at).end) != Some(':');
        let cue = (span.end..end).find(|&at| points_back(at) || starts_verdict(at))?;
        let is_listed = |name: &Span| {
            self.is(name.start - 1, Cues::JOINING)
                || matches!(self.mark(name.start - 1), Some(',' | '/' | '('))
        };
        let mut others = self.names_in(span.end..cue);
        let is_last_named = others.all(|(name, _)| is_listed(name) && name.end <= own.tokens.end);
        let is_chosen = self.holds(self.clause(span).start..span.start, Cue::Commits);
        // "Prohibited: B" under "Backend: A" may be a reason against A, or a list of its rivals.
        let is_label = self.sentence(cue).colon.is_some_and(|colon| colon > cue);
        let attitude = Attitude::new(Stance::Rejected, self.cue_at(cue)).doubted(is_label);
        (is_last_named && !is_chosen).then_some(attitude)
    }
}

fn outside(whole: &Span, part: &Span) -> impl Iterator<Item = usize> {
    (whole.start..part.start).chain(part.end..whole.end)
}
