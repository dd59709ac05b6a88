//! Models skip tools and garble forms, and no server can force either, so they are asked again.

use anyhow::Result;

use super::Reply;

/// How asking went.
pub struct Reminded<T> {
    /// What the model handed in, if it ever did.
    pub found: Option<T>,
    /// Whether the token limit cut off the reply that handed it in, or else any of the replies.
    pub is_cut_off: bool,
}

/// Asks until something is handed in, at most `reminders` times after the first. `ask` gets the
/// reply that failed, if there is one, and returns the new reply with what it found in it.
pub async fn with_reminders<T>(
    reminders: u8,
    mut ask: impl AsyncFnMut(Option<&Reply>) -> Result<(Reply, Option<T>)>,
) -> Result<Reminded<T>> {
    let (mut failed, mut is_cut_off) = (None, false);
    for _ in 0..=reminders {
        let (reply, found) = ask(failed.as_ref()).await?;
        if found.is_some() {
            let is_cut_off = reply.ending.is_cut_off();
            return Ok(Reminded { found, is_cut_off });
        }
        is_cut_off |= reply.ending.is_cut_off();
        failed = Some(reply);
    }
    Ok(Reminded {
        found: None,
        is_cut_off,
    })
}
