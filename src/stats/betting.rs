//! The evidence that the mean of scores in [0, 1] is above each value on a grid.
//!
//! For each value, a gambler starts with a wealth of 1 and bets before every run that its score
//! will be higher. If the true mean is at most that value, no bet gains on average, and by Ville's
//! inequality the wealth ever reaches 1/α with a chance of at most α. That is so for any stake that
//! is chosen before the run, so the constants below affect only how soon a test ends.

/// The grid has this many steps from 0 to 1. Bounds are rounded outwards to it.
pub const STEPS: usize = 1000;

/// Stakes are fitted to the runs so far and to this many imagined ones, which keeps the noise of
/// the first runs from swinging them.
const IMAGINED_RUNS: f64 = 80.0;
/// The imagined runs lie this far above the value: one condition's half of a gap of 10 points.
const IMAGINED_LEAD: f64 = 0.05;
/// The imagined runs vary as the real ones do, and at least this much.
const LEAST_VARIANCE: f64 = 0.045;
/// The share of the wealth that no score can take in the first run. It halves in `RESERVE_RUNS`
/// runs and goes on falling, since by then the stakes allow for how often low scores come.
const FIRST_RESERVE: f64 = 0.25;
const RESERVE_RUNS: f64 = 10.0;
/// Giving up wealth is always valid, and this limit keeps the product of two wealths finite.
const MOST_WEALTH: f64 = 1e150;

#[derive(Debug, Clone)]
pub struct Bets {
    /// The wealth from betting against the mean `step / STEPS`, for each step.
    wealth: Vec<f64>,
    runs: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Bets {
    pub fn new() -> Self {
        Self {
            wealth: vec![1.0; STEPS + 1],
            runs: 0.0,
            sum: 0.0,
            sum_of_squares: 0.0,
        }
    }

    /// The mean score, which is the middle of the scale before the first run.
    pub fn mean(&self) -> f64 {
        if self.runs > 0.0 {
            self.sum / self.runs
        } else {
            0.5
        }
    }

    pub fn push(&mut self, score: f64) {
        let (runs, mean) = (self.runs, self.mean());
        let scatter = self.sum_of_squares - self.sum * mean;
        let imagined_variance = (scatter / runs.max(1.0)).max(LEAST_VARIANCE);
        let squares = scatter + IMAGINED_RUNS * imagined_variance;
        let most_at_risk = 1.0 - FIRST_RESERVE * RESERVE_RUNS / (RESERVE_RUNS + runs);
        for (step, wealth) in self.wealth.iter_mut().enumerate() {
            let value = step as f64 / STEPS as f64;
            let lead = mean - value;
            // Kelly's stake, to second order: the sum of the leads over the sum of their squares.
            let fitted =
                (runs * lead + IMAGINED_RUNS * IMAGINED_LEAD) / (squares + runs * lead * lead);
            let stake = fitted.max(0.0).min(most_at_risk / value);
            *wealth = (*wealth * (1.0 + stake * (score - value))).min(MOST_WEALTH);
        }
        self.runs += 1.0;
        self.sum += score;
        self.sum_of_squares += score * score;
    }

    /// For each step, the evidence against every mean up to it. It never rises along the grid.
    fn evidence(&self) -> Vec<f64> {
        let mut evidence = self.wealth.clone();
        for step in 1..=STEPS {
            evidence[step] = evidence[step].min(evidence[step - 1]);
        }
        evidence
    }

    /// The mean is above this many steps, unless a wealth of `needed` came about by chance.
    pub fn lower_bound(&self, needed: f64) -> usize {
        let rejected = self.wealth.iter().take_while(|&&wealth| wealth >= needed);
        rejected.count().saturating_sub(1)
    }

    /// The same for the sum of two independent means. The evidence against a pair of means is the
    /// product of their wealths, and the bound is the lowest sum of a pair that is not rejected.
    pub fn lower_bound_of_sum(&self, other: &Self, needed: f64) -> usize {
        let (ours, theirs) = (self.evidence(), other.evidence());
        // The higher their mean, the lower ours can be, so one pass over each grid is enough.
        let (mut our_step, mut lowest) = (STEPS + 1, 2 * STEPS);
        for (their_step, their_evidence) in theirs.iter().enumerate() {
            while our_step > 0 && ours[our_step - 1] * their_evidence < needed {
                our_step -= 1;
                // A step stands for all means between it and the step before.
                lowest = lowest.min(our_step.saturating_sub(1) + their_step.saturating_sub(1));
            }
        }
        lowest
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn after_random_scores(rng: &mut ChaCha8Rng) -> Bets {
        let (mut bets, lowest) = (Bets::new(), rng.random_range(0.0..1.0));
        for _ in 0..rng.random_range(0..40) {
            bets.push(rng.random_range(lowest..1.0));
        }
        bets
    }

    #[test]
    fn no_bet_gains_on_average_at_the_true_mean() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..10 {
            let before = after_random_scores(&mut rng);
            let [won, lost] = [1.0, 0.0].map(|score| {
                let mut bets = before.clone();
                bets.push(score);
                bets.wealth
            });
            for step in 0..=STEPS {
                let mean = step as f64 / STEPS as f64;
                let expected = mean * won[step] + (1.0 - mean) * lost[step];
                assert!(lost[step] > 0.0 && expected <= before.wealth[step] * (1.0 + 1e-9));
            }
        }
    }

    #[test]
    fn the_bound_of_a_sum_agrees_with_trying_every_pair() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for _ in 0..5 {
            let [first, second] = [(); 2].map(|()| after_random_scores(&mut rng));
            let sums = (0..=STEPS).filter_map(|ours| {
                let stands = |theirs: &f64| first.wealth[ours] * theirs < 40.0;
                let theirs = second.wealth.iter().position(stands)?;
                Some(ours.saturating_sub(1) + theirs.saturating_sub(1))
            });
            assert_eq!(Some(first.lower_bound_of_sum(&second, 40.0)), sums.min());
        }
    }
}
