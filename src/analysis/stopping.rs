//! A criterion under a stopping rule. Runs enter in run order, and it stays as it was when it
//! first closed, so the runs that happened to be under way by then change nothing.

use num_traits::ToPrimitive;

use super::evaluation::{Evaluation, Strength, falsifies};
use crate::design::{Criterion, Stopping, Threshold};
use crate::stats::{Claim, Closing, Fraction, Interval, Sample, SequentialTest, float};

/// Each condition's scores from run 0 on. A run without verdicts has none, and counts both as 0
/// and as 1. `None` if no run has entered the test, or none that did has a score.
pub fn evaluate(
    criterion: &Criterion,
    stopping: Stopping,
    first: &[Option<Fraction>],
    second: Option<&[Option<Fraction>]>,
) -> Option<Evaluation> {
    let runs = first.len().min(second.unwrap_or(first).len());
    let new_test = || second.map_or_else(SequentialTest::of_mean, |_| SequentialTest::of_gap());
    let has_unknown = first
        .iter()
        .chain(second.into_iter().flatten())
        .any(Option::is_none);
    let unknown_scores: &[f64] = if has_unknown { &[0.0, 1.0] } else { &[0.0] };
    let mut tests: Vec<_> = unknown_scores
        .iter()
        .map(|&unknown| (unknown, new_test()))
        .collect();
    let mut state = None;
    for run in 0..runs {
        for (unknown, test) in &mut tests {
            let score =
                |scores: &[Option<Fraction>], unknown| scores[run].as_ref().map_or(unknown, float);
            test.push(
                score(first, *unknown),
                second.map(|scores| score(scores, 1.0 - *unknown)),
            );
        }
        let interval = Interval {
            high: tests.last()?.1.interval().high,
            ..tests[0].1.interval()
        };
        let closing = claim(criterion.falsified_if).closing(interval, stopping.resolution);
        state = Some((run + 1, interval, closing));
        if closing.is_some() {
            break;
        }
    }
    let (size, interval, closing) = state?;
    let mean =
        |scores: &[Option<Fraction>]| Some(Sample::new(scores[..size].to_vec())?.exact_mean());
    let exact = match second {
        Some(second) => mean(first)? - mean(second)?,
        None => mean(first)?,
    };
    let observed = exact.to_f64()?;
    let (falsified, strength) = match closing {
        Some(Closing::Holds) => (false, Strength::Decisive),
        Some(Closing::Falsified) => (true, Strength::Decisive),
        Some(Closing::UnderResolution) => (
            falsifies(criterion.falsified_if, &exact),
            Strength::UnderResolution,
        ),
        None => (falsifies(criterion.falsified_if, &exact), Strength::Open),
    };
    let interval = Some(Interval {
        mean: observed,
        ..interval
    });
    Some(Evaluation {
        falsified,
        strength,
        observed,
        interval,
        ninety: None,
        range: None,
        p: None,
        size,
    })
}

fn claim(falsified_if: Threshold) -> Claim {
    match falsified_if {
        Threshold::Below(at) | Threshold::AtMost(at) => Claim::Above(at),
        Threshold::Above(at) | Threshold::AtLeast(at) => Claim::Below(at),
        Threshold::Within(margin) => Claim::Beyond(margin),
        Threshold::Beyond(margin) => Claim::Within(margin),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gap(first: &[Option<Fraction>], second: &[Option<Fraction>]) -> Evaluation {
        let criterion = "{id: a, condition: b, minus: c, falsified_if: {at_most: 0}}";
        let criterion = serde_yaml::from_str(criterion).unwrap();
        evaluate(
            &criterion,
            Stopping { resolution: 0.1 },
            first,
            Some(second),
        )
        .unwrap()
    }

    #[test]
    fn runs_after_the_closing_change_nothing_and_unknown_scores_close_nothing() {
        let [all, none] = [1, 0].map(|score| vec![Some(Fraction::from(score)); 100]);
        let closed = gap(&all, &none);
        assert!(closed.strength == Strength::Decisive && !closed.falsified && closed.size < 15);
        assert_eq!(gap(&[&all[..closed.size], &none].concat(), &none), closed);

        assert_eq!(gap(&all, &all).strength, Strength::UnderResolution);
        assert_eq!(
            gap(&all, &[&none[..1], &[None; 99]].concat()).strength,
            Strength::Open
        );
    }
}
