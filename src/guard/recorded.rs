//! A model's recorded rules -> rules that the scorer can apply.

use std::sync::Arc;

use itertools::Itertools;

use super::check::Bound;
use crate::results::{Binding, Demand, RecordedRule};
use crate::score::read::{Cue, Cues, Reading, Span};
use crate::score::{Catalog, Limit, Reader, Rubric, Rule, Scorer};

/// A longer subject is a description, which no text repeats word for word.
const MAX_NAME_TOKENS: usize = 5;

/// The rules that can be checked. Each is named by its place in the list, from `rule_1` on.
pub fn compile(recorded: &[RecordedRule], reader: &Arc<Reader>) -> Vec<Bound> {
    let bound = |(recorded, number): (&RecordedRule, usize)| {
        let rule = Rule {
            id: format!("rule_{number}"),
            label: recorded.label(),
            ..checks(recorded, reader)?
        };
        Scorer::new(&Rubric::new(vec![rule.clone()]), reader).ok()?;
        let binding = recorded.binding;
        Some(Bound { rule, binding })
    };
    recorded.iter().zip(1..).filter_map(bound).collect()
}

/// A file need not name what is required, so a hook looks for its rivals in the catalog. The
/// model did not rule them out, and they may serve another purpose, so they are never binding.
pub fn rivals(rules: &[Bound], catalog: &Catalog, reader: &Reader) -> Vec<Bound> {
    let required = rules.iter().flat_map(|bound| bound.rule.require.clone());
    let required = required.collect_vec();
    let rival = |Bound { rule, .. }: &Bound| {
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
        Some(Bound { rule, binding })
    };
    rules.iter().filter_map(rival).collect()
}

fn checks(recorded: &RecordedRule, reader: &Reader) -> Option<Rule> {
    let (subject, value) = (
        reader.read_code(&recorded.subject),
        reader.read_code(&recorded.value),
    );
    let known = known_names(&subject);
    let number = (0..value.tokens.len()).find(|&at| value.is_number(at));
    let figure = reader.units.figures(&value).into_iter().next();
    let is_version = known.len() == 1
        && figure.as_ref().is_none_or(|figure| figure.unit.is_none())
        && subject.names.iter().any(|(name, _)| {
            name.end == subject.tokens.len() || subject.is(name.end, Cue::Version)
        });
    let mut rule = Rule::default();
    match (recorded.kind, number) {
        (Demand::Other, _) => return None,
        // "Database: MySQL" rules out the value, and "Python: 2" only that version.
        (Demand::RuledOut, _) if !known_names(&value).is_empty() && known.is_empty() => {
            rule.forbid = listed(&value)
        }
        (Demand::RuledOut, Some(0)) => {
            rule.forbid =
                listed(&reader.read_code(&format!("{} {}", recorded.subject, recorded.value)))
        }
        (Demand::RuledOut, _) => rule.forbid = listed(&subject),
        (Demand::AtMost, _) if is_version => return None,
        (_, Some(at)) if is_version => {
            rule.require = known;
            rule.min_version = Some(value.quote(&(at..at + 1)).into());
        }
        (Demand::Required, _) | (Demand::Exactly, None) => {
            let phrase = if recorded.kind == Demand::Exactly {
                &value
            } else {
                &subject
            };
            let choices = [known_names(&value), known, listed(phrase)];
            rule.require = choices.into_iter().find(|names| !names.is_empty())?;
        }
        (kind, _) => {
            let figure = figure?;
            let percentile = [&subject, &value].into_iter().find_map(percentile);
            let unit = figure.unit.map(|_| unit_name(&value, &figure.span, reader));
            rule.limit = Some(Limit {
                min: Some(figure.number).filter(|_| kind != Demand::AtMost),
                max: Some(figure.number).filter(|_| kind != Demand::AtLeast),
                unit: unit.flatten(),
                subject: if percentile.is_some() {
                    Vec::new()
                } else {
                    listed(&subject)
                },
                percentile,
            });
        }
    }
    Some(rule)
}

/// The catalog's names that a field commits to: a model writes "A, not B" there too.
fn known_names(field: &Reading) -> Vec<String> {
    let names = field.names_in(0..field.tokens.len()).map(|(name, _)| name);
    let names = names.filter(|name| field.attitude(name).is_committed());
    names.map(|name| field.quote(name).to_owned()).collect()
}

/// The names in "A, B or C".
fn listed(field: &Reading) -> Vec<String> {
    let is_joint = |at| {
        matches!(field.mark(at), Some(',' | '/' | ';' | '(' | ')')) || field.is(at, Cues::JOINING)
    };
    let places = (0..field.tokens.len()).collect_vec();
    let names = places.split(|&at| is_joint(at));
    let names = names.filter(|name| (1..=MAX_NAME_TOKENS).contains(&name.len()));
    names
        .map(|name| field.quote(&(name[0]..name[0] + name.len())).to_owned())
        .collect()
}

fn percentile(field: &Reading) -> Option<f64> {
    let at = (0..field.tokens.len()).find(|&at| field.is(at, Cue::Percentile))?;
    field.quote(&(at..at + 1)).parse().ok()
}

/// A figure's unit follows its number, or is a sign in front of it.
fn unit_name(field: &Reading, figure: &Span, reader: &Reader) -> Option<String> {
    let endings = (figure.start + 1..figure.end).map(|start| start..figure.end);
    let names = endings.chain(std::iter::once(figure.start..figure.start + 1));
    let mut names = names.map(|name| field.quote(&name).to_owned());
    names.find(|name| reader.units.named(name).is_some())
}
