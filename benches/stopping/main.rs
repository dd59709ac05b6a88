//! The runs that `run --until-decided` takes, against a fixed plan with the same error rate and 80%
//! power at a gap of 10 points. The simulation is seeded, so it prints the same figures every time.

use memtrial::internals::{Claim, Closing, Interval, Level, SequentialTest};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const TRIALS: usize = 2000;
/// The constants of the bets were chosen on lower seeds than these.
const FIRST_SEED: u64 = 10_000;
const CONSTRAINTS: usize = 7;
const RESOLUTION: f64 = 0.1;
const POWER: f64 = 0.8;
const GAPS: [f64; 5] = [0.0, 0.1, 0.2, 0.3, 0.5];
/// The gaps from 20 points up start at this place in `GAPS`.
const FIRST_LARGE_GAP: usize = 2;
/// The cap on runs, as a multiple of the fixed plan's runs.
const CAP: f64 = 1.5;
const MOST_FIXED_RUNS: usize = 512;
/// False decisions are counted over this many runs, with no resolution to end a trial earlier.
const LONG_TRIAL: usize = 500;

/// Scores are beta-binomial. The lower the concentration, the more a run's constraints fail
/// together, and at zero they all do.
struct Scenario {
    name: &'static str,
    baseline: f64,
    concentration: f64,
}

const SCENARIOS: [Scenario; 4] = [
    Scenario::new("baseline 45%", 0.45, 20.0),
    Scenario::new("baseline 80%", 0.8, 20.0),
    Scenario::new("ceiling, 99%", 0.99, 20.0),
    Scenario::new("all or nothing, 45%", 0.45, 0.0),
];

impl Scenario {
    const fn new(name: &'static str, baseline: f64, concentration: f64) -> Self {
        Self {
            name,
            baseline,
            concentration,
        }
    }

    /// One run of the better condition and one of the worse. The other condition lies on the side
    /// of the baseline that has room for every gap.
    fn runs(&self, gap: f64, rng: &mut ChaCha8Rng) -> (f64, f64) {
        let worse = if self.baseline < 0.5 {
            self.baseline
        } else {
            self.baseline - gap
        };
        (self.score(worse + gap, rng), self.score(worse, rng))
    }

    /// Pólya's urn: each constraint that is met makes the next more likely to be.
    fn score(&self, mean: f64, rng: &mut ChaCha8Rng) -> f64 {
        let mut met = f64::from(rng.random_bool(mean));
        for drawn in 1..CONSTRAINTS {
            let chance = (mean * self.concentration + met) / (self.concentration + drawn as f64);
            met += f64::from(rng.random_bool(chance));
        }
        met / CONSTRAINTS as f64
    }

    fn fixed_power(&self, runs: usize) -> f64 {
        let of = |scores: &[f64]| Interval::of_mean(scores, Level::NinetyFive).unwrap();
        let decisive = trials().map(|mut rng| {
            let scores = (0..runs).map(|_| self.runs(RESOLUTION, &mut rng));
            let (better, worse): (Vec<_>, Vec<_>) = scores.unzip();
            of(&better).minus(of(&worse)).low > 0.0
        });
        share(decisive)
    }

    fn fixed_runs(&self) -> usize {
        let candidates: Vec<usize> = (1..=MOST_FIXED_RUNS).collect();
        candidates[candidates.partition_point(|&runs| self.fixed_power(runs) < POWER)]
    }

    /// For each trial of the claim that the gap is above zero, its runs and how it closed.
    fn until_decided(&self, gap: f64, resolution: f64, cap: usize) -> Vec<Trial> {
        let trial = |mut rng| {
            let (mut test, mut runs, mut closing) = (SequentialTest::of_gap(), 0, None);
            while runs < cap && closing.is_none() {
                let (better, worse) = self.runs(gap, &mut rng);
                test.push(better, Some(worse));
                runs += 1;
                closing = Claim::Above(0.0).closing(test.interval(), resolution);
            }
            Trial { runs, closing }
        };
        trials().map(trial).collect()
    }

    fn print(&self) {
        let fixed = self.fixed_runs();
        let cap = (CAP * fixed as f64).round() as usize;
        let power = 100.0 * self.fixed_power(fixed);
        println!(
            "\n{}: fixed plan {fixed} runs, power {power:.1}%; cap {cap}",
            self.name
        );
        println!("  gap  mean runs   holds  falsified  under resolution    open");
        let mean_runs = GAPS.map(|gap| {
            let trials = self.until_decided(gap, RESOLUTION, cap);
            let runs = trials.iter().map(|trial| trial.runs).sum::<usize>() as f64 / TRIALS as f64;
            let percent = |closing| 100.0 * share(trials.iter().map(|t| t.closing == closing));
            println!(
                "  {:3.0}  {runs:9.1}  {:5.1}%  {:8.1}%  {:15.1}%  {:5.1}%",
                100.0 * gap,
                percent(Some(Closing::Holds)),
                percent(Some(Closing::Falsified)),
                percent(Some(Closing::UnderResolution)),
                percent(None),
            );
            runs
        });
        let saving = |runs: &[f64]| (fixed * runs.len()) as f64 / runs.iter().sum::<f64>();
        println!(
            "  {:.2}x fewer runs over all gaps, {:.2}x from 20 points up",
            saving(&mean_runs),
            saving(&mean_runs[FIRST_LARGE_GAP..])
        );
        let ties = self.until_decided(0.0, 0.0, LONG_TRIAL);
        let wrong = 100.0 * share(ties.iter().map(|trial| trial.closing.is_some()));
        println!("  falsely decisive within {LONG_TRIAL} runs of equal conditions: {wrong:.1}%");
    }
}

struct Trial {
    runs: usize,
    closing: Option<Closing>,
}

/// Each trial has its own seed, so a longer plan extends the same runs.
fn trials() -> impl Iterator<Item = ChaCha8Rng> {
    (FIRST_SEED..).take(TRIALS).map(ChaCha8Rng::seed_from_u64)
}

fn share(outcomes: impl Iterator<Item = bool>) -> f64 {
    outcomes.filter(|&happened| happened).count() as f64 / TRIALS as f64
}

fn main() {
    println!("stopping: {TRIALS} trials a row, runs per condition, {CONSTRAINTS} constraints");
    SCENARIOS.iter().for_each(Scenario::print);
}
