//! Cues that stand before a mention, and how far each reaches.

use super::list::ITEM_LENGTH;
use super::{Attitude, Cue, Cues, Reading, Span};
use crate::scorer::Stance;

/// The most tokens in an item that only commas tie to the list.
const BARE_ITEM_LENGTH: usize = 3;

/// How much of what follows a cue it is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// A noun phrase or a list of them: "avoid A and B | by using C".
    Object,
    /// The rest of a clause whose verb has begun: "is not kept in A | and goes to B".
    Predicate,
    /// A clause from its subject on: "no service talks to A".
    Clause,
}

/// The state of a walk from a cue towards a mention.
struct Walk {
    cue: usize,
    extent: Extent,
    /// Something other than verbs and adverbs has been passed.
    has_object: bool,
    has_verb: bool,
    /// A list has had its "and" or "or", so a further comma leaves it.
    list_closed: bool,
    doubtful: bool,
}

impl Reading<'_> {
    /// The negation that reaches a span. Two that cancel out give a commitment.
    pub fn negation_before(&self, span: &Span) -> Option<Attitude> {
        let (inner, doubtful) = self.nearest_reaching(span, Cues::NEGATING)?;
        let words = self.cue_at(inner);
        let outer = self.nearest_reaching(&words, Cues::NEGATING);
        let outer = outer.map(|(outer, _)| outer).filter(|&outer| {
            let negates_verb = self.is(outer, Cue::Denies) && inner - outer <= 4;
            // "Meets the no-cloud rule without adding A" has two separate negations.
            let is_separate = self.is_gerund(words.end)
                && self.extent(outer) == Extent::Predicate
                && !self.is(outer - 1, Cues::HELPING);
            (self.is(inner, Cues::of(&[Cue::Lacks, Cue::Excepts])) && !is_separate)
                || (self.is(inner, Cue::Rejects) && negates_verb)
        });
        if let Some(outer) = outer {
            return Some(Attitude::new(Stance::Committed, outer..words.end));
        }
        // "All but the probe, over A" takes out the probe, and commits to A for it.
        let is_about_other = span.start > words.end + 2 || self.is(span.end, Cue::Purpose);
        if self.is(inner, Cue::Excepts) && is_about_other {
            return None;
        }
        Some(Attitude::new(Stance::Rejected, words).doubted(doubtful))
    }

    /// A cue before a span that makes it history, an option or a question.
    pub(super) fn distance_before(&self, span: &Span) -> Option<Attitude> {
        let (cue, doubtful) = self.nearest_reaching(span, Cues::DISTANCING)?;
        let stance = if self.is(cue, Cue::Asks) {
            Stance::Open
        } else if self.is(cue, Cue::Weighs) {
            Stance::Considered
        } else {
            Stance::History
        };
        let words = self.cue_at(cue);
        // "We will not replace A" keeps it.
        let is_undone = self.is(cue, Cue::Leaves) && self.is(cue.wrapping_sub(1), Cue::Denies);
        (!is_undone).then(|| Attitude::new(stance, words).doubted(doubtful))
    }

    /// The nearest cue of some kinds that reaches a span, and whether that is in doubt.
    pub(super) fn nearest_reaching(&self, span: &Span, kinds: Cues) -> Option<(usize, bool)> {
        let before = (self.surroundings(span).start..span.start).rev();
        let cues = before.filter(|&at| self.is(at, kinds) && !self.is_passive(at));
        cues.take(3)
            .find_map(|cue| Some((cue, self.reaches(cue, span)?)))
    }

    /// "Is rejected" speaks of what came before, though "rejected" alone has an object.
    fn is_passive(&self, cue: usize) -> bool {
        let start = self.sentence(cue).tokens.start.max(cue.saturating_sub(4));
        let helper = (start..cue).rfind(|&at| !self.is(at, Cues::of(&[Cue::Adverb, Cue::Denies])));
        let after_subject = |at| {
            self.is(at, Cue::Be)
                || (at >= start
                    && self.names_in(at..at + 1).next().is_some()
                    && self.is(self.cue_at(cue).end, Cues::of(&[Cue::Purpose, Cue::Means])))
        };
        self.is(cue, Cues::STATUS)
            && !self.is(cue, Cue::Denies)
            && helper.is_some_and(after_subject)
    }

    fn extent(&self, cue: usize) -> Extent {
        let clause = self.around(&(cue..cue + 1), |at| {
            self.ends_clause(at) || self.is(at, Cues::JOINING) || self.mark(at).is_some()
        });
        let follows_verb = self.holds(clause.start..cue, Cues::VERBAL);
        let is_old_subject = self.is(cue, Cue::Old)
            && !follows_verb
            && cue - clause.start <= 2
            && !self.holds(clause.start..cue, Cues::NEGATING);
        // "Had we chosen A, ..."
        let is_inverted =
            self.is(cue, Cue::Weighs) && self.is(cue, Cue::Auxiliary) && cue == clause.start;
        if is_old_subject || is_inverted || self.is(cue, Cues::of(&[Cue::Past, Cue::Asks])) {
            Extent::Clause
        } else if self.is(cue, Cue::Weighs) {
            Extent::Predicate
        } else if !self.is(cue, Cue::Denies) {
            Extent::Object
        } else if follows_verb {
            Extent::Predicate
        } else {
            Extent::Clause
        }
    }

    /// `None` if the cue's reach ends before the span; else whether it is in doubt.
    fn reaches(&self, cue: usize, span: &Span) -> Option<bool> {
        let mut walk = Walk {
            cue,
            extent: self.extent(cue),
            has_object: false,
            has_verb: self.is(cue, Cue::Past) && self.holds(self.cue_at(cue), Cues::HELPING),
            list_closed: false,
            doubtful: false,
        };
        let mut at = self.cue_at(cue).end;
        if at > span.start {
            return None;
        }
        while at < span.start {
            at = match self.mark(at) {
                Some(mark) => self.pass_mark(&mut walk, at, mark, span)?,
                None if self.is(at, Cues::JOINING) => self.pass_joint(&mut walk, at)?,
                None => self.pass_word(&mut walk, at)?,
            };
        }
        Some(walk.doubtful)
    }

    fn pass_word(&self, walk: &mut Walk, at: usize) -> Option<usize> {
        let is_historic = self.is(walk.cue, Cues::of(&[Cue::Old, Cue::Past]));
        let is_whole = walk.extent == Extent::Clause && !self.is(walk.cue, Cue::Denies);
        let ends = self.is(at, Cues::of(&[Cue::Ends, Cue::Contrasts]))
            || (self.is(at, Cue::Relative) && !is_whole)
            // "Nobody gets in | without a token from A."
            || (self.is(walk.cue, Cue::Denies) && self.is(at, Cue::Lacks) && walk.has_verb)
            // "We replace both | with A."
            || (self.is(walk.cue, Cue::Leaves) && self.is(at, Cue::Means) && (self.is(at - 1, Cue::Adverb) || at == walk.cue + 1))
            || (self.is(at, Cue::Pronoun) && walk.has_object && (walk.has_verb || !is_whole))
            || (is_historic
                && self.is(at, Cues::of(&[Cue::Commits, Cue::Retired, Cue::Leaves]))
                && (walk.has_object || self.is(walk.cue, Cue::Old)));
        let ends_object = match walk.extent {
            Extent::Object => {
                let leaves = self.is(walk.cue, Cues::of(&[Cue::Leaves, Cue::Old]));
                // In "instead of signing in with A", the means is part of what is rejected.
                let words = self.cue_at(walk.cue);
                let is_preposition = words.len() > 1 || self.is(walk.cue, Cue::Lacks);
                let is_action = is_preposition && self.is_gerund(words.end);
                (self.is(at, Cues::VERBAL) && !(is_action && self.is(at - 1, Cue::Towards)))
                    || (self.is(at, Cue::Means) && !is_action)
                    || (leaves && self.is(at, Cue::Towards))
            }
            Extent::Predicate => {
                // "Those who cannot host A | get B".
                let is_relative = self.holds(walk.cue.saturating_sub(2)..walk.cue, Cue::Relative);
                self.is(
                    at,
                    if is_relative {
                        Cues::VERBAL
                    } else {
                        Cues::HELPING
                    },
                ) && !self.is(at - 1, Cues::of(&[Cue::Towards, Cue::Adverb]))
            }
            Extent::Clause => {
                is_historic
                    && walk.has_verb
                    && self.is(at, Cue::Be)
                    && !self.is(at, Cue::Remote)
                    && !self.is(at - 1, Cues::JOINING)
                    && !self.is(at - 1, Cues::HELPING)
            }
        };
        if ends || (ends_object && walk.has_object) {
            return None;
        }
        walk.has_verb |= self.is(at, Cues::VERBAL);
        let is_infinitive = self.is(at, Cue::Towards) && self.is(at + 1, Cues::VERBAL);
        walk.has_object |=
            !self.is(at, Cues::VERBAL) && !self.is(at, Cue::Adverb) && !is_infinitive;
        Some(at + 1)
    }

    fn pass_mark(&self, walk: &mut Walk, at: usize, mark: char, span: &Span) -> Option<usize> {
        let closing = |closer| (at + 1..span.start).find(|&at| self.mark(at) == Some(closer));
        let is_first = at == self.cue_at(walk.cue).end;
        let aside_end = closing(if mark == '(' { ')' } else { mark });
        match mark {
            ')' | ';' | '|' | '→' | '.' => None,
            ',' if self.is(at, Cue::Ends) => None,
            // "We will not, for now, use A"; "Last year, A failed".
            ',' if is_first
                && self.is(walk.cue, Cue::Denies)
                && !self.is(walk.cue, Cues::of(&[Cue::Rejected, Cue::No])) =>
            {
                Some(closing(',')? + 1)
            }
            // "Files, formerly in A, | go to B."
            ',' if self.is(walk.cue, Cue::Past)
                && self.is(at + 1, Cues::VERBAL)
                && self.mark(walk.cue.wrapping_sub(1)) == Some(',') =>
            {
                None
            }
            ',' if self.is(walk.cue, Cue::Past) && !walk.has_verb => {
                walk.has_object = false;
                Some(at + 1)
            }
            // What is said of the old system in a relative clause is history too.
            ',' if self.is(walk.cue, Cue::Old)
                && self.is(at + 1, Cue::Relative)
                && !self.holds(at + 2..at + 4, Cue::Commits) =>
            {
                let Some(end) = closing(',') else {
                    (walk.extent, walk.has_object) = (Extent::Clause, false);
                    return Some(at + 2);
                };
                Some(end + 1)
            }
            ',' => self.pass_joint(walk, at),
            '(' | '—' if aside_end.is_some() => aside_end.map(|end| end + 1),
            '(' | ':' | '—' => self.enter_explanation(walk, at, span),
            _ => Some(at + 1),
        }
    }

    /// After a colon, dash or bracket come examples of what was said, or a new statement.
    fn enter_explanation(&self, walk: &mut Walk, at: usize, span: &Span) -> Option<usize> {
        let is_first = at == self.cue_at(walk.cue).end;
        let is_announced = (is_first && !self.is(walk.cue, Cue::No))
            || self.is(at + 1, Cue::Examples)
            || self.holds(walk.cue..at, Cue::Ahead);
        let is_inside = self.mark(at) == Some('(')
            && walk.extent == Extent::Clause
            && !self.is(walk.cue, Cue::Denies);
        if !is_announced && !is_inside {
            let rest = self.around(span, |at| {
                self.ends_clause(at) || self.mark(at) == Some(')')
            });
            if is_first || self.holds(at + 1..rest.end, Cues::VERBAL) {
                return None;
            }
            walk.doubtful = true;
        }
        walk.list_closed = false;
        Some(at + 1)
    }

    /// Passes a comma, "and" or "or" if a list goes on there, and not a new clause.
    fn pass_joint(&self, walk: &mut Walk, at: usize) -> Option<usize> {
        let has_comma = self.mark(at) == Some(',');
        let word = at + usize::from(has_comma);
        let has_word = self.is(word, Cues::JOINING);
        let item = self.item_from(word + usize::from(has_word));
        if self.is(item.start, Cues::of(&[Cue::Examples, Cue::Excepts])) {
            walk.list_closed = false;
            return Some(item.start);
        }
        let first = item.clone().find(|&at| !self.is(at, Cue::Adverb));
        let first = first.unwrap_or(item.start);
        let has_verb = self.holds(item.clone(), Cues::VERBAL);
        let is_historic = self.is(walk.cue, Cues::of(&[Cue::Old, Cue::Past]));
        let goes_on = if self.is(first, Cues::NEGATING) && !is_historic {
            false
        } else if self.is(word, Cue::Or)
            || (!has_word && self.is_gerund(at - 1) && self.is_gerund(first))
        {
            true
        } else if walk.extent == Extent::Clause
            && !walk.has_verb
            && self.is(first, Cues::HELPING)
            && !has_word
            && self.is(walk.cue, Cue::Denies)
        {
            // "No endpoint, not even this one, is served over A."
            true
        } else if !walk.has_object {
            // A list of verbs: "do not use, ship or test A".
            self.is(at - 1, Cue::Verb) && self.is(first, Cue::Verb) && !has_word
        } else if is_historic && walk.extent == Extent::Clause {
            // The old system stays the subject until another one comes.
            !has_verb || !walk.has_verb || self.is(first, Cues::VERBAL)
        } else if has_verb || self.is(first, Cue::Means) || self.is_gerund(first) {
            false
        } else if has_word {
            item.len() <= ITEM_LENGTH
        } else {
            let is_closed_later = self.list_closes_after(&item);
            walk.doubtful |= !is_closed_later;
            !walk.list_closed && (is_closed_later || item.len() <= BARE_ITEM_LENGTH)
        };
        walk.list_closed |= has_word && has_comma;
        if self.is(first, Cues::VERBAL) {
            walk.has_object = false;
        }
        goes_on.then_some(item.start)
    }
}
