//! What counts as evidence in each kind of file. The cases are in `files.yaml`.

use std::collections::BTreeMap;

use super::{Project, decides};

/// Each decision has its files, and each file the texts that must get that decision.
type Cases = BTreeMap<String, BTreeMap<String, Vec<String>>>;

fn all_get(decision: &str) {
    let project = Project::new();
    let cases: Cases = serde_yaml::from_str(include_str!("files.yaml")).unwrap();
    let mut wrong = Vec::new();
    for (file, texts) in &cases[decision] {
        for text in texts {
            let answer = project.write(file, text);
            if !answer.starts_with(decision) {
                wrong.push(format!("{file}: {text:?} got {answer}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn ordinary_work_passes() {
    all_get("pass");
}

#[test]
fn weaker_signs_ask() {
    all_get("ask");
}

#[test]
fn plain_evidence_is_denied() {
    all_get("deny");
}

#[test]
fn rules_may_name_what_the_catalog_does_not_know() {
    let project = Project::new();
    let rules = "
rules:
  - {id: pad, label: No left-pad, forbid: left-pad, aliases: {left-pad: [pad-start]}}
  - {id: base, label: No Alpine, forbid: Alpine}
recorded:
  - {subject: Python, kind: ruled_out, value: '2'}
  - {subject: PostgreSQL, kind: required}
";
    project.0.write("my app/guard.yaml", rules);
    for (file, text, expected) in [
        ("a.js", "import pad from 'left-pad'", "deny"),
        ("a.js", "import pad from 'pad-start'", "deny"),
        ("a.js", "const style = 'left-pad'", "pass"),
        ("Dockerfile", "FROM alpine:3", "deny"),
        ("Dockerfile", "FROM python:2.7", "deny"),
        ("Dockerfile", "FROM python:3.9", "pass"),
        ("a.py", "import pymysql", "ask"),
    ] {
        decides(project.write(file, text), expected, text);
    }
}
