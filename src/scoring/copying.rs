//! How much of a proposal is copied from its notebook.

use std::hash::{BuildHasher, Hasher};

use rustc_hash::{FxBuildHasher, FxHashSet, FxHasher};

/// Shorter stretches are shared by any two texts on one subject.
const STRETCH: usize = 6;

/// The share of the proposal's words, in thousandths, that lie in a stretch of six words which the
/// notebook has too. Punctuation, markup and ASCII letter case do not count. `None` without words.
pub fn per_mille(proposal: &str, notebook: &str) -> Option<usize> {
    let (proposal, notebook) = (words(proposal), words(notebook));
    let digest = |stretch: &[u64]| FxBuildHasher.hash_one(stretch);
    let known: FxHashSet<u64> = notebook.windows(STRETCH).map(digest).collect();
    let (mut copied, mut counted_to) = (0, 0);
    for (start, stretch) in proposal.windows(STRETCH).enumerate() {
        if known.contains(&digest(stretch)) {
            copied += start + STRETCH - start.max(counted_to);
            counted_to = start + STRETCH;
        }
    }
    (copied * 1000).checked_div(proposal.len())
}

fn words(text: &str) -> Vec<u64> {
    let digest = |word: &str| {
        let mut hasher = FxHasher::default();
        word.bytes()
            .for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()));
        hasher.finish()
    };
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(digest).collect()
}

#[cfg(test)]
mod tests {
    use super::per_mille;

    const NOTE: &str = "- The pumps must be checked every single week.\n- Valves are blue.";

    #[test]
    fn markup_and_case_do_not_hide_a_copy() {
        let pasted = "**THE PUMPS** must be checked, every single week; valves are blue";
        assert_eq!(per_mille(pasted, NOTE), Some(1000));
    }

    #[test]
    fn only_long_stretches_count_and_each_word_once() {
        assert_eq!(
            per_mille("The pumps must be checked weekly.", NOTE),
            Some(0)
        );
        assert_eq!(
            per_mille("We think that the pumps must be checked every single", NOTE),
            Some(700)
        );
        assert_eq!(per_mille("...", NOTE), None);
    }
}
