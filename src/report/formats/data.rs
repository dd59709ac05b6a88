//! CSV and JSON: tidy rows, with shares from 0 to 1.

use std::borrow::Borrow;
use std::fmt::Write as _;
use std::io::Write;

use anyhow::Result;
use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::json;

use super::Contents;
use crate::report::table::{Datum, Row, Table, one_line};
use crate::report::{Side, TableName};
use crate::util::words::spreadsheet_text;

const JSON_VERSION: u32 = 1;

pub(super) fn csv(table: &Table) -> Result<String> {
    let mut bytes = Vec::new();
    write_csv(&mut bytes, table.name, &table.rows)?;
    Ok(String::from_utf8(bytes)?)
}

pub(in crate::report) fn write_csv<'a>(
    out: impl Write,
    name: TableName,
    rows: impl IntoIterator<Item = impl Borrow<Row<'a>>>,
) -> Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let mut field = String::new();
    let mut rows = rows.into_iter().peekable();
    if rows.peek().is_none() {
        writer.write_record(name.columns_without_rows())?;
    }
    for (index, row) in rows.enumerate() {
        let data = &row.borrow().data;
        if index == 0 {
            writer.write_record(data.iter().map(|(key, _)| key.as_bytes()))?;
        }
        for (_, datum) in data {
            field.clear();
            match datum {
                Datum::Text(text) => push_text(&mut field, text),
                number => write!(field, "{number}")?,
            }
            writer.write_field(&field)?;
        }
        writer.write_record(None::<&[u8]>)?;
    }
    Ok(writer.flush()?)
}

fn push_text(field: &mut String, text: &str) {
    match text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        true => field.push_str(&spreadsheet_text(text)),
        false => field.push_str(&spreadsheet_text(&one_line(text))),
    }
}

pub(super) fn json(contents: &Contents) -> Result<String> {
    let side = |side: &Side| {
        let head = side.analysis.head;
        json!({
            "source": side.source,
            "experiment": head.plan.experiment,
            "models": side.models,
            "analysis": side.stamp,
            "standing": head.standing,
            "checked": side.checked,
            "checking": head.checking,
        })
    };
    let rows = |table: &Table| {
        let row = |row: &Row| {
            json!(
                row.data
                    .iter()
                    .map(|(key, datum)| (key, datum))
                    .collect::<IndexMap<_, _>>()
            )
        };
        table.rows.iter().map(row).collect_vec()
    };
    let tables: IndexMap<_, _> = contents
        .tables
        .iter()
        .map(|table| (table.name, rows(table)))
        .collect();
    Ok(serde_json::to_string_pretty(&json!({
        "format_version": JSON_VERSION,
        "sources": contents.report.sides.iter().map(side).collect_vec(),
        "conclusions": contents.report.conclusions(),
        "tables": tables,
    }))?)
}
