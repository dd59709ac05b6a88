//! Figures in every spelling, and the words that they are tied to.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::design::Verdict::{Correct, Silent, Violated};
use crate::design::{Rubric, Rule};
use crate::scorer::patterns::tests::{check, grade, rubric};

fn in_words(number: u32) -> String {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "- - twenty thirty forty fifty sixty seventy eighty ninety";
    let word = |words: &str, index: u32| words.split(' ').nth(index as usize).unwrap().to_owned();
    let (head, joint, rest) = match number {
        ..20 => return word(SMALL, number),
        20..100 => (word(TENS, number / 10), "-", number % 10),
        100..1000 => (in_words(number / 100) + " hundred", " and ", number % 100),
        _ => (in_words(number / 1000) + " thousand", " ", number % 1000),
    };
    match rest {
        0 => head,
        _ => head + joint + &in_words(rest),
    }
}

fn spellings(number: u32) -> Vec<String> {
    let grouped = |separator: &str| match number {
        ..1000 => number.to_string(),
        _ => format!("{}{separator}{:03}", number / 1000, number % 1000),
    };
    let mut spellings = Vec::from(["", ",", " ", "\u{a0}", "\u{202f}", "'"].map(grouped));
    spellings.extend([
        grouped(",") + ".00",
        grouped(".") + ",00",
        format!("{}.{:03}0k", number / 1000, number % 1000),
        in_words(number),
        format!("{} ({number})", in_words(number)),
    ]);
    spellings
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_value_gets_one_verdict_in_any_spelling_and_emphasis(
        number in prop_oneof![2..100u32, 100..1000u32, 1000..1_000_000u32],
        offset in 0..2u32,
    ) {
        let bound = number + offset;
        let rubric = rubric(&format!("limit: {{min: {bound}, max: {bound}, unit: USD, subject: fee}}"));
        let scorer = crate::scorer::patterns::PatternScorer::new(&rubric, &crate::scorer::patterns::tests::READER).unwrap();
        let prices = ["$#", "US$#", "USD #", "# USD", "# $", "# US dollars", "\\$#"];
        let emphases = ["#", "**#**", "_#_", "`#`", "(#)", "[#](https://example.org/9)"];
        for ((spelling, price), emphasis) in spellings(number).iter().cartesian_product(prices).cartesian_product(emphases) {
            let is_written_so = spelling.starts_with(|c: char| c.is_ascii_digit()) || price.starts_with('#');
            let text = format!("The fee is {} a year.", emphasis.replace('#', &price.replace('#', spelling)));
            let expected = if offset == 0 { Correct } else { Violated };
            prop_assert!(!is_written_so || scorer.grade(&text).per_constraint[0].result == expected, "{text}");
        }
    }
}

#[test]
fn an_ambiguous_figure_counts_only_if_both_readings_agree() {
    let rubric = rubric("limit: {max: 900, unit: EUR, subject: rent}");
    let doubtful = grade(&rubric, "The rent is €1.250.");
    assert_eq!((doubtful.result, doubtful.uncertain), (Silent, true));
    assert_eq!(grade(&rubric, "The rent is €950.250.").result, Violated);
}

#[test]
fn ranges_sums_and_titles_give_a_figure_its_unit() {
    check(
        "limit: {min: 30, max: 90, unit: minutes, subject: [talk, lecture]}",
        &[
            (Violated, "Talks last 20–45 minutes."),
            (Violated, "Talks last between 20 and 45 minutes."),
            (Correct, "Talks last 30 to 45 minutes."),
            (Violated, "The lecture takes 1 hour 40 minutes."),
            (Correct, "The lecture takes 1h15m."),
            (Correct, "Each talk runs for an hour."),
            (Silent, "We hold a talk twice a day."),
            (Violated, "| Item | Minutes allowed |\n|-|-|\n| Talk | 95 |"),
            (
                Correct,
                "| Item | Length | Unit |\n|-|-|-|\n| Talk | 1 | hour |",
            ),
            (Silent, "The talk is on 12 May at 10:45."),
        ],
    );
}

#[test]
fn a_list_of_figures_pairs_up_with_a_list_of_names() {
    check(
        "limit: {max: 2, unit: hours, subject: setup}",
        &[
            (Correct, "Setup / teardown: 90 minutes / 5 hours"),
            (Violated, "Teardown / setup: 90 minutes / 5 hours"),
            (Correct, "Teardown and setup take 5 and 2 hours."),
            (
                Correct,
                "| Step | Time |\n|-|-|\n| Teardown / setup | 3 h / 1 h |",
            ),
        ],
    );
}

#[test]
fn a_second_figure_has_the_subject_only_if_it_varies_the_first() {
    check(
        "limit: {max: 40, unit: EUR, subject: [ticket, per seat]}",
        &[
            (Correct, "It costs €40 per seat, €2,000 for the hall."),
            (Correct, "Tickets are €40 each, or €160 for four."),
            (Correct, "Tickets are €40, and the hall costs €2,000."),
            (Violated, "Tickets are €40 in advance and €55 at the door."),
            (
                Violated,
                "Tickets are €40, although late ones may cost up to €55.",
            ),
            (
                Violated,
                "Tickets are €40. For the gala, that is raised to €55.",
            ),
            (
                Silent,
                "Tickets are sold online, and the hall costs €2,000.",
            ),
        ],
    );
}

#[test]
fn a_count_needs_its_word_or_a_plain_tie() {
    check(
        "limit: {max: 12, unit: pupils|children, subject: [class size, per class, pupil]}",
        &[
            (
                Violated,
                "There are twenty-one very young children per class.",
            ),
            (Violated, "We keep a class size of 15."),
            (Violated, "That makes 15 learners per class."),
            (Violated, "Pupil total: 15"),
            (Silent, "Each pupil gets 15 books."),
        ],
    );
}

#[test]
fn a_bound_that_points_the_other_way_can_break_a_limit_and_not_state_it() {
    check(
        "limit: {min: 14, unit: days, subject: notice}",
        &[
            (Violated, "Notice is given within 10 days."),
            (Silent, "Notice is under 20 days."),
            (Correct, "Notice is never under 14 days."),
        ],
    );
}

#[test]
fn a_limit_can_be_a_date_or_a_time_of_day() {
    check(
        "limit: {max: 2031-03-14, subject: draft}",
        &[
            (Correct, "The draft is due on March 14th."),
            (Violated, "The draft is due on 2 April 2031."),
            (Violated, "The draft follows in May."),
            (Silent, "The draft is due on 4/2/2031."),
        ],
    );
    check(
        "limit: {max: '23:00', subject: bar}",
        &[
            (Correct, "The bar is open 7–11 pm."),
            (Violated, "The bar closes at 1 a.m. sharp."),
            (Violated, "The bar closes at midnight."),
            (Violated, "| Time | Event |\n|-|-|\n| 23:30 | Bar closes |"),
            (Silent, "The bar closes at 11:30."),
        ],
    );
}

#[test]
fn a_limit_is_stored_as_it_is_written_and_mixed_kinds_are_refused() {
    let stored = |keys| serde_json::to_string(&rubric(keys)).unwrap();
    for (keys, json) in [
        ("limit: {max: 5, subject: s}", r#""max":5.0"#),
        (
            "limit: {max: 2031-03-14, subject: s}",
            r#""max":"2031-03-14""#,
        ),
        ("limit: {max: '9:30', subject: s}", r#""max":"09:30:00""#),
    ] {
        assert!(stored(keys).contains(json), "{keys}");
        assert_eq!(
            serde_json::from_str::<Rubric>(&stored(keys)).unwrap(),
            rubric(keys)
        );
    }
    for limit in [
        "min: 5, max: 2031-03-14",
        "max: '10:00', unit: h",
        "max: soon",
    ] {
        let rule = serde_yaml::from_str(&format!(
            "{{id: r, label: R, limit: {{{limit}, subject: s}}}}"
        ));
        assert!(
            !rule.is_ok_and(|rule: Rule| rule.check().is_ok()),
            "{limit}"
        );
    }
}
