//! The files that go into a results folder.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::formats::write_csv;
use super::{Format, Report, TableName, tables};
use crate::results::verdicts::{Origin, VERDICTS_FILE};
use crate::results::{RESULTS_FILE, Results, journal};
use crate::util::files;

pub const PAGE: &str = "report.html";
const MARKDOWN: &str = "tables.md";
const CHARTS: &str = "charts";
const CSV_TABLES: [TableName; 4] = [
    TableName::Conditions,
    TableName::Constraints,
    TableName::Falsification,
    TableName::Verdicts,
];

fn csv_name(table: TableName) -> String {
    format!("{table}.csv")
}

/// Fails if writing about these results into `folder` would replace anything that is not theirs.
/// `home` is the folder that the results themselves are in.
pub fn check_free(folder: &Path, home: Option<&Path>, origin: &Origin) -> Result<()> {
    let is_home = home.is_some_and(|home| same_place(home, folder));
    let exists = |name: &&str| folder.join(name).exists();
    if is_home && exists(&journal::FILE) {
        return Ok(());
    }
    // Files that are written together are vouched for by the one of them that names its trial.
    let is_ours = |name: &str| starts_with_mark(&folder.join(name), &origin.trial);
    let csv_names = CSV_TABLES.map(csv_name);
    let tables = csv_names
        .iter()
        .map(String::as_str)
        .chain([VERDICTS_FILE, MARKDOWN]);
    let tables = tables.filter(|_| !is_ours(VERDICTS_FILE));
    let results = [RESULTS_FILE, journal::FILE]
        .into_iter()
        .filter(|_| !is_home);
    let page = [PAGE].into_iter().filter(|page| !is_ours(page));
    if let Some(name) = results.chain(tables).chain(page).find(exists) {
        bail!(
            "{} belongs to other results; give --out a new folder",
            folder.join(name).display()
        );
    }
    Ok(())
}

fn same_place(a: &Path, b: &Path) -> bool {
    let resolve = |path: &Path| Path::new(".").join(path).canonicalize().ok();
    resolve(a).is_some_and(|a| Some(a) == resolve(b))
}

/// Whether a file has `mark` near its start, where scored.json, the page and the charts name their trial.
fn starts_with_mark(path: &Path, mark: &str) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
    read.is_ok() && String::from_utf8_lossy(&start).contains(mark)
}

impl Report<'_> {
    /// The four CSV files and tables.md.
    pub fn write_tables(&self, folder: &Path) -> Result<()> {
        for table in CSV_TABLES {
            files::write_with(&folder.join(csv_name(table)), |file| match table {
                TableName::Verdicts => {
                    let views = self.views(|analysis| &analysis.blocks);
                    write_csv(
                        file,
                        table,
                        views.into_iter().flat_map(tables::verdict_rows),
                    )
                }
                _ => write_csv(file, table, self.table(table).rows),
            })?;
        }
        files::write_text(
            &folder.join(MARKDOWN),
            &(self.render(Format::Md, &[])? + "\n"),
        )
    }

    /// report.html and the charts. It returns the page's path.
    pub fn write_page_and_charts(&self, folder: &Path, results: &Results) -> Result<PathBuf> {
        let (page, charts) = (folder.join(PAGE), folder.join(CHARTS));
        let mark = format!(
            r#"data-memtrial="{}""#,
            self.sides[0].analysis.head.origin.trial
        );
        let is_ours = |path: &PathBuf| {
            path.extension().is_some_and(|end| end == "svg") && starts_with_mark(path, &mark)
        };
        let new = self
            .chart_files()
            .into_iter()
            .map(|(name, text)| (charts.join(name), text))
            .collect_vec();
        if let Some((path, _)) = new.iter().find(|(path, _)| path.exists() && !is_ours(path)) {
            bail!(
                "{} is not a chart of these results; move it away",
                path.display()
            );
        }
        files::write_with(&page, |file| self.write_page(file, results))?;

        // A chart of an earlier scoring must not lie beside the new ones.
        let earlier = std::fs::read_dir(&charts).into_iter().flatten().flatten();
        for path in earlier.map(|entry| entry.path()).filter(is_ours) {
            std::fs::remove_file(&path)
                .with_context(|| format!("cannot remove {}", path.display()))?;
        }
        new.iter()
            .try_for_each(|(path, text)| files::write_text(path, text))?;
        Ok(page)
    }
}
