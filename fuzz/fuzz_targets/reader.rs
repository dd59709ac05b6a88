//! No text makes the scorer panic, and every offset slices the text.
#![no_main]

use std::sync::LazyLock;

use memtrial::internals::{FileKind, PatternScorer, Rubric, Vocabulary};

static SCORER: LazyLock<PatternScorer> = LazyLock::new(|| {
    let rubric = Rubric::load(&FileKind::Rubric.find("fieldops-15", None).unwrap()).unwrap();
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
