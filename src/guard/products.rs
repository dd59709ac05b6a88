//! Compares what a text uses with the products and versions that the rules name.

use std::cmp::Ordering;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use super::check::{BoundRule, Checker, Finding};
use super::conventions::{Conventions, UsageKind, lists};
use super::usage::Usage;
use crate::design::{Rule, Version};
use crate::guard::Binding;
use crate::scorer::patterns::{Catalog, Choice};

/// How a rule's `scope` would speak of an image.
const IMAGE_WORDS: &str = "container image";

/// Something that a rule names, or rules out with its category.
struct Product {
    /// Its names, each as `key` spells it.
    keys: Vec<String>,
    is_platform: bool,
    /// The version in a name such as "X 2".
    version: Option<Version>,
}

pub struct Products<'a> {
    pub checker: &'a Checker,
    pub catalog: &'a Catalog,
    pub conventions: &'a Conventions,
}

impl Products<'_> {
    /// `folder` is where in the project the usages were found.
    pub fn conflicts(&self, usages: &[Usage], folder: &Path) -> Result<Vec<Finding>> {
        if usages.is_empty() {
            return Ok(Vec::new());
        }
        let spellings = usages.iter().map(|it| self.spellings(it)).collect_vec();
        let mut findings = Vec::new();
        for bound in &self.checker.constraints {
            let rule = &bound.rule;
            let ruled_out = self.ruled_out(rule);
            let required = rule.require.first().map(|name| self.named(name, rule));
            let minimum = rule.min_version.as_deref().and_then(Version::parse);
            for (usage, spellings) in usages.iter().zip(&spellings) {
                let is_too_old =
                    |it: &&Product| it.compare(usage, &minimum) == Some(Ordering::Less);
                let mut rivals = ruled_out.iter();
                let rival = rivals.find(|product| product.is_used(usage, spellings));
                if let Some(product) = rival.or(required.as_ref().filter(is_too_old))
                    && let Some(binding) = self.binding(bound, product, usage, folder)?
                {
                    findings.push(Finding {
                        binding,
                        words: format!("{} {:?}", product.keys[0], usage.version),
                        quote: usage.quote.clone(),
                        ..bound.finding()
                    });
                }
            }
        }
        Ok(findings)
    }

    /// Whether some words are the name of a product of the catalog that is no platform.
    pub fn is_product(&self, words: &str) -> bool {
        self.in_catalog(words).is_some_and(|it| !it.is_platform)
    }

    /// A project often has several platforms, such as one for its clients and one for its servers,
    /// so a rule about a platform holds only within its scope.
    fn binding(
        &self,
        bound: &BoundRule,
        product: &Product,
        usage: &Usage,
        folder: &Path,
    ) -> Result<Option<Binding>> {
        let excludes = |words: &str| self.checker.is_out_of_scope(&bound.rule, words);
        let top_folder = folder.iter().next().unwrap_or_default().to_string_lossy();
        Ok(if !product.is_platform {
            Some(bound.binding)
        } else if usage.kind == UsageKind::Image && excludes(IMAGE_WORDS)? {
            None
        } else if usage.is_tooling || (usage.kind == UsageKind::Image && excludes(&top_folder)?) {
            Some(Binding::Should)
        } else {
            Some(bound.binding)
        })
    }

    fn ruled_out(&self, rule: &Rule) -> Vec<Product> {
        let kept = rule.allow.iter().chain(&rule.require);
        let kept = kept.flat_map(|it| self.named(it, rule).keys).collect_vec();
        // Without `require`, a rule's category only says what its `forbid` is about.
        let has_rivals =
            !rule.require.is_empty() || !rule.correct.is_empty() || rule.limit.is_some();
        let category = rule.category.iter().filter(|_| has_rivals);
        let earlier = rule.superseded.iter().flat_map(|old| &old.require);
        let mut products = Vec::new();
        for name in category.chain(&rule.forbid).chain(earlier) {
            let mut categories = self.catalog.categories.iter();
            match categories.find(|(title, _)| title.eq_ignore_ascii_case(name.trim())) {
                Some((title, choices)) => {
                    products.extend(choices.iter().map(|choice| self.product(title, choice)));
                }
                None => products.push(self.named(name, rule)),
            }
        }
        products.retain(|it| it.version.is_some() || !kept.contains(&it.keys[0]));
        products
    }

    fn named(&self, name: &str, rule: &Rule) -> Product {
        let versioned = || {
            let (name, version) = name.rsplit_once(' ')?;
            Some(Product {
                version: Some(Version::parse(version)?),
                ..self.named(name, rule)
            })
        };
        let mut product = self.in_catalog(name).or_else(versioned).unwrap_or(Product {
            keys: vec![key(name)],
            is_platform: false,
            version: None,
        });
        let aliases = rule.aliases.get(name).into_iter().flatten();
        product.keys.extend(aliases.map(|alias| key(alias)));
        product
    }

    fn in_catalog(&self, name: &str) -> Option<Product> {
        let wanted = key(name);
        self.catalog.categories.iter().find_map(|(title, choices)| {
            let is_named = |choice: &&Choice| choice.names().any(|name| key(name) == wanted);
            Some(self.product(title, choices.iter().find(is_named)?))
        })
    }

    fn product(&self, category: &str, choice: &Choice) -> Product {
        let libraries = self.conventions.libraries.get(choice.name());
        let libraries = libraries.into_iter().flatten().map(String::as_str);
        Product {
            keys: choice.names().chain(libraries).map(key).collect(),
            is_platform: lists(&self.conventions.platforms, category),
            version: None,
        }
    }

    /// The keys under which a package may be known. `host.com/acme/acme-go` is known by each start
    /// of its path, with or without filler words and a final number. A word in the middle of a name
    /// does not count, because `pytest-x` and `myapp/x` are not the product X.
    fn spellings(&self, usage: &Usage) -> Vec<String> {
        let name = usage.name.as_str();
        let separator = if name.contains('/') { '/' } else { '.' };
        let starts = name.match_indices(separator).map(|(at, _)| &name[..at]);
        let is_filler = |word: &&str| lists(&self.conventions.fillers, word);
        let mut spellings = Vec::new();
        for start in starts.chain([name]) {
            spellings.push(key(start));
            // The host of a path says where the code is kept, and not what it is.
            let hosted = start.split_once('/').filter(|(host, _)| host.contains('.'));
            spellings.extend(hosted.map(|(_, path)| key(path)));
            let words = start.split(|c: char| !c.is_alphanumeric());
            let bare = key(&words.filter(|word| !is_filler(word)).join(""));
            spellings.push(bare.trim_end_matches(char::is_numeric).to_owned());
            spellings.push(bare);
        }
        spellings.retain(|spelling| !spelling.is_empty());
        spellings
    }
}

impl Product {
    fn is_used(&self, usage: &Usage, spellings: &[String]) -> bool {
        if self.version.is_some() {
            return self.compare(usage, &self.version) == Some(Ordering::Equal);
        }
        let is_spelt = spellings.iter().any(|it| self.keys.contains(it));
        match usage.kind {
            // Many images of other products end in a platform's name, as `acme/node` does.
            UsageKind::Image if self.is_platform => is_spelt && self.is_last_name_of(usage),
            UsageKind::Image => is_spelt || self.is_last_name_of(usage),
            UsageKind::Library | UsageKind::Program => is_spelt && !self.is_platform,
            UsageKind::Version | UsageKind::Command | UsageKind::Address => false,
        }
    }

    fn is_last_name_of(&self, usage: &Usage) -> bool {
        let last = usage.name.rsplit('/').next().unwrap_or_default();
        self.keys.contains(&key(last))
    }

    /// How the version that is used compares with another, if it is a version of this product.
    fn compare(&self, usage: &Usage, other: &Option<Version>) -> Option<Ordering> {
        let used = usage.version.as_ref();
        used.filter(|_| self.is_last_name_of(usage))?
            .compare(other.as_ref()?)
    }
}

/// A name in lower case and without punctuation. The signs in "C++" and "C#" tell names apart.
fn key(name: &str) -> String {
    let kept = name
        .chars()
        .filter(|&c| c.is_alphanumeric() || "+#".contains(c));
    kept.flat_map(char::to_lowercase).collect()
}
