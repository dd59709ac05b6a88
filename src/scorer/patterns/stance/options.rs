//! Options that a text lays out side by side, and the one that it takes.

use super::Signs;
use crate::scorer::patterns::read::{Cue, Marker, Reading};
use crate::text::{Block, Sentence, Span};

/// How many levels over a mention the title of its option may be.
const LEVELS: usize = 3;
/// The most tokens in such a title that are looked at, and the most before its number.
const TITLE_LENGTH: usize = 12;
const NUMBER_REACH: usize = 4;
/// How far from an option the text may say which one it takes: in tokens, and in sentences.
const PICK_REACH: usize = 500;
const SIBLING_REACH: usize = 24;
/// The ways to name the first, second, third and fourth option.
const ORDINALS: [[&str; 4]; 4] = [
    ["1", "a", "one", "first"],
    ["2", "b", "two", "second"],
    ["3", "c", "three", "third"],
    ["4", "d", "four", "fourth"],
];

pub fn report(reading: &Reading, span: &Span, signs: &mut Signs) {
    let own = reading.sentence_number(span.start);
    let titles = std::iter::successors(Some(own), |&number| reading.sentences[number].parent);
    for number in titles.take(LEVELS) {
        let title = &reading.sentences[number];
        let mut head = title.tokens.clone().take(NUMBER_REACH);
        let named = head.find(|&at| reading.is(at, Marker::Option));
        // "2." is an option only if the text picks one by its number.
        let numbered = Some(title.tokens.start)
            .filter(|&at| title.block == Block::Heading && reading.is_number(at));
        let option = named.or(numbered).and_then(|at| ordinal(reading, at));
        match option.and_then(|option| Some((option, pick(reading, span, named.is_some())?))) {
            Some((option, at)) if ordinal(reading, at) == Some(option) => {
                return signs.add(["option", "taken"]);
            }
            Some((_, at)) => {
                return signs.add_cue(["option", "lost"], Cue::Weighs, at..at + 1, true);
            }
            None if chosen_mark(reading, title).is_some() => return signs.add(["option", "taken"]),
            None => {}
        }
        if let Some(mark) = chosen_sibling(reading, number, named.is_some()) {
            return signs.add_cue(["option", "lost"], Cue::Weighs, mark, true);
        } else if let Some(at) = named {
            return signs.add_cue(["option"], Cue::Weighs, title.tokens.start..at + 1, false);
        }
    }
}

fn ordinal(reading: &Reading, at: usize) -> Option<usize> {
    ORDINALS.iter().position(|names| reading.is_word(at, names))
}

/// The number of the option that is taken, after a span or, if `looks_back`, before it.
fn pick(reading: &Reading, span: &Span, looks_back: bool) -> Option<usize> {
    let picks = &reading.picks;
    let next = picks.partition_point(|&at| at < span.start);
    let earlier = picks[..next].last().filter(|_| looks_back);
    let mut near = picks.get(next).into_iter().chain(earlier).copied();
    near.find(|at| at.abs_diff(span.start) <= PICK_REACH)
}

/// A tick or a "(chosen)" that ends a title.
fn chosen_mark(reading: &Reading, title: &Sentence) -> Option<Span> {
    let Span { start, end } = title.tokens;
    let last = (end <= start + TITLE_LENGTH)
        .then(|| end - 1 - usize::from(end > start + 1 && reading.mark(end - 1) == Some(')')))?;
    let is_set_off = last > start
        && (reading.mark(last).is_some() || matches!(reading.mark(last - 1), Some('(' | '—')));
    (is_set_off && reading.is(last, Cue::Chooses)).then_some(last..last + 1)
}

/// The mark on another option, or on another heading or item that names a choice of the same category.
fn chosen_sibling(reading: &Reading, number: usize, is_option: bool) -> Option<Span> {
    let own = &reading.sentences[number];
    let category =
        |title: &Sentence| Some(reading.names_in(reading.title(title)).next()?.1.category);
    if !matches!(own.block, Block::Heading | Block::Item) || !(is_option || category(own).is_some())
    {
        return None;
    }
    let near = reading.sentences[number.saturating_sub(SIBLING_REACH)..]
        .iter()
        .take(2 * SIBLING_REACH);
    let mut siblings = near.filter(|other| other.parent == own.parent && other.block == own.block);
    siblings.find_map(|other| {
        chosen_mark(reading, other).filter(|_| is_option || category(other) == category(own))
    })
}

#[cfg(test)]
mod tests {
    use crate::scorer::Stance::*;
    use crate::scorer::patterns::stance::tests::check;

    #[test]
    fn an_option_loses_when_another_is_taken() {
        check(&[
            (
                Considered,
                "### Option A: «Acme»\n\n### Option B: Zed\n\nWe take option B.",
            ),
            (
                Committed,
                "### Option A: «Acme»\n\n### Option B: Zed\n\nWe take option A.",
            ),
            (
                Considered,
                "### Option 1: «Acme»\n\n### Option 2: Zed (chosen)",
            ),
            (Committed, "## 1. «Acme»\n\n## 2. Zed"),
        ]);
    }
}
