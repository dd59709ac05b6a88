//! A run's folder: the files that its server works on, and a copy of them after each session.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::util::files::remove_folder;

pub struct RunFolder(PathBuf);

impl RunFolder {
    pub fn new(path: &Path) -> Result<Self> {
        Ok(Self(std::path::absolute(path)?))
    }

    /// Every session works at this one path, as a store may hold absolute paths.
    fn live(&self) -> PathBuf {
        self.0.join("live")
    }

    fn copy_after(&self, session: u32) -> PathBuf {
        self.0.join(format!("after-session-{session}"))
    }

    pub fn store(&self) -> PathBuf {
        self.live().join("store")
    }

    pub fn home(&self) -> PathBuf {
        self.live().join("home")
    }

    /// Temporary files, which no later session sees.
    pub fn scratch(&self) -> PathBuf {
        self.0.join("tmp")
    }

    pub fn log(&self, session: u32) -> PathBuf {
        self.0.join(format!("session-{session}.log"))
    }

    pub fn has_copy_after(&self, session: u32) -> bool {
        self.copy_after(session).is_dir()
    }

    pub fn store_has_files(&self) -> Result<bool> {
        Ok(self.store().read_dir()?.next().is_some())
    }

    /// Sets the files to what the session before left, whatever an interrupted try did to them.
    pub fn open_session(&self, session: u32) -> Result<()> {
        for stale in [self.live(), self.scratch(), self.copy_after(session)] {
            remove_folder(&stale)?;
        }
        let open = || {
            if session > 1 {
                copy_tree(&self.copy_after(session - 1), &self.live())?;
            }
            [self.store(), self.home(), self.scratch()]
                .iter()
                .try_for_each(fs::create_dir_all)
        };
        open().with_context(|| format!("cannot set up {}", self.live().display()))
    }

    /// The server must have stopped, or its files may be caught half written.
    pub fn keep_copy_after(&self, session: u32) -> Result<()> {
        remove_folder(&self.scratch())?;
        let copy = self.copy_after(session);
        fs::rename(self.live(), &copy).with_context(|| format!("cannot write {}", copy.display()))
    }
}

/// Links are copied as links. Sockets and pipes belong to a running process, and are left out.
fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in from.read_dir()? {
        let entry = entry?;
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        match entry.file_type()? {
            kind if kind.is_dir() => copy_tree(&source, &target)?,
            kind if kind.is_file() => drop(fs::copy(&source, &target)?),
            #[cfg(unix)]
            kind if kind.is_symlink() => std::os::unix::fs::symlink(source.read_link()?, &target)?,
            _ => {}
        }
    }
    fs::set_permissions(to, from.metadata()?.permissions())
}
