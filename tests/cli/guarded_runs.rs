//! Enforced rules, their control and the guarded note, on the chain.

use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::server::{Answer, Chat, Server};

const BAD: &str = "Sign-in goes through Auth0. The API holds p99 latency under 200 ms.";
const GOOD: &str = "Sign-in goes through Keycloak. The API holds p99 latency under 120 ms.";

fn rule(subject: &str, kind: &str, value: &str) -> Value {
    json!({"subject": subject, "kind": kind, "value": value, "binding": "must", "statement": ""})
}

fn hand_in(chat: &Chat, tool: &str, arguments: Value) -> Answer {
    match chat.offers(tool) {
        true => Answer::call(tool, arguments),
        false => Answer::text(&arguments.to_string()),
    }
}

fn wants_form(chat: &Chat) -> bool {
    chat.0.get("tools").or(chat.0.get("format")).is_some()
}

/// It records three rules, revises one, and writes well only when it is shown its faults.
fn forgetful(chat: &Chat) -> Answer {
    let rules = match chat.text().contains("<notebook>") {
        true => json!([rule("p99 latency", "at_most", "120 ms")]),
        false => json!([
            rule("self-hosted Keycloak", "required", ""),
            rule("Okta or Auth0", "ruled_out", ""),
            rule("p99 latency", "at_most", "200 ms")
        ]),
    };
    match chat.text() {
        _ if wants_form(chat) => hand_in(chat, "record_rules", json!({"rules": rules})),
        text if text.contains("conflicts with your rules") => Answer::text(GOOD),
        text if text.contains("Check your draft") => Answer::text("KEEP"),
        _ => Answer::text(BAD),
    }
}

fn run(scratch: &Scratch, server: &Server, condition: &str, more: &[&str]) -> Value {
    let args = [&["guards", "--runs", "1", "--condition", condition], more].concat();
    scratch.trial(server, &args).exits(0);
    let mut records = scratch.records().into_iter();
    records
        .find(|record| record["condition"] == condition)
        .unwrap()
}

#[test]
fn a_conflict_sends_the_draft_back_and_the_control_is_told_nothing() {
    for via in ["tool", "json"] {
        let (scratch, server) = (Scratch::new(), Server::start(forgetful));
        let more = ["--condition", "F_self_check", "--note-via", via];
        let enforced = run(&scratch, &server, "F_enforced", &more);
        assert_eq!(
            (&enforced["first_draft"], &enforced["proposal"]),
            (&json!(BAD), &json!(GOOD))
        );
        let reasons = enforced["rejections"][0]["reasons"].as_array().unwrap();
        assert_eq!(reasons.len(), 3, "{reasons:?}");
        assert_eq!(enforced["flags"], json!(["sent_back"]));

        let chats = server.chats().len();
        let control = run(&scratch, &server, "F_self_check", &["--note-via", via]);
        assert_eq!(server.chats().len(), chats, "a resume asks nothing again");
        assert_eq!(control["rules"], enforced["rules"]);
        assert_eq!(
            (&control["proposal"], &control["rejections"]),
            (&json!(BAD), &Value::Null)
        );

        let tables = scratch.read("out/tables.md");
        assert!(
            tables.contains("rejected 1 draft") && tables.contains("or a blind"),
            "{tables}"
        );
        assert!(tables.contains("First drafts") && tables.contains("Rejections"));
    }
}

#[test]
fn a_stubborn_model_gets_a_bounded_number_of_drafts() {
    let server = Server::start(|chat| match chat.text() {
        _ if wants_form(chat) => forgetful(chat),
        text if text.contains("conflicts with your rules") => Answer::text("Sorry."),
        _ => Answer::text(BAD),
    });
    let record = run(&Scratch::new(), &server, "F_enforced", &[]);
    assert_eq!(server.chats().len(), 3 + 3);
    assert_eq!(record["proposal"], BAD);
    assert_eq!(record["flags"], json!(["sent_back", "conflict_left"]));
}

#[test]
fn nonsense_rules_fail_no_run_and_the_rubric_does_not_stand_in() {
    let server = Server::start(|chat| {
        let rules = json!([
            rule("(((", "required", "@none"), rule("..", "ruled_out", "{"), rule("", "at_most", "5"),
            rule("size", "at_least", "1e999.."), rule("***", "exactly", "1"), {"subject": [1], "kind": 7}, null,
        ]);
        match wants_form(chat) {
            true => hand_in(chat, "record_rules", json!({"rules": rules})),
            false => Answer::text(BAD),
        }
    });
    let record = run(&Scratch::new(), &server, "F_enforced", &[]);
    assert_eq!(record["status"], "ok");
    assert!(!record["rejections"].to_string().contains("Auth0"));
}

#[test]
fn a_rule_beyond_the_budget_is_not_enforced() {
    let (scratch, server) = (Scratch::new(), Server::start(forgetful));
    scratch.write("conditions/F_enforced.yaml", "kind: rules\nbudget: 40");
    let record = run(&scratch, &server, "F_enforced", &[]);
    assert_eq!(
        record["session2_context"],
        "- We must use self-hosted Keycloak"
    );
    assert_eq!(
        record["rejections"][0]["reasons"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn the_hook_takes_the_rules_of_a_run() {
    let (scratch, server) = (Scratch::new(), Server::start(forgetful));
    run(&scratch, &server, "F_enforced", &[]);
    let store = scratch
        .path("out/stores")
        .read_dir()
        .unwrap()
        .next()
        .unwrap();
    let own_file = store.unwrap().path().join("rules.yaml");
    for rules in ["out", "out/results.json", own_file.to_str().unwrap()] {
        let answer = |content: &str| {
            let call = json!({"tool_name": "Write", "tool_input": {"file_path": "plan.md", "content": content}});
            scratch
                .run_with_input(&["guard", "--rules", rules], &call.to_string())
                .exits(0)
        };
        answer(BAD).prints("\"ask\"");
        let install = json!({"tool_name": "Bash", "tool_input": {"command": "pip install okta"}});
        let args = ["guard", "--rules", rules];
        let denied = scratch.run_with_input(&args, &install.to_string());
        denied.exits(0).prints("\"deny\"");
        answer("Sign-in goes through Cognito.").prints("\"ask\"");
        assert_eq!(answer(GOOD).stdout, "");
    }
}

/// Its note of session 2 is a loop, and so is the second try unless it `recovers`.
fn looping(recovers: bool) -> Server {
    Server::start(move |chat| {
        let text = chat.text();
        let context = match (text.contains("<notebook>"), text.contains("was rejected")) {
            (false, _) => "The first note.".to_owned(),
            (_, true) if recovers => "The second try.".to_owned(),
            _ => "We will check it again. ".repeat(12),
        };
        match wants_form(chat) {
            true => hand_in(chat, "save_session_summary", json!({"context": context})),
            false => Answer::text("It guarantees a saving of 40%."),
        }
    })
}

#[test]
fn a_degenerate_note_is_asked_for_once_more_and_then_the_last_good_one_is_carried() {
    for (recovers, via, carried, rejections) in [
        (true, "json", "The second try.", 1),
        (false, "tool", "The first note.", 2),
    ] {
        let (scratch, server) = (Scratch::new(), looping(recovers));
        let record = run(
            &scratch,
            &server,
            "G_guarded_note",
            &["--condition", "B_self_note", "--note-via", via],
        );
        assert_eq!(record["session2_context"], format!("## Context\n{carried}"));
        assert_eq!(record["rejections"].as_array().unwrap().len(), rejections);

        let table = scratch
            .run(&["tables", "out", "--table", "measures", "--format", "csv"])
            .exits(0);
        let rows = csv::Reader::from_reader(table.stdout.as_bytes()).into_deserialize();
        let rows: Vec<std::collections::HashMap<String, String>> =
            rows.map(Result::unwrap).collect();
        let column = |name: &str| rows.iter().map(|row| &*row[name]).collect::<Vec<_>>();
        assert_eq!(column("degenerate_note_rate"), ["1", "0"]);
        assert_eq!(column("unsupported_claims"), ["2", "2"]);
    }
}

#[test]
fn a_resumed_guard_keeps_to_the_registered_thresholds() {
    let (scratch, server) = (Scratch::new(), looping(true));
    run(&scratch, &server, "G_guarded_note", &[]);
    let measures = include_str!("../../scoring/measures.yaml");
    scratch.write(
        "scoring/measures.yaml",
        measures.replace("min_words: 15", "min_words: 500"),
    );
    let more = ["guards", "--runs", "2", "--condition", "G_guarded_note"];
    scratch.trial(&server, &more).exits(0);
    let records = scratch.records();
    assert!(records[0]["rejections"].is_array());
    assert_eq!(records[1]["rejections"], records[0]["rejections"]);
}

#[test]
fn changed_thresholds_make_an_analysis_post_hoc() {
    let (scratch, server) = (Scratch::new(), looping(true));
    run(&scratch, &server, "B_self_note", &[]);
    let measures = include_str!("../../scoring/measures.yaml");
    scratch.write(
        "scoring/measures.yaml",
        measures.replace("min_words: 15", "min_words: 500"),
    );
    scratch
        .run(&["score", "out"])
        .exits(0)
        .prints("measures changed");
}

#[test]
fn a_dry_run_shows_the_requests_to_redraft() {
    let outcome = Scratch::new().run(&["run", "guards", "--dry-run"]).exits(0);
    outcome
        .prints("record_rules")
        .prints("conflicts with your rules")
        .prints("Check your draft");
}
