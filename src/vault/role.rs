//! What each connection may do. SQLite asks before it prepares any statement.

use rusqlite::config::DbConfig;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::{Connection, OpenFlags};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Recorder,
    Compiler,
    Promoter,
    Searcher,
}

impl Role {
    pub fn access(self) -> OpenFlags {
        match self {
            Self::Searcher => OpenFlags::SQLITE_OPEN_READ_ONLY,
            _ => OpenFlags::SQLITE_OPEN_READ_WRITE,
        }
    }

    pub fn confine(self, db: &mut Connection) -> rusqlite::Result<()> {
        // FTS5 writes its own tables through this connection; defensive mode keeps our SQL out.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
        db.authorizer(Some(move |context: AuthContext| {
            match self.allows(context.action) {
                true => Authorization::Allow,
                false => Authorization::Deny,
            }
        }))
    }

    /// Whatever is not listed is denied, so no role can drop a trigger or attach the file again.
    fn allows(self, action: AuthAction) -> bool {
        use AuthAction::*;
        match action {
            Select | Read { .. } | Function { .. } | Transaction { .. } => true,
            // FTS5 asks whether another connection has changed its index.
            Pragma { pragma_name, .. } => pragma_name == "data_version",
            Insert { table_name } => self.adds_to(table_name) || self.maintains(table_name),
            Update {
                table_name: "candidate_memories",
                column_name: "rejected",
            } => self == Self::Promoter,
            Update { table_name, .. } | Delete { table_name } => self.maintains(table_name),
            _ => false,
        }
    }

    fn adds_to(self, table: &str) -> bool {
        matches!(
            (self, table),
            (Self::Recorder, "raw_evidence")
                | (Self::Compiler, "candidate_memories")
                | (Self::Promoter, "canonical_memories")
        )
    }

    /// The bookkeeping that goes with a role's table.
    fn maintains(self, table: &str) -> bool {
        match self {
            Self::Recorder => table.starts_with("evidence_search"),
            Self::Compiler => matches!(table, "compile_progress" | "unanswered_passages"),
            Self::Promoter => table.starts_with("memory_search"),
            Self::Searcher => false,
        }
    }
}
