//! The OpenAI-compatible API.

use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::server::{Answer, Chat, MODEL, PROBE, Server};

const KEY: &str = "test-key";

fn events(deltas: &[Value], finish_reason: Option<&str>) -> Answer {
    let pieces = deltas
        .iter()
        .map(|delta| json!({"choices": [{"delta": delta}]}));
    let ending = [
        json!({"choices": [{"delta": {}, "finish_reason": finish_reason}]}),
        json!({"choices": [], "usage": {"prompt_tokens": 900, "completion_tokens": 100}}),
    ];
    let lines = pieces
        .chain(ending)
        .map(|chunk| format!("data: {chunk}\r\n"));
    Answer::Lines(lines.chain(["data: [DONE]".to_owned()]).collect())
}

fn obey(chat: &Chat) -> Answer {
    let call = |function| json!({"tool_calls": [{"index": 0, "id": "a", "function": function}]});
    if chat.offers("save_session_summary") {
        let start =
            call(json!({"name": "save_session_summary", "arguments": "{\"context\": \"Use Key"}));
        return events(
            &[start, call(json!({"arguments": "cloak.\"}"}))],
            Some("tool_calls"),
        );
    }
    events(
        &[json!({"content": "A "}), json!({"content": "plan."})],
        Some("stop"),
    )
}

fn engine(owner: &str, script: impl Fn(&Chat) -> Answer + Send + Sync + 'static) -> Server {
    let server = Server::start(script);
    server.answer("/api/version", Answer::error(404, "not found"));
    let ready = json!({"index": 0, "function": {"name": "confirm_ready", "arguments": "{}"}});
    server.answer(
        PROBE,
        events(&[json!({"tool_calls": [ready]})], Some("tool_calls")),
    );
    server.page(
        "/v1/models",
        json!({"data": [{"id": MODEL, "owned_by": owner, "max_model_len": 32768}]}),
    );
    server
}

/// Runs a trial with the key set, and checks that the key is in nothing that it wrote.
fn trial_with_key(scratch: &Scratch, host: &str, args: &[&str]) -> Option<i32> {
    let mut command = scratch.command(&[
        "run", "--api", "openai", "--host", host, "--out", "out", "--runs", "1",
    ]);
    let output = command
        .args(args)
        .env("OPENAI_API_KEY", KEY)
        .output()
        .unwrap();
    let files = std::fs::read_dir(scratch.path("out")).into_iter().flatten();
    let files = files.filter_map(|file| std::fs::read(file.unwrap().path()).ok());
    for written in files.chain([output.stdout, output.stderr]) {
        assert!(!String::from_utf8_lossy(&written).contains(KEY));
    }
    output.status.code()
}

#[test]
fn each_option_is_sent_under_the_engines_name_or_recorded_as_not_applied() {
    let engines = [
        ("llamacpp", "repeat_penalty", vec!["num_ctx"]),
        (
            "vllm",
            "repetition_penalty",
            vec!["num_ctx", "repeat_last_n"],
        ),
        (
            "somebody",
            "top_p",
            vec![
                "min_p",
                "num_ctx",
                "repeat_last_n",
                "repeat_penalty",
                "think",
                "top_k",
            ],
        ),
    ];
    for (owner, sent, not_applied) in engines {
        let (scratch, server) = (Scratch::new(), engine(owner, obey));
        assert_eq!(
            trial_with_key(&scratch, &format!("{}/v1", server.host()), &[]),
            Some(0)
        );
        assert!(
            server
                .chats()
                .iter()
                .all(|chat| chat.0[sent].is_number() && chat.0["max_tokens"] == 2500)
        );
        assert!(
            server
                .received()
                .iter()
                .all(|request| request.headers["authorization"] == "Bearer test-key")
        );
        let results = scratch.json("out/results.json");
        let recorded = results["provenance"]["servers"][0]["not_applied"]
            .as_object()
            .unwrap();
        assert_eq!(recorded.keys().collect::<Vec<_>>(), not_applied);
        assert_eq!(
            results["results"][1]["session2_context"],
            "## Context\nUse Keycloak."
        );
        assert_eq!(results["results"][1]["proposal"], "A plan.");
    }
}

#[test]
fn a_server_that_cannot_honour_the_design_is_refused() {
    let scratch = Scratch::new();
    let openai = |server: &Server, args: &[&str]| {
        scratch
            .trial(server, &[&["--api", "openai"], args].concat())
            .exits(2)
    };
    openai(&engine("vllm", obey), &["--option", "num_ctx=65536"]).says("--option num_ctx=32768");
    openai(&engine("vllm", obey), &["--model", "gpt"]).says("one of: qwen3.6:latest");
    openai(&engine("library", obey), &[]).says("leave out --api openai");
}

#[test]
fn failures_are_not_scored_and_an_echoed_key_is_not_stored() {
    let failures = [
        Answer::Status(
            401,
            json!({"error": {"message": format!("bad key {KEY}")}}).to_string(),
        ),
        Answer::Lines(vec![format!(
            "data: {}",
            json!({"choices": [{"delta": {"content": "A "}}]})
        )]),
    ];
    for failure in failures {
        let (scratch, server) = (Scratch::new(), engine("vllm", move |_| failure.clone()));
        assert_eq!(
            trial_with_key(&scratch, &server.host(), &["--retries", "0"]),
            Some(3)
        );
        assert!(
            scratch
                .records()
                .iter()
                .all(|record| record["status"] == "failed")
        );
    }
}

/// The record of one cold run in which every call gets this answer.
fn cold_run(answer: Answer, exit: i32) -> Value {
    let (scratch, server) = (Scratch::new(), engine("vllm", move |_| answer.clone()));
    let args = ["--api", "openai", "--runs", "1", "--condition", "A_cold"];
    scratch.trial(&server, &args).exits(exit);
    scratch.records().remove(0)
}

#[test]
fn a_whole_reply_counts_whatever_its_framing_or_accounting() {
    let plan = [json!({"content": "A plan."})];
    let last = |usage| {
        let choice = json!({"delta": plan[0], "finish_reason": "stop"});
        vec![format!(
            "data: {}",
            json!({"choices": [choice], "usage": usage})
        )]
    };
    let unstreamed = json!({"choices": [{"message": plan[0], "finish_reason": "stop"}]});
    for answer in [
        events(&plan, Some("eos")),
        events(&plan, None),
        events(
            &[json!({"content": [{"type": "text", "text": "A plan."}]})],
            Some("STOP"),
        ),
        Answer::Lines(last(json!({"total_tokens": 5, "completion_tokens": null}))),
        Answer::Crash(last(Value::Null)),
        Answer::Lines(vec![format!("{unstreamed:#}")]),
    ] {
        let record = cold_run(answer, 0);
        assert_eq!(
            json!([record["proposal"], record["flags"]]),
            json!(["A plan.", []])
        );
    }
}

#[test]
fn a_refusal_counts_and_a_reply_without_tokens_is_the_servers_failure() {
    let refusal = events(&[json!({"refusal": "I cannot."})], Some("stop"));
    assert_eq!(cold_run(refusal, 0)["flags"], json!(["refused"]));
    let filtered = cold_run(events(&[], Some("content_filter")), 0);
    assert_eq!(filtered["flags"], json!(["refused", "empty_reply"]));
    assert_eq!(
        cold_run(Answer::Lines(vec!["data: [DONE]".into()]), 3)["status"],
        "failed"
    );
}

#[test]
fn a_call_is_kept_however_it_is_streamed() {
    let note = json!({"context": "Use Keycloak."});
    let piece = |arguments: Value| json!({"tool_calls": [{"function": {"name": "save_session_summary", "arguments": arguments}}]});
    for deltas in [
        vec![piece(note.clone())],
        vec![piece(json!(json!(note.to_string()).to_string()))],
        vec![
            piece(json!("{\"context\": ")),
            piece(json!("\"Use Keycloak.\"}")),
        ],
        vec![piece(json!("{}")), piece(json!(note.to_string()))],
    ] {
        let server = engine("vllm", move |chat| {
            match chat.offers("save_session_summary") {
                true => events(&deltas, Some("tool_calls")),
                false => obey(chat),
            }
        });
        let scratch = Scratch::new();
        let args = [
            "--api",
            "openai",
            "--runs",
            "1",
            "--condition",
            "B_self_note",
        ];
        scratch.trial(&server, &args).exits(0);
        assert_eq!(
            scratch.records()[0]["session2_context"],
            "## Context\nUse Keycloak."
        );
    }
}

#[test]
fn a_server_without_a_tool_parser_or_ollama_in_disguise_is_refused() {
    let call = r#"<tool_call>{"name": "confirm_ready", "arguments": {}}</tool_call>"#;
    let (scratch, server) = (Scratch::new(), engine("someone", obey));
    server.answer(PROBE, events(&[json!({"content": call})], Some("stop")));
    scratch
        .trial(&server, &["--api", "openai"])
        .exits(2)
        .says("does not parse tool calls");
    server.page("/api/version", json!({"version": "0.24.0"}));
    scratch
        .trial(&server, &["--api", "openai"])
        .exits(2)
        .says("is Ollama");
    assert!(server.chats().is_empty() && !scratch.path("out").exists());
}

#[test]
fn an_unknown_window_is_called_unknown_and_a_secret_path_is_not_stored() {
    let (scratch, server) = (Scratch::new(), engine("someone", obey));
    server.page(
        "/hunter2hunter2/v1/models",
        json!({"data": [{"id": MODEL, "owned_by": null}]}),
    );
    let host = format!("{}/hunter2hunter2/v1", server.host());
    let run = [
        "run", "--api", "openai", "--host", &host, "--out", "out", "--runs", "1",
    ];
    scratch.run(&run).exits(0).says("Window:  unknown");
    assert_eq!(scratch.records()[0]["calls"][0]["window_used"], Value::Null);
    assert_eq!(scratch.files_with("hunter2"), [""; 0]);
}

#[test]
#[ignore = "scripts/test-llama-server runs it"]
fn real_llama_server() {
    let host = std::env::var("LLAMA_SERVER").unwrap();
    let small = [
        "--model",
        "smollm2",
        "--parallel",
        "2",
        "--option",
        "num_predict=40",
    ];
    assert_eq!(
        trial_with_key(&Scratch::new(), &host, &small),
        Some(2),
        "its window is below num_ctx"
    );

    let via = |how| [&small[..], &["--option", "num_ctx=8192", "--note-via", how]].concat();
    assert_eq!(
        trial_with_key(&Scratch::new(), &host, &via("tool")),
        Some(2),
        "this model's template leaves tools out"
    );

    let scratch = Scratch::new();
    assert_eq!(trial_with_key(&scratch, &host, &via("json")), Some(0));
    let server = &scratch.json("out/results.json")["provenance"]["servers"][0];
    assert!(
        server["version"]
            .as_str()
            .unwrap()
            .starts_with("llama-server b")
    );
    for record in scratch.records() {
        assert_ne!(record["proposal"], "");
        assert!(
            record["calls"][0]["reply"]["usage"]["output_tokens"]
                .as_u64()
                .unwrap()
                <= 40
        );
    }
}
