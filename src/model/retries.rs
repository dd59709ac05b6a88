//! How long a failing server is waited for.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};

use super::Failure;

const LONGEST_PAUSE: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy)]
pub struct Retries {
    pub most: u32,
    /// Each later pause is twice as long.
    pub first_pause: Duration,
}

impl Retries {
    fn backoff(self) -> ExponentialBuilder {
        ExponentialBuilder::new()
            .with_min_delay(self.first_pause)
            .with_max_delay(LONGEST_PAUSE.max(self.first_pause))
            .with_max_times(self.most as usize)
    }

    /// Tries until there is an answer, the failure is permanent, or the retries are used up.
    pub async fn run<T>(
        self,
        mut attempt: impl AsyncFnMut() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut pauses = self.backoff().build();
        loop {
            match (attempt().await, pauses.next()) {
                (Err(failure), Some(pause)) if !failure.is_permanent() => {
                    tokio::time::sleep(pause).await;
                }
                (outcome, _) => return outcome,
            }
        }
    }

    /// The pause before the next try, after this many retries. `None` when they are used up.
    pub fn pause(self, retried: u32) -> Option<Duration> {
        self.backoff().build().nth(retried as usize)
    }
}
