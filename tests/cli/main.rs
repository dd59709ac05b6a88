//! The built binary, run as users run it. One test program keeps linking quick.

mod help;
mod run;
mod run_checks;
mod run_failures;
mod support;
mod vault_import;
