//! Numbers and rules as people read them.

use itertools::Itertools;

use crate::analysis::{Evaluation, Strength, Unit};
use crate::design::{Criterion, Metric, Scale, Threshold};
use crate::stats::{Interval, MOST_RUNS_TO_PLAN, PValue, RunsNeeded};

/// How a value is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// A share: `46.4%`.
    Percent,
    /// A difference of shares: `+53.6`.
    Points,
    /// `0.25`, `4,589`.
    Count,
}

impl Style {
    pub fn of(criterion: &Criterion) -> Self {
        match (criterion.metric.scale(), &criterion.minus) {
            (Scale::Count, _) => Self::Count,
            (Scale::Share, Some(_)) => Self::Points,
            (Scale::Share, None) => Self::Percent,
        }
    }

    pub fn value(self, value: f64) -> String {
        match self {
            Self::Percent => format!("{}%", self.bound(value)),
            _ => self.bound(value),
        }
    }

    /// Without the unit, for the inside of an interval.
    pub fn bound(self, value: f64) -> String {
        let size = value.abs();
        let digits = match self {
            Self::Count if size >= 100.0 => thousands(size.round() as u64),
            Self::Count => format!("{size:.2}"),
            // Only the true ends of the scale lose their decimal, so 100 never means 99.96.
            _ if size == 1.0 || size < 1e-12 => format!("{:.0}", size * 100.0),
            _ => format!("{:.1}", size * 100.0),
        };
        match self {
            _ if size < 1e-12 => digits,
            _ if value < 0.0 => format!("−{digits}"),
            Self::Points => format!("+{digits}"),
            _ => digits,
        }
    }

    /// `46.4% [17.0, 77.1]`
    pub fn interval(self, interval: Interval) -> String {
        format!("{} {}", self.value(interval.mean), self.bounds(interval))
    }

    pub fn bounds(self, Interval { low, high, .. }: Interval) -> String {
        format!("[{}, {}]", self.bound(low), self.bound(high))
    }

    /// `95% interval 17.0 to 77.1`, for sentences.
    pub fn spelt_out(self, Interval { low, high, .. }: Interval) -> String {
        format!("95% interval {} to {}", self.bound(low), self.bound(high))
    }

    /// A threshold as the user wrote it, with its unit.
    fn threshold(self, value: f64) -> String {
        let hundredths = (value * 1e11).round() / 1e9;
        let text = match self {
            Self::Count => value.to_string(),
            Self::Percent => format!("{hundredths}%"),
            Self::Points if value == 0.0 => "0".into(),
            Self::Points => format!("{hundredths} points"),
        };
        text.replace('-', "−")
    }
}

pub fn thousands(number: u64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    groups.map(String::from_utf8_lossy).join(",")
}

/// The range of a count: `(4,100 to 5,020)`, or nothing if all values are the same.
pub fn range((low, high): (f64, f64)) -> String {
    let [from, to] = [low, high].map(|end| thousands(end.round() as u64));
    if low < high {
        format!("({from} to {to})")
    } else {
        String::new()
    }
}

/// A projected number of runs, rounded up to two digits.
pub fn roughly(number: usize) -> String {
    let step = 10usize.pow(number.max(10).ilog10() - 1);
    thousands(number.next_multiple_of(step) as u64)
}

pub fn p_value(p: PValue) -> String {
    match p.value {
        value if value < 0.001 => "<0.001".into(),
        value if p.exact => format!("{value:.3}"),
        value => format!("≈{value:.3}"),
    }
}

/// `p = 0.029`, `p < 0.001`, `p ≈ 0.310`
pub fn p_clause(p: PValue) -> String {
    let text = p_value(p);
    match text.strip_prefix(['<', '≈']) {
        Some(number) => format!("p {} {number}", text.trim_end_matches(number)),
        None => format!("p = {text}"),
    }
}

/// What a criterion is about: `B − A`, `continuity of B`.
pub fn subject(criterion: &Criterion) -> String {
    let conditions = criterion.conditions().join(" − ");
    match criterion.metric {
        Metric::Accuracy if criterion.minus.is_some() => conditions,
        metric => format!("{} of {conditions}", metric.label()),
    }
}

/// When a criterion is falsified: `≤ 0`, `within ±5 points`.
pub fn rule(criterion: &Criterion) -> String {
    let relation = match criterion.falsified_if {
        Threshold::Below(_) => "< ",
        Threshold::AtMost(_) => "≤ ",
        Threshold::AtLeast(_) => "≥ ",
        Threshold::Above(_) => "> ",
        Threshold::Within(_) => "within ±",
        Threshold::Beyond(_) => "beyond ±",
    };
    let threshold = Style::of(criterion).threshold(criterion.falsified_if.threshold());
    format!("{relation}{threshold}")
}

/// What an inconclusive evaluation lacks, in two or three words.
pub fn shortfall(evaluation: &Evaluation, unit: Unit) -> String {
    match evaluation.strength {
        Strength::Decisive => String::new(),
        Strength::Inconclusive(RunsNeeded::About(needed)) => {
            format!("needs ~{} {}s", roughly(needed), unit.noun())
        }
        Strength::Inconclusive(RunsNeeded::TooMany) => {
            format!("needs >{}", thousands(MOST_RUNS_TO_PLAN as u64))
        }
        Strength::Inconclusive(RunsNeeded::TooFewToTell) => format!("too few {}s", unit.noun()),
        Strength::UnderResolution => format!("closed at {} runs", evaluation.size),
        Strength::Open => format!("open at {} runs", evaluation.size),
        Strength::Unconfirmed => "once corrected".into(),
        Strength::Incomplete => "runs are missing".into(),
        Strength::Unbounded => "no interval".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_passes_for_an_exact_end_or_loses_a_sign() {
        assert_eq!(
            [1.0, 0.9996, 0.0].map(|share| Style::Percent.value(share)),
            ["100%", "100.0%", "0%"]
        );
        assert_eq!(
            [-1e-17, -0.0004, 0.5].map(|gap| Style::Points.value(gap)),
            ["0", "−0.0", "+50.0"]
        );
        assert_eq!(Style::Count.value(1_234_567.4), "1,234,567");
        assert_eq!(Style::Points.threshold(-0.07), "−7 points");
    }
}
