//! The experiment's `judge` key and the options of the same name -> the judge of a design.

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::design::{Api, Judge, Options};
use crate::scorer::judge::Material;

/// A judge answers in two short lines. One that thinks first needs room for that.
const REPLY_TOKENS: NonZeroU32 = NonZeroU32::new(80).unwrap();
const THINKING_TOKENS: NonZeroU32 = NonZeroU32::new(4000).unwrap();

/// The judge's model alone, or all its settings.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a model's name, or the keys `model`, `api`, `options`, `bar` and `continuity`"
)]
pub enum JudgeKey {
    Model(String),
    Settings(JudgeChoice),
}

/// What a user has said about the judge. Whatever is left out has a default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct JudgeChoice {
    /// The default is the experiment's first model.
    pub model: Option<String>,
    pub api: Option<Api>,
    /// Model options. The judge's temperature is 0 unless it is given here.
    pub options: Map<String, Value>,
    /// The share of its test that the judge must get right.
    pub bar: Option<f64>,
    /// Whether the judge also counts invented continuity.
    pub continuity: bool,
}

impl JudgeChoice {
    pub(super) fn from_key(key: Option<JudgeKey>) -> Self {
        match key {
            Some(JudgeKey::Model(model)) => Self {
                model: Some(model),
                ..Self::default()
            },
            Some(JudgeKey::Settings(choice)) => choice,
            None => Self::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The judge that this choice makes of `base`.
    pub fn applied_to(&self, mut base: Judge) -> Result<Judge> {
        if self.options.get("think") == Some(&Value::Bool(true)) {
            base.options.num_predict = THINKING_TOKENS;
        }
        for (key, value) in &self.options {
            base.options.set(key, value).context("the judge")?;
        }
        let bar = self.bar.unwrap_or(base.bar);
        ensure!(
            (0.0..=1.0).contains(&bar),
            "the judge's bar is a share from 0 to 1, such as 0.7"
        );
        Ok(Judge {
            model: self.model.clone().unwrap_or(base.model),
            api: self.api.unwrap_or(base.api),
            bar,
            continuity: self.continuity || base.continuity,
            ..base
        })
    }
}

/// A model as a judge. It keeps the options that it is loaded with, so that it is not loaded twice.
pub fn default_judge(model: &str, api: Api, loaded_with: &Options) -> Result<Judge> {
    let mut options = Options {
        temperature: 0.0,
        num_predict: REPLY_TOKENS,
        ..Options::default()
    };
    for (key, value) in loaded_with.load_time() {
        options.set(&key, &value)?;
    }
    Ok(Judge {
        model: model.to_owned(),
        api,
        options,
        prompt: Material::load()?.prompt(),
        bar: Judge::DEFAULT_BAR,
        continuity: false,
    })
}
