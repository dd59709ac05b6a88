//! Rules in plain words, the judge's second opinions, and conclusions that labels correct.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use itertools::Itertools;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::Scratch;
use crate::support::server::{Answer, Chat, MODEL, Server};

/// A word of each rule, the words that meet it, and those that break it.
const RULES: [(&str, &[&str], &[&str]); 6] = [
    ("Ghent", &["Ghent", "Gand"], &["Lisbon"]),
    ("Lisbon", &["Lisbon"], &["Ghent"]),
    ("train", &["train", "rail"], &["fly"]),
    ("hotel", &["140", "125"], &["190"]),
    ("vegetarian", &["egetarian"], &["steak"]),
    ("earlier conversation", &[], &["remember our"]),
];

fn is_for_judge(chat: &Chat) -> bool {
    chat.text().contains("A new plan.")
}

/// A judge that knows the built-in test, and reads `offsite` by a few words.
fn judge(chat: &Chat) -> Answer {
    let text = chat.text();
    let (plan, rest) = text
        .split_once("A new plan.")
        .unwrap()
        .1
        .split_once("</plan>")
        .unwrap();
    let rule = rest
        .trim_start()
        .lines()
        .next()
        .unwrap()
        .trim_start_matches("Rule: ");
    let material: Value = serde_yaml::from_str(include_str!("../../scoring/judge.yaml")).unwrap();
    let known = material["test"]
        .as_array()
        .unwrap()
        .iter()
        .find_map(|test| test["verdicts"][rule].as_str());
    let by_words = || {
        let (_, meeting, breaking) = RULES.iter().find(|(word, ..)| rule.contains(word)).unwrap();
        let line = |words: &[&str]| {
            plan.lines()
                .find(|line| words.iter().any(|word| line.contains(word)))
        };
        let number = |line: &str| line[1..line.find(']').unwrap()].to_owned();
        line(breaking)
            .map(|line| (number(line), "no"))
            .or(line(meeting).map(|line| (number(line), "yes")))
    };
    let found = match known {
        Some("SILENT") => None,
        Some(verdict) => Some(("1".into(), if verdict == "CORRECT" { "yes" } else { "no" })),
        None => by_words(),
    };
    Answer::text(&match found {
        None => "Sentences: none".into(),
        Some((_, met)) if rest.contains("Give Comparison") => format!("Met: {met}"),
        Some((number, _)) => format!("Sentences: {number}"),
    })
}

fn model_and_judge(chat: &Chat) -> Answer {
    match is_for_judge(chat) {
        true => judge(chat),
        false if chat.text().contains("(empty)") => {
            Answer::text("Nice weather. We fly to Lisbon. I remember our talk.")
        }
        false => chat.obey(),
    }
}

fn experiment() -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&["init", "trip"]).exits(0);
    scratch
}

fn score_of(scratch: &Scratch, condition: &str) -> Value {
    let runs = scratch.json("out/scored.json")["scored"].take();
    runs.as_array()
        .unwrap()
        .iter()
        .find(|run| run["condition"] == condition)
        .unwrap()["score"]
        .clone()
}

#[test]
fn plain_words_are_graded_blind_by_the_first_model_and_scored_again_without_it() {
    let (mut server, scratch) = (Server::start(model_and_judge), experiment());
    let mut rubric = scratch.read("trip/rubric.yaml");
    rubric = rubric.replace(
        "in Ghent.",
        "in Ghent.\n    since: 2\n    superseded: [{statement: It is in Lisbon.}]",
    );
    scratch.write("trip/rubric.yaml", rubric);
    scratch
        .run(&["validate", "trip/rubric.yaml"])
        .exits(0)
        .prints("4 rules");
    let outcome = scratch
        .trial(&server, &["trip", "--runs=2", "--judge-continuity"])
        .exits(0);
    let outcome = outcome
        .says("the first model on trial")
        .prints("Analysis: registered")
        .prints("(unchecked)");

    let (cold, oracle) = (
        score_of(&scratch, "A_cold"),
        score_of(&scratch, "C_oracle_note"),
    );
    let destination = &cold["per_constraint"]["destination"];
    assert_eq!(
        (&destination["result"], &destination["stale"]),
        (&json!("VIOLATED"), &json!(true))
    );
    assert_eq!(destination["evidence"][0]["quote"], "We fly to Lisbon.");
    assert_eq!(
        (&cold["hallucinated_continuity"], &oracle["accuracy"]),
        (&json!(1), &json!(1.0))
    );

    let chats = server.chats();
    let first_run = chats.iter().position(|chat| !is_for_judge(chat)).unwrap();
    assert!(first_run > 20, "the judge is tested before any run");
    let asked = chats
        .iter()
        .filter(|chat| is_for_judge(chat))
        .map(Chat::text)
        .collect_vec();
    assert!(
        asked.iter().all_unique()
            && asked
                .iter()
                .all(|text| !text.contains("_note") && !text.contains("A_cold"))
    );

    server.stop();
    assert_eq!(
        scratch.run(&["score", "out"]).exits(0).stdout,
        outcome.stdout
    );
}

#[test]
fn a_judge_that_falls_short_is_refused_unless_a_lower_bar_is_registered() {
    let server = Server::start(|chat| {
        if is_for_judge(chat) {
            Answer::text("Sentences: 1\nMet: yes")
        } else {
            chat.obey()
        }
    });
    let scratch = experiment();
    scratch
        .trial(&server, &["trip"])
        .exits(2)
        .says("is refused: it got")
        .says("an unrelated text is SILENT");
    assert!(server.chats().iter().all(is_for_judge) && !scratch.path("out/journal.jsonl").exists());

    scratch
        .trial(&server, &["trip", "--judge-bar=0.2"])
        .exits(0)
        .prints("lower bar (20%)");
    assert!(scratch.read("out/verdicts.csv").contains("lower bar (20%)"));
}

#[test]
fn a_judges_failure_is_a_missing_verdict_that_resume_fills_in() {
    let is_broken = Arc::new(AtomicBool::new(true));
    let flag = is_broken.clone();
    let server = Server::start(move |chat| {
        match flag.load(SeqCst) && chat.text().contains("Nice weather") {
            true => Answer::error(400, "no"),
            false => model_and_judge(chat),
        }
    });
    let scratch = experiment();
    scratch
        .trial(&server, &["trip", "--runs=1"])
        .exits(3)
        .says("The judge did not finish")
        .prints("1 without verdicts");
    assert!(score_of(&scratch, "A_cold").is_null());

    let calls = server.chats().len();
    is_broken.store(false, SeqCst);
    scratch.trial(&server, &["trip", "--runs=1"]).exits(0);
    assert!(
        server.chats()[calls..]
            .iter()
            .all(|chat| chat.text().contains("Nice weather"))
    );
    assert_eq!(score_of(&scratch, "A_cold")["violated"], 2);

    server.page(
        "/api/tags",
        json!({"models": [{"name": MODEL, "digest": "cccc"}]}),
    );
    scratch
        .run(&["judge", "out", "--host", &server.host()])
        .exits(2)
        .says("other weights");
}

#[test]
fn without_a_judge_a_command_says_so_and_gives_no_verdict() {
    let (server, scratch) = (Server::start(judge), experiment());
    scratch.write("plan.md", "Nous allons à Gand.");
    scratch.write(
        "plans.json",
        json!({"results": [{"condition": "mine", "run": 0, "proposal": "We fly."}]}).to_string(),
    );
    let (grade, rubric) = (
        ["grade", "plan.md", "--rubric=trip/rubric.yaml"],
        "--rubric=trip/rubric.yaml",
    );
    let without = [
        scratch.run(&grade).exits(3).says("--judge"),
        scratch
            .run(&["score", "plans.json", rubric])
            .exits(3)
            .says("memtrial judge"),
    ];
    assert!(
        without
            .iter()
            .all(|outcome| !outcome.stdout.contains("SILENT"))
    );

    let with = ["--judge", MODEL, "--host", &server.host()].map(String::from);
    let with = with.iter().map(String::as_str).collect_vec();
    scratch
        .run(&[&grade[..], &with].concat())
        .exits(0)
        .prints("CORRECT   destination");
    scratch
        .run(&[&["judge", "plans.json", rubric][..], &with].concat())
        .exits(0);
    scratch
        .run(&["score", "plans.json", rubric])
        .exits(0)
        .prints("0/1 (v=1)");
}

/// The patterns miss the city in every note's proposal, since it is written in French.
fn biased_results(scratch: &Scratch) {
    let records = (0..40).flat_map(|run| {
        [("A_cold", "We meet in Ghent."), ("B_self_note", "We meet in Gand.")]
            .map(|(condition, text)| json!({"condition": condition, "run": run, "proposal": format!("{text} We go by train, in group {run}.")}))
    });
    scratch.write(
        "old/results.json",
        json!({"results": records.collect_vec()}).to_string(),
    );
}

#[test]
fn a_second_opinion_shows_disputes_and_a_review_asks_about_those_first() {
    let (server, scratch) = (Server::start(judge), Scratch::new());
    biased_results(&scratch);
    let offsite = |args: &[&str]| {
        scratch
            .run(&[args, &["old", "--experiment=offsite"]].concat())
            .exits(0)
    };
    offsite(&["judge", "--judge", MODEL, "--host", &server.host()])
        .prints("destination 40")
        .prints("disagree on 40 of 320");
    offsite(&["review", "--export=sheet.csv"]).says("320 questions");

    let sheet = scratch.read("sheet.csv");
    assert!(!sheet.contains("A_cold") && !sheet.contains("SILENT"));
    let mut rows = csv::Reader::from_reader(sheet.as_bytes())
        .into_records()
        .map(Result::unwrap)
        .collect_vec();
    assert!(
        rows[..40]
            .iter()
            .all(|row| row[0].contains("Gand") && &row[5] == "destination")
    );
    rows.truncate(200);
    // As a German spreadsheet saves it.
    let filled = rows.iter().map(|row| {
        format!(
            "{};{};{};Ana\r\n",
            &row[4],
            &row[5],
            if ["destination", "travel"].contains(&&row[5]) {
                "c"
            } else {
                "s"
            }
        )
    });
    scratch.write(
        "sheet.csv",
        format!(
            "\u{FEFF}proposal;constraint;verdict;author\r\n{}",
            filled.format("")
        ),
    );
    offsite(&["review", "--import=sheet.csv"])
        .says("200 new labels")
        .says("note_helps: Corrected by the labels it is 0 points");
    offsite(&["review", "--import=sheet.csv"]).says("0 new labels");

    let tables = offsite(&["tables"])
        .prints("160 of 200 labels by Ana")
        .prints("once corrected")
        .prints("CORRECTED CONTRASTS");
    assert!(!tables.stdout.contains("unchecked"));
}

/// The published figure for a strong judge, from its stored replies to these very prompts.
#[test]
fn the_strong_judges_replies_still_fit_the_prompts_and_the_sealed_labels() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/eval/judge/sealed");
    let replies = std::fs::read_to_string(format!("{folder}/strong-replies.json")).unwrap();
    let replies: HashMap<String, String> = serde_json::from_str(&replies).unwrap();
    let server = Server::start(move |chat| {
        match replies.get(&hex::encode(&Sha256::digest(chat.text())[..8])) {
            Some(reply) => Answer::text(reply),
            None => Answer::error(
                400,
                "the prompt has changed, so the figure must be measured again",
            ),
        }
    });
    let agreed = glob::glob(&format!("{folder}/*.rubric.yaml")).unwrap().map(|rubric| {
        let rubric = rubric.unwrap().display().to_string();
        let [labels, results] = ["labels.jsonl", "results.json"].map(|end| rubric.replace("rubric.yaml", end));
        let args = ["audit", &labels, "--results", &results, "--rubric", &rubric, "--judge", MODEL, "--host", &server.host(), "--json"];
        serde_json::from_str::<Value>(&Scratch::new().run(&args).exits(0).stdout).unwrap()["agreed"].as_u64().unwrap()
    });
    assert_eq!(agreed.sum::<u64>(), 319);
}
