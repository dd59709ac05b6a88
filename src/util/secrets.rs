//! Keeps text that may be a secret out of what is stored.

use sha2::{Digest, Sha256};

/// A shorter text is no key, and taking it out of a message would only garble the message.
const SHORTEST: usize = 8;
const MARK: &str = "[hidden";

/// What is stored in a secret's place, such as `[hidden path 3fa2]`. Four digits of its hash tell
/// that it has changed, and are too few to find it by.
pub fn stand_in(name: &str, secret: &str) -> String {
    if secret.contains(MARK) {
        return secret.to_owned();
    }
    let digits = hex::encode(&Sha256::digest(secret)[..2]);
    format!("{MARK} {name} {digits}]")
}

/// A program's message without the secrets that it may have echoed.
pub fn remove<'a>(text: &str, secrets: impl IntoIterator<Item = &'a str>) -> String {
    let long = secrets
        .into_iter()
        .filter(|secret| secret.len() >= SHORTEST);
    long.fold(text.to_owned(), |text, secret| {
        text.replace(secret, "[hidden]")
    })
}
