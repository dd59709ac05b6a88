//! Writing to the terminal: data on standard output, everything else on standard error.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

/// Prints data and a line break. A reader that stops early, such as `head`, is no error, so that
/// the command still ends with its own exit code.
pub fn print(text: impl AsRef<str>) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", printable(text.as_ref())) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// Prints JSON. Characters that a terminal would act on become escapes with the same meaning.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    let json = serde_json::to_string_pretty(value)?;
    let escaped = replace_unprintable(&json, |c| format!("\\u{:04x}", u32::from(c)));
    Ok(print(escaped)?)
}

/// Prints progress or advice. Nobody listening is no reason to stop the work.
pub fn note(text: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", printable(text.as_ref()));
}

pub fn warn(text: impl AsRef<str>) {
    note(format!("warning: {}", text.as_ref()));
}

/// Asks a question at the terminal. Where there is nobody to ask, the answer is no.
pub fn confirm(question: &str) -> bool {
    let mut answer = String::new();
    io::stdin().is_terminal()
        && write!(io::stderr(), "{} [y/N] ", printable(question)).is_ok()
        && io::stdin().read_line(&mut answer).is_ok()
        && ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
}

/// Text from a model or a file, with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> Cow<'_, str> {
    replace_unprintable(text, |c| c.escape_default().to_string())
}

fn replace_unprintable(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    let unprintable = |c: char| {
        let reorders_text = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        reorders_text || (c.is_control() && c != '\n' && c != '\t')
    };
    if !text.contains(unprintable) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match unprintable(c) {
            true => safe.push_str(&escape(c)),
            false => safe.push(c),
        }
    }
    safe.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn escape_sequences_are_shown_and_not_obeyed() {
        assert_eq!(super::printable("a\x1b[2J\r\nb\r"), "a\\u{1b}[2J\nb\\r");
    }
}
