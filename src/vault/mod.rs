//! An embedded memory store: raw evidence -> candidate memories -> canonical memories.
//!
//! Each step has its own type and its own SQLite connection, which SQLite lets do that step and
//! nothing else: [`Recorder`], [`Compiler`], [`Promoter`] and [`Searcher`].

pub mod chatgpt;
mod compiler;
pub mod extraction;
mod promoter;
mod recorder;
mod records;
mod role;
mod searcher;
mod supersession;
#[cfg(test)]
mod tests;

use std::fs::{DirBuilder, File, OpenOptions};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use sha2::{Digest, Sha256};

pub use compiler::{CompileJob, Compiler, Outcome, Passage, Scope};
pub use promoter::Promoter;
pub use recorder::{Batch, NewEvidence, Recorder};
pub use records::{Entry, Evidence, Origin, Speaker, Status};
use role::Role;
pub use searcher::Searcher;

/// "mtvl" in the file's header tells a vault from any other SQLite database.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"mtvl");
const SCHEMA_VERSION: i32 = 2;

/// A file that is known to be a vault of a version that this memtrial reads.
#[derive(Debug)]
pub struct Vault {
    path: PathBuf,
    /// A database in memory lasts as long as a connection to it.
    _in_memory: Option<Connection>,
    /// The id of the last evidence that was copied from a history, or 0.
    history_end: i64,
}

impl Vault {
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(
            path.exists(),
            "there is no vault at {}; name one with --db, or start one with `memtrial vault import`",
            path.display()
        );
        Self::checked(path, |_| Ok(()))
    }

    pub fn open_or_create(path: &Path) -> Result<Self> {
        Self::checked(path, |vault| vault.create_if_empty())
    }

    fn checked(path: &Path, prepare: impl FnOnce(&Self) -> Result<()>) -> Result<Self> {
        let open = || -> Result<Self> {
            // SQLite gives a meaning of its own to names such as `:memory:` and `file:x`.
            let path = std::path::absolute(path)?;
            let vault = Self {
                path,
                _in_memory: None,
                history_end: 0,
            };
            prepare(&vault)?;
            vault.check_version()?;
            Ok(vault)
        };
        open().with_context(|| format!("cannot open the vault {}", path.display()))
    }

    fn create_if_empty(&self) -> Result<()> {
        if self.path.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(());
        }
        create_private(&self.path)?;
        update_schema(&mut self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?)
    }

    /// Asks for write access, as only that lets SQLite roll back what a killed import left half done.
    fn check_version(&self) -> Result<()> {
        let db = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        ensure!(
            header(&db, "application_id")? == APPLICATION_ID,
            "it is not a memtrial vault; name another file"
        );
        match header(&db, "user_version")? {
            1..=SCHEMA_VERSION => Ok(()),
            other => bail!(
                "it has schema version {other}, and this memtrial reads up to version {SCHEMA_VERSION}; \
                 upgrade memtrial"
            ),
        }
    }

    /// A vault that leaves no file, and ends with this value.
    pub fn in_memory() -> Result<Self> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "file:/vault-{}?vfs=memdb",
            MADE.fetch_add(1, Ordering::Relaxed)
        );
        let mut db = Connection::open(&name)?;
        update_schema(&mut db)?;
        Ok(Self {
            path: name.into(),
            _in_memory: Some(db),
            history_end: 0,
        })
    }

    /// A vault that starts with this one's memories. It is held in memory, so that no copy of a
    /// private history is left behind, however the process ends.
    pub fn copy_in_memory(&self) -> Result<Self> {
        let mut copy = Self::in_memory()?;
        let db = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.execute("ATTACH ?1 AS copy", [copy.path.to_str()])?;
        db.execute_batch(include_str!("history.sql"))?;
        let last_id = "SELECT coalesce(max(id), 0) FROM copy.raw_evidence";
        copy.history_end = db.query_row(last_id, [], |row| row.get(0))?;
        Ok(copy)
    }

    pub fn sha256(&self) -> Result<String> {
        let mut file = BufReader::with_capacity(1 << 20, File::open(&self.path)?);
        let mut hash = Sha256::new();
        while let chunk @ [_, ..] = file.fill_buf()? {
            hash.update(chunk);
            let length = chunk.len();
            file.consume(length);
        }
        Ok(hex::encode(hash.finalize()))
    }

    pub fn recorder(&self) -> Result<Recorder> {
        self.connect_as(Role::Recorder).map(Recorder)
    }

    /// Only compiling needs the newest schema. An older vault that is only read keeps its bytes,
    /// and with them the hash under which a trial has registered it.
    pub fn compiler(&self) -> Result<Compiler> {
        update_schema(&mut self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?)?;
        self.connect_as(Role::Compiler).map(Compiler)
    }

    pub fn promoter(&self) -> Result<Promoter> {
        self.connect_as(Role::Promoter).map(Promoter)
    }

    pub fn searcher(&self) -> Result<Searcher> {
        Ok(Searcher {
            db: self.connect_as(Role::Searcher)?,
            history_end: self.history_end,
        })
    }

    fn connect_as(&self, role: Role) -> Result<Connection> {
        let mut db = self.connect(role.access())?;
        role.confine(&mut db)?;
        Ok(db)
    }

    fn connect(&self, access: OpenFlags) -> Result<Connection> {
        let db = Connection::open_with_flags(&self.path, access | OpenFlags::SQLITE_OPEN_URI)?;
        db.busy_timeout(Duration::from_secs(30))?;
        Ok(db)
    }
}

/// Creates the tables of an empty database, or upgrades those of an older vault.
fn update_schema(db: &mut Connection) -> Result<()> {
    // The version is read under the write lock, because another process may be doing the same.
    let update = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if header(&update, "schema_version")? == 0 {
        update.execute_batch(include_str!("schema.sql"))?;
        update.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    if header(&update, "user_version")? < SCHEMA_VERSION {
        update.execute_batch(include_str!("upgrade.sql"))?;
        update.pragma_update(None, "user_version", SCHEMA_VERSION)?;
    }
    Ok(update.commit()?)
}

fn header(db: &Connection, field: &str) -> rusqlite::Result<i32> {
    db.pragma_query_value(None, field, |row| row.get(0))
}

/// Creates a file, and any missing folders above it, for the owner alone. SQLite gives its journal
/// files the permissions of the database, so this covers them too.
fn create_private(path: &Path) -> Result<()> {
    let (mut folders, mut options) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    folders
        .recursive(true)
        .create(path.parent().unwrap_or(Path::new("")))?;
    let file = options
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    ensure!(file.metadata()?.is_file(), "it is not a regular file");
    // An empty file may have been there before, with wider permissions.
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    Ok(())
}
