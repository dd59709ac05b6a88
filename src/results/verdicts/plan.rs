//! The part of a design that the analysis needs: what was to be run, and what it is judged by.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::design::{Carries, Condition, Design, Matrix, Rule, RunId, Setting, Stopping, digest};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub experiment: String,
    pub description: String,
    pub matrix: Matrix,
    /// Imported results may have conditions that are not among these.
    pub conditions: Vec<Condition>,
    pub settings: Vec<PlannedSetting>,
    pub cells: Vec<PlannedCell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopping: Option<Stopping>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlannedSetting {
    pub name: String,
    pub dials: IndexMap<String, Value>,
    pub sessions: usize,
    pub constraints: Vec<Constraint>,
    /// Tells whether two sets of verdicts come from one rubric.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rubric_hash: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Constraint {
    pub id: String,
    pub label: String,
    /// The rule in plain words, where that says more than the label.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub statement: Option<String>,
    pub groups: BTreeMap<String, String>,
    /// The sessions whose documents set its value. With more than one, it was revised.
    pub set_in: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlannedCell {
    pub model: String,
    pub setting: String,
    pub condition: String,
    /// 0 where nothing was planned: imported results, cells that are left out, and under a stopping rule.
    pub runs: usize,
    /// Why the design leaves the cell out.
    pub left_out: Option<String>,
}

impl Plan {
    /// `registered` is the trial's own design, which imported results lack, and `design` that to score by.
    pub fn of<'a>(
        registered: Option<&Design>,
        design: &Design,
        runs: impl Iterator<Item = &'a RunId>,
    ) -> Result<Self> {
        let stopping = registered.and_then(|registered| registered.stopping);
        let registered = registered.into_iter().flat_map(Design::cells).map(|cell| {
            let left_out = cell.why_left_out();
            PlannedCell {
                model: cell.model.to_owned(),
                setting: cell.setting.name.clone(),
                condition: cell.condition.name.clone(),
                runs: if left_out.is_some() || stopping.is_some() {
                    0
                } else {
                    design.runs as usize
                },
                left_out,
            }
        });
        let recorded = runs.map(|id| PlannedCell {
            model: id.model.clone(),
            setting: id.setting.clone(),
            condition: id.condition.clone(),
            runs: 0,
            left_out: None,
        });
        let key =
            |cell: &PlannedCell| [&cell.model, &cell.setting, &cell.condition].map(String::clone);
        let cells: Vec<_> = registered.chain(recorded).unique_by(key).collect();
        let settings = cells.iter().map(|cell| &cell.setting).unique();
        let settings = settings.map(|name| setting_of(design, name).map(PlannedSetting::of));
        Ok(Self {
            experiment: design.name.clone(),
            description: design.description.clone(),
            matrix: design.matrix.clone(),
            conditions: design.conditions.clone(),
            settings: settings.try_collect()?,
            cells,
            stopping,
        })
    }

    pub fn carried_by(&self, condition: &str) -> Option<Carries> {
        let found = self.conditions.iter().find(|known| known.name == condition);
        found.map(Condition::carries)
    }
}

pub fn setting_of<'a>(design: &'a Design, name: &str) -> Result<&'a Setting> {
    design.setting(name).with_context(|| {
        let which = if name.is_empty() {
            "no sweep".into()
        } else {
            format!("the setting `{name}`")
        };
        format!(
            "the results have {which}, unlike the experiment `{}`; name theirs with --experiment",
            design.name
        )
    })
}

impl PlannedSetting {
    fn of(setting: &Setting) -> Self {
        Self {
            name: setting.name.clone(),
            dials: setting.dials.clone(),
            sessions: setting.task.sessions.len(),
            rubric_hash: Some(hex::encode(&digest(&setting.task.rubric)[..8])),
            constraints: setting
                .task
                .rubric
                .rules
                .iter()
                .map(Constraint::of)
                .collect(),
        }
    }
}

impl Constraint {
    fn of(rule: &Rule) -> Self {
        let earlier = rule.superseded.iter().map(|value| value.since.0);
        Self {
            id: rule.id.clone(),
            label: rule.label.clone(),
            statement: rule
                .statement
                .clone()
                .filter(|statement| statement.trim() != rule.label),
            groups: rule.groups.clone(),
            set_in: earlier.chain([rule.since.0]).sorted().collect(),
        }
    }

    pub fn was_revised(&self) -> bool {
        self.set_in.len() > 1
    }

    pub fn is_revised_in(&self, session: usize) -> bool {
        self.set_in.iter().skip(1).any(|&set| set == session)
    }

    /// The session whose documents bring the final value.
    pub fn settled_in(&self) -> usize {
        self.set_in.last().copied().unwrap_or(1)
    }
}
