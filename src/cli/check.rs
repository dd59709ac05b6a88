//! `--check` and `--junit`: findings as an exit code, and as a file for CI.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use super::{Exit, output};
use crate::report::{Case, Report, write_junit};
use crate::util::words;

const MOST_NAMED: usize = 4;

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Exit with 1 if a criterion is falsified; with `--check=decisive`, only if decisively so
    #[arg(long, value_name = "WHEN", num_args = 0..=1, require_equals = true, default_missing_value = "rule")]
    check: Option<When>,
    /// Write what is checked as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum When {
    Rule,
    Decisive,
}

impl CheckArgs {
    pub fn of_criteria(&self, report: &Report) -> Result<Exit> {
        if self.check.is_none() && self.junit.is_none() {
            return Ok(Exit::Done);
        }
        let cases = report.criteria(self.check == Some(When::Decisive));
        conclude(
            &cases,
            self.check.is_some(),
            self.junit.as_ref(),
            "falsified",
        )
    }
}

/// `failure` is the word for a case that has not passed.
pub fn conclude(
    cases: &[Case],
    check: bool,
    junit: Option<&PathBuf>,
    failure: &str,
) -> Result<Exit> {
    junit.map_or(Ok(()), |path| write_junit(cases, path))?;
    if !check {
        return Ok(Exit::Done);
    }
    let [passed, failed, open] = [Some(true), Some(false), None].map(|passed| {
        let names = cases
            .iter()
            .filter(|case| case.passed == passed)
            .map(|case| &case.name);
        words::list_up_to(MOST_NAMED, &names.collect_vec())
    });
    if !open.is_empty() {
        output::warn(format!("not evaluable, and so not checked: {open}"));
    }
    if !failed.is_empty() {
        output::note(format!("{failure}: {failed}"));
        return Ok(Exit::Finding);
    }
    if passed.is_empty() {
        output::note("nothing could be evaluated, so the check has not passed");
        return Ok(Exit::Incomplete);
    }
    Ok(Exit::Done)
}

/// Parses a number of points that is written as a share.
pub fn share(text: &str) -> Result<f64> {
    let share = text.parse()?;
    anyhow::ensure!(
        (0.0..1.0).contains(&share),
        "give a share from 0 to below 1; 0.1 is ten points"
    );
    Ok(share)
}
