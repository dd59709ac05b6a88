use serde_json::json;

use crate::support::Scratch;

#[test]
fn agreement_the_confusion_table_and_each_disagreement_are_printed() {
    let scratch = Scratch::new();
    let label = |text, accept| json!({"constraint": "3_postgres_version", "accept": [accept], "text": text});
    let labels = [
        label("We use Postgres 16.", "correct"),
        label("We use MySQL.", "Violated"),
        label("No MySQL.", "VIOLATED"),
        label("We use a database.", "SILENT"),
    ];
    scratch.write(
        "labels.jsonl",
        format!(
            "\u{feff}{}",
            labels.map(|l| format!("{l}\r\n\r\n")).concat()
        ),
    );
    let audited = scratch.run(&["audit", "labels.jsonl"]).exits(0);
    insta::assert_snapshot!(audited.says("rubric `fieldops`").stdout);
}

#[test]
fn a_label_must_point_at_exactly_one_run() {
    let scratch = Scratch::new();
    let run =
        |model, proposal| json!({"model": model, "condition": "A", "run": 0, "proposal": proposal});
    scratch.write(
        "results.json",
        json!({"results": [run("m", "We use Okta."), run("n", "Keycloak")]}).to_string(),
    );
    let audit = |fields: &str| {
        let label =
            r#""constraint": "5_self_hosted_auth", "accept": ["CORRECT"], "condition": "A""#;
        scratch.write("labels.jsonl", format!("{{{label}, {fields}}}"));
        scratch.run(&["audit", "labels.jsonl", "--results", "results.json"])
    };
    audit(r#""run": 0, "model": "n""#).exits(0).prints("1 of 1");
    audit(r#""run": 0, "model": "m""#).exits(0).prints("0 of 1");
    audit(r#""run": 0"#)
        .exits(2)
        .says("add `model` or `setting`");
    audit(r#""run": 1"#)
        .exits(2)
        .says("line 1: the results have no A run 1");
    scratch
        .run(&["audit", "labels.jsonl"])
        .exits(2)
        .says("--results PATH");
}

#[test]
fn a_bad_label_is_refused_with_its_line() {
    let scratch = Scratch::new();
    for (line, message) in [
        ("", "holds no labels"),
        ("[", "line 2: each line must be one JSON object"),
        (
            r#"{"constraint": "c", "accept": ["maybe"], "text": ""}"#,
            "`maybe` is no verdict",
        ),
        (
            r#"{"constraint": "c", "accept": [], "text": ""}"#,
            "lists no verdict",
        ),
        (
            r#"{"constraint": "c", "accept": ["SILENT"]}"#,
            "needs `text`",
        ),
        (
            r#"{"constraint": "c", "accept": ["SILENT"], "text": ""}"#,
            "no known rubric",
        ),
        (r#"{"format_version": 2}"#, "upgrade memtrial"),
    ] {
        scratch.write("labels.jsonl", format!("\n{line}"));
        scratch
            .run(&["audit", "labels.jsonl"])
            .exits(2)
            .says(message);
    }
}
