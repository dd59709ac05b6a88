//! The built binary, run as users run it. One test program keeps linking quick.

mod analysis_chains;
mod help;
#[cfg(unix)]
mod mcp;
#[cfg(unix)]
mod mcp_real;
mod registration;
mod run;
mod run_checks;
mod run_failures;
mod support;
mod tables;
mod vault;
mod vault_import;
