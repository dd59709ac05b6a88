//! Splits a shell script into simple commands. It expands nothing and runs nothing.

use std::sync::LazyLock;

use regex::Regex;

use super::conventions::{Commands, UsageKind, lists};

/// A comment, the start of a here-document, a separator, a redirection or a word.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        \#.* | <<<
        | <<-?[\ \t]*["'\\]?(?<delimiter>[A-Za-z_]\w*)["']?
        | \d?>&\d | (?<redirect>\d?>>?)
        | (?<separator>[;|&()\n])
        | (?<word>(?: "(?s:\\.|[^"\\])*" | '[^']*' | \\. | [^\s;|&()<>] )+)"#;
    Regex::new(pattern).expect("the pattern is fixed and tested")
});

/// A program with its arguments.
#[derive(Debug, Default)]
pub struct SimpleCommand {
    /// The words, without their quotes.
    pub words: Vec<String>,
    /// The file that standard output is sent to.
    pub output: Option<String>,
    pub appends: bool,
    pub here_document: Option<String>,
}

pub fn parse(script: &str) -> Vec<SimpleCommand> {
    // A backslash continues a line in a POSIX shell, and a backtick does in PowerShell.
    let script = script.replace("\r\n", "\n");
    let script = script.replace("\\\n", " ").replace(" `\n", " ");
    let mut commands = vec![SimpleCommand::default()];
    let (mut at, mut redirect, mut awaited) = (0, None, None);
    while let Some(token) = TOKEN.captures_at(&script, at) {
        at = token.get_match().end();
        let last = commands.len() - 1;
        if let Some(word) = token.name("word").map(|word| word.as_str()) {
            let unquoted = shlex::split(word).and_then(|mut words| words.pop());
            let word = unquoted.unwrap_or_else(|| word.to_owned());
            match redirect.take() {
                None => commands[last].words.push(word),
                Some(sign @ (">" | ">>")) => {
                    commands[last].output = Some(word);
                    commands[last].appends = sign == ">>";
                }
                Some(_) => {}
            }
        } else if let Some(delimiter) = token.name("delimiter") {
            awaited = Some((last, delimiter.as_str()));
        } else if let Some(separator) = token.name("separator") {
            if let Some((owner, delimiter)) = awaited.take_if(|_| separator.as_str() == "\n") {
                let lines = script[at..].split_inclusive('\n');
                let body: String = lines.take_while(|line| line.trim() != delimiter).collect();
                at += body.len();
                commands[owner].here_document = Some(body);
            }
            commands.push(SimpleCommand::default());
        } else {
            redirect = token.name("redirect").map(|sign| sign.as_str());
        }
    }
    commands.retain(|command| !command.words.is_empty());
    commands.into_iter().flat_map(unwrap_shell).collect()
}

/// The commands inside `sh -c '...'`, or else the command itself.
fn unwrap_shell(command: SimpleCommand) -> Vec<SimpleCommand> {
    match command.words.as_slice() {
        [shell, option, script]
            if program(shell).ends_with("sh") && ["-c", "-lc", "-Command"].contains(&&**option) =>
        {
            parse(script)
        }
        _ => vec![command],
    }
}

impl SimpleCommand {
    /// The file that this command writes, and the text, where the command spells both out.
    pub fn written(&self) -> Option<(&str, String)> {
        let (program, arguments) = self.words.split_first()?;
        let operands = arguments.iter().filter(|word| !word.starts_with('-'));
        let mut operands = operands.map(String::as_str);
        match program.as_str() {
            "cat" => Some((self.output.as_deref()?, self.here_document.clone()?)),
            "tee" => Some((operands.next()?, self.here_document.clone()?)),
            "echo" | "printf" => {
                let text = itertools::join(operands, " ").replace("\\n", "\n");
                Some((self.output.as_deref()?, text + "\n"))
            }
            _ => None,
        }
    }

    /// The arguments after a command such as "pip install", if this is that command. It is also
    /// found in `sudo X=1 python3 -m pip -q install`.
    pub fn arguments_of(&self, command: &str, known: &Commands) -> Option<&[String]> {
        let is_prefix = |word: &String| {
            word.starts_with('-') || word.contains('=') || lists(&known.prefixes, program(word))
        };
        let mut words = self.words.iter();
        let mut expected = command.split(' ');
        let first = words.find(|word| !is_prefix(word))?;
        let is_match = program(first).eq_ignore_ascii_case(expected.next()?)
            && expected.all(|expected| {
                let word = words.find(|word| !word.starts_with('-'));
                word.is_some_and(|word| word == expected)
            });
        is_match.then_some(words.as_slice())
    }

    /// The packages or the image that this command installs.
    pub fn installed(&self, known: &Commands) -> Vec<(UsageKind, &str)> {
        let installer = known.installers.iter().find_map(|(&kind, commands)| {
            let mut commands = commands.iter();
            let arguments = commands.find_map(|command| self.arguments_of(command, known))?;
            Some((kind, arguments))
        });
        let Some((kind, arguments)) = installer else {
            return Vec::new();
        };
        let takes_value = |option: &String| match kind {
            UsageKind::Image => !option.contains('=') && !known.switches.contains(option),
            _ => known.valued_options.contains(option),
        };
        let (mut installed, mut arguments) = (Vec::new(), arguments.iter());
        while let Some(word) = arguments.next() {
            if !word.starts_with('-') {
                installed.push((kind, word.as_str()));
            } else if takes_value(word) {
                arguments.next();
            }
        }
        if kind == UsageKind::Image {
            // The words after the image are the command that runs in it.
            installed.truncate(1);
        }
        installed
    }
}

/// `.venv/bin/pip3.12` and `pip.exe` are both `pip`.
fn program(word: &str) -> &str {
    let name = word.rsplit('/').next().unwrap_or(word);
    let name = name.trim_end_matches(".exe");
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
}
