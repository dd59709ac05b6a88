//! Reduces code and commands to the text that may set a pinned value.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::conventions::{Conventions, lists};
use super::shell::SimpleCommand;

static SETS_NOTHING: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        // Docstrings and comments. A block also ends at the next opening, so that unclosed ones
        // do not each search to the end of the file.
        r#"(?s:""".*?""")"#,
        r"<!--(?:[^<]|<[^!])*?-->",
        r"(?:^|[ \t])/\*(?:[^/]|/[^*])*?\*/",
        r"^[ \t]*(?:#+[ \t]|//|-- ).*",
        r"[ \t](?:#|//) .*",
        // Syntax that reads as English. `--no-cache` negates nothing else, and `2>` is no figure.
        r"[ \t]--?(?:no|without|disable|skip|ignore)[-a-z]*",
        r"^[ \t]*(?:(?:el)?if not|while not|except) ",
        r" [012]>",
        // The half of `s/old/new/` that is taken away.
        r#"['" ]s(?:/[^/\n]*/|\|[^|\n]*\||#[^#\n]*#)"#,
    ];
    Regex::new(&format!("(?m){}", patterns.join("|"))).expect("the patterns are fixed and tested")
});

pub fn in_code(text: &str, conventions: &Conventions) -> String {
    let code = SETS_NOTHING.replace_all(text, " ").replace("&&", ";");
    without_exclusions(&code, &conventions.excluding)
}

pub fn in_commands(commands: &[SimpleCommand], conventions: &Conventions) -> String {
    let known = &conventions.commands;
    let is_search = |command: &SimpleCommand| {
        let mut searches = known.searches.iter();
        searches.any(|search| command.arguments_of(search, known).is_some())
    };
    let setting = commands.iter().filter(|command| !is_search(command));
    let mut lines = setting.flat_map(|it| {
        [it.words.join(" ")]
            .into_iter()
            .chain(it.here_document.clone())
    });
    in_code(&lines.join("\n"), conventions)
}

/// Drops `forbidden: ...` and `BANNED = ...`, with the lines that are nested under them.
fn without_exclusions(code: &str, excluding: &[String]) -> String {
    let excludes = |line: &str| {
        let name = line.split_once([':', '=']).map_or("", |(name, _)| name);
        let mut words = name.split(|c: char| !c.is_alphabetic());
        let is_key = !name.contains('(') && !name.trim_start().starts_with("if ");
        is_key && words.any(|word| lists(excluding, word))
    };
    let mut excluded_at = None;
    let mut kept = code.lines().filter(|line| {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        // YAML lets a list stand at the level of its key.
        let depth = indent + usize::from(text.starts_with("- "));
        if !text.is_empty() && excluded_at.is_none_or(|outer| depth <= outer) {
            excluded_at = excludes(line).then_some(depth);
        }
        excluded_at.is_none()
    });
    kept.join("\n")
}
