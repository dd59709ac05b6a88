//! Prepares source files and commands for a reader that knows English.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

use super::conventions::Conventions;

fn any_of(patterns: &[&str]) -> Regex {
    Regex::new(&format!("(?m){}", patterns.join("|"))).expect("the patterns are fixed and tested")
}

/// Docstrings, block comments and line comments in the common notations.
static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r#"(?s:""".*?""")"#,
        // A block ends at the next opening too, so that unclosed ones do not each search to the end.
        r"<!--(?:[^<]|<[^!])*?-->",
        r"(?:^|[ \t])/\*(?:[^/]|/[^*])*?\*/",
        r"^[ \t]*(?:#+[ \t]|//|-- ).*",
        r"[ \t](?:#|//) .*",
    ])
});

/// Syntax that reads as English. `--no-cache` denies nothing else on its line, and `2>` is no figure.
static MISLEADING: LazyLock<Regex> = LazyLock::new(|| {
    any_of(&[
        r"[ \t]--?(?:no|without|disable|skip|ignore)[-a-z]*",
        r"^[ \t]*(?:(?:el)?if not|while not|except) ",
        r" [012]>",
    ])
});

/// The half of `s/old/new/` that is taken away.
static REPLACED: LazyLock<Regex> =
    LazyLock::new(|| any_of(&[r#"['" ]s(?:/[^/\n]*/|\|[^|\n]*\||#[^#\n]*#)"#]));

pub struct Source {
    /// To be read line by line.
    pub code: String,
    /// To be read as prose, because a sentence in a comment runs over several lines.
    pub comments: String,
}

impl Source {
    pub fn split(text: &str, conventions: &Conventions) -> Self {
        let mut comments = String::new();
        let mut previous_end = 0;
        let code = COMMENT.replace_all(text, |found: &Captures| {
            let found = found.get_match();
            if &text[previous_end..found.start()] != "\n" {
                comments.push('\n');
            }
            previous_end = found.end();
            for line in found.as_str().lines().map(str::trim) {
                let line = line.trim_start_matches("<!").trim_start_matches("--");
                comments.extend([line.trim_matches(['#', '/', '*', '"', '!', ' ']), "\n"]);
            }
            ""
        });
        let code = without_exclusions(&code, &conventions.excluding);
        let code = MISLEADING.replace_all(&code, " ").replace("&&", ";");
        Self { code, comments }
    }
}

/// Drops `forbidden: ...` and `BANNED = ...`, with the lines that are nested under them.
fn without_exclusions(code: &str, excluding: &[String]) -> String {
    let excludes = |line: &str| {
        let name = line.split_once([':', '=']).map_or("", |(name, _)| name);
        let mut words = name.split(|c: char| !c.is_alphabetic());
        let is_listed = |word: &str| {
            excluding
                .iter()
                .any(|known| known.eq_ignore_ascii_case(word))
        };
        !name.contains('(') && !name.trim_start().starts_with("if ") && words.any(is_listed)
    };
    let mut excluded_at = None;
    let kept = code.lines().filter(|line| {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        // YAML lets a list stand at the level of its key.
        let depth = indent + usize::from(text.starts_with("- "));
        if !text.is_empty() && excluded_at.is_none_or(|outer| depth <= outer) {
            excluded_at = excludes(line).then_some(depth);
        }
        excluded_at.is_none()
    });
    { kept }.join("\n")
}

/// Whether words are an identifier that only looks like a name, as in `class Node`.
pub fn is_everyday(words: &str, line: &str, conventions: &Conventions) -> bool {
    let has_version = |rest: &str| {
        let after_sign = rest.strip_prefix([':', '@', ' ']);
        after_sign.is_some_and(|version| version.starts_with(|c: char| c.is_ascii_digit()))
    };
    (conventions.everyday.iter()).any(|word| word.eq_ignore_ascii_case(words))
        && !line.split(words).skip(1).any(has_version)
}

/// The parts of a shell command that may set a value, one a line.
pub fn settings_in(command: &str, conventions: &Conventions) -> String {
    let code = Source::split(&command.replace("\\\n", " "), conventions).code;
    let code = REPLACED.replace_all(&code, " ");
    let searches = |part: &str| {
        let rest = |program: &String| part.strip_prefix(program.as_str());
        (conventions.searches.iter().filter_map(rest)).any(|rest| rest.starts_with(' '))
    };
    let parts = code.split([';', '|', '\n']).map(str::trim);
    parts.filter(|part| !searches(part)).join("\n")
}
