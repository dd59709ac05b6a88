//! Where a path leads, and what kind of file is there.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glob::{MatchOptions, Pattern};
use soft_canonicalize::soft_canonicalize;

/// Letter case is ignored, as many file systems ignore it.
const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// Glob patterns for the end of a path. One for a folder covers all that is in it.
#[derive(Debug)]
pub struct Globs(Vec<Pattern>);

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

    pub fn name(&self, path: &Path) -> bool {
        (self.0.iter()).any(|pattern| pattern.matches_path_with(path, MATCHING))
    }

    pub fn cover(&self, path: &Path) -> bool {
        path.ancestors().any(|part| self.name(part))
    }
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
