//! Labels as a spreadsheet holds them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::{Map, Value, json};

use crate::design::Verdict;

/// A question as `review --export` writes it. The reviewer fills in `verdict`.
#[derive(serde::Serialize)]
pub struct Row<'a> {
    #[serde(serialize_with = "as_text")]
    pub text: &'a str,
    #[serde(serialize_with = "as_text")]
    pub rule: &'a str,
    pub verdict: &'a str,
    pub author: Option<&'a str>,
    pub proposal: String,
    #[serde(serialize_with = "as_text")]
    pub constraint: &'a str,
}

fn as_text<S: serde::Serializer>(text: &str, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&crate::util::words::spreadsheet_text(text))
}

pub fn write<'a>(path: &Path, rows: impl IntoIterator<Item = Row<'a>>) -> Result<()> {
    crate::util::files::write_with(path, |file| {
        // Without this mark, Excel takes the file for one in a legacy encoding.
        file.write_all("\u{FEFF}".as_bytes())?;
        let mut writer = csv::Writer::from_writer(file);
        rows.into_iter().try_for_each(|row| writer.serialize(row))?;
        Ok(writer.flush()?)
    })
}

pub fn is_csv(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("csv") || end.eq_ignore_ascii_case("tsv"))
}

/// The fields of each row that has a verdict, with the row's line.
pub(super) fn rows(text: &str) -> Result<Vec<(usize, Result<Value>)>> {
    // A title may stand above the header, and a spreadsheet separates fields as its locale does.
    let is_header = |line: &str| {
        ["constraint", "verdict"]
            .iter()
            .all(|name| line.to_lowercase().contains(name))
    };
    let (above, header) = (text.split(['\n', '\r']).filter(|line| !line.is_empty()))
        .find_position(|line| is_header(line))
        .context("no line has the columns `constraint` and `verdict`")?;
    let delimiter = [b',', b';', b'\t']
        .into_iter()
        .max_by_key(|&mark| header.matches(char::from(mark)).count());
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(delimiter.unwrap_or(b','))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    let mut records = reader
        .from_reader(text.as_bytes())
        .into_records()
        .skip(above);
    let names = records
        .next()
        .context("it is empty")??
        .iter()
        .map(str::to_lowercase)
        .collect_vec();
    ensure!(
        names.iter().any(|name| name == "verdict"),
        "there is no column `verdict`"
    );

    let mut rows = Vec::new();
    for record in records {
        let record = record?;
        let filled = names
            .iter()
            .zip(&record)
            .filter(|(_, value)| !value.is_empty());
        // The apostrophe is the one that keeps a spreadsheet from running a field as a formula.
        let fields: Map<_, _> = filled
            .map(|(name, value)| (name.clone(), json!(value.trim_start_matches('\''))))
            .collect();
        if fields.contains_key("verdict") {
            let line = record.position().map_or(0, |place| place.line() as usize);
            rows.push((line, label_fields(fields)));
        }
    }
    Ok(rows)
}

fn label_fields(mut fields: Map<String, Value>) -> Result<Value> {
    // Reviewers type a first letter, or several verdicts that they would accept.
    let typed = fields["verdict"]
        .as_str()
        .unwrap_or_default()
        .to_uppercase();
    let words = typed
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !["", "OR"].contains(word));
    let spelt_out = |word: &str| {
        json!(
            Verdict::ALL
                .map(Verdict::as_str)
                .into_iter()
                .find(|name| name[..1] == *word)
                .unwrap_or(word)
        )
    };
    fields.insert("accept".into(), words.map(spelt_out).collect());
    if let Some(run) = fields.get_mut("run") {
        *run = json!(
            run.as_str()
                .and_then(|run| run.parse::<u32>().ok())
                .context("`run` must be a whole number")?
        );
    }
    // In a row about a run, the text is only there to be read.
    if fields.contains_key("proposal") || fields.contains_key("run") {
        fields.remove("text");
    }
    Ok(fields.into())
}
