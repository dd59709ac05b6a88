//! Extracts what a file or a command imports, installs, runs on or pins.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::{Regex, RegexBuilder};

use super::check::excerpt;
use super::conventions::{Conventions, Sign, UsageKind, lists};
use super::shell::{self, SimpleCommand};
use crate::design::Version;

/// A system package with its version, as in `name-13`, `name3.9` or `name@14`.
static VERSIONED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^([A-Za-z]+)[-@=]*(\d[\d.]*)").expect("the pattern is fixed and tested")
});

/// One thing that a text uses.
#[derive(Debug, Clone)]
pub struct Usage {
    pub kind: UsageKind,
    pub name: String,
    pub version: Option<Version>,
    /// It may only build or test the product.
    pub is_tooling: bool,
    /// The line or the command that shows it.
    pub quote: String,
}

pub fn in_file(path: &Path, text: &str, conventions: &Conventions) -> Result<Vec<Usage>> {
    let mut usages = Vec::new();
    let file_types = conventions.files.iter();
    for file_type in file_types.filter(|it| it.paths.name(path) && !it.except.name(path)) {
        for sign in &file_type.signs {
            let mut found = find(sign, file_type.skip.as_deref(), text, conventions)?;
            found.retain(|usage| {
                let package = usage.name.split('.').next().unwrap_or_default();
                !lists(&file_type.unrelated, package)
            });
            usages.extend(found);
        }
    }
    Ok(usages)
}

pub fn in_commands(commands: &[SimpleCommand], conventions: &Conventions) -> Result<Vec<Usage>> {
    let mut usages = Vec::new();
    for command in commands {
        for (kind, name) in command.installed(&conventions.commands) {
            let usage = Usage {
                kind,
                name: name.into(),
                version: None,
                // An image that is run by hand often stands in for a tool that is not installed.
                is_tooling: kind == UsageKind::Image,
                quote: name.into(),
            };
            usages.extend(usage.parts());
        }
    }
    let lines = itertools::join(commands.iter().map(|it| it.words.join(" ")), "\n");
    for sign in &conventions.commands.signs {
        usages.extend(find(sign, None, &lines, conventions)?);
    }
    Ok(usages)
}

fn find(
    sign: &Sign,
    skip: Option<&str>,
    text: &str,
    conventions: &Conventions,
) -> Result<Vec<Usage>> {
    let parts = match &sign.within {
        None => vec![text],
        Some(within) => {
            let within = compile(within, skip)?;
            let parts = within.captures_iter(text).filter_map(|it| it.name("found"));
            parts.map(|part| part.as_str()).collect()
        }
    };
    let pattern = compile(&sign.find, skip)?;
    let (mut usages, mut commands) = (Vec::new(), Vec::new());
    for part in parts {
        for found in pattern.captures_iter(part) {
            let Some(place) = found.name("name").or(found.name("version")) else {
                continue;
            };
            if sign.is == UsageKind::Command {
                commands.extend(shell::parse(place.as_str()));
                continue;
            }
            let mut name = sign.name.as_deref().unwrap_or(place.as_str()).to_owned();
            if let Some(member) = found.name("member") {
                name.extend([".", member.as_str()]);
            }
            let start = part[..place.start()].rfind('\n').map_or(0, |at| at + 1);
            let rest = part[place.end()..].find('\n');
            let end = rest.map_or(part.len(), |length| place.end() + length);
            let usage = Usage {
                kind: sign.is,
                name,
                version: found.name("version").and_then(|it| version(it.as_str())),
                is_tooling: sign.tooling,
                quote: excerpt(part, start..end, place.range()),
            };
            usages.extend(usage.parts());
        }
    }
    if !commands.is_empty() {
        usages.extend(in_commands(&commands, conventions)?);
    }
    for usage in &mut usages {
        usage.is_tooling |= sign.tooling;
    }
    Ok(usages)
}

/// What `skip` matches is consumed without a capture, so no match starts in a comment or a string.
fn compile(pattern: &str, skip: Option<&str>) -> Result<Regex> {
    let skip = skip.map(|skip| format!("|{skip}")).unwrap_or_default();
    let mut builder = RegexBuilder::new(&format!("(?<found>{pattern}){skip}"));
    let regex = builder.multi_line(true).build();
    regex.with_context(|| format!("scoring/guard.yaml: `{pattern}`"))
}

/// The version that a text starts with, as 13.4 in `13.4-slim`.
fn version(text: &str) -> Option<Version> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    Version::parse(numbers.next()?.trim_end_matches('.'))
}

impl Usage {
    /// Splits a name as it is written, such as `name[extra]>=2` or `host/name:13`, into plain names.
    fn parts(self) -> Vec<Self> {
        let part = |kind, name: &str, version| Self {
            kind,
            name: name.into(),
            version,
            ..self.clone()
        };
        let mut parts = Vec::new();
        match self.kind {
            UsageKind::Library | UsageKind::Program => {
                let written = self.name.trim_start_matches('@');
                let end = written.find(|c| "[=<>~!;@# ".contains(c));
                let (name, rest) = written.split_at(end.unwrap_or(written.len()));
                let extras = rest.strip_prefix('[').and_then(|it| it.split(']').next());
                let extras = extras.into_iter().flat_map(|extras| extras.split(','));
                parts.push(part(self.kind, name, None));
                parts.extend(extras.map(|extra| part(UsageKind::Library, extra, None)));
                if self.kind == UsageKind::Program
                    && let Some(found) = VERSIONED.captures(written)
                {
                    parts.push(part(self.kind, &found[1], version(&found[2])));
                }
            }
            UsageKind::Image => {
                let mut image = self.name.split('@').next().unwrap_or_default();
                if let Some((registry, rest)) = image.split_once('/')
                    && registry.contains(['.', ':', '$'])
                {
                    parts.push(part(UsageKind::Program, registry, None));
                    image = rest;
                }
                let (name, tag) = image.split_once(':').unwrap_or((image, ""));
                parts.push(part(self.kind, name, version(tag).or(self.version.clone())));
            }
            _ => parts.push(self.clone()),
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_pattern_compiles() {
        let conventions = Conventions::load().unwrap();
        for file_type in &conventions.files {
            for sign in &file_type.signs {
                let found = find(sign, file_type.skip.as_deref(), "", &conventions);
                assert!(found.unwrap().is_empty());
            }
        }
    }
}
