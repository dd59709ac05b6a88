use jiff::Timestamp;
use proptest::prelude::*;
use rusqlite::Connection;

use super::extraction::Claim;
use super::*;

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

    /// Records a message, files each of its lines as a value of `subject`, and promotes by rule.
    fn say(&self, speaker: Speaker, day: i64, subject: &str, text: &str) {
        let mut scope = self.record(speaker, day, text);
        let mut compiler = self.vault.compiler().unwrap();
        let passage = compiler.next_passage(&mut scope).unwrap().unwrap();
        let claims: Vec<_> = text
            .lines()
            .flat_map(|line| Claim::new(subject, line, line))
            .collect();
        compiler.file(&passage, &claims, "test").unwrap();
        self.vault.promoter().unwrap().promote_stated().unwrap();
    }

    fn recall(&self, text: &str) -> Vec<String> {
        let found = self.vault.reader().unwrap().recall(text, 10).unwrap();
        found.into_iter().map(|memory| memory.value).collect()
    }

    /// Memory 1 is the user's and canonical; 2 is the assistant's and pending.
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
        (Role::Reader, &[]),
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
fn the_reader_cannot_write_even_without_its_authorizer() {
    let fixture = Fixture::with_two_memories();
    let db = fixture.vault.connect(Role::Reader.access()).unwrap();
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
    let approved = fixture.vault.reader().unwrap().memory(2).unwrap();
    assert_eq!(
        (approved.status, approved.source.speaker),
        (Status::Current, Speaker::Assistant)
    );
}

#[test]
fn the_value_said_last_is_current_whatever_the_order_of_arrival() {
    let fixture = Fixture::new();
    fixture.say(Speaker::User, 2, "Home_Town", "I live in Porto");
    fixture.say(Speaker::Document, 3, "home town", "Moved to Ghent");
    fixture.say(Speaker::User, 1, "home-town", "I live in Turku");
    assert_eq!(fixture.recall("Porto"), ["Moved to Ghent"]);
    let timeline = fixture
        .vault
        .reader()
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
    assert_eq!(fixture.recall("town"), ["I live in Porto"]);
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
        let mut scope = fixture.record(Speaker::Document, 1, &text);
        let mut compiler = fixture.vault.compiler().unwrap();
        let mut passages = Vec::new();
        while let Some(passage) = compiler.next_passage(&mut scope).unwrap() {
            compiler.file(&passage, &[], "test").unwrap();
            passages.push(passage.text);
        }
        assert!(passages.len() > 2);
        assert_eq!(passages.concat(), text);
        assert_eq!(compiler.unread().unwrap(), 0);
    }
}

#[test]
fn a_copy_is_private_and_independent() {
    let fixture = Fixture::with_two_memories();
    let copy = fixture
        .vault
        .copy_to(&fixture.folder.path().join("a/copy.db"))
        .unwrap();
    assert_eq!(copy.reader().unwrap().recall("editor", 9).unwrap().len(), 1);
    copy.promoter().unwrap().reject(&[1]).unwrap();
    assert_eq!(fixture.recall("editor").len(), 1);
    #[cfg(unix)]
    for vault in [&fixture.vault, &copy] {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(vault.path.metadata().unwrap().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_newer_vault_and_a_foreign_database_are_refused() {
    let fixture = Fixture::new();
    let db = Connection::open(&fixture.vault.path).unwrap();
    for (field, message) in [
        ("user_version", "upgrade memtrial"),
        ("application_id", "not a memtrial vault"),
    ] {
        db.pragma_update(None, field, 2).unwrap();
        let error = Vault::open_or_create(&fixture.vault.path).unwrap_err();
        assert!(format!("{error:#}").contains(message), "{error:#}");
    }
}

#[test]
fn any_text_is_a_safe_query() {
    let fixture = Fixture::with_two_memories();
    let reader = fixture.vault.reader().unwrap();
    let config = ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(noise in r#"(NEAR|AND|NOT|OR|subject:|[-"'*^(){}+,;_ \x00]|\PC){0,12}"#)| {
        reader.recall(&noise, 5).unwrap();
        let text = format!("{noise} helix {noise}");
        prop_assert_eq!(reader.recall(&text, 5).unwrap().len(), 1);
        prop_assert!(!reader.search_evidence(&text, 5).unwrap().is_empty());
    });
    let long: String = (0..50_000).map(|number| format!("w{number} ")).collect();
    assert_eq!(fixture.recall(&format!("helix {long}")).len(), 1);
}
