//! Talk of a prohibition around a mention. English has too many ways to tie the two together for
//! the cues' grammar to follow, so this asks only whether they are in one thought.

use super::{Cue, Cues, Reading, Span};

const BEFORE: Cues = Cues::of(&[Cue::Forbids, Cue::Rejected, Cue::Rejects]);
const AFTER: Cues = Cues::of(&[Cue::Forbids, Cue::Rejected]);

/// These open a sentence with a setting, which ends at the first comma: "To be safe, ...".
const SETTING: Cues = Cues::of(&[Cue::Towards, Cue::Purpose, Cue::Auxiliary, Cue::Ends]);

impl Reading<'_> {
    /// "The moratorium on brokers (A, B)"; "access to A and B has been revoked".
    pub fn prohibition_around(&self, span: &Span) -> Option<Span> {
        let (near, sentence) = (self.surroundings(span), self.sentence(span.start));
        let label = sentence.colon.filter(|&colon| colon < span.start);
        let first = label.map_or(sentence.tokens.start, |colon| colon + 1);
        let mut opening = first.max(near.start)..span.start;
        let setting_end = opening.find(|&at| self.mark(at) == Some(','));
        let setting_end = setting_end.filter(|_| self.is(first, SETTING));
        let before = (setting_end.unwrap_or(near.start)..span.start).rev();
        let mut before = before.take_while(|&at| !self.turns_to_plan(at));

        // In "Using A when B fails is refused", the subject runs on to the main verb.
        let is_in_subject = |at| {
            self.quote(&(first..first + 1)).ends_with("ing")
                && !self.is(first, SETTING)
                && self.is(at, Cue::Ends)
                && !self.holds(span.end..at, Cues::VERBAL)
                && self.mark(at).is_none()
                && self.mark(at - 1).is_none()
        };
        let mut after = (span.end..near.end)
            .take_while(|&at| !self.starts_new_thought(at) || is_in_subject(at));
        let cue = before.find(|&at| self.is(at, BEFORE));
        let cue = cue.or_else(|| after.find(|&at| self.is(at, AFTER) || self.denies_passively(at)));
        Some(self.cue_at(cue?))
    }

    /// Whether what is said before a token no longer bears on what is said after it.
    fn turns_to_plan(&self, at: usize) -> bool {
        let is_means = self.is(at, Cue::Means) && !self.is(at.wrapping_sub(1), Cue::Preposition);
        let opens_clause = self.mark(at) == Some(',')
            && self.is(at + 1, Cues::of(&[Cue::Pronoun, Cue::Determiner]));
        let is_plan = self.is(at, Cue::Commits) && !self.is(at + 1, BEFORE);
        is_means || opens_clause || is_plan || self.is(at, Cue::Excepts) || self.parts_thoughts(at)
    }

    fn starts_new_thought(&self, at: usize) -> bool {
        let comments = Cues::of(&[Cue::Means, Cue::Pronoun, Cue::Relative]);
        let adds_comment =
            self.mark(at) == Some(',') && (self.is_gerund(at + 1) || self.is(at + 1, comments));
        let rejects_other = self.is(at, Cues::of(&[Cue::Rejects, Cue::Lacks]))
            && !self.is(at, AFTER)
            && !self.is(at - 1, Cue::Be);
        let adds_detail = self.mark(at) == Some(',') && !self.goes_on_with_subject(at);
        adds_comment || adds_detail || rejects_other || self.parts_thoughts(at)
    }

    /// After a comma comes the subject's verb, or more of its list.
    fn goes_on_with_subject(&self, comma: usize) -> bool {
        let end = self.clause(&(comma..comma + 1)).end;
        self.holds(comma + 1..end, Cues::VERBAL) || self.is(comma + 1, AFTER)
    }

    fn parts_thoughts(&self, at: usize) -> bool {
        self.ends_clause(at) || (self.is(at, Cue::And) && self.is(at + 1, Cues::VERBAL))
    }

    /// "Are never contacted"; "is a hard no".
    fn denies_passively(&self, at: usize) -> bool {
        self.is(at, Cue::Denies) && self.holds(at.saturating_sub(3)..at, Cue::Be)
    }
}
