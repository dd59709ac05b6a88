//! Decides which verdicts a command uses: stored ones, today's, or the registered ones.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::{checking, grade_runs};
use crate::analysis;
use crate::config::{self, Overrides};
use crate::design::{Design, Judge, Matrix, Rubric, Setting};
use crate::results::judgements::JudgeRecord;
use crate::results::labels::{self, Label, Runs};
use crate::results::verdicts::{
    Cause, Head, Origin, Plan, Scored, ScoredRun, Standing, VERDICTS_FILE,
};
use crate::results::{self, FORMAT_VERSION, RESULTS_FILE, Results};
use crate::scorer::{Author, patterns};
use crate::util::library::FileKind;
use crate::util::words;

/// The registered verdicts, kept beside scored.json once another version of the scorer replaces them.
const REGISTERED_FILE: &str = "scored.registered.json";

/// The rubric, vocabulary and matrix to score with.
#[derive(Debug, Clone, Copy)]
pub enum Basis<'a> {
    /// Today's files of the experiment that the results name.
    Today,
    /// Today's files of this experiment.
    Experiment(&'a str),
    Design(&'a Design),
    /// The files that were stored before the first call.
    Registered,
}

pub struct TrialScorer<'a> {
    results: &'a Results,
    pub origin: Origin,
    /// The folder that holds the results as results.json, and their verdicts.
    pub home: Option<PathBuf>,
    /// The labels that `review` keeps beside the results.
    pub reviewed: PathBuf,
    /// A rubric to use in place of the experiment's.
    pub rubric: Option<Rubric>,
    /// What the user should be told.
    pub notices: Vec<String>,
}

impl<'a> TrialScorer<'a> {
    /// `path` is where the results were read from.
    pub fn new(results: &'a Results, path: &Path) -> Self {
        let home = match path.is_dir() {
            true => Some(path),
            false => path.parent().filter(|_| path.ends_with(RESULTS_FILE)),
        };
        Self {
            results,
            origin: Origin::of(results),
            home: home.map(Path::to_owned),
            reviewed: results::beside(path, labels::FILE),
            rubric: None,
            notices: Vec::new(),
        }
    }

    /// The verdicts in `elsewhere` or beside the results, if they are of just these runs.
    pub fn stored(&mut self, elsewhere: Option<&Path>) -> Option<Scored> {
        let mut paths: Vec<_> = elsewhere
            .into_iter()
            .chain(self.home.as_deref())
            .map(|folder| folder.join(VERDICTS_FILE))
            .collect();
        paths.dedup();
        for path in paths.iter().filter(|path| path.exists()) {
            match Scored::read(path) {
                Ok(stored) if self.owns(&stored) => return Some(stored),
                Ok(_) => self.notices.push(format!(
                    "{} is not of these runs, and was not used",
                    path.display()
                )),
                Err(error) => self.notices.push(format!("{error:#}; they were not used")),
            }
        }
        None
    }

    fn owns(&self, stored: &Scored) -> bool {
        let head = &stored.head;
        // The criteria in scored.json are a copy, which someone may have edited.
        let is_as_stamped = !head.standing.differences.is_empty()
            || (self.results.design.iter()).all(|design| design.matrix == head.plan.matrix);
        head.origin == self.origin
            && stored.scored.len() == self.results.results.len()
            && is_as_stamped
    }

    pub fn score(&mut self, basis: Basis) -> Result<Scored> {
        let design = self.design(basis)?;
        let latest = self.results.judgements.qualified(None);
        let Some(registered) = &self.results.design else {
            return self.grade(&design, latest);
        };
        // Without a registered judge, the latest one still gives its second opinions.
        let own_judge = self.results.judgements.qualified(registered.judge.as_ref());
        let as_registered = matches!(basis, Basis::Registered);
        let same_scorer = registered.scorer_version == patterns::VERSION;
        let kept = (!same_scorer).then(|| self.kept_registered()).flatten();
        if as_registered && let Some(kept) = kept {
            return Ok(kept);
        }
        let mut scored = self.grade(&design, if as_registered { own_judge } else { latest })?;
        if !scored.head.standing.differences.is_empty() {
            let baseline = match same_scorer {
                true => {
                    Some(self.grade(registered, own_judge.filter(|_| registered.judge.is_some()))?)
                }
                false => kept,
            };
            scored.head.standing.changes_unknown = baseline.is_none();
            if let Some(baseline) = baseline {
                scored.head.standing.changes =
                    analysis::changes(&baseline, &scored, Cause::PostHoc);
            }
        }
        Ok(scored)
    }

    /// The design whose rubrics, vocabulary and matrix the results are scored by.
    pub fn design(&mut self, basis: Basis) -> Result<Design> {
        let mut design = match (&self.results.design, basis) {
            (None, _) => self.design_for_imported(basis)?,
            (Some(registered), Basis::Design(today)) => self.as_of(today, registered),
            (Some(registered), _) => match self.load(basis, registered)? {
                Some(today) => self.as_of(&today, registered),
                None => config::readable_today(registered)?,
            },
        };
        if let Some(rubric) = &self.rubric {
            for setting in &mut design.settings {
                let task = Arc::make_mut(&mut setting.task);
                // The oracle note was written for another rubric, so it is no test of a judge on this one.
                (task.rubric, task.oracle_notes) = (rubric.clone(), Vec::new());
            }
        }
        Ok(design)
    }

    fn grade(&self, design: &Design, judge: Option<&JudgeRecord>) -> Result<Scored> {
        let (records, registered) = (
            self.results.results.iter().collect_vec(),
            self.results.design.as_ref(),
        );
        let head = Head {
            format_version: FORMAT_VERSION,
            origin: self.origin.clone(),
            scorer_version: patterns::VERSION,
            standing: Standing::of(self.results, design),
            plan: Plan::of(registered, design, records.iter().map(|record| &record.id))?,
            checking: None,
            labels: Vec::new(),
        };
        let mut scored = Scored {
            head,
            scored: grade_runs(&records, design, judge, false)?.runs,
        };
        if let Some(JudgeRecord { judge, .. }) = judge {
            let scores = scored.scored.iter().filter_map(ScoredRun::verdicts);
            let mut verdicts = scores.flat_map(|score| score.per_constraint.values());
            let decides = judge.continuity || verdicts.any(|graded| graded.by == Author::Judge);
            let standing = &mut scored.head.standing;
            standing.lowered_bar = Some(judge.bar).filter(|bar| *bar < Judge::DEFAULT_BAR);
            if decides && registered.is_some_and(|design| design.judge.as_ref() != Some(judge)) {
                standing
                    .differences
                    .push(format!("judge changed: {}", judge.model));
            }
        }
        scored.head.checking = Some(checking::of(&scored, design, judge)?);
        Ok(scored)
    }

    /// Compares the verdicts with the labels that `review` has saved, and with those that are applied.
    pub fn checked(&mut self, mut scored: Scored) -> Scored {
        let saved = self
            .reviewed
            .exists()
            .then(|| Label::read_all(&self.reviewed));
        for labels in saved.into_iter().chain([Ok(scored.head.labels.clone())]) {
            if let Err(error) =
                labels.and_then(|labels| checking::compare_with(&mut scored, self.results, &labels))
            {
                self.notices
                    .push(format!("{error:#}; the labels from there on were not used"));
            }
        }
        scored
    }

    /// The registered design under today's scoring.
    fn as_of(&mut self, today: &Design, registered: &Design) -> Design {
        let (design, unmatched) = with_scoring_of(registered, today);
        if !unmatched.is_empty() {
            let names: Vec<_> = unmatched.iter().map(|name| format!("`{name}`")).collect();
            let names = words::list_up_to(3, &names);
            self.notices.push(format!(
                "today's `{}` has no setting {names}; the registered rubric is used there",
                today.name
            ));
        }
        let documents = |setting: &Setting| {
            setting
                .task
                .sessions
                .iter()
                .flat_map(|plan| plan.documents.clone())
                .collect_vec()
        };
        let has_other_task = |(old, new): (&Setting, &Setting)| {
            let today = today.setting(&old.name);
            old.task.rubric != new.task.rubric
                && today.is_some_and(|today| documents(today) != documents(old))
        };
        if registered
            .settings
            .iter()
            .zip(&design.settings)
            .any(has_other_task)
        {
            self.notices.push("today's documents are not those that the model read, so today's rubric may be that of another task; --as-registered uses the stored one".into());
        }
        design
    }

    fn design_for_imported(&mut self, basis: Basis) -> Result<Design> {
        ensure!(
            !matches!(basis, Basis::Registered),
            "these results were imported, and have no registered files; leave out --as-registered"
        );
        match basis {
            Basis::Design(design) => Ok(design.clone()),
            Basis::Experiment(reference) => load(reference),
            // With a rubric alone, nothing was claimed beforehand.
            _ if self.rubric.is_some() => Ok(Design {
                name: "imported results".into(),
                description: String::new(),
                matrix: Matrix::default(),
                ..load(config::DEFAULT)?
            }),
            _ => {
                self.notices.push(format!(
                    "these results name no experiment, so they are scored as `{}`; --experiment names another",
                    config::DEFAULT
                ));
                load(config::DEFAULT)
            }
        }
    }

    /// Today's design, unless the registered one is to be used or is all that there is.
    fn load(&mut self, basis: Basis, registered: &Design) -> Result<Option<Design>> {
        let reference = match (basis, &self.results.provenance) {
            (Basis::Experiment(reference), _) => {
                return load_like(reference, registered).map(Some);
            }
            (Basis::Today, Some(provenance)) => &provenance.experiment,
            _ => return Ok(None),
        };
        let advice = "cannot load today's experiment (--as-registered does without it)";
        let found = FileKind::Experiment
            .find(reference, None)
            .ok()
            .map(|_| load_like(reference, registered).context(advice));
        // From another working folder, the same path can lead to an unrelated experiment.
        let today = found
            .transpose()?
            .filter(|today| today.name == registered.name);
        if today.is_none() {
            self.notices.push(format!(
                "the experiment `{reference}` is not here, so the registered rubric and matrix are used; --experiment names today's"
            ));
        }
        Ok(today)
    }

    /// The files of verdicts in these folders that are of this trial, whichever of its runs they have.
    fn earlier(&self, folders: &[Option<&Path>], name: &str) -> impl Iterator<Item = Scored> {
        let paths = folders
            .iter()
            .flatten()
            .unique()
            .map(move |folder| folder.join(name));
        let readable = paths.filter_map(|path| Scored::read(&path).ok());
        readable.filter(|stored| stored.head.origin.trial == self.origin.trial)
    }

    /// The verdicts of the registered scorer, which this build cannot give again.
    fn all_registered(&self) -> Vec<Scored> {
        let home = [self.home.as_deref()];
        let files = [REGISTERED_FILE, VERDICTS_FILE].into_iter();
        let stored = files.flat_map(|name| self.earlier(&home, name));
        let registered = stored.filter(|stored| stored.head.standing.differences.is_empty());
        registered.map(Scored::without_labels).collect()
    }

    fn kept_registered(&self) -> Option<Scored> {
        self.all_registered()
            .into_iter()
            .find(|stored| self.owns(stored))
    }

    /// The labels that were applied before, in `out` or beside the results, and over them those of `file`.
    pub fn labels(&self, out: Option<&Path>, file: Option<&Path>) -> Result<Vec<Label>> {
        let folders = [out, self.home.as_deref()];
        let earlier = self.earlier(&folders, VERDICTS_FILE).next();
        let mut labels = earlier.map_or(Vec::new(), |stored| stored.labels(self.results));
        if let Some(file) = file {
            let new = Label::read_all(file)?;
            ensure!(!new.is_empty(), "{} holds no labels", file.display());
            let runs = Runs::new(&self.results.results);
            let key =
                |label: &Label| Some((runs.find(label).ok()?.id.clone(), label.constraint.clone()));
            let replaced: HashSet<_> = new.iter().map(key).collect();
            labels.retain(|label| !replaced.contains(&key(label)));
            labels.extend(new);
        }
        Ok(labels)
    }

    /// The verdicts with the labels in their place, and what that changed.
    pub fn labelled(&self, scored: Scored, labels: &[Label]) -> Result<Scored> {
        if labels.is_empty() {
            return Ok(scored);
        }
        let mut new = scored.overridden(self.results, labels)?;
        let changes = analysis::changes(&scored, &new, Cause::Override);
        new.head.standing.changes.extend(changes);
        Ok(new)
    }

    /// Writes scored.json, without losing verdicts that could never be made again.
    pub fn save(&self, scored: &Scored, folder: &Path) -> Result<()> {
        let registered = self.results.design.as_ref();
        if registered.is_some_and(|design| design.scorer_version != patterns::VERSION)
            && let Some(kept) = self.all_registered().first()
        {
            kept.write(&folder.join(REGISTERED_FILE))?;
        }
        scored.write(&folder.join(VERDICTS_FILE))
    }
}

fn load(reference: &str) -> Result<Design> {
    Ok(config::load(reference, &Overrides::default())?.design)
}

/// Today's design, with its dials turned as `--dial` turned them for the registered one.
fn load_like(reference: &str, registered: &Design) -> Result<Design> {
    let plain = load(reference)?;
    if registered
        .settings
        .iter()
        .all(|setting| plain.setting(&setting.name).is_some())
    {
        return Ok(plain);
    }
    let overrides = Overrides {
        dials: registered.dials().into_iter().collect(),
        ..Overrides::default()
    };
    // If today's experiment has no such dials, the settings that it lacks are reported later.
    Ok(config::load(reference, &overrides).map_or(plain, |turned| turned.design))
}

/// The registered design under today's vocabulary, matrix and rubrics, and the names of the settings
/// that today's design lacks, which keep their registered rubric.
fn with_scoring_of(registered: &Design, today: &Design) -> (Design, Vec<String>) {
    let mut design = Design {
        matrix: today.matrix.clone(),
        vocabulary: today.vocabulary.clone(),
        measures: today.measures.clone(),
        ..registered.clone()
    };
    let mut unmatched = Vec::new();
    for setting in &mut design.settings {
        match today.setting(&setting.name).map(|found| &found.task.rubric) {
            Some(rubric) if *rubric == setting.task.rubric => {}
            Some(rubric) => Arc::make_mut(&mut setting.task).rubric = rubric.clone(),
            None => unmatched.push(setting.name.clone()),
        }
    }
    (design, unmatched)
}
