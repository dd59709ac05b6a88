//! Files as people save them, and what a first mistake is told.

use serde_json::json;

use crate::support::Scratch;
use crate::support::garden::{PLANTS, choosing};

const STUDY: [&str; 3] = ["study.json", "--experiment", "garden"];

fn one_run() -> Scratch {
    let scratch = Scratch::new();
    scratch.garden(2, "");
    scratch.study(&[("A_cold", vec![choosing(&PLANTS)])]);
    scratch
}

#[test]
fn a_csv_file_without_rows_has_the_header_of_one_with_rows() {
    let scratch = one_run();
    let score = |out| {
        [
            "score",
            "study.json",
            "--experiment",
            "garden",
            "--out",
            out,
        ]
    };
    scratch.run(&score("full")).exits(0);
    scratch.study(&[]);
    scratch.run(&score("empty")).exits(0);
    for table in ["conditions", "constraints", "falsification", "verdicts"] {
        let full = scratch.read(&format!("full/{table}.csv"));
        let empty = scratch.read(&format!("empty/{table}.csv"));
        assert!(full.lines().count() > 1);
        assert_eq!(empty.lines().next(), full.lines().next());
    }
    scratch
        .run(&["tables", "full", "--table", "hops", "--format", "csv"])
        .prints("model,setting,unit,failed,missing,analysis");
}

#[test]
fn imported_results_say_when_the_default_rubric_is_used() {
    let scratch = one_run();
    let plain = scratch.run(&["score", "study.json"]).exits(0);
    plain.says("scored as `fieldops`; --experiment names another");
    let named = scratch.run(&["score", "study.json", "--experiment", "garden"]);
    assert!(!named.stderr.contains("scored as"));
}

#[test]
fn a_pilot_with_uneven_conditions_does_not_claim_the_largest_for_all() {
    let scratch = one_run();
    let runs = |count| vec![choosing(&PLANTS); count];
    scratch.study(&[("A_cold", runs(3)), ("B_self_note", runs(1))]);
    scratch
        .run(&["score", "study.json", "--experiment", "garden"])
        .prints("With at most 3 runs a condition");
}

#[test]
fn a_failed_example_says_how_to_find_out_why() {
    let scratch = one_run();
    let rule = "rules: [{id: a, label: Alder, require: Alder, examples: {CORRECT: [Oak.]}}]";
    scratch.write("garden/rubric.yaml", rule);
    let outcome = scratch.run(&["validate", "garden"]).exits(2);
    outcome.says("memtrial grade - --rubric");
}

#[test]
fn deeply_nested_yaml_is_refused_with_its_file_and_line() {
    let scratch = one_run();
    scratch.write("garden/matrix.yaml", "[".repeat(1_000_000));
    let outcome = scratch.run(&["validate", "garden"]).exits(2);
    outcome.says("matrix.yaml: line 1 is nested more than 64 levels deep");
}

#[test]
fn an_imported_run_with_an_error_is_not_scored() {
    let scratch = one_run();
    let runs = json!([
        {"condition": "A_cold", "run": 0, "proposal": choosing(&PLANTS), "error": ""},
        {"condition": "A_cold", "run": 1, "proposal": "", "error": "timed out"},
    ]);
    scratch.write("study.json", json!({"results": runs}).to_string());
    let row = &scratch.table("conditions", &STUDY)[0];
    assert_eq!(
        json!([row["n"], row["failed"], row["accuracy"]]),
        json!([1, 1, 1.0])
    );
}

#[test]
fn losses_count_only_the_runs_whose_notebook_is_known() {
    let scratch = one_run();
    let runs = json!([
        {"condition": "B_self_note", "run": 0, "proposal": "", "session2_context": "Alder."},
        {"condition": "B_self_note", "run": 1, "proposal": ""},
    ]);
    scratch.write("study.json", json!({"results": runs}).to_string());
    assert_eq!(scratch.table("losses", &STUDY)[0]["n"], 1);
    let outcome = scratch.run(&[&["score"], &STUDY[..]].concat());
    outcome.prints("only 1 of 2 have a notebook");
}

#[test]
fn a_verdict_edited_in_scored_json_is_refused() {
    let scratch = one_run();
    scratch
        .run(&[&["score", "--out", "out"], &STUDY[..]].concat())
        .exits(0);
    scratch.edit("out/scored.json", "\"CORRECT\"", "\"silent\"");
    let outcome = scratch.run(&["tables", "out"]).exits(2);
    outcome.says("A_cold run 0 do not match its totals");
}

#[test]
fn marks_and_line_endings_change_neither_prompts_nor_the_hash() {
    let scratch = one_run();
    scratch.write("garden/brief.md", "Two\nlines.\n");
    let plan = || scratch.run(&["run", "garden", "--dry-run"]).exits(0).stdout;
    let clean = plan();
    let files = [
        "experiment.yaml",
        "rubric.yaml",
        "matrix.yaml",
        "brief.md",
        "oracle.md",
    ];
    let texts = files.map(|name| scratch.read(&format!("garden/{name}")));
    for ending in ["\r\n", "\r"] {
        for (name, text) in files.iter().zip(&texts) {
            let saved = format!("\u{FEFF}\n{text}\n\n").replace('\n', ending);
            scratch.write(&format!("garden/{name}"), saved);
        }
        assert_eq!(plan(), clean);
    }
}
