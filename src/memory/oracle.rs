//! The ideal note, which no model wrote.

use anyhow::Result;
use async_trait::async_trait;

use super::{Memory, Session, Written};
use crate::results::Notebook;

pub struct Oracle;

#[async_trait(?Send)]
impl Memory for Oracle {
    /// The note holds the final values, so it exists only for the last hop.
    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        _: Option<Written>,
    ) -> Result<Option<Notebook>> {
        let task = &session.cell.setting.task;
        let is_last_hop = session.number as usize + 1 == task.sessions.len();
        let note = task
            .oracle_note(session.cell.budget())
            .filter(|_| is_last_hop);
        Ok(note.map(|text| Notebook {
            after_session: session.number,
            text: text.to_owned(),
            cut_from: None,
        }))
    }
}
