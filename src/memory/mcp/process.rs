//! A server's processes: what they see of the user's environment, and how they end.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use tokio::process::{Child, Command};

use super::checkpoint::RunFolder;
use crate::design::McpSettings;

/// All that a server inherits unasked. None of it names a place where a memory is kept.
const INHERITED: [&str; 4] = ["PATH", "LANG", "LC_ALL", "TZ"];

/// Signals its own process group: TERM for each line of input, and KILL at the end of it.
const WATCHER: &str =
    "trap '' HUP INT TERM; while read -r _; do kill -s TERM 0; done; kill -s KILL 0";

/// A process group that cannot outlive this value, or memtrial.
///
/// No handler runs on `kill -9`, and a parent-death signal would reach only a wrapper such as npx
/// and not the server under it. So the group is led by a shell that reads a pipe, which the kernel
/// closes however memtrial ends.
pub struct Group(std::process::Child);

impl Group {
    pub fn new() -> Result<Self> {
        ensure!(cfg!(unix), "MCP conditions need Linux, macOS or WSL");
        let mut watcher = std::process::Command::new("/bin/sh");
        watcher.args(["-c", WATCHER]).env_clear();
        watcher
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut watcher, 0);
        Ok(Self(watcher.spawn().context("cannot start /bin/sh")?))
    }

    pub fn spawn(&self, settings: &McpSettings, folder: &RunFolder) -> Result<Child> {
        let mut command = command(settings, folder)?;
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        command.process_group(self.0.id().try_into()?);
        let child = command.kill_on_drop(true).spawn();
        child.with_context(|| format!("cannot start {}", settings.command[0]))
    }

    pub fn ask_to_end(&mut self) {
        if let Some(pipe) = &mut self.0.stdin {
            let _ = pipe.write_all(b"\n");
        }
    }
}

impl Drop for Group {
    /// Waiting closes the pipe first, so the group has been killed when this returns.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

fn command(settings: &McpSettings, folder: &RunFolder) -> Result<Command> {
    let (store, cwd) = (folder.store(), std::env::current_dir()?);
    let (store_text, cwd_text) = (as_text(&store)?, as_text(&cwd)?);
    let expand = |word: &String| {
        let parts = settings
            .reveal(word)
            .split(McpSettings::STORE)
            .map(|part| part.replace(McpSettings::CWD, cwd_text));
        parts.collect::<Vec<_>>().join(store_text)
    };
    let mut command = Command::new(find_program(settings)?);
    command
        .args(settings.command[1..].iter().map(expand))
        .current_dir(&store)
        .env_clear();
    for name in settings.inherit.iter().map(String::as_str).chain(INHERITED) {
        command.envs(std::env::var_os(name).map(|value| (name, value)));
    }
    // Set, and not just left out: without HOME, programs look up the real one in the user database.
    command
        .env("HOME", folder.home())
        .env("TMPDIR", folder.scratch());
    command.envs(
        settings
            .env
            .iter()
            .map(|(name, value)| (name, expand(value))),
    );
    Ok(command)
}

fn as_text(path: &Path) -> Result<&str> {
    path.to_str()
        .with_context(|| format!("{} is not valid UTF-8; use another folder", path.display()))
}

/// The program as a shell in memtrial's working folder would find it. The server runs elsewhere.
pub fn find_program(settings: &McpSettings) -> Result<PathBuf> {
    let name = settings.command[0].replace(McpSettings::CWD, ".");
    let found = which::which(&name).ok().with_context(|| {
        format!("there is no program `{name}`; install it and put it on PATH, or give its path in `command`")
    })?;
    Ok(std::path::absolute(found)?)
}
