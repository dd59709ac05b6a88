//! `run --until-decided`, and what `--dry-run` says a plan takes.

use itertools::Itertools;

use crate::support::Scratch;
use crate::support::server::{Answer, Chat, Server};

const MATRIX: &str = "criteria:
  - {id: oracle_helps, condition: C_oracle_note, minus: A_cold, falsified_if: {at_most: 0}}
  - {id: cold_is_poor, condition: A_cold, falsified_if: {above: 0.3}}";

/// It repeats its notebook, and now and then guesses the city without one.
fn model(chat: &Chat) -> Answer {
    match chat.text().contains("(empty)") && chat.seed().is_multiple_of(2) {
        true => Answer::text("The offsite is in Ghent."),
        false => chat.obey(),
    }
}

fn experiment() -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&["init", "trip", "--patterns"]).exits(0);
    scratch.write("trip/matrix.yaml", MATRIX);
    scratch
}

fn criteria(scratch: &Scratch) -> Vec<String> {
    let csv = scratch.read("out/falsification.csv");
    csv.lines()
        .map(|line| line.split(',').take(20).join(","))
        .collect()
}

#[test]
fn each_condition_stops_when_its_criteria_close_and_any_order_of_calls_decides_alike() {
    let (server, other, scratch) = (Server::start(model), Server::start(model), experiment());
    let args = ["trip", "--until-decided", "--runs=200"];
    let outcome = scratch.trial(&server, &args).exits(0);
    outcome
        .says("runs, open")
        .says("runs, decisive")
        .prints("stopping rule");
    let runs = scratch
        .records()
        .into_iter()
        .counts_by(|run| run["condition"].as_str().unwrap().to_owned());
    assert!(
        runs["B_self_note"] == 4 && runs["C_oracle_note"] < runs["A_cold"] && runs["A_cold"] < 60,
        "{runs:?}"
    );
    assert!(
        criteria(&scratch)[1..]
            .iter()
            .all(|row| row.contains(",holds,decisive"))
    );

    let (wide, host) = (experiment(), other.host());
    wide.trial(
        &server,
        &[&args[..], &["--host", &host, "--parallel=16"]].concat(),
    )
    .exits(0);
    assert_eq!(criteria(&wide), criteria(&scratch));

    let resumed = experiment();
    resumed
        .trial(&server, &["trip", "--until-decided", "--runs=5"])
        .exits(0)
        .prints("open at 5 runs");
    let outcome = resumed.trial(&server, &args).exits(0);
    assert!(!outcome.stdout.contains("deviation"));
    assert_eq!(criteria(&resumed), criteria(&scratch));
    resumed
        .trial(&server, &["trip", "--runs=200"])
        .exits(2)
        .says("the stopping rule");
}

#[test]
fn a_failed_run_holds_up_its_criteria_until_it_is_done_again() {
    let (broken, scratch) = (
        Server::start(
            |chat| match chat.text().contains("(empty)") && chat.seed() % 3 == 0 {
                true => Answer::error(400, "no"),
                false => model(chat),
            },
        ),
        experiment(),
    );
    let args = ["trip", "--until-decided", "--runs=200"];
    scratch.trial(&broken, &args).exits(3);
    assert!(scratch.records().len() < 60);
    scratch
        .trial(&Server::start(model), &args)
        .exits(0)
        .prints("decisive");
}

#[test]
fn a_dry_run_gives_calls_tokens_time_money_and_the_runs_for_a_gap() {
    let scratch = experiment();
    let dry =
        |args: &[&str]| scratch.run(&[&["run", "trip", "--dry-run", "--runs=10"], args].concat());
    dry(&["--gap=0.15"])
        .exits(0)
        .prints("about 60 calls")
        .prints("at most 72k written")
        .prints("about 57 runs");
    dry(&["--gap=15"]).exits(2).says("0.1 is ten points");

    scratch
        .trial(&Server::start(model), &["trip", "--runs=2"])
        .exits(0);
    let with_pilot = dry(&["--pilot=out", "--price=10,100", "--gap=0.2"]).exits(0);
    let with_pilot = with_pilot
        .prints("60k tokens read")
        .prints("about 12k written")
        .prints("Time: under a minute");
    with_pilot
        .prints("Money: about 1.80")
        .prints("too small to tell");
}
