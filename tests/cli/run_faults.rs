//! A seeded campaign of faults. No finished call is lost or repeated, and no failure is scored.

use std::collections::HashSet;
use std::process::Stdio;
use std::sync::Mutex;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::server::{Answer, Chat, Server, piece};
use crate::support::{Scratch, trial_args};

/// What a trial found, without its times and hosts.
fn findings(scratch: &Scratch) -> Vec<Value> {
    let finding = |r: &Value| {
        json!([
            r["condition"],
            r["run"],
            r["status"],
            r["flags"],
            r["proposal"]
        ])
    };
    scratch.records().iter().map(finding).collect()
}

fn undisturbed_findings() -> Vec<Value> {
    let scratch = Scratch::new();
    scratch.trial(&Server::start(Chat::obey), &[]).exits(0);
    findings(&scratch)
}

fn journalled_seeds(scratch: &Scratch) -> HashSet<u64> {
    let calls = scratch.journal("call").into_iter();
    calls
        .map(|entry| entry["call"]["seed"].as_u64().unwrap())
        .collect()
}

/// Kills trials at random moments, and resumes each until it is complete.
fn kill_campaign(kills: usize) {
    let expected = undisturbed_findings();
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let mut killed = 0;
    while killed < kills {
        let scratch = Scratch::new();
        loop {
            let (finished, server) = (journalled_seeds(&scratch), Server::start(Chat::obey));
            let mut command = scratch.command(&trial_args(&server.host()));
            let mut child = command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            // Counting requests aims the kill at the work, however fast the machine is.
            let requests = random.random_range(4..14);
            while server.received().len() < requests && child.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_micros(200));
            }
            std::thread::sleep(Duration::from_micros(1 << random.random_range(0..16)));
            child.kill().unwrap();
            let exit = child.wait().unwrap().code();

            let (asked, kept) = (server.chats(), journalled_seeds(&scratch));
            assert!(
                asked.iter().all(|chat| !finished.contains(&chat.seed())),
                "a call was repeated"
            );
            assert!(
                kept.is_superset(&finished) && kept.len() + 1 >= finished.len() + asked.len(),
                "a call was lost"
            );
            match exit {
                Some(code) => break assert_eq!(code, 0),
                None => killed += 1,
            }
        }
        assert_eq!(findings(&scratch), expected);
    }
}

#[test]
fn a_few_kills_lose_nothing() {
    kill_campaign(1);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn two_hundred_kills_lose_nothing() {
    kill_campaign(200);
}

#[test]
fn a_server_that_often_fails_changes_no_finding() {
    let random = Mutex::new(ChaCha8Rng::seed_from_u64(9));
    let server = Server::start(
        move |chat| match random.lock().unwrap().random_range(0..8) {
            0 => Answer::Crash(vec![piece("We use MongoDB").to_string()]),
            1 => Answer::json([piece("We use Okta")]),
            2 => Answer::Lines(vec!["[".repeat(100_000)]),
            3 => Answer::error(502, "bad gateway"),
            _ => chat.obey(),
        },
    );
    let scratch = Scratch::new();
    let resumed = (0..20).any(|_| scratch.trial(&server, &["--retries", "2"]).code == 0);
    assert!(resumed);
    assert_eq!(findings(&scratch), undisturbed_findings());
}

#[cfg(unix)]
#[test]
fn a_full_disk_stops_the_trial_at_once_and_it_can_be_resumed() {
    let (whole, scratch, server) = (Scratch::new(), Scratch::new(), Server::start(Chat::obey));
    whole.trial(&Server::start(Chat::obey), &[]).exits(0);
    let blocks = (whole.read("out/journal.jsonl").len() - 50_000) / 512;

    // With the signal ignored, a limit on file size makes writes fail as a full disk does.
    let limited = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    let mut command = std::process::Command::new("sh");
    command
        .args(["-c", &limited, "sh", env!("CARGO_BIN_EXE_memtrial")])
        .args(trial_args(&server.host()));
    let output = command.current_dir(scratch.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write out/journal.jsonl"));

    scratch.trial(&server, &[]).exits(0);
    assert!(server.chats().len() <= 24 + 1);
    assert_eq!(findings(&scratch), findings(&whole));
}

#[test]
fn a_folder_that_cannot_be_written_costs_no_call() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    scratch.write("out", "a file");
    scratch
        .trial(&server, &[])
        .exits(2)
        .says("choose another --out");
    assert!(server.chats().is_empty());
}

#[test]
fn closed_pipes_do_not_stop_a_trial() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    let mut command = scratch.command(&trial_args(&server.host()));
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop((child.stdout.take(), child.stderr.take()));
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(scratch.records().len(), 16);
    assert!(scratch.path("out/report.html").exists());
}
