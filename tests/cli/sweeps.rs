//! `sweep:` and `--dial`, from the file to the report.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::Scratch;
use crate::support::garden::{column, faithful};
use crate::support::server::{Answer, Chat, Server};

impl Scratch {
    /// Writes `sweep.yaml` with these further lines.
    fn sweep(&self, lines: &str) {
        let head =
            "name: sweep\nmodel: qwen3.6:latest\nruns: 1\nconditions: [B_self_note, C_oracle_note]";
        self.write("sweep.yaml", format!("{head}\n{lines}\n"));
    }

    /// One option in each setting of the results.
    fn option(&self, key: &str) -> Vec<u64> {
        let results = self.json("out/results.json");
        let settings = results["design"]["settings"].as_array().unwrap().iter();
        settings
            .map(|setting| setting["options"][key].as_u64().unwrap())
            .collect()
    }
}

/// A model that takes in every constraint of these generated tasks, and whose notes `write` makes.
fn reader(
    constraints: &str,
    seeds: &[&str],
    write: fn(&Chat, Vec<String>) -> Vec<String>,
) -> Server {
    let scratch = Scratch::new();
    let task = |seed: &&str| {
        scratch
            .run(&[
                "generate",
                "--constraints",
                constraints,
                "--seed",
                seed,
                "--out",
                seed,
            ])
            .exits(0);
        let names = scratch
            .path(seed)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let first_document = std::fs::read_to_string(names.min().unwrap()).unwrap();
        (
            first_document,
            scratch.read(&format!("{seed}/oracle_note.md")),
        )
    };
    let tasks = seeds.iter().map(task).collect_vec();
    Server::start(move |chat| {
        if !chat.offers("save_session_summary") {
            return chat.obey();
        }
        let prompt = chat.text();
        let briefed = tasks
            .iter()
            .find(|(document, _)| prompt.contains(document.trim()));
        let source = briefed.map_or_else(
            || prompt.split("</notebook>").next().unwrap(),
            |(_, note)| note,
        );
        let known = source
            .lines()
            .filter_map(|line| line.strip_prefix("- "))
            .map(String::from);
        Answer::call(
            "save_session_summary",
            json!({"hard_constraints": write(chat, known.collect())}),
        )
    })
}

fn pooled(rows: Vec<Value>, condition: &str) -> Vec<Value> {
    rows.into_iter()
        .filter(|row| row["unit"] == "task" && row["condition"] == condition)
        .collect()
}

#[test]
fn the_report_recovers_a_known_rate_of_forgetting_on_generated_tasks() {
    const RATE: f64 = 0.25;
    let server = reader("20", &["1", "2", "3"], |chat, mut known| {
        let mut rng = ChaCha8Rng::seed_from_u64(chat.seed());
        known.retain(|_| !rng.random_bool(RATE));
        known
    });
    let scratch = Scratch::new();
    scratch.sweep("generate: {constraints: 20}\nsweep: {task: [1, 2, 3], hops: [1, 3]}");
    scratch
        .trial(
            &server,
            &["sweep.yaml", "--condition", "B_self_note", "--runs", "10"],
        )
        .exits(0);

    let near = |row: &Value, key: &str, expected: f64| {
        assert!(
            (row[key].as_f64().unwrap() - expected).abs() < 0.05,
            "{key} is not {expected}: {row}"
        );
    };
    let accuracy = pooled(scratch.table("accuracy", &["out"]), "B_self_note");
    assert_eq!(
        column(&accuracy, "n"),
        json!([3, 3]),
        "the task is the unit"
    );
    near(&accuracy[0], "accuracy", 1.0 - RATE);
    near(&accuracy[1], "accuracy", (1.0 - RATE).powi(3));
    let hops = pooled(scratch.table("hops", &["out"]), "B_self_note");
    near(hops.last().unwrap(), "forgetting_rate", RATE);
    assert!(
        scratch
            .read("out/report.html")
            .contains("Accuracy against hops")
    );
}

#[test]
fn budget_sweep_finds_where_a_wordy_note_falls_below_the_oracle() {
    let server = reader("24", &["1", "2"], |_, known| known);
    let scratch = Scratch::new();
    let args = [
        "budget-sweep",
        "--dial",
        "task=1,2",
        "--dial",
        "budget=600,2400",
    ];
    scratch.trial(&server, &args).exits(0).prints("budget=600");

    let accuracy = |condition| {
        column(
            &pooled(scratch.table("accuracy", &["out"]), condition),
            "accuracy",
        )
    };
    assert_eq!(accuracy("C_oracle_note"), json!([1.0, 1.0]));
    let note = accuracy("B_self_note");
    assert!(note[0].as_f64().unwrap() < 0.7 && note[1] == 1.0, "{note}");
    let criteria = scratch.table("falsification", &["out"]);
    let named = criteria
        .iter()
        .filter(|row| row["criterion"] == "cramped_note_falls_behind");
    assert_eq!(
        named
            .map(|row| (&row["setting"], &row["outcome"]))
            .collect_vec(),
        [(&json!("budget=600"), &json!("holds"))]
    );
    let groups = scratch.table("groups", &["out"]);
    assert!(
        ["hidden", "place"]
            .iter()
            .all(|group| groups.iter().any(|row| row["group"] == *group))
    );
}

#[test]
fn the_shipped_sweep_is_valid_and_its_oracle_fits_every_budget() {
    let scratch = Scratch::new();
    let checked = scratch
        .run(&["validate", "budget-sweep"])
        .exits(0)
        .prints("48 settings");
    assert_eq!(checked.stderr, "");
    let plan = scratch.run(&[
        "run",
        "budget-sweep",
        "--dry-run",
        "--condition",
        "C_oracle_note",
    ]);
    plan.exits(0)
        .prints("Plan: 48 runs")
        .prints("48 settings of budget=600,1200,2400,4800 task=1,2,")
        .prints("Power: 12 tasks");
}

#[test]
fn token_limits_grow_with_the_constraints_under_one_window_unless_they_are_given() {
    let server = Server::start(Chat::obey);
    let limits = |lines: &str, args: &[&str]| {
        let scratch = Scratch::new();
        scratch.sweep(&format!(
            "generate: {{}}\nsweep: {{constraints: [2, 30]}}\n{lines}"
        ));
        scratch
            .trial(&server, &[&["sweep.yaml"], args].concat())
            .exits(0);
        (scratch.option("num_predict"), scratch.option("num_ctx"))
    };
    let (replies, windows) = limits("", &[]);
    assert!(replies[0] < replies[1] && windows[0] == windows[1]);
    let longest = server
        .chats()
        .iter()
        .map(|chat| chat.text().len())
        .max()
        .unwrap();
    assert!(longest as u64 / 4 + 2 * replies[1] < windows[0]);

    let (replies, smaller) = limits("options: {num_predict: 2500}", &[]);
    assert!(replies == [2500, 2500] && smaller[0] < windows[0]);
    let given = limits(
        "options: {num_predict: 2500}",
        &["--option", "num_predict=90", "--option", "num_ctx=8192"],
    );
    assert_eq!(given, (vec![90, 90], vec![8192, 8192]));
}

#[test]
fn a_written_task_takes_hops_and_options_and_a_sweep_resumes_and_grows() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "sweep: {hops: [1, 3], temperature: [0.0, 0.7]}");
    let args = ["garden", "--runs", "1", "--condition", "B_self_note"];
    scratch
        .trial(&server, &[&args[..], &["--dial", "temperature=0"]].concat())
        .exits(0);
    assert_eq!(server.chats().len(), 2 + 4);

    scratch.trial(&server, &args).exits(0);
    let temperatures = server
        .chats()
        .into_iter()
        .map(|chat| chat.0["options"]["temperature"].as_f64().unwrap());
    assert_eq!(temperatures.collect_vec(), [[0.0; 6], [0.7; 6]].concat());
    let settings = scratch
        .records()
        .into_iter()
        .map(|record| record["setting"].as_str().unwrap().to_owned());
    let expected = [
        "hops=1 temperature=0",
        "hops=1 temperature=0.7",
        "hops=3 temperature=0",
        "hops=3 temperature=0.7",
    ];
    assert_eq!(settings.sorted().collect_vec(), expected);
}

#[test]
fn a_value_that_the_last_session_brings_stays_there_when_hops_are_added() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "sweep: {hops: [3]}");
    scratch.edit(
        "garden/rubric.yaml",
        "require: Cedar",
        "require: Cedar, since: 2",
    );
    scratch.trial(&server, &["garden", "--runs", "1"]).exits(0);
    let design = &scratch.json("out/results.json")["design"];
    assert_eq!(
        column(
            design["settings"][0]["task"]["rubric"]["rules"]
                .as_array()
                .unwrap(),
            "since"
        ),
        json!([null, null, 4, null])
    );
}

#[test]
fn a_criterion_follows_its_setting_along_an_added_dial() {
    let (scratch, server) = (Scratch::new(), Server::start(faithful));
    scratch.garden(2, "sweep: {budget: [300, 600]}");
    scratch.criteria(&[
        "{id: c, condition: B_self_note, falsified_if: {below: 1}, settings: [budget=300]}",
    ]);
    scratch
        .trial(&server, &["garden", "--runs", "1", "--dial", "hops=1,2"])
        .exits(0);
    let judged = column(&scratch.table("falsification", &["out"]), "setting");
    assert_eq!(judged, json!(["budget=300 hops=1", "budget=300 hops=2"]));
    let again = scratch.run(&["score", "out"]).exits(0);
    assert!(
        !again.stdout.to_lowercase().contains("post hoc"),
        "{again:?}"
    );
}

#[test]
fn mistakes_in_a_sweep_are_named() {
    let scratch = Scratch::new();
    scratch.write("m.yaml", "criteria: [{id: c, condition: B_self_note, falsified_if: {below: 0.5}, settings: [budget=60]}]");
    let many = format!(
        "task_from: fieldops\nsweep: {{budget: {0:?}, top_k: {0:?}}}",
        (1..30).collect_vec()
    );
    for (lines, args, advice) in [
        (
            "task_from: fieldops\nsweep: {budgit: [1]}",
            "",
            "line 6: a dial is budget, constraints",
        ),
        (
            "task_from: fieldops\nsweep: {budget: []}",
            "",
            "has no values",
        ),
        (
            "task_from: fieldops\nsweep: {budget: [0]}",
            "",
            "above 0, or `none`",
        ),
        (
            "task_from: fieldops\nsweep: {top_p: [1, 1.0]}",
            "",
            "the value 1 twice",
        ),
        ("task_from: fieldops\nsweep: {seed: [1, 2]}", "", "--seed"),
        (
            "task_from: fieldops\nsweep: {task: [1, 2]}",
            "",
            "need a generated task",
        ),
        (
            "task_from: fieldops-chain\nsweep: {hops: [1]}",
            "",
            "2 to 99 hops",
        ),
        (&many, "", "841 settings"),
        (
            "generate: {}",
            "--dial constraints=5,51",
            "1 to 50 constraints",
        ),
        ("generate: {}", "--dial hops=1.5", "a whole number"),
        ("generate: {}", "--dial hops", "KEY=V1,V2"),
        (
            "generate: {}",
            "--dial hops=1 --dial hops=2",
            "is given twice",
        ),
        ("generate: {}\nrubric: fieldops", "", "generate supplies"),
        (
            "generate: {}\nsweep: {top_k: [1, 2]}",
            "--option top_k=3",
            "--dial top_k=3",
        ),
        ("generate: {}\nmatrix: m.yaml", "", "has no sweep"),
        (
            "generate: {}\nmatrix: m.yaml\nsweep: {budget: [600]}",
            "",
            "unknown setting `budget=60`; the sweep has budget=600",
        ),
    ] {
        scratch.sweep(lines);
        let args = ["run", "sweep.yaml", "--dry-run"]
            .into_iter()
            .chain(args.split_whitespace());
        scratch.run(&args.collect_vec()).exits(2).says(advice);
    }
}
