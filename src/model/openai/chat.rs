//! `/v1/chat/completions`, streamed as server-sent events.

use serde_json::{Value, json};

use super::engine::Engine;
use super::stream::Stream;
use crate::chat::{Ending, Message, Reply, ToolCall};
use crate::model::http::{Http, HttpError};
use crate::model::{Failure, Request};

/// llama-server's words for output that its tool parser rejects.
const PARSER_ERRORS: [&str; 3] = [
    "failed to parse input",
    "failed to parse tool call",
    "does not match the expected",
];
const WINDOW_ERRORS: [&str; 5] = [
    "context length",
    "context size",
    "context window",
    "context_length",
    "prompt is too long",
];
const FILTER_ERRORS: [&str; 3] = [
    "content_filter",
    "content filter",
    "content management policy",
];

pub async fn chat(
    http: &Http,
    engine: Engine,
    request: Request<'_>,
    on_token: &dyn Fn(),
) -> Result<Reply, HttpError> {
    let mut stream = Stream::default();
    let outcome = receive(http, &body(engine, request), &mut stream, on_token).await;
    let ending = match (outcome, stream.finish_reason.as_deref()) {
        (_, Some("length" | "max_tokens")) => Ending::Length,
        (_, Some("content_filter" | "refusal")) => Ending::Refusal,
        (Ok(()), None | Some("abort" | "error")) => return Err(http.broke_off().into()),
        (Err(error), None | Some("abort" | "error")) => blame(error, request)?,
        // Servers have many words for a reply that ended by itself, such as `eos` and `end_turn`.
        (_, Some(_)) => Ending::Stop,
    };
    if ending == Ending::Stop && stream.is_void() {
        let cause =
            "sent a reply without a single token, as some servers do when a prompt is too long";
        return Err(Failure::Transient(format!("{} {cause}", http.host)).into());
    }
    let reply = stream.into_reply(ending, request.options.num_predict.get().into());
    Ok(reply.sorted(&request.prompt.tools))
}

async fn receive(
    http: &Http,
    body: &Value,
    stream: &mut Stream,
    on_token: &dyn Fn(),
) -> Result<(), HttpError> {
    let mut add = |data: &[u8]| {
        if data == b"[DONE]" {
            stream.finish_reason.get_or_insert("stop".into());
            return Ok(());
        }
        let chunk: Value = http.parse(data)?;
        if !chunk["error"].is_null() {
            return Err(http.late_error(&chunk["error"]));
        }
        on_token();
        stream.add(&chunk);
        Ok(())
    };
    // A server that does not stream sends one JSON object, perhaps over many lines.
    let mut unstreamed = Vec::new();
    let on_line = |line: &[u8]| match line.strip_prefix(b"data:").map(<[u8]>::trim_ascii) {
        Some([]) => Ok(()),
        Some(data) => add(data),
        None => {
            unstreamed.extend_from_slice(line);
            Ok(())
        }
    };
    http.stream("/v1/chat/completions", body, on_line).await?;
    if unstreamed.starts_with(b"{") {
        add(&unstreamed)?;
        add(b"[DONE]")?;
    }
    Ok(())
}

fn blame(error: HttpError, request: Request) -> Result<Ending, HttpError> {
    if !request.prompt.tools.is_empty() && error.says(&PARSER_ERRORS) {
        Ok(Ending::MalformedCall)
    } else if error.says(&FILTER_ERRORS) {
        Ok(Ending::Refusal)
    } else if error.says(&["context size has been exceeded"]) {
        Err(Failure::SharedWindowFull(error.message().to_owned()).into())
    } else if error.says(&WINDOW_ERRORS) {
        Err(Failure::TooLong(error.message().to_owned()).into())
    } else {
        Err(error)
    }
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
