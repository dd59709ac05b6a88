//! What release 0.1.0 stored opens whole, with the verdicts that it registered.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::garden::faithful;
use crate::support::server::Server;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/release-0.1.0");

/// A working folder with the experiment, and with these fixtures laid over each other as `out`.
fn laid_out(fixtures: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    let places = fixtures.iter().map(|fixture| (*fixture, "out"));
    for (fixture, place) in places.chain([("garden", "garden")]) {
        for file in Path::new(FIXTURES)
            .join(fixture)
            .read_dir()
            .unwrap()
            .flatten()
        {
            let name = format!("{place}/{}", file.file_name().display());
            scratch.write(&name, std::fs::read(file.path()).unwrap());
        }
    }
    scratch
}

/// Today's tables may have more columns. The advice on how many runs to add is no finding.
#[track_caller]
fn assert_same_tables(scratch: &Scratch, args: &[&str]) {
    let expected = scratch.json("out/tables.json");
    let names: Vec<&str> = expected
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect();
    let command = [
        "tables",
        "out",
        "--format",
        "json",
        "--table",
        &names.join(","),
    ];
    let printed = scratch.run(&[&command, args].concat()).exits(0).stdout;
    let today: Value = serde_json::from_str(&printed).unwrap();
    for name in names {
        let (old, new) = (expected[name].as_array().unwrap(), &today["tables"][name]);
        assert_eq!(old.len(), new.as_array().unwrap().len(), "{name}");
        for (place, row) in old.iter().enumerate() {
            for (key, value) in row.as_object().unwrap() {
                let is_same = new[place][key] == *value || key == "runs_to_settle";
                assert!(is_same, "{name}, {key}: {value} became {}", new[place][key]);
            }
        }
    }
}

#[test]
fn every_kind_of_trial_gives_its_registered_tables_also_after_scoring_again() {
    for fixture in [
        "matrix",
        "half-finished",
        "chain",
        "sweep",
        "guards",
        "stores",
    ] {
        let scratch = laid_out(&[fixture]);
        assert_same_tables(&scratch, &[]);
        scratch.run(&["report", "out"]).exits(0);
        scratch.run(&["score", "out", "--out", "out"]).exits(0);
        std::fs::remove_file(scratch.path("out/results.json")).unwrap();
        assert_same_tables(&scratch, &["--as-registered"]);
    }
}

#[test]
fn labels_are_read_and_stay_applied() {
    let scratch = laid_out(&["matrix", "labelled"]);
    assert_same_tables(&scratch, &[]);
    scratch
        .run(&["audit", "out/labels.jsonl", "--results", "out"])
        .exits(0)
        .prints("of 8");
    let results = |args| {
        let rows = scratch.table("verdicts", args);
        rows.iter()
            .map(|row| json!([row["result"], row["overridden_from"]]))
            .collect::<Value>()
    };
    let before = results(&["out"]);
    scratch
        .run(&["score", "out", "--out", "out"])
        .exits(0)
        .prints("overrides");
    assert_eq!(results(&["out"]), before);
}

#[test]
fn the_half_finished_matrix_resumes_without_repeating_a_call() {
    let (scratch, server) = (laid_out(&["half-finished"]), Server::start(faithful));
    let (finished, calls) = (scratch.records(), scratch.journal("call").len());
    scratch
        .trial(&server, &["garden"])
        .exits(0)
        .says("Resuming");
    assert_eq!(
        (scratch.records().len(), calls + server.chats().len()),
        (8, 12)
    );
    assert!(
        finished
            .iter()
            .all(|record| scratch.records().contains(record))
    );
}

#[test]
fn the_vault_opens_with_its_memories() {
    let scratch = Scratch::new();
    scratch.write(
        "vault.db",
        std::fs::read(format!("{FIXTURES}/vault.db")).unwrap(),
    );
    scratch
        .run(&["vault", "list"])
        .exits(0)
        .prints("plant a: Alder")
        .prints("We will use Birch");
}
