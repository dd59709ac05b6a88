//! Version numbers, compared part by part: 3.9 is lower than 3.11.

/// Missing parts are zero, and parts after the fourth are dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version([u32; 4]);

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('v').trim_end_matches('+');
        let mut parts = [0; 4];
        for (part, text) in parts.iter_mut().zip(digits.split('.')) {
            *part = text.parse().ok()?;
        }
        Some(Self(parts))
    }
}
