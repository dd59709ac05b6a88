//! The one place where files become text and text becomes files.

use std::borrow::Cow;
use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

/// The most that one kind of input may hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SizeLimit {
    pub mebibytes: u64,
}

impl SizeLimit {
    /// A YAML file. The largest shipped one is far below a tenth of this.
    pub const YAML: Self = Self { mebibytes: 2 };
    /// A document, a note or a proposal.
    pub const DOCUMENT: Self = Self { mebibytes: 16 };
    /// All that a server sends for one call, with its framing around every token.
    pub const REPLY: Self = Self { mebibytes: 64 };
    /// One line of a journal. The longest is the design, with every document of a sweep.
    pub const JOURNAL_LINE: Self = Self { mebibytes: 256 };
    /// A pipe or a device, which shows that it is too large only once that much is in memory.
    const STREAM: Self = Self { mebibytes: 256 };
    /// Results, verdicts and labels.
    pub const DATA: Self = Self { mebibytes: 2048 };

    pub fn bytes(self) -> u64 {
        self.mebibytes << 20
    }

    pub fn check(self, size: u64) -> Result<()> {
        ensure!(
            size <= self.bytes(),
            "it is larger than the limit of {} MiB",
            self.mebibytes
        );
        Ok(())
    }
}

/// Reads a text file without its byte-order mark. Line endings stay as they are.
pub fn read_text(path: &Path, limit: SizeLimit) -> Result<String> {
    let read = || {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        let limit = match metadata.is_file() {
            true => limit,
            false => limit.min(SizeLimit::STREAM),
        };
        limit.check(metadata.len())?;
        read_text_from(file, limit)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Like [`read_text`], for a stream such as standard input.
pub fn read_text_from(reader: impl Read, limit: SizeLimit) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(limit.bytes() + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len() as u64)?;
    let text = decode(&bytes);
    // These formats can be valid text. Other signatures are too short to tell from a first word.
    let is_text = text.as_ref().is_ok_and(|text| !text.contains('\0'));
    match infer::get(&bytes).map(|kind| kind.extension()) {
        Some(kind) if !is_text || ["pdf", "rtf", "ps"].contains(&kind) => {
            bail!(
                "it is a {} file; save its text as plain text or Markdown",
                kind.to_uppercase()
            )
        }
        _ if text.is_ok() && !is_text => bail!("it holds NUL bytes, so it is not text in UTF-8"),
        _ => Ok(text?.into_owned()),
    }
}

/// UTF-8, or the encoding that a byte-order mark names.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        bail!("it is not valid {} text; save it as UTF-8", encoding.name());
    }
    Ok(text)
}

/// Refuses a folder that holds anything, so that filling it overwrites nothing.
pub fn check_unused(folder: &Path) -> Result<()> {
    let is_empty = || {
        folder
            .read_dir()
            .is_ok_and(|mut files| files.next().is_none())
    };
    ensure!(
        !folder.exists() || is_empty(),
        "{} is in use; name a new or empty folder",
        folder.display()
    );
    Ok(())
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old content whole.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.parent().unwrap_or(Path::new(""));
        std::fs::create_dir_all(folder)?;
        // Opened by hand so that the user's umask applies, as it does to any other file.
        let mut draft = tempfile::Builder::new()
            .prefix(".draft-")
            .make_in(folder, |path| File::create_new(path))?;
        let mut writer = BufWriter::with_capacity(1 << 16, draft.as_file_mut());
        fill(&mut writer)?;
        writer.into_inner().map_err(|error| error.into_error())?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_text(path: &Path, text: &str) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(text.as_bytes())?))
}

/// Takes every right to a file or a folder from all but its owner.
pub fn restrict_to_owner(path: &Path) -> Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = path.metadata()?.permissions().mode() & 0o700;
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode))
            .with_context(|| format!("cannot make {} private", path.display()))?;
    }
    Ok(())
}

/// Removes a folder with all that it holds, if it is there.
pub fn remove_folder(path: &Path) -> Result<()> {
    match std::fs::remove_dir_all(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        other => other.with_context(|| format!("cannot remove {}", path.display())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_picks_the_encoding_and_is_dropped() {
        for bytes in [&b"\xEF\xBB\xBFcaf\xC3\xA9"[..], b"\xFF\xFEc\0a\0f\0\xE9\0"] {
            assert_eq!(read_text_from(bytes, SizeLimit::YAML).unwrap(), "café");
        }
    }

    #[test]
    fn an_unmarked_legacy_encoding_is_refused() {
        let error = read_text_from(&b"caf\xE9"[..], SizeLimit::YAML).unwrap_err();
        assert!(error.to_string().contains("save it as UTF-8"));
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let error = read_text_from(std::io::repeat(b'a'), SizeLimit::YAML).unwrap_err();
        assert!(error.to_string().contains("limit of 2 MiB"));
    }

    #[test]
    #[cfg(unix)]
    fn a_device_is_refused_long_before_a_file_would_be() {
        let error = read_text(Path::new("/dev/zero"), SizeLimit::DATA).unwrap_err();
        assert!(format!("{error:#}").contains("limit of 256 MiB"));
    }

    #[test]
    fn a_failed_write_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table.csv");
        write_text(&path, "old").unwrap();
        assert!(write_with(&path, |_| bail!("disk full")).is_err());
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
