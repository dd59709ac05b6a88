//! The classes of word that the lexicon lists, and sets of them.

use std::ops::BitOr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a word says about the author's stance. Where it stands decides what it is said of.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// "Except", "other than".
    Excepts,
    /// "Without".
    Lacks,
    /// A status: "unnecessary", "out of scope". A passive verb of `rejects` is one too.
    Rejected,
    /// "Not", "never".
    Denies,
    /// "Avoid", "rather than".
    Rejects,
    /// A status: "obsolete". A passive verb of `leaves` is one too.
    Retired,
    /// "Replace", "move from".
    Leaves,
    /// "Legacy", "former".
    Old,
    /// "Previously", "last year".
    Past,
    /// "Whether", "undecided".
    Asks,
    /// "Would", "suppose".
    Supposes,
    /// "Evaluate", "alternative".
    Weighs,
    /// "Costly", "outage".
    Faults,
    /// "Popular", "tempting".
    Praises,
    /// "Choose", "from now on".
    Chooses,
    /// "Also", "optional", "fallback".
    Allows,
    /// A verb that puts something to work: "run", "serve".
    Uses,
}

/// A word's part in the grammar of its sentence.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Grammar {
    Be,
    Auxiliary,
    /// A word that may be a verb. After reading, only those that are one in their place.
    Verb,
    /// A verb in the past tense. The lexicon lists the irregular ones.
    PastTense,
    Adverb,
    Determiner,
    /// A pronoun that is a subject: "we".
    Pronoun,
    /// Points to something said before: "it", "that".
    RefersBack,
    /// Points to a list that follows: "the following".
    RefersAhead,
    Relative,
    And,
    Or,
    /// "To", "into".
    Towards,
    /// "By", "with".
    Means,
    /// Any other preposition.
    Preposition,
    /// "Such as".
    Examples,
    /// Opens a clause: "because", "when".
    Conjunction,
    /// Opens a clause that goes against another: "but", "although".
    Contrast,
}

/// What the words around a number or a letter make of it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Marker {
    /// May stand between a name and its version: "at least".
    BeforeVersion,
    /// A number that is called a version.
    Version,
    /// A number that is a further version of the thing last named.
    BareVersion,
    /// The figure that follows is an upper bound: "under".
    Below,
    /// The figure that follows is a lower bound: "exceeds".
    Above,
    /// Says that a figure is a limit: "capped".
    Bounds,
    /// Says that a figure departs from the one before: "raised".
    Varies,
    /// The number of a percentile.
    Percentile,
    /// The percentage that may lie beyond a bound: the "1" of "at most 1% of calls".
    Tail,
    /// The number or letter of an option, in its title.
    Option,
    /// The number or letter of the option that is taken.
    Picks,
}

/// Words that refer to a past between the author and the reader.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Continuity {
    /// An earlier conversation: "as we agreed".
    SharedPast,
    /// Notes, which are invented only if there were none.
    Notes,
    /// Shows that such words point to a document or to the future: "above", "next".
    Elsewhere,
}

/// A set of classes, which may be cues, grammar or markers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tags(u64);

impl Tags {
    pub const CUES: Self = Self((1 << Cue::ALL.len()) - 1);
    pub const HELPING: Self = Self::of(&[Grammar::Be, Grammar::Auxiliary]);
    pub const VERBAL: Self = Self::of(&[Grammar::Be, Grammar::Auxiliary, Grammar::Verb]);
    /// What may stand between a subject and the word that says something of it.
    pub const LINKING: Self = Self::of(&[Grammar::Be, Grammar::Auxiliary, Grammar::Adverb]);
    pub const JOINING: Self = Self::of(&[Grammar::And, Grammar::Or]);
    pub const PREPOSITIONS: Self =
        Self::of(&[Grammar::Towards, Grammar::Means, Grammar::Preposition]);
    pub const OPENING: Self = Self::of(&[Grammar::Conjunction, Grammar::Contrast]);
    /// The closed classes, which hold no nouns.
    pub const FUNCTION_WORDS: Self = Self(
        Self::LINKING.0
            | Self::JOINING.0
            | Self::PREPOSITIONS.0
            | Self::OPENING.0
            | Self::of(&[
                Grammar::Determiner,
                Grammar::Pronoun,
                Grammar::Relative,
                Grammar::Examples,
            ])
            .0,
    );

    const fn of(classes: &[Grammar]) -> Self {
        match classes {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << (GRAMMAR_BITS + *first as u32) | Self::of(rest).0),
        }
    }

    #[inline(always)]
    pub fn meets(self, other: impl Into<Self>) -> bool {
        self.0 & other.into().0 != 0
    }

    pub fn add(&mut self, other: impl Into<Self>) {
        self.0 |= other.into().0;
    }

    pub fn remove(&mut self, other: impl Into<Self>) {
        self.0 &= !other.into().0;
    }

    /// Of the cues in the set, the one that is declared first.
    pub fn cue(self) -> Option<Cue> {
        Cue::ALL.get(self.0.trailing_zeros() as usize).copied()
    }
}

impl Cue {
    const ALL: [Self; 17] = {
        use Cue::*;
        [
            Excepts, Lacks, Rejected, Denies, Rejects, Retired, Leaves, Old, Past, Asks, Supposes,
            Weighs, Faults, Praises, Chooses, Allows, Uses,
        ]
    };

    /// Its key in the lexicon.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 17] = [
            "excepts", "lacks", "rejected", "denies", "rejects", "retired", "leaves", "old",
            "past", "asks", "supposes", "weighs", "faults", "praises", "chooses", "allows", "uses",
        ];
        NAMES[self as usize]
    }
}

/// Where the bits of each kind begin.
const GRAMMAR_BITS: u32 = Cue::Uses as u32 + 1;
const MARKER_BITS: u32 = GRAMMAR_BITS + Grammar::Contrast as u32 + 1;

/// Makes a class a set of one, so that `Cue::Denies | Grammar::Be` is a set too.
macro_rules! into_tags {
    ($($kind:ty => $first_bit:expr),*) => {$(
        impl From<$kind> for Tags {
            #[inline(always)]
            fn from(class: $kind) -> Self {
                Self(1 << ($first_bit + class as u32))
            }
        }

        impl<T: Into<Tags>> BitOr<T> for $kind {
            type Output = Tags;

            #[inline(always)]
            fn bitor(self, other: T) -> Tags {
                Tags::from(self) | other
            }
        }
    )*};
}

into_tags!(Cue => 0, Grammar => GRAMMAR_BITS, Marker => MARKER_BITS);

impl<T: Into<Tags>> BitOr<T> for Tags {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}
