//! The table and the sentences of `memtrial compare`.

use anyhow::Result;
use itertools::Itertools;

use super::formats::Contents;
use super::numbers::Style;
use super::table::{Place, Row, Table};
use super::{Case, Format, Report, TableName, joined};
use crate::analysis::{Comparison, Difference};

impl Report<'_> {
    /// `designs` says what differs between the two sides' designs.
    pub fn render_comparison(
        &self,
        format: Format,
        comparison: &Comparison,
        designs: &[String],
    ) -> Result<String> {
        let table = Table {
            name: TableName::Contrasts,
            title: "New against old",
            rows: comparison.differences.iter().map(row).collect(),
            notes: vec!["Accuracy, and each constraint's rate of CORRECT. Brackets hold 95% intervals, in points.".into()],
        };
        let mark = if self.sides.iter().any(|side| side.is_unchecked()) {
            " (unchecked)"
        } else {
            ""
        };
        let found = comparison
            .cases()
            .into_iter()
            .map(|case| format!("{}: {}{mark}", case.name, case.message));
        let designs = match designs {
            [] => vec!["The designs and the servers are the same.".to_owned()],
            all => all
                .iter()
                .map(|difference| format!("Design: {difference}."))
                .collect(),
        };
        Contents {
            report: self,
            tables: vec![table],
            conclusions: found.chain(designs).collect(),
        }
        .render(format)
    }
}

impl Comparison<'_> {
    /// A check for each condition.
    pub fn cases(&self) -> Vec<Case> {
        let compared = self.totals().map(|total| Case {
            name: joined(&[
                total.model.into(),
                total.setting.clone(),
                total.condition.into(),
            ]),
            passed: Some(!total.has_fallen),
            message: sentence(total),
        });
        let unmatched = self.unmatched.iter().map(|name| Case {
            name: name.clone(),
            passed: None,
            message: "not compared, since the two share no scored task there.".into(),
        });
        compared.chain(unmatched).collect_vec()
    }
}

fn sentence(total: &Difference) -> String {
    let finding = match total.gap {
        _ if total.has_fallen => "a decisive fall beyond the margin",
        gap if gap.high < 0.0 => "a fall, though not decisively beyond the margin",
        gap if gap.low > 0.0 => "a rise",
        _ => "which may be chance",
    };
    let [old, new] = [&total.old, &total.new].map(|sample| Style::Percent.value(sample.mean()));
    let paired = if total.is_paired {
        format!(", paired over {} tasks", total.new.size())
    } else {
        String::new()
    };
    let unscored = match total.unscored {
        0 => String::new(),
        runs => format!(" {runs} of the new runs have no score, and could change that."),
    };
    let (gap, bounds) = (
        Style::Points.value(total.gap.mean),
        Style::Points.spelt_out(total.gap),
    );
    format!(
        "accuracy went from {old} to {new} ({gap} points, {bounds}{paired}), {finding}.{unscored}"
    )
}

fn row<'a>(found: &'a Difference) -> Row<'a> {
    let sizes = format!("{}, {}", found.old.size(), found.new.size());
    Row::default()
        .show(
            Place::Caption,
            "",
            joined(&[found.model.into(), found.setting.clone()]),
        )
        .datum("model", found.model)
        .datum("setting", &found.setting)
        .text(Place::Key, "condition", found.condition)
        .datum("constraint", found.constraint)
        .show(
            Place::Key,
            "constraint",
            found.constraint.unwrap_or("(all)"),
        )
        .datum("unit", if found.is_paired { "task" } else { "run" })
        .datum("n_old", found.old.size())
        .datum("n_new", found.new.size())
        .show(Place::Figures, "n", sizes)
        .share("old", found.old.mean())
        .share("new", found.new.mean())
        .estimate("difference", "difference", Style::Points, Some(found.gap))
        .datum("has_fallen", found.has_fallen)
}
