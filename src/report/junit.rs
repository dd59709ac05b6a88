//! Checks as JUnit XML, which CI systems show as tests.

use std::path::Path;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;

use super::table::one_line;
use crate::util::files;

const TEMPLATE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
<testsuite name="memtrial" tests="{{ cases|length }}" failures="{{ failures }}" skipped="{{ skipped }}">
{%- for case in cases %}
  <testcase classname="memtrial" name="{{ case.name|line }}">
  {%- if case.passed is none %}<skipped message="{{ case.message|line }}"/>
  {%- elif case.passed %}<system-out>{{ case.message|line }}</system-out>
  {%- else %}<failure message="{{ case.message|line }}"/>
  {%- endif %}</testcase>
{%- endfor %}
</testsuite>
</testsuites>"#;

/// One thing that `--check` looks at.
#[derive(Debug, Serialize)]
pub struct Case {
    pub name: String,
    /// `None` if it could not be checked.
    pub passed: Option<bool>,
    pub message: String,
}

pub fn write_junit(cases: &[Case], path: &Path) -> Result<()> {
    let mut templates = Environment::new();
    // XML has no way to write a control character.
    templates.add_filter("line", |text: &str| one_line(text));
    let count = |passed| cases.iter().filter(|case| case.passed == passed).count();
    let facts =
        context! { cases => Serde(cases), failures => count(Some(false)), skipped => count(None) };
    files::write_text(
        path,
        &(templates.render_named_str("junit.xml", TEMPLATE, facts)? + "\n"),
    )
}
