//! Cues that stand after a mention: what the text goes on to say about it.

use super::{Attitude, Cue, Cues, Reading, Span};
use crate::scorer::Stance;

/// May stand between a subject and the word that gives its status.
pub(super) const LINKING: Cues = Cues::of(&[Cue::Be, Cue::Auxiliary, Cue::Adverb]);

/// Where a mention stands in its clause.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Position {
    Subject,
    /// After an "and" that follows a verb: a further object, or the subject of a new clause.
    AfterJoint,
    Object,
}

impl Reading<'_> {
    /// The status that the words after a span give it, if any.
    pub(super) fn status_after(&self, span: &Span) -> Option<Attitude> {
        if self.is(span.end, Cue::Shuns) && span.end < self.sentence(span.start).tokens.end {
            return Some(Attitude::new(Stance::Rejected, span.end..span.end + 1).doubted(true));
        }
        let position = self.position(span);
        let status = self.predicate(span, position);
        let is_settled = |status: &Attitude| status.stance != Stance::Considered;
        status
            .clone()
            .filter(is_settled)
            .or_else(|| self.dismissal(span))
            .or(status)
    }

    fn position(&self, span: &Span) -> Position {
        let mut has_joint = false;
        for at in (self.surroundings(span).start..span.start).rev() {
            let opens_aside = self.mark(at) == Some('(')
                && self.holds(span.end..self.after_brackets(at), Cues::HELPING);
            if opens_aside || self.ends_clause(at) || matches!(self.mark(at), Some(':' | '—')) {
                break;
            } else if self.is(at, Cues::VERBAL) && !self.is(at, Cue::Means) {
                return if has_joint {
                    Position::AfterJoint
                } else {
                    Position::Object
                };
            }
            has_joint |= self.is(at, Cue::And) || self.mark(at) == Some(',');
        }
        Position::Subject
    }

    /// Walks over the rest of the subject to the first thing that is said about it.
    fn predicate(&self, span: &Span, position: Position) -> Option<Attitude> {
        let end = self.surroundings(span).end;
        let (mut at, mut has_comma, mut has_joint) = (span.end, false, false);
        let list_end = self.end_of_list(span, end);
        let is_subject = position == Position::Subject;
        while at < end {
            let is_close = at <= list_end + 3 && (at <= list_end + 1 || !(has_comma || has_joint));
            // Only a comma ties the mention to what follows.
            let is_loose = has_comma && !has_joint;
            let is_reached = is_close || position != Position::Object;
            let found = match self.mark(at) {
                Some('(') => {
                    let status = self.bare_status(at + 1, end).filter(|_| is_close);
                    at = self.after_brackets(at).max(at + 1) - 1;
                    status
                }
                // "Others — A and B — are banned."
                Some('—') if is_subject && self.is(at + 1, Cues::HELPING) => {
                    has_joint = true;
                    None
                }
                Some(',') if self.is(at + 1, Cue::Means) => return None,
                Some(':' | '—' | '→' | '=') if position != Position::Object => {
                    let status = self.value_status(at + 1, end);
                    return status.map(|status| status.doubted(is_loose));
                }
                // "allow_a: false"
                Some(':' | '=') if at == list_end && self.is(at + 1, Cue::No) => {
                    return self.value_status(at + 1, end);
                }
                Some(',') if self.is(at + 1, Cue::Relative) => None,
                // "Doing A, as the old system did, ..."
                Some(',')
                    if is_close
                        && is_subject
                        && self.is(at + 1, Cue::Ends)
                        && self.is(at + 1, Cue::Retired) =>
                {
                    self.status_at(at + 1)
                }
                // "Rows hold A values, and others are refused" is two clauses, whatever the verb.
                Some(',')
                    if !has_comma
                        && self.is(at + 1, Cue::And)
                        && (at > list_end || self.ends_clause(at))
                        && self.names_in(at..at + 3).next().is_none() =>
                {
                    return None;
                }
                Some(',') if is_subject && !self.is(at, Cue::Ends) => {
                    has_comma = true;
                    None
                }
                Some(',' | ';' | '|' | ':' | '—') => return None,
                None if self.is(at, Cue::Relative) => {
                    let status = self.verb_status(at + 1, end).filter(|_| is_close);
                    if status.is_some() || !is_subject {
                        return status;
                    }
                    // The main verb may follow the relative clause.
                    match (at..end)
                        .find(|&at| self.mark(at) == Some(',') && self.is(at + 1, Cues::VERBAL))
                    {
                        Some(comma) => at = comma,
                        None => return self.later_status(at, end),
                    }
                    None
                }
                None if self.is(at, Cues::ENDING) || self.is(at, Cue::Pronoun) => return None,
                None if self.is(at, Cue::And) && self.is(at + 1, Cues::VERBAL) => return None,
                // In "rows kept in A were lost", an object ends the subject.
                None if (self.is(at, Cues::VERBAL) && position != Position::Object)
                    || (at == list_end && self.is(at, Cues::HELPING)) =>
                {
                    return Some(self.said_by_verb(span, at, end)?.doubted(is_loose));
                }
                None if self.is(at, Cues::NEGATING) && !self.is(at, Cues::STATUS) => {
                    let is_verb_next = self.is(at, Cue::Denies) && is_subject && !has_comma;
                    return is_verb_next.then(|| self.disavowal(at, end))?;
                }
                // In "A, persistence disabled", the status has a subject of its own.
                _ if is_loose && !self.follows_name_or_mark(at) => None,
                _ if is_reached && !self.is(at - 1, Cues::JOINING) => self.bare_status(at, end),
                _ => None,
            };
            if let Some(status) = found {
                return Some(status.doubted(is_loose));
            }
            has_joint |= self.is(at, Cues::JOINING);
            at += 1;
        }
        None
    }

    fn follows_name_or_mark(&self, at: usize) -> bool {
        self.mark(at - 1).is_some()
            || self.is(at - 1, Cue::Adverb)
            || self.names_in(at - 1..at).next().is_some()
    }

    /// What the verb at `verb`, or a later one, says about its subject.
    fn said_by_verb(&self, span: &Span, verb: usize, end: usize) -> Option<Attitude> {
        let later = || self.later_status(verb, end);
        match self.verb_status(verb, end) {
            // "Was evaluated and chosen."
            Some(status) if status.stance == Stance::Considered => later().or(Some(status)),
            Some(status) => Some(status),
            None => later().or_else(|| self.misgiving(span, verb, end)),
        }
    }

    /// The end of the names that are joined to a span: "A, B and C".
    fn end_of_list(&self, span: &Span, end: usize) -> usize {
        let mut list_end = span.end;
        for (name, _) in self.names_in(span.end..end) {
            let is_joint = |at| self.is(at, Cues::JOINING) || self.mark(at) == Some('/');
            if name.start != list_end + 1 || !is_joint(list_end) {
                break;
            }
            list_end = name.end;
        }
        list_end
    }

    fn status_at(&self, at: usize) -> Option<Attitude> {
        let stance = if self.is(at, Cue::Rejected) {
            Stance::Rejected
        } else if self.is(at, Cue::Retired) {
            Stance::History
        } else if self.is(at, Cue::Undecided) {
            Stance::Open
        } else if self.is(at, Cue::Weighed) {
            Stance::Considered
        } else if self.is(at, Cue::Chosen) {
            Stance::Committed
        } else {
            return None;
        };
        Some(Attitude::new(stance, self.cue_at(at)))
    }

    /// A status with no verb, as in "A (rejected)". With an object it would be something else.
    pub(super) fn bare_status(&self, from: usize, end: usize) -> Option<Attitude> {
        let at = (from..end).find(|&at| !self.is(at, Cue::Adverb) || self.is(at, Cues::STATUS))?;
        let status = self.status_at(at)?;
        let next = self.cue_at(at).end;
        let follows = Cues::of(&[
            Cue::Ends,
            Cue::Contrasts,
            Cue::Means,
            Cue::Purpose,
            Cue::Adverb,
            Cue::And,
        ]);
        let stands_alone = next >= end
            || self.mark(next).is_some()
            || self.mark(at).is_some()
            || self.is(next, follows)
            || next - at > 1;
        let heads_list =
            self.mark(next) == Some(':') && self.names_in(next..next + 2).next().is_some();
        (stands_alone && !heads_list).then_some(status)
    }

    /// The status in the value of `label: value`: "none", "SaaS only, rejected".
    fn value_status(&self, start: usize, end: usize) -> Option<Attitude> {
        if self.is(start, Cue::No) && start < end {
            return Some(Attitude::new(Stance::Rejected, self.cue_at(start)));
        }
        let next_name = self.names_in(start..end).next();
        let end = next_name.map_or(end, |(name, _)| name.start);
        let begins_part = |&at: &usize| {
            at == start || self.mark(at - 1).is_some() || self.is(at - 1, Cues::ENDING)
        };
        let mut parts = (start..end).filter(begins_part);
        let sentence_end = self.sentence(start - 1).tokens.end;
        parts.find_map(|at| {
            self.bare_status(at, sentence_end).filter(|s| {
                s.cue
                    .as_ref()
                    .is_some_and(|cue| cue.end < end || end == sentence_end)
            })
        })
    }

    /// The status in a verb group: "is explicitly excluded", "will not be dropped".
    fn verb_status(&self, start: usize, end: usize) -> Option<Attitude> {
        let mut negation = None;
        for at in start..end {
            let is_active = at == start && self.is(at, Cue::Rejects) && !self.is(at, Cue::Be);
            match (self.status_at(at).filter(|_| !is_active), negation) {
                // "Was" and "would" say less than a status that follows them.
                (Some(status), None)
                    if self.is(at, Cues::HELPING) && self.cue_at(at).len() == 1 =>
                {
                    let stronger = self
                        .verb_status(at + 1, end.min(start + 8))
                        .filter(|next| next.stance == Stance::Rejected);
                    return stronger.or(Some(status));
                }
                (Some(status), None) => return Some(status),
                (Some(status), Some(not)) => {
                    let stance = match status.stance {
                        Stance::Committed | Stance::Considered => Stance::Rejected,
                        _ => Stance::Committed,
                    };
                    return Some(Attitude::new(stance, not..self.cue_at(at).end));
                }
                (None, _) if self.is(at, Cue::Denies) => negation = Some(at),
                (None, _) if self.is(at, LINKING) => {}
                (None, _) => break,
            }
        }
        None
    }

    /// A second predicate of the same subject: "A is fast but was ruled out".
    fn later_status(&self, verb: usize, end: usize) -> Option<Attitude> {
        let next_name = self.names_in(verb..end).next();
        let limit = next_name.map_or(end, |(name, _)| name.start);
        let joins = |&at: &usize| {
            self.is(at, Cues::of(&[Cue::And, Cue::Contrasts, Cue::Ends]))
                || (self.mark(at) == Some(',') && self.is(at + 1, Cue::Be))
        };
        (verb..limit).filter(joins).find_map(|joint| {
            let start = joint + 1 + usize::from(self.is(joint + 1, Cue::Pronoun));
            match self.is(start, Cues::HELPING) {
                true => self.verb_status(start, end),
                false => self.bare_status(start, end),
            }
        })
    }
}
