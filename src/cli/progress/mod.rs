//! Progress: a bar on a terminal, and plain lines when piped.

pub mod time_left;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanDuration, ProgressBar, ProgressStyle};
use itertools::Itertools;

use crate::cli::output;
use crate::report::Report;
use crate::results::{Call, Record};
use crate::run::{Event, Observer};
use time_left::TimeLeft;

const COLUMNS: usize = 80;
const REDRAW: Duration = Duration::from_millis(200);

pub struct Progress {
    bar: ProgressBar,
    pull: bool,
    state: RefCell<State>,
}

struct State {
    since: Instant,
    runs_done: usize,
    runs: usize,
    time_left: TimeLeft,
    is_cap: bool,
    /// What is under way.
    step: String,
    /// How far the judge is, while it is at work.
    judging: Option<String>,
    /// The writing speed of the latest call.
    tokens_a_second: Option<f64>,
    /// When the call under way began to write, and how much it has written.
    writing: Option<(Instant, u32)>,
}

impl Progress {
    pub fn new(pull: bool) -> Self {
        let style = ProgressStyle::with_template("{spinner} {bar:10} {wide_msg}")
            .expect("the template is valid");
        let state = State {
            since: Instant::now(),
            runs_done: 0,
            runs: 0,
            time_left: TimeLeft::default(),
            is_cap: false,
            step: String::new(),
            judging: None,
            tokens_a_second: None,
            writing: None,
        };
        Self {
            bar: ProgressBar::no_length().with_style(style),
            pull,
            state: state.into(),
        }
    }

    fn line(&self, text: impl AsRef<str>) {
        self.bar.suspend(|| output::note(text));
    }

    fn draw(&self, done: usize, total: usize, message: &str) {
        if !self.bar.is_hidden() {
            self.bar.set_length(total as u64);
            self.bar.set_position(done as u64);
            self.bar
                .set_message(output::printable(message).into_owned());
        }
    }

    fn spin(&self) {
        if !self.bar.is_hidden() {
            self.bar.enable_steady_tick(REDRAW);
        }
    }

    /// This can take minutes, in which a still screen would look like a hang.
    fn loading(&self, model: &str) {
        self.line(format!("Loading {model}"));
        self.draw(
            0,
            1,
            "waiting for the server, which finishes other requests first",
        );
        self.spin();
    }

    fn pulling(&self, state: &mut State, status: &str, done: u64, total: u64) {
        if state.step != status {
            state.step = status.to_owned();
            self.line(status);
        }
        let message = format!("{} of {}", HumanBytes(done), HumanBytes(total));
        self.draw(done as usize, total as usize, &message);
    }
}

impl Observer for Progress {
    fn see(&self, event: Event<'_>) {
        let state = &mut *self.state.borrow_mut();
        match event {
            Event::Pulling {
                status,
                done,
                total,
            } => return self.pulling(state, status, done, total),
            Event::Loading { model } => return self.loading(model),
            Event::Warning(text) => return self.bar.suspend(|| output::warn(text)),
            Event::Started {
                runs_done,
                to_do,
                is_cap,
            } => {
                (state.since, state.is_cap) = (Instant::now(), is_cap);
                (state.runs_done, state.runs) = (runs_done, runs_done + to_do.len());
                for (id, sessions) in to_do {
                    sessions.for_each(|session| state.time_left.plan(&id, session));
                }
                if runs_done > 0 {
                    self.line(format!(
                        "Resuming: {runs_done} of {} runs are done",
                        state.runs
                    ));
                }
                self.spin();
            }
            Event::News(text) => return self.line(text),
            Event::Judging { what, done, total } => {
                state.judging = (done < total).then(|| format!("{what}: {done}/{total} texts"));
                if let Some(line) = state.judging.as_ref().filter(|_| self.bar.is_hidden()) {
                    self.line(line);
                }
                return self.draw(done, total, state.judging.as_deref().unwrap_or_default());
            }
            _ if state.judging.is_some() => return,
            Event::CallStarted { name } => {
                state.step = name.to_string();
                state.writing = None;
            }
            Event::Token => state.writing.get_or_insert_with(|| (Instant::now(), 0)).1 += 1,
            Event::CallReplayed { id, step } => state.time_left.record(id, step, None),
            Event::RoundEnded { scored } => self.line(Report::of(scored).progress().join("\n")),
            Event::CallFinished { id, call } => {
                state.time_left.record(id, call.step, Some(call.seconds));
                state.finish(call);
                if self.bar.is_hidden() {
                    state.step = format!("{id}, session {}", call.step.session);
                    self.line(state.describe());
                }
            }
            Event::RunEnded { record } => {
                state.runs_done += usize::from(record.error.is_none());
                if let Some(news) = news_of(record) {
                    self.line(news);
                }
            }
        }
        if !self.bar.is_hidden() {
            let (begun, all) = state.time_left.sessions();
            self.draw(begun, all, &state.describe());
        }
    }

    fn may_pull(&self, model: &str, host: &str) -> bool {
        self.pull
            || self.bar.suspend(|| {
                output::confirm(&format!("{host} does not have {model}. Download it now?"))
            })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        let state = self.state.get_mut();
        if state.runs > 0 {
            output::note(format!(
                "{}/{} runs done in {}",
                state.runs_done,
                state.runs,
                HumanDuration(state.since.elapsed())
            ));
        }
    }
}

impl State {
    fn finish(&mut self, call: &Call) {
        self.writing = None;
        if let Some(usage) = call.reply.usage {
            let seconds = usage
                .output_s
                .filter(|seconds| *seconds > 0.0)
                .unwrap_or(call.seconds);
            self.tokens_a_second = Some(usage.output_tokens as f64 / seconds);
        }
    }

    fn describe(&self) -> String {
        let live = self
            .writing
            .map(|(since, tokens)| (f64::from(tokens), since.elapsed().as_secs_f64()));
        let live = live
            .filter(|(_, seconds)| *seconds > 1.0)
            .map(|(tokens, seconds)| tokens / seconds);
        let left = self
            .time_left
            .estimate(self.since.elapsed())
            .map(time_left::roughly);
        let at_most = if self.is_cap { " at most" } else { "" };
        // What is under way comes last, since a long name is cut off.
        let parts = [
            Some(format!("{}/{} runs", self.runs_done, self.runs)),
            left.map(|left| format!("{left} left{at_most}")),
            live.or(self.tokens_a_second)
                .map(|speed| format!("{speed:.0} tokens/s")),
            Some(self.step.clone()),
        ];
        parts
            .into_iter()
            .flatten()
            .join(" | ")
            .chars()
            .take(COLUMNS)
            .collect()
    }
}

fn news_of(record: &Record) -> Option<String> {
    match &record.error {
        Some(error) => Some(format!("{} failed: {error}", record.id.clone())),
        None => (!record.flags.is_empty())
            .then(|| format!("{}: {}", record.id.clone(), record.flags.iter().join(", "))),
    }
}
