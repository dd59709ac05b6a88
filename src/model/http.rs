//! Requests to one host, with every way that they can fail sorted into a [`Failure`].

use std::time::Duration;

use anyhow::Result;
use reqwest::{Client, RequestBuilder, Response, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::Value;
use url::Url;

use super::{Failure, address};
use crate::util::files::SizeLimit;
use crate::util::secrets;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// For requests that a healthy server answers at once.
const QUICK_TIMEOUT: Duration = Duration::from_secs(30);
const QUOTED_CHARACTERS: usize = 400;

pub struct Http {
    /// The address as it is shown and stored. A path can hold a secret, so it is hidden.
    pub host: String,
    base: String,
    path: String,
    client: Client,
    key: Option<String>,
    timeout: Duration,
}

/// An answer that is not the one asked for, or none.
pub enum HttpError {
    Status(StatusCode, String),
    /// An error in a stream, after the status had been sent.
    Late(String),
    Failure(Failure),
}

impl HttpError {
    /// The server's own words, if it sent any.
    pub fn message(&self) -> &str {
        match self {
            Self::Status(_, message) | Self::Late(message) => message,
            Self::Failure(_) => "",
        }
    }

    pub fn says(&self, phrases: &[&str]) -> bool {
        let message = self.message().to_lowercase();
        phrases.iter().any(|phrase| message.contains(phrase))
    }
}

impl From<Failure> for HttpError {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

impl Http {
    pub fn new(url: &Url, key: Option<String>, timeout: Duration) -> Result<Self> {
        // It fails only when a provider is installed already.
        #[expect(
            deprecated,
            reason = "ring builds in seconds, and the other provider takes minutes"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut builder = Client::builder()
            .connect_timeout(CONNECT_TIMEOUT.min(timeout))
            .read_timeout(timeout)
            .redirect(reqwest::redirect::Policy::none());
        if address::is_loopback(url) {
            builder = builder.no_proxy();
        }
        if url.scheme() == "http" {
            // Reading the system's certificates takes longer than all the rest of start-up.
            builder = builder.tls_certs_only([]);
        }
        let origin = url.origin().ascii_serialization();
        let path = url.path().trim_matches('/').to_owned();
        Ok(Self {
            host: match path.as_str() {
                "" => origin,
                path => format!("{origin}/{}", secrets::stand_in("path", path)),
            },
            base: url.as_str().trim_end_matches('/').to_owned(),
            path,
            client: builder.build()?,
            key,
            timeout,
        })
    }

    /// A quick question: a GET, or a POST when there is a body.
    pub async fn ask<T: DeserializeOwned>(
        &self,
        path: &str,
        body: Option<&Value>,
    ) -> Result<T, HttpError> {
        let request = self.request(path, body).timeout(QUICK_TIMEOUT);
        let bytes = self.body(self.send(request).await?).await?;
        Ok(self.parse(&bytes)?)
    }

    /// Posts, and hands over each line of the answer as it arrives.
    pub async fn stream(
        &self,
        path: &str,
        body: &Value,
        mut on_line: impl FnMut(&[u8]) -> Result<(), HttpError>,
    ) -> Result<(), HttpError> {
        let mut response = self.send(self.request(path, Some(body))).await?;
        let mut line = Vec::new();
        let mut received = 0;
        let mut hand_over = |line: &[u8]| match line.trim_ascii() {
            [] => Ok(()),
            line => on_line(line),
        };
        while let Some(chunk) = response
            .chunk()
            .await
            .map_err(|error| self.broken(&error))?
        {
            received += chunk.len();
            self.check_size(received)?;
            for piece in chunk.split_inclusive(|byte| *byte == b'\n') {
                line.extend_from_slice(piece);
                if line.ends_with(b"\n") {
                    hand_over(&line)?;
                    line.clear();
                }
            }
        }
        hand_over(&line)
    }

    pub fn parse<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Failure> {
        serde_json::from_slice(bytes).map_err(|_| {
            let start = self.quote(&String::from_utf8_lossy(bytes));
            Failure::Transient(format!(
                "{} sent something other than the API's answer: {start}",
                self.host
            ))
        })
    }

    /// The usual meaning of a status, for answers that an API has no reading of its own for.
    pub fn failure(&self, error: HttpError) -> Failure {
        match error {
            HttpError::Failure(failure) => failure,
            HttpError::Late(message) => {
                Failure::Transient(format!("{} failed in mid-reply: {message}", self.host))
            }
            HttpError::Status(status, message) => {
                let text = format!("{} answered {}: {message}", self.host, status.as_u16());
                let busy =
                    [StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS].contains(&status);
                match busy || status.is_server_error() {
                    true => Failure::Transient(text),
                    false => Failure::Permanent(text),
                }
            }
        }
    }

    pub fn late_error(&self, error: &Value) -> HttpError {
        HttpError::Late(self.quote(&error_text(error)))
    }

    pub fn broke_off(&self) -> Failure {
        Failure::Transient(format!("the reply from {} broke off", self.host))
    }

    fn request(&self, path: &str, body: Option<&Value>) -> RequestBuilder {
        let url = format!("{}{path}", self.base);
        let request = match body {
            Some(body) => self.client.post(url).json(body),
            None => self.client.get(url),
        };
        match &self.key {
            Some(key) => request.bearer_auth(key),
            None => request,
        }
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response, HttpError> {
        let response = request.send().await.map_err(|error| self.broken(&error))?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let body = self.body(response).await?;
        let message = match serde_json::from_slice::<Value>(&body) {
            Ok(json) => error_text(json.get("error").unwrap_or(&json)),
            Err(_) => String::from_utf8_lossy(&body).into_owned(),
        };
        Err(HttpError::Status(status, self.quote(&message)))
    }

    async fn body(&self, mut response: Response) -> Result<Vec<u8>, Failure> {
        let mut body = Vec::new();
        while let Some(chunk) = response
            .chunk()
            .await
            .map_err(|error| self.broken(&error))?
        {
            body.extend_from_slice(&chunk);
            self.check_size(body.len())?;
        }
        Ok(body)
    }

    fn check_size(&self, size: usize) -> Result<(), Failure> {
        SizeLimit::REPLY.check(size as u64).map_err(|error| {
            Failure::Permanent(format!("the reply from {} is refused: {error}", self.host))
        })
    }

    fn broken(&self, error: &reqwest::Error) -> Failure {
        let host = self.host.clone();
        let cause = anyhow::Chain::new(error)
            .last()
            .map(ToString::to_string)
            .unwrap_or_default();
        if error.is_connect() {
            Failure::Unreachable { host, cause }
        } else if error.is_timeout() {
            Failure::Stalled {
                host,
                seconds: self.timeout.as_secs_f64(),
            }
        } else {
            Failure::Transient(format!("the connection to {host} broke: {cause}"))
        }
    }

    /// A server's words for our messages, which are stored. Some servers echo the key or the path.
    fn quote(&self, text: &str) -> String {
        let parts = self.path.split('/').chain(self.key.as_deref());
        let text = secrets::remove(text, parts);
        text.trim().chars().take(QUOTED_CHARACTERS).collect()
    }
}

fn error_text(error: &Value) -> String {
    let message = error.get("message").unwrap_or(error);
    message
        .as_str()
        .map_or_else(|| message.to_string(), str::to_owned)
}
