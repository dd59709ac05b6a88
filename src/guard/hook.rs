//! The decision on one tool call of a coding agent.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::check::{Checker, Finding, excerpt};
use super::conventions::Conventions;
use super::places::{self, Globs};
use super::rules::Rules;
use super::source::{self, Source};
use crate::results::Binding;
use crate::scorer::quality::{QualityScorer, QualitySettings};
use crate::util::files::{self, SizeLimit};

/// A reason names no more findings than this.
const MAX_REASONS: usize = 10;

/// The hook's standard input. It has more fields than these.
#[derive(Debug, Deserialize)]
pub struct Call {
    pub session_id: Option<String>,
    pub cwd: Option<PathBuf>,
    pub tool_name: String,
    pub tool_input: Value,
}

/// There is no `allow`, which would skip the user's own permission prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Decision {
    Pass,
    Ask,
    Deny,
    /// The guard could not decide, and blocked the call.
    Error,
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The objections to one call.
#[derive(Debug)]
pub struct Ruling(Vec<Finding>);

pub struct Guard {
    checker: Checker,
    claims: bool,
    project: PathBuf,
    /// The guard's own files, wherever links lead.
    own: Vec<PathBuf>,
    protected: Globs,
    critical: Globs,
    unchecked: Globs,
    prose: Globs,
    not_prose: Globs,
    conventions: Conventions,
}

impl Call {
    pub fn path(&self) -> Option<&str> {
        self.tool_input["file_path"].as_str()
    }

    fn text(&self, field: &str) -> Result<&str> {
        let text = self.tool_input[field].as_str();
        text.with_context(|| {
            format!(
                "the {} call has no text in `tool_input.{field}`",
                self.tool_name
            )
        })
    }

    /// The file before and after the call. An edit that fits no file is compared by its two strings.
    fn change(&self, path: &Path) -> Result<(String, String)> {
        // A file that is no text, or that could block the reader, has nothing to compare with.
        let on_disk = path
            .is_file()
            .then(|| files::read_text(path, SizeLimit::DOCUMENT).ok());
        let before = on_disk.flatten().unwrap_or_default().replace("\r\n", "\n");
        let text = |field| self.text(field).map(|text| text.replace("\r\n", "\n"));
        if self.tool_name == "Write" {
            return Ok((before, text("content")?));
        }
        let (old, new) = (text("old_string")?, text("new_string")?);
        if old.is_empty() || !before.contains(&old) {
            return Ok((old, new));
        }
        let times = match self.tool_input["replace_all"] == true {
            true => before.matches(&old).count(),
            false => 1,
        };
        let size = times.saturating_mul(new.len()) as u64;
        SizeLimit::DOCUMENT.check(size).context("the edited file")?;
        let after = before.replacen(&old, &new, times);
        Ok((before, after))
    }
}

impl Guard {
    pub fn new(rules: &Rules, project: &Path, log: &Path) -> Result<Self> {
        ensure!(
            project.is_dir(),
            "the project {} is no folder",
            project.display()
        );
        let conventions = Conventions::load()?;
        let settings = rules.settings();
        let named = conventions.protected.iter().map(|path| project.join(path));
        let own = rules
            .files
            .iter()
            .cloned()
            .chain([log.to_owned()])
            .chain(named);
        Ok(Self {
            checker: rules.compile(&conventions.vocabulary()?)?,
            claims: settings.claims.unwrap_or(true),
            project: places::resolve(project)?,
            own: own.filter_map(|path| places::resolve(&path).ok()).collect(),
            protected: Globs::new(&conventions.protected)?,
            critical: Globs::new(&settings.critical).context("guard.critical")?,
            unchecked: Globs::new(&settings.unchecked).context("guard.unchecked")?,
            prose: Globs::new(&conventions.prose)?,
            not_prose: Globs::new(&conventions.not_prose)?,
            conventions,
        })
    }

    pub fn judge(&self, call: &Call) -> Result<Ruling> {
        Ok(Ruling(match call.tool_name.as_str() {
            "Write" | "Edit" => self.judge_write(call)?,
            "Bash" => {
                let settings = source::settings_in(call.text("command")?, &self.conventions);
                self.checker
                    .unpinned(&self.checker.reader.read_code(&settings))
            }
            _ => Vec::new(),
        }))
    }

    fn judge_write(&self, call: &Call) -> Result<Vec<Finding>> {
        let named = call
            .cwd
            .as_ref()
            .unwrap_or(&self.project)
            .join(call.text("file_path")?);
        let destinations = places::destinations(&named)?;
        let about = |rule: &str, label: &str, binding, path: &Path| Finding {
            rule: rule.into(),
            label: label.into(),
            binding,
            words: String::new(),
            quote: path.display().to_string(),
        };
        if let Some(outside) = destinations
            .iter()
            .find(|path| !path.starts_with(&self.project))
        {
            let label = format!("writes stay inside {}", self.project.display());
            return Ok(vec![about(
                "outside_project",
                &label,
                Binding::Must,
                outside,
            )]);
        }
        let path = &destinations[0];
        let names = destinations.iter().chain([&named]);
        let names = names.filter_map(|path| path.strip_prefix(&self.project).ok());
        let is_in = |globs: &Globs| names.clone().any(|name| globs.cover(name));
        let (before, after) = call.change(path)?;
        // The rules name all that they forbid, so their text is not checked.
        if destinations.iter().any(|path| self.own.contains(path)) || is_in(&self.protected) {
            let label = "the guard's rules, settings and log";
            return Ok(vec![about("guard_files", label, Binding::Should, path)]);
        }
        let mut findings = Vec::new();
        if is_in(&self.critical) {
            findings.push(about(
                "critical_path",
                "marked as security-critical",
                Binding::Should,
                path,
            ));
        }
        if !self.unchecked.cover(path.strip_prefix(&self.project)?) {
            findings.extend(self.added_by(path, &before, &after)?);
        }
        Ok(findings)
    }

    /// Both whole texts are read, because a heading above the edit can exclude what it adds, and
    /// taking a "not" away adds a commitment.
    fn added_by(&self, path: &Path, before: &str, after: &str) -> Result<Vec<Finding>> {
        let is_prose = self.prose.name(path) && !self.not_prose.name(path);
        let gauge = (is_prose && self.claims)
            .then(|| QualityScorer::new(&QualitySettings::load()?, &self.checker.reader));
        let gauge = gauge.transpose()?;
        let find = |text| match is_prose {
            true => self.in_prose(text, gauge.as_ref()),
            false => self.in_source(text),
        };
        let found = find(after);
        Ok(if found.is_empty() {
            found
        } else {
            added(&find(before), found)
        })
    }

    fn in_prose(&self, text: &str, gauge: Option<&QualityScorer>) -> Vec<Finding> {
        let reading = self.checker.reader.read(text);
        let claims = gauge.map(|gauge| gauge.measure_reading(&reading, &[]).unsupported_claims);
        let mut findings = self.checker.conflicts(reading);
        findings.extend(claims.into_iter().flatten().map(|claim| Finding {
            rule: "unsupported_claim".into(),
            label: "name a source, or leave it out".into(),
            binding: Binding::Should,
            words: text[claim.words.clone()].into(),
            quote: excerpt(text, claim.clause, claim.words),
        }));
        findings
    }

    /// A comment does nothing, and `need_link` is a phrase by chance, so these can only ask.
    fn in_source(&self, text: &str) -> Vec<Finding> {
        let Source { code, comments } = Source::split(text, &self.conventions);
        let mut findings = self.in_prose(&comments, None);
        let in_comments = findings.len();
        findings.extend(self.checker.conflicts(self.checker.reader.read_code(&code)));
        for (place, found) in findings.iter_mut().enumerate() {
            let is_identifier = found.words.contains('_')
                && found.words.chars().all(|c| c == '_' || c.is_alphabetic());
            if place < in_comments || is_identifier {
                found.binding = Binding::Should;
            }
        }
        findings
            .retain(|found| !source::is_everyday(&found.words, &found.quote, &self.conventions));
        findings
    }
}

/// The findings whose words the text has more often than it had. Rewording a line adds nothing.
fn added(before: &[Finding], mut after: Vec<Finding>) -> Vec<Finding> {
    let key = |found: &Finding| {
        (
            found.rule.clone(),
            found.binding,
            found.words.to_lowercase(),
        )
    };
    let mut had = before.iter().counts_by(key);
    // Untouched lines use up the old count first, so that the new line is the one quoted.
    let old_quotes = before.iter().map(|found| &found.quote).counts();
    after.sort_by_key(|found| !old_quotes.contains_key(&found.quote));
    after.retain(|found| match had.get_mut(&key(found)) {
        Some(left @ 1..) => {
            *left -= 1;
            false
        }
        _ => true,
    });
    after
}

impl Ruling {
    pub fn decision(&self) -> Decision {
        let decision = |found: &Finding| match found.binding {
            Binding::Must => Decision::Deny,
            Binding::Should => Decision::Ask,
        };
        self.0.iter().map(decision).max().unwrap_or(Decision::Pass)
    }

    pub fn rules(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|found| found.rule.clone())
            .unique()
            .collect()
    }

    /// The binding rules come first.
    pub fn reason(&self) -> String {
        let findings = self.0.iter().sorted_by_key(|found| found.binding);
        let lines = findings.map(ToString::to_string).unique().take(MAX_REASONS);
        format!("memtrial guard: {}", { lines }.join("\n"))
    }
}
