use std::io::Write;

use serde_json::{Value, json};

use crate::support::Scratch;

fn node(parent: &str, role: &str, text: &str) -> Value {
    let content = json!({"content_type": "text", "parts": [text]});
    json!({"parent": parent, "message": {"author": {"role": role}, "content": content}})
}

/// A conversation in which the user and the assistant take turns.
pub fn conversation(id: &str, day: u32, turns: &[&str]) -> Value {
    let mut mapping = json!({"0": {"parent": null, "message": null}});
    for (index, text) in turns.iter().enumerate() {
        let role = ["user", "assistant"][index % 2];
        mapping[(index + 1).to_string()] = node(&index.to_string(), role, text);
    }
    json!({
        "id": id, "title": id, "create_time": f64::from(day) * 86_400.0 + 0.5,
        "current_node": turns.len().to_string(), "mapping": mapping,
    })
}

pub fn vault(scratch: &Scratch, args: &[&str]) -> Value {
    let outcome = scratch.run(&[&["vault", "--json"], args].concat()).exits(0);
    serde_json::from_str(&outcome.stdout).unwrap()
}

pub fn import(scratch: &Scratch, export: impl ToString) -> Value {
    std::fs::write(scratch.path("export.json"), export.to_string()).unwrap();
    vault(scratch, &["import", "export.json"])
}

fn messages_with(scratch: &Scratch, word: &str) -> Vec<String> {
    let found = vault(scratch, &["search", "--evidence", word]);
    let texts = found
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["text"].as_str().unwrap().to_owned());
    itertools::sorted(texts).collect()
}

#[test]
fn a_zip_a_folder_and_a_file_hold_the_same_conversations() {
    let scratch = Scratch::new();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(scratch.path("export.zip")).unwrap());
    std::fs::create_dir_all(scratch.path("mes données/export")).unwrap();
    for name in [
        "conversations-000.json",
        "Conversations-001.JSON",
        "shared_conversations.json",
    ] {
        let text = format!(
            "\u{feff}{:#}\r\n",
            json!([conversation(name, 1, &["hello", "hi"])])
        );
        std::fs::write(scratch.path("mes données/export").join(name), &text).unwrap();
        zip.start_file(
            format!("export/{name}"),
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();

    for (path, imported, skipped) in [
        ("mes données/export/conversations-000.json", 1, 0),
        ("export.zip", 1, 1),
        ("mes données", 0, 2),
    ] {
        let summary = vault(&scratch, &["import", path]);
        assert_eq!(
            (&summary["imported"], &summary["skipped"]),
            (&json!(imported), &json!(skipped))
        );
        assert_eq!(summary["warnings"], json!([]));
    }
    assert_eq!(messages_with(&scratch, "hello").len(), 2);
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default())
        .unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_privacy_portals_export_is_read_packed_or_unpacked_without_citation_marks() {
    let cited = "Try \u{e200}entity\u{e202}[\"city\",\"Ghent\",0]\u{e201}.\u{e200}cite\u{e202}turn0search1\u{e201}";
    let chats = json!([conversation("a", 1, &["Where?", cited])]).to_string();
    let inner = zipped("conversations-000.json", chats.as_bytes());
    let name = "User Online Activity/Conversations_ab12-chatgpt-0001.zip";
    for path in ["portal.zip", "unpacked"] {
        let scratch = Scratch::new();
        scratch.write("portal.zip", zipped(name, &inner));
        scratch.write(&format!("unpacked/portal/{name}"), &inner);
        assert_eq!(vault(&scratch, &["import", path])["messages"], 2);
        assert_eq!(messages_with(&scratch, "try"), ["Try Ghent."]);
    }
}

#[test]
fn a_later_export_adds_only_the_new_messages() {
    let scratch = Scratch::new();
    import(&scratch, json!([conversation("a", 1, &["one", "two"])]));
    let summary = import(
        &scratch,
        json!([conversation("a", 1, &["one", "two", "three"])]),
    );
    assert_eq!(summary["messages"], 1);
}

#[test]
fn only_what_the_user_saw_is_imported() {
    let mut chat = conversation(
        "a",
        1,
        &[
            "tea 1", "tea 2", "tea 3", "tea 4", "tea 5", "tea 6", "tea HALF",
        ],
    );
    chat["title"] = Value::Null;
    chat["create_time"] = Value::Null;
    let nodes = &mut chat["mapping"];
    nodes["edited"] = node("0", "user", "tea taken back");
    nodes["1"]["message"]["metadata"] = json!({"is_visually_hidden_from_conversation": true});
    nodes["2"]["message"]["author"]["role"] = json!("tool");
    nodes["3"]["message"]["content"] = json!({"content_type": "multimodal_text", "parts": [
        {"asset_pointer": "tea"}, "tea typed", {"content_type": "audio_transcription", "text": "spoken"},
    ]});
    nodes["4"]["message"]["content"] = json!({"content_type": "code", "text": "tea"});
    nodes["6"]["message"]["recipient"] = json!("python");
    let scratch = Scratch::new();
    import(
        &scratch,
        json!([chat]).to_string().replace("HALF", "\\ud83d"),
    );
    let found = messages_with(&scratch, "tea");
    assert_eq!(found[..2], ["tea 5", "tea typed\nspoken"]);
    assert!(
        found.len() == 3 && found[2].starts_with("tea \u{fffd}"),
        "{found:?}"
    );
}

#[test]
fn malformed_conversations_are_named_and_the_others_kept() {
    let mut looped = conversation("looped", 1, &["lost"]);
    looped["mapping"]["0"]["parent"] = json!("1");
    let mut dangling = conversation("dangling", 1, &["lost"]);
    dangling["current_node"] = json!("gone");
    let mut unmarked = conversation("unmarked", 1, &["kept"]);
    unmarked["current_node"] = Value::Null;
    let last = conversation("last", 1, &["kept"]);
    let scratch = Scratch::new();
    let export = format!(
        r#"[{{"id": "bare"}}, {looped}, {unmarked}, {dangling}, 7, {{"id": NaN}}, {last}]"#
    );
    let summary = import(&scratch, export);
    assert_eq!(
        (&summary["imported"], &summary["skipped"]),
        (&json!(2), &json!(5))
    );
    let warnings = summary["warnings"].to_string();
    for cause in [
        "(bare): it has no `mapping`",
        "form a loop",
        "gone is missing",
        "conversation 6",
    ] {
        assert!(warnings.contains(cause), "{warnings}");
    }
    assert_eq!(messages_with(&scratch, "kept lost"), ["kept", "kept"]);
}

#[test]
fn a_file_that_breaks_off_keeps_its_start_and_exits_3() {
    let scratch = Scratch::new();
    let export = format!(r#"[{}, {{"id": "b", "map"#, conversation("a", 1, &["kept"]));
    std::fs::write(scratch.path("cut.json"), export).unwrap();
    let outcome = scratch.run(&["vault", "import", "cut.json"]).exits(3);
    assert!(outcome.stderr.contains("breaks off"));
    assert_eq!(messages_with(&scratch, "kept").len(), 1);
}

#[test]
fn a_wrong_path_creates_and_overwrites_nothing() {
    let scratch = Scratch::new();
    std::fs::write(scratch.path("notes.txt"), "my notes").unwrap();
    scratch.write(
        "chat.json",
        json!([conversation("a", 1, &["hi"])]).to_string(),
    );
    scratch.write("empty.json", "[]");
    scratch.write(
        "other.json",
        r#"[{"uuid": "a", "chat_messages": [{"text": "hi"}]}]"#,
    );
    scratch.write("alike.json", r#"[{"id": "a", "mapping": {}}, {"id": "b", "mapping": {"1": {"message": {"fragments": []}}}}]"#);
    for (args, message) in [
        (&["import", "missing.zip"][..], "cannot import missing.zip"),
        (&["import", "notes.txt"], "not a list of conversations"),
        (&["import", "."], "holds no conversations.json"),
        (
            &["import", "chat.json", "--db", "notes.txt"],
            "cannot open the vault notes.txt",
        ),
        (&["import", "empty.json"], "no conversation has any text"),
        (&["import", "other.json"], "format of a ChatGPT export"),
        (&["import", "alike.json"], "format of a ChatGPT export"),
        (&["list"], "there is no vault at vault.db"),
    ] {
        let outcome = scratch.run(&[&["vault"], args].concat()).exits(2);
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
    assert!(!scratch.path("vault.db").exists());
    assert_eq!(
        std::fs::read_to_string(scratch.path("notes.txt")).unwrap(),
        "my notes"
    );
}
