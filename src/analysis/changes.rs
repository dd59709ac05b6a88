//! What differs between two scorings of the same results.

use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;

use super::{Analysis, Outcome};
use crate::design::Verdict;
use crate::results::verdicts::{Cause, Change, Scored, ScoredRun};

/// For a constraint or a criterion that only one of the two scorings has.
const ABSENT: &str = "absent";

/// The criteria whose outcome changed, and then the verdicts that did.
pub fn changes(before: &Scored, after: &Scored, cause: Cause) -> Vec<Change> {
    let mut changes = Vec::new();
    for ([model, setting, subject], from, to) in differing(&outcomes(before), &outcomes(after)) {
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
                model: new.id.model.clone(),
                setting: new.id.setting.clone(),
                run: Some((new.id.condition.clone(), new.id.run)),
                subject: id.to_owned(),
                from,
                to,
            },
        ));
    }
    changes
}

fn outcomes(scored: &Scored) -> IndexMap<[String; 3], Outcome> {
    let Analysis { blocks, pools, .. } = Analysis::of(scored);
    let findings = blocks.iter().chain(&pools).flat_map(|block| {
        let key = |id| [block.model, &block.name, id].map(str::to_owned);
        block
            .findings
            .iter()
            .map(move |finding| (key(&finding.criterion.id), finding.outcome()))
    });
    findings.collect()
}

fn verdicts(run: &ScoredRun) -> IndexMap<&str, Verdict> {
    let graded = run.score.iter().flat_map(|score| &score.per_constraint);
    graded
        .map(|(id, graded)| (id.as_str(), graded.result))
        .collect()
}

fn differing<K, V>(before: &IndexMap<K, V>, after: &IndexMap<K, V>) -> Vec<(K, String, String)>
where
    K: Hash + Eq + Clone,
    V: PartialEq + ToString,
{
    let keys = before.keys().chain(after.keys()).unique();
    let text = |value: Option<&V>| value.map_or(ABSENT.into(), V::to_string);
    let changed = keys.filter(|key| before.get(*key) != after.get(*key));
    changed
        .map(|key| (key.clone(), text(before.get(key)), text(after.get(key))))
        .collect()
}
