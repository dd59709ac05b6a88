//! Agreement statistics.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::design::Verdict;

/// How well verdicts agree with labels. A ratio with nothing to divide by is `None`.
///
/// A label that accepts several verdicts counts as the one that was given, if that is among them,
/// and else as its first.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Agreement {
    pub labels: usize,
    pub agreed: usize,
    pub agreement: Option<f64>,
    /// Labels that accept more than one verdict.
    pub lenient_labels: usize,
    /// Cohen's kappa: the agreement beyond that which the two sides' frequencies give by chance.
    pub kappa: Option<f64>,
    /// The verdict that most labels accept, and the agreement of always giving it.
    pub commonest: Verdict,
    pub commonest_agreement: Option<f64>,
    pub per_verdict: BTreeMap<Verdict, VerdictAgreement>,
    /// Counts by label, then by the verdict that was given.
    pub confusion: BTreeMap<Verdict, BTreeMap<Verdict, usize>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct VerdictAgreement {
    pub labelled: usize,
    pub given: usize,
    pub precision: Option<f64>,
    pub recall: Option<f64>,
}

fn ratio(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

impl Agreement {
    /// Each pair is the verdicts that a label accepts, and the verdict that was given.
    pub fn of(pairs: &[(&[Verdict], Verdict)]) -> Self {
        let mut counts = [[0; 3]; 3];
        for &(accept, given) in pairs {
            let label = accept.iter().find(|&&verdict| verdict == given);
            if let Some(&label) = label.or(accept.first()) {
                counts[label as usize][given as usize] += 1;
            }
        }
        let count = |label: Verdict, given: Verdict| counts[label as usize][given as usize];
        let per_verdict = by_verdict(|verdict| {
            let labelled = Verdict::ALL.map(|given| count(verdict, given)).iter().sum();
            let given = Verdict::ALL.map(|label| count(label, verdict)).iter().sum();
            VerdictAgreement {
                labelled,
                given,
                precision: ratio(count(verdict, verdict), given),
                recall: ratio(count(verdict, verdict), labelled),
            }
        });
        let labels = pairs.len();
        let agreed = Verdict::ALL
            .map(|verdict| count(verdict, verdict))
            .iter()
            .sum();
        // Both shares are scaled by the square of the count, so that kappa is exact.
        let by_chance: usize = per_verdict.values().map(|v| v.labelled * v.given).sum();
        let room = labels * labels - by_chance;
        let accepting = |verdict| {
            pairs
                .iter()
                .filter(|pair| pair.0.contains(&verdict))
                .count()
        };
        let commonest = Verdict::ALL
            .into_iter()
            .rev()
            .max_by_key(|&verdict| accepting(verdict));
        let commonest = commonest.unwrap_or(Verdict::Silent);
        Self {
            labels,
            agreed,
            agreement: ratio(agreed, labels),
            lenient_labels: pairs.iter().filter(|pair| pair.0.len() > 1).count(),
            kappa: (room > 0).then(|| ((agreed * labels) as f64 - by_chance as f64) / room as f64),
            commonest,
            commonest_agreement: ratio(accepting(commonest), labels),
            per_verdict,
            confusion: by_verdict(|label| by_verdict(|given| count(label, given))),
        }
    }
}

fn by_verdict<T>(value: impl Fn(Verdict) -> T) -> BTreeMap<Verdict, T> {
    Verdict::ALL.map(|verdict| (verdict, value(verdict))).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{Correct, Silent, Violated};

    #[test]
    fn the_figures_match_a_table_worked_by_hand() {
        // Observed 0.7; by chance 0.5 * 0.6 + 0.5 * 0.4 = 0.5; kappa (0.7 - 0.5) / 0.5.
        let table: [(&[Verdict], _, _); 4] = [
            (&[Correct], Correct, 20),
            (&[Correct], Violated, 5),
            (&[Violated], Correct, 10),
            (&[Violated], Violated, 15),
        ];
        let pairs = table
            .iter()
            .flat_map(|&(accept, given, n)| vec![(accept, given); n]);
        let found = Agreement::of(&pairs.collect::<Vec<_>>());
        assert_eq!((found.agreement, found.kappa), (Some(0.7), Some(0.4)));
        assert_eq!(found.per_verdict[&Violated].precision, Some(0.75));
        assert_eq!(found.per_verdict[&Violated].recall, Some(0.6));
        assert_eq!(found.per_verdict[&Silent].recall, None);
        assert_eq!(found.commonest_agreement, Some(0.5));
    }

    #[test]
    fn any_accepted_verdict_agrees_and_one_verdict_alone_has_no_kappa() {
        let found = Agreement::of(&[(&[Silent, Violated], Violated)]);
        assert_eq!((found.agreed, found.lenient_labels), (1, 1));
        assert_eq!(found.kappa, None);
    }
}
