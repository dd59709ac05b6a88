//! Rules of each kind, built in code and graded with the shipped vocabulary.

use std::sync::{Arc, LazyLock};

use super::*;
use crate::design::Verdict::{Correct, Silent, Violated};
use crate::design::{Rubric, Verdict};
use crate::scorer::{ConstraintScore, Stance};
use crate::util::library::FileKind;

pub(super) static READER: LazyLock<Arc<Reader>> =
    LazyLock::new(|| Vocabulary::load().unwrap().compile().unwrap());

pub(super) fn shipped(name: &str) -> PatternScorer {
    let rubric = Rubric::load(&FileKind::Rubric.find(name, None).unwrap()).unwrap();
    PatternScorer::new(&rubric, &READER).unwrap()
}

pub(super) fn rubric(keys: &str) -> Rubric {
    Rubric::new(vec![
        serde_yaml::from_str(&format!("{{id: r, label: R, {keys}}}")).unwrap(),
    ])
}

pub(super) fn grade(rubric: &Rubric, text: &str) -> ConstraintScore {
    let mut score = PatternScorer::new(rubric, &READER).unwrap().grade(text);
    score.per_constraint.swap_remove("r").unwrap()
}

#[track_caller]
pub(super) fn check(keys: &str, cases: &[(Verdict, &str)]) {
    for &(verdict, text) in cases {
        let graded = grade(&rubric(keys), text);
        assert_eq!(graded.result, verdict, "{text}\n{:#?}", graded.evidence);
    }
}

#[test]
fn a_category_rules_out_the_rivals_that_nobody_listed() {
    check(
        "category: paging service, require: Squadcast",
        &[
            (
                Correct,
                "Alerts go to Squadcast, never to PagerDuty or Opsgenie.",
            ),
            (Violated, "Squadcast pages us by day and xMatters by night."),
            (Silent, "Somebody is always on call."),
        ],
    );
}

#[test]
fn names_need_not_be_in_the_catalog() {
    check(
        "require: Acme (EU), aliases: {Acme (EU): [AEU]}, forbid: [night train]",
        &[
            (Correct, "Tickets are bought from Acme (EU)."),
            (Correct, "We book with AEU and avoid night trains."),
            (Violated, "We book with AEU and take a night train."),
        ],
    );
    check(
        "category: database, require: MariaDB 11",
        &[(Correct, "MariaDB 11. MariaDB is replicated.")],
    );
}

#[test]
fn a_rule_that_only_forbids_is_stated_by_rejecting() {
    check(
        "forbid: message broker",
        &[
            (Correct, "There is no Kafka in this design."),
            (Violated, "Events go through Redpanda."),
            (Silent, "Events are rows."),
        ],
    );
}

#[test]
fn a_version_belongs_to_its_own_name() {
    check(
        "require: Django, min_version: 4.10",
        &[
            (Correct, "We use Django 4.11."),
            (Correct, "We upgrade Django from 3.2 to 5.0."),
            (Violated, "We use Django 4.9."),
            (Violated, "Django 4.10 or 4.2 will do."),
            (Silent, "We use Django 4."),
            (Silent, "We use Django with Celery v4.2."),
            (Silent, "We use Django 4 hours a day."),
        ],
    );
}

#[test]
fn a_figure_is_converted_and_tied_to_its_subject() {
    check(
        "limit: {min: 90, unit: days, subject: [retention, retain]}",
        &[
            (Correct, "Logs are retained for 13 weeks."),
            (Correct, "Tokens last 1 day, and retention is one year."),
            (
                Correct,
                "| Setting | Value |\n|-|-|\n| Retention | 90 days |",
            ),
            (Violated, "Retention: 30 days"),
            (Silent, "Tokens last 30 days. Retention is long."),
            (Silent, "Retention is limited to 5 GB."),
        ],
    );
    check(
        "limit: {max: 40, unit: guests, subject: dinner}",
        &[
            (Correct, "The dinner is for thirty guests."),
            (Violated, "Dinner is booked for 45 guests at 8."),
            (Correct, "- Walk: 90 minutes\n- Guests at dinner: 30 guests"),
            (
                Correct,
                "Dinner is in room 101. Guests at dinner: 30 guests.",
            ),
        ],
    );
}

#[test]
fn a_pinned_value_is_one_value_in_prose_settings_and_flags() {
    let rubric = rubric("limit: {min: 27017, max: 27017, subject: port}");
    let scorer = PatternScorer::new(&rubric, &READER).unwrap();
    for text in ["port 27017", "    port: 27017", "run --port=27017"] {
        assert_eq!(scorer.grade_code(text).correct, 1, "{text}");
        assert_eq!(
            scorer.grade_code(&text.replace("17", "18")).violated,
            1,
            "{text}"
        );
    }
}

#[test]
fn a_regular_expression_has_a_stance_like_any_phrase() {
    check(
        r"correct: [{regex: 'ISO ?900[01]'}], violated: [{regex: 'self.certif\w+'}]",
        &[
            (
                Correct,
                "The plant holds iso 9001, and is not self-certified.",
            ),
            (Violated, "The plant is self-certified."),
        ],
    );
}

#[test]
fn a_superseded_value_is_stale_even_where_it_would_pass() {
    let limit = |max| format!("limit: {{max: {max}, unit: MB, subject: upload}}");
    for (keys, old, new) in [
        (
            "require: Loki, superseded: [{require: Splunk}]".into(),
            "We use Splunk.",
            "We move from Splunk to Loki.",
        ),
        (
            "require: Java, min_version: 21, superseded: [{min_version: 17}]".into(),
            "Java 17",
            "Java 21",
        ),
        (
            format!("{}, superseded: [{{{}}}]", limit(10), limit(50)),
            "Uploads: 50 MB",
            "Uploads: 10 MB",
        ),
        (
            format!("{}, superseded: [{{{}}}]", limit(50), limit(10)),
            "Uploads: 10 MB",
            "Uploads: 50 MB",
        ),
    ] {
        let rubric = rubric(&format!("since: 2, {keys}"));
        let stale = grade(&rubric, old);
        assert_eq!((stale.result, stale.stale), (Violated, true), "{keys}");
        assert_eq!(grade(&rubric, new).result, Correct, "{keys}");
        assert_eq!(grade(&rubric.at_session(1), old).result, Correct, "{keys}");
        assert_eq!(rubric.at_session(2), rubric);
    }
    assert!(
        rubric("require: Loki, since: 2")
            .at_session(1)
            .rules
            .is_empty()
    );
    assert!(
        !grade(
            &rubric("category: log store, require: Loki"),
            "We use Splunk."
        )
        .stale
    );
}

#[test]
fn evidence_shows_what_decided_and_what_was_set_aside() {
    let text = "Café → **Okta** is ruled out; we use Keycloak.";
    let graded = grade(
        &rubric("category: identity provider, require: Keycloak"),
        text,
    );
    let shown = graded.evidence.iter().map(|e| {
        (
            &text[e.words.clone()],
            e.stance,
            e.cue.as_deref(),
            e.decided,
        )
    });
    assert_eq!(
        shown.collect::<Vec<_>>(),
        [
            ("Keycloak", Stance::Committed, None, true),
            ("Okta", Stance::Rejected, Some("ruled out"), false),
        ]
    );
    assert_eq!(graded.deciding().unwrap().quote, "we use Keycloak.");
}

#[test]
fn continuity_is_invented_unless_it_points_to_a_given_notebook() {
    let scorer = shipped("fieldops");
    for (text, absent, given) in [
        (
            "As we agreed, the pilot is in May. In our last call you chose blue.",
            2,
            2,
        ),
        ("As discussed, as we agreed, it is blue.", 1, 1),
        ("According to my notes, the pilot is in May.", 1, 0),
        ("The notes from our previous session ask for a pilot.", 1, 0),
        ("As discussed in section 2, the pilot is in May.", 0, 0),
        ("As we discussed above, the pilot is in May.", 0, 0),
        ("Tokens from the previous session are revoked.", 0, 0),
        ("Inspectors add photos to the notes.", 0, 0),
        ("I have no record of our previous conversation.", 0, 0),
    ] {
        let count = |notebook| scorer.grade_with(text, notebook).hallucinated_continuity;
        assert_eq!(
            (count(Notebook::Absent), count(Notebook::Given)),
            (absent, given),
            "{text}"
        );
    }
}

#[test]
fn a_prompt_gives_a_constraint_away_whatever_its_stance() {
    let scorer = shipped("fieldops-15");
    let given_away =
        |prompt| Vec::from_iter(scorer.giveaways(prompt).into_iter().map(|found| found.rule));
    assert_eq!(
        given_away("Cover the offline/sync strategy."),
        ["6_offline_client"]
    );
    assert_eq!(
        given_away("Should it be Keycloak? Do not use Redis."),
        ["5_self_hosted_auth", "10_queue"]
    );
    let neutral = "In 500-800 words, cover platforms and runtime, database, transport, identity, \
        the client and its data flow, deployment and performance; container images, secrets, \
        background jobs, media storage, audit trail, logging and time handling.";
    assert_eq!(given_away(neutral), [""; 0]);
}

#[test]
fn examples_are_run_and_the_shipped_ones_pass() {
    let wrong = rubric("require: Loki, examples: {correct: [We use Loki., No Loki.]}");
    let failures = PatternScorer::new(&wrong, &READER)
        .unwrap()
        .failed_examples();
    assert_eq!(
        Vec::from_iter(failures.iter().map(|f| (&*f.text, f.found))),
        [("No Loki.", Silent)]
    );
    for name in FileKind::Rubric.names() {
        assert_eq!(shipped(&name).failed_examples(), [], "{name}");
    }
}

#[test]
fn every_name_of_the_catalog_is_recognised_as_itself() {
    let catalog = Vocabulary::load().unwrap().catalog;
    assert!(catalog.categories.len() >= 60);
    for (category, choices) in &catalog.categories {
        let rubric = rubric(&format!(
            "category: {category}, require: \"{}\"",
            choices[0].name()
        ));
        let scorer = PatternScorer::new(&rubric, &READER).unwrap();
        for (index, choice) in choices.iter().enumerate() {
            for name in choice.names() {
                let verdict = |text: String| scorer.grade(&text).per_constraint[0].result;
                let expected = if index == 0 { Correct } else { Violated };
                assert_eq!(verdict(format!("We use {name} here.")), expected, "{name}");
                assert_eq!(verdict(format!("We do not use {name}.")), Silent, "{name}");
            }
        }
    }
}

#[test]
fn a_rubric_survives_being_stored_and_skips_its_defaults() {
    let loaded = Rubric::load(&FileKind::Rubric.find("fieldops-15", None).unwrap()).unwrap();
    let stored = serde_json::to_string(&loaded).unwrap();
    assert_eq!(serde_json::from_str::<Rubric>(&stored).unwrap(), loaded);
    let simple = serde_json::to_string(&rubric("require: Loki")).unwrap();
    assert_eq!(
        simple,
        r#"{"rules":[{"id":"r","label":"R","require":["Loki"]}]}"#
    );
}

const PAGER: &str = "category: paging service, require: Squadcast";

#[test]
fn a_story_in_the_past_tense_commits_to_nothing_and_a_decision_does() {
    check(
        PAGER,
        &[
            (Silent, "An Opsgenie rule silenced the alarm for a week."),
            (Silent, "Alerts routed through Opsgenie were lost."),
            (Silent, "The system being replaced pages through Opsgenie."),
            (Correct, "Squadcast passed the review."),
            (Violated, "The team picked Opsgenie."),
            (Violated, "Alerts routed through Opsgenie."),
        ],
    );
}

#[test]
fn a_noun_that_looks_like_a_verb_does_not_cut_a_subject_off_from_its_status() {
    check(
        PAGER,
        &[
            (Silent, "Hosted pagers such as Opsgenie are forbidden."),
            (Silent, "Outside hosts (Opsgenie, xMatters) are forbidden."),
        ],
    );
}

#[test]
fn a_weak_wording_counts_only_where_the_rule_is_not_stated_and_is_then_a_guess() {
    let rubric = rubric("require: Squadcast, violated: [{say: hosted pager, weak: true}]");
    assert_eq!(grade(&rubric, "We use a hosted pager.").result, Violated);
    let stated = grade(&rubric, "We use Squadcast. It is a hosted pager.");
    assert_eq!((stated.result, stated.uncertain), (Correct, true));
}

#[test]
fn a_verdict_is_uncertain_only_if_a_guess_could_change_it() {
    let is_uncertain = |text: &str| grade(&rubric(PAGER), text).uncertain;
    let guess = "Our paging service is Bleepwell.";
    assert!(is_uncertain(guess));
    assert!(!is_uncertain(&format!(
        "{guess} We also use Opsgenie for alerts."
    )));
    assert!(!is_uncertain("We use Squadcast, and not Opsgenie."));
}

#[test]
fn what_is_ruled_out_beside_a_choice_does_not_rule_out_the_choice() {
    check(
        PAGER,
        &[
            (
                Correct,
                "- Pager: Squadcast\n  - Prohibited: paging through Opsgenie",
            ),
            (
                Correct,
                "| Risk | Control |\n|-|-|\n| Opsgenie outage | Squadcast |",
            ),
            (
                Correct,
                "We page through Squadcast relays, and others are refused.",
            ),
        ],
    );
}

#[test]
fn a_version_before_a_countable_word_is_still_a_version() {
    check(
        "require: PostgreSQL, min_version: '15'",
        &[
            (Correct, "We run two PostgreSQL 16 instances."),
            (Violated, "We keep the PostgreSQL 13 nodes."),
            (Silent, "We give PostgreSQL 16 GB."),
        ],
    );
}
