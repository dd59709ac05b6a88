//! The built binary, run as users run it. One test program keeps linking quick.

mod analysis_chains;
mod audit;
mod chains;
mod compare;
mod example;
mod experiment;
mod generate;
mod guard_hook;

mod guarded_runs;

mod grade;
mod help;
mod integrity;
mod judge;
#[cfg(unix)]
mod mcp;
#[cfg(unix)]
mod mcp_real;
mod newcomer;
mod registration;
mod release;
mod replies;
mod review;
mod run;
mod run_checks;
mod run_failures;
mod run_faults;
mod run_hosts;
mod run_openai;
mod run_parallel;
mod run_resume;
mod stopping;
mod support;
mod sweeps;
mod tables;
mod vault;
mod vault_import;
