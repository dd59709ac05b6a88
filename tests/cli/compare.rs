//! `memtrial compare`, `--check=decisive` and `--junit`.

use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::server::{Answer, Chat, Server};

const GOOD: &str = "We meet in Ghent. We travel by train. The hotel costs 120 euros a night. Meals are vegetarian.";

/// Imported results of `offsite`, in which this many of each condition's runs are good.
fn results(scratch: &Scratch, file: &str, runs: usize, good: &[(&str, usize)]) {
    let records = good.iter().flat_map(|&(condition, good)| {
        (0..runs).map(move |run| json!({"condition": condition, "run": run, "proposal": if run < good { GOOD } else { "We will see." }}))
    });
    scratch.write(
        file,
        json!({"results": records.collect::<Vec<_>>()}).to_string(),
    );
}

#[test]
fn only_a_decisive_fall_beyond_the_margin_fails_the_check() {
    let scratch = Scratch::new();
    results(
        &scratch,
        "old.json",
        80,
        &[("A_cold", 8), ("B_self_note", 73)],
    );
    results(
        &scratch,
        "new.json",
        80,
        &[("A_cold", 6), ("B_self_note", 50), ("<new\u{1}>", 1)],
    );
    results(&scratch, "other.json", 80, &[("C_oracle_note", 80)]);
    let compare = |args: &[&str]| {
        scratch.run(&[&["compare", "--experiment=offsite", "--check"], args].concat())
    };

    let fallen = compare(&["old.json", "new.json", "--junit=junit.xml"]).exits(1);
    fallen
        .says("fallen: B_self_note")
        .prints("from 91.2% to 62.5%")
        .prints("hotel_price");
    let xml = scratch.read("junit.xml");
    assert!(
        xml.contains(r#"tests="3" failures="1" skipped="1""#) && xml.contains("&lt;new &gt;"),
        "{xml}"
    );
    compare(&["old.json", "new.json", "--margin=0.25"]).exits(0);
    compare(&["new.json", "old.json"]).exits(0).prints("rise.");
    compare(&["old.json", "other.json"])
        .exits(3)
        .says("nothing could be evaluated");
    compare(&["old.json"]).exits(2).says("--old-model");
}

#[test]
fn models_are_compared_and_what_differs_is_named_or_refused() {
    let scratch = Scratch::new();
    let server = Server::start(|chat| {
        Answer::text(if chat.0["model"] == "other:latest" {
            "We will see."
        } else {
            GOOD
        })
    });
    let run = |args: &[&str]| {
        scratch
            .run(
                &[
                    &[
                        "run",
                        "--host",
                        &server.host(),
                        "--condition=A_cold",
                        "--runs=12",
                    ],
                    args,
                ]
                .concat(),
            )
            .exits(0)
    };
    run(&[
        "offsite",
        "--out=both",
        "--model=qwen3.6:latest",
        "--model=other:latest",
    ]);
    run(&["offsite", "--out=warm", "--option=temperature=0.9"]);
    run(&["fieldops", "--out=else"]);

    let models = [
        "compare",
        "both",
        "--old-model=qwen3.6:latest",
        "--new-model=other:latest",
        "--check",
    ];
    scratch.run(&models).exits(1).prints("digest changed");
    scratch
        .run(&["compare", "both", "warm", "--check"])
        .exits(0)
        .prints("temperature has changed from 0.3 to 0.9");
    scratch
        .run(&["compare", "warm", "else"])
        .exits(2)
        .says("different rubrics");
}

#[test]
fn shared_tasks_are_paired() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    for (out, tasks) in [
        ("--out=old", "--dial=task=1,2,3"),
        ("--out=new", "--dial=task=2,3,4"),
    ] {
        let args = [
            "run",
            "budget-sweep",
            "--host",
            &server.host(),
            "--condition=A_cold",
            "--runs=1",
            "--dial=budget=1200",
            out,
            tasks,
        ];
        scratch.run(&args).exits(0);
    }
    let json = scratch
        .run(&["compare", "old", "new", "--format=json"])
        .exits(0)
        .stdout;
    let rows = serde_json::from_str::<Value>(&json).unwrap()["tables"]["contrasts"].take();
    assert_eq!(
        (
            rows.as_array().unwrap().len(),
            &rows[0]["unit"],
            &rows[0]["n_new"]
        ),
        (1, &json!("task"), &json!(2))
    );
}

#[test]
fn a_decisive_check_passes_a_tie_that_the_plain_one_fails() {
    let scratch = Scratch::new();
    let check = |when| {
        scratch.run(&[
            "score",
            "results.json",
            "--experiment=offsite",
            when,
            "--junit=junit.xml",
        ])
    };
    results(
        &scratch,
        "results.json",
        30,
        &[("A_cold", 15), ("B_self_note", 14)],
    );
    check("--check").exits(1);
    check("--check=decisive").exits(0);
    results(
        &scratch,
        "results.json",
        30,
        &[("A_cold", 28), ("B_self_note", 4)],
    );
    check("--check=decisive")
        .exits(1)
        .says("falsified: note_helps");
    assert!(scratch.read("junit.xml").contains("<failure"));
}
