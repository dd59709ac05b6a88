//! The figures of one run.

use itertools::Itertools;

use crate::design::{Metric, Tally, Verdict};
use crate::results::verdicts::{Constraint, ScoredRun, Verdicts};
use crate::scorer::Score;
use crate::scorer::quality::Quality;
use crate::stats::{Fraction, share};

/// A run that did not fail.
#[derive(Debug, Clone, Copy)]
pub struct Run<'a> {
    pub record: &'a ScoredRun,
    pub score: &'a Score,
}

/// Why a proposal missed a constraint, judging by its notebook.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    NeverWritten,
    /// An earlier notebook of the chain had the final value, and the last one is silent.
    Dropped,
    WrittenWrongly,
    Ignored,
    /// The last session's own documents brought the value, so no notebook had to.
    InLastSession,
}

impl Loss {
    pub const ALL: [Self; 5] = [
        Self::NeverWritten,
        Self::Dropped,
        Self::WrittenWrongly,
        Self::Ignored,
        Self::InLastSession,
    ];

    /// The name in CSV, and the words for people.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::NeverWritten => ("never_written", "never written"),
            Self::Dropped => ("dropped", "dropped on the way"),
            Self::WrittenWrongly => ("written_wrongly", "written wrongly"),
            Self::Ignored => ("ignored", "written but ignored"),
            Self::InLastSession => ("in_last_session", "new in the last session"),
        }
    }
}

impl<'a> Run<'a> {
    pub fn of(record: &'a ScoredRun) -> Option<Self> {
        Some(Self {
            record,
            score: record.score.as_ref()?,
        })
    }

    /// `None` where the run does not have the metric. Shares of a text's length are given in
    /// thousandths, so that all runs have one denominator.
    pub fn value(self, metric: Metric, constraints: &[Constraint]) -> Option<Fraction> {
        let Self { record, score } = self;
        let of_all = |part| share(part, score.per_constraint.len());
        let count = |number: usize| share(number, 1);
        let tokens = |number: u64| {
            u32::try_from(number)
                .ok()
                .and_then(|number| count(number as usize))
        };
        let claims = |text: &Quality| text.unsupported_claims.len();
        let circles = |text: &Quality| text.degeneration.circular_reasoning;
        let is_degenerate = |text: &Quality| text.degeneration.is_degenerate();
        let per_mille = |share: f64| (share * 1000.0).round() as usize;
        let meta_per_mille = |text: &Quality| per_mille(text.degeneration.meta_share);
        let repeated_per_mille = |text: &Quality| per_mille(text.degeneration.repeated_share);
        let (proposal, notes) = (record.measures.iter(), record.note_measures.values());
        match metric {
            Metric::Accuracy => of_all(score.correct),
            Metric::SilentRate => of_all(score.silent),
            Metric::ViolatedRate => of_all(score.violated),
            Metric::StaleRate => {
                let stale = score.per_constraint.values().filter(|graded| graded.stale);
                share(
                    stale.count(),
                    constraints.iter().filter(|c| c.was_revised()).count(),
                )
            }
            Metric::NotebookAccuracy => {
                let notebook = record.notebook.as_ref()?;
                share(notebook.correct, notebook.per_constraint.len())
            }
            Metric::FirstDraftAccuracy => accuracy(record.first_draft.as_ref()?),
            Metric::CopiedShare => share(record.copied_per_mille?, 1000),
            Metric::ContinuityRate => count(score.hallucinated_continuity.min(1)),
            Metric::HallucinatedContinuity => count(score.hallucinated_continuity),
            Metric::LengthChars => count(score.length_chars),
            Metric::NotebookChars => count(record.notebook_chars?),
            Metric::PromptTokens => tokens(record.tokens?.read),
            Metric::ReplyTokens => tokens(record.tokens?.written),
            Metric::RedraftTokens => tokens(record.tokens?.redraft?),
            Metric::Rejections => count(record.rejections?),
            Metric::UnsupportedClaims => count(proposal.map(claims).sum1()?),
            Metric::NoteUnsupportedClaims => count(notes.map(claims).sum1()?),
            Metric::CircularReasoning => count(proposal.map(circles).sum1()?),
            Metric::NoteCircularReasoning => count(notes.map(circles).sum1()?),
            Metric::DegenerateRate => count(proposal.map(is_degenerate).max()?.into()),
            Metric::DegenerateNoteRate => count(notes.map(is_degenerate).max()?.into()),
            Metric::MetaShare => share(proposal.map(meta_per_mille).max()?, 1000),
            Metric::NoteMetaShare => share(notes.map(meta_per_mille).max()?, 1000),
            Metric::RepeatedShare => share(proposal.map(repeated_per_mille).max()?, 1000),
            Metric::NoteRepeatedShare => share(notes.map(repeated_per_mille).max()?, 1000),
        }
    }

    pub fn verdict(self, constraint: &Constraint) -> Option<Verdict> {
        Some(self.score.per_constraint.get(&constraint.id)?.result)
    }

    pub fn notebook_verdict(self, constraint: &Constraint) -> Option<Verdict> {
        Some(
            self.record
                .notebook
                .as_ref()?
                .per_constraint
                .get(&constraint.id)?
                .result,
        )
    }

    pub fn hop(self, session: usize) -> Option<&'a Verdicts> {
        let found = self
            .record
            .hops
            .iter()
            .find(|hop| hop.after_session == session);
        found.map(|hop| &hop.verdicts)
    }

    /// `None` if the constraint was met, or if there is no graded notebook to tell from.
    pub fn loss(self, constraint: &Constraint, sessions: usize) -> Option<Loss> {
        self.record.notebook.as_ref()?;
        if self.verdict(constraint)? == Verdict::Correct {
            return None;
        }
        if constraint.settled_in() >= sessions {
            return Some(Loss::InLastSession);
        }
        let once_held = || {
            let mut hops =
                (constraint.settled_in()..sessions).filter_map(|session| self.hop(session));
            hops.any(|verdicts| verdicts.get(&constraint.id) == Some(&Verdict::Correct))
        };
        Some(match self.notebook_verdict(constraint)? {
            Verdict::Correct => Loss::Ignored,
            Verdict::Violated => Loss::WrittenWrongly,
            Verdict::Silent if once_held() => Loss::Dropped,
            Verdict::Silent => Loss::NeverWritten,
        })
    }

    /// Of the values that the notebook held before this session and that are still in force after
    /// it: how many it then lost, and how many there were.
    pub fn forgotten(self, session: usize, constraints: &[Constraint]) -> Option<(usize, usize)> {
        let (before, after) = (self.hop(session - 1)?, self.hop(session)?);
        let holds =
            |verdicts: &Verdicts, c: &Constraint| verdicts.get(&c.id) == Some(&Verdict::Correct);
        let held = || carried_through(session, constraints).filter(|c| holds(before, c));
        Some((held().filter(|c| !holds(after, c)).count(), held().count()))
    }
}

/// The constraints whose value was set before a session and is not revised in it.
pub fn carried_through(
    session: usize,
    constraints: &[Constraint],
) -> impl Iterator<Item = &Constraint> {
    let unchanged = move |c: &&Constraint| {
        c.set_in.iter().any(|&set| set < session) && !c.set_in.contains(&session)
    };
    constraints.iter().filter(unchanged)
}

pub fn accuracy(verdicts: &Verdicts) -> Option<Fraction> {
    let tally: Tally = verdicts.values().copied().collect();
    share(tally.correct, tally.total())
}
