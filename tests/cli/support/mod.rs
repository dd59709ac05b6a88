//! What the tests share.

pub mod garden;
pub mod server;
pub mod stores;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use server::Server;

pub fn trial_args(host: &str) -> [&str; 8] {
    [
        "run",
        "--host",
        host,
        "--out",
        "out",
        "--retry-pause",
        "0.001",
        "--parallel=1",
    ]
}

/// An empty working folder to run the binary in.
pub struct Scratch(tempfile::TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// `memtrial run` on a scripted server, into the folder `out`, with no real pauses.
    pub fn trial(&self, server: &Server, args: &[&str]) -> Outcome {
        self.run(&[&trial_args(&server.host())[..], args].concat())
    }

    /// The records that [`Scratch::trial`] left.
    pub fn records(&self) -> Vec<Value> {
        serde_json::from_value(self.json("out/results.json")["results"].take()).unwrap()
    }

    /// The whole journal entries of one kind that [`Scratch::trial`] left.
    pub fn journal(&self, kind: &str) -> Vec<Value> {
        let journal = std::fs::read(self.path("out/journal.jsonl")).unwrap_or_default();
        let lines = journal
            .split_inclusive(|byte| *byte == b'\n')
            .filter(|line| line.ends_with(b"\n"));
        let entries = lines.map(|line| serde_json::from_slice::<Value>(line).unwrap());
        entries
            .filter_map(|mut entry| entry.get_mut(kind).map(Value::take))
            .collect()
    }

    /// The files under `out` that hold a text.
    pub fn files_with(&self, text: &str) -> Vec<String> {
        let paths = glob::glob(self.path("out/**/*").to_str().unwrap())
            .unwrap()
            .flatten();
        let holds = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(text);
        let found = paths.filter(|path| std::fs::read(path).is_ok_and(holds));
        found
            .map(|path| path.file_name().unwrap().display().to_string())
            .collect()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_memtrial"));
        command.args(args).current_dir(self.path(""));
        command.env_remove("OLLAMA_HOST");
        command.env_remove("CLAUDE_PROJECT_DIR");
        command
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        self.run_with_input(args, "")
    }

    pub fn run_with_input(&self, args: &[&str], input: &str) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input).output().unwrap();
        Outcome {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// Checks standard error.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "no {text:?} in:\n{}",
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in:\n{}",
            self.stdout
        );
        self
    }
}
