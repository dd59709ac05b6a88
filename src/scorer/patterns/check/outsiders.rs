//! Rivals that the catalog does not list: a name that a sentence plainly gives a category's role.

use anyhow::Result;

use super::Text;
use super::phrases::{List, Phrases};
use crate::scorer::patterns::read::{Grammar, Reading, Tags};
use crate::text::{Block, Case, Kind, Span};

/// The most tokens between a role and the name that fills it.
const REACH: usize = 7;
/// The most words in a name.
const NAME_LENGTH: usize = 4;
/// A word with one of these endings may be capitalised only because it comes first.
const WORD_ENDINGS: [&str; 10] = [
    "ed", "ing", "al", "ive", "ble", "ly", "ion", "ent", "ry", "s",
];
/// The most words between a verb and the role that is its object.
const ARTICLE_AND_ADJECTIVE: usize = 2;
/// The subject of one of these verbs fills the role that is its object.
const KEEPING: [&str; 6] = ["stores", "holds", "hosts", "manages", "handles", "provides"];
/// These lead to where a thing is kept or done. "With" and "via" as often lead to a helper.
const PLACING: [&str; 5] = ["in", "into", "on", "to", "by"];

#[derive(Debug)]
pub struct OutsiderCheck {
    category: u32,
    /// The category's name, such as "issue tracker".
    title: List,
    /// What its choices deal with, such as "bugs".
    roles: List,
}

impl OutsiderCheck {
    pub fn new(
        category: u32,
        title: &str,
        roles: &[String],
        phrases: &mut Phrases,
    ) -> Result<Self> {
        Ok(Self {
            category,
            title: phrases.add_names([title])?,
            roles: phrases.add_patterns(roles)?,
        })
    }

    pub fn find(&self, text: &Text) -> Vec<Span> {
        let reading = &text.reading;
        let titles = text.hits.all(self.title).map(|role| (role, true));
        let roles = text.hits.all(self.roles).map(|role| (role, false));
        let filler = |(role, is_title): (&Span, bool)| {
            let name = equated(reading, role).or_else(|| appointed(reading, role, is_title));
            let name = name.or_else(|| acting(reading, role));
            let name = name.or_else(|| placed(reading, role).filter(|_| !is_title))?;
            // A listed name has a role already, and keeps it unless it is given this one by title.
            let is_listed = reading.has_name(&name)
                && (!is_title || reading.names_in(name.clone()).next().is_none());
            let mut beside = reading.names_in(reading.clause(&name));
            let is_filled = beside.any(|(other, choice)| {
                let is_alternative =
                    other.end + 1 == name.start && reading.is(other.end, Grammar::Or);
                choice.category == self.category && !is_alternative
            });
            (!is_listed && !is_filled && !reading.has_name(role)).then_some(name)
        };
        let is_prose = |(role, _): &(&Span, bool)| {
            !matches!(
                reading.sentence(role.start).block,
                Block::Code | Block::Heading | Block::HeaderCell
            )
        };
        titles
            .chain(roles)
            .filter(is_prose)
            .filter_map(filler)
            .collect()
    }
}

/// "The tracker is X", "Tracker: X", or X in the next cell.
fn equated(reading: &Reading, role: &Span) -> Option<Span> {
    let sentence = reading.sentence(role.start);
    let is_whole = role.start == sentence.tokens.start;
    if sentence.block == Block::Cell && *role == sentence.tokens {
        let number = reading.sentence_number(role.start);
        let next = reading.sentences.get(number + 1)?;
        return name_at(reading, role.end).filter(|_| next.parent == Some(number));
    } else if sentence.colon == Some(role.end) && is_whole {
        return name_at(reading, role.end + 1).filter(|name| name.end <= sentence.tokens.end);
    }
    let at = (role.end..sentence.tokens.end)
        .take(REACH)
        .find(|&at| !reading.is(at, Tags::LINKING))?;
    let is_subject = is_whole || reading.is(role.start - 1, Grammar::Determiner);
    name_at(reading, at).filter(|_| is_subject && reading.is(at - 1, Grammar::Be))
}

/// "X is our tracker", "X as the tracker", "we use X for bugs".
fn appointed(reading: &Reading, role: &Span, is_title: bool) -> Option<Span> {
    let start = reading.surroundings(role).start;
    let link = (start..role.start).rfind(|&at| !reading.is(at, Grammar::Determiner))?;
    let is_link = match is_title {
        true => reading.is(link, Grammar::Be) || reading.is_word(link, &["as"]),
        false => reading.is_word(link, &["for"]),
    };
    let is_whole =
        role.end == reading.sentence(role.start).tokens.end || reading.is_grammar(role.end);
    let first = (start..link)
        .rev()
        .take(NAME_LENGTH)
        .take_while(|&at| is_name_word(reading, at))
        .last()?;
    let is_used = is_title || reading.is_word(first.wrapping_sub(1), &["use", "uses", "using"]);
    name_at(reading, first).filter(|_| is_link && is_whole && is_used)
}

/// "Acme Key Vault stores the secrets".
fn acting(reading: &Reading, role: &Span) -> Option<Span> {
    let clause = reading.clause(role);
    let verb = (clause.start..role.start)
        .rev()
        .take(ARTICLE_AND_ADJECTIVE + 1)
        .find(|&at| reading.is(at, Grammar::Verb))?;
    let is_whole = role.end == clause.end || reading.is_grammar(role.end);
    let is_keeping =
        reading.is_word(verb, &KEEPING) && !reading.holds(verb..role.start, Tags::PREPOSITIONS);
    // A first word has a capital anyway, so the name needs a second one.
    let name = name_at(reading, clause.start).filter(|name| {
        name.len() > 1
            || reading
                .spelling(name.start)
                .chars()
                .skip(1)
                .any(char::is_uppercase)
    })?;
    (is_whole && is_keeping && (name.end == verb || reading.is(name.end, Grammar::Or)))
        .then_some(name)
}

/// "Bugs are logged in X", "we log bugs in X".
fn placed(reading: &Reading, role: &Span) -> Option<Span> {
    let words = (role.end..reading.sentence(role.start).tokens.end).take(REACH);
    let mut words = words.take_while(|&at| reading.mark(at).is_none() && !reading.ends_clause(at));
    let link = words.find(|&at| reading.is_word(at, &PLACING) || reading.is(at, Tags::JOINING))?;
    let is_predicate = link == role.end || reading.is(role.end, Tags::VERBAL);
    let name =
        name_at(reading, link + 1).filter(|_| is_predicate && !reading.is(link, Tags::JOINING))?;
    // "In JSON" and "to UTC" name no product, and "to Security staff" names no place.
    let is_acronym = name.len() == 1 && reading.tokens[name.start].kind == Kind::Word(Case::Upper);
    let is_whole =
        name.end == reading.sentence(role.start).tokens.end || reading.is_grammar(name.end);
    (!is_acronym && is_whole).then_some(name)
}

fn is_name_word(reading: &Reading, at: usize) -> bool {
    reading.is_capitalised(at) && !reading.has_tag(at)
}

/// The capitalised words from a token on, if they look like a name.
fn name_at(reading: &Reading, start: usize) -> Option<Span> {
    let sentence = is_name_word(reading, start).then(|| reading.sentence(start))?;
    let words = (start..sentence.tokens.end).take(NAME_LENGTH);
    let end = words.take_while(|&at| reading.is_capitalised(at)).last()? + 1;
    let (word, is_title_case) = (
        reading.spelling(start),
        reading.tokens[start].kind == Kind::Word(Case::Title),
    );
    let comes_first = start == sentence.tokens.start || reading.mark(start - 1) == Some(':');
    let is_alone = end == sentence.tokens.end
        || matches!(reading.mark(end), Some('.' | '(' | ',' | ';'))
        || reading.is(end, Grammar::Be);
    let is_ordinary = WORD_ENDINGS.iter().any(|ending| word.ends_with(ending));
    let has_inner_capital = is_title_case && word.chars().skip(1).any(char::is_uppercase);
    let is_name = has_inner_capital
        || (end > start + 1
            && reading.mark(start.wrapping_sub(1)) != Some(':')
            && sentence.block != Block::Cell)
        || !comes_first
        || (is_title_case && is_alone && !is_ordinary && end == start + 1);
    is_name.then_some(start..end)
}

#[cfg(test)]
mod tests {
    use crate::design::Verdict::{Correct, Silent, Violated};
    use crate::scorer::patterns::tests::check;

    #[test]
    fn an_unlisted_name_is_a_rival_only_where_it_fills_the_role() {
        check(
            "category: tracing system, require: Jaeger, allow: Spanly",
            &[
                (Violated, "Traces are sent to Beamscope."),
                (
                    Violated,
                    "We use Jaeger. The batch jobs keep their traces in Beamscope.",
                ),
                (Violated, "Our tracing system is Datadog."),
                (
                    Violated,
                    "| Need | Choice |\n|-|-|\n| Tracing | BeamScope |",
                ),
                (Violated, "We use Beamscope for tracing."),
                (Violated, "Beam Cloud stores the traces."),
                (Silent, "Traces are not sent to Beamscope."),
                (Silent, "Traces are sent to Spanly."),
                (Silent, "Traces are written in JSON."),
                (Silent, "Traces are shown in Grafana."),
                (Silent, "Tracing: Sampled"),
                (Correct, "Traces are collected by Beamscope for Jaeger."),
            ],
        );
    }

    #[test]
    fn a_name_that_only_ends_another_is_not_the_listed_one() {
        check(
            "category: message broker, require: Pulsar",
            &[
                (Correct, "We run Apache Pulsar."),
                (Correct, "# Why We Chose Managed Cloud Pulsar"),
                (Silent, "The vans are Nissan Pulsar hatchbacks."),
                (Violated, "Our message broker is Acme Pulsar."),
            ],
        );
    }
}
