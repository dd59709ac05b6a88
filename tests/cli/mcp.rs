//! Conditions of kind `mcp`, on a tiny server and a scripted model.

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::support::server::{Answer, Chat, Server};
use crate::support::stores::{NEW_RULE, OLD_RULE, chain};
use crate::support::{Outcome, Scratch, trial_args};

/// The first shell stays, as npx does, and the server is its child.
const CONDITION: &str = r#"
kind: mcp
command: [sh, -c, 'sh "$0"; exit', "{cwd}/server.sh"]
env: {NOTES: "{store}/notes", FAULT: "{cwd}/fault"}
tools: {reading: [save, find], writing: [find]}
"#;

fn scratch_with(condition: &str, second_job: &str) -> Scratch {
    let scratch = chain("tiny", second_job);
    scratch.write("conditions/tiny.yaml", condition);
    scratch.write("server.sh", include_str!("support/memory-server.sh"));
    scratch
}

fn scratch(more_settings: &str) -> Scratch {
    scratch_with(&format!("{CONDITION}{more_settings}"), "read")
}

fn trial(scratch: &Scratch, server: &Server) -> Outcome {
    scratch.trial(server, &["chain", "--allow-commands"])
}

/// Saves the session's rule, or finds and repeats what was saved.
fn diligent(chat: &Chat) -> Answer {
    match chat.result() {
        Some(result) => Answer::text(result),
        None if chat.offers("save") => Answer::call("save", json!({"text": chat.rule()})),
        None => Answer::call("find", json!({})),
    }
}

fn both_rules() -> String {
    format!("{OLD_RULE};{NEW_RULE};")
}

fn tools_used(record: &Value) -> Vec<String> {
    let uses = record["tool_uses"].as_array().unwrap().iter();
    uses.map(|used| format!("{} {}", used["session"], used["tool"].as_str().unwrap()))
        .collect()
}

#[test]
fn each_run_recalls_its_own_store_and_that_is_its_notebook() {
    let (scratch, server) = (scratch_with(CONDITION, "draft"), Server::start(diligent));
    scratch
        .trial(&server, &["chain", "--allow-commands", "--runs", "3"])
        .exits(0);
    assert_eq!(scratch.records().len(), 3);
    for record in scratch.records() {
        assert_eq!(record["session2_context"], both_rules());
        assert_eq!(record["proposal"], both_rules());
        assert_eq!(record["flags"], json!([]));
        assert_eq!(
            tools_used(&record),
            ["1 save", "2 find", "2 save", "3 find"]
        );
    }
    assert!(!server.chats().iter().any(|chat| chat.offers("wipe")));
}

#[test]
fn no_program_starts_without_consent() {
    let scratch = scratch_with(
        &CONDITION.replace(r#"sh "$0""#, "touch {cwd}/started"),
        "read",
    );
    let server = Server::start(diligent);
    scratch
        .trial(&server, &["chain"])
        .exits(2)
        .says("tiny starts: FAULT=")
        .says("--allow-commands");
    scratch
        .run(&["run", "chain", "--dry-run", "--allow-commands"])
        .exits(0)
        .prints("tiny starts: ")
        .prints("session 3");
    scratch.run(&["validate", "chain"]).exits(0);
    assert!(!scratch.path("started").exists() && !scratch.path("out").exists());
    trial(&scratch, &server)
        .exits(2)
        .says("failed while starting");
    std::fs::remove_file(scratch.path("started")).unwrap();
    scratch.run(&["score", "out", "--experiment", "chain"]);
    assert!(!scratch.path("started").exists());
}

#[test]
fn the_server_sees_nothing_of_the_users_environment_unasked() {
    let (scratch, server) = (scratch("inherit: [WANTED]"), Server::start(diligent));
    let mut command = scratch.command(&trial_args(&server.host()));
    command.args(["chain", "--allow-commands"]);
    for name in ["HOME", "XDG_DATA_HOME", "NOTES", "MEMORY_FILE_PATH"] {
        command.env(name, scratch.path("real-memory"));
    }
    assert!(
        command
            .env("WANTED", "a-secret")
            .output()
            .unwrap()
            .status
            .success()
    );
    let run = scratch
        .path("out/stores")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let seen = std::fs::read_to_string(run.join("session-1.log")).unwrap();
    assert!(
        seen.contains("WANTED=a-secret") && seen.contains("/live/home\n"),
        "{seen}"
    );
    assert!(!seen.contains("real-memory"), "{seen}");
    assert!(!scratch.read("out/journal.jsonl").contains("a-secret"));
}

#[test]
fn mistakes_in_a_condition_are_named() {
    let server = Server::start(diligent);
    for (right, wrong, code, message) in [
        ("{store}/notes", "notes", 2, "might open your real memory"),
        (
            "[sh,",
            "[no-such-server,",
            2,
            "there is no program `no-such-server`",
        ),
        ("writing: [find]", "writing: []", 2, "at least one name"),
        (
            "writing: [find]",
            "writing: [fnd]",
            2,
            "choose from: save, find, wipe",
        ),
        ("NOTES:", "NOTE:", 3, "saved something, but not in {store}"),
    ] {
        let scratch = scratch_with(&CONDITION.replace(right, wrong), "read");
        trial(&scratch, &server).exits(code).says(message);
    }
    scratch("")
        .trial(&server, &["chain", "--note-via", "json"])
        .exits(2)
        .says("only a model with tools");
}

#[test]
fn stores_that_share_a_memory_are_refused_although_each_holds_a_file() {
    let shared = CONDITION
        .replace("{store}/notes", "{cwd}/notes")
        .replace("sh \"$0\"", "touch {store}/log; sh \"$0\"");
    let (scratch, server) = (scratch_with(&shared, "read"), Server::start(diligent));
    trial(&scratch, &server)
        .exits(2)
        .says("all runs would share one memory");
    assert!(server.chats().is_empty());
}

#[test]
fn a_servers_internal_error_is_never_scored_and_resume_draws_no_reply_again() {
    let (scratch, server) = (scratch(""), Server::start(diligent));
    scratch.write("fault", "always");
    trial(&scratch, &server).exits(2).says("database is locked");
    scratch.write("fault", "break");
    for _ in 0..2 {
        trial(&scratch, &server).exits(3).says("database is locked");
        assert_eq!(server.chats().len(), 5);
    }
    scratch.write("fault", "");
    scratch.edit("server.sh", r#""version":"1""#, r#""version":"2""#);
    trial(&scratch, &server)
        .exits(2)
        .says("has changed from tiny 1");
}

#[test]
fn secrets_in_a_condition_reach_the_server_and_no_file() {
    let condition = CONDITION
        .replace("env: {", "env: {KEY: hunter2-in-env, ")
        .replace(
            r#"server.sh"]"#,
            r#"server.sh", --api-key, hunter2-in-command]"#,
        );
    let (scratch, server) = (scratch_with(&condition, "read"), Server::start(diligent));
    trial(&scratch, &server).exits(0);
    assert_eq!(scratch.files_with("hunter2"), [""; 0]);
    assert_eq!(scratch.files_with("KEY=[hidden]\n").len(), 3);
    scratch.edit("conditions/tiny.yaml", "in-env", "changed");
    trial(&scratch, &server)
        .exits(2)
        .says("env KEY has changed");
}

#[test]
fn a_model_that_ignores_its_tools_still_counts() {
    let (scratch, server) = (scratch(""), Server::start(|_| Answer::text("Noted.")));
    trial(&scratch, &server).exits(0);
    assert_eq!(
        scratch.records()[0]["flags"],
        json!(["no_note", "no_recall", "reminded"])
    );
    assert_eq!(server.chats().len(), 3 + 3 + 1);
}

#[test]
fn a_tool_that_is_not_offered_never_reaches_the_server_and_a_refusal_is_no_recall() {
    let server = Server::start(|chat| match chat.with_role("tool").count() {
        _ if chat.offers("save") => diligent(chat),
        0 => Answer::call("save", json!({"text": "late"})),
        1 => Answer::call("find", json!({})),
        _ => Answer::text("The proposal."),
    });
    let scratch = scratch("");
    scratch.write("fault", "refuse");
    trial(&scratch, &server).exits(0);
    let record = &scratch.records()[0];
    assert_eq!(
        record["tool_uses"][2]["result"],
        "There is no such tool. Use one of: find"
    );
    assert_eq!(record["tool_uses"][3]["result"], "bad query");
    assert_eq!(record["flags"], json!(["no_recall"]));
}

#[test]
fn rounds_results_and_the_notebook_are_bounded() {
    let server = Server::start(|chat| match () {
        () if chat.offers("save") => diligent(chat),
        () if chat.offers("find") => Answer::call("find", json!({})),
        () => Answer::text("The proposal."),
    });
    let limits = "limits: {rounds: 3, result_chars: 99, total_chars: 148}";
    for (budget, lengths, flags) in [
        ("none", [99, 49, 0], json!([])),
        ("110", [99, 9, 0], json!(["over_budget"])),
    ] {
        let scratch = scratch(&format!("{limits}\nbudget: {budget}"));
        scratch.write("fault", "flood");
        trial(&scratch, &server).exits(0);
        let record = &scratch.records()[0];
        let found = &record["tool_uses"].as_array().unwrap()[2..];
        let found: Vec<_> = found
            .iter()
            .map(|used| used["result"].as_str().unwrap().len())
            .collect();
        assert_eq!(found, lengths);
        assert_eq!(
            (&record["proposal"], &record["flags"]),
            (&json!("The proposal."), &flags)
        );
    }
}

#[test]
fn an_interrupted_session_starts_again_from_its_opening_store() {
    static BROKEN: AtomicBool = AtomicBool::new(true);
    let server = Server::start(|chat| {
        let has_saved_the_revision = chat.rule() == Some(NEW_RULE) && chat.result().is_some();
        match has_saved_the_revision && BROKEN.swap(false, Ordering::Relaxed) {
            true => Answer::error(400, "broken"),
            false => diligent(chat),
        }
    });
    let scratch = scratch("");
    trial(&scratch, &server).exits(3);
    assert_eq!(server.chats().len(), 4);
    trial(&scratch, &server).exits(0);
    assert_eq!(
        server.chats().len(),
        4 + 3,
        "only the call that failed is made again"
    );
    let record = &scratch.records()[0];
    assert_eq!(record["session2_context"], both_rules());
    assert_eq!(tools_used(record), ["1 save", "2 save", "3 find"]);
    assert_eq!(record["calls"].as_array().unwrap().len(), 6);
}

#[test]
fn a_server_that_dies_fails_the_run_and_resume_copes_without_the_stores() {
    let (scratch, server) = (scratch(""), Server::start(diligent));
    scratch.write("fault", "die");
    trial(&scratch, &server)
        .exits(3)
        .says("session 3: the memory server sh failed on a call to find");
    assert_eq!(scratch.records()[0]["status"], "failed");
    scratch.write("fault", "");
    std::fs::remove_dir_all(scratch.path("out/stores")).unwrap();
    trial(&scratch, &server).exits(0);
    assert_eq!(scratch.records()[0]["session2_context"], both_rules());
}

#[test]
fn a_hung_server_under_a_wrapper_ends_however_memtrial_does() {
    let server = Server::start(diligent);
    for (signal, timeout_s, code) in [
        (None, 3, Some(3)),
        (Some("INT"), 600, Some(3)),
        (Some("KILL"), 600, None),
    ] {
        let scratch = scratch(&format!("timeout_s: {timeout_s}"));
        scratch.write("fault", "hang");
        let alive = scratch.path("fault.alive");
        assert!(
            Command::new("mkfifo")
                .arg(&alive)
                .status()
                .unwrap()
                .success()
        );
        let mut command = scratch.command(&trial_args(&server.host()));
        command
            .args(["chain", "--allow-commands"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut memtrial = command.spawn().unwrap();

        let pid = memtrial.id();
        let (ended, end) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            // Opening returns once the server hangs, and reading once its last process is gone.
            let mut alive = File::open(alive).unwrap();
            if let Some(signal) = signal {
                Command::new("sh")
                    .args(["-c", &format!("kill -s {signal} {pid}")])
                    .status()
                    .unwrap();
            }
            ended.send(alive.read(&mut [0]).unwrap())
        });
        assert_eq!(
            end.recv_timeout(std::time::Duration::from_secs(120)),
            Ok(0),
            "{signal:?}"
        );
        assert_eq!(memtrial.wait().unwrap().code(), code);
        if signal.is_none() {
            assert!(
                scratch.records()[0]["error"]
                    .as_str()
                    .unwrap()
                    .contains("silent for 3 s")
            );
        }
    }
}
