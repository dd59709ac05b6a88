//! Setting up an experiment, and the mistakes that people make in one.

use crate::support::Scratch;
use crate::support::server::{Chat, Server};

fn started() -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&["init", "trip", "--patterns"]).exits(0);
    scratch
}

fn edit(scratch: &Scratch, file: &str, old: &str, new: &str) {
    let text = scratch.read(file);
    assert!(text.contains(old), "no {old:?} in {file}");
    scratch.write(file, text.replacen(old, new, 1));
}

fn hash(scratch: &Scratch, args: &[&str]) -> String {
    let plan = scratch
        .run(&[&["run", "--dry-run"], args].concat())
        .exits(0)
        .stdout;
    plan.lines()
        .find(|line| line.starts_with("Design hash"))
        .unwrap()
        .to_owned()
}

#[test]
fn every_shipped_experiment_is_valid_and_its_oracle_note_is_perfect() {
    let scratch = Scratch::new();
    let list = scratch.run(&["list"]).exits(0).prints("fieldops-15").stdout;
    for line in list
        .lines()
        .skip(1)
        .take_while(|line| line.starts_with(' '))
    {
        let name = line.split_whitespace().next().unwrap();
        assert_eq!(
            scratch.run(&["validate", name]).exits(0).stderr,
            "",
            "{name}"
        );
    }
}

#[test]
fn init_makes_an_experiment_that_runs_and_overwrites_nothing() {
    let (scratch, server) = (started(), Server::start(Chat::obey));
    scratch
        .run(&["validate", "trip"])
        .exits(0)
        .prints("trip is valid");
    scratch.trial(&server, &["trip", "--runs", "1"]).exits(0);
    scratch.run(&["init", "trip"]).exits(2).says("in use");
}

#[test]
fn a_mistake_is_reported_with_its_file_and_place_before_any_call() {
    let mistakes = [
        ("experiment.yaml", "runs: 4", "rnus: 4", "line 7"),
        ("experiment.yaml", "runs: 4", "runs: 0", "line 7"),
        ("experiment.yaml", "num_ctx", "num_context", "line 14"),
        (
            "experiment.yaml",
            "A_cold,",
            "A_cool,",
            "line 10: there is no condition `A_cool`",
        ),
        (
            "experiment.yaml",
            "A_cold,",
            "A_cold, A_cold,",
            "two conditions are named A_cold",
        ),
        (
            "experiment.yaml",
            "01_brief.md",
            "01_breif.md",
            "line 21: cannot read",
        ),
        (
            "experiment.yaml",
            "job: finalise",
            "job: draft",
            "session 2",
        ),
        (
            "experiment.yaml",
            "travel,",
            "the train,",
            "gives away the constraint `travel`",
        ),
        (
            "experiment.yaml",
            "oracle_note: oracle_note.md",
            "",
            "add `oracle_note`",
        ),
        (
            "matrix.yaml",
            "minus: A_cold",
            "minus: A_frozen",
            "line 6: criterion `note_helps`",
        ),
        (
            "rubric.yaml",
            "require: vegetarian",
            "correct: [{regex: 'veg('}]",
            "meals",
        ),
        ("rubric.yaml", "costs 125", "costs 225", "should be CORRECT"),
    ];
    let server = Server::start(Chat::obey);
    for (file, old, new, message) in mistakes {
        let scratch = started();
        edit(&scratch, &format!("trip/{file}"), old, new);
        scratch
            .run(&["validate", "trip"])
            .exits(2)
            .says(file)
            .says(message);
        scratch.trial(&server, &["trip"]).exits(2).says(message);
    }
    assert!(server.received().is_empty());
}

#[test]
fn a_mistake_in_a_condition_names_its_key_and_line() {
    let mistakes = [
        ("kind: note\nremindres: 3\n", "line 2: remindres"),
        ("kind: note\nreminders: many\n", "line 2: reminders"),
        ("kind: cold\n\nreminders: 1\n", "line 3: reminders"),
        ("description: x\nkind: notes\n", "line 2: kind"),
        ("budget: lots\nkind: note\n", "line 1: budget"),
        ("description: x\n", "missing field `kind`"),
    ];
    let scratch = Scratch::new();
    for (text, message) in mistakes {
        scratch.write("conditions/mine.yaml", text);
        scratch
            .run(&["run", "--dry-run", "--condition", "mine"])
            .exits(2)
            .says("mine.yaml")
            .says(message);
    }
}

#[test]
fn conditions_on_the_command_line_choose_or_add() {
    let scratch = Scratch::new();
    scratch.write("conditions/short.yaml", "kind: note\nbudget: 300\n");
    let plan = |args: &[&str]| {
        scratch
            .run(&[&["run", "--dry-run"], args].concat())
            .exits(0)
    };
    plan(&["--condition", "short"])
        .prints("D_raw_transcript, short\n")
        .prints("at most 300 characters");
    plan(&["--condition", "short", "--condition", "A_cold"]).prints("each of A_cold, short\n");
}

#[test]
fn a_file_in_the_working_folder_wins_and_is_named() {
    let scratch = Scratch::new();
    scratch.write("specs/fieldops/02_infrastructure.md", "Our own words.");
    let plan = scratch.run(&["run", "--dry-run"]).exits(0);
    plan.prints("Our own words.")
        .prints("Files: specs/fieldops/02_infrastructure.md; the others are built in");
}

#[test]
fn the_hash_follows_the_content_and_not_how_or_where_it_is_saved() {
    let scratch = started();
    let clean = hash(&scratch, &["trip"]);
    for file in std::fs::read_dir(scratch.path("trip")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let text = scratch.read(&format!("trip/{name}")).replace('\n', "\r\n");
        scratch.write(
            &format!("mes expériences/{name}"),
            format!("\u{feff}{text}\r\n\r\n"),
        );
    }
    assert_eq!(
        hash(&scratch, &["mes expériences", "--host", "127.0.0.1:1"]),
        clean
    );
    assert_ne!(hash(&scratch, &["trip", "--runs", "5"]), clean);
    edit(&scratch, "trip/01_brief.md", "fourteen", "fifteen");
    assert_ne!(hash(&scratch, &["trip"]), clean);
}

#[test]
fn every_kind_of_file_has_a_schema() {
    for kind in [
        "experiment",
        "condition",
        "rubric",
        "matrix",
        "lexicon",
        "catalog",
    ] {
        Scratch::new()
            .run(&["schema", kind])
            .exits(0)
            .prints("json-schema.org");
    }
}
