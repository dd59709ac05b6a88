//! A results folder is resumed and added to, and never paid for twice.

use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::support::server::{Answer, Chat, Server};
use crate::support::{Scratch, trial_args};

/// A trial that is stuck in its tenth call, and a server that answers every other one.
fn stuck_trial(scratch: &Scratch) -> (Server, Child) {
    let calls = AtomicUsize::new(1);
    let server = Server::start(move |chat| match calls.fetch_add(1, Ordering::Relaxed) {
        10 => Answer::Stall,
        _ => chat.obey(),
    });
    let mut command = scratch.command(&trial_args(&server.host()));
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while server.chats().len() < 10 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    (server, child)
}

#[test]
fn a_kill_loses_only_the_call_in_flight_even_with_a_torn_line() {
    let scratch = Scratch::new();
    let (server, mut child) = stuck_trial(&scratch);
    scratch
        .trial(&server, &[])
        .exits(2)
        .says("another memtrial is running");
    child.kill().unwrap();
    child.wait().unwrap();
    let torn = [
        scratch.read("out/journal.jsonl").as_bytes(),
        b"{\"call\":{\"id\":\"caf\xC3",
    ]
    .concat();
    scratch.write("out/journal.jsonl", torn);

    scratch.trial(&server, &[]).exits(0).says("Resuming");
    assert_eq!(server.chats().len(), 24 + 1);
    assert_eq!(scratch.records().len(), 16);
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_what_there_is_and_prints_the_command_that_resumes() {
    let scratch = Scratch::new();
    let (server, child) = stuck_trial(&scratch);
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(scratch.records().len() < 16);

    let stderr = String::from_utf8(output.stderr).unwrap();
    let resume = shlex::split(stderr.lines().last().unwrap()).unwrap();
    scratch
        .run(&resume[1..].iter().map(String::as_str).collect_vec())
        .exits(0);
    assert_eq!(server.chats().len(), 24 + 1);
}

#[test]
fn a_failed_run_is_redone_from_its_last_finished_call() {
    let scratch = Scratch::new();
    let failing = Server::start(|chat| match chat.text().contains("<notebook>\n## Hard") {
        true => Answer::error(400, "no"),
        false => chat.obey(),
    });
    scratch
        .trial(&failing, &[])
        .exits(3)
        .says("4 run(s) failed");
    let healthy = Server::start(Chat::obey);
    scratch.trial(&healthy, &[]).exits(0);
    assert_eq!(healthy.chats().len(), 4);
    assert!(
        scratch
            .records()
            .iter()
            .all(|record| record["status"] == "ok")
    );
}

#[test]
fn more_runs_and_conditions_cost_only_their_own_calls_and_are_marked() {
    let (scratch, mut server) = (Scratch::new(), Server::start(Chat::obey));
    scratch
        .trial(&server, &["--runs", "2", "--condition", "B_self_note"])
        .exits(0);
    let first = scratch.records();
    scratch.trial(&server, &["--runs", "3"]).exits(0);
    assert_eq!(server.chats().len(), 18);
    assert!(server.chats().iter().map(Chat::seed).all_unique());
    assert_eq!(scratch.records()[..2], first);
    assert!(
        scratch.records()[2..]
            .iter()
            .all(|record| record["flags"] == json!(["added_later"]))
    );
    assert_eq!(
        scratch.json("out/results.json")["provenance"]["amendments"][0]["changes"][0],
        "runs raised from 2 to 3"
    );

    server.stop();
    scratch.trial(&server, &["--runs", "1"]).exits(0);
    assert_eq!(scratch.records().len(), 12);
}

#[test]
fn resume_refuses_a_change_and_names_it() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    scratch.trial(&server, &["--runs", "1"]).exits(0);
    let journal = scratch.read("out/journal.jsonl");
    let refused = |args: &[&str], change: &str| {
        scratch.trial(&server, args).exits(2).says(change);
        assert_eq!(scratch.read("out/journal.jsonl"), journal);
    };
    refused(
        &["--option", "temperature=0.7"],
        "option temperature has changed from 0.3 to 0.7",
    );
    refused(&["--seed", "5"], "seed has changed");
    refused(&["--note-via", "json"], "note_via has changed");
    refused(&["--model", "other"], "model has changed");
    server.page("/api/version", json!({"version": "0.34.0"}));
    refused(
        &[],
        "the server's version (Ollama 0.33.0 against Ollama 0.34.0)",
    );
    server.page(
        "/api/tags",
        json!({"models": [{"name": "qwen3.6:latest", "digest": "cccc"}]}),
    );
    refused(&[], "digest (aaaa against cccc)");
    scratch.write("specs/fieldops/02_infrastructure.md", "Other words.");
    refused(
        &[],
        "session 1 document 02_infrastructure.md has changed at line 1",
    );
}

#[test]
fn results_from_elsewhere_and_journals_that_cannot_be_read_are_left_alone() {
    let cases = [
        ("out/results.json", "{\"results\": []}", "no journal"),
        (
            "out/journal.jsonl",
            "{\"format_version\": 99}\n",
            "upgrade memtrial",
        ),
        ("out/journal.jsonl", "\nDear diary\n", "line 2"),
    ];
    for (file, content, message) in cases {
        let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
        scratch.write(file, content);
        scratch.trial(&server, &[]).exits(2).says(message);
        assert_eq!(scratch.read(file), content);
    }
}
