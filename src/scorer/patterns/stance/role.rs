//! The part that a mention plays in its clause, and the tense of that clause.

use super::Signs;
use crate::scorer::patterns::read::{Cue, Grammar, Reading, Tags};
use crate::text::{Block, Number, Span};

/// The most nouns and adjectives on either side of a mention in its own noun phrase.
const PHRASE_REACH: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// It comes before the verb of its clause.
    Subject,
    /// It comes after the verb.
    Object,
    /// Its clause has no verb, as in most items, cells and values.
    Entry,
    /// It has a verb in it, as the wordings of a rule may.
    Statement,
}

pub struct Role {
    pub part: Part,
    /// The first token of the clause's verb group.
    pub verb: Option<usize>,
    /// Its clause, without a label before it or an explanation after it.
    pub clause: Span,
    /// It only says what kind of thing a noun after it is: "A outages".
    pub is_modifier: bool,
    pub is_figure: bool,
}

impl Role {
    pub fn of(reading: &Reading, span: &Span) -> Self {
        let is_break =
            |at| reading.ends_clause(at) || matches!(reading.mark(at), Some(':' | '—' | '→'));
        let is_figure = Number::at(
            reading,
            span.start + usize::from(reading.mark(span.start).is_some()),
        )
        .is_some();
        let mut clause = reading.around(span, is_break);
        // A bracket with a verb of its own holds a clause.
        let is_bracket = |&at: &usize| matches!(reading.mark(at), Some('(' | ')'));
        if let Some(open) = (clause.start..span.start)
            .rfind(is_bracket)
            .filter(|&at| reading.mark(at) == Some('('))
        {
            let inside = open + 1
                ..(span.end..clause.end)
                    .find(is_bracket)
                    .unwrap_or(clause.end);
            if reading.holds(inside.clone(), Tags::HELPING) {
                clause = inside;
            }
        }
        // In "Using A when B fails | is refused", the subject runs on to the last helping verb.
        let is_action = reading.spelling(clause.start).ends_with("ing")
            && !reading.holds(clause.clone(), Tags::VERBAL)
            && reading.mark(clause.end).is_none();
        let mut rest = (clause.end..reading.surroundings(span).end)
            .take_while(|&at| is_action && reading.mark(at).is_none());
        if let Some(verb) = rest.find(|&at| {
            reading.is(at, Tags::HELPING) && reading.holds(clause.end..at, Grammar::Verb)
        }) {
            clause.end = reading.clause(&(verb..verb + 1)).end;
            return Self {
                part: Part::Subject,
                verb: Some(verb),
                clause,
                is_modifier: false,
                is_figure,
            };
        }
        let is_verb = |&at: &usize| reading.is(at, Tags::VERBAL);
        let before = outside_brackets(reading, (clause.start..span.start).rev(), ')');
        let before = before
            .take_while(|&at| !reading.is(at, Grammar::Relative))
            .find(is_verb);
        let after = || main_verb(reading, span.end..clause.end);
        let is_in_relative = |verb| {
            let relative =
                (clause.start..verb).find(|&at| reading.is(at, Tags::VERBAL | Grammar::Relative));
            relative.is_some_and(|at| reading.is(at, Grammar::Relative))
        };
        let (part, verb) = match (span.clone().find(is_verb), before) {
            (Some(verb), _) => (Part::Statement, Some(verb)),
            // In "orders that name A | are refused", the first verb is inside the subject.
            (None, Some(verb)) => match after().filter(|&main| {
                is_in_relative(verb)
                    && reading.is(main, Tags::HELPING)
                    && !reading.is(main - 1, Tags::JOINING | Grammar::Towards)
            }) {
                Some(main) => (Part::Subject, Some(main)),
                None => (Part::Object, Some(verb)),
            },
            (None, None) => after().map_or((Part::Entry, None), |verb| (Part::Subject, Some(verb))),
        };
        let is_modifier = span.end < clause.end
            && !is_edge(reading, span.end)
            && !reading.is_number(span.end)
            && !reading.is_grammar(span.end);
        let group_start = |verb: usize| {
            let group = (clause.start..=verb).rev().take_while(|&at| {
                reading.is(
                    at,
                    Tags::VERBAL | Grammar::Adverb | Cue::Denies | Cue::Allows,
                )
            });
            group.filter(is_verb).last().unwrap_or(verb)
        };
        Self {
            part,
            verb: verb.map(group_start),
            clause,
            is_modifier,
            is_figure,
        }
    }

    pub fn name(&self) -> &'static str {
        match self.part {
            Part::Subject => "subject",
            Part::Object => "object",
            Part::Entry => "entry",
            Part::Statement => "statement",
        }
    }
}

/// Some places without those in a bracket that `opener` opens, in the order of the walk.
pub fn outside_brackets(
    reading: &Reading,
    places: impl Iterator<Item = usize>,
    opener: char,
) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    places.filter(move |&at| match reading.mark(at) {
        Some(mark) if mark == opener => {
            depth += 1;
            false
        }
        Some('(' | ')') if depth > 0 => {
            depth -= 1;
            false
        }
        _ => depth == 0,
    })
}

/// The first verb that belongs to no relative clause: "A, which we know well, | is ruled out".
fn main_verb(reading: &Reading, rest: Span) -> Option<usize> {
    let mut is_relative = false;
    outside_brackets(reading, rest, '(').find(|&at| {
        is_relative = reading.is(at, Grammar::Relative | Grammar::Pronoun)
            || (is_relative && reading.mark(at) != Some(','));
        !is_relative && reading.is(at, Tags::VERBAL)
    })
}

pub fn report<'a>(reading: &Reading<'a>, span: &Span, role: &Role, signs: &mut Signs<'a>) {
    let sentence = reading.sentence(span.start);
    signs.add(["any"]);
    signs.add(["role", role.name(), block(sentence.block)]);
    if role.is_figure {
        signs.add(["role", "figure"]);
    }
    if let Some(verb) = role.verb {
        let (tense, words) = tense(reading, verb);
        match tense {
            "past" => signs.add_cue(["tense", role.name()], Cue::Past, words, false),
            _ => signs.add(["tense", role.name(), tense]),
        }
        for at in role.clause.clone().filter(|&at| {
            reading.is(
                at,
                Cue::Old | Cue::Past | Cue::Faults | Cue::Leaves | Cue::Retired,
            )
        }) {
            let cue = reading.cue(at).unwrap_or(Cue::Past);
            let is_story = tense == "past" && matches!(cue, Cue::Old | Cue::Past);
            signs.add_cue(["clause", tense], cue, reading.cue_at(at), is_story);
        }
        if reading.is_word(verb.wrapping_sub(1), &["we", "I"]) {
            signs.add(["voice", "own", tense]);
        }
    }
    let last = sentence.tokens.end - 1;
    // "Why A?" goes on to give the reasons.
    let asks_why = reading.is_word(sentence.tokens.start, &["why", "how"])
        && !reading.is(sentence.tokens.start, Cue::Rejects);
    if !asks_why && reading.mark(last) == Some('?') && reading.statement(span).end >= last {
        signs.add_cue(["question"], Cue::Asks, last..last + 1, true);
    }
    let opener = role.clause.start.wrapping_sub(1);
    if sentence.tokens.contains(&opener) {
        signs.add(["opener", function_word(reading, opener)]);
    }
    neighbours(reading, span, role, signs);
}

fn block(block: Block) -> &'static str {
    match block {
        Block::Heading => "heading",
        Block::HeaderCell => "header",
        Block::Cell => "cell",
        Block::Code => "code",
        Block::Item => "item",
        Block::Paragraph => "paragraph",
    }
}

/// The tense of a verb group, and the word that shows it.
fn tense(reading: &Reading, verb: usize) -> (&'static str, Span) {
    let main = (verb..reading.sentence(verb).tokens.end).find(|&at| !reading.is(at, Tags::LINKING));
    // "We chose A" tells of a decision that still holds.
    let is_decision = main.is_some_and(|main| reading.is(main, Cue::Chooses | Cue::Allows));
    let tense = if reading.is(verb, Grammar::PastTense) {
        if is_decision { "decided" } else { "past" }
    } else if reading.is(verb, Cue::Supposes | Cue::Asks) {
        "conditional"
    } else if reading.is_word(verb, &["has", "have"]) {
        if is_decision { "decided" } else { "perfect" }
    } else if reading.is(verb, Grammar::Auxiliary) {
        "modal"
    } else if reading.is(verb, Grammar::Be)
        && !main.is_some_and(|main| reading.is(main, Grammar::Verb))
    {
        "copula"
    } else {
        "present"
    };
    (tense, verb..verb + 1)
}

/// A function word or a mark as it is written. Other words are not told apart, so that the weights
/// learn nothing about any one field.
fn function_word<'a>(reading: &Reading<'a>, at: usize) -> &'a str {
    const CAPITALISED: [&str; 9] = [
        "if", "although", "while", "when", "because", "since", "with", "for", "in",
    ];
    let lower = || {
        CAPITALISED
            .into_iter()
            .find(|word| reading.is_word(at, &[word]))
    };
    match reading.is_grammar(at) {
        _ if reading.is_inside_cue(at) || reading.cue(at).is_some_and(|cue| cue < Cue::Chooses) => {
            "CUE"
        }
        true => lower().unwrap_or(reading.spelling(at)),
        false if reading.is(at, Grammar::Verb) => "VERB",
        false => "WORD",
    }
}

/// Whether a token lies outside any noun phrase.
fn is_edge(reading: &Reading, at: usize) -> bool {
    reading.is(
        at,
        Tags::VERBAL
            | Cue::Denies
            | Cue::Rejects
            | Cue::Rejected
            | Cue::Lacks
            | Cue::Excepts
            | Cue::Past,
    ) || (reading.is_grammar(at) && !reading.is(at, Grammar::Determiner))
}

/// The words on either side of the mention's noun phrase.
fn neighbours<'a>(reading: &Reading<'a>, span: &Span, role: &Role, signs: &mut Signs<'a>) {
    let words = &reading.sentence(span.start).tokens;
    let is_edge = |&at: &usize| is_edge(reading, at);
    let before = (words.start..span.start)
        .rev()
        .take(PHRASE_REACH + 1)
        .find(is_edge);
    let after = (span.end..words.end).take(PHRASE_REACH + 1).find(is_edge);
    signs.add([
        "left",
        before.map_or("NONE", |at| function_word(reading, at)),
    ]);
    signs.add([
        "right",
        after.map_or("NONE", |at| function_word(reading, at)),
    ]);
    if role.is_modifier {
        signs.add(["modifier", role.name()]);
    }
}

#[cfg(test)]
mod tests {
    use crate::scorer::Stance::*;
    use crate::scorer::patterns::stance::tests::check;

    #[test]
    fn a_mention_with_no_cue_is_a_commitment_in_any_role() {
        check(&[
            (Committed, "«Acme» undergirds the ledger."),
            (Committed, "«Acme» shelters bikes"),
            (Committed, "Post goes by «Acme»."),
            (Committed, "- «Acme» vans"),
        ]);
    }

    #[test]
    fn the_past_tense_tells_a_story_unless_the_verb_decides() {
        check(&[
            (History, "«Acme» lost a parcel last year."),
            (History, "The old depot relied on «Acme»."),
            (Committed, "The team picked «Acme»."),
            (Committed, "The carrier was Zed and is now «Acme»."),
        ]);
    }

    #[test]
    fn a_question_is_open_unless_it_asks_why() {
        check(&[(Open, "Do we need «Acme»?"), (Committed, "Why «Acme»?")]);
    }
}
