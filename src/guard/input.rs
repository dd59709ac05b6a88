//! The tool call that the agent sends, and what it would do to a file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::util::files::{self, SizeLimit};

/// The hook's standard input. It has more fields than these.
#[derive(Debug, Deserialize)]
pub struct HookInput {
    pub session_id: Option<String>,
    pub cwd: Option<PathBuf>,
    pub tool_name: String,
    pub tool_input: Value,
}

pub(super) enum Action<'a> {
    Write(&'a str),
    Run(&'a str),
    Other,
}

/// The text of a file before and after a call. For a notebook, it is the text of the code cells.
pub(super) struct Change {
    pub before: String,
    pub after: String,
}

impl HookInput {
    /// The tools that `action` knows, in the notation of the agent's settings.
    pub const MATCHER: &str = "Write|Edit|MultiEdit|NotebookEdit|Bash|PowerShell|Monitor";

    pub fn path(&self) -> Option<&str> {
        let path = |field| self.tool_input[field].as_str();
        path("file_path").or(path("notebook_path"))
    }

    pub(super) fn action(&self) -> Result<Action<'_>> {
        let text = |field| self.field(&self.tool_input, field);
        Ok(match self.tool_name.as_str() {
            "Write" | "Edit" | "MultiEdit" => Action::Write(text("file_path")?),
            "NotebookEdit" => Action::Write(text("notebook_path")?),
            "Bash" | "PowerShell" => Action::Run(text("command")?),
            // A monitor can also watch something that is no command.
            "Monitor" => text("command").map_or(Action::Other, Action::Run),
            _ => Action::Other,
        })
    }

    fn field<'a>(&self, object: &'a Value, field: &str) -> Result<&'a str> {
        let tool = &self.tool_name;
        let missing = || format!("the {tool} call has no text in `tool_input.{field}`");
        object[field].as_str().with_context(missing)
    }

    pub(super) fn change(&self, path: &Path) -> Result<Change> {
        let before = text_on_disk(path);
        let mut change = Change {
            after: before.clone(),
            before,
        };
        let input = &self.tool_input;
        match self.tool_name.as_str() {
            "NotebookEdit" => return self.cell_change(&change.before),
            "Write" => change.after = normalised(self.field(input, "content")?),
            "MultiEdit" => {
                let edits = input["edits"].as_array();
                for edit in edits.context("the MultiEdit call has no list `tool_input.edits`")? {
                    self.apply(edit, &mut change)?;
                }
            }
            _ => self.apply(input, &mut change)?,
        }
        if path.extension().is_some_and(|ending| ending == "ipynb") {
            change.before = code_cells(&change.before);
            change.after = code_cells(&change.after);
        }
        Ok(change)
    }

    /// An edit that does not fit the file is judged by its two strings, as if they ended the file.
    fn apply(&self, edit: &Value, change: &mut Change) -> Result<()> {
        let old = normalised(self.field(edit, "old_string")?);
        let new = normalised(self.field(edit, "new_string")?);
        if old.is_empty() || !change.after.contains(&old) {
            change.before.extend([&old, "\n"]);
            change.after.extend([&new, "\n"]);
            return Ok(());
        }
        let times = match edit["replace_all"] == true {
            true => change.after.matches(&old).count(),
            false => 1,
        };
        let size = times.saturating_mul(new.len()) as u64;
        SizeLimit::DOCUMENT.check(size).context("the edited file")?;
        change.after = change.after.replacen(&old, &new, times);
        Ok(())
    }

    fn cell_change(&self, notebook: &str) -> Result<Change> {
        let input = &self.tool_input;
        let cells = cells(notebook);
        let is_replaced = |cell: &&Value| {
            input["edit_mode"] != "insert" && cell.get("id") == Some(&input["cell_id"])
        };
        let old = cells.iter().find(is_replaced).unwrap_or(&Value::Null);
        let cell_type = input["cell_type"].as_str().or(old["cell_type"].as_str());
        let adds_code = input["edit_mode"] != "delete" && cell_type.unwrap_or("code") == "code";
        Ok(Change {
            before: code_of(old),
            after: match adds_code {
                true => normalised(self.field(input, "new_source")?),
                false => String::new(),
            },
        })
    }
}

/// A file that is no text, or that could block the reader as a pipe does, counts as empty.
pub(super) fn text_on_disk(path: &Path) -> String {
    let read = || files::read_text(path, SizeLimit::DOCUMENT).ok();
    normalised(&path.is_file().then(read).flatten().unwrap_or_default())
}

/// Line ends and a byte order mark differ between editors, and mean nothing.
fn normalised(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

fn cells(notebook: &str) -> Vec<Value> {
    let notebook: Value = serde_json::from_str(notebook).unwrap_or_default();
    notebook["cells"].as_array().cloned().unwrap_or_default()
}

fn code_cells(notebook: &str) -> String {
    cells(notebook).iter().map(code_of).join("\n")
}

/// A notebook stores a cell's source as one text or as a list of lines.
fn code_of(cell: &Value) -> String {
    match &cell["source"] {
        _ if cell["cell_type"] != "code" => String::new(),
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        source => source.as_str().unwrap_or_default().to_owned(),
    }
}
