//! What a trial sends and what it records, with a server that behaves.

use itertools::Itertools;
use serde_json::json;

use crate::support::Scratch;
use crate::support::server::{Chat, Server};

#[test]
fn the_default_trial_carries_what_each_condition_promises() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    let outcome = scratch.trial(&server, &[]).exits(0);
    outcome
        .says("16/16 runs")
        .says("100% on the GPU")
        .says("saved in 4 of 4 runs")
        .says("2300 under num_predict");
    assert_eq!(server.chats().len(), 24);

    let records = scratch.records();
    let context = |index: usize| records[index]["session2_context"].as_str().unwrap();
    assert_eq!(context(0), "");
    assert!(context(4).starts_with("## Hard constraints\n- Keycloak"));
    assert!(context(8).contains("Hard constraints:"));
    assert!(context(12).contains("Harrowmere dam") && context(12).ends_with("Thinking aloud."));
    assert!((4..8).map(context).all_unique(), "runs share no note");
    assert_eq!(
        records[4]["session1_trace"][0]["tool"],
        "save_session_summary"
    );

    let last_prompts = records.iter().enumerate().map(|(index, record)| {
        let request = &record["calls"].as_array().unwrap().last().unwrap()["request"];
        let notebook = if context(index).is_empty() {
            "(empty)"
        } else {
            context(index)
        };
        let text = request["messages"][1]["content"].as_str().unwrap();
        (request["messages"][0].clone(), text.replace(notebook, ""))
    });
    assert_eq!(last_prompts.unique().count(), 1);
}

#[test]
fn every_request_pins_the_sampling_and_forbids_truncation() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    scratch.trial(&server, &[]).exits(0);
    assert!(server.chats().iter().map(Chat::seed).all_unique());
    assert!(server.chats().iter().all(|chat| chat.seed() < 1 << 31));
    for mut request in server
        .received()
        .into_iter()
        .filter(|r| r.path == "/api/chat")
    {
        for field in ["truncate", "shift", "think"] {
            assert_eq!(request.body[field], false);
        }
        request.body["options"]["seed"].take();
        let pinned = json!({
            "temperature": 0.3, "top_k": 20, "top_p": 0.95, "min_p": 0.0, "repeat_penalty": 1.0,
            "repeat_last_n": 64, "presence_penalty": 0.0, "frequency_penalty": 0.0,
            "num_predict": 2500, "num_ctx": 16384, "seed": null,
        });
        assert_eq!(request.body["options"], pinned);
    }
}

#[test]
fn notes_as_json_are_a_recorded_setting() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    server.page("/api/show", json!({"capabilities": ["completion"]}));
    scratch
        .trial(&server, &["--runs", "1"])
        .exits(2)
        .says("pass --note-via json");
    scratch
        .trial(&server, &["--runs", "1", "--note-via", "json"])
        .exits(0);
    assert!(
        server
            .chats()
            .iter()
            .all(|chat| chat.0.get("tools").is_none())
    );
    assert_eq!(
        scratch.json("out/results.json")["design"]["note_via"],
        "json"
    );
    assert!(
        scratch.records()[1]["proposal"]
            .as_str()
            .unwrap()
            .contains("Keycloak")
    );
}

#[test]
fn a_dry_run_shows_the_prompts_that_a_real_one_sends() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    let dry = scratch
        .trial(&server, &["--runs", "1", "--dry-run"])
        .exits(0)
        .prints("pilot");
    assert!(server.received().is_empty() && !scratch.path("out").exists());

    scratch.trial(&server, &["--runs", "1"]).exits(0);
    for record in scratch.records() {
        let first = record["calls"][0]["request"]["messages"][1]["content"]
            .as_str()
            .unwrap();
        assert!(dry.stdout.contains(first));
    }
    dry.prints(
        scratch.json("out/results.json")["provenance"]["design_hash"]
            .as_str()
            .unwrap(),
    );
}
