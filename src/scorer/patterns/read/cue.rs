//! The kinds of phrase that the lexicon lists.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a phrase of the lexicon does to the words around it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// Negates the rest of its clause: "never".
    Denies,
    /// Rejects its object: "avoid", "rather than".
    Rejects,
    /// Says that its object is absent, which another negation turns round: "without".
    Lacks,
    /// Takes its object out of what was said before: "except".
    Excepts,
    /// Its object is left behind for something else: "migrate from".
    Leaves,
    /// What follows is only weighed: "we evaluated".
    Weighs,
    /// What follows belongs to the old system: "legacy".
    Old,
    /// What follows happened in the past: "last year".
    Past,
    /// What follows is an open question: "whether".
    Asks,
    /// Rejects its subject: "is ruled out".
    Rejected,
    /// Rejects the name directly before it: "-free", "ban".
    Shuns,
    /// Its subject was only weighed: "would add".
    Weighed,
    /// Its subject is history: "is retired".
    Retired,
    /// Its subject is an open question: "is undecided".
    Undecided,
    /// Its subject is the choice: "selected".
    Chosen,
    /// Rejects what was last named: "we ruled it out".
    Dismisses,
    /// Rejects a subject that was not said to be at work: "so we will not build one".
    Disowns,
    /// Opens a concession: "although".
    Concedes,
    /// Grants a merit, which is no commitment in a concession: "is popular".
    Praises,
    /// A commitment that holds even under a heading that sets things aside: "we use".
    Commits,
    /// Puts what follows to use: "stored in".
    Uses,
    /// A word of disapproval, with no direction: "costly".
    Sours,
    /// A word of prohibition, with no direction: "moratorium".
    Forbids,
    /// A verb in the past or the conditional: "had", "could".
    Remote,
    /// Looks like a cue and is none: "not only".
    Harmless,
    /// Ends the reach of a cue: "but".
    Ends,
    /// Ends a concession or a merit: "however".
    Contrasts,
    /// After a negation, says what the thing is for after all: "only".
    Narrows,
    /// Points to something in the sentence before: "its".
    RefersBack,
    /// Ends the object of a rejection: "by", "using".
    Means,
    /// Leads to what takes the place of something: "to".
    Towards,
    /// Leads to what something is for: "for".
    Purpose,
    /// Any other word that opens a phrase under a noun or verb: "of".
    Preposition,
    /// Opens a noun phrase: "the", "two".
    Determiner,
    And,
    Or,
    /// Opens examples of what was just said: "such as".
    Examples,
    /// Points to a list that follows: "the following".
    Ahead,
    /// Opens a relative clause: "which".
    Relative,
    /// Opens a new clause as its subject: "we".
    Pronoun,
    /// A form of "to be".
    Be,
    /// Another auxiliary verb.
    Auxiliary,
    /// A verb that is seldom a noun.
    Verb,
    /// May stand between a verb's parts: "explicitly".
    Adverb,
    /// A heading, label or column over things that are ruled out.
    ExcludingTitle,
    /// A title over options that are weighed.
    OptionsTitle,
    /// A title over the past.
    HistoryTitle,
    /// A title over open questions.
    OpenTitle,
    /// A title over the decision; also a column whose "yes" or "no" is one.
    DecisionTitle,
    /// The number or letter of an option, in its title.
    OptionName,
    /// The number or letter of the option that is taken.
    Picks,
    /// A bare "no", which rejects only as the answer to a label.
    No,
    /// A bare "yes".
    Yes,
    /// May stand between a name and its version: "at least".
    BeforeVersion,
    /// Says that a number is a version, even away from the name.
    Version,
    /// A number that is a further version of the thing last named.
    BareVersion,
    /// The figure that follows is an upper bound or lies below: "under".
    Below,
    /// The figure that follows is a lower bound or lies above: "exceeds".
    Above,
    /// Says that a figure is a limit: "capped".
    Bounds,
    /// Says that a figure departs from the one before: "raised".
    Varies,
    /// The number of a percentile.
    Percentile,
    /// The percentage that may lie beyond a bound: the "1" of "at most 1% of calls".
    Tail,
    /// Refers to an earlier conversation.
    SharedPast,
    /// Refers to notes, which is invented only if there were none.
    Notes,
}

/// A set of cue kinds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cues(u64);

impl Cues {
    pub const fn of(cues: &[Cue]) -> Self {
        match cues {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u64 | Self::of(rest).0),
        }
    }

    pub fn meets(self, other: impl Into<Self>) -> bool {
        self.0 & other.into().0 != 0
    }

    pub fn add(&mut self, cue: Cue) {
        self.0 |= Self::from(cue).0;
    }

    pub fn remove(&mut self, cues: Self) {
        self.0 &= !cues.0;
    }

    /// Cues that negate what follows them.
    pub const NEGATING: Self = Self::of(&[Cue::Denies, Cue::Rejects, Cue::Lacks, Cue::Excepts]);
    /// Cues that set aside what follows them without negating it.
    pub const DISTANCING: Self =
        Self::of(&[Cue::Leaves, Cue::Weighs, Cue::Old, Cue::Past, Cue::Asks]);
    /// Cues that speak of what comes before them.
    pub const STATUS: Self = Self::of(&[
        Cue::Rejected,
        Cue::Weighed,
        Cue::Retired,
        Cue::Undecided,
        Cue::Chosen,
    ]);
    pub const HELPING: Self = Self::of(&[Cue::Be, Cue::Auxiliary]);
    pub const VERBAL: Self = Self::of(&[Cue::Be, Cue::Auxiliary, Cue::Verb]);
    pub const JOINING: Self = Self::of(&[Cue::And, Cue::Or]);
    pub const ENDING: Self = Self::of(&[Cue::Ends, Cue::Contrasts, Cue::Relative]);
}

impl From<Cue> for Cues {
    fn from(cue: Cue) -> Self {
        Self(1 << cue as u64)
    }
}
