//! Reads a rubric from its file.

use anyhow::{Context, Result, ensure};

use crate::design::Rubric;
use crate::util::library::{FileKind, Source};

/// Only a circle of `extends` gets this deep.
const MAX_EXTENDS: usize = 8;

impl Rubric {
    /// Reads a rubric and those that it extends. `PatternScorer::new` checks patterns and categories.
    pub fn load(source: &Source) -> Result<Self> {
        Self::load_at_depth(source, 0)
    }

    fn load_at_depth(source: &Source, depth: usize) -> Result<Self> {
        ensure!(
            depth < MAX_EXTENDS,
            "{source}: `extends` leads in a circle; a rubric cannot extend itself"
        );
        let mut rubric: Self = source.read_yaml()?;
        for rule in rubric.rules.iter_mut().filter(|rule| rule.label.is_empty()) {
            rule.label = rule
                .statement
                .as_ref()
                .unwrap_or(&rule.id)
                .trim()
                .to_owned();
        }
        if let Some(name) = rubric.extends.take() {
            let base = FileKind::Rubric.find(&name, Some(source));
            let base = base.with_context(|| format!("{source}: `extends`"))?;
            let mut base = Self::load_at_depth(&base, depth + 1)?;
            for id in &rubric.without {
                let place = base.rules.iter().position(|rule| &rule.id == id);
                let missing = || format!("{source}: `without`: `{name}` has no rule `{id}`");
                base.rules.remove(place.with_context(missing)?);
            }
            base.words.extend(rubric.words);
            base.rules.extend(rubric.rules);
            rubric = base;
        }
        rubric.check().with_context(|| source.to_string())?;
        Ok(rubric)
    }
}
