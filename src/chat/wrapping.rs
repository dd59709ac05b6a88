//! What models put around an answer: their reasoning, and a code fence around the whole of it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

/// A tag that opens or closes reasoning. The first group holds the slash of a closing tag.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    let tag = r"(?i-u)[<\[](/?)(?:think|thinking|thought|reasoning|seed:think)[>\]]";
    Regex::new(tag).expect("the expression is valid")
});

/// The languages of a fence that holds prose, and not code.
const PROSE: [&str; 6] = ["", "markdown", "md", "text", "txt", "plaintext"];
/// A line such as "Here is the proposal:" may stand outside a fence that wraps a whole answer.
const LONGEST_ASIDE: usize = 300;

/// The text without its reasoning and its outer fence. Those become line breaks, byte for byte,
/// so that an offset into the answer is also an offset into the text.
pub fn answer_in(text: &str) -> Cow<'_, str> {
    let mut answer = Cow::from(text);
    let blank = |answer: &mut Cow<str>, part: Range<usize>| {
        let breaks = "\n".repeat(part.len());
        answer.to_mut().replace_range(part, &breaks);
    };
    for part in reasoning(text) {
        blank(&mut answer, part);
    }
    for line in outer_fence(&answer) {
        blank(&mut answer, line);
    }
    answer
}

/// Where the text holds reasoning, tags included.
pub(super) fn reasoning(text: &str) -> Vec<Range<usize>> {
    let (mut parts, mut open) = (Vec::new(), None);
    for found in TAG.captures_iter(text) {
        let tag = found.get_match();
        // A tag in backticks is being talked about.
        if text[..tag.start()].ends_with('`') {
            continue;
        }
        match (found[1].is_empty(), open) {
            (true, None) => open = Some(tag.start()),
            (false, Some(start)) => {
                parts.push(start..tag.end());
                open = None;
            }
            // Some templates write the opening tag themselves, as the end of the prompt.
            (false, None) if parts.is_empty() => parts.push(0..tag.end()),
            _ => {}
        }
    }
    // Reasoning that is never closed was cut off, if it begins a line.
    let begins_line = |start: &usize| {
        let before = text[..*start].trim_end_matches(' ');
        text[*start..].starts_with('<') && (before.is_empty() || before.ends_with('\n'))
    };
    parts.extend(open.filter(begins_line).map(|start| start..text.len()));
    parts
}

/// The opening and the closing line of a fence around the whole text. A reply that was cut off
/// has no closing line.
fn outer_fence(text: &str) -> Vec<Range<usize>> {
    let starts = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len()..*end, line.trim()))
    });
    let fences = starts.filter_map(|(place, line)| {
        let language = line.trim_start_matches(['`', '~']);
        let width = line.len() - language.len();
        (width >= 3).then(|| (place, width, language.trim().to_lowercase()))
    });
    let fences = fences.collect_vec();
    let [(opening, width, language), rest @ ..] = &fences[..] else {
        return Vec::new();
    };
    let (inner, closing) = match rest {
        [inner @ .., (closing, ..)] if inner.len().is_multiple_of(2) => (inner, Some(closing)),
        _ => (rest, None),
    };
    // If the next fence would close the first one, these are separate blocks with prose between.
    let is_closed_early = language.is_empty()
        && (inner.first()).is_some_and(|(_, next, language)| next >= width && language.is_empty());
    let end = closing.map_or(text.len(), |closing| closing.end);
    let aside = text[..opening.start].trim().len() + text[end..].trim().len();
    let is_whole = aside <= LONGEST_ASIDE.min(end - opening.start);
    if !PROSE.contains(&language.as_str()) || is_closed_early || !is_whole {
        return Vec::new();
    }
    [opening].into_iter().chain(closing).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> String {
        let answer = answer_in(text);
        assert_eq!(answer.len(), text.len());
        answer.split_whitespace().join(" ")
    }

    #[test]
    fn reasoning_is_no_part_of_the_answer() {
        for text in [
            "<think>maybe tea</think>We serve café.",
            "maybe tea\n</think>\n\nWe serve café.",
            "<Thinking>tea?</Thinking>We serve <think>or tea</think> café.",
            "[THINK]tea[/THINK] We serve café.\n<think>Or should it be",
        ] {
            assert_eq!(words(text), "We serve café.", "{text}");
        }
        assert_eq!(words("<think>It was cut off"), "");
        let about_tags = "We strip `<think>` and `</think>` tags. [Reasoning] Cost.";
        assert_eq!(words(about_tags), about_tags);
    }

    #[test]
    fn only_a_fence_around_the_whole_answer_is_taken_off() {
        for (text, answer) in [
            ("```markdown\n# Plan\nTea.\n```\n", "# Plan Tea."),
            ("Here:\n~~~\nTea at four.\n~~~", "Here: Tea at four."),
            ("<think>x</think>\n```md\nTea, cut off", "Tea, cut off"),
            ("```\nTea.\n```sh\nls\n```\n```", "Tea. ```sh ls ```"),
        ] {
            assert_eq!(words(text), answer);
        }
        for text in [
            "```yaml\ndrink: tea\n```",
            "```\nls\n```\nThen:\n```\npwd\n```",
            "We list the files before anything else.\n```\nls\n```",
        ] {
            assert_eq!(answer_in(text), text);
        }
    }
}
