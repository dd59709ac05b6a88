//! Version numbers, compared part by part: 3.9 is lower than 3.11.

use std::cmp::Ordering;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Version(Vec<u32>);

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('v').trim_end_matches('+');
        let parts = digits.split('.').map(|part| part.parse().ok());
        parts.collect::<Option<_>>().map(Self)
    }

    /// Compares as precisely as `other` is written: 15.4 equals 15. `None` if this version is too
    /// vague to tell, as 3 is beside 3.11.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let shared = self.0.len().min(other.0.len());
        let order = self.0[..shared].cmp(&other.0[..shared]);
        let is_vague = order.is_eq() && other.0[shared..].iter().any(|&part| part > 0);
        (!is_vague).then_some(order)
    }

    /// Whether a number beside a name can be a version of the same series, and not a port or year.
    pub fn is_plausible(&self, other: &Self) -> bool {
        self.0[0] <= other.0[0].saturating_mul(3).saturating_add(10)
    }

    /// Whether the two could be releases of one product a few years apart.
    pub fn is_near(&self, other: &Self) -> bool {
        self.0[0].abs_diff(other.0[0]) <= (other.0[0] / 5).saturating_mul(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_values() {
        for (left, right, order) in [
            ("3.9", "3.11", Some(Ordering::Less)),
            ("3.11.6", "3.11", Some(Ordering::Equal)),
            ("4", "3.11", Some(Ordering::Greater)),
            ("8", "8.0", Some(Ordering::Equal)),
            ("3", "3.11", None),
        ] {
            let [left, right] = [left, right].map(|text| Version::parse(text).unwrap());
            assert_eq!(left.compare(&right), order);
        }
    }
}
