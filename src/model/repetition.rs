//! Ollama ends a stream without a word when a token comes about 31 times running. Only the text
//! tells that from a server that broke off.

/// A little under the server's count, since its tool parser can hold the last tokens back.
const REPEATS: usize = 24;
const LONGEST_TOKEN: usize = 64;

pub fn ends_in_repetition(text: &str) -> bool {
    // The server compares tokens without the whitespace around them.
    let trailing_whitespace = text.len() - text.trim_end().len();
    let backwards = text
        .bytes()
        .rev()
        .filter(|byte| !byte.is_ascii_whitespace());
    let tail: Vec<u8> = backwards.take(REPEATS * LONGEST_TOKEN).collect();
    trailing_whitespace >= REPEATS
        || (1..=tail.len() / REPEATS).any(|size| {
            tail.chunks(size)
                .take(REPEATS)
                .all(|unit| *unit == tail[..size])
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_token_is_told_from_a_sentence_that_broke_off() {
        for token in ["7", " the", "\n", " é", "-- "] {
            assert!(
                ends_in_repetition(&format!("We use{}", token.repeat(31))),
                "{token:?}"
            );
        }
        assert!(!ends_in_repetition("We use the the the queue and"));
        assert!(!ends_in_repetition(&format!("{} and then", "7".repeat(40))));
        assert!(!ends_in_repetition(""));
    }
}
