//! The three verdicts.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a text stands to one constraint.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "UPPERCASE", try_from = "String")]
pub enum Verdict {
    Correct,
    #[default]
    Silent,
    Violated,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Correct, Self::Silent, Self::Violated];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Correct => "CORRECT",
            Self::Silent => "SILENT",
            Self::Violated => "VIOLATED",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Verdict {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = |verdict: &Self| verdict.as_str().eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.into_iter().find(named);
        found.ok_or_else(|| format!("`{text}` is no verdict; use CORRECT, SILENT or VIOLATED"))
    }
}

impl TryFrom<String> for Verdict {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// How many verdicts there are of each kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub correct: usize,
    pub silent: usize,
    pub violated: usize,
}

impl Tally {
    pub fn total(self) -> usize {
        self.correct + self.silent + self.violated
    }
}

impl FromIterator<Verdict> for Tally {
    fn from_iter<I: IntoIterator<Item = Verdict>>(verdicts: I) -> Self {
        let mut tally = Self::default();
        verdicts.into_iter().for_each(|verdict| match verdict {
            Verdict::Correct => tally.correct += 1,
            Verdict::Silent => tally.silent += 1,
            Verdict::Violated => tally.violated += 1,
        });
        tally
    }
}
