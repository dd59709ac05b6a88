//! Draws charts. Across, places are shares of the width, so that a chart fits a phone while its text
//! keeps its size. Colours are attributes for a file on its own, and classes for the page's themes.

use std::fmt::Write;

use minijinja::HtmlEscape;

use super::table::one_line;
use crate::util::words;

const FILE_WIDTH: usize = 720;
const NOTE_CHARS: usize = 118;

/// Okabe and Ito's colours, which stay apart for colour-blind readers. Each has its own shape too.
const SERIES: [(&str, &str); 6] = [
    ("#5b6472", "M-4.5-4.5h9v9h-9z"),
    ("#0072b2", "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0"),
    ("#009e73", "M0-7L6.5 0L0 7L-6.5 0z"),
    ("#d55e00", "M0-6.5L6.5 5H-6.5z"),
    ("#b5569b", "M0 6.5L6.5-5H-6.5z"),
    ("#a67c00", "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z"),
];

#[derive(Debug, Clone, Copy)]
pub enum Ink {
    Title,
    Text,
    Soft,
    Rule,
    Alarm,
    Series(usize),
}

impl Ink {
    fn attributes(self) -> String {
        let (class, colour) = match self {
            Self::Title | Self::Text => ("ink".into(), "#1b2130"),
            Self::Soft => ("soft".into(), "#596273"),
            Self::Rule => ("rule".into(), "#d9dde5"),
            Self::Alarm => ("alarm".into(), "#b8440b"),
            Self::Series(index) => (
                format!("s{}", index % SERIES.len()),
                SERIES[index % SERIES.len()].0,
            ),
        };
        format!(r#"class="{class}" color="{colour}""#)
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A percentage of the width, and pixels from the top.
pub type Point = (f64, f64);

#[derive(Debug, Clone, Default)]
pub struct Drawing {
    body: String,
    pub height: f64,
}

impl Drawing {
    fn add(&mut self, element: std::fmt::Arguments) {
        writeln!(self.body, "{element}").expect("a string takes any text");
    }

    pub fn text(&mut self, (x, y): Point, anchor: Anchor, ink: Ink, text: &str) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        let (size, weight) = match ink {
            Ink::Title => (15.0, "bold"),
            Ink::Text => (13.5, "normal"),
            _ => (12.0, "normal"),
        };
        self.add(format_args!(
            r#"<text x="{x:.2}%" y="{y:.1}" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}" fill="currentColor" {}>{}</text>"#,
            ink.attributes(),
            HtmlEscape(&one_line(text))
        ));
    }

    pub fn line(&mut self, (x1, y1): Point, (x2, y2): Point, ink: Ink, width: f64) {
        self.add(format_args!(
            r#"<line x1="{x1:.2}%" y1="{y1:.1}" x2="{x2:.2}%" y2="{y2:.1}" stroke="currentColor" stroke-width="{width}" {}/>"#,
            ink.attributes()
        ));
    }

    pub fn area(&mut self, (left, top): Point, (right, bottom): Point, ink: Ink, opacity: f64) {
        self.add(format_args!(
            r#"<rect x="{left:.2}%" y="{top:.1}" width="{:.2}%" height="{:.1}" rx="2" fill="currentColor" fill-opacity="{opacity:.2}" {}/>"#,
            right - left,
            bottom - top,
            ink.attributes()
        ));
    }

    pub fn marker(&mut self, (x, y): Point, series: usize) {
        // Once the colours have come round, the shapes shift, so that no two series look the same.
        let shape = SERIES[(series + series / SERIES.len()) % SERIES.len()].1;
        self.add(format_args!(
            r#"<svg x="{x:.2}%" y="{y:.1}" overflow="visible"><path d="{shape}" fill="currentColor" {}/></svg>"#,
            Ink::Series(series).attributes()
        ));
    }

    /// For a page, where it takes the width that there is.
    pub fn inline(&self, title: &str) -> String {
        let title = HtmlEscape(&one_line(title)).to_string();
        format!(
            r#"<svg class="chart" role="img" aria-label="{title}" width="100%" height="{}" overflow="visible">{}</svg>"#,
            self.height, self.body
        )
    }

    /// For a paper: with its title, and with the notes that must not get lost on the way there.
    pub fn file(&self, trial: &str, title: &str, notes: &[String]) -> String {
        let mut frame = Self::default();
        frame.text((2.0, 24.0), Anchor::Start, Ink::Title, title);
        let mut y = self.height + 48.0;
        for line in notes
            .iter()
            .flat_map(|note| textwrap::wrap(note, words::wrapping(NOTE_CHARS)))
        {
            y += 16.0;
            frame.text((2.0, y), Anchor::Start, Ink::Soft, &line);
        }
        let (height, inner) = (y + 14.0, FILE_WIDTH - 30);
        [
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" data-memtrial="{}" width="{FILE_WIDTH}" height="{height}" viewBox="0 0 {FILE_WIDTH} {height}" font-family="Helvetica, Arial, sans-serif">"#, HtmlEscape(trial)),
            r##"<rect width="100%" height="100%" fill="#fff"/>"##.into(),
            frame.body,
            format!(r#"<svg x="15" y="40" width="{inner}" height="{}" overflow="visible">"#, self.height),
            format!("{}</svg>\n</svg>\n", self.body),
        ]
        .join("\n")
    }
}
