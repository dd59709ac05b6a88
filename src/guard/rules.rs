//! What `--rules` names: a guard file, a rubric, or the rules that a run recorded.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::check::{BoundRule, Checker};
use super::recorded;
use crate::design::Rule;
use crate::guard::{Binding, RecordedRule};
use crate::scorer::patterns::Vocabulary;
use crate::text::WordLists;
use crate::util::files;
use crate::util::library::{FileKind, Source};

const FORMAT_VERSION: u32 = 1;
const RECORDED_FILE: &str = "rules.yaml";
/// Only a circle of `extends` gets this deep.
const MAX_EXTENDS: usize = 8;

/// Rules for the hook. Every rubric is such a file too.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GuardFile {
    pub format_version: Option<u32>,
    /// Rules that come first: a rubric's name, or the path of a rubric, a guard file or results.
    #[serde(skip_serializing)]
    pub extends: Option<String>,
    /// Named lists of phrases, as in a rubric.
    #[serde(skip_serializing)]
    pub words: WordLists,
    /// Constraints, as in a rubric.
    #[serde(skip_serializing)]
    pub rules: Vec<Rule>,
    /// Rules as a model records them.
    pub recorded: Vec<RecordedRule>,
    #[serde(skip_serializing)]
    pub guard: HookSettings,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HookSettings {
    /// The ids of the rules that only ask. Every other rule of a rubric denies.
    pub ask: Vec<String>,
    /// Security-critical paths, as glob patterns. A change to one asks.
    pub critical: Vec<String>,
    /// Paths whose text is not checked, as glob patterns.
    pub unchecked: Vec<String>,
    /// Whether an unsupported claim in prose asks. By default it does in plans and designs only.
    pub claims: Option<bool>,
}

/// Gives the rules that a run recorded, if a path leads to results. It adds the files that it reads,
/// or would read, to the list.
type InResults = fn(&Path, &mut Vec<PathBuf>) -> Result<Option<Vec<RecordedRule>>>;

/// A guard file with all that it extends.
#[derive(Debug, Default)]
pub struct RuleSet {
    all: GuardFile,
    /// The path that `--rules` gave. A built-in rubric has none.
    pub named: Option<PathBuf>,
    /// The files that it was read from, and those that would be read if they existed.
    pub files: Vec<PathBuf>,
}

/// Leaves a run's rules in its own folder, as a file that `--rules` takes.
pub fn save_recorded(rules: &[RecordedRule], folder: &Path) -> Result<()> {
    let file = GuardFile {
        format_version: Some(FORMAT_VERSION),
        recorded: rules.to_vec(),
        ..GuardFile::default()
    };
    files::write_text(&folder.join(RECORDED_FILE), &serde_yaml::to_string(&file)?)
}

impl RuleSet {
    pub fn load(reference: &str, in_results: InResults) -> Result<Self> {
        let mut rules = Self::default();
        rules.add(reference, None, 0, in_results)?;
        Ok(rules)
    }

    pub fn settings(&self) -> &HookSettings {
        &self.all.guard
    }

    fn add(
        &mut self,
        reference: &str,
        named_in: Option<&Source>,
        depth: usize,
        in_results: InResults,
    ) -> Result<()> {
        ensure!(depth < MAX_EXTENDS, "`extends` leads in a circle");
        let direct = named_in.map_or(reference.into(), |file| {
            file.sibling(reference).path().to_owned()
        });
        self.files.push(direct.clone());
        if let Some(recorded) = in_results(&direct, &mut self.files)? {
            self.all.recorded = recorded;
            self.named = Some(direct);
            return Ok(());
        }
        let source = FileKind::Rubric.find(reference, named_in)?;
        let file: GuardFile = source.read_yaml()?;
        if let Some(version) = file
            .format_version
            .filter(|&version| version > FORMAT_VERSION)
        {
            bail!(
                "{source}: its format version is {version}, and this memtrial reads up to {FORMAT_VERSION}; upgrade memtrial"
            );
        }
        self.files.push(source.path().to_owned());
        if let Some(base) = &file.extends {
            self.add(base, Some(&source), depth + 1, in_results)
                .with_context(|| source.to_string())?;
        }
        self.named = matches!(source, Source::Disk(_)).then(|| source.path().to_owned());
        let GuardFile {
            words,
            rules,
            recorded,
            guard,
            ..
        } = &mut self.all;
        words.extend(file.words);
        rules.extend(file.rules);
        recorded.extend(file.recorded);
        guard.ask.extend(file.guard.ask);
        guard.critical.extend(file.guard.critical);
        guard.unchecked.extend(file.guard.unchecked);
        guard.claims = file.guard.claims.or(guard.claims);
        Ok(())
    }

    pub(super) fn compile(&self, vocabulary: &Vocabulary) -> Result<Checker> {
        let GuardFile {
            words,
            rules,
            recorded,
            guard,
            ..
        } = &self.all;
        ensure!(
            rules.len() + recorded.len() + guard.critical.len() > 0,
            "there are no rules; give `extends`, `rules` or `recorded`"
        );
        if let Some(rule) = rules.iter().find(|rule| !rule.has_patterns()) {
            bail!(
                "rule `{}` is in plain words, which takes a judge, and the hook has none; give it `require`, `forbid` or `limit`",
                rule.id
            );
        }
        let reader = vocabulary.compile()?;
        let mut bounds = recorded::compile(recorded, &reader);
        bounds.extend(recorded::rivals(&bounds, &vocabulary.catalog, &reader));
        bounds.extend(rules.iter().map(|rule| BoundRule {
            rule: rule.clone(),
            binding: Binding::Must,
        }));
        for id in &guard.ask {
            let named = bounds.iter_mut().filter(|bound| bound.rule.id == *id);
            if named.map(|bound| bound.binding = Binding::Should).count() == 0 {
                let ids = bounds
                    .iter()
                    .map(|bound| &bound.rule.id)
                    .unique()
                    .join(", ");
                bail!("guard.ask: there is no rule `{id}`; use one of: {ids}");
            }
        }
        Checker::new(bounds, words, &reader)
    }
}
