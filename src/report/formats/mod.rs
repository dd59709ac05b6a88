//! The tables in each format.

mod data;
mod latex;
mod markdown;
mod terminal;

use anyhow::{Result, bail};
use itertools::Itertools;

pub(super) use data::write_csv;

use super::table::Table;
use super::{Report, TableName};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, strum::EnumMessage, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// For a terminal 100 columns wide
    Text,
    /// Markdown
    Md,
    /// One table, by default `conditions`
    Csv,
    Json,
    /// Needs the packages booktabs and graphicx
    Latex,
}

const MOST_CHANGES_ON_SCREEN: usize = 10;

/// What a format is asked to lay out.
pub(super) struct Contents<'a> {
    pub report: &'a Report<'a>,
    pub tables: Vec<Table<'a>>,
    /// Empty when tables were asked for by name.
    pub conclusions: Vec<String>,
}

impl Contents<'_> {
    /// The result has no line break at its end.
    pub fn render(&self, format: Format) -> Result<String> {
        let text = match (format, self.tables.as_slice()) {
            (Format::Csv, [table]) => data::csv(table)?,
            (Format::Csv, _) => {
                bail!("a CSV file holds one table; give --table once, or use --format json")
            }
            (Format::Text, _) => terminal::render(self),
            (Format::Md, _) => markdown::render(self),
            (Format::Latex, _) => latex::render(self),
            (Format::Json, _) => data::json(self)?,
        };
        Ok(text.trim_end().to_owned())
    }
}

impl Report<'_> {
    /// The named tables. Without names, text has the summary, and the other formats have all that
    /// they can hold.
    pub fn render(&self, format: Format, names: &[TableName]) -> Result<String> {
        let names = names.iter().copied().unique().collect_vec();
        let contents = match format {
            Format::Csv if names.is_empty() => self.contents(&[TableName::Conditions], Vec::new()),
            Format::Text if names.is_empty() => {
                let mut contents = self.contents(&[], self.summary_tables());
                let changes = self
                    .table(TableName::Changes)
                    .cut_to(MOST_CHANGES_ON_SCREEN);
                contents
                    .tables
                    .extend(Some(changes).filter(|changes| !changes.rows.is_empty()));
                contents
            }
            _ => self.contents(&names, self.all_tables()),
        };
        contents.render(format)
    }

    fn contents(&self, named: &[TableName], by_default: Vec<TableName>) -> Contents<'_> {
        let tables = |names: &[TableName]| names.iter().map(|name| self.table(*name)).collect_vec();
        if !named.is_empty() {
            return Contents {
                report: self,
                tables: tables(named),
                conclusions: Vec::new(),
            };
        }
        let mut tables = tables(&by_default);
        tables.retain(|table| !table.rows.is_empty());
        Contents {
            report: self,
            tables,
            conclusions: self.conclusions(),
        }
    }
}

/// In place of a table that was asked for and has no rows.
const NOTHING: &str = "These results have nothing for this table.";
