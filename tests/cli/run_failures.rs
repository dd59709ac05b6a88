//! The model's failures count, and the server's never do.

use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::server::{Answer, Chat, Server, done, piece};

const TOOL: &str = "save_session_summary";

/// One run of a condition whose first `times` calls get `answer`.
pub fn run_with(condition: &str, answer: Answer, times: usize, exit: i32) -> (Value, Vec<Chat>) {
    let calls = AtomicUsize::new(0);
    let server = Server::start(
        move |chat| match calls.fetch_add(1, Ordering::Relaxed) < times {
            true => answer.clone(),
            false => chat.obey(),
        },
    );
    let scratch = Scratch::new();
    let mut args = vec!["--runs", "1", "--condition", condition];
    args.extend(["--retries", "2"]);
    scratch.trial(&server, &args).exits(exit);
    (scratch.records().remove(0), server.chats())
}

fn transient_failures() -> Vec<Answer> {
    vec![
        Answer::error(503, "server busy, please try again"),
        Answer::error(500, "model runner has unexpectedly stopped"),
        Answer::json([
            piece("We use"),
            json!({"error": "an error was encountered while running the model: unexpected EOF"}),
        ]),
        Answer::json([piece("We use")]),
        Answer::json([done("load")]),
        Answer::Crash(vec![piece(&"7".repeat(40)).to_string()]),
        Answer::Lines(vec!["<html>\u{1b}[2J</html>".into()]),
        Answer::Lines(vec![]),
    ]
}

#[test]
fn a_transient_failure_is_retried_with_the_same_request() {
    for failure in transient_failures() {
        let (record, chats) = run_with("A_cold", failure, 2, 0);
        assert_eq!((chats.len(), chats.iter().all_equal()), (3, true));
        assert_eq!(
            (&record["status"], &record["flags"]),
            (&json!("ok"), &json!([]))
        );
        assert!(!record["proposal"].as_str().unwrap().contains("We use"));
    }
}

#[test]
fn a_failure_that_lasts_makes_a_failed_run_without_a_proposal() {
    for failure in transient_failures() {
        let (record, chats) = run_with("B_self_note", failure, usize::MAX, 3);
        assert_eq!(chats.len(), 3);
        assert_eq!(
            (&record["status"], &record["proposal"]),
            (&json!("failed"), &json!(""))
        );
    }
}

#[test]
fn a_permanent_failure_is_not_retried() {
    let failures = [
        (
            400,
            "the input length exceeds the context length",
            "--option num_ctx",
        ),
        (
            400,
            r#"{"error":{"message":"request exceeds the available context size"}}"#,
            "--option num_ctx",
        ),
        (
            500,
            "option \"temperature\" must be of type float32",
            "refused the request",
        ),
        (404, "model 'x' not found", "not found"),
    ];
    for (status, message, expected) in failures {
        let (record, chats) = run_with("A_cold", Answer::error(status, message), usize::MAX, 3);
        assert_eq!(chats.len(), 1);
        assert!(
            record["error"].as_str().unwrap().contains(expected),
            "{record}"
        );
    }
}

#[test]
fn a_reply_that_is_cut_off_counts_and_is_flagged() {
    let endings = [
        Answer::json([piece("We use"), done("length")]),
        Answer::json([piece("We use"), piece(&" very".repeat(31))]),
        Answer::json([
            piece("We use"),
            json!({"error": "prediction aborted, token repeat limit reached"}),
        ]),
    ];
    for ending in endings {
        let (record, chats) = run_with("A_cold", ending, 1, 0);
        assert_eq!((chats.len(), &record["flags"]), (1, &json!(["cut_off"])));
        assert!(record["proposal"].as_str().unwrap().starts_with("We use"));
    }
}

fn missing_notes() -> Vec<Answer> {
    vec![
        Answer::text("Here is my summary, in prose."),
        Answer::json([done("stop")]),
        Answer::error(500, "XML syntax error on line 3: unexpected EOF"),
        Answer::json([piece(""), json!({"error": "EOF"})]),
        Answer::error(500, "expected element type <function> but have <parameter>"),
        Answer::error(500, "tool 'save' not found"),
        Answer::json([piece("<call"), json!({"error": "words of a later parser"})]),
        Answer::call(
            TOOL,
            (0..119).fold(json!("x"), |inner, _| json!({"context": inner})),
        ),
        Answer::call("save_notes", json!({"context": "Another tool."})),
        Answer::call(TOOL, json!({"context": null})),
    ]
}

#[test]
fn a_model_that_skips_the_tool_is_reminded_under_a_new_seed() {
    for skip in missing_notes() {
        let (record, chats) = run_with("B_self_note", skip, 1, 0);
        assert_eq!(record["flags"], json!(["reminded"]));
        assert!(
            chats[1].text().contains("Nothing was saved") && chats[0].seed() != chats[1].seed()
        );
        assert!(chats[2].text().contains("Keycloak"));
    }
}

#[test]
fn a_run_without_a_note_counts_with_an_empty_notebook() {
    for skip in missing_notes() {
        let (record, chats) = run_with("B_self_note", skip, 3, 0);
        assert_eq!(
            (&record["status"], &record["flags"]),
            (&json!("ok"), &json!(["no_note", "reminded"]))
        );
        assert!(chats[3].text().contains("(empty)") && !chats[3].offers(TOOL));
    }
}

#[test]
fn a_call_that_the_parser_swallowed_is_flagged_and_its_text_kept() {
    let swallowed = |text: &str| json!({"message": {"content": ""}, "logprobs": [{"token": text}], "done": false});
    let repeating = format!("<tool_call>{}", "0".repeat(31));
    for lines in [
        vec![swallowed("<tool_call><function="), done("length")],
        vec![swallowed(&repeating)],
    ] {
        let (record, _) = run_with("B_self_note", Answer::json(lines), 3, 0);
        assert_eq!(
            record["flags"],
            json!(["no_note", "note_cut_off", "cut_off", "reminded"])
        );
        assert!(
            record["calls"][0]["reply"]["raw_text"]
                .as_str()
                .unwrap()
                .starts_with("<tool_call>")
        );
    }
}

#[test]
fn a_hung_slot_is_freed_by_unloading_the_model() {
    let calls = AtomicUsize::new(0);
    let server = Server::start(move |chat| match calls.fetch_add(1, Ordering::Relaxed) {
        0 => Answer::Stall,
        _ => chat.obey(),
    });
    let args = ["--runs", "1", "--condition", "A_cold", "--timeout", "2"];
    Scratch::new()
        .trial(&server, &args)
        .exits(0)
        .says("sent nothing for 2 s");
    assert!(
        server
            .received()
            .iter()
            .any(|request| request.body["keep_alive"] == 0)
    );
}
