//! A file that grows by whole lines of JSON, and survives a kill at any moment.

use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Serialize;

/// Its lock keeps a second process out, and dies with this one.
pub struct LineFile {
    pub path: PathBuf,
    file: File,
    length: u64,
}

impl LineFile {
    /// `replay` reads what is there, and returns it with the length of its whole lines.
    pub fn open<T>(
        path: &Path,
        replay: impl FnOnce(BufReader<&File>) -> Result<(T, u64)>,
    ) -> Result<(Self, T)> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let file = std::fs::create_dir_all(folder)
            .and_then(|()| {
                File::options()
                    .read(true)
                    .append(true)
                    .create(true)
                    .open(path)
            })
            .with_context(|| {
                format!("cannot write to {}; choose another --out", folder.display())
            })?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!(
                "another memtrial is running in {}; wait for it, or choose another --out",
                folder.display()
            ),
            other => other.with_context(|| format!("cannot lock {}", path.display()))?,
        }
        let (content, length) = replay(BufReader::new(&file)).with_context(|| damaged(path))?;
        // What follows the last whole line is a write that was cut short.
        file.set_len(length)?;
        let path = path.to_owned();
        Ok((Self { path, file, length }, content))
    }

    pub fn append(&mut self, value: &impl Serialize) -> Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        if let Err(error) = self.file.write_all(&line) {
            // A half line would be harmless at the end, but not with a later line after it.
            let _ = self.file.set_len(self.length);
            return Err(error).with_context(|| self.cannot_write());
        }
        self.length += line.len() as u64;
        Ok(())
    }

    /// Waits until the lines so far are on the disk.
    pub fn sync(&self) -> Result<()> {
        self.file.sync_data().with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

pub fn damaged(path: &Path) -> String {
    format!("cannot read the journal {}", path.display())
}

/// Reads the lines that end in a line break and are not blank.
pub struct Lines<R> {
    reader: R,
    line: Vec<u8>,
    pub number: usize,
    pub whole_bytes: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            line: Vec::new(),
            number: 0,
            whole_bytes: 0,
        }
    }

    pub fn next(&mut self) -> Result<Option<&[u8]>> {
        let limit = crate::util::files::SizeLimit::JOURNAL_LINE;
        loop {
            self.line.clear();
            self.number += 1;
            std::io::Read::take(&mut self.reader, limit.bytes() + 1)
                .read_until(b'\n', &mut self.line)?;
            limit
                .check(self.line.len() as u64)
                .with_context(|| format!("line {}", self.number))?;
            if !self.line.ends_with(b"\n") {
                return Ok(None);
            }
            self.whole_bytes += self.line.len() as u64;
            if !self.line.trim_ascii().is_empty() {
                return Ok(Some(&self.line));
            }
        }
    }
}
