//! Compiling and reviewing a vault, and the vault as a condition.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::support::server::{Answer, Chat, Server};
use crate::support::stores::{NEW_RULE, OLD_RULE, chain};
use crate::support::{Outcome, Scratch};
use crate::vault_import::{conversation, import, vault};

const ADVICE: &str = "The venue should be a barge";

/// Claims every rule for every passage, so that only the quote check keeps the vault true.
fn careless(chat: &Chat) -> Answer {
    let claim = |rule| json!({"subject": "Venue", "value": rule, "quote": rule});
    match chat.result() {
        Some(result) => Answer::text(result),
        None if chat.offers("recall") => Answer::call("recall", json!({"query": "venue"})),
        None if chat.0.get("format").is_none() => Answer::text("The proposal."),
        None => Answer::text(
            &json!({"memories": ([OLD_RULE, NEW_RULE, ADVICE].map(claim))}).to_string(),
        ),
    }
}

fn compile(scratch: &Scratch, server: &Server, args: &[&str]) -> Outcome {
    let command = [
        "vault",
        "compile",
        "--host",
        &server.host(),
        "--retry-pause",
        "0.001",
    ];
    scratch.run(&[&command, args].concat())
}

fn values(memories: Value) -> Vec<String> {
    let memories = memories.as_array().unwrap().iter();
    memories
        .map(|memory| memory["value"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_history_is_compiled_in_steps_and_reviewed() {
    let (scratch, server) = (Scratch::new(), Server::start(careless));
    let newest_first = [
        conversation("new", 2, &[NEW_RULE, ADVICE]),
        conversation("old", 1, &[OLD_RULE]),
    ];
    import(&scratch, json!(newest_first));
    compile(&scratch, &server, &["--limit", "1"])
        .exits(0)
        .prints("not there: 2")
        .prints("still unread: 2");
    compile(&scratch, &server, &[])
        .exits(0)
        .prints("Waiting for review: 1");
    compile(&scratch, &server, &[])
        .exits(0)
        .prints("Passages read: 0");
    assert_eq!(server.chats().len(), 3);
    assert!(server.chats()[1].text().contains("Known subjects: venue"));

    assert_eq!(values(vault(&scratch, &["list"])), [NEW_RULE]);
    assert_eq!(
        values(vault(&scratch, &["search", "-harbour\" OR ("])),
        [NEW_RULE]
    );
    assert_eq!(values(vault(&scratch, &["timeline"])), [OLD_RULE, NEW_RULE]);
    assert_eq!(values(vault(&scratch, &["pending"])), [ADVICE]);
    scratch
        .run(&["vault", "memory", "3"])
        .exits(0)
        .prints("[superseded]")
        .prints("(user, old, 1970-01-02)");

    assert_eq!(
        vault(&scratch, &["approve", "2"])[0]["source"]["speaker"],
        "assistant"
    );
    assert_eq!(values(vault(&scratch, &["list"])), [NEW_RULE, ADVICE]);
    assert_eq!(vault(&scratch, &["reject", "2"])[0]["status"], "rejected");
    assert_eq!(values(vault(&scratch, &["list"])), [NEW_RULE]);
    scratch
        .run(&["vault", "approve", "9"])
        .exits(2)
        .says("there is no memory 9");
}

#[test]
fn a_passage_without_a_usable_answer_stays_unread() {
    let scratch = Scratch::new();
    import(&scratch, json!([conversation("a", 1, &[OLD_RULE, ADVICE])]));
    let chatty = Server::start(|_| Answer::text("Happy to help!"));
    compile(&scratch, &chatty, &[])
        .exits(3)
        .prints("without a usable answer: 2");
    let broken = Server::start(|_| Answer::error(503, "busy"));
    compile(&scratch, &broken, &[])
        .exits(3)
        .says("busy")
        .prints("still unread: 2");
    compile(&scratch, &Server::start(careless), &[])
        .exits(0)
        .prints("Promoted: 1");
}

#[test]
fn a_limited_compile_gets_past_passages_without_an_answer() {
    let scratch = Scratch::new();
    import(
        &scratch,
        json!([conversation(
            "a",
            1,
            &["one", "two", "three", "four", OLD_RULE]
        )]),
    );
    let server = Server::start(|chat| match chat.rule() {
        Some(_) => careless(chat),
        None => Answer::text("I cannot help with that."),
    });
    compile(&scratch, &server, &["--limit", "3"]).exits(3);
    compile(&scratch, &server, &["--limit", "3"]).exits(3);
    assert_eq!(values(vault(&scratch, &["list"])), [OLD_RULE]);
}

#[test]
fn a_sessions_prompt_is_not_stored_and_a_hint_is_not_the_notebook() {
    let server = Server::start(
        |chat| match chat.result().is_none() && chat.offers("recall") {
            true => Answer::call("recall", json!({"query": "zeppelin"})),
            false => careless(chat),
        },
    );
    let scratch = chain("E_vault", "read");
    scratch.trial(&server, &["chain"]).exits(0);
    let chats = server.chats();
    assert!(chats.iter().all(|chat| !chat.text().contains("Read this.")));
    assert!(
        chats
            .last()
            .unwrap()
            .text()
            .contains("Subjects to ask for: venue")
    );
    let record = &scratch.records()[0];
    assert_eq!(record["session2_context"], "");
    assert_eq!(record["flags"], json!(["no_recall"]));
}

#[test]
fn a_trial_recalls_the_revised_value_with_a_tool_or_without() {
    let server = Server::start(careless);
    for (via, job) in [
        ("tool", "read"),
        ("tool", "draft"),
        ("json", "read"),
        ("json", "draft"),
    ] {
        let scratch = chain("E_vault", job);
        scratch
            .run(&["run", "chain", "--dry-run", "--note-via", via])
            .exits(0)
            .prints("Text (document, change.md in session 2)");
        scratch
            .trial(&server, &["chain", "--note-via", via])
            .exits(0);
        let record = &scratch.records()[0];
        let recalled = format!(
            "- venue: {NEW_RULE}\n  - Source (document, change.md in session 2): \"{NEW_RULE}\""
        );
        assert_eq!(
            (&record["session2_context"], &record["flags"]),
            (&json!(recalled), &json!([]))
        );
        let last = server.chats().pop().unwrap();
        assert!(last.text().contains(&recalled));
        assert_eq!(last.offers("recall"), via == "tool");
    }
}

#[test]
fn a_model_that_extracts_nothing_true_still_counts() {
    let (scratch, server) = (
        chain("E_vault", "read"),
        Server::start(|_| Answer::text("Noted.")),
    );
    scratch.trial(&server, &["chain"]).exits(0);
    assert_eq!(
        scratch.records()[0]["flags"],
        json!(["no_note", "no_recall", "reminded"])
    );
}

#[test]
fn resume_builds_the_vault_again_without_repeating_a_call() {
    static BROKEN: AtomicBool = AtomicBool::new(true);
    let server = Server::start(|chat| {
        match chat.result().is_some() && BROKEN.swap(false, Ordering::Relaxed) {
            true => Answer::error(400, "broken"),
            false => careless(chat),
        }
    });
    let scratch = chain("E_vault", "read");
    scratch.trial(&server, &["chain"]).exits(3);
    let before = server.chats().len();
    scratch.trial(&server, &["chain"]).exits(0);
    assert_eq!(server.chats().len(), before + 1);
}

#[test]
fn a_run_recalls_from_a_history_without_a_copy_on_disk_or_its_other_subjects() {
    let (scratch, server) = (chain("mine", "read"), Server::start(careless));
    scratch.write("conditions/mine.yaml", "kind: vault\nhistory: vault.db");
    scratch
        .trial(&server, &["chain"])
        .exits(2)
        .says("there is no vault.db");
    import(
        &scratch,
        json!([conversation(
            "far future",
            90_000,
            &["My venue must have a piano"]
        )]),
    );
    let pianist = Server::start(|_| {
        let claim =
            |subject| json!({"subject": subject, "value": "A piano", "quote": "must have a piano"});
        Answer::text(&json!({"memories": [claim("venue"), claim("music")]}).to_string())
    });
    compile(&scratch, &pianist, &[]).exits(0);
    let before = std::fs::read(scratch.path("vault.db")).unwrap();

    let stores = scratch.path("out/stores");
    let watchful = Server::start(move |chat| match stores.exists() {
        true => Answer::error(400, "the history was copied to a file"),
        false => careless(chat),
    });
    scratch.trial(&watchful, &["chain"]).exits(0);
    let shown: String = watchful.chats().iter().map(Chat::text).collect();
    assert!(shown.contains("venue: A piano") && shown.contains(NEW_RULE));
    assert!(!shown.contains("music") && !shown.contains("far future"));
    assert_eq!(std::fs::read(scratch.path("vault.db")).unwrap(), before);
    assert_eq!(scratch.files_with("piano"), ["journal.jsonl"]);
    assert_eq!(scratch.table("conditions", &["out"])[0]["n"], 1);
    assert!(
        scratch.records()[0]["proposal"]
            .as_str()
            .unwrap()
            .contains(NEW_RULE)
    );
    #[cfg(unix)]
    for private in ["out", "out/journal.jsonl"] {
        let metadata = scratch.path(private).metadata().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&metadata) & 0o077, 0);
    }

    vault(&scratch, &["reject", "1"]);
    scratch
        .trial(&server, &["chain", "--runs", "2"])
        .exits(2)
        .says("cannot resume");
}

#[test]
fn the_shipped_experiment_takes_the_shipped_servers() {
    let conditions = [
        "--condition",
        "yantrikdb",
        "--condition",
        "reference_memory",
    ];
    let dry_run =
        Scratch::new().run(&[&["run", "memory-systems", "--dry-run"][..], &conditions].concat());
    dry_run
        .exits(0)
        .prints("A_cold, B_self_note, C_oracle_note, E_vault, yantrikdb, reference_memory");
}
