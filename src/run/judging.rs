//! Puts the open questions to a judge, and keeps each of its replies.

use std::cell::{Cell, Ref, RefCell};
use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use indexmap::IndexMap;
use itertools::Itertools;

use super::Event;
use super::board::{Fingerprint, Ticket};
use super::pool::{Ask, Pool, Servers};
use crate::chat::Ending;
use crate::design::{Design, Judge};
use crate::model::{Needs, Request};
use crate::results::judgements::{self, Entry, JudgeRecord, JudgementLog, Judgements};
use crate::scorer::judge::{self, Material, Progress, Qualification, Question};

/// A refusal lists this many of the judge's mistakes.
const MISTAKES_SHOWN: usize = 8;

/// Lists what the judge would still have to be asked, given its replies so far.
pub type OpenQuestions<'a> = &'a dyn Fn(&JudgeRecord) -> Result<Vec<Question>>;

pub struct Judging<'a> {
    judge: &'a Judge,
    log: RefCell<JudgementLog>,
    /// The keys of the questions that no host could answer, and the reasons that have been reported.
    failed: RefCell<(HashSet<String>, HashSet<String>)>,
}

impl<'a> Judging<'a> {
    /// Checks the judge's hosts. One judge has one set of weights, so a later model of its name is refused.
    pub async fn begin(
        judge: &'a Judge,
        mut log: JudgementLog,
        servers: Servers<'a>,
    ) -> Result<(Self, Pool<'a>)> {
        let needs = Needs {
            model: &judge.model,
            options: &judge.options,
            tools: false,
            json_schema: false,
        };
        let pool = Pool::inspect(servers, &[needs], &[])
            .await
            .context("the judge")?;
        let server = &pool.hosts[0].server;
        let earlier = log
            .judgements
            .0
            .iter()
            .find(|record| record.judge.is_same_as(judge));
        ensure!(
            earlier.is_none_or(|record| record.server.digest == server.digest),
            "the judge {} has other weights than when it began; restore them, or move {} away to judge everything anew",
            judge.model,
            judgements::FILE
        );
        log.begin(judge, server)?;
        let judging = Self {
            judge,
            log: log.into(),
            failed: RefCell::default(),
        };
        Ok((judging, pool))
    }

    pub fn judgements(&self) -> Ref<'_, Judgements> {
        Ref::map(self.log.borrow(), |log| &log.judgements)
    }

    fn record(&self) -> Ref<'_, JudgeRecord> {
        Ref::map(self.judgements(), |all| {
            all.0.last().expect("the log has begun with this judge")
        })
    }

    /// The questions that no host could answer. Giving the command again asks them again.
    pub fn failures(&self) -> usize {
        self.failed.borrow().0.len()
    }

    /// Tests the judge on the design's first task: on all its rules, or on those in plain words.
    pub async fn qualify(&self, pool: &Pool<'_>, design: &Design, all_rules: bool) -> Result<()> {
        let (material, task) = (Material::load()?, &design.settings[0].task);
        let rules = task
            .rubric
            .rules
            .iter()
            .filter(|rule| all_rules || !rule.has_patterns())
            .collect_vec();
        let oracle_note = task
            .oracle_notes
            .iter()
            .max_by_key(|note| note.len())
            .map(String::as_str);
        let marks = |record: &JudgeRecord| {
            Qualification::of(&material, &rules, oracle_note, &record.replies)
        };
        self.settle(pool, "Testing the judge", &|record| Ok(marks(record).1))
            .await?;
        let (marks, open) = marks(&self.record());
        ensure!(
            open.is_empty(),
            "the judge could not finish its test; give the command again to go on"
        );
        let (model, bar) = (&self.judge.model, self.judge.bar);
        ensure!(
            marks.reaches(bar),
            "the judge {model} is refused: it got {marks} right, and needs {:.0}% of each.\n  {}\n\
             Name a stronger one with --judge, reword the rules, or register a lower bar with --judge-bar",
            bar * 100.0,
            marks.mistakes.iter().take(MISTAKES_SHOWN).format("\n  ")
        );
        pool.observer
            .see(Event::News(format!("The judge {model} got {marks} right")));
        self.log.borrow_mut().append(Entry::Qualified(marks))
    }

    /// Asks until nothing is open. An answer can open a question, such as whether a violation is stale.
    pub async fn settle(&self, pool: &Pool<'_>, what: &str, open: OpenQuestions<'_>) -> Result<()> {
        loop {
            let mut questions = open(&self.record())?;
            questions.retain(|question| !self.failed.borrow().0.contains(&question.key()));
            if questions.is_empty() {
                return Ok(());
            }
            self.ask_all(pool, what, questions).await?;
        }
    }

    /// A text's questions follow each other in one slot, so that the server reads the text once.
    async fn ask_all(
        &self,
        pool: &Pool<'_>,
        what: &str,
        mut questions: Vec<Question>,
    ) -> Result<()> {
        questions.sort_by_key(|question| !question.is_urgent);
        let mut by_text = IndexMap::<_, Vec<_>>::new();
        for question in questions.into_iter().unique_by(Question::key) {
            by_text
                .entry(question.text.clone())
                .or_default()
                .push(question);
        }
        let (done, total) = (&Cell::new(0), by_text.len());
        let report = move || {
            pool.observer.see(Event::Judging {
                what,
                done: done.get(),
                total,
            })
        };
        let ask_about = async |(index, questions): (usize, Vec<Question>)| {
            for question in &questions {
                self.ask(pool, question, index % pool.hosts.len()).await?;
            }
            done.set(done.get() + 1);
            report();
            Ok(())
        };
        report();
        let all = stream::iter(by_text.into_values().enumerate()).map(ask_about);
        pool.serve(all.buffer_unordered(pool.slots()).try_collect())
            .await
    }

    async fn ask(&self, pool: &Pool<'_>, question: &Question, home: usize) -> Result<()> {
        let (key, Judge { model, options, .. }) = (question.key(), self.judge);
        loop {
            let Progress::Ask(turns) = self.record().replies.progress(question) else {
                return Ok(());
            };
            let prompt = &judge::prompt(&self.judge.prompt, turns);
            let ask = Ask {
                ticket: Ticket {
                    home,
                    prompt: Fingerprint::of(prompt),
                    ..Ticket::default()
                },
                request: Request {
                    model,
                    prompt,
                    options,
                    seed: 0,
                },
                name: &"the judge",
                on_failure: &|_, _| Ok(()),
            };
            let answer = match pool.ask(ask).await {
                Ok(answer) => Ok(answer?),
                Err(failure) => Err(failure.to_string()),
            };
            let fitting = answer.and_then(|answer| match answer.reply.ending {
                Ending::WindowFull => Err(
                    "a text does not fit its window; raise it with --judge-option num_ctx=N".into(),
                ),
                _ => Ok((Box::new(answer.reply), answer.seconds)),
            });
            let (reply, seconds) = match fitting {
                Ok(answer) => answer,
                Err(reason) => {
                    let (keys, reported) = &mut *self.failed.borrow_mut();
                    keys.insert(key);
                    if reported.insert(reason.clone()) {
                        pool.observer
                            .see(Event::Warning(format!("the judge: {reason}")));
                    }
                    return Ok(());
                }
            };
            let turn = self.record().replies.0.get(&key).map_or(0, Vec::len);
            self.log.borrow_mut().append(Entry::Call {
                key: key.clone(),
                turn,
                reply,
                seconds,
            })?;
        }
    }
}

/// Judges outside a trial. With a design, the judge has to qualify on all its rules first.
/// Returns all judgements, with this judge's last, and the number of questions that failed.
pub async fn judge_alone(
    judge: &Judge,
    log: JudgementLog,
    servers: Servers<'_>,
    design: Option<&Design>,
    open: OpenQuestions<'_>,
) -> Result<(Judgements, usize)> {
    let (judging, pool) = Judging::begin(judge, log, servers).await?;
    let mut pools = [pool];
    let pool = Pool::load(&mut pools, 0).await?;
    if let Some(design) = design {
        judging.qualify(pool, design, true).await?;
    }
    judging.settle(pool, "Judging", open).await?;
    let failures = judging.failures();
    Ok((judging.log.into_inner().judgements, failures))
}
