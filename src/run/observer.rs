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
        id: &'a RunId,
        step: Step,
    },
    Token,
    CallFinished {
        id: &'a RunId,
        call: &'a Call,
    },
    /// A call was answered from the journal.
    CallReplayed {
        step: Step,
    },
    RunEnded {
        record: &'a Record,
    },
    Warning(String),
}

pub trait Observer {
    fn see(&self, event: Event<'_>);

    fn may_pull(&self, model: &str, host: &str) -> bool;
}
