//! The grouped schedule against the sequential one, on simulated hosts and on a real Ollama.

use std::sync::Mutex;
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::measure::Bench;
use crate::proposals::Proposals;
use crate::server::{Answer, Chat, Server};

const READ_A_SECOND: f64 = 1000.0;
const WRITTEN_A_SECOND: f64 = 50.0;
const REPLY_TOKENS: usize = 200;
const BYTES_A_TOKEN: usize = 4;
/// The simulated hosts run this many times faster than the ones that they stand for.
const TIME_SCALE: f64 = 20.0;

fn rendered(chat: &Chat) -> String {
    format!("{}{}", chat.0["tools"], chat.text())
}

/// The seconds that a call takes on a slot that has `cached` in it.
fn seconds(prompt: &str, cached: &str) -> f64 {
    let reused = prompt
        .bytes()
        .zip(cached.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    ((prompt.len() - reused) / BYTES_A_TOKEN) as f64 / READ_A_SECOND
        + REPLY_TOKENS as f64 / WRITTEN_A_SECOND
}

fn one_slot_host() -> Server {
    let (slot, proposals) = (Mutex::new(String::new()), Proposals::load());
    Server::start(move |chat| {
        let (mut cached, prompt) = (slot.lock().unwrap(), rendered(chat));
        std::thread::sleep(Duration::from_secs_f64(
            seconds(&prompt, &cached) / TIME_SCALE,
        ));
        *cached = prompt;
        let reply: String = proposals
            .make(chat.seed())
            .chars()
            .take(REPLY_TOKENS * BYTES_A_TOKEN)
            .collect();
        match chat.offers("save_session_summary") {
            true => Answer::call("save_session_summary", json!({"context": reply})),
            false => Answer::text(&reply),
        }
    })
}

/// The time taken and the lower bound, in the simulated hosts' seconds.
fn simulate(hosts: usize, schedule: &str) -> (f64, f64) {
    let servers = (0..hosts).map(|_| one_slot_host()).collect_vec();
    let addresses = servers
        .iter()
        .map(|server| format!("--host={}", server.host()))
        .collect_vec();
    let mut args = vec!["run", "--runs", "12", "--schedule", schedule];
    args.extend(addresses.iter().map(String::as_str));
    let taken = Bench::new().once(&args).wall_s * TIME_SCALE;

    // In sorted order every shared start is read exactly once, and no schedule can read less.
    let prompts = servers
        .iter()
        .flat_map(Server::chats)
        .map(|chat| rendered(&chat));
    let prompts = prompts.chain([String::new()]).sorted();
    let least_work: f64 = prompts
        .tuple_windows()
        .map(|(cached, prompt)| seconds(&prompt, &cached))
        .sum();
    (taken, least_work / hosts as f64)
}

pub fn simulated() {
    let (baseline, _) = simulate(1, "sequential");
    println!("  sequential on 1 host: {baseline:.0} s");
    for hosts in [1, 2, 4] {
        let (taken, bound) = simulate(hosts, "grouped");
        let (ratio, excess) = (baseline / taken, (taken / bound - 1.0) * 100.0);
        println!(
            "  grouped on {hosts}: {taken:.0} s, {ratio:.2}x, {excess:.1}% above the lower bound"
        );
    }
}

pub fn real() {
    let Ok(model) = std::env::var("BENCH_MODEL") else {
        return println!(
            "  skipped: run `scripts/bench ollama`, or set OLLAMA_HOST and BENCH_MODEL"
        );
    };
    let time = |schedule| {
        let small = [
            "--note-via=json",
            "--option=num_ctx=8192",
            "--option=num_predict=200",
        ];
        Bench::new()
            .once(
                &[
                    &["run", "--model", &model, "--schedule", schedule],
                    &small[..],
                ]
                .concat(),
            )
            .wall_s
    };
    let ratios = (0..3).map(|_| {
        let (grouped, sequential) = (time("grouped"), time("sequential"));
        println!(
            "  grouped {grouped:.1} s, sequential {sequential:.1} s: {:.2}x",
            sequential / grouped
        );
        sequential / grouped
    });
    println!(
        "  median of three on {model}: {:.2}x",
        ratios.sorted_by(f64::total_cmp).nth(1).unwrap()
    );
}
