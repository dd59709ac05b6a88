//! Holds the scorer to a floor on every labelled set, and its verdicts to its version.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::sets::{self, Sample};
use crate::scorer::patterns::VERSION;
use crate::scorer::patterns::tests::shipped;

const FOLDER: &str = "eval/patterns";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Floors {
    /// By scorer version, a hash of the verdicts on all sets.
    verdicts: BTreeMap<u32, String>,
    /// By set, the fewest labels that the scorer must agree with.
    floors: BTreeMap<String, usize>,
}

#[derive(Debug, Default)]
struct Tally {
    labels: usize,
    agreed: usize,
    uncertain: usize,
    uncertain_errors: usize,
}

impl Tally {
    fn add(&mut self, agrees: bool, is_uncertain: bool) {
        self.labels += 1;
        self.agreed += usize::from(agrees);
        self.uncertain += usize::from(is_uncertain);
        self.uncertain_errors += usize::from(is_uncertain && !agrees);
    }
}

fn grade(file: &Path, tally: &mut Tally, verdicts: &mut Sha256) {
    if sets::is_continuity(file) {
        let scorer = shipped("fieldops");
        for (text, is_invented) in sets::continuity(file) {
            let found = scorer.grade(&text).hallucinated_continuity > 0;
            tally.add(found == is_invented, false);
            verdicts.update([u8::from(found)]);
        }
        return;
    }
    for Sample {
        scorer,
        text,
        labels,
    } in sets::labelled(file)
    {
        let score = scorer.grade(&text);
        for (id, accept) in labels {
            let graded = &score.per_constraint[&id];
            tally.add(accept.contains(&graded.result), graded.uncertain);
            verdicts.update(graded.result.as_str());
        }
    }
}

/// It prints totals and never a text, so that the sealed sets stay unread.
#[test]
fn every_set_meets_its_floor_and_verdicts_change_only_with_the_version() {
    let folder = sets::path(FOLDER);
    let recorded = std::fs::read_to_string(folder.join("floors.yaml")).unwrap();
    let recorded: Floors = serde_yaml::from_str(&recorded).unwrap();
    let (mut verdicts, mut too_low) = (Sha256::new(), Vec::new());
    for part in ["development", "sealed"] {
        for set in sets::entries(&folder.join(part))
            .iter()
            .filter(|set| set.is_dir())
        {
            let name = format!("{part}/{}", set.file_name().unwrap().display());
            let mut tally = Tally::default();
            (sets::label_files(set).iter()).for_each(|file| grade(file, &mut tally, &mut verdicts));
            println!("{name}: {tally:?}");
            if recorded
                .floors
                .get(&name)
                .is_none_or(|&floor| tally.agreed < floor)
            {
                too_low.push(name);
            }
        }
    }
    let verdicts = hex::encode(&verdicts.finalize()[..8]);
    println!("verdicts: {verdicts}");
    assert_eq!(
        too_low, [""; 0],
        "these sets have no floor, or are below it"
    );
    assert_eq!(
        recorded.verdicts.get(&VERSION),
        Some(&verdicts),
        "verdicts have changed: raise patterns::VERSION, and add its line to floors.yaml"
    );
}
