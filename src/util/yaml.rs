//! The one place where YAML text becomes values.

use std::collections::HashMap;
use std::fmt::Display;

use anyhow::{Context, Result, anyhow, bail, ensure};
use saphyr_parser::{Event, Parser};
use serde::de::DeserializeOwned;

use crate::util::files::SizeLimit;

const MAX_DEPTH: usize = 64;

/// An error names `origin`, the key and the line.
pub fn parse<T: DeserializeOwned>(text: &str, origin: impl Display) -> Result<T> {
    let parse = || -> Result<T> {
        check_extent(text)?;
        serde_yaml::from_str(text).map_err(|error| explained(error, text))
    };
    parse().with_context(|| origin.to_string())
}

/// A tab cannot be seen, and the parser calls it only "character that cannot start any token".
fn explained(error: serde_yaml::Error, text: &str) -> anyhow::Error {
    let rest = error.location().and_then(|at| text.get(at.index()..));
    match rest.is_some_and(|rest| rest.starts_with('\t')) {
        true => anyhow!("{error}; that is a tab, and YAML is indented with spaces"),
        false => error.into(),
    }
}

/// serde_yaml takes quadratic time over nested brackets and copies every alias, all before its own
/// limits apply. It has no stream of events to stop at, so a second parser measures the text first.
fn check_extent(text: &str) -> Result<()> {
    let too_deep = |line| format!("line {line} is nested more than {MAX_DEPTH} levels deep");
    // The size so far with aliases written out, and that size where each open collection began.
    let (mut size, mut open) = (0, Vec::new());
    let mut anchored = HashMap::new();
    for event in Parser::new_from_str(text) {
        let (event, line) = match event {
            Ok((event, span)) => (event, span.start.line()),
            // The scanner looks ahead through brackets, so it can reach its own limit before ours.
            Err(error) if error.info().contains("recursion limit") => {
                bail!(too_deep(error.marker().line()))
            }
            // Mistakes of syntax are left to serde_yaml, so that they are all worded alike.
            Err(_) => break,
        };
        match event {
            Event::Scalar(value, _, anchor, _) => {
                size += value.len() + 1;
                anchored.insert(anchor, value.len() + 1);
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, size));
                size += 1;
                ensure!(open.len() <= MAX_DEPTH, too_deep(line));
            }
            Event::SequenceEnd | Event::MappingEnd => {
                anchored.extend(open.pop().map(|(anchor, start)| (anchor, size - start)));
            }
            Event::Alias(anchor) => {
                size += anchored.get(&anchor).with_context(|| {
                    format!("the alias in line {line} is inside what it refers to")
                })?;
                SizeLimit::YAML
                    .check(size as u64)
                    .with_context(|| format!("with its aliases written out, up to line {line}"))?;
            }
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_yaml::Value;

    use super::*;

    fn refusal(text: &str) -> String {
        format!("{:#}", parse::<Value>(text, "a.yaml").unwrap_err())
    }

    #[test]
    fn deep_nesting_is_refused_in_every_style() {
        for opener in ["[", "{a: ", "- ", "[{a: "] {
            for depth in [MAX_DEPTH + 1, 300_000] {
                let error = refusal(&format!("key:\n {}x", opener.repeat(depth)));
                assert_eq!(error, "a.yaml: line 2 is nested more than 64 levels deep");
            }
        }
        let deepest = "[".repeat(MAX_DEPTH) + &"]".repeat(MAX_DEPTH);
        assert!(parse::<Value>(&deepest, "a.yaml").is_ok());
    }

    #[test]
    fn aliases_count_as_what_they_stand_for() {
        let long = "x".repeat(10_000);
        for anchored in [long.clone(), format!("[{long}]"), format!("{{k: {long}}}")] {
            let uses = |count| format!("a: &a {anchored}\nb: [{}]", "*a, ".repeat(count));
            assert!(refusal(&uses(300)).contains("aliases written out, up to line 2"));
            let value: Value = parse(&uses(100), "a.yaml").unwrap();
            assert_eq!(value["b"][99], value["a"]);
        }
        assert!(refusal("a: &a [*a]").contains("inside what it refers to"));
    }

    #[test]
    fn a_mistake_of_syntax_keeps_its_place() {
        assert!(refusal("a: 1\nb: [2\n").contains("line 2"));
        assert!(refusal("é: £\nb:\n\t- 2\n").contains("that is a tab"));
    }
}
