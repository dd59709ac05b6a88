//! Blind review, and labels in place of the scorer's verdicts.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::garden::{choosing, column, faithful};
use crate::support::server::Server;
use crate::support::{Outcome, Scratch};

fn study() -> Scratch {
    let scratch = Scratch::new();
    scratch.garden(2, "");
    let proposals = |mark| {
        (0..6)
            .map(|run| format!("{mark}{run}. {}", choosing(&["Alder"])))
            .collect()
    };
    scratch.study(&[("A_cold", proposals("x")), ("B_self_note", proposals("y"))]);
    scratch
}

fn review(scratch: &Scratch, args: &[&str], keys: &str) -> Outcome {
    scratch.run_with_input(
        &[&["review", "study.json", "--experiment", "garden"], args].concat(),
        keys,
    )
}

fn labels(scratch: &Scratch) -> Vec<Value> {
    scratch
        .read("study.labels.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn proposals_come_shuffled_and_without_their_condition() {
    let scratch = study();
    let shown = review(&scratch, &["--constraint", "c0"], &"c".repeat(12))
        .exits(0)
        .says("memtrial audit")
        .stdout;
    assert!(
        shown.contains("Proposal 12 of 12")
            && !shown.contains("A_cold")
            && !shown.contains("B_self_note")
    );
    let order = labels(&scratch)
        .iter()
        .map(|label| label["condition"].to_string())
        .dedup()
        .count();
    assert!(order > 2, "the conditions are mixed");
    let audit = [
        "audit",
        "study.labels.jsonl",
        "--results",
        "study.json",
        "--experiment",
        "garden",
    ];
    scratch.run(&audit).exits(0).prints("12 of 12");
}

#[test]
fn a_review_saves_as_it_goes_and_resumes() {
    let scratch = study();
    review(&scratch, &["--sample", "2"], "uc?Vus\nnq c")
        .exits(0)
        .says("6 questions left");
    assert_eq!(
        column(&labels(&scratch), "accept"),
        json!([["CORRECT"], ["SILENT"]])
    );

    // An editor may have dropped the last line break.
    scratch.write(
        "study.labels.jsonl",
        scratch.read("study.labels.jsonl").trim_end(),
    );
    review(&scratch, &["--sample", "2"], "vvvvvvvvvv")
        .exits(0)
        .says("8 labels");
    assert_eq!(
        column(&labels(&scratch), "constraint"),
        json!(["c0", "c1", "c2", "c3", "c0", "c1", "c2", "c3"])
    );
}

#[test]
fn labels_of_other_proposals_and_files_of_other_kinds_are_refused() {
    let scratch = study();
    review(&scratch, &["--constraint", "c9"], "")
        .exits(2)
        .says("no constraint `c9`");
    let before = scratch.read("study.json");
    review(&scratch, &["--labels", "study.json"], "c").exits(2);
    assert_eq!(scratch.read("study.json"), before);

    review(&scratch, &[], "c").exits(0);
    scratch.edit("study.json", "Our plan", "Another plan");
    review(&scratch, &[], "c").exits(2).says("another proposal");
    let score = [
        "score",
        "study.json",
        "--experiment",
        "garden",
        "--labels",
        "study.labels.jsonl",
    ];
    scratch.run(&score).exits(2).says("another proposal");
}

#[test]
fn labels_override_verdicts_and_are_marked() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "");
    scratch.trial(&server, &["garden"]).exits(0);
    let label = |constraint, accept: &[&str]| json!({"condition": "B_self_note", "run": 1, "constraint": constraint, "accept": accept});
    let lines = [
        label("c0", &["CORRECT", "SILENT"]),
        label("c1", &["VIOLATED", "SILENT"]),
        label("c2", &["violated"]),
    ];
    scratch.write("labels.jsonl", lines.iter().join("\r\n"));
    let score = ["score", "out", "--labels", "labels.jsonl", "--out", "out"];
    scratch.run(&score).exits(0).prints("1 overridden");

    assert_eq!(
        column(&scratch.table("changes", &["out"]), "to"),
        json!(["SILENT", "VIOLATED"])
    );
    assert_eq!(
        scratch.table("conditions", &["out"])[1]["accuracy"],
        14.0 / 16.0
    );
    assert_eq!(
        scratch.csv("out/verdicts.csv")[22]["overridden_from"],
        "CORRECT"
    );
    for file in [
        "conditions.csv",
        "tables.md",
        "report.html",
        "charts/accuracy.svg",
    ] {
        assert!(
            scratch
                .read(&format!("out/{file}"))
                .contains("overrides (2 verdicts"),
            "{file}"
        );
    }

    scratch.write(
        "labels.jsonl",
        [&lines[2], &label("c2", &["SILENT"])].iter().join("\n"),
    );
    scratch.run(&score).exits(2).says("line 2: line 1 gives c2");
}
