//! Cuts a JSON array into its elements while it streams by.
//!
//! A JSON parser gives up on the whole array at its first fault, and holds an element of any size.
//! Finding the ends first lets each conversation fail alone.

use std::io::{BufRead, Read};

use anyhow::{Result, bail, ensure};

pub struct Elements<R> {
    input: R,
    limit: usize,
    buffer: Vec<u8>,
    closed: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Element<'a> {
    Json(&'a [u8]),
    TooLarge,
}

impl<R: BufRead> Elements<R> {
    pub fn new(mut input: R, limit: usize) -> Result<Self> {
        let is_padding =
            |byte: &u8| byte.is_ascii_whitespace() || "\u{feff}".as_bytes().contains(byte);
        let first = input
            .by_ref()
            .bytes()
            .find(|byte| !byte.as_ref().is_ok_and(is_padding));
        ensure!(
            first.transpose()? == Some(b'['),
            "it is not a list of conversations in UTF-8 JSON"
        );
        Ok(Self {
            input,
            limit,
            buffer: Vec::new(),
            closed: false,
        })
    }

    pub fn next(&mut self) -> Result<Option<Element<'_>>> {
        while !self.closed {
            self.read_element()?;
            if self.buffer.len() > self.limit {
                return Ok(Some(Element::TooLarge));
            }
            if !self.buffer.trim_ascii().is_empty() {
                return Ok(Some(Element::Json(&self.buffer)));
            }
        }
        // Reading to the end also makes a ZIP entry verify its checksum.
        for byte in self.input.by_ref().bytes() {
            ensure!(
                byte?.is_ascii_whitespace(),
                "it goes on after the end of the list"
            );
        }
        Ok(None)
    }

    fn read_element(&mut self) -> Result<()> {
        self.buffer.clear();
        let mut place = Place::default();
        loop {
            let chunk = self.input.fill_buf()?;
            if chunk.is_empty() {
                // The last element may be whole; the next call then reports the missing end.
                if place.depth == 0 && self.buffer.trim_ascii().ends_with(b"}") {
                    return Ok(());
                }
                bail!("it breaks off before the end of the list");
            }
            let end = chunk.iter().position(|byte| place.ends_at(*byte));
            let length = end.unwrap_or(chunk.len());
            if self.buffer.len() <= self.limit {
                self.buffer.extend_from_slice(&chunk[..length]);
            }
            self.closed = chunk.get(length) == Some(&b']');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(());
            }
        }
    }
}

#[derive(Default)]
struct Place {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Place {
    fn ends_at(&mut self, byte: u8) -> bool {
        match byte {
            _ if self.escaped => self.escaped = false,
            b'"' => self.in_string = !self.in_string,
            _ if self.in_string => self.escaped = byte == b'\\',
            b',' | b']' if self.depth == 0 => return true,
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// The elements, with `!` for one that is too large, and the error that ended the list.
    fn cut(json: &str, limit: usize) -> (Vec<String>, Option<String>) {
        let input = BufReader::with_capacity(3, json.as_bytes());
        let mut elements = Elements::new(input, limit).unwrap();
        let mut found = Vec::new();
        loop {
            match elements.next() {
                Ok(Some(Element::Json(json))) => {
                    found.push(String::from_utf8_lossy(json).trim().into())
                }
                Ok(Some(Element::TooLarge)) => found.push("!".into()),
                end => return (found, end.err().map(|error| error.to_string())),
            }
        }
    }

    #[test]
    fn punctuation_in_strings_and_faults_in_elements_do_not_move_the_cuts() {
        let elements = [r#"{"a": "],\"}\\"}"#, "{bad: NaN}", "[1, [2]]", "null"];
        let json = format!("\u{feff}\r\n[{}]\r\n", elements.join(" ,\n"));
        assert_eq!(cut(&json, 99), (elements.map(String::from).into(), None));
        assert_eq!(cut("[ ]", 99), (vec![], None));
    }

    #[test]
    fn an_element_over_the_limit_is_passed_over() {
        assert_eq!(cut(r#"[1,"far too long a text",2]"#, 8).0, ["1", "!", "2"]);
    }

    #[test]
    fn a_list_that_breaks_off_gives_its_whole_elements_and_an_error() {
        for json in ["[{}", "[{},", r#"[{}, {"a": {}"#] {
            let (found, error) = cut(json, 99);
            assert_eq!(found, ["{}"]);
            assert!(error.unwrap().contains("breaks off"));
        }
    }
}
