//! A short chain with a revision, for the conditions that keep a store.

use serde_json::Value;

use super::Scratch;
use super::server::Chat;

pub const OLD_RULE: &str = "The venue is the Harbour Hall";
pub const NEW_RULE: &str = "The venue is now the Old Mill";

/// The experiment `chain`: read, then `second_job` on a revision, then finalise.
pub fn chain(condition: &str, second_job: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("chain/brief.md", format!("Welcome. {OLD_RULE}."));
    scratch.write("chain/change.md", format!("News. {NEW_RULE}."));
    scratch.write(
        "chain/experiment.yaml",
        format!(
            "name: chain\nmodel: qwen3.6\nruns: 1\nconditions: [{condition}]\nrubric: fieldops\n\
             sessions:\n\
             - {{job: read, documents: [brief.md], prompt: Read this.}}\n\
             - {{job: {second_job}, documents: [change.md], prompt: Go on.}}\n\
             - {{job: finalise, prompt: Name the venue.}}\n"
        ),
    );
    scratch
}

impl Chat {
    /// The rule that the session's document states.
    pub fn rule(&self) -> Option<&'static str> {
        let mut asked = self.with_role("user");
        let asked = asked.next()?;
        [OLD_RULE, NEW_RULE]
            .into_iter()
            .find(|rule| asked.contains(rule))
    }

    pub fn with_role(&self, role: &str) -> impl Iterator<Item = &str> {
        let messages = self.0["messages"].as_array().unwrap().iter();
        messages
            .filter(move |message| message["role"] == role)
            .flat_map(|message| message["content"].as_str())
    }

    /// The tool result that the chat ends with.
    pub fn result(&self) -> Option<&str> {
        let last: &Value = self.0["messages"].as_array()?.last()?;
        last["content"].as_str().filter(|_| last["role"] == "tool")
    }
}
