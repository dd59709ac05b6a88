//! Puts a reply together from its chunks. Servers differ in the details, so a field that is missing
//! or of another type is passed over, and never costs the reply.

use serde_json::Value;

use crate::chat::{Ending, Reply, ToolCall, Usage, parse_arguments};

#[derive(Default)]
pub struct Stream {
    pub finish_reason: Option<String>,
    reply: Reply,
    calls: Vec<PartialCall>,
    is_refusal: bool,
}

#[derive(Default)]
struct PartialCall {
    index: Option<u64>,
    id: String,
    name: String,
    arguments: String,
}

/// A string, or the text of a list of parts.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(|part| text(&part["text"])).collect(),
        _ => String::new(),
    }
}

impl Stream {
    pub fn add(&mut self, chunk: &Value) {
        let choice = &chunk["choices"][0];
        let delta = choice.get("delta").unwrap_or(&choice["message"]);
        let reasoning = ["reasoning_content", "reasoning"].map(|key| text(&delta[key]));
        let refusal = text(&delta["refusal"]);
        self.is_refusal |= !refusal.is_empty();
        self.reply
            .content
            .extend([text(&delta["content"]), refusal]);
        (self.reply.thinking).extend(reasoning.into_iter().find(|text| !text.is_empty()));
        for piece in delta["tool_calls"].as_array().into_iter().flatten() {
            self.add_to_call(piece);
        }
        if let Some(reason) = choice["finish_reason"].as_str().filter(|r| !r.is_empty()) {
            self.finish_reason = Some(reason.to_lowercase());
        }
        let count = |key| chunk["usage"][key].as_u64();
        let seconds = |key| Some(chunk["timings"][key].as_f64()? / 1e3);
        if let Some((prompt_tokens, output_tokens)) =
            count("prompt_tokens").zip(count("completion_tokens"))
        {
            self.reply.usage = Some(Usage {
                prompt_tokens,
                output_tokens,
                prompt_s: seconds("prompt_ms"),
                output_s: seconds("predicted_ms"),
            });
        }
    }

    fn add_to_call(&mut self, piece: &Value) {
        let (index, id) = (piece["index"].as_u64(), text(&piece["id"]));
        let name = text(&piece["function"]["name"]);
        // Some servers give every call the same index or none, and some repeat the name.
        let goes_on = |call: &PartialCall| {
            let is_whole =
                || !call.arguments.is_empty() && parse_arguments(&call.arguments).is_some();
            call.index == index && (name.is_empty() || !is_whole())
        };
        let place = self.calls.iter().rposition(goes_on).unwrap_or_else(|| {
            self.calls.push(PartialCall::default());
            self.calls.len() - 1
        });
        let call = &mut self.calls[place];
        call.index = index;
        if call.id.is_empty() {
            call.id = id;
        }
        if call.name != name {
            call.name += &name;
        }
        match &piece["function"]["arguments"] {
            Value::Null => {}
            Value::String(piece) => call.arguments += piece,
            whole => call.arguments = whole.to_string(),
        }
    }

    /// Whether there is no sign that the model wrote even one token.
    pub fn is_void(&self) -> bool {
        let Reply {
            content,
            thinking,
            usage,
            ..
        } = &self.reply;
        (content.is_empty() && thinking.is_empty() && self.calls.is_empty())
            && usage.is_none_or(|usage| usage.output_tokens == 0)
    }

    pub fn into_reply(self, ending: Ending, token_limit: u64) -> Reply {
        let mut reply = self.reply;
        let has_calls = !self.calls.is_empty();
        for PartialCall {
            id,
            name,
            arguments,
            ..
        } in self.calls
        {
            match parse_arguments(&arguments) {
                Some(arguments) => reply.tool_calls.push(ToolCall {
                    id,
                    name,
                    arguments,
                }),
                None => *reply.raw_text.get_or_insert(reply.content.clone()) += &arguments,
            }
        }
        // vLLM says `tool_calls` for a call that the limit cut off.
        let is_at_limit = (reply.usage).is_some_and(|usage| usage.output_tokens >= token_limit);
        reply.ending = match ending {
            _ if self.is_refusal => Ending::Refusal,
            Ending::Stop if has_calls && is_at_limit => Ending::Length,
            Ending::Stop if reply.raw_text.is_some() => Ending::MalformedCall,
            ending => ending,
        };
        reply
    }
}
