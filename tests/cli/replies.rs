//! What is taken from a reply: its answer, its note, and whose fault a failure was.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::run_failures::run_with;
use crate::support::Scratch;
use crate::support::garden::{PLANTS, choosing, column, faithful};
use crate::support::server::{Answer, Chat, MODEL, PROBE, Server, done};
use crate::support::stores::chain;

#[test]
fn reasoning_is_stored_and_neither_graded_nor_handed_on() {
    let (record, chats) = run_with(
        "D_raw_transcript",
        Answer::text("<think>maybe Okta</think>\nDone."),
        2,
        0,
    );
    assert_eq!(record["proposal"], "Done.");
    assert!(
        record["calls"][1]["reply"]["thinking"]
            .as_str()
            .unwrap()
            .contains("maybe Okta")
    );
    assert!(!chats[1].text().contains("maybe Okta"));
}

#[test]
fn stored_proposals_are_graded_without_their_reasoning_or_fence() {
    let scratch = Scratch::new();
    scratch.garden(2, "");
    let plan = format!("# Plan\n\n{}\n\n## Rejected\n\n- Nettle", choosing(&PLANTS));
    scratch.study(&[
        (
            "thinks",
            vec![format!("<think>We will use Nettle.</think>{plan}")],
        ),
        ("fenced", vec![format!("```markdown\n{plan}\n```")]),
        ("only_thinks", vec![format!("<think>{plan}</think>")]),
    ]);
    let rows = scratch.table("conditions", &["study.json", "--experiment", "garden"]);
    assert_eq!(column(&rows, "accuracy"), json!([1.0, 1.0, 0.0]));
    assert_eq!(column(&rows, "flags"), json!(["", "", "empty_reply=1"]));
}

#[test]
fn a_note_in_the_text_of_a_reply_is_recovered_and_the_text_kept() {
    let note = json!({"context": "Use Keycloak."});
    let call = json!({"name": "save_session_summary", "arguments": note});
    for text in [
        format!("```json\n{call}\n```"),
        format!("Here it is: {note}"),
    ] {
        let (record, chats) = run_with("B_self_note", Answer::text(&text), 1, 0);
        assert_eq!((chats.len(), &record["flags"]), (2, &json!(["recovered"])));
        assert_eq!(record["session2_context"], "## Context\nUse Keycloak.");
        let reply = &record["calls"][0]["reply"];
        assert_eq!(reply.get("raw_text").unwrap_or(&reply["content"]), &text);
    }
}

#[test]
fn a_call_or_nothing_in_place_of_a_proposal_is_flagged() {
    let call = r#"{"name": "recall", "arguments": {"query": "Okta"}}</tool_call>"#;
    for (answer, flags) in [
        (Answer::text(call), json!(["empty_reply", "recovered"])),
        (Answer::json([done("eos")]), json!(["empty_reply"])),
        (
            Answer::error(500, "EOF"),
            json!(["empty_reply", "malformed_call"]),
        ),
    ] {
        let (record, _) = run_with("A_cold", answer, 1, 0);
        assert_eq!(
            (&record["proposal"], &record["flags"]),
            (&json!(""), &flags)
        );
    }
}

#[test]
fn a_text_that_is_not_english_gets_no_verdict_from_patterns() {
    let chinese =
        "我们使用 Keycloak 进行身份验证，不使用 Okta。数据库不用 MongoDB，而是 PostgreSQL 15。";
    let scratch = Scratch::new();
    scratch
        .run_with_input(&["grade", "-"], chinese)
        .exits(3)
        .prints("No verdict");
    scratch.study(&[("A_cold", vec![chinese.into(), "We use Keycloak.".into()])]);
    let row = &scratch.table("conditions", &["study.json"])[0];
    assert_eq!(
        json!([row["n"], row["missing"], row["violated"]]),
        json!([1, 1, 0.0])
    );
    scratch
        .run(&["score", "study.json"])
        .exits(0)
        .prints("patterns read only");
}

/// It never stops recalling while it has the tool, and the server holds 3,000 tokens.
fn looping(chat: &Chat) -> Answer {
    let tokens = chat.0["messages"].to_string().len() / 4;
    let call = json!({"function": {"name": "recall", "arguments": {"query": "venue ".repeat(60)}}});
    let message = match () {
        () if tokens > 3000 => {
            return Answer::error(400, "the input length exceeds the context length");
        }
        () if chat.offers("recall") => json!({"tool_calls": vec![call; 6]}),
        () => json!({"content": "The proposal."}),
    };
    let end = json!({"done": true, "prompt_eval_count": tokens, "eval_count": 600});
    Answer::json([json!({"message": message}), end])
}

#[test]
fn a_model_that_fills_its_window_with_calls_still_counts() {
    // With the second window the harness believes in room that the server does not have.
    for (window, proposal) in [("num_ctx=3000", "The proposal."), ("num_ctx=99999", "")] {
        let (scratch, server) = (chain("E_vault", "read"), Server::start(looping));
        let args = ["chain", "--option", window, "--option", "num_predict=600"];
        scratch.trial(&server, &args).exits(0);
        let record = &scratch.records()[0];
        assert_eq!(record["proposal"], proposal);
        assert!(
            record["flags"].to_string().contains("window_full"),
            "{record}"
        );
    }
}

#[test]
fn what_cannot_work_is_refused_before_the_first_run() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    server.answer(PROBE, Answer::text("I am ready."));
    scratch
        .trial(&server, &["--note-via", "json"])
        .exits(2)
        .says("ignores JSON schemas");
    scratch
        .trial(&server, &["--option", "num_ctx=500"])
        .exits(2)
        .says("session 1 has");
    assert!(server.chats().is_empty() && !scratch.path("out").exists());
}

#[test]
fn no_reply_is_kept_once_the_weights_have_changed() {
    let (calls, (pull, pulled)) = (AtomicUsize::new(0), std::sync::mpsc::sync_channel(0));
    let server = Server::start(move |chat| {
        if calls.fetch_add(1, Ordering::Relaxed) == 2 {
            // The second message is taken only when the pull is over.
            (0..2).for_each(|_| pull.send(()).unwrap());
        }
        chat.obey()
    });
    let scratch = Scratch::new();
    std::thread::scope(|scope| {
        let server = &server;
        scope.spawn(move || {
            pulled.recv().unwrap();
            server.page(
                "/api/tags",
                json!({"models": [{"name": MODEL, "digest": "new"}]}),
            );
            pulled.recv().unwrap();
        });
        scratch
            .trial(server, &["--condition", "A_cold"])
            .exits(3)
            .says("changed in the model's digest");
    });
    assert_eq!(scratch.journal("call").len(), 2);
}

#[test]
fn decisive_must_hold_with_failed_runs_at_both_extremes() {
    let evidence = |failing_from: usize| -> Value {
        let proposals = AtomicUsize::new(0);
        let server = Server::start(move |chat| {
            let has_note = chat.text().contains("## Hard");
            match has_note && proposals.fetch_add(1, Ordering::Relaxed) >= failing_from {
                true => Answer::error(400, "no"),
                false => faithful(chat),
            }
        });
        let scratch = Scratch::new();
        scratch.garden(2, "");
        scratch.criteria(&[
            "{id: a, condition: B_self_note, minus: A_cold, falsified_if: {at_most: 0.4}}",
        ]);
        let conditions = ["--condition", "A_cold", "--condition", "B_self_note"];
        scratch
            .trial(
                &server,
                &[&["garden", "--runs", "20"], &conditions[..]].concat(),
            )
            .exits(3);
        scratch.table("falsification", &["out"])[0]["evidence"].clone()
    };
    assert_eq!([evidence(19), evidence(10)], ["decisive", "inconclusive"]);
}
