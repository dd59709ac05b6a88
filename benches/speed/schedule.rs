//! The grouped schedule against the sequential one, on simulated hosts and on a real Ollama.

use std::sync::Mutex;
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::measure::Bench;
use crate::proposals::Proposals;
use crate::server::{Answer, Chat, Server, Slots};

const READ_A_SECOND: f64 = 1000.0;
const WRITTEN_A_SECOND: f64 = 50.0;
const REPLY_TOKENS: usize = 200;
const BYTES_A_TOKEN: usize = 4;
/// Ollama keeps a hybrid model's state after the first batch of a prompt, and then at this distance.
const FIRST_CHECKPOINT_TOKENS: usize = 512;
const CHECKPOINT_TOKENS: usize = 2048;
/// The simulated hosts run this many times faster than the ones that they stand for.
const TIME_SCALE: f64 = 20.0;

fn rendered(chat: &Chat) -> String {
    format!("{}{}", chat.0["tools"], chat.text())
}

/// How much of a prompt's common start with the last one a server can reuse.
#[derive(Debug, Clone, Copy)]
enum Cache {
    Attention,
    /// Recurrent layers cannot be rewound, so they go on only from a checkpoint.
    Hybrid,
}

/// The seconds that a call takes on a slot that has `cached` in it.
fn seconds(prompt: &str, cached: &str, cache: Cache) -> f64 {
    let common = prompt
        .bytes()
        .zip(cached.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    let checkpoints = (FIRST_CHECKPOINT_TOKENS..)
        .step_by(CHECKPOINT_TOKENS)
        .map(|tokens| tokens * BYTES_A_TOKEN);
    let reused = match cache {
        Cache::Attention => common,
        Cache::Hybrid => checkpoints
            .take_while(|place| *place <= common)
            .last()
            .unwrap_or(0),
    };
    ((prompt.len() - reused) / BYTES_A_TOKEN) as f64 / READ_A_SECOND
        + REPLY_TOKENS as f64 / WRITTEN_A_SECOND
}

fn one_slot_host(cache: Cache) -> Server {
    let (slot, proposals) = (Mutex::new(String::new()), Proposals::load());
    Server::start(move |chat| {
        let (mut cached, prompt) = (slot.lock().unwrap(), rendered(chat));
        std::thread::sleep(Duration::from_secs_f64(
            seconds(&prompt, &cached, cache) / TIME_SCALE,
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
fn simulate(hosts: usize, schedule: &str, cache: Cache) -> (f64, f64) {
    let servers = (0..hosts).map(|_| one_slot_host(cache)).collect_vec();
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
        .map(|(cached, prompt)| seconds(&prompt, &cached, cache))
        .sum();
    (taken, least_work / hosts as f64)
}

pub fn simulated() {
    let (baseline, _) = simulate(1, "sequential", Cache::Attention);
    println!("  sequential on 1 host: {baseline:.0} s");
    for hosts in [1, 2, 4] {
        let (taken, bound) = simulate(hosts, "grouped", Cache::Attention);
        let (ratio, excess) = (baseline / taken, (taken / bound - 1.0) * 100.0);
        println!(
            "  grouped on {hosts}: {taken:.0} s, {ratio:.2}x, {excess:.1}% above the lower bound"
        );
    }
}

pub fn hybrid() {
    let [baseline, taken] =
        ["sequential", "grouped"].map(|schedule| simulate(1, schedule, Cache::Hybrid).0);
    println!(
        "  sequential {baseline:.0} s, grouped {taken:.0} s: {:.2}x",
        baseline / taken
    );
}

/// `--parallel auto` against the best fixed number, on servers that do not tell their slots.
pub fn slots() {
    for (count, runs) in [(1, "12"), (4, "64"), (32, "640")] {
        let time = |parallel: &str| {
            let slots = Slots::new(count);
            // Each further reply in a batch slows all of them by a twentieth.
            let step = |busy| Duration::from_micros(3800 + 200 * busy as u64);
            let server = Server::start(move |_| slots.reply(REPLY_TOKENS, step));
            let args = [
                "run",
                "--condition=A_cold",
                "--runs",
                runs,
                "--host",
                &server.host(),
                "--parallel",
                parallel,
            ];
            Bench::new().once(&args).wall_s
        };
        let best = [count, 2 * count]
            .map(|calls| time(&calls.to_string()))
            .into_iter()
            .fold(f64::INFINITY, f64::min);
        let auto = time("auto");
        println!(
            "  {count} slot(s): best fixed {best:.1} s, auto {auto:.1} s, {:+.1}%",
            (auto / best - 1.0) * 100.0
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
