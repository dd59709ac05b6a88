//! Finds specs, conditions and scoring files: in the working folder first, then built in.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde::de::DeserializeOwned;

use crate::util::files::{self, SizeLimit};

static BUILT_IN: [(&str, Dir); 4] = [
    ("specs", include_dir!("$CARGO_MANIFEST_DIR/specs")),
    ("conditions", include_dir!("$CARGO_MANIFEST_DIR/conditions")),
    ("scoring", include_dir!("$CARGO_MANIFEST_DIR/scoring")),
    ("generator", include_dir!("$CARGO_MANIFEST_DIR/generator")),
];

/// Where a file comes from.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Source {
    Disk(PathBuf),
    BuiltIn(PathBuf),
}

impl Source {
    /// The working folder's copy of a path such as `scoring/lexicon.yaml`, else the built-in one.
    pub fn find(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref().to_path_buf();
        if !path.exists() && built_in_text(&path).is_some() {
            Self::BuiltIn(path)
        } else {
            Self::Disk(path)
        }
    }

    /// A file that this one names, relative to this one's folder.
    pub fn sibling(&self, name: &str) -> Self {
        match self {
            Self::Disk(path) => Self::Disk(path.with_file_name(name)),
            Self::BuiltIn(path) => Self::find(path_clean::clean(path.with_file_name(name))),
        }
    }

    pub fn path(&self) -> &Path {
        let (Self::Disk(path) | Self::BuiltIn(path)) = self;
        path
    }

    /// The text, with LF line endings, so that prompts and hashes are the same on every system.
    pub fn read(&self, limit: SizeLimit) -> Result<String> {
        let text = match self {
            Self::Disk(path) => &files::read_text(path, limit)?,
            Self::BuiltIn(path) => {
                built_in_text(path).with_context(|| format!("there is no {self}"))?
            }
        };
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    pub fn read_yaml<T: DeserializeOwned>(&self) -> Result<T> {
        crate::util::yaml::parse(&self.read(SizeLimit::YAML)?, self)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disk(path) => write!(f, "{}", path.display()),
            Self::BuiltIn(path) => write!(f, "built-in {}", path.display()),
        }
    }
}

/// A kind of file that users refer to by a short name or by a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Experiment,
    Condition,
    Rubric,
    Matrix,
}

impl FileKind {
    /// The noun for messages, the folder, and what follows the name in the file's path.
    fn layout(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Experiment => ("experiment", "specs", "/experiment.yaml"),
            Self::Condition => ("condition", "conditions", ".yaml"),
            Self::Rubric => ("rubric", "scoring/rubrics", ".yaml"),
            Self::Matrix => ("matrix", "scoring/matrices", ".yaml"),
        }
    }

    /// The file that a short name stands for, whether or not it exists.
    pub fn named(self, name: &str) -> Source {
        let (_, folder, suffix) = self.layout();
        Source::find(format!("{folder}/{name}{suffix}"))
    }

    /// Resolves a short name, or a path relative to `named_in` (else to the working folder).
    pub fn find(self, reference: &str, named_in: Option<&Source>) -> Result<Source> {
        let direct = match named_in {
            Some(file) => file.sibling(reference),
            None => Source::Disk(reference.into()),
        };
        let mut candidates = vec![direct.clone()];
        if self == Self::Experiment {
            candidates.push(Source::Disk(direct.path().join("experiment.yaml")));
        }
        candidates.push(self.named(reference));
        match candidates.into_iter().find(is_file) {
            Some(source) => Ok(source),
            None => bail!(
                "there is no {} `{reference}`; give a path or one of: {}",
                self.layout().0,
                self.names().iter().join(", ")
            ),
        }
    }

    /// Every short name, built in or in the working folder.
    pub fn names(self) -> BTreeSet<String> {
        let folder = Path::new(self.layout().1);
        let on_disk = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let on_disk = on_disk.map(|entry| entry.path());
        let built_in = built_in_entries(folder).map(|entry| entry.path().to_path_buf());
        on_disk
            .chain(built_in)
            .filter_map(|path| Some(path.file_name()?.to_str()?.replace(".yaml", "")))
            .filter(|name| is_file(&self.named(name)))
            .collect()
    }
}

/// The name and text of each file in a built-in folder.
pub fn built_in_files(folder: &Path) -> impl Iterator<Item = (&'static OsStr, &'static str)> {
    built_in_entries(folder)
        .filter_map(|entry| Some((entry.path().file_name()?, entry.as_file()?.contents_utf8()?)))
}

fn is_file(source: &Source) -> bool {
    match source {
        Source::Disk(path) => path.is_file(),
        Source::BuiltIn(path) => built_in_text(path).is_some(),
    }
}

fn built_in_root(path: &Path) -> Option<(&'static Dir<'static>, &Path)> {
    BUILT_IN
        .iter()
        .find_map(|(name, root)| Some((root, path.strip_prefix(name).ok()?)))
}

fn built_in_text(path: &Path) -> Option<&'static str> {
    let (root, rest) = built_in_root(path)?;
    root.get_file(rest)?.contents_utf8()
}

fn built_in_entries(
    folder: &Path,
) -> impl Iterator<Item = &'static include_dir::DirEntry<'static>> {
    let found = built_in_root(folder).and_then(|(root, rest)| match rest.as_os_str().is_empty() {
        true => Some(root),
        false => root.get_dir(rest),
    });
    found.into_iter().flat_map(Dir::entries)
}
