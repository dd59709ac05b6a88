//! Scheduling, on one host and on several.

use std::sync::{Arc, Barrier};
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::support::server::{Answer, Chat, Server};
use crate::support::{Scratch, trial_args};

#[test]
fn the_schedule_keeps_equal_prompts_together_and_changes_no_request() {
    let [grouped, sequential] = ["grouped", "sequential"].map(|schedule| {
        let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
        scratch.trial(&server, &["--schedule", schedule]).exits(0);
        let calls = scratch.journal("call").into_iter();
        let places = calls.map(|entry| json!([entry["id"]["condition"], entry["call"]["session"]]));
        let requests = server.chats().into_iter().sorted_by_key(Chat::seed);
        (places.dedup().count(), requests.collect_vec())
    });
    assert_eq!((grouped.0, sequential.0), (6, 18));
    assert_eq!(grouped.1, sequential.1);
}

#[test]
fn many_runs_go_in_balanced_blocks_and_one_model_ends_before_the_next() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    scratch
        .trial(
            &server,
            &["--runs", "12", "--model", "qwen3.6", "--model", "other"],
        )
        .exits(0);
    assert_eq!(
        server
            .chats()
            .iter()
            .map(|chat| &chat.0["model"])
            .dedup()
            .count(),
        2
    );
    let ended = scratch.journal("run").into_iter();
    let blocks = ended.map(|record| record["run"].as_u64().unwrap() / 4);
    assert_eq!(blocks.dedup().collect_vec(), [0, 1, 2, 0, 1, 2]);
}

#[test]
fn every_condition_is_spread_over_hosts_that_work_at_once() {
    // Each call waits for one on the other host, so the hosts are exactly as fast as each other.
    let in_step = Arc::new(Barrier::new(2));
    let [a, b] = [in_step.clone(), in_step].map(|barrier| {
        Server::start(move |chat| {
            barrier.wait();
            chat.obey()
        })
    });
    let scratch = Scratch::new();
    scratch
        .trial(&a, &["--host", &b.host(), "--timeout", "20"])
        .exits(0);
    for runs in scratch.records().chunks(4) {
        let on_a = runs
            .iter()
            .filter(|run| run["calls"][0]["host"] == format!("http://{}", a.host()));
        assert_eq!(on_a.count(), 2);
    }
}

#[test]
fn parallel_slots_are_used_at_once() {
    let together = Barrier::new(4);
    let server = Server::start(move |chat| {
        together.wait();
        chat.obey()
    });
    let args = [
        "--condition",
        "A_cold",
        "--parallel",
        "4",
        "--timeout",
        "20",
        "--retries",
        "0",
    ];
    Scratch::new().trial(&server, &args).exits(0);
}

#[test]
fn hosts_with_other_weights_or_versions_are_refused() {
    let differences = [
        (
            "/api/tags",
            json!({"models": [{"name": "qwen3.6:latest", "digest": "cccc"}]}),
            "digest",
        ),
        ("/api/version", json!({"version": "0.24.0"}), "version"),
    ];
    for (path, page, what) in differences {
        let (a, b) = (Server::start(Chat::obey), Server::start(Chat::obey));
        b.page(path, page);
        Scratch::new()
            .trial(&a, &["--host", &b.host()])
            .exits(2)
            .says(what);
        assert!(a.chats().is_empty());
    }
}

#[test]
fn a_host_that_stalls_gives_its_work_to_the_others() {
    let (healthy, stalling) = (Server::start(Chat::obey), Server::start(|_| Answer::Stall));
    Scratch::new()
        .trial(&healthy, &["--host", &stalling.host(), "--timeout", "2"])
        .exits(0);
    assert_eq!(healthy.chats().len(), 24);
}

/// Runs a trial in which `doomed` is changed by `strike` while it holds a call.
fn strike_mid_call(
    others: &[&str],
    strike: impl FnOnce(&mut Server),
) -> (Option<i32>, String, Server) {
    let (scratch, mut doomed) = (Scratch::new(), Server::start(|_| Answer::Stall));
    let mut command = scratch.command(&[&trial_args(&doomed.host())[..], others].concat());
    let trial = std::thread::spawn(move || command.output().unwrap());
    while doomed.chats().is_empty() && !trial.is_finished() {
        std::thread::sleep(Duration::from_millis(5));
    }
    strike(&mut doomed);
    let output = trial.join().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
        doomed,
    )
}

#[test]
fn a_host_that_dies_gives_its_work_to_the_others_or_ends_the_trial() {
    let healthy = Server::start(Chat::obey);
    let (code, stderr, _) = strike_mid_call(&["--host", &healthy.host()], Server::stop);
    assert_eq!((code, healthy.chats().len()), (Some(0), 24), "{stderr}");

    let (code, stderr, _) = strike_mid_call(&[], Server::stop);
    assert_eq!(code, Some(3));
    assert!(
        stderr.contains("giving up on") && stderr.contains("16 run(s) failed"),
        "{stderr}"
    );
}

#[test]
fn a_host_that_comes_back_with_other_weights_gets_no_more_calls() {
    let (code, stderr, server) = strike_mid_call(&["--retries", "20"], |server| {
        server.page(
            "/api/tags",
            json!({"models": [{"name": "qwen3.6:latest", "digest": "cccc"}]}),
        );
        server.stop();
        server.listen();
    });
    assert_eq!((code, server.chats().len()), (Some(3), 1));
    assert!(stderr.contains("changed in the model's digest"), "{stderr}");
}
