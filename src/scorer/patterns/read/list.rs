//! Where the items of a list in a sentence begin and end.

use super::{Case, Cues, Kind, Reading, Span};

/// The most tokens in one item.
pub(super) const ITEM_LENGTH: usize = 6;

impl Reading<'_> {
    /// The tokens from `start` up to the next joint or break.
    pub(super) fn item_from(&self, start: usize) -> Span {
        let limit = self
            .sentence(start - 1)
            .tokens
            .end
            .min(start + 3 * ITEM_LENGTH);
        let stops = |&at: &usize| {
            !matches!(self.mark(at), None | Some('/' | '+' | '<' | '>'))
                || self.is(at, Cues::JOINING)
                || (at > start && self.is(at, Cues::ENDING))
        };
        start..(start..limit).find(stops).unwrap_or(limit.max(start))
    }

    /// Whether short items lead from this one to an "and" or "or".
    pub(super) fn list_closes_after(&self, item: &Span) -> bool {
        let mut item = item.clone();
        for _ in 0..ITEM_LENGTH {
            if item.len() > ITEM_LENGTH || self.holds(item.clone(), Cues::VERBAL) {
                break;
            }
            let joint = self.after_brackets(item.end);
            let has_comma = self.mark(joint) == Some(',');
            if self.is(joint + usize::from(has_comma), Cues::JOINING) {
                return true;
            } else if !has_comma {
                break;
            }
            item = self.item_from(joint + 1);
        }
        false
    }

    /// The token after a bracket that opens at `at`; else `at`.
    pub(super) fn after_brackets(&self, at: usize) -> usize {
        if self.mark(at) != Some('(') {
            return at;
        }
        let mut rest = at..self.surroundings(&(at..at + 1)).end;
        let closer = rest.find(|&at| self.mark(at) == Some(')'));
        closer.map_or(at, |closer| closer + 1)
    }

    pub(super) fn is_gerund(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| {
            token.kind == Kind::Word(Case::Lower) && self.text[token.bytes.clone()].ends_with("ing")
        })
    }
}
