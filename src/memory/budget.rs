//! Holding a notebook to a number of characters.

/// The part of a text that stays when it is too long.
#[derive(Debug, Clone, Copy)]
pub enum Keep {
    Start,
    End,
}

impl Keep {
    /// `None` if the text fits. The cut falls between words: half of "15" is another version.
    pub fn cut(self, text: &str, budget: usize) -> Option<&str> {
        let excess = text
            .chars()
            .count()
            .checked_sub(budget)
            .filter(|excess| *excess > 0)?;
        let offset = |characters: usize| {
            text.char_indices()
                .nth(characters)
                .map_or(text.len(), |(at, _)| at)
        };
        let in_word = |c: char| !c.is_whitespace();
        let (kept, whole_words) = match self {
            Self::Start => {
                let (kept, lost) = text.split_at(offset(budget));
                (
                    kept,
                    if lost.starts_with(in_word) {
                        kept.trim_end_matches(in_word)
                    } else {
                        kept
                    },
                )
            }
            Self::End => {
                let (lost, kept) = text.split_at(offset(excess));
                (
                    kept,
                    if lost.ends_with(in_word) {
                        kept.trim_start_matches(in_word)
                    } else {
                        kept
                    },
                )
            }
        };
        // Text in a script without spaces has no word to cut at.
        Some(if whole_words.is_empty() {
            kept
        } else {
            whole_words.trim()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_keeps_whole_words_within_the_budget() {
        let text = "café opens at 15 past";
        assert_eq!(Keep::Start.cut(text, 21), None);
        assert_eq!(Keep::Start.cut(text, 16), Some("café opens at 15"));
        assert_eq!(Keep::Start.cut(text, 15), Some("café opens at"));
        assert_eq!(Keep::End.cut(text, 7), Some("15 past"));
        assert_eq!(Keep::End.cut(text, 6), Some("past"));
        assert_eq!(Keep::Start.cut("東京都庁", 2), Some("東京"));
    }
}
