//! Imports a ChatGPT data export, holding one conversation in memory at a time.

mod conversation;
mod elements;

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use serde::Serialize;
use zip::ZipArchive;

use super::{Batch, NewEvidence, Recorder};
use crate::util::files::SizeLimit;
use conversation::Conversation;
use elements::{Element, Elements};

const CONVERSATION_LIMIT: SizeLimit = SizeLimit { mebibytes: 128 };
/// An interrupted import loses at most this much work.
const BATCH_BYTES: usize = 32 << 20;
const LISTED_WARNINGS: usize = 1000;

/// The files of conversations in a ZIP, in a folder, or named directly.
pub struct Export(Parts);

enum Parts {
    Zipped(ZipArchive<BufReader<File>>, Vec<String>),
    Loose(Vec<PathBuf>),
}

/// The counts are of conversations, except for `messages`.
#[derive(Debug, Default, Serialize)]
pub struct Summary {
    /// Those that added at least one message.
    pub imported: usize,
    /// All others: in the vault already, without text, or malformed.
    pub skipped: usize,
    pub malformed: usize,
    pub messages: usize,
    /// Files that could not be read to their end.
    pub damaged_files: usize,
    pub warnings: Vec<String>,
}

impl Export {
    pub fn open(path: &Path) -> Result<Self> {
        let parts = Self::find_parts(path);
        parts
            .map(Self)
            .with_context(|| format!("cannot import {}", path.display()))
    }

    fn find_parts(path: &Path) -> Result<Parts> {
        const NONE: &str = "it holds no conversations.json or conversations-000.json; \
            give the export's ZIP, its unpacked folder or one of those files";
        if path.is_dir() {
            let files = files_in(path)?;
            ensure!(!files.is_empty(), NONE);
            return Ok(Parts::Loose(files));
        }
        let mut file = BufReader::new(File::open(path)?);
        if !std::io::BufRead::fill_buf(&mut file)?.starts_with(b"PK") {
            Elements::new(file, 0)?;
            return Ok(Parts::Loose(vec![path.into()]));
        }
        let archive = ZipArchive::new(file).context("the ZIP is damaged; download it again")?;
        let names = archive
            .file_names()
            .flatten()
            .filter(|name| holds_conversations(Path::new(&**name)));
        let names = names.map(String::from).sorted().collect_vec();
        ensure!(!names.is_empty(), NONE);
        Ok(Parts::Zipped(archive, names))
    }

    /// Only a fault of the vault is an error. Faults of the export are warnings in the summary.
    pub fn import(self, recorder: &mut Recorder, progress: impl FnMut()) -> Result<Summary> {
        let mut import = Import {
            recorder,
            progress,
            summary: Summary::default(),
        };
        match self.0 {
            Parts::Zipped(mut archive, names) => {
                for name in names {
                    import.file(&name, archive.by_name(&name).map_err(Into::into))?;
                }
            }
            Parts::Loose(paths) => {
                for path in paths {
                    let name = path.display().to_string();
                    import.file(&name, File::open(path).map_err(Into::into))?;
                }
            }
        }
        let mut summary = import.summary;
        let unlisted = summary.malformed + summary.damaged_files - summary.warnings.len();
        if unlisted > 0 {
            summary
                .warnings
                .push(format!("{unlisted} more conversations are malformed"));
        }
        Ok(summary)
    }
}

/// Unpacking often puts the export into one more folder, so that level counts too.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = |folder: &Path| -> std::io::Result<Vec<PathBuf>> {
        folder.read_dir()?.map_ok(|entry| entry.path()).collect()
    };
    let mut paths = entries(folder)?;
    if !paths.iter().any(|path| holds_conversations(path)) {
        paths = paths
            .iter()
            .flat_map(|path| entries(path))
            .flatten()
            .collect();
    }
    Ok(paths
        .into_iter()
        .filter(|path| holds_conversations(path))
        .sorted()
        .collect())
}

fn holds_conversations(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let middle = name
        .strip_prefix("conversations")
        .and_then(|rest| rest.strip_suffix(".json"));
    middle.is_some_and(|number| !number.contains(char::is_alphabetic))
}

struct Import<'a, P> {
    recorder: &'a mut Recorder,
    progress: P,
    summary: Summary,
}

impl<P: FnMut()> Import<'_, P> {
    fn file(&mut self, name: &str, input: Result<impl Read>) -> Result<()> {
        let limit = CONVERSATION_LIMIT.bytes() as usize;
        let buffered = input.map(|input| BufReader::with_capacity(1 << 16, input));
        let mut elements = match buffered.and_then(|input| Elements::new(input, limit)) {
            Ok(elements) => elements,
            Err(fault) => {
                self.summary.damaged(name, 0, &fault);
                return Ok(());
            }
        };
        let (mut batch, mut batch_bytes) = (self.recorder.batch()?, 0);
        for number in 1.. {
            let element = match elements.next() {
                Ok(Some(element)) => element,
                Ok(None) => break,
                Err(fault) => {
                    self.summary.damaged(name, number - 1, &fault);
                    break;
                }
            };
            match read(&element) {
                Ok((title, messages)) => {
                    batch_bytes += self.summary.add(&batch, &title, &messages)?
                }
                Err(fault) => self.summary.malformed(name, number, &fault),
            }
            (self.progress)();
            if batch_bytes > BATCH_BYTES {
                batch.commit()?;
                (batch, batch_bytes) = (self.recorder.batch()?, 0);
            }
        }
        batch.commit()?;
        Ok(())
    }
}

fn read(element: &Element) -> Result<(String, Vec<conversation::Said>)> {
    let Element::Json(json) = element else {
        bail!(
            "it is larger than the limit of {} MiB",
            CONVERSATION_LIMIT.mebibytes
        );
    };
    let conversation: Conversation = serde_json::from_slice(json)?;
    let title: String = conversation.title().chars().take(200).collect();
    let messages = conversation.messages().map_err(|fault| {
        let id = conversation.id().unwrap_or("no id");
        anyhow!("\"{title}\" ({id}): {fault:#}")
    })?;
    Ok((title, messages))
}

impl Summary {
    /// Returns the number of bytes that were new.
    fn add(
        &mut self,
        batch: &Batch,
        title: &str,
        messages: &[conversation::Said],
    ) -> Result<usize> {
        let mut bytes = 0;
        for said in messages {
            let (key, speaker, text) = (&said.key, said.speaker, &said.text);
            if batch.add_past(
                &NewEvidence {
                    key,
                    title,
                    speaker,
                    text,
                },
                said.at,
            )? {
                self.messages += 1;
                bytes += text.len();
            }
        }
        match bytes {
            0 => self.skipped += 1,
            _ => self.imported += 1,
        }
        Ok(bytes)
    }

    fn malformed(&mut self, file: &str, number: usize, fault: &anyhow::Error) {
        self.skipped += 1;
        self.malformed += 1;
        if self.warnings.len() < LISTED_WARNINGS {
            // A parser's message can repeat a whole value of the input.
            let fault = format!("{fault:#}");
            self.warnings.push(format!(
                "{file}: skipped conversation {number}: {fault:.500}"
            ));
        }
    }

    fn damaged(&mut self, file: &str, read: usize, fault: &anyhow::Error) {
        self.damaged_files += 1;
        self.warnings.push(format!(
            "{file}: {fault:#}; read {read} of its conversations. Download the export again for the rest"
        ));
    }
}
