//! A few plain sentences that a reader can quote.

mod block;
mod caveats;
mod sweep;

use itertools::Itertools;

use super::Report;
use crate::analysis::{Analysis, Block};

/// Longer lists of settings end in a count.
const MOST_NAMED: usize = 4;

impl Report<'_> {
    pub(super) fn conclusions(&self) -> Vec<String> {
        let mut all = Vec::new();
        let mut add = |label: &str, sentences: Vec<String>| {
            let colon = if label.is_empty() { "" } else { ": " };
            all.extend(sentences.iter().map(|text| format!("{label}{colon}{text}")));
        };
        for side in &self.sides {
            for model in &side.models {
                add(&self.label(side, model), results(&side.analysis, model));
            }
            add(
                side.source.unwrap_or_default(),
                caveats::sentences(&side.analysis),
            );
        }
        all
    }
}

fn results(analysis: &Analysis, model: &str) -> Vec<String> {
    let is_own = |block: &&Block| block.model == model;
    let mut sentences = match analysis.overview().into_iter().filter(is_own).collect_vec()[..] {
        [] => Vec::new(),
        [only] => block::sentences(only),
        ref blocks => sweep::sentences(analysis, blocks),
    };
    if !analysis.pools.is_empty() {
        let tasks = analysis.blocks.iter().filter(is_own).collect_vec();
        let criteria = analysis.head.plan.matrix.criteria.iter();
        sentences
            .extend(criteria.filter_map(|criterion| sweep::single_tasks(&criterion.id, &tasks)));
    }
    sentences
}
