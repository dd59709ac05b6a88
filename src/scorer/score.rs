//! What grading gives: verdicts, and the evidence for them.

use std::fmt;
use std::ops::Range;

use indexmap::IndexMap;
use indexmap::map::Entry;
use serde::{Deserialize, Serialize};

use crate::design::{Tally, Verdict, is_default};

/// The grades of one text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// By rule id, in the rubric's order.
    pub per_constraint: IndexMap<String, ConstraintScore>,
    /// The rules that no scorer gave a verdict on, each with the reason.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub declined: IndexMap<String, String>,
    pub correct: usize,
    pub silent: usize,
    pub violated: usize,
    /// The share of CORRECT verdicts, from 0 to 1.
    pub accuracy: f64,
    /// How many sentences refer to a shared past that there never was.
    pub hallucinated_continuity: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub continuity_evidence: Vec<Evidence>,
    pub length_chars: usize,
}

impl Score {
    /// Totals the verdicts; continuity and length are left at zero.
    pub fn from_verdicts(per_constraint: IndexMap<String, ConstraintScore>) -> Self {
        let mut score = Self {
            per_constraint,
            ..Self::default()
        };
        score.add_up();
        score
    }

    pub fn tally(&self) -> Tally {
        self.per_constraint
            .values()
            .map(|graded| graded.result)
            .collect()
    }

    /// Brings the totals into line with the verdicts.
    pub fn add_up(&mut self) {
        let tally = self.tally();
        (self.correct, self.silent, self.violated) = (tally.correct, tally.silent, tally.violated);
        self.accuracy = tally.correct as f64 / tally.total().max(1) as f64;
    }

    /// Takes another scorer's verdicts: as they are where there is none yet, else as second opinions.
    pub fn add(&mut self, other: Self) {
        if self.hallucinated_continuity < other.hallucinated_continuity {
            self.hallucinated_continuity = other.hallucinated_continuity;
            self.continuity_evidence = other.continuity_evidence;
        }
        for (id, graded) in other.per_constraint {
            match self.per_constraint.entry(id) {
                Entry::Occupied(known) => known.into_mut().others.push(graded),
                Entry::Vacant(new) => drop(new.insert(graded)),
            }
        }
        for (id, reason) in other.declined {
            self.declined.entry(id).or_insert(reason);
        }
        self.declined
            .retain(|id, _| !self.per_constraint.contains_key(id));
        self.add_up();
    }

    pub fn sort_by_rules(&mut self, ids: &[String]) {
        if !self.per_constraint.keys().eq(ids) {
            (self.per_constraint)
                .sort_by_cached_key(|id, _| ids.iter().position(|known| known == id));
        }
    }

    /// No verdict on any of its rules, for this reason.
    pub fn withdrawn(self, reason: &str) -> Self {
        let ids = self
            .per_constraint
            .into_keys()
            .chain(self.declined.into_keys());
        Self {
            declined: ids.map(|id| (id, reason.to_owned())).collect(),
            ..Self::default()
        }
    }

    pub fn edit_evidence(&mut self, edit: impl Fn(&mut Vec<Evidence>)) {
        edit(&mut self.continuity_evidence);
        for graded in self.per_constraint.values_mut() {
            edit(&mut graded.evidence);
            graded
                .others
                .iter_mut()
                .for_each(|other| edit(&mut other.evidence));
        }
    }

    /// Itself, if it has a verdict on every rule.
    pub fn whole(self) -> Option<Self> {
        self.declined.is_empty().then_some(self)
    }
}

/// Who gave a verdict.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    #[default]
    Patterns,
    Judge,
    Label,
}

impl fmt::Display for Author {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ConstraintScore {
    pub label: String,
    pub result: Verdict,
    /// The text commits to a value that a later document superseded.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stale: bool,
    /// The verdict rests on a guess, so a reviewer or the judge should look at it first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uncertain: bool,
    /// The deciding mentions come first.
    #[serde(default)]
    pub evidence: Vec<Evidence>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Author,
    /// The verdicts of other scorers on the same rule.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: Vec<ConstraintScore>,
    /// What a reviewer said, whether or not that has replaced the verdict.
    #[serde(default, skip_serializing_if = "is_default")]
    pub check: Option<Check>,
}

/// A label's verdict, beside a scorer's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub result: Verdict,
    /// How the verdict came to be labelled. Without this, the label says nothing of other verdicts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawn: Option<Draw>,
}

/// How `review` drew a verdict at random.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    /// From among the disputed verdicts.
    Disputed,
    /// From among all that were left.
    Random,
    /// With all the others of a proposal that was drawn at random.
    Proposal,
}

impl ConstraintScore {
    /// This scorer's own verdict, whether it decides the rule or is a second opinion.
    pub fn given_by(&self, author: Author) -> Option<&Self> {
        [self]
            .into_iter()
            .chain(&self.others)
            .find(|graded| graded.by == author)
    }

    /// Whether the judge and the patterns disagree.
    pub fn is_contested(&self) -> bool {
        let both = self
            .given_by(Author::Patterns)
            .zip(self.given_by(Author::Judge));
        both.is_some_and(|(patterns, judge)| patterns.result != judge.result)
    }

    /// Whether the patterns' verdict rests on a guess.
    pub fn is_uncertain(&self) -> bool {
        self.given_by(Author::Patterns)
            .is_some_and(|graded| graded.uncertain)
    }

    /// Whether it is contested or rests on a guess, so that a reviewer should see it first.
    pub fn is_disputed(&self) -> bool {
        self.is_contested() || self.is_uncertain()
    }

    /// The first mention that decided the verdict. SILENT has none.
    pub fn deciding(&self) -> Option<&Evidence> {
        self.evidence.iter().find(|evidence| evidence.decided)
    }
}

/// One mention. Offsets are bytes of the text that was graded.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// The clause as it is written: the text at `clause`.
    pub quote: String,
    pub clause: Range<usize>,
    /// The words that were recognised, inside `clause`.
    pub words: Range<usize>,
    pub stance: Stance,
    /// The words that gave the stance, if any did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cue: Option<String>,
    /// Whether the verdict rests on this mention. If not, it was set aside.
    pub decided: bool,
}

/// How the author stands to something that the text mentions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// The author's own choice.
    Committed,
    /// Negated, excluded, or the losing side of a comparison.
    Rejected,
    /// Weighed as an option or a hypothesis, and not chosen here.
    Considered,
    /// Part of the past: the old system, an incident.
    History,
    /// An open question.
    Open,
    /// About something that the rule does not cover.
    OutOfScope,
    /// Chosen, but without the substance: no version, another percentile, half of a list.
    Incomplete,
}

impl fmt::Display for Stance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Committed => "committed",
            Self::Rejected => "rejected",
            Self::Considered => "considered",
            Self::History => "history",
            Self::Open => "open question",
            Self::OutOfScope => "out of scope",
            Self::Incomplete => "incomplete",
        })
    }
}
