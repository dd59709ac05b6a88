//! What the analysis recovers from scripted models in chains and sweeps.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::support::Scratch;
use crate::support::garden::{PLANTS, choosing, column, faithful, plants_in, saving};
use crate::support::server::{Answer, Server};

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
