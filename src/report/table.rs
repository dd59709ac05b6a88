//! The one table model. A row is tidy data for CSV and JSON, and says how people see it too.

use std::borrow::Cow;
use std::fmt;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use serde::Serialize;

use super::TableName;
use super::numbers::Style;
use crate::stats::Interval;

#[derive(Debug, Clone)]
pub struct Table<'a> {
    pub name: TableName,
    pub title: &'static str,
    pub rows: Vec<Row<'a>>,
    /// Lines under the table: how to read it, and the runs that are not in it.
    pub notes: Vec<String>,
}

/// All rows of a table have the same keys and headings in the same order.
#[derive(Debug, Clone, Default)]
pub struct Row<'a> {
    pub data: Vec<(Cow<'static, str>, Datum<'a>)>,
    shown: Vec<(Place, &'static str, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Datum<'a> {
    Empty,
    Text(Cow<'a, str>),
    Whole(usize),
    Number(f64),
    Flag(bool),
}

/// Where people see a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// In the caption: each different value starts a grid of its own.
    Caption,
    /// In a column that names the row.
    Key,
    /// As a heading: each different value gets a column, which holds the row's other values.
    Across,
    /// In a column of words.
    Words,
    /// In a column of figures.
    Figures,
    /// On a further line of the column before.
    Under,
}

macro_rules! datum_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl<'a> From<$source> for Datum<'a> {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
datum_from!(&'a str => Text, &'a String => Text, String => Text, usize => Whole, f64 => Number, bool => Flag);

impl<'a, T: Into<Datum<'a>>> From<Option<T>> for Datum<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl fmt::Display for Datum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => f.write_str(text),
            Self::Whole(number) => number.fmt(f),
            // Intervals are solved to about six decimals, and a small p keeps its digits.
            Self::Number(number) if *number != 0.0 && number.abs() < 1e-4 => {
                write!(f, "{number:.2e}")
            }
            Self::Number(number) => ((number * 1e6).round() / 1e6 + 0.0).fmt(f),
            Self::Flag(flag) => flag.fmt(f),
        }
    }
}

impl<'a> Row<'a> {
    /// A value for CSV and JSON only.
    pub fn datum(mut self, key: impl Into<Cow<'static, str>>, value: impl Into<Datum<'a>>) -> Self {
        self.data.push((key.into(), value.into()));
        self
    }

    /// A value for people only. A column in which every row is empty is left out.
    pub fn show(mut self, place: Place, heading: &'static str, text: impl Into<String>) -> Self {
        self.shown.push((place, heading, text.into()));
        self
    }

    /// Words for both, under one name.
    pub fn text(self, place: Place, key: &'static str, text: impl Into<Cow<'a, str>>) -> Self {
        let text = text.into();
        self.show(place, key, &*text).datum(key, Datum::Text(text))
    }

    /// Shows people a datum that the row has already.
    pub fn reveal(self, key: &'static str) -> Self {
        let found = self.data.iter().find(|(known, _)| known == key);
        let text = found.map_or(String::new(), |(_, datum)| datum.to_string());
        self.show(Place::Words, key, text)
    }

    pub fn whole(self, key: &'static str, heading: &'static str, value: Option<usize>) -> Self {
        self.datum(key, value).show(
            Place::Figures,
            heading,
            value.map_or(String::new(), |value| value.to_string()),
        )
    }

    pub fn mean(self, key: &'static str, heading: &'static str, value: Option<f64>) -> Self {
        self.datum(key, value).show(
            Place::Figures,
            heading,
            value.map_or(String::new(), |value| format!("{value:.2}")),
        )
    }

    pub fn share(self, key: &'static str, value: f64) -> Self {
        self.datum(key, value)
            .show(Place::Figures, key, Style::Percent.value(value))
    }

    /// The data of an estimate: the row's first has `ci_low` and `ci_high`, and others `KEY_ci_low`.
    pub fn bounded(self, key: &'static str, mean: Option<f64>, interval: Option<Interval>) -> Self {
        let is_first = !self.data.iter().any(|(known, _)| known == "ci_low");
        let name = |bound: &'static str| {
            if is_first {
                bound.into()
            } else {
                Cow::from(format!("{key}_{bound}"))
            }
        };
        self.datum(key, mean)
            .datum(name("ci_low"), interval.map(|interval| interval.low))
            .datum(name("ci_high"), interval.map(|interval| interval.high))
    }

    pub fn estimate(
        self,
        key: &'static str,
        heading: &'static str,
        style: Style,
        interval: Option<Interval>,
    ) -> Self {
        let text = interval.map_or(String::new(), |interval| style.interval(interval));
        self.bounded(key, interval.map(|interval| interval.mean), interval)
            .show(Place::Figures, heading, text)
    }

    fn texts(&self, place: Place) -> impl Iterator<Item = &str> {
        let placed = self.shown.iter().filter(move |(at, ..)| *at == place);
        placed.map(|(.., text)| text.as_str())
    }

    /// The row's columns, each with its lines.
    fn columns(&self) -> Vec<(Place, &'static str, Lines)> {
        let mut columns: Vec<(Place, &'static str, Lines)> = Vec::new();
        for (place, heading, text) in &self.shown {
            let line = (!text.is_empty()).then(|| one_line(text));
            match (place, columns.last_mut()) {
                (Place::Caption | Place::Across, _) => {}
                (Place::Under, Some((.., lines))) => lines.extend(line),
                _ => columns.push((*place, heading, line.into_iter().collect())),
            }
        }
        columns
    }
}

/// The lines of one cell. None holds a line break or a control character.
pub type Lines = Vec<String>;

/// A table, or one section of it, as people see it.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Grid {
    pub caption: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Lines>>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Column {
    pub heading: String,
    pub is_key: bool,
    pub is_figures: bool,
}

impl Column {
    fn new(place: Place, heading: &str) -> Self {
        Self {
            heading: one_line(heading),
            is_key: place == Place::Key,
            is_figures: place == Place::Figures,
        }
    }
}

impl Table<'_> {
    /// The first rows, and a note on where the others are.
    pub fn cut_to(mut self, most: usize) -> Self {
        let (all, name) = (self.rows.len(), self.name);
        if all > most {
            self.rows.truncate(most);
            self.notes.push(format!(
                "These are {most} of {all}; `memtrial tables --table {name}` has all."
            ));
        }
        self
    }

    pub fn grids(&self) -> Vec<Grid> {
        let mut sections = IndexMap::<String, Vec<&Row>>::new();
        for row in &self.rows {
            let caption = row
                .texts(Place::Caption)
                .filter(|text| !text.is_empty())
                .join(", ");
            sections.entry(one_line(&caption)).or_default().push(row);
        }
        let grid = |(caption, rows): (String, Vec<&Row>)| {
            let is_spread = rows[0].texts(Place::Across).next().is_some();
            let grid = if is_spread {
                Grid::spread(&rows)
            } else {
                Grid::plain(&rows)
            };
            Grid { caption, ..grid }.without_empty_columns()
        };
        sections.into_iter().map(grid).collect()
    }
}

impl Grid {
    fn plain(rows: &[&Row]) -> Self {
        let lines = |row: &&Row| row.columns().into_iter().map(|(.., lines)| lines).collect();
        let columns = rows[0].columns().into_iter();
        Self {
            columns: columns
                .map(|(place, heading, _)| Column::new(place, heading))
                .collect(),
            rows: rows.iter().map(lines).collect(),
            ..Self::default()
        }
    }

    fn spread(rows: &[&Row]) -> Self {
        let headings: IndexSet<&str> = rows
            .iter()
            .flat_map(|row| row.texts(Place::Across))
            .collect();
        let mut spread = IndexMap::<Vec<Lines>, Vec<Lines>>::new();
        for row in rows {
            let (keys, values): (Vec<_>, Vec<_>) = row
                .columns()
                .into_iter()
                .partition(|(place, ..)| *place == Place::Key);
            let keys = keys.into_iter().map(|(.., lines)| lines).collect();
            let cells = spread
                .entry(keys)
                .or_insert_with(|| vec![Lines::new(); headings.len()]);
            if let Some(index) = row
                .texts(Place::Across)
                .find_map(|heading| headings.get_index_of(heading))
            {
                cells[index].extend(values.into_iter().flat_map(|(.., lines)| lines));
            }
        }
        let keys = rows[0]
            .columns()
            .into_iter()
            .filter(|(place, ..)| *place == Place::Key);
        let keys = keys.map(|(place, heading, _)| Column::new(place, heading));
        Self {
            columns: keys
                .chain(
                    headings
                        .iter()
                        .map(|heading| Column::new(Place::Words, heading)),
                )
                .collect(),
            rows: spread
                .into_iter()
                .map(|(keys, cells)| [keys, cells].concat())
                .collect(),
            ..Self::default()
        }
    }

    fn without_empty_columns(mut self) -> Self {
        for index in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row[index].is_empty()) {
                self.columns.remove(index);
                self.rows.iter_mut().for_each(|row| drop(row.remove(index)));
            }
        }
        self
    }
}

/// Text from a model or a file, with nothing left that would break a line, a terminal or XML.
pub fn one_line(text: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(
        |c: char| c.is_control() || reorders_text(c) || matches!(c, '\u{FFFE}' | '\u{FFFF}'),
        " ",
    )
}
