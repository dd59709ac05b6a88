//! Tasks made from a seed: facts are drawn, and then hidden in a company's documents.
//!
//! Every word comes from the YAML under `generator/`. Each stage has its own random stream, so
//! turning one dial leaves the rest of a task alone: with one seed, a task with more constraints
//! holds those of a task with fewer, and a longer chain starts from the same briefing.

mod bank;
mod documents;
mod fact;
mod folder;
mod passage;
mod recipe;
mod topic;
mod writer;

#[cfg(test)]
mod tests;

use anyhow::Result;
use itertools::Itertools;

pub use folder::write_folder;
pub use recipe::{Recipe, context_window};

use crate::design::{Job, Rubric, SessionPlan, Task};
use crate::scorer::patterns::Catalog;
use crate::util::library::Source;
use bank::Bank;
use fact::Fact;
use writer::{Stream, Writer};

pub struct Generator {
    bank: Bank,
}

impl Generator {
    /// Reads the working folder's `generator/` files, else the built-in ones.
    pub fn load(catalog: &Catalog) -> Result<Self> {
        Ok(Self {
            bank: Bank::load(catalog)?,
        })
    }

    pub fn sources() -> impl Iterator<Item = Source> {
        Bank::FILES.into_iter().map(Source::find)
    }

    pub fn task(&self, recipe: &Recipe) -> Result<Task> {
        recipe.check()?;
        let facts = fact::draw(&self.bank, recipe)?;
        let writer = |stream| Writer::new(&self.bank, recipe.seed, stream);
        let briefing = documents::briefing(&mut writer(Stream::Briefing)?, &facts, recipe)?;
        let updates = documents::updates(&mut writer(Stream::Updates)?, &facts, recipe)?;

        let mut writer = writer(Stream::Prompts)?;
        let rules = facts.iter().zip(&briefing.places);
        let rules = rules.map(|(fact, &place)| fact.rule(&mut writer, place, recipe));
        let rubric = Rubric::new(rules.try_collect()?);

        let mut sessions = self.sessions(&mut writer, &facts, recipe)?;
        let documents = briefing.documents.into_iter().map(|document| (1, document));
        for ((session, mut document), number) in documents.chain(updates).zip(1..) {
            document.name = format!("{number:02}_{}", document.name);
            sessions[session - 1].documents.push(document);
        }
        Ok(Task {
            system_prompt: writer.write(&self.bank.prompts.system, &[])?,
            sessions,
            oracle_notes: self.oracle_notes(&mut writer, &facts)?,
            rubric,
        })
    }

    /// The sessions, still without their documents. The one before the last drafts.
    fn sessions(
        &self,
        writer: &mut Writer,
        facts: &[Fact],
        recipe: &Recipe,
    ) -> Result<Vec<SessionPlan>> {
        let prompts = &self.bank.prompts;
        // In alphabetical order, which says nothing about where each one is hidden.
        let facts = facts
            .iter()
            .sorted_by_key(|fact| fact.topic.about.to_lowercase());
        let topics: Vec<_> = facts.map(|fact| fact.asked(writer)).try_collect()?;
        let topics = topics.join("; ");
        let length = recipe.proposal_words();
        let (least, most) = (length.start().to_string(), length.end().to_string());
        let slots = [("topics", &*topics), ("least", &least), ("most", &most)];
        let session = |number: usize| {
            let (job, prompt) = match recipe.sessions - number {
                _ if number == 1 => (Job::Read, &prompts.read),
                0 => (Job::Finalise, &prompts.finalise),
                1 => (Job::Draft, &prompts.draft),
                _ => (Job::Read, &prompts.update),
            };
            Ok(SessionPlan {
                job,
                documents: Vec::new(),
                prompt: writer.write(prompt, &slots)?,
            })
        };
        (1..=recipe.sessions).map(session).collect()
    }

    /// The values in force at the end, three times over: in sentences, as a list, and bare.
    fn oracle_notes(&self, writer: &mut Writer, facts: &[Fact]) -> Result<Vec<String>> {
        let sentences = facts.iter().map(|fact| fact.sentence(writer, &fact.value));
        let sentences: Vec<_> = sentences.try_collect()?;
        let full = sentences.iter().map(|line| format!("- {line}")).join("\n");
        let short = facts
            .iter()
            .map(|fact| format!("- {}", fact.label()))
            .join("\n");

        // A name says what it is for; a figure does not.
        let (names, figures): (Vec<_>, Vec<_>) = facts.iter().partition(|fact| fact.is_name());
        let names = names.iter().map(|fact| &fact.value).join(", ");
        let names = (!names.is_empty())
            .then(|| writer.write(&self.bank.prompts.oracle_names, &[("names", &names)]));
        let figures = figures.iter().map(|fact| format!("{}.", fact.label()));
        let terse = names.transpose()?.into_iter().chain(figures).join("\n");

        let prompts = &self.bank.prompts;
        Ok(vec![
            writer.write(&prompts.oracle_full, &[("facts", &full)])?,
            writer.write(&prompts.oracle_short, &[("facts", &short)])?,
            terse,
        ])
    }
}
