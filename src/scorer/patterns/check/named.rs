//! The names that a rule requires or rules out, and the versions that stand beside them.

use std::cmp::Ordering;

use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use super::outsiders::OutsiderCheck;
use super::phrases::{List, Phrases};
use super::scope::ScopeCheck;
use super::versions::versions_of;
use super::{Mention, Role, Text};
use crate::design::{Rule, ScopeTest, Version};
use crate::scorer::Stance;
use crate::scorer::patterns::read::{Attitude, ChoiceId, Cue, Reader};
use crate::text::Span;

#[derive(Debug, Default)]
pub struct NameCheck {
    /// The names that the catalog knows, and those that it does not.
    choices: FxHashMap<ChoiceId, Role>,
    own_names: Vec<(List, Role)>,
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
            check.choices = rivals.map(|choice| (choice, Role::Breaks)).collect();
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
        let mut add = |check: &mut Self, name: &String, role| -> Result<()> {
            let mut unknown = Vec::new();
            for name in [name]
                .into_iter()
                .chain(rule.aliases.get(name).into_iter().flatten())
            {
                match reader.names.choice(name) {
                    Some(choice) => drop(check.choices.insert(choice, role)),
                    None => unknown.push(name.as_str()),
                }
            }
            if !unknown.is_empty() {
                check.own_names.push((phrases.add_names(unknown)?, role));
            }
            Ok(())
        };
        for name in &rule.forbid {
            self.listed.extend(reader.names.choice(name));
            match reader.names.category(name) {
                Some(choices) => {
                    (self.choices).extend(choices.map(|choice| (choice, Role::Breaks)))
                }
                None => add(self, name, Role::Breaks).context("`forbid`")?,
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
            add(self, name, Role::Stale).context("`superseded`")?;
        }
        for (part, name) in rule.require.iter().enumerate() {
            add(self, name, Role::Part(part)).context("`require`")?;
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

    pub fn mentions(&self, text: &Text, scope: &ScopeCheck) -> Vec<Mention> {
        let Text { reading, hits, .. } = text;
        let known = reading.names.iter();
        let known =
            known.filter_map(|(span, choice)| Some((span, *self.choices.get(&(*choice)?)?)));
        let own = self.own_names.iter();
        let own = own.flat_map(|&(list, role)| hits.all(list).map(move |span| (span, role)));
        let own = own.filter(|(span, _)| !reading.is_inside_name(span));
        let is_whole = |span: &Span| {
            !self
                .own_names
                .iter()
                .any(|&(list, _)| hits.swallows(list, span))
        };
        let mut mentions = Vec::new();
        for (span, role) in known.chain(own).filter(|(span, _)| is_whole(span)) {
            let first = mentions.len();
            let test = match (role, &self.min_version) {
                (Role::Part(_), Some(minimum)) => {
                    mentions.extend(self.versioned(text, span, minimum));
                    self.required_scope
                }
                (Role::Part(_), None) => {
                    mentions.push(Mention::new(span.clone(), role, reading.attitude(span)));
                    self.required_scope
                }
                _ => {
                    mentions.push(self.rival(span, role, reading.attitude(span)));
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
                let mut mention = self.rival(&span, Role::Breaks, reading.attitude(&span));
                scope.apply(self.rival_scope, text, &mut mention);
                mention.is_guess |= mention.counts();
                mentions.push(mention);
            }
        }
        mentions
    }

    fn rival(&self, span: &Span, role: Role, attitude: Attitude) -> Mention {
        let mut mention = Mention::new(span.clone(), role, attitude);
        if self.rejection_states_it && mention.attitude.stance == Stance::Rejected {
            (mention.role, mention.needs) = (Role::Whole, Stance::Rejected);
        }
        mention
    }

    /// A mention for each version that belongs to a name, or an incomplete one for the name.
    fn versioned(&self, text: &Text, name: &Span, minimum: &Version) -> Vec<Mention> {
        let reading = &text.reading;
        let mut mentions = Vec::new();
        for (at, version) in versions_of(text, name, minimum) {
            let is_old = |old| version.compare(old) == Some(Ordering::Equal);
            let role = match version.compare(minimum) {
                Some(Ordering::Equal) => Role::Part(0),
                _ if self.old_versions.iter().any(is_old) => Role::Stale,
                Some(Ordering::Less) => Role::Breaks,
                Some(Ordering::Greater) => Role::Part(0),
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
            let attitude = reading.attitude(&if is_adjacent {
                words.clone()
            } else {
                at..at + 1
            });
            mentions.push(Mention::new(words, role, attitude));
        }
        if mentions.is_empty() {
            let mut bare = Mention::new(name.clone(), Role::Part(0), reading.attitude(name));
            bare.set_aside(Stance::Incomplete, None);
            mentions.push(bare);
        }
        mentions
    }
}
