//! How an analysis stands to what was registered, and which verdicts and folders a command uses.

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::Scratch;
use crate::support::garden::{column, faithful};
use crate::support::server::Server;

fn trial() -> (Scratch, Server) {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "");
    scratch
        .trial(&server, &["garden", "--check"])
        .exits(0)
        .prints("Analysis: registered;");
    (scratch, server)
}

#[track_caller]
fn assert_every_output_says(scratch: &Scratch, words: &str) {
    let tables = [
        "conditions.csv",
        "constraints.csv",
        "falsification.csv",
        "verdicts.csv",
        "tables.md",
    ];
    for file in tables.iter().chain(&[
        "report.html",
        "charts/accuracy.svg",
        "charts/criteria.svg",
        "charts/constraints.svg",
    ]) {
        assert!(
            scratch.read(&format!("out/{file}")).contains(words),
            "no {words:?} in {file}"
        );
    }
    for format in ["text", "md", "csv", "json", "latex"] {
        scratch
            .run(&["tables", "out", "--table", "cost", "--format", format])
            .exits(0)
            .prints(words);
    }
}

#[test]
fn a_changed_rubric_is_post_hoc_everywhere_and_names_what_changed() {
    let (scratch, _server) = trial();
    scratch.edit("garden/rubric.yaml", "require: Cedar", "require: Larch");
    scratch
        .run(&["tables", "out"])
        .exits(0)
        .prints("Analysis: registered;");
    scratch
        .run(&["score", "out", "--out", "out"])
        .exits(0)
        .prints("12 verdicts and 0 outcomes changed")
        .prints("These are 10 of 12");
    assert_every_output_says(&scratch, "post hoc (rubric changed: c2;");
    let change = &scratch.table("changes", &["out"])[0];
    let named = ["condition", "run", "subject", "from", "to"].map(|key| &change[key]);
    assert_eq!(
        json!(named),
        json!(["B_self_note", 0, "c2", "CORRECT", "SILENT"])
    );

    scratch
        .run(&["score", "out", "--as-registered"])
        .exits(0)
        .prints("Analysis: registered;");
}

#[test]
fn a_moved_threshold_shows_the_outcome_that_it_changed() {
    let (scratch, server) = trial();
    scratch.edit("garden/matrix.yaml", "at_most: 0", "at_most: 1");
    scratch
        .run(&["score", "out", "--check"])
        .exits(1)
        .prints("post hoc (matrix changed: helps;");
    scratch
        .run(&["score", "out", "--check", "--as-registered"])
        .exits(0);
    scratch
        .trial(&server, &["garden", "--check"])
        .exits(1)
        .prints("post hoc");
    assert_eq!(
        column(&scratch.table("changes", &["out"]), "to"),
        json!(["falsified"])
    );
}

#[test]
fn without_todays_experiment_the_registered_one_is_used_and_that_is_said() {
    let (scratch, _server) = trial();
    scratch.write("garden/rubric.yaml", "rules: 3");
    scratch
        .run(&["score", "out"])
        .exits(2)
        .says("--as-registered");
    std::fs::remove_dir_all(scratch.path("garden")).unwrap();
    scratch
        .run(&["score", "out"])
        .exits(0)
        .says("the registered rubric")
        .prints("Analysis: registered;");
}

#[test]
fn another_scorer_version_is_compared_with_the_kept_verdicts() {
    let (scratch, _server) = trial();
    let mut results = scratch.json("out/results.json");
    results["design"]["scorer_version"] = json!(0);
    let hash = hex::encode(Sha256::digest(results["design"].to_string()));
    let trial = format!(
        "{hash}{}",
        results["provenance"]["registered_at"].as_str().unwrap()
    );
    results["provenance"]["design_hash"] = json!(hash);
    scratch.write("out/results.json", results.to_string());
    std::fs::remove_file(scratch.path("out/journal.jsonl")).unwrap();
    std::fs::remove_file(scratch.path("out/report.html")).unwrap();
    let mut stored = scratch.json("out/scored.json");
    stored["origin"]["trial"] = json!(hex::encode(Sha256::digest(trial)));
    let score = &mut stored["scored"][0]["score"];
    let old = score["per_constraint"]["c0"]["result"].as_str().unwrap();
    let total = old.to_lowercase();
    score[&total] = json!(score[&total].as_u64().unwrap() - 1);
    score["violated"] = json!(1);
    score["per_constraint"]["c0"]["result"] = json!("VIOLATED");
    scratch.write("out/scored.json", stored.to_string());

    // The second time, scored.json is no longer the registered scorer's.
    for _ in 0..2 {
        scratch
            .run(&["score", "out", "--out", "out"])
            .exits(0)
            .prints("post hoc (scorer version 0 became");
        assert_eq!(
            column(&scratch.table("changes", &["out"]), "from"),
            json!(["VIOLATED"])
        );
    }
    assert_eq!(
        scratch.table("verdicts", &["out", "--as-registered"])[0]["result"],
        "VIOLATED"
    );
    std::fs::remove_file(scratch.path("out/scored.registered.json")).unwrap();
    scratch
        .run(&["score", "out", "--as-registered", "--out", "out"])
        .exits(0);
    assert!(
        scratch
            .read("out/tables.md")
            .contains("changes are unknown")
    );
}

#[test]
fn added_runs_are_a_deviation_and_outdate_the_stored_verdicts() {
    let (scratch, server) = trial();
    let before = scratch.read("out/scored.json");
    scratch.trial(&server, &["garden", "--runs", "5"]).exits(0);
    assert_every_output_says(&scratch, "deviation (runs raised from 4 to 5)");

    scratch.write("out/scored.json", before);
    scratch
        .run(&["tables", "out"])
        .exits(0)
        .says("not of these runs")
        .prints("20 runs scored");
    scratch.write("out/scored.json", r#"{"format_version": 99}"#);
    scratch
        .run(&["tables", "out/scored.json"])
        .exits(2)
        .says("upgrade memtrial");
}

#[test]
fn imported_results_are_not_registered() {
    let scratch = Scratch::new();
    scratch.study(&[
        ("A_cold", vec!["One.".into()]),
        ("B_self_note", vec!["Two.".into()]),
    ]);
    for command in ["score", "report"] {
        scratch
            .run(&[command, "study.json", "--out", "out"])
            .exits(0);
    }
    assert_every_output_says(&scratch, "not registered");
    scratch
        .run(&["score", "study.json", "--as-registered"])
        .exits(2)
        .says("imported");
}

#[test]
fn nothing_is_written_over_the_files_of_other_results() {
    let (scratch, _server) = trial();
    scratch.study(&[("A_cold", vec!["One.".into()])]);
    scratch.run(&["score", "out", "--out", "scored"]).exits(0);
    scratch.run(&["report", "out", "--out", "page"]).exits(0);
    scratch.write("mine/tables.md", "My own notes.");
    for (folder, file) in [
        ("out", "tables.md"),
        ("scored", "tables.md"),
        ("page", "report.html"),
        ("mine", "tables.md"),
    ] {
        let before = scratch.read(&format!("{folder}/{file}"));
        for command in ["score", "report"] {
            scratch
                .run(&[command, "study.json", "--out", folder])
                .exits(2)
                .says("give --out a new folder");
        }
        assert_eq!(scratch.read(&format!("{folder}/{file}")), before);
    }
    scratch.write("paper/charts/accuracy.svg", "My own drawing.");
    scratch
        .run(&["report", "out", "--out", "paper"])
        .exits(2)
        .says("move it away");
    for folder in ["./out/", "scored", "page"] {
        scratch
            .run(&["score", "out/results.json", "--out", folder])
            .exits(0);
    }
}
