//! Small calls before a trial, which show whether a server applies tools and schemas at all.
//! Without them, its failure would be scored as a model that saved no note.

use std::num::NonZeroU32;

use serde_json::json;

use super::{Failure, ModelServer, Needs, Request, Retries};
use crate::chat::{Prompt, Reply, Role, Tool};
use crate::design::Options;

const REPLY_TOKENS: NonZeroU32 = NonZeroU32::new(100).unwrap();
/// A model may miss a call by itself, so a tool is offered this many times.
const TOOL_TRIES: u32 = 3;
/// The tool's description alone is longer, so a server that counts fewer has left the tool out.
const TOOL_TOKENS: u64 = 60;
/// How the models that we know of open a call in their own format.
const CALL_MARKS: [&str; 5] = [
    "<tool_call>",
    "<function=",
    "[TOOL_CALLS]",
    "<|python_tag|>",
    "<|tool",
];

pub async fn probe(
    server: &dyn ModelServer,
    needs: Needs<'_>,
    retries: Retries,
) -> Result<(), Failure> {
    let options = Options {
        num_predict: REPLY_TOKENS,
        ..needs.options.clone()
    };
    let ask = async |prompt: &Prompt, seed| {
        let request = Request {
            model: needs.model,
            prompt,
            options: &options,
            seed,
        };
        retries
            .run(async || server.chat(request, &|| ()).await)
            .await
    };
    let unfit = |what: &str| Err(Failure::Permanent(format!("{} {what}", server.host())));

    if needs.json_schema {
        // The prompt asks for prose, so only the schema can make the reply JSON.
        let reply = ask(&schema_prompt(), 0).await?;
        let text = reply.content.trim();
        if !text.is_empty() && !text.starts_with('{') {
            return unfit("ignores JSON schemas for this model; pass --note-via tool");
        }
    }
    if needs.tools && !server.declares_tools() {
        let mut replies = Vec::new();
        for seed in 0..TOOL_TRIES {
            let reply = ask(&tool_prompt(), seed).await?;
            if !reply.tool_calls.is_empty() && !reply.recovered {
                return Ok(());
            }
            replies.push(reply);
        }
        if replies.iter().any(shows_no_tool_support) {
            return unfit(
                "does not parse tool calls; start it with a tool parser (--tool-call-parser for \
                 vLLM and SGLang, --jinja for llama-server) and a chat template that has tools, or pass --note-via json",
            );
        }
    }
    Ok(())
}

fn shows_no_tool_support(reply: &Reply) -> bool {
    let text = reply.raw_text.as_ref().unwrap_or(&reply.content);
    let is_unparsed = reply.recovered && CALL_MARKS.iter().any(|mark| text.contains(mark));
    let was_left_out = |tokens| (1..TOOL_TOKENS).contains(&tokens);
    is_unparsed || (reply.usage).is_some_and(|usage| was_left_out(usage.prompt_tokens))
}

fn schema_prompt() -> Prompt {
    let mut prompt = Prompt {
        format: Some(json!({
            "type": "object",
            "properties": {"ready": {"type": "boolean"}},
            "required": ["ready"],
            "additionalProperties": false,
        })),
        ..Prompt::default()
    };
    prompt.push(
        Role::User,
        "This is a readiness check. Say that you are ready.",
    );
    prompt
}

fn tool_prompt() -> Prompt {
    let tool = Tool {
        name: "confirm_ready".into(),
        description: "Confirms that you are ready to begin. Call it once, at the start of the \
            conversation, before you write anything else. It changes nothing and it returns \
            nothing. It only shows the program on the other side that a call which you make will \
            reach it, so that the real work can begin afterwards without any doubt about that."
            .into(),
        parameters: json!({
            "type": "object",
            "properties": {"ready": {"type": "boolean"}},
            "required": ["ready"],
        }),
    };
    let mut prompt = Prompt::default();
    prompt.tools.push(tool);
    prompt.push(
        Role::User,
        "This is a readiness check. Call the tool confirm_ready now.",
    );
    prompt
}
