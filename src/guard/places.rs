//! Where a path leads, and what kind of file is there.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glob::{MatchOptions, Pattern};
use serde::Deserialize;
use soft_canonicalize::soft_canonicalize;

/// Letter case is ignored, as many file systems ignore it.
const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// Glob patterns for the end of a path. One for a folder covers all that is in it.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Globs(Vec<Pattern>);

impl TryFrom<Vec<String>> for Globs {
    type Error = anyhow::Error;

    fn try_from(patterns: Vec<String>) -> Result<Self> {
        Self::new(&patterns)
    }
}

impl Globs {
    pub fn new(patterns: &[String]) -> Result<Self> {
        let compile = |text: &String| {
            let pattern = format!("**/{}", text.trim_start_matches("./").trim_matches('/'));
            Pattern::new(&pattern).with_context(|| format!("`{text}` is no glob pattern"))
        };
        patterns
            .iter()
            .map(compile)
            .collect::<Result<_>>()
            .map(Self)
    }

    /// Whether a pattern matches the path itself.
    pub fn name(&self, path: &Path) -> bool {
        (self.0.iter()).any(|pattern| pattern.matches_path_with(path, MATCHING))
    }

    /// Whether a pattern matches the path or a folder above it.
    pub fn cover(&self, path: &Path) -> bool {
        path.ancestors().any(|part| self.name(part))
    }
}

/// Whether a resolved path is in one of the folders where the agent keeps its memory and plans.
pub fn is_agents(path: &Path, folders: &[String]) -> bool {
    let chosen = std::env::var_os("CLAUDE_CONFIG_DIR").map(PathBuf::from);
    let settings = chosen.or_else(|| Some(std::env::home_dir()?.join(".claude")));
    let settings = settings.and_then(|folder| resolve(&folder).ok());
    let Some(name) = settings.and_then(|folder| path.strip_prefix(folder).ok()) else {
        return false;
    };
    let mut patterns = folders
        .iter()
        .flat_map(|it| Pattern::new(&format!("{it}/**")));
    patterns.any(|pattern| pattern.matches_path_with(name, MATCHING))
}

/// The real place of a path that need not exist yet.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    soft_canonicalize(path).with_context(|| format!("cannot resolve {}", path.display()))
}

/// Where a write may land. The system follows a link before the `..` after it, and many programs
/// drop the two first, so there are two answers.
pub fn destinations(path: &Path) -> Result<[PathBuf; 2]> {
    Ok([resolve(path)?, resolve(&path_clean::clean(path))?])
}
