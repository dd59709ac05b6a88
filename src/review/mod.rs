//! A blind review, and the labels that it saves as it goes.

mod order;

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use order::{Question, Selection};

use crate::design::Verdict;
use crate::results::Results;
use crate::results::labels::{Label, Runs, blind_name, sheet};
use crate::results::verdicts::Scored;
use crate::scorer::Draw;
use crate::util::files::{self, SizeLimit};

pub struct Review<'a> {
    /// Those that had no label when the review began.
    questions: Vec<Question<'a>>,
    /// For each question that is done: the file's length before its label, or `None` if it was skipped.
    done: Vec<Option<u64>>,
    proposals: usize,
    earlier_labels: usize,
    file: File,
    path: PathBuf,
    author: Option<String>,
}

impl<'a> Review<'a> {
    pub fn open(
        results: &'a Results,
        scored: &'a Scored,
        selection: &Selection,
        path: &Path,
        author: Option<String>,
    ) -> Result<Self> {
        let (mut questions, proposals) = order::questions(results, scored, selection)?;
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
            author,
        })
    }

    pub fn question(&self) -> Option<Question<'a>> {
        self.questions.get(self.done.len()).copied()
    }

    pub fn answer(&mut self, verdict: Verdict) -> Result<()> {
        let Some(question) = self.question() else {
            return Ok(());
        };
        let length = self.append(&[self.label(question, vec![verdict], None)])?;
        self.done.push(Some(length));
        Ok(())
    }

    fn label(&self, question: Question, accept: Vec<Verdict>, author: Option<String>) -> Label {
        let label = Label::of_run(question.record, &question.constraint.id, Verdict::default());
        Label {
            accept,
            author: author.or(self.author.clone()),
            drawn: question.drawn,
            ..label
        }
    }

    /// Writes the open questions for a spreadsheet, in their order. Returns how many there are.
    pub fn export(&self, path: &Path) -> Result<usize> {
        ensure!(
            sheet::is_csv(path),
            "give the spreadsheet a name that ends in .csv"
        );
        ensure!(
            !path.exists(),
            "{} exists, and may hold labels; choose another name",
            path.display()
        );
        let rows = self.questions.iter().map(|question| sheet::Row {
            text: &question.record.proposal().text,
            rule: question.rule(),
            verdict: "",
            author: self.author.as_deref(),
            proposal: blind_name(question.record),
            constraint: &question.constraint.id,
        });
        sheet::write(path, rows).map(|()| self.questions.len())
    }

    /// Takes the labels of a spreadsheet that are about open questions. Returns how many those are.
    pub fn import(&mut self, path: &Path, results: &Results) -> Result<usize> {
        let (runs, mut given) = (Runs::new(&results.results), HashMap::new());
        for label in Label::read_all(path)? {
            let id = &runs.find(&label).with_context(|| label.place())?.id;
            given.insert((id, label.constraint.clone()), label);
        }
        // For disputed questions, and for the others: the rows so far that were skipped and answered.
        let (mut labels, mut counts) = (Vec::new(), [(0, 0); 2]);
        for mut question in std::mem::take(&mut self.questions) {
            let (skipped, answered) =
                &mut counts[usize::from(question.drawn != Some(Draw::Disputed))];
            let Some(label) = given.remove(&(&question.record.id, question.constraint.id.clone()))
            else {
                *skipped += 1;
                self.questions.push(question);
                continue;
            };
            *answered += 1;
            // A few rows may be too hard, but rows picked from all over the sheet are no random sample.
            question.drawn = question.drawn.filter(|_| *skipped <= 3 + *answered / 10);
            labels.push(self.label(question, label.accept, label.author));
        }
        self.append(&labels)?;
        self.earlier_labels += labels.len();
        Ok(labels.len())
    }

    /// Returns the file's length before them.
    fn append(&mut self, labels: &[Label]) -> Result<u64> {
        let mut lines = String::new();
        for label in labels {
            lines += &(serde_json::to_string(label)? + "\n");
        }
        let length = self.file.metadata()?.len();
        if let Err(error) = self
            .file
            .write_all(lines.as_bytes())
            .and_then(|()| self.file.sync_data())
        {
            // Half a line would stop the file from being read.
            let _ = self.file.set_len(length);
            return Err(error).with_context(|| format!("cannot write {}", self.path.display()));
        }
        Ok(length)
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

fn lock(path: &Path) -> Result<File> {
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let file = File::options().create(true).append(true).open(path)?;
    file.try_lock()
        .context("another review is using it; give each reviewer their own --labels")?;
    Ok(file)
}
