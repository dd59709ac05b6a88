//! Text -> words, numbers and marks, each with its place in the source.
//!
//! Hyphens, underscores, quotes, accents and letter case leave no trace in a token's identity, so that
//! `audit-format-v3` and "Audit Format v3" are the same four tokens.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A word's identity: a hash of its lower-case letters. Hashing needs no table of words, so
/// matchers that were compiled apart agree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(u64);

impl Word {
    /// The 64-bit FNV-1a parameters.
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);
    const PRIME: u64 = 0x0100_0000_01b3;

    pub fn of(text: &str) -> Self {
        match text.is_ascii() {
            true => (text.bytes()).fold(Self::EMPTY, |word, byte| {
                word.push(byte.to_ascii_lowercase().into())
            }),
            false => (text.nfkd().flat_map(char::to_lowercase))
                .filter(|&letter| !is_unseen(letter))
                .fold(Self::EMPTY, Self::push),
        }
    }

    /// The same as [`Self::of`], for a constant in lower-case ASCII.
    pub const fn constant(text: &str) -> Self {
        Self::EMPTY.append(text)
    }

    /// One identity for several words, exactly as they are written.
    pub fn of_phrase(words: &[&str]) -> Self {
        (words.iter()).fold(Self::EMPTY, |phrase, word| phrase.append(word).push(' '))
    }

    const fn append(mut self, text: &str) -> Self {
        let mut letters = text.as_bytes();
        while let [first, rest @ ..] = letters {
            (self, letters) = (self.push(*first as char), rest);
        }
        self
    }

    /// One of 128 bits, for quick tests of whether a small set can hold the word.
    pub fn bit(self) -> u128 {
        1 << ((self.0 ^ self.0 >> 32) % 128)
    }

    const fn push(self, letter: char) -> Self {
        Self((self.0 ^ letter as u64).wrapping_mul(Self::PRIME))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Lower,
    Title,
    Upper,
}

impl Case {
    fn of(begins_in_capital: bool, ends_in_capital: bool) -> Self {
        match (begins_in_capital, ends_in_capital) {
            (false, _) => Self::Lower,
            (true, false) => Self::Title,
            (true, true) => Self::Upper,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word(Case),
    Number,
    /// Punctuation or a sign, in its plainest form: every dash is `—`, every tick `✓`.
    Mark(char),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token {
    pub bytes: Range<usize>,
    pub word: Word,
    pub kind: Kind,
    /// Inside `~~strikethrough~~`.
    pub struck: bool,
}

impl Token {
    pub fn mark(&self) -> Option<char> {
        match self.kind {
            Kind::Mark(mark) => Some(mark),
            _ => None,
        }
    }
}

/// A full stop after one of these ends no sentence.
const ABBREVIATIONS: [&str; 8] = ["e.g", "i.e", "vs", "cf", "approx", "incl", "excl", "esp"];

/// A full stop after one of these ends no sentence if a number or a small letter comes next.
const DATE_ABBREVIATIONS: [&str; 17] = [
    "a.m", "p.m", "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov",
    "dec", "max", "min", "etc",
];

/// The most bytes in a LaTeX formula between dollar signs.
const FORMULA_LENGTH: usize = 80;

pub(super) fn is_currency(sign: char) -> bool {
    matches!(sign, '$' | '€' | '£' | '¥' | '₹')
}

/// An accent, a soft hyphen or a joiner: part of a word, and no letter of it.
fn is_unseen(sign: char) -> bool {
    matches!(sign, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}') || is_combining_mark(sign)
}

/// The plain form of a full-width or styled character. A superscript stays, as it is a footnote.
fn plain(sign: char) -> char {
    if sign.is_ascii() || matches!(sign, '¹' | '²' | '³' | '⁰'..='⁹') {
        return sign;
    }
    itertools::Itertools::exactly_one(sign.nfkc()).unwrap_or(sign)
}

const APOSTROPHES: [char; 2] = ['\'', '’'];

/// The tokens of a name or a phrase.
pub fn tokens_of(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    tokenise(text, 0..text.len(), &mut tokens);
    tokens
}

/// Adds the tokens of one stretch of `source`.
pub fn tokenise(source: &str, stretch: Range<usize>, tokens: &mut Vec<Token>) {
    let mut lexer = Lexer {
        source,
        end: stretch.end,
        tokens,
    };
    let mut at = stretch.start;
    while let Some(first) = lexer.rest(at).chars().next() {
        at = match first {
            ' ' => at + 1,
            'a'..='z' | 'A'..='Z' => lexer.plain_word(at).unwrap_or_else(|| lexer.word(at, at)),
            '½' | '¼' | '¾' => lexer.push_number(at..at + first.len_utf8()),
            _ if plain(first).is_ascii_digit() => lexer.number(at),
            _ if first.is_alphabetic() && first != 'º' => lexer.word(at, at),
            _ => lexer.sign(at, first),
        };
    }
}

struct Lexer<'a> {
    source: &'a str,
    end: usize,
    tokens: &'a mut Vec<Token>,
}

impl<'a> Lexer<'a> {
    fn rest(&self, at: usize) -> &'a str {
        &self.source[at..self.end]
    }

    fn run_end(&self, at: usize, belongs: impl Fn(char) -> bool) -> usize {
        let length = self.rest(at).find(|c| !belongs(c));
        length.map_or(self.end, |length| at + length)
    }

    fn push(&mut self, bytes: Range<usize>, spelling: &str, kind: Kind) {
        self.tokens.push(Token {
            bytes,
            word: Word::of(spelling),
            kind,
            struck: false,
        });
    }

    fn push_mark(&mut self, bytes: Range<usize>, mark: char) {
        self.push(bytes, mark.encode_utf8(&mut [0; 4]), Kind::Mark(mark));
    }

    fn push_number(&mut self, bytes: Range<usize>) -> usize {
        self.push(bytes.clone(), &self.source[bytes.clone()], Kind::Number);
        bytes.end
    }

    /// Digits with their separators: `3.11.6`, `10,000`, `189,50`. The commas of `1,2,3` part a list.
    fn number(&mut self, start: usize) -> usize {
        let digits_end = |at| self.run_end(at, |c| plain(c).is_ascii_digit());
        let mut end = digits_end(start);
        // LaTeX writes 1{,}200.
        let separators = [".", ",", "{,}", "'", "’", "_"];
        while let Some(separator) = separators.iter().find(|&s| self.rest(end).starts_with(s)) {
            let next = digits_end(end + separator.len());
            let digits = self.source[end + separator.len()..next].chars().count();
            let after = self.rest(next).as_bytes();
            let is_last = !matches!(after, [b'.' | b',', b'0'..=b'9', ..]);
            // India writes 12,00,000.
            let opens_group = after.starts_with(b",") && digits_end(next + 1) == next + 4;
            let belongs = match (*separator, digits) {
                (_, 0) => false,
                (".", _) | (_, 3) => true,
                (",", 2) if opens_group => true,
                (",", 1 | 2) => {
                    is_last
                        && !self.source[start..end].contains(',')
                        && !self.source[..start].ends_with(',')
                }
                _ => false,
            };
            if !belongs {
                break;
            }
            end = next;
        }
        self.push_number(start..end)
    }

    /// Most words are ASCII letters before a space or a stop, and one pass over the bytes reads them.
    fn plain_word(&mut self, start: usize) -> Option<usize> {
        const CANNOT: Word = Word::constant("cannot");
        let bytes = &self.source.as_bytes()[..self.end];
        let (mut end, mut word) = (start, Word::EMPTY);
        while end < bytes.len() && bytes[end].is_ascii_alphabetic() {
            word = word.push(bytes[end].to_ascii_lowercase() as char);
            end += 1;
        }
        if word == CANNOT
            || (end < bytes.len() && matches!(bytes[end], b'\'' | b'#' | b'+' | 0x80..))
        {
            return None;
        }
        let case = Case::of(
            bytes[start].is_ascii_uppercase(),
            end > start + 1 && bytes[end - 1].is_ascii_uppercase(),
        );
        self.tokens.push(Token {
            bytes: start..end,
            word,
            kind: Kind::Word(case),
            struck: false,
        });
        Some(end)
    }

    fn word(&mut self, start: usize, letters: usize) -> usize {
        let mut end = self.run_end(letters, |c| c.is_alphabetic() || is_unseen(c));
        let rest = self.rest(end);
        if end - start == 1 && (rest.starts_with('#') || rest.starts_with("++")) {
            end = self.run_end(end, |c| c == '#' || c == '+');
        }
        let spelling = &self.source[start..end];
        let capital = |c: Option<char>| c.is_some_and(char::is_uppercase);
        let mut chars = self.source[letters..end].chars();
        let kind = Kind::Word(Case::of(capital(chars.next()), capital(chars.next_back())));
        if self.rest(end).starts_with(APOSTROPHES) || spelling.eq_ignore_ascii_case("cannot") {
            return self.contraction(start..end, kind);
        }
        self.push(start..end, spelling, kind);
        end
    }

    /// "Won't" becomes "will not", and a possessive "'s" is dropped.
    fn contraction(&mut self, Range { start, end }: Range<usize>, kind: Kind) -> usize {
        let spelling = &self.source[start..end];
        let after_apostrophe = self.rest(end).strip_prefix(APOSTROPHES);
        let clitic_start = after_apostrophe.map_or(end, |rest| self.end - rest.len());
        let clitic_end = self.run_end(clitic_start, char::is_alphabetic);
        let clitic = &self.source[clitic_start..clitic_end];
        if clitic.eq_ignore_ascii_case("t") || spelling.eq_ignore_ascii_case("cannot") {
            let verb = spelling.to_lowercase();
            let verb = match verb.as_str() {
                "won" => "will",
                "can" | "cannot" => "can",
                other => other.trim_end_matches('n'),
            };
            self.push(start..clitic_end, verb, kind);
            self.push(start..clitic_end, "not", Kind::Word(Case::Lower));
            return clitic_end;
        }
        self.push(start..end, spelling, kind);
        let verb = match clitic {
            "s" | "S" => return clitic_end,
            "ll" => "will",
            "re" => "are",
            "ve" => "have",
            "d" => "would",
            _ => return end,
        };
        self.push(end..clitic_end, verb, Kind::Word(Case::Lower));
        clitic_end
    }

    fn sign(&mut self, start: usize, sign: char) -> usize {
        let mut end = start + sign.len_utf8();
        let before = self.source[..start].chars().next_back();
        let after = self.source[end..].chars().next();
        let joins_left = before.is_some_and(|c| !c.is_whitespace());
        let joins_right = after.is_some_and(char::is_alphanumeric);
        let follows_word = before.is_some_and(|c| c.is_alphanumeric() || matches!(c, '.' | ')'));
        let written = sign;
        let sign = plain(sign);
        let mark = match sign {
            // LaTeX's thin spaces.
            ',' | ';' | '!' if before == Some('\\') => return end,
            '\\' if written == sign => return self.latex_command(start),
            '.' if !joins_left && self.rest(end).starts_with(char::is_alphabetic) => {
                return self.word(start, end);
            }
            '.' if !follows_word && self.rest(end).starts_with(|c: char| c.is_ascii_digit()) => {
                return self.push_number(start..self.run_end(end, |c| c.is_ascii_digit()));
            }
            '.' if joins_right || self.is_in_abbreviation(start) => return end,
            ':' if joins_left && (joins_right || after == Some('/')) => return end,
            '-' | '‐' | '‑' | '–' | '−' | '─' | '=' => {
                end = self.run_end(start, |c| c == written);
                if self.rest(end).starts_with('>') {
                    end += 1;
                    '→'
                } else if sign == '=' {
                    '='
                } else if end - start == written.len_utf8()
                    && (joins_left || after.is_some_and(|c| !c.is_whitespace()))
                {
                    return end;
                } else {
                    '—'
                }
            }
            '<' | '>' => {
                end += usize::from(self.rest(end).starts_with('='));
                sign
            }
            '&' => {
                self.push(start..end, "and", Kind::Word(Case::Lower));
                return end;
            }
            '≤' | '⩽' => '<',
            '≥' | '⩾' => '>',
            '[' => '(',
            ']' => ')',
            '│' | '•' | '·' => '|',
            '⟶' | '⇒' | '➔' | '▶' | '►' | '↔' => '→',
            '✅' | '✔' | '☑' => '✓',
            '❌' | '✘' | '✖' | '❎' | '🚫' | '⛔' => '✗',
            '.' | ',' | ';' | ':' | '?' | '!' | '(' | ')' | '/' | '+' | '%' | '|' | '—' | '→' => {
                sign
            }
            // A dollar sign may also begin a variable, or open or close a formula.
            '$' if after.is_some_and(|c| c.is_alphabetic() || matches!(c, '{' | '(' | '\\')) => {
                return end;
            }
            '$' if self.bounds_formula(start) => return end,
            '℃' | '℉' => {
                self.push_mark(start..end, '°');
                let scale = if sign == '℃' { "c" } else { "f" };
                self.push(start..end, scale, Kind::Word(Case::Upper));
                return end;
            }
            _ if matches!(written, '°' | 'º') => '°',
            // A comment in code is a statement of its own.
            '#' if !joins_left && after == Some(' ') => ';',
            '✓' | '✗' => sign,
            _ if is_currency(sign) => sign,
            _ => return end,
        };
        self.push_mark(start..end, mark);
        end
    }

    fn is_in_abbreviation(&self, dot: usize) -> bool {
        let before = &self.source.as_bytes()[..dot];
        let follows = |short: &&str| {
            let (head, tail) = before.split_at(dot.saturating_sub(short.len()));
            tail.eq_ignore_ascii_case(short.as_bytes())
                && !head.last().is_some_and(u8::is_ascii_alphabetic)
        };
        let next = self.source[dot..]
            .chars()
            .skip(1)
            .take(4)
            .find(|c| c.is_alphanumeric());
        let goes_on = next.is_some_and(|c| c.is_lowercase() || c.is_numeric());
        ABBREVIATIONS.iter().any(follows) || (goes_on && DATE_ABBREVIATIONS.iter().any(follows))
    }

    /// Whether a dollar sign is one of a pair around LaTeX. As in Pandoc, the signs have no space
    /// on their inner sides and no digit on their outer ones, so "$5 and $9" is no formula.
    fn bounds_formula(&self, sign: usize) -> bool {
        let source = self.source.as_bytes();
        let is_pair = |open: usize, close: usize| {
            let is_digit = |at: usize| source.get(at).is_some_and(u8::is_ascii_digit);
            let inside = &source[open + 1..close];
            let is_price = source[open.saturating_sub(1)] == b'\\' || inside.contains(&b'|');
            inside.trim_ascii().len() == inside.len()
                && !inside.ends_with(b"*")
                && !inside.ends_with(b"(")
                && !inside.contains(&b'\n')
                && !is_price
                && !is_digit(open.wrapping_sub(1))
                && !is_digit(close + 1)
        };
        let is_sign = |&at: &usize| source[at] == b'$';
        let earlier = (sign.saturating_sub(FORMULA_LENGTH)..sign).rfind(is_sign);
        let later = (sign + 1..source.len().min(sign + FORMULA_LENGTH)).find(is_sign);
        earlier.is_some_and(|open| is_pair(open, sign))
            || later.is_some_and(|close| is_pair(sign, close))
    }

    fn latex_command(&mut self, backslash: usize) -> usize {
        let end = self.run_end(backslash + 1, |c| c.is_ascii_alphabetic());
        match &self.source[backslash + 1..end] {
            "le" | "leq" | "leqslant" | "lt" => self.push_mark(backslash..end, '<'),
            "ge" | "geq" | "geqslant" | "gt" => self.push_mark(backslash..end, '>'),
            "text" | "textrm" | "textbf" | "mathrm" | "mathbf" | "approx" | "sim" => {}
            _ => return backslash + 1,
        }
        end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<Word> {
        tokens_of(text).iter().map(|token| token.word).collect()
    }

    #[test]
    fn spellings_of_one_thing_give_the_same_words() {
        for (left, right) in [
            ("log‑format‑v2", "Log Format V 2"),
            ("won’t", "will not"),
            ("cannot", "can't"),
            ("Kafka's", "kafka"),
            (r"p_{95} \leq 80\,\text{ms}", "p95 <= 80ms"),
            ("mongo:7", "mongo 7"),
            ("a --> b", "a → b"),
            ("Malmo\u{308}", "MALMÖ"),
            ("ｗｉｄｅ ２４％", "wide 24%"),
            ("ﬁle\u{ad}name", "filename"),
            ("$x < 9$ and $HOME", "x < 9 and HOME"),
            ("4 ℃", "4°C"),
        ] {
            assert_eq!(words(left), words(right), "{left}");
        }
    }

    #[test]
    fn signs_that_belong_to_a_name_are_kept() {
        assert_ne!(words("C#"), words("C++"));
        assert_ne!(words("on .NET"), words("on net"));
        assert_eq!(words("3.11.6, 10,000").len(), 3);
    }
}
