//! A blind review: the order of its questions, and the labels that it saves as it goes.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use sha2::{Digest, Sha256};

use crate::design::Verdict;
use crate::results::labels::{Label, Runs};
use crate::results::verdicts::{Constraint, Plan};
use crate::results::{Record, Results, Status};
use crate::util::files::{self, SizeLimit};
use crate::util::words;

pub struct Selection<'a> {
    pub sample: Option<NonZeroUsize>,
    /// Empty for all.
    pub constraints: &'a [String],
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The proposal's place in the shuffle.
    pub place: usize,
    pub record: &'a Record,
    pub constraint: &'a Constraint,
}

pub struct Review<'a> {
    /// Those that had no label when the review began.
    questions: Vec<Question<'a>>,
    /// For each question that is done: the file's length before its label, or `None` if it was skipped.
    done: Vec<Option<u64>>,
    proposals: usize,
    earlier_labels: usize,
    file: File,
    path: PathBuf,
}

impl<'a> Review<'a> {
    pub fn open(
        results: &'a Results,
        plan: &'a Plan,
        selection: &Selection,
        path: &Path,
    ) -> Result<Self> {
        let (mut questions, proposals) = questions(results, plan, selection)?;
        let mut file =
            lock(path).with_context(|| format!("cannot add labels to {}", path.display()))?;
        let labels = Label::read_all(path)?;
        let runs = Runs::new(&results.results);
        let mut answered = HashSet::new();
        for label in labels.iter().filter(|label| label.text.is_none()) {
            let place = || format!("{}, line {}", path.display(), label.line);
            answered.insert((
                runs.find(label).with_context(place)?.id.clone(),
                &label.constraint,
            ));
        }
        questions.retain(|question| {
            !answered.contains(&(question.record.id.clone(), &question.constraint.id))
        });

        let (bytes, text) = (
            std::fs::read(path)?,
            files::read_text(path, SizeLimit::DATA)?,
        );
        ensure!(
            bytes.ends_with(text.as_bytes()),
            "{} is not in UTF-8, so labels cannot be added; save it as UTF-8",
            path.display()
        );
        if !text.is_empty() && !text.ends_with('\n') {
            writeln!(file)?;
        }
        Ok(Self {
            questions,
            done: Vec::new(),
            proposals,
            earlier_labels: labels.len(),
            file,
            path: path.to_owned(),
        })
    }

    pub fn question(&self) -> Option<Question<'a>> {
        self.questions.get(self.done.len()).copied()
    }

    pub fn answer(&mut self, verdict: Verdict) -> Result<()> {
        let Some(Question {
            record, constraint, ..
        }) = self.question()
        else {
            return Ok(());
        };
        let line = serde_json::to_string(&Label::of_run(record, &constraint.id, verdict))? + "\n";
        let length = self.file.metadata()?.len();
        if let Err(error) = self
            .file
            .write_all(line.as_bytes())
            .and_then(|()| self.file.sync_data())
        {
            // Half a line would stop the file from being read.
            let _ = self.file.set_len(length);
            return Err(error).with_context(|| format!("cannot write {}", self.path.display()));
        }
        self.done.push(Some(length));
        Ok(())
    }

    pub fn skip(&mut self) {
        self.done.push(None);
    }

    /// Goes back one question, and takes its label out of the file.
    pub fn undo(&mut self) -> Result<()> {
        let length = self.done.pop().flatten();
        length
            .map_or(Ok(()), |length| self.file.set_len(length))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn proposals(&self) -> usize {
        self.proposals
    }

    pub fn labelled(&self) -> usize {
        self.earlier_labels + self.done.iter().flatten().count()
    }

    pub fn unanswered(&self) -> usize {
        self.questions.len() - self.done.iter().flatten().count()
    }
}

/// Every question in order, and the number of proposals.
fn questions<'a>(
    results: &'a Results,
    plan: &'a Plan,
    selection: &Selection,
) -> Result<(Vec<Question<'a>>, usize)> {
    let constraints: HashMap<_, _> = plan
        .settings
        .iter()
        .map(|setting| (&setting.name, &setting.constraints))
        .collect();
    let known = plan
        .settings
        .iter()
        .flat_map(|setting| &setting.constraints)
        .map(|c| &c.id)
        .unique()
        .collect_vec();
    if let Some(id) = selection.constraints.iter().find(|id| !known.contains(id)) {
        bail!(
            "there is no constraint `{id}`, only {}",
            words::list_up_to(20, &known)
        );
    }
    let mut records = results
        .results
        .iter()
        .filter(|record| record.status == Status::Ok)
        .collect_vec();
    ensure!(
        !records.is_empty(),
        "the results have no finished run to review"
    );
    // Sorting by a hash is a shuffle that stays the same when a review is resumed.
    records.sort_by_cached_key(|record| {
        Sha256::digest(format!("{:?}{}", record.id.clone(), record.proposal().text))
    });
    records.truncate(selection.sample.map_or(usize::MAX, usize::from));

    let chosen =
        |c: &&Constraint| selection.constraints.is_empty() || selection.constraints.contains(&c.id);
    let questions = records.iter().enumerate().flat_map(|(place, &record)| {
        let asked = constraints
            .get(&record.id.setting)
            .copied()
            .into_iter()
            .flatten()
            .filter(chosen);
        asked.map(move |constraint| Question {
            place,
            record,
            constraint,
        })
    });
    Ok((questions.collect(), records.len()))
}

fn lock(path: &Path) -> Result<File> {
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let file = File::options().create(true).append(true).open(path)?;
    file.try_lock()
        .context("another review is using it; give each reviewer their own --labels")?;
    Ok(file)
}
