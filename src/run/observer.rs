//! How a trial tells the command line what it is doing.

use crate::design::{RunId, Step};
use crate::results::{Call, Record};

pub enum Event<'a> {
    /// The checks have passed. `sessions` counts those of the runs to do that call the model.
    Started {
        runs_done: usize,
        runs_to_do: usize,
        sessions: usize,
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
    News(String),
    Warning(String),
}

pub trait Observer {
    fn see(&self, event: Event<'_>);

    fn may_pull(&self, model: &str, host: &str) -> bool;
}
