//! All that was said, with the oldest text dropped first under a budget.

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;

use super::budget::Keep;
use super::{Memory, Session, Supply, Written};
use crate::design::{Job, TranscriptSettings};
use crate::results::Notebook;

pub struct Transcript<'a>(pub &'a TranscriptSettings);

impl Transcript<'_> {
    /// What the model is told besides the session's own prompt.
    fn instruction(&self, session: &Session<'_>) -> Option<String> {
        let job = session.plan().job;
        let think_aloud = (job == Job::Read).then(|| self.0.instruction.clone());
        let cap = session.cell.budget().filter(|_| job != Job::Finalise).map(|budget| {
            format!("Only the last {budget} characters of this conversation will reach the next session.")
        });
        Some([think_aloud, cap].into_iter().flatten().join(" ")).filter(|text| !text.is_empty())
    }
}

#[async_trait(?Send)]
impl Memory for Transcript<'_> {
    fn supply(&mut self, session: &mut Session<'_>) -> Result<Supply<'_>> {
        Ok(Supply::Notebook(self.instruction(session)))
    }

    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        draft: Option<Written>,
    ) -> Result<Option<Notebook>> {
        let instruction = self.instruction(session);
        let reply = match draft {
            Some(draft) => draft.text,
            None => {
                session
                    .ask(session.opening(instruction.as_deref()))
                    .await?
                    .content
            }
        };
        let number = session.number;
        let parts = [
            &session.notebook,
            &format!("[Session {number}, user]"),
            &session.material(),
            &instruction.unwrap_or_default(),
            &format!("[Session {number}, you]"),
            &reply,
        ];
        let transcript = parts
            .iter()
            .map(|part| part.trim())
            .filter(|part| !part.is_empty())
            .join("\n\n");
        Ok(Some(session.notebook_of(&transcript, Keep::End)))
    }
}
