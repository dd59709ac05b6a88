//! The tools that write or run, and the agent's own files.

use serde_json::json;

use super::{Project, decides};

#[test]
fn a_command_is_held_to_what_it_installs_and_writes() {
    let project = Project::new();
    for (command, expected) in [
        ("pip install redis", "deny"),
        ("cd x && python3 -m pip install -q 'pymongo>=4'", "deny"),
        ("npm i -D mongoose@8 2>&1 | tail", "deny"),
        ("bash -c 'cd x; pip install redis'", "deny"),
        ("brew install postgresql@14", "deny"),
        ("docker run -d --name db -e A=b mysql:8", "deny"),
        ("uv venv --python 3.9", "deny"),
        ("echo pymongo >> requirements.txt", "deny"),
        ("cat > db.py <<'EOF'\nimport redis\nEOF", "deny"),
        ("cat <<EOF\nit's\nEOF\npip install redis", "deny"),
        ("cat > README.md <<EOF\npip install redis\nEOF", "pass"),
        ("git commit -m 'Drop it;\npip install redis'", "pass"),
        ("pip uninstall redis; pip show pymongo", "pass"),
        ("uv add --group mysql pytest-postgresql==6.0.0", "pass"),
        ("docker run --rm --name mysql postgres:16 mongo", "pass"),
    ] {
        let answer = project.call("Bash", json!({"command": command}));
        decides(answer, expected, command);
    }
    for tool in ["PowerShell", "Monitor"] {
        let answer = project.call(tool, json!({"command": "py -m pip install `\n redis"}));
        decides(answer, "deny", tool);
    }
    decides(project.call("Monitor", json!({})), "pass", "no command");
}

#[test]
fn several_edits_are_judged_by_their_result() {
    let project = Project::new();
    project.0.write("my app/db.py", "import os\n");
    let edit = |old, new| json!({"old_string": old, "new_string": new});
    for (edits, expected) in [
        ([edit("os", "re"), edit("re", "redis")], "deny"),
        ([edit("os", "redis"), edit("redis", "re")], "pass"),
    ] {
        let input = json!({"file_path": "db.py", "edits": edits});
        decides(project.call("MultiEdit", input), expected, expected);
    }
}

#[test]
fn only_new_code_in_a_notebook_counts() {
    let project = Project::new();
    let notebook = json!({"cells": [
        {"id": "text", "cell_type": "markdown", "source": ""},
        {"id": "empty", "cell_type": "code", "source": ""},
        {"id": "old", "cell_type": "code", "source": ["import redis"]},
    ]});
    project
        .0
        .write("my app/a.ipynb", notebook.to_string().as_str());
    for (path, cell, mode, expected) in [
        ("a.ipynb", "empty", "replace", "deny"),
        ("a.ipynb", "old", "insert", "deny"),
        ("a.ipynb", "old", "replace", "pass"),
        ("a.ipynb", "text", "replace", "pass"),
        ("a.ipynb", "empty", "delete", "pass"),
        ("../a.ipynb", "empty", "delete", "deny"),
    ] {
        let input = json!({
            "notebook_path": path, "cell_id": cell, "edit_mode": mode, "new_source": "import redis",
        });
        let answer = project.call("NotebookEdit", input);
        decides(answer, expected, &format!("{mode} {cell} in {path}"));
    }
}

#[test]
#[cfg(unix)]
fn the_agent_may_write_its_own_memory_and_plans() {
    let project = Project::new();
    for (variable, path, passes) in [
        ("HOME", ".claude/plans/next.md", true),
        ("HOME", ".claude/projects/-my-app/memory/MEMORY.md", true),
        ("CLAUDE_CONFIG_DIR", "plans/next.md", true),
        ("HOME", ".claude/plans/../settings.json", false),
        ("HOME", ".claude/projects/-my-app/session.jsonl", false),
        ("HOME", "other/.claude/plans/next.md", false),
    ] {
        let home = project.0.path("home");
        let input = json!({"file_path": home.join(path), "content": "We use Auth0."});
        let mut hook = project.0.command(&["guard", "--rules", "fieldops"]);
        hook.env_remove("CLAUDE_CONFIG_DIR").env(variable, home);
        let mut hook = assert_cmd::Command::from_std(hook);
        let done = hook.write_stdin(project.input("Write", input)).assert();
        assert_eq!(
            done.success().get_output().stdout.is_empty(),
            passes,
            "{path}"
        );
    }
}
