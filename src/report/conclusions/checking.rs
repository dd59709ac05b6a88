//! Sentences about who gave the verdicts, and how far they have been checked.

use itertools::Itertools;

use super::MOST_NAMED;
use crate::analysis::{Analysis, CellSummary, Finding};
use crate::report::numbers::{self, Style};
use crate::results::verdicts::{Checking, JudgeSummary};
use crate::scorer::Author;
use crate::util::words::{count, list, list_up_to};

pub const UNCHECKED: &str = "unchecked";

/// All labels, and those that the scorer agrees with.
fn labels(analysis: &Analysis) -> (usize, usize) {
    let kinds = analysis.cells().flat_map(CellSummary::agreement);
    kinds.fold((0, 0), |(labels, agreed), kind| {
        (labels + kind.labels, agreed + kind.agreed)
    })
}

fn judge_decides(analysis: &Analysis) -> bool {
    let mut grades = analysis
        .cells()
        .flat_map(|cell| &cell.runs)
        .flat_map(|run| run.score.per_constraint.values());
    grades.any(|graded| {
        graded.given_by(Author::Patterns).is_none() && graded.given_by(Author::Judge).is_some()
    })
}

/// A measurement of the patterns counts only as long as they give every verdict.
fn is_measured(analysis: &Analysis) -> bool {
    let checking = analysis.head.checking.as_ref();
    checking.is_some_and(|checking| {
        checking.is_measured && (checking.judge.is_none() || !judge_decides(analysis))
    })
}

/// A word or two that follow "verdicts".
pub fn checked(analysis: &Analysis) -> String {
    match (labels(analysis).0, is_measured(analysis)) {
        (0, true) => "by a measured scorer".into(),
        (0, false) if analysis.head.checking.is_none() => "by an earlier scorer".into(),
        (0, false) => UNCHECKED.into(),
        (labels, _) => format!("checked by {}", count(labels, "label")),
    }
}

pub fn sentences(analysis: &Analysis) -> Vec<String> {
    let Some(checking) = &analysis.head.checking else {
        return Vec::new();
    };
    let by_labels = match labels(analysis) {
        (0, _) if is_measured(analysis) => None,
        (0, _) => Some("Nobody has measured how well this rubric is graded, and its mistakes could favour one \
            condition. A blind `memtrial review` checks that.".to_owned()),
        (labels, agreed) => {
            let by = match checking.labelled_by.as_slice() {
                [] => String::new(),
                authors => format!(" by {}", list(authors)),
            };
            Some(format!("The scorer agrees with {agreed} of {}{by}.", count(labels, "label")))
        }
    };
    let judge = checking
        .judge
        .iter()
        .map(judge)
        .chain(second_opinion(analysis, checking));
    judge.chain(by_labels).collect()
}

fn judge(judge: &JudgeSummary) -> String {
    let own = if judge.is_first_model {
        ", the first model on trial"
    } else {
        ""
    };
    format!(
        "The judge is {}{own}. In its test it got {} right.",
        judge.model, judge.qualification
    )
}

fn second_opinion(analysis: &Analysis, checking: &Checking) -> Option<String> {
    checking.judge.as_ref()?;
    let disputes = analysis.cells().map(CellSummary::disputes).collect_vec();
    let compared =
        Some(disputes.iter().map(|found| found.compared).sum::<usize>()).filter(|sum| *sum > 0)?;
    let disputed: usize = disputes
        .iter()
        .flat_map(|found| found.by_constraint.values())
        .sum();
    let effect = match checking.if_judge_is_believed.as_slice() {
        [] => "No criterion's outcome depends on which is believed".into(),
        changes => format!(
            "Believing the judge would change {}",
            list_up_to(MOST_NAMED, changes)
        ),
    };
    Some(format!(
        "Judge and patterns disagree on {disputed} of {}. {effect}.",
        count(compared, "verdict")
    ))
}

/// What labels make of a criterion, and how many more of them would settle it.
pub fn correction(finding: &Finding) -> Option<String> {
    let (corrected, style) = (finding.corrected?, Style::of(finding.criterion));
    let outlook = match (corrected.falsified, corrected.more_labels) {
        (Some(true), _) => ", which falsifies it decisively".into(),
        (Some(false), _) => ", so it holds decisively".into(),
        (None, Some(labels)) => format!(
            "; about {} more labels on each condition would settle it",
            numbers::roughly(labels)
        ),
        (None, None) => "; no number of labels would settle it without more runs".to_owned(),
    };
    let unit = if style == Style::Points {
        " points"
    } else {
        ""
    };
    let (mean, bounds) = (
        style.value(corrected.interval.mean),
        style.spelt_out(corrected.interval),
    );
    Some(format!(
        "Corrected by the labels it is {mean}{unit} ({bounds}){outlook}."
    ))
}
