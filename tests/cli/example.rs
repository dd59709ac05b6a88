//! results/example is a real run, stored at format version 1. Every release must open it whole.

use crate::support::Scratch;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/results/example");

#[test]
fn the_results_the_verdicts_and_the_journal_each_give_all_sixteen_runs() {
    let scratch = Scratch::new();
    let journal = std::fs::read(format!("{EXAMPLE}/journal.jsonl")).unwrap();
    scratch.write("journal-only/journal.jsonl", journal);
    let [results, verdicts] =
        ["results.json", "scored.json"].map(|name| format!("{EXAMPLE}/{name}"));
    for path in [&results, &verdicts, "journal-only"] {
        let rows = scratch.table("conditions", &[path]);
        let sizes: Vec<_> = rows.iter().map(|row| row["n"].as_u64()).collect();
        assert_eq!(sizes, [Some(4); 4], "{path}");
    }
}
