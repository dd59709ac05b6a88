//! The shipped MCP conditions on their real servers, with a scripted model.

use serde_json::{Value, json};

use crate::support::server::{Answer, Server};
use crate::support::stores::{NEW_RULE, OLD_RULE, chain};

type Call = (&'static str, Value);

/// Two runs each save both rules under their own seeds, and must recall those two and no others.
fn carries_two_sessions(condition: &str, save: fn(String) -> Call, recall: Call) {
    let server = Server::start(move |chat| match (chat.result(), chat.rule()) {
        (Some(_), _) => Answer::text("Done."),
        (None, rule) => {
            let noted = rule.map(|rule| save(format!("{rule} (seed {})", chat.seed())));
            let (tool, arguments) = noted.unwrap_or_else(|| recall.clone());
            Answer::call(tool, arguments)
        }
    });
    let scratch = chain(condition, "read");
    scratch
        .trial(&server, &["chain", "--allow-commands", "--runs", "2"])
        .exits(0);
    assert_eq!(scratch.records().len(), 2);
    for record in scratch.records() {
        let recalled = record["session2_context"].as_str().unwrap();
        for rule in [OLD_RULE, NEW_RULE] {
            assert_eq!(recalled.matches(rule).count(), 1, "{recalled}");
        }
        assert!(
            recalled.contains(&record["calls"][0]["seed"].to_string()),
            "{recalled}"
        );
        assert_eq!(record["flags"], json!([]));
    }
}

#[test]
#[ignore = "needs the real server: run scripts/test-mcp-servers"]
fn yantrikdb_carries_two_sessions() {
    let recall = ("recall", json!({"query": "Which venue is it?"}));
    carries_two_sessions(
        "yantrikdb",
        |text| ("remember", json!({"text": text})),
        recall,
    );
}

#[test]
#[ignore = "needs the real server: run scripts/test-mcp-servers"]
fn the_reference_server_carries_two_sessions() {
    let save = |text| {
        let entity = json!({"name": text, "entityType": "rule", "observations": []});
        ("create_entities", json!({"entities": [entity]}))
    };
    carries_two_sessions(
        "reference_memory",
        save,
        ("search_nodes", json!({"query": "venue"})),
    );
}
