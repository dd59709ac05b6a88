//! A few plain sentences that a reader can quote.

mod block;
mod caveats;
mod checking;
mod sweep;

use itertools::Itertools;

pub(super) use block::criterion;
pub(super) use checking::{UNCHECKED, checked, correction};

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
                let mark = if side.is_unchecked() {
                    " (unchecked)"
                } else {
                    ""
                };
                let sentences = results(&side.analysis, model)
                    .into_iter()
                    .map(|text| text + mark);
                add(&self.label(side, model), sentences.collect());
            }
            add(
                side.source.unwrap_or_default(),
                [
                    checking::sentences(&side.analysis),
                    caveats::sentences(&side.analysis),
                ]
                .concat(),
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
