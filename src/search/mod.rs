//! The searches that people watch: the textbook algorithms, one event at a time.

mod bfs;
mod dfs;
mod queue;
mod rules;
mod strategy;
#[cfg(test)]
mod tests;

pub use bfs::{Bfs, BfsEvent, BfsKind};
pub use dfs::{Dfs, DfsEvent, DfsKind};
pub(crate) use queue::Entry;
pub(crate) use rules::Situation;
pub use rules::{Rule, Rules};
pub use strategy::Strategy;
