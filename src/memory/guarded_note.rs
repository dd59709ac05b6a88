//! The model's own note, unless it is degenerate.

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;

use super::budget::Keep;
use super::{Memory, Session, Written, note};
use crate::chat::Role;
use crate::design::NoteSettings;
use crate::results::{Flag, Notebook};
use crate::scorer::patterns::Vocabulary;
use crate::scorer::quality::{QualityScorer, QualitySettings};

pub struct GuardedNote<'a>(pub &'a NoteSettings);

#[async_trait(?Send)]
impl Memory for GuardedNote<'_> {
    /// Up to a rejection, this is the plain note's procedure, so that the two differ by the guard alone.
    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        draft: Option<Written>,
    ) -> Result<Option<Notebook>> {
        let design = session.cell.design;
        let quality = QualityScorer::new(
            &QualitySettings::of(design)?,
            &Vocabulary::of(design)?.compile()?,
        )?;
        let faults = |note: &str| {
            let faults = quality.measure(note, &[]).degeneration.faults;
            faults.iter().map(ToString::to_string).collect_vec()
        };
        let form = note::form(self.0);
        let mut prompt = form.prompt(session, draft);
        let note = form.collect(session, &prompt).await?.unwrap_or_default();
        let reasons = faults(&note);
        if reasons.is_empty() {
            return Ok(Some(session.notebook_of(&note, Keep::Start)));
        }

        // The note itself is not shown again: a model that reads its own loop goes on with it.
        prompt.push(Role::Assistant, "(a note)");
        let request = format!(
            "That note was rejected for {}. Write it again, with facts only and each of them once. {}",
            reasons.join(" and "),
            form.how_to_hand_in(session.note_via())
        );
        prompt.push(Role::User, request);
        session.reject(reasons);
        session.flag(Flag::NoteRejected);
        let reply = session.ask_again(prompt).await?;
        if let Some((note, _)) = form.find_in(&reply, session) {
            match faults(&note) {
                none if none.is_empty() => {
                    return Ok(Some(session.notebook_of(&note, Keep::Start)));
                }
                reasons => session.reject(reasons),
            }
        }
        let last_good = session.notebook.clone();
        session.flag(match last_good.is_empty() {
            true => Flag::NoNote,
            false => Flag::OldNoteKept,
        });
        Ok(Some(session.notebook_of(&last_good, Keep::Start)))
    }
}
