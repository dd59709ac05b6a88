//! Memories and evidence, for people or as JSON.

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use crate::cli::output;
use crate::vault::{Entry, Evidence, Searcher};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    pub fn memories(self, memories: &[Entry], when_empty: &str) -> Result<()> {
        self.list(memories, entry, when_empty)
    }

    pub fn reviewed(self, searcher: &Searcher, ids: &[i64]) -> Result<()> {
        let memories: Vec<_> = ids.iter().map(|id| searcher.memory(*id)).try_collect()?;
        self.memories(&memories, "")
    }

    pub fn evidence(self, found: &[Evidence]) -> Result<()> {
        let entry = |Evidence {
                         source, excerpt, ..
                     }: &Evidence| {
            let heading = one_line(&format!("evidence {} ({source})", source.evidence_id));
            format!("{heading}\n      {}", one_line(excerpt))
        };
        self.list(found, entry, "No message matches.")
    }

    pub fn memory(self, memory: &Entry, timeline: &[Entry]) -> Result<()> {
        #[derive(Serialize)]
        struct WithTimeline<'a> {
            #[serde(flatten)]
            memory: &'a Entry,
            timeline: &'a [Entry],
        }
        if self == Self::Json {
            return output::print_json(&WithTimeline { memory, timeline });
        }
        let promotion = memory
            .promoted_by
            .as_ref()
            .map(|by| format!(", promoted by {by}"));
        output::print(format!(
            "{}\n      evidence {}, extracted by {}{}",
            entry(memory),
            memory.source.evidence_id,
            memory.model,
            promotion.unwrap_or_default(),
        ))?;
        if timeline.iter().any(|other| other.id != memory.id) {
            output::print("\nTimeline of the subject:")?;
            self.memories(timeline, "")?;
        }
        Ok(())
    }

    fn list<T: Serialize>(
        self,
        items: &[T],
        entry: fn(&T) -> String,
        when_empty: &str,
    ) -> Result<()> {
        if self == Self::Json {
            return output::print_json(&items);
        }
        if items.is_empty() {
            output::note(when_empty);
        }
        Ok(items
            .iter()
            .try_for_each(|item| output::print(entry(item)))?)
    }
}

fn entry(memory: &Entry) -> String {
    let Entry {
        id,
        subject,
        value,
        quote,
        status,
        source,
        ..
    } = memory;
    let grounds = one_line(&format!("\"{quote}\" ({source})"));
    format!(
        "{id:<5} {subject}: {value} [{}]\n      {grounds}",
        status.name()
    )
}

fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}
