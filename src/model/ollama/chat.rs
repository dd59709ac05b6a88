//! `/api/chat`, which loses data under status 200 in several ways.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::chat::{Ending, Message, Prompt, Reply, ToolCall, Usage};
use crate::model::http::{Http, HttpError};
use crate::model::repetition::ends_in_repetition;
use crate::model::{Failure, Needs, Request, prompt_too_long};

/// Longer than any wait between two calls, so that the model is never loaded twice.
const KEEP_ALIVE: &str = "30m";

pub async fn chat(
    http: &Http,
    request: Request<'_>,
    on_token: &dyn Fn(),
) -> Result<Reply, Failure> {
    let mut stream = Stream::default();
    let body = body(request);
    let outcome = http.stream("/api/chat", &body, |line| {
        let chunk: Chunk = http.parse(line)?;
        if let Some(error) = &chunk.error {
            return Err(http.late_error(error));
        }
        on_token();
        stream.add(chunk);
        Ok(())
    });
    let outcome = outcome.await;
    let offered_tools = !request.prompt.tools.is_empty();
    let ending = match (outcome, stream.done_reason.as_deref()) {
        (Ok(()), Some("stop")) => Ending::Stop,
        (Ok(()), Some("length")) => Ending::Length,
        (Ok(()), _) if ends_in_repetition(stream.written()) => Ending::Repetition,
        (Ok(()), _) => return Err(http.broke_off()),
        (Err(HttpError::Status(_, message)), _) if message.contains("repeat limit") => {
            Ending::Repetition
        }
        (Err(HttpError::Status(_, message)), _) if offered_tools && is_malformed_call(&message) => {
            Ending::MalformedCall
        }
        (Err(HttpError::Status(_, message)), _)
            if message.contains("exceeds the") && message.contains("context") =>
        {
            return Err(prompt_too_long(&message, request.options));
        }
        // Ollama answers a request that it can never serve with 500 too.
        (Err(HttpError::Status(_, message)), _)
            if message.contains("must be of type")
                || message.contains("invalid format")
                || message.contains("invalid JSON schema") =>
        {
            return Err(Failure::Permanent(format!(
                "{} refused the request: {message}",
                http.host
            )));
        }
        (Err(error), _) => return Err(http.failure(error)),
    };
    Ok(stream.into_reply(ending))
}

/// A chat without messages loads the model. Other options than the real calls' would load it twice.
pub async fn load(http: &Http, needs: Needs<'_>) -> Result<(), Failure> {
    let request = Request {
        model: needs.model,
        prompt: &Prompt::default(),
        options: needs.options,
        seed: 0,
    };
    let loaded = http.stream("/api/chat", &body(request), |_| Ok(())).await;
    loaded.map_err(|error| http.failure(error))
}

fn is_malformed_call(message: &str) -> bool {
    message == "EOF"
        || message.contains("XML syntax error")
        || message.contains("parsing tool call")
}

fn body(request: Request) -> Value {
    let Request {
        model,
        prompt,
        options,
        seed,
    } = request;
    let mut sampling = options.to_map();
    sampling.shift_remove("think");
    sampling.insert("seed".into(), seed.into());
    let mut body = json!({
        "model": model,
        "messages": prompt.messages.iter().map(message).collect::<Value>(),
        "stream": true,
        "think": options.think,
        // By default, text that does not fit the window is dropped without a sign.
        "truncate": false,
        "shift": false,
        "keep_alive": KEEP_ALIVE,
        "options": sampling,
    });
    if !prompt.tools.is_empty() {
        body["tools"] = prompt
            .tools
            .iter()
            .map(|tool| json!({"type": "function", "function": tool}))
            .collect();
        // The parser swallows a call that is cut off. Its tokens arrive only this way.
        body["logprobs"] = true.into();
    }
    if let Some(schema) = &prompt.format {
        body["format"] = schema.clone();
    }
    body
}

fn message(message: &Message) -> Value {
    let mut json = json!({"role": message.role, "content": message.content});
    if !message.tool_calls.is_empty() {
        let call = |call: &ToolCall| json!({"id": call.id, "function": {"name": call.name, "arguments": call.arguments}});
        json["tool_calls"] = message.tool_calls.iter().map(call).collect();
    }
    if let Some(call) = &message.answers {
        json["tool_name"] = json!(call.name);
        json["tool_call_id"] = json!(call.id);
    }
    json
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chunk {
    message: ChunkMessage,
    logprobs: Option<Vec<Token>>,
    done: bool,
    done_reason: Option<String>,
    prompt_eval_count: u64,
    prompt_eval_duration: Option<u64>,
    eval_count: u64,
    eval_duration: Option<u64>,
    error: Option<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ChunkMessage {
    content: String,
    thinking: String,
    tool_calls: Option<Vec<ChunkCall>>,
}

#[derive(Deserialize)]
struct ChunkCall {
    #[serde(default)]
    id: String,
    function: Function,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Function {
    name: String,
    arguments: Value,
}

#[derive(Deserialize)]
struct Token {
    token: String,
}

#[derive(Default)]
struct Stream {
    reply: Reply,
    raw_text: String,
    done_reason: Option<String>,
}

impl Stream {
    fn add(&mut self, chunk: Chunk) {
        self.reply.content += &chunk.message.content;
        self.reply.thinking += &chunk.message.thinking;
        self.raw_text.extend(
            chunk
                .logprobs
                .into_iter()
                .flatten()
                .map(|token| token.token),
        );
        let calls = chunk.message.tool_calls.into_iter().flatten();
        self.reply
            .tool_calls
            .extend(calls.map(|ChunkCall { id, function }| ToolCall {
                id,
                name: function.name,
                arguments: function.arguments,
            }));
        if chunk.done {
            let seconds = |nanoseconds: u64| nanoseconds as f64 / 1e9;
            self.done_reason = chunk.done_reason.or(Some("stop".into()));
            self.reply.usage = Some(Usage {
                prompt_tokens: chunk.prompt_eval_count,
                output_tokens: chunk.eval_count,
                prompt_s: chunk.prompt_eval_duration.map(seconds),
                output_s: chunk.eval_duration.map(seconds),
            });
        }
    }

    /// The text that ends with the model's latest tokens.
    fn written(&self) -> &str {
        let texts = [&self.raw_text, &self.reply.content, &self.reply.thinking];
        texts
            .into_iter()
            .find(|text| !text.is_empty())
            .map_or("", String::as_str)
    }

    fn into_reply(self, ending: Ending) -> Reply {
        let Self {
            reply, raw_text, ..
        } = self;
        let shown = reply.content.len() + reply.thinking.len();
        let swallowed = reply.tool_calls.is_empty() && raw_text.trim().len() > shown;
        Reply {
            ending,
            raw_text: swallowed.then_some(raw_text),
            ..reply
        }
    }
}
