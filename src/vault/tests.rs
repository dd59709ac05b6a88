use futures_util::FutureExt;
use jiff::Timestamp;
use proptest::prelude::*;
use rusqlite::Connection;
use serde_json::json;

use super::*;
use crate::chat::Reply;

struct Fixture {
    vault: Vault,
    folder: tempfile::TempDir,
}

impl Fixture {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let vault = Vault::open_or_create(&folder.path().join("vault.db")).unwrap();
        Self { vault, folder }
    }

    fn record(&self, speaker: Speaker, day: i64, text: &str) -> Scope {
        let mut recorder = self.vault.recorder().unwrap();
        let batch = recorder.batch().unwrap();
        let key = &format!("{day} {text}");
        let evidence = NewEvidence {
            key,
            title: "chat",
            speaker,
            text,
        };
        batch
            .add_past(&evidence, Timestamp::from_second(day * 86_400).ok())
            .unwrap();
        batch.commit().unwrap()
    }

    /// Compiles with a model that always gives `answer`, and returns the passages that it was shown.
    fn compile(&self, scope: Scope, limit: Option<usize>, answer: &str) -> Vec<String> {
        let job = CompileJob {
            scope,
            instructions: "",
            model: "test",
            reminders: 0,
            limit,
        };
        let ask = async |_, _| {
            Ok(Reply {
                content: answer.into(),
                ..Reply::default()
            })
        };
        let mut passages = Vec::new();
        let compiling = self
            .vault
            .compile(job, ask, |passage, _| passages.push(passage.text.clone()));
        compiling.now_or_never().unwrap().unwrap();
        passages
    }

    /// Records a message, and files each of its lines as a value of `subject`, but for those in
    /// round brackets, which the model overlooks.
    fn say(&self, speaker: Speaker, day: i64, subject: &str, text: &str) {
        let lines = text.lines().filter(|line| !line.starts_with('('));
        let claims = lines.map(|line| json!({"subject": subject, "value": line, "quote": line}));
        let scope = self.record(speaker, day, &text.replace(['(', ')'], ""));
        self.compile(scope, None, &json!(claims.collect::<Vec<_>>()).to_string());
    }

    fn recall(&self, text: &str) -> Vec<String> {
        let found = self.vault.searcher().unwrap().recall(text, 10).unwrap();
        found.into_iter().map(|memory| memory.value).collect()
    }

    /// Entry 1 is the user's and canonical; 2 is the assistant's and pending.
    fn with_two_memories() -> Self {
        let fixture = Self::new();
        fixture.say(Speaker::User, 1, "editor", "My editor is Helix");
        fixture.say(
            Speaker::Assistant,
            2,
            "editor",
            "Your editor should be Emacs",
        );
        fixture
    }
}

const ADD_EVIDENCE: &str = "INSERT INTO raw_evidence (key, title, speaker, moment, text) VALUES ('k', 't', 'user', 0, 'x')";
const ADD_CANDIDATE: &str =
    "INSERT INTO candidate_memories (evidence_id, subject, value, quote, model)
     VALUES (1, 's', 'v', 'Helix', 'm')";
const ADD_CANONICAL: &str = "INSERT INTO canonical_memories VALUES (2, 'review')";
const REJECT: &str = "UPDATE candidate_memories SET rejected = 1";
const REWRITES: [&str; 7] = [
    "UPDATE raw_evidence SET speaker = 'user'",
    "DELETE FROM raw_evidence",
    "UPDATE candidate_memories SET value = 'other'",
    "UPDATE candidate_memories SET rowid = 9 WHERE id = 2",
    "DELETE FROM candidate_memories",
    "UPDATE canonical_memories SET id = 2",
    "DELETE FROM canonical_memories",
];

#[test]
fn each_connection_can_do_its_own_step_and_nothing_else() {
    let escapes = [
        "DROP TRIGGER promotion_is_earned",
        "ALTER TABLE canonical_memories RENAME TO candidate_memories_2",
        "CREATE TEMP TABLE canonical_memories (id)",
        "PRAGMA writable_schema = ON",
        "ATTACH ':memory:' AS other",
        "DELETE FROM memory_search_data",
    ];
    let steps = [ADD_EVIDENCE, ADD_CANDIDATE, ADD_CANONICAL, REJECT];
    for (role, own) in [
        (Role::Recorder, &[ADD_EVIDENCE][..]),
        (Role::Compiler, &[ADD_CANDIDATE]),
        (Role::Promoter, &[ADD_CANONICAL, REJECT]),
        (Role::Searcher, &[]),
    ] {
        let fixture = Fixture::with_two_memories();
        let db = fixture.vault.connect_as(role).unwrap();
        for sql in steps.iter().chain(&REWRITES).chain(&escapes) {
            let outcome = db.execute_batch(sql);
            assert_eq!(
                outcome.is_ok(),
                own.contains(sql),
                "{role:?}: {sql}: {outcome:?}"
            );
        }
    }
}

#[test]
fn the_searcher_cannot_write_even_without_its_authorizer() {
    let fixture = Fixture::with_two_memories();
    let db = fixture.vault.connect(Role::Searcher.access()).unwrap();
    let error = db.execute_batch(ADD_EVIDENCE).unwrap_err();
    assert_eq!(
        error.sqlite_error_code(),
        Some(rusqlite::ErrorCode::ReadOnly)
    );
}

#[test]
fn the_schema_holds_for_any_program_that_opens_the_file() {
    let fixture = Fixture::with_two_memories();
    let db = Connection::open(&fixture.vault.path).unwrap();
    let unearned = [
        &ADD_CANDIDATE.replace("Helix", "Emacs"),
        "INSERT INTO canonical_memories VALUES (2, 'rule')",
        "INSERT INTO canonical_memories VALUES (3, 'review')",
    ];
    for sql in REWRITES.iter().chain(&unearned) {
        let code = db.execute_batch(sql).unwrap_err().sqlite_error_code();
        assert_eq!(
            code,
            Some(rusqlite::ErrorCode::ConstraintViolation),
            "{sql}"
        );
    }
    for sql in [
        "REPLACE INTO raw_evidence VALUES (2, 'k', 't', 'user', 0, 0, 'x')",
        "REPLACE INTO candidate_memories VALUES (1, 1, 's', 'v', 'Helix', 'm', 0)",
        "REPLACE INTO canonical_memories VALUES (1, 'review')",
    ] {
        assert_eq!(db.execute(sql, []).unwrap(), 0, "{sql}");
    }
}

#[test]
fn the_assistants_words_wait_for_review_and_stay_the_assistants() {
    let fixture = Fixture::with_two_memories();
    assert_eq!(fixture.recall("editor"), ["My editor is Helix"]);
    assert_eq!(fixture.recall("Emacs"), [""; 0]);
    fixture.vault.promoter().unwrap().approve(&[2]).unwrap();
    let approved = fixture.vault.searcher().unwrap().memory(2).unwrap();
    assert_eq!(
        (approved.status, approved.source.speaker),
        (Status::Current, Speaker::Assistant)
    );
}

#[test]
fn the_value_said_last_is_current_whatever_the_order_of_arrival() {
    let fixture = Fixture::new();
    fixture.say(Speaker::User, 2, "Home_Town", "My town is Porto");
    fixture.say(Speaker::Document, 3, "home town", "Moved to Ghent");
    fixture.say(Speaker::User, 1, "home-town", "My town is Turku");
    assert_eq!(fixture.recall("Porto"), ["Moved to Ghent"]);
    let timeline = fixture
        .vault
        .searcher()
        .unwrap()
        .timeline(Some("HOME TOWN"))
        .unwrap();
    let timeline: Vec<_> = timeline
        .iter()
        .map(|memory| (memory.id, memory.status))
        .collect();
    assert_eq!(
        timeline,
        [
            (3, Status::Superseded),
            (1, Status::Superseded),
            (2, Status::Current)
        ]
    );

    fixture.vault.promoter().unwrap().reject(&[2]).unwrap();
    assert_eq!(fixture.recall("town"), ["My town is Porto"]);
}

/// The values that are current after two messages were filed under one subject.
fn current_after(earlier: &str, later: &str) -> Vec<String> {
    let vault = Vault::in_memory().unwrap();
    let fixture = Fixture {
        vault,
        folder: tempfile::tempdir().unwrap(),
    };
    fixture.say(Speaker::User, 1, "plans", earlier);
    fixture.say(Speaker::Document, 2, "plans", later);
    fixture.recall("plans")
}

#[test]
fn a_revision_supersedes_the_value_that_it_replaces() {
    for (earlier, later) in [
        (
            "The venue is the Harbour Hall",
            "The venue is now the Old Mill",
        ),
        (
            "The venue is the Harbour Hall",
            "The venue has changed to the Old Mill",
        ),
        ("The budget is 4,000 euros", "The budget is 5,500 euros"),
        ("We meet on Monday", "We now meet on Thursday"),
        (
            "We are going to Ghent",
            "Bruges won, so book it instead of Ghent.",
        ),
        (
            "p99 stays under 200 ms",
            "The bound drops from 200 ms to 120 ms.",
        ),
        (
            "I am allergic to peanuts",
            "I am no longer allergic to peanuts",
        ),
        ("Meals are vegetarian", "Correction: meals are vegan"),
        (
            "We deploy with Nomad",
            "Everything runs on bare metal.\n(This replaces Nomad.)",
        ),
        (
            "We deploy with Nomad",
            "Use bare metal.\n(The old answer, Nomad, no longer applies.)",
        ),
        ("We travel by train", "We travel by train"),
    ] {
        assert_eq!(
            current_after(earlier, later),
            [later.lines().next().unwrap()]
        );
    }
}

#[test]
fn an_addition_or_another_matter_supersedes_nothing() {
    for (earlier, later) in [
        ("I am allergic to peanuts", "I am allergic to shellfish"),
        ("I am allergic to peanuts", "I am now allergic to shellfish"),
        (
            "I am allergic to peanuts",
            "I am no longer allergic to shellfish",
        ),
        ("I am allergic to peanuts", "Do not forget peanuts"),
        ("We are going to Ghent", "The studio now travels by train"),
        (
            "We are going to Ghent",
            "The train goes from Ghent to Paris",
        ),
        ("We are going to Ghent", "The demo moves to Thursday"),
        (
            "We are going to Ghent",
            "Shall we try Bruges instead of Ghent?",
        ),
        (
            "The venue is the Harbour Hall",
            "The venue is now wheelchair accessible",
        ),
        ("The venue is the Harbour Hall", "The venue is in Ghent"),
        (
            "The venue is the Harbour Hall",
            "The caterer is now Olive Tree",
        ),
        ("The hotel costs 140 euros", "The dinner now costs 40 euros"),
        ("We support Windows", "We now support Android"),
        ("Room 12 is booked", "Room 14 is now booked"),
        ("Anna is invited", "Bob is now invited"),
    ] {
        assert_eq!(current_after(earlier, later), [earlier, later]);
    }
}

#[test]
fn a_revision_leaves_the_other_values_of_its_subject() {
    let current = current_after(
        "The venue is Harbour Hall.\nWe go by train.",
        "The venue is now Old Mill.",
    );
    assert_eq!(current, ["We go by train.", "The venue is now Old Mill."]);
}

#[test]
fn bare_values_of_different_matters_supersede_nothing() {
    let fixture = Fixture::new();
    let said = [
        ("The venue is the Harbour Hall", "Harbour Hall"),
        ("The caterer is now Olive Tree", "Olive Tree"),
        ("The hotel costs 140 euros", "140 euros"),
        ("The dinner now costs 40 euros", "40 euros"),
        ("The taxi now costs 40 euros", "40 euros"),
    ];
    for ((quote, value), day) in said.into_iter().zip(1..) {
        let claim = json!({"subject": "trip", "value": value, "quote": quote});
        fixture.compile(
            fixture.record(Speaker::User, day, quote),
            None,
            &claim.to_string(),
        );
    }
    assert_eq!(fixture.recall("trip"), said.map(|(_, value)| value));
}

#[test]
fn a_crowded_subject_still_gives_the_value_that_was_asked_for() {
    let fixture = Fixture::new();
    for day in 1..30 {
        fixture.say(
            Speaker::User,
            day,
            "trip",
            &format!("Pack item{day} please"),
        );
    }
    assert!(
        fixture
            .recall("item15")
            .contains(&"Pack item15 please".into())
    );
}

#[test]
fn values_from_one_message_do_not_supersede_each_other() {
    let fixture = Fixture::new();
    fixture.say(
        Speaker::User,
        1,
        "diet",
        "No peanuts at all\nNo shellfish either",
    );
    assert_eq!(fixture.recall("diet").len(), 2);
}

#[test]
fn a_review_with_an_unknown_id_changes_nothing() {
    let fixture = Fixture::with_two_memories();
    assert!(fixture.vault.promoter().unwrap().reject(&[1, 99]).is_err());
    assert_eq!(fixture.recall("editor").len(), 1);
}

#[test]
fn passages_cover_a_long_message_exactly_once() {
    for text in ["A short sentence. ".repeat(900), "語\0".repeat(5000)] {
        let fixture = Fixture::new();
        let scope = fixture.record(Speaker::Document, 1, &text);
        let passages = fixture.compile(scope, None, "[]");
        assert!(passages.len() > 2);
        assert_eq!(passages.concat(), text);
        assert_eq!(fixture.vault.compiler().unwrap().unread().unwrap(), 0);
    }
}

#[test]
fn unanswered_passages_wait_behind_the_others_and_take_turns() {
    let fixture = Fixture::new();
    let long = format!("{}\n\n", "a".repeat(5000));
    fixture.record(Speaker::User, 1, &format!("{long}{}", "b".repeat(5000)));
    fixture.record(Speaker::User, 2, "c");
    let next = |answer| {
        fixture
            .compile(Scope::default(), Some(1), answer)
            .concat()
            .chars()
            .next()
    };
    let tried: String = ["?", "?", "[]", "?", "[]", "[]", "[]"]
        .into_iter()
        .flat_map(next)
        .collect();
    assert_eq!(tried, "abcaba");
    assert_eq!(fixture.vault.compiler().unwrap().unread().unwrap(), 0);
}

#[test]
fn a_copy_is_independent_and_lists_no_subject_of_the_original() {
    let fixture = Fixture::with_two_memories();
    let copy = fixture.vault.copy_in_memory().unwrap();
    let searcher = copy.searcher().unwrap();
    assert_eq!(searcher.recall("editor", 9).unwrap().len(), 1);
    assert_eq!(searcher.latest_subjects(9).unwrap(), [""; 0]);
    assert_eq!(searcher.subjects_like("editor", 9).unwrap(), [""; 0]);
    copy.promoter().unwrap().reject(&[1]).unwrap();
    assert_eq!(fixture.recall("editor").len(), 1);
}

#[cfg(unix)]
#[test]
fn a_vault_its_journal_and_its_folder_are_private() {
    use std::os::unix::fs::MetadataExt;
    let folder = Fixture::new().folder;
    let vault = Vault::open_or_create(&folder.path().join("new/v.db")).unwrap();
    let mut recorder = vault.recorder().unwrap();
    let batch = recorder.batch().unwrap();
    batch.add_latest(Speaker::User, "chat", "text").unwrap();
    let mode = |name| folder.path().join(name).metadata().unwrap().mode() & 0o777;
    assert_eq!(
        ["new", "new/v.db", "new/v.db-journal"].map(mode),
        [0o700, 0o600, 0o600]
    );
}

#[test]
fn a_vault_of_version_1_is_read_unchanged_and_upgraded_by_a_compile() {
    let fixture = Fixture::with_two_memories();
    let downgrade = "DROP TABLE unanswered_passages; PRAGMA user_version = 1;
        CREATE VIEW memories AS SELECT * FROM candidate_memories";
    let db = Connection::open(&fixture.vault.path).unwrap();
    db.execute_batch(downgrade).unwrap();
    let hash = fixture.vault.sha256().unwrap();
    let old = Vault::open(&fixture.vault.path).unwrap();
    old.copy_in_memory().unwrap();
    assert_eq!(fixture.recall("editor"), ["My editor is Helix"]);
    assert_eq!(old.sha256().unwrap(), hash);
    fixture.say(Speaker::User, 3, "editor", "My editor is now Kate");
    assert_eq!(fixture.recall("editor"), ["My editor is now Kate"]);
    assert_eq!(header(&db, "user_version").unwrap(), SCHEMA_VERSION);
}

#[test]
fn a_newer_vault_and_a_foreign_database_are_refused() {
    let fixture = Fixture::new();
    let db = Connection::open(&fixture.vault.path).unwrap();
    for (field, message) in [
        ("user_version", "upgrade memtrial"),
        ("application_id", "not a memtrial vault"),
    ] {
        db.pragma_update(None, field, SCHEMA_VERSION + 1).unwrap();
        let error = Vault::open_or_create(&fixture.vault.path).unwrap_err();
        assert!(format!("{error:#}").contains(message), "{error:#}");
    }
}

#[test]
fn any_text_is_a_safe_query() {
    let fixture = Fixture::with_two_memories();
    let searcher = fixture.vault.searcher().unwrap();
    let config = ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(noise in r#"(NEAR|AND|NOT|OR|subject:|[-"'*^(){}+,;_ \x00]|\PC){0,12}"#)| {
        searcher.recall(&noise, 5).unwrap();
        let text = format!("{noise} helix {noise}");
        prop_assert_eq!(searcher.recall(&text, 5).unwrap().len(), 1);
        prop_assert!(!searcher.search_evidence(&text, 5).unwrap().is_empty());
    });
    let long: String = (0..50_000).map(|number| format!("w{number} ")).collect();
    assert_eq!(fixture.recall(&format!("helix {long}")).len(), 1);
}
