//! scored.json, which holds all that the analysis needs and no more text.

mod checking;
mod plan;
mod standing;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use checking::{Checking, JudgeSummary};
pub use plan::{Constraint, Plan, PlannedCell, PlannedSetting, setting_of};
pub use standing::{Cause, Change, Standing};

use crate::design::{RunId, Verdict};
use crate::results::labels::Label;
use crate::results::{self, Flag, Results, Status};
use crate::scorer::Score;
use crate::scorer::quality::Quality;
use crate::util::files::{self, SizeLimit};

pub const VERDICTS_FILE: &str = "scored.json";

/// A proposal with this much of its notebook in it, in thousandths, is flagged as `pasted`.
pub const PASTED_FROM: usize = 800;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    #[serde(flatten)]
    pub head: Head,
    /// In the order of the results.
    pub scored: Vec<ScoredRun>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub format_version: u32,
    pub origin: Origin,
    pub scorer_version: u32,
    pub standing: Standing,
    pub plan: Plan,
    /// Verdicts of format version 1 do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checking: Option<Checking>,
    /// The labels that have been given for these results. Scoring again applies them again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<Label>,
}

/// Which results the verdicts belong to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The same for as long as a folder is resumed, and different for any other trial.
    pub trial: String,
    /// Changes with every run that is added or redone.
    pub results_hash: String,
}

/// Verdicts by constraint, without their evidence.
pub type Verdicts = IndexMap<String, Verdict>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoredRun {
    #[serde(flatten)]
    pub id: RunId,
    pub status: Status,
    pub flags: BTreeSet<Flag>,
    /// A failed run has none, and neither has one that lacks a verdict on some rule.
    pub score: Option<Score>,
    /// In place of `score` while a verdict is missing: those that there are, and the reasons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partial: Option<Box<Score>>,
    /// The scorer's own verdicts, where a label has replaced them.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub overridden: Verdicts,
    /// The notebook that the last session had, graded on the values in force before that session.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notebook: Option<Score>,
    /// The notebook after each session, graded on the values in force by then.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hops: Vec<Hop>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_draft: Option<Verdicts>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notebook_chars: Option<usize>,
    /// How much of the proposal is copied from the notebook, in thousandths.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copied_per_mille: Option<usize>,
    /// Absent unless the server counted every call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tokens: Option<Tokens>,
    /// The text measures of the proposal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measures: Option<Quality>,
    /// Those of each note that the model wrote, by the session that handed it on.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub note_measures: BTreeMap<usize, Quality>,
    /// How many drafts or notes a guard turned down, in a guarded condition.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rejections: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hop {
    pub after_session: usize,
    pub verdicts: Verdicts,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tokens {
    pub read: u64,
    pub written: u64,
    /// Read and written after the first draft, where there is one.
    pub redraft: Option<u64>,
}

impl ScoredRun {
    /// The verdicts that there are, whether or not any is missing.
    pub fn verdicts(&self) -> Option<&Score> {
        self.score.as_ref().or(self.partial.as_deref())
    }

    /// Files a score under `score` if it is whole, and else under `partial`.
    pub fn set_score(&mut self, score: Score) {
        (self.score, self.partial) = match score.declined.is_empty() {
            true => (Some(score), None),
            false => (None, Some(score.into())),
        };
    }

    /// The run's own flags, and those that scoring adds.
    pub fn flag_names(&self) -> Vec<String> {
        let pasted = self
            .copied_per_mille
            .is_some_and(|copied| copied >= PASTED_FROM);
        let added = [
            ("pasted", pasted),
            ("overridden", !self.overridden.is_empty()),
            ("no_verdict", self.partial.is_some()),
        ];
        let added = added
            .into_iter()
            .filter(|(_, set)| *set)
            .map(|(name, _)| name.to_owned());
        self.flags
            .iter()
            .map(Flag::to_string)
            .chain(added)
            .collect()
    }
}

impl Origin {
    pub fn of(results: &Results) -> Self {
        let results_hash = results.runs_hash();
        let trial = match &results.provenance {
            Some(known) => hex::encode(Sha256::digest(format!(
                "{}{}",
                known.design_hash, known.registered_at
            ))),
            None => results_hash.clone(),
        };
        Self {
            trial,
            results_hash,
        }
    }
}

impl Scored {
    pub fn read(path: &Path) -> Result<Self> {
        let text = files::read_text(path, SizeLimit::DATA)?;
        let parse = || {
            let scored: Self = results::parse_versioned(&text)?;
            results::check_version(Some(scored.head.format_version))?;
            let mut runs = scored.scored.iter();
            runs.try_for_each(ScoredRun::check_totals).map(|()| scored)
        };
        parse().with_context(|| format!("cannot read the verdicts in {}", path.display()))
    }

    /// The head is laid out for reading. Each run has one line, for `grep` and `diff`.
    pub fn write(&self, path: &Path) -> Result<()> {
        files::write_with(path, |file| {
            let head = serde_json::to_string_pretty(&self.head)?;
            write!(
                file,
                "{},\n  \"scored\": [",
                head.trim_end_matches('}').trim_end()
            )?;
            let mut line = Vec::new();
            for (index, run) in self.scored.iter().enumerate() {
                line.clear();
                line.extend(if index == 0 { "\n    " } else { ",\n    " }.bytes());
                serde_json::to_writer(&mut line, run)?;
                file.write_all(&line)?;
            }
            Ok(writeln!(file, "\n  ]\n}}")?)
        })
    }
}

impl ScoredRun {
    /// A verdict that was edited in the file would change some tables and not others.
    fn check_totals(&self) -> Result<()> {
        let Some(score) = &self.score else {
            return Ok(());
        };
        let tally = score.tally();
        anyhow::ensure!(
            (tally.correct, tally.silent, tally.violated)
                == (score.correct, score.silent, score.violated),
            "the verdicts of {} do not match its totals; to change a verdict, use `memtrial score --labels`",
            self.id.clone()
        );
        Ok(())
    }
}
