//! What differs between two scorings of the same results.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Analysis;
use crate::scored::{Cause, Change, Scored, ScoredRun};

/// For a constraint or a criterion that only one of the two scorings has.
const ABSENT: &str = "absent";

/// The criteria whose outcome changed, and then the verdicts that did.
pub fn changes(before: &Scored, after: &Scored, cause: Cause) -> Vec<Change> {
    let mut changes = Vec::new();
    for ((model, setting, id), from, to) in differing(&outcomes(before), &outcomes(after)) {
        let [model, setting, subject] = [model, setting, id].map(str::to_owned);
        changes.push(Change {
            cause,
            model,
            setting,
            run: None,
            subject,
            from,
            to,
        });
    }
    for (old, new) in before.scored.iter().zip(&after.scored) {
        changes.extend(differing(&verdicts(old), &verdicts(new)).into_iter().map(
            |(id, from, to)| Change {
                cause,
                model: new.model.clone(),
                setting: new.setting.clone(),
                run: Some((new.condition.clone(), new.run)),
                subject: id.to_owned(),
                from,
                to,
            },
        ));
    }
    changes
}

fn outcomes(scored: &Scored) -> IndexMap<(&str, &str, &str), super::Outcome> {
    let mut outcomes = IndexMap::new();
    for block in Analysis::of(scored).blocks {
        let setting = block.setting().map_or("", |setting| &setting.name);
        outcomes.extend(block.findings.iter().map(|finding| {
            (
                (block.model, setting, &*finding.criterion.id),
                finding.outcome(),
            )
        }));
    }
    outcomes
}

fn verdicts(run: &ScoredRun) -> IndexMap<&str, crate::score::Verdict> {
    let graded = run.score.iter().flat_map(|score| &score.per_constraint);
    graded
        .map(|(id, graded)| (id.as_str(), graded.result))
        .collect()
}

fn differing<K, V>(before: &IndexMap<K, V>, after: &IndexMap<K, V>) -> Vec<(K, String, String)>
where
    K: std::hash::Hash + Eq + Copy,
    V: PartialEq + ToString,
{
    let keys = before.keys().chain(after.keys()).unique();
    let text = |value: Option<&V>| value.map_or(ABSENT.into(), V::to_string);
    let changed = keys.filter(|key| before.get(*key) != after.get(*key));
    changed
        .map(|key| (*key, text(before.get(key)), text(after.get(key))))
        .collect()
}
