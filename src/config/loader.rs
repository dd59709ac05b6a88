//! Reads an experiment's files, and remembers which ones it read.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexSet;
use serde_yaml::Mapping;

use super::file::{ExperimentFile, SessionFile};
use super::sweep::TaskSource;
use crate::design::{Condition, Document, Job, Kind, Rubric, SessionPlan, Task, VaultSettings};
use crate::generate::Generator;
use crate::scorer::patterns::Catalog;
use crate::util::files::SizeLimit;
use crate::util::library::{FileKind, Source};
use crate::vault::Vault;

pub const MAX_SESSIONS: usize = 100;

/// A YAML file's text, kept so that a mistake found after parsing can still name its line.
pub struct YamlText {
    pub source: Source,
    text: String,
}

impl YamlText {
    pub fn read(source: Source) -> Result<Self> {
        let text = source.read(SizeLimit::YAML)?;
        Ok(Self { source, text })
    }

    /// The keys that the file itself gives under `key`, whatever their defaults.
    pub fn keys_under(&self, key: &str) -> Result<Vec<String>> {
        let file: Mapping = crate::util::yaml::parse(&self.text, &self.source)?;
        let keys = file.get(key).and_then(|value| value.as_mapping());
        let keys = keys.into_iter().flat_map(Mapping::keys);
        Ok(keys.filter_map(|key| Some(key.as_str()?.into())).collect())
    }

    /// The file, and the first line outside a comment that holds `words`.
    pub fn place(&self, words: &str) -> String {
        let holds = |line: &str| !line.trim_start().starts_with('#') && line.contains(words);
        match self.text.lines().position(holds) {
            Some(index) => format!("{}, line {}", self.source, index + 1),
            None => self.source.to_string(),
        }
    }
}

#[derive(Default)]
pub struct Loader {
    pub sources: IndexSet<Source>,
    pub rubric_source: Option<Source>,
}

impl Loader {
    pub fn find(
        &mut self,
        kind: FileKind,
        reference: &str,
        named_in: Option<&YamlText>,
    ) -> Result<Source> {
        let found = kind.find(reference, named_in.map(|yaml| &yaml.source));
        let source = match named_in {
            Some(yaml) => found.with_context(|| yaml.place(reference))?,
            None => found?,
        };
        self.sources.insert(source.clone());
        Ok(source)
    }

    pub fn experiment(
        &mut self,
        reference: &str,
        named_in: Option<&YamlText>,
    ) -> Result<(ExperimentFile, YamlText)> {
        let yaml = YamlText::read(self.find(FileKind::Experiment, reference, named_in)?)?;
        Ok((crate::util::yaml::parse(&yaml.text, &yaml.source)?, yaml))
    }

    pub fn condition(&mut self, reference: &str, named_in: Option<&YamlText>) -> Result<Condition> {
        let yaml = YamlText::read(self.find(FileKind::Condition, reference, named_in)?)?;
        let keys: Mapping = crate::util::yaml::parse(&yaml.text, &yaml.source)?;
        let mut condition = parse_condition(keys).map_err(|(key, error)| match key {
            Some(key) => anyhow::anyhow!("{}: {key}: {error}", yaml.place(&format!("{key}:"))),
            None => anyhow::anyhow!("{}: {error}", yaml.source),
        })?;
        settle(&mut condition.kind).with_context(|| yaml.source.to_string())?;
        if condition.name.is_empty() {
            let stem = yaml.source.path().file_stem().unwrap_or_default();
            condition.name = stem.to_string_lossy().into_owned();
        }
        Ok(condition)
    }

    pub fn task(
        &mut self,
        file: &ExperimentFile,
        yaml: &YamlText,
        catalog: &Catalog,
    ) -> Result<TaskSource> {
        let Some(other) = &file.task_from else {
            return self.written_or_generated(file, yaml, catalog);
        };
        ensure!(
            !file.writes_its_task() && file.generate.is_none(),
            "{}: task_from supplies system_prompt, sessions, oracle_note and rubric; remove them here, and `generate` too",
            yaml.place("task_from:")
        );
        let (file, yaml) = self.experiment(other, Some(yaml))?;
        self.written_or_generated(&file, &yaml, catalog)
    }

    fn written_or_generated(
        &mut self,
        file: &ExperimentFile,
        yaml: &YamlText,
        catalog: &Catalog,
    ) -> Result<TaskSource> {
        let Some(recipe) = file.generate else {
            return Ok(TaskSource::Written(self.own_task(file, yaml)?.into()));
        };
        ensure!(
            !file.writes_its_task(),
            "{}: generate supplies system_prompt, sessions, oracle_note and rubric; remove them here",
            yaml.place("generate:")
        );
        self.sources.extend(Generator::sources());
        Ok(TaskSource::Generated(
            Generator::load(catalog)?.into(),
            recipe,
        ))
    }

    fn own_task(&mut self, file: &ExperimentFile, yaml: &YamlText) -> Result<Task> {
        check_jobs(&file.sessions).with_context(|| yaml.place("sessions:"))?;
        let Some(rubric) = &file.rubric else {
            bail!(
                "{}: add `rubric`, with a rubric's name or path",
                yaml.source
            );
        };
        let sessions = file
            .sessions
            .iter()
            .map(|session| self.session(session, yaml));
        let sessions = sessions.collect::<Result<_>>()?;
        let oracle_files = file.oracle_note.iter().flat_map(|names| names.as_slice());
        let oracle_notes = oracle_files
            .map(|name| self.text(name, yaml))
            .collect::<Result<_>>()?;
        let rubric_source = self.find(FileKind::Rubric, rubric, Some(yaml))?;
        Ok(Task {
            system_prompt: file.system_prompt.trim().to_owned(),
            sessions,
            oracle_notes,
            rubric: Rubric::load(self.rubric_source.insert(rubric_source))?,
        })
    }

    fn session(&mut self, session: &SessionFile, yaml: &YamlText) -> Result<SessionPlan> {
        let documents = session.documents.iter().map(|path| {
            let name = Path::new(path).file_name().unwrap_or_default();
            Ok(Document {
                name: name.to_string_lossy().into_owned(),
                text: self.text(path, yaml)?,
            })
        });
        Ok(SessionPlan {
            job: session.job,
            documents: documents.collect::<Result<_>>()?,
            prompt: session.prompt.trim().to_owned(),
        })
    }

    fn text(&mut self, name: &str, yaml: &YamlText) -> Result<String> {
        let source = yaml.source.sibling(name);
        let text = source
            .read(SizeLimit::DOCUMENT)
            .with_context(|| yaml.place(name))?;
        ensure!(
            !text.trim().is_empty(),
            "{}: {source} is empty",
            yaml.place(name)
        );
        self.sources.insert(source);
        Ok(text.trim().to_owned())
    }
}

fn check_jobs(sessions: &[SessionFile]) -> Result<()> {
    ensure!(
        (2..=MAX_SESSIONS).contains(&sessions.len()),
        "an experiment has 2 to {MAX_SESSIONS} sessions, and this one has {}",
        sessions.len()
    );
    for (session, number) in sessions.iter().zip(1..) {
        ensure!(
            (session.job == Job::Finalise) == (number == sessions.len()),
            "session {number}: the last session, and no other, has `job: finalise`"
        );
        ensure!(
            !session.prompt.trim().is_empty(),
            "session {number}: the prompt is empty"
        );
    }
    Ok(())
}

/// serde loses track of places inside a tagged enum, so the key at fault is found by leaving each
/// one out until the error changes.
fn parse_condition(keys: Mapping) -> Result<Condition, (Option<String>, String)> {
    let parse =
        |keys: Mapping| serde_yaml::from_value::<Condition>(keys.into()).map_err(|e| e.to_string());
    parse(keys.clone()).map_err(|error| {
        let mut names: Vec<&str> = keys.keys().filter_map(|key| key.as_str()).collect();
        names.sort_by_key(|name| *name == "kind");
        let at_fault = names.into_iter().find(|name| {
            let mut others = keys.clone();
            others.shift_remove(name);
            parse(others).err().as_ref() != Some(&error)
        });
        let at_fault = at_fault.filter(|_| !error.starts_with("missing field"));
        (at_fault.map(str::to_owned), error)
    })
}

/// Checks what parsing cannot, and fixes the content of any file that the settings name.
fn settle(kind: &mut Kind) -> Result<()> {
    match kind {
        Kind::Vault(vault) => pin_history(vault)?,
        Kind::Mcp(mcp) => mcp.check()?,
        _ => {}
    }
    kind.hide_secrets();
    Ok(())
}

fn pin_history(settings: &mut VaultSettings) -> Result<()> {
    let Some(path) = &settings.history else {
        return Ok(());
    };
    ensure!(
        Path::new(path).is_file(),
        "history: there is no {path} in the working folder; make it with `memtrial vault import --db`"
    );
    let found = Vault::open(path.as_ref())?.sha256()?;
    let pinned = settings.history_sha256.get_or_insert_with(|| found.clone());
    ensure!(
        pinned.eq_ignore_ascii_case(&found),
        "{path} has changed: its SHA-256 is {found}; restore it, or update `history_sha256`"
    );
    Ok(())
}
