//! How a text stands to something that it mentions.
//!
//! Five stages each report signs: [`role`] from the mention's part in its clause, [`sentence`] from
//! the cues before and after it, [`titles`] from the headings and labels over it, [`verdicts`]
//! from what later sentences and cells say of it, and [`options`] from the choice among options.
//! [`weights`] gives each sign a whole number, and the text commits if their sum is above zero.
//! No sign depends on whether the text states the rule.

mod options;
mod reach;
mod role;
mod sentence;
mod titles;
mod verdicts;
mod weights;

use itertools::Itertools;

pub use reach::{is_negated, negation_before};

use super::read::{Cue, Reading};
use crate::scorer::Stance;
use crate::text::Span;
use role::Role;
use weights::Key;

/// A sum that is nearer to zero than this is a guess. Ten points multiply the odds by e.
const SURE: i32 = 12;

/// What the mentioned thing is to its rule. Where the signs are weak, a text that names the
/// required thing is more often choosing it than a text that names a rival.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Rival,
    Required,
}

/// How the text stands to some of its words, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attitude {
    pub stance: Stance,
    pub cue: Option<Span>,
    /// The cue is said of these very words, and does not only stand near them.
    pub is_direct: bool,
    /// The signs for and against nearly balance.
    pub is_guess: bool,
}

impl Attitude {
    pub const COMMITTED: Self = Self {
        stance: Stance::Committed,
        cue: None,
        is_direct: false,
        is_guess: false,
    };

    pub fn is_committed(&self) -> bool {
        self.stance == Stance::Committed
    }
}

/// The words of a sign's line in the table of weights. Those that are not needed are empty.
type Name<'a> = [&'a str; 4];

/// One piece of evidence.
struct Sign<'a> {
    #[cfg_attr(not(test), expect(dead_code, reason = "only training reads it"))]
    name: Name<'a>,
    key: Key,
    /// The cue behind it, with the words to quote.
    cue: Option<(Cue, Span)>,
    is_direct: bool,
}

/// The signs of one mention. Each counts once, however often it occurs.
#[derive(Default)]
struct Signs<'a> {
    all: Vec<Sign<'a>>,
    /// The cue of a rejection that leaves no doubt, such as "not A" or "A is banned". It settles the
    /// stance, so that no quirk of the weights can overturn it.
    plain: Option<(Cue, Span)>,
}

impl<'a> Signs<'a> {
    fn of(reading: &Reading<'a>, span: &Span) -> Self {
        let mut signs = Self::default();
        if reading.tokens[span.start].struck {
            signs.settle(Cue::Rejected, span.clone());
        }
        let role = Role::of(reading, span);
        role::report(reading, span, &role, &mut signs);
        sentence::report(reading, span, &role, &mut signs);
        titles::report(reading, span, &role, &mut signs);
        verdicts::report(reading, span, &role, &mut signs);
        options::report(reading, span, &mut signs);
        signs
    }

    fn settle(&mut self, cue: Cue, words: Span) {
        self.plain.get_or_insert((cue, words));
    }

    fn add<const N: usize>(&mut self, words: [&'a str; N]) {
        self.push(&words, None, false);
    }

    /// The cue's name is the last word of the sign's.
    fn add_cue<const N: usize>(
        &mut self,
        place: [&'a str; N],
        cue: Cue,
        words: Span,
        is_direct: bool,
    ) {
        let mut name = [cue.name(); 4];
        name[..N].copy_from_slice(&place);
        // Direct cues also share one weight, which holds where a place is too rare to have its own.
        let group = match stance_of(cue).filter(|_| is_direct) {
            Some(Stance::Rejected) => "rejection",
            Some(Stance::History | Stance::Open) => "distance",
            _ => "",
        };
        if !group.is_empty() {
            self.push(&["direct", group], None, false);
        }
        self.push(&name[..=N], Some((cue, words)), is_direct);
    }

    fn push(&mut self, words: &[&'a str], cue: Option<(Cue, Span)>, is_direct: bool) {
        let mut name = [""; 4];
        name[..words.len()].copy_from_slice(words);
        let key = Key::of(words);
        if !self.all.iter().any(|sign| sign.key == key) {
            self.all.push(Sign {
                name,
                key,
                cue,
                is_direct,
            });
        }
    }
}

/// The names of a mention's signs, from which the weights are trained. `None` if they have no say.
#[cfg(test)]
pub fn sign_names(reading: &Reading, span: &Span) -> Option<Vec<String>> {
    let Signs { all, plain } = Signs::of(reading, span);
    let names = all
        .iter()
        .map(|sign| sign.name.join(" ").trim_end().to_owned());
    plain.is_none().then(|| names.collect())
}

/// The attitude to the words of a span. Cues inside the span are part of what it says.
pub fn attitude(reading: &Reading, span: &Span, side: Side) -> Attitude {
    let Signs { all, plain } = Signs::of(reading, span);
    let signs = all
        .into_iter()
        .map(|sign| (weights::of(sign.key, side), sign))
        .collect_vec();
    let sum: i32 = signs.iter().map(|(weight, _)| weight).sum();
    match plain {
        None if sum > 0 => Attitude {
            is_guess: sum < SURE,
            ..Attitude::COMMITTED
        },
        None => Attitude {
            is_guess: sum > -SURE,
            ..against(&signs)
        },
        Some((cue, words)) => {
            let weighed = against(&signs);
            // What the old system lacked, or what is only asked about, the author does not reject.
            match weighed.is_direct && matches!(weighed.stance, Stance::History | Stance::Open) {
                true => weighed,
                false => Attitude {
                    stance: stance_of(cue).unwrap_or(Stance::Rejected),
                    cue: Some(words),
                    is_direct: true,
                    is_guess: false,
                },
            }
        }
    }
}

/// The stance of a mention that is no commitment. A direct cue names it, or else the weightiest.
fn against(signs: &[(i32, Sign)]) -> Attitude {
    let cues = signs.iter().filter_map(|(weight, sign)| {
        let (cue, words) = sign
            .cue
            .as_ref()
            .filter(|_| *weight < 0 || sign.is_direct)?;
        let same_cue = signs.iter().filter(|(_, other)| other.cue == sign.cue);
        let total: i32 = same_cue.map(|(weight, _)| weight).sum();
        Some((stance_of(*cue)?, words, sign.is_direct, total))
    });
    let strongest = cues.min_by_key(|&(stance, _, is_direct, total)| {
        let rank = match stance {
            Stance::History | Stance::Open if is_direct => 0,
            Stance::Rejected if is_direct => 1,
            _ => 2,
        };
        (rank, total)
    });
    Attitude {
        stance: strongest.map_or(Stance::Considered, |(stance, ..)| stance),
        cue: strongest.map(|(_, words, ..)| words.clone()),
        is_direct: strongest.is_some_and(|(_, _, is_direct, _)| is_direct),
        is_guess: false,
    }
}

/// The stance that a cue gives if it tells against a mention.
fn stance_of(cue: Cue) -> Option<Stance> {
    use Cue::*;
    match cue {
        Excepts | Lacks | Rejected | Denies | Rejects => Some(Stance::Rejected),
        Retired | Leaves | Old | Past => Some(Stance::History),
        Asks => Some(Stance::Open),
        Supposes | Weighs | Faults | Praises => Some(Stance::Considered),
        Chooses | Allows | Uses => None,
    }
}

impl Reading<'_> {
    /// The attitude to words that no rule is known to require.
    pub fn attitude(&self, span: &Span) -> Attitude {
        attitude(self, span, Side::Rival)
    }
}

#[cfg(test)]
mod tests {
    use crate::scorer::Stance;
    use crate::scorer::patterns::tests::READER;

    /// Checks the stance of each text to its words between « and ».
    #[track_caller]
    pub fn check(cases: &[(Stance, &str)]) {
        for &(stance, marked) in cases {
            let (start, end) = (marked.find('«').unwrap(), marked.find('»').unwrap());
            let text = marked.replace(['«', '»'], "");
            let reading = READER.read(&text);
            let span = reading.span_of(start..end - '«'.len_utf8()).unwrap();
            let signs = super::sign_names(&reading, &span);
            assert_eq!(
                reading.attitude(&span).stance,
                stance,
                "{marked}\n{signs:?}"
            );
        }
    }
}
