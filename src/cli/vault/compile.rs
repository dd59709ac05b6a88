//! `memtrial vault compile`

use std::num::NonZeroU32;
use std::path::Path;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::Value;

use super::Format;
use crate::chat::{Prompt, Reply};
use crate::cli::choice::one_of;
use crate::cli::server::{self, ServerArgs};
use crate::cli::{Exit, output, run};
use crate::config::{self, Overrides};
use crate::design::{Api, Options, VaultSettings};
use crate::model::{Failure, ModelServer, Needs, Request, Retries};
use crate::vault::{CompileJob, Outcome, Passage, Scope, Status, Vault};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  memtrial vault compile --model qwen3.6 --limit 100")]
pub struct Args {
    /// The model that reads the evidence [default: that of `memtrial run`]
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// Stop after this many passages; the next compile goes on from there
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// A model option, such as num_predict=1000
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = run::parse_option)]
    options: Vec<(String, Value)>,
    /// The server's address [default: OLLAMA_HOST, else this machine]
    #[arg(long, value_name = "ADDRESS", help_heading = "Servers")]
    host: Option<String>,
    /// The server's API
    #[arg(long, value_parser = one_of::<Api>(), default_value = "ollama", help_heading = "Servers")]
    api: Api,
    #[command(flatten)]
    server: ServerArgs,
}

#[derive(Default, Serialize)]
struct Summary {
    passages: usize,
    candidates: usize,
    /// Claims whose quote was not in the passage.
    unsupported: usize,
    promoted: usize,
    /// Passages whose answer could not be read. A later compile tries them again.
    unanswered: usize,
    pending: usize,
    unread_messages: i64,
}

pub fn execute(args: &Args, db: &Path, format: Format) -> Result<Exit> {
    let vault = Vault::open(db)?;
    let model = Model::from(args)?;
    let mut summary = Summary {
        // An earlier compile may have been stopped between filing and promoting.
        promoted: vault.promoter()?.promote_stated()?,
        ..Summary::default()
    };
    let ended = server::block_on(async {
        model.inspect().await?;
        anyhow::Ok(compile(&vault, &model, args.limit, &mut summary).await)
    })??;
    summary.pending = vault.searcher()?.with_status(Status::Pending)?.len();
    summary.unread_messages = vault.compiler()?.unread()?;
    match format {
        Format::Json => output::print_json(&summary)?,
        Format::Text => output::print(summary.in_words())?,
    }
    if let Err(error) = &ended {
        output::note(format!("stopped: {error:#}"));
    }
    if ended.is_ok() && summary.unanswered == 0 {
        return Ok(Exit::Done);
    }
    output::note("What was read is kept. Give the command again for the rest.");
    Ok(Exit::Incomplete)
}

async fn compile(
    vault: &Vault,
    model: &Model,
    limit: Option<usize>,
    summary: &mut Summary,
) -> Result<()> {
    let unread = vault.compiler()?.unread()?;
    let style =
        ProgressStyle::with_template("{human_pos} passages read of {msg} messages, {elapsed}")?;
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_message(unread.to_string());
    bar.tick();
    let job = CompileJob {
        scope: Scope::default(),
        instructions: &VaultSettings::default().instruction,
        model: &model.name,
        // The next compile asks again, after it has read everything else.
        reminders: 0,
        limit,
    };
    let report = |passage: &Passage, outcome: Outcome| {
        let warn = |what: &str| {
            let id = passage.source.evidence_id;
            bar.suspend(|| output::warn(format!("evidence {id} ({}): {what}", passage.source)));
        };
        if outcome.is_cut_off {
            warn("the answer was cut off, so memories may be missing; see --option num_predict=N");
        }
        if !outcome.is_answered {
            warn("the answer is not a list of memories, so the passage stays unread");
            summary.unanswered += 1;
        }
        summary.passages += 1;
        summary.candidates += outcome.candidates;
        summary.unsupported += outcome.unsupported;
        summary.promoted += outcome.promoted;
        bar.inc(1);
    };
    let ask = async |prompt, _| Ok(model.ask(&prompt).await?);
    vault.compile(job, ask, report).await
}

struct Model {
    name: String,
    options: Options,
    server: Box<dyn ModelServer>,
    retries: Retries,
}

impl Model {
    fn from(args: &Args) -> Result<Self> {
        let mut options = Options {
            // Enough for a passage and its answer, and within the window of small models.
            num_ctx: const { NonZeroU32::new(8192).unwrap() },
            ..Options::default()
        };
        for (key, value) in &args.options {
            options.set(key, value)?;
        }
        let name = match &args.model {
            Some(name) => name.clone(),
            None => config::load(config::DEFAULT, &Overrides::default())?
                .design
                .models
                .remove(0),
        };
        Ok(Self {
            name,
            options,
            server: args.server.connect(args.api, args.host.as_deref())?,
            retries: args.server.retries(),
        })
    }

    /// A server that ignores the schema will do, as the instructions describe the answer too.
    async fn inspect(&self) -> Result<()> {
        let needs = Needs {
            model: &self.name,
            options: &self.options,
            tools: false,
            json_schema: false,
        };
        match self.server.inspect(needs).await {
            Err(failure @ Failure::Unreachable { .. }) => anyhow::bail!(
                "{failure}. Start the server (`ollama serve`), or give its address with --host"
            ),
            other => Ok(other.map(drop)?),
        }
    }

    async fn ask(&self, prompt: &Prompt) -> Result<Reply, Failure> {
        // A fixed seed would repeat an unreadable answer each time that the passage is tried.
        let seed = jiff::Timestamp::now().subsec_nanosecond().unsigned_abs();
        let request = Request {
            model: &self.name,
            prompt,
            options: &self.options,
            seed,
        };
        self.retries
            .run(async || self.server.chat(request, &|| ()).await)
            .await
    }
}

impl Summary {
    fn in_words(&self) -> String {
        let Self {
            passages,
            candidates,
            unsupported,
            promoted,
            unanswered,
            pending,
            unread_messages,
        } = self;
        format!(
            "Passages read: {passages} (without a usable answer: {unanswered})\n\
             New candidates: {candidates} (dropped for a quote that is not there: {unsupported})\n\
             Promoted: {promoted}\n\
             Waiting for review: {pending}\n\
             Messages still unread: {unread_messages}"
        )
    }
}
