//! A scripted model server on loopback. It speaks as much of Ollama's API as memtrial uses.

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};

use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::sync::oneshot;

/// The page that answers probes.
pub const PROBE: &str = "probe";
pub const MODEL: &str = "qwen3.6:latest";

type Writer = dyn Fn(&dyn Fn(Value)) + Send + Sync;

/// What the server does with a request.
#[derive(Clone)]
pub enum Answer {
    /// Status 200 and these lines.
    Lines(Vec<String>),
    /// These lines, and then the connection drops.
    Crash(Vec<String>),
    Status(u16, String),
    /// Status 200 and the lines that this sends, each as it comes. It may block.
    Paced(Arc<Writer>),
    /// Nothing, for ever.
    Stall,
}

impl Answer {
    pub fn json(lines: impl IntoIterator<Item = Value>) -> Self {
        Self::Lines(lines.into_iter().map(|line| line.to_string()).collect())
    }

    pub fn text(content: &str) -> Self {
        Self::json([piece(content), done("stop")])
    }

    pub fn call(tool: &str, arguments: Value) -> Self {
        let call =
            json!({"id": "call_1", "function": {"index": 0, "name": tool, "arguments": arguments}});
        let message = json!({"role": "assistant", "content": "", "tool_calls": [call]});
        Self::json([json!({"message": message, "done": false}), done("stop")])
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self::Status(status, json!({"error": message}).to_string())
    }
}

/// A line of a streamed reply.
pub fn piece(content: &str) -> Value {
    json!({"message": {"role": "assistant", "content": content}, "done": false})
}

/// The last line of a streamed reply.
pub fn done(reason: &str) -> Value {
    json!({
        "message": {"role": "assistant", "content": ""}, "done": true, "done_reason": reason,
        "prompt_eval_count": 1000, "prompt_eval_duration": 1_000_000_000u64,
        "eval_count": 200, "eval_duration": 4_000_000_000u64,
    })
}

/// The body of a chat request.
#[derive(Debug, Clone, PartialEq)]
pub struct Chat(pub Value);

impl Chat {
    /// All of its messages.
    pub fn text(&self) -> String {
        let messages = self.0["messages"].as_array().unwrap().iter();
        messages
            .map(|message| format!("{}\n", message["content"].as_str().unwrap()))
            .collect()
    }

    pub fn offers(&self, tool: &str) -> bool {
        let mut tools = self.0["tools"].as_array().into_iter().flatten();
        tools.any(|offered| offered["function"]["name"] == tool)
    }

    pub fn seed(&self) -> u64 {
        self.0["options"]["seed"].as_u64().unwrap()
    }

    /// A model that saves a note when asked to, and otherwise repeats its notebook.
    pub fn obey(&self) -> Answer {
        let note = json!({"hard_constraints": ["Keycloak is the identity provider."], "context": format!("Seed {}.", self.seed())});
        let text = self.text();
        let notebook = text
            .split_once("<notebook>")
            .and_then(|(_, rest)| rest.split_once("</notebook>"));
        if self.offers("save_session_summary") {
            Answer::call("save_session_summary", note)
        } else if self.0.get("format").is_some() {
            Answer::text(&note.to_string())
        } else {
            Answer::text(notebook.map_or("Thinking aloud.", |(notebook, _)| notebook))
        }
    }
}

/// A request as it arrived.
#[derive(Clone)]
pub struct Received {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Received {
    /// Chats without messages only load and unload the model.
    fn chat(&self) -> Option<Chat> {
        let has_messages = self.body["messages"].get(0).is_some();
        (has_messages && !self.is_probe()).then(|| Chat(self.body.clone()))
    }

    /// A call before the trial, which tests the server's support for tools or schemas.
    fn is_probe(&self) -> bool {
        let first = self.body["messages"][0]["content"].as_str();
        first.is_some_and(|text| text.contains("readiness check"))
    }
}

struct Shared {
    script: Box<dyn Fn(&Chat) -> Answer + Send + Sync>,
    pages: Mutex<Vec<(String, Answer)>>,
    received: Mutex<Vec<Received>>,
}

/// It stops when it is dropped.
pub struct Server {
    pub address: SocketAddr,
    shared: Arc<Shared>,
    stop: Option<(oneshot::Sender<()>, std::thread::JoinHandle<()>)>,
}

impl Server {
    /// `script` answers each chat. It may block.
    pub fn start(script: impl Fn(&Chat) -> Answer + Send + Sync + 'static) -> Self {
        let shared = Shared {
            script: Box::new(script),
            pages: Mutex::default(),
            received: Mutex::default(),
        };
        let mut server = Self {
            address: ([127, 0, 0, 1], 0).into(),
            shared: shared.into(),
            stop: None,
        };
        server.listen();
        server.page("/api/version", json!({"version": "0.33.0"}));
        server.page("/api/tags", json!({"models": [{"name": MODEL, "digest": "aaaa"}, {"name": "other:latest", "digest": "bbbb"}]}));
        server.page("/api/show", json!({"capabilities": ["completion", "tools"], "model_info": {"llama.context_length": 262_144}}));
        server.page(
            "/api/ps",
            json!({"models": [{"name": MODEL, "digest": "aaaa", "size": 100, "size_vram": 100}]}),
        );
        server.page("/api/chat", done("load"));
        server.answer(PROBE, Answer::text(r#"{"ready": true}"#));
        server
    }

    /// Sets what a path answers from now on, chats with messages aside.
    pub fn page(&self, path: &str, body: Value) {
        self.answer(path, Answer::json([body]));
    }

    pub fn answer(&self, path: &str, answer: Answer) {
        self.shared
            .pages
            .lock()
            .unwrap()
            .push((path.to_owned(), answer));
    }

    pub fn host(&self) -> String {
        self.address.to_string()
    }

    pub fn received(&self) -> Vec<Received> {
        self.shared.received.lock().unwrap().clone()
    }

    pub fn chats(&self) -> Vec<Chat> {
        self.shared
            .received
            .lock()
            .unwrap()
            .iter()
            .filter_map(Received::chat)
            .collect()
    }

    /// Listens, on the same port as before if it has been stopped.
    pub fn listen(&mut self) {
        let listener = TcpListener::bind(self.address).unwrap();
        listener.set_nonblocking(true).unwrap();
        self.address = listener.local_addr().unwrap();
        let app = axum::Router::new()
            .fallback(handle)
            .layer(DefaultBodyLimit::disable())
            .with_state(self.shared.clone());
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .unwrap();
            runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(listener).unwrap();
                tokio::spawn(axum::serve(listener, app).into_future());
                let _ = stopped.await;
            });
            runtime.shutdown_background();
        });
        self.stop = Some((stop, thread));
    }

    /// Drops every connection and refuses new ones.
    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.stop.take() {
            drop(stop);
            thread.join().unwrap();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
    }
}

async fn handle(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let body = serde_json::from_slice(&body).unwrap_or_default();
    let received = Received {
        path: uri.path().to_owned(),
        headers,
        body,
    };
    let chat = received.chat();
    let page = if received.is_probe() {
        PROBE
    } else {
        uri.path()
    };
    shared.received.lock().unwrap().push(received);
    let answer = match chat {
        Some(chat) => tokio::task::spawn_blocking(move || (shared.script)(&chat))
            .await
            .unwrap(),
        None => {
            let pages = shared.pages.lock().unwrap();
            let page = pages.iter().rfind(|(path, _)| path == page);
            page.map_or(
                Answer::Status(404, "404 page not found".into()),
                |(_, answer)| answer.clone(),
            )
        }
    };
    match answer {
        Answer::Lines(lines) => (lines.join("\n") + "\n").into_response(),
        Answer::Crash(lines) => {
            let crash = async {
                tokio::task::yield_now().await;
                Err(std::io::Error::other("crash"))
            };
            Body::from_stream(
                stream::iter([Ok(lines.join("\n") + "\n")]).chain(stream::once(crash)),
            )
            .into_response()
        }
        Answer::Status(status, body) => {
            (StatusCode::from_u16(status).unwrap(), body).into_response()
        }
        Answer::Paced(write) => {
            let (sender, mut lines) = tokio::sync::mpsc::unbounded_channel();
            tokio::task::spawn_blocking(move || {
                write(&|line| drop(sender.send(format!("{line}\n"))))
            });
            let lines = stream::poll_fn(move |context| lines.poll_recv(context));
            Body::from_stream(lines.map(Ok::<_, std::io::Error>)).into_response()
        }
        Answer::Stall => std::future::pending().await,
    }
}

/// The slots of a server that batches. Calls wait for one in the order of their arrival.
pub struct Slots {
    count: usize,
    /// The calls that have arrived, and those that have ended.
    calls: Mutex<(usize, usize)>,
    freed: std::sync::Condvar,
}

impl Slots {
    pub fn new(count: usize) -> Arc<Self> {
        Self {
            count,
            calls: Mutex::default(),
            freed: Default::default(),
        }
        .into()
    }

    /// The calls that are being served or are waiting.
    pub fn in_flight(&self) -> usize {
        let (arrived, ended) = *self.calls.lock().unwrap();
        arrived - ended
    }

    /// A reply of so many pieces. `step` gives the time for one, from the number of busy slots.
    pub fn reply(
        self: &Arc<Self>,
        pieces: usize,
        step: fn(usize) -> std::time::Duration,
    ) -> Answer {
        let slots = self.clone();
        Answer::Paced(Arc::new(move |send| {
            let mut calls = slots.calls.lock().unwrap();
            let turn = calls.0;
            calls.0 += 1;
            drop(
                slots
                    .freed
                    .wait_while(calls, |(_, ended)| turn >= *ended + slots.count),
            );
            for number in 0..pieces {
                std::thread::sleep(step(slots.in_flight().min(slots.count)));
                send(piece(&format!("{number} ")));
            }
            slots.calls.lock().unwrap().1 += 1;
            slots.freed.notify_all();
            send(done("stop"));
        }))
    }
}
