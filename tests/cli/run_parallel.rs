//! Calls at once: a queue is no stall, and a shared window is not overfilled for long.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use serde_json::json;

use crate::support::Scratch;
use crate::support::server::{Answer, MODEL, Server, Slots};

#[test]
fn by_default_a_server_with_slots_gets_several_calls_at_once() {
    let (slots, most) = (Slots::new(4), Arc::new(AtomicUsize::new(0)));
    let seen = most.clone();
    let server = Server::start(move |_| {
        seen.fetch_max(slots.in_flight() + 1, SeqCst);
        slots.reply(40, |_| Duration::from_millis(2))
    });
    let host = server.host();
    Scratch::new()
        .run(&["run", "--host", &host, "--condition=A_cold", "--runs=8"])
        .exits(0);
    assert!(most.load(SeqCst) > 1);
}

#[test]
fn waiting_behind_other_calls_is_no_stall() {
    let calls = AtomicUsize::new(0);
    let server = Server::start(move |_| match calls.fetch_add(1, SeqCst) {
        0 => Slots::new(1).reply(150, |_| Duration::from_millis(20)),
        1 => Answer::Stall,
        _ => Answer::text("A plan."),
    });
    let scratch = Scratch::new();
    let args = [
        "--condition=A_cold",
        "--runs=2",
        "--parallel=2",
        "--timeout=2",
        "--retries=0",
    ];
    scratch.trial(&server, &args).exits(0);
    assert!(scratch.journal("failure").is_empty());
}

#[test]
fn calls_that_overflow_a_shared_window_are_made_again_with_fewer_beside_them() {
    let in_flight = AtomicUsize::new(0);
    let server = Server::start(move |_| {
        let is_alone = in_flight.fetch_add(1, SeqCst) == 0;
        std::thread::sleep(Duration::from_millis(50));
        in_flight.fetch_sub(1, SeqCst);
        let reply =
            json!({"choices": [{"delta": {"content": "A plan."}, "finish_reason": "stop"}]});
        match is_alone {
            true => Answer::Lines(vec![format!("data: {reply}"), "data: [DONE]".into()]),
            false => Answer::error(500, "Context size has been exceeded."),
        }
    });
    server.page("/v1/models", json!({"data": [{"id": MODEL}]}));
    server.answer("/api/version", Answer::error(404, "not found"));
    let args = [
        "--api=openai",
        "--condition=A_cold",
        "--parallel=4",
        "--retries=0",
    ];
    Scratch::new().trial(&server, &args).exits(0);
}
