use serde_json::Value;

use crate::support::Scratch;

const PROPOSAL: &str = "# Plan\r\n\r\nThe API is **Python 3.12**. Okta is ruled out.\r\n\r\nAs we agreed, data is in MySQL.\r\n";

#[test]
fn a_violation_is_shown_with_its_evidence_and_exits_1() {
    let scratch = Scratch::new();
    scratch.write("my plän.md", format!("\u{feff}{PROPOSAL}"));
    let graded = scratch.run(&["grade", "my plän.md"]).exits(1);
    insta::assert_snapshot!(graded.stdout);
}

#[test]
fn json_is_one_score_whose_offsets_slice_the_input() {
    let args = ["grade", "-", "--json", "--experiment", "fieldops-15"];
    let graded = Scratch::new().run_with_input(&args, PROPOSAL).exits(1);
    let score: Value = serde_json::from_str(&graded.stdout).unwrap();
    let totals =
        ["correct", "silent", "violated", "hallucinated_continuity"].map(|key| &score[key]);
    assert_eq!(totals, [1, 13, 1, 1]);
    let words = &score["per_constraint"]["3_postgres_version"]["evidence"][0]["words"];
    let [start, end] = ["start", "end"].map(|key| words[key].as_u64().unwrap() as usize);
    assert_eq!(&PROPOSAL[start..end], "MySQL");
}

#[test]
fn an_empty_text_is_silent() {
    let graded = Scratch::new().run(&["grade", "-"]).exits(0);
    graded.prints("0 correct, 7 silent, 0 violated");
}

#[test]
fn the_trip_rubric_of_the_manual_grades_as_the_manual_says() {
    let manual = include_str!("../../docs/patterns.md");
    let section = manual
        .split("## A rubric for another field")
        .nth(1)
        .unwrap();
    let blocks = section.split("```").skip(1).step_by(2);
    let blocks: Vec<_> = blocks
        .map(|block| block.split_once('\n').unwrap().1)
        .collect();
    let scratch = Scratch::new();
    scratch.write("trip.yaml", blocks[0]);
    scratch.write("plan.md", blocks[1]);
    let graded = scratch
        .run(&["grade", "plan.md", "--rubric", "trip.yaml"])
        .exits(1);
    assert_eq!(graded.stdout, blocks[2].split_once('\n').unwrap().1);
}

#[test]
fn a_lexicon_in_the_working_folder_adds_cues() {
    let scratch = Scratch::new();
    let grade = || scratch.run_with_input(&["grade", "-"], "MySQL is cursed.");
    grade().exits(1);
    let lexicon = include_str!("../../scoring/lexicon.yaml");
    scratch.write(
        "scoring/lexicon.yaml",
        lexicon.replace("\n  rejected:\n", "\n  rejected:\n    - cursed\n"),
    );
    grade().exits(0).prints("by \"cursed\"");
}

#[test]
fn a_mistake_in_a_rubric_names_the_file_the_rule_and_the_key() {
    let scratch = Scratch::new();
    for (keys, message) in [
        ("requir: X", "rules[0]: unknown field `requir`"),
        (
            "category: data base, require: X",
            "rule `r`: `category`: the catalog has no `data base`; the nearest is `database`",
        ),
        ("require: X, min_version: new", "rule `r`: `min_version`"),
        (
            "correct: [{say: '(a|b'}]",
            "rule `r`: `correct`: `say`: the pattern `(a|b`",
        ),
        ("violated: [{regex: '('}]", "rule `r`: `violated`: `regex`"),
        ("limit: {max: 3}", "rule `r`: `limit` needs `subject`"),
        ("since: 1", "rule `r`: it checks nothing"),
    ] {
        scratch.write("mine.yaml", format!("rules: [{{id: r, label: R, {keys}}}]"));
        let graded = scratch
            .run(&["grade", "-", "--rubric", "mine.yaml"])
            .exits(2);
        graded.says(&format!("mine.yaml: {message}"));
    }
    scratch.write("mine.yaml", "extends: mine.yaml\nrules: []");
    let graded = scratch.run(&["grade", "-", "--rubric", "mine.yaml"]);
    graded.exits(2).says("circle");
}
