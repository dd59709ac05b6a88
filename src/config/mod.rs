//! YAML and options -> one validated design.

mod checks;
mod file;
mod judge;
mod loader;
mod sweep;

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

pub use checks::rubric_problems;
pub use file::ExperimentFile;
pub use judge::{JudgeChoice, default_judge};

use crate::design::{Api, Condition, Design, Matrix, NoteVia, Stopping, WORDING_VERSION};
use crate::scorer::patterns::{self, Vocabulary};
use crate::scorer::quality::QualitySettings;
use crate::util::library::{FileKind, Source};
use loader::{Loader, YamlText};
use sweep::{Base, Sweep, TaskSource};

/// The experiment that commands use when none is named.
pub const DEFAULT: &str = "fieldops";

/// What the command line changes in an experiment.
#[derive(Debug, Default)]
pub struct Overrides {
    pub models: Vec<String>,
    pub conditions: Vec<String>,
    pub runs: Option<NonZeroU32>,
    pub seed: Option<u64>,
    pub api: Option<Api>,
    pub note_via: Option<NoteVia>,
    pub options: Vec<(String, Value)>,
    pub dials: Vec<(String, Vec<Value>)>,
    pub judge: JudgeChoice,
    pub stopping: Option<Stopping>,
}

pub struct Experiment {
    pub design: Design,
    /// The name or path that it was loaded by.
    pub reference: String,
    /// Every file that it was read from.
    pub sources: Vec<Source>,
    given_away: Vec<String>,
    yaml: YamlText,
    rubric_source: Option<Source>,
}

/// Loads an experiment by its name, its folder or its experiment.yaml.
pub fn load(reference: &str, overrides: &Overrides) -> Result<Experiment> {
    let mut loader = Loader::default();
    let (file, yaml) = loader.experiment(reference, None)?;
    let vocabulary = Vocabulary::load()?;
    let own_sweep = Sweep::default().with(file.sweep.clone().into_iter().collect());
    let own_sweep = own_sweep.with_context(|| yaml.place("sweep:"))?;
    let sweep = own_sweep.with(overrides.dials.clone()).context("--dial")?;
    let task = loader.task(&file, &yaml, &vocabulary.catalog)?;
    let settings = sweep.settings(&base(task, &file, &yaml, &sweep, overrides)?);
    let settings = settings.with_context(|| yaml.source.to_string())?;
    let conditions = conditions(&mut loader, &file, &yaml, &overrides.conditions)?;
    let matrix = match &file.matrix {
        Some(name) => {
            let source = loader.find(FileKind::Matrix, name, Some(&yaml))?;
            let mut matrix: Matrix = source.read_yaml()?;
            matrix.check().with_context(|| source.to_string())?;
            let text = YamlText::read(source)?;
            checks::check_matrix(&matrix, &text, &conditions.known)?;
            // A sweep that is scaled down keeps its criteria for the settings that it leaves out.
            let known = own_sweep.names().into_iter().chain(sweep.names());
            checks::check_criteria_settings(&matrix, &text, &known.unique().collect_vec())?;
            sweep.carry_over(&own_sweep, &mut matrix);
            matrix
        }
        None => Matrix::default(),
    };
    let models = match overrides.models.as_slice() {
        [] => file.model.as_slice(),
        models => models,
    };
    let mut design = Design {
        name: file.name,
        description: file.description.trim().to_owned(),
        models: models.iter().unique().cloned().collect(),
        api: overrides.api.unwrap_or(file.api),
        runs: overrides.runs.unwrap_or(file.runs).get(),
        seed: overrides.seed.unwrap_or(file.seed),
        note_via: overrides.note_via.unwrap_or(file.note_via),
        conditions: conditions.chosen,
        settings,
        matrix,
        vocabulary: serde_json::to_value(vocabulary)?,
        measures: serde_json::to_value(QualitySettings::load()?)?,
        scorer_version: patterns::VERSION,
        wording_version: WORDING_VERSION,
        judge: None,
        stopping: overrides.stopping,
    };
    checks::check_design(&design, &yaml)?;
    let choices = [JudgeChoice::from_key(file.judge), overrides.judge.clone()];
    if design.needs_judge() || !choices.iter().all(JudgeChoice::is_empty) {
        let default = default_judge(&design.models[0], design.api, &design.settings[0].options)?;
        design.judge = Some(
            choices
                .iter()
                .try_fold(default, |judge, choice| choice.applied_to(judge))?,
        );
    }
    loader.sources.extend(
        [
            Vocabulary::LEXICON,
            Vocabulary::CATALOG,
            QualitySettings::FILE,
        ]
        .map(Source::find),
    );
    Ok(Experiment {
        design,
        reference: reference.to_owned(),
        sources: loader.sources.into_iter().collect(),
        given_away: file.given_away,
        yaml,
        rubric_source: loader.rubric_source,
    })
}

/// What every setting starts from. The command line wins over the file.
fn base(
    task: TaskSource,
    file: &ExperimentFile,
    yaml: &YamlText,
    sweep: &Sweep,
    overrides: &Overrides,
) -> Result<Base> {
    let mut options = file.options.clone();
    options.check().with_context(|| yaml.place("options:"))?;
    let mut given_options = yaml.keys_under("options")?;
    for (key, value) in &overrides.options {
        ensure!(
            !sweep.turns(key),
            "`{key}` is a dial of the sweep; choose its values with --dial {key}={value}"
        );
        options.set(key, value)?;
        given_options.push(key.clone());
    }
    Ok(Base {
        task,
        budget: file.budget.map(usize::from),
        options,
        given_options,
    })
}

struct Conditions {
    chosen: Vec<Condition>,
    /// The names that a matrix may use, although some of them are not run.
    known: Vec<String>,
}

/// Naming any of the experiment's own conditions chooses among them. Naming only others adds those.
fn conditions(
    loader: &mut Loader,
    file: &ExperimentFile,
    yaml: &YamlText,
    named: &[String],
) -> Result<Conditions> {
    let own = file
        .conditions
        .iter()
        .map(|name| loader.condition(name, Some(yaml)));
    let own: Vec<Condition> = own.try_collect()?;
    ensure!(
        !own.is_empty(),
        "{}: list at least one condition",
        yaml.place("conditions:")
    );
    let named = named
        .iter()
        .unique()
        .map(|name| match own.iter().find(|c| &c.name == name) {
            Some(condition) => Ok(condition.clone()),
            None => loader.condition(name, None),
        });
    let named: Vec<Condition> = named.try_collect()?;

    let in_use = own
        .iter()
        .chain(&named)
        .map(|condition| condition.name.clone());
    let known = in_use.chain(FileKind::Condition.names()).unique().collect();
    let (picked, added): (Vec<_>, Vec<_>) = named.into_iter().partition(|c| own.contains(c));
    let kept = own
        .into_iter()
        .filter(|c| picked.is_empty() || picked.contains(c));
    Ok(Conditions {
        chosen: kept.chain(added).collect(),
        known,
    })
}

/// A stored design that this scorer can grade by. It cannot read the lexicon, the catalog and the
/// measures of another version, so its own then take their place.
pub fn readable_today(design: &Design) -> Result<Design> {
    let mut design = design.clone();
    if design.scorer_version != patterns::VERSION {
        design.vocabulary = serde_json::to_value(Vocabulary::load()?)?;
        design.measures = serde_json::to_value(QualitySettings::load()?)?;
    }
    Ok(design)
}
