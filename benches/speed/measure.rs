//! Runs the binary in a scratch folder, and measures it.

use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use itertools::Itertools;
use serde_json::Value;
use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub wall_s: f64,
    cpu_s: f64,
    peak_mib: u64,
}

impl Cost {
    pub fn median(times: usize, measure: impl FnMut() -> Self) -> Self {
        let costs = std::iter::repeat_with(measure).take(times);
        costs
            .sorted_by(|a, b| a.wall_s.total_cmp(&b.wall_s))
            .nth(times / 2)
            .unwrap()
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            wall_s,
            cpu_s,
            peak_mib,
        } = self;
        write!(f, "{wall_s:.3} s, {cpu_s:.3} CPU s, {peak_mib} MiB")
    }
}

pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn write_records(&self, name: &str, records: impl Iterator<Item = Value>) {
        let mut file = BufWriter::new(File::create(self.0.path().join(name)).unwrap());
        write!(file, "{{\"results\": [{}]}}", records.format(",")).unwrap();
    }

    pub fn once(&self, args: &[&str]) -> Cost {
        let log = self.0.path().join("stderr.log");
        let mut command = Command::new(env!("CARGO_BIN_EXE_memtrial"));
        command.args(args).current_dir(self.0.path());
        command
            .stdout(Stdio::null())
            .stderr(File::create(&log).unwrap());
        let started = Instant::now();
        let ended = command.spawn().unwrap().wait4().unwrap();
        let wall_s = started.elapsed().as_secs_f64();
        // 1 is a finding, such as a violation.
        assert!(
            matches!(ended.status.code(), Some(0 | 1)),
            "{}",
            std::fs::read_to_string(log).unwrap()
        );
        let cpu_s = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        Cost {
            wall_s,
            cpu_s,
            peak_mib: ended.rusage.maxrss >> 20,
        }
    }
}
