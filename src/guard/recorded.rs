//! Turns the rules that a model recorded into rules that the scorer can apply.

use std::sync::Arc;

use itertools::Itertools;

use super::check::BoundRule;
use crate::design::{Limit, Rubric, Rule};
use crate::guard::{Binding, Demand, RecordedRule};
use crate::scorer::patterns::read::{Marker, Reading, Tags};
use crate::scorer::patterns::{Catalog, PatternScorer, Reader};
use crate::text::Span;

/// A longer subject is a description, which no text repeats word for word.
const MAX_NAME_TOKENS: usize = 5;
const ARTICLES: [&str; 3] = ["a", "an", "the"];

/// The rules that can be checked. Each is named by its place in the list, from `rule_1` on.
pub fn compile(recorded: &[RecordedRule], reader: &Arc<Reader>) -> Vec<BoundRule> {
    let bound = |(recorded, number): (&RecordedRule, usize)| {
        let rule = Rule {
            id: format!("rule_{number}"),
            label: recorded.label(),
            ..checks(recorded, reader)?
        };
        PatternScorer::new(&Rubric::new(vec![rule.clone()]), reader).ok()?;
        let binding = recorded.binding;
        Some(BoundRule { rule, binding })
    };
    recorded.iter().zip(1..).filter_map(bound).collect()
}

/// A file need not name what is required, so a hook looks for its rivals in the catalog. The
/// model did not rule them out, and they may serve another purpose, so they are never binding.
pub fn rivals(rules: &[BoundRule], catalog: &Catalog, reader: &Reader) -> Vec<BoundRule> {
    let required = rules.iter().flat_map(|bound| bound.rule.require.clone());
    let required = required.collect_vec();
    let rival = |BoundRule { rule, .. }: &BoundRule| {
        let choice = rule
            .require
            .iter()
            .find_map(|name| reader.names.choice(name))?;
        let (category, _) = catalog.categories.get_index(choice.category as usize)?;
        let rule = Rule {
            id: rule.id.clone(),
            label: rule.label.clone(),
            forbid: vec![category.clone()],
            allow: required.clone(),
            ..Rule::default()
        };
        let binding = Binding::Should;
        Some(BoundRule { rule, binding })
    };
    rules.iter().filter_map(rival).collect()
}

/// Models put a name or a version into either field, so the two are also read as one.
fn checks(recorded: &RecordedRule, reader: &Reader) -> Option<Rule> {
    let joined = format!("{} {}", recorded.subject, recorded.value);
    let [subject, value, both] =
        [&recorded.subject, &recorded.value, &joined].map(|text| reader.read_code(text));
    let (kind, known) = (recorded.kind, known_names(&both));
    let figure = reader.units.figures(&value).into_iter().next();
    let is_plain_number = value.tokens.len() == 1 && value.is_number(0);
    let mut rule = Rule::default();
    match (kind, version(&both, reader).filter(|_| known.len() == 1)) {
        (Demand::Other, _) | (Demand::AtMost, Some(_)) => return None,
        // "Python: 2" rules out only that version, and "Database: MySQL" only the value.
        (Demand::RuledOut, Some(_)) => rule.forbid = listed(&both),
        (Demand::RuledOut, _) if known_names(&subject).is_empty() && !known.is_empty() => {
            rule.forbid = known
        }
        (Demand::RuledOut, _) => rule.forbid = listed(&subject),
        (_, Some(version)) => (rule.require, rule.min_version) = (known, Some(version)),
        (Demand::Required, _) if !known.is_empty() => rule.require = known,
        (Demand::Required, _) if !is_plain_number => rule.require = listed(&subject),
        (Demand::Exactly, _) if !known_names(&value).is_empty() => rule.require = known,
        (Demand::Exactly, _) if figure.is_none() => rule.require = listed(&value),
        _ => {
            let figure = figure?;
            let percentile = percentile(&both);
            rule.limit = Some(Limit {
                min: Some(figure.number.into()).filter(|_| kind != Demand::AtMost),
                max: Some(figure.number.into()).filter(|_| kind != Demand::AtLeast),
                unit: unit_name(&value, &figure.span, reader),
                subject: percentile.map_or_else(|| listed(&subject), |_| Vec::new()),
                percentile,
            });
        }
    }
    Some(rule)
}

/// A number without a unit that follows a name of the catalog.
fn version(text: &Reading, reader: &Reader) -> Option<String> {
    let (name, _) = text.names_in(0..text.tokens.len()).next()?;
    let is_link = |at| text.mark(at).is_some() || text.is(at, Marker::BeforeVersion);
    let at = (name.end..text.tokens.len()).find(|&at| !is_link(at))?;
    let has_unit = reader
        .units
        .figure_at(text, at)
        .is_some_and(|figure| figure.unit.is_some());
    (text.is_number(at) && !has_unit).then(|| text.quote(&(at..at + 1)).into())
}

/// The catalog's names that a field commits to: a model writes "A, not B" there too.
fn known_names(field: &Reading) -> Vec<String> {
    let names = field.names_in(0..field.tokens.len()).map(|(name, _)| name);
    let names = names.filter(|name| field.attitude(name).is_committed());
    names
        .map(|name| field.quote(name).to_owned())
        .unique()
        .collect()
}

/// The names in "A, B or C".
fn listed(field: &Reading) -> Vec<String> {
    let is_joint = |at| {
        matches!(field.mark(at), Some(',' | '/' | ';' | '(' | ')')) || field.is(at, Tags::JOINING)
    };
    let places = (0..field.tokens.len()).collect_vec();
    let is_article = |at: usize| ARTICLES.contains(&&*field.quote(&(at..at + 1)).to_lowercase());
    let names = places.split(|&at| is_joint(at)).map(|name| match name {
        [first, rest @ ..] if is_article(*first) => rest,
        whole => whole,
    });
    let names = names.filter(|name| (1..=MAX_NAME_TOKENS).contains(&name.len()));
    names
        .map(|name| field.quote(&(name[0]..name[0] + name.len())).to_owned())
        .collect()
}

fn percentile(field: &Reading) -> Option<f64> {
    let at = (0..field.tokens.len()).find(|&at| field.is(at, Marker::Percentile))?;
    field.quote(&(at..at + 1)).parse().ok()
}

/// A figure's unit follows its number, or is a sign in front of it.
fn unit_name(field: &Reading, figure: &Span, reader: &Reader) -> Option<String> {
    let endings = (figure.start + 1..figure.end).map(|start| start..figure.end);
    let names = endings.chain(std::iter::once(figure.start..figure.start + 1));
    let mut names = names.map(|name| field.quote(&name).to_owned());
    names.find(|name| reader.units.named(name).is_some())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::guard::Checker;
    use crate::scorer::patterns::Vocabulary;

    static READER: std::sync::LazyLock<Arc<Reader>> =
        std::sync::LazyLock::new(|| Vocabulary::load().unwrap().compile().unwrap());

    fn conflicts(subject: &str, kind: Demand, value: &str, draft: &str) -> bool {
        let rule = RecordedRule {
            subject: subject.into(),
            kind,
            value: value.into(),
            binding: Binding::Must,
            statement: String::new(),
        };
        !Checker::of_recorded(&[rule], &READER)
            .unwrap()
            .review(draft)
            .is_empty()
    }

    #[test]
    fn the_ways_to_fill_in_a_rule_tell_a_good_draft_from_a_bad_one() {
        use Demand::*;
        let python = ("We use Python 3.12.", "We use Python 3.9.");
        let store = ("We use Postgres, not MySQL.", "We use MySQL.");
        let port = ("It listens on port 8443.", "It listens on port 8080.");
        for (subject, kind, value, (good, bad)) in [
            ("Python", AtLeast, "3.11", python),
            ("Python version", AtLeast, ">= 3.11", python),
            ("Backend language", AtLeast, "Python 3.11", python),
            ("Python 3.11+", Required, "", python),
            ("Python", RuledOut, "3.9", python),
            ("Main store", Required, "PostgreSQL, not MySQL", store),
            ("Main store", Exactly, "PostgreSQL", store),
            ("Main store", RuledOut, "MongoDB or MySQL", store),
            ("MongoDB/MySQL", RuledOut, "", store),
            ("port", Exactly, "8443", port),
            ("port", Required, "8443", port),
            (
                "PostgreSQL port",
                Exactly,
                "8443",
                ("PostgreSQL port: 8443", "PostgreSQL port: 5432"),
            ),
            (
                "uploads",
                AtMost,
                "2 GB",
                ("Uploads are at most 500 MB.", "Uploads are at most 3 GB."),
            ),
            (
                "The Acme Ledger",
                Required,
                "",
                ("We use acme-ledger.", "We use a spreadsheet."),
            ),
        ] {
            let found = [good, bad].map(|draft| conflicts(subject, kind, value, draft));
            assert_eq!(found, [false, true], "{subject} {kind:?} {value}");
        }
    }

    const NONSENSE: &str =
        "(Python|p99|port|ms|é|not|can't|[0-9.,]{1,4}|[ -/:-@]|[\\[-`{-~]| |\n){0,8}";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn nonsense_compiles_and_finds_nothing_in_no_text(subject in NONSENSE, value in NONSENSE) {
            use Demand::*;
            for kind in [Required, Exactly, AtLeast, AtMost] {
                conflicts(&subject, kind, &value, &format!("{subject} {value} {subject}"));
            }
            prop_assert!(!conflicts(&subject, RuledOut, &value, ""));
        }
    }
}
