//! `sweep:` and `--dial` -> the settings of a design.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::Value;

use super::loader::MAX_SESSIONS;
use crate::design::{Budget, Job, Matrix, Options, SessionPlan, Setting, Task, dial_text};
use crate::generate::{self, Generator, Recipe};

const BUDGET: &str = "budget";
const CONSTRAINTS: &str = "constraints";
const HOPS: &str = "hops";
const TASK: &str = Setting::TASK_DIAL;

/// The design stores each setting's documents, and has to fit on one line of the journal.
const MAX_SETTINGS: usize = 500;

const RELAY_PROMPT: &str =
    "There is nothing new to read in this session. The proposal is written in a later one.";

/// Each dial with its values. Every combination is a setting.
#[derive(Debug, Clone, Default)]
pub struct Sweep(IndexMap<String, Vec<Value>>);

type Dials = IndexMap<String, Value>;

/// What the dials are turned on.
pub struct Base {
    pub task: TaskSource,
    pub budget: Option<usize>,
    pub options: Options,
    /// The options that the file or the command line gives. No derived limit replaces them.
    pub given_options: Vec<String>,
}

pub enum TaskSource {
    Written(Arc<Task>),
    Generated(Box<Generator>, Recipe),
}

impl Sweep {
    /// This sweep with these dials replaced or added.
    pub fn with(&self, dials: Vec<(String, Vec<Value>)>) -> Result<Self> {
        if let Some(dial) = dials.iter().map(|(dial, _)| dial).duplicates().next() {
            bail!("`{dial}` is given twice; put all its values in one list, with commas between");
        }
        let mut sweep = self.0.clone();
        for (dial, values) in dials {
            ensure!(!values.is_empty(), "the dial `{dial}` has no values");
            let values = values.iter().map(|value| canonical(&dial, value));
            let values: Vec<_> = values.try_collect()?;
            if let Some(value) = values.iter().duplicates().next() {
                bail!("the dial `{dial}` has the value {value} twice");
            }
            sweep.insert(dial, values);
        }
        // The task comes last, so that the settings which are pooled stand together.
        sweep.sort_by_key(|dial, _| dial == TASK);
        let count = sweep.values().map(Vec::len).fold(1, usize::saturating_mul);
        ensure!(
            count <= MAX_SETTINGS,
            "the dials make {count} settings, and the limit is {MAX_SETTINGS}"
        );
        Ok(Self(sweep))
    }

    pub fn turns(&self, dial: &str) -> bool {
        self.0.contains_key(dial)
    }

    /// The names that a criterion may use: each setting's, and without its task that of its pool.
    pub fn names(&self) -> Vec<String> {
        let names = self.points().map(|mut dials| {
            let setting = name(&dials);
            dials.shift_remove(TASK);
            (name(&dials), setting)
        });
        let (pools, settings): (Vec<_>, Vec<_>) = names.unzip();
        let names = pools.into_iter().chain(settings);
        names.filter(|name| !name.is_empty()).unique().collect()
    }

    /// A criterion names settings by the `written` sweep's dials. Where `--dial` has added others,
    /// it applies at each of their values, and would otherwise apply nowhere.
    pub fn carry_over(&self, written: &Self, matrix: &mut Matrix) {
        let names = self.names();
        let as_written = |name: &str| {
            let is_written = |word: &&str| {
                word.split('=')
                    .next()
                    .is_some_and(|dial| written.turns(dial) || dial == TASK)
            };
            name.split(' ').filter(is_written).join(" ")
        };
        for criterion in &mut matrix.criteria {
            let given = &criterion.settings;
            let widened = names
                .iter()
                .filter(|name| given.contains(&as_written(name)));
            criterion.settings = given.iter().chain(widened).unique().cloned().collect();
        }
    }

    /// Without dials there is one point.
    fn points(&self) -> impl Iterator<Item = Dials> {
        let values = self.0.values().map(|values| values.iter().cloned());
        let points = values.multi_cartesian_product();
        points.map(|values| self.0.keys().cloned().zip(values).collect())
    }

    pub fn settings(&self, base: &Base) -> Result<Vec<Setting>> {
        let is_derived = |option: &str| {
            matches!(base.task, TaskSource::Generated(..))
                && !self.turns(option)
                && !base.given_options.iter().any(|given| given == option)
        };
        let mut tasks = HashMap::new();
        let mut settings = Vec::new();
        for dials in self.points() {
            let point = Point::read(&dials, base)?;
            let task = match tasks.entry(point.task) {
                Entry::Occupied(known) => Arc::clone(known.get()),
                Entry::Vacant(new) => new.insert(base.task.turned(point.task)?).clone(),
            };
            let mut options = point.options;
            if let TaskSource::Generated(_, recipe) = &base.task
                && is_derived("num_predict")
            {
                options.num_predict = point.task.applied_to(recipe).reply_tokens();
            }
            settings.push(Setting {
                name: name(&dials),
                dials,
                options,
                budget: point.budget,
                task,
            });
        }
        // One window for all, since a change of window makes the server load the model again.
        let needs = settings
            .iter()
            .map(|s| generate::context_window(&s.task, s.options.num_predict));
        if let Some(window) = needs.max().filter(|_| is_derived("num_ctx")) {
            settings
                .iter_mut()
                .for_each(|setting| setting.options.num_ctx = window);
        }
        Ok(settings)
    }
}

/// Checks a value, and spells it one way: `1` and `1.0` must not be two temperatures.
fn canonical(dial: &str, value: &Value) -> Result<Value> {
    match dial {
        BUDGET if value.is_null() => Ok("none".into()),
        BUDGET => budget(value).map(|_| value.clone()),
        CONSTRAINTS | HOPS => count(dial, value).map(Value::from),
        TASK => seed(value).map(Value::from),
        option => {
            let mut options = Options::default();
            options.set(option, value).with_context(|| {
                format!("a dial is {BUDGET}, {CONSTRAINTS}, {HOPS}, {TASK} or a model option")
            })?;
            match options.to_map().remove(option) {
                Some(Value::Number(number)) => Ok(whole_if_possible(number)),
                other => Ok(other.unwrap_or_default()),
            }
        }
    }
}

fn whole_if_possible(number: serde_json::Number) -> Value {
    match number.as_f64() {
        Some(float) if float.fract() == 0.0 => (float as i64).into(),
        _ => number.into(),
    }
}

fn budget(value: &Value) -> Result<Option<usize>> {
    let budget = serde_json::from_value(value.clone());
    match budget.with_context(|| format!("{BUDGET}={value}"))? {
        Budget::None => Ok(None),
        Budget::Characters(cap) => Ok(Some(cap.get())),
    }
}

fn count(dial: &str, value: &Value) -> Result<usize> {
    let count = serde_json::from_value::<NonZeroUsize>(value.clone()).ok();
    Ok(count
        .with_context(|| format!("{dial}={value}: give a whole number above 0"))?
        .get())
}

fn seed(value: &Value) -> Result<u64> {
    value
        .as_u64()
        .with_context(|| format!("{TASK}={value}: give a seed, which is a whole number"))
}

fn name(dials: &Dials) -> String {
    let word = |(dial, value)| format!("{dial}={}", dial_text(value));
    dials.iter().map(word).join(" ")
}

/// One combination of dials, by what each of them changes.
struct Point {
    budget: Option<usize>,
    options: Options,
    task: TaskDials,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
struct TaskDials {
    constraints: Option<usize>,
    hops: Option<usize>,
    seed: Option<u64>,
}

impl Point {
    fn read(dials: &Dials, base: &Base) -> Result<Self> {
        let mut point = Self {
            budget: base.budget,
            options: base.options.clone(),
            task: TaskDials::default(),
        };
        for (dial, value) in dials {
            match dial.as_str() {
                BUDGET => point.budget = budget(value)?,
                CONSTRAINTS => point.task.constraints = Some(count(dial, value)?),
                HOPS => point.task.hops = Some(count(dial, value)?),
                TASK => point.task.seed = Some(seed(value)?),
                option => point.options.set(option, value)?,
            }
        }
        Ok(point)
    }
}

impl TaskDials {
    fn applied_to(self, recipe: &Recipe) -> Recipe {
        Recipe {
            constraints: self.constraints.unwrap_or(recipe.constraints),
            sessions: self
                .hops
                .map_or(recipe.sessions, |hops| hops.saturating_add(1)),
            seed: self.seed.unwrap_or(recipe.seed),
            ..*recipe
        }
    }
}

impl TaskSource {
    fn turned(&self, dials: TaskDials) -> Result<Arc<Task>> {
        let task = match self {
            Self::Generated(generator, recipe) => {
                return generator.task(&dials.applied_to(recipe)).map(Arc::new);
            }
            Self::Written(task) => task,
        };
        ensure!(
            dials.constraints.is_none() && dials.seed.is_none(),
            "the dials `{CONSTRAINTS}` and `{TASK}` need a generated task; see `generate:` in the built-in budget-sweep"
        );
        match dials.hops {
            Some(hops) => with_relays(task, hops).map(Arc::new),
            None => Ok(task.clone()),
        }
    }
}

/// A written task, lengthened by sessions before the last that only hand the notebook on.
fn with_relays(task: &Task, hops: usize) -> Result<Task> {
    let own_hops = task.sessions.len() - 1;
    ensure!(
        (own_hops..MAX_SESSIONS).contains(&hops),
        "{HOPS}={hops}: this task can have {own_hops} to {} hops",
        MAX_SESSIONS - 1
    );
    let relay = SessionPlan {
        job: Job::Read,
        documents: Vec::new(),
        prompt: RELAY_PROMPT.into(),
    };
    let mut task = task.clone();
    let added = hops - own_hops;
    task.sessions.splice(own_hops..own_hops, vec![relay; added]);
    for rule in &mut task.rubric.rules {
        let earlier = rule.superseded.iter_mut().map(|value| &mut value.since);
        for since in earlier
            .chain([&mut rule.since])
            .filter(|since| since.0 > own_hops)
        {
            since.0 += added;
        }
    }
    Ok(task)
}
