//! What is checked before the first call.

use serde_json::json;

use crate::support::Scratch;
use crate::support::server::{Answer, Chat, MODEL, Server};

#[test]
fn an_unfit_server_is_refused_with_advice_and_nothing_is_registered() {
    let qwen = json!({"capabilities": ["tools"], "details": {"family": "qwen35moe"}});
    let cases = [
        (
            "/api/version",
            json!({"version": "0.12.5"}),
            vec![],
            "upgrade to 0.12.6",
        ),
        (
            "/api/tags",
            json!({"models": [{"name": "small:1b"}]}),
            vec![],
            "ollama pull qwen3.6:latest",
        ),
        (
            "/api/show",
            json!({"capabilities": ["tools"], "model_info": {"llama.context_length": 8192}}),
            vec![],
            "--option num_ctx=8192",
        ),
        (
            "/api/ps",
            json!({"models": [{"digest": "aaaa", "context_length": 4096}]}),
            vec![],
            "--option num_ctx=4096",
        ),
        (
            "/api/show",
            qwen.clone(),
            vec!["--option", "think=true"],
            "--option think=false",
        ),
        (
            "/api/show",
            qwen,
            vec!["--note-via", "json"],
            "ignores JSON schemas",
        ),
    ];
    for (path, page, args, advice) in cases {
        let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
        server.page("/api/version", json!({"version": "0.24.0"}));
        server.page(path, page);
        scratch.trial(&server, &args).exits(2).says(advice);
        assert!(server.chats().is_empty() && !scratch.path("out").exists());
    }
}

#[test]
fn a_wrong_address_says_what_to_do() {
    let (scratch, mut server) = (Scratch::new(), Server::start(Chat::obey));
    scratch
        .run(&["run", "--host", &format!("{}/v1", server.host())])
        .exits(2)
        .says("without a path such as /v1");
    server.stop();
    scratch.trial(&server, &[]).exits(2).says("ollama serve");
}

#[test]
fn ollama_host_is_honoured_and_a_proxy_is_not_used_for_loopback() {
    let (scratch, server, proxy) = (
        Scratch::new(),
        Server::start(Chat::obey),
        Server::start(Chat::obey),
    );
    let mut command = scratch.command(&["run", "--runs", "1"]);
    command.env(
        "OLLAMA_HOST",
        format!(" 0.0.0.0:{}/", server.address.port()),
    );
    command.env("HTTP_PROXY", format!("http://{}", proxy.host()));
    assert!(command.output().unwrap().status.success());
    assert_eq!((server.chats().len(), proxy.received().len()), (6, 0));
}

#[test]
fn a_pull_counts_only_when_it_ends_in_success() {
    let progress = json!({"status": "pulling aaaa", "total": 10, "completed": 5});
    let endings = [
        (json!({"error": "no space left"}), "no space left"),
        (progress.clone(), "broke off"),
    ];
    for (last_line, message) in endings {
        let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
        server.page("/api/tags", json!({"models": []}));
        server.answer("/api/pull", Answer::json([progress.clone(), last_line]));
        scratch
            .trial(&server, &["--pull"])
            .exits(2)
            .says("pulling aaaa")
            .says(message);
    }
}

#[test]
fn a_spill_to_the_cpu_and_an_ignored_penalty_are_reported_and_recorded() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    server.page("/api/version", json!({"version": "0.24.0"}));
    server.page(
        "/api/show",
        json!({"capabilities": ["tools"], "details": {"family": "qwen35moe"}}),
    );
    server.page(
        "/api/ps",
        json!({"models": [{"name": MODEL, "digest": "aaaa", "size": 100, "size_vram": 75}]}),
    );
    let outcome = scratch.trial(
        &server,
        &[
            "--runs",
            "1",
            "--option",
            "presence_penalty=1.5",
            "--parallel",
            "4",
        ],
    );
    outcome
        .exits(0)
        .says("spilled to the CPU")
        .says("--parallel 4 is lowered");
    let recorded = &scratch.json("out/results.json")["provenance"]["servers"][0];
    assert_eq!(
        (&recorded["gpu_share"], &recorded["digest"]),
        (&json!(0.75), &json!("aaaa"))
    );
    assert!(recorded["not_applied"]["presence_penalty"].is_string());
}
