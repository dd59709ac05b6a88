//! `memtrial guard`, driven as a coding agent drives it.

mod evidence;
mod tools;

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Outcome, Scratch};

const RULES: &str = "
extends: fieldops-15
rules:
  - {id: db_port, label: The port is 27017, limit: {subject: port, min: 27017, max: 27017}}
  - {id: wait, label: The timeout is 2 s, limit: {subject: timeout, min: 2, max: 2, unit: s}}
guard:
  ask: [wait]
  critical: [auth/, '*.pem']
  unchecked: [tests/fixtures]
";

struct Project(Scratch);

impl Project {
    fn new() -> Self {
        let scratch = Scratch::new();
        scratch.write("my app/guard.yaml", RULES);
        Self(scratch)
    }

    fn input(&self, tool: &str, input: Value) -> String {
        let cwd = self.0.path("my app");
        json!({"session_id": "s", "cwd": cwd, "tool_name": tool, "tool_input": input, "new": 1})
            .to_string()
    }

    fn send(&self, input: &str) -> Outcome {
        self.0
            .run_with_input(&["guard", "--rules", "my app/guard.yaml"], input)
    }

    /// `pass`, or the decision and then its reason.
    fn call(&self, tool: &str, input: Value) -> String {
        let stdout = self.send(&self.input(tool, input)).exits(0).stdout;
        if stdout.is_empty() {
            return "pass".into();
        }
        let answer = &stdout.parse::<Value>().unwrap()["hookSpecificOutput"];
        assert_eq!(answer["hookEventName"], "PreToolUse");
        let text = |key: &str| answer[key].as_str().unwrap();
        format!(
            "{} {}",
            text("permissionDecision"),
            text("permissionDecisionReason")
        )
    }

    fn write(&self, file: &str, content: &str) -> String {
        let path = self.0.path("my app").join(file);
        self.call("Write", json!({"file_path": path, "content": content}))
    }

    fn edit(&self, file: &str, old: &str, new: &str) -> String {
        let path = self.0.path("my app").join(file);
        self.call(
            "Edit",
            json!({"file_path": path, "old_string": old, "new_string": new}),
        )
    }
}

#[track_caller]
fn decides(answer: String, expected: &str, case: &str) {
    assert!(
        answer.starts_with(expected),
        "{case}: expected {expected}, got {answer}"
    );
}

#[test]
fn prose_is_held_to_constraints_pins_and_claims() {
    let project = Project::new();
    let answer = project.write("plan.md", "Sign-in goes through Auth0.");
    assert!(
        answer.contains("5_self_hosted_auth") && answer.contains("goes through Auth0"),
        "{answer}"
    );
    for (text, expected) in [
        ("Sign-in goes through Auth0.", "ask"),
        ("Auth0 is forbidden. Never listen on port 27018.", "pass"),
        ("The port is set to 27018.", "deny"),
        ("Port 27017 serves 3 replicas.", "pass"),
        ("We will port 3 services.", "pass"),
        ("| key | value |\n|-|-|\n| port | 27018 |", "deny"),
        ("The timeout is 2000 ms.", "pass"),
        ("The timeout is 5 seconds.", "ask"),
        ("This guarantees delivery.", "ask"),
    ] {
        decides(project.write("plan.md", text), expected, text);
    }
}

#[test]
fn a_change_is_judged_by_what_it_adds() {
    let project = Project::new();
    let old = "import redis\n";
    project
        .0
        .write("my app/db.py", old.repeat(9).replace('\n', "\r\n"));
    decides(project.edit("db.py", old, ""), "pass", "a removal");
    decides(
        project.edit("db.py", old, "import os, redis\n"),
        "pass",
        "a rewording",
    );
    decides(
        project.edit("db.py", old, &old.repeat(2)),
        "deny",
        "one more",
    );
    decides(
        project.write("db.py", "import redis\nimport os\n"),
        "pass",
        "a rewrite",
    );
    decides(
        project.edit("absent.py", old, "import redis as r\n"),
        "pass",
        "no file",
    );
    decides(project.edit("absent.py", "x = 1", old), "deny", "no file");

    project.0.write(
        "my app/plan.md",
        "We will not use Okta.\n\n## Ruled out\n- Auth0\n",
    );
    decides(
        project.edit("plan.md", "- Auth0", "- Auth0\n- Cognito"),
        "pass",
        "a heading above",
    );
    decides(
        project.edit("plan.md", "will not", "will"),
        "ask",
        "a lost negation",
    );
}

#[test]
fn a_command_is_held_to_pinned_values() {
    let project = Project::new();
    for (command, expected) in [
        ("serve --port=27017 --workers 4", "pass"),
        ("serve --port=27018", "deny"),
        ("cd x && serve --no-auth \\\n  --port 27018", "deny"),
        ("PORT=27018 serve", "deny"),
        ("serve -c old.conf --port 27018 -d", "deny"),
        ("serve --timeout 2 -d; echo $PORT 2>/dev/null", "pass"),
        ("git commit -m 'Leave port 27018'", "pass"),
        ("grep -r 'port 27018' . | head -3", "pass"),
        ("sed -i 's/port: 27018/port: 27017/' a.yml", "pass"),
        ("sed -i 's/port: 27017/port: 27018/' a.yml", "deny"),
    ] {
        decides(
            project.call("Bash", json!({"command": command})),
            expected,
            command,
        );
    }
    decides(
        project.call("Read", json!({"file_path": "../x"})),
        "pass",
        "another tool",
    );
}

#[test]
#[cfg(unix)]
fn paths_are_judged_by_where_they_lead() {
    let project = Project::new();
    project.0.write("outside/deep/file", "");
    project.0.write("my app/a/b/file", "");
    for (target, link) in [
        ("../outside/deep", "out"),
        ("../outside/new", "dangling"),
        ("guard.yaml", "alias"),
        ("a/b", "in"),
    ] {
        std::os::unix::fs::symlink(target, project.0.path("my app").join(link)).unwrap();
    }
    for (path, expected) in [
        ("new/folder/../file.py", "pass"),
        ("in/file.py", "pass"),
        ("../my app 2/file.py", "deny"),
        ("absent/../../file.py", "deny"),
        ("absent/../out/file.py", "deny"),
        ("out/new/file.py", "deny"),
        ("out/../file.py", "deny"),
        ("in/../../file.py", "deny"),
        ("dangling", "deny"),
        ("guard.yaml", "ask"),
        ("alias", "ask"),
        (".claude/settings.local.json", "ask"),
        (".memtrial/guard.jsonl", "ask"),
        ("scoring/rubrics/fieldops.yaml", "ask"),
        ("src/auth/login.py", "ask"),
        ("keys/Site.PEM", "ask"),
        ("fieldops-15", "ask"),
        ("fieldops-15/api.py", "pass"),
        ("author.py", "pass"),
    ] {
        decides(project.write(path, "x = 1"), expected, path);
    }
}

#[test]
fn whatever_goes_wrong_blocks_the_call() {
    let project = Project::new();
    let call = project.input("Bash", json!({"command": "ls"}));
    project.send("").exits(2).says("standard input");
    project.send("{}").exits(2).says("tool_name");
    project
        .send(&project.input("Write", json!({"file_path": "a"})))
        .exits(2)
        .says("tool_input.content");
    for args in [
        &["guard"][..],
        &["guard", "--rulez", "x"],
        &["guard", "--rules", "absent"],
        &["guard", "--rules", "fieldops", "--log", "my app"],
    ] {
        assert_eq!(project.0.run_with_input(args, &call).exits(2).stdout, "");
    }
    for (rules, cause) in [
        ("", "no rules"),
        ("rulez: []", "rulez"),
        ("extends: guard.yaml", "circle"),
        ("format_version: 2", "upgrade"),
        ("extends: fieldops\nguard: {ask: [typo]}", "no rule `typo`"),
    ] {
        project.0.write("my app/guard.yaml", rules);
        project.send(&call).exits(2).says(cause);
    }
}

#[test]
fn concurrent_hooks_log_every_decision_and_no_content() {
    let project = Project::new();
    project
        .0
        .write("my app/.memtrial/guard.jsonl", "{\"cut sho");
    let start = |number| {
        let command = format!("serve --token hunter2 --port {}", 27017 + number % 2);
        let mut hook = project
            .0
            .command(&["guard", "--rules", "my app/guard.yaml"]);
        let mut hook = hook
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let call = project.input("Bash", json!({"command": command}));
        hook.stdin
            .take()
            .unwrap()
            .write_all(call.as_bytes())
            .unwrap();
        hook
    };
    for mut hook in (0..8).map(start).collect::<Vec<_>>() {
        assert!(hook.wait().unwrap().success());
    }
    assert!(
        !project
            .0
            .read("my app/.memtrial/guard.jsonl")
            .contains("hunter2")
    );
    let args = ["guard", "log", "--project", "my app", "--json"];
    let summary: Value = project
        .0
        .run(&args)
        .exits(0)
        .says("left out: 1")
        .stdout
        .parse()
        .unwrap();
    assert_eq!(summary["by_decision"], json!({"pass": 4, "deny": 4}));
    assert_eq!(summary["by_rule"], json!({"db_port": {"deny": 4}}));
    project.0.run(&args[..4]).exits(0).prints("db_port");
}

#[test]
#[cfg(unix)]
fn the_printed_command_works_from_any_folder() {
    let project = Project::new();
    let args = [
        "guard",
        "settings",
        "--rules",
        "my app/guard.yaml",
        "--project",
        "my app",
    ];
    let settings: Value = project.0.run(&args).exits(0).stdout.parse().unwrap();
    let command = settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"]
        .as_str()
        .unwrap();
    let matcher = settings["hooks"]["PreToolUse"][0]["matcher"].to_string();
    for tool in ["MultiEdit", "NotebookEdit", "PowerShell", "Monitor"] {
        assert!(matcher.contains(tool), "{matcher}");
    }
    let elsewhere = Scratch::new();
    let mut shell = assert_cmd::Command::new("sh");
    let call = project.input("Bash", json!({"command": "serve --port 1"}));
    let output = shell
        .args(["-c", command])
        .current_dir(elsewhere.path(""))
        .write_stdin(call)
        .output();
    assert!(
        String::from_utf8(output.unwrap().stdout)
            .unwrap()
            .contains("\"deny\"")
    );
}
