//! No bytes make the journal's reader panic, and it keeps only whole lines.
#![no_main]

use memtrial::internals::History;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((Some(history), length)) = History::replay(bytes) {
        assert!(bytes[..length as usize].ends_with(b"\n"));
        history.into_results();
    }
});
