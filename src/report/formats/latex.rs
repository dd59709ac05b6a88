//! LaTeX tables, in the style of the package booktabs.

use itertools::Itertools;

use super::{Contents, NOTHING};
use crate::report::table::{Grid, Table, one_line};

pub(super) fn render(contents: &Contents) -> String {
    let sides = contents.report.sides.iter();
    let heads = sides.flat_map(|side| [side.headline(), side.registration()]);
    let comments = heads.chain([r"Needs \usepackage{booktabs,graphicx}.".into()]);
    let mut parts = vec![
        comments
            .map(|line| format!("% {}", one_line(&line)))
            .join("\n"),
    ];
    // A table is pasted into a paper alone, so each caption has the stamp.
    let stamps = format!("Analysis: {}.", contents.report.stamps().join("; "));
    for table in &contents.tables {
        parts.extend(
            table
                .rows
                .is_empty()
                .then(|| format!("% {}: {NOTHING}", table.title)),
        );
        parts.extend(table.grids().iter().map(|grid| float(table, grid, &stamps)));
    }
    parts.join("\n\n")
}

fn float(table: &Table, grid: &Grid, stamps: &str) -> String {
    let title = [table.title, &grid.caption]
        .into_iter()
        .filter(|part| !part.is_empty())
        .join(": ");
    let caption = escape(&format!("{title}. {} {stamps}", table.notes.join(" ")));
    let aligns = grid
        .columns
        .iter()
        .map(|column| if column.is_figures { 'r' } else { 'l' })
        .collect_vec();
    let headings = grid
        .columns
        .iter()
        .map(|column| escape(&column.heading))
        .join(" & ");
    let cell = |(lines, align): (&Vec<String>, &char)| match lines
        .iter()
        .map(|line| escape(line))
        .join(r" \\ ")
    {
        text if lines.len() > 1 => {
            format!(r"\begin{{tabular}}[t]{{@{{}}{align}@{{}}}}{text}\end{{tabular}}")
        }
        text => text,
    };
    let rows = grid
        .rows
        .iter()
        .map(|row| format!(r"{} \\", row.iter().zip(&aligns).map(cell).join(" & ")));
    [
        r"\begin{table}[htbp]".to_owned(),
        r"\centering\footnotesize".into(),
        format!(r"\caption{{{caption}}}"),
        // A table that is wider than the text is scaled down to it.
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%".into(),
        format!(r"\begin{{tabular}}{{{}}}", aligns.iter().join("")),
        r"\toprule".into(),
        format!(r"{headings} \\"),
        r"\midrule".into(),
        rows.format("\n").to_string(),
        r"\bottomrule".into(),
        r"\end{tabular}}".into(),
        r"\end{table}".into(),
    ]
    .join("\n")
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in one_line(text).chars() {
        match c {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            // After `\\` these would be read as its arguments.
            '[' | '*' if escaped.trim().is_empty() => escaped.extend(['{', c, '}']),
            '\\' => escaped += r"\textbackslash{}",
            '^' => escaped += r"\textasciicircum{}",
            '~' => escaped += r"\textasciitilde{}",
            '<' | '>' | '|' => escaped.extend(['$', c, '$']),
            '−' => escaped += "$-$",
            '–' => escaped += "--",
            '≤' => escaped += r"$\leq$",
            '≥' => escaped += r"$\geq$",
            '±' => escaped += r"$\pm$",
            '≈' => escaped += r"$\approx$",
            '→' => escaped += r"$\rightarrow$",
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    #[test]
    fn commands_stay_text() {
        let escaped = super::escape("[\\input{x} 5% ^^5c\n$a_b$");
        let expected =
            r"{[}\textbackslash{}input\{x\} 5\% \textasciicircum{}\textasciicircum{}5c \$a\_b\$";
        assert_eq!(escaped, expected);
    }
}
