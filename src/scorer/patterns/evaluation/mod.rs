//! The labelled sets under `eval/`: the floors that the scorer is held to, and the training of its
//! weights. eval/patterns/README.md has the commands.

mod floors;
mod sets;
mod training;
