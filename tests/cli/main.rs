//! The built binary, run as users run it. One test program keeps linking quick.

mod help;
mod support;
mod vault_import;
