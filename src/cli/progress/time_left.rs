//! The time that a trial has left, from what sessions of each kind have taken so far.

use std::collections::HashMap;
use std::time::Duration;

use crate::design::{RunId, Step};

#[derive(Default, Clone, Copy)]
struct Kind {
    planned: usize,
    begun: usize,
    /// Of all their calls.
    seconds: f64,
}

/// Sessions differ greatly: one reads and replies in a line, and the next writes a proposal.
#[derive(Default)]
pub struct TimeLeft {
    kinds: HashMap<(String, u32), Kind>,
    latest_seconds: f64,
}

impl TimeLeft {
    fn kind(&mut self, id: &RunId, session: u32) -> &mut Kind {
        self.kinds
            .entry((id.condition.clone(), session))
            .or_default()
    }

    pub fn plan(&mut self, id: &RunId, session: u32) {
        self.kind(id, session).planned += 1;
    }

    /// A call that the journal answered took no time, and says nothing of the others.
    pub fn record(&mut self, id: &RunId, step: Step, seconds: Option<f64>) {
        let opens_session = usize::from((step.turn, step.attempt) == (0, 0));
        self.latest_seconds = seconds.unwrap_or(self.latest_seconds);
        let kind = self.kind(id, step.session);
        match seconds {
            Some(seconds) => {
                (kind.begun, kind.seconds) = (kind.begun + opens_session, kind.seconds + seconds)
            }
            None => kind.planned = kind.planned.saturating_sub(opens_session),
        }
    }

    /// The sessions that have begun, and all of them.
    pub fn sessions(&self) -> (usize, usize) {
        self.kinds.values().fold((0, 0), |(begun, all), kind| {
            (begun + kind.begun, all + kind.planned)
        })
    }

    /// `None` until a session of each number has been timed. Runs are still under way, so it is never
    /// less than the latest call took.
    pub fn estimate(&self, elapsed: Duration) -> Option<Duration> {
        let mean = |kind: &Kind| (kind.begun > 0).then(|| kind.seconds / kind.begun as f64);
        let (mut done, mut left) = (0.0, 0.0);
        for ((_, session), kind) in self.kinds.iter().filter(|(_, kind)| kind.planned > 0) {
            let alike = self.kinds.iter().filter(|((_, other), _)| other == session);
            let each =
                mean(kind).or_else(|| alike.filter_map(|(_, kind)| mean(kind)).reduce(f64::max))?;
            done += kind.seconds;
            left += each * kind.planned.saturating_sub(kind.begun) as f64;
        }
        // Calls that run side by side get through more than a second's work in a second.
        let seconds = (left * elapsed.as_secs_f64() / done).max(self.latest_seconds);
        Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|_| done > 0.0)
    }
}

/// `under a minute`, `12 min`, `3.5 h`
pub fn roughly(time: Duration) -> String {
    match time.as_secs_f64() / 60.0 {
        minutes if minutes < 1.0 => "under a minute".into(),
        minutes if minutes < 100.0 => format!("{minutes:.0} min"),
        minutes => format!("{:.1} h", minutes / 60.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_sessions_say_nothing_of_slow_ones_and_the_end_is_never_now() {
        let (mut left, id) = (TimeLeft::default(), RunId::default());
        let step = |session| Step {
            session,
            turn: 0,
            attempt: 0,
        };
        [1, 1, 2, 2]
            .into_iter()
            .for_each(|session| left.plan(&id, session));
        (0..2).for_each(|_| left.record(&id, step(1), Some(1.0)));
        assert_eq!(left.estimate(Duration::from_secs(2)), None);
        for elapsed in [102, 202] {
            left.record(&id, step(2), Some(100.0));
            assert_eq!(
                left.estimate(Duration::from_secs(elapsed)),
                Some(Duration::from_secs(100))
            );
        }
    }
}
