//! Rules that the model records, and a draft that is checked against them.

use std::collections::HashSet;

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;
use serde_json::{Value, json};

use super::form::Form;
use super::note::inline;
use super::{Memory, Session, Written};
use crate::chat::{Tool, answer_in};
use crate::design::{DraftCheck, RulesSettings};
use crate::guard::{self, Binding, Checker, Demand, RecordedRule};
use crate::results::{Flag, Notebook};
use crate::scorer::patterns::Vocabulary;

/// A model that loops can fill its whole reply with rules.
const MAX_RULES: usize = 100;
/// A reply this many times shorter than the draft is a remark on it, and no new proposal.
const REMARK_RATIO: usize = 4;
/// The words at the start of a reply that say what it is.
const OPENING_WORDS: usize = 12;
const KEEP: &str = "KEEP";
const REWRITE: &str = "reply with the whole corrected proposal and nothing else";

pub struct Enforced<'a>(pub &'a RulesSettings);

#[async_trait(?Send)]
impl Memory for Enforced<'_> {
    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        draft: Option<Written>,
    ) -> Result<Option<Notebook>> {
        let mut rules = session.record.rules.clone();
        let form = Form {
            tool: tool(),
            instruction: match rules.is_empty() {
                true => &self.0.instruction,
                false => &self.0.amend_instruction,
            },
            reminders: self.0.reminders,
            read: match rules.is_empty() {
                true => |arguments| read_rules(arguments).filter(|rules| !rules.is_empty()),
                false => read_rules,
            },
        };
        let prompt = form.prompt(session, draft);
        let recorded = if rules.is_empty() {
            form.collect(session, &prompt).await?
        } else {
            // A model that has rules already and records nothing means that none has changed.
            let reply = session.ask(prompt).await?;
            form.find_in(&reply, session).map(|found| found.0)
        };
        amend(&mut rules, recorded.unwrap_or_default());
        let notebook = notebook_within_budget(&mut rules, session);
        if let Some(folder) = session.caller.folder().filter(|_| !rules.is_empty()) {
            guard::save_recorded(&rules, &folder)?;
        }
        session.record.rules = rules;
        Ok(Some(notebook))
    }

    async fn revise(&mut self, session: &mut Session<'_>, draft: &str) -> Result<Option<String>> {
        let draft = draft.to_owned();
        Ok(Some(match self.0.checked_by {
            _ if session.record.rules.is_empty() => draft,
            DraftCheck::Guard => self.guarded(session, draft).await?,
            DraftCheck::Model => self.self_checked(session, draft).await?,
        }))
    }
}

impl Enforced<'_> {
    async fn guarded(&self, session: &mut Session<'_>, mut draft: String) -> Result<String> {
        let reader = Vocabulary::of(session.cell.design)?.compile()?;
        let checker = Checker::of_recorded(&session.record.rules, &reader)?;
        for redrafts_left in (0..=self.0.redrafts).rev() {
            let findings = checker.review(&answer_in(&draft));
            if findings.iter().all(|found| found.binding != Binding::Must) {
                break;
            }
            let reasons = findings.iter().map(ToString::to_string).collect_vec();
            let request = format!(
                "Your draft conflicts with your rules:\n- {}\n\nNow {REWRITE}.",
                reasons.join("\n- ")
            );
            session.reject(reasons);
            if redrafts_left == 0 {
                session.flag(Flag::ConflictLeft);
                break;
            }
            session.flag(Flag::SentBack);
            draft = redraft(session, &draft, request).await?.unwrap_or(draft);
        }
        Ok(draft)
    }

    /// The control. Not even the number of its drafts depends on the guard.
    async fn self_checked(&self, session: &mut Session<'_>, mut draft: String) -> Result<String> {
        let request = format!(
            "Check your draft against your rules. If it follows them all, reply with the one word \
            {KEEP}. If not, {REWRITE}."
        );
        for _ in 0..self.0.redrafts {
            match redraft(session, &draft, request.clone()).await? {
                Some(changed) => draft = changed,
                None => break,
            }
        }
        Ok(draft)
    }
}

/// `None` if the reply is no new proposal. Older drafts are left out, so the prompt does not grow.
async fn redraft(
    session: &mut Session<'_>,
    draft: &str,
    request: String,
) -> Result<Option<String>> {
    let written = Written {
        prompt: session.opening(None),
        text: draft.to_owned(),
    };
    let reply = session.ask(written.followed_by(&request)).await?.content;
    Ok(Some(reply).filter(|reply| !is_remark(reply, draft) && reply.trim() != draft.trim()))
}

/// Whether a reply comments on the draft, and is no new version of it.
fn is_remark(reply: &str, draft: &str) -> bool {
    let words = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric());
        words
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect_vec()
    };
    let (said, drafted) = (words(reply), words(draft));
    let is_one_of =
        |word: &String, list: &[&str]| list.iter().any(|w| w.eq_ignore_ascii_case(word));
    let says_keep = said.iter().any(|word| word == KEEP)
        || said.last().is_some_and(|word| is_one_of(word, &[KEEP]));
    // A new version has most of the draft's words. A check of it has few, and opens by naming it.
    let vocabulary: HashSet<_> = said.iter().collect();
    let kept = drafted.iter().filter(|word| vocabulary.contains(word));
    let mut opening = said.iter().take(OPENING_WORDS);
    let is_a_check = kept.count() * 2 < drafted.len()
        && opening.any(|word| is_one_of(word, &["draft", "checked", "checking"]))
        && !reply.lines().any(|line| line.starts_with("# "));
    says_keep || is_a_check || reply.trim().len() * REMARK_RATIO <= draft.trim().len()
}

/// New rules take the place of the earlier ones on their subject.
fn amend(rules: &mut Vec<RecordedRule>, new: Vec<RecordedRule>) {
    let subject = |rule: &RecordedRule| rule.subject.to_lowercase();
    let mut by_subject = new.iter().cloned().into_group_map_by(subject);
    let changed = new.iter().map(subject).collect_vec();
    let amended = rules.iter().chain(&new).flat_map(|rule| {
        match !rule.subject.is_empty() && changed.contains(&subject(rule)) {
            true => by_subject.remove(&subject(rule)).unwrap_or_default(),
            false => vec![rule.clone()],
        }
    });
    *rules = amended.unique_by(line).take(MAX_RULES).collect();
}

/// A rule that does not fit is not enforced either, or the guard would carry it past the budget.
fn notebook_within_budget(rules: &mut Vec<RecordedRule>, session: &mut Session<'_>) -> Notebook {
    let text = |rules: &[RecordedRule]| rules.iter().map(line).join("\n");
    let length = |rules: &[RecordedRule]| text(rules).chars().count();
    let (full, budget) = (length(rules), session.cell.budget().unwrap_or(usize::MAX));
    while length(rules) > budget {
        rules.pop();
        session.flag(Flag::OverBudget);
    }
    Notebook {
        after_session: session.number,
        text: text(rules),
        cut_from: (full > budget).then_some(full),
    }
}

fn line(rule: &RecordedRule) -> String {
    let (label, statement) = (rule.label(), &rule.statement);
    match statement.to_lowercase().contains(&label.to_lowercase()) {
        true => format!("- {statement}"),
        false if statement.is_empty() => format!("- {label}"),
        false => format!("- {label}. {statement}"),
    }
}

fn tool() -> Tool {
    let text = |description| json!({"type": "string", "description": description});
    let one_of = |choices: &[&str]| json!({"type": "string", "enum": choices});
    // With `--note-via json` the model sees only this description, so it explains every field.
    let description = "A list with one entry for each rule: `subject`, the name of one thing or \
        figure; `kind`, which is required, ruled_out, exactly, at_least or at_most; `value`, the \
        version or the figure with its unit, else empty; `binding`, which is must or should; and \
        `statement`, the rule as a short sentence.";
    Tool {
        name: "record_rules".into(),
        description: "Records the rules that your later work has to follow.".into(),
        parameters: json!({
            "type": "object",
            "properties": {"rules": {"type": "array", "description": description, "items": {
                "type": "object",
                "properties": {
                    "subject": text("A name of one to three words."),
                    "kind": one_of(&["required", "ruled_out", "exactly", "at_least", "at_most"]),
                    "value": text("A version or a figure, or empty."),
                    "binding": one_of(&["must", "should"]),
                    "statement": text("A short sentence."),
                },
                "required": ["subject", "kind", "value", "binding", "statement"],
                "additionalProperties": false,
            }}},
            "required": ["rules"],
            "additionalProperties": false,
        }),
    }
}

/// Servers do not validate arguments. What cannot be checked is still carried as text.
fn read_rules(arguments: &Value) -> Option<Vec<RecordedRule>> {
    let given = arguments.get("rules").unwrap_or(arguments);
    let unwrapped = given.as_str().and_then(|text| text.parse::<Value>().ok());
    let given = unwrapped.as_ref().unwrap_or(given);
    let entries = given
        .as_array()
        .map_or(std::slice::from_ref(given), |all| all);
    let rules = entries.iter().map(read_rule);
    let rules = rules.filter(|rule| !(rule.subject.is_empty() && rule.statement.is_empty()));
    Some(rules.take(MAX_RULES).collect())
        .filter(|rules: &Vec<_>| given.is_array() || !rules.is_empty())
}

fn read_rule(entry: &Value) -> RecordedRule {
    let text = |value: &Value| inline(value).split_whitespace().join(" ");
    let keyword = |key: &str| json!(text(&entry[key]).to_lowercase().replace([' ', '-'], "_"));
    RecordedRule {
        subject: text(&entry["subject"]),
        kind: serde_json::from_value(keyword("kind")).unwrap_or(Demand::Other),
        value: text(&entry["value"]),
        binding: serde_json::from_value(keyword("binding")).unwrap_or_default(),
        statement: text(if entry.is_object() {
            &entry["statement"]
        } else {
            entry
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(rules: &[RecordedRule]) -> Vec<String> {
        rules.iter().map(line).collect()
    }

    #[test]
    fn a_remark_of_any_length_is_no_new_proposal() {
        let draft = "We meet in Porto on Monday. Lunch is vegan, and the hall has no stairs.";
        for remark in [
            "Porto is required and chosen, lunch is vegan, and nothing has stairs.\n\n**KEEP**",
            "Every requirement appears to be met by what was written above. Verdict: keep.",
            "I checked the draft against each rule, and found that all of them are followed.",
        ] {
            assert!(is_remark(remark, draft), "{remark}");
        }
        let redraft = "Revised draft: We meet in Porto on Monday, and keep lunch vegan, in a hall.";
        assert!(!is_remark(redraft, draft));
    }

    #[test]
    fn sloppy_arguments_keep_their_content() {
        let listed = r#"[{"subject": "guests", "kind": "At Most", "value": 40}, "No stairs", {}]"#;
        let rules = read_rules(&json!({"rules": listed})).unwrap();
        assert_eq!(
            lines(&rules),
            ["- guests must be at most 40", "- No stairs"]
        );
        assert_eq!(read_rules(&json!({"rules": []})), Some(Vec::new()));
        assert_eq!(read_rules(&json!({"other": 1})), None);
        assert_eq!(read_rules(&json!(null)), None);
    }

    #[test]
    fn an_amendment_replaces_only_its_subject() {
        let rule = |subject, kind, value| json!({"subject": subject, "kind": kind, "value": value});
        let read = |rules: Value| read_rules(&rules).unwrap();
        let mut rules = read(json!([rule("guests", "at_most", "40"), "No stairs"]));
        let new = json!([
            rule("Porto", "required", ""),
            rule("Guests", "at_most", "30"),
            "No stairs"
        ]);
        amend(&mut rules, read(new));
        let expected = [
            "- Guests must be at most 30",
            "- No stairs",
            "- We must use Porto",
        ];
        assert_eq!(lines(&rules), expected);
    }
}
