//! What the vault gives back.

use std::fmt;

use itertools::Itertools;
use jiff::Timestamp;
use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::Serialize;

/// Who said something. It is a fact about the evidence, which no model gets to decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Speaker {
    User,
    Document,
    Assistant,
}

impl Speaker {
    pub fn name(self) -> &'static str {
        match self {
            Self::User => "user",
            Self::Document => "document",
            Self::Assistant => "assistant",
        }
    }
}

impl FromSql for Speaker {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        named(
            value,
            [Self::User, Self::Document, Self::Assistant],
            Self::name,
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Current,
    Superseded,
    Pending,
    Rejected,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Current => "current",
            Self::Superseded => "superseded",
            Self::Pending => "pending",
            Self::Rejected => "rejected",
        }
    }
}

impl FromSql for Status {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let all = [
            Self::Current,
            Self::Superseded,
            Self::Pending,
            Self::Rejected,
        ];
        named(value, all, Self::name)
    }
}

fn named<T: Copy>(
    value: ValueRef<'_>,
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> FromSqlResult<T> {
    let text = value.as_str()?;
    let found = all.into_iter().find(|variant| name(*variant) == text);
    found.ok_or(FromSqlError::InvalidType)
}

/// Where something was said.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Origin {
    pub evidence_id: i64,
    pub speaker: Speaker,
    /// The conversation's title or the document's name.
    pub title: String,
    pub said_at: Option<Timestamp>,
}

impl Origin {
    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let said_at: Option<i64> = row.get("said_at")?;
        Ok(Self {
            evidence_id: row.get("evidence_id")?,
            speaker: row.get("speaker")?,
            title: row.get("title")?,
            said_at: said_at.and_then(|time| Timestamp::from_millisecond(time).ok()),
        })
    }

    /// What a model is told of the origin. A chat's title is private, and the model does not need it.
    pub fn for_model(&self) -> String {
        self.describe((self.speaker == Speaker::Document).then_some(&self.title))
    }

    fn describe(&self, title: Option<&str>) -> String {
        let day = self.said_at.map(|at| at.strftime("%Y-%m-%d").to_string());
        let parts = [Some(self.speaker.name()), title, day.as_deref()];
        parts.into_iter().flatten().join(", ")
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Some(&self.title)))
    }
}

/// One memory: a value of a subject, with the quote that supports it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Entry {
    pub id: i64,
    pub subject: String,
    pub value: String,
    /// The evidence's own words.
    pub quote: String,
    pub status: Status,
    /// `rule` or `review`, once it is canonical.
    pub promoted_by: Option<String>,
    /// The model that extracted it.
    pub model: String,
    pub source: Origin,
    /// The quote with the text on either side of it.
    #[serde(skip)]
    pub(super) context: String,
}

impl Entry {
    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            subject: row.get("subject")?,
            value: row.get("value")?,
            quote: row.get("quote")?,
            status: row.get("status")?,
            promoted_by: row.get("promoted_by")?,
            model: row.get("model")?,
            context: row.get("context")?,
            source: Origin::from_row(row)?,
        })
    }
}

/// A raw message that a search found.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Evidence {
    pub source: Origin,
    /// The words around the match.
    pub excerpt: String,
    pub text: String,
}
