//! What holds for every text. The random cases are seeded.

use std::path::Path;
use std::sync::LazyLock;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::design::{Rubric, Verdict};
use crate::scorer::patterns::PatternScorer;
use crate::scorer::patterns::tests::{READER, shipped};

static SCORER: LazyLock<PatternScorer> = LazyLock::new(|| shipped("fieldops-15"));

/// The kinds of rule that the shipped rubric lacks.
static OTHER_KINDS: LazyLock<PatternScorer> = LazyLock::new(|| {
    let rules = [
        "limit: {min: 5, max: 5, unit: guests, subject: [API, client]}",
        "limit: {max: 5, unit: EUR, subject: API}",
        "limit: {max: 2030-06-01, subject: API}",
        "limit: {max: '22:00', subject: API}",
        "category: tracing system, require: Jaeger",
    ];
    let rule =
        |(id, keys)| serde_yaml::from_str(&format!("{{id: r{id}, label: R, {keys}}}")).unwrap();
    PatternScorer::new(
        &Rubric::new(rules.iter().enumerate().map(rule).collect()),
        &READER,
    )
    .unwrap()
});

/// The labelled passages, for their variety.
static PASSAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let rounds = Path::new(env!("CARGO_MANIFEST_DIR")).join("eval/patterns/development");
    let files = (1..=6).map(|round| rounds.join(format!("round-{round}/passages.jsonl")));
    let text = files
        .map(|file| std::fs::read_to_string(file).unwrap())
        .join("\n");
    let labels = serde_json::Deserializer::from_str(&text).into_iter::<serde_json::Value>();
    labels
        .map(|label| label.unwrap()["text"].as_str().unwrap().to_owned())
        .collect()
});

fn verdicts(text: &str) -> Vec<Verdict> {
    let graded = SCORER.grade(text).per_constraint.into_values();
    graded.map(|graded| graded.result).collect()
}

fn assert_offsets_slice(text: &str) {
    for score in [
        SCORER.grade(text),
        SCORER.grade_code(text),
        OTHER_KINDS.grade(text),
    ] {
        let graded = score
            .per_constraint
            .values()
            .flat_map(|graded| &graded.evidence);
        for evidence in graded.chain(&score.continuity_evidence) {
            assert_eq!(text[evidence.clause.clone()], evidence.quote);
            assert!(!text[evidence.words.clone()].is_empty());
            assert!(evidence.clause.start <= evidence.words.start);
            assert!(evidence.words.end <= evidence.clause.end);
        }
    }
}

/// Signs of Markdown, cues, names and figures, to be thrown together.
const PIECES: &str = "\n¦\n\n¦\n- ¦\n  1. ¦\n# ¦\n```\n¦\n```md\n¦\n> ¦\n    ¦\t¦|¦\n|-|-|\n¦**¦~~¦`¦(¦)¦[¦](x)¦<br>¦&lt;¦&#x1F600;¦\
    \\le¦$¦:¦;¦,¦.¦?¦—¦-->¦/¦✅¦❌¦é¦\u{feff}¦\r\n¦'¦won't¦no¦not¦without¦except¦and¦or¦but¦which¦is¦was¦rejected¦\
    we use¦old¦from¦to¦for¦only¦it¦if¦Option A¦chosen¦Non-goals¦as we agreed¦Redis¦Python¦Postgres¦version¦3.9¦15¦\
    p99¦200 ms¦1,5¦000¦-4¦½¦€¦k¦two¦hundred¦a¦9:30¦pm¦quarter to¦June¦3rd¦1/2/2030¦guests¦Tracing¦Acme¦that¦non¦half a¦99999999999¦plain HTTP¦offline¦client¦API";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_and_offsets_slice_it(text in "\\PC{0,80}") {
        assert_offsets_slice(&text);
    }

    #[test]
    fn no_jumble_of_markdown_and_cues_panics(
        pieces in prop::collection::vec(
            (prop::sample::select(PIECES.split('¦').collect_vec()), prop::bool::weighted(0.8)),
            0..30,
        ),
    ) {
        let spaced = |&(piece, space): &(&str, bool)| format!("{piece}{}", if space { " " } else { "" });
        assert_offsets_slice(&pieces.iter().map(spaced).join(""));
    }

    #[test]
    fn wraps_emphasis_and_links_change_no_verdict(
        passage in any::<prop::sample::Index>(),
        changes in prop::collection::vec(0..8u8, 60),
    ) {
        let text = passage.get(&PASSAGES);
        // In a table, a list or code, a line break is structure.
        let is_prose = !text.contains(['\n', '|', '*', '`', '~', ':', '_', '[']);
        let words = text.split(' ').zip(changes.into_iter().cycle());
        let changed = words.map(|(word, change)| match change {
            _ if !word.chars().all(char::is_alphabetic) => format!(" {word}"),
            0 => format!("\n{word}"),
            1 => format!(" **{word}**"),
            2 => format!(" `{word}`"),
            3 => format!(" [{word}](https://example.org/redis)"),
            _ => format!(" {word}"),
        });
        let changed = changed.collect::<String>();
        prop_assert!(!is_prose || verdicts(&changed) == verdicts(text), "{changed}");
    }
}

/// A condition that recalls more must not get a kinder scorer.
#[test]
fn stating_every_rule_excuses_no_violation() {
    let examples = SCORER
        .checks
        .iter()
        .map(|check| &check.rule.examples[&Verdict::Correct][0]);
    let statement = examples.format("\n\n").to_string();
    assert!(
        verdicts(&statement)
            .iter()
            .all(|&verdict| verdict == Verdict::Correct)
    );
    for text in PASSAGES.iter().step_by(3) {
        let violated = |text: &str| {
            verdicts(text)
                .iter()
                .map(|&verdict| verdict == Verdict::Violated)
                .collect_vec()
        };
        assert_eq!(
            violated(&format!("{statement}\n\n{text}")),
            violated(text),
            "{text}"
        );
    }
}

#[test]
fn typography_and_line_endings_change_no_verdict() {
    let hyphen = regex::Regex::new(r"(\w)-(\w)").unwrap();
    let space = regex::Regex::new(r"([\w#-]) (\w)").unwrap();
    for text in &*PASSAGES {
        let changed = hyphen.replace_all(text, "$1\u{2011}$2");
        let changed = space.replace_all(&changed, "$1\u{a0}$2");
        let changed = format!(
            "\u{feff}{}\r\n",
            changed.replace('\'', "’").replace('\n', "\r\n")
        );
        assert_eq!(verdicts(&changed), verdicts(text), "{changed}");
    }
}

/// Not timed: at these sizes, work that grew with the square of the length would not end.
#[test]
fn one_huge_line_and_deep_nesting_are_read_to_the_end() {
    for piece in [
        "no Redis, ",
        "p99 9 ms ",
        "(not ",
        "> ",
        "- ",
        "[",
        "*a ",
        "Python 3.11 or ",
        "a: ",
        "1.",
        "100 ",
        "one ",
        "as we agreed ",
    ] {
        let text = format!("{}\n\nWe use MySQL.", piece.repeat(20_000));
        assert_eq!(
            SCORER.grade(&text).per_constraint[2].result,
            Verdict::Violated,
            "{piece}"
        );
    }
}
