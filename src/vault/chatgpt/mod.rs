//! Imports a ChatGPT data export, holding one conversation in memory at a time.

mod conversation;
mod elements;
mod parts;

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;

use super::{Batch, NewEvidence, Recorder};
use crate::util::files::SizeLimit;
use conversation::Conversation;
use elements::{Element, Elements};
use parts::Parts;

const CONVERSATION_LIMIT: SizeLimit = SizeLimit { mebibytes: 128 };
/// An interrupted import loses at most this much work.
const BATCH_BYTES: usize = 32 << 20;
const LISTED_WARNINGS: usize = 1000;

/// An export that is known to hold at least one message.
pub struct Export(Parts);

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
        let export = Parts::find(path).and_then(Self::checked);
        export.with_context(|| format!("cannot import {}", path.display()))
    }

    /// Reads up to the first message, so that another product's export is refused before a vault
    /// is made for it.
    fn checked(mut parts: Parts) -> Result<Self> {
        ensure!(
            parts.count() > 0,
            "it holds no conversations.json or conversations-000.json; \
             give the export's ZIP, its unpacked folder or one of those files"
        );
        let mut fault = None;
        for index in 0..parts.count() {
            let found = find_message(parts.open(index).1);
            match found {
                Ok(()) => return Ok(Self(parts)),
                Err(error) => fault = fault.or(Some(format!("{error:#}"))),
            }
        }
        bail!(
            "it holds no message in the format of a ChatGPT export, the only one that can be \
             imported ({:.500})",
            fault.unwrap_or_default()
        )
    }

    /// Only a fault of the vault is an error. Faults of the export are warnings in the summary.
    pub fn import(mut self, recorder: &mut Recorder, progress: impl FnMut()) -> Result<Summary> {
        let mut import = Import {
            recorder,
            progress,
            summary: Summary::default(),
        };
        for index in 0..self.0.count() {
            let (name, input) = self.0.open(index);
            import.file(&name, input)?;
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

fn elements_of(input: Result<impl Read>) -> Result<Elements<impl BufRead>> {
    let limit = CONVERSATION_LIMIT.bytes() as usize;
    Elements::new(BufReader::with_capacity(1 << 16, input?), limit)
}

/// Succeeds at the first conversation that has a message. Otherwise it gives the first fault.
fn find_message(input: Result<impl Read>) -> Result<()> {
    let mut elements = elements_of(input)?;
    let mut fault = None;
    while let Some(element) = elements.next()? {
        match read(&element) {
            Ok((_, messages)) if !messages.is_empty() => return Ok(()),
            other => fault = fault.or(other.err()),
        }
    }
    Err(fault.unwrap_or_else(|| anyhow!("no conversation has any text")))
}

struct Import<'a, P> {
    recorder: &'a mut Recorder,
    progress: P,
    summary: Summary,
}

impl<P: FnMut()> Import<'_, P> {
    fn file(&mut self, name: &str, input: Result<impl Read>) -> Result<()> {
        let mut elements = match elements_of(input) {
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
