//! The runs, as JSON inside the page. Each has an element of its own that is parsed only when it is
//! opened, and a text that many calls share, such as a document, is stored once.

use std::collections::HashMap;
use std::io::{self, Write};

use anyhow::Result;
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::analysis::Run;
use crate::chat::{Ending, Role, ToolCall, Usage};
use crate::design::Step;
use crate::report::Report;
use crate::results::verdicts::{Constraint, PlannedSetting, ScoredRun};
use crate::results::{Call, Record, Results, Status};

/// A place in the page's list of texts.
type TextId = usize;

#[derive(Default)]
struct Texts<'a>(IndexSet<&'a str, FxBuildHasher>);

impl<'a> Texts<'a> {
    fn id(&mut self, text: &'a str) -> TextId {
        self.0.insert_full(text).0
    }
}

#[derive(Serialize)]
struct Index<'a> {
    blocks: Vec<BlockEntry<'a>>,
    runs: Vec<RunEntry<'a>>,
}

#[derive(Serialize)]
struct BlockEntry<'a> {
    caption: String,
    constraints: &'a [Constraint],
}

/// What the list of runs shows and filters by.
#[derive(Serialize)]
struct RunEntry<'a> {
    /// The run's place in the results, and the number of its element.
    id: usize,
    block: usize,
    condition: &'a str,
    run: u32,
    flags: Vec<String>,
    /// The first letter of each verdict. A failed run has none.
    verdicts: String,
}

#[derive(Serialize)]
struct Detail<'a> {
    graded: &'a ScoredRun,
    /// Why each constraint was missed, where the notebook tells.
    losses: Vec<Option<&'static str>>,
    error: Option<&'a str>,
    proposal: TextId,
    first_draft: Option<TextId>,
    notebook: Option<TextId>,
    handed_on: Vec<(u32, TextId, Option<usize>)>,
    calls: Vec<CallDetail<'a>>,
}

#[derive(Serialize)]
struct CallDetail<'a> {
    step: Step,
    seed: u32,
    seconds: f64,
    messages: Vec<(Role, TextId, &'a [ToolCall])>,
    reply: TextId,
    thinking: &'a str,
    tool_calls: &'a [ToolCall],
    ending: Ending,
    usage: Option<Usage>,
}

pub fn write(out: &mut dyn Write, report: &Report, results: &Results) -> Result<()> {
    let views = report.views(|analysis| &analysis.blocks);
    let blocks = views.iter().enumerate().filter_map(|(index, view)| {
        Some((
            (view.block.model, &*view.block.name),
            (index, view.block.setting()?),
        ))
    });
    let blocks: HashMap<_, _> = blocks.collect();
    let records = results.results.iter();
    let records = records
        .map(|record| record.public(results.design.as_ref()))
        .collect_vec();
    let (mut texts, mut runs) = (Texts::default(), Vec::new());
    let graded = report.sides[0].analysis.records;
    for (id, (graded, record)) in graded.iter().zip(&records).enumerate() {
        let Some(&(block, setting)) = blocks.get(&(&*graded.id.model, &*graded.id.setting)) else {
            continue;
        };
        runs.push(RunEntry::of(id, block, graded, setting));
        write_json(
            out,
            &format!("run-{id}"),
            &Detail::of(graded, record, setting, &mut texts),
        )?;
    }
    let place = |run: &RunEntry| {
        views[run.block]
            .block
            .cells
            .iter()
            .position(|cell| cell.condition == run.condition)
    };
    runs.sort_by_cached_key(|run| (run.block, place(run), run.run));
    let blocks = views.iter().map(|view| BlockEntry {
        caption: view.caption(),
        constraints: view
            .block
            .setting()
            .map_or(&[], |setting| &setting.constraints),
    });
    write_json(
        out,
        "run-index",
        &Index {
            blocks: blocks.collect(),
            runs,
        },
    )?;
    write_json(out, "run-texts", &texts.0.iter().collect_vec())
}

impl<'a> RunEntry<'a> {
    fn of(id: usize, block: usize, graded: &'a ScoredRun, setting: &PlannedSetting) -> Self {
        let run = Run::of(graded);
        let letter = |constraint| Some(&run?.verdict(constraint)?.as_str()[..1]);
        let flags = match graded.status {
            Status::Ok => graded.flag_names(),
            Status::Failed => vec!["failed".into()],
        };
        let verdicts = setting.constraints.iter().filter_map(letter).collect();
        Self {
            id,
            block,
            condition: &graded.id.condition,
            run: graded.id.run,
            flags,
            verdicts,
        }
    }
}

impl<'a> Detail<'a> {
    fn of(
        graded: &'a ScoredRun,
        record: &'a Record,
        setting: &PlannedSetting,
        texts: &mut Texts<'a>,
    ) -> Self {
        let loss = |constraint| {
            Some(
                Run::of(graded)?
                    .loss(constraint, setting.sessions)?
                    .names()
                    .1,
            )
        };
        Self {
            graded,
            losses: setting.constraints.iter().map(loss).collect(),
            error: record.error.as_deref(),
            proposal: texts.id(&record.proposal().text),
            first_draft: record
                .proposal()
                .first_draft
                .as_deref()
                .map(|text| texts.id(text)),
            notebook: record
                .proposal()
                .notebook
                .as_deref()
                .map(|text| texts.id(text)),
            handed_on: record
                .notebooks
                .iter()
                .map(|note| (note.after_session, texts.id(&note.text), note.cut_from))
                .collect(),
            calls: record
                .calls
                .iter()
                .map(|call| CallDetail::of(call, texts))
                .collect(),
        }
    }
}

impl<'a> CallDetail<'a> {
    fn of(call: &'a Call, texts: &mut Texts<'a>) -> Self {
        let (messages, reply) = (call.request.messages.iter(), &call.reply);
        Self {
            step: call.step,
            seed: call.seed,
            seconds: call.seconds,
            messages: messages
                .map(|message| {
                    (
                        message.role,
                        texts.id(&message.content),
                        &message.tool_calls[..],
                    )
                })
                .collect(),
            reply: texts.id(reply.raw_text.as_ref().unwrap_or(&reply.content)),
            thinking: &reply.thinking,
            tool_calls: &reply.tool_calls,
            ending: reply.ending,
            usage: reply.usage,
        }
    }
}

fn write_json(out: &mut dyn Write, id: &str, value: &impl Serialize) -> Result<()> {
    write!(out, r#"<script type="application/json" id="{id}">"#)?;
    let mut buffered = io::BufWriter::new(&mut *out);
    value.serialize(&mut Serializer::with_formatter(&mut buffered, InsideScript))?;
    Ok(writeln!(buffered, "</script>")
        .and_then(|()| buffered.into_inner().map(drop).map_err(Into::into))?)
}

/// JSON without `<`, the only character that can end a script element.
struct InsideScript;

impl Formatter for InsideScript {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        for (index, part) in fragment.split('<').enumerate() {
            if index > 0 {
                writer.write_all(br"\u003c")?;
            }
            writer.write_all(part.as_bytes())?;
        }
        Ok(())
    }
}
