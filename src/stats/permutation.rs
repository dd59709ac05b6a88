//! Two-sided permutation tests: exact where that is cheap, and otherwise a normal approximation.

use num_traits::{CheckedMul, Signed};
use statrs::function::erf::erfc;

use super::sample::{Fraction, float};

/// A few milliseconds. It covers 100 runs a condition on 7 constraints, and any number at a ceiling.
const MOST_EXACT_STEPS: f64 = 4e6;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PValue {
    pub value: f64,
    pub exact: bool,
}

/// The share of all regroupings of the runs whose means differ at least as much as these do.
pub fn of_groups(first: &[Fraction], second: &[Fraction]) -> PValue {
    let all = [first, second].concat();
    let lattice = Lattice::of(&all);
    let exact = lattice
        .as_ref()
        .and_then(|lattice| regroup(&lattice.steps, first.len()));
    exact.unwrap_or_else(|| {
        let values: Vec<f64> = all.iter().map(float).collect();
        let (size, taken) = (values.len() as f64, first.len() as f64);
        let mean = values.iter().sum::<f64>() / size;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let excess = values[..first.len()].iter().sum::<f64>() - taken * mean;
        let variance = squares * taken * (size - taken) / (size * (size - 1.0));
        normal(
            excess,
            variance,
            lattice.map_or(0.0, |lattice| lattice.unit),
        )
    })
}

/// The share of all sign changes of the differences whose sum is at least as far from zero.
pub fn of_pairs(differences: &[Fraction]) -> PValue {
    let mut sizes: Vec<Fraction> = differences.iter().map(Signed::abs).collect();
    sizes.push(0.into());
    let lattice = Lattice::of(&sizes);
    let exact = lattice
        .as_ref()
        .and_then(|lattice| flip_signs(&lattice.steps, differences));
    exact.unwrap_or_else(|| {
        let halves = || differences.iter().map(|difference| float(difference) / 2.0);
        let variance = halves().map(|half| half * half).sum();
        normal(
            halves().sum(),
            variance,
            lattice.map_or(0.0, |lattice| lattice.unit),
        )
    })
}

/// Values as whole numbers of one unit above the lowest, so that sums can be counted and tie exactly.
struct Lattice {
    steps: Vec<usize>,
    unit: f64,
}

impl Lattice {
    fn of(values: &[Fraction]) -> Option<Self> {
        let widen = |scale: i64, value: &Fraction| {
            scale.checked_mul(*Fraction::new(scale, *value.denom()).denom())
        };
        let scale = Fraction::from(values.iter().try_fold(1, widen)?);
        let whole = |value: &Fraction| i32::try_from(value.checked_mul(&scale)?.to_integer()).ok();
        let wholes: Vec<i32> = values.iter().map(whole).collect::<Option<_>>()?;
        let lowest = *wholes.iter().min()?;
        let steps = wholes.iter().map(|whole| whole.abs_diff(lowest) as usize);
        Some(Self {
            steps: steps.collect(),
            unit: 1.0 / float(&scale),
        })
    }
}

fn regroup(steps: &[usize], taken: usize) -> Option<PValue> {
    // Runs with the commonest value are dealt last and all at once, which makes a ceiling cheap.
    let mut sorted = steps.to_vec();
    sorted.sort_unstable();
    let common = sorted
        .chunk_by(|a, b| a == b)
        .max_by_key(|alike| alike.len())?[0];
    sorted.retain(|&step| step != common);
    let (width, rows) = (
        sorted.iter().sum::<usize>() + 1,
        sorted.len().min(taken) + 1,
    );
    if sorted.len() as f64 * rows as f64 * width as f64 > 6.0 * MOST_EXACT_STEPS
        || rows as f64 * width as f64 > MOST_EXACT_STEPS / 4.0
    {
        return None;
    }

    // chances[count][sum]: of the runs dealt so far, `count` went to the first group and make `sum`.
    let mut chances = vec![vec![0.0; width]; rows];
    chances[0][0] = 1.0;
    let mut reach = 0;
    for (dealt, &step) in sorted.iter().enumerate() {
        for count in (0..rows.min(dealt + 1))
            .rev()
            .filter(|&count| count < taken)
        {
            let joins = (taken - count) as f64 / (steps.len() - dealt) as f64;
            let [from, to] = chances.get_disjoint_mut([count, count + 1]).ok()?;
            for (from, to) in from[..=reach].iter_mut().zip(&mut to[step..]) {
                *to += *from * joins;
                *from *= 1.0 - joins;
            }
        }
        reach += step;
    }

    let total: usize = steps.iter().sum();
    let distance =
        |sum: usize| (sum as u128 * steps.len() as u128).abs_diff(total as u128 * taken as u128);
    let observed = distance(steps[..taken].iter().sum());
    let extreme = chances.iter().enumerate().flat_map(|(count, row)| {
        let sums = row.iter().zip((taken - count) * common..);
        sums.filter(|&(_, sum)| distance(sum) >= observed)
            .map(|(chance, _)| chance)
    });
    Some(exact(extreme.sum()))
}

fn flip_signs(sizes: &[usize], differences: &[Fraction]) -> Option<PValue> {
    let total: usize = sizes.iter().sum();
    if sizes.len() as f64 * total as f64 > MOST_EXACT_STEPS {
        return None;
    }
    // chances[sum]: the sizes that keep a plus sign make `sum`.
    let mut chances = vec![0.0; total + 1];
    chances[0] = 1.0;
    for &size in sizes {
        for sum in (0..=total).rev() {
            let without = sum.checked_sub(size).map_or(0.0, |rest| chances[rest]);
            chances[sum] = (chances[sum] + without) / 2.0;
        }
    }
    let gains = sizes
        .iter()
        .zip(differences)
        .filter(|(_, difference)| difference.is_positive());
    let observed = (2 * gains.map(|(size, _)| size).sum::<usize>()).abs_diff(total);
    let extreme = (0..=total).filter(|sum| (2 * sum).abs_diff(total) >= observed);
    Some(exact(extreme.map(|sum| chances[sum]).sum()))
}

fn exact(value: f64) -> PValue {
    PValue {
        value: value.min(1.0),
        exact: true,
    }
}

/// From the exact mean and variance of the regrouped sum, with a continuity correction.
fn normal(excess: f64, variance: f64, unit: f64) -> PValue {
    let distance = (excess.abs() - unit / 2.0).max(0.0);
    let value = if variance > 0.0 {
        erfc(distance / (2.0 * variance).sqrt())
    } else {
        1.0
    };
    PValue {
        value,
        exact: false,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn sevenths(parts: impl IntoIterator<Item = i64>) -> Vec<Fraction> {
        parts
            .into_iter()
            .map(|part| Fraction::new(part, 7))
            .collect()
    }

    #[test]
    fn four_runs_that_do_not_overlap_give_two_in_seventy() {
        let p = of_groups(&sevenths([7; 4]), &sevenths([5, 4, 4, 5]));
        assert!(p.exact && (p.value - 2.0 / 70.0).abs() < 1e-12);
        assert_eq!(of_groups(&sevenths([7; 4]), &sevenths([7; 4])), exact(1.0));
    }

    #[test]
    fn counting_sums_agrees_with_listing_every_case() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..60 {
            let (taken, left) = (rng.random_range(1..6), rng.random_range(1..6));
            let all: Vec<i64> = (0..taken + left).map(|_| rng.random_range(-3..4)).collect();
            let total: i64 = all.iter().sum();
            let gap = |sum: i64| (sum * left as i64 - (total - sum) * taken as i64).abs();
            let gaps = all
                .iter()
                .combinations(taken)
                .map(|group| gap(group.into_iter().sum()));
            let share = |cases: Vec<i64>, observed| {
                cases.iter().filter(|&&case| case >= observed).count() as f64 / cases.len() as f64
            };
            let expected = share(gaps.collect(), gap(all[..taken].iter().sum()));
            let values = sevenths(all.clone());
            assert!((of_groups(&values[..taken], &values[taken..]).value - expected).abs() < 1e-9);

            let flipped = all
                .iter()
                .powerset()
                .map(|part| (total - 2 * part.into_iter().sum::<i64>()).abs());
            let expected = share(flipped.collect(), total.abs());
            assert!((of_pairs(&values).value - expected).abs() < 1e-9);
        }
    }

    #[test]
    fn a_large_ceiling_stays_exact() {
        let mut misses = sevenths([7; 5000]);
        misses[..3].fill(0.into());
        let p = of_groups(&misses, &sevenths([7; 5000]));
        assert!(p.exact && (p.value - 0.25).abs() < 1e-3, "{p:?}");
    }

    #[test]
    fn the_approximation_is_close_where_it_takes_over() {
        let group = |size, gain| sevenths((0..size).map(|run| run % 7 + i64::from(run < gain)));
        let exact = of_groups(&group(98, 49), &group(98, 0));
        // Four times the runs and half the gap are the same distance in standard errors.
        let approximate = of_groups(&group(392, 98), &group(392, 0));
        assert!(exact.exact && !approximate.exact);
        assert!(
            (exact.value - approximate.value).abs() < 0.01,
            "{exact:?} {approximate:?}"
        );
    }
}
