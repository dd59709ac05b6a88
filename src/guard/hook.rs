//! The decision on one tool call of a coding agent.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use regex::Regex;

use super::check::{Checker, Finding, excerpt};
use super::conventions::{Conventions, UsageKind, lists};
use super::input::{Action, Change, HookInput, text_on_disk};
use super::places::{self, Globs};
use super::products::Products;
use super::rules::RuleSet;
use super::ruling::Ruling;
use super::usage::{self, Usage};
use super::{shell, values};
use crate::guard::Binding;
use crate::scorer::patterns::{Catalog, Vocabulary};
use crate::scorer::quality::{QualityScorer, QualitySettings};

pub struct Guard {
    checker: Checker,
    catalog: Catalog,
    claims: Option<bool>,
    project: PathBuf,
    /// The guard's own files, wherever links lead.
    own: Vec<PathBuf>,
    protected: Globs,
    critical: Globs,
    unchecked: Globs,
    conventions: Conventions,
}

impl Guard {
    pub fn new(rules: &RuleSet, project: &Path, log: &Path) -> Result<Self> {
        ensure!(
            project.is_dir(),
            "the project {} is no folder",
            project.display()
        );
        let conventions = Conventions::load()?;
        let vocabulary = Vocabulary::load()?;
        let settings = rules.settings();
        let named = conventions.protected.iter().map(|path| project.join(path));
        let own = rules.files.iter().cloned().chain([log.to_owned()]);
        let own = own.chain(named);
        Ok(Self {
            checker: rules.compile(&vocabulary)?,
            catalog: vocabulary.catalog,
            claims: settings.claims,
            project: places::resolve(project)?,
            own: own.filter_map(|path| places::resolve(&path).ok()).collect(),
            protected: Globs::new(&conventions.protected)?,
            critical: Globs::new(&settings.critical).context("guard.critical")?,
            unchecked: Globs::new(&settings.unchecked).context("guard.unchecked")?,
            conventions,
        })
    }

    pub fn decide(&self, call: &HookInput) -> Result<Ruling> {
        let cwd = call.cwd.as_ref().unwrap_or(&self.project);
        Ok(Ruling(match call.action()? {
            Action::Write(path) => self.check_write(call, &cwd.join(path))?,
            Action::Run(script) => self.check_script(script, cwd)?,
            Action::Other => Vec::new(),
        }))
    }

    fn check_script(&self, script: &str, cwd: &Path) -> Result<Vec<Finding>> {
        let commands = shell::parse(script);
        let usages = usage::in_commands(&commands, &self.conventions)?;
        let mut findings = self.in_usages(&usages, Path::new(""))?;
        findings.extend(
            self.checker
                .unpinned_in_code(|| values::in_commands(&commands, &self.conventions)),
        );
        for command in &commands {
            if let Some((file, text)) = command.written()
                && let Ok(path) = places::resolve(&cwd.join(file))
                && let Ok(name) = path.strip_prefix(&self.project)
            {
                let before = text_on_disk(&path);
                let kept = if command.appends { &before } else { "" };
                let after = format!("{kept}{text}");
                findings.extend(self.added_by(name, &Change { before, after })?);
            }
        }
        Ok(findings)
    }

    fn check_write(&self, call: &HookInput, named: &Path) -> Result<Vec<Finding>> {
        let destinations = places::destinations(named)?;
        let about = |rule: &str, label: &str, binding, path: &Path| Finding {
            rule: rule.into(),
            label: label.into(),
            binding,
            words: String::new(),
            quote: path.display().to_string(),
        };
        let is_agents = |path: &PathBuf| places::is_agents(path, &self.conventions.agent_folders);
        if destinations.iter().all(is_agents) {
            return Ok(Vec::new());
        }
        let is_outside = |path: &&PathBuf| !path.starts_with(&self.project);
        if let Some(path) = destinations.iter().find(is_outside) {
            let label = format!("writes stay inside {}", self.project.display());
            return Ok(vec![about("outside_project", &label, Binding::Must, path)]);
        }
        let path = &destinations[0];
        let names = destinations.iter().map(PathBuf::as_path).chain([named]);
        let names = names.filter_map(|path| path.strip_prefix(&self.project).ok());
        let is_in = |globs: &Globs| names.clone().any(|name| globs.cover(name));
        let change = call.change(path)?;
        // The rules name all that they forbid, so their text is not checked.
        if destinations.iter().any(|path| self.own.contains(path)) || is_in(&self.protected) {
            let label = "the guard's rules, settings and log";
            return Ok(vec![about("guard_files", label, Binding::Should, path)]);
        }
        let mut findings = self.added_by(path.strip_prefix(&self.project)?, &change)?;
        if is_in(&self.critical) {
            let label = "marked as security-critical";
            findings.push(about("critical_path", label, Binding::Should, path));
        }
        Ok(findings)
    }

    /// Both whole texts are read, because a heading above the edit can exclude what it adds, and
    /// taking a "not" away adds a commitment. `name` is the file's path within the project.
    fn added_by(&self, name: &Path, change: &Change) -> Result<Vec<Finding>> {
        if self.unchecked.cover(name) {
            return Ok(Vec::new());
        }
        let prose = &self.conventions.prose;
        let find = |text| match prose.files.name(name) && !prose.except.name(name) {
            true => self.in_prose(name, text),
            false => self.in_code(name, text),
        };
        let found = find(&change.after)?;
        if found.is_empty() {
            return Ok(found);
        }
        Ok(added(&find(&change.before)?, found))
    }

    /// A sentence is never plain evidence, so apart from a pinned value it can only ask.
    fn in_prose(&self, name: &Path, text: &str) -> Result<Vec<Finding>> {
        let prose = &self.conventions.prose;
        let name = name.to_string_lossy();
        let words = name.split(|c: char| !c.is_alphabetic());
        let is_one_of = |list: &[String]| words.clone().any(|word| lists(list, word));
        let (is_plan, is_manual) = (is_one_of(&prose.plans), is_one_of(&prose.manuals));
        let decision = Regex::new(&prose.decision).context("scoring/guard.yaml: `decision`")?;
        let reading = self.checker.reader.read(text);
        let mut findings = self.checker.unpinned(&reading);
        if self.claims.unwrap_or(is_plan) {
            let scorer = QualityScorer::new(&QualitySettings::load()?, &self.checker.reader)?;
            let claims = scorer.measure(text, &[]).unsupported_claims;
            findings.extend(claims.into_iter().map(|claim| Finding {
                rule: "unsupported_claim".into(),
                label: "name a source, or leave it out".into(),
                binding: Binding::Should,
                words: text[claim.words.clone()].into(),
                quote: excerpt(text, claim.clause, claim.words),
            }));
        }
        let broken = self.checker.broken(reading).into_iter();
        let decided = broken.filter(|found| {
            is_plan
                || decision.is_match(&found.quote)
                || (!is_manual && self.products().is_product(&found.words))
        });
        findings.extend(decided.map(Finding::weakened));
        Ok(findings)
    }

    fn in_code(&self, name: &Path, text: &str) -> Result<Vec<Finding>> {
        let usages = usage::in_file(name, text, &self.conventions)?;
        let mut findings = self.in_usages(&usages, name.parent().unwrap_or(name))?;
        findings.extend(
            self.checker
                .unpinned_in_code(|| values::in_code(text, &self.conventions)),
        );
        Ok(findings)
    }

    fn products(&self) -> Products<'_> {
        Products {
            checker: &self.checker,
            catalog: &self.catalog,
            conventions: &self.conventions,
        }
    }

    fn in_usages(&self, usages: &[Usage], folder: &Path) -> Result<Vec<Finding>> {
        let mut findings = self.products().conflicts(usages, folder)?;
        // An address can break a rule's wording as well as name a product, so the scorer reads it.
        for address in usages.iter().filter(|it| it.kind == UsageKind::Address) {
            let broken = self
                .checker
                .broken(self.checker.reader.read_code(&address.name));
            findings.extend(broken.into_iter().map(Finding::weakened));
        }
        Ok(findings)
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
