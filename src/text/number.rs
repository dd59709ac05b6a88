//! Numbers as people write them: "1,200", "1 200", "189,50", "-20", "1.2k", "two hundred and ten".

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Case, Document, Kind, Span, Word};

#[derive(Debug, Clone, PartialEq)]
pub struct Number {
    pub span: Span,
    pub value: f64,
    /// A second reading of an ambiguous form: "1.200" is 1.2 or 1200.
    pub other: Option<f64>,
    /// The multiplier that is part of the value, such as the million of "2 million"; else 1.
    pub scale: f64,
    /// It is a rank, such as "99th", and no amount.
    pub is_ordinal: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Numeral {
    Cardinal(f64),
    Ordinal(f64),
    Multiplier(f64),
    Fraction(f64),
    /// "A", which is a number only before a multiplier or a fraction.
    Article,
}

const UP_TO_NINETEEN: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth";
const ORDINAL_TENS: &str = "twentieth thirtieth fortieth fiftieth";
const MULTIPLIERS: [(&str, f64); 5] = [
    ("dozen", 12.0),
    ("hundred", 1e2),
    ("thousand", 1e3),
    ("million", 1e6),
    ("billion", 1e9),
];
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‑'];

static NUMERALS: LazyLock<FxHashMap<Word, Numeral>> = LazyLock::new(|| {
    let series = |words: &'static str, first: u8, step, numeral: fn(f64) -> Numeral| {
        let values = (first..).step_by(step).map(f64::from);
        words.split_whitespace().zip(values.map(numeral))
    };
    series(UP_TO_NINETEEN, 0, 1, Numeral::Cardinal)
        .chain(series(TENS, 20, 10, Numeral::Cardinal))
        .chain(series(ORDINALS, 1, 1, Numeral::Ordinal))
        .chain(series(ORDINAL_TENS, 20, 10, Numeral::Ordinal))
        .chain(MULTIPLIERS.map(|(word, factor)| (word, Numeral::Multiplier(factor))))
        .chain([
            ("half", Numeral::Fraction(0.5)),
            ("quarter", Numeral::Fraction(0.25)),
            ("a", Numeral::Article),
            ("an", Numeral::Article),
        ])
        .map(|(word, numeral)| (Word::of(word), numeral))
        .collect()
});

impl Number {
    pub(super) fn plain(span: Span, value: f64) -> Self {
        Self {
            span,
            value,
            other: None,
            scale: 1.0,
            is_ordinal: false,
        }
    }

    /// The number, in digits or in words, that begins at a token.
    pub fn at(text: &Document, at: usize) -> Option<Self> {
        let kind = text.tokens.get(at)?.kind;
        if !Self::may_begin(text, at) {
            return None;
        }
        let end = text.sentence(at).tokens.end;
        let parser = Parser { text, end };
        let mut number = match kind {
            Kind::Number => parser.digits(at)?,
            _ => parser.words(at)?,
        };
        parser.add_fraction(&mut number);
        parser.add_multipliers(&mut number);
        parser.add_repetition(&mut number);
        if parser.is_negative(&number.span) {
            number.multiply(-1.0);
        }
        Some(number)
    }

    /// A quick test that most tokens fail.
    pub(super) fn may_begin(text: &Document, at: usize) -> bool {
        let token = &text.tokens[at];
        match token.kind {
            Kind::Number => true,
            Kind::Mark(_) => false,
            Kind::Word(_) => {
                is_numeral_initial(text.text.as_bytes()[token.bytes.start])
                    && NUMERALS.contains_key(&token.word)
            }
        }
    }

    pub(super) fn multiply(&mut self, factor: f64) {
        self.value *= factor;
        self.other = self.other.map(|other| other * factor);
    }
}

/// Whether a numeral can begin with a byte, which spares most words the look-up.
fn is_numeral_initial(byte: u8) -> bool {
    !matches!(byte.to_ascii_lowercase(), b'c' | b'g' | b'i'..=b'l' | b'p' | b'r' | b'u'..=b'y')
}

/// Reads no further than the token `end`, at which the sentence ends.
struct Parser<'a> {
    text: &'a Document<'a>,
    end: usize,
}

impl Parser<'_> {
    fn numeral(&self, at: usize) -> Option<Numeral> {
        let token = self.text.tokens[..self.end].get(at)?;
        NUMERALS.get(&token.word).copied()
    }

    fn is_word(&self, at: usize, words: &[&str]) -> bool {
        at < self.end && self.text.is_word(at, words)
    }

    /// The digits of a token, in ASCII.
    fn written(&self, at: usize) -> Option<String> {
        let digits = (at < self.end && self.text.is_number(at)).then(|| self.text.spelling(at))?;
        if digits
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
        {
            return Some(digits.to_owned());
        }
        Some(
            digits
                .nfkc()
                .filter(|c| !matches!(c, '{' | '}' | '_' | '\'' | '’'))
                .collect(),
        )
    }

    fn digits(&self, at: usize) -> Option<Number> {
        let text = self.text;
        let mut written = self.written(at)?;
        let mut end = at + 1;
        let mut last_group = None;
        while let Some(group) = self.spaced_group(at, end) {
            written += &group;
            last_group = Some(group);
            end += 1;
        }
        let (value, mut other) = parse_digits(&written)?;
        // In "Windows 11 500 laptops", the first number may belong to the name.
        let follows_name = at > text.sentence(at).tokens.start + 1
            && text.is_capitalised(at - 1)
            && !text.is_word(at - 1, &["USD", "EUR", "GBP", "CHF"]);
        if let Some(group) = last_group.filter(|_| follows_name) {
            other = parse_digits(&group).map(|(value, _)| value);
        }
        let mut number = Number::plain(at..end, value);
        number.other = other.filter(|_| text.mark(end) != Some('%'));
        if text.is_attached(end) && self.is_word(end, &["st", "nd", "rd", "th"]) {
            number.is_ordinal = true;
            number.span.end += 1;
        } else if let Some(fraction) = self.slashed_fraction(at) {
            return Some(Number::plain(at..at + 3, fraction));
        }
        Some(number)
    }

    /// The "200" of "1 200": three digits after one space, in a number that began with at most three.
    fn spaced_group(&self, first: usize, at: usize) -> Option<String> {
        let text = self.text;
        let group = self.written(at)?;
        let is_short = |at| text.spelling(at).chars().count() <= 3;
        let is_whole = |at| text.spelling(at).chars().all(char::is_numeric);
        let is_in_name = text.is_attached(first) && text.mark(first - 1).is_none();
        let gap = text.gap_before(at);
        let is_space = gap == r"\," || (gap.chars().count() == 1 && gap.trim().is_empty());
        let has_three = group.bytes().take_while(u8::is_ascii_digit).count() == 3;
        (is_short(first) && is_whole(at - 1) && !is_in_name && is_space && has_three)
            .then_some(group)
    }

    /// Only the everyday fractions, since "50/120" is a list.
    fn slashed_fraction(&self, at: usize) -> Option<f64> {
        let is_slashed = at + 2 < self.end && self.text.mark(at + 1) == Some('/');
        match is_slashed.then(|| self.text.quote(&(at..at + 3)))? {
            "1/2" => Some(0.5),
            "1/4" => Some(0.25),
            "3/4" => Some(0.75),
            _ => None,
        }
    }

    fn words(&self, start: usize) -> Option<Number> {
        use Numeral::*;
        match (self.numeral(start)?, self.numeral(start + 1)) {
            (Article, Some(Multiplier(_))) => self.cardinal(start, start + 1, 1.0),
            (Article | Cardinal(_), Some(Fraction(_) | Ordinal(5.0 | 10.0)))
                if self.is_word(start + 2, &["of"]) || self.is_word(start + 1, &["half"]) =>
            {
                let part = match self.numeral(start + 1)? {
                    Ordinal(parts) => parts.recip(),
                    Fraction(part) => part,
                    _ => return None,
                };
                Some(Number::plain(start..self.after_of_a(start + 2), part))
            }
            (Fraction(part), _) => Some(Number::plain(start..self.after_of_a(start + 1), part)),
            (Cardinal(_) | Ordinal(_), _) => self.cardinal(start, start, 0.0),
            (Article | Multiplier(_), _) => None,
        }
    }

    /// Passes the last words of "half an" and "a quarter of a".
    fn after_of_a(&self, at: usize) -> usize {
        let article = at + usize::from(self.is_word(at, &["of"]));
        match self.numeral(article) {
            Some(Numeral::Article) => article + 1,
            _ => at,
        }
    }

    /// "Two thousand four hundred and fifty". `group` is the part below a thousand so far.
    fn cardinal(&self, start: usize, mut at: usize, mut group: f64) -> Option<Number> {
        let mut number = Number::plain(start..start, 0.0);
        // The next word must be below this: a unit after "forty", and nothing after "eight".
        let mut room = f64::INFINITY;
        loop {
            let has_and = at > start && room >= 100.0 && self.is_word(at, &["and"]);
            let word = at + usize::from(has_and);
            match self.numeral(word) {
                // In "a thirty second pause", the last word is a unit.
                Some(Numeral::Ordinal(2.0)) if at > start => break,
                Some(numeral @ (Numeral::Cardinal(value) | Numeral::Ordinal(value)))
                    if value < room && !(has_and && self.opens_range_end(word)) =>
                {
                    group += value;
                    number.scale = 1.0;
                    number.is_ordinal = matches!(numeral, Numeral::Ordinal(_));
                    room = if value >= 20.0 { 10.0 } else { 0.0 };
                }
                Some(Numeral::Multiplier(factor)) if !has_and && group > 0.0 => {
                    group *= factor;
                    if factor >= 1e3 {
                        number.value += std::mem::take(&mut group);
                    }
                    (room, number.scale) = (factor, factor);
                }
                _ => break,
            }
            at = word + 1;
        }
        number.value += group;
        if self.is_word(at, &["point"]) {
            let mut place = 1.0;
            let mut next = at + 1;
            while let Some(Numeral::Cardinal(digit @ ..10.0)) = self.numeral(next) {
                place /= 10.0;
                number.value += digit * place;
                next += 1;
                at = next;
            }
        }
        number.span.end = at;
        (at > start).then_some(number)
    }

    /// The "two" of "between one hundred and two hundred".
    fn opens_range_end(&self, at: usize) -> bool {
        self.numeral(at + 1) == Some(Numeral::Multiplier(100.0))
    }

    /// "Two and a half", "1 1/2" and "1½".
    fn add_fraction(&self, number: &mut Number) {
        let next = number.span.end;
        let (part, length) = match self.numeral(next + 2) {
            Some(Numeral::Fraction(part)) if self.is_word(next, &["and"]) => (Some(part), 3),
            _ if next < self.end && self.text.spelling(next).starts_with(['½', '¼', '¾']) => {
                let part = self.written(next).and_then(|part| parse_digits(&part));
                (part.map(|(part, _)| part), 1)
            }
            _ => (self.slashed_fraction(next), 3),
        };
        if let Some(part) = part {
            number.value += part;
            number.span.end += length;
        }
    }

    fn add_multipliers(&self, number: &mut Number) {
        while let Some(factor) = self.multiplier(&number.span) {
            number.multiply(factor);
            number.scale *= factor;
            number.span.end += 1;
        }
    }

    /// A small "m" or a "b" multiplies only money, since each is also a unit.
    fn multiplier(&self, number: &Span) -> Option<f64> {
        let (text, at) = (self.text, number.end);
        if let Some(Numeral::Multiplier(factor)) = self.numeral(at) {
            return Some(factor);
        }
        let before = number.start.wrapping_sub(1);
        let is_code = text.tokens.get(before).map(|token| token.kind)
            == Some(Kind::Word(Case::Upper))
            && text.is_word(before, &["USD", "EUR", "GBP", "CHF"]);
        let is_money = is_code || text.mark(before).is_some_and(super::token::is_currency);
        match (at < self.end).then(|| text.spelling(at))? {
            "k" | "K" | "grand" => Some(1e3),
            "M" | "mn" | "mio" => Some(1e6),
            "m" | "MM" if is_money => Some(1e6),
            "bn" => Some(1e9),
            "b" | "B" if is_money => Some(1e9),
            _ => None,
        }
    }

    /// Contracts write "thirty (30)". If the two differ, either may be meant.
    fn add_repetition(&self, number: &mut Number) {
        let (text, open) = (self.text, number.span.end);
        if text.is_number(number.span.start) || text.mark(open) != Some('(') {
            return;
        }
        if let Some(again) = self.digits(open + 1)
            && again.span.end < self.end
            && text.mark(again.span.end) == Some(')')
        {
            number.other = Some(again.value).filter(|&value| value != number.value);
            number.span.end = again.span.end + 1;
        }
    }

    /// A hyphen is a minus only after a space or a sign: not in "18-75", "top-10" or "--10".
    fn is_negative(&self, number: &Span) -> bool {
        let text = self.text;
        let before = number.start.wrapping_sub(1);
        let has_currency = text.mark(before).is_some_and(super::token::is_currency);
        let first = number.start - usize::from(has_currency);
        let has_sign = [first, number.start].into_iter().any(|at| {
            let Some(rest) = text.gap_before(at).strip_suffix(MINUS_SIGNS) else {
                return false;
            };
            let follows_mark = at == 0 || text.mark(at - 1).is_some_and(|mark| mark != '%');
            let opens = at == text.sentence(at).tokens.start;
            let is_spaced = rest
                .trim_end_matches(['*', '_', '`'])
                .ends_with(char::is_whitespace);
            (is_spaced && (opens || !text.is_number(at - 1))) || (rest.is_empty() && follows_mark)
        });
        let is_spelt = text.is_word(before, &["minus", "negative"])
            && !text.is_word(before.wrapping_sub(1), &["or"]);
        let mut after = number.end..self.end.min(number.end + 3);
        let is_below_zero =
            after.any(|at| self.is_word(at, &["below"]) && self.is_word(at + 1, &["zero"]));
        has_sign || is_spelt || is_below_zero
    }
}

/// The value of digits with their separators, and a second reading if there is one.
fn parse_digits(written: &str) -> Option<(f64, Option<f64>)> {
    let parse = |digits: &str| digits.parse::<f64>().ok();
    if let Some((top, bottom)) = written.split_once('⁄') {
        return Some((parse(top)? / parse(bottom)?, None));
    }
    let Some(last) = written.rfind(['.', ',']) else {
        return Some((parse(written)?, None));
    };
    let (head, separator, tail) = (
        &written[..last],
        &written[last..=last],
        &written[last + 1..],
    );
    let whole = head.replace(['.', ','], "");
    let as_decimal = parse(&format!("{whole}.{tail}"))?;
    let as_thousands = parse(&format!("{whole}{tail}"))?;
    let may_group = tail.len() == 3 && !head.is_empty() && !head.starts_with('0');
    match (separator, head.contains(separator)) {
        // A separator that comes twice parts thousands, or else the parts of a version.
        (_, true) => may_group.then_some((as_thousands, None)),
        (",", _) if may_group && !head.contains('.') => Some((as_thousands, None)),
        (".", _) if may_group && head.len() <= 3 => Some((as_decimal, Some(as_thousands))),
        _ => Some((as_decimal, None)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(text: &str) -> Option<(f64, Option<f64>)> {
        let text = Document::of_markdown(text);
        let number = (0..text.tokens.len()).find_map(|at| Number::at(&text, at))?;
        Some((number.value, number.other))
    }

    #[test]
    fn each_spelling_has_its_value() {
        for (text, value) in [
            ("2,400,000", 2.4e6),
            ("2.400.000", 2.4e6),
            ("24,00,000", 2.4e6),
            ("2'400", 2400.0),
            ("2\u{202f}400,75", 2400.75),
            ("2.400,75", 2400.75),
            ("0,250", 0.25),
            ("takes .25", 0.25),
            ("２５", 25.0),
            ("at **−4**", -4.0),
            ("minus four", -4.0),
            ("four degrees below zero", -4.0),
            ("the top-4", 4.0),
            ("€3.5m", 3.5e6),
            ("3m", 3.0),
            ("1½", 1.5),
            ("two and a half million", 2.5e6),
            ("a dozen", 12.0),
            ("half an hour", 0.5),
            ("a thirty second pause", 30.0),
            ("one hundred and two hundred", 100.0),
            ("three thousand six hundred and twelve", 3612.0),
            ("ninety-nine point five", 99.5),
            ("sixty (60)", 60.0),
        ] {
            assert_eq!(first(text), Some((value, None)), "{text}");
        }
    }

    #[test]
    fn an_ambiguous_form_has_two_readings() {
        assert_eq!(first("2.400"), Some((2.4, Some(2400.0))));
        assert_eq!(first("sixty (90)"), Some((60.0, Some(90.0))));
        assert_eq!(first("on Windows 11 500"), Some((11_500.0, Some(500.0))));
    }
}
