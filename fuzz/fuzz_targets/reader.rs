//! No text makes the scorer panic, and every offset slices the text.
#![no_main]

use std::sync::LazyLock;

use memtrial::util::library::FileKind;
use memtrial::scorer::patterns::{Rubric, PatternScorer, Vocabulary};

static SCORER: LazyLock<PatternScorer> = LazyLock::new(|| {
    let rubric = Rubric::load(&FileKind::Rubric.named("fieldops-15")).unwrap();
    PatternScorer::new(&rubric, &Vocabulary::load().unwrap().compile().unwrap()).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for constraint in SCORER.grade(text).per_constraint.values() {
        for evidence in &constraint.evidence {
            assert_eq!(text[evidence.clause.clone()], evidence.quote);
            assert!(text.get(evidence.words.clone()).is_some());
        }
    }
});
