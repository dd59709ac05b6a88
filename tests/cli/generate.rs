//! `memtrial generate`, and the `generate:` key.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::Scratch;
use crate::support::server::{Chat, Server};

const DIALS: &str =
    "--constraints 8 --seed 5 --words 2500 --red-herrings 2 --revisions 2 --sessions 4";

fn generate(scratch: &Scratch, dials: &str, out: &str) -> crate::support::Outcome {
    let dials: Vec<_> = dials.split_whitespace().collect();
    scratch.run(&[&["generate", "--out", out], &dials[..]].concat())
}

fn files(scratch: &Scratch, folder: &str) -> BTreeMap<String, String> {
    let entries = scratch.path(folder).read_dir().unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names
        .map(|name| (name.clone(), scratch.read(&format!("{folder}/{name}"))))
        .collect()
}

#[test]
fn the_folder_is_valid_and_its_first_line_makes_it_again() {
    let scratch = Scratch::new();
    generate(&scratch, "--revisions 3 --sessions 3", "my tasks/é")
        .exits(0)
        .prints("15 constraints");
    let checked = scratch
        .run(&["validate", "my tasks/é"])
        .exits(0)
        .prints("3 sessions");
    assert_eq!(checked.stderr, "", "no oracle note is in doubt");

    let first = files(&scratch, "my tasks/é");
    let command = first["experiment.yaml"].lines().next().unwrap();
    generate(
        &scratch,
        command.strip_prefix("# memtrial generate").unwrap(),
        "again",
    )
    .exits(0);
    assert_eq!(files(&scratch, "again"), first);

    generate(&scratch, "--revisions 3 --sessions 3 --seed 2", "other").exits(0);
    assert_ne!(
        scratch.read("other/oracle_note.md"),
        first["oracle_note.md"]
    );
}

#[test]
fn the_folder_and_the_key_give_the_same_setting() {
    let server = Server::start(Chat::obey);
    let setting = |scratch: Scratch, experiment: &str| -> Value {
        scratch
            .trial(
                &server,
                &[experiment, "--runs", "1", "--condition", "A_cold"],
            )
            .exits(0);
        scratch.json("out/results.json")["design"]["settings"][0].take()
    };
    let (folder, key) = (Scratch::new(), Scratch::new());
    generate(&folder, DIALS, "task").exits(0);
    key.write(
        "task.yaml",
        "{name: t, model: qwen3.6:latest, runs: 1, conditions: [A_cold], generate: \
         {constraints: 8, seed: 5, words: 2500, red_herrings: 2, revisions: 2, sessions: 4}}",
    );
    let from_folder = setting(folder, "task");
    assert_eq!(
        from_folder["task"]["rubric"]["rules"]
            .as_array()
            .unwrap()
            .len(),
        8
    );
    assert_eq!(from_folder, setting(key, "task.yaml"));
}

#[test]
fn nothing_is_overwritten() {
    let scratch = Scratch::new();
    scratch.write("mine/oracle_note.md", "Mine.");
    generate(&scratch, "", "mine")
        .exits(2)
        .says("mine is in use");
    generate(&scratch, "", "mine/oracle_note.md")
        .exits(2)
        .says("is in use");
    assert_eq!(
        files(&scratch, "mine"),
        [("oracle_note.md".into(), "Mine.".into())].into()
    );
}

#[test]
fn a_task_past_a_limit_is_refused_before_anything_is_written() {
    let scratch = Scratch::new();
    for (dials, advice) in [
        ("--constraints 0", "1 to 50 constraints"),
        ("--constraints 51", "1 to 50 constraints"),
        ("--sessions 1", "2 to 12 sessions"),
        ("--words 20001", "to 20000 words"),
        ("--constraints 50 --words 500", "takes 3900 to"),
        ("--constraints 3 --revisions 4", "4 revisions need"),
        ("--red-herrings 18446744073709551615", "red herrings need"),
    ] {
        generate(&scratch, dials, "task").exits(2).says(advice);
    }
    assert!(!scratch.path("task").exists());
}

#[test]
fn the_working_folders_own_words_are_used_and_checked() {
    let scratch = Scratch::new();
    let topic = |names: &str, says: &str| {
        format!(
            "[{{about: wiki, theme: code, values: {{category: wiki, names: [{names}]}}, says: '{says}', why: Just so., trouble: it broke}}]"
        )
    };
    scratch.write("generator/limits.yaml", "[]");
    let attempt = |topics: String, dials: &str| {
        scratch.write("generator/choices.yaml", topics);
        generate(&scratch, dials, "task")
    };
    let wikis = "Confluence, MediaWiki, DokuWiki";
    attempt(
        topic("Confluence, MediaWiki, Papyrus", "pages live in {value}"),
        "",
    )
    .exits(2)
    .says("no `Papyrus` under `wiki`");
    attempt(topic(wikis, "pages live in {value}"), "")
        .exits(2)
        .says("only 1 topic");
    attempt(topic(wikis, "{pages} live in {value}"), "--constraints 1")
        .exits(2)
        .says("nothing fills `{pages}`");
    attempt(topic(wikis, "{rule} in {value}"), "--constraints 1")
        .exits(2)
        .says("leads back to itself");
    attempt(topic(wikis, "pages live in {value}"), "--constraints 1").exits(0);
    assert!(
        scratch
            .read("task/oracle_note.md")
            .contains("- Pages live in ")
    );

    scratch.write("generator/frames.yaml", "stated: '{Rule}.'");
    generate(&scratch, "--constraints 1", "other")
        .exits(2)
        .says("add `{reach}`");
}
