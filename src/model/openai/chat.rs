//! `/v1/chat/completions`, streamed as server-sent events.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::engine::Engine;
use crate::chat::{Ending, Message, Reply, ToolCall, Usage};
use crate::model::http::{Http, HttpError};
use crate::model::{Request, prompt_too_long};

pub async fn chat(
    http: &Http,
    engine: Engine,
    request: Request<'_>,
    on_token: &dyn Fn(),
) -> Result<Reply, HttpError> {
    let mut stream = Stream::default();
    let body = body(engine, request);
    let outcome = http.stream("/v1/chat/completions", &body, |line| {
        let data = match line.strip_prefix(b"data:").map(<[u8]>::trim_ascii) {
            None | Some(b"[DONE]") => return Ok(()),
            Some(data) => data,
        };
        let chunk: Chunk = http.parse(data)?;
        if let Some(error) = &chunk.error {
            return Err(http.late_error(error));
        }
        on_token();
        stream.add(chunk);
        Ok(())
    });
    let outcome = outcome.await;
    let offered_tools = !request.prompt.tools.is_empty();
    let ending = match (outcome, stream.finish_reason.as_deref()) {
        (Ok(()), Some("stop" | "tool_calls")) => Ending::Stop,
        (Ok(()), Some("length")) => Ending::Length,
        (Ok(()), _) => return Err(http.broke_off().into()),
        (Err(HttpError::Status(_, message)), _) if offered_tools && is_malformed_call(&message) => {
            Ending::MalformedCall
        }
        (Err(HttpError::Status(status, message)), _)
            if status.is_client_error() && message.contains("context") =>
        {
            return Err(prompt_too_long(&message, request.options).into());
        }
        (Err(error), _) => return Err(error),
    };
    Ok(stream.into_reply(ending))
}

/// llama-server's words for output that its tool parser rejects.
fn is_malformed_call(message: &str) -> bool {
    [
        "Failed to parse input",
        "Failed to parse tool call",
        "does not match the expected",
    ]
    .iter()
    .any(|words| message.contains(words))
}

fn body(engine: Engine, request: Request) -> Value {
    let Request {
        model,
        prompt,
        options,
        seed,
    } = request;
    let mut body = Value::Object(engine.translate(options).fields);
    body["model"] = model.into();
    body["messages"] = prompt.messages.iter().map(message).collect();
    body["seed"] = seed.into();
    body["stream"] = true.into();
    body["stream_options"] = json!({"include_usage": true});
    if !prompt.tools.is_empty() {
        body["tools"] = prompt
            .tools
            .iter()
            .map(|tool| json!({"type": "function", "function": tool}))
            .collect();
    }
    if let Some(schema) = &prompt.format {
        body["response_format"] =
            json!({"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}});
    }
    body
}

fn message(message: &Message) -> Value {
    let mut json = json!({"role": message.role, "content": message.content});
    if !message.tool_calls.is_empty() {
        let call = |call: &ToolCall| {
            let function = json!({"name": call.name, "arguments": call.arguments.to_string()});
            json!({"id": call.id, "type": "function", "function": function})
        };
        json["tool_calls"] = message.tool_calls.iter().map(call).collect();
    }
    if let Some(call) = &message.answers {
        json["tool_call_id"] = json!(call.id);
    }
    json
}

#[derive(Deserialize)]
struct Chunk {
    choices: Option<Vec<Choice>>,
    usage: Option<Counts>,
    timings: Option<Timings>,
    error: Option<Value>,
}

#[derive(Deserialize)]
struct Choice {
    #[serde(default)]
    delta: Delta,
    finish_reason: Option<String>,
}

#[derive(Default, Deserialize)]
struct Delta {
    content: Option<String>,
    reasoning_content: Option<String>,
    reasoning: Option<String>,
    tool_calls: Option<Vec<CallDelta>>,
}

#[derive(Deserialize)]
struct CallDelta {
    #[serde(default)]
    index: usize,
    id: Option<String>,
    #[serde(default)]
    function: FunctionDelta,
}

#[derive(Default, Deserialize)]
struct FunctionDelta {
    name: Option<String>,
    arguments: Option<String>,
}

#[derive(Deserialize)]
struct Counts {
    prompt_tokens: u64,
    completion_tokens: u64,
}

#[derive(Default, Deserialize)]
struct Timings {
    prompt_ms: Option<f64>,
    predicted_ms: Option<f64>,
}

#[derive(Default)]
struct PartialCall {
    id: String,
    name: String,
    arguments: String,
}

#[derive(Default)]
struct Stream {
    reply: Reply,
    calls: BTreeMap<usize, PartialCall>,
    finish_reason: Option<String>,
}

impl Stream {
    fn add(&mut self, chunk: Chunk) {
        for Choice {
            delta,
            finish_reason,
        } in chunk.choices.into_iter().flatten()
        {
            self.reply.content.extend(delta.content);
            self.reply
                .thinking
                .extend(delta.reasoning_content.or(delta.reasoning));
            for piece in delta.tool_calls.into_iter().flatten() {
                let call = self.calls.entry(piece.index).or_default();
                if call.id.is_empty() {
                    call.id.extend(piece.id);
                }
                call.name.extend(piece.function.name);
                call.arguments.extend(piece.function.arguments);
            }
            self.finish_reason = finish_reason.or(self.finish_reason.take());
        }
        if let Some(counts) = chunk.usage {
            let timings = chunk.timings.unwrap_or_default();
            self.reply.usage = Some(Usage {
                prompt_tokens: counts.prompt_tokens,
                output_tokens: counts.completion_tokens,
                prompt_s: timings.prompt_ms.map(|ms| ms / 1e3),
                output_s: timings.predicted_ms.map(|ms| ms / 1e3),
            });
        }
    }

    fn into_reply(self, ending: Ending) -> Reply {
        let mut reply = Reply {
            ending,
            ..self.reply
        };
        for PartialCall {
            id,
            name,
            arguments,
        } in self.calls.into_values()
        {
            let json = if arguments.trim().is_empty() {
                "{}"
            } else {
                &arguments
            };
            match serde_json::from_str(json) {
                Ok(arguments) => reply.tool_calls.push(ToolCall {
                    id,
                    name,
                    arguments,
                }),
                Err(_) => reply.raw_text.get_or_insert_default().push_str(&arguments),
            }
        }
        if reply.raw_text.is_some() && ending == Ending::Stop {
            reply.ending = Ending::MalformedCall;
        }
        reply
    }
}
