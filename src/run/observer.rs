//! How a trial tells the command line what it is doing.

use crate::design::{RunId, Step};
use crate::results::{Call, Record};

pub enum Event<'a> {
    /// The checks have passed. Each run to do comes with the sessions in which it calls the model.
    Started {
        runs_done: usize,
        to_do: Vec<(RunId, std::ops::RangeInclusive<u32>)>,
        /// A stopping rule may leave some of them undone.
        is_cap: bool,
    },
    Loading {
        model: &'a str,
    },
    Pulling {
        status: &'a str,
        done: u64,
        total: u64,
    },
    CallStarted {
        name: &'a dyn std::fmt::Display,
    },
    Token,
    CallFinished {
        id: &'a RunId,
        call: &'a Call,
    },
    /// A call was answered from the journal.
    CallReplayed {
        id: &'a RunId,
        step: Step,
    },
    RunEnded {
        record: &'a Record,
    },
    /// So many texts have had all their questions put to the judge.
    Judging {
        what: &'a str,
        done: usize,
        total: usize,
    },
    /// A stopping rule has looked at the runs so far.
    RoundEnded {
        scored: &'a crate::results::verdicts::Scored,
    },
    News(String),
    Warning(String),
}

pub trait Observer {
    fn see(&self, event: Event<'_>);

    fn may_pull(&self, model: &str, host: &str) -> bool;
}
