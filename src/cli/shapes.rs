//! The parsers of YAML and JSON name what they expected by its Rust type. Users need its shape.

use regex::Regex;

/// What follows "expected", and the plain words for it.
const SHAPES: [(&str, &str); 9] = [
    (r"an? nonzero \w+", "a whole number above 0"),
    (r"u(8|16|32|64|size)\b", "a whole number, 0 or more"),
    (r"i(8|16|32|64|size)\b", "a whole number"),
    (r"f(32|64)\b", "a number"),
    ("a boolean", "true or false"),
    ("a sequence", "a list, such as [a, b]"),
    (
        r"(struct( variant)? [\w:]+( with \d+ elements?)?|a map\b|internally tagged enum \w+)",
        "keys with their values, such as `name: value`",
    ),
    (r"tuple struct \w+", "a single value"),
    (
        r"(enum \w+|variant identifier|a YAML tag starting with '!')",
        "one of the words that this key takes (see `memtrial schema`)",
    ),
];

pub fn in_plain_words(message: &str) -> String {
    SHAPES
        .iter()
        .fold(message.into(), |message, (rust, plain)| {
            let expected =
                Regex::new(&format!("expected {rust}")).expect("the expression is valid");
            expected
                .replace_all(&message, format!("expected {plain}"))
                .into_owned()
        })
}
