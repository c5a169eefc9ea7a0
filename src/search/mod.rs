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
pub use queue::Entry;
pub use rules::{Rule, Rules, Situation};
pub use strategy::Strategy;
