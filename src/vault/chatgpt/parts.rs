//! Finds the files of conversations in a ZIP, in a folder, or named directly.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use zip::ZipArchive;

/// Unpacking often adds a folder, and the Privacy Portal's export has one of its own.
const FOLDER_DEPTH: usize = 3;

type Archive = ZipArchive<BufReader<File>>;

#[derive(Default)]
pub struct Parts {
    archives: Vec<Archive>,
    files: Vec<Part>,
}

/// One file of conversations.
enum Part {
    Loose(PathBuf),
    Zipped { archive: usize, name: String },
}

impl Parts {
    pub fn find(path: &Path) -> Result<Self> {
        let mut parts = Self::default();
        let paths = match path.is_dir() {
            true => files_in(path)?,
            false => vec![path.into()],
        };
        for path in paths {
            let mut file = BufReader::new(File::open(&path)?);
            if !file.fill_buf()?.starts_with(b"PK") {
                parts.files.push(Part::Loose(path));
                continue;
            }
            let mut archive = open_zip(file)?;
            for name in names_in(&archive, is_nested_export) {
                // A ZIP cannot be read as a stream. This copy has no name, so none is left behind.
                let mut copy = tempfile::tempfile()?;
                std::io::copy(&mut archive.by_name(&name)?, &mut copy)
                    .with_context(|| format!("cannot unpack {name}"))?;
                parts.add(open_zip(BufReader::new(copy))?);
            }
            parts.add(archive);
        }
        Ok(parts)
    }

    fn add(&mut self, zip: Archive) {
        let archive = self.archives.len();
        let names = names_in(&zip, holds_conversations).into_iter();
        self.files
            .extend(names.map(|name| Part::Zipped { archive, name }));
        self.archives.push(zip);
    }

    pub fn count(&self) -> usize {
        self.files.len()
    }

    /// The name and the content of a file.
    pub fn open(&mut self, index: usize) -> (String, Result<Box<dyn Read + '_>>) {
        fn boxed<'a>(input: impl Read + 'a) -> Box<dyn Read + 'a> {
            Box::new(input)
        }
        match &self.files[index] {
            Part::Loose(path) => {
                let file = File::open(path).map(boxed);
                (path.display().to_string(), file.map_err(Into::into))
            }
            Part::Zipped { archive, name } => {
                let file = self.archives[*archive].by_name(name).map(boxed);
                (name.clone(), file.map_err(Into::into))
            }
        }
    }
}

fn open_zip(file: BufReader<File>) -> Result<Archive> {
    ZipArchive::new(file).context("the ZIP is damaged; download it again")
}

fn names_in(archive: &Archive, is_wanted: fn(&Path) -> bool) -> Vec<String> {
    let names = archive.file_names().flatten().map(String::from);
    names
        .filter(|name| is_wanted(name.as_ref()))
        .sorted()
        .collect()
}

/// The export's files on the first level of folders that has any.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = |folder: &Path| -> std::io::Result<Vec<PathBuf>> {
        folder.read_dir()?.map_ok(|entry| entry.path()).collect()
    };
    let is_wanted = |path: &PathBuf| holds_conversations(path) || is_nested_export(path);
    let mut paths = entries(folder)?;
    for _ in 1..FOLDER_DEPTH {
        if !paths.iter().any(is_wanted) {
            paths = paths
                .iter()
                .flat_map(|path| entries(path))
                .flatten()
                .collect();
        }
    }
    Ok(paths.into_iter().filter(is_wanted).sorted().collect())
}

/// Such as `conversations.json` or `conversations-001.json`.
fn holds_conversations(path: &Path) -> bool {
    after_conversations(path, ".json").is_some_and(|number| !number.contains(char::is_alphabetic))
}

/// The Privacy Portal packs the export as `Conversations_…-chatgpt-0001.zip` inside its own ZIP.
fn is_nested_export(path: &Path) -> bool {
    after_conversations(path, ".zip").is_some()
}

/// What a file's name has between "conversations" and the extension.
fn after_conversations(path: &Path, extension: &str) -> Option<String> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    Some(
        name.strip_prefix("conversations")?
            .strip_suffix(extension)?
            .into(),
    )
}
