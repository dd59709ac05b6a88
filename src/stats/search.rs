//! Bisection over whole numbers.

use std::ops::RangeInclusive;

/// The first number in the range that passes. All numbers after it must pass too.
pub fn first_that(range: RangeInclusive<usize>, passes: impl Fn(usize) -> bool) -> Option<usize> {
    let (mut low, mut high) = range.into_inner();
    if low > high || !passes(high) {
        return None;
    }
    while low < high {
        match low.midpoint(high) {
            middle if passes(middle) => high = middle,
            middle => low = middle + 1,
        }
    }
    Some(high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bisection_agrees_with_counting_up() {
        for (last, first_passing) in itertools::iproduct!(0..9, 0..10) {
            let passes = |number| number >= first_passing;
            let expected = (2..=last).find(|&number| passes(number));
            assert_eq!(first_that(2..=last, passes), expected);
        }
    }
}
