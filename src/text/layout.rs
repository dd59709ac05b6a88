//! Markdown -> sentences, each knowing the heading, lead-in or table cell that it stands under.

use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::Span;
use super::token::{Case, Kind, Token, tokenise};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Block {
    Heading,
    Paragraph,
    Item,
    HeaderCell,
    Cell,
    Code,
}

/// A sentence of prose, a heading, a table cell or a line of code. Numbers refer to sentences.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sentence {
    pub tokens: Span,
    pub block: Block,
    /// The first sentence of the same paragraph, item or cell.
    pub opening: usize,
    /// The nearest heading, lead-in, outer item or first cell of the row. It comes earlier.
    pub parent: Option<usize>,
    /// The header of a cell's column.
    pub column: Option<usize>,
    /// The colon of `label: value`.
    pub colon: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Layout {
    pub tokens: Vec<Token>,
    pub sentences: Vec<Sentence>,
}

/// The most tokens in a label, or in a line that serves as a heading.
const TITLE_LENGTH: usize = 10;
/// The most words in a heading that ends in a full stop.
const RUN_IN_LENGTH: usize = 3;
/// The level of such a line: below every real heading.
const LINE_HEADING: usize = 7;

impl Layout {
    pub fn of_markdown(source: &str) -> Self {
        let mut builder = Builder::new(source);
        builder.markdown(0..source.len(), true);
        builder.layout
    }

    /// Source code and configuration: each line stands alone.
    pub fn of_lines(source: &str) -> Self {
        let mut builder = Builder::new(source);
        builder.lines(0..source.len(), false);
        builder.layout
    }
}

static SPACE_AFTER_MARKER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^([ >]*(?:[-*+>]|#+|[0-9]+[.)]))\u{a0}").expect("a valid regex")
});

#[derive(Default)]
struct Builder<'a> {
    source: &'a str,
    layout: Layout,
    /// Text that is not yet tokens: the parser splits words at every sign it might have used.
    pending: Range<usize>,
    /// The first token that is in no sentence yet.
    block_start: usize,
    /// Where lines begin in the open block, as tokens.
    line_starts: Vec<usize>,
    struck: bool,
    /// The open headings: level and sentence.
    headings: Vec<(usize, usize)>,
    /// The sentence, ending in a colon, that introduces whatever comes next.
    lead_in: Option<usize>,
    /// For each open list, what its items stand under and the present item's first sentence.
    lists: Vec<(Option<usize>, Option<usize>)>,
    table: Option<Table>,
}

#[derive(Default)]
struct Table {
    parent: Option<usize>,
    headers: Vec<Option<usize>>,
    in_body: bool,
    row: Vec<Option<usize>>,
}

impl<'a> Builder<'a> {
    fn new(source: &'a str) -> Self {
        let mut builder = Self {
            source,
            ..Self::default()
        };
        builder.layout.tokens.reserve(source.len() / 4);
        builder
    }

    fn markdown(&mut self, stretch: Range<usize>, outermost: bool) {
        let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
        let text = self.source[stretch.clone()].trim_start_matches('\u{feff}');
        let offset = stretch.end - text.len();
        // Markdown wants a plain space after `-` or `#`. Two of them keep the offsets.
        let text = match text.contains('\u{a0}') {
            true => SPACE_AFTER_MARKER.replace_all(text, "$1  "),
            false => text.into(),
        };
        let mut events = Parser::new_ext(&text, options).into_offset_iter();
        while let Some((event, range)) = events.next() {
            let range = range.start + offset..range.end + offset;
            let Event::Start(Tag::CodeBlock(kind)) = event else {
                self.event(event, range);
                continue;
            };
            self.end_prose();
            let texts = events.by_ref();
            let texts = texts.take_while(|(event, _)| matches!(event, Event::Text(_)));
            let code = texts.map(|(_, range)| range.start + offset..range.end + offset);
            let Some(code) = code.reduce(|first, last| first.start..last.end) else {
                continue;
            };
            // Models often wrap a whole reply in a Markdown fence.
            match kind {
                CodeBlockKind::Fenced(tag) if outermost && matches!(&*tag, "markdown" | "md") => {
                    self.markdown(code, false);
                }
                _ => self.lines(code, true),
            }
        }
    }

    fn event(&mut self, event: Event, range: Range<usize>) {
        match event {
            Event::Text(text) if self.source[range.clone()].starts_with('&') && text.len() < 4 => {
                self.entity(&text, range);
            }
            Event::Text(_) | Event::Code(_) | Event::Html(_) => self.text(range),
            Event::InlineHtml(tag) if !tag.starts_with("<br") => {}
            Event::SoftBreak | Event::HardBreak | Event::InlineHtml(_) => {
                self.flush();
                self.line_starts.push(self.layout.tokens.len());
            }
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => {
                self.flush();
                // A single tilde means "about", as in "~5 ms to ~9 ms".
                self.struck =
                    matches!(event, Event::Start(_)) && self.source[range].starts_with("~~");
            }
            Event::Start(tag) => self.start(&tag),
            Event::End(tag) => self.end(tag),
            _ => {}
        }
    }

    fn start(&mut self, tag: &Tag) {
        if !matches!(
            tag,
            Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. }
        ) {
            self.end_prose();
        }
        match tag {
            Tag::List(_) => {
                let parent = self.introduction();
                self.lists.push((parent, None));
            }
            Tag::Table(_) => {
                let parent = self.introduction();
                self.table = Some(Table {
                    parent,
                    ..Table::default()
                });
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::HtmlBlock => self.end_prose(),
            TagEnd::Heading(level) => {
                self.flush();
                self.add_heading(level as usize, self.layout.tokens.len());
            }
            TagEnd::Item => {
                self.end_prose();
                self.lead_in = None;
                if let Some((_, item)) = self.lists.last_mut() {
                    *item = None;
                }
            }
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.headings.retain(|&(level, _)| level < LINE_HEADING);
                }
            }
            TagEnd::TableCell => self.end_cell(),
            TagEnd::TableHead | TagEnd::TableRow => {
                if let Some(table) = &mut self.table {
                    let row = std::mem::take(&mut table.row);
                    if !std::mem::replace(&mut table.in_body, true) {
                        table.headers = row;
                    }
                }
            }
            TagEnd::Table => self.table = None,
            _ => {}
        }
    }

    fn text(&mut self, range: Range<usize>) {
        if range.start != self.pending.end {
            self.flush();
            self.pending.start = range.start;
        }
        self.pending.end = range.end;
    }

    /// `&lt;` and its like: the tokens come from the meaning, their place from the source.
    fn entity(&mut self, meaning: &str, range: Range<usize>) {
        self.flush();
        let first = self.layout.tokens.len();
        tokenise(meaning, 0..meaning.len(), &mut self.layout.tokens);
        for token in &mut self.layout.tokens[first..] {
            token.bytes = range.clone();
        }
    }

    fn flush(&mut self) {
        let first = self.layout.tokens.len();
        let stretch = std::mem::take(&mut self.pending);
        tokenise(self.source, stretch, &mut self.layout.tokens);
        if self.struck {
            (self.layout.tokens[first..].iter_mut()).for_each(|token| token.struck = true);
        }
    }

    /// With `nests`, a line that is only a key, as in YAML, is the title of those indented under it.
    fn lines(&mut self, stretch: Range<usize>, nests: bool) {
        let introduction = self.introduction();
        let mut start = stretch.start;
        let mut keys: Vec<(usize, usize)> = Vec::new();
        for line in self.source[stretch].split_inclusive('\n') {
            let depth = line.len() - line.trim_start_matches([' ', '-']).len();
            keys.truncate(keys.partition_point(|&(outer, _)| outer < depth));
            let parent = keys.last().map(|&(_, key)| key).or(introduction);
            tokenise(
                self.source,
                start..start + line.len(),
                &mut self.layout.tokens,
            );
            let added = self.add_block(Block::Code, self.layout.tokens.len(), parent, None);
            let is_key = nests && line.trim().ends_with(':') && !line.trim().contains(' ');
            keys.extend(added.filter(|_| is_key).map(|key| (depth, key)));
            start += line.len();
        }
    }

    /// What a block that begins here stands under.
    fn context(&self) -> Option<usize> {
        match self.lists.last() {
            Some(&(list, item)) => item.or(list),
            None => self.headings.last().map(|&(_, heading)| heading),
        }
    }

    fn introduction(&mut self) -> Option<usize> {
        self.lead_in.take().or(self.context())
    }

    fn add_heading(&mut self, level: usize, end: usize) {
        self.headings.retain(|&(outer, _)| outer < level);
        self.lead_in = None;
        let heading = self.add_block(Block::Heading, end, self.context(), None);
        self.headings
            .extend(heading.map(|heading| (level, heading)));
    }

    fn end_cell(&mut self) {
        self.flush();
        let Some(table) = &self.table else { return };
        let parent = table.row.first().copied().flatten().or(table.parent);
        let column = table.headers.get(table.row.len()).copied().flatten();
        let end = self.layout.tokens.len();
        let cell = match table.in_body {
            true => self.add_block(Block::Cell, end, parent, column),
            false => self.add_block(Block::HeaderCell, end, table.parent, None),
        };
        self.table.iter_mut().for_each(|table| table.row.push(cell));
    }

    /// Ends a paragraph or an item's text. A line break is only a wrap, unless the lines on its
    /// two sides look like separate entries.
    fn end_prose(&mut self) {
        if self.table.is_some() {
            return;
        }
        self.flush();
        let end = self.layout.tokens.len();
        self.line_starts.dedup();
        for line_start in std::mem::take(&mut self.line_starts) {
            let in_block = self.block_start < line_start && line_start < end;
            if in_block && (self.is_title_line(line_start) || self.starts_entry(line_start)) {
                self.add_prose(line_start);
            }
        }
        self.add_prose(end);
    }

    fn add_prose(&mut self, end: usize) {
        let Some(last) = self.layout.tokens[self.block_start..end].last() else {
            return;
        };
        let ends_in = last.mark();
        let is_tiny = end - self.block_start <= RUN_IN_LENGTH + 1;
        let is_short = end - self.block_start <= TITLE_LENGTH;
        if self.lists.is_empty() && is_short && self.is_emphasised(end) && ends_in != Some('.') {
            return self.add_heading(LINE_HEADING, end);
        }
        let block = match self.lists.last() {
            Some(_) => Block::Item,
            None => Block::Paragraph,
        };
        let is_entry = self.layout.tokens[self.block_start].mark() == Some('|');
        let lead_in = self.lead_in;
        let parent = self.introduction();
        let opening = self.add_block(block, end, parent, None);
        if let Some((_, item @ None)) = self.lists.last_mut() {
            *item = opening;
        }
        let leads_in = ends_in == Some(':')
            || (is_short && ends_in.is_none())
            || (is_tiny && block == Block::Paragraph);
        self.lead_in = match is_entry {
            true => lead_in,
            false => leads_in.then(|| self.layout.sentences.len() - 1),
        };
    }

    /// Whether one pair of emphasis signs holds all of the open block up to `end`.
    fn is_emphasised(&self, end: usize) -> bool {
        let start = self.layout.tokens[self.block_start].bytes.start;
        let end = self.layout.tokens[end - 1].bytes.end;
        let signs = ['*', '_'];
        self.source[..start].ends_with(signs)
            && self.source[end..].starts_with(signs)
            && !self.source[start..end].contains('*')
    }

    fn is_title_line(&self, next_line: usize) -> bool {
        next_line - self.block_start <= TITLE_LENGTH
            && self.is_emphasised(next_line)
            && self.layout.tokens[next_line].kind != Kind::Word(Case::Lower)
    }

    /// A line that begins with a bullet that Markdown does not know, or with `Label:`.
    fn starts_entry(&self, line_start: usize) -> bool {
        let line = &self.layout.tokens[line_start..];
        let first_mark = line.iter().take(5).find_map(Token::mark);
        matches!(line[0].mark(), Some('|' | '✓' | '✗'))
            || (first_mark == Some(':')
                && self.source[line[0].bytes.clone()].contains(char::is_uppercase))
    }

    /// Splits the open block's tokens up to `end` into sentences, and returns the first.
    fn add_block(
        &mut self,
        block: Block,
        end: usize,
        mut parent: Option<usize>,
        column: Option<usize>,
    ) -> Option<usize> {
        let Layout { tokens, sentences } = &mut self.layout;
        let opening = sentences.len();
        let mut start = std::mem::replace(&mut self.block_start, end);
        let all = start..end;
        for at in all {
            let is_numbering = at == start + 1 && tokens[start].kind == Kind::Number;
            let stops = matches!(tokens[at].mark(), Some('.' | '?' | '!'))
                && !is_numbering
                && !matches!(block, Block::Heading | Block::Code);
            if !stops && at + 1 < end {
                continue;
            }
            let mut title = (start..=at).take(TITLE_LENGTH);
            let colon = title.find(|&at| tokens[at].mark() == Some(':'));
            sentences.push(Sentence {
                tokens: start..at + 1,
                block,
                opening,
                parent,
                column,
                colon,
            });
            // A first sentence of a word or two is a heading that runs into its paragraph.
            if (colon.is_some() || at - start <= RUN_IN_LENGTH) && sentences.len() == opening + 1 {
                parent = Some(opening);
            }
            start = at + 1;
        }
        (sentences.len() > opening).then_some(opening)
    }
}
