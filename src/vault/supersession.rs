//! Decides which memories of one subject have been replaced by later ones.
//!
//! A shared subject is not enough: a second allergy does not replace the first, and a small model
//! files unrelated facts under one heading. The words of the later message must show the change.
//! In doubt both values stay current, because a reader can see an outdated value for what it is,
//! but cannot see a hidden one at all.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{Entry, Status};

macro_rules! pattern {
    ($(#[$doc:meta])* $name:ident = $pattern:expr) => {
        $(#[$doc])*
        static $name: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("a valid pattern"));
    };
}

pattern!(WORD = r"\d+(?:[.,:]\d+)*|\p{L}+");
pattern!(SENTENCE_END = r"[.!?](?:\s+|$)|\n\s*(?:\n|[-*#])");
pattern!(
    /// Captures what a sentence gives up, such as "Ghent" in "Bruges instead of Ghent".
    GIVEN_UP = r"(?ix)
      \b(?: instead\ of | in\ place\ of | rather\ than | replac(?:es|ed|ing) | supersedes
          | forget | dropped | cancell?ed | no\ longer | until\ now\b.*?\b(?:been|was) )
        \ (.+?) (?: [,;:(]\s | \ (?:and|but|with|because|as|so|from)\b | $ )
    | \b(?: mov|chang|switch|drop|ris|rose|rais|fall|fell|lower|cut|reduc|increas )\w*
        \ (?:\w+\ ){0,3}? from\ (.+?)\ to\b
    | ([^,;:(]+) [,)]? \ (?: no\ longer\ (?:applies|holds|stands)
          | (?:is|are|was|has\ been)\ (?:withdrawn|cancell?ed|replaced|dropped) )"
);
pattern!(
    /// Words that say that a value takes the place of another.
    CHANGE = r"(?i)\b(?:instead|correction|(?:chang|mov|replac|revis|reschedul|rais|reduc|increas)e[sd]|switched|lowered|postponed)\b"
);
pattern!(NOW = r"(?i)\b(?:now|new|updated?)\b");
pattern!(
    /// A figure after "now" is the news. One before it says what the news is about: "Room 14 is now booked".
    NOW_BEFORE_FIGURE = r"(?i:\b(?:now|updated?)\b).*[\d\p{Lu}]"
);
pattern!(
    /// A sentence that adds a value, denies a change or only considers one.
    NO_CHANGE = r"(?ix) \? | \b(?: also | another | additional(?:ly)? | in\ addition | as\ well
        | too\W*$ | if | might | could )\b
        | (?: \bnot | n['’]t | \bnever | \bnothing ) \ (?:\w+\ )? (?: chang|mov|replac|forget|switch|supersed|drop|cancel )"
);
pattern!(
    /// "The venue is the Old Mill" leaves room for only one venue. Captures any preposition.
    DEFINITION = r"\b(?i:the|our|my) [\w' -]+ (?:is|will be) (?:now )?(?:(in|at|on) )?(?:the )?[\p{Lu}\p{Sc}\d]"
);
pattern!(
    /// Words that do not tell what a statement is about.
    FILLER_WORD = r"(?ix)^(?: an? | the | i | we | my | our | it|its | this | user | s|m|re|ve|ll
        | is|are|am|was|be|been | has|have | will | to|of|in|at|on|for|from | and
        | old | earlier | previous | actually | anymore )$"
);
pattern!(
    DATE_WORD = r"^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May|June|July|August|September|October|November|December)$"
);

type Words = BTreeSet<String>;

/// Marks the replaced ones among the canonical entries of one subject, given oldest first.
pub(super) fn mark(mut canonical: Vec<&mut Entry>) {
    if canonical.len() < 2 {
        return;
    }
    let statements = canonical.iter().map(|e| Statement::of(e)).collect_vec();
    for (index, entry) in canonical.iter_mut().enumerate() {
        let earlier = &statements[index];
        if statements[index + 1..].iter().any(|s| s.replaces(earlier)) {
            entry.status = Status::Superseded;
        }
    }
}

/// What a memory says, in the form in which memories are compared.
struct Statement {
    evidence_id: i64,
    /// The value and the quote, by which a mere repetition is known.
    text: String,
    value: Terms,
    quote: Terms,
    /// The phrases that the text around the quote gives up.
    given_up: Vec<Words>,
    says_change: bool,
    says_now: bool,
    /// The preposition of a [`DEFINITION`], which may be empty.
    definition: Option<String>,
}

impl Statement {
    fn of(entry: &Entry) -> Self {
        let terms = |text: &str| Terms::of(text, entry);
        let (before, after) = entry.context.split_once(&entry.quote).unwrap_or_default();
        // A model often quotes only a part of the sentence.
        let start = SENTENCE_END.split(before).last().unwrap_or_default();
        let end = match entry.quote.ends_with(['.', '!', '?']) {
            true => "",
            false => SENTENCE_END.split(after).next().unwrap_or_default(),
        };
        let sentence = one_line(&format!("{start}{}{end}", entry.quote));
        let may_change = !NO_CHANGE.is_match(&sentence);
        let given_up = sentences(&entry.context)
            .filter(|sentence| !NO_CHANGE.is_match(sentence))
            .flat_map(|sentence| {
                let found = GIVEN_UP.captures_iter(sentence.trim_end_matches(['.', '!']));
                let phrases = found.filter_map(|groups| groups.iter().skip(1).flatten().next());
                phrases.map(|p| terms(p.as_str()).all()).collect_vec()
            });
        let definition = DEFINITION.captures(&sentence).filter(|_| may_change);
        Self {
            evidence_id: entry.source.evidence_id,
            text: format!("{} {}", entry.value, entry.quote).to_lowercase(),
            value: terms(&entry.value),
            quote: terms(&entry.quote),
            given_up: given_up.collect(),
            says_change: may_change && CHANGE.is_match(&sentence),
            says_now: may_change && NOW_BEFORE_FIGURE.is_match(&sentence),
            definition: definition.map(|found| found.get(1).map_or("", |p| p.as_str()).into()),
        }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.evidence_id != earlier.evidence_id
            && (self.text == earlier.text || self.gives_up(earlier) || self.restates(earlier))
    }

    /// Whether the text names the earlier value as given up: "drops from 200 ms to 120 ms".
    fn gives_up(&self, earlier: &Self) -> bool {
        self.given_up.iter().any(|phrase| {
            let in_value = |word: &String| earlier.value.has(word);
            !earlier.given_up.contains(phrase)
                && phrase.iter().any(in_value)
                && phrase.iter().all(|w| in_value(w) || earlier.quote.has(w))
        })
    }

    /// Whether this is the earlier statement with one thing exchanged, and worded as a change.
    fn restates(&self, earlier: &Self) -> bool {
        let defines = self.definition.is_some() && self.definition == earlier.definition;
        // A model may give values as bare as "140 euros" and "40 euros". They are compared only if
        // the later quote brings up no new matter, such as a dinner where there was a hotel.
        let is_same_matter = self.value.plain().any(|word| earlier.value.has(word))
            && self
                .quote
                .plain()
                .all(|word| earlier.value.has(word) || earlier.quote.has(word));
        let in_values = self
            .value
            .exchanged(&earlier.value)
            .filter(|_| is_same_matter);
        [self.quote.exchanged(&earlier.quote), in_values]
            .into_iter()
            .flatten()
            .any(|kind| match kind {
                Kind::Number | Kind::Date => self.says_change || defines || self.says_now,
                // "We now support X" may well add to "We support Y".
                Kind::Name => self.says_change || defines,
                Kind::Word => self.says_change,
            })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Number,
    Date,
    Name,
    Word,
}

/// The telling words of a text, in lower case, without those of the memory's subject.
struct Terms(Vec<(Kind, String)>);

impl Terms {
    fn of(text: &str, entry: &Entry) -> Self {
        let subject: Words = words(&entry.subject).map(stem).collect();
        // The capital letter that starts a sentence does not make a name.
        let names = words(&entry.quote)
            .skip(1)
            .chain(words(&entry.value).skip(1));
        let names = names
            .filter(|word| word.starts_with(char::is_uppercase))
            .collect_vec();
        let kind = |word: &str| match word {
            _ if word.starts_with(char::is_numeric) => Kind::Number,
            _ if DATE_WORD.is_match(word) => Kind::Date,
            _ if names.contains(&word) => Kind::Name,
            _ => Kind::Word,
        };
        let terms = words(text)
            .filter(|word| {
                ![&FILLER_WORD, &CHANGE, &NOW]
                    .iter()
                    .any(|p| p.is_match(word))
            })
            .map(|word| (kind(word), stem(word)))
            .filter(|(_, word)| !subject.contains(word));
        Self(terms.collect())
    }

    fn all(self) -> Words {
        self.0.into_iter().map(|(_, word)| word).collect()
    }

    fn plain(&self) -> impl Iterator<Item = &str> {
        let plain = self.0.iter().filter(|(kind, _)| *kind == Kind::Word);
        plain.map(|(_, word)| word.as_str())
    }

    fn has(&self, word: &str) -> bool {
        self.0.iter().any(|(_, own)| own == word)
    }

    /// The kind of the one thing in which two texts differ, if that is all that they differ in.
    fn exchanged(&self, other: &Self) -> Option<Kind> {
        let only_in = |one: &Self, other: &Self| {
            let own = one.0.iter().filter(|(_, word)| !other.has(word));
            let kinds = own.map(|(kind, _)| *kind).sorted();
            // A name or a figure can take several words. Several plain words are another matter.
            match kinds
                .dedup_by(|a, b| a == b && *a != Kind::Word)
                .collect_vec()[..]
            {
                [kind] => Some(kind),
                [Kind::Number, Kind::Date] => Some(Kind::Date),
                _ => None,
            }
        };
        only_in(self, other).filter(|kind| Some(*kind) == only_in(other, self))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    WORD.find_iter(text).map(|word| word.as_str())
}

/// Makes "lives" and "live" one word.
fn stem(word: &str) -> String {
    word.strip_suffix('s').unwrap_or(word).to_lowercase()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

fn sentences(text: &str) -> impl Iterator<Item = String> {
    let ends = SENTENCE_END.find_iter(text).map(|end| end.end());
    let bounds = [0].into_iter().chain(ends).chain([text.len()]);
    bounds
        .tuple_windows()
        .map(|(start, end)| one_line(&text[start..end]))
}
