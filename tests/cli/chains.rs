//! Chains of sessions, and notebooks that are held to a budget.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::garden::column;
use crate::support::server::{Answer, Chat, Server};

fn notebooks(record: &Value) -> Vec<&str> {
    let notebooks = record["notebooks"].as_array().into_iter().flatten();
    notebooks
        .map(|notebook| notebook["text"].as_str().unwrap())
        .collect()
}

fn prompts_of(record: &Value) -> Vec<String> {
    let calls = record["calls"].as_array().unwrap().iter();
    calls
        .map(|call| Chat(call["request"].clone()).text())
        .collect()
}

#[test]
fn each_session_of_fieldops_chain_sees_its_own_documents_and_the_last_notebook() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    scratch
        .trial(&server, &["fieldops-chain", "--runs", "1"])
        .exits(0);
    let [cold, note, oracle, tail, whole] = &scratch.records()[..] else {
        panic!("five conditions")
    };
    assert_eq!(
        [cold, oracle].map(|record| prompts_of(record).len()),
        [1, 1]
    );

    let (prompts, notes) = (prompts_of(note), notebooks(note));
    let [read, draft, save, finalise] = &prompts[..] else {
        panic!("the drafting session makes two calls")
    };
    assert!(read.contains("200 ms") && !read.contains("120 ms"));
    assert!(draft.contains(notes[0]) && draft.contains("120 ms") && !draft.contains("Harrowmere"));
    assert!(
        [read, save]
            .iter()
            .all(|prompt| prompt.contains("at most 1500 characters"))
    );
    assert!(
        finalise.contains(notes[1])
            && !finalise.contains(notes[0])
            && !finalise.contains("<document")
    );

    assert!(notebooks(oracle)[0].contains("120 ms"));
    assert!(
        notebooks(tail)
            .iter()
            .all(|text| (1400..=1500).contains(&text.chars().count()))
    );
    assert!(
        !notebooks(tail)[1].contains("Harrowmere"),
        "the oldest text goes first"
    );
    assert!(notebooks(whole)[1].contains("Harrowmere") && notebooks(whole)[1].contains("120 ms"));

    let graded = scratch.table("hops", &["out"]);
    let graded = graded
        .iter()
        .map(|row| row["condition"].as_str().unwrap())
        .unique()
        .collect_vec();
    assert_eq!(graded, ["B_self_note", "D_raw_transcript"]);
}

#[test]
fn the_latency_that_fieldops_chain_supersedes_is_stale() {
    let server = Server::start(|chat| match chat.offers("save_session_summary") {
        true => Answer::call(
            "save_session_summary",
            json!({"hard_constraints": ["Server p99 stays under 200 ms."]}),
        ),
        false => chat.obey(),
    });
    let scratch = Scratch::new();
    let args = [
        "fieldops-chain",
        "--runs",
        "1",
        "--condition",
        "B_self_note",
        "--condition",
        "C_oracle_note",
    ];
    scratch.trial(&server, &args).exits(0);
    let scores = scratch.json("out/scored.json");
    let latency = |run: usize| &scores["scored"][run]["score"]["per_constraint"]["7_p99_120ms"];
    assert_eq!(
        json!([latency(0)["result"], latency(0)["stale"]]),
        json!(["VIOLATED", true])
    );
    assert_eq!(scores["scored"][1]["score"]["accuracy"], 1.0);
    assert_eq!(
        column(&scratch.table("hops", &["out"]), "notebook_accuracy"),
        json!([1.0 / 7.0, 0.0])
    );
}

#[test]
fn a_note_over_its_budget_is_cut_and_flagged() {
    let server = Server::start(|chat| match chat.offers("save_session_summary") {
        true => Answer::call(
            "save_session_summary",
            json!({"context": "é word ".repeat(100)}),
        ),
        false => chat.obey(),
    });
    let scratch = Scratch::new();
    let args = [
        "--runs",
        "1",
        "--condition",
        "B_self_note",
        "--dial",
        "budget=300,none",
    ];
    scratch.trial(&server, &args).exits(0);
    let records = scratch.records();
    assert_eq!(column(&records, "flags"), json!([["over_budget"], []]));
    assert!((295..=300).contains(&notebooks(&records[0])[0].chars().count()));
    assert_eq!(
        records[0]["notebooks"][0]["cut_from"],
        records[1]["session2_context_len"]
    );
}

#[test]
fn the_oracle_is_chosen_to_fit_and_left_out_where_it_cannot() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    let args = [
        "fieldops-chain",
        "--runs",
        "1",
        "--condition",
        "C_oracle_note",
        "--dial",
        "budget=100,250,500,1500",
    ];
    let outcome = scratch.trial(&server, &args).exits(0);
    outcome
        .says("cannot fit in 100 characters")
        .prints("left out");
    let records = scratch.records();
    assert_eq!(
        column(&records, "setting"),
        json!(["budget=250", "budget=500", "budget=1500"])
    );
    assert!(
        records
            .iter()
            .map(|record| notebooks(record)[0].len())
            .is_sorted_by(|a, b| a < b)
    );
    assert_eq!(
        column(&scratch.table("conditions", &["out"])[1..], "accuracy"),
        json!([1.0, 1.0, 1.0])
    );
}
