//! What the model is asked about a passage, and how its answer is read and checked.

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Passage, Searcher};
use crate::chat::{Prompt, Role};

/// How many similar subjects, and how many recent ones, a prompt names.
const KNOWN_SUBJECTS: usize = 40;

/// A shorter quote is found in almost any text and so supports nothing.
const SHORTEST_QUOTE: usize = 8;

/// Something that the model says a passage states.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Claim {
    pub(super) subject: String,
    pub(super) value: String,
    pub(super) quote: String,
}

impl Claim {
    pub fn new(subject: &str, value: &str, quote: &str) -> Option<Self> {
        let claim = Self {
            subject: subject_key(subject),
            value: value.split_whitespace().join(" "),
            quote: quote.to_owned(),
        };
        (!claim.subject.is_empty() && !claim.value.is_empty()).then_some(claim)
    }
}

/// Makes `Cloud_Provider` and `cloud provider` one subject.
pub(super) fn subject_key(subject: &str) -> String {
    let words = subject.split(|c: char| c.is_whitespace() || c == '_' || c == '-');
    words
        .filter(|word| !word.is_empty())
        .join(" ")
        .to_lowercase()
}

/// The JSON schema of an answer. The quote comes first, so that the value is written from it.
fn answer_schema() -> Value {
    let text = json!({"type": "string"});
    let memory = json!({
        "type": "object",
        "properties": {"quote": text, "subject": text, "value": text},
        "required": ["quote", "subject", "value"],
        "additionalProperties": false,
    });
    json!({
        "type": "object",
        "properties": {"memories": {"type": "array", "items": memory}},
        "required": ["memories"],
        "additionalProperties": false,
    })
}

/// Known subjects come without their values, which a model might otherwise repeat as news.
pub fn prompt(instructions: &str, passage: &Passage, searcher: &Searcher) -> Result<Prompt> {
    // A revision may share no word with the rule that it changes, so recent subjects are named too.
    let alike = searcher.subjects_like(&passage.text, KNOWN_SUBJECTS)?;
    let subjects = alike
        .into_iter()
        .chain(searcher.latest_subjects(KNOWN_SUBJECTS)?);
    let known = match subjects.unique().join("; ") {
        none if none.is_empty() => none,
        subjects => format!("Known subjects: {subjects}\n\n"),
    };
    let mut prompt = Prompt {
        format: Some(answer_schema()),
        ..Prompt::default()
    };
    prompt.push(Role::System, instructions);
    prompt.push(
        Role::User,
        format!(
            "{known}Text ({}):\n\n{}",
            passage.source.for_model(),
            passage.text
        ),
    );
    Ok(prompt)
}

/// The claims in an answer, or `None` if it is no answer to the question.
///
/// Some servers ignore the schema and a token limit can cut the list short, so every complete
/// claim counts, whatever surrounds it.
pub fn claims(answer: &str) -> Option<Vec<Claim>> {
    let mut claims = Vec::new();
    let mut says_none = false;
    for (start, _) in answer.match_indices('{') {
        let mut json = serde_json::Deserializer::from_str(&answer[start..]);
        if let Ok(object) = Value::deserialize(&mut json) {
            says_none |= object["memories"] == json!([]);
            claims.extend(claim_in(&object));
        }
    }
    // A bare empty list counts too, where no list of claims was begun.
    says_none |= answer.contains("[]") && !answer.contains('{');
    (says_none || !claims.is_empty()).then_some(claims)
}

fn claim_in(object: &Value) -> Option<Claim> {
    let value = match &object["value"] {
        Value::String(text) => text.clone(),
        scalar @ (Value::Number(_) | Value::Bool(_)) => scalar.to_string(),
        _ => return None,
    };
    let quote = object["quote"].as_str().unwrap_or_default();
    Claim::new(object["subject"].as_str()?, &value, quote)
}

/// The text's own words for a quote. Models change line breaks, letter case, emphasis and the
/// shape of quotation marks as they copy; any other difference means that it is not there.
pub(super) fn locate<'a>(quote: &str, text: &'a str) -> Option<&'a str> {
    let (wanted, _) = fold(quote);
    let wanted = wanted.trim_matches([' ', '"']).trim_end_matches('.');
    let (folded, origins) = fold(text);
    let is_whole_text = !wanted.is_empty() && wanted == folded.trim().trim_end_matches('.');
    if wanted.chars().count() < SHORTEST_QUOTE && !is_whole_text {
        return None;
    }
    // "a budget of 400" is not a quote from "a budget of 4000".
    let splits_word = |at: usize| {
        let sides = [
            folded[..at].chars().next_back(),
            folded[at..].chars().next(),
        ];
        sides
            .iter()
            .all(|c| c.is_some_and(|c| c.is_ascii_alphanumeric()))
    };
    let (start, _) = folded
        .match_indices(wanted)
        .find(|(start, _)| !splits_word(*start) && !splits_word(start + wanted.len()))?;
    let last = origins[start + wanted.len() - 1];
    let end = last + text[last..].chars().next()?.len_utf8();
    Some(&text[origins[start]..end])
}

/// The text in plain form and, for each of its bytes, where that came from.
fn fold(text: &str) -> (String, Vec<usize>) {
    let mut folded = String::new();
    let mut origins = Vec::new();
    for (at, c) in text.char_indices() {
        match c {
            '*' | '`' => {}
            '‘' | '’' => folded.push('\''),
            '“' | '”' => folded.push('"'),
            _ if !c.is_whitespace() => folded.extend(c.to_lowercase()),
            _ if !folded.ends_with(' ') => folded.push(' '),
            _ => {}
        }
        origins.resize(folded.len(), at);
    }
    (folded, origins)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_returned_in_the_words_of_the_text() {
        let text = "Noted. We **can’t** spend\n  more than €4000 a month, sadly.";
        let found = locate("\"we can't spend more than €4000 a month.\"", text);
        assert_eq!(found, Some("We **can’t** spend\n  more than €4000 a month"));
        assert_eq!(locate("I'm Bo", "I'm Bo."), Some("I'm Bo"));
    }

    #[test]
    fn a_changed_clipped_or_trivial_quote_is_not_found() {
        let text = "We cannot spend more than 4000 a month.";
        for quote in [
            "We can spend more",
            "spend more than 400",
            "not spend more",
            "We",
            "",
            "**",
        ] {
            assert_eq!(locate(quote, text), None, "{quote}");
        }
    }

    #[test]
    fn complete_claims_survive_a_fence_and_a_cut() {
        let answer = r#"```json
            {"memories": [{"quote": "q {", "subject": "Seat_Count", "value": 12}, {"quote": "cut"#;
        let expected = Claim::new("seat count", "12", "q {").unwrap();
        assert_eq!(claims(answer), Some(vec![expected]));
    }

    fn wrapped(json: &str) -> [String; 3] {
        [
            json.to_owned(),
            format!("```json\n{json}\n```"),
            format!("Here is the list: {json} I hope that it helps."),
        ]
    }

    #[test]
    fn claims_are_read_inside_a_fence_or_prose() {
        let list = r#"[{"quote": "q", "subject": "s", "value": "v"}]"#;
        let object = format!(r#"{{"memories": {list}}}"#);
        for answer in [wrapped(list), wrapped(&object)].concat() {
            let expected = Claim::new("s", "v", "q").unwrap();
            assert_eq!(claims(&answer), Some(vec![expected]), "{answer}");
        }
    }

    #[test]
    fn nothing_to_keep_differs_from_no_answer() {
        for empty in [r#"{"memories": []}"#, "[]"] {
            for answer in wrapped(empty) {
                assert_eq!(claims(&answer), Some(vec![]), "{answer}");
            }
        }
        for answer in ["", "Happy to help!", r#"{"memories": [{"quote": "#] {
            assert_eq!(claims(answer), None);
        }
    }
}
