//! `/api/chat`, which loses data under status 200 in several ways.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::chat::{Ending, Message, Prompt, Reply, ToolCall, Usage, parse_arguments};
use crate::model::http::{Http, HttpError};
use crate::model::repetition::ends_in_repetition;
use crate::model::{Failure, Needs, Request};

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
    let ending = match (outcome, stream.done_reason.as_deref()) {
        (_, Some("length")) => Ending::Length,
        (_, Some("load" | "unload")) => return Err(http.broke_off()),
        (_, Some(_)) => Ending::Stop,
        (Ok(()), None) if ends_in_repetition(stream.written()) => Ending::Repetition,
        (Ok(()), None) => return Err(http.broke_off()),
        (Err(error), None) => blame(http, error, request.prompt, !stream.written().is_empty())?,
    };
    Ok(stream.into_reply(ending).sorted(&request.prompt.tools))
}

/// What Ollama's parsers say about output that they cannot read.
const PARSER_ERRORS: [&str; 9] = [
    "xml syntax error",
    "expected element type",
    "failed to parse json",
    "failed to parse xml",
    "empty function name",
    "tool call",
    "tool '",
    "tool \"",
    "invalid character",
];
/// What it says when the process that runs the model has failed.
const RUNNER_ERRORS: [&str; 15] = [
    "runner",
    "running the model",
    "server",
    "process",
    "memory",
    "cuda",
    "rocm",
    "metal",
    "ggml",
    "connection",
    "cancel",
    "timeout",
    "timed out",
    "deadline",
    "decode",
];

/// Ollama reports the model's malformed output, and its own failures, all with status 500.
fn blame(
    http: &Http,
    error: HttpError,
    prompt: &Prompt,
    has_written: bool,
) -> Result<Ending, Failure> {
    let message = error.message();
    let is_bad_schema = error.says(&["invalid format", "invalid json schema"]);
    let is_client_error = matches!(error, HttpError::Status(status, _) if status.is_client_error());
    if error.says(&["repeat limit"]) {
        Ok(Ending::Repetition)
    } else if error.says(&["exceeds the"]) && error.says(&["context"]) {
        Err(Failure::TooLong(message.to_owned()))
    } else if error.says(&["must be of type"]) || (is_bad_schema && prompt.format.is_some()) {
        let refusal = format!("{} refused the request: {message}", http.host);
        Err(Failure::Permanent(refusal))
    } else if is_client_error {
        Err(http.failure(error))
    } else if message == "EOF" || is_bad_schema || error.says(&PARSER_ERRORS) {
        Ok(Ending::MalformedCall)
    } else if has_written && matches!(error, HttpError::Late(_)) && !error.says(&RUNNER_ERRORS) {
        // No list of parser errors stays complete, and the model's tokens are what set this off.
        Ok(Ending::MalformedCall)
    } else {
        Err(http.failure(error))
    }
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
    // A count of an odd type costs the accounting, and not the reply.
    prompt_eval_count: Value,
    prompt_eval_duration: Value,
    eval_count: Value,
    eval_duration: Value,
    error: Option<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ChunkMessage {
    content: Option<String>,
    thinking: Option<String>,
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
    /// Left unparsed here, so that arguments which are nested too deeply spoil only their call.
    arguments: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Token {
    token: String,
}

#[derive(Default)]
struct Stream {
    reply: Reply,
    raw_text: String,
    unusable_arguments: String,
    done_reason: Option<String>,
}

impl Stream {
    fn add(&mut self, chunk: Chunk) {
        self.reply.content.extend(chunk.message.content);
        self.reply.thinking.extend(chunk.message.thinking);
        self.raw_text.extend(
            chunk
                .logprobs
                .into_iter()
                .flatten()
                .map(|token| token.token),
        );
        for ChunkCall { id, function } in chunk.message.tool_calls.into_iter().flatten() {
            let json = function.arguments.as_deref().map_or("", RawValue::get);
            match parse_arguments(json) {
                Some(arguments) => self.reply.tool_calls.push(ToolCall {
                    id,
                    name: function.name,
                    arguments,
                }),
                None => self.unusable_arguments += json,
            }
        }
        if chunk.done {
            let seconds = |nanoseconds: &Value| Some(nanoseconds.as_f64()? / 1e9);
            let counts = chunk
                .prompt_eval_count
                .as_u64()
                .zip(chunk.eval_count.as_u64());
            self.done_reason = chunk.done_reason.or(Some("stop".into()));
            self.reply.usage = counts.map(|(prompt_tokens, output_tokens)| Usage {
                prompt_tokens,
                output_tokens,
                prompt_s: seconds(&chunk.prompt_eval_duration),
                output_s: seconds(&chunk.eval_duration),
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
        let is_malformed = !self.unusable_arguments.is_empty() && ending == Ending::Stop;
        let mut written = [self.raw_text, self.unusable_arguments].into_iter();
        Reply {
            ending: if is_malformed {
                Ending::MalformedCall
            } else {
                ending
            },
            raw_text: written
                .find(|text| !text.is_empty() && text.trim() != self.reply.content.trim()),
            ..self.reply
        }
    }
}
