//! The syntax of phrase patterns, such as `(store~|keep~) .. {in local time}`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::token::{Case, Kind, Word, tokens_of};

/// Named lists of patterns, used as `@name`.
pub type WordLists = BTreeMap<String, Vec<String>>;

/// How many tokens one `..` may pass over.
pub const GAP: u8 = 4;
/// Bounds the nesting of brackets and lists, and so catches a list that refers to itself.
pub const MAX_DEPTH: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    /// One token: any of these words, in the given case if there is one.
    Token(Vec<Word>, Option<Case>),
    Sequence(Vec<Part>),
    Choice(Vec<Part>),
    Optional(Box<Part>),
    /// The words that are reported; the rest of the pattern is context.
    Focus(Box<Part>),
    Gap,
    List(String),
    Anchor(Anchor),
}

/// Stands for any number. No text gives this word, as `#` alone is no token.
pub fn any_number() -> Word {
    Word::of("#")
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Anchor {
    /// `^`: no word comes directly before.
    Start,
    /// `$`: the phrase ends here, at punctuation or with the sentence.
    End,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Pattern(pub(super) Part);

impl Pattern {
    pub fn parse(text: &str) -> Result<Self> {
        choice(&mut pieces(text), None, 0).map(Self)
    }

    /// A name with no syntax in it. Its lower-case words match in singular and plural.
    pub fn name(text: &str) -> Self {
        Self(literal(text, |word, case| match case {
            Case::Lower if word.len() > 2 => vec![plural(word), singular(word)],
            _ => Vec::new(),
        }))
    }

    /// Ordinary words with no syntax in them, in any inflection.
    pub fn words(text: &str) -> Self {
        Self(literal(text, |word, _| {
            let mut forms = inflections(&singular(word));
            forms.push(singular(word));
            forms
        }))
    }
}

/// Splits at spaces and around the signs of the syntax.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    const SIGNS: [char; 7] = ['(', ')', '[', ']', '{', '}', '|'];
    let runs = text.split_whitespace();
    let runs = runs.flat_map(|run| run.split_inclusive(SIGNS));
    runs.flat_map(|run| {
        let (word, sign) = run.split_at(run.len() - usize::from(run.ends_with(SIGNS)));
        [word, sign]
    })
    .filter(|piece| !piece.is_empty())
}

fn choice<'a>(
    pieces: &mut impl Iterator<Item = &'a str>,
    closer: Option<&str>,
    depth: usize,
) -> Result<Part> {
    ensure!(depth < MAX_DEPTH, "its brackets are nested too deeply");
    let mut options = Vec::new();
    let mut parts = Vec::new();
    loop {
        let piece = pieces.next();
        let mut inner = |closer| choice(pieces, Some(closer), depth + 1);
        match piece {
            Some("(") => parts.push(inner(")")?),
            Some("[") => parts.push(Part::Optional(inner("]")?.into())),
            Some("{") => parts.push(Part::Focus(inner("}")?.into())),
            Some("^") => parts.push(Part::Anchor(Anchor::Start)),
            Some("$") => parts.push(Part::Anchor(Anchor::End)),
            Some("..") => parts.push(Part::Gap),
            Some("|" | ")" | "]" | "}") | None => {
                ensure!(!parts.is_empty(), "it has an empty alternative");
                options.push(Part::Sequence(std::mem::take(&mut parts)));
                if piece == closer {
                    return Ok(Part::Choice(options));
                } else if piece != Some("|") {
                    bail!("its brackets do not match");
                }
            }
            Some(word) => parts.push(atom(word).with_context(|| format!("`{word}` is no word"))?),
        }
    }
}

fn atom(piece: &str) -> Option<Part> {
    if let Some(name) = piece.strip_prefix('@') {
        return Some(Part::List(name.into()));
    }
    // In a text, the colon of "9:30" and the last full stop of "p.m." may be no tokens.
    let minutes = piece
        .strip_prefix(':')
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let piece = minutes
        .or(piece.strip_suffix('.').filter(|rest| rest.contains('.')))
        .unwrap_or(piece);
    let part = match piece.strip_suffix('~') {
        _ if piece == "#" => Part::Token(vec![any_number()], None),
        Some(stem) => literal(stem, |word, _| inflections(word)),
        None => literal(piece, |_, _| Vec::new()),
    };
    (part != Part::Sequence(Vec::new())).then_some(part)
}

/// A leading `=` makes the letter case matter.
fn literal(text: &str, other_forms: impl Fn(&str, Case) -> Vec<String>) -> Part {
    let exact = text.strip_prefix('=').filter(|rest| !rest.is_empty());
    let text = exact.unwrap_or(text);
    let parts = tokens_of(text).into_iter().map(|token| {
        let mut words = vec![token.word];
        let Kind::Word(case) = token.kind else {
            return Part::Token(words, None);
        };
        for form in other_forms(&text[token.bytes], case) {
            let form = Word::of(&form);
            if !words.contains(&form) {
                words.push(form);
            }
        }
        Part::Token(words, exact.map(|_| case))
    });
    Part::Sequence(parts.collect())
}

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

fn stem_before_y(word: &str) -> Option<&str> {
    word.strip_suffix('y')
        .filter(|stem| !stem.ends_with(VOWELS))
}

fn plural(word: &str) -> String {
    let hisses = ["s", "x", "ch", "sh"].iter().any(|end| word.ends_with(end));
    match stem_before_y(word) {
        Some(stem) => format!("{stem}ies"),
        None if hisses => format!("{word}es"),
        None => format!("{word}s"),
    }
}

fn singular(word: &str) -> String {
    match (word.strip_suffix("ies"), word.strip_suffix('s')) {
        (Some(stem), _) => format!("{stem}y"),
        (_, Some(stem)) if stem.len() > 2 && !stem.ends_with('s') => stem.into(),
        _ => word.into(),
    }
}

/// The regular English endings. A form that is no word never matches, and so does no harm.
fn inflections(word: &str) -> Vec<String> {
    let stem = word.strip_suffix('e').unwrap_or(word);
    let mut forms = vec![plural(word), format!("{stem}ing")];
    forms.push(stem_before_y(word).map_or(format!("{stem}ed"), |stem| format!("{stem}ied")));
    if let Some(last @ ('b' | 'd' | 'g' | 'l' | 'm' | 'n' | 'p' | 'r' | 't')) =
        word.chars().next_back()
        && word[..word.len() - 1].ends_with(VOWELS)
    {
        forms.extend([format!("{word}{last}ed"), format!("{word}{last}ing")]);
    }
    forms
}
