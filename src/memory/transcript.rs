//! All that was said, with the oldest text dropped first under a budget.

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;

use super::budget::Keep;
use super::{Memory, Session};
use crate::design::{Job, TranscriptSettings};
use crate::results::Notebook;

pub struct Transcript<'a>(pub &'a TranscriptSettings);

#[async_trait(?Send)]
impl Memory for Transcript<'_> {
    async fn hand_on(&mut self, session: &mut Session<'_>) -> Result<Option<Notebook>> {
        let think_aloud = (session.plan().job == Job::Read).then(|| self.0.instruction.clone());
        let cap = session.cell.budget().map(|budget| {
            format!("Only the last {budget} characters of this conversation will reach the next session.")
        });
        let instruction = [think_aloud, cap].into_iter().flatten().join(" ");
        let opening = session.opening(Some(instruction.as_str()).filter(|text| !text.is_empty()));
        let reply = session.ask(opening).await?;

        let number = session.number;
        let parts = [
            &session.notebook,
            &format!("[Session {number}, user]"),
            &session.material(),
            &instruction,
            &format!("[Session {number}, you]"),
            &reply.content,
        ];
        let transcript = parts
            .iter()
            .map(|part| part.trim())
            .filter(|part| !part.is_empty())
            .join("\n\n");
        Ok(Some(session.notebook_of(&transcript, Keep::End)))
    }
}
