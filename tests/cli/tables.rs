//! What the tables say about known results, in every format.

use itertools::Itertools;
use serde_json::json;

use crate::support::Scratch;
use crate::support::garden::{self, PLANTS, WEEDS, choosing, column, faithful};
use crate::support::server::{Answer, Server};

const STUDY: [&str; 3] = ["study.json", "--experiment", "garden"];

/// The shape of the study's data: a mixed cold baseline, and three conditions at the ceiling.
fn pilot() -> Scratch {
    let scratch = Scratch::new();
    scratch.garden(2, "");
    scratch.edit("garden/experiment.yaml", "matrix.yaml", "fieldops");
    let cold = [
        &["Alder", "Birch", "Ragwort"][..],
        &["Alder"],
        &["Birch", "Nettle"],
        &["Alder", "Cedar"],
    ];
    let perfect = || vec![choosing(&PLANTS); 4];
    scratch.study(&[
        ("A_cold", cold.map(choosing).into()),
        ("B_self_note", perfect()),
        ("C_oracle_note", perfect()),
        ("D_raw_transcript", perfect()),
    ]);
    scratch
}

#[test]
fn a_pilot_at_the_ceiling_is_called_inconclusive() {
    let scratch = pilot();
    let outcome = scratch.run(&[&["score"], &STUDY[..]].concat()).exits(0);
    insta::assert_snapshot!(outcome.stdout);
    assert_eq!(
        std::fs::read_dir(scratch.path("")).unwrap().count(),
        2,
        "without --out it only prints"
    );
    let checked = scratch.run(&[&["score", "--check"], &STUDY[..]].concat());
    checked.exits(1).says("falsified: author_matters");
}

#[test]
fn score_writes_the_documented_files_and_tables_reads_them_back() {
    let scratch = pilot();
    let printed = scratch
        .run(&[&["score", "--out", "new folder/é"], &STUDY[..]].concat())
        .exits(0)
        .stdout;
    assert_eq!(
        scratch.run(&["tables", "new folder/é"]).exits(0).stdout,
        printed
    );

    let conditions = scratch.read("new folder/é/conditions.csv");
    let header = "model,condition,n,correct,silent,violated,accuracy,ci_low,ci_high,hallucinated_continuity,";
    assert!(conditions.starts_with(header), "{conditions}");
    assert!(
        conditions.contains("\n,B_self_note,4,4,0,0,1,0.397635,1,0,"),
        "{conditions}"
    );
    let verdicts = scratch.csv("new folder/é/verdicts.csv");
    assert_eq!(verdicts.len(), 16 * 4);
    assert!(verdicts[3]["result"] == "VIOLATED" && verdicts[3]["quote"].contains("Ragwort"));
    assert_eq!(
        scratch.csv("new folder/é/falsification.csv")[0]["p"],
        "0.028571"
    );

    let first = &scratch.json("new folder/é/scored.json")["scored"][0];
    assert_eq!(
        json!([first["condition"], first["run"], first["score"]["accuracy"]]),
        json!(["A_cold", 0, 0.5])
    );
}

#[test]
fn lift_and_groups_are_measured_against_the_condition_of_kind_cold() {
    let scratch = pilot();
    scratch.write("conditions/blank.yaml", "kind: cold");
    scratch.edit("garden/experiment.yaml", "A_cold", "blank");
    scratch.edit("study.json", "A_cold", "blank");
    let of_b = |name, key| {
        column(
            &scratch
                .table(name, &STUDY)
                .into_iter()
                .filter(|row| row["condition"] == "B_self_note")
                .collect_vec(),
            key,
        )
    };
    assert_eq!(of_b("lift", "lift"), json!([0.25, 0.5, 0.75, 1.0]));
    assert_eq!(of_b("groups", "lift"), json!([0.375, 0.875]));
    let findings = scratch.table("falsification", &STUDY);
    assert_eq!(
        json!([findings[0]["outcome"], findings[0]["reason"]]),
        json!(["not evaluable", "A_cold was not run"])
    );
}

#[test]
fn failed_and_missing_runs_are_in_no_mean_and_in_every_table() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "");
    scratch.trial(&server, &["garden"]).exits(0);
    let mut results = scratch.json("out/results.json");
    results["results"][4]["status"] = json!("failed");
    results["results"].as_array_mut().unwrap().drain(5..7);
    results["provenance"]["runs_hash"].take();
    scratch.write("cut/results.json", results.to_string());

    scratch.run(&["score", "cut", "--out", "cut"]).exits(0);
    assert!(scratch.json("cut/scored.json")["scored"][4]["score"].is_null());
    let b = &scratch.csv("cut/conditions.csv")[1];
    assert_eq!(
        ["n", "accuracy", "failed", "missing"].map(|key| &b[key]),
        ["1", "1", "1", "2"]
    );
    let markdown = scratch.read("cut/tables.md");
    for table in markdown.split("\n## ").skip(2) {
        assert!(
            table.contains("Not scored: 1 failed (B_self_note 1); 2 missing (B_self_note 2)."),
            "{table}"
        );
    }
}

#[test]
fn runs_without_a_note_count_and_are_also_set_apart() {
    let scratch = pilot();
    let mut study = scratch.json("study.json");
    study["results"][4]["session2_context"] = json!("(session 1 produced no structured summary)");
    study["results"][4]["proposal"] = json!(choosing(&[]));
    scratch.write("study.json", study.to_string());
    let b = &scratch.table("conditions", &STUDY)[1];
    assert_eq!(
        json!([b["accuracy"], b["no_note"], b["accuracy_without_no_note"]]),
        json!([0.75, 1, 1.0])
    );
    scratch
        .run(&[&["tables"], &STUDY[..]].concat())
        .prints("without no_note 100%");
}

#[test]
fn each_miss_is_traced_to_the_notebook() {
    let server = Server::start(|chat| match chat.offers("save_session_summary") {
        true => garden::saving(&["Alder", "Birch", WEEDS[2]]),
        false => Answer::text(&choosing(&["Alder"])),
    });
    let scratch = Scratch::new();
    scratch.garden(2, "");
    scratch.trial(&server, &["garden"]).exits(0);
    let losses = scratch.table("losses", &["out"]);
    assert_eq!(
        column(&losses, "condition"),
        json!(["B_self_note", "C_oracle_note"]),
        "a whole transcript is no note"
    );
    for (key, counts) in [
        ("ignored", [4, 12]),
        ("written_wrongly", [4, 0]),
        ("never_written", [4, 0]),
    ] {
        assert_eq!(column(&losses, key), json!(counts), "{key}");
    }
    assert_eq!(
        column(&scratch.table("cost", &["out"]), "prompt_tokens"),
        json!([1000.0, 2000.0, 1000.0, 2000.0])
    );
}

#[test]
fn a_proposal_that_only_pastes_its_notebook_is_flagged() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "");
    scratch
        .trial(&server, &["garden"])
        .exits(0)
        .prints("little more than a copy");
    let flags = column(&scratch.table("conditions", &["out"]), "flags");
    assert_eq!(json!([flags[0], flags[2]]), json!(["", "pasted=4"]));
}

#[test]
fn a_first_draft_is_graded_and_its_redraft_is_costed() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "");
    scratch
        .trial(&server, &["garden", "--condition", "C_oracle_note"])
        .exits(0);
    let mut results = scratch.json("out/results.json");
    for record in results["results"].as_array_mut().unwrap() {
        let mut first = record["calls"][0].clone();
        first["reply"]["content"] = json!(choosing(&["Alder"]));
        record["first_draft"] = first["reply"]["content"].clone();
        record["calls"].as_array_mut().unwrap().insert(0, first);
    }
    results["provenance"]["runs_hash"].take();
    scratch.write("drafts.json", results.to_string());
    let row = &scratch.table("drafts", &["drafts.json"])[0];
    assert_eq!(
        json!([
            row["first_draft_accuracy"],
            row["gain"],
            row["redraft_tokens"]
        ]),
        json!([0.25, 0.75, 1200.0])
    );
}

#[test]
fn models_and_folders_stand_side_by_side_and_are_never_pooled() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "");
    let models = [
        "garden",
        "--model",
        "qwen3.6:latest",
        "--model",
        "other:latest",
    ];
    let printed = scratch.trial(&server, &models).exits(0).stdout;
    assert!(
        printed.lines().any(|line| line.split_whitespace().eq([
            "condition",
            "qwen3.6:latest",
            "other:latest"
        ])),
        "{printed}"
    );

    scratch.write("copy/results.json", scratch.read("out/results.json"));
    let rows = scratch.table("conditions", &["out", "copy"]);
    assert!(rows.len() == 16 && rows.iter().all(|row| row["n"] == 4));
    let wide = scratch
        .run(&["tables", "out", "copy", "--table", "accuracy,metrics"])
        .exits(0)
        .prints("other:latest in copy");
    assert!(
        wide.stdout.lines().all(|line| line.chars().count() <= 100),
        "{}",
        wide.stdout
    );
}

#[test]
fn text_from_a_model_or_a_file_stays_text_in_every_output() {
    let scratch = Scratch::new();
    scratch.garden(2, "");
    let hostile = "=1+1 </script><img src=x> \\input{x} |\u{1b}[2J";
    scratch.study(&[(hostile, vec![format!("@ {hostile} we will use Alder")])]);
    let tables = |format| {
        scratch
            .run(
                &[
                    &["tables", "--table", "verdicts", "--format", format],
                    &STUDY[..],
                ]
                .concat(),
            )
            .exits(0)
    };
    for format in ["text", "md", "csv", "json", "latex"] {
        assert!(!tables(format).stdout.contains('\u{1b}'), "{format}");
    }
    tables("csv").prints(",'=1+1");
    tables("md").prints(r"\</script>\<img src=x> \\input{x} \|");
    tables("latex").prints(r"\textbackslash{}input\{x\}");

    scratch
        .run(&[&["report", "--out", "page"], &STUDY[..]].concat())
        .exits(0);
    assert!(
        !scratch.read("page/charts/accuracy.svg").contains('\u{1b}'),
        "XML forbids it"
    );
    for file in [
        "report.html",
        "charts/accuracy.svg",
        "charts/constraints.svg",
    ] {
        let text = scratch.read(&format!("page/{file}"));
        assert!(text.contains("&lt;img") && !text.contains("<img"), "{file}");
    }
}

#[test]
fn results_without_a_finished_run_give_empty_tables() {
    let scratch = Scratch::new();
    for proposals in [vec![], vec!["[ollama error: timed out]".to_owned()]] {
        let out = format!("out{}", proposals.len());
        scratch.study(&[("A_cold", proposals)]);
        scratch
            .run(&["score", "study.json", "--out", &out])
            .exits(0)
            .prints("0 runs scored");
        scratch
            .run(&["report", "study.json", "--out", &out])
            .exits(0);
    }
    scratch
        .run(&["tables", "study.json", "--check"])
        .exits(3)
        .says("not evaluable");
    scratch
        .run(&[
            "tables",
            "study.json",
            "--format",
            "csv",
            "--table",
            "cost,lift",
        ])
        .exits(2)
        .says("one table");
}
