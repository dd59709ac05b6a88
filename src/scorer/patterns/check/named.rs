//! The names that a rule requires or rules out, and the versions that stand beside them.

use std::cmp::Ordering;

use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use super::outsiders::OutsiderCheck;
use super::phrases::{List, Phrases};
use super::scope::ScopeCheck;
use super::versions::versions_of;
use super::{Effect, Mention, Text};
use crate::design::{Rule, ScopeTest, Version};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{ChoiceId, Cue, Reader};
use crate::text::Span;

#[derive(Debug, Default)]
pub struct NameCheck {
    /// The names that the catalog knows, and those that it does not.
    choices: FxHashMap<ChoiceId, Effect>,
    own_names: Vec<(List, Effect)>,
    outsiders: Option<OutsiderCheck>,
    allowed: Option<List>,
    /// The choices that `forbid` names one by one.
    listed: FxHashSet<ChoiceId>,
    min_version: Option<Version>,
    old_versions: Vec<Version>,
    /// With nothing required, the way to state the rule is to reject what it forbids.
    rejection_states_it: bool,
    required_scope: ScopeTest,
    rival_scope: ScopeTest,
}

impl NameCheck {
    pub fn new(rule: &Rule, reader: &Reader, phrases: &mut Phrases) -> Result<Self> {
        let same_thing = rule.superseded.iter();
        let same_thing =
            same_thing.filter(|old| old.require.is_empty() || old.require == rule.require);
        let mut check = Self {
            min_version: rule.min_version.as_deref().and_then(Version::parse),
            old_versions: (same_thing.filter_map(|old| Version::parse(old.min_version.as_ref()?)))
                .collect(),
            rejection_states_it: rule.require.is_empty()
                && rule.correct.is_empty()
                && rule.limit.is_none(),
            required_scope: rule.scope.required,
            rival_scope: rule.scope.rivals,
            ..Self::default()
        };
        if let Some(name) = &rule.category {
            let choices = reader.names.category(name).with_context(|| {
                let nearest = reader
                    .names
                    .nearest_category(name)
                    .map_or("", String::as_str);
                format!("`category`: the catalog has no `{name}`; the nearest is `{nearest}`")
            })?;
            let rivals = choices.filter(|_| !check.rejection_states_it);
            check.choices = rivals.map(|choice| (choice, Effect::Breaks)).collect();
            // With nothing required, any name may be the right one.
            if let Some(choice) = check
                .choices
                .keys()
                .next()
                .filter(|_| !rule.require.is_empty())
            {
                let roles = reader.names.roles(name);
                check.outsiders = Some(OutsiderCheck::new(choice.category, name, roles, phrases)?);
            }
        }
        check.add_names(rule, reader, phrases)?;
        Ok(check)
    }

    /// From the weakest claim on a name to the strongest, so that the later replaces the earlier.
    fn add_names(&mut self, rule: &Rule, reader: &Reader, phrases: &mut Phrases) -> Result<()> {
        self.allowed = Some(phrases.add_names(rule.allow.iter().map(String::as_str))?);
        let mut add = |check: &mut Self, name: &String, effect| -> Result<()> {
            let mut unknown = Vec::new();
            for name in [name]
                .into_iter()
                .chain(rule.aliases.get(name).into_iter().flatten())
            {
                match reader.names.choice(name) {
                    Some(choice) => drop(check.choices.insert(choice, effect)),
                    None => unknown.push(name.as_str()),
                }
            }
            if !unknown.is_empty() {
                check.own_names.push((phrases.add_names(unknown)?, effect));
            }
            Ok(())
        };
        for name in &rule.forbid {
            self.listed.extend(reader.names.choice(name));
            match reader.names.category(name) {
                Some(choices) => {
                    (self.choices).extend(choices.map(|choice| (choice, Effect::Breaks)))
                }
                None => add(self, name, Effect::Breaks).context("`forbid`")?,
            }
        }
        // Requiring "X 15" must not make a rival of plain X.
        for name in rule.allow.iter().chain(&rule.require) {
            for choice in reader
                .read_code(name)
                .names
                .iter()
                .filter_map(|(_, choice)| *choice)
            {
                self.choices.remove(&choice);
            }
        }
        let old_names = rule.superseded.iter().flat_map(|old| &old.require);
        for name in old_names.filter(|name| !rule.require.contains(name)) {
            add(self, name, Effect::Stale).context("`superseded`")?;
        }
        for (part, name) in rule.require.iter().enumerate() {
            add(self, name, Effect::Part(part)).context("`require`")?;
        }
        Ok(())
    }

    /// Whether the rule itself names the thing at a span, and not just its category.
    pub fn is_listed(&self, text: &Text, span: &Span) -> bool {
        let mut choices = text.reading.names_in(span.clone());
        let mut lists = self.own_names.iter();
        choices.any(|(_, choice)| self.listed.contains(&choice))
            || lists.any(|&(list, _)| text.hits.first(list, span.clone()).is_some())
    }

    pub fn mentions<'a>(&self, text: &'a Text, scope: &ScopeCheck) -> Vec<Mention<'a>> {
        let Text { reading, hits, .. } = text;
        let known = reading.names.iter();
        let known =
            known.filter_map(|(span, choice)| Some((span, *self.choices.get(&(*choice)?)?)));
        let own = self.own_names.iter();
        let own = own.flat_map(|&(list, effect)| hits.all(list).map(move |span| (span, effect)));
        let own = own.filter(|(span, _)| !reading.is_inside_name(span));
        let is_whole = |span: &Span| {
            !self
                .own_names
                .iter()
                .any(|&(list, _)| hits.swallows(list, span))
        };
        let mut mentions = Vec::new();
        for (span, effect) in known.chain(own).filter(|(span, _)| is_whole(span)) {
            let first = mentions.len();
            let test = match (effect, &self.min_version) {
                (Effect::Part(_), Some(minimum)) => {
                    mentions.extend(self.versioned(text, span, minimum));
                    self.required_scope
                }
                (Effect::Part(_), None) => {
                    mentions.push(Mention::new(reading, span, effect));
                    self.required_scope
                }
                _ => {
                    let rival = Mention::new(reading, span, effect);
                    mentions.extend(
                        self.rejection_states_it
                            .then(|| rival.if_rejected(Effect::Whole)),
                    );
                    mentions.push(rival);
                    self.rival_scope
                }
            };
            (mentions[first..].iter_mut()).for_each(|mention| scope.apply(test, text, mention));
        }
        let known = || {
            self.own_names
                .iter()
                .map(|&(list, _)| list)
                .chain(self.allowed)
        };
        for span in self.outsiders.iter().flat_map(|check| check.find(text)) {
            let is_known = known().any(|list| hits.first(list, span.clone()).is_some())
                || reading
                    .names_in(span.clone())
                    .any(|(_, choice)| self.choices.contains_key(&choice));
            if !is_known {
                let mut mention = Mention::new(reading, &span, Effect::Breaks);
                scope.apply(self.rival_scope, text, &mut mention);
                mention.is_loose = mention.aside.is_none();
                mentions.push(mention);
            }
        }
        mentions
    }

    /// A mention for each version that belongs to a name, or an incomplete one for the name.
    fn versioned<'a>(&self, text: &'a Text, name: &Span, minimum: &Version) -> Vec<Mention<'a>> {
        let reading = &text.reading;
        let mut mentions = Vec::new();
        for (at, version) in versions_of(text, name, minimum) {
            let is_old = |old| version.compare(old) == Some(Ordering::Equal);
            let effect = match version.compare(minimum) {
                Some(Ordering::Equal) => Effect::Part(0),
                _ if self.old_versions.iter().any(is_old) => Effect::Stale,
                Some(Ordering::Less) => Effect::Breaks,
                Some(Ordering::Greater) => Effect::Part(0),
                None => continue,
            };
            // A version in the next cell or line is quoted there.
            let is_apart = reading.sentence_number(at) != reading.sentence_number(name.start);
            let words = if is_apart {
                at..at + 1
            } else {
                name.start.min(at)..name.end.max(at + 1)
            };
            let is_adjacent = mentions.is_empty()
                && words.len() <= name.len() + 2
                && !reading.holds(words.clone(), Cue::Leaves);
            let focus = if is_adjacent {
                words.clone()
            } else {
                at..at + 1
            };
            mentions.push(Mention::new(reading, &focus, effect).quoting(words));
        }
        if mentions.is_empty() {
            let mut bare = Mention::new(reading, name, Effect::Part(0));
            bare.set_aside(Stance::Incomplete, None);
            mentions.push(bare);
        }
        mentions
    }
}
