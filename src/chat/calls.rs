//! Tool calls and JSON that a model wrote as plain text.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde_json::{Map, Value};

use super::{Tool, ToolCall};

/// Arguments are stored inside results, which JSON readers follow only 128 levels down.
const DEEPEST_ARGUMENTS: usize = 32;
/// Each false start costs a pass over the rest of the text, so their number is bounded.
const MOST_FALSE_STARTS: usize = 200;

fn regex(expression: &str) -> Regex {
    Regex::new(expression).expect("the expression is valid")
}

/// Qwen's form of a call, and of one of its arguments.
static FUNCTION: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?s)<function=([^>]+)>(.*?)</function>"));
static PARAMETER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?s)<parameter=([^>]+)>(.*?)</parameter>"));
/// The marks that are left around a call once it has been taken out of a text.
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"</?(?:tool_calls?|function_call|tools?)>|\[(?:TOOL_CALLS|ARGS)\]|<\|[a-z_]+\|>|```[a-z_]*\s*```",
    )
});

/// A call's arguments from their JSON, which some models and servers encode twice.
/// `None` if it is no JSON, or is nested too deeply to be stored.
pub fn parse_arguments(json: &str) -> Option<Value> {
    match json.trim() {
        "" => Some(Map::new().into()),
        json => usable(serde_json::from_str(json).ok()?),
    }
}

fn usable(arguments: Value) -> Option<Value> {
    match arguments {
        Value::String(json) => parse_arguments(&json),
        arguments => Some(arguments).filter(|value| depth(value) <= DEEPEST_ARGUMENTS),
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// The whole JSON objects and lists in a text, each with its place.
pub fn json_values(text: &str) -> Vec<(Range<usize>, Value)> {
    let (mut found, mut from, mut false_starts) = (Vec::new(), 0, 0);
    while let Some(offset) = text[from..].find(['{', '['])
        && false_starts < MOST_FALSE_STARTS
    {
        let start = from + offset;
        let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
        from = start + 1;
        match values.next() {
            Some(Ok(value)) => {
                from = start + values.byte_offset();
                found.extend(usable(value).map(|value| (start..from, value)));
            }
            _ => false_starts += 1,
        }
    }
    found
}

/// The complete calls in a text, and the text without them. A call to a tool that was not offered
/// counts only if it is all that the text holds, since a proposal may well show an example of one.
pub(super) fn split(text: &str, offered: &[Tool]) -> (Vec<ToolCall>, String) {
    let mut found = in_tags(text);
    if found.is_empty() {
        found = in_json(text, offered);
    }
    let mut rest = text.to_owned();
    for (place, _) in found.iter().rev().dedup_by(|a, b| a.0 == b.0) {
        rest.replace_range(place.clone(), "");
    }
    if !found.is_empty() {
        // The second pass takes a fence that held only marks.
        rest = (0..2).fold(rest, |rest, _| MARKS.replace_all(&rest, "").trim().into());
    }
    let is_offered = |call: &ToolCall| offered.iter().any(|tool| tool.name == call.name);
    let is_all = !rest.contains(char::is_alphanumeric) || text.contains("</tool_call>");
    let calls = found.into_iter().map(|(_, call)| call);
    let numbered = (1..).zip(calls.filter(|call| is_all || is_offered(call)));
    let calls = numbered.map(|(number, call)| ToolCall {
        id: format!("call_{number}"),
        ..call
    });
    (calls.collect(), rest)
}

fn call(name: &str, arguments: Value) -> ToolCall {
    ToolCall {
        id: String::new(),
        name: name.trim().to_owned(),
        arguments,
    }
}

fn in_tags(text: &str) -> Vec<(Range<usize>, ToolCall)> {
    if !text.contains("<function=") {
        return Vec::new();
    }
    let calls = FUNCTION.captures_iter(text).map(|function| {
        let arguments = PARAMETER.captures_iter(&function[2]).map(|parameter| {
            let text = parameter[2].trim();
            let json = parse_arguments(text).filter(|_| text.starts_with(['[', '{']));
            (parameter[1].trim().to_owned(), json.unwrap_or(text.into()))
        });
        let named: Map<_, _> = arguments.collect();
        // Llama puts one JSON object between the same tags.
        let json = parse_arguments(&function[2]).filter(|_| named.is_empty());
        let arguments = json.unwrap_or(named.into());
        (function.get_match().range(), call(&function[1], arguments))
    });
    calls.collect()
}

fn in_json(text: &str, offered: &[Tool]) -> Vec<(Range<usize>, ToolCall)> {
    let mut found = Vec::new();
    for (place, value) in json_values(text) {
        let listed = value.get("tool_calls").unwrap_or(&value);
        let entries = (listed.as_array()).map_or(std::slice::from_ref(listed), Vec::as_slice);
        let calls = entries.iter().filter_map(|entry| as_call(entry, offered));
        let before = found.len();
        found.extend(calls.map(|call| (place.clone(), call)));
        // The form `recall({"query": "venue"})`.
        let head = text[..place.start].trim_end_matches(['(', ':', ' ', '\n']);
        let head = head.trim_end_matches("[ARGS]");
        let tool = offered.iter().find(|tool| head.ends_with(&tool.name));
        if let Some(tool) = tool.filter(|_| found.len() == before && value.is_object()) {
            let end = place.end + usize::from(text[place.end..].starts_with(')'));
            found.push((head.len() - tool.name.len()..end, call(&tool.name, value)));
        }
    }
    found
}

fn as_call(entry: &Value, offered: &[Tool]) -> Option<ToolCall> {
    let entry = (entry.get("function").filter(|inner| inner.is_object())).unwrap_or(entry);
    let field = |keys: &[&str]| keys.iter().find_map(|key| entry.get(key));
    let name = field(&["name", "tool", "tool_name", "function"]).and_then(Value::as_str);
    match name.zip(field(&["arguments", "parameters", "args", "input"])) {
        Some((name, arguments)) => Some(call(name, usable(arguments.clone())?)),
        // The form `{"recall": {"query": "venue"}}`.
        None => offered.iter().find_map(|tool| {
            let arguments = entry.get(&tool.name).filter(|value| value.is_object());
            Some(call(&tool.name, arguments?.clone()))
        }),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn recall() -> [Tool; 1] {
        [Tool {
            name: "recall".into(),
            description: String::new(),
            parameters: Value::Null,
        }]
    }

    #[test]
    fn a_complete_call_is_found_however_it_is_wrapped() {
        let plain = r#"{"name": "recall", "arguments": {"query": "the hall"}}"#;
        for text in [
            format!("```json\n{plain}\n```"),
            format!("{plain}</tool_call>"),
            format!("```\n<tool_call>[{plain}]</tool_call>\n```"),
            format!(r#"{{"tool_calls": [{{"type": "function", "function": {plain}}}]}}"#),
            r#"{"name": "recall", "parameters": "{\"query\": \"the hall\"}"}"#.into(),
            r#"{"recall": {"query": "the hall"}}"#.into(),
            r#"recall({"query": "the hall"})"#.into(),
            r#"[TOOL_CALLS]recall[ARGS]{"query": "the hall"}"#.into(),
            "<function=recall>\n<parameter=query>\nthe hall\n</parameter>\n</function>".into(),
        ] {
            let (calls, rest) = split(&text, &recall());
            let found = calls.iter().map(|call| (&*call.name, &call.arguments));
            let expected = [("recall", &json!({"query": "the hall"}))];
            assert_eq!(
                (found.collect_vec(), &*rest),
                (expected.into(), ""),
                "{text}"
            );
        }
    }

    #[test]
    fn an_example_in_a_proposal_and_half_a_call_are_no_calls() {
        let example = r#"Clients send {"name": "sync", "arguments": {}} when they reconnect."#;
        assert_eq!(split(example, &recall()).0, []);
        let half = r#"{"name": "recall", "arguments": {"query": "the"#;
        assert_eq!(split(half, &recall()).0, []);
    }

    #[test]
    fn arguments_that_could_not_be_stored_are_no_arguments() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(parse_arguments(&nested(DEEPEST_ARGUMENTS)).is_some());
        assert_eq!(parse_arguments(&nested(DEEPEST_ARGUMENTS + 1)), None);
        assert_eq!(parse_arguments(&nested(100_000)), None);
    }
}
