//! Grades every labelled text and compares.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Serialize;

use crate::design::{Rubric, Verdict};
use crate::results::Record;
use crate::results::labels::{Agreement, Label, Runs};
use crate::scorer::judge::Question;
use crate::scorer::{Author, Evidence, Opinion, Scorers, Text};

#[derive(Debug, Serialize)]
pub struct Audit {
    #[serde(flatten)]
    pub agreement: Agreement,
    pub disagreements: Vec<Disagreement>,
    /// The labels that got no verdict, each with the reason. They are in no figure.
    pub missing: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Disagreement {
    #[serde(flatten)]
    pub label: Label,
    pub result: Verdict,
    pub evidence: Vec<Evidence>,
}

/// Compares each label with the verdict that the scorers give, or with the judge's if `of_judge`.
/// `rubric_of` takes a setting's name, which is empty for a passage.
///
/// A label that gets no verdict counts in `missing`, and its question is returned for a judge.
pub fn audit<'a>(
    labels: &[Label],
    records: &[Record],
    rubric_of: &dyn Fn(&str) -> Result<&'a Rubric>,
    scorers: &Scorers,
    of_judge: bool,
) -> Result<(Audit, Vec<Question>)> {
    let runs = Runs::new(records);
    let (mut panels, mut opinions) = (HashMap::new(), HashMap::new());
    let (mut pairs, mut disagreements, mut missing, mut questions) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for label in labels {
        let mut compare = || {
            let (setting, text) = match &label.text {
                Some(text) => (label.setting.as_deref().unwrap_or_default(), text),
                None => runs
                    .find(label)
                    .map(|run| (&*run.id.setting, &run.proposal().text))?,
            };
            let panel = match panels.entry(setting) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(scorers.panel(rubric_of(setting)?)?),
            };
            // A text is graded once, however many labels it has.
            let opinion: &Opinion = opinions
                .entry((setting, text))
                .or_insert_with(|| panel.grade(Text::new(text, false)));
            let (id, score) = (&label.constraint, &opinion.score);
            ensure!(
                score.per_constraint.contains_key(id) || score.declined.contains_key(id),
                "the rubric has no rule `{id}`, only {}; name the right one with --experiment or --rubric",
                score
                    .per_constraint
                    .keys()
                    .chain(score.declined.keys())
                    .join(", ")
            );
            let graded = score.per_constraint.get(id);
            let Some(graded) = graded.and_then(|graded| {
                if of_judge {
                    graded.given_by(Author::Judge)
                } else {
                    Some(graded)
                }
            }) else {
                let open = opinion
                    .questions
                    .iter()
                    .filter(|(rule, _)| rule.as_ref() == Some(id));
                questions.extend(open.map(|(_, question)| question.clone()));
                let reason = score
                    .declined
                    .get(id)
                    .map_or("the judge gave no verdict", String::as_str);
                missing.push(format!("{}, {id}: {reason}", label.name()));
                return Ok(());
            };
            pairs.push((label.accept.as_slice(), graded.result));
            if !label.accept.contains(&graded.result) {
                disagreements.push(Disagreement {
                    label: label.clone(),
                    result: graded.result,
                    evidence: graded.evidence.clone(),
                });
            }
            Ok(())
        };
        compare().with_context(|| format!("line {}", label.line))?;
    }
    let agreement = Agreement::of(&pairs);
    Ok((
        Audit {
            agreement,
            disagreements,
            missing,
        },
        questions,
    ))
}
