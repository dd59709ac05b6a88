//! Accuracy corrected for the scorer's bias, as labels on a random sample of verdicts measure it.
//!
//! The estimate is the scored accuracy, plus the credit that the scorer missed, less the credit that
//! it gave falsely. Normal intervals fail when few mistakes are seen, so each stratum's mistakes are
//! bounded exactly, and the bounds are combined with the runs' own by MOVER.

use statrs::distribution::{DiscreteCDF, Hypergeometric};

use super::interval::Interval;
use super::search::first_that;

/// The chance that each bound of a 95% interval is wrong.
const TAIL: f64 = 0.025;

/// Verdicts of one condition that were all equally likely to be labelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stratum {
    /// Whether the scorer called these CORRECT. If so, its mistakes are false credit.
    pub is_credited: bool,
    pub verdicts: usize,
    /// At most `verdicts`.
    pub labelled: usize,
    /// The labels that differ from the scorer on whether the verdict is CORRECT.
    pub mistakes: usize,
}

impl Stratum {
    fn unlabelled(self) -> usize {
        self.verdicts - self.labelled
    }

    /// The estimated mistakes among all its verdicts. Without labels the scorer is believed.
    fn estimated_mistakes(self) -> f64 {
        (self.mistakes * self.verdicts) as f64 / self.labelled.max(1) as f64
    }

    /// The most mistakes among all its verdicts at which so few could well have been drawn.
    fn most_mistakes(self) -> usize {
        let is_too_many = |all: usize| {
            let draw = Hypergeometric::new(self.verdicts as u64, all as u64, self.labelled as u64);
            let draw = draw.expect("a stratum has no more labels or mistakes than verdicts");
            draw.cdf(self.mistakes as u64) <= TAIL
        };
        let possible = self.mistakes + self.unlabelled();
        first_that(self.mistakes..=possible, is_too_many).map_or(possible, |all| all - 1)
    }

    fn fewest_mistakes(self) -> usize {
        let mistakes = self.labelled - self.mistakes;
        self.verdicts - Self { mistakes, ..self }.most_mistakes()
    }

    /// How far the true number of CORRECT verdicts may lie below and above its estimate.
    fn doubt(self) -> [f64; 2] {
        let fewer = self.estimated_mistakes() - self.fewest_mistakes() as f64;
        let more = self.most_mistakes() as f64 - self.estimated_mistakes();
        let sides = if self.is_credited {
            [more, fewer]
        } else {
            [fewer, more]
        };
        sides.map(|side| side.max(0.0))
    }

    /// With further labels that show mistakes as often as the present ones do.
    fn with_more_labels(self, more: usize) -> Self {
        let labelled = self.labelled + more;
        let rate = self.mistakes as f64 / self.labelled.max(1) as f64;
        Self {
            labelled,
            mistakes: (rate * labelled as f64).round() as usize,
            ..self
        }
    }
}

/// What is known of one condition's accuracy.
#[derive(Debug, Clone, PartialEq)]
pub struct Correction {
    /// The accuracy by the scorer's verdicts alone.
    pub scored: f64,
    /// The 95% interval over runs, of which only the reach to each side is used. It should count
    /// each labelled verdict as its label, since a scorer's mistakes can hide how much runs vary.
    pub over_runs: Interval,
    /// Each of the condition's verdicts is in exactly one stratum.
    pub strata: Vec<Stratum>,
    /// Labels that were drawn together, as those of one proposal, may all share one mistake.
    pub labels_per_draw: f64,
}

impl Correction {
    /// The 95% interval of the true accuracy.
    pub fn interval(&self) -> Interval {
        self.projected(0)
    }

    /// The most labels that can still be added.
    pub fn unlabelled(&self) -> usize {
        self.strata.iter().map(|stratum| stratum.unlabelled()).sum()
    }

    /// The interval after this many more labels, drawn at random from the unlabelled verdicts, if
    /// they show mistakes as often as the present ones do.
    pub fn projected(&self, more_labels: usize) -> Interval {
        let verdicts: usize = self.strata.iter().map(|stratum| stratum.verdicts).sum();
        let share = |count: f64| count / verdicts.max(1) as f64;
        let missed_credit = self.strata.iter().map(|stratum| {
            let sign = if stratum.is_credited { -1.0 } else { 1.0 };
            sign * stratum.estimated_mistakes()
        });
        let mean = self.scored + share(missed_credit.sum());

        let Interval { low, high, .. } = self.over_runs;
        let mut measured = [self.over_runs.mean - low, high - self.over_runs.mean];
        let mut unmeasured = [0.0; 2];
        for stratum in self.strata_with(more_labels) {
            for (side, doubt) in stratum.doubt().map(share).into_iter().enumerate() {
                // Errors of sampling partly cancel. The mistakes in a stratum without labels are
                // not such an error, so they count in full.
                if stratum.labelled > 0 {
                    measured[side] = measured[side].hypot(doubt * self.labels_per_draw.sqrt());
                } else {
                    unmeasured[side] += doubt;
                }
            }
        }
        let low = mean - measured[0] - unmeasured[0];
        let high = mean + measured[1] + unmeasured[1];
        Interval { mean, low, high }.map(|accuracy| accuracy.clamp(0.0, 1.0))
    }

    /// Shares out the labels in proportion to the verdicts that each stratum has left.
    fn strata_with(&self, more_labels: usize) -> impl Iterator<Item = Stratum> {
        let mut unlabelled = self.unlabelled();
        let mut labels = more_labels.min(unlabelled);
        self.strata.iter().map(move |stratum| {
            let more = (labels * stratum.unlabelled() + unlabelled / 2) / unlabelled.max(1);
            labels -= more;
            unlabelled -= stratum.unlabelled();
            stratum.with_more_labels(more)
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::stats::Level;

    const TRIALS: usize = 300;
    const RUNS: usize = 30;
    const RULES: usize = 7;
    const VERDICTS: usize = RUNS * RULES;

    /// Which of a run's verdicts share one draw, and so are right or wrong together.
    #[derive(Debug, Clone, Copy)]
    struct Clustered {
        truth: bool,
        misses: bool,
    }

    fn draw(chance: f64, by_run: bool, rng: &mut ChaCha8Rng) -> Vec<bool> {
        let alike = if by_run { RULES } else { 1 };
        let draws = (0..VERDICTS / alike).flat_map(|_| vec![rng.random_bool(chance); alike]);
        draws.collect()
    }

    fn over_runs(correct: &[bool]) -> Interval {
        let score = |run: &[bool]| run.iter().filter(|&&is| is).count() as f64 / RULES as f64;
        let scores: Vec<f64> = correct.chunks(RULES).map(score).collect();
        Interval::of_mean(&scores, Level::NinetyFive).unwrap()
    }

    fn review(truth: &[bool], scored: &[bool], labels: usize, rng: &mut ChaCha8Rng) -> Correction {
        let mut strata = [false, true].map(|is_credited| stratum(is_credited, 0, 0, 0));
        let mut relabelled = scored.to_vec();
        let mut order: Vec<usize> = (0..VERDICTS).collect();
        order.shuffle(rng);
        for (place, verdict) in order.into_iter().enumerate() {
            let stratum = &mut strata[usize::from(scored[verdict])];
            stratum.verdicts += 1;
            if place < labels {
                stratum.labelled += 1;
                stratum.mistakes += usize::from(truth[verdict] != scored[verdict]);
                relabelled[verdict] = truth[verdict];
            }
        }
        Correction {
            scored: strata[1].verdicts as f64 / VERDICTS as f64,
            over_runs: over_runs(&relabelled),
            labels_per_draw: 1.0,
            strata: strata.to_vec(),
        }
    }

    /// The coverage and the mean width for the gap between two conditions that are both 70%
    /// accurate, when the scorer misses 30% of the first one's CORRECT verdicts.
    fn simulate(clustered: Clustered, labels: usize) -> (f64, f64) {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        let mut condition = |miss_rate: f64| {
            let truth = draw(0.7, clustered.truth, &mut rng);
            let misses = draw(miss_rate, clustered.misses, &mut rng);
            let scored = truth.iter().zip(misses).map(|(&is, missed)| is && !missed);
            review(&truth, &scored.collect::<Vec<_>>(), labels, &mut rng).interval()
        };
        let (mut covered, mut width) = (0.0, 0.0);
        for _ in 0..TRIALS {
            let gap = condition(0.3).minus(condition(0.0));
            covered += f64::from((gap.low..=gap.high).contains(&0.0));
            width += gap.high - gap.low;
        }
        (covered / TRIALS as f64, width / TRIALS as f64)
    }

    fn stratum(is_credited: bool, verdicts: usize, labelled: usize, mistakes: usize) -> Stratum {
        Stratum {
            is_credited,
            verdicts,
            labelled,
            mistakes,
        }
    }

    /// A scored accuracy of 50%, give or take 10 points.
    fn half(strata: &[Stratum]) -> Correction {
        let (mean, low, high) = (0.5, 0.4, 0.6);
        Correction {
            scored: mean,
            over_runs: Interval { mean, low, high },
            labels_per_draw: 1.0,
            strata: strata.to_vec(),
        }
    }

    #[track_caller]
    fn assert_interval(interval: Interval, expected: [f64; 3]) {
        let found = [interval.low, interval.mean, interval.high];
        let is_close = found
            .iter()
            .zip(expected)
            .all(|(a, b)| (a - b).abs() < 1e-9);
        assert!(is_close, "{interval:?}");
    }

    #[test]
    fn a_biased_gap_is_covered_and_narrows_with_labels() {
        for (truth, misses) in [(false, false), (false, true), (true, false)] {
            let clustered = Clustered { truth, misses };
            let found = [40, 100, VERDICTS].map(|labels| simulate(clustered, labels));
            println!("{clustered:?}: coverage and width {found:.3?}");
            assert!(found.iter().all(|(coverage, _)| *coverage >= 0.93));
            let [few, more, all] = found.map(|(_, width)| width);
            // The last labels on all-or-nothing runs can show that they vary more than was scored.
            assert!(few > more && few > all && (truth || more > all));
        }
    }

    #[test]
    fn the_bounds_on_mistakes_are_exact() {
        // Ten labels miss all of 29 mistakes in 100 verdicts with a chance of 2.7%, and all of 30
        // with a chance of 2.3%.
        assert_eq!(stratum(true, 100, 10, 0).most_mistakes(), 29);
        assert_eq!(stratum(true, 100, 10, 0).fewest_mistakes(), 0);
        assert_eq!(stratum(true, 100, 10, 10).fewest_mistakes(), 71);
        // In a large stratum they are Clopper and Pearson's: 6.67% to 65.25% for 3 in 10.
        let large = stratum(true, 1_000_000, 10, 3);
        assert_eq!(large.fewest_mistakes() / 100, 667);
        assert_eq!(large.most_mistakes() / 100, 6524);
    }

    #[test]
    fn full_labels_move_the_interval_and_add_no_width() {
        let labelled = half(&[stratum(true, 50, 50, 5), stratum(false, 50, 50, 25)]);
        assert_interval(labelled.interval(), [0.6, 0.7, 0.8]);
    }

    #[test]
    fn a_stratum_without_labels_may_be_wholly_wrong() {
        let known = [stratum(true, 45, 45, 0), stratum(false, 50, 50, 0)];
        let unknown = [stratum(true, 5, 0, 0), stratum(false, 0, 0, 0)];
        assert_interval(
            half(&[known, unknown].concat()).interval(),
            [0.35, 0.5, 0.6],
        );
        let unchecked = half(&[stratum(true, 50, 0, 0), stratum(false, 50, 0, 0)]);
        assert_interval(unchecked.interval(), [0.0, 0.5, 1.0]);
    }

    #[test]
    fn a_projection_is_the_interval_that_like_labels_would_give() {
        let with = |labels| {
            half(&[
                stratum(true, 100, labels, 0),
                stratum(false, 100, labels, labels / 5),
            ])
        };
        assert_eq!(with(10).projected(60), with(40).interval());
        assert_eq!(with(10).unlabelled(), 180);
        assert_interval(with(10).projected(1000), [0.5, 0.6, 0.7]);
    }
}
