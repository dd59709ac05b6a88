//! Which tables there are, and the columns that they share.

mod accuracy;
mod checks;
mod criteria;
mod guards;
mod notebooks;
mod runs;

use std::collections::HashSet;
use std::fmt;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;
use strum::{EnumMessage, VariantArray};

pub(super) use runs::verdict_rows;

use super::table::{Place, Row, Table};
use super::{Report, View};
use crate::analysis::{Analysis, Block, CellSummary};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, EnumMessage, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum TableName {
    /// Accuracy side by side, over models or over the settings of a sweep
    Accuracy,
    /// The means of each condition
    Conditions,
    /// Each constraint in each condition
    Constraints,
    /// Why constraints were missed, judging by the notebook
    Losses,
    /// The notebook after each hop of a chain, and the forgetting rate
    Hops,
    /// Each constraint in the notebook after each hop
    Survival,
    /// Use of superseded values
    Stale,
    /// First drafts against final proposals
    Drafts,
    /// The drafts and notes that guards turned down
    Rejections,
    /// Unsupported claims and degeneration, in proposals and notes
    Measures,
    /// Differences in accuracy
    Contrasts,
    /// Agreement with labels, and accuracy as they correct it
    Agreement,
    /// Differences in accuracy, as labels correct them
    Corrected,
    /// Where the judge and the patterns disagree
    Disputes,
    /// Each constraint's gain over the cold condition
    Lift,
    /// Accuracy in each group of constraints that the rubric declares
    Groups,
    /// Notebook size and tokens
    Cost,
    /// Every metric of every condition
    Metrics,
    /// The criteria, with their outcome and evidence
    Falsification,
    /// The criteria's outcomes side by side
    Outcomes,
    /// What post hoc scoring or labels changed
    Changes,
    /// A row for each run and constraint, with the quote
    Verdicts,
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

type Rows = for<'a> fn(View<'a>) -> Vec<Row<'a>>;

impl TableName {
    /// The title, the line that says how to read it, and the rows of one block.
    fn recipe(self) -> (&'static str, &'static str, Rows) {
        match self {
            Self::Accuracy => (
                "Accuracy",
                "Brackets hold 95% intervals.",
                accuracy::side_by_side,
            ),
            Self::Conditions => (
                "Conditions",
                "Means for one proposal. Brackets hold 95% intervals, with the run as the unit.",
                accuracy::conditions,
            ),
            Self::Constraints => (
                "Constraints",
                "Correct runs of all runs; v counts violations.",
                accuracy::constraints,
            ),
            Self::Losses => (
                "Why constraints were missed",
                "Misses of all runs, by what the notebook said.",
                notebooks::losses,
            ),
            Self::Hops => (
                "Notebooks along the chain",
                "Forgetting: the share of the values that a notebook held, and that the next one lacks.",
                notebooks::hops,
            ),
            Self::Survival => (
                "Survival of each constraint",
                "Runs whose text has the value then in force, of all runs.",
                notebooks::survival,
            ),
            Self::Stale => (
                "Stale values",
                "The share of revised constraints for which a proposal uses the superseded value.",
                accuracy::stale,
            ),
            Self::Drafts => (
                "First drafts",
                "Gain is in points, run by run. Redraft tokens are read and written after the first draft.",
                accuracy::drafts,
            ),
            Self::Rejections => (
                "Rejections",
                "Drafts and notes that a guard turned down. The last four columns count runs.",
                guards::rejections,
            ),
            Self::Measures => (
                "Claims and degeneration",
                "Means for one run. Circles are circular reasoning.",
                guards::text,
            ),
            Self::Contrasts => (
                "Contrasts",
                "Differences in accuracy, in points, with the two-sided permutation p.",
                criteria::contrasts,
            ),
            Self::Agreement => (
                "Agreement with labels",
                "Labels that the scorer agrees with, of all labels. Other labels are on disputed or chosen verdicts.",
                checks::agreement,
            ),
            Self::Corrected => (
                "Corrected contrasts",
                "Differences in points. The intervals allow for the scorer's mistakes, as the labels measure them.",
                checks::corrected,
            ),
            Self::Disputes => (
                "Judge against patterns",
                "Verdicts that both gave, those on which they disagree, and the accuracy by each.",
                checks::disputes,
            ),
            Self::Lift => (
                "Lift over cold",
                "The gain in each constraint's rate of CORRECT, in points.",
                accuracy::lift,
            ),
            Self::Groups => (
                "Groups of constraints",
                "Accuracy on the group, and under it the lift over cold in points.",
                accuracy::groups,
            ),
            Self::Cost => ("Cost", "Means for one run, with the range.", runs::cost),
            Self::Metrics => (
                "Metrics",
                "Shares have a 95% interval, and counts a range.",
                runs::metrics,
            ),
            Self::Falsification => (
                "Falsification matrix",
                "An outcome follows the rule alone, and is decisive if the interval clears the threshold.",
                criteria::falsification,
            ),
            Self::Outcomes => (
                "Outcomes of the criteria",
                "A question mark means inconclusive: the interval does not lie on one side of the threshold.",
                criteria::outcomes,
            ),
            Self::Changes => ("Changed verdicts", "", runs::changes),
            Self::Verdicts => ("Verdicts", "", runs::verdicts),
        }
    }

    /// The header of a CSV file that has no row to take it from. The tables of a results folder keep
    /// all their columns, so that a script reads an empty one like any other.
    pub(super) fn columns_without_rows(self) -> impl Iterator<Item = &'static str> {
        let own = match self {
            Self::Conditions => {
                "condition n correct silent violated accuracy ci_low ci_high \
                 hallucinated_continuity stale_rate no_note cut_off flags \
                 accuracy_without_no_note accuracy_without_no_note_ci_low \
                 accuracy_without_no_note_ci_high left_out"
            }
            Self::Constraints => {
                "condition constraint label n correct silent violated rate ci_low ci_high"
            }
            Self::Falsification => {
                "criterion claim metric condition minus falsified_if threshold n observed \
                 ci_low ci_high ci90_low ci90_high p p_exact outcome evidence runs_to_settle \
                 edge reason"
            }
            Self::Verdicts => {
                "condition run constraint result quote stale notebook_result loss \
                 overridden_from flags"
            }
            _ => "",
        };
        ["model", own, "setting unit failed missing analysis checked"]
            .into_iter()
            .flat_map(str::split_whitespace)
    }

    /// The blocks that it covers. Constraints and runs belong to one task, and are never pooled.
    fn blocks<'a>(self, analysis: &'a Analysis<'a>) -> Vec<&'a Block<'a>> {
        use TableName::*;
        match self {
            Conditions | Constraints | Survival | Lift | Verdicts => {
                analysis.blocks.iter().collect()
            }
            Falsification | Changes => analysis.pools.iter().chain(&analysis.blocks).collect(),
            _ => analysis.overview(),
        }
    }
}

impl<'a> Report<'a> {
    pub(super) fn table(&'a self, name: TableName) -> Table<'a> {
        Table::of(name, &self.views(|analysis| name.blocks(analysis)))
    }

    /// The tables that a person reads after a run.
    pub(super) fn summary_tables(&self) -> Vec<TableName> {
        use TableName::*;
        match (self.is_sweep(), self.compares()) {
            (true, _) => vec![Accuracy, Disputes, Agreement, Outcomes],
            (false, true) => vec![
                Conditions,
                Constraints,
                Accuracy,
                Disputes,
                Agreement,
                Outcomes,
            ],
            (false, false) => vec![
                Conditions,
                Constraints,
                Losses,
                Hops,
                Stale,
                Drafts,
                Rejections,
                Disputes,
                Agreement,
                Corrected,
                Falsification,
            ],
        }
    }

    /// Every table but the verdicts, and the side-by-side ones only if there are sides.
    pub(super) fn all_tables(&self) -> Vec<TableName> {
        let wanted = |name: &TableName| match name {
            TableName::Accuracy | TableName::Outcomes => self.is_sweep() || self.compares(),
            name => *name != TableName::Verdicts,
        };
        TableName::VARIANTS.iter().copied().filter(wanted).collect()
    }
}

impl<'a> Table<'a> {
    pub(super) fn of(name: TableName, views: &[View<'a>]) -> Self {
        let (title, legend, rows) = name.recipe();
        let notes = [legend.to_owned(), not_scored(views)];
        Self {
            name,
            title,
            rows: views.iter().copied().flat_map(rows).collect(),
            notes: notes.into_iter().filter(|note| !note.is_empty()).collect(),
        }
    }
}

type Count = fn(&CellSummary) -> usize;

/// The kinds of run that are in no mean.
const UNSCORED: [(&str, Count); 3] = [
    ("failed", |cell| cell.failed),
    ("missing", |cell| cell.missing),
    ("without verdicts", |cell| cell.ungraded),
];

/// `2 failed, 1 missing`, or nothing.
pub(super) fn unscored<'b, 'a: 'b>(cells: impl IntoIterator<Item = &'b CellSummary<'a>>) -> String {
    let cells = cells.into_iter().collect_vec();
    let totals =
        UNSCORED.map(|(word, count)| (cells.iter().copied().map(count).sum::<usize>(), word));
    totals
        .iter()
        .filter(|(total, _)| *total > 0)
        .map(|(total, word)| format!("{total} {word}"))
        .join(", ")
}

/// The line that counts the failed and missing runs of these views, or nothing.
pub(super) fn not_scored(views: &[View]) -> String {
    // A pool repeats the runs of its tasks, and comes before them.
    let mut counted = HashSet::new();
    let mut by_condition = IndexMap::<_, Vec<&CellSummary>>::new();
    for view in views {
        let keys = view
            .block
            .settings
            .iter()
            .map(|setting| (view.side.source, view.block.model, &setting.name));
        if keys.filter(|key| counted.insert(*key)).count() > 0 {
            for cell in view
                .block
                .cells
                .iter()
                .filter(|cell| cell.failed + cell.missing + cell.ungraded > 0)
            {
                let name = format!("{} {}", view.label(), cell.condition);
                by_condition
                    .entry(name.trim_start().to_owned())
                    .or_default()
                    .push(cell);
            }
        }
    }
    let part = |(word, count): (&str, Count)| {
        let totals = by_condition
            .iter()
            .map(|(name, cells)| (name, cells.iter().copied().map(count).sum::<usize>()));
        let totals = totals.filter(|(_, total)| *total > 0).collect_vec();
        let all: usize = totals.iter().map(|(_, total)| total).sum();
        let each = totals
            .iter()
            .map(|(name, total)| format!("{name} {total}"))
            .join(", ");
        (all > 0).then(|| format!("{all} {word} ({each})"))
    };
    match UNSCORED.into_iter().filter_map(part).join("; ") {
        parts if parts.is_empty() => parts,
        parts => format!("Not scored: {parts}."),
    }
}

impl<'a> View<'a> {
    /// Starts a row in this view's section of a table.
    fn row(self) -> Row<'a> {
        self.uncaptioned_row()
            .show(Place::Caption, "", self.caption())
    }

    fn uncaptioned_row(self) -> Row<'a> {
        Row::default().datum("model", self.block.model)
    }

    fn contrast_row(self, first: &CellSummary<'a>, second: &CellSummary<'a>) -> Row<'a> {
        let name = format!("{} − {}", first.condition, second.condition);
        let row = self.row().datum("condition", first.condition);
        row.datum("minus", second.condition)
            .show(Place::Key, "contrast", name)
    }

    /// Starts a row about one cell.
    fn cell_row(self, cell: &CellSummary<'a>) -> Row<'a> {
        self.row()
            .text(Place::Key, "condition", cell.condition)
            .datum("n", cell.size())
    }
}

impl<'a> Row<'a> {
    /// Ends a row with what every row must say: where it is from, the runs that are not in it, and
    /// how the analysis stands to its registration.
    fn ended<'c>(
        self,
        view: View<'a>,
        cells: impl IntoIterator<Item = &'c CellSummary<'a>> + Clone,
    ) -> Self
    where
        'a: 'c,
    {
        let total = |count: Count| cells.clone().into_iter().map(count).sum::<usize>();
        let row = self
            .datum("setting", &view.block.name)
            .datum("unit", view.block.unit.noun())
            .datum("failed", total(|cell| cell.failed))
            .datum("missing", total(|cell| cell.missing + cell.ungraded))
            .datum("analysis", &view.side.stamp)
            .datum("checked", &view.side.checked);
        match view.side.source {
            Some(path) => row.datum("source", path),
            None => row,
        }
    }
}
