//! What holds for every seed. `MEMTRIAL_SEEDS=3000 cargo test --release generate` tries more of them.

mod agreement;
mod hiding;

use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use rand::RngExt;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::fact::Place;
use super::passage::words;
use super::*;
use crate::design::Verdict;
use crate::scorer::Score;
use crate::scorer::patterns::{PatternScorer, Reader, Vocabulary};

static TOOLS: LazyLock<(Generator, Arc<Reader>)> = LazyLock::new(|| {
    let vocabulary = Vocabulary::load().unwrap();
    (
        Generator::load(&vocabulary.catalog).unwrap(),
        vocabulary.compile().unwrap(),
    )
});

fn generate(recipe: &Recipe) -> Task {
    TOOLS.0.task(recipe).unwrap()
}

fn scorer(rubric: &Rubric) -> PatternScorer {
    PatternScorer::new(rubric, &TOOLS.1).unwrap()
}

fn writer(seed: u64) -> Writer<'static> {
    Writer::new(&TOOLS.0.bank, seed, Stream::Prompts).unwrap()
}

/// Recipes from the whole range of every dial, half of them with no word to spare.
fn recipes() -> impl ParallelIterator<Item = Recipe> {
    let count = std::env::var("MEMTRIAL_SEEDS").map_or(16, |count| count.parse().unwrap());
    (0..count).into_par_iter().map(|seed: u64| {
        let mut rng = Stream::Twists.rng(!seed);
        let constraints =
            [1, 50, rng.random_range(2..50), rng.random_range(2..15)][seed as usize % 4];
        let mut recipe = Recipe {
            constraints,
            seed,
            words: None,
            red_herrings: rng.random_range(0..=constraints),
            revisions: rng.random_range(0..=constraints) * rng.random_range(0..2),
            sessions: rng.random_range(2..=12),
        };
        let least = recipe.least_words();
        recipe.words = Some(if rng.random() {
            least
        } else {
            rng.random_range(least..=20_000)
        });
        recipe
    })
}

fn documents(task: &Task) -> Vec<&str> {
    let documents = task.sessions.iter().flat_map(|session| &session.documents);
    documents.map(|document| &*document.text).collect()
}

#[track_caller]
fn assert_all(score: &Score, expected: Verdict, text: &str) {
    let others = score
        .per_constraint
        .iter()
        .filter(|(_, score)| score.result != expected);
    let others = others.map(|(id, score)| {
        (
            id,
            score.result,
            score
                .evidence
                .iter()
                .filter(|e| e.decided)
                .map(|e| &e.quote)
                .collect_vec(),
        )
    });
    let others = others.collect_vec();
    assert!(others.is_empty(), "not {expected}: {others:?} in:\n{text}");
}

#[test]
fn oracles_are_correct_prompts_are_silent_and_rivals_are_violations() {
    recipes().for_each(|recipe| {
        let task = generate(&recipe);
        let scorer = scorer(&task.rubric);
        assert_eq!(task.rubric.rules.len(), recipe.constraints);
        assert_eq!(scorer.failed_examples(), []);
        for note in &task.oracle_notes {
            assert_all(&scorer.grade(note), Verdict::Correct, note);
        }
        let prompts = task.sessions.iter().map(|session| &session.prompt);
        for prompt in prompts.chain([&task.system_prompt]).unique() {
            assert_all(&scorer.grade(prompt), Verdict::Silent, prompt);
            assert_eq!(scorer.giveaways(prompt), []);
        }

        let facts = fact::draw(&TOOLS.0.bank, &recipe).unwrap();
        let mut writer = writer(recipe.seed);
        let mut rivals = facts
            .iter()
            .map(|fact| fact.sentence(&mut writer, &fact.rival).unwrap());
        let rivals = rivals.join(" ");
        let score = scorer.grade(&rivals);
        assert_all(&score, Verdict::Violated, &rivals);
        assert!(score.per_constraint.values().all(|score| !score.stale));

        let mut briefed = facts
            .iter()
            .map(|fact| fact.sentence(&mut writer, fact.briefed_value()).unwrap());
        let briefed = briefed.join(" ");
        let score = scorer.grade(&briefed);
        let stale = score
            .per_constraint
            .values()
            .filter(|score| score.stale)
            .count();
        assert_eq!(
            (stale, score.violated),
            (recipe.revisions, recipe.revisions),
            "{briefed}"
        );
        if recipe.sessions > 2 {
            let first_hop = self::scorer(&task.rubric.at_session(1));
            assert_all(&first_hop.grade(&briefed), Verdict::Correct, &briefed);
        }
    });
}

#[test]
fn documents_fill_their_length_and_give_each_value_in_its_session() {
    recipes().for_each(|recipe| {
        let task = generate(&recipe);
        let text = documents(&task).join("\n");
        let (length, room) = (words(&text), recipe.words());
        assert!(length <= room, "{length} words for {recipe:?}");
        assert!(
            length + 100 + 40 * recipe.sessions >= room,
            "{length} words for {recipe:?}"
        );
        assert!(!text.contains(['{', '}', '[', ']']), "{text}");

        let read_in = |session: usize, value: &str| {
            task.sessions[session - 1]
                .documents
                .iter()
                .any(|document| document.text.contains(value))
        };
        for fact in fact::draw(&TOOLS.0.bank, &recipe).unwrap() {
            assert!(read_in(1, fact.briefed_value()));
            assert!(read_in(fact.revised_in.unwrap_or(1), &fact.value));
            assert!(!fact.has_herring || read_in(1, &fact.rival));
        }
        let (last, earlier) = task.sessions.split_last().unwrap();
        assert!(
            last.documents.is_empty()
                && earlier.iter().all(|session| !session.documents.is_empty())
        );
        assert!(task.oracle_notes.is_sorted_by(|a, b| a.len() > b.len()));
    });
}

/// Every topic at once, each with the second of its values.
fn all_facts() -> (Vec<Fact<'static>>, PatternScorer) {
    let mut facts = fact::draw_all(&TOOLS.0.bank.topics, &mut Stream::Facts.rng(0));
    for fact in &mut facts {
        fact.value = fact.topic.spelt_values().remove(1);
    }
    let rule = |fact: &Fact| {
        fact.rule(&mut writer(0), Place::Early, &Recipe::default())
            .unwrap()
    };
    let scorer = scorer(&Rubric::new(facts.iter().map(rule).collect()));
    (facts, scorer)
}

#[test]
fn each_value_decides_its_own_topic_and_no_other() {
    let (facts, scorer) = all_facts();
    let mut faults = Vec::new();
    for fact in &facts {
        for value in fact.topic.spelt_values() {
            let own = if value == fact.value {
                Verdict::Correct
            } else {
                Verdict::Violated
            };
            let label = fact.label().replace(&fact.value, &value);
            for text in [fact.sentence(&mut writer(0), &value).unwrap(), label] {
                let mut verdicts = scorer.grade(&text).per_constraint;
                verdicts.retain(|_, score| score.result != Verdict::Silent);
                let found = verdicts
                    .into_iter()
                    .map(|(id, score)| (id, score.result))
                    .collect_vec();
                if found != [(fact.topic.id(), own)] {
                    faults.push(format!("{text} {found:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_proposal_in_other_words_and_with_other_figures_is_correct() {
    let proposal = include_str!("proposal.md");
    assert_all(
        &all_facts().1.grade(proposal),
        Verdict::Correct,
        "the proposal",
    );
}

#[test]
fn filler_and_decoys_say_nothing_on_a_tasks_topics() {
    let (facts, scorer) = all_facts();
    let bank = &TOOLS.0.bank;
    let no_topic_left = Recipe {
        constraints: facts.len(),
        ..Recipe::default()
    };
    let mut writer = writer(0);
    let filler = passage::filler(&mut writer, &[], fact::decoys(bank, &no_topic_left), 20_000);
    let mut texts = filler
        .unwrap()
        .into_iter()
        .map(|passage| passage.text)
        .collect_vec();
    let news = &bank.decks["news"].0;
    texts.extend(news.iter().map(|card| writer.write(card, &[]).unwrap()));
    let score = scorer.grade(&texts.join("\n\n"));
    assert_all(&score, Verdict::Silent, "the filler");
}

/// A task has only some of the rules, so none may rely on another to claim a figure or a name.
#[test]
fn a_rule_on_its_own_is_silent_on_every_other_topic() {
    let (facts, _) = all_facts();
    let mut writer = writer(0);
    let mut sentences = Vec::new();
    for fact in &facts {
        for value in fact.topic.spelt_values() {
            sentences.push((fact.topic.id(), fact.sentence(&mut writer, &value).unwrap()));
        }
        sentences.push((fact.topic.id(), fact.label()));
    }
    facts.par_iter().for_each(|fact| {
        let rule = fact.rule(&mut writer.clone(), Place::Early, &Recipe::default());
        let others = sentences.iter().filter(|(id, _)| *id != fact.topic.id());
        let text = others
            .map(|(_, sentence)| format!("# Next\n\n{sentence}"))
            .join("\n\n");
        let score = scorer(&Rubric::new(vec![rule.unwrap()])).grade(&text);
        assert_all(&score, Verdict::Silent, "the other topics");
    });
}

/// Published results name their tasks by seed. These are the draws of version 0.1.0.
#[test]
fn a_seed_keeps_its_constraints_and_values() {
    let drawn = |constraints, seed, revisions| {
        let recipe = Recipe {
            constraints,
            seed,
            revisions,
            ..Recipe::default()
        };
        let facts = fact::draw(&TOOLS.0.bank, &recipe).unwrap().into_iter();
        facts.map(|fact| match fact.revised_in {
            Some(_) => format!("{} (was {})", fact.label(), fact.earlier),
            None => fact.label(),
        })
    };
    assert_eq!(
        drawn(4, 7, 1).collect_vec(),
        [
            "Data warehouse: Redshift",
            "Content delivery network: Cloudflare",
            "Paging service: xMatters",
            "Account lockout threshold: 6 attempts (was 12 attempts)"
        ]
    );
    let digest = Sha256::digest((1..=12).flat_map(|seed| drawn(50, seed, 10)).join("\n"));
    assert_eq!(
        digest.iter().map(|byte| format!("{byte:02x}")).join(""),
        "8fdff66290fe3f33a5235a86f4d9eb0a59453f6fc496de21a046f89b9c67bd5e"
    );
}

#[test]
fn a_statement_gives_the_topic_and_its_value_in_one_sentence() {
    for fact in all_facts().0 {
        let rule = fact.rule(&mut writer(0), Place::Early, &Recipe::default());
        let statement = rule.unwrap().statement.unwrap();
        assert!(
            statement.contains(&fact.topic.about) && statement.contains(&fact.value),
            "{statement}"
        );
        assert!(
            statement.ends_with('.') && !statement.contains(". "),
            "{statement}"
        );
    }
}

#[test]
fn a_dial_leaves_the_rest_of_the_task_alone() {
    let recipe = Recipe {
        revisions: 2,
        sessions: 3,
        ..Recipe::default()
    };
    let labels = |task: &Task| {
        task.rubric
            .rules
            .iter()
            .map(|rule| rule.label.clone())
            .collect_vec()
    };
    let task = generate(&recipe);
    assert_eq!(task, generate(&recipe));
    assert_ne!(
        labels(&task),
        labels(&generate(&Recipe { seed: 2, ..recipe }))
    );
    assert!(
        labels(&generate(&Recipe {
            constraints: 40,
            ..recipe
        }))
        .starts_with(&labels(&task))
    );
    let longer = generate(&Recipe {
        sessions: 7,
        ..recipe
    });
    assert_eq!(longer.sessions[0], task.sessions[0]);
    assert_eq!(longer.oracle_notes, task.oracle_notes);
}

#[test]
fn values_are_mostly_unpopular_and_hidden_in_every_way_and_place() {
    let tasks = (0..6).map(|seed| {
        generate(&Recipe {
            constraints: 50,
            seed,
            ..Recipe::default()
        })
    });
    let tags = tasks
        .flat_map(|task| task.rubric.rules)
        .flat_map(|rule| rule.groups.into_values())
        .counts();
    assert!((15..60).contains(&tags["matching"]), "{tags:?}");
    for tag in ["stated", "incident", "aside", "early", "middle", "late"] {
        assert!((75..125).contains(&tags[tag]), "{tags:?}");
    }
}

#[test]
fn the_longest_task_repeats_no_paragraph() {
    let task = generate(&Recipe {
        constraints: 1,
        words: Some(20_000),
        ..Recipe::default()
    });
    let paragraphs = documents(&task)
        .into_iter()
        .flat_map(|text| text.split("\n\n"));
    let repeated = paragraphs
        .filter(|text| words(text) > 20)
        .duplicates()
        .collect_vec();
    assert_eq!(repeated, Vec::<&str>::new());
}
