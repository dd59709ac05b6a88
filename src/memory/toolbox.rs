//! A conversation in which the model uses a store's tools, within limits.

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::budget::Keep;
use super::{Session, Written};
use crate::chat::{Ending, Message, Prompt, Reply, Role, Tool, ToolCall, Usage};
use crate::design::ToolLimits;
use crate::results::{Flag, ToolUse};

/// Prose takes about four bytes a token and JSON about three, so this errs towards too little room.
const BYTES_A_TOKEN: usize = 3;
/// The template's marks shared one tool result, and the line that says that it was cut.
const TOKENS_A_RESULT: usize = 30;
const CUT_MARK: &str = "\n[cut off at the size limit]";

/// An error is the store's failure and fails the run. The model's mistakes are answers.
#[async_trait(?Send)]
pub trait Toolbox {
    async fn answer(&mut self, call: &ToolCall) -> Result<Answer>;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub text: String,
    pub is_error: bool,
}

impl Answer {
    pub fn result(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_error: false,
        }
    }

    pub fn error(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_error: true,
        }
    }
}

/// The tools that a model is offered, and what answers them.
pub struct Tools<'t> {
    pub offered: Vec<Tool>,
    pub toolbox: &'t mut dyn Toolbox,
    pub limits: ToolLimits,
}

pub struct Conversation<'s, 'a> {
    pub session: &'s mut Session<'a>,
    pub prompt: Prompt,
    toolbox: &'s mut dyn Toolbox,
    limits: ToolLimits,
    /// What is left of `total_chars`.
    room: usize,
    /// How many more bytes the window can take, leaving room for a reply.
    window: usize,
    /// What is left of the notebook's budget, while the model writes.
    budget: Option<usize>,
    /// Where this conversation's calls begin in the record.
    first_use: usize,
}

impl<'s, 'a> Conversation<'s, 'a> {
    pub fn new<'t: 's>(session: &'s mut Session<'a>, mut prompt: Prompt, tools: Tools<'t>) -> Self {
        let Tools {
            offered,
            toolbox,
            limits,
        } = tools;
        prompt.tools = offered;
        let uses = &session.record.tool_uses;
        let earlier = uses.iter().filter(|used| used.session == session.number);
        let spent: usize = earlier.map(|used| used.result.chars().count()).sum();
        Self {
            prompt,
            first_use: uses.len(),
            room: limits.total_chars.get() - spent,
            window: usize::MAX,
            budget: None,
            session,
            toolbox,
            limits,
        }
    }

    /// Lets the model recall and then write. What it recalled becomes the session's notebook.
    pub async fn write(mut self) -> Result<Written> {
        self.budget = self.session.cell.budget();
        let reply = self.session.ask(self.prompt.clone()).await?;
        let mut reply = self.follow(reply).await?;
        let is_unwritten = !reply.tool_calls.is_empty()
            || reply.ending == Ending::MalformedCall
            || reply.content.trim().is_empty();
        if is_unwritten {
            self.prompt.tools.clear();
            self.prompt.push(
                Role::User,
                "You can call no more tools. Write your answer now.",
            );
            reply = self.session.ask(self.prompt.clone()).await?;
        }
        let results = self.successes().map(|used| &used.result);
        let recalled = results.filter(|text| !text.is_empty()).join("\n");
        self.session.notebook = recalled;
        Ok(Written {
            prompt: self.prompt,
            text: reply.content,
        })
    }

    /// Answers calls until the model makes no more. If the reply that is returned has calls, the
    /// rounds or the window ran out on it.
    pub async fn follow(&mut self, mut reply: Reply) -> Result<Reply> {
        for rounds_left in (0..self.limits.rounds.get()).rev() {
            if reply.tool_calls.is_empty() {
                break;
            }
            let Some(window) = self.window_after(&reply) else {
                self.session.flag(Flag::WindowFull);
                break;
            };
            self.window = window;
            self.prompt.messages.push(reply.to_message());
            for call in &reply.tool_calls {
                let shown = self.answer(call).await?;
                self.prompt.messages.push(Message::tool_result(call, shown));
            }
            if rounds_left > 0 {
                reply = self.session.ask(self.prompt.clone()).await?;
            }
        }
        Ok(reply)
    }

    /// The bytes that the results of a reply's calls may take. `None` if the calls alone are too many.
    fn window_after(&self, reply: &Reply) -> Option<usize> {
        let options = &self.session.cell.setting.options;
        let window = options.num_ctx.get() as usize;
        let for_answer = (options.num_predict.get() as usize).min(window / 2);
        let estimated = || {
            let json = serde_json::json!([self.prompt, reply.to_message()]);
            json.to_string().len() / BYTES_A_TOKEN
        };
        let counted =
            |usage: Usage| usage.prompt_tokens.saturating_add(usage.output_tokens) as usize;
        let used = reply.usage.map_or_else(estimated, counted);
        let reserved = for_answer + TOKENS_A_RESULT * (reply.tool_calls.len() + 1);
        Some(window.checked_sub(used.saturating_add(reserved))? * BYTES_A_TOKEN)
    }

    /// This conversation's calls that were not answered with an error.
    pub fn successes(&self) -> impl Iterator<Item = &ToolUse> {
        let uses = &self.session.record.tool_uses[self.first_use..];
        uses.iter().filter(|used| !used.is_error)
    }

    async fn answer(&mut self, call: &ToolCall) -> Result<String> {
        let offered = &self.prompt.tools;
        let outcome = if !offered.iter().any(|tool| tool.name == call.name) {
            let names = offered.iter().map(|tool| &tool.name).join(", ");
            Ok(Answer::error(format!(
                "There is no such tool. Use one of: {names}"
            )))
        } else {
            self.toolbox.answer(call).await
        };
        // The call that a server failed on is recorded too.
        let answer = match &outcome {
            Ok(answer) => answer,
            Err(failure) => &Answer::error(format!("{failure:#}")),
        };
        let cut = self.fit(answer);
        let result = cut.unwrap_or(&answer.text);
        self.session.record.tool_uses.push(ToolUse {
            session: self.session.number,
            tool: call.name.clone(),
            arguments: call.arguments.clone(),
            result: result.to_owned(),
            is_error: answer.is_error,
            is_cut: cut.is_some(),
        });
        let shown = format!("{result}{}", if cut.is_some() { CUT_MARK } else { "" });
        outcome.map(|_| shown)
    }

    /// Charges an answer to the limits. Returns the part that fits, unless all of it does.
    fn fit<'t>(&mut self, answer: &'t Answer) -> Option<&'t str> {
        let limit = self.limits.result_chars.get().min(self.room);
        let mut characters = answer.text.char_indices();
        let in_window = characters.position(|(at, c)| at + c.len_utf8() > self.window);
        if in_window.is_some_and(|characters| characters < limit) {
            self.session.flag(Flag::WindowFull);
        }
        let limit = limit.min(in_window.unwrap_or(limit));
        let budget = self.budget.as_mut().filter(|_| !answer.is_error);
        let tighter_budget = budget.as_deref().copied().filter(|budget| *budget < limit);
        let cut = Keep::Start.cut(&answer.text, tighter_budget.unwrap_or(limit));
        let spent = cut.unwrap_or(&answer.text).chars().count();
        self.room -= spent;
        self.window -= cut.unwrap_or(&answer.text).len();
        if let Some(budget) = budget {
            // One more for the line break between results in the notebook.
            *budget = budget.saturating_sub(spent + 1);
        }
        if cut.is_some() && tighter_budget.is_some() {
            self.session.flag(Flag::OverBudget);
        }
        cut
    }
}
