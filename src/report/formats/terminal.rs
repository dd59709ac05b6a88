//! Plain text for a terminal.

use comfy_table::{CellAlignment, ContentArrangement, LineStyle, TableStyle};
use itertools::Itertools;

use super::{Contents, NOTHING};
use crate::report::table::{Grid, Lines, Table, one_line};
use crate::util::words;

const WIDTH: u16 = 100;
const RULED: TableStyle = TableStyle::new().header_separator(LineStyle::none().fill('─'));

pub(super) fn render(contents: &Contents) -> String {
    let sides = contents.report.sides.iter();
    let heads = sides.flat_map(|side| [side.headline(), side.registration()]);
    let mut parts = vec![heads.map(|line| wrapped("", &line)).join("\n")];
    parts.extend(contents.tables.iter().map(table));
    if !contents.conclusions.is_empty() {
        let sentences = contents.conclusions.iter().map(|text| wrapped("- ", text));
        parts.push(format!("CONCLUSIONS\n{}", sentences.format("\n")));
    }
    parts.join("\n\n")
}

fn table(table: &Table) -> String {
    let title = table.title.to_uppercase();
    let section = |grid: &Grid| match grid.caption.as_str() {
        "" => format!("{title}\n{}", lay_out(grid)),
        caption => format!(
            "{}\n{}",
            wrapped("", &format!("{title}: {caption}")),
            lay_out(grid)
        ),
    };
    let body = match table.rows.is_empty() {
        true => format!("{title}\n{NOTHING}"),
        false => table.grids().iter().map(section).join("\n\n"),
    };
    [body]
        .into_iter()
        .chain(table.notes.iter().map(|note| wrapped("", note)))
        .join("\n")
}

/// A grid that is too wide is first tried with intervals and headings on two lines. If it is still
/// too wide, its columns go on in a further grid, since wrapping would break names and figures.
fn lay_out(grid: &Grid) -> String {
    let all = (0..grid.columns.len()).collect_vec();
    let fits = |table: &comfy_table::Table| {
        let widths = table.column_max_content_widths();
        widths
            .iter()
            .map(|width| u32::from(*width) + 2)
            .sum::<u32>()
            <= u32::from(WIDTH) + 2
    };
    let whole = build(grid, &all, false);
    if fits(&whole) {
        return finish(whole);
    }
    let (keys, values): (Vec<_>, Vec<_>) =
        all.iter().partition(|&&index| grid.columns[index].is_key);
    let is_all_words = grid.columns.iter().all(|column| !column.is_key);
    let mut parts: Vec<Vec<usize>> = vec![keys.clone()];
    for index in values {
        let last = parts.len() - 1;
        let widened = [&parts[last][..], &[index]].concat();
        match is_all_words || parts[last] == keys || fits(&build(grid, &widened, true)) {
            true => parts[last] = widened,
            false => parts.push([&keys[..], &[index]].concat()),
        }
    }
    parts
        .iter()
        .map(|columns| finish(build(grid, columns, true)))
        .join("\n\n")
}

fn build(grid: &Grid, columns: &[usize], narrow: bool) -> comfy_table::Table {
    let break_at = |text: &str, gap: &str| match (narrow, text.rfind(gap)) {
        (true, Some(at)) => format!("{}\n{}", &text[..at], &text[at + 1..]),
        _ => text.to_owned(),
    };
    let mut table = comfy_table::Table::new();
    table.load_style(RULED);
    table.set_header(
        columns
            .iter()
            .map(|&index| break_at(&grid.columns[index].heading, " ")),
    );
    let has_values = |row: &&Vec<Lines>| {
        columns
            .iter()
            .any(|&index| !grid.columns[index].is_key && !row[index].is_empty())
    };
    for row in grid.rows.iter().filter(has_values) {
        let cell = |&index: &usize| {
            // Indenting a name's further lines shows where each row begins.
            let next_line = if grid.columns[index].is_key {
                "\n  "
            } else {
                "\n"
            };
            row[index]
                .iter()
                .map(|line| break_at(line, " ["))
                .join(next_line)
        };
        table.add_row(columns.iter().map(cell));
    }
    for (place, (column, &index)) in table.column_iter_mut().zip(columns).enumerate() {
        column.set_padding((if place == 0 { 0 } else { 2 }, 0));
        if grid.columns[index].is_figures {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
}

fn finish(mut table: comfy_table::Table) -> String {
    table
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(WIDTH)
        .trim_fmt()
}

/// A paragraph with a hanging indent.
fn wrapped(bullet: &str, text: &str) -> String {
    let indent = " ".repeat(bullet.len());
    let layout = words::wrapping(WIDTH.into())
        .initial_indent(bullet)
        .subsequent_indent(&indent);
    textwrap::fill(&one_line(text), layout)
}
