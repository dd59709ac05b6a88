//! What the analysis recovers from scripted models in chains and sweeps.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::support::Scratch;
use crate::support::garden::{PLANTS, choosing, column, faithful, plants_in, saving};
use crate::support::server::{Answer, Chat, Server};

#[test]
fn a_known_rate_of_forgetting_is_recovered() {
    const RATE: f64 = 0.3;
    let server = Server::start(|chat| {
        let mut rng = ChaCha8Rng::seed_from_u64(chat.seed());
        let mut known = plants_in(chat);
        known.retain(|_| !rng.random_bool(RATE));
        if chat.offers("save_session_summary") {
            saving(&known)
        } else {
            faithful(chat)
        }
    });
    let scratch = Scratch::new();
    scratch.garden(5, "");
    scratch
        .trial(
            &server,
            &["garden", "--condition", "B_self_note", "--runs", "80"],
        )
        .exits(0)
        .prints("B_self_note forgot");

    let hops = scratch.table("hops", &["out"]);
    assert_eq!(column(&hops, "after_session"), json!([1, 2, 3, 4, null]));
    let figure = |row: usize, key: &str| hops[row][key].as_f64().unwrap();
    assert!(
        (figure(4, "forgetting_rate") - RATE).abs() < 0.04,
        "{}",
        hops[4]
    );
    for row in 1..5 {
        assert!(
            (figure(row, "forgetting_rate_ci_low")..figure(row, "forgetting_rate_ci_high"))
                .contains(&RATE)
        );
    }
    assert!(figure(4, "forgetting_rate_ci_high") - figure(4, "forgetting_rate_ci_low") < 0.2);
    assert!(
        scratch.table("losses", &["out"])[0]["dropped"]
            .as_u64()
            .unwrap()
            > 100
    );
    assert!(
        scratch
            .read("out/charts/survival-b-self-note.svg")
            .contains("note 4")
    );
}

#[test]
fn a_note_is_graded_on_the_values_in_force_and_an_old_value_is_stale() {
    // The model never takes in the revision.
    let server = Server::start(|chat| match chat.offers("save_session_summary") {
        true => saving(&PLANTS),
        false => Answer::text(&choosing(&PLANTS)),
    });
    let scratch = Scratch::new();
    scratch.garden(3, "");
    scratch.edit(
        "garden/rubric.yaml",
        "require: Cedar",
        "require: Larch, since: 2, superseded: [{require: Cedar}]",
    );
    scratch.edit("garden/oracle.md", "Cedar", "Larch");
    scratch.trial(&server, &["garden"]).exits(0);

    let hops = scratch.table("hops", &["out"]);
    assert_eq!(
        column(&hops, "condition"),
        json!(["B_self_note", "B_self_note"])
    );
    assert_eq!(column(&hops, "notebook_accuracy"), json!([1.0, 0.75]));
    assert_eq!(
        json!([hops[1]["lost"], hops[1]["held"]]),
        json!([0, 12]),
        "a revision is no forgetting"
    );
    assert_eq!(
        column(&scratch.table("survival", &["out"])[6..9], "correct"),
        json!([4, 0, 0])
    );
    assert_eq!(scratch.table("stale", &["out"])[1]["stale_rate"], 1.0);
}

/// A sweep in which the note and the oracle both fit at 400, only the oracle at 100, and neither at 20.
fn budget_sweep(criteria: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    scratch.garden(2, "sweep: {budget: [20, 100, 400]}");
    scratch.write(
        "garden/oracle.md",
        "We will use Alder, Birch, Cedar and Dogwood.",
    );
    scratch.criteria(criteria);
    scratch
}

fn conclusions(scratch: &Scratch) -> String {
    scratch
        .run(&["tables", "out", "--format", "json"])
        .exits(0)
        .stdout
}

#[test]
fn a_sweep_says_where_the_note_falls_below_the_oracle() {
    let server = Server::start(faithful);
    let pair = "id: gap, condition: B_self_note, minus: C_oracle_note, settings: [budget=100]";
    for (rule, status) in [
        ("at_least: 0", "registered"),
        ("below: -0.9", "exploratory"),
    ] {
        let scratch = budget_sweep(&[&format!("{{{pair}, falsified_if: {{{rule}}}}}")]);
        scratch
            .trial(&server, &["garden", "--check"])
            .exits(0)
            .prints("left out");
        let text = conclusions(&scratch);
        assert!(
            text.contains(&format!(
                "first falls below C_oracle_note at budget=100 ({status}"
            )),
            "{text}"
        );
        assert!(text.contains("C_oracle_note is left out where its note cannot fit: budget=20."));
        assert_eq!(
            column(&scratch.table("falsification", &["out"]), "setting"),
            json!(["budget=100"])
        );
        assert!(
            scratch
                .read("out/charts/sweep-budget.svg")
                .contains("Accuracy against budget")
        );
    }
}

#[test]
fn a_dial_from_the_command_line_is_scored_with_todays_rubric() {
    let (scratch, server) = (budget_sweep(&[]), Server::start(faithful));
    scratch
        .trial(
            &server,
            &["garden", "--dial", "budget=300,500", "--runs", "1"],
        )
        .exits(0);
    scratch.edit("garden/rubric.yaml", "require: Cedar", "require: Larch");
    let outcome = scratch
        .run(&["score", "out"])
        .exits(0)
        .prints("post hoc (rubric changed: c2;");
    assert_eq!(outcome.stderr, "");
    scratch.edit("garden/brief.md", "Cedar", "Larch");
    scratch.run(&["score", "out"]).exits(0).says("another task");
}

#[test]
fn over_tasks_the_task_is_the_unit() {
    let (scratch, server) = (Scratch::new(), Server::start(Chat::obey));
    let conditions = "conditions: [A_cold, C_oracle_note]";
    let sweep = "generate: {constraints: 4}\nsweep: {budget: [2000, 3000], task: [1, 2, 3]}";
    scratch.write(
        "tasks.yaml",
        format!(
            "name: tasks\nmodel: qwen3.6:latest\nruns: 2\n{conditions}\n{sweep}\nmatrix: m.yaml"
        ),
    );
    let criterion =
        "id: helps, condition: C_oracle_note, minus: A_cold, falsified_if: {at_least: 1}";
    scratch.write(
        "m.yaml",
        format!("criteria: [{{{criterion}, settings: [budget=2000]}}]"),
    );
    let outcome = scratch.trial(&server, &["tasks.yaml", "--check"]);
    outcome
        .exits(1)
        .says("falsified: helps (budget=2000 over 3 tasks)");

    let pooled = &scratch.table("accuracy", &["out"])[1];
    assert_eq!(
        json!([pooled["unit"], pooled["n"], pooled["accuracy"]]),
        json!(["task", 3, 1.0])
    );
    assert!((pooled["ci_low"].as_f64().unwrap() - 0.025f64.powf(1.0 / 3.0)).abs() < 1e-6);
    assert_eq!(
        column(&scratch.table("falsification", &["out"]), "p"),
        json!([0.25]),
        "two of eight sign changes"
    );
    assert!(
        scratch
            .table("groups", &["out"])
            .iter()
            .any(|row| row["group"] == "hidden")
    );
}
