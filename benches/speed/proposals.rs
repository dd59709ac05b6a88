//! Any number of different 6 KB proposals, put together from sections of the labelled ones.

use std::path::Path;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use memtrial::internals::Results;

const BYTES: usize = 6000;

pub struct Proposals {
    sections: Vec<String>,
}

impl Proposals {
    pub fn load() -> Self {
        // A fixed set of rounds keeps the figures comparable.
        let rounds = Path::new(env!("CARGO_MANIFEST_DIR")).join("eval/patterns/development");
        let files =
            (1..=5).map(|round| rounds.join(format!("round-{round}/proposals.results.json")));
        let mut sections = Vec::new();
        for record in files.flat_map(|file| Results::read(&file).unwrap().results) {
            sections.extend(
                record
                    .proposal()
                    .text
                    .split("\n## ")
                    .skip(1)
                    .map(str::to_owned),
            );
        }
        sections.sort();
        Self { sections }
    }

    pub fn make(&self, seed: u64) -> String {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut text = format!("# Proposal {seed}\n");
        while text.len() < BYTES {
            text += "\n## ";
            text += self.sections.choose(&mut random).unwrap();
        }
        text
    }
}
