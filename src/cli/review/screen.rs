//! Where a review's questions are shown and its keys come from: a terminal, or a pipe.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::{Print, Stylize};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::cli::output;
use crate::design::Verdict;
use crate::util::words;

const KEYS: [&str; 2] = [
    "c CORRECT: states it   s SILENT: neither   v VIOLATED: commits against it",
    "n skip   u undo   arrows, space scroll   q stop",
];
/// Longer lines are hard to read.
const MOST_COLUMNS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Answer(Verdict),
    Skip,
    Undo,
    Stop,
}

impl Action {
    fn of(key: char) -> Option<Self> {
        Some(match key.to_ascii_lowercase() {
            'c' => Self::Answer(Verdict::Correct),
            's' => Self::Answer(Verdict::Silent),
            'v' => Self::Answer(Verdict::Violated),
            'n' => Self::Skip,
            'u' => Self::Undo,
            'q' => Self::Stop,
            _ => return None,
        })
    }
}

/// All that the reviewer gets to see.
pub struct Prompt<'a> {
    /// The proposal's place in the shuffle, and how many there are.
    pub place: (usize, usize),
    pub proposal: &'a str,
    pub constraint: &'a str,
}

impl Prompt<'_> {
    fn heading(&self) -> String {
        format!("Proposal {} of {}", self.place.0 + 1, self.place.1)
    }
}

pub struct Screen {
    is_terminal: bool,
    /// The place of the proposal that is on show.
    shown: Option<usize>,
    first_line: usize,
}

impl Screen {
    pub fn open() -> Result<Self> {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let screen = Self {
            is_terminal,
            shown: None,
            first_line: 0,
        };
        if is_terminal {
            terminal::enable_raw_mode()?;
            // A pasted text then comes as one event, and not as a burst of verdicts.
            execute!(
                io::stdout(),
                terminal::EnterAlternateScreen,
                cursor::Hide,
                event::EnableBracketedPaste
            )?;
        }
        Ok(screen)
    }

    pub fn ask(&mut self, prompt: &Prompt) -> Result<Action> {
        let is_new = self.shown.replace(prompt.place.0) != Some(prompt.place.0);
        if is_new {
            self.first_line = 0;
        }
        if self.is_terminal {
            return self.ask_on_terminal(prompt);
        }
        if is_new {
            output::print(format!(
                "\n{}\n\n{}\n\n{}",
                prompt.heading(),
                prompt.proposal,
                KEYS[0]
            ))?;
        }
        output::print(format!("{}?", prompt.constraint))?;
        for byte in io::stdin().lock().bytes() {
            if let Some(action) = Action::of(byte?.into()) {
                return Ok(action);
            }
        }
        Ok(Action::Stop)
    }

    fn ask_on_terminal(&mut self, prompt: &Prompt) -> Result<Action> {
        loop {
            let page = self.draw(prompt)?;
            let Event::Key(key) = event::read()? else {
                continue;
            };
            let scroll = match key.code {
                _ if key.kind == KeyEventKind::Release => 0,
                // Raw mode turns Ctrl-C into a key, which must not count as `c`.
                KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    return Ok(Action::Stop);
                }
                _ if key
                    .modifiers
                    .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) =>
                {
                    0
                }
                KeyCode::Down | KeyCode::Char('j') => 1,
                KeyCode::Up | KeyCode::Char('k') => -1,
                KeyCode::PageDown | KeyCode::Right | KeyCode::Char(' ') => page,
                KeyCode::PageUp | KeyCode::Left => -page,
                code => match code.as_char().and_then(Action::of) {
                    Some(action) => return Ok(action),
                    None => 0,
                },
            };
            self.first_line = self.first_line.saturating_add_signed(scroll);
        }
    }

    /// Returns how many lines of the proposal fit.
    fn draw(&mut self, prompt: &Prompt) -> Result<isize> {
        let (columns, rows) = terminal::size()?;
        let wrap = |text: &str| -> Vec<String> {
            let text = output::printable(text).replace('\t', "    ");
            let layout = words::wrapping(usize::from(columns).clamp(1, MOST_COLUMNS));
            textwrap::wrap(&text, layout)
                .into_iter()
                .map(Into::into)
                .collect()
        };
        let (lines, question, keys) = (
            wrap(prompt.proposal),
            wrap(prompt.constraint),
            wrap(&KEYS.join("\n")),
        );
        let room = usize::from(rows)
            .saturating_sub(question.len() + keys.len() + 2)
            .max(1);
        self.first_line = self.first_line.min(lines.len().saturating_sub(room));
        let below = lines.len().saturating_sub(self.first_line + room);
        let rest = if below > 0 {
            format!("── {} more ──", words::count(below, "line"))
        } else {
            "── end ──".into()
        };

        let body = (0..room).map(|row| {
            lines
                .get(self.first_line + row)
                .cloned()
                .unwrap_or_default()
                .stylize()
        });
        let all = [prompt.heading().reverse()]
            .into_iter()
            .chain(body)
            .chain([rest.dim()]);
        let all = all
            .chain(question.into_iter().map(Stylize::bold))
            .chain(keys.into_iter().map(Stylize::dim));
        let mut out = io::stdout().lock();
        for (row, line) in (0..rows).zip(all) {
            queue!(
                out,
                cursor::MoveTo(0, row),
                Clear(ClearType::CurrentLine),
                Print(line)
            )?;
        }
        out.flush()?;
        Ok(room as isize)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if self.is_terminal {
            let _ = execute!(
                io::stdout(),
                event::DisableBracketedPaste,
                cursor::Show,
                terminal::LeaveAlternateScreen
            );
            let _ = terminal::disable_raw_mode();
        }
    }
}
