//! scoring/guard.yaml: what the hook knows about files and commands. That file explains each key.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use super::places::Globs;
use crate::util::library::Source;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conventions {
    pub protected: Vec<String>,
    pub agent_folders: Vec<String>,
    pub prose: Prose,
    pub files: Vec<FileType>,
    pub platforms: Vec<String>,
    pub commands: Commands,
    pub excluding: Vec<String>,
    pub fillers: Vec<String>,
    pub libraries: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prose {
    pub files: Globs,
    pub except: Globs,
    pub plans: Vec<String>,
    pub manuals: Vec<String>,
    pub decision: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileType {
    pub paths: Globs,
    #[serde(default)]
    pub except: Globs,
    pub skip: Option<String>,
    #[serde(default)]
    pub unrelated: Vec<String>,
    pub signs: Vec<Sign>,
}

/// One way in which a text shows that something is used. Its patterns stay text until a file of
/// its type is read, because compiling them all would slow every call.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    pub is: UsageKind,
    pub within: Option<String>,
    pub find: String,
    pub name: Option<String>,
    #[serde(default)]
    pub tooling: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UsageKind {
    /// An import or a dependency. Its version is its own, and not that of the product it talks to.
    Library,
    /// A system package, whose version is that of the product.
    Program,
    /// A container image, or another runtime that the project declares.
    Image,
    /// A pinned version, which does not show that the product itself was chosen.
    Version,
    /// Shell commands, which are searched for the other kinds.
    Command,
    /// A URL in a setting.
    Address,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Commands {
    pub prefixes: Vec<String>,
    pub installers: BTreeMap<UsageKind, Vec<String>>,
    pub valued_options: Vec<String>,
    pub switches: Vec<String>,
    pub signs: Vec<Sign>,
    pub searches: Vec<String>,
}

impl Conventions {
    pub fn load() -> Result<Self> {
        Source::find("scoring/guard.yaml").read_yaml()
    }
}

/// Whether a list holds a word, in any letter case.
pub fn lists(list: &[String], word: &str) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}
