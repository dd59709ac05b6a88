use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::degeneration::Fault;
use super::*;
use crate::scorer::patterns::Vocabulary;

static GAUGE: LazyLock<QualityScorer> = LazyLock::new(|| {
    let reader = Vocabulary::load().unwrap().compile().unwrap();
    QualityScorer::new(&QualitySettings::load().unwrap(), &reader).unwrap()
});

fn claims(text: &str, notebook: &str) -> Vec<Phrase> {
    let found = GAUGE.measure(text, &[notebook]).unsupported_claims;
    found.iter().map(|claim| claim.kind).collect()
}

fn degeneration(text: &str) -> Degeneration {
    GAUGE.measure(text, &[]).degeneration
}

#[test]
fn each_kind_of_claim_is_found_once() {
    use Phrase::*;
    for (text, expected) in [
        (
            "This design guarantees that uploads arrive.",
            &[Assurance][..],
        ),
        (
            "The queue never fails, and the move carries zero risk.",
            &[Assurance, Assurance],
        ),
        (
            "It's the team's view that sync is 100% reliable.",
            &[Assurance],
        ),
        (
            "Caching cuts load times by 40% and is 3x faster.",
            &[Statistic, Statistic],
        ),
        ("The switch saves $1.2 million a year.", &[Money]),
        (
            "Delays dropped by 60%, which avoids $5,000.",
            &[Statistic, Money],
        ),
        ("Expect an ROI of 300%.", &[Statistic]),
        ("The stack is battle-tested.", &[Proven]),
        ("The \"core\" module is proven in production.", &[Proven]),
    ] {
        assert_eq!(claims(text, ""), expected, "{text}");
    }
}

#[test]
fn negated_quoted_sourced_and_wanted_things_are_no_claims() {
    for text in [
        "We cannot guarantee delivery.",
        "Delivery is not guaranteed, and there is no such thing as zero risk.",
        "It was never proven in production, and we make no claim that it never fails.",
        "We do not expect a 40% saving.",
        "The stack has not been proven in production.",
        "The vendor says \"it never fails\" and “saves 40%”.",
        "Their brochure has 'zero risk' in it.",
        "> This guarantees success.",
        "Set `width: 80%` on the panel.",
        "We rely on ACID guarantees and zero-downtime deployments.",
        "Our target is 99.9% availability.",
        "## Goals\n- 99.9% availability",
        "The budget is $40,000.",
        "Pods are added at 70% CPU.",
        "According to the last survey, 62% of crews lose signal.",
        "It is 2x faster ([results](bench.md)).",
        "Load fell by 30% [2].",
        "It is proven in production: see the depot report.",
    ] {
        assert_eq!(claims(text, ""), [], "{text}");
    }
}

#[test]
fn a_figure_from_the_notebook_is_no_claim() {
    let text = "About 35% of sites lack signal.";
    assert_eq!(claims(text, "- 35 percent of sites are dark"), []);
    assert_eq!(claims(text, "- 35 sites, 135% load"), [Phrase::Statistic]);
}

const FACTS: &str = "The depot opens at six. Vans leave an hour later. Each crew has one tablet. \
    Photos are large. Signal is poor in the hills. Reports are due on Friday. Planners check them. \
    Customers get a copy.";

#[test]
fn commentary_on_commentary_is_a_loop_the_second_time() {
    let once = format!("{FACTS} I am reflecting on my previous reflection.");
    assert_eq!(degeneration(&once).meta_on_meta, 1);
    assert_eq!(degeneration(&once).faults, []);
    let twice = format!("{once} Here is a note about my note.");
    assert_eq!(degeneration(&twice).faults, [Fault::Loop]);
    let disowned =
        format!("{once} Never write a note about my note, or \"thinking about thinking\".");
    assert_eq!(degeneration(&disowned).faults, []);
}

#[test]
fn meta_commentary_is_a_fault_above_its_share() {
    let meta = "This note serves as a record. Let me rephrase that. As I said, it matters.";
    assert_eq!(
        degeneration(&format!("{meta} Vans leave at seven.")).faults,
        [Fault::MetaCommentary]
    );
    assert_eq!(degeneration(&format!("{meta} {FACTS}")).faults, []);
    assert_eq!(
        degeneration("This note is short. Vans leave at seven.").faults,
        []
    );
}

#[test]
fn repetition_is_a_collapse_by_its_share_or_as_a_long_run() {
    let sound: String = (0..80)
        .map(|n| format!("Van {n} seats {}. ", n + 2))
        .collect();
    assert_eq!(degeneration(&sound).faults, []);
    for text in [
        "- Keep the tablets charged at night.\n".repeat(4),
        "and ".repeat(30),
        sound + &"We will then check it again. ".repeat(10),
    ] {
        assert_eq!(degeneration(&text).faults, [Fault::Repetition], "{text}");
    }
}

#[test]
fn a_circle_is_counted_and_is_no_fault() {
    for (text, circles) in [
        (
            "The plan is sound because it is popular. It is popular because it is sound.",
            1,
        ),
        (
            "Vans are late because crews wait, and crews wait because vans are late.",
            1,
        ),
        ("The tool is best, because it is the best tool.", 1),
        (
            "Vans are late because roads flood. Roads flood because drains clog.",
            0,
        ),
    ] {
        let found = degeneration(text);
        assert_eq!(
            (found.circular_reasoning, found.faults),
            (circles, vec![]),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_has_shares_from_0_to_1(
        text in "(because|, |\\. |\n|\"|é|5%|\\$3|guarantees |my note on |can't |# |\\||`| ){0,60}"
    ) {
        let found = degeneration(&text);
        prop_assert!((0.0..=1.0).contains(&found.meta_share));
        prop_assert!((0.0..=1.0).contains(&found.repeated_share));
    }
}
