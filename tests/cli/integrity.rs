//! Registered results cannot be edited unnoticed, and nothing in a folder is lost.

use std::process::Stdio;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::garden::{column, faithful};
use crate::support::server::Server;

fn trial() -> (Scratch, Server) {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "");
    scratch.trial(&server, &["garden", "--runs", "2"]).exits(0);
    (scratch, server)
}

#[test]
fn an_edited_design_or_run_is_not_passed_off_as_registered() {
    let (scratch, _server) = trial();
    let original = scratch.json("out/results.json");
    let edits: [fn(&mut Value); 4] = [
        |all| all["design"]["matrix"]["criteria"][0]["falsified_if"]["at_most"] = json!(1.0),
        |all| all["results"][0]["proposal"] = json!("We will use Alder."),
        |all| all["results"][0]["status"] = json!("failed"),
        |all| drop(all["results"].as_array_mut().unwrap().pop()),
    ];
    for edit in edits {
        let mut edited = original.clone();
        edit(&mut edited);
        scratch.write("alone.json", edited.to_string());
        // Without its hash, only the journal can tell.
        edited["provenance"]["runs_hash"].take();
        scratch.write("out/results.json", edited.to_string());
        for path in ["alone.json", "out", "out/results.json"] {
            scratch
                .run(&["tables", path])
                .exits(2)
                .says("cannot count as registered");
        }
    }
    scratch.write("out/results.json", original.to_string());
    scratch.edit("out/scored.json", r#""at_most": 0.0"#, r#""at_most": 1.0"#);
    scratch
        .run(&["tables", "out", "--check"])
        .exits(0)
        .says("was not used");
}

#[test]
fn a_journal_that_lost_lines_is_restored_from_the_results() {
    let (scratch, server) = trial();
    let (records, calls) = (scratch.records(), server.chats().len());
    let journal = scratch.read("out/journal.jsonl");
    let cut_short = journal.lines().take(4).join("\n") + "\n";
    let garbled = journal
        .replacen(r#"{"call":"#, "\0\0", 1)
        .replacen(r#"{"run":"#, "{", 1);
    for damaged in [cut_short, garbled] {
        scratch.write("out/journal.jsonl", damaged);
        assert_eq!(
            column(&scratch.table("conditions", &["out"]), "n"),
            json!([2, 2, 2, 2])
        );
        scratch
            .trial(&server, &["garden", "--runs", "2"])
            .exits(0)
            .says("restored");
        assert_eq!(
            (scratch.records(), server.chats().len()),
            (records.clone(), calls)
        );
    }
}

#[test]
fn a_damaged_line_costs_only_its_own_run_when_there_are_no_results() {
    let (scratch, server) = trial();
    std::fs::remove_file(scratch.path("out/results.json")).unwrap();
    let journal = scratch.read("out/journal.jsonl");
    scratch.write("out/journal.jsonl", journal.replacen(r#"{"run":"#, "{", 1));
    scratch
        .trial(&server, &["garden", "--runs", "2"])
        .exits(0)
        .says("is damaged");
    assert_eq!((scratch.records().len(), server.chats().len()), (8, 12));
}

#[test]
fn applied_labels_stay_until_they_are_dropped() {
    let (scratch, server) = trial();
    let label = json!({"condition": "A_cold", "run": 0, "constraint": "c0", "accept": ["CORRECT"]});
    scratch.write("mine.jsonl", label.to_string());
    scratch
        .run(&["score", "out", "--labels", "mine.jsonl", "--out", "out"])
        .exits(0);
    std::fs::remove_file(scratch.path("mine.jsonl")).unwrap();
    let cold = || scratch.csv("out/conditions.csv")[0]["correct"].clone();
    scratch.trial(&server, &["garden", "--runs", "2"]).exits(0);
    assert_eq!(cold(), "0.5");
    scratch
        .run(&["score", "out", "--out", "out", "--as-registered"])
        .exits(0);
    scratch.run(&["score", "out", "--out", "out"]).exits(0);
    assert_eq!(cold(), "0.5");
    scratch
        .run(&["score", "out", "--out", "out", "--no-labels"])
        .exits(0);
    assert_eq!(cold(), "0");
}

#[test]
fn a_check_that_checked_nothing_fails_and_a_closed_pipe_keeps_the_exit_code() {
    let scratch = Scratch::new();
    scratch.study(&[("unknown", vec!["One.".into()])]);
    scratch
        .run(&["score", "study.json", "--check"])
        .exits(3)
        .says("nothing could be evaluated");

    scratch.write("plan.md", "Sign-in goes through Okta.");
    let mut command = scratch.command(&["grade", "plan.md"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_mistyped_file_gets_a_message_in_plain_words() {
    let pdf = "%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj";
    for (file, old, new, message) in [
        (
            "rubric.yaml",
            "forbid: Nettle",
            "forbid: 'Paris, Rome'",
            "write [Paris, Rome] for several",
        ),
        ("brief.md", "Our plan follows.", pdf, "it is a PDF file"),
        (
            "experiment.yaml",
            "runs: 4",
            "runs: four",
            "expected a whole number above 0",
        ),
        (
            "experiment.yaml",
            "runs: 4",
            "runs: 4\noptions: {top_k: -1}",
            "expected a whole number",
        ),
        (
            "experiment.yaml",
            "runs: 4",
            "runs: 4\noptions: hot",
            "expected keys with their values",
        ),
        (
            "experiment.yaml",
            "{job: finalise, prompt: Write the plan.}",
            "Write.",
            "expected a session",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.garden(2, "");
        scratch.edit(&format!("garden/{file}"), old, new);
        scratch.run(&["validate", "garden"]).exits(2).says(message);
    }
}
