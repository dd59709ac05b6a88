//! Holds generated rubrics to the labelled proposals in `eval/generated/development/`.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::{generate, scorer};
use crate::design::Verdict;
use crate::generate::Recipe;
use crate::scorer::Evidence;

/// The share of labels that the scorer must agree with, for each kind of value.
const FLOORS: [(&str, f64); 2] = [("name", 0.96), ("figure", 0.89)];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LabelledTask {
    generate: Recipe,
    proposals: Vec<Proposal>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Proposal {
    style: String,
    /// The verdict on every rule that `except` does not list.
    verdict: Verdict,
    /// The acceptable verdicts, by rule id.
    #[serde(default)]
    except: BTreeMap<String, Vec<Verdict>>,
    text: String,
}

#[test]
fn rubrics_agree_with_the_labels_of_natural_proposals() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("eval/generated/development");
    let mut agreements = BTreeMap::<String, Vec<bool>>::new();
    for entry in folder.read_dir().unwrap() {
        let yaml = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let labelled: LabelledTask = serde_yaml::from_str(&yaml).unwrap();
        let rubric = generate(&labelled.generate).rubric;
        let scorer = scorer(&rubric);
        for mut proposal in labelled.proposals {
            let score = scorer.grade(&proposal.text);
            for rule in &rubric.rules {
                let accepted = proposal.except.remove(&rule.id);
                let accepted = accepted.unwrap_or(vec![proposal.verdict]);
                let graded = &score.per_constraint[&rule.id];
                let agrees = accepted.contains(&graded.result);
                if !agrees {
                    let (seed, style) = (labelled.generate.seed, &proposal.style);
                    println!("{seed}, {style}: {} is {}", rule.label, graded.result);
                    for Evidence {
                        stance, cue, quote, ..
                    } in &graded.evidence
                    {
                        println!("    {stance:?} {cue:?}: {quote:?}");
                    }
                }
                let kind = rule.groups["value"].clone();
                agreements.entry(kind).or_default().push(agrees);
            }
            assert_eq!(proposal.except, [].into(), "the task has no such rules");
        }
    }
    let holds = FLOORS.map(|(kind, floor)| {
        let labels = agreements[kind].len();
        let agreed = agreements[kind].iter().filter(|&&agrees| agrees).count();
        println!("{kind}s: {agreed} of {labels}");
        agreed as f64 >= floor * labels as f64
    });
    assert_eq!(holds, [true; 2], "{FLOORS:?}");
}
