//! Small pieces of English for messages and reports.

use std::fmt::Display;

use itertools::Itertools;

/// `1 run`, `2 runs`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: &[impl Display]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.iter().join(", ")),
        _ => items.iter().join(""),
    }
}

/// Like [`list`], but `a, b and 3 more` when there are too many.
pub fn list_up_to(most: usize, items: &[impl Display]) -> String {
    match items.len() > most + 1 {
        true => format!(
            "{} and {} more",
            items[..most].iter().join(", "),
            items.len() - most
        ),
        false => list(items),
    }
}

/// Breaks lines at spaces only, so that names with hyphens stay whole.
pub fn wrapping(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// A spreadsheet runs a field that begins like a formula, unless an apostrophe comes first.
pub fn spreadsheet_text(text: &str) -> std::borrow::Cow<'_, str> {
    match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}").into(),
        false => text.into(),
    }
}
