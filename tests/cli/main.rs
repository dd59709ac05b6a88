//! The built binary, run as users run it. One test program keeps linking quick.

mod help;
#[cfg(unix)]
mod mcp;
#[cfg(unix)]
mod mcp_real;
mod run;
mod run_checks;
mod run_failures;
mod support;
mod vault;
mod vault_import;
