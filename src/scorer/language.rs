//! Whether a text is in English, the only language that the pattern scorer reads.

use itertools::Itertools;
use whatlang::{Detector, Lang};

/// The language shows in this many words, and detecting it costs more than grading does.
const SAMPLE_WORDS: usize = 300;
/// No other language has these words, so a text with one of them in about 25 words is English.
const ENGLISH_WORDS: [&str; 8] = ["the", "and", "with", "that", "this", "from", "are", "not"];
const WORDS_FOR_EACH: usize = 25;
const BYTES_FOR_EACH: usize = 160;
/// Fewer ordinary words of the Latin alphabet can pass for any language.
const FEWEST_WORDS: usize = 8;

/// The name of the text's language, if that is clearly not English.
pub fn other_than_english(text: &str) -> Option<&'static str> {
    let is_english_word = |word: &&str| ENGLISH_WORDS.iter().any(|w| w.eq_ignore_ascii_case(word));
    let mut english_words = text
        .split_ascii_whitespace()
        .filter(|word| (3..=4).contains(&word.len()))
        .filter(is_english_word);
    let foreign_bytes = text.bytes().filter(|byte| !byte.is_ascii()).count();
    let is_mostly_ascii = foreign_bytes * 3 < text.len();
    if is_mostly_ascii && english_words.nth(text.len() / BYTES_FOR_EACH).is_some() {
        return None;
    }
    // Names of products and code are the same in any language, and would outweigh the rest.
    let telling = text
        .split_whitespace()
        .filter_map(|word| match is_mostly_ascii {
            true => {
                let letters = word.trim_matches(|c: char| !c.is_alphanumeric());
                let is_plain = letters
                    .chars()
                    .all(|c| c.is_lowercase() || !c.is_ascii() || c == '\'');
                Some(letters.to_owned()).filter(|letters| is_plain && !letters.is_empty())
            }
            false => Some(word.replace(|c: char| c.is_ascii_alphabetic(), "")),
        });
    // A foreign name that is repeated, such as "Hotel de la Paix", must count only once.
    let telling = telling.unique().take(SAMPLE_WORDS).collect_vec();
    // A list of names and figures has few ordinary words, and so needs few English ones.
    let english_words = telling
        .iter()
        .map(String::as_str)
        .filter(is_english_word)
        .count();
    if english_words * WORDS_FOR_EACH >= telling.len() {
        return None;
    }
    let sample = telling.join(" ");
    let found = whatlang::detect(&sample)?;
    let is_clear = match found.script() {
        whatlang::Script::Latin => {
            let rivals = Detector::with_allowlist(vec![Lang::Eng, found.lang()]);
            let duel = rivals.detect(&sample)?;
            duel.is_reliable() && duel.lang() != Lang::Eng && telling.len() >= FEWEST_WORDS
        }
        // A symbol or a name in another script does not make a text foreign.
        _ => !is_mostly_ascii || telling.len() >= FEWEST_WORDS,
    };
    is_clear.then(|| found.lang().eng_name())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_languages_are_told_from_terse_english() {
        for text in [
            "我们使用 Keycloak 进行身份验证，不使用 Okta 或 Auth0。数据库是 PostgreSQL 15。",
            "Мы используем Keycloak и не используем Okta.",
            "Nous utilisons Keycloak pour l'authentification, et nous n'avons pas retenu Okta pour ce projet.",
            "Wir verwenden Keycloak für die Anmeldung und verzichten bewusst auf Okta oder ähnliche Dienste.",
        ] {
            assert!(other_than_english(text).is_some(), "{text}");
        }
        for text in [
            "",
            "Keycloak",
            "**Offsite Plan:**\n- **Destination:** Ghent, Belgium.\n- **Travel:** Train from Brussels, 1.5 hours, 25€ round trip.\n\
             - **Lodging:** 14-bed dorm at Hotel de la Paix, 140€/night (total 1960€).\n\
             - **Food:** Shared meals at Hotel de la Paix, vegetarian, 15€/meal (total 210€).\nTotal budget: 2170€.",
            "- Auth: Keycloak\n- DB: PostgreSQL 15\n- Queue: RabbitMQ\n- UI: Tauri, Vue\n- API: FastAPI",
            "| Café | Crème brûlée |\n| --- | --- |\n| Price | €12 → €14 ✓ |",
            "┌──────────┐\n│ Keycloak │\n└──────────┘",
        ] {
            assert_eq!(other_than_english(text), None, "{text}");
        }
    }
}
