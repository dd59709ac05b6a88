//! Markdown, with GitHub's tables.

use itertools::Itertools;

use super::{Contents, NOTHING};
use crate::report::table::{Grid, Table, one_line};

pub(super) fn render(contents: &Contents) -> String {
    let mut parts = Vec::new();
    for side in &contents.report.sides {
        parts.push(format!("# {}", escape(&side.headline())));
        parts.push(escape(&side.registration()));
    }
    if !contents.conclusions.is_empty() {
        let sentences = contents
            .conclusions
            .iter()
            .map(|text| format!("- {}", escape(text)));
        parts.push(format!("## Conclusions\n\n{}", sentences.format("\n")));
    }
    parts.extend(contents.tables.iter().flat_map(table));
    parts.join("\n\n")
}

fn table(table: &Table) -> Vec<String> {
    let mut parts = vec![format!("## {}", table.title)];
    for grid in table.grids() {
        parts.extend((!grid.caption.is_empty()).then(|| format!("### {}", escape(&grid.caption))));
        parts.push(lay_out(&grid));
    }
    parts.extend(table.rows.is_empty().then(|| NOTHING.to_owned()));
    parts.extend(table.notes.iter().map(|note| escape(note)));
    parts
}

fn lay_out(grid: &Grid) -> String {
    let headings = grid.columns.iter().map(|column| escape(&column.heading));
    let rules = grid
        .columns
        .iter()
        .map(|column| if column.is_figures { "---:" } else { "---" }.to_owned());
    let cell = |lines: &Vec<String>| lines.iter().map(|line| escape(line)).join("<br>");
    let rows = grid
        .rows
        .iter()
        .map(|row| row.iter().map(cell).collect_vec());
    let lines = [headings.collect(), rules.collect()]
        .into_iter()
        .chain(rows);
    lines
        .map(|cells| format!("| {} |", cells.join(" | ")))
        .join("\n")
}

/// Leaves what is harmless, so that the file reads well unrendered: `A_cold`, `[17.0, 77.1]`.
fn escape(text: &str) -> String {
    let text = one_line(text);
    let mut escaped = String::with_capacity(text.len());
    let padded = [' '].into_iter().chain(text.chars()).chain([' ']);
    for (before, c, after) in padded.tuple_windows() {
        let is_markup = match c {
            '\\' | '`' | '*' | '<' | '|' | '&' | '~' | '$' | '#' | '@' => true,
            '_' => !(before.is_alphanumeric() && after.is_alphanumeric()),
            // Without these, brackets make no link, and an address stays text.
            '(' | '[' => before == ']',
            ':' => before == ']' || after == '/',
            '.' => escaped.ends_with("www"),
            '-' | '+' | '>' => escaped.is_empty() && after == ' ',
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use pulldown_cmark::{Event, Options, Parser};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_text_comes_out_of_a_table_as_it_went_in(text in r"x[a_*`<>|&~$!\\\[\]():/# .]{0,16}x") {
            let table = format!("| {} |\n| --- |", super::escape(&text));
            let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
            let read = Parser::new_ext(&table, options).filter_map(|event| match event {
                Event::Text(text) => Some(text.into_string()),
                _ => None,
            });
            prop_assert_eq!(read.collect::<String>(), text);
        }
    }
}
