//! The benchmarks of docs/performance.md, each through the command that users call.
//! `scripts/bench` runs them; arguments choose among them.

mod measure;
mod proposals;
mod schedule;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/cli/support/server.rs"]
mod server;

use std::sync::Arc;

use serde_json::json;

use measure::{Bench, Cost};
use proposals::Proposals;
use server::{Answer, Chat, Server};

const BENCHMARKS: [(&str, fn()); 7] = [
    ("startup", startup),
    ("score", score),
    ("overhead", overhead),
    ("simulated", schedule::simulated),
    ("hybrid", schedule::hybrid),
    ("slots", schedule::slots),
    ("ollama", schedule::real),
];

fn main() {
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, benchmark) in BENCHMARKS {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            println!("\n{name}");
            benchmark();
        }
    }
}

/// A server that answers at once, with a different 6 KB proposal each time.
fn instant_server() -> Server {
    let proposals = Arc::new(Proposals::load());
    Server::start(move |chat: &Chat| match chat.0.get("tools") {
        Some(_) => chat.obey(),
        None => Answer::text(&proposals.make(chat.seed())),
    })
}

fn startup() {
    let (bench, server) = (Bench::new(), instant_server());
    bench.once(&["run", "--host", &server.host(), "--out", "run"]);
    bench.write("proposal.md", &Proposals::load().make(0));
    for args in [
        ["tables", "run"],
        ["score", "run"],
        ["grade", "proposal.md"],
    ] {
        println!("  {}: {}", args[0], Cost::median(21, || bench.once(&args)));
    }
}

fn score() {
    let proposals = Proposals::load();
    let conditions = ["A_cold", "B_self_note", "C_oracle_note", "D_raw_transcript"];
    for count in [10_000, 100_000] {
        let bench = Bench::new();
        let record = |n: usize| json!({"condition": conditions[n % 4], "run": n / 4, "proposal": proposals.make(n as u64)});
        bench.write_records("results.json", (0..count).map(record));
        let cost = Cost::median(3, || {
            bench.once(&["score", "results.json", "--out", "scored"])
        });
        println!("  {count} proposals, all files written: {cost}");
    }
}

fn overhead() {
    for runs in [1_000, 10_000] {
        let cost = Cost::median(3, || {
            let (host, each) = (instant_server(), (runs / 4).to_string());
            Bench::new().once(&["run", "--host", &host.host(), "--runs", &each])
        });
        println!("  {runs} runs, all outputs written: {cost}");
    }
}
